// Holds the tree to what docs/architecture.md and docs/limits.md say of it.
#include "support/test.h"

#include "base/path.h"
#include "base/text.h"

static StringList lines_of(const char *path) {
    return text_lines(test_arena(), file_text(path));
}

// The folders in the architecture page's table, from the top.
static StringList layers(void) {
    static const char ROW[] = "| `src/";
    const StringList lines = lines_of("docs/architecture.md");
    StringList names = {0};
    for (size_t i = 0; i < lines.count; i++) {
        const char *name = starts_with(lines.items[i], ROW) ? lines.items[i] + strlen(ROW) : NULL;
        if (name)
            LIST_PUSH(test_arena(), &names, arena_slice(test_arena(), name, strcspn(name, "`")));
    }
    return names;
}

static size_t layer_of(const StringList *names, const char *path) {
    for (size_t i = 0; i < names->count; i++)
        if (same_text(path_folder(test_arena(), path), names->items[i]))
            return i;
    fail_msg("docs/architecture.md does not list the folder of %s", path);
    return 0;
}

static StringList includes_of(const char *path) {
    static const char INCLUDE[] = "#include \"";
    const StringList lines = lines_of(path);
    StringList includes = {0};
    for (size_t i = 0; i < lines.count; i++)
        if (starts_with(lines.items[i], INCLUDE))
            LIST_PUSH(test_arena(), &includes, lines.items[i] + strlen(INCLUDE));
    return includes;
}

static StringList source_files(void) {
    StringList files = files_matching("src/*/*.[ch]");
    const StringList deeper = files_matching("src/*/*/*.[ch]");
    LIST_APPEND(test_arena(), &files, &deeper);
    return files;
}

TEST(includes_point_only_upwards) {
    const StringList names = layers();
    const StringList files = source_files();
    for (size_t i = 0; i < names.count; i++)
        assert_true(path_is_folder(arena_format(test_arena(), "src/%s", names.items[i])));
    for (size_t i = 0; i < files.count; i++) {
        const size_t own = layer_of(&names, files.items[i] + strlen("src/"));
        const StringList includes = includes_of(files.items[i]);
        for (size_t j = 0; j < includes.count; j++)
            if (layer_of(&names, includes.items[j]) > own)
                fail_msg("%s includes %s", files.items[i], includes.items[j]);
    }
}

TEST(only_the_command_line_touches_the_terminal) {
    static const char *const SIGNS[] = {"stdout", "stdin)", " printf(", " puts(", "readline/"};
    const StringList files = source_files();
    for (size_t i = 0; i < files.count; i++) {
        const char *text =
            starts_with(files.items[i], "src/terminal/") ? "" : file_text(files.items[i]);
        for (size_t j = 0; j < COUNT_OF(SIGNS); j++)
            if (strstr(text, SIGNS[j]))
                fail_msg("%s has \"%s\"", files.items[i], SIGNS[j]);
    }
}

TEST(the_core_reaches_the_system_only_through_its_host) {
    static const char *const SIGNS[] = {"<unistd.h>", "<fcntl.h>",  "<dirent.h>", "<sys/",
                                        "<time.h>",   "<signal.h>", "getenv(",    "fopen(",
                                        "realpath(",  "stderr"};
    static const char *const OUTSIDE[] = {"src/terminal", "src/posix", "src/web", "src/server"};
    const StringList files = source_files();
    for (size_t i = 0; i < files.count; i++) {
        const char *text = file_text(files.items[i]);
        for (size_t j = 0; j < COUNT_OF(OUTSIDE); j++)
            text = same_text(path_folder(test_arena(), files.items[i]), OUTSIDE[j]) ? "" : text;
        for (size_t j = 0; j < COUNT_OF(SIGNS); j++)
            if (strstr(text, SIGNS[j]))
                fail_msg("%s has \"%s\"", files.items[i], SIGNS[j]);
    }
}

static const char *without_commas(const char *text) {
    Text kept = {.arena = test_arena()};
    for (; *text; text++)
        if (*text != ',')
            text_add_char(&kept, *text);
    return text_string(&kept);
}

TEST(the_page_of_limits_agrees_with_the_code) {
    const char *page = without_commas(file_text("docs/limits.md"));
    StringList lines = lines_of("src/base/limits.h");
    const StringList of_a_class = lines_of("src/server/class/limits.h");
    LIST_APPEND(test_arena(), &lines, &of_a_class);
    size_t checked = 0;
    for (size_t i = 0; i < lines.count; i++) {
        const StringList words = text_words(test_arena(), without_commas(lines.items[i]));
        if (words.count < 3 || !starts_with(words.items[0], "LIMIT_"))
            continue;
        assert_has(page,
                   arena_format(test_arena(), "| %s | `%s` |", words.items[2], words.items[0]));
        checked++;
    }
    assert_true(checked >= 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(includes_point_only_upwards),
        cmocka_unit_test(only_the_command_line_touches_the_terminal),
        cmocka_unit_test(the_core_reaches_the_system_only_through_its_host),
        cmocka_unit_test(the_page_of_limits_agrees_with_the_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
