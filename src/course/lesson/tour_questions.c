// What a lesson can add to the answer to a learner's question.
#include <ctype.h>
#include <string.h>

#include "base/unicode.h"
#include "course/glossary/answering.h"
#include "course/lesson/tour_lore.h"
#include "course/step/understand.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"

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

static const char *last_outcome(const Session *session, Arena *arena) {
    for (const Step *step = session->here->previous; step; step = step->previous) {
        const Activity *done = tour_is_over(session, step) ? work_visit(session->work, step) : NULL;
        if (done && done->question && !work_is_holding(session->work, step))
            return arena_format(arena, "Step %s was: %s %s", step_label(arena, step),
                                text_trim(arena, done->stage->text),
                                question_truth(done->question)->sentence);
    }
    return NULL;
}

static Likely reading_of(const Activity *activity, Arena *arena, const char *line) {
    return activity->waiting && activity->kind->understand && !activity->fault
               ? activity->kind->understand(activity, arena, line)
               : (Likely){0};
}

static bool is_no_answer(const Activity *activity, Arena *arena, const char *line) {
    enum { FEWEST_WORDS = 3 };
    const StringList words = text_words(arena, line);
    size_t spelt = 0;
    for (size_t i = 0; i < words.count; i++)
        spelt += strspn(words.items[i], "abcdefghijklmnopqrstuvwxyz") > 1;
    if (!activity->waiting)
        return spelt > 0;
    // "Is 91 prime?" turns a sentence round, where "is it 91?" only offers an answer.
    const bool is_turned_round =
        words.count >= FEWEST_WORDS &&
        said_after(line, "is|isn't|are|aren't|does|doesn't|do|can|will|would|could") &&
        !says(words.items[1], "it|they|i|you|that|this") && !said_after(line, "_ the answer");
    const bool asks_outright =
        says(line,
             "(what|which|how|where|when|whose) [_] (is|am|are|was|were|do|does|did|goes) _") &&
        !said_after(line, "(what|how) about|when");
    if ((is_turned_round || asks_outright) && activity->question)
        return true;
    if ((spelt < FEWEST_WORDS && !is_turned_round) ||
        (activity->guide && guide_reading(activity->guide, arena, line)))
        return false;
    const Likely likely = reading_of(activity, arena, line);
    return !likely.line ||
           (!likely.sure && !activity->guide &&
            (is_turned_round || says(line, "_ (is|means) (what|how) _ (right|yeah)")));
}

// "Which numbers you start with" begins like a question, and may be an answer. "Which numbers" has
// no room for a verb, and only asks.
static bool is_answer_after_all(const Activity *activity, Arena *arena, const char *line) {
    const bool has_verb = said_after(line, "who") || text_words(arena, line).count > 2;
    const bool is_clause =
        said_after(line, "what|which|how|who") && has_verb && !strchr(line, '?') &&
        !said_after(line, "what (about|if)|what's") &&
        !says(line,
              "_ (is|am|are|was|were|do|does|did|can|should|would|wins|goes|mean[s]) _|_ mean[s]");
    if (!activity->question || !(is_clause || said_after(line, "what('s| is) left [over] when")))
        return false;
    const Likely likely = reading_of(activity, arena, line);
    return likely.line && !is_whole_number(likely.line);
}

// The plain line for the end of "how do I write that they are equal?"; otherwise NULL.
static const char *wording_asked_for(const Activity *activity, Arena *arena, const char *line) {
    const char *rest =
        mention_of(line,
                   "how (do|can|should|would|to) [i|you|u] (type|write|put|say) [down|in] [that]")
            .end;
    rest = rest ? said_before(arena, text_trim(arena, rest), "?|in (maths|symbols|here)") : "";
    if (mentions(rest, "new|old") ||
        says(rest,
             "[it|this|that|them|(the|my) (answer|pattern|rule|invariant|sum|total|number)]") ||
        (activity->question && question_answer_form(activity->question) != ANSWER_FORMULA))
        return NULL;
    const Likely likely = reading_of(activity, arena, rest);
    const Ruling as_typed =
        activity->question ? question_judge(arena, activity->question, rest) : (Ruling){0};
    if (likely.sure && activity->question)
        return likely.line;
    if (as_typed.expr)
        return print_expr(arena, as_typed.expr);
    const Topic topic = stage_topic(arena, activity->stage);
    const char *text = english_tidy(arena, &topic, rest);
    const Likely claim = english_claim(arena, &topic, text);
    const Likely term = claim.sure ? claim : english_term(arena, &topic, text);
    return term.sure && topic.scope.closed                   ? term.line
           : likely.sure && !strstr(likely.line, GUIDE_THEN) ? likely.line
                                                             : NULL;
}

// The last line of a proof, if it was refused; otherwise NULL.
static const char *refused_line(const Activity *activity) {
    const Standing *standing = &activity->standing;
    const char *last =
        standing->wrong.count > 0 ? standing->wrong.items[standing->wrong.count - 1] : NULL;
    return activity->guide && same_text(last, standing->typed.count > 0
                                                  ? standing->typed.items[standing->typed.count - 1]
                                                  : NULL)
               ? last
               : NULL;
}

static Situation situation_of(const Session *session, const Offer *offer, const char *line) {
    Arena *arena = offer->arena;
    const Activity *activity = session->here ? tour_activity(session) : NULL;
    const LessonGame *game = activity ? activity->stage->game : session->lesson->game;
    Situation situation = {.offer = offer,
                           .game = game ? game->rules : NULL,
                           .format = "Press Enter to go on.",
                           .lore = tour_lore(session, offer->proof, arena),
                           .screen = tour_screen(session, offer),
                           .is_about_places = session->lesson->game &&
                                              game_has_places(session->lesson->game->rules),
                           .keeps_secret = session->lesson->level > 0,
                           .is_no_answer = true};
    if (!activity)
        return situation;
    const Stage *stage = activity->stage;
    const Question *question = activity->question;
    situation.setup = activity->play ? activity->setup : stage->setup;
    situation.board = activity->play ? play_board(activity->play) : &stage->board;
    situation.functions = activity->step->functions;
    situation.text = stage->text;
    situation.reasons = reasons_at_hand(session, arena);
    situation.last = last_outcome(session, arena);
    situation.takes_any_words = activity->kind->is_one_line && !activity->kind->is_question;
    // "Is 0 odd?" has the words of an option, and still asks.
    const char *after_is = said_after(line, "is");
    const bool asks_of_number =
        after_is && isdigit((unsigned char)*after_is) && strchr(after_is, ' ');
    situation.reads_as_answer = question && !asks_of_number &&
                                !says(line, "(does|do) _ (always|ever) _") &&
                                question_judge(arena, question, line).ruled != RULED_NO_ATTEMPT;
    situation.is_no_answer = !situation.reads_as_answer && is_no_answer(activity, arena, line);
    if (!activity->waiting)
        return situation;
    situation.format = question ? question_format(question) : activity->kind->help;
    situation.answer = question ? question_truth(question)->answer : NULL;
    situation.is_likely_answer = is_answer_after_all(activity, arena, line);
    situation.wording = wording_asked_for(activity, arena, line);
    situation.tried = question ? activity->standing.answer : refused_line(activity);
    situation.asks_about_board =
        situation.keeps_secret || activity->play || (question && stage->has_board);
    return situation;
}

// Only a proof has parts that are left. Elsewhere, what is left to do is the task.
static Enquiry enquiry_here(const Session *session, Arena *arena, const char *line) {
    if (intent_of(line) == INTENT_GOAL && mentions(line, "left|missing") &&
        !(session->here && tour_activity(session)->guide))
        return (Enquiry){ENQUIRY_TASK, line, ""};
    return enquiry_read(arena, line);
}

// The last hint is nearly the answer, so that one has to be asked for.
static bool has_early_hint(const Activity *activity) {
    const size_t count = activity->stage->hints.count;
    if (activity->guide)
        return activity->waiting && activity->standing.hints == 0 && count > 0;
    return activity->waiting && !activity->kind->is_proof && count > 0 &&
           (activity->hints_shown == 0 || activity->hints_shown + 1 < count);
}

bool tour_answer_question(Session *session, const char *line, View *view) {
    const Enquiry enquiry = enquiry_here(session, view->arena, line);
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
    if (answered == ANSWERED_VAGUELY && activity && has_early_hint(activity))
        tour_answer(session, intent_word(INTENT_HINT), view);
    return answered != ANSWERED_NOT && !wants_hint;
}

void session_answer_aside(const Session *session, const char *line, View *view) {
    Arena *arena = view->arena;
    line = text_on_one_line(arena, unicode_printable(arena, line, false));
    const Enquiry enquiry = enquiry_read(arena, line);
    // The step that is waiting has not been shown yet, so it is no part of the answer.
    const Offer offer = {.arena = arena};
    const LessonGame *game = session->lesson->game;
    const Situation situation = {.offer = &offer,
                                 .game = game ? game->rules : NULL,
                                 .format = "Press Enter to read on.",
                                 .lore = tour_lore(session, NULL, arena),
                                 .screen = tour_screen(session, &offer),
                                 .keeps_secret = session->lesson->level > 0};
    view_say(view, TONE_QUIET, "You asked: %s", line);
    enquiry_answer(&enquiry, &situation, view);
}
