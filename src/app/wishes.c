#include "app/wishes.h"

#include <string.h>

#include "app/commands.h"
#include "base/catalog.h"
#include "base/text.h"
#include "game/play/story.h"
#include "language/english/weight.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"

static const char ASKING[] = "[can|could|may] [i|we] [want to|would like to|let's|let us|please] "
                             "(do|start|open|try|begin|play|go to|show me|teach me|learn [about])";

static StringList telling_stems(Arena *arena, const char *text) {
    const StringList words = words_in(arena, text);
    StringList stems = {0};
    for (size_t i = 0; i < words.count; i++)
        if (!word_is_small(words.items[i]) &&
            !says(words.items[i], "-|game|lesson|puzzle|about|called"))
            LIST_PUSH(arena, &stems, word_stem(arena, words.items[i]));
    return stems;
}

// The id that has just these words, or else the only one that has them all.
static const char *id_named(Arena *arena, CatalogKind kind, const char *text) {
    const StringList wanted = telling_stems(arena, text);
    const StringList ids = catalog_ids(arena, kind);
    const char *found = NULL;
    size_t fits = 0;
    for (size_t i = 0; wanted.count > 0 && i < ids.count; i++) {
        const StringList own = telling_stems(arena, ids.items[i]);
        bool has_all = true;
        for (size_t j = 0; j < wanted.count; j++)
            has_all = has_all && strings_contain(&own, wanted.items[j]);
        if (has_all && own.count == wanted.count)
            return ids.items[i];
        fits += has_all;
        found = has_all ? ids.items[i] : found;
    }
    return fits == 1 ? found : NULL;
}

static Likely lesson_or_game(Arena *arena, const char *text) {
    const char *asked = said_after(text, ASKING);
    const char *name = asked ? asked : text;
    const char *lesson = id_named(arena, CATALOG_LESSON, name);
    const char *game = id_named(arena, CATALOG_GAME, name);
    const bool plays = game && (!lesson || (mentions(text, "play") && !mentions(text, "lesson")));
    const char *line = plays    ? arena_format(arena, "play %s", game)
                       : lesson ? arena_format(arena, "lesson %s", lesson)
                                : NULL;
    if (!line && asked && says(asked, "[a|the|my] [next|first] (lesson|course)"))
        line = "lesson";
    return (Likely){line, line, asked != NULL};
}

// `play coffee can`, where the id has a dash in it.
static Likely with_id_mended(Arena *arena, const TypedLine *split) {
    const CatalogKind kind = split->command == &COMMAND_LESSON ? CATALOG_LESSON : CATALOG_GAME;
    const StringList words = text_words(arena, split->rest);
    if ((kind == CATALOG_GAME && split->command != &COMMAND_PLAY) || words.count < 2 ||
        strpbrk(split->rest, "=./-\"'"))
        return (Likely){0};
    const char *id = id_named(arena, kind, split->rest);
    return id ? likely_sure(arena_format(arena, "%s %s", split->command->name, id)) : (Likely){0};
}

Likely wish_in(Arena *arena, const Setup *current, const char *typed) {
    const TypedLine split = command_split_line(arena, typed);
    if (strlen(typed) > LONGEST_LOOSE_LINE || said_after(typed, "oddly") || is_blank(typed) ||
        *typed == '#' || intent_of(typed) != INTENT_NONE)
        return (Likely){0};
    if (split.command)
        return with_id_mended(arena, &split);
    Scope scope = current ? game_board_scope(arena, current->game) : (Scope){0};
    scope.closed = false;
    Reading reading;
    if (parse_expr(arena, typed, &scope, WANT_EITHER, &reading, NULL))
        return (Likely){0};
    const Topic topic = {0};
    const char *text = english_without_filler(arena, english_tidy(arena, &topic, typed));
    Likely likely = lesson_or_game(arena, text);
    if (likely.line)
        return likely;
    const StringList names = command_names(arena, true);
    const char *command = strlen(split.word) > strlen("sum") && parse_is_name(split.word) &&
                                  !word_is_small(split.word) &&
                                  !says(split.word, "twice|half|double")
                              ? nearest_word(split.word, names.items, names.count)
                              : NULL;
    if (command)
        return likely_perhaps(text_trim(arena, arena_format(arena, "%s %s", command, split.rest)));
    // Here any short word would pass for a product of letters, so only lone letters are names.
    Topic maths = current ? story_topic(arena, current->game) : (Topic){.scope = {.closed = true}};
    maths.it = NULL;
    const StringList words = words_in(arena, text);
    for (size_t i = 0; i < words.count; i++)
        if (!words.items[i][1] && parse_is_name(words.items[i]) &&
            (!same_text(words.items[i], "x") || mentions(text, "x (is|=|<|>|+|-|^|mod)")))
            strings_add_once(arena, &maths.scope.names, words.items[i]);
    text = said_without(text, "what is|work out|is it true that|is");
    likely = english_claim(arena, &maths, text);
    likely =
        likely.line || maths.scope.names.count > 0 ? likely : english_term(arena, &maths, text);
    return likely.sure && !is_whole_number(likely.line) ? likely : (Likely){0};
}
