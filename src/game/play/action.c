// A line in play is first read as an action, which changes nothing, and only then carried out.
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "game/play/match.h"
#include "game/rules/legal.h"
#include "game/rules/picture.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"

enum { MOST_COMPLETIONS = 200 };

typedef enum {
    ACTION_MOVE,
    ACTION_WATCH,
    ACTION_DRESS, // with colours, or a piece
    ACTION_WORK_OUT,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_RESTART,
    ACTION_HINT,
    ACTION_MOVES,
    ACTION_BOARD,
    ACTION_RULES,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_SKIP,
    ACTION_BLANK,
    ACTION_SLIP,    // for a control word
    ACTION_NO_MOVE, // the error says why
    ACTION_FAULTY,  // likewise
} PlayActionKind;

typedef struct {
    PlayActionKind kind;
    Move move;
    ExprList watch; // the whole new list
    Scenery scenery;
    const Expr *expr;
    const char *word;
    Error error;
} PlayAction;

static const struct {
    Intent intent;
    PlayActionKind kind;
    bool offered; // by Tab; the others are other words for the same things
} CONTROLS[] = {
    {INTENT_UNDO, ACTION_UNDO, true},       {INTENT_REDO, ACTION_REDO, true},
    {INTENT_RESTART, ACTION_RESTART, true}, {INTENT_HINT, ACTION_HINT, true},
    {INTENT_MOVES, ACTION_MOVES, true},     {INTENT_BOARD, ACTION_BOARD, true},
    {INTENT_RULES, ACTION_RULES, true},     {INTENT_HELP, ACTION_HELP, true},
    {INTENT_QUIT, ACTION_QUIT, true},       {INTENT_WATCH, ACTION_WATCH, true},
    {INTENT_BACK, ACTION_UNDO, false},      {INTENT_LOST, ACTION_HINT, false},
    {INTENT_RECAP, ACTION_BOARD, false},    {INTENT_SKIP, ACTION_SKIP, false},
    {INTENT_PASS, ACTION_SKIP, false},      {INTENT_GOAL, ACTION_RULES, false},
};

static void add_control_words(Arena *arena, StringList *words) {
    for (size_t i = 0; i < COUNT_OF(CONTROLS); i++)
        if (CONTROLS[i].offered)
            LIST_PUSH(arena, words, intent_word(CONTROLS[i].intent));
}

// A line that is no move may be a question about the board, or a slip for a control word.
static PlayActionKind interpret_other(Arena *arena, const Play *play, const char *line,
                                      PlayAction *action) {
    if (!isalpha((unsigned char)*line) || game_rule(play->setup->game, line))
        return ACTION_NO_MOVE;
    Scope scope = game_board_scope(arena, play->setup->game);
    Reading reading;
    if (parse_expr(arena, line, &scope, WANT_EITHER, &reading, NULL)) {
        action->expr = reading.expr;
        return ACTION_WORK_OUT;
    }
    StringList words = {0};
    add_control_words(arena, &words);
    action->word =
        same_ignoring_case(line, "move") ? NULL : nearest_word(line, words.items, words.count);
    return action->word ? ACTION_SLIP : ACTION_NO_MOVE;
}

typedef struct {
    Arena *arena;
    const Play *play;
    const char *square;
    Move *move;
} Destination;

static bool misses_destination(void *context, const Move *move) {
    const Destination *wanted = context;
    Arena *scratch = arena_new();
    Board after;
    bool arrives =
        move_apply(scratch, wanted->play->setup, &wanted->play->trail.board, move, &after, NULL) &&
        same_text(picture_piece_square(scratch, &after), wanted->square);
    arena_free(scratch);
    if (arrives)
        *wanted->move = move_copy(wanted->arena, move);
    return !arrives;
}

// "to 3 5", for a piece on a grid.
static PlayActionKind interpret_destination(Arena *arena, const Play *play, const char *text,
                                            PlayAction *action) {
    char *spaced = arena_string(arena, text);
    for (char *sign = strpbrk(spaced, "(),"); sign; sign = strpbrk(sign, "(),"))
        *sign = ' ';
    StringList numbers = text_words(arena, spaced);
    Destination wanted = {arena, play, text_join(arena, &numbers, ","), &action->move};
    const char *called = match_piece(play)->called;
    if (numbers.count != 2 || !is_whole_number(numbers.items[0]) ||
        !is_whole_number(numbers.items[1]))
        error_set(&action->error,
                  "Name a square by how far across it is and how far up, as in `to 3 5`.");
    else if (play->state == PLAY_GOING &&
             legal_visit(play->setup, &play->trail.board, LEGAL_USUAL_BUDGET, misses_destination,
                         &wanted, NULL) == LEGAL_STOPPED)
        return ACTION_MOVE;
    else
        error_set(&action->error, "The %s cannot get from %.60s to %.60s in one move.",
                  called ? called : "piece", picture_piece_square(arena, &play->trail.board),
                  wanted.square);
    return ACTION_NO_MOVE;
}

// Lines about the picture. ACTION_BLANK if it is none of them.
static PlayActionKind interpret_scenery(Arena *arena, const Play *play, const char *line,
                                        PlayAction *action) {
    static const ValueLook PIECE = {.figure = FIGURE_BLACK, .called = "piece"};
    const Game *game = play->setup->game;
    action->scenery = play->options.scenery;
    for (size_t i = 0; i < game->moves.count; i++)
        if (game->moves.items[i].name &&
            said_after(line, phrase_for(arena, game->moves.items[i].name)))
            return ACTION_BLANK;
    const char *colours = game_has_places(game) ? said_after(line, "colour|color|paint") : NULL;
    if (colours)
        return colouring_read(play->arena, play->setup, colours, &action->scenery.colouring,
                              &action->error)
                   ? ACTION_DRESS
                   : ACTION_FAULTY;
    if (!game_has_entries(game) && game->counters.count >= 2 && !game->look.piece &&
        says(line, "[draw|show] [a|the] grid")) {
        action->scenery.piece = action->scenery.piece ? NULL : &PIECE;
        return ACTION_DRESS;
    }
    const char *square = match_piece(play) ? said_after(line, "[move|go] to") : NULL;
    return square ? interpret_destination(arena, play, square, action) : ACTION_BLANK;
}

static PlayActionKind interpret(Arena *arena, const Play *play, const char *line,
                                PlayAction *action) {
    const Game *game = play->setup->game;
    line = text_trim(arena, unicode_straighten(arena, line));
    if (!*line)
        return ACTION_BLANK;
    PlayActionKind kind = interpret_scenery(arena, play, line, action);
    if (kind != ACTION_BLANK)
        return kind;
    Intent intent = game_rule(game, line) ? INTENT_NONE : intent_of(line);
    action->watch = play->options.watch;
    if (intent == INTENT_WATCH && !play_read_watch(play->arena, game, intent_argument(arena, line),
                                                   &action->watch, &action->error))
        return ACTION_FAULTY;
    for (size_t i = 0; i < COUNT_OF(CONTROLS); i++)
        if (CONTROLS[i].intent == intent)
            return CONTROLS[i].kind;
    if (play->state == PLAY_GOING &&
        move_read(arena, play->setup, &play->trail.board, line, &action->move, &action->error))
        return ACTION_MOVE;
    return interpret_other(arena, play, line, action);
}

static PlayReply answer(View *view, const char *text) {
    view_say(view, TONE_PLAIN, "%s", text);
    return PLAY_ANSWERED;
}

static PlayReply jump_to(Play *play, size_t moves_made, const char *remark, View *view) {
    view_say(view, TONE_QUIET, "%s", remark);
    view_mark_last_offered(view);
    narrate_upshot(play, match_jump(play, moves_made), view);
    return PLAY_CHANGED;
}

static PlayReply undo(Play *play, View *view) {
    if (!play_can_undo(play))
        return answer(view, "You have no move to take back.");
    size_t target = play->trail.board.moves - 1;
    return jump_to(play, target - !match_is_users_turn(play, target),
                   "Taken back. The game is here again:", view);
}

static PlayReply redo(Play *play, View *view) {
    if (!play_can_redo(play))
        return answer(view, "There is no move to make again.");
    size_t target = play->trail.board.moves + 1;
    bool with_reply = !match_is_users_turn(play, target) && target < play->trail.moves.count;
    return jump_to(play, target + with_reply, "Made again. The game is here now:", view);
}

static PlayReply restart(Play *play, View *view) {
    if (!play_can_undo(play))
        return answer(view, "You are at the start already.");
    return jump_to(play, !match_is_users_turn(play, 0), "From the start:", view);
}

static PlayReply say_over(View *view) {
    return answer(view, "This game is over. `undo` takes a move back, and `restart` begins again.");
}

static PlayReply refuse_move(const Play *play, const Error *error, View *view) {
    if (play->state != PLAY_GOING)
        return say_over(view);
    view_say(view, TONE_BAD, "%s%s%s", error->cause, *error->fix ? " " : "", error->fix);
    return PLAY_ANSWERED;
}

static PlayReply execute(Play *play, const PlayAction *action, View *view) {
    switch (action->kind) {
    case ACTION_MOVE:
        narrate_upshot(play, match_move(play, &action->move), view);
        return PLAY_CHANGED;
    case ACTION_WATCH:
        play->options.watch = action->watch;
        narrate_recent_rows(play, view);
        return PLAY_CHANGED;
    case ACTION_DRESS:
        play->options.scenery = action->scenery;
        narrate_scenery(play, view);
        return PLAY_CHANGED;
    case ACTION_WORK_OUT:
        if (!play_work_out(play->setup, &play->trail.board, action->expr, view, NULL))
            return refuse_move(play, &action->error, view);
        break;
    case ACTION_UNDO: return undo(play, view);
    case ACTION_REDO: return redo(play, view);
    case ACTION_RESTART: return restart(play, view);
    case ACTION_HINT:
        if (play->state != PLAY_GOING)
            return say_over(view);
        coach_hint(play, view);
        break;
    case ACTION_MOVES: narrate_moves(play, view); break;
    case ACTION_BOARD: narrate_recent_rows(play, view); break;
    case ACTION_RULES: narrate_rules(play, view); break;
    case ACTION_HELP: narrate_help(play, view); break;
    case ACTION_QUIT: return PLAY_QUIT;
    case ACTION_SKIP:
        return answer(view, "A turn cannot be skipped. `hint` suggests a move, and `quit` leaves.");
    case ACTION_BLANK: return answer(view, "Type a move, or `help`.");
    case ACTION_SLIP:
        view_say(view, TONE_PLAIN,
                 "That is not a move. Did you mean `%s`? `moves` lists your choices.",
                 action->word);
        break;
    case ACTION_NO_MOVE: return refuse_move(play, &action->error, view);
    case ACTION_FAULTY: view_error(view, &action->error); break;
    }
    return PLAY_ANSWERED;
}

PlayReply play_take(Play *play, const char *line, View *view) {
    PlayAction action = {0};
    action.kind = interpret(view->arena, play, line, &action);
    return execute(play, &action, view);
}

void play_complete(const Play *play, Arena *arena, StringList *lines) {
    MoveList moves = {0};
    if (play->state == PLAY_GOING)
        legal_list(arena, play->setup, &play->trail.board, MOST_COMPLETIONS, &moves, NULL);
    for (size_t i = 0; i < moves.count; i++)
        LIST_PUSH(arena, lines, move_text(arena, &moves.items[i]));
    add_control_words(arena, lines);
    if (game_has_places(play->setup->game))
        LIST_PUSH(arena, lines, "colour");
}
