// Goes through a sentence from left to right. It takes each claim that it meets, in the role that
// the cues before it have set, and passes over the other words if they claim nothing.
#include "tutor/essay/scan.h"

#include <string.h>

#include "base/job.h"
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"

enum { SCANNING_COST = 2000 }; // steps, for each word

static bool has_letters(const EssayReader *reader, const char *start, const char *end) {
    for (const char *at = start; at < end; at++) {
        const char *term = skeleton_term(&reader->skeleton, at);
        if (term && strpbrk(term, "abcdefghijklmnopqrstuvwxyz"))
            return true;
    }
    return false;
}

// Whether unread words could be a missing step or case. After mere examples, numbers alone cannot.
static bool may_mend(const EssayReader *reader, const char *start, const char *end) {
    const char *words = arena_slice(reader->arena, start, (size_t)(end - start));
    bool only_examples =
        reader->remarks.count > 1 || (reader->remarks.count == 1 && reader->remarks.items[0].claim);
    for (size_t i = 0; i < reader->remarks.count; i++)
        only_examples = only_examples && reader->remarks.items[i].claim &&
                        !claim_has_letters(reader->arena, reader->remarks.items[i].claim);
    return has_letters(reader, start, end) ||
           mentions(words, "@|case[s]|if|when|base|trivial|first|smallest|other") ||
           (mentions(words, "#") && !only_examples);
}

static void judge_leftover(Scan *scan, const char *end, bool is_alone) {
    EssayReader *reader = scan->reader;
    const char *start = scan->leftover;
    scan->leftover = NULL;
    if (!start ||
        (scan->mood >= MOOD_AIM &&
         (scan->mood != MOOD_CONTRADICTED || !narration_has_verb(reader, start, end))) ||
        narration_is_idle(reader, start, end, is_alone))
        return;
    reader->hides_much = reader->hides_much || reader->label > 0 ||
                         (scan->mood > MOOD_REASON && scan->mood < MOOD_AIM && !scan->has_claim) ||
                         may_mend(reader, start, end);
    reader->hides_letters = reader->hides_letters || has_letters(reader, start, end);
    if (scan->is_unread)
        return;
    scan->is_unread = true;
    reader->unread_line = reader_line_at(reader, start);
    if (reader->has_bad_term)
        return;
    const size_t from = reader_origin(reader, start);
    const char *words = text_trim(
        reader->arena,
        text_on_one_line(reader->arena, arena_slice(reader->arena, reader->skeleton.typed + from,
                                                    reader_origin(reader, end) - from)));
    error_set(&reader->error, "I cannot tell what `%.200s` claims.", words);
    error_point(&reader->error, words, 0);
    error_fix(&reader->error, "Say it more plainly, with signs where you can.");
}

// "The even number b" says that b is even.
static void presume(Scan *scan, const char *start, const char *end) {
    EssayReader *reader = scan->reader;
    const char *words = mention_of(start, "the (even|odd) (number|integer) #").start;
    const Expr *term =
        words && words < end && scan->mood < MOOD_SUPPOSE
            ? reader_parse_term(reader, skeleton_term(&reader->skeleton, strchr(words, '#')))
            : NULL;
    if (term && claim_letters_besides(reader->arena, term, &reader->letters).count == 0)
        reader_add(reader,
                   (EssayRemark){.claim = expr_unary(
                                     reader->arena,
                                     said_after(words, "the even") ? EXPR_EVEN : EXPR_ODD, term),
                                 .is_reason = true});
}

// A term that stands alone claims nothing, but "which" may then speak of it.
static void pass_over(Scan *scan) {
    EssayReader *reader = scan->reader;
    const char *start = reader->place.at;
    const char *before = scan->leftover ? arena_slice(reader->arena, scan->leftover,
                                                      (size_t)(start - scan->leftover))
                                        : "";
    scan->leftover = scan->leftover ? scan->leftover : start;
    const ReadingPlace place = reader->place;
    presume(scan, start, start + 1);
    const bool is_difference = reader_sees(reader, "(LHS|RHS) minus");
    const Expr *named =
        is_difference || reader_sees(reader, "their|its|the") ? noun_read_term(reader) : NULL;
    if (named && (is_difference ? !*reader->place.at : reader_sees(reader, "[,] which"))) {
        reader->place.focus = named;
        return;
    }
    reader_back(reader, &place);
    Noun list;
    if (reader_sees(reader, "# , # , #") && noun_read_objects(reader, &list) &&
        list.terms.count > 2)
        return;
    reader_back(reader, &place);
    if (chain_read_modulus(reader))
        return;
    const bool is_result = scan->cue && scan->cue->kind == CUE_WE_HAVE;
    const bool is_topic =
        is_result || (scan->cue && (scan->cue->kind == CUE_LET || scan->cue->kind == CUE_THEN)) ||
        start == reader->skeleton.text || reader_has_just_read(reader, ":") ||
        mentions(
            before,
            "look at|examine|compute|calculate|expand[ing]|simplify[ing]|factor[ing]|evaluate") ||
        says(before, "into");
    const Expr *term = reader_term(reader);
    const bool is_left_open = scan->after_comma && !*reader->place.at;
    // "Expanding, we get 4k^2" says that the last term equals this one.
    const char *earlier =
        arena_slice(reader->arena, reader->skeleton.text, (size_t)(start - reader->skeleton.text));
    if (term && is_result && reader->place.focus && claim_has_letters(reader->arena, term) &&
        scan->mood == MOOD_STATE && !verb_is_ahead(reader) &&
        said_after(earlier,
                   "[and|now|then|after|by] "
                   "(expanding|simplifying|factoring|factorising|collecting|multiplying out)") &&
        !mentions(earlier, "#|sides"))
        reader_add(reader, (EssayRemark){.claim = expr_binary(reader->arena, EXPR_EQUAL,
                                                              reader->place.focus, term)});
    if (term && (is_topic || is_left_open) && !mentions(before, "out|by")) {
        reader->place.focus = term;
        if (term->kind == EXPR_MULTIPLY)
            LIST_PUSH(reader->arena, &reader->topics, term);
    }
    if (!term)
        reader->place.at += strcspn(start, " ") + (start[strcspn(start, " ")] != '\0');
}

static bool take_naming(Scan *scan) {
    EssayReader *reader = scan->reader;
    const char *start = reader->place.at;
    const size_t remarks = reader->remarks.count;
    if (!naming_read(reader) && (scan->mood == MOOD_CONTRADICTED || !naming_read_least(reader)))
        return false;
    judge_leftover(scan, start, false);
    scan->has_read = true;
    if (reader->remarks.count > remarks)
        mood_begin_clause(scan, MOOD_STATE);
    return true;
}

static Manner manner_of(const Scan *scan) {
    const EssayReader *reader = scan->reader;
    const Mood mood = scan->mood;
    const bool follows_link =
        scan->after_comma || reader->place.at == reader->skeleton.text ||
        (scan->cue && scan->cue->kind >= CUE_AND && scan->cue->kind <= CUE_RESTATE &&
         (scan->cue->kind != CUE_WE_HAVE || scan->cue_was_alone));
    return (Manner){.whole = mood == MOOD_REASON || mood == MOOD_SUPPOSE || mood >= MOOD_AIM,
                    .lone = scan->cue && scan->cue->kind == CUE_MEANS,
                    .may_be_bare = !scan->leftover &&
                                   (follows_link || (mood == MOOD_STATE && chain_is_ahead(reader))),
                    .supposed = (mood >= MOOD_SUPPOSE && mood <= MOOD_WLOG) || reader->label > 0 ||
                                mood == MOOD_LISTING};
}

#define IS_OUT "(is|are) (out|ruled out|excluded|impossible|not possible|no good)"

// "n = 1: ...", "both even: ...", "n ≡ 1 gives ..." and "r = 3 is impossible" set out a case.
static bool heads_a_case(const EssayReader *reader, const char *start, const Expr *claim) {
    const Expr *first = claim_parts(reader->arena, claim).items[0];
    while (first->kind == EXPR_OR)
        first = first->arg[0];
    const Expr *subject = first->arg[0];
    if (start != reader->skeleton.text || !said_after(start, "#|both") || reader->label ||
        !subject || subject->kind != EXPR_NAME ||
        !(expr_mentions(reader->theorem, subject->name) ||
          strings_contain(&reader->letters, subject->name)))
        return false;
    const bool is_a_kind =
        expr_arity(first) == 1 || !claim_has_letters(reader->arena, first->arg[1]);
    return reader_sees(reader, "[, # = #] :|" IS_OUT) ||
           (is_a_kind && reader_sees(reader, "gives|means|makes|yields|leads to") &&
            expr_mentions(reader->theorem, subject->name) &&
            reader->statement->kind != EXPR_EXISTS);
}

// In "because it equals m, which 9 divides", the last clause is about m, and is part of the reason.
static const Expr *with_which(EssayReader *reader, const Expr *reason) {
    const ReadingPlace before = reader->place;
    if (reason->kind != EXPR_EQUAL || !reader_sees(reader, ", which"))
        return reason;
    reader_takes(reader, ",");
    reader->place.focus = reason->arg[1];
    const Expr *more = assertion_read(reader, (Manner){0});
    if (!more)
        reader_back(reader, &before);
    return claim_with(reader->arena, reason, more);
}

// Takes the claim that begins here, unless the cue that begins here reaches as far.
static bool take_claim(Scan *scan, const char *past_cue) {
    EssayReader *reader = scan->reader;
    reader->place.declared = (StringList){0};
    reader->place.instance = NULL;
    reader->place.is_rule = reader->place.has_pronoun = false;
    const ReadingPlace before = reader->place;
    const Manner manner = manner_of(scan);
    const Expr *claim =
        *before.at == '(' && scan->has_claim ? NULL : assertion_read(reader, manner);
    if (!claim || reader->place.at <= past_cue)
        return reader_back(reader, &before);
    claim = scan->mood == MOOD_REASON ? with_which(reader, claim) : claim;
    // In "= 5n, multiplying n >= 5 by n", the second claim is a reason for the first.
    const bool is_a_note =
        scan->leftover && scan->mood == MOOD_STATE && scan->has_claim && !scan->cue &&
        !mentions(arena_slice(reader->arena, scan->leftover, (size_t)(before.at - scan->leftover)),
                  "we|is|are");
    scan->is_cut_short = scan->leftover && said_after(before.at, "#") &&
                         mentions(arena_format(reader->arena, "%.*s§",
                                               (int)(before.at - scan->leftover), scan->leftover),
                                  "(plus|minus|times|than|of|for|by|next|twice|half|to the) §");
    judge_leftover(scan, before.at, false);
    if (is_a_note)
        mood_go_before(scan, MOOD_REASON);
    // "Since p is prime p is 3" has no comma to end its reason.
    const bool ends_reason = scan->mood == MOOD_REASON && !is_a_note && scan->place == SIZE_MAX &&
                             !scan->cue && !scan->in_brackets && scan->interrupted == MOOD_STATE;
    if ((scan->mood == MOOD_IF || ends_reason) && scan->has_claim && !scan->after_comma)
        mood_begin_clause(scan, MOOD_STATE);
    if (heads_a_case(reader, before.at, claim))
        mood_begin_clause(scan, MOOD_IF);
    presume(scan, before.at, reader->place.at);
    roles_take_claim(scan, before.at, claim,
                     pronoun_other_readings(reader, &before, manner, claim));
    pronoun_note_topics(reader, claim);
    if (scan->mood == MOOD_IF && reader_takes(reader, IS_OUT)) {
        mood_begin_clause(scan, MOOD_STATE);
        reader_add(reader, (EssayRemark){.kind = REMARK_CONTRADICTION});
        scan->has_claim = true;
    }
    // A reason stands aside, so "this" after it still means what it did before.
    const bool is_taken_up = scan->mood == MOOD_REASON &&
                             said_after(before.at, "# is (odd|even)") &&
                             reader_sees(reader, "[,] it") && scan->place == SIZE_MAX;
    if ((scan->mood >= MOOD_AIM || scan->mood == MOOD_REASON) && before.focus && !is_taken_up)
        reader->place.focus = before.focus;
    if (scan->mood == MOOD_REASON && before.sides != reader->statement)
        reader->place.sides = before.sides;
    // After "for n = k + 1", the two sides are those of the statement.
    if (claim->kind == EXPR_EQUAL && claim->arg[0]->kind == EXPR_NAME &&
        same_text(claim->arg[0]->name, reader->counted) && manner.supposed)
        reader->place.sides = reader->statement;
    scan->has_read = true;
    scan->after_comma = false;
    return true;
}

// A preposition, or an "and" between words, is part of the narration round it.
static void take_cue(Scan *scan, const Cue *cue, const char *past_cue) {
    EssayReader *reader = scan->reader;
    const char *start = reader->place.at;
    const bool is_weak = cue->kind == CUE_MEANS || cue->kind == CUE_IF || cue->kind == CUE_LET ||
                         cue->kind == CUE_AND || said_after(start, "as #|as (a|an|the)");
    const Mood mood = scan->mood;
    scan->cue_was_alone = !scan->leftover;
    if (!is_weak)
        judge_leftover(scan, start, false);
    reader->place.at = past_cue;
    mood_take_cue(scan, start, cue);
    const Mood next = scan->mood;
    scan->mood = mood;
    if (next != mood)
        judge_leftover(scan, start, false);
    else if (cue->kind == CUE_MEANS && !scan->leftover)
        scan->leftover = start;
    scan->mood = next;
    scan->has_read =
        scan->has_read || (!is_weak && cue->kind != CUE_THEN && cue->kind != CUE_REASON);
    scan->after_comma = scan->after_comma && cue->kind == CUE_AND;
}

// How the writer came by the proof is no part of it, so long as no number is named.
static bool pass_over_a_story(Scan *scan) {
    EssayReader *reader = scan->reader;
    const char *start = reader->place.at;
    if (scan->leftover || !reader_sees(reader, "[at first] I [first] (tried|thought|was going|was "
                                               "not sure|wasn't sure|got stuck)|took me"))
        return false;
    const Mention turn = mention_of(start, "but");
    const char *end = turn.start ? turn.start : start + strlen(start);
    if (memchr(start, '#', (size_t)(end - start)))
        return false;
    reader->place.at = end;
    return scan->has_read = true;
}

static void step(Scan *scan) {
    EssayReader *reader = scan->reader;
    const char *start = reader->place.at;
    const char *past_cue;
    const Cue *cue = cue_here(reader->skeleton.text, start, &past_cue);
    reader->place.at = past_cue;
    // In "that is, n = 2k", nothing is said to be n.
    const bool restates = cue && cue->kind == CUE_RESTATE && mood_sees_claim(reader, (Manner){0});
    reader->place.at = start;
    if (take_naming(scan) || mood_take_former_or_latter(scan) || pass_over_a_story(scan))
        return;
    if (!restates && take_claim(scan, past_cue)) {
        cue = NULL;
    } else if (cue) {
        take_cue(scan, cue, past_cue);
    } else if (strchr(",;:()", *start) && !reader_sees(reader, "\\( mod")) {
        // "Divisible by 3:" is a heading.
        if (*start == ':' && scan->leftover == reader->skeleton.text &&
            said_after(scan->leftover, "(divisible|divisibility) by # :"))
            scan->leftover = NULL;
        judge_leftover(scan, start, false);
        reader->place.at += 2;
        scan->in_brackets = *start == '(' || (scan->in_brackets && *start != ')');
        mood_take_punctuation(scan, *start);
        scan->after_comma = true;
    } else {
        pass_over(scan);
        scan->after_comma = scan->after_comma && scan->mood == MOOD_STATE;
    }
    scan->cue = cue;
}

static void note_citations(EssayReader *reader, size_t first) {
    const char *typed = reader->skeleton.typed;
    const char *cited = NULL;
    for (size_t i = 0; i < reader->citable.count && mentions(typed, "by|using|from"); i++)
        if (mentions(typed, arena_format(reader->arena, "(by|using|from) [the] [lemma|fact] %s",
                                         phrase_for(reader->arena, reader->citable.items[i]))))
            cited = reader->citable.items[i];
    // "The theorem" is the one that is being proved.
    const char *others = mentions(typed, "theorem (of|on|about|from|that|in)")
                             ? typed
                             : said_instead(reader->arena, typed, "(the|this|our) theorem", "");
    const bool by_theorem =
        mentions(others, "lemma|theorem|Euclid|Bezout|Bézout|Fermat|Pascal|consecutive|in "
                         "class|earlier|previous (result|exercise|problem)|known (fact|result)");
    for (size_t i = first; i < reader->remarks.count; i++) {
        reader->remarks.items[i].cited = cited;
        reader->remarks.items[i].by_theorem = by_theorem;
    }
}

bool essay_read_sentence(EssayReader *reader, const EssaySentence *sentence) {
    reader->sentence++;
    reader->unread_line = sentence->line;
    if (strlen(sentence->text) > LIMIT_SENTENCE) {
        error_set(&reader->error, "A sentence can be at most %d bytes long.", LIMIT_SENTENCE);
        error_fix(&reader->error, "Split it into smaller steps.");
        reader->hides_much = reader->hides_letters = true;
        return false;
    }
    reader_begin(reader, sentence);
    if (reader->remarks.count > 0 &&
        reader_sees(reader, "indeed|to see (this|why|that)|(this|that) (is|holds|follows) [true] "
                            "(because|since|from)|for if|why|proof|the reason"))
        reader->remarks.items[reader->remarks.count - 1].is_explained = true;
    Scan scan = {
        .reader = reader, .first = reader->remarks.count, .joinable = reader->remarks.count};
    mood_begin_clause(&scan, MOOD_STATE);
    while (*reader->place.at && job_spend(SCANNING_COST))
        step(&scan);
    judge_leftover(&scan, reader->place.at, !scan.has_read);
    if (!scan.is_unread && reader->remarks.count == scan.first && reader->remarks.count > 0 &&
        !reader->label && mentions(reader->skeleton.text, "complete[s]|proves|finishes|concludes"))
        reader_add(reader, (EssayRemark){.kind = REMARK_DONE});
    if (says(reader->skeleton.text,
             "similarly|similar|by symmetry|likewise|same as (above|before)"))
        reader_add(reader, (EssayRemark){.kind = REMARK_SIMILARLY});
    // "We show by induction that ..." may set a statement other than the theorem's.
    for (size_t i = scan.first - (scan.first > 0 && !reader_has_remark(reader, 0, REMARK_SUPPOSE));
         i < reader->remarks.count && reader_has_remark(reader, scan.first, REMARK_INDUCTION); i++)
        if (reader->remarks.items[i].kind == REMARK_AIM && !reader->remarks.items[i].at &&
            !claim_is_a_bound(reader->remarks.items[i].claim))
            naming_set_statement(reader, reader->remarks.items[i].claim);
    note_citations(reader, scan.first);
    return !scan.is_unread;
}
