#include "game/rules/look.h"

#include <string.h>

#include "game/rules/kind.h"

ValueLook look_of(const Look *look, mpz_srcptr value) {
    ValueLook other = {0};
    for (size_t i = 0; i < look->values.count; i++) {
        const ValueLook *item = &look->values.items[i];
        if (item->value && mpz_cmp(item->value, value) == 0)
            return *item;
        other = item->value ? other : *item;
    }
    return other;
}

void look_add(const Look *look, mpz_ptr sum, mpz_srcptr so_far, mpz_srcptr entry) {
    if (look->counted)
        mpz_add_ui(sum, so_far, mpz_cmp(entry, look->counted) == 0);
    else
        mpz_add(sum, so_far, entry);
}

static FigureKind figure_named(const char *name) {
    FigureKind figure = FIGURE_TEXT;
    while (figure < FIGURE_COUNT && !same_ignoring_case(FIGURES[figure].name, name))
        figure++;
    return figure;
}

// "peg", "pin as peg", or any other word, which is drawn as its first letter.
static bool read_figure(const Loader *loader, const YamlNode *node, ValueLook *look) {
    Arena *arena = loader->arena;
    const char *text = NULL;
    if (!yaml_text(node, &text, loader->error))
        return false;
    const char *as = strstr(text, " as ");
    FigureKind figure = figure_named(text_trim(arena, as ? as + strlen(" as ") : text));
    look->figure = figure == FIGURE_COUNT ? FIGURE_TEXT : figure;
    look->called = as ? text_trim(arena, arena_slice(arena, text, (size_t)(as - text)))
                   : figure == FIGURE_COUNT ? text_trim(arena, text)
                                            : FIGURES[figure].called;
    if (!is_blank(text) && (!as || figure < FIGURE_COUNT))
        return true;
    StringList names = {0};
    for (size_t i = 0; i < FIGURE_COUNT; i++)
        LIST_PUSH(arena, &names, FIGURES[i].name);
    yaml_fail(node, loader->error, "I do not know how to draw that.");
    error_fix(loader->error, "A thing can be drawn as %s.", text_series(arena, &names, "or"));
    return false;
}

// NULL if the text is neither a number nor a symbol.
static mpz_srcptr value_named(const Loader *loader, const char *text) {
    Reading reading;
    bool read = text && parse_expr(loader->arena, text,
                                   &(Scope){.closed = true, .symbols = loader->game->symbols},
                                   WANT_TERM, &reading, NULL);
    return read && reading.expr->kind == EXPR_NUMBER ? reading.expr->number : NULL;
}

static bool load_piece(const Loader *loader, const YamlNode *node) {
    ValueLook *piece = ARENA_NEW(loader->arena, ValueLook);
    loader->game->look.piece = piece;
    if (game_has_entries(loader->game) || loader->game->counters.count < 2)
        return loader_refuse(loader, node,
                             "`piece` is for a game of two or more counters, of which the first "
                             "two say where it stands.",
                             "On a row or a grid, give a value its look, as in `1: queen`.");
    return read_figure(loader, node, piece);
}

static bool load_item(const Loader *loader, const YamlNode *node) {
    static const char *const BOARDS[] = {"plain", "chequered", "checkered"};
    Game *game = loader->game;
    Look *look = &game->look;
    for (size_t i = 0; i < game->counters.count; i++)
        if (same_text(game->counters.items[i].name, node->key))
            return yaml_text(node, &look->counters.items[i], loader->error);
    ValueLook item = {.value = value_named(loader, node->key)};
    if (item.value || same_text(node->key, "otherwise")) {
        if (!read_figure(loader, node, &item))
            return false;
        LIST_PUSH(loader->arena, &look->values, item);
        return true;
    }
    if (same_text(node->key, "piece"))
        return load_piece(loader, node);
    if (same_text(node->key, "count"))
        return (look->counted = value_named(loader, node->text)) || same_text(node->text, "sum") ||
               loader_refuse(loader, node, "`count` says which value a colouring counts.",
                             "Give a number or a symbol, or `sum` to add up the entries.");
    size_t chosen = 0;
    if (!same_text(node->key, "board"))
        return loader_refuse(
            loader, node,
            arena_format(loader->arena, "This game has no number, symbol or counter called `%s`.",
                         node->key),
            "The other keys of `look` are `otherwise`, `board`, `piece` and `count`.");
    bool read = yaml_choice(node, BOARDS, COUNT_OF(BOARDS), &chosen, loader->error);
    look->is_chequered = chosen > 0;
    return read;
}

// A shape in a few characters, such as "110>001", with x for a name and ? for anything else.
static const char *signature(Arena *arena, const Shape *shape) {
    Text text = {.arena = arena};
    for (size_t i = 0; i < shape->take.count + shape->put.count; i++) {
        const ShapeItem *item = i < shape->take.count ? &shape->take.items[i]
                                                      : &shape->put.items[i - shape->take.count];
        const Expr *term = item->term;
        text_add(&text, i == shape->take.count ? ">" : "");
        bool is_digit = term && term->kind == EXPR_NUMBER && mpz_sgn(term->number) >= 0 &&
                        mpz_cmp_ui(term->number, 9) <= 0;
        text_add(&text, is_digit ? arena_decimal(arena, term->number)
                        : item->kind == SHAPE_NAME || (term && term->kind == EXPR_NAME) ? "x"
                                                                                        : "?");
    }
    return text_string(&text);
}

// What stands on the board, to judge by a move: it covers empty squares, jumps, or slides.
static FigureKind figure_for(Arena *arena, const MoveRule *rule) {
    if (rule->shapes.count == 0)
        return FIGURE_TEXT;
    const char *text = signature(arena, rule->shapes.items);
    size_t empty = strspn(text, "0");
    if (empty > 0 && text[empty] == '>' && strspn(text + empty + 1, "123456789") == empty &&
        !text[2 * empty + 1])
        return FIGURE_TILE;
    if (same_text(text, "110>001") || same_text(text, "011>100"))
        return FIGURE_PEG;
    return same_text(text, "0x>x0") || same_text(text, "x0>0x") ? FIGURE_BLOCK : FIGURE_TEXT;
}

static void guess_figures(Arena *arena, Game *game) {
    FigureKind figure = figure_for(arena, &game->moves.items[0]);
    for (size_t i = 1; i < game->moves.count; i++)
        if (figure_for(arena, &game->moves.items[i]) != figure)
            return;
    if (figure == FIGURE_TEXT)
        return;
    LIST_PUSH(arena, &game->look.values,
              (ValueLook){arena_int(arena, 0), FIGURE_EMPTY, FIGURES[FIGURE_EMPTY].called});
    LIST_PUSH(arena, &game->look.values,
              (ValueLook){figure == FIGURE_PEG ? arena_int(arena, 1) : NULL, figure,
                          FIGURES[figure].called});
}

// Where squares get used up, the empty ones. Of two values, the larger.
static mpz_srcptr usually_counted(const Game *game) {
    const Look *look = &game->look;
    mpz_srcptr empty = NULL, largest = NULL;
    bool used_up = false;
    size_t values = look->values.count ? look->values.count : game->symbols.count;
    for (size_t i = 0; i < values; i++) {
        ValueLook item = look->values.count ? look->values.items[i]
                                            : (ValueLook){.value = game->symbols.items[i]->number};
        empty = item.figure == FIGURE_EMPTY ? item.value : empty;
        used_up |= item.figure == FIGURE_TILE || item.figure == FIGURE_CROSS;
        if (item.value && item.figure != FIGURE_EMPTY &&
            (!largest || mpz_cmp(item.value, largest) > 0))
            largest = item.value;
    }
    return used_up && empty ? empty : values == 2 ? largest : NULL;
}

bool load_look(const Loader *loader) {
    Game *game = loader->game;
    const YamlNode *look = yaml_get(loader->root, "look");
    for (size_t i = 0; i < game->counters.count; i++) { // a name such as `heads` says it already
        const char *name = game->counters.items[i].name;
        LIST_PUSH(loader->arena, &game->look.counters,
                  strlen(name) > 3 && ends_with(name, "s") ? name : NULL);
    }
    if (!loader_is_absent(look) &&
        (!yaml_expect_map(look, loader->error) || !loader_check_count(loader, look)))
        return false;
    for (size_t i = 0; look && i < look->items.count; i++)
        if (!load_item(loader, look->items.items[i]))
            return false;
    if (game->look.values.count == 0 && game->symbols.count == 0)
        guess_figures(loader->arena, game);
    if (!yaml_get(look, "count"))
        game->look.counted = usually_counted(game);
    return true;
}
