// Runs every ```console block of the README and the manual. Each "$ " line is a command, followed
// by its exact output, in which a line "..." stands for any lines.
#include "support/run.h"

#include <ctype.h>
#include <stdio.h>
#include <unistd.h>

#include "base/path.h"
#include "base/text.h"

typedef struct {
    const char *const *lines;
    size_t count;
} Lines;

static Lines rest_of(Lines lines, size_t skipped) {
    return (Lines){lines.lines + skipped, lines.count - skipped};
}

static bool same_line(const char *expected, const char *actual) {
    const size_t length = strlen(expected);
    return strncmp(expected, actual, length) == 0 && is_blank(actual + length);
}

static bool output_matches(Lines expected, Lines actual) {
    if (!expected.count)
        return !actual.count;
    if (same_text(expected.lines[0], "..."))
        return output_matches(rest_of(expected, 1), actual) ||
               (actual.count && output_matches(expected, rest_of(actual, 1)));
    return actual.count && same_line(expected.lines[0], actual.lines[0]) &&
           output_matches(rest_of(expected, 1), rest_of(actual, 1));
}

// An empty folder that sees the project's lessons and tests, so that examples may write files.
static const char *example_folder(void) {
    static const char *const SEEN[] = {"lessons", "tests", "docs"};
    const char *folder = arena_format(test_arena(), "%s/work", fresh_home());
    char top[4096];
    assert_true(getcwd(top, sizeof top) && path_make_folders(folder, NULL));
    for (size_t i = 0; i < COUNT_OF(SEEN); i++)
        assert_int_equal(symlink(arena_format(test_arena(), "%s/%s", top, SEEN[i]),
                                 arena_format(test_arena(), "%s/%s", folder, SEEN[i])),
                         0);
    return folder;
}

// Runs the command at the top of `block`, and returns how many lines it and its output take.
static size_t run_example(const char *path, const char *folder, Lines block, size_t *failures) {
    Text command = {.arena = test_arena()};
    size_t first = 1;
    text_add(&command, block.lines[0] + strlen("$ "));
    for (; first < block.count && (ends_with(command.bytes, "\\") || ends_with(command.bytes, "|"));
         first++)
        text_format(&command, "\n%s", block.lines[first]);
    size_t end = first;
    while (end < block.count && !starts_with(block.lines[end], "$ "))
        end++;
    const Run run =
        run_shell(arena_format(test_arena(), "cd '%s'; exec 2>&1\n%s", folder, command.bytes));
    const StringList actual = text_lines(test_arena(), run.out);
    if (!output_matches((Lines){block.lines + first, end - first},
                        (Lines){actual.items, actual.count})) {
        fprintf(stderr, "%s is out of date. Now:\n$ %s\n%s\n", path, command.bytes, run.out);
        ++*failures;
    }
    return end;
}

static size_t run_page(const char *path, size_t *failures) {
    const StringList page = text_lines(test_arena(), file_text(path));
    size_t examples = 0;
    for (size_t i = 0; i < page.count; i++) {
        if (!same_text(page.items[i], "```console"))
            continue;
        Lines block = {page.items + i + 1, 0};
        while (++i < page.count && !same_text(page.items[i], "```"))
            block.count++;
        assert_true(block.count && starts_with(block.lines[0], "$ "));
        for (const char *folder = example_folder(); block.count; examples++)
            block = rest_of(block, run_example(path, folder, block, failures));
    }
    return examples;
}

static StringList all_pages(void) {
    StringList pages = files_matching("docs/*.md");
    LIST_PUSH(test_arena(), &pages, "README.md");
    return pages;
}

TEST(examples_are_real_output) {
    const StringList pages = all_pages();
    size_t examples = 0;
    size_t failures = 0;
    for (size_t i = 0; i < pages.count; i++)
        examples += run_page(pages.items[i], &failures);
    assert_int_equal(failures, 0);
    assert_true(examples >= 20);
}

// As GitHub makes it: in lower case, with hyphens for spaces and no other punctuation.
static const char *anchor_of(const char *heading) {
    Text anchor = {.arena = test_arena()};
    for (const char *at = heading + strspn(heading, "# "); *at; at++)
        if (isalnum((unsigned char)*at) || strchr(" -_", *at))
            text_add_char(&anchor, (char)(*at == ' ' ? '-' : tolower((unsigned char)*at)));
    return text_string(&anchor);
}

static bool has_anchor(const char *page, const char *anchor) {
    const StringList lines = text_lines(test_arena(), page);
    bool in_code = false;
    for (size_t i = 0; i < lines.count; i++) {
        in_code = in_code != starts_with(lines.items[i], "```");
        if (!in_code && *lines.items[i] == '#' && same_text(anchor_of(lines.items[i]), anchor))
            return true;
    }
    return false;
}

TEST(only_a_heading_is_an_anchor) {
    const char *page = "## What `lint` checks, in short\n```\n# comment\n```\n";
    assert_true(has_anchor(page, "what-lint-checks-in-short"));
    assert_false(has_anchor(page, "what-lint-checks"));
    assert_false(has_anchor(page, "comment"));
}

TEST(links_lead_to_files_and_headings) {
    const StringList pages = all_pages();
    for (size_t i = 0; i < pages.count; i++) {
        const char *text = file_text(pages.items[i]);
        for (const char *at = strstr(text, "]("); at; at = strstr(at + 1, "](")) {
            const char *target = arena_slice(test_arena(), at + 2, strcspn(at + 2, "#)"));
            const char *path = path_beside(test_arena(), pages.items[i], target);
            if (starts_with(target, "http"))
                continue;
            if (*target && access(path, F_OK) != 0)
                fail_msg("%s links to %s, which is not there", pages.items[i], target);
            const char *mark = at + 2 + strlen(target);
            if (*mark != '#')
                continue;
            const char *anchor = arena_slice(test_arena(), mark + 1, strcspn(mark + 1, ")"));
            if (!has_anchor(*target ? file_text(path) : text, anchor))
                fail_msg("%s links to %s#%s, which is no heading", pages.items[i], target, anchor);
        }
    }
}

TEST(the_readme_lists_every_page) {
    const StringList pages = files_matching("docs/*.md");
    for (size_t i = 0; i < pages.count; i++)
        assert_has(file_text("README.md"), pages.items[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(examples_are_real_output),
        cmocka_unit_test(only_a_heading_is_an_anchor),
        cmocka_unit_test(links_lead_to_files_and_headings),
        cmocka_unit_test(the_readme_lists_every_page),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
