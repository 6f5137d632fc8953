#include "app/commands.h"
#include "base/catalog.h"
#include "base/text.h"
#include "game/rules/game.h"

static const char *parameter_names(Arena *arena, const Game *game) {
    StringList names = game_start_scope(arena, game).names;
    return text_join(arena, &names, " ");
}

static ExitCode run(Call *call) {
    static const char *const HEADINGS[] = {"game", "title", "for", "you can set"};
    Arena *arena = call->arena;
    StringList ids = catalog_ids(arena, CATALOG_GAME);
    TableView table = {0};
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++)
        LIST_PUSH(arena, &table.headings, HEADINGS[i]);
    for (size_t i = 0; i < ids.count; i++) {
        const Game *game = game_open(arena, ids.items[i], NULL, NULL);
        const char *cells[] = {ids.items[i], game ? game->title : "(broken: `play` it to see why)",
                               !game                  ? ""
                               : game_is_puzzle(game) ? "one"
                                                      : "two",
                               game ? parameter_names(arena, game) : ""};
        table_add_row(arena, &table, COUNT_OF(cells), cells);
    }
    if (ids.count == 0)
        return call_refuse(call,
                           "No games are installed. ODDLY_PATH can name a folder that has some.");
    View view = {.arena = arena};
    view_table(&view, table);
    view_gap(&view);
    view_say(&view, TONE_QUIET,
             "To play one, type `%splay GAME`, perhaps with a setting such as `N=5`.",
             call_lead(call));
    call_show(call, &view);
    return EXIT_DONE;
}

const Command COMMAND_GAMES = {
    .name = "games",
    .arguments = "",
    .summary = "list the games",
    .example = "games",
    .takes = TAKES_NOTHING,
    .run = run,
};
