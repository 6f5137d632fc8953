// What a lesson can add to the answer to a learner's question.
#include <string.h>

#include "course/glossary/answering.h"
#include "course/lesson/tour.h"
#include "game/rules/legal.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"

enum { MOST_MOVES_TOLD = 8, LONGEST_NUMBER = 4 };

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

// The one number in "why is 16 good", or NULL.
static const char *number_asked_about(Arena *arena, const Enquiry *enquiry) {
    if (enquiry->kind != ENQUIRY_WHY ||
        !mentions(enquiry->text, "good|bad|safe|different|special|win[s]|winning|winner|lose[s]|"
                                 "losing|loser") ||
        mentions(enquiry->text, "take|taking|subtract[ing]|step|mod|remainder|multiple[s]"))
        return NULL;
    const StringList words = text_words(arena, enquiry->text);
    const char *number = NULL;
    for (size_t i = 0; i < words.count; i++) {
        if (!is_whole_number(words.items[i]))
            continue;
        if (number || strlen(words.items[i]) > LONGEST_NUMBER)
            return NULL;
        number = words.items[i];
    }
    return number;
}

// It tells where the moves lead, and not who wins, since that may be the question.
static bool tell_position(const Stage *stage, const char *number, View *view) {
    Arena *arena = view->arena;
    if (!number || !stage->game || !stage->setup || game_is_puzzle(stage->game->rules) ||
        game_has_entries(stage->game->rules) || stage->setup->start.count != 1)
        return false;
    Error error;
    MoveList moves = {0};
    const Setup *setup = setup_from_words(arena, stage->game->rules, NULL, number, &error);
    if (!setup)
        return false;
    const LegalStatus status =
        legal_list(arena, setup, &setup->start, MOST_MOVES_TOLD, &moves, &error);
    if (status != LEGAL_DONE || setup->game->params.count > 1)
        return false;
    StringList ends = {0};
    for (size_t i = 0; i < moves.count; i++) {
        Board after;
        if (!move_apply(arena, setup, &setup->start, &moves.items[i], &after, &error))
            return false;
        strings_add_once(arena, &ends, board_text(arena, setup->game, &after));
    }
    if (ends.count == 0) {
        view_say(view, TONE_PLAIN, "From %s there is no move, so the rules say who has won.",
                 number);
        return true;
    }
    view_say(view, TONE_PLAIN,
             "From %s a move can leave %s. If you can leave the other player a losing position, "
             "then %s wins for you. If you cannot, it loses, and so it is a good one to hand over.",
             number, text_series(arena, &ends, "or"), number);
    view_say(view, TONE_HINT, "To tell which it is, work backwards from the end of the game.");
    return true;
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

// Only a proof has parts that are left. Elsewhere, what is left to do is the task.
static Enquiry enquiry_here(const Session *session, Arena *arena, const char *line) {
    if (intent_of(line) == INTENT_GOAL && mentions(line, "left|missing") &&
        !(session->here && tour_activity(session)->guide))
        return (Enquiry){ENQUIRY_TASK, line, ""};
    return enquiry_read(arena, line);
}

bool tour_answer_question(Session *session, const char *line, View *view) {
    const Enquiry enquiry = enquiry_here(session, view->arena, line);
    if (enquiry.kind == ENQUIRY_NONE)
        return false;
    if (session->here && tell_position(tour_activity(session)->stage,
                                       number_asked_about(view->arena, &enquiry), view))
        return true;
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
