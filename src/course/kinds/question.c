// Steps with a truth, against which one line is judged: `predict`, `ask` and `choose`.
#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/step/pupil.h"
#include "course/step/show.h"
#include "course/step/understand.h"
#include "game/rules/record.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"

enum { TRIES_BEFORE_OFFER = 2 };

static bool is_prediction(const Activity *activity) {
    return activity->kind->is_guess;
}

static bool read_options(Arena *arena, Step *step, Error *error) {
    enum { LETTERS = 26 };
    const YamlNode *list = yaml_get(step->yaml, "options");
    const char *answer = "";
    if (!step_read_texts(arena, step, "options", &step->options, error) ||
        !step_read_text(step, "answer", &answer, error))
        return false;
    if (step->options.count < 2 || step->options.count > LETTERS)
        return yaml_fail(list, error, "`options` is a list of 2 to %d texts.", LETTERS);
    answer = text_trim(arena, answer);
    step->answer = step->options.count;
    for (size_t i = 0; i < step->options.count; i++) {
        StringList above = {step->options.items, i, i};
        if (strings_contain(&above, step->options.items[i]))
            return yaml_fail(list, error, "`%s` is an option twice.", step->options.items[i]);
        if (same_text(step->options.items[i], answer))
            step->answer = i;
    }
    if (step->answer == step->options.count) {
        const char *near = nearest_word(answer, step->options.items, step->options.count);
        yaml_fail(yaml_get(step->yaml, "answer"), error, "`%s` is not one of the options.", answer);
        error_fix(error, "Copy the right option's whole text, such as `%s`.",
                  near ? near : step->options.items[0]);
        return false;
    }
    return true;
}

static bool read_reveal(Arena *arena, Step *step, Error *error) {
    static const char *const reveals[] = {"now", "later"};
    size_t reveal = 0;
    (void)arena;
    bool read =
        yaml_choice(yaml_get(step->yaml, "reveal"), reveals, COUNT_OF(reveals), &reveal, error);
    step->reveal_later = reveal == 1;
    return read;
}

static bool read_model(Arena *arena, Step *step, Error *error) {
    (void)arena;
    return step_read_text(step, "model", &step->model, error);
}

static bool names_a_counter(const Game *game, const YamlNode *node) {
    for (size_t i = 0; node && i < game->counters.count; i++)
        if (same_text(node->text, game->counters.items[i].name))
            return true;
    return false;
}

// A question's moves, without whatever could be the very answer: the watched quantities, or even
// the boards.
static void show_moves_so_far(const Stage *stage, View *view) {
    Arena *arena = view->arena;
    const YamlNode *of = yaml_get(stage->step->yaml, "of");
    const YamlNode *asked = of ? of : yaml_get(stage->step->yaml, "equals");
    const ExprList nothing = {0};
    if (names_a_counter(stage->game->rules, asked)) {
        StringList moves = {0};
        for (size_t i = 0; i < stage->moves.count; i++) {
            LIST_PUSH(arena, &moves,
                      arena_format(arena, "`%s`", move_text(arena, &stage->moves.items[i])));
        }
        view_play(view, record_view(arena, stage->setup, &nothing, &(MoveList){0}, 0));
        view_say(view, TONE_PLAIN, "Then: %s", text_join(arena, &moves, ", "));
        return;
    }
    bool safe = !asked || yaml_is_phrase(asked, "winner") || yaml_is_phrase(asked, "legal moves") ||
                yaml_is_phrase(asked, "winning moves");
    view_play(view,
              record_view(arena, stage->setup, safe ? &stage->watch : &nothing, &stage->moves, 0));
}

static bool show_setting(const Activity *activity, View *view) {
    const Stage *stage = activity->stage;
    if (stage->moves.count > 0)
        show_moves_so_far(stage, view);
    for (size_t i = 0; i < stage->step->options.count; i++) {
        view_say(view, TONE_PLAIN, "(%c) %s", (int)('a' + i),
                 stage_fill(view->arena, stage, stage->step->options.items[i]));
        view_mark_last_offered(view);
    }
    return true;
}

// A room sees the start too, but no quantity, which might be the answer.
static bool pose_question(const Activity *activity, View *view) {
    const Stage *stage = activity->stage;
    if (activity_asks_about_start(activity))
        view_play(view, record_view(view->arena, stage->setup, &(ExprList){0}, &stage->moves, 0));
    return show_setting(activity, view);
}

static bool show_truth(const Activity *activity, View *view) {
    view_say(view, TONE_GOOD, "%s", question_truth(activity->question)->sentence);
    return true;
}

static void show_question(Activity *activity, View *view) {
    const Standing *standing = &activity->standing;
    if (activity->waiting) {
        view_say(view, TONE_QUIET, is_prediction(activity) ? "One guess. %s" : "%s",
                 question_format(activity->question));
        if (question_truth(activity->question)->choices.count > 0)
            view_mark_last_offered(view);
    } else if (standing->answer) {
        view_say(view, TONE_QUIET, "You said: %s", standing->answer);
    }
}

void activity_reveal(const Activity *activity, View *view) {
    if (activity->fault)
        return;
    StepStatus status = activity->standing.status;
    const char *sentence = question_truth(activity->question)->sentence;
    if (status == STATUS_RIGHT) {
        view_say(view, TONE_GOOD, "You guessed right. %s", sentence);
    } else if (status == STATUS_GUESSED_WRONG) {
        view_say(view, TONE_HINT, "Not this time. %s", sentence);
        Ruling ruling = question_judge(view->arena, activity->question, activity->standing.answer);
        show_passage(view, TONE_HINT, ruling.mistake ? ruling.reply : NULL);
    } else {
        view_say(view, TONE_PLAIN, "%s", sentence);
    }
    show_passage(view, TONE_PLAIN, activity->stage->explain);
}

static void give_hint(Activity *activity, View *view) {
    const StringList *hints = &activity->stage->hints;
    if (activity_next_hint(activity, view))
        return;
    if (hints->count > 0) {
        view_say(view, TONE_HINT, "That was the last hint: %s", hints->items[hints->count - 1]);
    } else {
        view_say(view, TONE_HINT, "Try a small example on paper. %s",
                 question_format(activity->question));
    }
    view_say(view, TONE_QUIET, "%s",
             is_prediction(activity) ? "Any guess will do: a wrong one costs nothing."
                                     : "If you are still stuck, `skip` shows the answer.");
}

static void explain_no_attempt(const Activity *activity, const Ruling *ruling, const char *line,
                               View *view) {
    const char *denied = said_after(line, "[it's|it is] not");
    if (denied && is_whole_number(denied)) {
        view_say(view, TONE_HINT, "That says what it is not. Can you say what it is? %s",
                 question_format(activity->question));
    } else if (ruling->error) {
        view_error(view, ruling->error);
        view_say(view, TONE_QUIET, "That does not count as a try. %s",
                 question_format(activity->question));
    } else {
        show_passage(view, TONE_HINT, ruling->reply);
    }
}

static bool take_prediction(Activity *activity, const Ruling *ruling, View *view) {
    activity->standing.status = ruling->ruled == RULED_RIGHT ? STATUS_RIGHT : STATUS_GUESSED_WRONG;
    activity->waiting = false;
    if (activity->step->reveal_later)
        view_say(view, TONE_PLAIN, "Your guess is noted. We will see in a moment.");
    else
        activity_reveal(activity, view);
    return true;
}

static bool take_answer(Activity *activity, const Ruling *ruling, View *view) {
    if (ruling->ruled == RULED_RIGHT) {
        if (ruling->reply)
            view_say(view, TONE_GOOD, "Right. %s", ruling->reply);
        else
            view_say(view, TONE_GOOD, "Right.");
        const Truth *truth = question_truth(activity->question);
        if (truth->from_proof)
            view_say(view, TONE_PLAIN, "%s", truth->sentence);
        return activity_finish(activity, STATUS_RIGHT, view);
    }
    show_passage(view, TONE_BAD,
                 ruling->mistake ? arena_format(view->arena, "Not quite. %s", ruling->reply)
                                 : ruling->reply);
    if (activity->waiting && activity->standing.attempts >= TRIES_BEFORE_OFFER)
        view_say(view, TONE_QUIET, "Try again, or type `hint`. `skip` shows the answer.");
    return false;
}

static bool take_question(Activity *activity, const char *line, View *view) {
    Arena *arena = view->arena;
    if (is_prediction(activity) && !activity->waiting) {
        view_say(view, TONE_PLAIN, "A prediction has just one try. Press Enter to go on.");
        return false;
    }
    if (intent_of(line) == INTENT_UNDO || intent_of(line) == INTENT_REDO) {
        view_say(view, TONE_PLAIN, "There is nothing to undo or redo here. Just type an answer.");
        return false;
    }
    if (intent_of(line) == INTENT_HINT) {
        give_hint(activity, view);
        return false;
    }
    Ruling ruling = question_judge(arena, activity->question, line);
    if (ruling.ruled == RULED_NO_ATTEMPT && intent_is_lost(intent_of(line))) {
        view_say(view, TONE_PLAIN, "That is fine: not knowing yet is where everyone starts.");
        give_hint(activity, view);
        return false;
    }
    if (ruling.reading)
        view_say(view, TONE_QUIET, "Read as: %s", ruling.reading);
    if (ruling.ruled == RULED_NO_ATTEMPT) {
        explain_no_attempt(activity, &ruling, line, view);
        return false;
    }
    if (activity->waiting)
        activity_count_attempt(activity, line, ruling.ruled == RULED_WRONG ? ruling.meaning : NULL);
    return (is_prediction(activity) ? take_prediction : take_answer)(activity, &ruling, view);
}

static Likely understand_answer(const Activity *activity, Arena *arena, const char *typed) {
    const Standing *standing = &activity->standing;
    const char *last =
        standing->typed.count > 0 ? standing->typed.items[standing->typed.count - 1] : NULL;
    return question_understand(arena, activity->question,
                               standing->answer ? standing->answer : last, typed);
}

static void give_up_question(Activity *activity, View *view) {
    activity->waiting = !is_prediction(activity);
    if (!activity->step->reveal_later)
        view_say(view, TONE_PLAIN, "%s", question_truth(activity->question)->sentence);
}

// A room's prediction is not judged until the reveal.
static void hear_answer(Activity *activity, const char *line, View *view) {
    const Likely likely = question_understand(view->arena, activity->question, NULL, line);
    line = likely.sure ? likely.line : line;
    Ruling ruling = question_judge(view->arena, activity->question, line);
    if (ruling.error) {
        view_error(view, ruling.error);
    } else if (ruling.ruled == RULED_NO_ATTEMPT) {
        view_say(view, TONE_HINT, "%s",
                 ruling.reply ? ruling.reply : question_format(activity->question));
    } else if (is_prediction(activity) && !activity->revealed) {
        activity_count_attempt(activity, line, NULL);
        view_say(view, TONE_QUESTION, "We predict: %s", line);
    } else {
        const char *reply = ruling.reply ? ruling.reply : "";
        view_say(view, TONE_QUESTION, "We say: %s", line);
        if (ruling.ruled == RULED_RIGHT)
            view_say(view, TONE_GOOD, "That is right. %s", reply);
        else
            view_say(view, TONE_BAD, "Not yet. %s", reply);
    }
}

static const char *reading_of(Arena *arena, const Stage *stage, const char *typing) {
    Scope scope = stage->game ? game_board_scope(arena, stage->game->rules) : (Scope){0};
    scope.closed = false;
    Reading reading;
    return parse_expr(arena, typing, &scope, WANT_EITHER, &reading, NULL)
               ? print_expr(arena, reading.expr)
               : NULL;
}

static void offer_question(const Activity *activity, Offer *offer) {
    if (!activity->waiting)
        return;
    const StringList *choices = &question_truth(activity->question)->choices;
    AnswerForm form = question_answer_form(activity->question);
    QuestionOffer *question = ARENA_NEW(offer->arena, QuestionOffer);
    *question = (QuestionOffer){.text = activity->stage->text,
                                .is_prediction = is_prediction(activity),
                                .entry = form == ANSWER_FORMULA ? ENTRY_MATHS : ENTRY_LINE};
    for (size_t i = 0; i < choices->count; i++) {
        // An option's own text may be a control word, such as `back`.
        const char *line = form == ANSWER_OPTION
                               ? arena_format(offer->arena, "(%c)", (int)('a' + i))
                               : choices->items[i];
        LIST_PUSH(offer->arena, &question->options, ((Button){choices->items[i], line}));
    }
    if (activity_asks_about_start(activity))
        question->start = record_picture(offer->arena, activity->stage->setup,
                                         &activity->stage->setup->start, NULL);
    if (offer->typing && form == ANSWER_FORMULA)
        offer->reading = reading_of(offer->arena, activity->stage, offer->typing);
    offer->question = question;
}

#define QUESTION_PARTS                                                                             \
    .is_one_line = true, .is_question = true, .is_about_board = true, .body = show_setting,        \
    .pose = pose_question, .answer = show_truth,                                                   \
    .help = "Type your answer and press Enter. What I cannot read does not count as a try.",       \
    .show = show_question, .understand = understand_answer, .take = take_question,                 \
    .give_up = give_up_question, .offer = offer_question, .hear = hear_answer

const StepKind STEP_PREDICT = {
    QUESTION_PARTS,      .name = "predict", .needed_keys = "of", .optional_keys = "moves reveal",
    .read = read_reveal, .is_guess = true,  .prompt = "guess> ", .room_keys = "`vote`   `reveal`",
    .ruled_lines = 1,
};

const StepKind STEP_ASK = {
    QUESTION_PARTS,
    .name = "ask",
    .optional_keys = "given moves model equals means such-that find settles of",
    .read = read_model,
    .prompt = "answer> ",
    .room_keys = "`answer`   `vote`   `hint`   `reveal`",
    .ruled_lines = 1,
};

const StepKind STEP_CHOOSE = {
    QUESTION_PARTS,
    .name = "choose",
    .needed_keys = "options answer",
    .optional_keys = "paraphrases moves",
    .read = read_options,
    .prompt = "answer> ",
    .room_keys = "`answer`   `vote`   `hint`   `reveal`",
    .instruction = "Ring one letter.",
};
