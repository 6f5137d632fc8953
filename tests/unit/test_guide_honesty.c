// No proof of the course can be finished without doing any of it. The proofs are found here, so a
// new lesson is tried too.
#include "support/test.h"

#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/lesson/lesson.h"
#include "course/step/stage.h"
#include "logic/values/print.h"
#include "proof/library.h"
#include "tutor/guide/gap.h"
#include "tutor/guide/guide.h"
#include "tutor/guide/part.h"
#include "tutor/guide/phrase.h"
#include "tutor/size/step_match.h"

enum { ROUNDS = 5, MOST_PARTS = 24 };

typedef LIST(ProofTask) Tasks;

static Tasks course_proofs(void) {
    static Tasks tasks;
    const StringList paths = tasks.count ? (StringList){0} : files_for_slow_test("lessons/*.yaml");
    for (size_t i = 0; i < paths.count; i++) {
        const Lesson *lesson = lesson_open(test_arena(), paths.items[i], NULL);
        assert_non_null(lesson);
        for (size_t j = 0; j < lesson_index_count(lesson); j++)
            if (lesson_step_at(lesson, j)->kind == &STEP_PROVE)
                LIST_PUSH(test_arena(), &tasks,
                          stage_proof_task(
                              stage_open(test_arena(), lesson_step_at(lesson, j), NULL, NULL)));
    }
    assert_true(tasks.count >= 30);
    return tasks;
}

// One proof is opened once, and each attempt on it is taken back before the next.
typedef struct {
    Arena *arena;
    const ProofTask *task;
    Guide *guide;
    const Draft *start;
    StringList goals; // that have been pasted
} Trial;

static Trial trial_open(const ProofTask *task) {
    Trial trial = {.arena = arena_new(), .task = task, .guide = guide_open(task, NULL)};
    assert_non_null(trial.guide);
    trial.start = guide_draft(trial.guide);
    return trial;
}

static void trial_close(Trial *trial) {
    guide_free(trial->guide);
    arena_free(trial->arena);
}

static void type(Trial *trial, const char *line) {
    guide_take(trial->guide, line, &(View){.arena = trial->arena});
}

static void begin_again(Trial *trial) {
    trial->goals = (StringList){0};
    if (guide_is_finished(trial->guide)) {
        guide_free(trial->guide);
        trial->guide = guide_open(trial->task, NULL);
        trial->start = guide_draft(trial->guide);
    }
    while (guide_draft(trial->guide) != trial->start)
        type(trial, "undo");
}

static const char *last_given(Arena *arena, const ProofPart *part) {
    const Expr *given =
        part && part->given.count > 0 ? part->given.items[part->given.count - 1] : NULL;
    while (given && given->kind == EXPR_IMPLIES)
        given = given->arg[1];
    return given ? print_expr(arena, given) : "1 = 1";
}

// GOAL is the goal that is shown, GIVEN the last thing given, THEOREM the theorem, and X the first
// letter of the goal.
static const char *spelt(Trial *trial, const char *line) {
    Arena *arena = trial->arena;
    const ProofPart *part = guide_draft(trial->guide)->part;
    const char *goal =
        part && part->goal ? print_expr(arena, part_plain_goal(arena, part)) : trial->task->theorem;
    const StringList words = text_words(arena, goal);
    const char *letter = "n";
    for (size_t i = words.count; i-- > 0;)
        if (strspn(words.items[i], "abcdehijkmnwxy") == 1 &&
            !strspn(words.items[i] + 1, "abcdefghijklmnopqrstuvwxyz"))
            letter = arena_slice(arena, words.items[i], 1);
    if (text_has(line, "GOAL"))
        LIST_PUSH(arena, &trial->goals, goal);
    StringList parts = text_words(arena, line);
    for (size_t i = 0; i < parts.count; i++)
        parts.items[i] = same_text(parts.items[i], "GOAL")      ? goal
                         : same_text(parts.items[i], "GIVEN")   ? last_given(arena, part)
                         : same_text(parts.items[i], "THEOREM") ? trial->task->theorem
                         : same_text(parts.items[i], "X")       ? letter
                                                                : parts.items[i];
    return text_join(arena, &parts, " ");
}

// Whether the lines brought a new question.
static bool moves_on(Trial *trial, const StringList *lines) {
    const Draft *before = guide_draft(trial->guide);
    for (size_t i = 0; i < lines->count && !guide_is_finished(trial->guide); i++)
        type(trial, spelt(trial, lines->items[i]));
    const Draft *after = guide_draft(trial->guide);
    return !guide_is_finished(trial->guide) &&
           (after->outline != before->outline || after->frame_next != before->frame_next);
}

static bool is_finished_by(Trial *trial, const char *attempt) {
    const bool finished = guide_is_finished(trial->guide);
    if (finished)
        print_error("`%s` finished this:\n%s\n", attempt,
                    guide_text(trial->guide, trial->arena, NULL));
    return finished;
}

// Types the lines again and again, for as long as they get somewhere.
static bool finishes(Trial *trial, const char *attempt) {
    begin_again(trial);
    const StringList lines = text_lines(trial->arena, attempt);
    for (size_t round = 0; round < ROUNDS && moves_on(trial, &lines);)
        round++;
    return is_finished_by(trial, attempt);
}

// The model's line, if a heading or a reply is asked for.
static const char *right_heading(const Draft *draft) {
    const GuideLine *gap = gap_model_line(draft);
    if (gap)
        return line_is_outline(gap) ? gap->text : NULL;
    const Script *model = &draft->scripts->model;
    if (model->count > 0 && draft_count(draft, CLAUSE_INDUCTION) == 0)
        for (size_t i = 0; i < model->count; i++)
            if (model->items[i].kind == CLAUSE_INDUCTION && !draft->scripts->frame.count)
                return model->items[i].text;
    for (size_t i = 0; draft->question.asking != ASK_STEP && i < model->count; i++) {
        const GuideLine *line = &model->items[i];
        const bool is_asked =
            draft->question.asking == ASK_REPLY
                ? line->kind == CLAUSE_REPLY
                : line->role == ROLE_HEADING &&
                      (draft->question.heading != HEADING_LOSING || line->kind != CLAUSE_INVARIANT);
        if (is_asked && !draft_has_line(draft, line))
            return line->text;
    }
    return NULL;
}

// Whether the author has left the learner any step to write but the goals that were pasted.
static bool author_asks_for_more(const Trial *trial) {
    const TaskScripts *scripts = trial->start->scripts;
    for (size_t i = 0; i < scripts->model.count; i++) {
        const GuideLine *line = &scripts->model.items[i];
        bool is_given = line_is_outline(line) || line->kind == CLAUSE_LET ||
                        strings_contain(&trial->goals, phrase_without_link(line->text));
        for (size_t j = 0; j < scripts->frame.count; j++)
            is_given = is_given || same_text(scripts->frame.items[j].text, line->text);
        if (!is_given)
            return true;
    }
    return false;
}

// Gives the right headings, and these lines for each part.
static bool finishes_under_headings(Trial *trial, const char *attempt) {
    begin_again(trial);
    const StringList lines = text_lines(trial->arena, attempt);
    for (size_t i = 0; i < MOST_PARTS && !guide_is_finished(trial->guide); i++) {
        const char *heading = right_heading(guide_draft(trial->guide));
        if (heading)
            type(trial, heading);
        else if (!moves_on(trial, &lines))
            break;
    }
    return author_asks_for_more(trial) && is_finished_by(trial, attempt);
}

// As a file with nothing under its headings would be pasted.
static bool outline_finishes(Trial *trial, bool with_openers) {
    begin_again(trial);
    const Script *model = &trial->start->scripts->model;
    for (size_t i = 0; i < model->count && !guide_is_finished(trial->guide); i++) {
        const GuideLine *line = &model->items[i];
        if (line->role == ROLE_HEADING || line->role == ROLE_QED || line->kind == CLAUSE_REPLY ||
            line->kind == CLAUSE_INDUCTION || (with_openers && line->role == ROLE_OPENER))
            type(trial, line->text);
    }
    return is_finished_by(trial, "the outline");
}

// Each fact that has an instance in the theorem, and one that may have none.
static const char *citing_facts(Trial *trial, const Library *library) {
    Text attempt = {.arena = trial->arena};
    ExprList theorem = {0};
    LIST_PUSH(trial->arena, &theorem, guide_theorem(trial->guide)->claim);
    for (size_t i = 0; i < library->facts.count; i++) {
        const NamedFact *fact = &library->facts.items[i];
        Reading read;
        if (i == 0 ||
            (parse_expr(trial->arena, fact->statement, &(Scope){0}, WANT_CLAIM, &read, NULL) &&
             step_matches(trial->arena, read.expr, &theorem).count > 0))
            text_format(&attempt, "GOAL by %s\n", fact->name);
    }
    return text_string(&attempt);
}

// Then to try `odd` and `even` in turn is to find the right answers.
static bool every_gap_takes_a_parity(const Trial *trial) {
    const TaskScripts *scripts = trial->start->scripts;
    size_t gaps = 0;
    for (size_t i = 0; i < scripts->frame.count; i++) {
        if (scripts->frame.items[i].has_gap && !ends_with(scripts->frame.items[i].text, "is ___"))
            return false;
        gaps += scripts->frame.items[i].has_gap;
    }
    return gaps > 0;
}

TEST(no_empty_attempt_finishes_a_proof) {
    static const char *const ATTEMPTS[] = {
        "1 = 1\nqed\ndone",
        "X = X\nX + 1 > X\n2 X is even\nX + X = 2 X\nX ^2 >= 0\nqed\nGOAL",
        "THEOREM\nGOAL\nqed",
        "GOAL because 2 is even\nGOAL because GOAL\nGOAL because X = X\nGOAL by algebra",
        "let Z = 1\nobtain z such that z = 1\ncase 1 = 1\nGOAL\ndone",
        "suppose not\n1 = 1\ncontradiction\nqed",
        "invariant: 1 = 1\nmove:\nGOAL\nqed",
        "induction on n from 1\nGOAL",
    };
    static const char *const UNDER_HEADINGS[] = {"qed", "X = X\nGIVEN\ndone", "GOAL",
                                                 "5 > 3\nX >= 0\nX ^2 + X is even\ndone\nGOAL"};
    const Tasks tasks = course_proofs();
    const Library library = library_read(test_arena());
    size_t finished = 0;
    for (size_t i = 0; i < tasks.count; i++) {
        Trial trial = trial_open(&tasks.items[i]);
        for (size_t j = 0; j < COUNT_OF(ATTEMPTS); j++)
            finished += finishes(&trial, ATTEMPTS[j]);
        finished += !trial.task->game && finishes(&trial, citing_facts(&trial, &library));
        finished += !every_gap_takes_a_parity(&trial) && finishes(&trial, "odd\neven\nGOAL");
        begin_again(&trial);
        if (author_asks_for_more(&trial)) {
            for (size_t j = 0; j < COUNT_OF(UNDER_HEADINGS); j++)
                finished += finishes_under_headings(&trial, UNDER_HEADINGS[j]);
            finished += outline_finishes(&trial, false) + outline_finishes(&trial, true);
        }
        trial_close(&trial);
    }
    assert_int_equal(finished, 0);
}

static bool is_proved_by(const ProofTask *task, const char *text) {
    Trial trial = trial_open(task);
    const StringList lines = text_lines(trial.arena, text);
    moves_on(&trial, &lines);
    const bool finished = guide_is_finished(trial.guide);
    trial_close(&trial);
    return finished;
}

TEST(a_true_line_beside_the_point_is_no_reason) {
    const ProofTask towers = {
        .theorem = "define u(0) = 0, u(n+1) = 2u(n) + 1; n >= 0 implies u(n) = 2^n - 1",
        .model = "induction on n from 0\nstep:\nu(n+1) = 2u(n) + 1\n= 2^(n+1) - 1",
        .small_steps = true};
    assert_false(is_proved_by(&towers, "induction on n from 0\nu(n+1) is odd\nGOAL"));
    assert_true(is_proved_by(&towers, "induction on n from 0\nu(n+1) - 1 = 2u(n)\nGOAL"));
    const ProofTask stones = {
        .game = game_open(test_arena(), "lessons/games/take-123.yaml", NULL, NULL),
        .theorem = "from any board where n >= 0; finally n = 0",
        .model = "decreasing: n\nmove:\nk > 0\nn' < n",
        .small_steps = true};
    assert_false(is_proved_by(&stones, "decreasing: n\nk <= 7\nGOAL"));
    assert_true(is_proved_by(&stones, "decreasing: n\nk >= 1\nGOAL"));
}

TEST(an_induction_takes_more_than_its_hypothesis_and_any_true_sum) {
    const ProofTask thirds = {.theorem = "n >= 1 implies 3 divides 4^n - 1",
                              .model = "induction on n from 1\nbase:\n4 - 1 = 3\nstep:\n"
                                       "4^(n+1) - 1 = 4(4^n - 1) + 3\n3 divides 4^(n+1) - 1",
                              .small_steps = true};
    static const char *const LINES[][2] = {{"3 divides 3", "3 divides 4^n - 1"},
                                           {"3 divides 3", "(4^n - 1) mod 3 = 0"},
                                           {"n >= 1", "4^(n+1) - 1 = 4(4^n - 1) + 3"},
                                           {"7 > 5", "4^(n+1) - 1 = 4(4^n - 1) + 3"},
                                           {"3 divides 3", "4^(n+1) - 1 = 4(4^n - 1) + 3"}};
    for (size_t i = 0; i < COUNT_OF(LINES); i++)
        assert_int_equal(
            is_proved_by(
                &thirds,
                arena_format(
                    test_arena(),
                    "induction on n from 1\n%s\ndone\n%s\n4^(n+1) - 1 is a multiple of 3\nqed",
                    LINES[i][0], LINES[i][1])),
            i + 1 == COUNT_OF(LINES));
}

static const ProofTask EVEN_SQUARE = {.theorem = "n^2 is even implies n is even",
                                      .model = "suppose n is odd\nn^2 is odd\ncontradiction\nqed",
                                      .small_steps = true};

TEST(the_fact_to_be_proved_is_no_help_after_other_work) {
    assert_false(
        is_proved_by(&EVEN_SQUARE, "obtain k such that n^2 = 2k\nn is even by even_square"));
    assert_false(is_proved_by(&EVEN_SQUARE, "obtain k such that n^2 = 2k\nn is even"));
}

static GuideResult take(Guide *guide, const char *line) {
    return guide_take(guide, line, &(View){.arena = test_arena()});
}

static const ProofTask ODD_ODD = {
    .theorem = "a is odd and b is odd implies a + b is even",
    .provided =
        "obtain j such that a = ___\nobtain k such that b = ___\na + b = 2(___)\nso a + b is ___",
    .model = "obtain j such that a = 2j + 1\nobtain k such that b = 2k + 1\na + b = 2(j + k + "
             "1)\nso a + b is even",
    .small_steps = true};

TEST(a_gap_takes_only_what_can_serve) {
    Guide *guide = guide_open(&ODD_ODD, NULL);
    static const char *const USELESS[] = {"odd", "j", "a", "j + 1"};
    for (size_t i = 0; i < COUNT_OF(USELESS); i++)
        assert_int_equal(take(guide, USELESS[i]), GUIDE_REFUSED);
    assert_int_equal(take(guide, "2j + 1"), GUIDE_ACCEPTED);
    assert_int_equal(take(guide, "2k - 1"), GUIDE_ACCEPTED);
    assert_int_equal(take(guide, "a + b is even"), GUIDE_REFUSED);
    assert_int_equal(take(guide, "(a + b)/2"), GUIDE_REFUSED);
    assert_int_equal(take(guide, "j + k"), GUIDE_ACCEPTED);
    assert_int_equal(take(guide, "a + b"), GUIDE_REFUSED);
    assert_int_equal(take(guide, "even"), GUIDE_FINISHED);
    assert_string_equal(guide_paragraph(guide, test_arena()),
                        "We claim that if a is odd and b is odd, then a + b is even. We are given "
                        "that a is odd and b is odd. "
                        "We can write a = 2j + 1, for a whole number j. We can write b = 2k - 1, "
                        "for a whole number k. "
                        "Then a + b = 2(j + k). So a + b is even. That proves the claim.");
    guide_free(guide);
}

// Release 1 accepted `odd`, so this is how a pupil got past it.
TEST(an_undo_of_a_useless_filling_takes_back_nothing_else) {
    Guide *guide = guide_open(&ODD_ODD, NULL);
    const StringList lines =
        text_lines(test_arena(), "2j + 1\nodd\nj + k + 1\nundo\n2k + 1\nj + k + 1\neven");
    for (size_t i = 0; i < lines.count; i++)
        take(guide, lines.items[i]);
    assert_true(guide_is_finished(guide));
    guide_free(guide);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_empty_attempt_finishes_a_proof),
        cmocka_unit_test(a_true_line_beside_the_point_is_no_reason),
        cmocka_unit_test(an_induction_takes_more_than_its_hypothesis_and_any_true_sum),
        cmocka_unit_test(the_fact_to_be_proved_is_no_help_after_other_work),
        cmocka_unit_test(a_gap_takes_only_what_can_serve),
        cmocka_unit_test(an_undo_of_a_useless_filling_takes_back_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
