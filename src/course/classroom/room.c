// Moving through a lesson.
#include "course/classroom/room_state.h"

#include "base/text.h"

enum { SEEDS_A_STEP = 1000 }; // each new game in a step takes the next

static void plan_order(Room *room) {
    const Step *const *steps = room->lesson->steps.items;
    size_t count = room->lesson->steps.count;
    for (size_t i = 0, first_held = 0; i < count; i++) {
        const Steps group = step_with_extras(room->arena, steps[i]);
        for (size_t k = 0; k < group.count; k++)
            LIST_PUSH(room->arena, &room->order, group.items[k]->index);
        if (steps[i]->reveal_later)
            continue;
        for (; first_held < i; first_held++)
            LIST_PUSH(room->arena, &room->order, first_held);
        first_held = i + 1;
    }
}

Room *room_open(const Lesson *lesson, uint64_t seed, Display display) {
    Arena *arena = arena_new();
    Room *room = ARENA_NEW(arena, Room);
    *room = (Room){.arena = arena,
                   .lesson = lesson,
                   .display = display,
                   .seed = seed,
                   .random = {seed},
                   .slides = ARENA_ARRAY(arena, Slide *, lesson_index_count(lesson)),
                   .overlay = {.arena = arena_new()}};
    room_clear_messages(room);
    plan_order(room);
    room_go_to(room, 0);
    return room;
}

void room_free(Room *room) {
    for (size_t i = 0; i < lesson_index_count(room->lesson); i++)
        slide_free(room->slides[i]);
    arena_free(room->overlay.arena);
    arena_free(room->arena);
}

void room_resize(Room *room, Display display) {
    room->display = display;
}

Slide *room_slide(const Room *room) {
    return room->at < room->order.count ? room->slides[room->order.items[room->at]] : NULL;
}

void room_clear_messages(Room *room) {
    if (room->overlay.blocks.count > 0)
        room->page = NEWEST_PAGE;
    arena_clear(room->overlay.arena);
    room->overlay = room->notice = (View){.arena = room->overlay.arena};
    room->warned = false;
}

void room_notify(Room *room, const char *notice) {
    room_clear_messages(room);
    view_say(&room->notice, TONE_HINT, "%s", notice);
}

const Step *room_step(const Room *room, size_t at) {
    return lesson_step_at(room->lesson, room->order.items[at]);
}

void room_go_to(Room *room, size_t at) {
    room->at = at;
    room->page = 0;
    if (at == room->order.count)
        return;
    size_t step = room->order.items[at];
    if (!room->slides[step])
        room->slides[step] = slide_open(room_step(room, at), room->seed + SEEDS_A_STEP * step);
    const Step *rechecked = room_step(room, at)->proof;
    const Slide *earlier = rechecked ? room->slides[rechecked->index] : NULL;
    room->slides[step]->recalls_proof = earlier && (activity_waits_for_reveal(earlier->activity)
                                                        ? earlier->activity->revealed
                                                        : earlier->click == earlier->clicks);
}

static bool comes_round_again(const Room *room) {
    for (size_t i = room->at + 1; i < room->order.count; i++)
        if (room->order.items[i] == room->order.items[room->at])
            return true;
    return false;
}

void room_skip(Room *room) {
    size_t at = room->at + 1;
    while (at < room->order.count && room_step(room, at)->host)
        at++;
    room_go_to(room, at);
}

// A twin comes only by `goto`.
static size_t place_after(const Room *room) {
    const Step *twin = room_step(room, room->at)->twin;
    const size_t at = room->at + 1;
    return at + (at < room->order.count && room_step(room, at) == twin);
}

// Going back passes the extras that the room has not seen.
static size_t place_before(const Room *room) {
    size_t at = room->at - 1;
    while (at > 0 && room_step(room, at)->host && !room->slides[room->order.items[at]])
        at--;
    return at;
}

// The next step often gives this one's answer away, so a single stray key never reaches it.
static void leave_slide(Room *room, bool warned) {
    if (warned || !activity_has_secret(room_slide(room)->activity)) {
        room_go_to(room, place_after(room));
        return;
    }
    room_notify(room, comes_round_again(room)
                          ? "We come back to this after the next step. Press again to go on."
                          : "Not revealed yet. Type `reveal`, or press again to go on without.");
    room->warned = true;
}

static void show_closing(const Room *room, View *view) {
    const StringList *learnt = &room->lesson->learnt;
    view_say(view, TONE_TITLE, "%s", learnt->count > 0 ? "What we found" : "The end");
    for (size_t i = 0; i < learnt->count; i++) {
        view_gap(view);
        view_say(view, TONE_PLAIN, "- %s", learnt->items[i]);
    }
}

static const char *keys_for_slide(const Room *room, const Slide *slide) {
    if (match_is_going(&slide->match))
        return slide->match.options.against == AGAINST_HUMAN &&
                       !game_is_puzzle(slide->match.setup->game)
                   ? "two teams: type each move   `undo`   `computer`   `tally`"
                   : "type a move   `undo`   `again`   `tally`";
    if (!activity_has_secret(slide->activity))
        return slide->match.play ? "`again`   `tally`   `simulate`" : NULL;
    if (comes_round_again(room))
        return "`vote`   the answer comes after the next step";
    return slide->step->kind->room_keys ? slide->step->kind->room_keys : "`reveal`";
}

Screen room_view(const Room *room, Arena *arena) {
    const Slide *slide = room_slide(room);
    const View empty = {.arena = arena};
    Screen screen = {.title = room->lesson->title,
                     .steps = room->lesson->steps.count,
                     .overlay = room->overlay,
                     .text = empty,
                     .earlier = empty,
                     .latest = empty,
                     .remarks = empty,
                     .notice = room->notice,
                     .keys = slide ? keys_for_slide(room, slide) : "`recap`   `quit`"};
    if (slide)
        slide_show(slide, arena, &screen);
    else
        show_closing(room, &screen.text);
    return screen;
}

StringList room_screen(const Room *room, Arena *arena) {
    Screen screen = room_view(room, arena);
    return projector_draw(arena, &screen, room->display, room->page);
}

typedef struct {
    size_t page;
    size_t count;
    size_t newest;
    bool in_overlay;
} Paging;

static Paging paging_now(const Room *room) {
    Arena *arena = arena_new();
    Screen screen = room_view(room, arena);
    Pages pages = projector_pages(arena, &screen, room->display);
    size_t page = projector_page(&pages, room->page);
    arena_free(arena);
    return (Paging){page, pages.count, pages.focus, room->overlay.blocks.count > 0};
}

void room_forward(Room *room) {
    bool warned = room->warned;
    Paging paging = paging_now(room);
    Slide *slide = room_slide(room);
    bool more_pages = paging.page + 1 < paging.count && !warned;
    if (!more_pages || !paging.in_overlay)
        room_clear_messages(room);
    if (more_pages)
        room->page = (int64_t)paging.page + 1;
    else if (paging.in_overlay)
        return;
    else if (!slide)
        room_notify(room, "That is the end. Type `quit` to leave.");
    else if (slide_click(slide, true))
        room->page = NEWEST_PAGE;
    else
        leave_slide(room, warned);
}

void room_back(Room *room) {
    Paging paging = paging_now(room);
    Slide *slide = room_slide(room);
    bool can_unclick = slide && slide->click > 0 && !paging.in_overlay;
    bool more_pages = paging.page > (can_unclick ? paging.newest : 0);
    if (!more_pages || !paging.in_overlay)
        room_clear_messages(room);
    if (more_pages)
        room->page = (int64_t)paging.page - 1;
    else if (paging.in_overlay)
        return;
    else if (slide && slide_click(slide, false))
        room->page = NEWEST_PAGE;
    else if (room->at == 0)
        room_notify(room, "This is the first step.");
    else {
        room_go_to(room, place_before(room));
        room->page = NEWEST_PAGE;
    }
}

Steps room_steps(const Room *room, Arena *arena) {
    Steps steps = {0};
    for (size_t i = 0; i < room->lesson->steps.count; i++) {
        const Steps group = step_with_extras(arena, room->lesson->steps.items[i]);
        LIST_APPEND(arena, &steps, &group);
    }
    return steps;
}

void room_recap(const Room *room, View *view) {
    const Steps steps = room_steps(room, view->arena);
    for (size_t i = 0; i < steps.count; i++) {
        const Slide *slide = room->slides[steps.items[i]->index];
        if (!slide || !slide->activity->revealed)
            continue;
        const char *found = slide->activity->question
                                ? question_truth(slide->activity->question)->sentence
                                : slide->step->theorem;
        if (!found)
            continue;
        view_gap(view);
        view_say(view, TONE_PLAIN, "%s. %s", step_label(view->arena, slide->step),
                 text_trim(view->arena, slide->stage->text));
        view_say(view, TONE_GOOD, "%s", text_trim(view->arena, found));
    }
}

// The room's options are a learner's, called out with `answer`. They serve for a vote too.
static void offer_options(const Activity *activity, Offer *offer) {
    Offer asked = {.arena = offer->arena};
    activity_offer(activity, &asked);
    if (!asked.question)
        return;
    QuestionOffer *question = arena_copy(offer->arena, asked.question, 1, sizeof *question);
    for (size_t i = 0; i < question->options.count; i++) {
        Button *option = &question->options.items[i];
        option->line = arena_format(offer->arena, "answer %s", option->line);
    }
    offer->question = question;
}

static void offer_slide(const Slide *slide, Offer *offer) {
    const Activity *activity = slide->activity;
    if (activity->guide)
        guide_offer(activity->guide, offer);
    if (slide->match.play)
        play_offer(slide->match.play, offer);
    offer->controls.count = 0; // a room has its own
    if (activity->question && !activity->revealed)
        offer_options(activity, offer);
    if (activity_has_secret(activity))
        offer_controls(offer, activity->stage->hints.count > 0 ? "hint reveal" : "reveal");
    if (slide->poll.entries.count > 0 || activity->guide ||
        (slide->match.play && play_can_undo(slide->match.play)))
        offer_controls(offer, "undo");
    if (slide->match.play)
        offer_controls(offer, "again teams computer simulate");
    if (slide->click < slide->clicks)
        offer_controls(offer, "more"); // a press would show more of this step
    offer_controls(offer, "next");
}

void room_offer(const Room *room, Offer *offer) {
    const Slide *slide = room_slide(room);
    LessonOffer *place = lesson_offer(room->lesson, slide ? slide->step : NULL, offer);
    place->label = slide ? step_label(offer->arena, slide->step) : NULL;
    for (size_t i = 0; i < place->steps.count; i++)
        place->steps.items[i].is_done =
            room->slides[i] && !activity_has_secret(room->slides[i]->activity);
    if (slide)
        offer_slide(slide, offer);
    offer_controls(offer, "back recap help quit");
}

const char *room_prompt(const Room *room, Arena *arena) {
    const Slide *slide = room_slide(room);
    return slide && match_is_going(&slide->match) ? play_prompt(slide->match.play, arena) : "> ";
}

const Game *room_game(const Room *room) {
    const Slide *slide = room_slide(room);
    const LessonGame *game = slide ? slide->step->game : room->lesson->game;
    return game ? game->rules : NULL;
}

const Setup *room_setup(const Room *room) {
    const Stage *own = room_slide(room) ? room_slide(room)->stage : NULL;
    if (!own || !own->setup)
        return NULL;
    for (const Step *step = own->step; step; step = step->previous) {
        const Slide *slide = room->slides[step->index];
        if (!slide || slide->stage->game != own->game)
            continue;
        if (slide->match.play)
            return slide->match.setup;
        if (slide->stage->has_board && !slide->step->kind->takes_ranges)
            return slide->stage->setup;
    }
    return own->setup;
}
