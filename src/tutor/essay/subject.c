// A subject with what is said of it, and what is said with no subject.
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

// "n mod 3"
static void read_remainder_of(EssayReader *reader, Noun *subject) {
    const ReadingPlace before = reader->place;
    const Expr *modulus =
        reader_sees(reader, "mod[ulo]|\\( mod # \\) (=|is)") ? chain_read_modulus(reader) : NULL;
    if (!modulus || !verb_is_ahead(reader))
        reader_back(reader, &before);
    else
        for (size_t i = 0; i < subject->terms.count && !reader_sees(reader, "≡"); i++)
            subject->terms.items[i] =
                expr_binary(reader->arena, EXPR_MOD, subject->terms.items[i], modulus);
}

// "k >= 1 be an integer", "3n = 6k is even"
static const Expr *with_second_verb(EssayReader *reader, const Noun *subject, const Expr *claim) {
    const ExprList links = claim_parts(reader->arena, claim);
    const bool is_bound = links.count > 0 && expr_is_inequality(links.items[0]) &&
                          subject->terms.items[0]->kind == EXPR_NAME;
    Noun last = {0};
    if (!reader->place.focus || !verb_is_ahead(reader) ||
        reader_sees(reader, "(is|are) (true|false|out|no good)"))
        return claim;
    LIST_PUSH(reader->arena, &last.terms, reader->place.focus);
    const Expr *more = verb_read(reader, is_bound ? subject : &last);
    if (more && more->kind == EXPR_DIVIDES && reader_sees(reader, "="))
        more = with_second_verb(reader, &last, more);
    return claim_with(reader->arena, claim, more);
}

// In "8 does not divide it", the 8 is not "it".
static void note_subject(EssayReader *reader, const Expr *subject) {
    if (!reader_sees(reader, "[does|cannot|doesn't|also|must] [not] (divide[s]|go[es] into) it"))
        reader->place.focus = subject;
    if (reader_sees(reader, "[also|must|always] (divide[s]|go[es] into)|∣"))
        reader->place.divisor = subject;
}

const Expr *subject_read_claim(EssayReader *reader, Manner manner, bool lists) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    Noun subject;
    if (!noun_read_subjects(reader, &subject, lists))
        return NULL;
    const char *words = arena_slice(arena, before.at, (size_t)(reader->place.at - before.at));
    const bool is_list =
        subject.terms.count > 1 && mentions(words, ",|and") && subject.joining == JOIN_ALL;
    bool are_letters = true;
    for (size_t i = 0; i < subject.terms.count; i++)
        are_letters = are_letters && subject.terms.items[i]->kind == EXPR_NAME;
    if (is_list && (reader_sees(reader, "is|has|divides|leaves|equals|=") ||
                    (chain_is_ahead(reader) && !are_letters)))
        return reader_back(reader, &before);
    if (reader_sees(reader, ", (is|are) (even|odd|both|divisible)") &&
        before.at >= reader->skeleton.text + 2 && before.at[-2] == ',')
        reader_takes(reader, ",");
    read_remainder_of(reader, &subject);
    const bool is_side = mentions(
        words, "side[s]|LHS|RHS|left|right|term[s]|factor[s]|formula|bracket[s]|parenthes(e|i)s");
    if (subject.stand_ins.count == 0 && subject.terms.count == 1)
        note_subject(reader, subject.terms.items[0]);
    const Expr *claim = verb_read(reader, &subject);
    if (!claim && (ends_with(words, "# ") || says(words, "both")) &&
        reader_sees(reader, "[both|all|not|an|a] (even|odd|integer[s]|prime|positive|divisible "
                            "by|from # to #|multiple of)") &&
        (claim = predicate_read(reader)))
        claim = noun_spread(arena, &subject, claim, IT);
    if (!claim || expr_mentions(claim, THE_OTHER))
        return reader_back(reader, &before);
    if (!said_after(before.at, "# (<|≤) # (<|≤) # (has|is|can|satisfies)") || !manner.supposed)
        claim = with_second_verb(reader, &subject, claim);
    reader_takes(reader, "holds|is true");
    if (expr_is_comparison(claim) && subject.stand_ins.count == 0 &&
        reader_takes(reader, "is (false|not true)|does not hold|fails"))
        return claim_denied(arena, claim);
    if (subject.stand_ins.count > 0) {
        reader->place.is_rule = true;
        reader->place.focus = before.focus;
        return claim_for_all(arena, &subject.stand_ins, subject.given, claim);
    }
    const ExprList links = claim_parts(arena, claim);
    const Expr *last = links.items[links.count - 1];
    if (subject.terms.count > 1)
        reader->place.subjects = subject.terms;
    if ((claim_fixes_a_letter(claim) && !reader_sees(reader, ", which")) ||
        (is_side && !expr_is_comparison(last)) ||
        (last->kind == EXPR_DIVIDES && claim_is_trivial(last) && !said_after(before.at, "# be")))
        reader->place.focus = manner.supposed && claim_fixes_a_letter(claim) ? NULL : before.focus;
    else if ((expr_is_comparison(last) || last->kind == EXPR_CONGRUENT) && !is_side &&
             !(manner.supposed && last->arg[0]->kind == EXPR_NAME))
        reader->place.sides = claim;
    return claim;
}

// "which is odd", "and hence even", "= 2k"
const Expr *subject_read_none(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    Noun subject = {0};
    if (!reader->place.focus && !(reader_sees(reader, "=") && reader->place.sides))
        return NULL;
    LIST_PUSH(reader->arena, &subject.terms, before.focus);
    if (!before.focus ||
        reader_sees(reader, "then|thus|hence|therefore|now|#|the|its|their|this|that|which|it|in|"
                            "from|each|both|all|they|one|two|three|divid(e|ing)|have|equivalent"))
        return NULL;
    reader->place.has_pronoun = !chain_is_ahead(reader);
    const Expr *claim = verb_read(reader, &subject);
    if (claim)
        return with_second_verb(reader, &subject, claim);
    claim = predicate_read(reader);
    if (!claim || expr_mentions(claim, THE_OTHER) ||
        (claim_parts(reader->arena, claim).items[0]->kind == EXPR_EQUAL &&
         !said_after(before.at, "equal")) ||
        (*reader->place.at &&
         !reader_sees(reader, ",|;|\\)|and|so|as|by|since|because|but|too|for|when|if|which")))
        return reader_back(reader, &before);
    return said_of(reader->arena, claim, before.focus);
}
