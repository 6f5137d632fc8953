// The words that work at every step of a lesson.
#include <stdlib.h>

#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/lesson/key.h"
#include "course/lesson/recap.h"
#include "course/lesson/tour.h"
#include "course/step/moves_text.h"
#include "course/step/pupil.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"

static void show_help(const Session *session, View *view) {
    static const char *const words[][2] = {
        {"hint", "a nudge; ask again for more"},
        {"skip", "show the answer and go on"},
        {"back", "look at the step before"},
        {"goto", "list the steps; goto 3 jumps to one"},
        {"recap", "what you have found so far"},
        {"rules", "the rules of the game"},
        {"glossary", "the words of this step; or ask, as in: what is a lemma?"},
        {"quit", "leave; in a lesson your place is saved"},
    };
    const Activity *activity = session->here ? tour_activity(session) : NULL;
    bool waiting = activity && activity->waiting;
    view_say(view, TONE_PLAIN, "%s", waiting ? activity->kind->help : "Press Enter to go on.");
    if (waiting && activity->question)
        view_say(view, TONE_PLAIN, "%s", question_format(activity->question));
    if (waiting && activity->guide)
        guide_take(activity->guide, "help", view);
    TableView table = {0};
    for (size_t i = 0; i < COUNT_OF(words); i++)
        table_add_row(view->arena, &table, COUNT_OF(words[i]), words[i]);
    view_table(view, table);
    static const char *const longer[][2] = {
        {"skip", "skip step"}, {"back", "go back"}, {"quit", "quit lesson"}};
    for (size_t i = 0; activity && i < COUNT_OF(longer); i++) {
        if (activity_wants_move(activity, longer[i][0])) {
            view_say(view, TONE_HINT, "In this game `%s` is a move, so type `%s` for the command.",
                     longer[i][0], longer[i][1]);
        }
    }
}

static void show_rules(const Session *session, View *view) {
    const Stage *stage = session->here ? tour_activity(session)->stage : NULL;
    const LessonGame *game = stage && stage->game ? stage->game : session->lesson->game;
    if (game && *game->rules->rules) {
        view_say(view, TONE_PLAIN, "%s: %s", game->rules->title, game->rules->rules);
    } else if (game) {
        view_say(view, TONE_PLAIN, "A move goes like this:");
        view_lines(view, TONE_PLAIN, "%s", moves_text(view->arena, game->rules));
    } else {
        view_say(view, TONE_PLAIN, "This step is about no game.");
    }
}

static void take_goto(Session *session, const char *where, View *view) {
    const Step *step = NULL;
    if (is_whole_number(where) && strtoll(where, NULL, 10) > 0)
        step = tour_step(session, (size_t)strtoll(where, NULL, 10) - 1);
    for (size_t i = 0; !step && *where && i < lesson_index_count(session->lesson); i++) {
        const Step *other = lesson_step_at(session->lesson, i);
        if (same_ignoring_case(other->key.id, step_id_word(view->arena, where)) ||
            same_ignoring_case(step_label(view->arena, other), where))
            step = other;
    }
    if (step) {
        tour_go_to(session, step, view);
        return;
    }
    if (!*where)
        recap_steps(session->lesson, session->work, session->here, view);
    view_say(view, TONE_HINT, "Type `goto` and a step's number, from 1 to %zu.",
             session->lesson->steps.count);
}

static void take_back(Session *session, View *view) {
    const Step *before = session->here ? session->here->previous
                                       : tour_step(session, session->lesson->steps.count - 1);
    if (!before)
        view_say(view, TONE_PLAIN, "This is the first step, so there is nothing to go back to.");
    else
        tour_arrive(session, before, view);
}

static void take_enter(Session *session, View *view) {
    const Step *next = session->here ? tour_step(session, session->here->index + 1) : NULL;
    if (!session->here) {
        session->left = true;
    } else if (!tour_is_over(session, session->here)) {
        const Activity *activity = tour_activity(session);
        view_say(view, TONE_QUIET, "%s Or type `hint`, `skip` or `help`.",
                 activity->question ? question_format(activity->question) : "It is your turn.");
    } else if (session->here->host) {
        tour_go_past(session, session->here, view);
    } else if (next && !tour_is_over(session, next)) {
        tour_go_on(session, next->index, view);
    } else if (next) {
        tour_go_to(session, next, view);
    } else {
        tour_go_on(session, 0, view);
    }
}

// `again` at a step that cannot be done again is for the last game that was played.
static void find_last_game(Session *session, View *view) {
    const Step *step = session->here;
    if (step && step_needs_input(step) && step->kind != &STEP_REFLECT && !step_is_question(step) &&
        (tour_is_over(session, step) || work_standing(session->work, step)->typed.count > 0 ||
         step->kind == &STEP_PLAY))
        return;
    for (size_t i = step ? step_numbered(step)->index : session->lesson->steps.count; i-- > 0;) {
        if (tour_step(session, i)->kind == &STEP_PLAY &&
            tour_is_over(session, tour_step(session, i))) {
            session->here = tour_step(session, i);
            view_gap(view);
            return;
        }
    }
}

static void take_for_step(Session *session, const char *line, View *view) {
    bool again = intent_of(line) == INTENT_AGAIN;
    if (again)
        find_last_game(session, view);
    const Step *step = session->here;
    if (again && (!step || step_is_question(step) || step->kind == &STEP_REFLECT) &&
        intent_is_bare(line, INTENT_AGAIN)) {
        view_say(view, TONE_PLAIN, "There is no game to play again yet.");
    } else if (!step) {
        view_say(view, TONE_PLAIN,
                 "This lesson is finished. Type `goto`, or press Enter to leave.");
    } else if (!step_needs_input(step) && intent_of(line) == INTENT_SKIP) {
        tour_go_past(session, step, view);
    } else if (!step_needs_input(step)) {
        view_say(view, TONE_PLAIN,
                 "There is nothing to answer here. Press Enter to go on, or type "
                 "`skip` to return to where you were.");
    } else if (step->kind != &STEP_PROVE && step->kind != &STEP_CHOOSE &&
               intent_of(line) == INTENT_QED) {
        // A proof closes by itself, so its `qed` often arrives at the next step. But it may be an
        // option.
        view_say(view, TONE_PLAIN, "No proof is open just now, so there is no need for `qed`.");
    } else {
        tour_answer(session, line, view);
    }
}

void tour_take_line(Session *session, const char *line, View *view) {
    Arena *arena = view->arena;
    const Intent intent = intent_of(line);
    if (session->here && activity_wants_move(tour_activity(session), line)) {
        tour_answer(session, line, view);
    } else if (!*line && session->here && tour_activity(session)->unconfirmed.line) {
        tour_answer(session, "y", view);
    } else if (intent == INTENT_QUIT) {
        session->left = true;
    } else if (intent == INTENT_HELP) {
        show_help(session, view);
    } else if (intent == INTENT_BACK) {
        take_back(session, view);
    } else if (intent == INTENT_RULES) {
        show_rules(session, view);
    } else if (intent == INTENT_RECAP) {
        recap_so_far(session->lesson, session->work, view);
        if (session->here && tour_activity(session)->waiting)
            tour_show(session, view);
    } else if (intent == INTENT_GOTO) {
        take_goto(session, intent_argument(arena, line), view);
    } else if (!*line || intent == INTENT_NEXT) {
        take_enter(session, view);
    } else if (!tour_answer_question(session, line, view)) {
        take_for_step(session, line, view);
    }
}
