#include "course/homework/exhibit.h"

#include <string.h>

#include "base/text.h"
#include "game/search/boards.h"

enum { LONGEST_ENDING = 24, MOST_MOVES_TOLD = 100 };

// A step that has to be won begins again at once, so all that is known is that it was not.
static const char *outcome_of(Arena *arena, const Activity *activity) {
    const Game *game = activity->setup->game;
    const PlayState state = play_state(activity->play);
    if (game_is_puzzle(game) && game->goal)
        return state == PLAY_SOLVED ? "solved" : "not solved";
    if (game_is_puzzle(game))
        return "played";
    if (state == PLAY_WON)
        return arena_format(arena, "%s won", game->players[play_winner(activity->play)]);
    if (state == PLAY_DRAWN)
        return "drawn";
    return arena_format(arena, "%s did not win", game->players[activity->player]);
}

static void note_game(Arena *arena, Exhibit *exhibit, const Activity *activity) {
    const char *start = setup_describe(arena, activity->setup);
    const char *outcome = outcome_of(arena, activity);
    LIST_PUSH(arena, &exhibit->outcomes,
              *start ? arena_format(arena, "%s: %s", start, outcome) : outcome);
    const Board *board = play_board(activity->play);
    if (play_state(activity->play) == PLAY_GOING || board->count > LONGEST_ENDING)
        return;
    const char *ending = boards_label(arena, activity->setup->game, board);
    if (strlen(ending) <= LONGEST_ENDING)
        LIST_PUSH(arena, &exhibit->endings, ending);
}

void exhibit_note_line(Arena *arena, Exhibit *exhibit, const Activity *activity,
                       const Standing *before) {
    const Standing *now = &activity->standing;
    const bool was_tried = now->attempts > before->attempts;
    if (was_tried && activity->play)
        note_game(arena, exhibit, activity);
    if (was_tried || now->hints > before->hints || activity->kind->is_one_line)
        exhibit->setbacks++;
    else if (!activity->play)
        exhibit->setbacks = 0;
}

static const char *moves_told(Arena *arena, const Play *play) {
    const MoveList moves = play_moves(play);
    StringList texts = {0};
    for (size_t i = 0; i < moves.count && i < MOST_MOVES_TOLD; i++)
        LIST_PUSH(arena, &texts, move_text(arena, &moves.items[i]));
    if (moves.count > texts.count)
        LIST_PUSH(arena, &texts, "...");
    return texts.count > 0 ? text_join(arena, &texts, "; ") : NULL;
}

void exhibit_note_text(Arena *arena, Exhibit *exhibit, const Activity *activity) {
    const Standing *standing = &activity->standing;
    if (activity->guide)
        exhibit->text = guide_text(activity->guide, arena, NULL);
    else if (activity->proof)
        exhibit->text = arena_string(arena, activity->proof);
    else if (activity->play)
        exhibit->text = moves_told(arena, activity->play);
    else if (standing->answer && activity->kind->is_one_line)
        exhibit->text = arena_string(arena, standing->answer);
    else if (standing->typed.count > 0)
        exhibit->text = text_join(arena, &standing->typed, "\n");
}

Exhibit exhibit_copy(Arena *arena, const Exhibit *exhibit) {
    return (Exhibit){.text = exhibit->text ? arena_string(arena, exhibit->text) : NULL,
                     .setbacks = exhibit->setbacks,
                     .outcomes = strings_copy(arena, &exhibit->outcomes),
                     .endings = strings_copy(arena, &exhibit->endings)};
}
