// What a lesson can add to the answer to a learner's question.
#include "course/glossary/answering.h"
#include "course/lesson/tour.h"
#include "language/intent.h"

static void add_reason(Arena *arena, StringList *reasons, const char *reason) {
    if (reason)
        LIST_PUSH(arena, reasons, text_trim(arena, reason));
}

// Its hints lead up to its answer, so now that the answer is known they are the reasoning.
static void add_working(Arena *arena, const Activity *done, StringList *reasons) {
    add_reason(arena, reasons,
               arena_format(arena, "About step %s: %s", step_label(arena, done->step),
                            question_truth(done->question)->sentence));
    if (done->stage->hints.count > 0)
        add_reason(
            arena, reasons,
            arena_format(arena, "To see why: %s", text_join(arena, &done->stage->hints, " ")));
    add_reason(arena, reasons, done->stage->explain);
}

static StringList reasons_at_hand(const Session *session, Arena *arena) {
    const Activity *activity = tour_activity(session);
    const Standing *standing = &activity->standing;
    const Step *last = standing_is_over(standing) ? session->here : session->here->previous;
    StringList reasons = {0};
    if (activity->question && standing->status == STATUS_OPEN && standing->answer) {
        add_reason(arena, &reasons, arena_format(arena, "You said: %s", standing->answer));
        add_reason(arena, &reasons,
                   question_judge(arena, activity->question, standing->answer).reply);
        add_reason(arena, &reasons, "Try your answer on a small example, to see where it differs.");
    } else if (last && (last == session->here || standing->typed.count == 0) &&
               step_is_question(last) && tour_is_over(session, last) &&
               !work_is_holding(session->work, last) && work_visit(session->work, last)->question) {
        add_working(arena, work_visit(session->work, last), &reasons);
    }
    return reasons;
}

static Situation situation_of(const Session *session, const Offer *offer, const char *line) {
    const Activity *activity = session->here ? tour_activity(session) : NULL;
    const LessonGame *game = activity ? activity->stage->game : session->lesson->game;
    Situation situation = {
        .offer = offer, .game = game ? game->rules : NULL, .format = "Press Enter to go on."};
    if (!activity)
        return situation;
    const Question *question = activity->question;
    situation.text = activity->stage->text;
    situation.reasons = reasons_at_hand(session, offer->arena);
    situation.takes_any_words = activity->kind->is_one_line && !activity->kind->is_question;
    situation.reads_as_answer =
        question && question_judge(offer->arena, question, line).ruled != RULED_NO_ATTEMPT;
    if (activity->waiting)
        situation.format = question ? question_format(question) : activity->kind->help;
    return situation;
}

bool tour_answer_question(Session *session, const char *line, View *view) {
    const Enquiry enquiry = enquiry_read(view->arena, line);
    if (enquiry.kind == ENQUIRY_NONE)
        return false;
    Offer offer = {.arena = view->arena};
    if (session->here)
        activity_offer(tour_activity(session), &offer);
    const Situation situation = situation_of(session, &offer, line);
    // One who is lost gets the step's hint as well.
    const bool wants_hint = intent_of(line) == INTENT_LOST && !situation.takes_any_words &&
                            strings_contain(&offer.controls, "hint");
    offer.controls.count = wants_hint ? 0 : offer.controls.count;
    const Answered answered = enquiry_answer(&enquiry, &situation, view);
    const Activity *activity = session->here ? tour_activity(session) : NULL;
    if (answered == ANSWERED_VAGUELY && activity && activity->question && activity->waiting &&
        activity->hints_shown == 0 && activity->stage->hints.count > 0)
        tour_answer(session, intent_word(INTENT_HINT), view);
    return answered != ANSWERED_NOT && !wants_hint;
}
