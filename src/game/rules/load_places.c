// Reads how a row, a ring or a grid starts.
#include <ctype.h>
#include <string.h>

#include "game/rules/kind.h"

bool loader_refuse_scrap(const Loader *loader, Scrap scrap, const char *cause, const char *fix) {
    error_set(loader->error, "%s", cause);
    error_fix(loader->error, "%s", fix);
    error_point(loader->error, scrap.piece.text, 0);
    return yaml_locate_at(scrap.node, scrap.piece.offset, loader->error);
}

bool load_scrap_term(const Loader *loader, Scrap scrap, const Scope *scope, const Expr **term) {
    Reading reading;
    if (!parse_expr(loader->arena, scrap.piece.text, scope, WANT_TERM, &reading, loader->error))
        return yaml_locate_at(scrap.node, scrap.piece.offset, loader->error);
    *term = reading.expr;
    return true;
}

// A number, a name, a stretch or `_`.
static bool is_bare(Arena *arena, const char *word) {
    size_t letters = 0;
    while (isalpha((unsigned char)word[letters]))
        letters++;
    if (letters == 0)
        return same_text(word, "_") || is_whole_number(word);
    return (!word[letters] || pieces_is_dots(word + letters)) &&
           parse_is_name(arena_slice(arena, word, letters));
}

static Scraps scraps_in_line(Arena *arena, const YamlNode *node, Piece line) {
    Pieces pieces = pieces_split(arena, line.text, ",");
    Scraps scraps = {0};
    for (size_t i = 0; i < pieces.count; i++) {
        Piece piece = pieces.items[i];
        Pieces words = pieces_split(arena, piece.text, " \t");
        bool bare = true;
        for (size_t j = 0; j < words.count; j++)
            bare = bare && is_bare(arena, words.items[j].text);
        for (size_t j = 0; j < (bare ? words.count : 1); j++)
            LIST_PUSH(arena, &scraps,
                      (Scrap){node,
                              {bare ? words.items[j].text : piece.text,
                               line.offset + piece.offset + (bare ? words.items[j].offset : 0)}});
    }
    return scraps;
}

bool load_scraps(const Loader *loader, const YamlNode *node, ScrapRows *rows) {
    Arena *arena = loader->arena;
    YamlNodes texts = {0};
    if (!yaml_texts(arena, node, &texts, loader->error))
        return false;
    Scraps all = {0};
    for (size_t i = 0; i < texts.count; i++) {
        Pieces lines = pieces_split(arena, texts.items[i]->text, ";\n");
        for (size_t j = 0; j < lines.count; j++) {
            Scraps row = scraps_in_line(arena, texts.items[i], lines.items[j]);
            LIST_APPEND(arena, &all, &row);
            if (row.count > 0)
                LIST_PUSH(arena, rows, row);
        }
    }
    // A YAML list of single items is one row, and so is whatever is written for a row or a ring.
    if (all.count > 0 && (all.count == texts.count || loader->game->kind->axes == 1)) {
        rows->items[0] = all;
        rows->count = 1;
    }
    return true;
}

bool load_picture(const Loader *loader, const ScrapRows *rows, Picture *picture) {
    Scope scope = game_start_scope(loader->arena, loader->game);
    *picture = (Picture){.rows = rows->count, .columns = rows->items[0].count};
    for (size_t row = 0; row < rows->count; row++) {
        const Scraps *line = &rows->items[row];
        if (line->count != picture->columns)
            return loader_refuse_scrap(
                loader, line->items[0],
                arena_format(loader->arena, "This row has %zu square%s, and the first has %zu.",
                             line->count, plural(line->count), picture->columns),
                "Put spaces between the squares, and write `_` for each hole.");
        for (size_t column = 0; column < line->count; column++) {
            const Expr *term = NULL;
            if (!same_text(line->items[column].piece.text, "_") &&
                !load_scrap_term(loader, line->items[column], &scope, &term))
                return false;
            LIST_PUSH(loader->arena, &picture->squares, term);
        }
    }
    return true;
}

Scope loader_place_scope(const Loader *loader) {
    Scope scope = game_start_scope(loader->arena, loader->game);
    scope.axes = loader->game->kind->axes;
    scope.at_a_place = true;
    return scope;
}

bool loader_key_claim(const Loader *loader, const YamlNode *node, const Scope *scope,
                      const Expr **claim) {
    Reading reading = {.expr = expr_leaf(loader->arena, EXPR_TRUE)};
    bool read = !node || same_ignoring_case(node->key, "otherwise") ||
                parse_expr(loader->arena, node->key, scope, WANT_CLAIM, &reading, loader->error);
    if (!read)
        error_place(loader->error, &node->key_place);
    *claim = reading.expr;
    return read;
}

bool load_cases(const Loader *loader, const YamlNode *node, const Scope *scope, PlaceCases *cases) {
    Arena *arena = loader->arena;
    bool is_map = node->kind == YAML_MAP;
    if (is_map && !loader_check_count(loader, node))
        return false;
    for (size_t i = 0; i < (is_map ? node->items.count : 1); i++) {
        const YamlNode *value = is_map ? node->items.items[i] : node;
        bool is_rest = !is_map || same_ignoring_case(value->key, "otherwise");
        if (is_map && is_rest && i + 1 < node->items.count)
            return loader_refuse(loader, value,
                                 "`otherwise` takes every place that is left, so the lines below "
                                 "it would do nothing.",
                                 "Move it to the end.");
        PlaceCase next = {0};
        if (!loader_key_claim(loader, is_map ? value : NULL, scope, &next.claim) ||
            !yaml_expr(arena, value, scope, WANT_TERM, &next.value, loader->error))
            return false;
        LIST_PUSH(arena, cases, next);
    }
    return true;
}

static bool load_size(const Loader *loader, const YamlNode *node, size_t from, size_t to,
                      const Expr **size) {
    Scope scope = game_start_scope(loader->arena, loader->game);
    return load_scrap_term(
        loader, (Scrap){node, {arena_slice(loader->arena, node->text + from, to - from), from}},
        &scope, size);
}

static bool load_start(const Loader *loader, const YamlNode *board) {
    const YamlNode *start = yaml_get(loader->root, "start");
    if (loader_is_absent(start))
        return loader_refuse(loader, start ? start : board,
                             "This board does not say what its places hold at the start.",
                             "Add a line such as `start: 0`.");
    Scope scope = loader_place_scope(loader);
    return load_cases(loader, start, &scope, &loader->game->plan.start);
}

static bool forbid_start(const Loader *loader, const char *fix) {
    return loader_forbid(loader, loader->root, (const char *const[]){"start", NULL},
                         "This board is written out in full, so it needs no `start`.", fix);
}

bool load_line(const Loader *loader, const YamlNode *node) {
    if (!loader_forbid(loader, loader->root, (const char *const[]){"holes", NULL},
                       "Only a grid can have holes.", "Use `grid: 1 by N` for a row with holes."))
        return false;
    const char *word = node->text ? strstr(node->text, " place") : NULL;
    if (word && (is_blank(word + strlen(" place")) ||
                 (starts_with(word, " places") && is_blank(word + strlen(" places")))))
        return load_size(loader, node, 0, (size_t)(word - node->text),
                         &loader->game->plan.columns) &&
               load_start(loader, node);
    return forbid_start(loader, "Remove it, or give the board's size, as in `5 places`.") &&
           loader_items(loader, node, &loader->game->bag);
}

// Where ` by ` stands in `R by C`, or a times sign that stands for it; NULL if nowhere.
static const char *find_by(const char *text, size_t *length) {
    static const char *const SIGNS[] = {" by ", "×", " x "};
    for (size_t i = 0; text && i < COUNT_OF(SIGNS); i++) {
        const char *sign = strstr(text, SIGNS[i]);
        *length = strlen(SIGNS[i]);
        if (sign && !strpbrk(text, ";\n"))
            return sign;
    }
    return NULL;
}

bool load_grid(const Loader *loader, const YamlNode *node) {
    Arena *arena = loader->arena;
    FloorPlan *plan = &loader->game->plan;
    Scope scope = loader_place_scope(loader);
    if (!yaml_expr(arena, yaml_get(loader->root, "holes"), &scope, WANT_CLAIM, &plan->holes,
                   loader->error))
        return false;
    size_t length = 0;
    const char *by = find_by(node->text, &length);
    if (by && (!starts_with(by, " x ") || yaml_get(loader->root, "start")))
        return load_size(loader, node, 0, (size_t)(by - node->text), &plan->rows) &&
               load_size(loader, node, (size_t)(by - node->text) + length, strlen(node->text),
                         &plan->columns) &&
               load_start(loader, node);
    ScrapRows rows = {0};
    if (!load_scraps(loader, node, &rows))
        return false;
    if (rows.count == 0 ||
        (rows.count == 1 && rows.items[0].count == 1 && yaml_get(loader->root, "start")))
        return loader_refuse(
            loader, node, "A grid needs a size or a picture.",
            "Write `grid: 8 by 8`, or `grid: |` with a line for each row under it.");
    if (!forbid_start(loader, "Remove it, or give the grid's size, as in `4 by 4`.") ||
        !load_picture(loader, &rows, &plan->picture))
        return false;
    plan->rows = expr_int(arena, (int64_t)plan->picture.rows);
    plan->columns = expr_int(arena, (int64_t)plan->picture.columns);
    return true;
}
