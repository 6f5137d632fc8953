// `of: winner`: who can force a win, or in a puzzle, whether the goal can be reached.
#include "base/text.h"
#include "course/step/judge.h"
#include "course/step/pupil.h"
#include "game/search/oracle.h"
#include "language/vocabulary/phrases.h"

enum { LONGEST_WAY_TOLD = 20 };

static const Game *game_of(const Question *question) {
    const Stage *stage = question->stage;
    return (stage->game ? stage->game : stage->vast_game)->rules;
}

static bool proof_names_winner(Arena *arena, Question *question) {
    const Game *game = game_of(question);
    const Binding *params = NULL;
    for (size_t i = game->params.count; i-- > 0;) {
        const Param *param = &game->params.items[i];
        mpz_srcptr value = binding_find(question->stage->values, param->name);
        params = binding_add(arena, params, param->name, value ? value : param->usual);
    }
    OracleSource source = lesson_game_oracle(question->stage->vast_game);
    const Oracle *oracle = source.get(source.context);
    return oracle && oracle->start_winner(oracle->state, params, &question->player);
}

static bool compute_winner(Arena *arena, Question *question, Error *error) {
    const Game *game = game_of(question);
    Foresight sight = question_foresight(question);
    SearchStatus status;
    if (question->stage->game) {
        status = foresee_winner(&sight, &question->player, error);
    } else {
        sight.from_proof = true;
        status = proof_names_winner(arena, question) ? SEARCH_DONE : SEARCH_OVER_BUDGET;
    }
    if (status != SEARCH_DONE)
        return question_cannot_search(question, status, error);
    StringList *choices = &question->truth.choices;
    LIST_PUSH(arena, choices, game->players[0]);
    LIST_PUSH(arena, choices, game->players[1]);
    LIST_PUSH(arena, choices, "it depends");
    question->format =
        arena_format(arena, "Type `%s`, `%s` or `it depends`.", game->players[0], game->players[1]);
    if (question->player == NOBODY) {
        question_set_truth(arena, question, "draw", "Neither player can force a win.", false);
    } else {
        const char *name = game->players[question->player];
        question_set_truth(arena, question, name, arena_format(arena, "%s wins.", name),
                           sight.from_proof);
    }
    return true;
}

static Ruling judge_winner(Arena *arena, const Question *question, const char *typed) {
    const Game *game = game_of(question);
    int player = NOBODY;
    if (pupil_says_depends(arena, typed) || pupil_says_draw(arena, typed)) {
        const char *meaning = pupil_says_draw(arena, typed) ? "draw" : "it depends";
        return question->player == NOBODY
                   ? ruled_right("draw")
                   : ruled_wrong(arena, meaning,
                                 "One of them can be sure to win, whatever the other does. Which?");
    }
    if (pupil_winner(arena, typed, game, &player)) {
        const char *name = game->players[player];
        return player == question->player
                   ? ruled_right(name)
                   : ruled_wrong(arena, name,
                                 "%s cannot be sure to win here. Try playing it out on paper.",
                                 name);
    }
    if (says(pupil_words(arena, typed),
             "me|i|i do|i win|i will|i would|you|you do|you win|computer|the computer|"
             "the computer wins")) {
        return ruled_no_attempt(arena, "Say it by name: %s moves first, and %s second.",
                                game->players[0], game->players[1]);
    }
    const char *near = nearest_word(pupil_core(arena, typed), game->players, 2);
    return near ? ruled_no_attempt(arena, "Did you mean `%s`? If so, type that.", near)
                : ruled_no_attempt(arena, "I cannot tell who you mean. %s", question->format);
}

const QuestionKind QUESTION_WINNER = {NULL, compute_winner, judge_winner};

static bool read_goal(Arena *arena, Question *question, Error *error) {
    (void)arena;
    return game_of(question)->goal ||
           yaml_fail(question->node, error, "This puzzle has no players and no goal to win.");
}

static const char *tell_way(Arena *arena, const MoveList *way) {
    if (way->count == 0)
        return "It is done already.";
    if (way->count > LONGEST_WAY_TOLD)
        return arena_format(arena, "It can be done, in %zu moves.", way->count);
    StringList moves = {0};
    for (size_t i = 0, times = 1; i < way->count; i++, times++) {
        const char *move = move_text(arena, &way->items[i]);
        if (i + 1 == way->count || !same_text(move, move_text(arena, &way->items[i + 1]))) {
            LIST_PUSH(arena, &moves,
                      times == 1 ? arena_format(arena, "`%s`", move)
                                 : arena_format(arena, "`%s` %zu times", move, times));
            times = 0;
        }
    }
    return arena_format(arena, "It can be done: %s.", text_join(arena, &moves, ", "));
}

static bool compute_goal(Arena *arena, Question *question, Error *error) {
    Foresight sight = question_foresight(question);
    Reach reach = {0};
    SearchStatus status = foresee_goal(arena, &sight, &reach, error);
    if (status != SEARCH_DONE)
        return question_cannot_search(question, status, error);
    LIST_PUSH(arena, &question->truth.choices, "yes");
    LIST_PUSH(arena, &question->truth.choices, "no");
    question->format = "Type `yes` if it can be done, and `no` if it cannot.";
    question_set_truth(arena, question, reach.found ? "yes" : "no",
                       reach.found ? tell_way(arena, &reach.way) : "It cannot be done.",
                       sight.from_proof);
    return true;
}

static Ruling judge_goal(Arena *arena, const Question *question, const char *typed) {
    bool yes = false;
    if (pupil_says_depends(arena, typed)) {
        return ruled_wrong(arena, "it depends",
                           "One way is enough. Is there any way at all to do it?");
    }
    if (!pupil_yes_or_no(arena, typed, &yes))
        return ruled_no_attempt(arena, "%s", question->format);
    const char *meaning = yes ? "yes" : "no";
    return same_text(meaning, question->truth.answer)
               ? ruled_right(meaning)
               : ruled_wrong(arena, meaning, "%s",
                             yes ? "Can you write down the moves that would do it?"
                                 : "Are you sure? Try a few more moves on paper.");
}

const QuestionKind QUESTION_GOAL = {read_goal, compute_goal, judge_goal};
