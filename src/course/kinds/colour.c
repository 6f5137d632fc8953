// A `colour` step: the learner colours the board, until the colours show that the goal is out of
// reach.
#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/step/colour_words.h"
#include "game/search/colour_counts.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"

enum { MOST_SORTS_TOLD = 5, COLOURS_BY_TOUCH = 4 };

static const Colouring *current(const Activity *activity) {
    static const Colouring BLANK = {0};
    size_t count = activity->colourings.count;
    return count > 0 && activity->colourings.items[count - 1]
               ? activity->colourings.items[count - 1]
               : &BLANK;
}

static bool read_model(Arena *arena, Step *step, Error *error) {
    (void)arena;
    return step_read_text(step, "model", &step->model, error);
}

static PlayView picture_of(Arena *arena, const Stage *stage, const Colouring *colouring) {
    return record_dressed_view(arena, stage->setup, &(ExprList){0},
                               (Scenery){.colouring = colouring}, NULL, 0);
}

static bool show_board(const Activity *activity, View *view) {
    Error error;
    ColourTrial trial;
    if (!colours_try(view->arena, activity->stage->setup, &(Colouring){0}, &trial, &error)) {
        error_place(&error, &activity->step->yaml->place);
        view_error(view, &error);
        return false;
    }
    view_play(view, picture_of(view->arena, activity->stage,
                               activity->colourings.count ? current(activity) : NULL));
    return true;
}

static const char *how_to_colour(const Activity *activity) {
    return activity->stage->setup->game->plan.rows
               ? "Type squares and a colour, such as `a1 b2 dark`, or a formula in the row r and "
                 "the column c, such as `r mod 2`."
               : "Type places and a colour, such as `1 2 dark`, or a formula in the place i, such "
                 "as `i mod 4`.";
}

static void show_colouring(Activity *activity, View *view) {
    if (activity->waiting)
        view_say(view, TONE_QUIET, "%s `undo` takes it back, and `done` asks about it.",
                 how_to_colour(activity));
}

// "1 light and 3 dark".
static const char *sort_in_words(Arena *arena, const MoveSort *sort) {
    StringList parts = {0};
    for (size_t tint = TINT_LIGHT; tint <= MOST_TINTS; tint++)
        if (sort->touched[tint])
            LIST_PUSH(arena, &parts,
                      arena_format(arena, "%zu %s", sort->touched[tint], TINTS[tint].name));
    return text_series(arena, &parts, "and");
}

// "Every move uses ...", or "" if there are many sorts.
static const char *every_move(Arena *arena, const ColourTrial *trial) {
    StringList sorts = {0};
    for (size_t i = 0; i < trial->sorts.count; i++)
        strings_add_once(arena, &sorts, sort_in_words(arena, &trial->sorts.items[i]));
    return sorts.count == 0 || sorts.count > MOST_SORTS_TOLD
               ? ""
               : arena_format(arena, "Every move uses %s. ", text_join(arena, &sorts, ", or "));
}

static void show_spoiler(const Activity *activity, const ColourTrial *trial, View *view) {
    Arena *arena = view->arena;
    const SquareList *squares = &trial->spoiler->example;
    PlayView board = picture_of(arena, activity->stage, current(activity));
    BoardPicture *picture = board.rows.items[0].picture;
    StringList names = {0};
    for (size_t i = 0; i < squares->count; i++) {
        Square at = squares->items[i];
        LIST_PUSH(arena, &names, square_name(arena, at));
        PictureCell *cell =
            &picture->cells[(at.row ? at.row - 1 : 0) * picture->columns + at.column - 1];
        cell->figure = FIGURE_CROSS;
        cell->called = "marked";
        cell->is_new = true;
    }
    view_play(view, board);
    view_say(view, TONE_BAD,
             "Not yet. Many moves use %s. But look at the marked one, on %s: it uses %s. So these "
             "colours do not rule the goal out. Can you change them, so that this move is like the "
             "others?",
             sort_in_words(arena, &trial->sorts.items[0]), text_series(arena, &names, "and"),
             sort_in_words(arena, trial->spoiler));
}

// True if it settles the question. Unless `asked`, one that does not is only shown.
static bool judge(Activity *activity, const char *line, bool asked, View *view) {
    Arena *arena = view->arena;
    ColourTrial trial;
    Error error;
    if (!colours_try(arena, activity->stage->setup, current(activity), &trial, &error)) {
        view_error(view, &error);
        return false;
    }
    bool settles = trial.verdict == COLOURS_SETTLE;
    if (activity->waiting && (settles || (asked && trial.verdict == COLOURS_FAIL)))
        activity_count_attempt(activity, line, settles ? NULL : line);
    if (asked && trial.spoiler) {
        show_spoiler(activity, &trial, view);
        return false;
    }
    view_play(view, picture_of(arena, activity->stage, current(activity)));
    if (settles)
        view_say(view, TONE_GOOD,
                 "That settles it. %sNo run of moves can bring the counts to what the goal needs.",
                 every_move(arena, &trial));
    else if (asked && trial.verdict == COLOURS_UNCLEAR)
        view_say(view, TONE_HINT,
                 "These colours can be mixed in too many ways for me to tell. Try fewer colours, "
                 "or a more regular pattern.");
    else if (asked)
        view_say(view, TONE_BAD,
                 "Not yet. %sBy these colours, the goal still looks possible. Try another pattern.",
                 every_move(arena, &trial));
    return settles;
}

// A formula is judged at once, and places that are coloured one by one when the learner asks.
static bool take_colours(Activity *activity, const char *line, View *view) {
    const Colouring *before = current(activity), *after = before;
    Error error;
    if (!colouring_read(activity->arena, activity->stage->setup,
                        said_without(line, "colour|color|paint"), &after, &error)) {
        view_error(view, &error);
        view_say(view, TONE_QUIET, "That does not count as a try. %s", how_to_colour(activity));
        return false;
    }
    LIST_PUSH(activity->arena, &activity->colourings, after);
    const char *legend = after ? colouring_legend(view->arena, after) : "";
    if (*legend)
        view_say(view, TONE_QUIET, "%s", legend);
    return judge(activity, line, *legend != '\0', view);
}

static bool take_line(Activity *activity, const char *line, View *view) {
    Intent intent = intent_of(line);
    if (intent == INTENT_UNDO || intent == INTENT_RESTART || intent == INTENT_BOARD) {
        size_t *count = &activity->colourings.count;
        *count = intent == INTENT_RESTART ? 0 : *count - (intent == INTENT_UNDO && *count > 0);
        view_play(view, picture_of(view->arena, activity->stage, current(activity)));
        return false;
    }
    if (intent_wants_help(intent)) {
        if (!activity_next_hint(activity, view))
            view_say(
                view, TONE_HINT,
                "Look for colours that every move uses in the same way. `skip` shows one answer.");
        return false;
    }
    bool settles = intent == INTENT_DONE ? judge(activity, line, true, view)
                                         : take_colours(activity, line, view);
    return settles && activity_finish(activity, STATUS_RIGHT, view);
}

static Likely understand_colours(const Activity *activity, Arena *arena, const char *typed) {
    return intent_of(typed) == INTENT_NONE ? colouring_understand(arena, activity->stage, typed)
                                           : (Likely){0};
}

static bool show_model(const Activity *activity, View *view) {
    const char *model =
        text_trim(view->arena, stage_fill(view->arena, activity->stage, activity->step->model));
    const Colouring *colouring = NULL;
    Error error;
    if (!colouring_read(view->arena, activity->stage->setup, model, &colouring, &error)) {
        error_place(&error, &yaml_get(activity->step->yaml, "model")->place);
        view_error(view, &error);
        return false;
    }
    view_say(view, TONE_PLAIN, "One answer is `%s`.", model);
    view_play(view, picture_of(view->arena, activity->stage, colouring));
    return true;
}

static void give_up(Activity *activity, View *view) {
    show_model(activity, view);
}

static void hear(Activity *activity, const char *line, View *view) {
    if (intent_of(line) == INTENT_DONE)
        judge(activity, line, true, view);
    else
        take_colours(activity, line, view);
}

// Touching a place gives it the next of a few colours.
static void offer_colouring(const Activity *activity, Offer *offer) {
    if (!activity->waiting)
        return;
    Arena *arena = offer->arena;
    BoardOffer *board = ARENA_NEW(arena, BoardOffer);
    board->now = picture_of(arena, activity->stage, current(activity));
    const BoardPicture *picture = board->now.rows.items[0].picture;
    for (size_t i = 0; picture && i < picture->rows * picture->columns; i++) {
        const PictureCell *cell = &picture->cells[i];
        if (!cell->name ||
            (offer->picked.count > 0 && !strings_contain(&offer->picked, cell->name)))
            continue;
        OfferedMove touch = {.line = arena_format(arena, "%s %s", cell->name,
                                                  TINTS[cell->tint % COLOURS_BY_TOUCH + 1].name)};
        LIST_PUSH(arena, &touch.handles, cell->name);
        LIST_PUSH(arena, &board->moves, touch);
    }
    offer->board = board;
    offer_entry(activity, ENTRY_MATHS, offer);
    if (activity->colourings.count > 0)
        offer_controls(offer, "done undo restart");
}

const StepKind STEP_COLOUR = {
    .name = "colour",
    .needed_keys = "model",
    .needs_game = true,
    .read = read_model,
    .is_about_board = true,
    .body = show_board,
    .answer = show_model,
    .prompt = "colour> ",
    .words = "done chessboard stripes diagonals none",
    .help = "Type places and a colour, or a formula whose values become colours. `undo` takes the "
            "last line back, `none` clears the board, and `done` asks whether your colours work.",
    .show = show_colouring,
    .understand = understand_colours,
    .take = take_line,
    .give_up = give_up,
    .offer = offer_colouring,
    .room_keys = "`answer` to try the room's colours   `hint`   `reveal`",
    .hear = hear,
    .instruction = "Colour the board, and say what every move does to the colours.",
    .ruled_lines = 2,
};
