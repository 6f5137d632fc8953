#include "course/glossary/position.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "game/play/story.h"
#include "game/rules/legal.h"
#include "game/search/solver.h"
#include "language/english/weight.h"

enum { MOST_MOVES_TOLD = 8, MOST_MOVES_TRIED = 200, LONGEST_NUMBER = 4 };

// The start in "why is 16 good" or "why does 2, 2 lose"; otherwise NULL.
static const Setup *start_asked_about(Arena *arena, const Enquiry *enquiry, const Setup *own) {
    if (!own || game_is_puzzle(own->game) || game_has_places(own->game) ||
        !mentions(enquiry->text, "good|bad|safe|different|special|win[s]|winning|winner|lo[o]se[s]|"
                                 "lo[o]sing|loser|loss") ||
        mentions(enquiry->text,
                 "take|taking|subtract[ing]|step|mod|remainder|multiple[s]|player (1|2)|to"))
        return NULL;
    const StringList words = words_in(arena, enquiry->text);
    StringList numbers = {0};
    for (size_t i = 0; i < words.count; i++)
        if (is_whole_number(words.items[i]) && strlen(words.items[i]) <= LONGEST_NUMBER)
            LIST_PUSH(arena, &numbers, words.items[i]);
    const bool fits =
        game_has_entries(own->game) ? numbers.count > 1 : numbers.count == own->start.count;
    Error error;
    return fits && own->game->params.count <= numbers.count
               ? setup_from_words(arena, own->game, NULL, text_join(arena, &numbers, " "), &error)
               : NULL;
}

// Whether the step's own start is this board, or one move from it.
static bool is_at_stake(Arena *arena, const Situation *situation, const Board *board) {
    Error error;
    MoveList moves = {0};
    if (situation->keeps_secret || board_compare(situation->board, board) == 0 ||
        legal_list(arena, situation->setup, situation->board, MOST_MOVES_TRIED, &moves, &error) !=
            LEGAL_DONE)
        return true;
    for (size_t i = 0; i < moves.count; i++) {
        Board after;
        if (move_apply(arena, situation->setup, situation->board, &moves.items[i], &after,
                       &error) &&
            board_compare(&after, board) == 0)
            return true;
    }
    return false;
}

// Whether the lesson has itself said how this start turns out.
static bool was_told(Arena *arena, const Situation *situation, const char *start) {
    const char *phrases =
        arena_format(arena, "%s (loses|wins|is a (losing|winning))", phrase_for(arena, start));
    for (size_t i = 0; !situation->keeps_secret && i < situation->lore.passages.count; i++)
        if (mentions(situation->lore.passages.items[i].text, phrases))
            return true;
    return false;
}

// The first board that the player to move can leave and go on to win; NULL if there is none.
// `is_decided` is cleared if some move could not be followed to a win for either.
static const char *winning_leave(Arena *arena, WinnerSolver *solver, const Setup *setup,
                                 const Board *board, bool *is_decided) {
    MoveList moves = {0};
    Error error;
    *is_decided = legal_list(arena, setup, board, MOST_MOVES_TRIED, &moves, &error) == LEGAL_DONE &&
                  *is_decided;
    for (size_t i = 0; i < moves.count; i++) {
        Board after;
        Outcome outcome;
        if (!move_apply(arena, setup, board, &moves.items[i], &after, &error) ||
            solver_outcome(solver, &after, &outcome, &error) != SEARCH_DONE ||
            outcome.winner == NOBODY)
            *is_decided = false;
        else if (outcome.winner == board_turn(board))
            return board_text(arena, setup->game, &after);
    }
    return NULL;
}

// Who wins from the start and how, as a sentence; NULL if that cannot be told.
static const char *verdict_on(Arena *arena, const Setup *setup, const MoveList *moves) {
    WinnerSolver *solver = solver_new(setup, budget_quick());
    bool is_decided = true;
    const char *leave = winning_leave(arena, solver, setup, &setup->start, &is_decided);
    StringList replies = {0};
    for (size_t i = 0; !leave && is_decided && i < moves->count && moves->count <= MOST_MOVES_TOLD;
         i++) {
        Board after;
        Error error;
        const char *reply =
            move_apply(arena, setup, &setup->start, &moves->items[i], &after, &error)
                ? winning_leave(arena, solver, setup, &after, &(bool){true})
                : NULL;
        if (reply)
            strings_add_once(arena, &replies, reply);
    }
    solver_free(solver);
    if (leave)
        return arena_format(arena,
                            "Leave %s, and the other player loses whatever they do. So it wins for "
                            "the player to move.",
                            leave);
    const char *how = replies.count > 0 ? arena_format(arena, ", by leaving %s",
                                                       text_join(arena, &replies, " or "))
                                        : "";
    return is_decided ? arena_format(arena,
                                     "From each of those the other player can win%s. So it loses "
                                     "for the player to move.",
                                     how)
                      : NULL;
}

bool position_tell_outcome(const Enquiry *enquiry, const Situation *situation, View *view) {
    Arena *arena = view->arena;
    const Setup *setup =
        enquiry->kind == ENQUIRY_WHY || said_after(enquiry->text, "is|does|who|would|will")
            ? start_asked_about(arena, enquiry, situation->setup)
            : NULL;
    Error error;
    MoveList moves = {0};
    if (!setup ||
        legal_list(arena, setup, &setup->start, MOST_MOVES_TRIED, &moves, &error) != LEGAL_DONE)
        return false;
    StringList ends = {0};
    for (size_t i = 0; i < moves.count; i++) {
        Board after;
        if (!move_apply(arena, setup, &setup->start, &moves.items[i], &after, &error))
            return false;
        strings_add_once(arena, &ends, board_text(arena, setup->game, &after));
    }
    const char *start = board_text(arena, setup->game, &setup->start);
    start = setup->start.count == 1 ? arena_decimal(arena, setup->start.values[0]) : start;
    int winner = NOBODY;
    if (ends.count == 0) {
        board_winner(setup, &setup->start, &winner, &error);
        view_say(view, TONE_PLAIN, "From %s there is no move, so the game is over%s.", start,
                 winner == NOBODY || !game_ends_by_turn(setup->game)
                     ? ", and the rules say who has won"
                 : winner == 0 ? ". By the rules, the player whose turn it is has won"
                               : ". By the rules, the player whose turn it is has lost");
        return true;
    }
    if (ends.count > MOST_MOVES_TOLD) {
        ends.count = MOST_MOVES_TOLD / 2;
        LIST_PUSH(arena, &ends, "several others");
    }
    const bool is_secret =
        (enquiry->kind != ENQUIRY_WHY && situation->answer) ||
        (situation->asks_about_board && is_at_stake(arena, situation, &setup->start));
    const char *verdict =
        is_secret && !was_told(arena, situation, start) ? NULL : verdict_on(arena, setup, &moves);
    view_say(view, TONE_PLAIN, "From %s a move can leave %s. %s", start,
             setup->start.count == 1 ? text_series(arena, &ends, "or")
                                     : text_join(arena, &ends, "; or "),
             verdict ? verdict
                     : "It wins for you if one of those loses for the other player. To tell, work "
                       "backwards from the end of the game.");
    return true;
}

// "b1 c2" from "put one on b1 and c2"; the text as it is if it names no square.
static const char *squares_in(Arena *arena, const char *text) {
    const StringList words = text_words(arena, text);
    StringList squares = {0};
    for (size_t i = 0; i < words.count; i++)
        if (isalpha((unsigned char)*words.items[i]) && isdigit((unsigned char)words.items[i][1]))
            LIST_PUSH(arena, &squares, words.items[i]);
    return squares.count > 0 ? text_join(arena, &squares, " ") : text;
}

bool position_tell_if_legal(const Enquiry *enquiry, const Situation *situation, View *view) {
    static const char MAY[] =
        "[why] (can|can't|cannot|could|couldn't|may) [not] (i|you|u|we) [not] [just]|"
        "am i allowed [to]|why not|is|does|would";
    Arena *arena = view->arena;
    const char *rest = situation->setup ? said_after(enquiry->text, MAY) : NULL;
    const char *tried =
        rest ? said_before(arena, rest, "count|allowed|legal|ok|a [legal] move") : NULL;
    if (!tried ||
        (said_after(enquiry->text, "is|does|would") && (tried == rest || situation->answer)) ||
        (said_after(enquiry->text, "why not") && !situation->offer->board) ||
        !strpbrk(english_in_digits(arena, tried), "0123456789"))
        return false;
    if (game_has_places(situation->game) && situation->game->moves.count == 1)
        tried = squares_in(arena, tried);
    const Topic topic = story_topic(arena, situation->game);
    const Likely likely = story_move(arena, situation->setup, situation->board, &topic, tried);
    Move move;
    Board after;
    Error error;
    if (move_read(arena, situation->setup, situation->board, likely.sure ? likely.line : tried,
                  &move, &error)) {
        if (!move_apply(arena, situation->setup, situation->board, &move, &after, &error))
            return false;
        view_say(view, TONE_PLAIN, "The rules allow that move, which is typed `%s`.%s",
                 move_text(arena, &move),
                 game_has_places(situation->game) || situation->answer
                     ? ""
                     : arena_format(arena, " It would leave %s.",
                                    board_text(arena, situation->game, &after)));
        return true;
    }
    const StringList words = text_words(arena, tried);
    bool is_all_move = true;
    for (size_t i = 0; i < words.count; i++)
        is_all_move = is_all_move && (strpbrk(words.items[i], "0123456789") ||
                                      says(words.items[i], "take|do|and|play"));
    if (!likely.sure && !is_all_move)
        return false;
    view_say(view, TONE_PLAIN, "That is not allowed. %s", error.cause);
    situation_tell_rules(situation, view);
    return true;
}

bool position_tell_if_diagonal(const Enquiry *enquiry, const Situation *situation, View *view) {
    const Game *game = situation->game;
    if (!game || !game->plan.rows ||
        !said_after(enquiry->text, "can|could|may|am i|do|does|is|are") ||
        !mentions(enquiry->text, "diag(o|a|i)nal[s|ly|y]|diagnol[ly]"))
        return false;
    for (size_t i = 0; i < game->moves.count; i++) {
        const Shapes *shapes = &game->moves.items[i].shapes;
        if (shapes->count == 0)
            return false;
        for (size_t j = 0; j < shapes->count; j++)
            if (shapes->items[j].height > 1 && shapes->items[j].width > 1)
                return false;
    }
    view_say(view, TONE_PLAIN, "No. Every move in this game keeps to one row or to one column.");
    return true;
}
