// Reads what a theorem says. Trusted, since this decides what is being proved.
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "proof/reader.h"
#include "proof/theorem.h"
#include "trusted/obligation/ledger.h"

static const char THEOREM_FORMS[] =
    "A theorem about a game begins `always`, `never` or `finally`, or with a player: ";

static bool refuse_form(LineReader *reader, const Game *game, Snippet text) {
    Arena *arena = reader->checker->arena;
    if (game_is_puzzle(game))
        return reader_refuse(
            reader, text,
            "A theorem about a puzzle begins `always`, `never`, `finally` or `can reach`.",
            "Put one of those before the claim.");
    return reader_refuse(
        reader, text, arena_format(arena, "%s`%s wins`.", THEOREM_FORMS, game->players[0]),
        arena_format(arena, "The players are %s and %s, and `if` or `iff` may follow `wins`.",
                     game->players[0], game->players[1]));
}

static bool read_winner(LineReader *reader, Snippet text, Proposition *theorem) {
    Arena *arena = reader->checker->arena;
    const Game *game = theorem->game;
    Snippet player;
    Snippet rest;
    if (game_is_puzzle(game) || !snippet_cut(text, "always wins|wins", &player, &rest))
        return refuse_form(reader, game, text);
    Snippet verb = {player.start + player.length, text.length - player.length};
    theorem->form = snippet_skip(&verb, " always") ? FORM_ALWAYS_WINS : FORM_WINS;
    theorem->player = game_player(game, snippet_text(arena, player));
    theorem->claim = expr_leaf(arena, EXPR_TRUE);
    if (theorem->player < 0)
        return refuse_form(reader, game, text);
    if (rest.length == 0)
        return true;
    theorem->both_ways = snippet_skip(&rest, "iff|if and only if|exactly when|exactly if|<=>|⇔");
    if (!theorem->both_ways && !snippet_skip(&rest, "if|whenever|when"))
        return refuse_form(reader, game, rest);
    theorem->claim = reader_expr(reader, rest, WANT_CLAIM);
    if (theorem->claim && !is_fixed_in_play(game, theorem->claim))
        return reader_refuse(reader, rest,
                             "Who wins is settled by the start, so this may speak only of that.",
                             "Use the game's parameters, or initial(...) for the starting board.");
    return theorem->claim != NULL;
}

static bool read_game_theorem(LineReader *reader, Snippet text, Proposition *theorem) {
    static const char *const WORDS[] = {[FORM_ALWAYS] = "always",
                                        [FORM_NEVER] = "never",
                                        [FORM_FINALLY] = "finally",
                                        [FORM_REACHES] = "can reach"};
    for (size_t form = 0; form < COUNT_OF(WORDS); form++) {
        if (WORDS[form] && snippet_skip(&text, WORDS[form])) {
            snippet_skip(&text, ",|:");
            theorem->form = (TheoremForm)form;
            theorem->claim = reader_expr(reader, text, WANT_CLAIM);
            return theorem->claim != NULL;
        }
    }
    return read_winner(reader, text, theorem);
}

static bool has_a_game_form(Snippet text) {
    Snippet unused;
    return snippet_skip(&text, "always|never|finally|can reach") ||
           snippet_cut(text, "wins", &unused, &unused);
}

const Expr *read_given(LineReader *reader, Snippet text) {
    Arena *arena = reader->checker->arena;
    reader_enter(reader, game_board_scope(arena, reader->game));
    const Expr *claim = reader_expr(reader, text, WANT_CLAIM);
    if (!claim || (is_fixed_in_play(reader->game, claim) && !expr_has_board_term(claim)))
        return claim;
    reader_refuse(reader, text, "`given` may speak only of the game's parameters.",
                  "To start from other boards, write `from any board where`.");
    return NULL;
}

const Expr *read_any_board(LineReader *reader, Snippet text) {
    Arena *arena = reader->checker->arena;
    reader_enter(reader, game_board_scope(arena, reader->game));
    return text.length > 0 ? reader_expr(reader, text, WANT_CLAIM) : expr_leaf(arena, EXPR_TRUE);
}

const Proposition *read_theorem(LineReader *reader, Snippet text) {
    Arena *arena = reader->checker->arena;
    Proposition *theorem = ARENA_NEW(arena, Proposition);
    *theorem =
        (Proposition){.game = reader->game, .any_board = reader->any_board, .given = reader->given};
    if (reader->game) {
        reader_enter(reader, game_board_scope(arena, reader->game));
        return read_game_theorem(reader, text, theorem) ? theorem : NULL;
    }
    if (has_a_game_form(text)) {
        reader_refuse(reader, text, "This theorem is about a game, but none is named.",
                      "Put a line such as `game difference` above it.");
        return NULL;
    }
    theorem->form = FORM_PLAIN;
    theorem->claim = reader_plain_claim(reader, text);
    return theorem->claim ? theorem : NULL;
}

// The clause that a text is, if it is of this kind.
static bool is_clause(Arena *arena, const char *text, ClauseKind kind, Snippet *rest) {
    const Clauses clauses = clauses_of(arena, text);
    if (clauses.count == 0 ||
        (clauses.items[0].level == WORD_GIVEN ? CLAUSE_GIVEN : clauses.items[0].kind) != kind)
        return false;
    *rest = clauses.items[0].rest;
    return true;
}

size_t theorem_condition_length(Arena *arena, const char *text) {
    Snippet rest;
    Snippet piece;
    Snippet unused;
    const size_t most = strcspn(text, ";\n");
    const char *first = arena_slice(arena, text, most);
    if (!is_clause(arena, first, CLAUSE_ANY_BOARD, &rest) &&
        !is_clause(arena, first, CLAUSE_GIVEN, &rest))
        return 0;
    for (rest = (Snippet){first, most}; snippet_cut(rest, ":", &piece, &rest);)
        if (!snippet_cut(piece, "exists|forall|for all|∃|∀", &unused, &unused))
            return (size_t)(piece.start + piece.length - first);
    return most;
}

static const char *tidied(Arena *arena, const char *text) {
    return text_trim(arena, unicode_straighten(arena, text));
}

// What follows `theorem:`, which is put in front of a text that lacks it.
static Snippet conclusion_of(Checker *checker, const char *text) {
    Snippet rest = {0};
    checker->typed = text_on_one_line(checker->arena, text);
    if (!is_clause(checker->arena, checker->typed, CLAUSE_THEOREM, &rest)) {
        checker->typed = arena_format(checker->arena, "theorem: %s", checker->typed);
        if (!is_clause(checker->arena, checker->typed, CLAUSE_THEOREM, &rest))
            rest = (Snippet){checker->typed, strlen(checker->typed)};
    }
    return rest;
}

static const Proposition *read_alone(LineReader *reader, const char *text) {
    Checker *checker = reader->checker;
    for (size_t length; (length = theorem_condition_length(checker->arena, text)) > 0;) {
        checker->typed = arena_slice(checker->arena, text, length);
        const bool is_given =
            is_clause(checker->arena, checker->typed, CLAUSE_GIVEN, &checker->clause);
        const Expr **condition = is_given ? &reader->given : &reader->any_board;
        if (!is_given)
            is_clause(checker->arena, checker->typed, CLAUSE_ANY_BOARD, &checker->clause);
        if (!reader->game) {
            checker_refuse(
                checker, is_given ? "`given` needs a game." : "`from any board` needs a game.", "");
            return NULL;
        }
        // All of it is read, so that nothing after a word such as "so" is passed over.
        if (is_given)
            checker->clause.length = strlen(checker->clause.start);
        const Expr *claim = (is_given ? read_given : read_any_board)(reader, checker->clause);
        if (!claim)
            return NULL;
        *condition = *condition ? expr_binary(checker->arena, EXPR_AND, *condition, claim) : claim;
        text += length + strspn(text + length, ":; \n");
    }
    return read_theorem(reader, conclusion_of(checker, text));
}

bool theorem_read(Arena *arena, const Game *game, const char *text, Proposition *theorem,
                  Error *error) {
    Checker checker = {.arena = arena, .options = &(ProofOptions){0}};
    LineReader reader = {.checker = &checker, .scratch = arena, .game = game};
    const Proposition *read = read_alone(&reader, tidied(arena, text));
    if (read)
        *theorem = *read;
    else if (error && checker.problems.count > 0)
        *error = *checker.problems.items[0].error;
    return read != NULL;
}

bool theorem_speaks_of_a_game(const char *text) {
    Checker checker = {.arena = arena_new()};
    text = tidied(checker.arena, text);
    const bool speaks = theorem_condition_length(checker.arena, text) > 0 ||
                        has_a_game_form(conclusion_of(&checker, text));
    arena_free(checker.arena);
    return speaks;
}

const char *theorem_in_line(Arena *arena, const char *line) {
    Snippet rest;
    return is_clause(arena, tidied(arena, line), CLAUSE_THEOREM, &rest) ? snippet_text(arena, rest)
                                                                        : NULL;
}
