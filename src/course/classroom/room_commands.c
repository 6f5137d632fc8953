// What the teacher can type. A word counts only when it is typed in full, and text that is no
// command is never judged, since a verdict on a slip could give the answer away.
#include "course/classroom/room_state.h"

#include <stdlib.h>
#include <string.h>

#include "base/arithmetic.h"
#include "base/unicode.h"
#include "course/glossary/answering.h"
#include "view/fit.h"

enum { USUAL_GAMES = 1000 };

// One typed line. A command that fails sets the error, which is shown as a notice.
typedef struct {
    Room *room;
    Slide *slide; // NULL on the closing screen
    Arena *arena;
    const char *rest;
    RoomWish wish;
    Error error;
} Order;

static bool obey_vote(Order *order) {
    static const StringList NO_CHOICES = {0};
    Slide *slide = order->slide;
    slide->newest = PART_CHARTS;
    return poll_vote(&slide->poll, order->rest,
                     slide->activity->question ? &question_truth(slide->activity->question)->choices
                                               : &NO_CHOICES,
                     &order->error);
}

static bool obey_tally(Order *order) {
    order->slide->newest = PART_CHARTS;
    return poll_tally(&order->slide->poll, order->rest, &order->error);
}

static bool obey_reveal(Order *order) {
    if (*order->rest)
        return FAIL(&order->error, "Type `reveal` on its own.");
    if (!activity_has_secret(order->slide->activity))
        return FAIL(&order->error, "Nothing is hidden here. Go on to see what comes next.");
    slide_reveal(order->slide);
    return true;
}

static bool obey_answer(Order *order) {
    Slide *slide = order->slide;
    if (!activity_can_hear(slide->activity))
        return FAIL(&order->error, "There is nothing to judge here.");
    slide_hear(slide, order->rest);
    return true;
}

static bool obey_hint(Order *order) {
    slide_hint(order->slide);
    return true;
}

static const Setup *setup_at_hand(Order *order) {
    const Setup *setup = room_setup(order->room);
    if (!setup)
        error_set(&order->error, "This step has no game.");
    return setup;
}

static bool obey_simulate(Order *order) {
    char *settings = NULL;
    uint64_t games = strtoull(order->rest, &settings, 10);
    if (settings == order->rest)
        games = USUAL_GAMES;
    if (games == 0 || *order->rest == '-' || (!is_blank(settings) && !strchr(settings, '=')))
        return FAIL(&order->error, "Say how many games, as in `simulate 1000`.");
    const Setup *setup = setup_at_hand(order);
    setup = setup ? setup_with_settings(order->arena, setup, settings, &order->error) : NULL;
    return setup && slide_simulate(order->slide, setup, games, random_next(&order->room->random),
                                   &order->error);
}

static bool obey_play(Order *order) {
    const Setup *setup = setup_at_hand(order);
    Slide *slide = order->slide;
    if (!setup ||
        !match_start(&slide->match, setup, order->rest, slide_new_reply(slide), &order->error))
        return false;
    slide->newest = PART_BODY;
    return true;
}

static bool obey_teams(Order *order) {
    order->slide->match.options.against = AGAINST_HUMAN;
    return obey_play(order);
}

static bool obey_computer(Order *order) {
    const Step *step = order->slide->step;
    order->slide->match.options.against =
        step->against != AGAINST_HUMAN ? step->against : AGAINST_SLY;
    return obey_play(order);
}

static bool obey_as(Order *order) {
    const Game *game = room_game(order->room);
    int player = game ? game_player(game, order->rest) : NOBODY;
    if (!game || game_is_puzzle(game))
        return FAIL(&order->error, "There are no sides to choose from here.");
    if (player == NOBODY)
        return FAIL(&order->error, "Type `as %s` or `as %s`.", game->players[0], game->players[1]);
    order->slide->match.options.player = player;
    order->rest = "";
    return obey_computer(order);
}

static bool obey_undo(Order *order) {
    Slide *slide = order->slide;
    bool has_moves = slide->match.play && play_moves(slide->match.play).count > 0;
    if ((slide->newest == PART_CHARTS || (!has_moves && !slide->activity->guide)) &&
        poll_undo(&slide->poll))
        return true;
    if (has_moves)
        match_take(&slide->match, "undo", slide_new_reply(slide));
    else if (slide->activity->guide)
        slide_hear(slide, "undo");
    else
        return FAIL(&order->error, "There is no move, vote or tally to take back here.");
    return true;
}

static bool obey_clear(Order *order) {
    Room *room = order->room;
    room->slides[order->slide->step->index] = NULL;
    slide_free(order->slide);
    room_go_to(room, room->at);
    return true;
}

static bool obey_skip(Order *order) {
    room_skip(order->room);
    return true;
}

// The text of a step not yet reached could give an answer away.
static void list_steps(Room *room) {
    View *list = &room->overlay;
    TableView table = {0};
    const Steps steps = room_steps(room, list->arena);
    for (size_t i = 0; i < steps.count; i++) {
        const Slide *slide = room->slides[steps.items[i]->index];
        const char *text = slide ? slide->stage->text : "";
        size_t shown = size_min(fit_prefix(text, size_less(room->display.style.width, 24)),
                                strcspn(text, "\n"));
        const char *cells[] = {step_label(list->arena, steps.items[i]), steps.items[i]->kind->name,
                               arena_format(list->arena, "%.*s%s", (int)shown, text,
                                            is_blank(text + shown) ? "" : "...")};
        table_add_row(list->arena, &table, COUNT_OF(cells), cells);
    }
    view_say(list, TONE_TITLE, "Type `goto` and a step's number");
    view_table(list, table);
}

static bool obey_goto(Order *order) {
    Room *room = order->room;
    if (!*order->rest) {
        list_steps(room);
        return true;
    }
    for (size_t at = 0; at < room->order.count; at++) {
        const Step *step = room_step(room, at);
        if (same_ignoring_case(order->rest, step_label(order->arena, step)) ||
            same_text(order->rest, step->key.id)) {
            room_go_to(room, at);
            return true;
        }
    }
    if (!same_ignoring_case(order->rest, "end"))
        return FAIL(&order->error, "Type `goto` and a number from 1 to %zu, or `goto end`.",
                    room->lesson->steps.count);
    room_go_to(room, room->order.count);
    return true;
}

static bool obey_recap(Order *order) {
    View *overlay = &order->room->overlay;
    view_say(overlay, TONE_TITLE, "What we have revealed");
    room_recap(order->room, overlay);
    if (overlay->blocks.count == 1)
        view_say(overlay, TONE_PLAIN, "Nothing yet.");
    return true;
}

static bool obey_prompt(Order *order) {
    order->wish = ROOM_STEP_OUT;
    return true;
}

static bool obey_quit(Order *order) {
    order->wish = ROOM_LEAVE;
    return true;
}

static bool obey_help(Order *order);

typedef struct {
    const char *word;
    bool (*obey)(Order *order);
    bool needs_slide;
    const char *example; // NULL for one that help tells of under another
    const char *help;
} Word;

static const Word WORDS[] = {
    {"reveal", obey_reveal, true, "reveal", "show the answer, or begin the proof"},
    {"vote", obey_vote, true, "vote Alice 9 Bob 12",
     "draw a vote; a second stands beside the first"},
    {"answer", obey_answer, true, "answer ...", "judge an answer, or a line of a proof"},
    {"hint", obey_hint, true, "hint", "show the next hint"},
    {"tally", obey_tally, true, "tally 1 3 3 5", "draw the results of games played on paper"},
    {"simulate", obey_simulate, true, "simulate 1000", "draw the results of random games"},
    {"play", obey_play, true, "play N=7, again", "start a game, and then type its moves"},
    {"again", obey_play, true, NULL, NULL},
    {"teams", obey_teams, true, "teams, computer", "play as two teams, or against the computer"},
    {"computer", obey_computer, true, NULL, NULL},
    {"as", obey_as, true, "as Alice", "take a side against the computer"},
    {"undo", obey_undo, true, "undo, clear", "take back one thing, or start the step afresh"},
    {"clear", obey_clear, true, NULL, NULL},
    {"goto", obey_goto, false, "goto 7, skip", "jump to a step; `goto` alone lists them"},
    {"skip", obey_skip, true, NULL, NULL},
    {"recap", obey_recap, false, "recap", "list what has been revealed"},
    {"prompt", obey_prompt, false, "prompt", "step out to try a \"what if?\"; `back` returns"},
    {"repl", obey_prompt, false, NULL, NULL},
    {"quit", obey_quit, false, "quit, Ctrl-D", "leave; nothing is saved"},
    {"exit", obey_quit, false, NULL, NULL},
    {"q", obey_quit, false, NULL, NULL},
    {"help", obey_help, false, NULL, NULL},
    {"?", obey_help, false, NULL, NULL},
};

static bool obey_help(Order *order) {
    View *overlay = &order->room->overlay;
    bool has_keys = order->room->display.rows > 0;
    const char *forward[] = {has_keys ? "space, right, PgDn" : "Enter, next", "go forward"};
    const char *back[] = {has_keys ? "left, PgUp, back" : "back", "go back"};
    TableView table = {0};
    table_add_row(overlay->arena, &table, 2, forward);
    table_add_row(overlay->arena, &table, 2, back);
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (WORDS[i].example)
            table_add_row(overlay->arena, &table, 2,
                          (const char *[]){WORDS[i].example, WORDS[i].help});
    view_table(overlay, table);
    return true;
}

static const char *nearest_command(const char *typed) {
    const char *known[COUNT_OF(WORDS)];
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        known[i] = WORDS[i].word;
    return strlen(typed) > 3 ? nearest_word(typed, known, COUNT_OF(known)) : NULL;
}

static bool is_setting(const Order *order, const char *line) {
    const Game *game = room_game(order->room);
    size_t length = strcspn(line, "=");
    return game && line[length] &&
           game_param(game, text_trim(order->arena, arena_slice(order->arena, line, length)));
}

// The answer takes the place of the slide, as help does.
static bool answer_question(Order *order, const char *line) {
    View *overlay = &order->room->overlay;
    const Enquiry enquiry = enquiry_read(overlay->arena, line);
    if (enquiry.kind == ENQUIRY_NONE)
        return false;
    Offer offer = {.arena = overlay->arena};
    room_offer(order->room, &offer);
    const Situation situation = {.offer = &offer,
                                 .game = room_game(order->room),
                                 .text = order->slide ? order->slide->stage->text : NULL};
    return enquiry_answer(&enquiry, &situation, overlay) != ANSWERED_NOT;
}

static bool take_other_text(Order *order, const char *word, const char *line) {
    Slide *slide = order->slide;
    const char *meant = nearest_command(word);
    if (slide && slide->match.play) {
        order->rest = line;
        if (is_setting(order, line))
            return obey_play(order);
        if (match_take(&slide->match, line, slide_new_reply(slide)))
            slide->newest = PART_BODY;
        if (slide->newest == PART_BODY || !meant)
            return true;
        slide_new_reply(slide);
    }
    if (meant)
        return FAIL(&order->error, "That is not a command. Did you mean `%s`?", meant);
    if (slide && activity_has_secret(slide->activity) && activity_can_hear(slide->activity))
        return FAIL(&order->error,
                    "That is not a command. To give an answer, type `answer` before it.");
    return FAIL(&order->error, "That is not a command. Type `help` to see them.");
}

// A game's own name for a move comes before a command of the same name.
static bool names_a_move(const Slide *slide, const char *word) {
    return slide && match_is_going(&slide->match) && game_rule(slide->match.setup->game, word);
}

static bool obey(Order *order, const char *word, const char *line) {
    for (size_t i = 0; i < COUNT_OF(WORDS) && !names_a_move(order->slide, word); i++) {
        if (!same_ignoring_case(word, WORDS[i].word))
            continue;
        if (WORDS[i].needs_slide && !order->slide)
            return FAIL(&order->error, "The lesson is over. Go back to a step to use `%s`.", word);
        return WORDS[i].obey(order);
    }
    return (!names_a_move(order->slide, word) && answer_question(order, line)) ||
           take_other_text(order, word, line);
}

static void carry_out(Order *order, const char *word, const char *line) {
    Room *room = order->room;
    room_clear_messages(room);
    int64_t page = room->page;
    room->page = NEWEST_PAGE;
    if (obey(order, word, line))
        return;
    room->page = page;
    view_say(&room->notice, TONE_HINT, "%s %s", order->error.cause, order->error.fix);
}

static bool is_command(const char *word) {
    for (size_t i = 0; i < COUNT_OF(WORDS); i++)
        if (same_ignoring_case(word, WORDS[i].word))
            return true;
    return same_ignoring_case(word, "next") || same_ignoring_case(word, "back");
}

static bool is_legal_move(const Order *order, const char *line) {
    StringList moves = {0};
    if (order->slide && match_is_going(&order->slide->match))
        play_complete(order->slide->match.play, order->arena, &moves);
    return strings_contain(&moves, line);
}

// A clicker's button for a blank screen types `b` or a full stop before the next command.
static const char *without_blank_keys(const Order *order, const char *line) {
    const size_t keys = strspn(line, "bB.");
    for (const char *rest = line; keys > 0 && rest <= line + keys; rest++) {
        const char *word = arena_slice(order->arena, rest, strcspn(rest, " \t"));
        if (is_command(word) || names_a_move(order->slide, word) || is_legal_move(order, rest))
            return rest;
    }
    return line;
}

// Unless the room was at one of them already, by choice. `left` may be NULL.
static void pass_lead_ups(Room *room, const Step *left) {
    const Step *step = room->at < room->order.count ? room_step(room, room->at) : NULL;
    if (!room->passes_lead_ups || !step || !step->host || (left && left->host == step->host))
        return;
    Arena *scratch = arena_new();
    room_skip(room);
    room_notify(room,
                arena_format(scratch,
                             "Passed over the lead-ups: `goto %s` or `--lead-ups` takes them.",
                             step_label(scratch, step)));
    arena_free(scratch);
}

void room_pass_lead_ups(Room *room) {
    room->passes_lead_ups = true;
    pass_lead_ups(room, NULL);
}

static void go_forward(Room *room) {
    const Step *left = room->at < room->order.count ? room_step(room, room->at) : NULL;
    room_forward(room);
    pass_lead_ups(room, left);
}

RoomWish room_take(Room *room, const char *line) {
    Order order = {.room = room, .slide = room_slide(room), .arena = arena_new()};
    line =
        without_blank_keys(&order, text_trim(order.arena, unicode_straighten(order.arena, line)));
    size_t length = strcspn(line, " \t");
    const char *word = arena_slice(order.arena, line, length);
    order.rest = text_trim(order.arena, line + length);
    bool is_move = names_a_move(order.slide, word);
    if (!*line ||
        ((same_ignoring_case(line, "next") || same_ignoring_case(line, "more")) && !is_move))
        go_forward(room);
    else if (same_ignoring_case(line, "back") && !is_move)
        room_back(room);
    else
        carry_out(&order, word, line);
    arena_free(order.arena);
    return order.wish;
}
