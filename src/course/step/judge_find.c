// `find`: an invariant, a decreasing quantity or the losing boards. Real plays give the reason
// against a wrong answer, and the proof checker has the last word on the first two.
#include "base/text.h"
#include "course/step/formula.h"
#include "course/step/pupil.h"
#include "course/step/secret.h"
#include "game/search/solver.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "proof/proof.h"
#include "proof/theorem.h"
#include "tutor/discover/terms.h"

enum { PLAYED_STARTS = 16, SOLVED_STARTS = 100, ANY_BOARDS = 400, LONGEST_WANDERER = 100 };

static ExprList guess_quantities(Arena *arena, const Game *game) {
    ExprList terms = game->watch;
    LIST_CLONE(arena, &terms);
    const ExprList plain = plain_measures(arena, game);
    const Expr *total = NULL;
    for (size_t i = 0; i < plain.count; i++) {
        LIST_PUSH(arena, &terms, plain.items[i]);
        if (i > 0)
            LIST_PUSH(arena, &terms,
                      expr_binary(arena, EXPR_SUBTRACT, plain.items[i - 1], plain.items[i]));
        total = total ? expr_binary(arena, EXPR_ADD, total, plain.items[i]) : plain.items[i];
    }
    if (game_has_entries(game)) {
        const Expr *v = bag_entry(arena, game);
        LIST_PUSH(arena, &terms, over_entries(arena, EXPR_BAG_PRODUCT, v, v));
        LIST_PUSH(arena, &terms,
                  over_entries(arena, EXPR_BAG_SUM, v, with_number(arena, v, EXPR_POWER, 2)));
    } else if (plain.count > 1) {
        LIST_PUSH(arena, &terms, total);
    }
    return terms;
}

// The simplest first: the terms themselves and their remainders, or for losing boards, claims.
static ExprList guess_answers(Arena *arena, const Question *question) {
    typedef struct {
        int64_t modulus; // 0 for the term itself
        int64_t value;
    } Residue;
    static const Residue KEEPING[] = {{0, 0}, {2, 0}, {3, 0}, {4, 0}};
    static const Residue LOSING[] = {{0, 0}, {2, 1}, {2, 0}, {3, 0}, {4, 0}, {4, 1}};
    const bool losing = question->kind == &QUESTION_LOSING;
    const ExprList terms = guess_quantities(arena, question->stage->game->rules);
    ExprList guesses = secret_is_the_learners(question->stage)
                           ? secret_find(arena, question->stage).kept
                           : (ExprList){0};
    for (size_t way = 0; way < (losing ? COUNT_OF(LOSING) : COUNT_OF(KEEPING)); way++) {
        const Residue residue = losing ? LOSING[way] : KEEPING[way];
        for (size_t i = 0; i < terms.count; i++) {
            const Expr *guess = terms.items[i];
            if (expr_is_claim(guess) && (losing || residue.modulus > 0))
                continue;
            if (losing)
                guess = residue.modulus > 0
                            ? residue_is(arena, guess, residue.modulus, residue.value)
                            : with_number(arena, guess, EXPR_EQUAL, 0);
            else if (residue.modulus > 0)
                guess = with_number(arena, guess, EXPR_MOD, residue.modulus);
            LIST_PUSH(arena, &guesses, guess);
        }
    }
    return guesses;
}

static bool speaks_of_history(const Expr *expr) {
    return expr_contains(expr, EXPR_INITIAL) || expr_contains(expr, EXPR_MOVES);
}

typedef Ruling RuleOnAnswer(Arena *arena, const Question *question, const Expr *answer);

// The step's `model`, or else the first guess that is right.
static void take_example(Arena *arena, Question *question, RuleOnAnswer *rule) {
    question_take_example(arena, question, &(StringList){0});
    const ExprList guesses =
        question->truth.answer ? (ExprList){0} : guess_answers(arena, question);
    for (size_t i = 0; i < guesses.count && !question->truth.answer; i++) {
        const Expr *guess = guesses.items[i];
        Arena *scratch = arena_new();
        const bool fits = !speaks_of_history(guess) &&
                          (question->kind == &QUESTION_INVARIANT ||
                           expr_is_claim(guess) == (question->kind == &QUESTION_LOSING));
        if (fits && rule(scratch, question, guess).ruled == RULED_RIGHT)
            question_set_example(arena, question, print_expr(arena, guess));
        arena_free(scratch);
    }
}

static void describe_format(Arena *arena, Question *question, const char *what) {
    const Game *game = question->stage->game->rules;
    StringList names = {0};
    for (size_t i = 0; i < game->counters.count; i++)
        LIST_PUSH(arena, &names, arena_format(arena, "`%s`", game->counters.items[i].name));
    question->scope = game_board_scope(arena, game);
    question->scope.functions = question->stage->step->functions;
    question->format = arena_format(
        arena, "Type %s about the board. It can use %s, and `mod`.", what,
        game_has_entries(game) ? "`sum`, `count`, `product`" : text_join(arena, &names, ", "));
}

static bool compute_quantity(Arena *arena, Question *question, RuleOnAnswer *rule) {
    Setups starts = sample_starts(arena, question->stage->setup, question->given, PLAYED_STARTS);
    question->samples = snapshots_from_each(arena, &starts).moves;
    describe_format(arena, question, "a formula");
    take_example(arena, question, rule);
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
    if (speaks_of_history(reading->expr)) {
        *ruling = ruled_no_attempt(arena, "Use only what is on the board now, without `moves` or "
                                          "`initial`.");
        return false;
    }
    return true;
}

static Ruling judge_typed(Arena *arena, const Question *question, const char *typed, Wanted wanted,
                          RuleOnAnswer *rule) {
    Reading reading = {0};
    Ruling ruling;
    if (!read_answer(arena, question, typed, wanted, &reading, &ruling))
        return ruling;
    ruling = rule(arena, question, reading.expr);
    ruling.expr = reading.expr;
    ruling.meaning = print_expr(arena, reading.expr);
    ruling.reading = reading.reworded ? ruling.meaning : NULL;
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
    const Snapshot *played = question->samples.count > 0 ? &question->samples.items[0] : NULL;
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
        const Snapshot *move = &question->samples.items[i];
        const Scene *scene = move->scene;
        if (eval_holds(promise, scene))
            continue;
        const char *from = board_text(arena, game, &move->board);
        const char *to = board_text(arena, game, move->after);
        const char *before = sample_value(arena, expr, scene);
        const char *after = sample_value(arena, expr, scene->after);
        if (!before || !after)
            return arena_format(arena, "That has no meaning on the board %s.", before ? to : from);
        return arena_format(arena, "When %s becomes %s, that goes from %s to %s.", from, to, before,
                            after);
    }
    return NULL;
}

static const Expr *given_or_null(const Question *question) {
    return question->given->kind == EXPR_TRUE ? NULL : question->given;
}

// From one heading, after the invariant `assumed` if that is not NULL.
static ProofVerdict try_proof(Arena *arena, const Proposition *asked, const Expr *assumed,
                              ClauseKind heading, const Expr *subject) {
    ProofLines lines = {0};
    lines_add_theorem(arena, &lines, asked);
    if (assumed)
        lines_add(arena, &lines, (Statement){.kind = CLAUSE_INVARIANT, .expr = assumed});
    lines_add(arena, &lines, (Statement){.kind = heading, .expr = subject});
    lines_add(arena, &lines, (Statement){.kind = CLAUSE_QED});
    const ProofOutcome outcome =
        proof_check_lines(arena, &(ProofOptions){.game = asked->game}, &lines);
    if (proof_proves(outcome.proof, asked))
        return PROOF_PROVED;
    return outcome.verdict == PROOF_WRONG ? PROOF_WRONG : PROOF_UNKNOWN;
}

static Ruling rule_on_proof(Arena *arena, ProofVerdict verdict) {
    if (verdict == PROOF_PROVED)
        return ruled_right(NULL);
    return ruled_no_attempt(arena, "That held for every move that I tried, but I could not prove "
                                   "that it always does. Is there a simpler one?");
}

static const Expr *is_as_at_start(Arena *arena, const Expr *expr) {
    return expr_binary(arena, expr_is_claim(expr) ? EXPR_IFF : EXPR_EQUAL, expr,
                       expr_unary(arena, EXPR_INITIAL, expr));
}

static ProofVerdict prove_invariant(Arena *arena, const Question *question, const Expr *expr) {
    const Expr *given = given_or_null(question);
    Proposition always = {.game = question->stage->game->rules,
                          .any_board = given,
                          .form = FORM_ALWAYS,
                          .claim = is_as_at_start(arena, expr)};
    const ProofVerdict verdict = try_proof(arena, &always, given, CLAUSE_INVARIANT, always.claim);
    if (verdict == PROOF_PROVED || !expr_is_claim(expr))
        return verdict;
    // It is enough for a claim that once it is true, it stays true.
    always.any_board = given ? expr_binary(arena, EXPR_AND, given, expr) : expr;
    always.claim = expr;
    return try_proof(arena, &always, given, CLAUSE_INVARIANT, expr);
}

// Whether an invariant gives the theorem that the author asked it to settle.
static Ruling rule_on_settling(Arena *arena, const Question *question, const Expr *expr) {
    const Proposition *asked = question->settles;
    const Expr *kept = is_as_at_start(arena, expr);
    const Expr *given = given_or_null(question);
    const ProofVerdict verdict = try_proof(arena, asked, NULL, CLAUSE_INVARIANT, kept);
    if (verdict == PROOF_PROVED ||
        (given && try_proof(arena, asked, given, CLAUSE_INVARIANT, kept) == PROOF_PROVED) ||
        (expr_is_claim(expr) &&
         try_proof(arena, asked, NULL, CLAUSE_INVARIANT, expr) == PROOF_PROVED))
        return ruled_right(NULL);
    if (verdict == PROOF_WRONG)
        return ruled_wrong(arena, NULL,
                           "True, no move changes that. But it is not enough to settle this "
                           "question. What else stays the same?");
    return ruled_no_attempt(arena, "True, no move changes that. But I could not see how it settles "
                                   "this question. Is there something simpler that does?");
}

static Ruling rule_on_invariant(Arena *arena, const Question *question, const Expr *expr) {
    Ruling ruling;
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
        ruling = rule_on_proof(arena, prove_invariant(arena, question, expr));
        if (ruling.ruled == RULED_RIGHT && question->settles)
            ruling = rule_on_settling(arena, question, expr);
    }
    return ruling;
}

static bool compute_invariant(Arena *arena, Question *question, Error *error) {
    (void)error;
    return compute_quantity(arena, question, rule_on_invariant);
}

static Ruling judge_invariant(Arena *arena, const Question *question, const char *typed) {
    return judge_typed(arena, question, typed, WANT_EITHER, rule_on_invariant);
}

// `settles` holds a theorem, or `goal`: that the goal is out of reach with the step's numbers.
static bool read_settles(Arena *arena, Question *question, Error *error) {
    const Stage *stage = question->stage;
    const Game *game = stage->game->rules;
    const YamlNode *node = yaml_get(stage->step->yaml, "settles");
    const char *text = NULL;
    if (!node || !yaml_text(node, &text, error))
        return !node;
    Proposition *theorem = ARENA_NEW(arena, Proposition);
    question->settles = theorem;
    if (!same_ignoring_case(text_trim(arena, text), "goal")) {
        if (theorem_read(arena, game, stage_fill(arena, stage, text), theorem, error))
            return true;
        const Error unread = *error;
        yaml_fail(node, error, "%s", unread.cause);
        error_fix(error, "%s", unread.fix);
        return false;
    }
    if (!game->goal || stage->setup->own_board)
        return yaml_fail(node, error,
                         "`settles: goal` needs a game with a goal, at its own start.");
    *theorem = (Proposition){.game = game,
                             .form = FORM_ALWAYS,
                             .claim = foresee_for_params(arena, stage->setup->params,
                                                         expr_unary(arena, EXPR_NOT, game->goal))};
    return true;
}

const QuestionKind QUESTION_INVARIANT = {read_settles, compute_invariant, judge_invariant};

static Ruling rule_on_decreasing(Arena *arena, const Question *question, const Expr *expr) {
    Ruling ruling;
    const Expr *falls = expr_binary(arena, EXPR_LESS, expr_unary(arena, EXPR_AFTER, expr), expr);
    const Expr *has_floor = expr_binary(arena, EXPR_AT_LEAST, expr, expr_int(arena, 0));
    const char *broken = find_breaking_move(arena, question, expr, falls);
    if (broken) {
        ruling = ruled_wrong(arena, NULL, "Not every move lowers it. %s", broken);
    } else if ((broken = find_breaking_move(arena, question, expr, has_floor))) {
        ruling = ruled_wrong(arena, NULL, "It falls, but below 0, where it could fall for ever. %s",
                             broken);
    } else {
        const Proposition ends = {.game = question->stage->game->rules,
                                  .any_board = given_or_null(question),
                                  .form = FORM_FINALLY,
                                  .claim = expr_leaf(arena, EXPR_TRUE)};
        ruling =
            rule_on_proof(arena, try_proof(arena, &ends, ends.any_board, CLAUSE_DECREASING, expr));
    }
    return ruling;
}

static bool compute_decreasing(Arena *arena, Question *question, Error *error) {
    (void)error;
    return compute_quantity(arena, question, rule_on_decreasing);
}

static Ruling judge_decreasing(Arena *arena, const Question *question, const char *typed) {
    return judge_typed(arena, question, typed, WANT_TERM, rule_on_decreasing);
}

const QuestionKind QUESTION_DECREASING = {NULL, compute_decreasing, judge_decreasing};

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

static Ruling rule_on_losing(Arena *arena, const Question *question, const Expr *claim) {
    Ruling ruling = ruled_right(NULL);
    ruling.reply = "That fits every board that I searched, though only a proof can cover them all.";
    for (size_t i = 0; i < question->solved.count && ruling.ruled == RULED_RIGHT; i++) {
        const SolvedBoard *solved = &question->solved.items[i];
        const char *value = sample_value(arena, claim, solved->scene);
        if (!value) {
            ruling = ruled_no_attempt(arena, "I cannot work that out for %s.", solved->board);
        } else if (same_text(value, "true") != solved->loses) {
            ruling = ruled_wrong(arena, NULL, "Try %s: your answer %s, but the player to move %s.",
                                 solved->board, solved->loses ? "leaves that out" : "lets that in",
                                 solved->loses ? "loses" : "need not lose");
        }
    }
    return ruling;
}

static bool compute_losing(Arena *arena, Question *question, Error *error) {
    Setups starts = sample_starts(arena, question->stage->setup, question->given, SOLVED_STARTS);
    bool quick = true;
    for (size_t i = 0; quick && i < starts.count; i++) {
        const Setup *setup = starts.items[i];
        WinnerSolver *solver = solver_new(setup, budget_quick());
        quick = add_solved(arena, question, solver, setup, &setup->start);
        SnapshotList moves = {0};
        if (quick)
            moves = snapshots_from_each(arena, &(Setups){&starts.items[i], 1, 1}).moves;
        for (size_t move = 0; move < moves.count; move++)
            add_solved(arena, question, solver, setup, moves.items[move].after);
        solver_free(solver);
    }
    if (question->solved.count == 0)
        return question_cannot_search(question, SEARCH_OVER_BUDGET, error);
    describe_format(arena, question, "a statement");
    take_example(arena, question, rule_on_losing);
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
    bool odd = false;
    if (game->counters.count == 1 && pupil_parity(arena, typed, &odd))
        typed = arena_format(arena, "%s is %s", game->counters.items[0].name, odd ? "odd" : "even");
    const char *words = pupil_words(arena, typed);
    const char *multiples =
        said_after(said_after(words, "the") ? said_after(words, "the") : words, "multiples of");
    if (game->counters.count == 1 && multiples) {
        typed =
            arena_format(arena, "%s is a multiple of %s", game->counters.items[0].name, multiples);
    }
    if (game->counters.count == 1 && is_description(arena, question, typed))
        typed = arena_format(arena, "%s is %s", game->counters.items[0].name, typed);
    return judge_typed(arena, question, typed, WANT_CLAIM, rule_on_losing);
}

const QuestionKind QUESTION_LOSING = {read_losing, compute_losing, judge_losing};
