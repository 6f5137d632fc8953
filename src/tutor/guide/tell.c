#include "tutor/guide/tell.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "proof/library.h"
#include "tutor/guide/chat.h"
#include "tutor/guide/earnest.h"
#include "tutor/guide/instance.h"
#include "tutor/guide/meant.h"
#include "tutor/guide/owing.h"
#include "tutor/guide/paragraph.h"
#include "tutor/guide/part.h"
#include "tutor/guide/wording.h"
#include "tutor/size/step_size.h"

// "Every entry is odd" is plainer than the quantifier that it stands for.
static void tell_reading(const LineReport *report, View *view) {
    for (size_t i = 0; i < report->reworded.count; i++)
        if (expr_contains(report->reworded.items[i], EXPR_FORALL))
            return;
    if (report->reading)
        view_say(view, TONE_QUIET, "Read as: %s", report->reading);
}

static void tell_last_lines(const Draft *draft, size_t most, View *view) {
    const Script kept = draft_kept_lines(view->arena, draft);
    const StringList lines = script_indented(view->arena, &kept);
    for (size_t i = lines.count > most ? lines.count - most : 0; i < lines.count; i++)
        view_lines(view, TONE_PLAIN, "  %s", lines.items[i]);
}

static void tell_dull(const Draft *closing, View *view) {
    const ProofPart *part = closing->previous->part;
    const char *aim = words_for_aim(view->arena, closing->scripts->task.game, part);
    if (part->kind == PART_START)
        view_say(view, TONE_QUIET, "It is true at the start: that needs no steps.");
    else if (part->move)
        view_say(view, TONE_QUIET, "This needs no steps: %s, for %s.", aim, part->move);
    else
        view_say(view, TONE_QUIET, "This needs no steps: %s.", aim);
}

static void tell_finished(const Draft *draft, View *view) {
    Arena *arena = view->arena;
    ProofOutcome outcome = proof_outcome(arena, draft->proof);
    StringList dull = {0};
    for (size_t i = 0; i < outcome.dull_facts.count; i++)
        LIST_PUSH(arena, &dull, print_expr(arena, outcome.dull_facts.items[i]));
    if (outcome.dull_fall)
        LIST_PUSH(arena, &dull,
                  arena_format(arena, "play ends because %s goes down",
                               words_for_quantity(arena, outcome.dull_fall)));
    view_gap(view);
    view_say(view, TONE_QUIET, "The whole proof:");
    tell_proof(draft, view);
    view_gap(view);
    const char *paragraph =
        draft->scripts->task.for_a_room ? NULL : paragraph_of(arena, draft->proof);
    if (paragraph) {
        view_say(view, TONE_QUIET, "On paper, you could write it like this:");
        view_say(view, TONE_PLAIN, "%s", paragraph);
        view_gap(view);
    }
    if (dull.count > 0 && !draft->scripts->task.model)
        view_say(view, TONE_QUIET, "The checker saw by itself that %s.",
                 text_series(arena, &dull, "and"));
    view_say(view, TONE_GOOD, "Proved: %s.", outcome.theorem);
}

// The part that the learner's line has closed, or NULL.
static const ProofPart *part_closed(const Drafts *added) {
    for (size_t i = added->count; i-- > 0;) {
        const Draft *draft = added->items[i];
        if (draft->closes_part)
            return draft->was_dull ? NULL : draft->previous->part;
    }
    return NULL;
}

static bool is_one_example(Arena *arena, const Draft *written) {
    if (written->scripts->task.game)
        return earnest_is_an_example(written);
    return written->line.text && !draft_fills_gap(written) &&
           instance_ends_proof(arena, written->proof);
}

bool tell_accepted(const Draft *before, const GuideAnswer *answer, View *view) {
    Drafts added = {0};
    for (const Draft *at = answer->next; at != answer->written; at = at->previous)
        LIST_PUSH(view->arena, &added, at);
    if (!answer->written->line.text)
        LIST_PUSH(view->arena, &added, answer->written);
    const GuideLine *line = &answer->written->line;
    bool is_outline = line_is_outline(line);

    const ProofPart *part = is_outline ? NULL : part_closed(&added);
    tell_reading(&answer->report, view);
    if (part)
        view_say(view, TONE_GOOD, "Good. %s", words_for_closed(view->arena, part));
    else if (answer->report.message)
        view_say(view, TONE_GOOD, "%s", answer->report.message);
    else if (line->role == ROLE_HEADING || line->kind == CLAUSE_REPLY)
        view_say(view, TONE_GOOD, "Good. That goes in the proof as `%s`", line->text);
    else if (is_one_example(view->arena, answer->written))
        view_say(view, TONE_PLAIN,
                 "True, but it is only about those numbers, so it is one example. Letters can "
                 "cover them all.");
    else if (line->text && !is_outline)
        view_say(view, TONE_GOOD, "Good.");

    bool moved_on = is_outline || !before->part || !answer->next->part;
    size_t framed = 0;
    for (size_t i = added.count; i-- > 0;) {
        const Draft *draft = added.items[i];
        if (draft->was_dull)
            tell_dull(draft, view);
        framed += draft->line.text && draft->previous->frame_next < draft->frame_next;
        moved_on = moved_on || draft->closes_part || line_is_outline(&draft->line);
    }
    if (framed > 0 && !proof_is_over(answer->next->proof)) {
        const size_t first = view->blocks.count;
        view_say(view, TONE_QUIET, "The proof goes on:");
        tell_last_lines(answer->next, framed, view);
        view_mark_offered(view, first);
    }
    if (proof_is_over(answer->next->proof))
        tell_finished(answer->next, view);
    return moved_on;
}

static void tell_one_board(const Draft *draft, View *view) {
    const Game *game = draft->scripts->task.game;
    const MoveRule *rule = draft->part ? part_rule(game, draft->part) : NULL;
    if (rule && rule->names.count)
        view_say(view, TONE_BAD, "That is one game. Can you say it for any %s?",
                 text_series(view->arena, &rule->names, "and"));
    else
        view_say(view, TONE_BAD, "That is one game. Can you say it for any board?");
}

static bool tell_whole_point(const Draft *draft, const GuideAnswer *answer, View *view) {
    const ProofPart *part = draft->part;
    if (answer->report.result != LINE_TOO_BIG || !part || answer->was_hollow)
        return false;
    ProofPart then;
    bool closes = !answer->written || line_is_outline(&answer->written->line);
    if (closes)
        view_say(view, TONE_BAD, "Not yet. Still to show: %s. %s",
                 part->kind == PART_CLAIM
                     ? print_expr(view->arena, part->goal)
                     : words_for_aim(view->arena, draft->scripts->task.game, part),
                 words_for_nudge(view->arena, part));
    else if ((part->lines.count == 0 || draft->part_is_idle) &&
             proof_part(view->arena, answer->written->proof, &then) && then.goal_was_said)
        view_say(view, TONE_BAD, WHOLE_POINT, words_for_nudge(view->arena, part));
    else
        return false;
    return true;
}

static void tell_likely_slip(const Draft *draft, const GuideAnswer *answer, const char *typed,
                             View *view) {
    Arena *arena = view->arena;
    if (answer->written && part_goal_lacks_primes(arena, draft->part, &answer->written->line))
        view_say(view, TONE_PLAIN, "That is before the move. For afterwards, write `%s`",
                 words_for_goal(arena, draft));
    else if (meant_as_an_order(arena, draft, typed))
        view_say(view, TONE_PLAIN, "To look at just the times when it is so, write `case %s`",
                 typed);
}

void tell_refused(const Draft *draft, const GuideAnswer *answer, const GuideLine *line,
                  View *view) {
    const LineReport *report = &answer->report;
    const char *chat =
        report->result == LINE_UNREADABLE ? chat_reply(view->arena, draft, line) : NULL;
    if (chat) {
        view_say(view, TONE_PLAIN, "%s", chat);
    } else if (report_has_caret(report)) {
        Error error;
        report_as_error(report, &error);
        view_error(view, &error);
    } else if (report->one_board && report->result != LINE_DOES_NOT_FOLLOW) {
        tell_one_board(draft, view);
    } else {
        tell_reading(report, view);
        if (report->problems.count > 0 && report->problems.items[0].only_by_a_clash)
            view_say(view, TONE_BAD, STEP_ONLY_BY_A_CLASH);
        else if (!tell_whole_point(draft, answer, view))
            view_say(view, TONE_BAD, "%s", report->message);
        view_illustrate(view, report->problems.count > 0 ? report->problems.items[0].picture
                                                         : answer->picture);
        if (report->result == LINE_DOES_NOT_FOLLOW && draft->part)
            tell_likely_slip(draft, answer, line->text, view);
    }
}

void tell_proof(const Draft *draft, View *view) {
    tell_last_lines(draft, SIZE_MAX, view);
}

void tell_help(const Draft *draft, View *view) {
    static const char *const ROWS[][2] = {
        {"x + y >= x", "a claim that follows from what is known"},
        {"let S = ...", "name something"},
        {"obtain k such that n = 2k", "bring in a number that must exist"},
        {"case ...", "one of several cases; end with: in every case ..."},
        {"wlog x >= y", "when the other way round goes the same way"},
        {"suppose ...", "try the opposite; end with: contradiction"},
        {"goal", "what is known, and what is left to show"},
        {"hint", "a push; ask again for a bigger one"},
        {"undo, redo", "take back a line, or put it back"},
        {"facts", "the named facts that you may use"},
        {DONE_WORD, "close this part, if it needs no more lines"},
    };
    view_say(view, TONE_PLAIN,
             "Type one line of the proof at a time. A refused line costs nothing.");
    TableView table = {0};
    for (size_t i = 0; i < COUNT_OF(ROWS); i++)
        table_add_row(view->arena, &table, 2, ROWS[i]);
    view_table(view, table);
    if (draft->scripts->task.game)
        view_say(view, TONE_PLAIN,
                 "A prime, as in `n'`, means \"after the move\". You may also type "
                 "headings yourself, such as `invariant: ...`, as in a file.");
}

void tell_facts(View *view) {
    Library library = library_read(view->arena);
    view_say(view, TONE_PLAIN,
             "Using one of these is one step. To cite it, end a line with `by NAME`.");
    for (size_t i = 0; i < library.facts.count; i++)
        if (*library.facts.items[i].about) // one with no comment is only a step towards the next
            view_lines(view, TONE_PLAIN, "  %s: %s", library.facts.items[i].name,
                       library.facts.items[i].statement);
}
