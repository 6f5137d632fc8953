#include "app/commands.h"
#include "base/catalog.h"
#include "base/text.h"
#include "game/rules/record.h"
#include "view/view_json.h"

static const char *parameter_names(Arena *arena, const Game *game) {
    StringList names = game_start_scope(arena, game).names;
    return text_join(arena, &names, " ");
}

static void add_param(Json *json, const Param *param) {
    json_open_object(json, NULL);
    json_string(json, "name", param->name);
    json_integer(json, "default", param->usual);
    if (param->min)
        json_integer(json, "min", param->min);
    if (param->max)
        json_integer(json, "max", param->max);
    json_close_object(json);
}

static ExitCode write_json(const Call *call) {
    const StringList ids = catalog_ids(call->arena, CATALOG_GAME);
    for (size_t i = 0; i < ids.count; i++) {
        const Game *game = game_open(call->arena, ids.items[i], NULL, NULL);
        if (!game)
            continue;
        Json json = json_start(call->arena);
        json_open_object(&json, NULL);
        json_string(&json, "id", ids.items[i]);
        json_string(&json, "title", game->title);
        json_string(&json, "rules", game->rules);
        json_open_array(&json, "players");
        for (size_t player = 0; player < 2 && !game_is_puzzle(game); player++)
            json_string(&json, NULL, game->players[player]);
        json_close_array(&json);
        JSON_ARRAY(&json, "params", &game->params, add_param);
        const Setup *setup = setup_from_words(call->arena, game, NULL, NULL, NULL);
        json_picture(&json, "start",
                     setup ? record_picture(call->arena, setup, &setup->start, NULL) : NULL);
        json_close_object(&json);
        call_write(call, json_end_line(&json));
    }
    return EXIT_DONE;
}

static ExitCode run(Call *call) {
    if (call_flag(call, "json"))
        return write_json(call);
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
    .flags =
        (const Flag[]){{"json", NULL, "print one JSON object for each game that can be read"}, {0}},
    .takes = TAKES_NOTHING,
    .run = run,
};
