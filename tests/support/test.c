#include "support/test.h"

#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <unistd.h>

#include "base/path.h"
#include "base/text.h"

static Arena *arena;
static const char *scratch;
static pid_t owner;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

static void clean_up(void) {
    if (scratch && getpid() == owner)
        nftw(scratch, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    arena_free(arena);
}

Arena *test_arena(void) {
    if (!arena) {
        arena = arena_new();
        owner = getpid();
        atexit(clean_up);
    }
    return arena;
}

static const char *unwrapped(Arena *scrap, const char *text) {
    const StringList words = text_words(scrap, text);
    return text_join(scrap, &words, " ");
}

bool text_has(const char *text, const char *part) {
    if (!text)
        return false;
    Arena *scrap = arena_new();
    const bool found = strstr(unwrapped(scrap, text), unwrapped(scrap, part)) != NULL;
    arena_free(scrap);
    return found;
}

void check_has(const char *text, const char *part, bool wanted, const char *file, int line) {
    if (text && text_has(text, part) == wanted)
        return;
    fprintf(stderr, "%s \"%s\" in:\n%s\n", wanted ? "Expected" : "Did not expect", part,
            text ? text : "(NULL)");
    _fail(file, line);
}

const char *scratch_path(const char *name) {
    if (!scratch) {
        const char *folder = getenv("TMPDIR");
        scratch = mkdtemp(arena_format(test_arena(), "%s/oddly-XXXXXX", folder ? folder : "/tmp"));
        assert_non_null(scratch);
    }
    return arena_format(test_arena(), "%s/%s", scratch, name);
}

const char *scratch_bytes(const char *name, const void *bytes, size_t length) {
    const char *path = scratch_path(name);
    assert_true(path_make_folders(path_folder(arena, path), NULL));
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    fclose(file);
    return path;
}

const char *scratch_file(const char *name, const char *text) {
    return scratch_bytes(name, text, strlen(text));
}

const char *file_text(const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file)
        fail_msg("cannot open %s", path);
    Text text = {.arena = test_arena()};
    char block[4096];
    for (size_t length = 0; (length = fread(block, 1, sizeof block, file)) > 0;)
        text_add_bytes(&text, block, length);
    fclose(file);
    return text_string(&text);
}

StringList files_matching(const char *pattern) {
    StringList paths = {0};
    glob_t found;
    if (glob(pattern, 0, NULL, &found) == 0)
        for (size_t i = 0; i < found.gl_pathc; i++)
            LIST_PUSH(test_arena(), &paths, arena_string(test_arena(), found.gl_pathv[i]));
    globfree(&found);
    return paths;
}

StringList cases_for_slow_test(StringList all) {
#ifdef __SANITIZE_ADDRESS__
    enum { STRIDE = 3 };
#else
    enum { STRIDE = 1 };
#endif
    StringList some = {0};
    for (size_t i = 0; i < all.count; i += STRIDE)
        LIST_PUSH(test_arena(), &some, all.items[i]);
    return some;
}

StringList files_for_slow_test(const char *pattern) {
    return cases_for_slow_test(files_matching(pattern));
}

Rows tsv_rows(const char *path) {
    const StringList lines = text_lines(test_arena(), file_text(path));
    Rows rows = {0};
    for (size_t i = 1; i < lines.count; i++) {
        StringList cells = {0};
        for (const char *at = lines.items[i];; at++) {
            const size_t length = strcspn(at, "\t");
            LIST_PUSH(arena, &cells, arena_slice(arena, at, length));
            at += length;
            if (!*at)
                break;
        }
        LIST_PUSH(arena, &rows, cells);
    }
    return rows;
}
