#include "game/play/story.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "game/play/spoken_effect.h"
#include "game/play/spoken_places.h"
#include "language/english/weight.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"

static const char *letters_at(Arena *arena, const char *at) {
    size_t length = 0;
    while (isalpha((unsigned char)at[length]))
        length++;
    return arena_slice(arena, at, length);
}

// The one or two words that follow a letter in the rules, as in "w white beans".
static StringList words_after(Arena *arena, const Game *game, const char *letter) {
    StringList words = {0};
    const char *wanted = arena_format(arena, " %s ", letter);
    for (const char *at = game->rules; words.count == 0 && (at = strstr(at, wanted)); at++) {
        const char *first = letters_at(arena, at + strlen(wanted));
        const char *past = at + strlen(wanted) + strlen(first);
        const char *second = *past == ' ' ? letters_at(arena, past + 1) : "";
        // An "a" is more often the article.
        if (strlen(first) < 2 || (word_is_small(first) && !says(first, "up")) ||
            (same_text(letter, "a") && !game_rule(game, first)))
            continue;
        LIST_PUSH(arena, &words, first);
        if (strlen(second) > 1 && !word_is_small(second))
            LIST_PUSH(arena, &words, second);
    }
    return words;
}

static const char *nouns_in(Arena *arena, const char *text) {
    const StringList words = words_in(arena, text);
    StringList nouns = {0};
    LIST_PUSH(arena, &nouns, "ones");
    for (size_t i = 0; i < words.count; i++)
        if (ends_with(words.items[i], "s") &&
            weight_of(&(Topic){0}, words.items[i]) == WEIGHT_UNKNOWN)
            strings_add_once(arena, &nouns, words.items[i]);
    return text_join(arena, &nouns, "|");
}

Topic story_topic(Arena *arena, const Game *game) {
    enum { LONGEST_STORY = 2000, MOST_NAMED = 26 };
    Topic topic = {.question = game->rules, .scope = game_board_scope(arena, game)};
    topic.subjects = game_counter_names(arena, game);
    topic.it = game->counters.count == 1 ? game->counters.items[0].name : NULL;
    if (strlen(game->rules) > LONGEST_STORY) {
        topic.question = NULL;
        return topic;
    }
    const char *nouns = nouns_in(arena, game->rules);
    for (size_t i = 0; i < game->counters.count && i < MOST_NAMED; i++) {
        const char *name = game->counters.items[i].name;
        const StringList words = words_after(arena, game, name);
        if (words.count == 0)
            continue;
        const char *first = words.items[0];
        const char *second = words.count > 1 ? words.items[1] : "ones";
        // In "u cups upright" it is the second word that tells.
        const char *phrase = words.count > 1 && ends_with(first, "s")
                                 ? arena_format(arena, "[%s] %s [%s]", first, second, nouns)
                                 : arena_format(arena, "%s[s] [%s] [%s]", first, second, nouns);
        LIST_PUSH(
            arena, &topic.words,
            (OwnWord){arena_format(arena, "[(number|amount) of|how many] [the] %s", phrase), name});
    }
    return topic;
}

typedef struct {
    Arena *arena;
    const Setup *setup;
    const Board *board;
    const Topic *topic;
    const MoveRule *rule;
    bool names_two_rules;
    StringList numbers; // and the names of cells
    bool unsure;
} Said;

static const char *legal_text(const Said *said, const char *text) {
    Move move;
    return move_read(said->arena, said->setup, said->board, text, &move, NULL)
               ? move_text(said->arena, &move)
               : NULL;
}

static const MoveRule *rule_named(const Said *said, const char *word) {
    const Game *game = said->setup->game;
    const char *stem = word_stem(said->arena, word);
    for (size_t i = 0; i < game->moves.count; i++)
        if (game->moves.items[i].name &&
            same_text(word_stem(said->arena, game->moves.items[i].name), stem))
            return &game->moves.items[i];
    return NULL;
}

// "A blue and a crimson" is the one move that needs just those two.
static const MoveRule *rule_needing(const Said *said, const char *text) {
    const Game *game = said->setup->game;
    const MoveRule *found = NULL;
    for (size_t i = 0; i < game->moves.count; i++) {
        const MoveRule *rule = &game->moves.items[i];
        size_t needed = 0;
        bool fits = true;
        for (size_t j = 0; j < game->counters.count; j++) {
            const char *name = game->counters.items[j].name;
            bool is_said = false;
            for (size_t k = 0; k < said->topic->words.count; k++) {
                const OwnWord *word = &said->topic->words.items[k];
                is_said =
                    is_said || (same_text(word->meaning, name) && mentions(text, word->phrases));
            }
            needed += is_said;
            fits = fits && is_said == expr_mentions(rule->when, name);
        }
        if (fits && needed == 2 && found)
            return NULL;
        found = fits && needed == 2 ? rule : found;
    }
    return found;
}

static bool has_number(Arena *arena, const Expr *expr, const char *number) {
    bool found = expr->kind == EXPR_NUMBER && same_text(arena_decimal(arena, expr->number), number);
    for (size_t i = 0; !found && i < expr_arity(expr); i++)
        found = has_number(arena, expr->arg[i], number);
    return found;
}

// "2 right and 1 down", where the rules say that a move goes "i across and j up".
static const char *by_directions(const Said *said, const char *text) {
    static const char *const WAYS[][3] = {
        {"across|right", "across|along|right|east|forward[s]", "left|west|back[wards]"},
        {"up", "up[wards]|north", "down[wards]|south"}};
    Arena *arena = said->arena;
    const MoveRule *rule = &said->setup->game->moves.items[0];
    const StringList words =
        words_in(arena, said_instead(arena, text, "square[s]|step[s]|space[s]|to the|by", ""));
    size_t first = 0;
    while (first < words.count && !is_whole_number(words.items[first]))
        first++;
    StringList values = {0};
    for (size_t i = 0; rule->names.count == 2 && first < words.count && i < 2; i++) {
        const StringList story = words_after(arena, said->setup->game, rule->names.items[i]);
        const char *const *way = story.count == 0                   ? NULL
                                 : says(story.items[0], WAYS[0][0]) ? WAYS[0]
                                 : says(story.items[0], WAYS[1][0]) ? WAYS[1]
                                                                    : NULL;
        const bool leads =
            first > 0 &&
            (says(words.items[first - 1], "across|along|right|left|up|down|north|south|east|west"));
        for (size_t at = first; way && at < words.count; at++) {
            const char *word = leads                  ? words.items[at - 1]
                               : at + 1 < words.count ? words.items[at + 1]
                                                      : "";
            if (isdigit((unsigned char)words.items[at][0]) &&
                (says(word, way[1]) || says(word, way[2])))
                LIST_PUSH(
                    arena, &values,
                    arena_format(arena, "%s%s", says(word, way[2]) ? "-" : "", words.items[at]));
        }
    }
    return values.count == 2 ? text_join(arena, &values, " ") : NULL;
}

static void sort_words(Said *said, const char *text) {
    Arena *arena = said->arena;
    const StringList words = text_words(arena, said_instead(arena, text, ",|;|\\(|\\)", " "));
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        const MoveRule *rule = rule_named(said, word);
        const bool is_twice = says(word, "twice|both") && !rule && said->numbers.count == 1;
        if (rule) {
            said->names_two_rules = said->names_two_rules || (said->rule && said->rule != rule);
            said->rule = rule;
        } else if (strpbrk(word, "0123456789") || is_twice) {
            const char *number = is_twice ? said->numbers.items[0] : word;
            // "The two 3s".
            const bool is_plural = ends_with(number, "s") && isdigit((unsigned char)*number);
            number = is_plural ? arena_slice(arena, number, strspn(number, "0123456789")) : number;
            if (is_plural && said->numbers.count == 1 && same_text(said->numbers.items[0], "2"))
                said->numbers.count = 0;
            for (size_t copy = 0; copy <= is_plural; copy++)
                LIST_PUSH(arena, &said->numbers, number);
        } else if (weight_of(said->topic, word) != WEIGHT_LIGHT &&
                   !says(word, "a|i|-|minus|cross|rub|turn|hit|swing|attack|again|another|more|"
                               "break|snap|split|put|lay|place|play|into|whole|pile|jump[s]|press|"
                               "click|switch|flip|over|onto|square")) {
            said->unsure = true;
        }
    }
}

// "12 - 4" on a board that is just 12, and "all of them".
static void read_against_counter(Said *said, const char *text) {
    const Game *game = said->setup->game;
    if (game->counters.count != 1 || said->board->count != 1)
        return;
    const char *value = arena_decimal(said->arena, said->board->values[0]);
    StringList *numbers = &said->numbers;
    const char *holes[MOST_HOLES] = {0};
    if (says_with(said->arena, text,
                  arena_format(said->arena,
                               "%s (-|minus|take [away]) _|[take|subtract] _ [away] from %s", value,
                               value),
                  holes)) {
        numbers->count = 0;
        LIST_PUSH(said->arena, numbers, holes[0]);
    } else if (numbers->count == 1 && *numbers->items[0] == '-' &&
               !legal_text(said, numbers->items[0])) {
        numbers->items[0]++; // "-3" for taking 3 away
    } else if (numbers->count == 0 && mentions(text, "all|everything|the (rest|lot)")) {
        LIST_PUSH(said->arena, numbers, value);
    }
}

static Likely by_own_words(const Said *said, const char *text) {
    const OwnWords *words = &said->topic->words;
    for (size_t i = 0; i < words->count; i++) {
        const OwnWord *word = &words->items[i];
        const bool is_name = strings_contain(&said->topic->scope.names, word->meaning);
        const char *move =
            !is_name && mentions(text, word->phrases) ? legal_text(said, word->meaning) : NULL;
        if (move)
            return (Likely){move, move,
                            weight_of_all(said->arena, said->topic,
                                          said_instead(said->arena, text, word->phrases, "")) ==
                                WEIGHT_LIGHT};
    }
    return (Likely){0};
}

static Likely move_in(Said *said, const char *text) {
    Arena *arena = said->arena;
    const Game *game = said->setup->game;
    const char *directions = by_directions(said, text);
    if (directions)
        return likely_sure(directions);
    const StringList ways = places_in_direction(arena, said->setup, text);
    for (size_t i = 0; i < ways.count; i++)
        if (legal_text(said, ways.items[i]))
            return likely_sure(legal_text(said, ways.items[i]));
    sort_words(said, text);
    const char *by_effect = said->names_two_rules
                                ? NULL
                                : move_by_effect(arena, said->setup, said->board, said->rule, text);
    if (by_effect)
        return (Likely){by_effect, by_effect, !said->unsure};
    read_against_counter(said, text);
    const MoveRule *needing = mentions(text, "then") ? NULL : rule_needing(said, text);
    if (said->names_two_rules && !needing)
        return (Likely){0};
    const MoveRule *rule = needing                  ? needing
                           : said->rule             ? said->rule
                           : game->moves.count == 1 ? game->moves.items
                                                    : NULL;
    // The "2" of "2 blacks" only says the rule again.
    while (rule && rule->names.count == 0 && said->numbers.count > 0 &&
           has_number(arena, rule->when, said->numbers.items[said->numbers.count - 1]))
        said->numbers.count--;
    const char *line =
        text_trim(arena, arena_format(arena, "%s %s", rule && rule->name ? rule->name : "",
                                      text_join(arena, &said->numbers, " ")));
    const bool says_a_move = said->rule || needing || said->numbers.count > 0;
    const char *move = says_a_move ? legal_text(said, line) : NULL;
    if (move)
        return (Likely){move, move, !said->unsure};
    return says_a_move && rule && !said->unsure && rule->names.count == said->numbers.count
               ? likely_sure(line)
               : (Likely){0};
}

Likely story_move(Arena *arena, const Setup *setup, const Board *board, const Topic *topic,
                  const char *typed) {
    static const char OUTCOME[] =
        "[and|to|which] (write|leave[s]|make[s]|get[s]|give[s]|become[s]|turn[s] "
        "into)|leaving|so|=|->";
    Said said = {.arena = arena, .setup = setup, .board = board, .topic = topic};
    if (strlen(typed) > LONGEST_LOOSE_LINE || is_blank(typed) || intent_of(typed) != INTENT_NONE ||
        said_after(typed, game_has_places(setup->game) ? "colour|color|paint" : "[move|go] to"))
        return (Likely){0};
    Topic names = *topic;
    for (size_t i = 0; i < setup->game->moves.count && i < LONGEST_LOOSE_LINE; i++)
        if (setup->game->moves.items[i].name)
            names.question = arena_format(arena, "%s %s", setup->game->moves.items[i].name,
                                          names.question ? names.question : "");
    const char *text =
        english_in_digits(arena, english_parts(arena, english_tidy(arena, &names, typed)).answer);
    if (game_has_places(setup->game) && !legal_text(&said, typed)) {
        text = said_instead(arena, text, "(put|lay|place) 1 (on|at|in)", "put");
        text = (game_rule(setup->game, "row") ? places_named : places_listed)(arena, setup, text);
    }
    if (english_denies(text) ||
        said_after(text, "what|why|how|who|which|is|does|do i|it is|they are") ||
        mentions(text, "or|times|itself"))
        return (Likely){0};
    const Likely own = by_own_words(&said, text);
    // Where an entry is negative, "minus 1" is that entry, and not a way to say "take 1".
    const Board entries = board_without_counters(setup->game, board);
    const char *signed_text = english_with_signs(arena, text);
    if (!own.line && entries.count > 0 && mpz_sgn(entries.values[0]) < 0 &&
        !same_text(signed_text, text) && !isdigit((unsigned char)*text))
        return move_in(&said, signed_text);
    const char *as_typed = legal_text(&said, typed);
    if (own.line && (own.sure || !as_typed))
        return same_text(own.line, as_typed) ? (Likely){0} : own;
    Reading reading;
    if (as_typed || (isalpha((unsigned char)*typed) &&
                     parse_expr(arena, typed, &topic->scope, WANT_EITHER, &reading, NULL)))
        return (Likely){0};
    const Mention outcome = mention_of(text, OUTCOME);
    const bool has_move_first =
        outcome.start && outcome.start > text &&
        !says(arena_slice(arena, text, (size_t)(outcome.start - text)), "i [will]") &&
        (*outcome.start != '=' || isdigit((unsigned char)*text));
    Likely likely =
        has_move_first
            ? move_in(&(Said){arena, setup, board, topic, NULL, false, {0}, false},
                      text_trim(arena, arena_slice(arena, text, (size_t)(outcome.start - text))))
            : (Likely){0};
    likely = likely.line ? likely : move_in(&said, text);
    likely.sure = likely.sure && !strchr(typed, '?');
    // An illegal move is worth saying back only if it is surely what was meant, and is news.
    Error as_it_stands;
    Error as_read;
    Move move;
    if (likely.line && !move_read(arena, setup, board, likely.line, &move, &as_read) &&
        (!likely.sure || (!move_read(arena, setup, board, typed, &move, &as_it_stands) &&
                          same_text(as_read.cause, as_it_stands.cause))))
        return (Likely){0};
    return likely;
}
