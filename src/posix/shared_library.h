// Libraries that are loaded when they are first needed. A linked one would slow the start of every
// command, and starting is most of the time that a claim takes.
#ifndef POSIX_SHARED_LIBRARY_H
#define POSIX_SHARED_LIBRARY_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    void *pointer; // to the pointer that will hold its address
} SharedSymbol;

// Finds libNAME.so.VERSION, or its like on macOS. False if it, or one of the symbols, is missing.
bool shared_library_load(const char *name, int version, const SharedSymbol *symbols, size_t count);

#endif
