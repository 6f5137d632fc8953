#include "base/host.h"

#include <errno.h>
#include <string.h>

static const Host *in_use = &NATIVE_HOST;

const Host *host(void) {
    return in_use;
}

void host_use(const Host *chosen) {
    in_use = chosen;
    pulse_listen(chosen->pulse);
}

const char *host_setting(const char *name) {
    const char *value = in_use->setting(name);
    return value && *value ? value : NULL;
}

FileStatus host_status(const char *path) {
    FileStatus status;
    return in_use->status(path, &status) ? (FileStatus){0} : status;
}

HostFault host_read(HostFile file, char *bytes, size_t size, size_t *done) {
    for (*done = 0; *done < size;) {
        size_t more = 0;
        const HostFault fault = in_use->read(file, *done, bytes + *done, size - *done, &more);
        if (fault == EINTR)
            continue;
        if (fault || !more)
            return fault;
        *done += more;
    }
    return 0;
}

HostFault host_write(HostFile file, const char *text, size_t *done) {
    const size_t size = strlen(text);
    for (*done = 0; *done < size;) {
        size_t more = 0;
        const HostFault fault = in_use->write(file, text + *done, size - *done, &more);
        if (fault == EINTR)
            continue;
        if (fault || !more)
            return fault ? fault : ENOSPC;
        *done += more;
    }
    return 0;
}

HostFault host_sync(HostFile file) {
    HostFault fault = EINTR;
    while (fault == EINTR)
        fault = in_use->sync(file);
    return fault == EINVAL || fault == ENOTSUP || fault == ENOSYS ? 0 : fault;
}

HostFault host_write_file(const char *path, OpenMode mode, const FileStatus *like,
                          const char *text) {
    HostFile file = 0;
    HostFault fault = in_use->open(path, mode, &file);
    if (fault)
        return fault;
    // Some file systems have no permissions to set.
    if (like)
        in_use->set_permissions(file, like->permissions);
    size_t written = 0;
    fault = host_write(file, text, &written);
    fault = fault ? fault : host_sync(file);
    const HostFault closing = in_use->close(file);
    fault = fault ? fault : closing;
    if (fault && mode == OPEN_NEW)
        in_use->remove(path);
    return fault;
}
