#include "course/classroom/reword.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "course/step/kind.h"

// Each is a list of words, with a space on both sides of every one.
static const char COMMANDS[] =
    " again back colour done exit glossary goals goto help hint hints oddly play quit"
    " recap redo restart rule rules save show skip solve table undo watch why ";
static const char SCREEN_WORDS[] = " backspace click ctrl esc keyboard prompt spacebar ";
static const char KEY_VERBS[] = " hit hitting press pressing tap ";
static const char KEYS[] = " apostrophe arrow enter escape return shift space tab ";
static const char BEFORE_A_NOUN[] = " a all an another any both different each every first its one"
                                    " other same second the these this three two what which ";
static const char DEPENDENT[] = " after at before for if once to unless until when whenever ";
static const char JOINING[] = " and but or then ";

static bool is_among(Arena *arena, const char *words, const char *word) {
    return *word && strstr(words, arena_format(arena, " %s ", word));
}

// The letters at the start of the text, in lower case.
static const char *word_at(Arena *arena, const char *text) {
    size_t length = 0;
    while (isalpha((unsigned char)text[length]))
        length++;
    char *word = arena_slice(arena, text, length);
    for (size_t i = 0; i < length; i++)
        word[i] = (char)tolower((unsigned char)word[i]);
    return word;
}

static const char *word_after(Arena *arena, const char *text) {
    return word_at(arena, text + strspn(text, " \n"));
}

// Past one word, one piece in backticks, or else one byte.
static const char *past_piece(const char *at) {
    if (*at == '`' && strchr(at + 1, '`'))
        return strchr(at + 1, '`') + 1;
    const char *end = at;
    while (isalpha((unsigned char)*end))
        end++;
    return end > at ? end : at + 1;
}

// A game's move, one of its quantities or an option may have the same name as a command.
static bool is_command(Arena *arena, const Step *step, const char *word) {
    if (!is_among(arena, COMMANDS, word))
        return false;
    if (!step)
        return true;
    const StringList counters =
        step->game ? game_counter_names(arena, step->game->rules) : (StringList){0};
    return !(step->game && game_rule(step->game->rules, word)) &&
           !strings_contain(&counters, word) && !strings_contain(&step->options, word);
}

static bool needs_a_computer(Arena *arena, const Step *step, const char *clause) {
    for (const char *at = clause; *at; at = past_piece(at)) {
        const char *word = word_at(arena, at + (*at == '`'));
        const char *next = past_piece(at);
        const char *after = word_at(arena, next + strspn(next, " `"));
        const bool is_being_defined = is_among(arena, " counts is means stands ", after);
        if (*at == '`' ? is_command(arena, step, word) && !is_being_defined
                       : is_among(arena, SCREEN_WORDS, word))
            return true;
        if ((is_among(arena, KEY_VERBS, word) && is_among(arena, KEYS, after)) ||
            (is_among(arena, " key keys ", after) &&
             (is_among(arena, KEYS, word) || same_text(word, "any"))))
            return true;
        if (same_text(word, "type") && is_command(arena, step, after))
            return true;
    }
    return false;
}

static bool ends_sentence(const char *at) {
    return *at == '\n' || (strchr(".?!", *at) && (!at[1] || at[1] == ' '));
}

// A clause keeps the comma or the space that comes before it.
static bool begins_clause(const char *at) {
    static const char *const STARTS[] = {", ",       "; ",         " (",        " and type",
                                         " or type", " and press", " or press", " and then"};
    for (size_t i = 0; i < COUNT_OF(STARTS); i++)
        if (starts_with(at, STARTS[i]))
            return true;
    return false;
}

static StringList clauses_of(Arena *arena, const char *sentence) {
    StringList clauses = {0};
    for (const char *start = sentence, *at = sentence; *at;) {
        at = past_piece(at);
        if (!*at || (begins_clause(at) && at > start + 1)) {
            LIST_PUSH(arena, &clauses, arena_slice(arena, start, (size_t)(at - start)));
            start = at;
        }
    }
    return clauses;
}

static const char *as_opening(Arena *arena, const char *clause) {
    clause += strspn(clause, ",; ");
    while (is_among(arena, JOINING, word_at(arena, clause)))
        clause = past_piece(clause) + strspn(past_piece(clause), " ");
    return *clause ? arena_format(arena, "%c%s", toupper((unsigned char)*clause), clause + 1) : "";
}

// "If you are stuck" goes with the clause that it leads to.
static const char *pencil_clauses(Arena *arena, const Step *step, const char *sentence) {
    const StringList clauses = clauses_of(arena, sentence);
    StringList kept = {0};
    for (size_t i = 0; i < clauses.count; i++) {
        const char *clause = clauses.items[i];
        if (!needs_a_computer(arena, step, clause))
            LIST_PUSH(arena, &kept, i > 0 && kept.count == 0 ? as_opening(arena, clause) : clause);
        else if (kept.count == 1 && is_among(arena, DEPENDENT, word_after(arena, kept.items[0])))
            kept.count = 0;
    }
    return text_join(arena, &kept, "");
}

static const char *pencil_sentences(Arena *arena, const Step *step, const char *text) {
    Text kept = {.arena = arena};
    for (const char *start = text; *start;) {
        const char *end = start;
        while (*end && !ends_sentence(end))
            end = past_piece(end);
        const char *sentence = arena_slice(arena, start, (size_t)(end - start));
        const char *next = *end ? end + 1 + strspn(end + 1, " ") : end;
        // A question is never lost, whatever it mentions.
        const char *left = *end == '?' ? sentence : pencil_clauses(arena, step, sentence);
        if (*left || !*sentence)
            text_format(&kept, "%s%.*s", left, (int)(next - end), end);
        start = next;
    }
    return text_string(&kept);
}

// NULL for a word that stays.
static const char *pencil_word(Arena *arena, const char *before, const char *word,
                               const char *after) {
    static const struct {
        const char *word, *verb, *noun;
    } SWAPS[] = {{"type", "write", "kind"},
                 {"types", "writes", "kinds"},
                 {"typed", "written", "written"},
                 {"typing", "writing", "writing"},
                 {"retype", "rewrite", "rewrite"}};
    if (same_text(word, "typed") && is_among(arena, " he i she they we you ", before))
        return "wrote";
    for (size_t i = 0; i < COUNT_OF(SWAPS); i++)
        if (same_text(word, SWAPS[i].word))
            return is_among(arena, BEFORE_A_NOUN, before) || same_text(after, "of") ? SWAPS[i].noun
                                                                                    : SWAPS[i].verb;
    return NULL;
}

static bool has_partner(const Step *step) {
    return step && (step->kind->is_game || (step->previous && step->previous->kind->is_game));
}

const char *reword_words(Arena *arena, const Step *step, const char *text) {
    Text said = {.arena = arena};
    const char *before = "";
    for (const char *at = text, *end; *at; at = end) {
        end = past_piece(at);
        const char *word = word_at(arena, at), *after = word_after(arena, end);
        const char *swap = pencil_word(arena, before, word, after);
        if (has_partner(step) && same_text(word, "the") && same_text(after, "computer")) {
            swap = "your partner";
            end = past_piece(end + strspn(end, " \n"));
        }
        if (swap)
            text_format(&said, "%c%s", isupper((unsigned char)*at) ? toupper(*swap) : *swap,
                        swap + 1);
        else
            text_add_bytes(&said, at, (size_t)(end - at));
        before = *at == ' ' ? before : word;
    }
    return text_string(&said);
}

static const char *reword_text(Arena *arena, const Step *step, const char *text) {
    return reword_words(arena, step, pencil_sentences(arena, step, text));
}

// An option, or the key's answer, may well be a word such as `back`.
static bool must_stay_whole(const Step *step, const Block *block) {
    if (block->tone == TONE_GOOD)
        return true;
    for (size_t i = 0; step && i < step->options.count; i++)
        if (block->tone == TONE_PLAIN && ends_with(block->text, step->options.items[i]))
            return true;
    return false;
}

void reword_view(const Step *step, View *view) {
    for (size_t i = 0; i < view->blocks.count; i++) {
        Block *block = &view->blocks.items[i];
        if (block->kind == BLOCK_TEXT && !must_stay_whole(step, block))
            block->text = text_trim(view->arena, reword_text(view->arena, step, block->text));
        else if (block->kind == BLOCK_TEXT ||
                 (block->kind == BLOCK_LINES && step && !step->theorem))
            block->text = reword_words(view->arena, step, block->text);
        if (block->kind == BLOCK_TEXT && !*block->text)
            block->kind = BLOCK_GAP;
    }
}
