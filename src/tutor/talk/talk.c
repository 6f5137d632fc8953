#include "tutor/talk/talk.h"

#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"
#include "tutor/guide/answer.h"
#include "tutor/guide/chat.h"
#include "tutor/guide/instance.h"
#include "tutor/guide/letters.h"
#include "tutor/talk/claims.h"
#include "tutor/talk/recall.h"

enum { MOST_CHECKS = 60, MOST_THOUGHTS = 8, MOST_JOINTS = 3 };

// How a reading fares, from worst to best.
typedef enum {
    FARES_UNREAD,
    FARES_FALSE,
    FARES_TOO_BIG,
    FARES_IDLY, // it is accepted, but answers nothing that was asked
    FARES_WELL,
} Fares;

// Some lines, and where they lead.
typedef struct {
    StringList lines;
    const Draft *draft;
    Fares fares; // of the last line; if it is refused, `draft` is from before it
    bool sure;
    const char *left_out; // words that claim something and are in none of the lines; or NULL
} Course;

typedef struct {
    Arena *arena;
    const Topic *story;
    size_t checks;      // left
    bool names_a_thing; // the line is like "the mirror one", whose "one" is no number
} Hearer;

static bool is_accepted(Fares fares) {
    return fares >= FARES_IDLY;
}

static bool is_remark(const char *line) {
    return starts_with(line, GUIDE_IN_GENERAL);
}

static Fares fares_when_accepted(const Draft *before, const GuideAnswer *answer) {
    const Draft *written = answer->written;
    const Expr *claim = written->line.text ? draft_new_claim(written) : NULL;
    const bool leaves_gap =
        before->question.asking == ASK_GAP && answer->next->frame_next == before->frame_next;
    if (line_is_outline(&written->line))
        return answer->falls_short ? FARES_IDLY : FARES_WELL;
    return written->is_idle || leaves_gap ||
                   (claim && before->part && expr_among(&before->part->lines, claim))
               ? FARES_IDLY
               : FARES_WELL;
}

static Course with_line(Hearer *hearer, Course course, const char *line) {
    Arena *arena = hearer->arena;
    LIST_CLONE(arena, &course.lines);
    hearer->checks -= hearer->checks > 0;
    if (is_remark(line)) {
        course.fares =
            chat_remark_holds(arena, line + strlen(GUIDE_IN_GENERAL)) ? FARES_IDLY : FARES_FALSE;
        LIST_PUSH(arena, &course.lines, line);
        return course;
    }
    GuideAnswer answer = answer_line(arena, course.draft, line_typed(arena, line));
    const char *marked =
        answer.next ? letters_marked_line(arena, course.draft, answer.written) : NULL;
    const GuideAnswer in_own_letters =
        marked ? answer_line(arena, course.draft, line_typed(arena, marked)) : (GuideAnswer){0};
    answer = in_own_letters.next ? in_own_letters : answer;
    LIST_PUSH(arena, &course.lines, in_own_letters.next ? marked : line);
    const LineResult result = answer.report.result;
    course.fares = answer.next                      ? fares_when_accepted(course.draft, &answer)
                   : result == LINE_UNREADABLE      ? FARES_UNREAD
                   : result == LINE_DOES_NOT_FOLLOW ? FARES_FALSE
                                                    : FARES_TOO_BIG;
    course.draft = answer.next ? answer.next : course.draft;
    return course;
}

static Course with_guess(Hearer *hearer, Course course, const Guess *guess) {
    const StringList lines = guide_split_lines(hearer->arena, guess->line);
    const Draft *part = course.draft->outline;
    course.fares = FARES_WELL;
    course.sure = course.sure && guess->sure;
    for (size_t i = 0;
         i < lines.count && is_accepted(course.fares) && !proof_is_over(course.draft->proof); i++)
        if (i == 0 || !same_text(lines.items[i], DONE_WORD) || course.draft->outline == part)
            course = with_line(hearer, course, lines.items[i]);
    return course;
}

// The first reading that fares well; or else the first that is accepted, or that can be read.
static Course with_best_of(Hearer *hearer, Course course, Guesses guesses) {
    Course best = course;
    best.fares = FARES_UNREAD;
    bool passed_a_sure_one = false;
    for (size_t i = 0; i < guesses.count && best.fares != FARES_WELL && hearer->checks > 0; i++) {
        const Guess *guess = &guesses.items[i];
        if (hearer->names_a_thing && (same_text(guess->line, "1") || ends_with(guess->line, "= 1")))
            continue;
        // What was plainly said and is false is not to be turned into the end of the proof.
        if (guess->is_a_stretch && best.fares == FARES_FALSE && best.sure &&
            said_after(guess->line, "so|done"))
            continue;
        Course next = with_guess(hearer, course, guess);
        next.sure = next.sure && !passed_a_sure_one;
        passed_a_sure_one =
            passed_a_sure_one || (guess->sure && !guess->is_a_stretch && next.fares == FARES_FALSE);
        const bool displaces =
            next.fares == FARES_WELL || (next.fares == FARES_IDLY && best.fares < FARES_IDLY &&
                                         (guess->sure || best.fares == FARES_UNREAD));
        if (displaces || (best.fares == FARES_UNREAD && !guess->is_a_stretch))
            best = next;
    }
    return best;
}

static Course with_best_guess(Hearer *hearer, Course course, Thought thought) {
    const Setting setting = setting_of(hearer->arena, course.draft, hearer->story);
    return with_best_of(hearer, course,
                        setting.part ? guesses_for_step(&setting, thought)
                                     : guesses_for_outline(&setting, thought));
}

// A bare number is a piece of working, and no claim.
static bool is_plainly_false(const Course *course, Thought thought) {
    return course->fares == FARES_FALSE && course->sure &&
           mentions(thought.text, "is|are|=|<|>|goes|drops|odd|even");
}

// A thought that is not needed may be passed over. But the learner is told, if it is false or is a
// formula that could not be confirmed. `at` is where it was said.
static Course passing_over(Hearer *hearer, Course course, const Draft *at, Thought thought) {
    thought.link = LINK_REASON; // so that it is taken for no gap's filling
    const Course alone = with_best_guess(hearer, (Course){.draft = at, .sure = true}, thought);
    const bool is_false = is_plainly_false(&alone, thought);
    if (!at->part || course.left_out ||
        !(is_false || (!is_accepted(alone.fares) && strpbrk(thought.text, "=<>"))))
        return course;
    course.left_out = thought.text;
    course.sure = course.sure && !is_false;
    return course;
}

static Course with_thought(Hearer *hearer, Course course, Thought thought) {
    Course best = with_best_guess(hearer, course, thought);
    Thought halves[2];
    for (size_t i = 0; i < MOST_JOINTS && !(best.fares == FARES_WELL && best.sure) &&
                       thought_halves(hearer->arena, thought, i, halves);
         i++) {
        if (!*halves[0].text) {
            const Course rest = with_best_guess(hearer, course, halves[1]);
            best = rest.fares > best.fares ? rest : best;
            continue;
        }
        Course first = with_best_guess(hearer, course, halves[0]);
        const bool has_first = is_accepted(first.fares);
        if (has_first &&
            (proof_is_over(first.draft->proof) || first.draft->outline != course.draft->outline))
            return is_accepted(best.fares) ? best
                                           : passing_over(hearer, first, course.draft, halves[1]);
        if (!has_first &&
            (best.fares != FARES_UNREAD || (first.fares == FARES_FALSE && first.sure)))
            continue;
        Course unsure = course;
        unsure.sure = false;
        const Course both = with_thought(hearer, has_first ? first : unsure, halves[1]);
        if (is_accepted(both.fares) && both.fares >= best.fares && !has_first)
            return passing_over(hearer, both, course.draft, halves[0]);
        if (is_accepted(both.fares) && both.fares >= best.fares)
            return both;
        if (has_first && best.fares == FARES_UNREAD) {
            best = both.fares == FARES_UNREAD ? passing_over(hearer, first, first.draft, halves[1])
                                              : both;
            best.sure = false;
        }
    }
    return best;
}

// What comes after a gap is filled or a part is closed was said of that one, and not of the next.
static bool has_moved_on(const Draft *now, const Draft *start) {
    return proof_is_over(now->proof) ||
           (now->outline != start->outline && now->part && now->part->kind != PART_BASE) ||
           (start->part && !now->part) ||
           (start->question.asking == ASK_GAP && now->frame_next != start->frame_next) ||
           (!start->part && now != start);
}

static Course with_thoughts(Hearer *hearer, const Draft *draft, const Thoughts *thoughts) {
    Course course = {.draft = draft, .sure = true};
    Course refused = {0};
    const Draft *said_at = draft;
    for (size_t i = 0; i < thoughts->count; i++) {
        const Thought thought = thoughts->items[i];
        if (has_moved_on(course.draft, draft)) {
            const bool goes_on = course.draft->part && course.draft->outline == draft->outline;
            course = passing_over(hearer, course,
                                  goes_on && strpbrk(thought.text, "=<>") ? course.draft : said_at,
                                  thought);
            continue;
        }
        said_at = course.draft;
        if (thought.link == LINK_WHICH && course.lines.count > 0 &&
            is_remark(course.lines.items[course.lines.count - 1]))
            continue;
        // What is said of an example's result is not said of the goal.
        if (thought.link == LINK_WHICH && course.lines.count > 0 &&
            instance_ends_proof(hearer->arena, course.draft->proof)) {
            course.left_out = course.left_out ? course.left_out : thought.text;
            continue;
        }
        const Course next = with_thought(hearer, course, thought);
        const bool is_last = i + 1 == thoughts->count;
        if (is_accepted(next.fares)) {
            const Fares fares = course.fares > next.fares ? course.fares : next.fares;
            course = next;
            course.fares = fares;
            refused = (Course){0};
        } else if (next.fares == FARES_FALSE && next.sure &&
                   (draft->question.asking == ASK_STEP || is_last)) {
            return next;
        } else {
            refused = next.fares > refused.fares || (is_last && next.fares != FARES_UNREAD)
                          ? next
                          : refused;
            if (!course.left_out &&
                (strpbrk(thought.text, "=<>") || is_plainly_false(&next, thought)))
                course.left_out = thought.text;
            course.sure =
                course.sure && next.fares != FARES_FALSE &&
                (next.fares == FARES_TOO_BIG ||
                 weight_of_all(hearer->arena, hearer->story, thought.text) != WEIGHT_HEAVY);
        }
    }
    const bool ends_refused =
        refused.fares != FARES_UNREAD && (refused.sure || course.fares != FARES_WELL);
    return ends_refused && !has_moved_on(course.draft, draft) ? refused : course;
}

// A reason is not needed where the answer fills the gap or names the heading.
static Thoughts without_reasons(Arena *arena, const Thoughts *thoughts) {
    Thoughts kept = {0};
    for (size_t i = 0; i < thoughts->count; i++)
        if (thoughts->items[i].link != LINK_REASON)
            LIST_PUSH(arena, &kept, thoughts->items[i]);
    return kept;
}

static Course with_sentence(Hearer *hearer, const Draft *draft, const Thoughts *thoughts) {
    const Thoughts answers = without_reasons(hearer->arena, thoughts);
    Course course = {0};
    if (draft->question.asking != ASK_STEP && answers.count < thoughts->count)
        course = with_thoughts(hearer, draft, &answers);
    for (size_t i = 0; i < thoughts->count && course.fares == FARES_WELL; i++)
        if (thoughts->items[i].link == LINK_REASON)
            course = passing_over(hearer, course, draft, thoughts->items[i]);
    return course.fares == FARES_WELL || (course.fares == FARES_FALSE && course.sure)
               ? course
               : with_thoughts(hearer, draft, thoughts);
}

// A part may close a line sooner than the learner expects, and then their "so ..." belongs to it.
static bool ends_the_last_part(Hearer *hearer, const Draft *draft, const Thoughts *thoughts) {
    const Draft *last = draft;
    while (last && !last->by_learner)
        last = last->previous;
    if (!last || !last->part || !last->line.text || line_is_outline(&last->line) ||
        (draft->part && draft->outline == last->outline) || thoughts->count != 1 ||
        (thoughts->items[0].link != LINK_RESULT && thoughts->items[0].link != LINK_WHICH))
        return false;
    Draft *reopened = draft_copy(hearer->arena, last);
    reopened->question.asking = ASK_STEP;
    return is_accepted(with_thoughts(hearer, reopened, thoughts).fares);
}

// Or a line later, and then they have gone on to the next without waiting to be asked.
static Course in_the_next_part(Hearer *hearer, const Draft *draft, const Thoughts *thoughts) {
    if (draft->question.asking != ASK_STEP || draft->part_is_idle || thoughts->count == 0 ||
        thoughts->items[0].link == LINK_RESULT)
        return (Course){0};
    const Course closed = with_line(hearer, (Course){.draft = draft}, DONE_WORD);
    if (!is_accepted(closed.fares) || proof_is_over(closed.draft->proof))
        return (Course){0};
    Course next = with_sentence(hearer, closed.draft, thoughts);
    StringList lines = closed.lines;
    LIST_APPEND(hearer->arena, &lines, &next.lines);
    next.lines = lines;
    return next;
}

static Likely as_likely(Arena *arena, const Course *course, bool sure) {
    StringList lines = {0};
    StringList shown = {0};
    for (size_t i = 0; i < course->lines.count; i++) {
        const char *line = course->lines.items[i];
        if (is_remark(line) &&
            (i + 1 < course->lines.count || (lines.count > 0 && is_accepted(course->fares))))
            continue;
        if (lines.count > 0 && same_text(line, lines.items[lines.count - 1]))
            continue;
        LIST_PUSH(arena, &lines, line);
        if (!is_remark(line) && (course->lines.count == 1 || !same_text(line, DONE_WORD)))
            LIST_PUSH(arena, &shown, letters_unmarked(line));
    }
    const char *plain = text_join(arena, &lines, GUIDE_THEN);
    if (course->left_out && shown.count > 0 && is_accepted(course->fares))
        plain = arena_format(arena, GUIDE_LEFT_OUT "%s" GUIDE_THEN "%s", course->left_out, plain);
    return (Likely){plain, shown.count ? text_join(arena, &shown, "; ") : NULL,
                    sure || shown.count == 0};
}

// "Suppose n is even" is a case, where the proof goes by cases; and "3 is a multiple of 3" may be
// all that there is to say of a first value.
static bool may_be_meant_otherwise(const Course *as_typed) {
    const Draft *last = draft_last_line(as_typed->draft);
    const ProofPart *part = as_typed->draft->part;
    return as_typed->fares != FARES_WELL || (part && part->kind == PART_BASE && last->by_learner) ||
           (last->line.kind == CLAUSE_SUPPOSE && last->by_learner);
}

Likely talk_understand(Arena *arena, const Guide *guide, const Topic *story, const char *typed) {
    const Draft *draft = guide_draft(guide);
    const GuideLine line = line_typed(arena, unicode_straighten(arena, typed));
    if (guide_is_finished(guide) || strlen(typed) > LONGEST_LOOSE_LINE || line.role == ROLE_BLANK ||
        line.has_gap || draft->awaits_qed || line.role == ROLE_QED || line.role == ROLE_THEOREM ||
        line.role == ROLE_LEMMA || strstr(typed, GUIDE_THEN) ||
        said_after(typed, "what (is|are|do|does)|whats|how (do|does|can)|why|(can|do|should) i|i "
                          "(tried|checked|tested)|for example"))
        return (Likely){0};
    Hearer hearer = {.arena = arena, .story = story, .checks = MOST_CHECKS};
    Course as_typed = with_line(&hearer, (Course){.draft = draft, .sure = true}, line.text);
    const Likely unchanged = same_text(as_typed.lines.items[0], line.text)
                                 ? (Likely){0}
                                 : (Likely){as_typed.lines.items[0], NULL, true};
    const Setting setting = setting_of(arena, draft, story);
    // The parser finds some sense in "odd minus 4 is odd", but not the one that is meant.
    if (setting.part && said_after(line.text, "odd|even") &&
        sense_of_general_rule(&setting, line.text))
        as_typed.fares = FARES_UNREAD;
    if (!may_be_meant_otherwise(&as_typed) ||
        (as_typed.fares == FARES_IDLY && line.role == ROLE_STEP && line.kind != CLAUSE_CLAIM &&
         line.kind != CLAUSE_CHAIN))
        return unchanged;
    const char *tidy = english_tidy(arena, &setting.topic, line.text);
    const char *digits = english_in_digits(arena, tidy);
    hearer.names_a_thing = said_before(arena, digits, "one") != digits &&
                           !strpbrk(digits, "0123456789") && !mentions(digits, "is|are|it|up|down");
    const Thoughts thoughts = thoughts_in(arena, tidy);
    if (thoughts.count > MOST_THOUGHTS)
        return unchanged;
    const Course likewise =
        with_best_of(&hearer, (Course){.draft = draft}, recall_last_part(&setting, tidy));
    if (likewise.fares == FARES_WELL)
        return as_likely(arena, &likewise, false);
    Course course = with_sentence(&hearer, draft, &thoughts);
    if (draft->question.asking == ASK_GAP && course.fares != FARES_WELL &&
        as_typed.fares != FARES_WELL) {
        const Course piece =
            with_best_of(&hearer, (Course){.draft = draft}, guesses_for_piece(&setting, tidy));
        if (piece.fares == FARES_WELL)
            return as_likely(arena, &piece, false);
    }
    if (!is_accepted(course.fares) && !is_accepted(as_typed.fares) &&
        ends_the_last_part(&hearer, draft, &thoughts))
        return (Likely){GUIDE_SAID_ALREADY, NULL, true};
    if (!is_accepted(course.fares) && !is_accepted(as_typed.fares)) {
        const Course ahead = in_the_next_part(&hearer, draft, &thoughts);
        if (ahead.fares == FARES_WELL)
            return as_likely(arena, &ahead, false);
    }
    if (course.fares == FARES_UNREAD || course.lines.count == 0)
        return unchanged;
    // One wrong word in a gap is not to be made into a true line about something else.
    if (draft->question.asking == ASK_GAP && course.fares == FARES_IDLY &&
        as_typed.fares != FARES_UNREAD && !strchr(line.text, ' '))
        return unchanged;
    // A sum in plain numbers is one game, and the guide says so.
    if (as_typed.fares != FARES_UNREAD && course.lines.count == 1 &&
        is_remark(course.lines.items[0]) && strchr(typed, '='))
        return unchanged;
    if (as_typed.fares == FARES_WELL && course.draft->outline != as_typed.draft->outline &&
        same_text(course.lines.items[course.lines.count - 1], DONE_WORD))
        return as_likely(arena, &course, course.sure);
    if (as_typed.fares == FARES_WELL)
        return course.fares == FARES_WELL && said_after(course.lines.items[0], "case|wlog")
                   ? as_likely(arena, &course, false)
                   : unchanged;
    if (as_typed.fares == FARES_UNREAD)
        return course.sure || is_accepted(course.fares) || course.lines.count > 1 ||
                       course.fares == FARES_TOO_BIG || draft->question.asking != ASK_STEP
                   ? as_likely(arena, &course, course.sure)
                   : unchanged;
    if (as_typed.fares == FARES_IDLY && said_after(course.lines.items[0], "suppose|case|wlog"))
        return unchanged;
    // "So the sum is odd" is true of the old sum, and was meant of the new.
    if (as_typed.fares == FARES_IDLY && course.fares == FARES_TOO_BIG && course.sure &&
        line.concludes)
        return as_likely(arena, &course, true);
    return course.fares > as_typed.fares && is_accepted(course.fares)
               ? as_likely(arena, &course, course.sure && as_typed.fares != FARES_FALSE)
               : unchanged;
}
