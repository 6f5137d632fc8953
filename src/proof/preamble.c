// The lines that say what is to be proved: `game`, `from any board`, `lemma` and `theorem`.
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "proof/dull.h"
#include "proof/state.h"

static const char THEOREM_FORMS[] =
    "A theorem about a game begins `always`, `never` or `finally`, or with a player: ";

static bool out_of_place(LineReader *reader, const char *message) {
    checker_report(reader->checker, LINE_DOES_NOT_FOLLOW, "%s", message);
    return false;
}

static const Game *open_game(const Proof *proof, Arena *arena, Snippet name, Error *error) {
    if (name.length > 2 && strchr("\"'", *name.start) && name.start[name.length - 1] == *name.start)
        name = (Snippet){name.start + 1, name.length - 2};
    return game_open(arena, snippet_text(arena, name), proof->options->path, error);
}

static bool take_game(Proof *proof, LineReader *reader, Snippet name) {
    Arena *arena = reader->checker->arena;
    if (proof->options->game)
        return true;
    if (proof->game)
        return out_of_place(reader, "A proof is about one game, and this one has named its game.");
    if (name.length == 0)
        return reader_refuse(reader, name, "`game` needs the game's id, or the path of its file.",
                             "`games` lists the installed ones.");
    // A file's name may really hold a curly quote or a long dash.
    const Clauses typed = clauses_of(reader->scratch, reader->typed);
    Error error;
    proof->game = open_game(proof, arena, name, &error);
    if (!proof->game && typed.count > 0 && typed.items[0].kind == CLAUSE_GAME)
        proof->game = open_game(proof, arena, typed.items[0].rest, &error);
    return proof->game || reader_refuse_error(reader, name, &error);
}

static bool take_any_board(Proof *proof, LineReader *reader, Snippet text) {
    if (!proof->game)
        return out_of_place(reader, "`from any board` needs a `game` line above it.");
    if (proof->any_board)
        return out_of_place(reader, "Give one `from any board where`, with `and` between claims.");
    Arena *arena = reader->checker->arena;
    reader->scope = game_board_scope(arena, proof->game);
    proof->any_board =
        text.length > 0 ? reader_expr(reader, text, WANT_CLAIM) : expr_leaf(arena, EXPR_TRUE);
    return proof->any_board != NULL;
}

static bool take_plain_claim(Proof *proof, LineReader *reader, HeadingKind kind, Snippet text) {
    Checker *checker = reader->checker;
    reader->scope = (Scope){0};
    const Expr *claim = reader_expr(reader, text, WANT_CLAIM);
    if (!claim)
        return false;
    section_open(proof, checker, (Heading){.kind = kind, .subject = claim}, claim);
    const Parts parts = heading_parts(checker->arena, proof->section.heading);
    part_open(proof, checker, &parts);
    return true;
}

static bool take_lemma(Proof *proof, LineReader *reader, Snippet text) {
    Checker *checker = reader->checker;
    const Snippet word = snippet_word(&text);
    if (word.length == 0 || !snippet_skip(&text, ":"))
        return reader_refuse(reader, word, "A lemma needs a name, a colon and a claim.",
                             "Write it like this: lemma neighbours: n(n + 1) is even");
    if (++proof->lemma_count > LIMIT_PROOF_LEMMAS)
        return reader_refuse_excess(reader, word, LIMIT_PROOF_LEMMAS, "lemmas");
    const Lemma lemma = {snippet_text(checker->arena, word), NULL, proof->lemmas};
    for (const Lemma *old = proof->lemmas; old; old = old->older)
        if (same_ignoring_case(old->name, lemma.name))
            return out_of_place(reader, "There is a lemma of that name above. Pick another.");
    checker->lemmas = proof->lemmas = arena_copy(checker->arena, &lemma, 1, sizeof lemma);
    return take_plain_claim(proof, reader, HEADING_LEMMA, text);
}

static bool refuse_form(LineReader *reader, const Game *game, Snippet text) {
    Arena *arena = reader->checker->arena;
    if (game_is_puzzle(game))
        return reader_refuse(reader, text,
                             "A theorem about a puzzle begins `always`, `never` or `finally`.",
                             "Put one of those before the claim.");
    return reader_refuse(
        reader, text, arena_format(arena, "%s`%s wins`.", THEOREM_FORMS, game->players[0]),
        arena_format(arena, "The players are %s and %s, and `if` or `iff` may follow `wins`.",
                     game->players[0], game->players[1]));
}

static bool read_winner(LineReader *reader, Snippet text, GameTheorem *theorem) {
    Arena *arena = reader->checker->arena;
    const Game *game = theorem->game;
    Snippet player;
    Snippet rest;
    if (game_is_puzzle(game) || !snippet_cut(text, "always wins/wins", &player, &rest))
        return refuse_form(reader, game, text);
    Snippet verb = {player.start + player.length, text.length - player.length};
    theorem->form = snippet_skip(&verb, " always") ? FORM_ALWAYS_WINS : FORM_WINS;
    theorem->player = game_player(game, snippet_text(arena, player));
    theorem->claim = expr_leaf(arena, EXPR_TRUE);
    if (theorem->player < 0)
        return refuse_form(reader, game, text);
    if (rest.length == 0)
        return true;
    theorem->both_ways = snippet_skip(&rest, "iff/if and only if/exactly when/exactly if/<=>/⇔");
    if (!theorem->both_ways && !snippet_skip(&rest, "if/whenever/when"))
        return refuse_form(reader, game, rest);
    theorem->claim = reader_expr(reader, rest, WANT_CLAIM);
    if (theorem->claim && !is_fixed_in_play(game, theorem->claim))
        return reader_refuse(reader, rest,
                             "Who wins is settled by the start, so this may speak only of that.",
                             "Use the game's parameters, or initial(...) for the starting board.");
    return theorem->claim != NULL;
}

static bool read_game_theorem(LineReader *reader, Snippet text, GameTheorem *theorem) {
    static const char *const WORDS[] = {
        [FORM_ALWAYS] = "always", [FORM_NEVER] = "never", [FORM_FINALLY] = "finally"};
    for (size_t form = 0; form < COUNT_OF(WORDS); form++) {
        if (snippet_skip(&text, WORDS[form])) {
            snippet_skip(&text, ",/:");
            theorem->form = (TheoremForm)form;
            theorem->claim = reader_expr(reader, text, WANT_CLAIM);
            return theorem->claim != NULL;
        }
    }
    return read_winner(reader, text, theorem);
}

static bool take_theorem(Proof *proof, LineReader *reader, Snippet text) {
    Checker *checker = reader->checker;
    proof->theorem = snippet_text(checker->arena, text);
    if (!proof->game) {
        Snippet probe = text;
        Snippet unused;
        if (snippet_skip(&probe, "always/never/finally") ||
            snippet_cut(text, "wins", &unused, &unused))
            return reader_refuse(reader, text, "This theorem is about a game, but none is named.",
                                 "Put a line such as `game difference` above it.");
        return take_plain_claim(proof, reader, HEADING_THEOREM, text);
    }
    GameTheorem theorem = {.game = proof->game, .any_board = proof->any_board};
    reader->scope = game_board_scope(checker->arena, proof->game);
    if (!read_game_theorem(reader, text, &theorem))
        return false;
    const ObligationSolver solver = checker_solver(checker);
    proof->ledger = ledger_state(checker->arena, proof->ledger, &theorem, &solver);
    proof->vacuous = dull_is_vacuous(checker, proof->ledger);
    if (proof->vacuous)
        checker->remark = "No start meets its conditions, so this theorem says nothing.";
    proof->ledger = dull_find_invariants(checker, proof->ledger, &proof->dull_facts);
    return true;
}

bool preamble_take(Proof *proof, LineReader *reader, const Clause *clause) {
    if (proof->theorem)
        return out_of_place(reader, clause->kind == CLAUSE_THEOREM
                                        ? "A proof has one theorem. Make the first a `lemma`."
                                        : "This line belongs above the theorem.");
    section_close(proof, reader->checker);
    switch (clause->kind) {
    case CLAUSE_GAME: return take_game(proof, reader, clause->rest);
    case CLAUSE_ANY_BOARD: return take_any_board(proof, reader, clause->rest);
    case CLAUSE_LEMMA: return take_lemma(proof, reader, clause->rest);
    default: return take_theorem(proof, reader, clause->rest);
    }
}
