// Include this first in every test: cmocka, and helpers for text.
#ifndef TESTS_TEST_H
#define TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/memory.h"

// cmocka leaves a failed test by longjmp, which the static analyser cannot see.
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#undef fail_msg
#define assert_true(claim) ((claim) ? (void)0 : abort())
#define assert_non_null(pointer) ((pointer) ? (void)0 : abort())
#define fail_msg(...) (print_error(__VA_ARGS__), abort())
#endif

#define TEST(name) static void name(void **state __attribute__((unused)))

// Lives until the test program ends.
Arena *test_arena(void);

// These treat any run of spaces and newlines as one space, so wrapping does not matter.
bool text_has(const char *text, const char *part);
#define assert_has(text, part) check_has((text), (part), true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_has((text), (part), false, __FILE__, __LINE__)
void check_has(const char *text, const char *part, bool wanted, const char *file, int line);

// Files in a scratch folder that is removed when the test program ends.
const char *scratch_path(const char *name);
const char *scratch_file(const char *name, const char *text);
const char *scratch_bytes(const char *name, const void *bytes, size_t length);
const char *file_text(const char *path);
StringList files_matching(const char *pattern);
// The same in a plain build. Under ASan, which takes three times as long, it is every third one.
StringList files_for_slow_test(const char *pattern);
StringList cases_for_slow_test(StringList all); // likewise; the first is always kept

// The rows of a tab-separated file, without its heading.
typedef LIST(StringList) Rows;
Rows tsv_rows(const char *path);

#endif
