// Reads the lines that name a kind of move: `move`, `reply`, `opening:` and `play:`.
#include "base/text.h"
#include "proof/reader.h"
#include "trusted/obligation/rules.h"

static const char *kinds_of_move(Arena *arena, const Game *game) {
    StringList names = {0};
    for (size_t i = 0; i < game->moves.count; i++)
        if (game->moves.items[i].name)
            LIST_PUSH(arena, &names, game->moves.items[i].name);
    if (names.count == 0)
        return "This game has one kind of move, so leave the name out.";
    return arena_format(arena, "Name one of %s.", text_series(arena, &names, "or"));
}

static const MoveRule *read_rule(LineReader *reader, const Game *game, Snippet name) {
    Arena *arena = reader->checker->arena;
    const MoveRule *rule = game_rule(game, snippet_text(arena, name));
    if (!rule)
        reader_refuse(reader, name, "The game has no kind of move with this name.",
                      kinds_of_move(arena, game));
    return rule;
}

bool read_move(LineReader *reader, Snippet text, Statement *statement) {
    statement->rule = text.length > 0 ? read_rule(reader, reader->game, text) : NULL;
    return statement->rule || text.length == 0;
}

// The names that a reply must give a value. With entries on the board, one that is left out stands
// for any that its `when` allows; but an answer must be just one move.
static StringList names_needed(Arena *arena, const Game *game, const Statement *reply,
                               const MoveRule *rule, bool is_answer) {
    const MoveNames names = rules_move_names(arena, game, rule);
    StringList needed = {0};
    for (size_t i = 0; i < names.all.count && (is_answer || !game_has_entries(game)); i++) {
        const bool is_in_a_cell = i < rule->take.count && rule->shapes.count > 0;
        const bool is_usual =
            names.all.items[i] == names.way &&
            (rule->shapes.count == 1 || !reply->answers || reply->answers == rule);
        if (!is_in_a_cell && !is_usual)
            LIST_PUSH(arena, &needed, names.all.items[i]);
    }
    return needed;
}

static bool values_fit(LineReader *reader, const Statement *reply, const MoveRule *rule,
                       const StringList *given) {
    const bool is_answer = reader->in_a_strategy && reply->level == WORD_REPLY;
    const StringList all = rules_move_names(reader->scratch, reader->game, rule).all;
    const StringList needed = names_needed(reader->scratch, reader->game, reply, rule, is_answer);
    size_t known = 0;
    for (size_t i = 0; i < needed.count; i++)
        if (!strings_contain(given, needed.items[i]))
            return false;
    for (size_t i = is_answer && rule->shapes.count > 0 ? rule->take.count : 0; i < all.count; i++)
        known += strings_contain(given, all.items[i]);
    return known == given->count;
}

// With no name, the one kind of move that the values fit, or else the kind that is answered.
static const MoveRule *rule_of(LineReader *reader, const Statement *reply, Snippet name,
                               const StringList *given) {
    const Game *game = reader->game;
    if (name.length > 0)
        return read_rule(reader, game, name);
    const MoveRule *found = NULL;
    size_t fitting = 0;
    for (size_t i = 0; i < game->moves.count; i++) {
        if (game->moves.count == 1 || values_fit(reader, reply, &game->moves.items[i], given)) {
            found = &game->moves.items[i];
            fitting++;
        }
    }
    if (fitting != 1 && !reply->answers)
        reader_refuse(reader, name, "I cannot tell which kind of move this reply is.",
                      kinds_of_move(reader->checker->arena, game));
    return fitting == 1 ? found : reply->answers;
}

static bool refuse_values(LineReader *reader, const Statement *reply, Snippet at) {
    Arena *arena = reader->checker->arena;
    const StringList names = names_needed(arena, reader->game, reply, reply->rule, true);
    if (names.count == 0)
        return reader_refuse(reader, at, "This kind of move has nothing to choose.",
                             "Leave out `with`.");
    return reader_refuse(
        reader, at, "A reply gives one value for each name that the move chooses.",
        arena_format(arena, "Write `with %s = ...`.", text_join(arena, &names, " = ..., ")));
}

// The names of moves may be spoken of: the other player's in an answer, and otherwise its own.
static void widen_scope(LineReader *reader, bool is_answer) {
    const Game *game = reader->game;
    LIST_CLONE(reader->scratch, &reader->scope.names);
    reader->scope.has_move = is_answer;
    for (size_t i = 0; i < game->moves.count && (is_answer || game_has_entries(game)); i++) {
        const StringList names = rules_move_names(reader->scratch, game, &game->moves.items[i]).all;
        LIST_APPEND(reader->scratch, &reader->scope.names, &names);
    }
}

static bool speaks_of_known_names(LineReader *reader, const Statement *reply,
                                  const StringList *given, const Expr *expr, Snippet at) {
    const Game *game = reader->game;
    const StringList own =
        rules_move_names(reader->scratch, game, reply->answers ? reply->answers : reply->rule).all;
    for (size_t i = 0; expr && i < game->moves.count; i++) {
        const StringList names = rules_move_names(reader->scratch, game, &game->moves.items[i]).all;
        for (size_t j = 0; j < names.count; j++) {
            const char *name = names.items[j];
            if (expr_mentions(expr, name) &&
                game_has_entries(game) + (reply->answers != NULL) > 0 &&
                (!strings_contain(&own, name) || (!reply->answers && strings_contain(given, name))))
                return reader_refuse(reader, at,
                                     arena_format(reader->checker->arena,
                                                  "`%s` has no value yet when this move is chosen.",
                                                  name),
                                     "Speak of the board, or of the move that is being answered.");
        }
    }
    return true;
}

static const Expr *value_for(Arena *arena, const Game *game, const Statement *reply,
                             const char *name, const StringList *given, const ExprList *values) {
    for (size_t i = 0; i < given->count; i++)
        if (same_text(given->items[i], name))
            return values->items[i];
    if (!same_text(name, rules_move_names(arena, game, reply->rule).way))
        return NULL;
    return reply->rule->shapes.count == 1 ? expr_int(arena, 1)
           : reply->answers               ? expr_name(arena, name)
                                          : NULL;
}

// reply [NAME] [to NAME] [with d = TERM, ...] [when CLAIM]
bool read_reply(LineReader *reader, Snippet text, Statement *reply) {
    Arena *arena = reader->checker->arena;
    const Game *game = reader->game;
    const bool is_answer = reader->in_a_strategy && reply->level == WORD_REPLY;
    const Snippet whole = text;
    Snippet condition = {0};
    Snippet theirs = {0};
    Snippet list = {text.start, 0};
    const bool conditional = snippet_cut(text, ", when|when", &text, &condition) ||
                             (!snippet_cut(text, "else", &theirs, &theirs) &&
                              snippet_cut(text, ", if|if", &text, &condition));
    if (!snippet_cut(text, "with", &text, &list) && snippet_cut(text, "=", &list, &list)) {
        list = text;
        text.length = 0;
    }
    if (is_answer && snippet_cut(text, "to", &text, &theirs) &&
        !(reply->answers = read_rule(reader, game, theirs)))
        return false;
    widen_scope(reader, is_answer);
    const Snippet at = list;
    StringList given = {0};
    ExprList values = {0};
    while (list.length > 0) {
        const char *name;
        const Expr *value;
        if (!reader_equation(reader, &list, &name, &value))
            return false;
        LIST_PUSH(arena, &given, name);
        LIST_PUSH(arena, &values, value);
    }
    reply->rule = rule_of(reader, reply, text, &given);
    if (!reply->rule)
        return false;
    reply->answers = is_answer && !reply->answers ? reply->rule : reply->answers;
    reply->game = reply->rule->shapes.count > 0 ? game : NULL;
    if (!values_fit(reader, reply, reply->rule, &given))
        return refuse_values(reader, reply, at);
    const StringList names = rules_move_names(arena, game, reply->rule).all;
    for (size_t i = 0; i < names.count; i++) {
        LIST_PUSH(arena, &reply->values,
                  value_for(arena, game, reply, names.items[i], &given, &values));
        if (!speaks_of_known_names(reader, reply, &given, reply->values.items[i], whole))
            return false;
    }
    reply->expr = conditional ? reader_expr(reader, condition, WANT_CLAIM) : NULL;
    return (reply->expr || !conditional) &&
           speaks_of_known_names(reader, reply, &given, reply->expr, whole);
}
