#include "tutor/guide/example.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "tutor/guide/part.h"

enum { PLAYS = 30, MOST_VALUES_TRIED = 3000 };

// Values that make a telling example come first.
static const int64_t VALUES[] = {5,  3, 4, 6,  7,  2,  9,  8,  10, 12,
                                 15, 1, 0, 11, 13, 14, -1, -2, -3, -4};

Example example_start(Arena *arena, const Game *game, const Setup *start) {
    Example example = {.arena = arena, .game = game};
    if (!game)
        return example;
    if (start)
        example.samples = snapshots_from_one(arena, start, PLAYS);
    Snapshots others = snapshots_from_many(arena, game, NULL, PLAYS);
    LIST_APPEND(arena, &example.samples.starts, &others.starts);
    LIST_APPEND(arena, &example.samples.moves, &others.moves);
    LIST_APPEND(arena, &example.samples.ends, &others.ends);
    return example;
}

typedef struct {
    Arena *arena;
    ExprList known;
    StringList names;
    Scene scene;
    size_t tried;
    bool distinct; // equal values would make two letters look like one
} Search;

static bool nothing_fails(const Search *search) {
    for (size_t i = 0; i < search->known.count; i++) {
        bool holds = true;
        EvalStatus status = eval_claim(search->known.items[i], &search->scene, &holds, NULL);
        if (status == EVAL_OK && !holds)
            return false;
    }
    return true;
}

static bool is_taken(const Binding *values, mpz_srcptr value) {
    for (; values; values = values->next)
        if (mpz_cmp(values->value, value) == 0)
            return true;
    return false;
}

// Gives values to the names from `index` on, trying the last example's first.
static bool find_values(Search *search, size_t index, const Binding *last) {
    if (search->tried++ > MOST_VALUES_TRIED || !nothing_fails(search))
        return false;
    if (index == search->names.count)
        return true;
    const char *name = search->names.items[index];
    const Binding *before = search->scene.names;
    if (binding_find(before, name))
        return find_values(search, index + 1, last);
    for (size_t i = binding_find(last, name) ? 0 : 1; i <= COUNT_OF(VALUES); i++) {
        mpz_srcptr value =
            i == 0 ? binding_find(last, name)
                   : arena_int(search->arena, VALUES[(i - 1 + index % 3) % COUNT_OF(VALUES)]);
        if (search->distinct && is_taken(before, value))
            continue;
        search->scene.names = binding_add(search->arena, before, name, value);
        if (find_values(search, index + 1, last))
            return true;
    }
    search->scene.names = before;
    return false;
}

// A move with a 0, a 1 or equal numbers in it hides what goes on.
static bool is_telling(const Snapshot *sample) {
    const Move *move = &sample->move;
    for (size_t i = 0; move->rule && i < move->rule->names.count; i++)
        if (mpz_cmpabs_ui(move->values[i], 1) <= 0 ||
            (i > 0 && mpz_cmp(move->values[i], move->values[0]) == 0))
            return false;
    return true;
}

static bool try_sample(Example *example, Search *search, const Snapshot *sample) {
    search->scene = *sample->scene;
    if (!find_values(search, 0, example->values))
        return false;
    example->sample = sample;
    return true;
}

static bool find_sample(Example *example, Search *search, const ProofPart *part) {
    const SnapshotList *list = &example->samples.moves;
    if (part->kind == PART_START || part->kind == PART_STUCK || part->kind == PART_END)
        list = part->kind == PART_START ? &example->samples.starts : &example->samples.ends;
    if (list->count == 0)
        list = &example->samples.starts;
    const MoveRule *rule = part_rule(example->game, part);
    for (int pass = 0; pass < 3; pass++)
        for (size_t i = 0; i < list->count; i++) {
            const Snapshot *sample = &list->items[i];
            bool wanted = pass == 0 ? sample == example->sample : pass == 2 || is_telling(sample);
            if (wanted && (!rule || rule == sample->move.rule) &&
                try_sample(example, search, sample))
                return true;
        }
    return false;
}

static void add_workings(Arena *arena, const Expr *claim, const Scene *scene,
                         StringList *workings) {
    for (size_t i = 0; i < expr_arity(claim) && !expr_binds(claim); i++) {
        const Expr *part = claim->arg[i];
        if (expr_is_claim(part)) {
            add_workings(arena, part, scene, workings);
            continue;
        }
        const char *value =
            part->kind <= EXPR_NAME ? NULL : print_term_value(arena, part, scene, NULL);
        const char *text =
            value ? arena_format(arena, "%s is %s", print_expr(arena, part), value) : NULL;
        if (text && !strings_contain(workings, text))
            LIST_PUSH(arena, workings, text);
    }
}

static const char *setting(const Example *example, const Search *search, bool on_board) {
    Arena *arena = example->arena;
    StringList values = {0};
    const Move *move = on_board ? &example->sample->move : NULL;
    for (size_t i = 0; move && move->rule && i < move->rule->names.count; i++)
        LIST_PUSH(arena, &values,
                  arena_format(arena, "%s = %s", move->rule->names.items[i],
                               arena_decimal(arena, move->values[i])));
    for (size_t i = 0; i < search->names.count; i++) {
        const char *name = search->names.items[i];
        if (!on_board || !binding_find(example->sample->scene->names, name))
            LIST_PUSH(arena, &values,
                      arena_format(arena, "%s = %s", name,
                                   arena_decimal(arena, binding_find(search->scene.names, name))));
    }
    const char *with = text_join(arena, &values, ", ");
    if (!on_board)
        return values.count ? arena_format(arena, "With %s", with) : "Worked out";
    const char *board = board_text(arena, example->game, &example->sample->board);
    return values.count ? arena_format(arena, "On %s, with %s", board, with)
                        : arena_format(arena, "On %s", board);
}

static bool find_plain_values(const Example *example, Search *search) {
    search->distinct = true;
    if (find_values(search, 0, example->values))
        return true;
    search->distinct = false;
    search->tried = 0;
    return find_values(search, 0, example->values);
}

static Search search_for(Arena *arena, const ProofPart *part) {
    Search search = {.arena = arena};
    expr_split(arena, expr_all_of(arena, &part->given), EXPR_AND, &search.known);
    expr_split(arena, expr_all_of(arena, &part->lines), EXPR_AND, &search.known);
    for (size_t i = 0; i < search.known.count; i++)
        expr_free_names(arena, search.known.items[i], &search.names);
    return search;
}

static bool is_on_board(const Example *example, const ProofPart *part) {
    return example->game && part->heading != HEADING_LEMMA;
}

static const char *worked_out(const Example *example, const Search *search, const ProofPart *part) {
    Arena *arena = example->arena;
    const char *where = setting(example, search, is_on_board(example, part));
    StringList workings = {0};
    add_workings(arena, part->lines.items[part->lines.count - 1], &search->scene, &workings);
    if (workings.count == 0)
        return arena_format(arena, "%s, for example.", where);
    return arena_format(arena, "%s: %s.", where, text_series(arena, &workings, "and"));
}

const char *example_of_line(Example *example, const ProofPart *part) {
    if (part->lines.count == 0)
        return NULL;
    Search search = search_for(example->arena, part);
    if (!(is_on_board(example, part) ? find_sample(example, &search, part)
                                     : find_plain_values(example, &search)))
        return NULL;
    example->values = search.scene.names;
    return worked_out(example, &search, part);
}

const char *example_again(const Example *example, const ProofPart *part) {
    Search search = search_for(example->arena, part);
    if (is_on_board(example, part))
        search.scene = *example->sample->scene;
    search.scene.names = example->values;
    for (size_t i = 0; i < search.names.count; i++)
        if (!binding_find(example->values, search.names.items[i]))
            return NULL;
    return nothing_fails(&search) ? worked_out(example, &search, part) : NULL;
}
