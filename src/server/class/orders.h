// What the teacher can do to a class.
#ifndef SERVER_CLASS_ORDERS_H
#define SERVER_CLASS_ORDERS_H

#include "server/class/visit.h"

// Carries it out and saves it, or refuses and returns false.
bool order_obey(Visit *visit, const char *word);

#endif
