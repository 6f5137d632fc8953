// A bag: entries in no order, of which a move may take any. It is kept in ascending order.
#include "game/rules/kind.h"
#include "game/rules/layout.h"
#include "game/rules/twins.h"

enum { SMALL_BAG = 12 }; // quicker to try every entry than to work out a bound

static bool load(const Loader *loader, const YamlNode *node) {
    return loader_items(loader, node, &loader->game->bag);
}

static bool load_take(const Loader *loader, const YamlNode *move, MoveRule *rule) {
    return loader_names(loader, yaml_get(move, "take"), rule, &rule->take);
}

static bool load_put(const Loader *loader, const YamlNode *move, const Scope *scope,
                     MoveRule *rule) {
    if (!yaml_terms(loader->arena, yaml_get(move, "put"), scope, &rule->put, loader->error))
        return false;
    rule->twins = twins_find(loader->arena, rule);
    return true;
}

static bool lay_out(Arena *arena, Setup *setup, IntegerList *entries, Error *error) {
    return setup->own_board ||
           layout_add_items(arena, &setup->game->bag, setup->params, entries, error);
}

// Whether the bag still has the entry at `position`, the first of its value, for this name.
static bool is_left(const Walk *walk, size_t index, size_t position) {
    const Board *bag = &walk->part;
    size_t next = position;
    for (size_t i = 0; i < index; i++)
        next += mpz_cmp(walk->values[i], bag->values[position]) == 0;
    return next < bag->count && mpz_cmp(bag->values[next], bag->values[position]) == 0;
}

typedef struct {
    size_t from;
    size_t to;
} Positions;

static Positions positions_in(const Board *bag, Span span) {
    size_t from = span.low ? board_find(bag, span.low) : 0;
    return (Positions){from, span.high ? board_find_above(bag, from, span.high) : bag->count};
}

static Spans candidates(Arena *arena, Walk *walk, size_t index) {
    static Span any;
    return walk->part.count <= SMALL_BAG ? (Spans){&any, 1, 1} : walk_spans(arena, walk, index);
}

static LegalStatus walk_from(Walk *walk, size_t index);

static LegalStatus walk_entries(Walk *walk, size_t index, Span span) {
    const Board *bag = &walk->part;
    const size_t *twins = walk->rule->twins;
    if (twins && twins[index] < index &&
        (!span.low || mpz_cmp(span.low, walk->values[twins[index]]) < 0))
        span.low = walk->values[twins[index]];
    Positions range = positions_in(bag, span);
    LegalStatus status = LEGAL_DONE;
    for (size_t at = range.from; at < range.to && status == LEGAL_DONE;
         at = board_find_above(bag, at + 1, bag->values[at])) {
        if (!is_left(walk, index, at))
            continue;
        walk_assign(walk, index, bag->values[at]);
        status = walk_count(walk) ? walk_from(walk, index + 1) : LEGAL_TOO_MANY;
    }
    return status;
}

static LegalStatus walk_from(Walk *walk, size_t index) {
    if (index == walk->rule->take.count)
        return walk_choices(walk);
    Arena *scratch = arena_new();
    Spans spans = candidates(scratch, walk, index);
    LegalStatus status = LEGAL_DONE;
    for (size_t i = 0; i < spans.count && status == LEGAL_DONE; i++)
        status = walk_entries(walk, index, spans.items[i]);
    arena_free(scratch);
    return status;
}

static LegalStatus walk_bag(Walk *walk) {
    return walk->rule->take.count <= walk->part.count ? walk_from(walk, 0) : LEGAL_DONE;
}

static bool guess(Arena *arena, Walk *walk, Random *random) {
    const Board *bag = &walk->part;
    for (size_t index = 0; index < walk->rule->take.count; index++) {
        Spans spans = candidates(arena, walk, index);
        if (spans.count == 0)
            return false;
        Positions range = positions_in(bag, spans.items[random_below(random, spans.count)]);
        if (range.from == range.to)
            return false;
        walk_assign(walk, index,
                    bag->values[range.from + random_below(random, range.to - range.from)]);
        if (!is_left(walk, index, board_find(bag, walk->values[index])))
            return false;
    }
    return true;
}

static bool can_take(Arena *arena, const Setup *setup, const Board *board, const Move *move,
                     Error *error) {
    IntegerList taken = move_taken(arena, move);
    for (size_t i = 0, earlier = 0; i < taken.count; i++) {
        earlier = i > 0 && mpz_cmp(taken.items[i - 1], taken.items[i]) == 0 ? earlier + 1 : 0;
        size_t at = board_find(board, taken.items[i]) + earlier;
        if (at < board->count && mpz_cmp(board->values[at], taken.items[i]) == 0)
            continue;
        const char *value = game_value_text(arena, setup->game, taken.items[i]);
        if (earlier == 0)
            error_set(error, "There is no %.80s on the board.", value);
        else
            error_set(error, "There %s only %s %.80s%s on the board.", earlier == 1 ? "is" : "are",
                      move_count_word(arena, earlier), value, plural(earlier));
        Text entries = {.arena = arena};
        kind_write_list(&entries, setup->game, board);
        if (board->count > taken.count)
            error_fix(error, "Pick %s of %s.", move_count_word(arena, taken.count),
                      text_string(&entries));
        else
            error_fix(error, "The board is just %s.", text_string(&entries));
        return false;
    }
    return true;
}

static bool work_out(Arena *arena, const Setup *setup, const Board *entries, const Move *move,
                     const Scene *scene, Exchange *exchange, Error *error) {
    (void)setup;
    (void)entries;
    const ExprList *put = &move->rule->put;
    exchange->out = move_taken(arena, move);
    for (size_t i = 0; i < put->count; i++)
        if (!layout_add_term(arena, put->items[i], scene, &exchange->in, error))
            return false;
    integers_sort(&exchange->in);
    return true;
}

static IntegerList exchange_entries(Arena *arena, const Board *bag, const Exchange *exchange) {
    IntegerList leaving = exchange->out;
    IntegerList arriving = exchange->in;
    mpz_srcptr *values = ARENA_ARRAY(arena, mpz_srcptr, bag->count + arriving.count);
    size_t count = 0;
    size_t read = 0;
    for (size_t left = 0, arrived = 0;;) {
        mpz_srcptr next_out = left < leaving.count ? leaving.items[left] : NULL;
        mpz_srcptr next_in = arrived < arriving.count ? arriving.items[arrived] : NULL;
        bool leaves = next_out && (!next_in || mpz_cmp(next_out, next_in) <= 0);
        mpz_srcptr next = leaves ? next_out : next_in;
        for (size_t stop = next ? board_find(bag, next) : bag->count; read < stop; read++)
            values[count++] = bag->values[read];
        if (!next)
            return (IntegerList){values, count, count};
        if (leaves) {
            read++;
            left++;
        } else {
            values[count++] = arriving.items[arrived++];
        }
    }
}

static void add_cell(Arena *arena, const Game *game, PlayRow *row, mpz_srcptr value, Mark mark) {
    LIST_PUSH(arena, &row->cells,
              (BoardCell){.value = game_value_text(arena, game, value), .mark = mark});
}

// Of equal entries, the first is the new one.
static void draw(Arena *arena, const Setup *setup, const Board *bag, const Exchange *last,
                 PlayRow *row) {
    const IntegerList *taken = &last->out, *put = &last->in;
    row->cells.capacity = bag->count + taken->count;
    row->cells.items = ARENA_ARRAY(arena, BoardCell, row->cells.capacity);
    size_t next_taken = 0;
    size_t next_put = 0;
    for (size_t i = 0; i < bag->count; i++) {
        for (; next_taken < taken->count && mpz_cmp(taken->items[next_taken], bag->values[i]) <= 0;
             next_taken++)
            add_cell(arena, setup->game, row, taken->items[next_taken], MARK_TAKEN);
        bool is_new = next_put < put->count && mpz_cmp(put->items[next_put], bag->values[i]) == 0;
        next_put += is_new;
        add_cell(arena, setup->game, row, bag->values[i], is_new ? MARK_NEW : MARK_NONE);
    }
    for (; next_taken < taken->count; next_taken++)
        add_cell(arena, setup->game, row, taken->items[next_taken], MARK_TAKEN);
}

static StringList handles(Arena *arena, const Setup *setup, const Board *board, const Move *move) {
    (void)board;
    StringList values = {0};
    for (size_t i = 0; i < move->rule->take.count; i++)
        LIST_PUSH(arena, &values, game_value_text(arena, setup->game, move->values[i]));
    return values;
}

#define AS_A_BAG                                                                                   \
    .load = load, .load_take = load_take, .load_put = load_put, .lay_out = lay_out,                \
    .walk = walk_bag, .guess = guess, .can_take = can_take, .work_out = work_out,                  \
    .exchange = exchange_entries, .write = kind_write_list, .draw = draw, .handles = handles

const BoardKind BAG_KIND = {
    .key = "bag", .has_entries = true, .load_target = load_bag_target, AS_A_BAG};

// Counters alone stand beside a bag that is always empty.
const BoardKind COUNTERS_KIND = {.key = "counters", .load_target = load_counters_target, AS_A_BAG};
