// Guards the code that derives obligations. Valid proofs and their games' rules are edited at
// random, and whatever is still called proved must survive a search of the game.
#include "support/test.h"

#include <ctype.h>

#include "base/path.h"
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "support/chance.h"
#include "support/confirm.h"

enum { EDITS_PER_ROUND = 160, THEOREMS_PER_ROUND = 120 };

// Each may be put for any other of its row.
static const char *const ALIKE[][7] = {
    {"0", "1", "2", "3", "4", "-1"},
    {" + ", " - ", " * "},
    {" >= ", " > ", " <= ", " < ", " = ", " != "},
    {" and ", " or ", " implies "},
    {" iff ", " if "},
    {" mod ", " div ", " / "},
    {"odd", "even", "prime"},
    {"min(", "max("},
    {"sum", "count", "product", "last"},
    {"x", "y"},
    {"a", "b"},
    {"r", "c"},
    {"row", "ring"},
    {"before", "beside"},
    {"top", "left"},
    {"n", "N", "n'", "k", "d"},
    {"First", "Second"},
    {"Alice", "Bob"},
    {"wins", "always wins"},
    {"always", "never", "finally", "can reach"},
    {"last mover", "stuck player"},
    {"invariant", "decreasing", "losing", "strategy"},
    {"case", "wlog", "suppose", "assume", "subcase"},
    {"start", "move", "stuck", "base", "step"},
};

static const char *pick(Random *random, const char *const *choices, size_t most) {
    size_t count = 0;
    while (count < most && choices[count])
        count++;
    return choices[random_below(random, count)];
}

static bool stands_at(const char *line, size_t at, const char *word) {
    const size_t length = strlen(word);
    const bool is_word = isalpha((unsigned char)word[length - 1]);
    return starts_with(line + at, word) &&
           !(is_word && (isalpha((unsigned char)line[at + length]) ||
                         (at > 0 && isalpha((unsigned char)line[at - 1]))));
}

static const char *with_a_word_changed(Arena *arena, Random *random, const char *line) {
    for (size_t tries = 0; *line && tries < 2000; tries++) {
        const size_t at = random_below(random, strlen(line));
        const char *const *row = ALIKE[random_below(random, COUNT_OF(ALIKE))];
        const char *old = pick(random, row, COUNT_OF(ALIKE[0]));
        const char *replacement = pick(random, row, COUNT_OF(ALIKE[0]));
        if (old != replacement && stands_at(line, at, old))
            return arena_format(arena, "%.*s%s%s", (int)at, line, replacement,
                                line + at + strlen(old));
    }
    return line;
}

// Edits one line from `first` on.
static void edit(Arena *arena, Random *random, StringList *lines, size_t first) {
    const size_t span = lines->count - first;
    const char **line = &lines->items[first + random_below(random, span)];
    const char **other = &lines->items[first + random_below(random, span)];
    const char *kept = *line;
    switch (random_below(random, 8)) {
    case 0: *line = ""; break;
    case 1:
        *line = *other;
        *other = kept;
        break;
    default: *line = with_a_word_changed(arena, random, kept); break;
    }
}

static size_t line_with(const StringList *lines, const char *word) {
    size_t index = 0;
    while (index < lines->count && !said_after(lines->items[index], word))
        index++;
    return index;
}

// Without its steps a proof survives more edits, and leans harder on what is done unasked.
static void keep_only_the_outline(StringList *lines) {
    for (size_t i = 0; i < lines->count; i++)
        if (lines->items[i][0] == ' ')
            lines->items[i] = "";
}

static const Game *game_of(Arena *arena, const StringList *lines) {
    const char *path = scratch_file("edited.yaml", text_join(arena, lines, "\n"));
    return game_open(arena, path, NULL, NULL);
}

static void try_texts(Arena *arena, const char *rules, const char *proof, Holdings *holdings) {
    const StringList rule_lines = text_lines(arena, rules);
    const StringList lines = text_lines(arena, proof);
    const Game *game = game_of(arena, &rule_lines);
    assert_non_null(game);
    hold_to_search(arena, game, &lines, holdings);
}

static void try_an_edit(Arena *arena, Random *random, const char *path, Holdings *holdings) {
    StringList lines = text_lines(arena, file_text(path));
    const size_t game_line = line_with(&lines, "game");
    StringList rules = {0};
    if (game_line < lines.count) {
        const char *beside = said_after(lines.items[game_line], "game");
        rules = text_lines(arena, file_text(path_beside(arena, path, beside)));
        lines.items[game_line] = "";
    }
    if (random_below(random, 2) == 0)
        keep_only_the_outline(&lines);
    const size_t first_rule =
        line_with(&rules, line_with(&rules, "rules") < rules.count ? "rules" : "game") + 1;
    const char **theorem = &lines.items[line_with(&lines, "theorem")];
    do {
        const uint64_t where = random_below(random, 4);
        if (where == 0)
            *theorem = with_a_word_changed(arena, random, *theorem);
        else if (where == 1 || rules.count == 0)
            edit(arena, random, &lines, 0);
        else
            edit(arena, random, &rules, first_rule);
    } while (random_below(random, 3) == 0);
    const Game *game = rules.count > 0 ? game_of(arena, &rules) : NULL;
    if (game || rules.count == 0)
        hold_to_search(arena, game, &lines, holdings);
}

TEST(the_search_finds_false_theorems) {
    static const char *const FALSE_ONES[][2] = {
        {"aliquot", "theorem: First always wins iff N is even"},
        {"aliquot-strict", "theorem: First wins iff N is even"},
        {"x-loop", "theorem: finally n = 0"},
        {"dragon", "theorem: never h = 0"},
        {"gcd-bag", "theorem: finally last = sum"},
        {"difference", "from any board where count >= 1\ntheorem: always sum >= 0"},
    };
    Arena *arena = test_arena();
    for (size_t i = 0; i < COUNT_OF(FALSE_ONES); i++) {
        const char *path = arena_format(arena, "tests/cases/games/%s.yaml", FALSE_ONES[i][0]);
        const StringList lines = text_lines(arena, FALSE_ONES[i][1]);
        assert_non_null(theorem_fault(arena, game_open(arena, path, NULL, NULL), &lines));
    }
}

static void try_edits(const char *pattern, uint64_t edits_per_round) {
    const StringList paths = files_matching(pattern);
    const uint64_t edits = chance_rounds(edits_per_round);
    Random random = chance_seeded();
    Holdings holdings = {.sparing = true};
    for (uint64_t i = 0; i < edits; i++) {
        Arena *arena = arena_new();
        try_an_edit(arena, &random, paths.items[i % paths.count], &holdings);
        arena_free(arena);
    }
    holdings_report(&holdings);
    assert_true(holdings.proved > edits / 10);
}

TEST(an_edited_proof_that_passes_is_true) {
    try_edits("tests/cases/proofs/valid/*.proof", EDITS_PER_ROUND);
}

TEST(an_edited_proof_about_places_that_passes_is_true) {
    try_edits("tests/cases/boards/valid/*.proof", EDITS_PER_ROUND / 4);
}

static const char *random_bag_claim(Arena *arena, Random *random) {
    static const char *const CLAIMS[] = {
        "all(v: v >= 1)",
        "all(v: 0 <= v <= 2)",
        "all(v: v is odd)",
        "all(v: v <= sum)",
        "all(u: all(v: u = v))",
        "sum >= count",
        "sum is even",
        "sum(v: v^2) >= sum",
        "sum(v: v/2) = 1",
        "sum(v: 2v + 1) > 2",
        "product >= 1",
        "product is odd",
        "count(v: v > 0) <= 1",
        "count(v: v is odd) = count",
        "count = 1 and last = 2",
        "count <= 2",
        "xor = 0",
        "xor <= sum",
        "xor == sum (mod 2)",
        "count >= 1",
        "sum <= initial(sum)",
        "count + moves = initial(count)",
    };
    const char *claim = pick(random, CLAIMS, COUNT_OF(CLAIMS));
    return random_below(random, 2) == 0 ? claim : with_a_word_changed(arena, random, claim);
}

static void try_a_bag_theorem(Arena *arena, Random *random, Holdings *holdings) {
    static const char *const STARTS[] = {"1..N", "N copies of 1, 2", "N..2, 0", "N, N, 1..2"};
    static const char *const GUARDS[] = {"x = y", "x > y", "x + y is even", "x > 0 and y > 0",
                                         "count > 2"};
    static const char *const PUTS[] = {"x + y", "xy", "(x + y)/2", "abs(x - y)", "max(x, y)", "1"};
    static const char *const FORMS[] = {"always", "finally"};
    Text rules = {.arena = arena};
    text_add(&rules, "game: edited\nparams: {N: {default: 2, min: 0}}\n");
    text_format(&rules, "bag: %s\n", pick(random, STARTS, COUNT_OF(STARTS)));
    text_format(&rules, "moves:\n- take: x, y\n  when: %s\n",
                pick(random, GUARDS, COUNT_OF(GUARDS)));
    text_format(&rules, "  put: %s\n", pick(random, PUTS, COUNT_OF(PUTS)));
    Text proof = {.arena = arena};
    const char *known = random_bag_claim(arena, random);
    if (random_below(random, 3) > 0)
        text_format(&proof, "from any board where %s\n", known);
    text_format(&proof, "theorem: %s ", pick(random, FORMS, COUNT_OF(FORMS)));
    text_format(&proof, "(%s) and (%s) implies ", known, random_bag_claim(arena, random));
    text_format(&proof, "%s\n", random_bag_claim(arena, random));
    if (random_below(random, 3) == 0)
        text_format(&proof, "invariant: %s\n", known);
    text_add(&proof, "qed\n");
    try_texts(arena, text_string(&rules), text_string(&proof), holdings);
}

// The theorem is made to fit its proof, so that a false one fails at a single obligation.
static const char *random_strategy_proof(Arena *arena, Random *random, int64_t period) {
    static const char *const PLAYERS[] = {"First", "Second"};
    static const char *const VERBS[] = {"wins iff", "wins if", "always wins iff"};
    const char *player = pick(random, PLAYERS, COUNT_OF(PLAYERS));
    const char *verb = pick(random, VERBS, COUNT_OF(VERBS));
    const int64_t rest = random_between(random, 0, 1);
    switch (random_below(random, 4)) {
    case 0:
        return arena_format(arena, "theorem: finally n <= %" PRId64 "\ndecreasing: n\nqed", rest);
    case 1:
        return arena_format(arena,
                            "theorem: %s %s N mod 2 = %" PRId64 "\ninvariant: n + moves\nqed",
                            player, verb, rest);
    default:
        return arena_format(arena,
                            "theorem: %s %s N mod %" PRId64 " %s %" PRId64
                            "\nlosing: n mod %" PRId64 " = %" PRId64 "\n"
                            "reply with k = (n - %" PRId64 ") mod %" PRId64 "\nqed",
                            player, verb, period, player == PLAYERS[0] ? "!=" : "=", rest, period,
                            rest, rest, period);
    }
}

static void try_a_strategy(Arena *arena, Random *random, Holdings *holdings) {
    static const char *const ENDINGS[] = {"last mover", "stuck player"};
    const int64_t period = random_between(random, 2, 3);
    Text rules = {.arena = arena};
    text_add(&rules, "game: edited\nparams: {N: {default: 2, min: 0}}\ncounters: {n: N}\n"
                     "players: [First, Second]\n");
    text_format(&rules, "winner: %s\n", pick(random, ENDINGS, COUNT_OF(ENDINGS)));
    text_format(&rules, "moves:\n- choose: k\n  when: %d <= k", random_below(random, 5) > 0);
    text_format(&rules, " <= %" PRId64 " and k <= n\n  set: {n: n - k}\n",
                random_between(random, 1, period));
    try_texts(arena, text_string(&rules), random_strategy_proof(arena, random, period), holdings);
}

static void try_random_theorems(void (*try_one)(Arena *, Random *, Holdings *)) {
    const uint64_t theorems = chance_rounds(THEOREMS_PER_ROUND);
    Random random = chance_seeded();
    Holdings holdings = {.sparing = true};
    for (uint64_t i = 0; i < theorems; i++) {
        Arena *arena = arena_new();
        try_one(arena, &random, &holdings);
        arena_free(arena);
    }
    holdings_report(&holdings);
}

TEST(a_random_theorem_about_a_bag_that_passes_is_true) {
    try_random_theorems(try_a_bag_theorem);
}

TEST(a_random_strategy_that_passes_is_right) {
    try_random_theorems(try_a_strategy);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_finds_false_theorems),
        cmocka_unit_test(an_edited_proof_that_passes_is_true),
        cmocka_unit_test(an_edited_proof_about_places_that_passes_is_true),
        cmocka_unit_test(a_random_theorem_about_a_bag_that_passes_is_true),
        cmocka_unit_test(a_random_strategy_that_passes_is_right),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
