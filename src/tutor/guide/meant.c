#include "tutor/guide/meant.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "tutor/guide/change.h"
#include "tutor/guide/covering.h"
#include "tutor/guide/part.h"
#include "tutor/guide/phrase.h"
#include "tutor/guide/wording.h"

enum { LONGEST_PRODUCT = 3 };

static const char *const VERBS[][2] = {
    {"must be", "is"},         {"has to be", "is"},       {"will be", "is"},
    {"would be", "is"},        {"always drops", "drops"}, {"always goes", "goes"},
    {"always keeps", "keeps"},
};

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
    const char *rest = said_after(typed, "let|write|say|so|then");
    const char *claim = rest ? rest : typed;
    const char *letter = strchr(claim, '=') ? meant_new_letter(arena, draft, claim) : NULL;
    if (!letter)
        return NULL;
    const char *value = said_after(claim, letter);
    if (value && *value == '=')
        return arena_format(arena, "let %s", claim);
    return isupper((unsigned char)*letter)
               ? NULL
               : arena_format(arena, "obtain %s such that %s", letter, claim);
}

// What a move writes, where that is one number: n - d, or |x - y|. Otherwise NULL.
static const Expr *result_of(const MoveRule *rule) {
    if (!rule || rule->put.count + rule->set.count != 1)
        return NULL;
    return rule->put.count ? rule->put.items[0] : rule->set.items[0];
}

static const char *with_term(Arena *arena, const char *line, const char *phrase, const Expr *term) {
    const char *text = print_expr(arena, term);
    bool is_loose = strchr(text, ' ') && term->kind != EXPR_ABS;
    return phrase_replace(arena, line, phrase, is_loose ? arena_format(arena, "(%s)", text) : text);
}

// Nouns that have a meaning only in this part, such as "the drop".
static const char *with_nouns(Arena *arena, const Draft *draft, const char *line) {
    const Game *game = draft->scripts->task.game;
    const Expr *result = result_of(part_rule(game, draft->part));
    if (result) {
        line = with_term(arena, line, "the new number", result);
        line = with_term(arena, line, "the result", result);
        if ((result->kind == EXPR_ABS ? result->arg[0] : result)->kind == EXPR_SUBTRACT) {
            line = with_term(arena, line, "the difference", result);
            line = with_term(arena, line, "their difference", result);
        }
    }
    if (game && game->counters.count == 1)
        line = phrase_replace(arena, line, "the number", game->counters.items[0].name);
    const Expr *quantity = part_quantity(draft->part);
    if (!quantity)
        return line;
    const Expr *after = change_primed(arena, quantity);
    line = with_term(arena, line, "the drop", expr_binary(arena, EXPR_SUBTRACT, quantity, after));
    line = with_term(arena, line, "the change", expr_binary(arena, EXPR_SUBTRACT, after, quantity));
    return phrase_replace(
        arena, line, "the parity",
        arena_format(arena, "the parity of %s", words_for_quantity(arena, quantity)));
}

static void add_reading(Arena *arena, StringList *lines, const char *typed, const char *line) {
    if (line && !same_text(line, typed) && !strings_contain(lines, line))
        LIST_PUSH(arena, lines, line);
}

static const char *with_it(Arena *arena, const char *line, const Expr *term) {
    line = phrase_replace(arena, line, "it\\'s", "it is");
    return phrase_replace(arena, line, "it", words_for_quantity(arena, term));
}

// "It" is the quantity in question. In a move, "it is odd" and a bare "odd" speak of afterwards.
static void add_pronoun_readings(Arena *arena, const ProofPart *part, const char *typed,
                                 StringList *lines) {
    const Expr *quantity = part_quantity(part);
    if (!quantity)
        return;
    const char *rest = phrase_without_link(typed);
    rest = said_without(rest, "it is|it's|its|it leaves|that leaves");
    const char *parity = said_without(said_without(rest, "still"), "an");
    if (says(parity, "odd|even|odd number|even number")) {
        bool moves = part->kind == PART_MOVE || part->kind == PART_REPLY;
        const Expr *claim = expr_unary(arena, said_after(parity, "odd") ? EXPR_ODD : EXPR_EVEN,
                                       moves ? change_primed(arena, quantity) : quantity);
        add_reading(arena, lines, typed, print_expr(arena, claim));
        return;
    }
    add_reading(arena, lines, typed, with_it(arena, typed, quantity));
    if (part->subject && !expr_is_claim(part->subject))
        add_reading(arena, lines, typed, with_it(arena, typed, part->subject));
}

static const Expr *claim_in(Arena *arena, const Draft *draft, const char *text) {
    Scope scope = proof_scope(arena, draft->proof);
    Reading reading;
    return parse_expr(arena, text, &scope, WANT_CLAIM, &reading, NULL) ? reading.expr : NULL;
}

bool meant_as_an_order(Arena *arena, const Draft *draft, const char *typed) {
    StringList pair = proof_scope(arena, draft->proof).taken;
    const Expr *claim = pair.count == 2 ? claim_in(arena, draft, typed) : NULL;
    return claim && expr_is_inequality(claim) && claim->arg[0]->kind == EXPR_NAME &&
           claim->arg[1]->kind == EXPR_NAME && strings_contain(&pair, claim->arg[0]->name) &&
           strings_contain(&pair, claim->arg[1]->name);
}

static bool means_contradiction(const char *typed) {
    const char *verdict = said_after(typed, "which is|that is|this is|but that is");
    return (verdict && says(verdict, "false|not true|wrong|not possible")) ||
           ends_with(typed, "cannot happen") || ends_with(typed, "can't happen") ||
           ends_with(typed, "is impossible");
}

StringList meant_lines(Arena *arena, const Draft *draft, const char *typed, bool was_readable) {
    StringList lines = {0};
    const char *variable = said_after(typed, "induction on");
    if (variable)
        add_reading(arena, &lines, typed, part_induction_line(arena, draft->part, variable).text);
    add_reading(arena, &lines, typed, phrase_as_choice(arena, typed));
    const char *order = said_after(typed, "let|say|take");
    if (order && meant_as_an_order(arena, draft, order))
        add_reading(arena, &lines, typed, arena_format(arena, "wlog %s", order));
    if (was_readable)
        return lines;
    const StringList coverings = covering_readings(arena, draft, typed);
    LIST_APPEND(arena, &lines, &coverings);
    add_reading(arena, &lines, typed, means_contradiction(typed) ? "contradiction" : NULL);
    add_reading(arena, &lines, typed, as_naming(arena, draft, typed));
    const char *plain = with_nouns(arena, draft, typed);
    for (size_t i = 0; i < COUNT_OF(VERBS); i++)
        plain = phrase_replace(arena, plain, VERBS[i][0], VERBS[i][1]);
    add_pronoun_readings(arena, draft->part, plain, &lines);
    add_reading(arena, &lines, typed, plain);
    return lines;
}

const char *meant_of_the_pair(Arena *arena, const Draft *draft, const char *typed) {
    const char *rest = said_after(typed, "case|if|when");
    StringList pair = rest ? proof_scope(arena, draft->proof).taken : (StringList){0};
    if (pair.count != 2)
        return NULL;
    size_t odd = 0;
    size_t even = 0;
    size_t both = 0;
    StringList words = text_words(arena, rest);
    for (size_t i = 0; i < words.count; i++) {
        const char *word = arena_slice(arena, words.items[i], strcspn(words.items[i], ",:"));
        odd += says(word, "odd");
        even += says(word, "even");
        both += says(word, "both");
        if (!says(word, "odd|even|both|one|other|the|they|numbers|is|are|and"))
            return NULL;
    }
    const char *x = pair.items[0];
    const char *y = pair.items[1];
    if (both == 1 && odd + even == 1)
        return arena_format(arena, "case %s and %s are both %s:", x, y, odd ? "odd" : "even");
    if (both > 0 || odd != 1 || even != 1)
        return NULL;
    return arena_format(arena, "case (%s is odd and %s is even) or (%s is even and %s is odd):", x,
                        y, x, y);
}
