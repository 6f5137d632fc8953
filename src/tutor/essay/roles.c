// Goes through a sentence from left to right. It takes each claim that it meets, in the role that
// the cues before it have set, and passes over the other words if they claim nothing.
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/cues.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

typedef enum {
    MOOD_STATE,
    MOOD_REASON,
    MOOD_SUPPOSE,
    MOOD_LET,
    MOOD_IF,
    MOOD_WLOG,
    MOOD_EVERY_CASE,
    // In these, words that cannot be read are no loss, since they are not asserted.
    MOOD_AIM,
    MOOD_PURPOSE,
    MOOD_LISTING,
    MOOD_CONTRADICTED,
} Mood;

typedef struct {
    EssayReader *reader;
    Mood mood;
    Mood interrupted;     // by a reason
    bool has_claim;       // in this mood
    size_t first;         // the sentence's first remark
    size_t joinable;      // the first remark that a further supposition may add to
    size_t clause;        // the first remark since the last "so" or "and"
    size_t place;         // where a reason that follows its claim goes; otherwise SIZE_MAX
    const Cue *cue;       // that has just been read, or NULL
    const char *leftover; // where the words that are being passed over begin
    bool after_comma;
    bool has_read; // anything but words to pass over
    bool is_unread;
} Scan;

void reader_add(EssayReader *reader, EssayRemark remark) {
    remark.line = remark.line ? remark.line : reader->line;
    remark.sentence = reader->sentence;
    if (remark.claim && remark.kind != REMARK_AIM)
        expr_free_names(reader->arena, remark.claim, &reader->letters);
    LIST_PUSH(reader->arena, &reader->remarks, remark);
}

static size_t line_at(const EssayReader *reader, const char *at) {
    size_t line = reader->line;
    for (size_t i = 0; i < reader_origin(reader, at); i++)
        line += reader->skeleton.typed[i] == '\n';
    return line;
}

static void add(Scan *scan, EssayRemark remark) {
    EssayRemarks *remarks = &scan->reader->remarks;
    reader_add(scan->reader, remark);
    if (scan->place >= remarks->count)
        return;
    remark = remarks->items[remarks->count - 1];
    memmove(remarks->items + scan->place + 1, remarks->items + scan->place,
            (remarks->count - 1 - scan->place) * sizeof remark);
    remarks->items[scan->place++] = remark;
}

static void set_mood(Scan *scan, Mood mood) {
    scan->mood = mood;
    scan->has_claim = false;
    scan->place = SIZE_MAX;
}

static void begin_clause(Scan *scan, Mood mood) {
    set_mood(scan, mood);
    scan->interrupted = MOOD_STATE;
    scan->clause = scan->reader->remarks.count;
}

// A reason or a condition that follows its claim is taken before it.
static void go_before(Scan *scan, Mood mood) {
    const size_t place = scan->place;
    if (scan->mood != MOOD_REASON && !scan->has_claim)
        scan->interrupted = scan->mood;
    set_mood(scan, mood);
    if (scan->clause < scan->reader->remarks.count)
        scan->place = place < scan->clause ? place : scan->clause;
}

static void judge_leftover(Scan *scan, const char *end, bool is_alone) {
    EssayReader *reader = scan->reader;
    const char *start = scan->leftover;
    scan->leftover = NULL;
    if (!start || scan->mood >= MOOD_AIM || narration_is_idle(reader, start, end, is_alone))
        return;
    reader->hides_much =
        reader->hides_much || reader->label > 0 || (scan->mood > MOOD_REASON && !scan->has_claim);
    if (scan->is_unread)
        return;
    scan->is_unread = true;
    reader->unread_line = line_at(reader, start);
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

static bool has_remark(const EssayReader *reader, size_t first, RemarkKind kind) {
    for (size_t i = first; i < reader->remarks.count; i++)
        if (reader->remarks.items[i].kind == kind)
            return true;
    return false;
}

static bool brings_a_letter(const EssayReader *reader, const Expr *claim) {
    StringList names = {0};
    expr_free_names(reader->arena, claim, &names);
    for (size_t i = 0; i < names.count; i++)
        if (!strings_contain(&reader->letters, names.items[i]))
            return true;
    return false;
}

static RemarkKind role_of(Scan *scan, const Expr *claim) {
    const ExprList parts = claim_parts(scan->reader->arena, claim);
    bool names_a_value = false;
    for (size_t i = 0; i < parts.count; i++)
        names_a_value = names_a_value || (parts.items[i]->kind == EXPR_EQUAL &&
                                          parts.items[i]->arg[0]->kind == EXPR_NAME);
    switch (scan->mood) {
    case MOOD_LET:
        return scan->reader->place.instance ? REMARK_AIM
               : names_a_value              ? REMARK_CHOOSE
                                            : REMARK_SUPPOSE;
    case MOOD_SUPPOSE:
    case MOOD_IF: return REMARK_SUPPOSE;
    case MOOD_WLOG: return REMARK_WLOG;
    case MOOD_EVERY_CASE: return REMARK_EVERY_CASE;
    case MOOD_AIM:
    case MOOD_PURPOSE: return REMARK_AIM;
    default: return REMARK_CLAIM;
    }
}

// "Suppose P, and suppose Q" is one supposition.
static bool joins_the_last(Scan *scan, const EssayRemark *remark) {
    EssayReader *reader = scan->reader;
    const size_t end = scan->place < reader->remarks.count ? scan->place : reader->remarks.count;
    EssayRemark *last = end > scan->joinable ? &reader->remarks.items[end - 1] : NULL;
    if (!last || !last->claim || remark->label > 0 || last->kind != remark->kind ||
        (remark->kind != REMARK_SUPPOSE && remark->kind != REMARK_CHOOSE))
        return false;
    last->claim = claim_with(reader->arena, last->claim, remark->claim);
    last->at = last->at ? last->at : remark->at;
    LIST_CLONE(reader->arena, &last->names);
    LIST_APPEND(reader->arena, &last->names, &remark->names);
    expr_free_names(reader->arena, remark->claim, &reader->letters);
    return true;
}

static void note_topics(EssayReader *reader, const Expr *claim) {
    const ExprList parts = claim_parts(reader->arena, claim);
    for (size_t i = 0; i < parts.count; i++) {
        const Expr *part = parts.items[i];
        while (part->kind == EXPR_NOT || part->kind == EXPR_OR)
            part = part->arg[0];
        for (size_t j = 0; j < 2 && part->arg[j] && !expr_is_claim(part->arg[j]); j++)
            if (part->arg[j]->kind != EXPR_NUMBER)
                LIST_PUSH(reader->arena, &reader->topics, part->arg[j]);
    }
}

// The same words, with each of the last few terms for "it", and other pairs for "they".
static ExprList other_readings(EssayReader *reader, const ReadingPlace *before, Manner manner,
                               const Expr *claim) {
    enum { MOST_TOPICS = 5 };
    const ReadingPlace after = reader->place;
    ExprList topics = {0};
    ExprList others = {0};
    for (size_t i = reader->topics.count; i-- > 0 && topics.count < MOST_TOPICS;)
        if (!expr_among(&topics, reader->topics.items[i]))
            LIST_PUSH(reader->arena, &topics, reader->topics.items[i]);
    for (size_t i = 0; i < topics.count + 2 && after.has_pronoun && !after.is_rule; i++) {
        reader->place = *before;
        reader->place.focus = i < topics.count ? topics.items[i] : NULL;
        reader->place.sides = i < topics.count ? before->sides : reader->statement;
        if (i + 1 < topics.count)
            reader->place.subjects = (ExprList){topics.items + i, 2, 0};
        else if (i == topics.count)
            reader->place.subjects = noun_parts(reader->arena, before->focus);
        const Expr *other = assertion_read(reader, manner);
        other = other && reader->place.at == after.at ? claim_without_truisms(reader->arena, other)
                                                      : NULL;
        if (other && !expr_same(other, claim) && !expr_among(&others, other) &&
            !(other->kind == EXPR_EQUAL && expr_same(other->arg[0], other->arg[1])))
            LIST_PUSH(reader->arena, &others, other);
    }
    reader->place = after;
    return others;
}

static void take_claim(Scan *scan, const char *start, const Expr *claim, ExprList others) {
    EssayReader *reader = scan->reader;
    const ReadingPlace *place = &reader->place;
    EssayRemark remark = {.kind = role_of(scan, claim),
                          .line = line_at(reader, start),
                          .claim = claim_without_truisms(reader->arena, claim),
                          .others = others,
                          .names = place->declared,
                          .at = place->instance,
                          .conditional = scan->mood == MOOD_IF,
                          .is_reason = scan->mood == MOOD_REASON || scan->mood == MOOD_CONTRADICTED,
                          .is_rule = place->is_rule && scan->mood != MOOD_SUPPOSE};
    const Expr *either = remark.claim && scan->mood != MOOD_LISTING
                             ? claim_parts(reader->arena, remark.claim)
                                   .items[claim_parts(reader->arena, remark.claim).count - 1]
                             : remark.claim;
    if (either && (scan->mood == MOOD_LISTING || either->kind == EXPR_OR)) {
        reader->listed.count =
            scan->mood == MOOD_LISTING && scan->has_claim ? reader->listed.count : 0;
        expr_split(reader->arena, either, either->kind == EXPR_AND ? EXPR_AND : EXPR_OR,
                   &reader->listed);
    }
    scan->has_claim = true;
    if (!remark.claim || scan->mood == MOOD_LISTING ||
        (scan->mood == MOOD_CONTRADICTED && brings_a_letter(reader, claim)))
        return;
    if (reader->label > 0 && remark.kind != REMARK_AIM && !remark.is_reason) {
        remark.kind = REMARK_SUPPOSE;
        remark.label = reader->label;
        reader->label = 0;
    }
    // That a fraction is in lowest terms is a choice, however it is put.
    const ExprList parts = claim_parts(reader->arena, remark.claim);
    const Expr *last = parts.items[parts.count - 1];
    if (last->kind == EXPR_EQUAL && last->arg[0]->kind == EXPR_GCD && !remark.is_reason &&
        remark.kind != REMARK_AIM && reader->theorem && !expr_contains(reader->theorem, EXPR_GCD) &&
        expr_contains(reader->theorem, EXPR_POWER) && !has_remark(reader, 0, REMARK_WLOG) &&
        last->arg[0]->arg[0]->kind == EXPR_NAME && last->arg[0]->arg[1]->kind == EXPR_NAME) {
        remark.claim = expr_all_of(reader->arena, &(ExprList){parts.items, parts.count - 1, 0});
        if (parts.count > 1 && !joins_the_last(scan, &remark))
            add(scan, remark);
        remark = (EssayRemark){.kind = REMARK_WLOG, .claim = last};
    }
    // "The claim holds" says only that the goal has been reached.
    if ((remark.kind == REMARK_CLAIM || remark.kind == REMARK_EVERY_CASE) && place->instance &&
        said_after(start, "the|this|our") &&
        !mentions(arena_slice(reader->arena, start, (size_t)(place->at - start)), "#|for"))
        remark = (EssayRemark){.kind = REMARK_DONE};
    reader->aim = remark.kind == REMARK_AIM ? claim : NULL;
    if (!joins_the_last(scan, &remark))
        add(scan, remark);
}

static void take_alternative(Scan *scan, bool is_first) {
    EssayReader *reader = scan->reader;
    const bool is_listed = reader->listed.count > 1;
    if (is_listed)
        reader_add(reader, (EssayRemark){.kind = REMARK_SUPPOSE,
                                         .claim = reader->listed.items[!is_first],
                                         .label = 1});
    begin_clause(scan, is_listed ? MOOD_STATE : MOOD_IF);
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
        (kind == REMARK_BASE && has_remark(reader, 0, REMARK_STEP) &&
         !reader_sees(reader, ":|\\(")))
        return;
    begin_clause(scan, MOOD_STATE);
    reader_add(reader, (EssayRemark){.kind = kind,
                                     .line = line_at(reader, start),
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
        kind == REMARK_INDUCTION && reader_takes(reader, "(on|over) [the (integer|variable)]")
            ? reader_letter(reader)
            : NULL;
    reader->counted = counted ? counted : reader->counted;
    if (!counted)
        reader_back(reader, &before);
    if (scan->mood >= MOOD_AIM && kind == REMARK_CONTRADICTION)
        return;
    if (kind == REMARK_CONTRADICTION) {
        scan->clause = reader->remarks.count;
        set_mood(scan, MOOD_STATE);
    }
    reader_add(reader, (EssayRemark){.kind = kind, .line = line_at(reader, start)});
    if (kind == REMARK_INDUCTION && scan->clause + 1 == reader->remarks.count)
        scan->clause++;
}

// "P(1) says that 1 = 1", "P(k + 1) is the statement that ..."
static void take_saying(Scan *scan, const char *start) {
    EssayReader *reader = scan->reader;
    Arena *arena = reader->arena;
    const char *typed = reader->skeleton.terms[start - reader->skeleton.text];
    const Expr *value = reader_parse(reader, typed + 1 + (typed[1] == '_'), WANT_TERM);
    if (!value || !reader->statement)
        return;
    if (!claim_has_letters(arena, value)) {
        reader_add(reader,
                   (EssayRemark){.kind = REMARK_SUPPOSE,
                                 .conditional = true,
                                 .claim = expr_binary(arena, EXPR_EQUAL,
                                                      expr_name(arena, reader->counted), value)});
        begin_clause(scan, MOOD_STATE);
    } else if (value->kind != EXPR_NAME || same_text(value->name, reader->counted)) {
        begin_clause(scan, scan->mood == MOOD_SUPPOSE ? MOOD_SUPPOSE : MOOD_AIM);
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
    begin_clause(scan, MOOD_STATE);
}

static bool claim_is_next(EssayReader *reader, Manner manner) {
    const ReadingPlace before = reader->place;
    const Error error = reader->error;
    reader_takes(reader, "that|,|:|\\(");
    const bool found = assertion_read(reader, manner) != NULL;
    reader_back(reader, &before);
    reader->error = found ? error : reader->error;
    return found;
}

static void take_cue(Scan *scan, const char *start, const Cue *cue) {
    EssayReader *reader = scan->reader;
    const bool is_waiting = scan->mood != MOOD_STATE && !scan->has_claim;
    const bool is_planning = scan->mood == MOOD_AIM || scan->mood == MOOD_PURPOSE;
    switch (cue->kind) {
    case CUE_IDLE:
        if (said_after(start, "_ [the] (induction|inductive) hypothesis") &&
            !has_remark(reader, 0, REMARK_INDUCTION))
            take_mark(scan, start, REMARK_INDUCTION);
        break;
    case CUE_AND:
        if (!is_waiting && !(is_planning && said_after(start, "and")) &&
            scan->mood != MOOD_LISTING && scan->place == SIZE_MAX)
            begin_clause(scan, scan->mood <= MOOD_IF && scan->mood >= MOOD_SUPPOSE &&
                                       said_after(start, "and")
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
            begin_clause(scan, scan->mood == MOOD_REASON ? scan->interrupted : MOOD_STATE);
        break;
    case CUE_THEN:
        scan->joinable = reader->remarks.count;
        if (!is_waiting || (scan->mood != MOOD_SUPPOSE && scan->mood != MOOD_EVERY_CASE))
            begin_clause(scan,
                         scan->mood == MOOD_LET && said_after(start, "so that") && !scan->has_claim
                             ? MOOD_LET
                             : MOOD_STATE);
        break;
    case CUE_MEANS:
    case CUE_REASON:
        if (!is_planning && scan->mood != MOOD_LISTING && scan->mood != MOOD_CONTRADICTED &&
            (said_after(start, "since|because") ||
             (!is_waiting && claim_is_next(reader, (Manner){.lone = cue->kind == CUE_MEANS}))))
            go_before(scan, MOOD_REASON);
        break;
    case CUE_SUPPOSE: begin_clause(scan, scan->mood == MOOD_WLOG ? MOOD_WLOG : MOOD_SUPPOSE); break;
    case CUE_DENY:
        reader_add(reader, (EssayRemark){.kind = REMARK_SUPPOSE});
        begin_clause(scan, MOOD_STATE);
        break;
    case CUE_LET:
        if (scan->mood != MOOD_WLOG && claim_is_next(reader, (Manner){.supposed = true}))
            begin_clause(scan, said_after(start, "use") && scan->mood != MOOD_STATE ? MOOD_STATE
                                                                                    : MOOD_LET);
        break;
    case CUE_IF:
        if ((is_planning && !scan->after_comma) || (is_waiting && scan->mood == MOOD_SUPPOSE) ||
            scan->mood == MOOD_CONTRADICTED ||
            (scan->mood == MOOD_LISTING && !mentions(reader->place.at, "then|, #|, we")) ||
            !(said_after(start, "if") ||
              claim_is_next(reader, (Manner){.supposed = true, .lone = true})))
            break;
        if (scan->mood == MOOD_SUPPOSE || scan->mood == MOOD_LET || scan->after_comma)
            begin_clause(scan, scan->mood == MOOD_SUPPOSE && !said_after(start, "if") ? MOOD_SUPPOSE
                                                                                      : MOOD_IF);
        else
            go_before(scan, MOOD_IF);
        break;
    case CUE_IMPLIES:
        if (scan->mood == MOOD_STATE && scan->clause + 1 == reader->remarks.count &&
            reader->remarks.items[scan->clause].kind == REMARK_CLAIM) {
            reader->remarks.items[scan->clause].kind = REMARK_SUPPOSE;
            reader->remarks.items[scan->clause].conditional = true;
        }
        begin_clause(scan, MOOD_STATE);
        break;
    case CUE_WLOG:
        if (scan->has_claim && scan->mood == MOOD_SUPPOSE && reader->remarks.count > scan->first &&
            !claim_is_next(reader, (Manner){0}) && !reader_sees(reader, "[,] (assume|suppose|let)"))
            reader->remarks.items[reader->remarks.count - 1].kind = REMARK_WLOG;
        begin_clause(scan, MOOD_WLOG);
        break;
    case CUE_EVERY_CASE:
        begin_clause(scan, scan->clause < reader->remarks.count ? MOOD_STATE : MOOD_EVERY_CASE);
        break;
    case CUE_AIM: // "Show that ..." is an order, and "these show that ..." is a step
        begin_clause(scan, said_after(start, "show|prove") && start > reader->skeleton.text &&
                                   !scan->after_comma && !scan->cue
                               ? MOOD_STATE
                               : MOOD_AIM);
        break;
    case CUE_PURPOSE: begin_clause(scan, is_planning ? scan->mood : MOOD_PURPOSE); break;
    case CUE_LISTING: begin_clause(scan, MOOD_LISTING); break;
    case CUE_CASE:
        if (start == reader->skeleton.text || reader_sees(reader, ":")) {
            reader->label = said_after(start, "subcase") ? 2 : 1;
            if (reader->case_subjects.count == 0)
                reader->case_subjects = reader->place.subjects;
            reader->place.subjects = reader->case_subjects;
            begin_clause(scan, MOOD_SUPPOSE);
        }
        break;
    case CUE_ALTERNATIVE: take_alternative(scan, said_after(start, "in the (first|former)")); break;
    case CUE_HYPOTHESIS:
        reader_add(reader, (EssayRemark){.kind = REMARK_STEP});
        begin_clause(scan, MOOD_SUPPOSE);
        break;
    case CUE_SAYS: take_saying(scan, start); break;
    case CUE_REVERSES:
        reader_add(reader, (EssayRemark){.kind = REMARK_CONVERSELY});
        reader_add(reader, (EssayRemark){.kind = REMARK_SIMILARLY});
        break;
    case CUE_WORKS: take_works(scan); break;
    case CUE_TRUE:
        if (reader->aim && !reader_sees(reader, "by induction|for")) {
            begin_clause(scan, MOOD_STATE);
            reader_add(reader, (EssayRemark){.kind = REMARK_CLAIM, .claim = reader->aim});
            reader->aim = NULL;
        }
        break;
    case CUE_CONTRADICTS:
        if (is_waiting && scan->mood == MOOD_SUPPOSE)
            break;
        take_mark(scan, start, REMARK_CONTRADICTION);
        go_before(scan, MOOD_CONTRADICTED);
        break;
    case CUE_HEADING: take_heading(scan, start, cue->remark); break;
    case CUE_MARK: take_mark(scan, start, cue->remark); break;
    }
}

static void take_punctuation(Scan *scan, char mark) {
    EssayReader *reader = scan->reader;
    const bool lists = mark == ',' &&
                       (scan->mood == MOOD_SUPPOSE || scan->mood == MOOD_LET ||
                        scan->mood == MOOD_LISTING || scan->mood == MOOD_AIM) &&
                       !reader_sees(reader, "which|so|a|an");
    const bool goes_on = mark == ',' && reader_sees(reader, "and") && scan->mood == MOOD_IF;
    // What stands in brackets after a claim is a reason for it.
    if (mark == '(' && scan->mood == MOOD_STATE && scan->has_claim &&
        !reader_sees(reader, "so|and|which|hence|that is|say|where|with|for")) {
        go_before(scan, MOOD_REASON);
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
    begin_clause(scan, scan->mood == MOOD_REASON && mark != ';' ? scan->interrupted : MOOD_STATE);
    if (may_get_reason)
        scan->clause = clause;
}

// A term that stands alone claims nothing, but "which" may then speak of it.
static void pass_over(Scan *scan) {
    EssayReader *reader = scan->reader;
    const char *start = reader->place.at;
    const char *before = scan->leftover ? arena_slice(reader->arena, scan->leftover,
                                                      (size_t)(start - scan->leftover))
                                        : "";
    scan->leftover = scan->leftover ? scan->leftover : start;
    if (chain_read_modulus(reader))
        return;
    const bool is_result = scan->cue && scan->cue->kind == CUE_WE_HAVE;
    const bool is_topic =
        is_result || (scan->cue && (scan->cue->kind == CUE_LET || scan->cue->kind == CUE_THEN)) ||
        start == reader->skeleton.text ||
        mentions(
            before,
            "look at|examine|compute|calculate|expand[ing]|simplify[ing]|factor[ing]|evaluate") ||
        says(before, "into");
    const Expr *term = reader_term(reader);
    // "Expanding, we get 4k^2" says that the last term equals this one.
    const char *earlier =
        arena_slice(reader->arena, reader->skeleton.text, (size_t)(start - reader->skeleton.text));
    if (term && is_result && reader->place.focus && claim_has_letters(reader->arena, term) &&
        scan->mood == MOOD_STATE && !predicate_is_ahead(reader) &&
        said_after(earlier,
                   "[and|now|then|after|by] "
                   "(expanding|simplifying|factoring|factorising|collecting|multiplying out)") &&
        !mentions(earlier, "#|sides"))
        reader_add(reader, (EssayRemark){.claim = expr_binary(reader->arena, EXPR_EQUAL,
                                                              reader->place.focus, term)});
    if (term && is_topic && !mentions(before, "out|by"))
        reader->place.focus = term;
    if (!term)
        reader->place.at += strcspn(start, " ") + (start[strcspn(start, " ")] != '\0');
}

static void step(Scan *scan) {
    EssayReader *reader = scan->reader;
    const char *start = reader->place.at;
    const char *past_cue;
    const Cue *cue = cue_at(start, &past_cue);
    const size_t remarks = reader->remarks.count;
    if (naming_read(reader) || (scan->mood != MOOD_CONTRADICTED && naming_read_least(reader))) {
        judge_leftover(scan, start, false);
        scan->has_read = true;
        if (reader->remarks.count > remarks)
            begin_clause(scan, MOOD_STATE);
        return;
    }
    reader->place.declared = (StringList){0};
    reader->place.instance = NULL;
    reader->place.is_rule = reader->place.has_pronoun = false;
    const ReadingPlace before = reader->place;
    const bool follows_link =
        !scan->leftover &&
        (scan->after_comma || start == reader->skeleton.text ||
         (scan->cue && scan->cue->kind >= CUE_AND && scan->cue->kind <= CUE_RESTATE));
    const Manner manner = {
        .whole = scan->mood == MOOD_REASON || scan->mood == MOOD_SUPPOSE || scan->mood >= MOOD_AIM,
        .lone = scan->cue && scan->cue->kind == CUE_MEANS,
        .may_be_bare =
            follows_link || (scan->mood == MOOD_STATE && chain_is_ahead(reader) && !scan->leftover),
        .supposed = (scan->mood >= MOOD_SUPPOSE && scan->mood <= MOOD_WLOG) || reader->label > 0 ||
                    scan->mood == MOOD_LISTING};
    const Expr *claim = *start == '(' && scan->has_claim ? NULL : assertion_read(reader, manner);
    const ReadingPlace after = reader->place;
    reader->place.at = past_cue;
    const bool is_outdone =
        claim && cue && cue->kind == CUE_RESTATE && claim_is_next(reader, (Manner){0});
    reader->place = after;
    if (claim && after.at > past_cue && !is_outdone) {
        judge_leftover(scan, start, false);
        if (scan->mood == MOOD_IF && scan->has_claim && !scan->after_comma)
            begin_clause(scan, MOOD_STATE);
        // "n = 1: ..." sets out a case.
        const Expr *first = claim_parts(reader->arena, claim).items[0];
        if (start == reader->skeleton.text && !reader->label && reader_sees(reader, ":") &&
            said_after(start, "#") && first->arg[0] && first->arg[0]->kind == EXPR_NAME &&
            reader->theorem && expr_mentions(reader->theorem, first->arg[0]->name))
            begin_clause(scan, MOOD_IF);
        take_claim(scan, start, claim, other_readings(reader, &before, manner, claim));
        note_topics(reader, claim);
        if (scan->mood >= MOOD_AIM || scan->mood == MOOD_REASON) {
            reader->place.focus = before.focus ? before.focus : reader->place.focus;
            reader->place.sides = scan->mood == MOOD_REASON && before.sides != reader->statement
                                      ? before.sides
                                      : reader->place.sides;
        }
        scan->has_read = true;
        scan->cue = NULL;
        scan->after_comma = false;
        return;
    }
    reader_back(reader, &before);
    const bool is_mark = strchr(",;:()", *start) && !cue && !reader_sees(reader, "\\( mod");
    if (!cue && !is_mark) {
        pass_over(scan);
        scan->after_comma = scan->after_comma && scan->mood == MOOD_STATE;
        scan->cue = NULL;
        return;
    }
    // A preposition, or an "and" between words, is part of the narration round it.
    const bool is_weak =
        cue && (cue->kind == CUE_MEANS || cue->kind == CUE_IF || cue->kind == CUE_LET ||
                cue->kind == CUE_AND || said_after(start, "as #|as (a|an|the)"));
    const Mood mood = scan->mood;
    if (!is_weak)
        judge_leftover(scan, start, false);
    reader->place.at = cue ? past_cue : start + 2;
    if (cue)
        take_cue(scan, start, cue);
    else
        take_punctuation(scan, *start);
    if (is_weak && mood != scan->mood) {
        const Mood next = scan->mood;
        scan->mood = mood;
        judge_leftover(scan, start, false);
        scan->mood = next;
    } else if (is_weak && cue->kind == CUE_MEANS && !scan->leftover) {
        scan->leftover = start;
    }
    scan->has_read =
        scan->has_read || (cue && !is_weak && cue->kind != CUE_THEN && cue->kind != CUE_REASON);
    scan->after_comma = !cue || (scan->after_comma && cue->kind == CUE_AND);
    scan->cue = cue;
}

static void note_citations(EssayReader *reader, size_t first) {
    const char *typed = reader->skeleton.typed;
    const char *cited = NULL;
    for (size_t i = 0; i < reader->citable.count && mentions(typed, "by|using|from"); i++)
        if (mentions(typed, arena_format(reader->arena, "(by|using|from) [the] [lemma|fact] %s",
                                         phrase_for(reader->arena, reader->citable.items[i]))))
            cited = reader->citable.items[i];
    const bool by_theorem =
        mentions(typed, "lemma|theorem|Euclid|Bezout|Bézout|Fermat|Pascal|consecutive|in "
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
        reader->hides_much = true;
        return false;
    }
    reader_begin(reader, sentence);
    if (reader->remarks.count > 0 &&
        reader_sees(reader, "indeed|to see (this|why|that)|(this|that) (is|holds|follows) [true] "
                            "(because|since|from)|for if|why|proof|the reason"))
        reader->remarks.items[reader->remarks.count - 1].is_explained = true;
    Scan scan = {
        .reader = reader, .first = reader->remarks.count, .joinable = reader->remarks.count};
    begin_clause(&scan, MOOD_STATE);
    while (*reader->place.at)
        step(&scan);
    judge_leftover(&scan, reader->place.at, !scan.has_read);
    if (!scan.is_unread && reader->remarks.count == scan.first && reader->remarks.count > 0 &&
        !reader->label && mentions(reader->skeleton.text, "complete[s]|proves|finishes|concludes"))
        reader_add(reader, (EssayRemark){.kind = REMARK_DONE});
    if (says(reader->skeleton.text,
             "similarly|similar|by symmetry|likewise|same as (above|before)"))
        reader_add(reader, (EssayRemark){.kind = REMARK_SIMILARLY});
    // "We show by induction that ..." may set a statement other than the theorem's.
    for (size_t i = scan.first;
         i < reader->remarks.count && has_remark(reader, scan.first, REMARK_INDUCTION); i++)
        if (reader->remarks.items[i].kind == REMARK_AIM && !reader->remarks.items[i].at)
            naming_set_statement(reader, reader->remarks.items[i].claim);
    note_citations(reader, scan.first);
    return !scan.is_unread;
}
