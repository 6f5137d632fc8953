#include "app/questions.h"

#include "app/commands.h"
#include "app/wishes.h"
#include "app/workbench.h"
#include "base/catalog.h"
#include "course/glossary/answering.h"
#include "game/play/story.h"
#include "language/intent.h"

// "Can I do the dragon one?"
static bool point_to_lesson(const Enquiry *enquiry, View *view) {
    const StringList ids = catalog_ids(view->arena, CATALOG_LESSON);
    for (size_t i = 0; enquiry->kind >= ENQUIRY_OTHER && i < ids.count; i++) {
        if (mentions(enquiry->text, phrase_for(view->arena, ids.items[i])) &&
            mentions(enquiry->text, "one|lesson|game|try|play|start")) {
            view_say(view, TONE_PLAIN, "You can take any lesson. Type `lesson %s`.", ids.items[i]);
            return true;
        }
    }
    return false;
}

// "What is 17 mod 5?", or in a game "what is the sum?"
static bool work_out(const Call *call, const Enquiry *enquiry, View *view) {
    const Play *play = workbench_play(call->bench);
    const Setup *setup = play ? workbench_current(call->bench) : NULL;
    Scope scope = setup ? game_board_scope(view->arena, setup->game) : (Scope){.closed = true};
    Reading reading;
    if (enquiry->kind != ENQUIRY_MEANING || mentions(enquiry->text, "mean[s]|for") ||
        !parse_expr(view->arena, enquiry->subject, &scope, WANT_TERM, &reading, NULL) ||
        reading.expr->kind == EXPR_NAME)
        return false;
    Call asked = *call;
    asked.arena = view->arena;
    workbench_answer(&asked, enquiry->subject);
    return true;
}

bool questions_answer(const Call *call, Arena *arena, const char *line) {
    const Enquiry enquiry = enquiry_read(arena, line);
    if (enquiry.kind == ENQUIRY_NONE)
        return false;
    Offer offer = {.arena = arena};
    if (call->dialogue->offer)
        call->dialogue->offer(call->state, &offer);
    const Setup *setup = workbench_current(call->bench);
    const bool is_idle = !offer.board && !offer.proof;
    // The main prompt has its own way to try a "what if", and to grant a wish.
    if ((is_idle && (command_split_line(arena, line).command || wish_in(arena, setup, line).sure ||
                     said_after(enquiry.text, "what if"))) ||
        (setup && game_rule(setup->game, line)))
        return false;
    const Play *play = offer.board ? workbench_play(call->bench) : NULL;
    Situation situation = {
        .offer = &offer,
        .game = setup ? setup->game : NULL,
        .format = "No question is open here. Type `lesson` to go on with the course, or `help` to "
                  "see what else there is."};
    if (play && setup) {
        const Topic topic = story_topic(arena, setup->game);
        Move move;
        situation.setup = setup;
        situation.board = play_board(play);
        situation.asks_about_board = true;
        situation.screen.arena = arena;
        view_play(&situation.screen, offer.board->now);
        situation.is_no_answer =
            enquiry.kind == ENQUIRY_YES_OR_NO &&
            !move_read(arena, setup, situation.board, line, &move, NULL) &&
            !story_move(arena, setup, situation.board, &topic, line).line &&
            (!said_after(enquiry.text, "is") || mentions(enquiry.text, "allowed|legal"));
    }
    View view = {.arena = arena};
    const bool answered = (is_idle && point_to_lesson(&enquiry, &view)) ||
                          (!offer.proof && work_out(call, &enquiry, &view)) ||
                          enquiry_answer(&enquiry, &situation, &view) != ANSWERED_NOT;
    call_show(call, &view);
    return answered && (is_idle || intent_of(line) != INTENT_LOST);
}
