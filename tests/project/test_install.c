#include "support/run.h"

#include "base/path.h"

// `-o all` installs the program under test as it is, without building another. BUILD is relative,
// because make cannot bear a space in it and the checkout's own path may have one.
static Run make(const char *target, const char *stage) {
    return run_shell(arena_format(test_arena(),
                                  "MAKEFLAGS= make -s -o all %s BUILD=\"$(realpath --relative-to=. "
                                  "'%s')\" DESTDIR='%s' PREFIX=/opt/oddly",
                                  target, path_folder(test_arena(), oddly_binary()), stage));
}

TEST(an_installed_tree_works_wherever_it_is_moved) {
    const char *stage = scratch_path("a stage");
    assert_exit(make("install", stage), 0);
    const Run run = run_shell(
        arena_format(test_arena(),
                     "mv '%s/opt/oddly' '%s/moved' && cd / && echo quit | '%s/moved/bin/oddly' "
                     "lesson aliquot; '%s/moved/bin/oddly' solve aliquot N=1000000000000",
                     stage, stage, stage, stage));
    assert_has(run.out, "aliquot parts");
    assert_has(run.out, "First wins");
}

TEST(a_running_copy_goes_on_when_another_is_installed_over_it) {
    const char *stage = scratch_path("a busy stage");
    assert_exit(make("install", stage), 0);
    const Run run = run_shell(arena_format(
        test_arena(),
        "cd '%s/opt/oddly' && { echo 1001 + 1; until grep -qs 1002 out; do sleep 0.05; done; "
        "install bin/oddly bin/new; mv bin/new bin/oddly; echo lessons; } | bin/oddly >out; cat "
        "out",
        stage));
    assert_has(run.out, "aliquot");
}

TEST(uninstall_takes_away_every_file) {
    const char *stage = scratch_path("another stage");
    const char *list = arena_format(test_arena(), "find '%s' -type f", stage);
    assert_exit(make("install", stage), 0);
    assert_has(run_shell(list).out, "share/man/man1/oddly.1");
    assert_exit(make("uninstall", stage), 0);
    assert_string_equal(run_shell(list).out, "");
}

TEST(bash_completes_commands_ids_and_flags) {
    const Run run = run_shell("bash -c '. src/terminal/oddly.bash\n"
                              "try() { COMP_WORDS=(oddly \"$@\"); COMP_CWORD=$#; _oddly oddly; "
                              "echo \"${COMPREPLY[*]}\"; }\n"
                              "try sol; try play wyt; try play --aga; try play --against s'");
    assert_string_equal(run.out, "solve\nwythoff\n--against\nsly\n");
}

TEST(a_missing_library_is_named_and_never_installed) {
    const char *header = scratch_file("broken/yaml.h", "#error not here\n");
    const Run run =
        run_shell(arena_format(test_arena(), "MAKEFLAGS= make -s BUILD='%s' CPPFLAGS=-I'%s'",
                               scratch_path("build"), path_folder(test_arena(), header)));
    assert_exit(run, 2);
    assert_has(run.err, "Missing: libyaml.");
    assert_has(run.err, "apt-get install libyaml-dev");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_installed_tree_works_wherever_it_is_moved),
        cmocka_unit_test(a_running_copy_goes_on_when_another_is_installed_over_it),
        cmocka_unit_test(uninstall_takes_away_every_file),
        cmocka_unit_test(bash_completes_commands_ids_and_flags),
        cmocka_unit_test(a_missing_library_is_named_and_never_installed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
