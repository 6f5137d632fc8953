// `of: finals`, `legal moves` and `winning moves`: sets, typed in any order. Each member has one
// standard text, so sets are compared as lists of texts.
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "course/step/judge.h"
#include "course/step/pupil.h"
#include "game/rules/legal.h"
#include "language/vocabulary/phrases.h"

enum { MOST_MEMBERS = 500 };

// Shorter texts first, which puts whole numbers in their order.
static int by_text(const void *left, const void *right) {
    const char *a = *(const char *const *)left;
    const char *b = *(const char *const *)right;
    return strlen(a) == strlen(b) ? strcmp(a, b)
                                  : (strlen(a) > strlen(b)) - (strlen(a) < strlen(b));
}

static const char *set_text(Arena *arena, StringList members) {
    if (members.count == 0)
        return "none";
    LIST_CLONE(arena, &members);
    qsort(members.items, members.count, sizeof *members.items, by_text);
    return text_join(arena, &members, ", ");
}

static bool too_many(const Question *question, Error *error) {
    return yaml_fail(question->node, error,
                     "The answer has more than %d members: too many to type.", MOST_MEMBERS);
}

static void take_members(Arena *arena, Question *question, bool from_proof) {
    const char *answer = set_text(arena, question->members);
    const char *sentence = question->members.count == 0
                               ? "There are none."
                               : arena_format(arena, "The answer is %s.", answer);
    question_set_truth(arena, question, answer, sentence, from_proof);
}

// `why_not` is the reason against the first member that is not in the set, or NULL.
static Ruling compare_sets(Arena *arena, const Question *question, const StringList *given,
                           const char *why_not) {
    const char *meaning = set_text(arena, *given);
    if (why_not)
        return ruled_wrong(arena, meaning, "%s", why_not);
    size_t missing = question->members.count - given->count;
    if (missing == 0)
        return ruled_right(meaning);
    if (given->count == 0)
        return ruled_wrong(arena, meaning, "There is at least one. Look again.");
    return ruled_wrong(arena, meaning, "Right so far, but %s missing. Type them all in one line.",
                       missing == 1 ? "one is" : "some are");
}

static const char *final_text(Arena *arena, const Board *board) {
    StringList numbers = {0};
    for (size_t i = 0; i < board->count; i++)
        LIST_PUSH(arena, &numbers, arena_decimal(arena, board->values[i]));
    const char *text = text_join(arena, &numbers, " ");
    return board->count == 1 ? text : arena_format(arena, "(%s)", board->count ? text : "empty");
}

static bool compute_finals(Arena *arena, Question *question, Error *error) {
    Foresight sight = question_foresight(question);
    BoardList finals = {0};
    SearchStatus status = foresee_finals(arena, &sight, &finals, error);
    if (status != SEARCH_DONE)
        return question_cannot_search(question, status, error);
    if (finals.count > MOST_MEMBERS)
        return too_many(question, error);
    question->width = finals.count > 0 ? finals.items[0].count : 1;
    for (size_t i = 0; i < finals.count; i++) {
        question->width = finals.items[i].count == question->width ? question->width : 0;
        LIST_PUSH(arena, &question->members, final_text(arena, &finals.items[i]));
    }
    question->format =
        question->width == 1
            ? "Type all the numbers in one line, in any order."
            : "Type the board's numbers. If there are more boards, put each in round brackets.";
    take_members(arena, question, false);
    return true;
}

static Ruling judge_finals(Arena *arena, const Question *question, const char *typed) {
    StringList items = pupil_says_none(arena, typed) ? (StringList){0} : pupil_list(arena, typed);
    StringList given = {0};
    IntegerList values = {0};
    const char *why_not = NULL;
    for (size_t i = 0; i < items.count; i++) {
        const char *item = items.items[i];
        bool empty = same_text(item, "empty");
        if (is_whole_number(item))
            LIST_PUSH(arena, &values, arena_from_decimal(arena, item));
        else if (*item && !empty)
            return ruled_no_attempt(arena, "I cannot read `%s` here. %s", item, question->format);
        bool at_break = i + 1 == items.count || (question->width == 0 && !*item);
        if (empty || (values.count > 0 && (values.count == question->width || at_break))) {
            Board board = board_of(arena, question->stage->game->rules, &values);
            const char *member = final_text(arena, &board);
            if (!why_not && !strings_contain(&question->members, member))
                why_not = arena_format(arena, "No play ends on %s.", member);
            strings_add_once(arena, &given, member);
            values = (IntegerList){0};
        }
    }
    if (given.count == 0 && !pupil_says_none(arena, typed))
        return ruled_no_attempt(arena, "%s", question->format);
    return compare_sets(arena, question, &given, why_not);
}

const QuestionKind QUESTION_FINALS = {NULL, compute_finals, judge_finals};

static bool list_legal_moves(Arena *arena, Question *question, Error *error) {
    const Stage *stage = question->stage;
    const Game *game = stage->game->rules;
    LegalStatus status =
        legal_list(arena, stage->setup, &stage->board, MOST_MEMBERS, &question->legal, error);
    if (status == LEGAL_FAULT)
        return question_cannot_search(question, SEARCH_FAULT, error);
    question->format =
        game->moves.count == 1 && game->moves.items[0].names.count == 1
            ? "Type all the numbers in one line, in any order, or `none`."
            : "Type the moves as you would play them, with commas between, or `none`.";
    return status == LEGAL_DONE || too_many(question, error);
}

static bool compute_legal_moves(Arena *arena, Question *question, Error *error) {
    if (!list_legal_moves(arena, question, error))
        return false;
    for (size_t i = 0; i < question->legal.count; i++)
        LIST_PUSH(arena, &question->members, move_text(arena, &question->legal.items[i]));
    take_members(arena, question, false);
    return true;
}

static bool read_winning_moves(Arena *arena, Question *question, Error *error) {
    (void)arena;
    return !game_is_puzzle(question->stage->game->rules) ||
           yaml_fail(question->node, error, "A puzzle has no players, and so no winning moves.");
}

static bool compute_winning_moves(Arena *arena, Question *question, Error *error) {
    const Stage *stage = question->stage;
    Foresight sight = question_foresight(question);
    if (!list_legal_moves(arena, question, error))
        return false;
    for (size_t i = 0; i < question->legal.count; i++) {
        const Move *move = &question->legal.items[i];
        int winner = NOBODY;
        SearchStatus status =
            move_apply(arena, stage->setup, &stage->board, move, &sight.board, error)
                ? foresee_winner(&sight, &winner, error)
                : SEARCH_FAULT;
        if (status != SEARCH_DONE)
            return question_cannot_search(question, status, error);
        if (winner == board_turn(&stage->board))
            LIST_PUSH(arena, &question->members, move_text(arena, move));
    }
    take_members(arena, question, sight.from_proof);
    return true;
}

// Cuts the list into moves by how many numbers each kind takes, whatever stands between them. A
// name goes for the moves after it too, as in "left 1, 2". False if it does not come out even.
static bool split_moves(Arena *arena, const Game *game, const char *typed, StringList *moves) {
    StringList items = pupil_list(arena, typed);
    const MoveRule *rule = game->moves.count == 1 ? &game->moves.items[0] : NULL;
    StringList numbers = {0};
    for (size_t i = 0; i < items.count; i++) {
        const char *item = items.items[i];
        if (game_rule(game, item) && numbers.count == 0)
            rule = game_rule(game, item);
        else if (is_whole_number(item) && rule)
            LIST_PUSH(arena, &numbers, item);
        else if (!*item || says(pupil_squeeze(arena, item), "take|subtract|away|remove"))
            continue;
        else
            return false;
        if (numbers.count == rule->names.count) {
            const char *text = arena_format(arena, "%s %s", game->moves.count > 1 ? rule->name : "",
                                            text_join(arena, &numbers, " "));
            LIST_PUSH(arena, moves, is_blank(text) ? item : text_trim(arena, text));
            numbers = (StringList){0};
        }
    }
    return numbers.count == 0 && moves->count > 0;
}

// The standard text of a legal move, or NULL with the reason.
static const char *find_move(Arena *arena, const Question *question, const char *text,
                             Error *error) {
    const Stage *stage = question->stage;
    Move move;
    if (!move_read(arena, stage->setup, &stage->board, text, &move, error))
        return NULL;
    for (size_t i = 0; i < question->legal.count; i++)
        if (move_same(stage->setup, &stage->board, &move, &question->legal.items[i]))
            return move_text(arena, &question->legal.items[i]);
    return move_text(arena, &move);
}

static Ruling judge_moves(Arena *arena, const Question *question, const char *typed) {
    StringList texts = {0};
    StringList given = {0};
    const char *why_not = NULL;
    if (!pupil_says_none(arena, typed) &&
        !split_moves(arena, question->stage->game->rules, typed, &texts))
        return ruled_no_attempt(arena, "I cannot read that as a list. %s", question->format);
    for (size_t i = 0; i < texts.count; i++) {
        Error error;
        const char *member = find_move(arena, question, texts.items[i], &error);
        if (!why_not && !member) {
            why_not = arena_format(arena, "Not `%s`. %s", texts.items[i],
                                   *error.fix ? error.fix : error.cause);
        } else if (!why_not && !strings_contain(&question->members, member)) {
            why_not =
                arena_format(arena, "`%s` is allowed, but it does not make sure of a win.", member);
        }
        strings_add_once(arena, &given, member ? member : texts.items[i]);
    }
    return compare_sets(arena, question, &given, why_not);
}

const QuestionKind QUESTION_LEGAL_MOVES = {NULL, compute_legal_moves, judge_moves};
const QuestionKind QUESTION_WINNING_MOVES = {read_winning_moves, compute_winning_moves,
                                             judge_moves};
