// Where a class got stuck.
#include <inttypes.h>
#include <stdlib.h>

#include "course/homework/commonest.h"
#include "course/homework/grade.h"
#include "course/lesson/recap.h"

enum { STEPS_SHOWN = 5, ANSWERS_SHOWN = 3, QUESTION_GIST = 200, ANSWER_GIST = 40 };

typedef struct {
    size_t count;
    size_t index;
    size_t wrong; // breaks a tie, since wrong answers tell more than skips do
} Counted;

static int most_first(const void *left, const void *right) {
    const Counted *a = left;
    const Counted *b = right;
    if (a->count != b->count)
        return a->count > b->count ? -1 : 1;
    if (a->wrong != b->wrong)
        return a->wrong > b->wrong ? -1 : 1;
    return a->index < b->index ? -1 : 1;
}

static const char *commonest_answers(Arena *arena, const StringList *wrong) {
    const BarsView counts = commonest(arena, wrong);
    StringList common = {0};
    for (size_t i = 0; i < counts.bars.count && i < ANSWERS_SHOWN; i++) {
        const Bar *bar = &counts.bars.items[i];
        LIST_PUSH(arena, &common,
                  arena_format(arena, "\"%s\" (%" PRIu64 ")",
                               recap_gist(arena, bar->label, ANSWER_GIST), bar->count));
    }
    return text_join(arena, &common, ", ");
}

static void summarise_lesson(const ClassLesson *class, View *view) {
    Arena *arena = view->arena;
    const Lesson *lesson = class->lesson;
    Counted *missed = ARENA_ARRAY(arena, Counted, lesson->steps.count);
    for (size_t i = 0; i < lesson->steps.count; i++)
        missed[i] = (Counted){class->steps[i].missed, i, class->steps[i].wrong.count};
    qsort(missed, lesson->steps.count, sizeof *missed, most_first);
    view_gap(view);
    view_say(view, TONE_TITLE, "%s: %zu of %zu finished. %s", lesson->title, class->finished,
             class->learners, missed[0].count > 0 ? "Most missed:" : "No step was missed.");
    for (size_t i = 0; i < lesson->steps.count && i < STEPS_SHOWN && missed[i].count > 0; i++) {
        const Step *step = lesson->steps.items[missed[i].index];
        const StepTotals *totals = &class->steps[step->index];
        view_say(view, TONE_PLAIN, "  Step %zu, by %zu of %zu:", step->index + 1, totals->missed,
                 totals->reached);
        view_say(view, TONE_PLAIN, "    %s",
                 recap_gist(arena, shelf_text(class->shelf, step), QUESTION_GIST));
        if (totals->wrong.count > 0) {
            view_say(view, TONE_PLAIN, "    Commonest wrong answers: %s",
                     commonest_answers(arena, &totals->wrong));
        }
    }
}

static void summarise_aid(const ClassLesson *class, View *view) {
    size_t aids[AID_NONE] = {0};
    size_t most = 0;
    for (size_t i = 0; i < class->lesson->steps.count; i++) {
        const size_t *own = class->steps[i].aids;
        const size_t *worst = class->steps[most].aids;
        for (size_t aid = 0; aid < AID_NONE; aid++)
            aids[aid] += own[aid];
        most = own[AID_HELPED] + own[AID_SHOWN] > worst[AID_HELPED] + worst[AID_SHOWN] ? i : most;
    }
    view_say(view, TONE_PLAIN, "  Steps in all: %zu unaided, %zu helped, %zu shown.",
             aids[AID_UNAIDED], aids[AID_HELPED], aids[AID_SHOWN]);
    const size_t *worst = class->steps[most].aids;
    if (worst[AID_HELPED] + worst[AID_SHOWN] > 0) {
        view_say(view, TONE_PLAIN, "  Step %zu needed most help: %zu helped, %zu shown.", most + 1,
                 worst[AID_HELPED], worst[AID_SHOWN]);
    }
}

void grader_summarise(const Grader *grader, View *view) {
    view_say(view, TONE_PLAIN, "Graded %zu hand-in%s.", grader->hand_ins, plural(grader->hand_ins));
    for (size_t i = 0; i < grader->lessons.count; i++) {
        summarise_lesson(grader->lessons.items[i], view);
        summarise_aid(grader->lessons.items[i], view);
    }
}
