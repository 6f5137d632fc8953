// `oddly class`: serves a live class until Ctrl-C.
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "app/call.h"

ExitCode server_run(Call *call);

#endif
