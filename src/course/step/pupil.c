#include "course/step/pupil.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "language/vocabulary/phrases.h"

static const char LEAD_INS[] =
    "i (think|guess|reckon|say|predict)|i\\'d say|my guess is|the answer is|answer:|"
    "maybe|probably|um|er|hmm|it's|it is|it (will|would) be|that";

enum { MOST_IN_WORDS = 20 };

static const char *after_lead_in(const char *text) {
    const char *rest = said_after(text, LEAD_INS);
    return rest && rest[strspn(rest, ", ")] ? rest + strspn(rest, ", ") : NULL;
}

const char *pupil_core(Arena *arena, const char *typed) {
    const char *text = text_trim(arena, unicode_plain(arena, typed));
    for (const char *rest; (rest = after_lead_in(text));)
        text = rest;
    size_t length = strlen(text);
    while (length > 1 && strchr(".? `", text[length - 1]))
        length--;
    size_t skipped = length > 1 && text[0] == '`';
    return arena_slice(arena, text + skipped, length - skipped);
}

const char *pupil_words(Arena *arena, const char *typed) {
    Text spaced = {.arena = arena};
    for (const char *at = unicode_bare(arena, pupil_core(arena, typed)); *at; at++)
        if (strchr(",.!?\"", *at))
            text_add_char(&spaced, ' ');
        else if (*at != '\'')
            text_add_char(&spaced, *at);
    StringList words = text_words(arena, text_string(&spaced));
    for (size_t i = 1; i < words.count; i++)
        if (says(words.items[i], "because|since|cos|cause"))
            words.count = i;
    return text_join(arena, &words, " ");
}

const char *pupil_squeeze(Arena *arena, const char *text) {
    Text squeezed = {.arena = arena};
    for (const char *at = unicode_plain(arena, text); *at; at++)
        if (!isspace((unsigned char)*at) && *at != '`')
            text_add_char(&squeezed, (char)tolower((unsigned char)*at));
    while (squeezed.length > 1 && strchr(".!?", squeezed.bytes[squeezed.length - 1]))
        squeezed.bytes[--squeezed.length] = '\0';
    return text_string(&squeezed);
}

bool pupil_says_depends(Arena *arena, const char *typed) {
    const char *words = pupil_words(arena, typed);
    return said_after(words, "it depends") || said_after(words, "depends") ||
           says(words, "either|either one|either player|either of them|either can win|"
                       "could be either|it could be either|anyone|anybody|it varies|"
                       "sometimes|you cant tell|cant tell|luck|random");
}

bool pupil_says_draw(Arena *arena, const char *typed) {
    return says(pupil_words(arena, typed),
                "draw|a draw|tie|a tie|nobody|nobody wins|no one|no one wins|no-one|noone|"
                "neither|neither wins|neither of them");
}

bool pupil_says_none(Arena *arena, const char *typed) {
    return says(pupil_squeeze(arena, pupil_words(arena, typed)),
                "none|nothing|{}|\\[\\]|\\(\\)|∅|empty|emptyset|theemptyset|nomove|nomoves|"
                "therearenone|thereisnone|ithasnone|therearentany|noneatall|noneofthem");
}

bool pupil_is_numeral(const char *typed) {
    return isdigit((unsigned char)*typed) && !typed[strspn(typed, "0123456789,.")];
}

bool pupil_yes_or_no(Arena *arena, const char *typed, bool *yes) {
    static const char YES[] = "yes|y|yeah|yep|yup|sure|true|possible|always|can|it can|you can|"
                              "it does|it is|it will|it can be done|yes it can|yes you can|"
                              "yes it is|yes it does|yes it will|yes always";
    static const char NO[] = "no|n|nope|nah|false|impossible|not possible|never|not|cant|cannot|"
                             "it cant|it cannot|you cant|you cannot|it doesnt|it isnt|it wont|"
                             "it cant be done|no it cant|no you cant|no it isnt|no it is not|"
                             "no its not|no it doesnt|no never|no way|no its impossible";
    const char *words = pupil_words(arena, typed);
    // "No, 7 times 13" gives its reason after a comma, but "no, wait, yes" has not settled.
    const char *core = pupil_core(arena, typed);
    const char *comma = strchr(core, ',');
    const StringList rest = text_words(arena, comma ? pupil_words(arena, comma + 1) : "");
    bool settled = comma && !says(words, YES) && !says(words, NO);
    for (size_t i = 0; settled && i < rest.count; i++)
        settled = !says(rest.items[i], "yes|no|or|wait|actually|but|maybe|depends");
    words = settled ? pupil_words(arena, arena_slice(arena, core, (size_t)(comma - core))) : words;
    *yes = says(words, YES);
    return *yes || says(words, NO);
}

bool pupil_parity(Arena *arena, const char *typed, bool *odd) {
    StringList words = text_words(arena, pupil_words(arena, typed));
    size_t found = 0;
    bool negated = false;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (says(word, "odd|even")) {
            *odd = same_text(word, "odd");
            found++;
        } else if (says(word, "not|isnt|never")) {
            negated = !negated;
        } else if (strlen(word) > 1 &&
                   !says(word, "it|is|its|an|the|number|numbers|one|last|sum|count|product|"
                               "always|stays|still|will|be|yes|no|when|if|all|are|they")) {
            return false;
        }
    }
    *odd = *odd != negated;
    return found == 1;
}

// In a game that is won on odd or even, the word names a player.
static bool winner_by_parity(Arena *arena, const char *typed, const Game *game, int *player) {
    bool odd = false;
    if (!pupil_parity(arena, typed, &odd))
        return false;
    for (size_t i = 0; i < game->win_claims.count; i++) {
        if (game->win_claims.items[i].claim->kind == (odd ? EXPR_ODD : EXPR_EVEN)) {
            *player = game->win_claims.items[i].player;
            return true;
        }
    }
    return false;
}

// Takes a phrase out of the words, which have a space at each end.
static bool take_phrase(Arena *arena, const char **padded, const char *phrase) {
    const char *wanted = arena_format(arena, " %s ", phrase);
    const char *at = strstr(*padded, wanted);
    if (at)
        *padded = arena_format(arena, "%.*s %s", (int)(at - *padded), *padded, at + strlen(wanted));
    return at != NULL;
}

static bool take_player(Arena *arena, const char **padded, const Game *game, int *player) {
    static const char *const by_turn[2][6] = {
        {"first", "1st", "player 1", "player one", "p1", "starts"},
        {"second", "2nd", "player 2", "player two", "p2", "other"},
    };
    for (*player = 0; *player < 2; ++*player)
        if (take_phrase(arena, padded, pupil_words(arena, game->players[*player])))
            return true;
    for (*player = 0; *player < 2; ++*player) {
        for (size_t i = 0; i < COUNT_OF(by_turn[0]); i++)
            if (take_phrase(arena, padded, by_turn[*player][i]))
                return true;
    }
    return false;
}

static bool winner_by_initial(const char *words, const Game *game, int *player) {
    int first = tolower((unsigned char)game->players[0][0]);
    int second = tolower((unsigned char)game->players[1][0]);
    *player = words[0] == second;
    return strlen(words) == 1 && first != second && (words[0] == first || words[0] == second);
}

bool pupil_winner(Arena *arena, const char *typed, const Game *game, int *player) {
    const char *words = pupil_words(arena, typed);
    const char *padded = arena_format(arena, " %s ", words);
    if (!take_player(arena, &padded, game, player)) {
        return winner_by_initial(words, game, player) ||
               winner_by_parity(arena, typed, game, player);
    }
    StringList rest = text_words(arena, padded);
    for (size_t i = 0; i < rest.count; i++)
        if (says(rest.items[i], "loses|lose|not|cant|cannot|wont|doesnt|never"))
            *player = 1 - *player;
        else if (!says(rest.items[i], "wins|win|won|winner|will|would|should|can|does|is|"
                                      "the|a|player|person|one|who|whoever|goes|going|go|"
                                      "moves|move|mover|plays|to|always|again|still|every|"
                                      "time|force|i|think|for|sure|definitely|obviously"))
            return false;
    return true;
}

static const char *in_digits(Arena *arena, const char *word) {
    const int number = number_in_word(word, MOST_IN_WORDS);
    return number < 0 ? word : arena_format(arena, "%d", number);
}

const Expr *pupil_number(Arena *arena, const char *typed, const char *question, Error *error) {
    const char *text = pupil_core(arena, typed);
    const char *sign = strrchr(text, '=');
    if (sign && (sign == text || !strchr("<>!", sign[-1])) && !strstr(text, " or "))
        text = text_trim(arena, sign + 1);
    StringList words = text_words(arena, text);
    if (words.count == 2 && says(words.items[0], "by|always|only|just|exactly"))
        text = words.items[1];
    else if (words.count == 2 && isalpha((unsigned char)words.items[1][0]) &&
             strlen(words.items[1]) > 3 && strstr(question, words.items[1]) &&
             !says(words.items[1], "squared|cubed|hundred|thousand|million"))
        text = words.items[0];
    Reading reading = {0};
    const Scope numbers_only = {.closed = true};
    return parse_expr(arena, in_digits(arena, text), &numbers_only, WANT_TERM, &reading, error)
               ? reading.expr
               : NULL;
}

StringList pupil_list(Arena *arena, const char *typed) {
    static const char BREAKS[] = " ,;(){}[]&=";
    StringList items = {0};
    const char *at = pupil_core(arena, typed);
    while (*at) {
        if (starts_with(at, "−"))
            at = arena_format(arena, "-%s", at + strlen("−"));
        size_t length = strcspn(at, BREAKS);
        const char *word = in_digits(arena, arena_slice(arena, at, length));
        const char *lower = pupil_squeeze(arena, word);
        const char *next = at + length + strspn(at + length, " ");
        if (length == 0 ? !strchr(" =", *at) : says(lower, "and|or"))
            LIST_PUSH(arena, &items, "");
        else if (length > 0 && *next != '=' && !says(lower, "just|only"))
            LIST_PUSH(arena, &items, word + (word[0] == '+' && is_whole_number(word + 1)));
        at += length ? length : 1;
    }
    return items;
}
