#include "guide/meant.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "guide/part.h"
#include "guide/phrase.h"

enum { LONGEST_PRODUCT = 3 };

const char *meant_new_letter(Arena *arena, const Draft *draft, const char *claim) {
    Scope scope = proof_scope(arena, draft->proof);
    Reading reading = {0};
    if (parse_expr(arena, claim, &scope, WANT_EITHER, &reading, NULL) || !reading.unknown_name ||
        strlen(reading.unknown_name) > LONGEST_PRODUCT)
        return NULL;
    const char *found = NULL;
    for (const char *at = reading.unknown_name; *at; at++) {
        const char *letter = arena_slice(arena, at, 1);
        if (strings_contain(&scope.names, letter))
            continue;
        for (size_t i = 0; i < scope.names.count; i++)
            if (same_ignoring_case(letter, scope.names.items[i]))
                return NULL;
        if (found)
            return NULL;
        found = letter;
    }
    return found;
}

static const char *as_naming(Arena *arena, const Draft *draft, const char *typed) {
    const char *rest = phrase_after(typed, PHRASES("let", "write", "say", "so", "then"));
    const char *claim = rest ? rest : typed;
    const char *letter = strchr(claim, '=') ? meant_new_letter(arena, draft, claim) : NULL;
    if (!letter)
        return NULL;
    const char *value = after_words(claim, letter);
    if (value && *value == '=')
        return arena_format(arena, "let %s", claim);
    return isupper((unsigned char)*letter)
               ? NULL
               : arena_format(arena, "obtain %s such that %s", letter, claim);
}

static const char *as_named_quantity(Arena *arena, const ProofPart *part, const char *typed) {
    const Expr *quantity = part_quantity(part);
    if (quantity && !expr_is_claim(part->subject) && strstr(typed, "the same"))
        quantity = part->subject;
    return quantity ? phrase_with_noun(arena, typed, words_for_quantity(arena, quantity)) : NULL;
}

const char *meant_line(Arena *arena, const Draft *draft, const char *typed, bool was_readable) {
    const char *variable = after_words(typed, "induction on");
    if (variable)
        return part_induction_line(arena, draft->part, variable);
    const char *meant = phrase_as_choice(arena, typed);
    if (meant || was_readable)
        return meant;
    const char *verdict =
        phrase_after(typed, PHRASES("which is", "that is", "this is", "but that is"));
    if ((verdict && phrase_is(verdict, PHRASES("false", "not true", "wrong", "not possible"))) ||
        ends_with(typed, "cannot happen") || ends_with(typed, "can't happen") ||
        ends_with(typed, "is impossible"))
        return "contradiction";
    meant = as_naming(arena, draft, typed);
    return meant ? meant : as_named_quantity(arena, draft->part, typed);
}

bool meant_as_own_line(Arena *arena, const Draft *draft, const char *typed) {
    const char *pattern = draft_frame_line(draft);
    const char *before = arena_slice(arena, pattern, (size_t)(strstr(pattern, GAP_MARK) - pattern));
    Scope scope = proof_scope(arena, draft->proof);
    Reading reading;
    if (line_role(pattern) != ROLE_STEP ||
        !(ends_with(before, " is ") || ends_with(before, " by ") || ends_with(before, "= ")) ||
        !parse_expr(arena, typed, &scope, WANT_CLAIM, &reading, NULL))
        return false;
    // An equation may go on from the frame's own, as a chain.
    return !strpbrk(typed, "=<>") || expr_contains(reading.expr, EXPR_AFTER);
}
