#include "posix/shared_library.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

// Homebrew keeps some libraries, such as readline, where the loader does not look.
static void *open_library(const char *name, int version) {
    char files[4][PATH_MAX];
    snprintf(files[0], PATH_MAX, "lib%s.so.%d", name, version);
    snprintf(files[1], PATH_MAX, "lib%s.%d.dylib", name, version);
    snprintf(files[2], PATH_MAX, "/opt/homebrew/lib/lib%s.%d.dylib", name, version);
    snprintf(files[3], PATH_MAX, "/opt/homebrew/opt/%s/lib/lib%s.%d.dylib", name, name, version);
    void *handle = NULL;
    for (size_t i = 0; i < COUNT_OF(files) && !handle; i++)
        handle = dlopen(files[i], RTLD_LAZY);
    return handle;
}

bool shared_library_load(const char *name, int version, const SharedSymbol *symbols, size_t count) {
    void *handle = open_library(name, version);
    for (size_t i = 0; handle && i < count; i++) {
        void *address = dlsym(handle, symbols[i].name);
        if (!address)
            return false;
        // C has no cast from an object's pointer to a function's.
        memcpy(symbols[i].pointer, (const void *)&address, sizeof address);
    }
    return handle != NULL;
}
