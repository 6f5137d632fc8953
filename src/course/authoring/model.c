#include "course/authoring/model.h"

#include <string.h>

#include "base/job.h"
#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/lesson/work.h"
#include "course/step/foresee.h"
#include "course/step/formula.h"
#include "course/step/show.h"
#include "game/rules/legal.h"
#include "game/search/oracle.h"
#include "game/search/reach.h"
#include "game/search/solver.h"

enum { MOST_MOVES = 5000, MOST_GAMES = 50, MOST_CHOICES = 10000 };

typedef struct {
    Arena *arena;
    Work *work;
    const Step *step;
    Activity *activity;
    StringList lines;
    Error error;
} Modeller;

static void type_line(Modeller *modeller, const char *line) {
    View unseen = {.arena = arena_new()};
    LIST_PUSH(modeller->arena, &modeller->lines, arena_string(modeller->arena, line));
    work_take(modeller->work, modeller->step, line, &unseen);
    arena_free(unseen.arena);
}

static bool is_over(const Modeller *modeller) {
    return standing_is_over(&modeller->activity->standing);
}

static bool fail_at(Modeller *modeller, const char *key, const char *cause) {
    const YamlNode *node = yaml_get(modeller->step->yaml, key);
    return yaml_fail(node ? node : modeller->step->yaml, &modeller->error, "%s", cause);
}

static bool answer_question(Modeller *modeller) {
    Arena *arena = modeller->arena;
    const Question *question = modeller->activity->question;
    const char *answer = question_truth(question)->answer;
    const char *model = stage_fill(arena, modeller->activity->stage, modeller->step->model);
    answer = model ? text_trim(arena, model) : answer;
    if (modeller->step->kind == &STEP_CHOOSE) {
        // An option may be a word such as `back`, or another option's letter.
        const char *letter = arena_format(arena, "(%c)", (int)('a' + modeller->step->answer));
        answer = question_judge(arena, question, letter).ruled == RULED_RIGHT ? letter : answer;
    }
    if (!answer) {
        fail_at(modeller, "ask", "No answer to this could be found, so there may be none.");
        error_fix(&modeller->error, "Give one right answer as `model`.");
        return false;
    }
    answer = text_on_one_line(arena, answer);
    Ruling ruling = question_judge(arena, question, answer);
    if (ruling.ruled != RULED_RIGHT) {
        return fail_at(modeller, "model",
                       arena_format(arena, "The answer `%s` is not accepted. %s", answer,
                                    ruling.error ? ruling.error->cause : ruling.reply));
    }
    type_line(modeller, answer);
    return true;
}

static bool write_proof(Modeller *modeller) {
    const Stage *stage = modeller->activity->stage;
    ProofTask task = stage_proof_task(stage);
    StringList typed = {0};
    ModelFault fault = {0};
    if (!lint_model(modeller->arena, &task, &typed, &fault)) {
        modeller->error = show_model_fault(stage, &fault);
        return false;
    }
    if (modeller->step->own_theorem) {
        type_line(modeller, modeller->step->theorem);
        if (!modeller->activity->guide) {
            return fail_at(modeller, "model",
                           "This theorem would be refused, as saying too little.");
        }
    }
    for (size_t i = 0; i < typed.count && !is_over(modeller); i++)
        type_line(modeller, typed.items[i]);
    return is_over(modeller) || fail_at(modeller, "model", "The model does not finish the proof.");
}

static bool invent(Modeller *modeller) {
    StringList changes = text_lines(modeller->arena, modeller->step->model);
    for (size_t i = 0; i < changes.count; i++)
        type_line(modeller, changes.items[i]);
    type_line(modeller, "done");
    return is_over(modeller) ||
           fail_at(modeller, "model", "These rules change no move, or allow none from the start.");
}

// A move that keeps the win and gets nearer to it; move->rule stays NULL if there is none.
static void find_winning_move(Arena *arena, const Activity *activity, WinnerSolver *solver,
                              Move *move) {
    const Setup *setup = activity->setup;
    const Board *board = play_board(activity->play);
    Outcome outcome;
    Error ignored;
    if (solver_outcome(solver, board, &outcome, &ignored) != SEARCH_DONE) {
        OracleSource source = lesson_game_oracle(activity->stage->game);
        const Oracle *oracle = source.get(source.context);
        if (oracle && !oracle->reply(oracle->state, arena, setup, board, move))
            move->rule = NULL;
        return;
    }
    MoveList moves = {0};
    uint32_t best = 0;
    legal_list(arena, setup, board, MOST_CHOICES, &moves, &ignored);
    for (size_t i = 0; i < moves.count; i++) {
        Board after;
        if (move_apply(arena, setup, board, &moves.items[i], &after, &ignored) &&
            solver_outcome(solver, &after, &outcome, &ignored) == SEARCH_DONE &&
            outcome.winner == board_turn(board) && (!move->rule || outcome.rank < best)) {
            *move = moves.items[i];
            best = outcome.rank;
        }
    }
}

static void play_moves_out(Modeller *modeller, size_t most_moves) {
    Activity *activity = modeller->activity;
    bool to_win = modeller->step->until_win && !game_is_puzzle(activity->setup->game);
    WinnerSolver *solver = solver_new(activity->setup, budget_quick());
    Arena *scratch = arena_new();
    Random random = {1};
    for (size_t i = 0;
         i < most_moves && job_spend(1) && !is_over(modeller) && activity->games <= MOST_GAMES;
         i++) {
        Move move = {0};
        Error ignored;
        if (to_win)
            find_winning_move(scratch, activity, solver, &move);
        if (play_state(activity->play) != PLAY_GOING ||
            (!move.rule && !legal_random(scratch, activity->setup, play_board(activity->play),
                                         &random, &move, &ignored)) ||
            !move.rule)
            break;
        type_line(modeller, move_text(scratch, &move));
        arena_clear(scratch);
    }
    arena_free(scratch);
    solver_free(solver);
}

static bool reach_goal(Modeller *modeller) {
    const Setup *setup = modeller->activity->setup;
    Reach reach = {0};
    Error ignored;
    SearchStatus status =
        search_goal_from(modeller->arena, setup, &setup->start, budget_full(), &reach, &ignored);
    if (!reach.found) {
        return fail_at(
            modeller, "until",
            status == SEARCH_DONE
                ? "This cannot be won: no play reaches the goal."
                : "This may be impossible to win: a long search found no way to the goal.");
    }
    for (size_t i = 0; i < reach.way.count; i++)
        type_line(modeller, move_text(modeller->arena, &reach.way.items[i]));
    return true;
}

static bool can_be_won(Modeller *modeller) {
    const Activity *activity = modeller->activity;
    const Step *step = modeller->step;
    Foresight sight = {activity->stage->game, activity->setup, activity->setup->start, false,
                       false};
    int winner = NOBODY;
    Error ignored;
    if (step->against == AGAINST_RANDOM || step->against == AGAINST_HUMAN ||
        foresee_winner(&sight, &winner, &ignored) != SEARCH_DONE || winner == activity->player)
        return true;
    fail_at(modeller, "until",
            arena_format(modeller->arena,
                         "This cannot be won: from this start, %s cannot force a win.",
                         activity->setup->game->players[activity->player]));
    error_fix(&modeller->error, "Change `with` or `as`, or use `until: end`.");
    return false;
}

static bool play(Modeller *modeller) {
    const Game *game = modeller->activity->setup->game;
    bool until_win = modeller->step->until_win;
    if (play_state(modeller->activity->play) != PLAY_GOING)
        return fail_at(modeller, "with", "This game is over before the learner can move.");
    if (game_is_puzzle(game) && !until_win) {
        play_moves_out(modeller, 1);
        if (!is_over(modeller))
            type_line(modeller, "done");
    } else if (game_is_puzzle(game) && game->goal) {
        if (!reach_goal(modeller))
            return false;
    } else if (until_win && !game_is_puzzle(game) && !can_be_won(modeller)) {
        return false;
    } else {
        play_moves_out(modeller, MOST_MOVES);
    }
    if (play_state(modeller->activity->play) == PLAY_BROKEN)
        return fail_at(modeller, "play", "Play meets a rule that has no meaning. Lint the game.");
    return is_over(modeller) ||
           fail_at(modeller, "until",
                   until_win ? "This cannot be won, as far as many tries can tell."
                             : "This game does not come to an end in thousands of moves.");
}

static bool do_step(Modeller *modeller) {
    // A proof's model is checked even so, since that can say which of its keys is at fault.
    if (modeller->activity->fault && modeller->step->kind != &STEP_PROVE) {
        modeller->error = *modeller->activity->fault;
        return false;
    }
    const Step *step = modeller->step;
    if (!step_needs_input(step))
        return true;
    if (step->kind->is_question)
        return answer_question(modeller);
    if (step->kind->is_game)
        return play(modeller);
    if (step->kind->is_proof)
        return write_proof(modeller);
    if (step->invented)
        return invent(modeller);
    type_line(modeller, step->model ? step->model : "I have a guess, but no proof yet.");
    return true;
}

StringList model_step(Arena *arena, Work *work, const Step *step, Findings *findings) {
    Modeller modeller = {
        .arena = arena, .work = work, .step = step, .activity = work_visit(work, step)};
    if (!do_step(&modeller))
        LIST_PUSH(arena, findings, modeller.error);
    if (!is_over(&modeller))
        type_line(&modeller, "skip");
    return modeller.lines;
}

StringList model_lines(Arena *arena, const Lesson *lesson, uint64_t seed, Findings *findings) {
    Work *work = work_new(shelf_new(arena, lesson), seed);
    StringList lines = {0};
    for (size_t i = 0; i < lesson->steps.count; i++) {
        const Step *step = lesson->steps.items[i];
        for (size_t lead = 0; lead <= step->lead_up.count; lead++) {
            StringList more =
                model_step(arena, work,
                           lead < step->lead_up.count ? step->lead_up.items[lead] : step, findings);
            LIST_APPEND(arena, &lines, &more);
        }
    }
    work_free(work);
    return lines;
}

static GuideResult try_line(Guide *guide, const char *line) {
    View unseen = {.arena = arena_new()};
    GuideResult result = guide_take(guide, line, &unseen);
    arena_free(unseen.arena);
    return result;
}

static Guide *guide_after(const ProofTask *task, const StringList *typed, size_t count) {
    Guide *guide = guide_open(task, &(Error){0});
    for (size_t i = 0; guide && i < count; i++)
        try_line(guide, typed->items[i]);
    return guide;
}

static bool has_letter(const char *text, char letter) {
    for (const char *at = text; (at = strchr(at, letter)); at++)
        if (formula_is_lone_letter(text, at))
            return true;
    return false;
}

// What a line says about a letter that the learner brings in depends on their own earlier lines.
static bool has_letter_of_its_own(Arena *arena, const ProofTask *task, const char *line) {
    Scope scope = task->game ? game_move_scope(arena, task->game, NULL) : (Scope){0};
    for (const char *at = line; *at; at++)
        if (formula_is_lone_letter(line, at) && !has_letter(task->theorem, *at) &&
            !strings_contain(&scope.names, (const char[]){*at, '\0'}))
            return true;
    return false;
}

// A mistake may be a true line that comes too soon, so one refusal is enough.
static bool is_never_refused(const ProofTask *task, const StringList *typed,
                             const Mistake *mistake) {
    bool accepted = false;
    bool refused = false;
    Guide *guide = guide_after(task, typed, 0);
    for (size_t i = 0; guide && !refused && i < typed->count && job_spend(1); i++) {
        const bool applies = guide_remark(guide, mistake->say) != NULL;
        GuideResult result = applies ? try_line(guide, mistake->answer->text) : GUIDE_NO_ATTEMPT;
        refused = applies && (result == GUIDE_REFUSED || result == GUIDE_NO_ATTEMPT);
        if (result == GUIDE_ACCEPTED || result == GUIDE_FINISHED) {
            accepted = true;
            guide_free(guide);
            guide = guide_after(task, typed, i);
        }
        if (guide && !refused)
            try_line(guide, typed->items[i]);
    }
    guide_free(guide);
    return accepted && !refused;
}

void model_try_mistakes(Arena *arena, const Stage *stage, Findings *findings) {
    const Step *step = stage->step;
    ProofTask task = stage_proof_task(stage);
    StringList typed = {0};
    if (step->mistakes.count == 0 || !lint_model(arena, &task, &typed, &(ModelFault){0}))
        return;
    for (size_t i = 0; i < step->mistakes.count && job_spend(1); i++) {
        const Mistake *mistake = &step->mistakes.items[i];
        Error error;
        if (!has_letter_of_its_own(arena, &task, mistake->answer->text) &&
            is_never_refused(&task, &typed, mistake)) {
            yaml_fail(mistake->answer, &error,
                      "`%s` is listed as a mistake, but the proof accepts it.",
                      mistake->answer->text);
            LIST_PUSH(arena, findings, error);
        }
    }
}
