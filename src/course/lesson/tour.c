#include "course/lesson/tour.h"

#include "base/limits.h"
#include "base/text.h"
#include "course/kinds/hearing.h"
#include "course/lesson/recap.h"

const Step *tour_step(const Session *session, size_t index) {
    return index < session->lesson->steps.count ? session->lesson->steps.items[index] : NULL;
}

bool tour_is_over(const Session *session, const Step *step) {
    return standing_is_over(work_standing(session->work, step));
}

Activity *tour_activity(const Session *session) {
    return work_visit(session->work, session->here);
}

static void note(Session *session, const char *typed, const char *own_words) {
    Arena *arena = session->pending_arena;
    const TranscriptEntry entry = {session->here->key, typed ? arena_string(arena, typed) : NULL,
                                   work_take_replies(session->work, arena),
                                   own_words ? arena_string(arena, own_words) : NULL};
    LIST_PUSH(arena, &session->pending, ((Happening){session->here, entry}));
}

bool tour_hear(Session *session, const char *typed, View *view) {
    Activity *activity = tour_activity(session);
    const char *line = hearing_plain_line(activity, typed, view);
    const bool goes_on = work_take(session->work, session->here, line, view);
    hearing_record(activity, typed);
    const bool keeps_words =
        hearing_keeps_words(typed, line) || guide_wanted_a_reason(activity->guide);
    note(session, line, keeps_words ? typed : NULL);
    return goes_on;
}

void tour_show(Session *session, View *view) {
    const Step *step = session->here;
    view_begin_step(view, step_numbered(step)->index);
    if (step->host && step == step->host->twin) {
        view_say(view, TONE_HINT, "You were shown %s there, so here is its twin, to do alone.",
                 work_standing(session->work, step->host)->saw_answer ? "the proof" : "a line");
    } else if (step_needs_input(step)) {
        view_say(view, TONE_QUIET, "Step %s of %zu", step_label(view->arena, step),
                 session->lesson->steps.count);
        view_mark_last_offered(view);
    }
    work_show(session->work, step, view);
}

static void reveal(Session *session, const Step *step, View *view) {
    const Activity *activity = work_visit(session->work, step);
    if (step != session->here) {
        view_gap(view);
        view_say(view, TONE_QUESTION, "Back to your prediction. %s",
                 recap_gist(view->arena, activity->stage->text, LIMIT_LINE_BYTES));
    }
    if (step != session->here && activity->standing.answer)
        view_say(view, TONE_QUIET, "You said: %s", activity->standing.answer);
    activity_reveal(activity, view);
}

// The step at hand has just been done for the first time.
static void reveal_held(Session *session, View *view) {
    const Step *step = session->here;
    const Step *before = step->host ? NULL : step->previous;
    if (before && before->reveal_later && tour_is_over(session, before))
        reveal(session, before, view);
    if (step->reveal_later && !work_is_holding(session->work, step))
        reveal(session, step, view);
}

void tour_arrive(Session *session, const Step *step, View *view) {
    bool was_over = tour_is_over(session, step);
    session->here = step;
    tour_show(session, view);
    note(session, NULL, NULL);
    if (!was_over && tour_is_over(session, step))
        reveal_held(session, view);
}

// The first step from this one on that is still to do, going round to the start if need be.
static const Step *next_to_do(const Session *session, size_t from) {
    size_t count = session->lesson->steps.count;
    for (size_t i = 0; i < count; i++) {
        const Step *step = tour_step(session, (from + i) % count);
        if (!tour_is_over(session, step))
            return step;
    }
    return NULL;
}

static void show_ending(Session *session, View *view) {
    session->here = NULL;
    view_begin_step(view, session->lesson->steps.count);
    recap_ending(session->lesson, session->work, view);
}

static void say_passed_over(const char *what, const StringList *labels, View *view) {
    view_say(view, TONE_QUIET, "Passed over %s%s %s: `goto %s` or `--lead-ups` takes %s.", what,
             plural(labels->count), text_series(view->arena, labels, "and"), labels->items[0],
             labels->count > 1 ? "them" : "it");
}

// One who has gone to a lead-up by choice is taken through the rest.
static bool passes_lead_ups(const Session *session, const Step *step, View *view) {
    StringList labels = {0};
    if (!session->passes_extras || (session->here && session->here->host == step) ||
        work_standing(session->work, step)->typed.count > 0)
        return false;
    for (size_t i = 0; i < step->lead_up.count; i++)
        if (!tour_is_over(session, step->lead_up.items[i]))
            LIST_PUSH(view->arena, &labels, step_label(view->arena, step->lead_up.items[i]));
    if (labels.count > 0) {
        view_gap(view);
        say_passed_over("lead-up", &labels, view);
    }
    return true;
}

// True if it waits at one. They are not for someone who has begun the step that they lead to.
static bool lead_up_to(Session *session, const Step *step, View *view) {
    for (size_t i = 0; i < step->lead_up.count; i++) {
        const Step *lead = step->lead_up.items[i];
        if (tour_is_over(session, lead) || work_standing(session->work, step)->typed.count > 0)
            continue;
        tour_arrive(session, lead, view);
        if (step_needs_input(lead))
            return true;
    }
    return false;
}

void tour_go_on(Session *session, size_t from, View *view) {
    for (const Step *step; (step = next_to_do(session, from)); from = step->index + 1) {
        if (step->index < from && step_needs_input(step)) {
            view_gap(view);
            view_say(view, TONE_HINT, "An earlier step is still to do.");
        }
        if (!passes_lead_ups(session, step, view) && lead_up_to(session, step, view))
            return;
        tour_arrive(session, step, view);
        if (step_needs_input(step))
            return;
    }
    show_ending(session, view);
    session->left = true;
}

void tour_go_to(Session *session, const Step *step, View *view) {
    if (tour_is_over(session, step) || step_needs_input(step))
        tour_arrive(session, step, view);
    else
        tour_go_on(session, step_numbered(step)->index, view);
}

void tour_go_past(Session *session, const Step *step, View *view) {
    const Standing *standing = work_standing(session->work, step);
    const bool has_twin = step->twin && (standing->saw_line || standing->saw_answer) &&
                          !tour_is_over(session, step->twin);
    if (has_twin && session->passes_extras)
        say_passed_over("step",
                        &(StringList){(const char *[]){step_label(view->arena, step->twin)}, 1, 1},
                        view);
    if (has_twin && !session->passes_extras)
        tour_arrive(session, step->twin, view);
    else if (step->host && step != step->host->twin)
        tour_go_on(session, step->host->index, view);
    else
        tour_go_on(session, step_numbered(step)->index + 1, view);
}

// The passages that lead up to the step are shown again, since they may not have been read.
void tour_resume(Session *session, const Step *last, View *view) {
    const Step *step = next_to_do(session, last ? step_numbered(last)->index : 0);
    LessonTally tally = work_tally(session->work);
    if (step && last && step_numbered(last)->twin == last && !tour_is_over(session, last)) {
        tour_arrive(session, last, view);
        return;
    }
    if (!step) {
        show_ending(session, view);
        view_say(view, TONE_QUIET,
                 "Type `goto` to look at a step again, or press Enter to leave. To begin afresh, "
                 "run the lesson with `--restart`.");
        view_mark_last_offered(view);
        return;
    }
    size_t first = step->index;
    while (first > 0 && !step_needs_input(tour_step(session, first - 1)) &&
           tour_is_over(session, tour_step(session, first - 1)))
        first--;
    if (first > 0) {
        view_say(view, TONE_PLAIN,
                 "Welcome back. You have done %zu of %zu steps, and `recap` goes over them.",
                 tally.done, tally.steps);
    }
    for (; first < step->index; first++) {
        session->here = tour_step(session, first);
        tour_show(session, view);
    }
    if (step == last)
        tour_go_to(session, step, view);
    else
        tour_go_on(session, step->index, view);
}

void session_offer(const Session *session, Offer *offer) {
    const Step *here = session->here;
    LessonOffer *place = lesson_offer(session->lesson, here, offer);
    for (size_t i = 0; i < place->steps.count; i++)
        place->steps.items[i].is_done = tour_is_over(session, tour_step(session, i));
    if (here)
        activity_offer(tour_activity(session), offer);
    if (here && tour_is_over(session, here))
        offer_controls(offer, "next");
    if (place->here > 0)
        offer_controls(offer, "back");
    offer_controls(offer, here && here->game ? "rules recap help quit" : "recap help quit");
}

void tour_answer(Session *session, const char *line, View *view) {
    const Step *step = session->here;
    bool was_over = tour_is_over(session, step);
    if (tour_hear(session, line, view)) {
        if (!was_over)
            reveal_held(session, view);
        tour_go_past(session, step, view);
    }
}
