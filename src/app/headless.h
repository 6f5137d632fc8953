// A front end with no screen: a request in, as text, and a reply out, as JSON. The page and the
// tests drive the core through this. docs/front-ends.md has the requests and the keys.
#ifndef APP_HEADLESS_H
#define APP_HEADLESS_H

#include "base/memory.h"

typedef struct Headless Headless;

NEVER_NULL Headless *headless_new(void);
void headless_free(Headless *headless);

// The reply lasts until the next request.
NEVER_NULL const char *headless_ask(Headless *headless, const char *request);

#endif
