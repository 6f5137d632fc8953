#include "tutor/guide/answer.h"

#include <string.h>

#include "base/text.h"
#include "tutor/guide/advance.h"
#include "tutor/guide/change.h"
#include "tutor/guide/dead_end.h"
#include "tutor/guide/earnest.h"
#include "tutor/guide/gap.h"
#include "tutor/guide/letters.h"
#include "tutor/guide/meant.h"
#include "tutor/guide/owing.h"
#include "tutor/guide/phrase.h"
#include "tutor/guide/wording.h"

static GuideAnswer refusal(LineResult result, const char *message) {
    return (GuideAnswer){.report = {.result = result, .message = message}};
}

// Where a line is to go: after `base`, and with the frame going on from `frame_next`.
typedef struct {
    const Draft *base;
    size_t frame_next;
    bool by_hand;
} Slot;

static Slot slot_after(const Draft *draft) {
    return (Slot){.base = draft, .frame_next = draft->frame_next};
}

static GuideAnswer hollow(GuideAnswer answer, const char *why) {
    answer.next = NULL;
    answer.was_hollow = true;
    answer.report.result = LINE_TOO_BIG;
    answer.report.message = why;
    return answer;
}

static GuideAnswer unless_unearned(Arena *arena, const Draft *before, GuideAnswer answer) {
    if (!answer.next)
        return answer;
    const Owed owed = owing_objection(arena, before, answer.next);
    const bool is_lacking = earnest_is_lacking(arena, before, answer.next);
    answer.with_no_reason = owed.only_a_reason && !is_lacking ? answer.next : NULL;
    if (owed.why)
        return hollow(answer, owed.why);
    if (!is_lacking)
        return answer;
    return hollow(answer, arena_format(arena, WHOLE_POINT,
                                       before->part ? words_for_nudge(arena, before->part)
                                                    : "`undo` goes back."));
}

// Where release 1 went on to, which closed any part that the checker could.
static GuideAnswer with_part_closed_as_of_old(Arena *arena, const Draft *draft,
                                              GuideAnswer answer) {
    LineReport report;
    const Draft *closed = advance_past_part(arena, draft, &report);
    answer.written = answer.written ? answer.written : closed;
    answer.with_no_reason = closed ? advance(arena, closed, NULL) : NULL;
    return answer;
}

// Its work may close a reply with a line that only hints at the goal, and a base with an idle one.
static GuideAnswer with_old_closing(Arena *arena, GuideAnswer answer) {
    const Draft *written = answer.written;
    const ProofPart *part = written->part;
    if (!answer.next || !part || draft_is_by_hand(written) ||
        answer.next->outline != written->outline)
        return answer;
    if (part->kind == PART_BASE
            ? written->is_idle && part->block_said_goal
            : part->kind == PART_REPLY &&
                  change_goal_saying(written->scripts->task.game, part) == GOAL_HINTED)
        return with_part_closed_as_of_old(arena, written, answer);
    return answer;
}

static GuideAnswer write_in(Arena *arena, Slot slot, GuideLine line) {
    GuideAnswer answer = {0};
    Draft *written = draft_write(arena, slot.base, line, &answer.report);
    written->by_learner = true;
    written->frame_next = slot.frame_next;
    written->awaits_qed = written->awaits_qed || slot.by_hand;
    answer.written = written;
    // The boards with no move are often just one, and then arithmetic about it is in place.
    if (written->part && written->part->kind == PART_STUCK)
        answer.report.one_board = false;
    if (answer.report.result != LINE_FOLLOWS || answer.report.one_board)
        return answer;

    earnest_weigh(arena, written);
    const Refutation refuted = dead_end(arena, written);
    answer.picture = refuted.picture;
    const char *why_not = refuted.why ? refuted.why : gap_dodged(arena, written);
    const char *of_no_use = why_not ? NULL : gap_not_served(arena, written);
    if (of_no_use)
        return hollow(answer, of_no_use);
    const char *clash = NULL;
    const Draft *next = why_not ? NULL : advance(arena, written, &clash);
    if (clash && written->previous->question.asking == ASK_GAP)
        why_not = arena_format(arena,
                               "That is not what this gap needs. %s If the slip is further up, "
                               "`undo` takes a line back.",
                               clash);
    if (why_not) {
        answer.report.result = LINE_DOES_NOT_FOLLOW;
        answer.report.message = why_not;
        return answer;
    }
    answer.next = next;
    answer.falls_short = line.kind == CLAUSE_INVARIANT && !draft_frame_line(written) &&
                         !written->awaits_qed && !answer.report.message &&
                         falls_short(arena, written);
    if (answer.falls_short)
        answer.report.message = "You can prove that, but the theorem will need more than this "
                                "alone. `undo` takes it back, if you would rather try another.";
    return with_old_closing(arena, unless_unearned(arena, slot.base, answer));
}

// Lines of the outline

// The draft of the learner's last line and all that the guide has added since, oldest last.
static Drafts since_learner(Arena *arena, const Draft *draft) {
    Drafts drafts = {0};
    for (; draft; draft = draft->by_learner ? NULL : draft->previous)
        LIST_PUSH(arena, &drafts, draft);
    return drafts;
}

static const Draft *echoed(const Drafts *drafts, const GuideLine *line) {
    for (size_t i = drafts->count; i-- > 0;) {
        const Draft *draft = drafts->items[i];
        if (draft->line.text && !draft->by_learner && line_fits(line->text, draft->line.text))
            return draft;
    }
    return NULL;
}

// The frame goes on only if this is the line of its outline that comes next.
static size_t frame_after(const Draft *base, const GuideLine *line) {
    const Script *frame = &base->scripts->frame;
    size_t at = base->frame_next;
    while (at < frame->count && !line_is_outline(&frame->items[at]))
        at++;
    return at < frame->count && line_fits(line->text, frame->items[at].text) ? at + 1
                                                                             : frame->count;
}

static bool can_hold(const Draft *base, LineRole role) {
    bool stated = draft_last(base, ROLE_THEOREM, ROLE_THEOREM) != NULL;
    const GuideLine *framed = draft_frame_line(base);
    if (role == ROLE_LEMMA)
        return !stated && (!framed || framed->role == ROLE_THEOREM);
    return stated || (role != ROLE_HEADING && draft_last(base, ROLE_LEMMA, ROLE_LEMMA) &&
                      base->outline->line.role != ROLE_QED);
}

static GuideAnswer close_part(Arena *arena, const Draft *draft) {
    GuideAnswer answer = {0};
    const Draft *closed = advance_past_part(arena, draft, &answer.report);
    if (!closed)
        return answer;
    Draft *marked = draft_copy(arena, closed);
    marked->by_learner = true;
    answer.written = closed;
    answer.next = advance(arena, marked, NULL);
    return unless_unearned(arena, draft, answer);
}

// The learner may not have looked at what the guide wrote for them, as when a proof is pasted. So
// their line goes as near to their last one as it can.
static GuideAnswer write_outline(Arena *arena, const Draft *draft, GuideLine line) {
    LineRole role = line.role;
    bool answers_question = draft->question.asking == ASK_REPLY && line.kind == CLAUSE_REPLY;
    bool by_hand = (role == ROLE_OPENER && !answers_question) || role == ROLE_LEMMA;
    Drafts drafts = since_learner(arena, draft);
    GuideAnswer refused =
        refusal(LINE_UNREADABLE, role == ROLE_LEMMA ? "A lemma comes before all other lines."
                                                    : "Finish the lemma first.");
    const Proof *tried = NULL;
    for (size_t i = drafts.count; i-- > 0;) {
        const Draft *base = drafts.items[i];
        if (base->proof == tried || !can_hold(base, role))
            continue;
        Slot slot = {base, frame_after(base, &line), by_hand};
        GuideAnswer answer = write_in(arena, slot, line);
        if (answer.next && role == ROLE_HEADING && proof_is_over(answer.next->proof)) {
            slot.by_hand = true; // its parts may be on their way
            answer = write_in(arena, slot, line);
        }
        if (answer.next)
            return answer;
        if (!tried || (role == ROLE_QED && !draft->awaits_qed))
            refused = answer;
        tried = base->proof;
    }
    bool closes_part = role == ROLE_QED && !draft->awaits_qed && draft->question.asking == ASK_STEP;
    return closes_part ? close_part(arena, draft) : refused;
}

static GuideAnswer restate(Arena *arena, const Draft *draft) {
    Draft *marked = draft_copy(arena, draft);
    marked->awaits_qed = true;
    return (GuideAnswer){.next = advance(arena, marked, NULL),
                         .written = marked,
                         .report.message = "That is given already."};
}

// Answers to a question

// The first of the lines that is accepted; or else the first that can be read, or the first of all.
static GuideAnswer write_first_of(Arena *arena, Slot slot, const StringList *lines,
                                  GuideAnswer fallback) {
    for (size_t i = 0; i < lines->count; i++) {
        GuideAnswer answer = write_in(arena, slot, line_typed(arena, lines->items[i]));
        if (answer.next)
            return answer;
        bool is_readable = answer.report.result != LINE_UNREADABLE;
        if (!fallback.written || (is_readable && fallback.report.result == LINE_UNREADABLE))
            fallback = answer;
    }
    return fallback;
}

// A line that is refused as typed may pass, or fail more helpfully, as it was meant.
static GuideAnswer write_as_meant(Arena *arena, const Draft *draft, GuideLine given) {
    if (given.tree.count > 0)
        return write_in(arena, slot_after(draft), given);
    const char *typed = given.text;
    const char *both = meant_of_the_pair(arena, draft, typed);
    GuideAnswer answer = write_in(arena, slot_after(draft), both ? line_typed(arena, both) : given);
    if (both)
        answer.report.reading = both;
    if (answer.next || !draft->part)
        return answer;
    StringList meant = meant_lines(arena, draft, typed, answer.report.result != LINE_UNREADABLE);
    GuideAnswer second =
        write_first_of(arena, slot_after(draft), &meant, refusal(LINE_UNREADABLE, NULL));
    if (second.report.result == LINE_UNREADABLE)
        return answer;
    const char *line = second.written->line.text;
    const char *reading = second.report.reading;
    second.report.reading = reading ? arena_format(arena, "%s, that is, %s", line, reading) : line;
    second.was_reworded = true;
    return second;
}

// What does not fill the gap may be a line of the learner's own, to stand above it.
static GuideAnswer fill_gap(Arena *arena, const Draft *draft, GuideLine given) {
    const char *typed = given.text;
    Slot slot = {.base = draft, .frame_next = draft->frame_next + 1};
    if (gap_is_filled_by(draft, typed))
        return write_in(arena, slot, given);
    StringList fillings = gap_fillings(arena, draft, typed);
    GuideAnswer filling = write_first_of(
        arena, slot, &fillings,
        refusal(LINE_UNREADABLE, "This line has several gaps. Type what goes in each, with commas "
                                 "between, or type the whole line."));
    if (filling.next || filling.was_hollow || line_is_outline(draft_frame_line(draft)))
        return filling;
    GuideAnswer own = write_as_meant(arena, draft, given);
    const GuideLine line = own.next ? gap_answered_by(arena, own.written) : (GuideLine){0};
    if (line.text) {
        GuideAnswer instead = write_in(arena, slot, line);
        instead.report.reading = own.report.reading;
        return instead.next ? instead : own;
    }
    if (filling.report.result != LINE_UNREADABLE)
        return own.next && !own.was_reworded ? own : filling;
    return own.report.result != LINE_UNREADABLE || strchr(typed, '\'') ? own : filling;
}

static GuideAnswer write_step(Arena *arena, const Draft *draft, GuideLine given) {
    if (given.kind == CLAUSE_TODO)
        return refusal(LINE_UNREADABLE, "`todo` is for files. Here, `hint` will get you further.");
    const bool in_other_words = phrase_means_similarly(given.text);
    const GuideLine line = in_other_words ? line_of(arena, CLAUSE_SIMILARLY, NULL) : given;
    // The other case may have been opened already, which `similarly` would do again. And a case
    // straight after `otherwise` names that case, which would else be left empty for good.
    const Draft *last = draft_last_line(draft);
    const bool names_the_rest = line.kind == CLAUSE_CASE && line.level == 0 &&
                                last->line.kind == CLAUSE_OTHERWISE && last->line.tree.count == 1;
    const bool repeats_case = line.kind == CLAUSE_SIMILARLY && last->line.kind == CLAUSE_CASE;
    const bool replaces_case =
        (names_the_rest || repeats_case) && last->by_learner && last->line.level == 0;
    GuideAnswer answer = write_as_meant(arena, replaces_case ? last->previous : draft, line);
    if (in_other_words && !answer.next && draft_count(draft, CLAUSE_CASE) == 0)
        return refusal(LINE_UNREADABLE,
                       draft->part && draft->part->move
                           ? "Each kind of move needs lines of its own, even if they look alike."
                           : "Which cases do you mean? Start the first with `case ...`. "
                             "After `wlog ...`, the other way round is done for you.");
    if (in_other_words)
        answer.report.reading = line.text;
    if (answer.next || !draft_is_by_hand(draft) || !draft_part_is_done(draft))
        return answer;
    GuideAnswer closed = close_part(arena, draft);
    if (!closed.next || closed.next->question.asking == ASK_QED ||
        proof_is_over(closed.next->proof))
        return answer;
    GuideAnswer later = answer_line(arena, closed.next, given);
    return later.next ? later : answer;
}

static bool is_about_a_move(Arena *arena, const Game *game, const GuideLine *line) {
    if (line->role == ROLE_BLANK || line->kind != CLAUSE_CLAIM)
        return line->role != ROLE_BLANK;
    Scope scope = game_move_scope(arena, game, NULL);
    Reading reading;
    return parse_expr(arena, snippet_text(arena, line->first_clause), &scope, WANT_CLAIM, &reading,
                      NULL);
}

// A beginner may go straight to the argument. Then the theorem itself is taken as the invariant.
static GuideAnswer argue_at_once(Arena *arena, const Draft *draft, GuideLine given) {
    const GuideLine heading = draft_theorem_as_invariant(arena, draft);
    const Draft *headed = heading.text && !draft_last(draft, ROLE_HEADING, ROLE_HEADING)
                              ? write_in(arena, slot_after(draft), heading).next
                              : NULL;
    if (!headed || headed->question.asking != ASK_STEP)
        return refusal(LINE_UNREADABLE, "Keep that thought: what a move does comes next. First "
                                        "answer this question, about the board alone.");
    GuideAnswer answer = write_step(arena, headed, given);
    if (answer.next)
        answer.report.message =
            arena_format(arena, "Good. I have put `%s` above it.", heading.text);
    return answer;
}

static const char *as_heading(Arena *arena, const Draft *draft, const char *typed) {
    return arena_format(arena, "%s: %s", heading_word(draft->question.heading),
                        phrase_heading(arena, draft->scripts->task.game, typed));
}

static GuideAnswer write_heading(Arena *arena, const Draft *draft, GuideLine given) {
    const char *typed = given.text;
    const Game *game = draft->scripts->task.game;
    const char *line =
        given.kind == CLAUSE_LET && game_has_places(game) ? typed : as_heading(arena, draft, typed);
    GuideAnswer answer = write_in(arena, slot_after(draft), line_typed(arena, line));
    if (answer.report.result == LINE_DOES_NOT_FOLLOW && phrase_lacks_brackets(typed))
        answer.report.message = arena_format(
            arena,
            "%s `mod` is done before `+` and `-`, so you may need brackets, as in `(a - b) mod 3`.",
            answer.report.message);
    if (answer.report.result == LINE_UNREADABLE && draft->question.heading == HEADING_LOSING &&
        strchr(typed, '=') && meant_new_letter(arena, draft, typed))
        return refusal(LINE_UNREADABLE, "Say it with no new letter. For one more than a multiple "
                                        "of 10, that would be `... mod 10 = 1`.");
    bool is_early = answer.report.result == LINE_UNREADABLE && is_about_a_move(arena, game, &given);
    return is_early ? argue_at_once(arena, draft, given) : answer;
}

static GuideAnswer write_reply(Arena *arena, const Draft *draft, GuideLine given) {
    const Game *game = draft->scripts->task.game;
    GuideAnswer answer = write_in(arena, slot_after(draft),
                                  line_typed(arena, phrase_reply(arena, game, given.text)));
    if (answer.report.result == LINE_UNREADABLE && is_about_a_move(arena, game, &given))
        return refusal(LINE_UNREADABLE,
                       arena_format(arena, "First say which move to make, like `%s`.",
                                    words_for_reply_form(arena, game)));
    return answer;
}

static GuideAnswer answer_question(Arena *arena, const Draft *draft, GuideLine line) {
    switch (draft->question.asking) {
    case ASK_GAP: return fill_gap(arena, draft, line);
    case ASK_HEADING: return write_heading(arena, draft, line);
    case ASK_REPLY: return write_reply(arena, draft, line);
    case ASK_QED: return refusal(LINE_UNREADABLE, "Every part is closed. Type `qed` to finish.");
    default: return write_step(arena, draft, line);
    }
}

// In a lesson, what is left for the learner takes a line, even where the checker could do without.
static bool is_unanswered(const Draft *draft) {
    if (!draft->scripts->task.small_steps || draft->awaits_qed)
        return false;
    bool is_set = draft_frame_line(draft) || !draft_last(draft, ROLE_HEADING, ROLE_HEADING);
    return draft->question.asking == ASK_GAP ||
           (draft->question.asking == ASK_STEP && is_set && draft->part_is_idle);
}

static GuideAnswer refuse_to_close(Arena *arena, const Draft *draft) {
    if (draft->part_lines == 0 || !draft->part_is_idle)
        return refusal(LINE_UNREADABLE,
                       "Not yet: this part needs a line from you. `hint` gives a push.");
    const GuideAnswer answer =
        refusal(LINE_UNREADABLE, "Not yet: your lines are true, but they do not "
                                 "show the goal. `hint` gives a push.");
    return draft->question.asking == ASK_STEP && draft->part->kind == PART_BASE
               ? with_part_closed_as_of_old(arena, draft, answer)
               : answer;
}

GuideAnswer answer_line(Arena *arena, const Draft *draft, GuideLine line) {
    draft = letters_obey_mark(arena, draft, &line);
    const bool is_done = phrase_means_done(line.text);
    if ((is_done || line.role == ROLE_QED) && is_unanswered(draft))
        return refuse_to_close(arena, draft);
    if (is_done) {
        if (draft->question.asking == ASK_STEP)
            return close_part(arena, draft);
        line = line_of(arena, CLAUSE_QED, NULL);
    }
    LineRole role = line.role;
    if (draft->question.asking == ASK_GAP && line_is_outline(draft_frame_line(draft)) &&
        gap_is_filled_by(draft, line.text))
        return fill_gap(arena, draft, line);
    if (role == ROLE_PREAMBLE || role == ROLE_THEOREM)
        return restate(arena, draft);

    Drafts drafts = since_learner(arena, draft);
    const Draft *same = line_is_outline(&line) || draft->awaits_qed ? echoed(&drafts, &line) : NULL;
    if (same && same->previous) {
        bool by_hand = role == ROLE_OPENER || role == ROLE_LEMMA;
        return write_in(arena, (Slot){same->previous, same->frame_next, by_hand}, line);
    }
    if ((role == ROLE_HEADING || line.kind == CLAUSE_REPLY) && draft_has_line(draft, &line))
        return refusal(LINE_UNREADABLE,
                       "That line is in the proof already. `goal` shows what is left.");
    return line_is_outline(&line) ? write_outline(arena, draft, line)
                                  : answer_question(arena, draft, line);
}

// The whole lines that an answer may stand for, in the order in which answer_line tries them.
static StringList whole_lines(Arena *arena, const Draft *draft, const GuideLine *line) {
    const Asking asking = line_is_outline(line) ? ASK_NOTHING : draft->question.asking;
    const char *typed = line->text;
    const bool is_a_step = draft->part && (asking == ASK_STEP || asking == ASK_GAP);
    const char *first = asking == ASK_HEADING ? as_heading(arena, draft, typed)
                        : asking == ASK_REPLY
                            ? phrase_reply(arena, draft->scripts->task.game, typed)
                        : is_a_step ? meant_of_the_pair(arena, draft, typed)
                                    : NULL;
    StringList lines = {0};
    if (asking == ASK_GAP && !gap_is_filled_by(draft, typed))
        lines = gap_fillings(arena, draft, typed);
    LIST_PUSH(arena, &lines, first ? first : typed);
    const StringList meant = is_a_step ? meant_lines(arena, draft, typed, false) : (StringList){0};
    LIST_APPEND(arena, &lines, &meant);
    return lines;
}

const char *answer_reading(Arena *arena, const Draft *draft, const GuideLine *line) {
    const StringList lines = whole_lines(arena, draft, line);
    for (size_t i = 0; i < lines.count; i++) {
        LineReport report;
        proof_read(arena, draft->proof, lines.items[i], &report);
        if (report.result != LINE_UNREADABLE && report.line.count > 0)
            return proof_line_text(arena, &report.line);
    }
    return NULL;
}
