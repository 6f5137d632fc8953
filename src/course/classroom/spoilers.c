#include "course/classroom/spoilers.h"

#include <ctype.h>
#include <string.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/step/pupil.h"
#include "language/vocabulary/phrases.h"
#include "tutor/guide/script.h"

enum { NEARBY = 3, SHORT_WORD = 2 };
// So that a long lesson costs no more for each step.
enum { FORMULAS_KEPT = 64, GUESSES_KEPT = 16 };

Spoilers spoilers_new(Arena *arena) {
    return (Spoilers){.arena = arena, .proof_lines = {.arena = arena}};
}

// The end of `phrase` if the text begins with it, however either is spaced; otherwise NULL.
static const char *past_phrase(const char *text, const char *phrase) {
    for (bool first = true; *(phrase += strspn(phrase, " \n")); phrase++, text++, first = false) {
        text += first ? 0 : strspn(text, " ");
        if (*text != *phrase)
            return NULL;
    }
    return text;
}

// Whether the neighbour, on the side that `way` points to, makes a phrase part of a longer term.
static bool runs_on(const char *text, ptrdiff_t at, ptrdiff_t way) {
    if (at >= 0 && (isalnum((unsigned char)text[at]) || text[at] == '\'' || text[at] == '('))
        return way > 0 || text[at] != '(';
    while (at >= 0 && text[at] == ' ')
        at += way;
    return at >= 0 && text[at] && strchr("+-*/^", text[at]);
}

// Where `phrase` next stands whole in the text, from `from` on; or NULL.
static const char *find_phrase(const char *text, const char *from, const char *phrase) {
    for (const char *at = from; *phrase && (at = strchr(at, *phrase)); at++) {
        const char *end = past_phrase(at, phrase);
        if (end && !runs_on(text, at - text - 1, -1) && !runs_on(text, end - text, 1))
            return at;
    }
    return NULL;
}

// A bare number or letter turns up too often by chance to be hidden.
static bool is_formula(const char *text) {
    size_t letters = 0;
    for (const char *at = text; *at; at++)
        letters += isalpha((unsigned char)*at) != 0;
    return letters > 0 && letters < strlen(text);
}

// A player is named in many a question, which tells nothing unless it says that they win.
static void note_guess(Spoilers *spoilers, AnswerForm form, const char *truth) {
    Arena *arena = spoilers->arena;
    if (form != ANSWER_OUTCOME) {
        LIST_PUSH(arena, &spoilers->guesses, truth);
        return;
    }
    LIST_PUSH(arena, &spoilers->guesses, arena_format(arena, "%s wins", truth));
    LIST_PUSH(arena, &spoilers->guesses, arena_format(arena, "%s won", truth));
}

// Runs of letters or of digits, in lower case and with no plural "s". Short words tell nothing.
static StringList plain_words(Arena *arena, const char *text) {
    StringList words = {0};
    for (const char *at = text; *at;) {
        size_t length = 0;
        while (isalnum((unsigned char)at[length]))
            length++;
        char *word =
            arena_slice(arena, at, length - (length > SHORT_WORD + 1 && at[length - 1] == 's'));
        for (char *letter = word; *letter; letter++)
            *letter = (char)tolower((unsigned char)*letter);
        if (length > SHORT_WORD || is_whole_number(word))
            LIST_PUSH(arena, &words, word);
        at += size_max(length, 1);
    }
    return words;
}

static void note_telltales(Spoilers *spoilers, Arena *scratch, const Stage *stage,
                           const char *answer) {
    const Step *step = stage->step;
    Text seen = {.arena = scratch};
    text_add(&seen, stage->text);
    for (size_t i = 0; i < step->options.count; i++)
        text_format(&seen, " %s", i == step->answer ? "" : step->options.items[i]);
    StringList known = plain_words(scratch, text_string(&seen));
    StringList words = plain_words(spoilers->arena, answer);
    for (size_t i = 0; i < words.count; i++)
        if (!strings_contain(&known, words.items[i]))
            LIST_PUSH(spoilers->arena, &spoilers->telltales, words.items[i]);
}

static void note_question(Spoilers *spoilers, Arena *scratch, const Activity *activity) {
    const Stage *stage = activity->stage;
    const Step *step = stage->step;
    const Question *question = activity->question;
    AnswerForm form = question ? question_answer_form(question) : ANSWER_VALUES;
    const char *answer = question ? question_truth(question)->answer : NULL;
    answer = text_trim(spoilers->arena, answer ? answer : "");
    spoilers->has_question = true;
    spoilers->last_question = step;
    spoilers->steps_since_question = 0;
    spoilers->telltales.count = 0;
    if (step->kind->is_guess)
        note_guess(spoilers, form, answer);
    else if (form == ANSWER_OPTION)
        note_telltales(spoilers, scratch, stage, step->options.items[step->answer]);
    else if (is_whole_number(answer) && !same_text(answer, "1")) // which is in half of all steps
        note_telltales(spoilers, scratch, stage, answer);
    else if (form == ANSWER_FORMULA && is_formula(answer) &&
             !find_phrase(stage->text, stage->text, answer))
        LIST_PUSH(spoilers->arena, &spoilers->formulas, ((Spoiler){answer, step}));
}

// Lines count as the same whatever their spacing, and with or without "so" or "then".
static const char *line_key(Arena *arena, const Step *step, const char *line) {
    line = line_typed(arena, line).text;
    const char *rest = said_after(line, "so");
    rest = rest ? rest : said_after(line, "then");
    return arena_format(arena, "%s\n%s", step->game ? step->game->rules->id : "",
                        pupil_squeeze(arena, rest ? rest : line));
}

static void note_proof(Spoilers *spoilers, Arena *scratch, const Step *step) {
    Memo shown = {.arena = scratch};
    StringList frame = text_lines(scratch, step->provided ? step->provided : "");
    for (size_t i = 0; i < frame.count; i++)
        *memo_place(&shown, line_key(scratch, step, frame.items[i])) = &shown;
    StringList model = text_lines(scratch, step->model);
    for (size_t i = 0; i < model.count; i++) {
        const char *key = line_key(scratch, step, model.items[i]);
        LineRole role = line_typed(scratch, model.items[i]).role;
        bool was_written = role == ROLE_STEP || (role == ROLE_BLOCK && !strchr(key, ':') &&
                                                 !ends_with(key, "\ncontradiction"));
        if (was_written && !*memo_place(&shown, key))
            *memo_place(&spoilers->proof_lines, key) =
                arena_format(spoilers->arena, "as in step %s", step_label(scratch, step));
    }
}

void spoilers_note(Spoilers *spoilers, Arena *scratch, const Activity *activity) {
    spoilers->steps_since_question++;
    if (activity->kind->is_question)
        note_question(spoilers, scratch, activity);
    else if (activity->kind->is_proof)
        note_proof(spoilers, scratch, activity->step);
    else if (activity->kind == &STEP_COLOUR)
        spoilers->has_colouring = true;
}

static bool names_a_guess(const Spoilers *spoilers, const Stage *stage) {
    for (size_t i = 0; i < spoilers->guesses.count; i++)
        if (find_phrase(stage->text, stage->text, spoilers->guesses.items[i]))
            return true;
    return false;
}

// After a prediction, only another question about a board of its own is safe.
static bool may_settle_guess(const Spoilers *spoilers, const Stage *stage) {
    const size_t guesses = spoilers->guesses.count;
    return guesses > 0 &&
           (!step_is_question(stage->step) || !stage->has_board || guesses >= GUESSES_KEPT);
}

// The step just after a question tells its answer if it draws a conclusion from it, or uses most of
// its words.
static bool retells_answer(const Spoilers *spoilers, Arena *scratch, const Stage *stage) {
    if (!spoilers->last_question || spoilers->steps_since_question > 0 ||
        spoilers->last_question->kind->is_guess)
        return false;
    if (said_after(stage->text, "so") || said_after(stage->text, "therefore"))
        return true;
    StringList words = plain_words(scratch, stage->text);
    size_t used = 0;
    for (size_t i = 0; i < spoilers->telltales.count; i++)
        used += strings_contain(&words, spoilers->telltales.items[i]);
    return used > 0 && 2 * used >= spoilers->telltales.count;
}

Guard spoilers_guard(Spoilers *spoilers, Arena *scratch, const Stage *stage) {
    const Step *step = stage->step;
    const bool tells = names_a_guess(spoilers, stage) || retells_answer(spoilers, scratch, stage);
    // A theorem and its frame put together what the questions before them have found.
    const bool sums_up = spoilers->has_question && step->theorem && !step->own_theorem;
    const bool shows_colouring = spoilers->has_colouring && stage->colouring;
    if (!tells && !sums_up && !shows_colouring && !may_settle_guess(spoilers, stage))
        return GUARD_NONE;
    spoilers->guesses.count = 0;
    spoilers->has_question = false;
    if (shows_colouring) {
        spoilers->has_colouring = false;
        return GUARD_PAGE;
    }
    // In a game, an empty table or a recheck it is the pupil's own work that settles things.
    const bool is_own_work =
        step->kind->is_game || step->kind->is_evidence || step->kind->body_is_answer;
    return tells || (!is_own_work && spoilers->steps_since_question < NEARBY - 1) ? GUARD_FLIP
                                                                                  : GUARD_WAIT;
}

static const char *hide_formula(Arena *arena, const char *text, const Spoiler *formula) {
    Text hidden = {.arena = arena};
    const char *rest = text;
    for (const char *at; (at = find_phrase(text, rest, formula->text));) {
        text_format(&hidden, "%.*s[your answer to %s]", (int)(at - rest), rest,
                    step_label(arena, formula->step));
        rest = past_phrase(at, formula->text);
    }
    return rest == text ? text : arena_format(arena, "%s%s", text_string(&hidden), rest);
}

// With no game to tie them, steps far apart share a formula such as 2n + 1 only by chance.
static bool is_about_the_same(const Step *earlier, const Step *later) {
    return earlier->game ? earlier->game == later->game
                         : step_numbered(later)->index - step_numbered(earlier)->index <= NEARBY;
}

const char *spoilers_hide(const Spoilers *spoilers, Arena *arena, const Step *step,
                          const char *text) {
    size_t count = spoilers->formulas.count;
    for (size_t i = count; i > size_less(count, FORMULAS_KEPT); i--) {
        const Spoiler *formula = &spoilers->formulas.items[i - 1];
        if (is_about_the_same(formula->step, step))
            text = hide_formula(arena, text, formula);
    }
    return text;
}

const char *spoilers_hide_frame(const Spoilers *spoilers, Arena *arena, const Step *step) {
    StringList lines = text_lines(arena, step->provided);
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        const char *source = memo_find(&spoilers->proof_lines, line_key(arena, step, line));
        lines.items[i] = source ? arena_format(arena, "%.*s" GAP_MARK " [%s]",
                                               (int)strspn(line, " "), line, source)
                                : spoilers_hide(spoilers, arena, step, line);
    }
    return text_join(arena, &lines, "\n");
}
