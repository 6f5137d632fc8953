#include "tutor/guide/covering.h"

#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "trusted/obligation/flatten.h"

typedef struct {
    const Expr *colour;
    int64_t squares;
} Covered;

typedef LIST(Covered) Covering;

// The counts and the `let` names of a heading.
static void add_colours(Arena *arena, const Game *game, const Expr *expr, ExprList *colours) {
    const bool is_short =
        expr->kind == EXPR_NAME && !game_param(game, expr->name) && !is_counter(game, expr->name);
    if ((is_short || expr->kind == EXPR_BAG_COUNT) && !expr_among(colours, expr))
        LIST_PUSH(arena, colours, expr);
    for (size_t i = 0; i < expr_arity(expr) && !expr_binds(expr); i++)
        add_colours(arena, game, expr->arg[i], colours);
}

// On a chequered board, r + c is odd on the dark squares.
static const Expr *colour_called(Arena *arena, const Scope *scope, const ExprList *colours,
                                 const char *word) {
    static const char *const KIN[] = {"dark|black|odd", "light|white|even"};
    if (strings_contain(&scope->names, word))
        return expr_name(arena, word);
    for (size_t kin = 0; kin < COUNT_OF(KIN); kin++)
        for (size_t i = 0; says(word, KIN[kin]) && i < colours->count; i++)
            if (colours->items[i]->kind == EXPR_NAME
                    ? says(colours->items[i]->name, KIN[kin])
                    : expr_contains(colours->items[i], kin == 0 ? EXPR_ODD : EXPR_EVEN))
                return colours->items[i];
    return NULL;
}

// -1 if the word is no small number.
static int64_t how_many(const char *word) {
    static const char *const NUMBERS[] = {"0|no|zero", "1|one|a|an", "2|two", "3|three",
                                          "4|four",    "5|five",     "6|six"};
    for (size_t i = 0; i < COUNT_OF(NUMBERS); i++)
        if (says(word, NUMBERS[i]))
            return (int64_t)i;
    return -1;
}

// Every word after the verb must be understood, so that nothing that was said is passed over.
static Covering covering_in(Arena *arena, const Draft *draft, const StringList *words,
                            size_t first) {
    const Scope scope = proof_scope(arena, draft->proof);
    ExprList colours = {0};
    add_colours(arena, draft->scripts->task.game, draft->part->subject, &colours);
    Covering covering = {0};
    int64_t squares = -1;
    for (size_t i = first; i < words->count; i++) {
        const char *word = arena_slice(arena, words->items[i], strcspn(words->items[i], ",."));
        const Expr *colour =
            how_many(word) < 0 ? colour_called(arena, &scope, &colours, word) : NULL;
        if (squares >= 0 && (colour || says(word, "each|every"))) {
            for (size_t j = 0; j < (colour ? 1 : colours.count); j++)
                LIST_PUSH(arena, &covering, (Covered){colour ? colour : colours.items[j], squares});
            squares = -1;
        } else if (how_many(word) >= 0) {
            squares = how_many(word);
        } else if (!says(word,
                         "and|of|up|exactly|just|square|squares|ones|cell|cells|colour|color")) {
            return (Covering){0};
        }
    }
    return covering;
}

StringList covering_readings(Arena *arena, const Draft *draft, const char *typed) {
    const Game *game = draft->scripts->task.game;
    const StringList words = text_words(arena, typed);
    StringList readings = {0};
    size_t verb = 0;
    while (verb < words.count && !says(words.items[verb], "covers|cover|takes|fills|uses|removes"))
        if (says(words.items[verb++], "not|no|never|cannot|(does|do|ca|wo)n't|some|sometimes|if"))
            return readings;
    if (!game || !game_has_places(game) || draft->part->kind != PART_MOVE || !draft->part->subject)
        return readings;
    const Covering covering = covering_in(arena, draft, &words, verb + 1);
    for (int rises = 0; rises < 2 && covering.count > 0; rises++) {
        ExprList claims = {0};
        for (size_t i = 0; i < covering.count; i++) {
            const Expr *colour = covering.items[i].colour;
            LIST_PUSH(arena, &claims,
                      expr_binary(arena, EXPR_EQUAL, expr_unary(arena, EXPR_AFTER, colour),
                                  expr_binary(arena, rises ? EXPR_ADD : EXPR_SUBTRACT, colour,
                                              expr_int(arena, covering.items[i].squares))));
        }
        LIST_PUSH(arena, &readings, print_expr(arena, expr_all_of(arena, &claims)));
    }
    return readings;
}
