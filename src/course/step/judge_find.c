// `find`: an invariant, a decreasing quantity or the losing boards. Real plays give the reason
// against a wrong answer, and the proof checker has the last word on the first two.
#include "base/text.h"
#include "course/step/formula.h"
#include "course/step/pupil.h"
#include "course/step/secret.h"
#include "game/search/solver.h"
#include "logic/values/print.h"
#include "proof/proof.h"

enum { PLAYED_STARTS = 16, SOLVED_STARTS = 100, ANY_BOARDS = 400, LONGEST_WANDERER = 100 };

static StringList guess_quantities(Arena *arena, const Game *game) {
    StringList terms = {0};
    for (size_t i = 0; i < game->watch.count; i++)
        LIST_PUSH(arena, &terms, print_expr(arena, game->watch.items[i]));
    StringList counters = {0};
    for (size_t i = 0; i < game->counters.count; i++) {
        LIST_PUSH(arena, &counters, game->counters.items[i].name);
        LIST_PUSH(arena, &terms, counters.items[i]);
        if (i > 0) {
            LIST_PUSH(arena, &terms,
                      arena_format(arena, "%s - %s", counters.items[i - 1], counters.items[i]));
        }
    }
    static const char *const of_a_bag[] = {"sum", "count", "sum - count", "product", "sum(v: v^2)"};
    for (size_t i = 0; game->has_bag && i < COUNT_OF(of_a_bag); i++)
        LIST_PUSH(arena, &terms, of_a_bag[i]);
    if (counters.count > 1)
        LIST_PUSH(arena, &terms, text_join(arena, &counters, " + "));
    return terms;
}

static void take_example(Arena *arena, Question *question) {
    static const char *const keeping[] = {"", " mod 2", " mod 3", " mod 4", NULL};
    static const char *const losing[] = {" = 0",       " is odd",    " is even", " mod 3 = 0",
                                         " mod 4 = 0", " mod 4 = 1", NULL};
    const char *const *endings = question->kind == &QUESTION_LOSING ? losing : keeping;
    StringList terms = guess_quantities(arena, question->stage->game->rules);
    StringList guesses = secret_is_the_learners(question->stage)
                             ? secret_find(arena, question->stage).kept
                             : (StringList){0};
    for (; *endings; endings++) {
        for (size_t i = 0; i < terms.count; i++) {
            bool bare = !**endings || parse_is_name(terms.items[i]) ||
                        pupil_says(terms.items[i], "sum|count|product");
            LIST_PUSH(arena, &guesses,
                      arena_format(arena, "%s%s%s%s", bare ? "" : "(", terms.items[i],
                                   bare ? "" : ")", *endings));
        }
    }
    question_take_example(arena, question, &guesses);
}

static void describe_format(Arena *arena, Question *question, const char *what) {
    const Game *game = question->stage->game->rules;
    StringList names = {0};
    for (size_t i = 0; i < game->counters.count; i++)
        LIST_PUSH(arena, &names, arena_format(arena, "`%s`", game->counters.items[i].name));
    question->scope = game_board_scope(arena, game);
    question->format =
        arena_format(arena, "Type %s about the board. It can use %s, and `mod`.", what,
                     game->has_bag ? "`sum`, `count`, `product`" : text_join(arena, &names, ", "));
}

static bool compute_quantity(Arena *arena, Question *question, Error *error) {
    (void)error;
    SampleStarts starts =
        sample_starts(arena, question->stage->setup, question->given, PLAYED_STARTS);
    question->samples = sample_moves(arena, &starts);
    describe_format(arena, question, "a formula");
    take_example(arena, question);
    return true;
}

// False, with the ruling, unless the text is about the board alone.
static bool read_answer(Arena *arena, const Question *question, const char *typed, Wanted wanted,
                        Reading *reading, Ruling *ruling) {
    Error error;
    const char *text = pupil_core(arena, typed);
    if (wanted == WANT_CLAIM)
        reading->expr = formula_read_claim(arena, question->scope, text, reading, &error);
    else if (!parse_expr(arena, text, &question->scope, wanted, reading, &error))
        reading->expr = NULL;
    if (!reading->expr) {
        *ruling = ruled_unreadable(arena, &error);
        return false;
    }
    if (expr_contains(reading->expr, EXPR_INITIAL) || expr_contains(reading->expr, EXPR_MOVES)) {
        *ruling = ruled_no_attempt(arena, "Use only what is on the board now, without `moves` or "
                                          "`initial`.");
        return false;
    }
    return true;
}

static Ruling with_answer(Arena *arena, Ruling ruling, const Reading *reading) {
    ruling.expr = reading->expr;
    ruling.meaning = print_expr(arena, reading->expr);
    ruling.reading = reading->reworded ? ruling.meaning : NULL;
    return ruling;
}

typedef struct {
    const Setup *setup;
    const Expr *expr;
    const Expr *given;
    const char *first; // the first value seen
    bool differs;
} Comparison;

// False if `given` leaves the board out.
static bool compare_on(Arena *arena, Comparison *comparison, const Board *board) {
    const Scene *scene = board_scene(arena, comparison->setup, board, NULL);
    if (!eval_holds(comparison->given, scene))
        return false;
    const char *value = sample_value(arena, comparison->expr, scene);
    comparison->first = comparison->first ? comparison->first : value;
    comparison->differs = comparison->differs || (value && !same_text(value, comparison->first));
    return true;
}

// Random boards seldom meet a `given` such as a + b + c = 45, so this also wanders from a board
// that does. Where no two boards are found to meet it, it is left out.
static bool tells_boards_apart(Arena *arena, const Question *question, const Expr *expr,
                               const Expr *given) {
    const SampleMove *played = question->samples.count > 0 ? &question->samples.items[0] : NULL;
    const Setup *setup = played ? played->setup : question->stage->setup;
    Comparison comparison = {.setup = setup, .expr = expr, .given = given};
    Random random = {1};
    Board known = setup->start;
    compare_on(arena, &comparison, &known);
    size_t others = 0;
    for (size_t i = 0; i < ANY_BOARDS && !comparison.differs; i++) {
        Board board = i % 2 && known.count <= LONGEST_WANDERER
                          ? sample_near_board(arena, setup, &known, &random)
                          : sample_any_board(arena, setup, &random);
        if (board_compare(&board, &known) != 0 && compare_on(arena, &comparison, &board)) {
            known = board;
            others++;
        }
    }
    return comparison.differs ||
           (others == 0 && given->kind != EXPR_TRUE &&
            tells_boards_apart(arena, question, expr, expr_leaf(arena, EXPR_TRUE)));
}

// Why some real move breaks `promise`, a claim about the quantity before and after; or NULL.
static const char *find_breaking_move(Arena *arena, const Question *question, const Expr *expr,
                                      const Expr *promise) {
    const Game *game = question->stage->game->rules;
    for (size_t i = 0; i < question->samples.count; i++) {
        const SampleMove *move = &question->samples.items[i];
        const Scene *scene = board_scene(arena, move->setup, &move->before, &move->after);
        if (eval_holds(promise, scene))
            continue;
        const char *from = board_text(arena, game, &move->before);
        const char *to = board_text(arena, game, &move->after);
        const char *before = sample_value(arena, expr, scene);
        const char *after = sample_value(arena, expr, scene->after);
        if (!before || !after)
            return arena_format(arena, "That has no meaning on the board %s.", before ? to : from);
        return arena_format(arena, "When %s becomes %s, that goes from %s to %s.", from, to, before,
                            after);
    }
    return NULL;
}

// `start` is what is known of the first board; NULL for the game's own start.
static ProofOutcome try_proof(Arena *arena, const Question *question, const char *start,
                              const char *theorem, const char *heading) {
    StringList lines = {0};
    if (start)
        LIST_PUSH(arena, &lines, arena_format(arena, "from any board where %s", start));
    LIST_PUSH(arena, &lines, arena_format(arena, "theorem: %s", theorem));
    if (question->given->kind != EXPR_TRUE) {
        LIST_PUSH(arena, &lines,
                  arena_format(arena, "invariant: %s", print_expr(arena, question->given)));
    }
    LIST_PUSH(arena, &lines, heading);
    LIST_PUSH(arena, &lines, "qed");
    return proof_check(arena, &(ProofOptions){.game = question->stage->game->rules}, &lines);
}

static const char *given_start(Arena *arena, const Question *question) {
    return question->given->kind == EXPR_TRUE ? NULL : print_expr(arena, question->given);
}

static Ruling rule_on_proof(Arena *arena, const ProofOutcome *outcome) {
    if (outcome->verdict == PROOF_PROVED)
        return ruled_right(NULL);
    return ruled_no_attempt(arena, "That held for every move that I tried, but I could not prove "
                                   "that it always does. Is there a simpler one?");
}

static Ruling prove_invariant(Arena *arena, const Question *question, const Expr *expr) {
    const char *text = print_expr(arena, expr);
    const char *start = given_start(arena, question);
    const char *kept =
        arena_format(arena, "(%s) %s initial(%s)", text, expr_is_claim(expr) ? "iff" : "=", text);
    ProofOutcome outcome = try_proof(arena, question, start, arena_format(arena, "always %s", kept),
                                     arena_format(arena, "invariant: %s", kept));
    if (outcome.verdict != PROOF_PROVED && expr_is_claim(expr)) {
        // It is enough for a claim that once it is true, it stays true.
        start = start ? arena_format(arena, "(%s) and (%s)", start, text) : text;
        outcome = try_proof(arena, question, start, arena_format(arena, "always %s", text),
                            arena_format(arena, "invariant: %s", text));
    }
    return rule_on_proof(arena, &outcome);
}

static Ruling judge_invariant(Arena *arena, const Question *question, const char *typed) {
    Reading reading = {0};
    Ruling ruling;
    if (!read_answer(arena, question, typed, WANT_EITHER, &reading, &ruling))
        return ruling;
    const Expr *expr = reading.expr;
    const Expr *kept = expr_binary(arena, expr_is_claim(expr) ? EXPR_IFF : EXPR_EQUAL,
                                   expr_unary(arena, EXPR_AFTER, expr), expr);
    const char *broken = find_breaking_move(arena, question, expr, kept);
    if (broken) {
        ruling = ruled_wrong(arena, NULL, "A move can change it. %s", broken);
    } else if (!tells_boards_apart(arena, question, expr, question->given)) {
        ruling = ruled_wrong(arena, NULL,
                             "No move changes that, but it is the same for every board, so it "
                             "tells us nothing. Find something that can tell two boards apart.");
    } else {
        ruling = prove_invariant(arena, question, expr);
    }
    return with_answer(arena, ruling, &reading);
}

const QuestionKind QUESTION_INVARIANT = {NULL, compute_quantity, judge_invariant};

static Ruling judge_decreasing(Arena *arena, const Question *question, const char *typed) {
    Reading reading = {0};
    Ruling ruling;
    if (!read_answer(arena, question, typed, WANT_TERM, &reading, &ruling))
        return ruling;
    const Expr *expr = reading.expr;
    const Expr *falls = expr_binary(arena, EXPR_LESS, expr_unary(arena, EXPR_AFTER, expr), expr);
    const Expr *has_floor = expr_binary(arena, EXPR_AT_LEAST, expr, expr_int(arena, 0));
    const char *broken = find_breaking_move(arena, question, expr, falls);
    if (broken) {
        ruling = ruled_wrong(arena, NULL, "Not every move lowers it. %s", broken);
    } else if ((broken = find_breaking_move(arena, question, expr, has_floor))) {
        ruling = ruled_wrong(arena, NULL, "It falls, but below 0, where it could fall for ever. %s",
                             broken);
    } else {
        ProofOutcome outcome =
            try_proof(arena, question, given_start(arena, question), "finally 0 = 0",
                      arena_format(arena, "decreasing: %s", print_expr(arena, expr)));
        ruling = rule_on_proof(arena, &outcome);
    }
    return with_answer(arena, ruling, &reading);
}

const QuestionKind QUESTION_DECREASING = {NULL, compute_quantity, judge_decreasing};

static bool read_losing(Arena *arena, Question *question, Error *error) {
    (void)arena;
    Ending ending = question->stage->game->rules->ending;
    return ending == ENDING_LAST_MOVER || ending == ENDING_STUCK_PLAYER ||
           yaml_fail(question->node, error,
                     "Losing boards need a game whose winner is `last mover` or `stuck player`.");
}

static bool add_solved(Arena *arena, Question *question, WinnerSolver *solver, const Setup *setup,
                       const Board *board) {
    Outcome outcome;
    Error ignored;
    if (solver_outcome(solver, board, &outcome, &ignored) != SEARCH_DONE)
        return false;
    const char *text = board_text(arena, setup->game, board);
    const char *lasting = sample_lasting_params(arena, setup);
    SolvedBoard solved = {board_scene(arena, setup, board, NULL),
                          lasting ? arena_format(arena, "%s, with %s", text, lasting) : text,
                          outcome.winner == 1 - board_turn(board)};
    LIST_PUSH(arena, &question->solved, solved);
    return true;
}

static bool compute_losing(Arena *arena, Question *question, Error *error) {
    SampleStarts starts =
        sample_starts(arena, question->stage->setup, question->given, SOLVED_STARTS);
    bool quick = true;
    for (size_t i = 0; quick && i < starts.count; i++) {
        const Setup *setup = starts.items[i];
        WinnerSolver *solver = solver_new(setup, budget_quick());
        quick = add_solved(arena, question, solver, setup, &setup->start);
        SampleMoves moves = {0};
        if (quick)
            moves = sample_moves(arena, &(SampleStarts){&starts.items[i], 1, 1});
        for (size_t move = 0; move < moves.count; move++)
            add_solved(arena, question, solver, setup, &moves.items[move].after);
        solver_free(solver);
    }
    if (question->solved.count == 0)
        return question_cannot_search(question, SEARCH_OVER_BUDGET, error);
    describe_format(arena, question, "a statement");
    take_example(arena, question);
    return true;
}

// Whether the text lacks only its subject, as `one more than a multiple of 4` does.
static bool is_description(Arena *arena, const Question *question, const char *typed) {
    const char *name = question->stage->game->rules->counters.items[0].name;
    Reading reading = {0};
    return !parse_expr(arena, typed, &question->scope, WANT_EITHER, &reading, NULL) &&
           parse_expr(arena, arena_format(arena, "%s is %s", name, typed), &question->scope,
                      WANT_CLAIM, &reading, NULL);
}

static Ruling judge_losing(Arena *arena, const Question *question, const char *typed) {
    const Game *game = question->stage->game->rules;
    Reading reading = {0};
    Ruling ruling;
    bool odd = false;
    if (game->counters.count == 1 && pupil_parity(arena, typed, &odd))
        typed = arena_format(arena, "%s is %s", game->counters.items[0].name, odd ? "odd" : "even");
    const char *words = pupil_words(arena, typed);
    const char *multiples =
        after_words(after_words(words, "the") ? after_words(words, "the") : words, "multiples of");
    if (game->counters.count == 1 && multiples) {
        typed =
            arena_format(arena, "%s is a multiple of %s", game->counters.items[0].name, multiples);
    }
    if (game->counters.count == 1 && is_description(arena, question, typed))
        typed = arena_format(arena, "%s is %s", game->counters.items[0].name, typed);
    if (!read_answer(arena, question, typed, WANT_CLAIM, &reading, &ruling))
        return ruling;
    ruling = ruled_right(NULL);
    ruling.reply = "That fits every board that I searched, though only a proof can cover them all.";
    for (size_t i = 0; i < question->solved.count && ruling.ruled == RULED_RIGHT; i++) {
        const SolvedBoard *solved = &question->solved.items[i];
        const char *value = sample_value(arena, reading.expr, solved->scene);
        if (!value) {
            ruling = ruled_no_attempt(arena, "I cannot work that out for %s.", solved->board);
        } else if (same_text(value, "true") != solved->loses) {
            ruling = ruled_wrong(arena, NULL, "Try %s: your answer %s, but the player to move %s.",
                                 solved->board, solved->loses ? "leaves that out" : "lets that in",
                                 solved->loses ? "loses" : "need not lose");
        }
    }
    return with_answer(arena, ruling, &reading);
}

const QuestionKind QUESTION_LOSING = {read_losing, compute_losing, judge_losing};
