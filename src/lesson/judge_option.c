// Multiple choice: by letter, by the option's text, or by words that only one option begins with.
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "lesson/judge.h"
#include "lesson/pupil.h"

static bool compute(Arena *arena, Question *question, Error *error) {
    (void)error;
    const Step *step = question->stage->step;
    Truth *truth = &question->truth;
    for (size_t i = 0; i < step->options.count; i++) {
        LIST_PUSH(arena, &truth->choices,
                  stage_fill(arena, question->stage, step->options.items[i]));
    }
    truth->answer = truth->choices.items[step->answer];
    truth->sentence =
        arena_format(arena, "The answer is (%c) %s", (int)('a' + step->answer), truth->answer);
    question->format = arena_format(arena, "Type a letter from `a` to `%c`, or the option's words.",
                                    (int)('a' + step->options.count - 1));
    return true;
}

typedef bool Match(Arena *arena, const char *typed, const char *option, size_t index);

static bool by_exact_text(Arena *arena, const char *typed, const char *option, size_t index) {
    (void)index;
    return same_text(text_trim(arena, typed), option);
}

static bool by_text(Arena *arena, const char *typed, const char *option, size_t index) {
    (void)index;
    return same_text(pupil_squeeze(arena, pupil_core(arena, typed)),
                     pupil_squeeze(arena, pupil_core(arena, option)));
}

// "b", "(b)", "b." and "b) The option's text".
static bool by_letter(Arena *arena, const char *typed, const char *option, size_t index) {
    const char *at = pupil_squeeze(arena, pupil_core(arena, typed));
    at += starts_with(at, "option") ? strlen("option") : 0;
    at += *at == '(';
    if (*at != (int)('a' + index)) {
        return false;
    }
    at += 1 + strspn(at + 1, ").:");
    return !*at || same_text(at, pupil_squeeze(arena, option));
}

static bool by_first_words(Arena *arena, const char *typed, const char *option, size_t index) {
    (void)index;
    const char *words = pupil_words(arena, typed);
    const char *whole = pupil_words(arena, option);
    return isalpha((unsigned char)words[0]) && words[1] && !pupil_says(words, "the|it|an") &&
           (after_words(whole, words) || same_text(words, arena_format(arena, "%s wins", whole)));
}

static Ruling judge(Arena *arena, const Question *question, const char *typed) {
    static Match *const ways[] = {by_exact_text, by_text, by_letter, by_first_words};
    const StringList *options = &question->truth.choices;
    for (size_t way = 0; way < COUNT_OF(ways); way++) {
        size_t matches = 0;
        size_t chosen = 0;
        for (size_t i = 0; i < options->count; i++) {
            if (ways[way](arena, typed, options->items[i], i)) {
                matches++;
                chosen = i;
            }
        }
        if (matches == 1) {
            return chosen == question->stage->step->answer
                       ? ruled_right(options->items[chosen])
                       : ruled_wrong(arena, options->items[chosen],
                                     "Not (%c). Try each option on a small example.",
                                     (int)('a' + chosen));
        }
    }
    return ruled_no_attempt(arena, "I cannot tell which option that is. %s", question->format);
}

const QuestionKind QUESTION_OPTION = {NULL, compute, judge};
