// What each cue and each mark of punctuation does to the claims that follow it.
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/scan.h"

#define EITHER "the (former|latter|first|second) [one|option|possibility|of these] "

static void set_mood(Scan *scan, Mood mood) {
    scan->mood = mood;
    scan->has_claim = false;
    scan->place = SIZE_MAX;
}

void mood_begin_clause(Scan *scan, Mood mood) {
    set_mood(scan, mood);
    scan->interrupted = MOOD_STATE;
    scan->clause = scan->reader->remarks.count;
}

// A reason or a condition that follows its claim is taken before it.
void mood_go_before(Scan *scan, Mood mood) {
    const size_t place = scan->place;
    if (scan->mood != MOOD_REASON && !scan->has_claim)
        scan->interrupted = scan->mood;
    set_mood(scan, mood);
    if (scan->clause < scan->reader->remarks.count)
        scan->place = place < scan->clause ? place : scan->clause;
}

static void take_alternative(Scan *scan, bool is_first) {
    EssayReader *reader = scan->reader;
    const bool is_listed = reader->listed.count > 1;
    if (is_listed && reader_has_remark(reader, scan->first, REMARK_SUPPOSE))
        reader_takes(reader, "one");
    if (reader_sees(
            reader,
            "equation|inequality|term|factor|step|line|hypothesis|place|part|direction|one"))
        return;
    if (is_listed)
        reader_add(reader, (EssayRemark){.kind = REMARK_SUPPOSE,
                                         .claim = reader->listed.items[!is_first],
                                         .label = 1});
    mood_begin_clause(scan, is_listed ? MOOD_STATE : MOOD_IF);
}

// "So p = 2 or p = 3. The latter gives ..."
bool mood_take_former_or_latter(Scan *scan) {
    EssayReader *reader = scan->reader;
    const bool is_first = reader_sees(reader, "the (former|first)");
    if (scan->leftover || reader->listed.count != 2)
        return false;
    const bool is_denied =
        reader_takes(reader, EITHER "(is [clearly] (false|impossible|absurd|not (true|possible)|"
                                    "ruled out)|fails|(cannot|can't) (hold|happen|be true))");
    if (!is_denied &&
        !reader_takes(reader, reader_sees(reader, EITHER "[would] contradict[s]") ? EITHER "[would]"
                                                                                  : EITHER
                                  "[would] (give|mean|force|yield|impl(y|ie)|lead)[s] [to|that]"))
        return false;
    reader_add(reader, (EssayRemark){.kind = REMARK_SUPPOSE,
                                     .claim = reader->listed.items[!is_first],
                                     .conditional = true});
    mood_begin_clause(scan, MOOD_STATE);
    if (is_denied)
        reader_add(reader, (EssayRemark){.kind = REMARK_CONTRADICTION});
    return true;
}

// A heading opens its sentence. Later on, it only speaks of a part.
static void take_heading(Scan *scan, const char *start, RemarkKind kind) {
    EssayReader *reader = scan->reader;
    const char *before =
        arena_slice(reader->arena, reader->skeleton.text, (size_t)(start - reader->skeleton.text));
    const bool is_open =
        reader_sees(reader, ":") || kind == REMARK_OTHERWISE || kind == REMARK_CONVERSELY ||
        !mentions(before, "#|@|complete[s]|completing|finishe[s]|proves|establishes|concludes|"
                          "since|because|by|from|need|and the");
    if (!is_open ||
        (kind != REMARK_BASE &&
         reader_sees(
             reader,
             "is (complete|done|proved|finished)|holds|gives|says|tells|applies|implies")) ||
        (kind == REMARK_BASE && reader_has_remark(reader, 0, REMARK_STEP) &&
         !reader_sees(reader, ":|\\(")))
        return;
    mood_begin_clause(scan, MOOD_STATE);
    reader_add(reader, (EssayRemark){.kind = kind,
                                     .line = reader_line_at(reader, start),
                                     .label = kind == REMARK_OTHERWISE ? reader->label : 0});
    scan->clause++;
    reader->label = 0;
    if (kind == REMARK_BASE || kind == REMARK_STEP) {
        reader->place.sides = reader->statement;
        reader->place.focus = NULL;
    }
}

static void take_mark(Scan *scan, const char *start, RemarkKind kind) {
    EssayReader *reader = scan->reader;
    const ReadingPlace before = reader->place;
    const char *counted =
        kind == REMARK_INDUCTION &&
                reader_takes(reader, "(on|over|by|in|with respect to) [the (integer|variable)]")
            ? reader_letter(reader)
            : NULL;
    reader->counted = counted ? counted : reader->counted;
    if (!counted)
        reader_back(reader, &before);
    // In "assume, with a view to a contradiction, that", it is still to come.
    if ((scan->mood >= MOOD_AIM || (scan->mood == MOOD_SUPPOSE && !scan->has_claim)) &&
        kind == REMARK_CONTRADICTION)
        return;
    if (kind == REMARK_CONTRADICTION) {
        scan->clause = reader->remarks.count;
        set_mood(scan, MOOD_STATE);
    }
    reader_add(reader, (EssayRemark){.kind = kind, .line = reader_line_at(reader, start)});
    if (kind == REMARK_INDUCTION && scan->clause + 1 == reader->remarks.count)
        scan->clause++;
}

// "P(1) says that 1 = 1", "P(k + 1) is the statement that ..."
static void take_saying(Scan *scan, const char *start) {
    EssayReader *reader = scan->reader;
    Arena *arena = reader->arena;
    const char *typed = skeleton_term(&reader->skeleton, start);
    const Expr *value = reader_parse(reader, typed + 1 + (typed[1] == '_'), WANT_TERM);
    if (!value || !reader->statement)
        return;
    if (!claim_has_letters(arena, value)) {
        reader_add(reader,
                   (EssayRemark){.kind = REMARK_SUPPOSE,
                                 .conditional = true,
                                 .claim = expr_binary(arena, EXPR_EQUAL,
                                                      expr_name(arena, reader->counted), value)});
        mood_begin_clause(scan, MOOD_STATE);
    } else if (value->kind != EXPR_NAME || same_text(value->name, reader->counted)) {
        mood_begin_clause(scan, scan->mood == MOOD_SUPPOSE ? MOOD_SUPPOSE : MOOD_AIM);
    }
}

static void take_works(Scan *scan) {
    EssayRemarks *remarks = &scan->reader->remarks;
    EssayRemark *last = remarks->count > scan->first ? &remarks->items[remarks->count - 1] : NULL;
    const Expr *first =
        last && last->claim ? claim_parts(scan->reader->arena, last->claim).items[0] : NULL;
    if (first && first->kind == EXPR_EQUAL && first->arg[0]->kind == EXPR_NAME &&
        (last->kind == REMARK_AIM || last->kind == REMARK_CLAIM)) {
        last->kind = REMARK_CHOOSE;
        expr_free_names(scan->reader->arena, last->claim, &scan->reader->letters);
    }
    mood_begin_clause(scan, MOOD_STATE);
}

bool mood_sees_claim(EssayReader *reader, Manner manner) {
    const ReadingPlace before = reader->place;
    const Error error = reader->error;
    reader_takes(reader, "that|,|:|\\(");
    const bool found = assertion_read(reader, manner) != NULL;
    reader_back(reader, &before);
    reader->error = found ? error : reader->error;
    return found;
}

void mood_take_cue(Scan *scan, const char *start, const Cue *cue) {
    EssayReader *reader = scan->reader;
    const bool is_waiting = scan->mood != MOOD_STATE && !scan->has_claim;
    const bool is_planning = scan->mood == MOOD_AIM || scan->mood == MOOD_PURPOSE;
    switch (cue->kind) {
    case CUE_IDLE:
        if (said_after(start, "_ [the] ((induction|inductive) hypothesis|IH)") &&
            !reader_has_remark(reader, 0, REMARK_INDUCTION))
            take_mark(scan, start, REMARK_INDUCTION);
        break;
    case CUE_AND:
        if (!is_waiting && !(is_planning && said_after(start, "and")) &&
            scan->mood != MOOD_LISTING && scan->place == SIZE_MAX)
            mood_begin_clause(
                scan, scan->mood <= MOOD_IF && scan->mood >= MOOD_SUPPOSE &&
                              said_after(start, scan->after_comma ? "and" : "and|but|while|yet")
                          ? scan->mood
                          : MOOD_STATE);
        break;
    case CUE_RESTATE:
    case CUE_WE_HAVE:
        if (cue->kind == CUE_RESTATE && scan->clause == scan->first && reader->aim)
            set_mood(scan, MOOD_AIM);
        else if (!(is_waiting && scan->mood != MOOD_LISTING && !scan->after_comma) &&
                 !(is_planning && cue->kind == CUE_RESTATE) &&
                 !(is_waiting && scan->mood == MOOD_EVERY_CASE))
            mood_begin_clause(scan, scan->mood == MOOD_REASON ? scan->interrupted : MOOD_STATE);
        break;
    case CUE_THEN:
        scan->joinable = reader->remarks.count;
        if (!is_waiting || (scan->mood != MOOD_SUPPOSE && scan->mood != MOOD_EVERY_CASE))
            mood_begin_clause(scan, scan->mood == MOOD_LET && said_after(start, "so that") &&
                                            !scan->has_claim
                                        ? MOOD_LET
                                        : MOOD_STATE);
        break;
    case CUE_MEANS:
    case CUE_REASON:
        if (!is_planning && scan->mood != MOOD_LISTING && scan->mood != MOOD_CONTRADICTED &&
            (said_after(start, "since|because") ||
             (!is_waiting && mood_sees_claim(reader, (Manner){.lone = cue->kind == CUE_MEANS}))))
            mood_go_before(scan, MOOD_REASON);
        break;
    case CUE_SUPPOSE:
        mood_begin_clause(scan, scan->mood == MOOD_WLOG ? MOOD_WLOG : MOOD_SUPPOSE);
        break;
    case CUE_DENY:
        reader_add(reader, (EssayRemark){.kind = REMARK_SUPPOSE});
        mood_begin_clause(scan, MOOD_STATE);
        break;
    case CUE_LET:
        if (scan->mood != MOOD_WLOG && mood_sees_claim(reader, (Manner){.supposed = true}))
            mood_begin_clause(
                scan, said_after(start, "use") && scan->mood != MOOD_STATE ? MOOD_STATE : MOOD_LET);
        break;
    case CUE_IF:
        if ((is_planning && !scan->after_comma) || (is_waiting && scan->mood == MOOD_SUPPOSE) ||
            scan->mood == MOOD_CONTRADICTED ||
            (scan->mood == MOOD_LISTING && !mentions(reader->place.at, "then|, #|, we")) ||
            (said_after(start, "should") && start > reader->skeleton.text) ||
            !(said_after(start, "if") ||
              mood_sees_claim(reader, (Manner){.supposed = true, .lone = true})))
            break;
        if (scan->mood == MOOD_SUPPOSE || scan->mood == MOOD_LET || scan->after_comma ||
            (scan->cue && scan->cue->kind == CUE_MARK) ||
            (said_after(start, "if") && mentions(reader->place.at, "then")))
            mood_begin_clause(scan, scan->mood == MOOD_SUPPOSE && !said_after(start, "if")
                                        ? MOOD_SUPPOSE
                                        : MOOD_IF);
        else
            mood_go_before(scan, MOOD_IF);
        break;
    case CUE_IMPLIES:
        if (scan->mood == MOOD_STATE && scan->clause + 1 == reader->remarks.count &&
            reader->remarks.items[scan->clause].kind == REMARK_CLAIM) {
            reader->remarks.items[scan->clause].kind = REMARK_SUPPOSE;
            reader->remarks.items[scan->clause].conditional = true;
        }
        mood_begin_clause(scan, MOOD_STATE);
        break;
    case CUE_WLOG:
        if (scan->has_claim && scan->mood == MOOD_SUPPOSE && reader->remarks.count > scan->first &&
            !mood_sees_claim(reader, (Manner){0}) &&
            !reader_sees(reader, "[,] (assume|suppose|let)"))
            reader->remarks.items[reader->remarks.count - 1].kind = REMARK_WLOG;
        mood_begin_clause(scan, MOOD_WLOG);
        break;
    case CUE_EVERY_CASE:
        mood_begin_clause(scan,
                          scan->clause < reader->remarks.count ? MOOD_STATE : MOOD_EVERY_CASE);
        break;
    case CUE_AIM: // "Show that ..." is an order, and "these show that ..." is a step
        mood_begin_clause(scan, said_after(start, "show|prove") && start > reader->skeleton.text &&
                                        !scan->after_comma && !scan->cue
                                    ? MOOD_STATE
                                    : MOOD_AIM);
        break;
    case CUE_PURPOSE: mood_begin_clause(scan, is_planning ? scan->mood : MOOD_PURPOSE); break;
    case CUE_LISTING: mood_begin_clause(scan, MOOD_LISTING); break;
    case CUE_CASE:
        if (start == reader->skeleton.text || reader_sees(reader, ":")) {
            reader->label = said_after(start, "subcase") ? 2 : 1;
            if (reader->case_subjects.count == 0)
                reader->case_subjects = reader->place.subjects;
            reader->place.subjects = reader->case_subjects;
            mood_begin_clause(scan, MOOD_SUPPOSE);
        }
        break;
    case CUE_ALTERNATIVE:
        take_alternative(scan, said_after(start, "(in|if [it is]) the (first|former)"));
        break;
    case CUE_HYPOTHESIS:
        if (said_after(start, "hypothesis|assumption") && start > reader->skeleton.text)
            break;
        if (!said_after(start, "hypothesis|assumption"))
            reader_add(reader, (EssayRemark){.kind = REMARK_STEP});
        mood_begin_clause(scan, MOOD_SUPPOSE);
        break;
    case CUE_SAYS: take_saying(scan, start); break;
    case CUE_REVERSES:
        reader_add(reader, (EssayRemark){.kind = REMARK_CONVERSELY});
        reader_add(reader, (EssayRemark){.kind = REMARK_SIMILARLY});
        break;
    case CUE_WORKS: take_works(scan); break;
    case CUE_TRUE:
        if (reader->aim && !reader_sees(reader, "by induction|for")) {
            mood_begin_clause(scan, MOOD_STATE);
            reader_add(reader, (EssayRemark){.kind = REMARK_CLAIM, .claim = reader->aim});
            reader->aim = NULL;
        }
        break;
    case CUE_CONTRADICTS:
        if (is_waiting && scan->mood == MOOD_SUPPOSE)
            break;
        take_mark(scan, start, REMARK_CONTRADICTION);
        mood_go_before(scan, MOOD_CONTRADICTED);
        break;
    case CUE_HEADING: take_heading(scan, start, cue->remark); break;
    case CUE_MARK:
        take_mark(scan, start, cue->remark);
        if (cue->remark == REMARK_CONTRADICTION && scan->mood == MOOD_STATE &&
            reader_sees(reader, scan->in_brackets ? "for|given|when|with|in|, #"
                                                  : "for|given|when|with|in"))
            mood_go_before(scan, MOOD_CONTRADICTED);
        break;
    }
}

void mood_take_punctuation(Scan *scan, char mark) {
    EssayReader *reader = scan->reader;
    // In "Assuming P(k), x = y", the main clause is all that is left.
    const bool ends_opening =
        scan->mood == MOOD_SUPPOSE && scan->has_claim &&
        said_after(reader->skeleton.text, "[now|so|then] [,] (assuming|supposing)") &&
        !reader_sees(reader, "and|or|where|with") && !mentions(reader->place.at, "we|then|, #");
    const bool lists = mark == ',' && !ends_opening &&
                       (scan->mood == MOOD_SUPPOSE || scan->mood == MOOD_LET ||
                        scan->mood == MOOD_LISTING || scan->mood == MOOD_AIM) &&
                       !reader_sees(reader, "which|so|a|an");
    const bool goes_on = mark == ',' && reader_sees(reader, "and") && scan->mood == MOOD_IF;
    if (mark == '(' &&
        (reader_sees(reader,
                     "(this|which|that) (includes|covers)|including|for (example|instance)|in "
                     "particular|such as|like|otherwise|or else|if not") ||
         (scan->mood == MOOD_STATE && reader_sees(reader, "(#|it|that) would")))) {
        reader->place.at += strcspn(reader->place.at, ")");
        reader_takes(reader, "\\)");
        scan->in_brackets = false;
        return;
    }
    // What stands in brackets after a claim is a reason for it.
    if (mark == '(' && scan->mood == MOOD_STATE && scan->has_claim &&
        !reader_sees(reader, "so|and|which|hence|that is|say|where|with|for")) {
        mood_go_before(scan, MOOD_REASON);
        return;
    }
    if (mark == ';' || (mark == ':' && scan->has_claim))
        scan->joinable = reader->remarks.count;
    if (mark == '(' || lists || goes_on ||
        (mark != ';' && !scan->has_claim && scan->mood != MOOD_PURPOSE &&
         scan->mood != MOOD_STATE && (scan->mood != MOOD_REASON || mark == ':')))
        return;
    const size_t clause = scan->clause;
    const bool may_get_reason =
        mark != ';' && (scan->mood == MOOD_STATE || scan->place != SIZE_MAX);
    if (mark == ')' && scan->mood == MOOD_AIM)
        return;
    mood_begin_clause(scan,
                      scan->mood == MOOD_REASON && mark != ';' ? scan->interrupted : MOOD_STATE);
    if (may_get_reason)
        scan->clause = clause;
}
