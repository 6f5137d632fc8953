#include "tutor/guide/guide.h"

#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "game/rules/legal.h"
#include "game/rules/record.h"
#include "language/intent.h"
#include "tutor/guide/advance.h"
#include "tutor/guide/asking.h"
#include "tutor/guide/chat.h"
#include "tutor/guide/dead_end.h"
#include "tutor/guide/hint.h"
#include "tutor/guide/letters.h"
#include "tutor/guide/paragraph.h"
#include "tutor/guide/phrase.h"
#include "tutor/guide/plan.h"
#include "tutor/guide/tell.h"

// Each accepted line has an arena of its own, so a refused or undone line leaves nothing behind.
typedef struct {
    Arena *arena;
    const Draft *draft;
    const char *typed;
    bool may_end; // a part is still open, but `qed` would finish the proof
} Turn;

struct Guide {
    Arena *arena;
    LIST(Turn) turns; // the first is the opening; those past `at` can be redone
    size_t at;
    Arena *refused; // of the last refused line, into which its reply may point
    // Release 1 kept such a line, so in work that it saved, the next `undo` was meant for that one.
    bool after_hollow_line;
    bool spares_reasons;
    bool wanted_a_reason; // of the last line that was taken
    const Proposition *asked;
    Hints hints;
    Script spare; // headings and replies to offer when the model has none
};

static const Draft *current(const Guide *guide) {
    return guide->turns.items[guide->at].draft;
}

static const Proposition *read_asked(Arena *arena, const TaskScripts *scripts, Error *error) {
    Script lines = script_of(arena, &scripts->task, NULL);
    const Draft *draft = draft_root(arena, scripts);
    for (size_t i = 0; i < lines.count; i++) {
        LineReport report;
        draft = draft_write(arena, draft, lines.items[i], &report);
        if (report.result != LINE_FOLLOWS) {
            report_as_error(&report, error);
            return NULL;
        }
    }
    return proof_theorem(draft->proof);
}

Guide *guide_open(const ProofTask *task, Error *error) {
    Arena *arena = arena_new();
    const TaskScripts *scripts = task_scripts(arena, task);
    const Proposition *asked = read_asked(arena, scripts, error);
    if (!asked) {
        arena_free(arena);
        return NULL;
    }
    const char *clash = NULL;
    const Draft *draft = advance(arena, draft_root(arena, scripts), &clash);
    if (clash) {
        error_set(error, "The provided frame has a line that the checker refuses. %s", clash);
        arena_free(arena);
        return NULL;
    }
    Guide *guide = ARENA_NEW(arena, Guide);
    guide->arena = arena;
    guide->asked = asked;
    LIST_PUSH(arena, &guide->turns, (Turn){.draft = draft});
    return guide;
}

static void forget_turns_after(Guide *guide, size_t last) {
    while (guide->turns.count > last + 1)
        arena_free(guide->turns.items[--guide->turns.count].arena);
}

void guide_free(Guide *guide) {
    if (!guide)
        return;
    forget_turns_after(guide, 0);
    arena_free(guide->refused);
    arena_free(guide->arena);
}

bool guide_is_finished(const Guide *guide) {
    return proof_proves(current(guide)->proof, guide->asked);
}

bool guide_has_shown_a_line(const Guide *guide) {
    return guide->hints.has_shown_a_line;
}

const Draft *guide_draft(const Guide *guide) {
    return current(guide);
}

const Proposition *guide_theorem(const Guide *guide) {
    return guide->asked;
}

bool guide_tell_why_false(const Guide *guide, View *view) {
    const Draft *stated = draft_last(current(guide), ROLE_THEOREM, ROLE_THEOREM);
    const Refutation found = stated ? dead_end(view->arena, stated) : (Refutation){0};
    if (!found.why)
        return false;
    view_say(view, TONE_BAD, "%s", found.why);
    view_illustrate(view, found.picture);
    return true;
}

static void show_so_far(const Guide *guide, View *view) {
    const size_t first = view->blocks.count;
    view_say(view, TONE_QUIET, "The proof so far:");
    tell_proof(current(guide), view);
    view_gap(view);
    view_mark_offered(view, first);
}

void guide_show(const Guide *guide, View *view) {
    show_so_far(guide, view);
    say_question(current(guide), view);
}

static Plan plan_after(const Guide *guide, size_t turn, Arena *arena) {
    Arena *scratch = arena_new();
    Plan plan = plan_next_line(scratch, guide->turns.items[turn].draft, &guide->spare);
    plan.line = line_shown(arena, &plan.line);
    arena_free(scratch);
    return plan;
}

// A plan sees only to the end of its part. If the lines that it offers have just been taken back
// because they led nowhere, the wrong turning lies further back.
static Plan next_line(const Guide *guide, Arena *arena) {
    const Plan plan = plan_after(guide, guide->at, arena);
    Plan ahead = plan;
    for (size_t turn = guide->at + 1;
         turn < guide->turns.count && same_text(ahead.line.text, guide->turns.items[turn].typed);
         turn++)
        ahead = plan_after(guide, turn, arena);
    return guide->at > 0 && ahead.undo ? ahead : plan;
}

// Commands

static GuideResult do_goal(Guide *guide, View *view) {
    show_so_far(guide, view);
    say_known(current(guide), view);
    say_question(current(guide), view);
    return GUIDE_NO_ATTEMPT;
}

static GuideResult do_hint(Guide *guide, View *view) {
    if (!hints_give_authors(guide->arena, &guide->hints, current(guide), view))
        hints_give_line(&guide->hints, current(guide), next_line(guide, view->arena), view);
    return GUIDE_HINTED;
}

static GuideResult do_undo(Guide *guide, View *view) {
    if (guide->after_hollow_line) {
        guide->after_hollow_line = false;
        view_say(
            view, TONE_PLAIN,
            "Your last try is not in the proof. To take back the line before it, `undo` again.");
        return GUIDE_NO_ATTEMPT;
    }
    if (guide->at == 0) {
        view_say(view, TONE_PLAIN, "There is no line to take back.");
        return GUIDE_NO_ATTEMPT;
    }
    view_say(view, TONE_PLAIN, "Took back `%s`",
             letters_unmarked(guide->turns.items[guide->at--].typed));
    say_question(current(guide), view);
    return GUIDE_NO_ATTEMPT;
}

static GuideResult do_redo(Guide *guide, View *view) {
    if (guide->at + 1 == guide->turns.count) {
        view_say(view, TONE_PLAIN, "There is no line to put back.");
        return GUIDE_NO_ATTEMPT;
    }
    view_say(view, TONE_PLAIN, "Put back `%s`",
             letters_unmarked(guide->turns.items[++guide->at].typed));
    say_question(current(guide), view);
    return GUIDE_NO_ATTEMPT;
}

static GuideResult do_facts(Guide *guide, View *view) {
    (void)guide;
    tell_facts(view);
    return GUIDE_NO_ATTEMPT;
}

static GuideResult do_help(Guide *guide, View *view) {
    tell_help(current(guide), view);
    return GUIDE_NO_ATTEMPT;
}

static const struct {
    Intent intent;
    GuideResult (*run)(Guide *guide, View *view);
} COMMANDS[] = {
    {INTENT_GOAL, do_goal}, {INTENT_HINT, do_hint},   {INTENT_UNDO, do_undo},
    {INTENT_REDO, do_redo}, {INTENT_FACTS, do_facts}, {INTENT_HELP, do_help},
};

static const PlayView *example_of(Arena *arena, const Game *game) {
    const Setup *setup = game ? setup_from_words(arena, game, NULL, NULL, NULL) : NULL;
    Move move;
    if (!setup || !legal_random(arena, setup, &setup->start, &(Random){1}, &move, NULL))
        return NULL;
    return record_picture(arena, setup, &setup->start, &move);
}

void guide_offer(const Guide *guide, Offer *offer) {
    const Draft *draft = current(guide);
    ProofOffer *proof = ARENA_NEW(offer->arena, ProofOffer);
    *proof = asking_offer(offer->arena, draft);
    proof->is_finished = guide_is_finished(guide);
    proof->example = example_of(offer->arena, draft->scripts->task.game);
    offer->proof = proof;
    if (proof->is_finished)
        return;
    if (offer->typing)
        offer->reading = guide_reading(guide, offer->arena, offer->typing);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        const Intent intent = COMMANDS[i].intent;
        if ((intent != INTENT_UNDO || guide->at > 0) &&
            (intent != INTENT_REDO || guide->at + 1 < guide->turns.count))
            LIST_PUSH(offer->arena, &offer->controls, intent_word(intent));
    }
    if (draft->question.asking == ASK_QED || guide->turns.items[guide->at].may_end)
        LIST_PUSH(offer->arena, &offer->controls, intent_word(INTENT_QED));
    if (draft->question.asking == ASK_STEP && !draft_part_is_empty(draft))
        LIST_PUSH(offer->arena, &offer->controls, intent_word(INTENT_DONE));
}

// Lines of the proof

static const char *aside_for(Arena *arena, const Draft *draft, const GuideLine *line) {
    return line->has_gap ? "`" GAP_MARK "` marks a gap. Type what belongs there."
                         : chat_aside(arena, draft, line);
}

static GuideResult take_remark(Arena *arena, const char *claim, View *view) {
    const bool holds = chat_remark_holds(arena, claim);
    view_say(view, holds ? TONE_GOOD : TONE_BAD,
             holds ? "True. Now say what that means here."
                   : "That is not so. Try it with small numbers.");
    return holds ? GUIDE_NO_ATTEMPT : GUIDE_REFUSED;
}

// Cases may all be settled without the goal being said, and then nothing else ends the proof.
static bool qed_would_end_cases(const Draft *draft) {
    if (draft->scripts->task.game || draft->question.asking != ASK_STEP || !draft->part ||
        draft->part->blocks.count == 0 || draft->part->supposing ||
        draft_last_line(draft)->line.kind != CLAUSE_CLAIM)
        return false;
    Arena *scratch = arena_new();
    const Draft *ended = answer_line(scratch, draft, line_of(scratch, CLAUSE_QED, NULL)).next;
    const bool would_end = ended && proof_is_over(ended->proof);
    arena_free(scratch);
    return would_end;
}

// If the line is accepted, its turn keeps the arena. Only the last of several asks a question.
static GuideResult take_line(Guide *guide, Arena *arena, GuideLine line, bool is_last, View *view) {
    if (starts_with(line.text, GUIDE_IN_GENERAL))
        return take_remark(arena, line.text + strlen(GUIDE_IN_GENERAL), view);
    if (same_text(line.text, GUIDE_SAID_ALREADY)) {
        view_say(view, TONE_GOOD, "Yes, and that part is done. Here is the next.");
        say_question(current(guide), view);
        return GUIDE_NO_ATTEMPT;
    }
    if (is_blank(line.text))
        return GUIDE_NO_ATTEMPT;
    const Intent intent = intent_of(line.text);
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        if (intent == COMMANDS[i].intent)
            return COMMANDS[i].run(guide, view);
    const Draft *before = current(guide);
    const char *aside = aside_for(arena, before, &line);
    if (aside) {
        view_say(view, TONE_PLAIN, "%s", aside);
        return GUIDE_NO_ATTEMPT;
    }
    GuideAnswer answer = answer_line(arena, before, line);
    if (guide->spares_reasons && answer.with_no_reason)
        answer.next = answer.with_no_reason;
    guide->wanted_a_reason = !guide->spares_reasons && answer.with_no_reason;
    guide->after_hollow_line = !answer.next && (guide->after_hollow_line || answer.was_hollow);
    if (!answer.next) {
        tell_refused(before, &answer, &line, view);
        return answer.report.result == LINE_UNREADABLE ? GUIDE_NO_ATTEMPT : GUIDE_REFUSED;
    }
    forget_turns_after(guide, guide->at++);
    const bool may_end = is_last && qed_would_end_cases(answer.next);
    LIST_PUSH(guide->arena, &guide->turns, (Turn){arena, answer.next, line.text, may_end});
    if (!is_last && !guide_is_finished(guide) && answer.next->outline == before->outline)
        return GUIDE_ACCEPTED;
    bool is_new_question = tell_accepted(before, &answer, view);
    if (guide_is_finished(guide))
        return GUIDE_FINISHED;
    if (is_new_question) {
        guide->hints.nudged = false;
        view_gap(view);
        say_question(answer.next, view);
    } else if (may_end && !answer.next->awaits_qed) {
        view_say(view, TONE_QUIET, "Say what that shows, or type `qed` to finish the proof.");
    } else {
        say_reminder(answer.next, view);
    }
    return GUIDE_ACCEPTED;
}

static GuideResult take_text(Guide *guide, const char *line, bool is_last, View *view) {
    if (guide_is_finished(guide))
        return GUIDE_FINISHED;
    Arena *arena = arena_new();
    const GuideResult result =
        take_line(guide, arena, line_typed(arena, unicode_straighten(arena, line)), is_last, view);
    if (result == GUIDE_REFUSED) {
        arena_free(guide->refused);
        guide->refused = arena;
    } else if (result != GUIDE_ACCEPTED && result != GUIDE_FINISHED) {
        arena_free(arena);
    }
    return result;
}

StringList guide_split_lines(Arena *arena, const char *lines) {
    StringList split = {0};
    for (const char *mark; (mark = strstr(lines, GUIDE_THEN)); lines = mark + strlen(GUIDE_THEN))
        LIST_PUSH(arena, &split, arena_slice(arena, lines, (size_t)(mark - lines)));
    LIST_PUSH(arena, &split, lines);
    return split;
}

const char *guide_lines_as_shown(Arena *arena, const char *lines) {
    const StringList split = guide_split_lines(arena, lines);
    StringList shown = {0};
    for (size_t i = starts_with(lines, GUIDE_LEFT_OUT) && split.count > 1; i < split.count; i++) {
        const char *line = letters_unmarked(split.items[i]);
        LIST_PUSH(arena, &shown,
                  starts_with(line, GUIDE_IN_GENERAL) ? line + strlen(GUIDE_IN_GENERAL) : line);
    }
    return text_join(arena, &shown, "; ");
}

GuideResult guide_take(Guide *guide, const char *line, View *view) {
    const StringList lines = guide_split_lines(view->arena, line);
    GuideResult result = GUIDE_ACCEPTED;
    guide->wanted_a_reason = false;
    const bool leaves_out = lines.count > 1 && starts_with(line, GUIDE_LEFT_OUT);
    if (leaves_out)
        view_say(view, TONE_PLAIN, "I left out \"%s\", which I could not confirm.",
                 lines.items[0] + strlen(GUIDE_LEFT_OUT));
    for (size_t i = leaves_out; i < lines.count && result == GUIDE_ACCEPTED; i++)
        result = take_text(guide, lines.items[i], i + 1 == lines.count, view);
    return result;
}

void guide_spare_reasons(Guide *guide, bool spares) {
    if (guide)
        guide->spares_reasons = spares;
}

bool guide_wanted_a_reason(const Guide *guide) {
    return guide && guide->wanted_a_reason;
}

const char *guide_reading(const Guide *guide, Arena *arena, const char *text) {
    const GuideLine line = line_typed(arena, unicode_straighten(arena, text));
    if (line.role == ROLE_BLANK || intent_of(line.text) != INTENT_NONE ||
        aside_for(arena, current(guide), &line))
        return NULL;
    return answer_reading(arena, current(guide), &line);
}

const char *guide_prompt(const Guide *guide, Arena *arena) {
    const Request *question = &current(guide)->question;
    if (question->asking == ASK_HEADING)
        return arena_format(arena, "%s> ", heading_word(question->heading));
    return question->asking == ASK_REPLY ? "reply> " : "proof> ";
}

void guide_complete(const Guide *guide, Arena *arena, StringList *lines) {
    static const char *const STEPS[] = {"let",     "obtain",        "case", "in every case",
                                        "suppose", "contradiction", "wlog", "similarly",
                                        "qed",     DONE_WORD};
    static const char *const HEADINGS[] = {"invariant:", "decreasing:", "losing:", "reply with"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        LIST_PUSH(arena, lines, intent_word(COMMANDS[i].intent));
    for (size_t i = 0; i < COUNT_OF(STEPS); i++)
        LIST_PUSH(arena, lines, STEPS[i]);
    if (!current(guide)->scripts->task.game)
        LIST_PUSH(arena, lines, "induction on");
    for (size_t i = 0; current(guide)->scripts->task.game && i < COUNT_OF(HEADINGS); i++)
        LIST_PUSH(arena, lines, HEADINGS[i]);
}

const char *guide_next_line(const Guide *guide, Arena *arena) {
    const Plan plan = next_line(guide, arena);
    return plan.undo ? intent_word(INTENT_UNDO) : plan.line.text;
}

const char *guide_remark(const Guide *guide, const char *text) {
    return hints_for_question(current(guide), text);
}

void guide_suggest(Guide *guide, const ProofLines *lines) {
    guide->spare = (Script){0};
    for (size_t i = 0; i < lines->count; i++)
        if (lines->items[i].count > 0)
            LIST_PUSH(guide->arena, &guide->spare,
                      line_built(guide->arena, lines->items[i].items[0]));
}

const char *guide_text(const Guide *guide, Arena *arena, const char *game_name) {
    const Draft *draft = current(guide);
    Script lines = draft_kept_lines(arena, draft);
    if (!proof_is_over(draft->proof) && proof_would_finish(draft->proof))
        LIST_PUSH(arena, &lines, line_of(arena, CLAUSE_QED, NULL));
    const StringList indented = script_indented(arena, &lines);
    Text text = {.arena = arena};
    if (game_name)
        text_format(&text, "game %s\n", game_name);
    for (size_t i = 0; i < lines.count; i++) {
        bool stands_apart = lines.items[i].role == ROLE_HEADING;
        text_format(&text, "%s%s\n", stands_apart ? "\n" : "", indented.items[i]);
    }
    return text_string(&text);
}

const char *guide_paragraph(const Guide *guide, Arena *arena) {
    return paragraph_of(arena, current(guide)->proof);
}
