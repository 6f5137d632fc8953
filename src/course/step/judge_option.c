// Multiple choice: by letter, by the option's text, or by words that only one option has.
#include <string.h>

#include "base/text.h"
#include "course/step/judge.h"
#include "course/step/pupil.h"
#include "language/vocabulary/phrases.h"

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
    question->format = arena_format(arena, "Type %s `%c`, or the option's words.",
                                    step->options.count == 2 ? "`a` or" : "a letter from `a` to",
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
    if (*at != (int)('a' + index))
        return false;
    at += 1 + strspn(at + 1, ").:");
    return !*at || same_text(at, pupil_squeeze(arena, option));
}

static StringList telling_words(Arena *arena, const char *text) {
    StringList words = text_words(arena, pupil_words(arena, text));
    StringList telling = {0};
    for (size_t i = 0; i < words.count; i++)
        if (!says(words.items[i], "the|it|its|is|a|an|and|wins"))
            LIST_PUSH(arena, &telling, words.items[i]);
    return telling;
}

static bool changes_sense(const char *word) {
    return says(word, "no|not|never|none|cannot|cant|doesnt|isnt|nobody|neither|more|less|fewer");
}

// The typed words are all in the option, in order, and leave out no "not" or "more" before them.
static bool by_words(Arena *arena, const char *typed, const char *option, size_t index) {
    (void)index;
    StringList words = telling_words(arena, typed);
    StringList whole = telling_words(arena, option);
    size_t found = 0;
    for (size_t i = 0; i < whole.count && found < words.count; i++)
        if (same_text(whole.items[i], words.items[found]))
            found++;
        else if (changes_sense(whole.items[i]))
            return false;
    // A lone letter is a choice of option or a slip, and a lone sign says nothing.
    bool says_something =
        words.count > 1 || (found == 1 && (words.items[0][1] || is_whole_number(words.items[0])));
    return says_something && found == words.count;
}

// "nope" for an option that is just "No".
static bool by_yes_or_no(Arena *arena, const char *typed, const char *option, size_t index) {
    (void)index;
    bool yes = false;
    return pupil_yes_or_no(arena, typed, &yes) &&
           same_text(pupil_words(arena, option), yes ? "yes" : "no");
}

static Ruling judge(Arena *arena, const Question *question, const char *typed) {
    static Match *const ways[] = {by_exact_text, by_text, by_letter, by_words, by_yes_or_no};
    const StringList *options = &question->truth.choices;
    StringList letters = {0};
    size_t chosen = 0;
    for (size_t way = 0; way < COUNT_OF(ways) && letters.count == 0; way++) {
        for (size_t i = 0; i < options->count; i++) {
            if (ways[way](arena, typed, options->items[i], i)) {
                LIST_PUSH(arena, &letters, arena_format(arena, "(%c)", (int)('a' + i)));
                chosen = i;
            }
        }
    }
    if (letters.count == 0)
        return ruled_no_attempt(arena, "I cannot tell which option that is. %s", question->format);
    if (letters.count > 1)
        return ruled_no_attempt(arena, "Do you mean %s?", text_series(arena, &letters, "or"));
    Ruling ruling = chosen == question->stage->step->answer
                        ? ruled_right(options->items[chosen])
                        : ruled_wrong(arena, options->items[chosen],
                                      "Not %s. Look at the other options again.", letters.items[0]);
    if (!by_text(arena, typed, options->items[chosen], chosen) &&
        !by_letter(arena, typed, options->items[chosen], chosen))
        ruling.reading = arena_format(arena, "%s %s", letters.items[0], options->items[chosen]);
    return ruling;
}

const QuestionKind QUESTION_OPTION = {NULL, compute, judge};
