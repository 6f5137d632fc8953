#include "course/homework/practice.h"

#include "base/arithmetic.h"
#include "base/path.h"
#include "course/homework/course.h"
#include "course/homework/problem.h"
#include "course/lesson/journal.h"
#include "language/vocabulary/phrases.h"

enum { TOPICS_IN_A_SET = 3, PROBLEMS_IN_A_SET = 6, DRAWS_FOR_A_PROBLEM = 12, SETS_ALIKE = 100 };
enum { MOST_MISSES = 5, WEIGHT_OF_A_MISS = 2 };

typedef struct {
    const Lesson *lesson;
    bool begun;
    size_t misses; // up to MOST_MISSES; a right answer in practice takes one off
} PracticeTopic;

struct Practice {
    Arena *arena;
    const char *log; // NULL when there is no home
    LIST(PracticeTopic) topics;
    Lesson set;
    const PracticeTopic *sources[PROBLEMS_IN_A_SET];
};

static void read_log(Practice *practice) {
    Journal journal = {0};
    Error ignored;
    if (!practice->log || !journal_read(practice->arena, practice->log, &journal, &ignored))
        return;
    for (size_t i = 0; i < journal.lines.count; i++) {
        const char *missed = said_after(journal.lines.items[i], "missed");
        const char *right = said_after(journal.lines.items[i], "right");
        for (size_t t = 0; t < practice->topics.count; t++) {
            PracticeTopic *topic = &practice->topics.items[t];
            topic->misses += same_text(missed, topic->lesson->id) && topic->misses < MOST_MISSES;
            topic->misses -= same_text(right, topic->lesson->id) && topic->misses > 0;
        }
    }
}

static void add_topic(Practice *practice, const Lesson *lesson, const CourseLesson *listed) {
    if (lesson && problem_can_come_from(lesson)) {
        PracticeTopic topic = {lesson, listed->steps > 0, size_min(listed->missed, MOST_MISSES)};
        LIST_PUSH(practice->arena, &practice->topics, topic);
    }
}

Practice *practice_open(Arena *arena, const char *learner, const char *only, Error *error) {
    Practice *practice = ARENA_NEW(arena, Practice);
    const char *state = path_state_folder(arena, learner);
    practice->arena = arena;
    practice->log = state ? arena_format(arena, "%s/practice.log", state) : NULL;
    if (only) {
        const Lesson *lesson = lesson_open(arena, only, error);
        if (!lesson)
            return NULL;
        add_topic(practice, lesson, &(CourseLesson){0});
    }
    Course course = only ? (Course){0} : course_read(arena, learner);
    for (size_t i = 0; i < course.count; i++) {
        Error ignored;
        add_topic(practice, lesson_open(arena, course.items[i].id, &ignored), &course.items[i]);
    }
    if (practice->topics.count == 0) {
        error_set(error, "There is nothing to make problems from.");
        error_fix(error,
                  "Practice needs a lesson with a game, or with a question that has `vary`.");
        return NULL;
    }
    read_log(practice);
    return practice;
}

// Someone who has begun no lesson gets the first few.
static size_t pick_topic(const Practice *practice, Random *random) {
    size_t count = practice->topics.count;
    size_t picked = random_below(random, size_min(count, TOPICS_IN_A_SET));
    for (size_t i = 0, total = 0; i < count; i++) {
        const PracticeTopic *topic = &practice->topics.items[i];
        size_t weight = topic->begun ? 1 + WEIGHT_OF_A_MISS * topic->misses : 0;
        total += weight;
        picked = random_below(random, total) < weight ? i : picked;
    }
    return picked;
}

// Each digit of a seed says how many topics to pass over, so that a small seed gives different
// ones.
uint64_t practice_pick_seed(const Practice *practice, uint64_t fresh) {
    Random random = {fresh};
    const size_t count = practice->topics.count;
    uint64_t digits = 0;
    uint64_t place = 1;
    for (size_t i = 0, next = 0; i < TOPICS_IN_A_SET; i++, place *= count) {
        const size_t topic = pick_topic(practice, &random);
        digits += place * ((topic + count - next) % count);
        next = topic + 1;
    }
    return (1 + random_below(&random, SETS_ALIKE)) * place + digits;
}

static const char *filled_text(Arena *arena, const Step *step) {
    Error ignored;
    const Stage *stage = stage_open(arena, step, NULL, &ignored);
    return stage ? stage->text : step->text;
}

const Lesson *practice_set(Practice *practice, uint64_t seed) {
    Arena *arena = practice->arena;
    const PracticeTopic *topics[TOPICS_IN_A_SET];
    uint64_t digits = seed;
    const size_t count = practice->topics.count;
    for (size_t i = 0, next = 0; i < TOPICS_IN_A_SET; i++, digits /= count) {
        const size_t topic = (next + digits % count) % count;
        topics[i] = &practice->topics.items[topic];
        next = topic + 1;
    }
    Lesson *set = &practice->set;
    *set = (Lesson){.id = "practice", .title = "Practice"};
    Random random = {seed};
    StringList asked = {0};
    for (size_t draw = 0; draw < (size_t)PROBLEMS_IN_A_SET * DRAWS_FOR_A_PROBLEM &&
                          set->steps.count < PROBLEMS_IN_A_SET;
         draw++) {
        const PracticeTopic *topic = topics[draw % TOPICS_IN_A_SET];
        Step *step = problem_draw(arena, topic->lesson, &random);
        if (step && !strings_contain(&asked, filled_text(arena, step))) {
            LIST_PUSH(arena, &asked, filled_text(arena, step));
            step->index = set->steps.count;
            practice->sources[step->index] = topic;
            LIST_PUSH(arena, &set->steps, step);
        }
    }
    return set;
}

void practice_finish(const Practice *practice, const Work *work, View *view) {
    Text lines = {.arena = view->arena};
    size_t tried = 0;
    size_t right = 0;
    StringList to_revisit = {0};
    for (size_t i = 0; i < practice->set.steps.count; i++) {
        const Standing *standing = work_standing(work, practice->set.steps.items[i]);
        bool missed = standing_was_missed(standing);
        if (missed || standing_is_over(standing)) {
            text_format(&lines, "%s %s\n", missed ? "missed" : "right",
                        practice->sources[i]->lesson->id);
            tried++;
            right += !missed;
        }
        const char *command =
            arena_format(view->arena, "`lesson %s`", practice->sources[i]->lesson->id);
        if (missed && !strings_contain(&to_revisit, command))
            LIST_PUSH(view->arena, &to_revisit, command);
    }
    if (tried == 0)
        return;
    view_say(view, TONE_PLAIN, "Right first time: %zu of %zu.", right, tried);
    if (to_revisit.count > 0) {
        view_say(view, TONE_PLAIN, "For the ideas behind what you missed, see %s.",
                 text_series(view->arena, &to_revisit, "and"));
    }
    Error error;
    error_set(&error, "there is no home folder");
    const char *unsaved = text_string(&lines);
    if (!practice->log ||
        !journal_append(practice->log, "oddly practice 1\n", &unsaved, &(Stamp){0}, &error))
        view_say(view, TONE_HINT, "I could not note which ones you missed: %s", error.cause);
}
