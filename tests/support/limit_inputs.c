#include "support/limit_inputs.h"

#include "base/limits.h"
#include "base/text.h"

#define FORMAT(...) arena_format(test_arena(), __VA_ARGS__)

// Copies of a text, in which @ is a name for the copy, ~ is the next one's, and # is its number.
static const char *repeated(const char *piece, int count) {
    Text text = {.arena = test_arena()};
    for (int i = 0; i < count; i++)
        for (const char *at = piece; *at; at++) {
            const int n = *at == '~' ? (i + 1) % count : i;
            if (*at == '@' || *at == '~')
                text_format(&text, "q%c%c%c", 'a' + n / 676, 'a' + n / 26 % 26, 'a' + n % 26);
            else if (*at == '#')
                text_format(&text, "%d", i);
            else
                text_format(&text, "%c", *at);
        }
    return text_string(&text);
}

static const char *game_with(const char *keys) {
    return FORMAT("game: game\nplayers: [Ann, Ben]\nwinner: last mover\n%s\n", keys);
}

static const char *pile_with(const char *start, const char *when) {
    return game_with(FORMAT("counters: {n: %s}\nmoves:\n- choose: k\n  when: 1 <= k <= 3 and %s\n"
                            "  set: {n: n - k}",
                            start, when));
}

static const char *bag_with(const char *bag) {
    return game_with(FORMAT("bag: %s\nmoves:\n- {take: 'x, y', put: abs(x - y)}", bag));
}

static const char *lesson_with(const char *steps) {
    return FORMAT("lesson: lesson\ntitle: A lesson\ngame: game.yaml\nsteps:\n%s", steps);
}

static void use_term(LimitInput *input, const char *one) {
    input->game = pile_with("9", FORMAT("k <= n + 1 - (%s)", one));
    input->proof = FORMAT("theorem: %s = 1\nqed\n", one);
    input->lesson = lesson_with("- {ask: 'What is one?', equals: 1}\n");
    input->typed = FORMAT("%s\n", one);
}

static void file_bytes(LimitInput *input, int size) {
    input->proof = FORMAT("theorem: x^2 >= 0\n%sqed\n", repeated("x + # > x - 1\n", size / 19));
    input->game = FORMAT("%s%s", input->game, repeated("\n", size - 200));
}

static void line_bytes(LimitInput *input, int size) {
    use_term(input, FORMAT("1%s + 0", repeated(" + 0*123456789012345678901", size / 26)));
}

static void nesting(LimitInput *input, int size) {
    use_term(input, FORMAT("%s1%s", repeated("abs(", size), repeated(")", size)));
}

static void claim_depth(LimitInput *input, int size) {
    use_term(input, FORMAT("1%s", repeated(" + # - #", size / 2)));
}

static void digits(LimitInput *input, int size) {
    use_term(input, FORMAT("gcd(10^%d + 1, 7^%d)^0", size, size));
    input->game = pile_with(FORMAT("10^%d", size), "k <= n");
}

static void lesson_steps(LimitInput *input, int size) {
    input->lesson = lesson_with(repeated("- {ask: 'What is #?', equals: #}\n", size));
    input->typed = repeated("#\n", size / 50);
}

static void wrong_answers(LimitInput *input, int size) {
    input->lesson = lesson_with("- {ask: 'What is -1?', equals: -1}\n");
    input->typed = repeated("#\n", size);
}

static void headings(LimitInput *input, int size) {
    input->game = bag_with("1..6");
    input->proof = FORMAT("game game.yaml\ntheorem: always count >= 1\n%sqed\n",
                          repeated("invariant: (sum + 2*#) mod 2\n", size));
}

static void lemmas(LimitInput *input, int size) {
    input->proof =
        FORMAT("%stheorem: x^2 >= 0\nqed\n", repeated("lemma @: x^2 + # >= 0\nqed\n", size));
}

static void names(LimitInput *input, int size) {
    input->proof =
        FORMAT("theorem: x^2 >= 0\n%sqed\n", repeated("obtain @ such that @ = x + #\n", size));
}

static void problems(LimitInput *input, int size) {
    input->proof = FORMAT("%stheorem: x^2 >= 0\nqed\n",
                          repeated("lemma @: x^3 + y^3 + z^3 != 9*# + 114\nqed\n", size));
}

static void entries(LimitInput *input, int size) {
    input->game = bag_with(FORMAT("1..%d", size));
}

static void counters(LimitInput *input, int size) {
    input->game = game_with(FORMAT("counters:\n%smoves:\n%s", repeated("  @: 1\n", size),
                                   repeated("- {name: m@, when: @ > 0, set: {@: 0}}\n", size)));
    input->proof = "game game.yaml\ntheorem: finally qaaa = 0\nqed\n";
}

static void ring_of_counters(LimitInput *input, int size) {
    input->game =
        game_with(FORMAT("counters:\n%smoves:\n%s", repeated("  @: 1\n", size),
                         repeated("- {name: m@, when: @ > 0, set: {@: @ - 1, ~: ~ + 1}}\n", size)));
}

static void parameters(LimitInput *input, int size) {
    input->game =
        FORMAT("%sparams:\n%s", pile_with(FORMAT("0%s", repeated(" + @", size)), "k <= n"),
               repeated("  @: {default: 1, min: 0}\n", size));
}

static void move_names(LimitInput *input, int size) {
    input->game = game_with(FORMAT("bag: 1..%d\nmoves:\n- {take: 'x%s', put: x%s}", 2 * size,
                                   repeated(", @", size - 1), repeated(" + #*@", size - 1)));
}

static void search(LimitInput *input, int size) {
    input->game = pile_with(FORMAT("%d", size), "k <= n");
}

static void table_rows(LimitInput *input, int size) {
    input->game = FORMAT("%sparams: {N: 9}\n", pile_with("N", "k <= n"));
    input->command = FORMAT("table game.yaml N=1..%d --summary", size);
}

static void rows_shown(LimitInput *input, int size) {
    table_rows(input, size);
    input->command = FORMAT("table game.yaml N=1..%d", size);
}

static void tree_boards(LimitInput *input, int size) {
    search(input, size);
    input->command = "tree game.yaml";
}

static void simulated(LimitInput *input, int size) {
    input->command = FORMAT("simulate game.yaml %d", size);
}

const LimitCase LIMIT_CASES[] = {
    {"file bytes", LIMIT_FILE_BYTES - 1, file_bytes},
    {"line bytes", LIMIT_LINE_BYTES - 100, line_bytes},
    {"answer bytes", LIMIT_ANSWER_BYTES - 100, line_bytes},
    {"nesting", LIMIT_NESTING - 5, nesting},
    {"claim depth", LIMIT_CLAIM_DEPTH - 10, claim_depth},
    {"digits", LIMIT_NUMBER_DIGITS - 10, digits},
    {"lesson steps", LIMIT_LESSON_STEPS - 1, lesson_steps},
    {"wrong answers", 2000, wrong_answers},
    {"headings", LIMIT_PROOF_HEADINGS - 1, headings},
    {"lemmas", LIMIT_PROOF_LEMMAS - 1, lemmas},
    {"names", LIMIT_PROOF_NAMES - 2, names},
    {"problems", LIMIT_PROOF_PROBLEMS - 1, problems},
    {"entries", LIMIT_BOARD_ENTRIES - 1, entries},
    {"counters", LIMIT_GAME_PARTS - 1, counters},
    {"ring of counters", LIMIT_GAME_PARTS - 1, ring_of_counters},
    {"parameters", LIMIT_GAME_PARTS - 1, parameters},
    {"move names", LIMIT_MOVE_NAMES, move_names},
    {"search boards", LIMIT_SEARCH_BOARDS - 1, search},
    {"table rows", LIMIT_TABLE_ROWS - 1, table_rows},
    {"rows shown", LIMIT_TABLE_ROWS_SHOWN - 1, rows_shown},
    {"tree boards", LIMIT_TREE_BOARDS - 1, tree_boards},
    {"simulated games", LIMIT_SIMULATED_GAMES - 1, simulated},
};
const size_t LIMIT_CASE_COUNT = COUNT_OF(LIMIT_CASES);

StringList limit_commands(const LimitCase *limit, int size) {
    static const char *const COMMANDS[LIMIT_USUAL_COMMANDS] = {
        "check it.proof",
        "solve game.yaml",
        "discover game.yaml",
        "simulate game.yaml 100",
        "lint lesson.yaml",
        "lesson lesson.yaml < typed.txt",
        "hand-in lesson.yaml --name Eve > hand-in.txt",
        "grade hand-in.txt --lesson lesson.yaml",
    };
    LimitInput input = {.game = pile_with("9", "k <= n"),
                        .proof = "game game.yaml\ntheorem: finally moves >= 0\nqed\n",
                        .lesson = lesson_with("- {predict: 'Who wins?', of: winner}\n"),
                        .typed = "Ann\n"};
    limit->change(&input, size);
    fresh_home();
    scratch_file("game.yaml", input.game);
    scratch_file("it.proof", input.proof);
    scratch_file("lesson.yaml", input.lesson);
    scratch_file("typed.txt", input.typed);
    StringList commands = {0};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
        LIST_PUSH(test_arena(), &commands, COMMANDS[i]);
    if (input.command)
        LIST_PUSH(test_arena(), &commands, input.command);
    return commands;
}
