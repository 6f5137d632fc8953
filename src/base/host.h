// All that the core asks of the system it runs on. src/posix and src/web each fill in the table,
// and a test can put its own in front to fail any call. Most code wants base/path.h or
// base/source.h, which are built on this.
#ifndef BASE_HOST_H
#define BASE_HOST_H

#include "base/memory.h"
#include "base/pulse.h"
#include "base/stamp.h"

typedef int HostFault; // 0, or a number from errno.h
typedef int HostFile;

typedef enum { FILE_ABSENT, FILE_PLAIN, FILE_FOLDER, FILE_SPECIAL } FileKind;

typedef struct {
    FileKind kind; // of what a link leads to; a pipe or a device is special
    bool is_link;
    uint32_t permissions;
    Stamp stamp;
} FileStatus;

typedef enum {
    OPEN_READ,      // any file, even a pipe
    OPEN_SHARED,    // to read, once no one is appending; never waits for a pipe
    OPEN_APPEND,    // to read and append, alone; made private if it is new
    OPEN_NEW,       // to write; EEXIST if the name is taken
    OPEN_OVERWRITE, // to write from the start, through a link or to a device
} OpenMode;

typedef struct {
    const char *(*setting)(const char *name); // such as "ODDLY_HOME"; NULL if it is not set
    const char *(*program_path)(Arena *arena);
    uint64_t (*entropy)(void);   // differs from call to call
    PulseListener *pulse;        // hears of long work and may stop it; may be NULL
    void (*out_of_memory)(void); // tells the user, and does not return
    uint32_t search_megabytes;   // less than LIMIT_SEARCH_MEGABYTES on a small device; otherwise 0

    HostFault (*status)(const char *path, FileStatus *status); // an absent file is no fault
    HostFault (*whole_path)(Arena *arena, const char *path, const char **whole);
    HostFault (*list)(Arena *arena, const char *folder, StringList *names);
    HostFault (*make_folder)(const char *path); // private to the user
    HostFault (*sync_folder)(const char *path);
    HostFault (*rename)(const char *from, const char *to);
    HostFault (*remove)(const char *path);

    HostFault (*open)(const char *path, OpenMode mode, HostFile *file);
    HostFault (*file_status)(HostFile file, FileStatus *status);
    HostFault (*set_permissions)(HostFile file, uint32_t permissions);
    // These two may do only part. A read does none only at the end of the file.
    HostFault (*read)(HostFile file, uint64_t offset, char *bytes, size_t size, size_t *done);
    HostFault (*write)(HostFile file, const char *bytes, size_t size, size_t *done);
    HostFault (*truncate)(HostFile file, uint64_t size);
    HostFault (*sync)(HostFile file);
    HostFault (*close)(HostFile file);
} Host;

// The host that the program was linked with.
extern const Host NATIVE_HOST;

NEVER_NULL const Host *host(void); // the one in use
void host_use(const Host *chosen); // it must outlive its use

const char *host_setting(const char *name); // NULL if it is empty, too
FileStatus host_status(const char *path);   // absent, if it cannot be told

// Each goes on until all is done, the file ends or there is a fault, and says how far it got.
HostFault host_read(HostFile file, char *bytes, size_t size, size_t *done);
HostFault host_write(HostFile file, const char *text, size_t *done);
// It is no fault that some file systems have no way to sync.
HostFault host_sync(HostFile file);
// Opens, writes, syncs and closes, with no arena. `like` is a file whose permissions it takes, or
// NULL. A new file is not left half written.
HostFault host_write_file(const char *path, OpenMode mode, const FileStatus *like,
                          const char *text);

#endif
