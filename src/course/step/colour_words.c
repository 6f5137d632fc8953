#include "course/step/colour_words.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "course/step/understand.h"
#include "game/play/spoken_places.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"

#define TINT_WORDS "dark|light|black|white|grey|red|blue|green|yellow|purple|teal"
#define PAINTING "[and] [then] [now] (colour|color|paint|shade|make|do|use|fill) [in]"

// For mending slips.
static const char KNOWN_WORDS[] =
    "chessboard checkerboard checkered chequered checkers alternate alternating diagonal diagonals "
    "diagonally stripes colours colour columns column corners corner middle bottom pattern "
    "vertical "
    "horizontal squares";

static const char IDLE[] = TINT_WORDS
    "|colour[s|ed|ing]|color[s|ed|ing]|pattern|board|square[s]|stripe[s|d]|line[s]|like|"
    "different|normal|real|all|every|each|other|going|way|repeating|shade[d]|paint|coin[s]|lamp[s]";

static bool reads(Arena *arena, const Stage *stage, const char *line) {
    const Colouring *colouring = NULL;
    Error error;
    return colouring_read(arena, stage->setup, line, &colouring, &error);
}

// The number of colours that the text gives or names; 0 if it has some other number.
static size_t colours_in(Arena *arena, const char *text) {
    const StringList words = words_in(
        arena, said_instead(arena, text, "no 2|1 (dark|light|black|white|of each)|other 1", ""));
    StringList tints = {0};
    size_t count = 0;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (says(word, TINT_WORDS))
            strings_add_once(arena, &tints, word);
        if (!is_whole_number(word))
            continue;
        if (count > 0 || word[1] || *word < '2' || *word > '0' + MOST_TINTS)
            return 0;
        count = (size_t)(*word - '0');
    }
    return count > 0 ? count : size_max(tints.count, 2);
}

static Likely as_pattern(Arena *arena, const Stage *stage, const char *text) {
    static const char APART[] = "no 2 _ [the] same [colour]|(neighbours|_ next to each other|_ "
                                "touching) (are|have) different";
    static const char CHEQUERED[] =
        "chess[ ]board|chess|che(ck|qu)er[s|ed][ "
        "][board]|check(s|ed)|draughts|diagonal[s|ly]|alternat(e[ly]|ing)|"
        "every (other|second)|(black|dark)[,] (white|light)[,] (black|dark)|(white|light)[,] "
        "(black|dark)[,] (white|light)";
    static const char ROWS[] = "row[s]|horizontal[ly]|across";
    static const char COLUMNS[] = "column[s]|vertical[ly]|down";
    const bool is_grid = stage->setup->geometry->rows > 0;
    text = said_instead(arena, text, APART, "chessboard");
    const bool slants = mentions(text, "diagonal[s|ly]|chess[ ]board");
    const bool is_pattern = mentions(text, CHEQUERED) || mentions(text, "stripe[s|d|y]");
    const size_t colours = colours_in(arena, text);
    if (!is_pattern || english_denies(text) || colours == 0)
        return (Likely){0};
    const char *term = !is_grid                          ? "i"
                       : !slants && mentions(text, ROWS) ? "r"
                       : !slants && (mentions(text, COLUMNS) || !mentions(text, CHEQUERED))
                           ? "c"
                           : "(r + c)";
    const char *rest = said_instead(
        arena, text,
        arena_format(arena, "%s|%s|%s|%s|%zu", CHEQUERED, ROWS, COLUMNS, IDLE, colours), "");
    const char *line = arena_format(arena, "%s mod %zu", term, colours);
    return weight_of_all(arena, &(Topic){0}, rest) == WEIGHT_LIGHT ? likely_sure(line)
                                                                   : likely_perhaps(line);
}

static Likely as_places(Arena *arena, const Stage *stage, const char *text) {
    const StringList words =
        text_words(arena, said_instead(arena, places_listed(arena, stage->setup, text), ",", " "));
    const bool is_grid = stage->setup->geometry->rows > 0;
    StringList kept = {0};
    const char *tint = NULL;
    bool sure = true;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        const bool is_place = is_grid ? isalpha((unsigned char)*word) && is_whole_number(word + 1)
                                      : is_whole_number(word);
        if (says(word, TINT_WORDS) && tint)
            return (Likely){0};
        if (says(word, TINT_WORDS))
            tint = word;
        else if (is_place && (reads(arena, stage, word) ||
                              same_text(text, places_listed(arena, stage->setup, text))))
            strings_add_once(arena, &kept, word);
        else if (!is_place && !says(word, IDLE) && weight_of(&(Topic){0}, word) == WEIGHT_HEAVY)
            return (Likely){0};
        else
            sure = sure && (is_place || says(word, IDLE) || word_is_small(word));
    }
    if (kept.count == 0)
        return (Likely){0};
    const char *line =
        arena_format(arena, "%s %s", text_join(arena, &kept, " "), tint ? tint : "dark");
    return sure ? likely_sure(line) : likely_perhaps(line);
}

static Likely as_formula(Arena *arena, const Stage *stage, Topic topic, const char *text) {
    topic.scope = game_start_scope(arena, stage->setup->game);
    topic.scope.axes = stage->setup->geometry->rows ? 2 : 1;
    topic.scope.at_a_place = true;
    // Or else they would be taken for slips, in a game with parameters R and C.
    strings_add_once(arena, &topic.scope.names, "r");
    strings_add_once(arena, &topic.scope.names, "c");
    text = said_instead(arena, text, "[the|its] row [number]", "r");
    text = said_instead(arena, text, "[the|its] (column|col) [number]", "c");
    text = said_without(text, "[it|them|the (squares|ones)] [" TINT_WORDS
                              "] [squares] (if|when|where|by)");
    text = said_before(arena, text, "[,] [is|are|then] (" TINT_WORDS ")");
    const Likely term =
        mentions(text, "is|are|=|<|>|odd|even") ? (Likely){0} : english_term(arena, &topic, text);
    return term.line ? term : english_claim(arena, &topic, text);
}

Likely colouring_understand(Arena *arena, const Stage *stage, const char *typed) {
    if (strlen(typed) > LONGEST_LOOSE_LINE || !stage->setup || !stage->setup->geometry)
        return (Likely){0};
    const bool may_lack_brackets =
        mentions(typed, "mod|%") && !strchr(typed, '(') && strpbrk(typed, "+-");
    if (!may_lack_brackets && reads(arena, stage, said_without(typed, "colour|color|paint")))
        return (Likely){0};
    Topic topic = stage_topic(arena, stage);
    topic.question = arena_format(arena, "%s %s", KNOWN_WORDS, topic.question);
    const char *text = english_parts(arena, english_tidy(arena, &topic, typed)).answer;
    if (said_after(text, "what|why|how|which|can|do (i|we)|does|is"))
        return (Likely){0};
    text = english_in_digits(arena, said_without(text, PAINTING));
    Likely likely = as_pattern(arena, stage, text);
    likely = likely.line ? likely : as_places(arena, stage, text);
    likely = likely.line ? likely : as_formula(arena, stage, topic, text);
    return likely.line && !same_text(likely.line, typed) && reads(arena, stage, likely.line)
               ? likely
               : (Likely){0};
}
