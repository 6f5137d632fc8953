// Reads a move as people type it.
#include <ctype.h>
#include <string.h>

#include "base/limits.h"
#include "base/text.h"
#include "base/unicode.h"
#include "game/rules/places.h"
#include "language/vocabulary/phrases.h"

// Words that people put round a move's numbers.
static const char *const FILLERS[] = {"take",   "and",  "choose",   "pick",  "cross", "out",
                                      "remove", "away", "subtract", "minus", "play",  "move",
                                      "go",     "with", "i",        "the",   "by",    "off",
                                      "then",   "use",  "try",      "please"};

enum { MOST_IN_WORDS = 10 };

static bool offer_patterns(Arena *arena, const Game *game, const MoveRule *only, Error *error) {
    if (game_has_places(game)) {
        error_fix(error, "%s `moves` lists your choices.",
                  game->plan.rows
                      ? "Name squares by letter and number, such as `a1` for the top left."
                      : "Name places by their numbers, from 1.");
        return false;
    }
    if (game->moves.count == 1 && !game->moves.items[0].name) {
        size_t count = game->moves.items[0].names.count;
        if (count > 0) {
            error_fix(error, "Type %s whole number%s. `moves` lists your choices.",
                      move_count_word(arena, count), plural(count));
            return false;
        }
    }
    StringList patterns = {0};
    bool has_numbers = false;
    for (size_t i = 0; i < game->moves.count; i++) {
        const MoveRule *rule = &game->moves.items[i];
        if (only && rule != only)
            continue;
        LIST_PUSH(arena, &patterns, arena_format(arena, "`%s`", move_pattern(arena, rule)));
        has_numbers |= rule->names.count > 0;
    }
    error_fix(error, "A move is typed as %s%s.", text_series(arena, &patterns, "or"),
              has_numbers ? ", with a whole number for each letter" : "");
    return false;
}

// The kind of move with the longest name that the text starts with; `text` is moved past it.
static const MoveRule *read_rule_name(Arena *arena, const Game *game, const char **text) {
    const MoveRule *found = NULL;
    const char *start = *text;
    for (size_t i = 0; i < game->moves.count; i++) {
        const MoveRule *rule = &game->moves.items[i];
        const char *rest = rule->name ? said_after(start, phrase_for(arena, rule->name)) : NULL;
        if (rest && rest > *text) {
            found = rule;
            *text = rest;
        }
    }
    return found;
}

// The one kind of move whose name starts with this word, or NULL.
static const MoveRule *rule_by_prefix(Arena *arena, const Game *game, const char *word) {
    const MoveRule *found = NULL;
    size_t matches = 0;
    for (size_t i = 0; i < game->moves.count; i++) {
        const char *name = game->moves.items[i].name;
        if (name &&
            same_ignoring_case(arena_slice(arena, name, strnlen(name, strlen(word))), word)) {
            found = &game->moves.items[i];
            matches++;
        }
    }
    return matches == 1 ? found : NULL;
}

static void take_number(Arena *arena, const char *digits, const char *label, TypedMove *typed) {
    LIST_PUSH(arena, &typed->numbers, arena_from_decimal(arena, digits));
    LIST_PUSH(arena, &typed->labels, label);
}

static bool take_word(Arena *arena, const Game *game, const char *word, TypedMove *typed,
                      Error *error) {
    for (size_t i = 0; i < COUNT_OF(FILLERS); i++)
        if (same_ignoring_case(word, FILLERS[i]))
            return true;
    const int number = number_in_word(word, MOST_IN_WORDS);
    if (number >= 0) {
        take_number(arena, arena_format(arena, "%d", number), NULL, typed);
        return true;
    }
    for (size_t i = 0; i < game->symbols.count && !game_has_places(game); i++) {
        if (same_ignoring_case(word, game->symbols.items[i]->symbol)) {
            take_number(arena, arena_decimal(arena, game->symbols.items[i]->number), NULL, typed);
            return true;
        }
    }
    if (!typed->rule && (typed->rule = rule_by_prefix(arena, game, word)))
        return true;
    const MoveRule *second = typed->rule ? rule_by_prefix(arena, game, word) : NULL;
    if (second && second != typed->rule) {
        error_set(error, "That names two kinds of move, and you can make only one at a time.");
        return offer_patterns(arena, game, NULL, error);
    }
    StringList names = {0};
    for (size_t i = 0; i < game->moves.count; i++)
        if (game->moves.items[i].name)
            LIST_PUSH(arena, &names, game->moves.items[i].name);
    const char *nearest = typed->rule ? NULL : nearest_word(word, names.items, names.count);
    if (nearest || typed->rule || typed->numbers.count > 0 || !isalpha((unsigned char)*word))
        error_set(error, "I cannot read \"%.60s\" as part of a move.", word);
    else
        error_set(error, "I do not see a move there yet.");
    if (!nearest)
        return offer_patterns(arena, game, typed->rule, error);
    error_fix(error, "Did you mean `%s`?", nearest);
    return false;
}

static size_t number_length(const char *text) {
    size_t sign = *text == '-' || *text == '+';
    size_t digits = strspn(text + sign, "0123456789");
    const char *rest = text + sign + digits;
    bool goes_on = (*rest && !strchr(" \t,;&)]'\"`.!", *rest)) ||
                   (*rest == '.' && isdigit((unsigned char)rest[1]));
    return digits == 0 || digits > LIMIT_NUMBER_DIGITS || goes_on ? 0 : sign + digits;
}

static bool scan(Arena *arena, const Game *game, const char *text, TypedMove *typed, Error *error) {
    static const char PUNCTUATION[] = " \t\n,;:&()[]'\"`.!";
    while (*(text += strspn(text, PUNCTUATION))) {
        size_t letters = 0;
        while (isalpha((unsigned char)text[letters]))
            letters++;
        const char *sign = text + letters + strspn(text + letters, " ");
        const char *number = letters > 0 && *sign == '=' ? sign + 1 + strspn(sign + 1, " ") : text;
        size_t length = number_length(number);
        if (length > 0) {
            take_number(arena, arena_slice(arena, number, length),
                        letters > 0 ? arena_slice(arena, text, letters) : NULL, typed);
            text = number + length;
        } else if (typed->rule || !(typed->rule = read_rule_name(arena, game, &text))) {
            length = letters > 0 && isdigit((unsigned char)text[letters]) ? letters
                                                                          : strcspn(text, " \t\n,");
            if (!take_word(arena, game, arena_slice(arena, text, length), typed, error))
                return false;
            text += length;
        }
    }
    return true;
}

// Labelled numbers go to their names, and the others fill the gaps in order.
static bool place_numbers(Arena *arena, const MoveRule *rule, const TypedMove *typed, Move *move,
                          Error *error) {
    size_t count = rule->names.count;
    if (typed->numbers.count != count)
        return FAIL(error, "That move needs %s number%s, and you gave %s.",
                    move_count_word(arena, count), plural(count),
                    typed->numbers.count ? move_count_word(arena, typed->numbers.count) : "none");
    mpz_srcptr *values = ARENA_ARRAY(arena, mpz_srcptr, count);
    for (int labelled = 1; labelled >= 0; labelled--) {
        for (size_t i = 0; i < count; i++) {
            const char *label = typed->labels.items[i];
            if ((label != NULL) != labelled)
                continue;
            size_t slot = 0;
            while (slot < count &&
                   (values[slot] || (label && !same_text(rule->names.items[slot], label))))
                slot++;
            if (slot == count)
                return FAIL(error, "This move has no place for that %s.", label);
            values[slot] = typed->numbers.items[i];
        }
    }
    *move = (Move){.rule = rule, .values = values};
    return true;
}

static bool read_as(Arena *arena, const Setup *setup, const Board *board, const MoveRule *rule,
                    const TypedMove *typed, Move *move, Error *error) {
    if (!place_numbers(arena, rule, typed, move, error))
        return offer_patterns(arena, setup->game, rule, error);
    if (move_is_legal(setup, board, move, error))
        return true;
    for (size_t i = 0; i < typed->labels.count; i++)
        if (typed->labels.items[i])
            return false;
    MoveList orders = move_orders(arena, move);
    for (size_t i = 0; i < orders.count; i++) {
        if (move_is_legal(setup, board, &orders.items[i], NULL)) {
            *move = orders.items[i];
            return true;
        }
    }
    return false;
}

// With several kinds of move, the name may be left out where the numbers fit only one.
static bool read_unnamed(Arena *arena, const Setup *setup, const Board *board,
                         const TypedMove *typed, Move *move, Error *error) {
    const Game *game = setup->game;
    const MoveRule *fitting = NULL;
    size_t fits = 0;
    StringList legal = {0};
    for (size_t i = 0; i < game->moves.count && typed->numbers.count > 0; i++) {
        Move reading;
        if (game->moves.items[i].names.count != typed->numbers.count ||
            !game_allows(game, &game->moves.items[i], board_turn(board)))
            continue;
        fitting = &game->moves.items[i];
        fits++;
        if (read_as(arena, setup, board, fitting, typed, &reading, NULL)) {
            *move = reading;
            LIST_PUSH(arena, &legal, arena_format(arena, "`%s`", move_text(arena, move)));
        }
    }
    if (fits == 1)
        return read_as(arena, setup, board, fitting, typed, move, error);
    if (legal.count > 0)
        return legal.count == 1 ||
               FAIL(error, "Say which kind of move: %s.", text_series(arena, &legal, "or"));
    error_set(error, fits ? "No kind of move allows that here." : "Say which kind of move.");
    return offer_patterns(arena, game, NULL, error);
}

// Where no entry is negative, the dash in `5-2` or `5 - 2` only parts two entries.
static const char *without_dashes(Arena *arena, const Game *game, const Board *board,
                                  const char *text) {
    Board entries = board_without_counters(game, board);
    if (entries.count == 0 || mpz_sgn(entries.values[0]) < 0 || game_has_places(game))
        return text;
    char *plain = arena_string(arena, text);
    for (char *at = plain; *at; at++) {
        if (!isdigit((unsigned char)*at))
            continue;
        char *dash = at + 1 + strspn(at + 1, " ");
        if (*dash == '-' && (dash == at + 1 || dash[1] == ' '))
            *dash = ' ';
    }
    return plain;
}

bool move_read(Arena *arena, const Setup *setup, const Board *board, const char *text, Move *move,
               Error *error) {
    const Game *game = setup->game;
    Arena *scratch = arena_new();
    TypedMove typed = {0};
    Move found = {0};
    text = without_dashes(scratch, game, board, unicode_plain(scratch, text));
    if (game_has_places(game))
        text = places_pick_out(scratch, setup, text, &typed);
    bool read = scan(scratch, game, text, &typed, error);
    if (read && game_has_places(game))
        read = places_read(scratch, setup, board, &typed, &found, error);
    else if (read && (typed.rule || game->moves.count == 1))
        read = read_as(scratch, setup, board, typed.rule ? typed.rule : game->moves.items, &typed,
                       &found, error);
    else if (read)
        read = read_unnamed(scratch, setup, board, &typed, &found, error);
    if (read)
        *move = move_copy(arena, &found);
    arena_free(scratch);
    return read;
}
