#include "course/classroom/slide.h"

#include "base/arithmetic.h"
#include "base/text.h"
#include "course/step/show.h"
#include "game/search/simulate.h"

// A pause at either end of a view divides nothing.
static void load_body(Slide *slide) {
    View shown = {.arena = slide->arena};
    activity_pose(slide->activity, &shown);
    bool paused = false;
    for (size_t i = 0; i < shown.blocks.count; i++) {
        const Block *block = &shown.blocks.items[i];
        if (block->kind == BLOCK_PAUSE) {
            paused = slide->body.blocks.count > 0;
            continue;
        }
        if (paused && block->kind != BLOCK_GAP) {
            view_pause(&slide->body);
            slide->clicks++;
            paused = false;
        }
        if (slide->body.blocks.count > 0 || block->kind != BLOCK_GAP)
            LIST_PUSH(slide->arena, &slide->body.blocks, *block);
    }
}

// Comes once nothing is secret. A proof takes a click for each line, and `explain` one more.
static void load_last_clicks(Slide *slide) {
    if (slide->step->kind->is_proof && !slide->activity->guide) {
        if (!show_walk_model(slide->stage, &slide->walk, &slide->body))
            return;
        slide->clicks = slide->walk.lines.count - 1;
    }
    show_passage(&slide->answer, TONE_PLAIN, slide->stage->explain);
    slide->clicks += slide->stage->explain != NULL;
}

static void load_evidence(Slide *slide) {
    const Step *before = slide->step->previous;
    if (!before || !before->kind->is_evidence || !slide->activity->question ||
        slide->stage->has_board)
        return;
    Activity *table = activity_open(stage_open(slide->arena, before, NULL, NULL));
    if (!activity_show_body(table, &slide->evidence))
        slide->evidence.blocks.count = 0;
    activity_free(table);
}

static void load_match(Slide *slide, uint64_t seed) {
    Error error;
    slide->match.options = stage_play_options(slide->stage, seed);
    if (!slide->step->until_win) // that is a challenge to beat the computer
        slide->match.options.against = AGAINST_HUMAN;
    if (slide->step->kind->is_game &&
        !match_start(&slide->match, slide->stage->setup, "", &slide->reply, &error))
        view_error(&slide->body, &error);
}

Slide *slide_open(const Step *step, uint64_t seed) {
    Arena *arena = arena_new();
    Slide *slide = ARENA_NEW(arena, Slide);
    const Stage *stage = stage_open(arena, step, NULL, NULL);
    *slide = (Slide){.arena = arena,
                     .step = step,
                     .stage = stage,
                     .activity = activity_open(stage),
                     .body = {.arena = arena},
                     .evidence = {.arena = arena},
                     .answer = {.arena = arena},
                     .poll = {.arena = arena},
                     .simulation = {.arena = arena_new()},
                     .reply = {.arena = arena_new()}};
    load_body(slide);
    load_evidence(slide);
    if (stage->game)
        load_match(slide, seed);
    if (!activity_waits_for_reveal(slide->activity))
        load_last_clicks(slide);
    return slide;
}

void slide_free(Slide *slide) {
    if (!slide)
        return;
    match_free(&slide->match);
    activity_free(slide->activity);
    arena_free(slide->simulation.arena);
    arena_free(slide->reply.arena);
    arena_free(slide->arena);
}

View *slide_new_reply(Slide *slide) {
    arena_clear(slide->reply.arena);
    slide->reply = (View){.arena = slide->reply.arena};
    slide->newest = PART_REPLY;
    return &slide->reply;
}

// Green on white and red on black are hard to read from the back row, and this is what they wait
// for.
static void embolden_verdicts(View *view) {
    for (size_t i = 0; i < view->blocks.count; i++) {
        Block *block = &view->blocks.items[i];
        if (block->kind == BLOCK_TEXT && (block->tone == TONE_GOOD || block->tone == TONE_BAD))
            block->tone = TONE_TITLE;
    }
}

void slide_reveal(Slide *slide) {
    const StepKind *kind = slide->step->kind;
    activity_uncover(slide->activity, slide_new_reply(slide));
    slide->newest = PART_ANSWER;
    if (kind->is_proof) {
        load_last_clicks(slide);
        return;
    }
    if (kind->body_is_answer)
        activity_show_body(slide->activity, &slide->answer);
    activity_show_answer(slide->activity, &slide->answer);
    embolden_verdicts(&slide->answer);
}

bool slide_click(Slide *slide, bool forward) {
    if (slide->click == (forward ? slide->clicks : 0))
        return false;
    slide->click = forward ? slide->click + 1 : slide->click - 1;
    slide->newest = slide->click > 0 ? PART_BODY : PART_TEXT;
    if (slide->click == slide->clicks && slide->answer.blocks.count > 0)
        slide->newest = PART_ANSWER;
    return true;
}

void slide_hint(Slide *slide) {
    Activity *activity = slide->activity;
    if (activity->guide && !activity->revealed) {
        // Below the last reply, which asks for the next line.
        guide_take(activity->guide, "hint", &slide->reply);
        slide->newest = PART_REPLY;
        return;
    }
    View *reply = slide_new_reply(slide);
    // The last hint can be had again.
    activity->hints_shown =
        size_min(activity->hints_shown, size_less(slide->stage->hints.count, 1));
    if (!activity_next_hint(activity, reply))
        view_say(reply, TONE_HINT, "This step has no hints.");
}

void slide_hear(Slide *slide, const char *line) {
    bool was_revealed = slide->activity->revealed;
    slide->step->kind->hear(slide->activity, line, slide_new_reply(slide));
    if (slide->activity->revealed && !was_revealed)
        load_last_clicks(slide);
}

bool slide_simulate(Slide *slide, const Setup *setup, uint64_t games, uint64_t seed, Error *error) {
    View chart = {.arena = arena_new()};
    Simulation simulation = {0};
    SearchStatus status = search_simulate(chart.arena, setup, games, seed, &simulation, error);
    if (status != SEARCH_DONE && (status == SEARCH_FAULT || simulation.games == 0)) {
        arena_free(chart.arena);
        return false;
    }
    const char *start = setup_describe(chart.arena, setup);
    if (*start)
        view_say(&chart, TONE_TITLE, "Random play, %s", start);
    else
        view_say(&chart, TONE_TITLE, "Random play");
    simulation_show(setup->game, &simulation, &chart);
    arena_free(slide->simulation.arena);
    slide->simulation = chart;
    slide->newest = PART_CHARTS;
    return true;
}

static void show_body_so_far(const Slide *slide, Arena *arena, Screen *screen) {
    for (size_t i = 0, click = 0; i < slide->body.blocks.count; i++) {
        const Block *block = &slide->body.blocks.items[i];
        if (block->kind == BLOCK_PAUSE) {
            if (click++ == slide->click)
                break;
            view_append(&screen->earlier, &screen->latest);
            screen->latest.blocks.count = 0;
        } else if (block->kind == BLOCK_PLAY && slide->step->kind->is_about_board) {
            screen->figure.watch_names = block->play.watch_names;
            LIST_APPEND(arena, &screen->figure.rows, &block->play.rows);
            screen->news = block->play.rows.count;
        } else {
            LIST_PUSH(arena, &screen->latest.blocks, *block);
        }
    }
    if (slide->recalls_proof && !slide->activity->revealed) {
        view_gap(&screen->latest);
        view_lines(&screen->latest, TONE_PLAIN, "%s", slide->step->proof->model);
    }
    if (slide->match.play) {
        screen->figure = match_rows(arena, &slide->match);
        screen->news = slide->match.news;
    }
}

static void show_model_so_far(const Slide *slide, Arena *arena, Screen *screen) {
    const WalkLine *newest = NULL;
    for (size_t i = 0; i < slide->walk.lines.count && i <= slide->click; i++) {
        newest = &slide->walk.lines.items[i];
        LIST_PUSH(arena, &screen->proof, newest->text);
    }
    if (!newest || screen->answer.blocks.count > 0)
        return;
    if (newest->gloss)
        view_say(&screen->remarks, TONE_PLAIN, "%s", newest->gloss);
    if (newest->tried)
        view_say(&screen->remarks, TONE_HINT, "%s", newest->tried);
}

static void show_own_proof(const Guide *guide, Arena *arena, Screen *screen) {
    screen->proof_is_the_rooms = true;
    if (guide_is_finished(guide))
        return;
    StringList own = text_lines(arena, guide_text(guide, arena, NULL));
    for (size_t i = 0; i < own.count; i++)
        if (!is_blank(own.items[i]) && !(i + 1 == own.count && same_text(own.items[i], "qed")))
            LIST_PUSH(arena, &screen->proof, own.items[i]);
}

void slide_show(const Slide *slide, Arena *arena, Screen *screen) {
    const Activity *activity = slide->activity;
    screen->step = step_label(arena, slide->step);
    screen->newest = slide->newest;
    screen->evidence = slide->evidence;
    screen->reply = slide->reply;
    if (slide->click == slide->clicks)
        screen->answer = slide->answer;
    if (slide->step->host) // a lead-up is there to bring in its word
        show_new_words(slide->step, &screen->text);
    show_text(slide->stage, &screen->text);
    show_body_so_far(slide, arena, screen);
    show_model_so_far(slide, arena, screen);
    if (activity->guide)
        show_own_proof(activity->guide, arena, screen);
    screen->votes =
        poll_vote_charts(arena, &slide->poll, activity->revealed ? activity->question : NULL);
    const View results[] = {poll_tally_chart(arena, &slide->poll), slide->simulation};
    for (size_t i = 0; i < COUNT_OF(results); i++)
        if (results[i].blocks.count > 0)
            LIST_PUSH(arena, &screen->results, results[i]);
}
