// Gives each claim of a sentence its role, and its place among the remarks.
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/scan.h"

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

static RemarkKind role_of(Scan *scan, const Expr *claim) {
    const ExprList parts = claim_parts(scan->reader->arena, claim);
    bool names_a_value = false;
    for (size_t i = 0; i < parts.count; i++)
        names_a_value = names_a_value || (parts.items[i]->kind == EXPR_EQUAL &&
                                          parts.items[i]->arg[0]->kind == EXPR_NAME);
    switch (scan->mood) {
    case MOOD_LET:
        // In "take x = 5n, and 8x = 40n", the second equation is worked out and not chosen.
        if (!names_a_value && parts.items[0]->kind == EXPR_EQUAL &&
            reader_has_remark(scan->reader, scan->first, REMARK_CHOOSE) &&
            claim_letters_besides(scan->reader->arena, claim, &scan->reader->letters).count == 0)
            return REMARK_CLAIM;
        return scan->reader->place.instance && scan->reader->place.instance->kind != EXPR_NAME
                   ? REMARK_AIM
               : names_a_value ? REMARK_CHOOSE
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
    if (remark->kind == REMARK_CHOOSE && claim_fixes_a_letter(last->claim) &&
        last->claim->kind == EXPR_EQUAL && remark->claim->kind == EXPR_EQUAL) {
        const Expr *pair[] = {last->claim->arg[0], remark->claim->arg[0]};
        reader->place.subjects = (ExprList){arena_copy(reader->arena, pair, 2, sizeof *pair), 2, 2};
    }
    last->claim = claim_with(reader->arena, last->claim, remark->claim);
    last->at = last->at ? last->at : remark->at;
    LIST_CLONE(reader->arena, &last->names);
    LIST_APPEND(reader->arena, &last->names, &remark->names);
    expr_free_names(reader->arena, remark->claim, &reader->letters);
    return true;
}

// "In the first case" will mean the first of these.
static void note_alternatives(Scan *scan, const Expr *claim) {
    EssayReader *reader = scan->reader;
    const ExprList parts = claim_parts(reader->arena, claim);
    const bool is_listing = scan->mood == MOOD_LISTING;
    const Expr *either = is_listing ? claim : parts.items[parts.count - 1];
    if (!is_listing && either->kind != EXPR_OR)
        return;
    if (!is_listing || !scan->has_claim)
        reader->listed.count = 0;
    expr_split(reader->arena, either, either->kind == EXPR_AND ? EXPR_AND : EXPR_OR,
               &reader->listed);
}

// That a fraction is in lowest terms is a choice, however it is put.
static bool cancels_factors(const EssayReader *reader, const EssayRemark *remark,
                            const Expr *part) {
    const Expr *gcd = part->arg[0];
    return part->kind == EXPR_EQUAL && gcd->kind == EXPR_GCD && gcd->arg[0]->kind == EXPR_NAME &&
           gcd->arg[1]->kind == EXPR_NAME && !remark->is_reason && remark->kind != REMARK_AIM &&
           !expr_contains(reader->theorem, EXPR_GCD) &&
           !expr_contains(reader->theorem, EXPR_PRIME) &&
           expr_contains(reader->theorem, EXPR_POWER) && !reader_has_remark(reader, 0, REMARK_WLOG);
}

void roles_take_claim(Scan *scan, const char *start, const Expr *claim, ExprList others) {
    EssayReader *reader = scan->reader;
    const ReadingPlace *place = &reader->place;
    EssayRemark remark = {.kind = role_of(scan, claim),
                          .line = reader_line_at(reader, start),
                          .claim = claim_without_truisms(reader->arena, claim),
                          .others = others,
                          .names = place->declared,
                          .at = place->instance,
                          .conditional = scan->mood == MOOD_IF,
                          .is_reason = scan->mood == MOOD_REASON || scan->mood == MOOD_CONTRADICTED,
                          .is_rule = place->is_rule && scan->mood != MOOD_SUPPOSE};
    const char *words = arena_slice(reader->arena, start, (size_t)(place->at - start));
    const char *rest;
    const bool runs_on = isalpha((unsigned char)*place->at) && !cue_at(place->at, &rest) &&
                         !said_after(place->at, "we|I|you|there") &&
                         !mentions(words, "=|<|>|≤|≥|≡|∣");
    const bool calculates =
        remark.claim && expr_contains(remark.claim, EXPR_EQUAL) &&
        mentions(words, "(=|is|equals|to|as) #") &&
        claim_has_letters(reader->arena, claim_find(remark.claim, EXPR_EQUAL)->arg[1]) &&
        claim_find(remark.claim, EXPR_EQUAL)->arg[1]->kind != EXPR_NAME;
    // In "k is one from the factors" and "seven lots", the word is no whole term.
    const bool counts_something = isalpha((unsigned char)*place->at) &&
                                  reader_has_just_read(reader, "one") &&
                                  said_after(place->at, "from|between|in");
    scan->has_guessed =
        (place->has_pronoun && !calculates) || (scan->has_guessed && said_after(start, "which"));
    remark.is_guess = scan->has_guessed || runs_on || counts_something ||
                      (scan->is_cut_short && (!scan->cue || scan->cue->kind == CUE_MEANS));
    remark.is_incidental = scan->in_brackets || (scan->cue && scan->cue->kind == CUE_MEANS);
    if (remark.claim)
        note_alternatives(scan, remark.claim);
    scan->has_claim = true;
    if (!remark.claim || scan->mood == MOOD_LISTING ||
        (scan->mood == MOOD_CONTRADICTED &&
         claim_letters_besides(reader->arena, claim, &reader->letters).count > 0))
        return;
    if (reader->label > 0 && remark.kind != REMARK_AIM && !remark.is_reason) {
        remark.kind = REMARK_SUPPOSE;
        remark.label = reader->label;
        reader->label = 0;
    }
    const ExprList parts = claim_parts(reader->arena, remark.claim);
    if (cancels_factors(reader, &remark, parts.items[parts.count - 1])) {
        remark.claim = expr_all_of(reader->arena, &(ExprList){parts.items, parts.count - 1, 0});
        if (parts.count > 1 && !joins_the_last(scan, &remark))
            add(scan, remark);
        remark = (EssayRemark){.kind = REMARK_WLOG, .claim = parts.items[parts.count - 1]};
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
