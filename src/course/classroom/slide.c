#include "course/classroom/slide.h"

#include "base/text.h"
#include "course/step/show.h"
#include "game/rules/record.h"
#include "game/search/simulate.h"

static bool has_block(const View *view, BlockKind kind) {
    for (size_t i = 0; i < view->blocks.count; i++)
        if (view->blocks.items[i].kind == kind)
            return true;
    return false;
}

static bool load_walk(Slide *slide) {
    ProofTask task = stage_proof_task(slide->stage);
    ModelFault fault = {0};
    task.small_steps = false;
    if (!walk_model(slide->arena, &task, &slide->walk, &fault)) {
        slide->walk.lines.count = 0;
        Error error = show_model_fault(slide->stage, &fault);
        view_error(&slide->body, &error);
        return false;
    }
    slide->click = 0;
    slide->clicks = slide->walk.lines.count - 1;
    return true;
}

static void load_task(Slide *slide) {
    const Step *step = slide->step;
    if (!step->own_theorem)
        view_say(&slide->body, TONE_TITLE, "To prove: %s", text_trim(slide->arena, step->theorem));
    if (step->provided) {
        view_gap(&slide->body);
        view_lines(&slide->body, TONE_PLAIN, "%s", step->provided);
    }
}

// A question about a start shows that board, but no quantity, which might be the answer.
static void load_question(Slide *slide) {
    const Stage *stage = slide->stage;
    Error error;
    View asked = {.arena = slide->arena};
    show_body(stage, &asked);
    if (stage->has_board && stage->moves.count == 0 && !has_block(&asked, BLOCK_PLAY))
        view_play(&slide->body,
                  record_view(slide->arena, stage->setup, &(ExprList){0}, &stage->moves, 0));
    view_append(&slide->body, &asked);
    slide->question = question_open(slide->arena, stage, &error);
    if (!slide->question)
        view_error(&slide->body, &error);
}

// A pause at either end of a view divides nothing.
static void load_shown_body(Slide *slide) {
    View shown = {.arena = slide->arena};
    show_body(slide->stage, &shown);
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

// A recheck shows a model proof, which the room may not have seen.
static bool waits_for_reveal(const Step *step) {
    return step_needs_input(step) || step->kind == STEP_RECHECK;
}

static void add_explain_click(Slide *slide) {
    if (!slide->stage->explain)
        return;
    show_passage(&slide->ending, TONE_PLAIN, slide->stage->explain);
    slide->clicks++;
}

static void load(Slide *slide, uint64_t seed) {
    const Stage *stage = slide->stage;
    const Step *step = slide->step;
    Error error;
    if (stage->game) {
        slide->match.options = stage_play_options(stage, seed);
        if (!step->until_win) // that is a challenge to beat the computer
            slide->match.options.against = AGAINST_HUMAN;
    }
    if (step_is_question(step))
        load_question(slide);
    else if (step->kind == STEP_PROVE)
        load_task(slide);
    else if (step->kind == STEP_WALK)
        load_walk(slide);
    else if (step->kind == STEP_RECHECK)
        view_say(&slide->body, TONE_QUESTION, "Does the proof of step %zu still hold?",
                 step->proof->index + 1);
    else if (step->kind != STEP_PLAY)
        load_shown_body(slide);
    else if (!match_start(&slide->match, stage->setup, "", &slide->reply, &error))
        view_error(&slide->body, &error);
    if (!waits_for_reveal(step))
        add_explain_click(slide);
}

static void load_evidence(Slide *slide, const Step *before) {
    if (before->kind != STEP_TABLE || !slide->question || slide->stage->has_board)
        return;
    const Stage *stage = stage_open(slide->arena, before, NULL, NULL);
    if (stage && !show_body(stage, &slide->evidence))
        slide->evidence.blocks.count = 0;
}

Slide *slide_open(const Lesson *lesson, size_t index, uint64_t seed) {
    const Step *step = lesson->steps.items[index];
    Arena *arena = arena_new();
    Slide *slide = ARENA_NEW(arena, Slide);
    *slide = (Slide){.arena = arena,
                     .step = step,
                     .body = {.arena = arena},
                     .evidence = {.arena = arena},
                     .ending = {.arena = arena},
                     .poll = {.arena = arena},
                     .simulation = {.arena = arena_new()},
                     .reply = {.arena = arena_new()}};
    Error error;
    slide->stage = stage_open(arena, step, NULL, &error);
    if (slide->stage)
        load(slide, seed);
    else
        view_error(&slide->body, &error);
    if (index > 0)
        load_evidence(slide, lesson->steps.items[index - 1]);
    return slide;
}

void slide_free(Slide *slide) {
    if (!slide)
        return;
    match_free(&slide->match);
    guide_free(slide->guide);
    arena_free(slide->simulation.arena);
    arena_free(slide->reply.arena);
    arena_free(slide->arena);
}

bool slide_has_secret(const Slide *slide) {
    const Step *step = slide->step;
    return slide->stage && !slide->revealed && waits_for_reveal(step) &&
           (step_is_question(step) || step->model || step->proof || step->explain);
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
    View *reply = slide_new_reply(slide);
    slide->revealed = true;
    slide->newest = PART_ANSWER;
    if (slide->prediction) {
        Ruling ruling = question_judge(reply->arena, slide->question, slide->prediction);
        view_say(reply, TONE_QUIET, "We predicted %s%s", slide->prediction,
                 ruling.ruled == RULED_RIGHT ? ", which is right." : ".");
    }
    guide_free(slide->guide); // the model takes the place of the room's lines
    slide->guide = NULL;
    if (slide->step->kind == STEP_RECHECK)
        show_body(slide->stage, &slide->ending);
    if (slide->step->kind != STEP_PROVE) {
        show_after(slide->stage, &slide->ending);
        embolden_verdicts(&slide->ending);
    } else if (load_walk(slide)) {
        add_explain_click(slide);
    }
}

bool slide_click(Slide *slide, bool forward) {
    if (slide->click == (forward ? slide->clicks : 0))
        return false;
    slide->click = forward ? slide->click + 1 : slide->click - 1;
    slide->newest = slide->click > 0 ? PART_BODY : PART_TEXT;
    if (slide->click == slide->clicks && slide->ending.blocks.count > 0)
        slide->newest = PART_ANSWER;
    return true;
}

void slide_hint(Slide *slide) {
    if (slide->guide && !slide->revealed) { // below the last reply, which asks for the next line
        guide_take(slide->guide, "hint", &slide->reply);
        slide->newest = PART_REPLY;
        return;
    }
    View *reply = slide_new_reply(slide);
    size_t count = slide->stage ? slide->stage->hints.count : 0;
    if (count == 0) {
        view_say(reply, TONE_HINT, "This step has no hints.");
    } else {
        slide->hints_given += slide->hints_given < count;
        view_say(reply, TONE_HINT, "Hint %zu of %zu: %s", slide->hints_given, count,
                 slide->stage->hints.items[slide->hints_given - 1]);
    }
}

static void answer_question(Slide *slide, const char *typed, View *reply) {
    Ruling ruling = question_judge(reply->arena, slide->question, typed);
    if (ruling.error) {
        view_error(reply, ruling.error);
    } else if (ruling.ruled == RULED_NO_ATTEMPT) {
        view_say(reply, TONE_HINT, "%s",
                 ruling.reply ? ruling.reply : question_format(slide->question));
    } else if (slide->step->kind == STEP_PREDICT && !slide->revealed) {
        slide->prediction = arena_string(slide->arena, typed);
        view_say(reply, TONE_QUESTION, "We predict: %s", typed);
    } else {
        bool right = ruling.ruled == RULED_RIGHT;
        view_say(reply, TONE_QUESTION, "We say: %s", typed);
        view_say(reply, right ? TONE_GOOD : TONE_BAD, "%s %s",
                 right ? "That is right." : "Not yet.", ruling.reply ? ruling.reply : "");
    }
}

static void answer_in_proof(Slide *slide, const char *typed, View *reply) {
    Error error;
    if (!slide->guide) {
        ProofTask task = stage_proof_task(slide->stage);
        slide->guide = guide_open(arena_copy(slide->arena, &task, 1, sizeof task), &error);
    }
    if (!slide->guide) {
        view_error(reply, &error);
        return;
    }
    if (!is_blank(typed))
        view_say(reply, TONE_QUESTION, "We say: %s", typed);
    guide_take(slide->guide, is_blank(typed) ? "goal" : typed, reply);
    slide->revealed = guide_is_finished(slide->guide);
    slide->click = slide->clicks = slide->ending.blocks.count = 0;
    if (slide->revealed)
        add_explain_click(slide);
}

void slide_answer(Slide *slide, const char *typed) {
    (slide->question ? answer_question : answer_in_proof)(slide, typed, slide_new_reply(slide));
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
    view_say(&chart, TONE_TITLE, "Random play%s%s", *start ? ", " : "", start);
    simulation_show(setup->game, &simulation, &chart);
    arena_free(slide->simulation.arena);
    slide->simulation = chart;
    slide->newest = PART_CHARTS;
    return true;
}
