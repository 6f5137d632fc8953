#include "tutor/guide/phrase.h"

#include <string.h>

#include "base/text.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"

const char *heading_word(HeadingKind heading) {
    if (heading == HEADING_DECREASING)
        return "decreasing";
    return heading == HEADING_LOSING ? "losing" : "invariant";
}

static bool is_only_stops(const char *text) {
    return text[strspn(text, " .!?")] == '\0';
}

const char *phrase_after_label(const char *line, const char *label) {
    const char *rest = said_after(line, label);
    return rest ? rest + strspn(rest, ": ") : NULL;
}

size_t phrase_until(const char *text, const char *stops) {
    size_t length = 0;
    for (int depth = 0; text[length] && (depth > 0 || !strchr(stops, text[length])); length++)
        depth += (text[length] == '(') - (text[length] == ')');
    return length;
}

const char *phrase_without_link(const char *typed) {
    return said_without(typed, "and so|so|then|hence|therefore");
}

const char *phrase_without_verb(const char *typed) {
    typed = said_without(typed, "always|I|just");
    return said_without(typed, "with|take away|take|subtract|remove|choose|pick|play|let");
}

const char *phrase_replace(Arena *arena, const char *typed, const char *phrase, const char *with) {
    for (const char *at = typed; *at; at += strspn(at, " ")) {
        const char *rest = said_after(at, phrase);
        if (rest && *rest != '\'' && !said_after(rest, "of|in|between"))
            return arena_format(arena, "%.*s%s%s%s", (int)(at - typed), typed, with,
                                *rest ? " " : "", rest);
        at += strcspn(at, " ");
    }
    return typed;
}

// How an answer may end, and what stands before and after the rest of it in a heading.
static const struct {
    const char *ending;
    const char *before;
    const char *after;
} ENDINGS[] = {
    {"stays odd", "", " is odd"},
    {"stays even", "", " is even"},
    {"is always odd", "", " is odd"},
    {"is always even", "", " is even"},
    {"keeps its parity", "the parity of ", ""},
    {"is odd or even", "the parity of ", ""},
    {"is even or odd", "the parity of ", ""},
    {"never changes", "", ""},
    {"does not change", "", ""},
    {"doesn't change", "", ""},
    {"stays the same", "", ""},
    {"is constant", "", ""},
    {"goes down", "", ""},
    {"always goes down", "", ""},
    {"gets smaller", "", ""},
    {"decreases", "", ""},
};

static const char *about_lone_counter(Arena *arena, const Game *game, const char *typed) {
    const char *rest = said_without(typed, "the|all|any|an");
    const char *factor = said_after(rest, "multiples of|a multiple of");
    if (game && game->counters.count == 1 && factor)
        return arena_format(arena, "%s is a multiple of %s", game->counters.items[0].name, factor);
    const char *noun = said_after(rest, "odd|even");
    if (!game || game->counters.count != 1 || !noun ||
        !(is_only_stops(noun) || says(noun, "numbers|number|ones|boards")))
        return NULL;
    return arena_format(arena, "%s is %s", game->counters.items[0].name,
                        said_after(rest, "odd") ? "odd" : "even");
}

const char *phrase_heading(Arena *arena, const Game *game, const char *typed) {
    typed = said_without(typed, "whether|when|that|so|I think");
    const char *parity = about_lone_counter(arena, game, typed);
    if (parity)
        return parity;
    if (game && game->counters.count == 1)
        typed = phrase_replace(arena, typed, "the number", game->counters.items[0].name);
    for (const char *at = strchr(typed, ' '); at; at = strchr(at + 1, ' '))
        for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
            if (says(at + 1, ENDINGS[i].ending))
                return arena_format(arena, "%s%.*s%s", ENDINGS[i].before, (int)(at - typed), typed,
                                    ENDINGS[i].after);
    return typed;
}

static bool names_a_choice(const MoveRule *rule, const char *text) {
    for (size_t i = 0; i < rule->names.count; i++) {
        const char *rest = said_after(text, rule->names.items[i]);
        if (rest && *rest == '=')
            return true;
    }
    return false;
}

const char *phrase_reply(Arena *arena, const Game *game, const char *typed) {
    const MoveRule *rule = game->moves.count == 1 ? &game->moves.items[0] : NULL;
    Text line = {.arena = arena};
    text_add(&line, "reply");
    typed = said_without(typed, "always|I|just");
    for (size_t i = 0; i < game->moves.count; i++) {
        const MoveRule *named = &game->moves.items[i];
        const char *rest = named->name ? said_after(typed, phrase_for(arena, named->name)) : NULL;
        if (named->name && !rest)
            rest = said_after(phrase_without_verb(typed), phrase_for(arena, named->name));
        if (rest) {
            text_format(&line, " %s", named->name);
            rule = named;
            typed = rest + strspn(rest, ", ");
            break;
        }
    }
    typed = phrase_without_verb(typed);
    if (*typed && !said_after(typed, "when|if")) {
        text_add(&line, " with");
        if (rule && rule->names.count == 1 && !names_a_choice(rule, typed))
            text_format(&line, " %s =", rule->names.items[0]);
    }
    text_format(&line, "%s%s%s", *typed ? " " : "", typed, ends_with(typed, ":") ? "" : ":");
    return text_string(&line);
}

const char *phrase_as_choice(Arena *arena, const char *typed) {
    typed = said_without(typed, "say|assume");
    int length = (int)strcspn(typed, " ");
    const char *rest = said_after(typed + length + (typed[length] == ' '), "is");
    rest = rest ? said_without(rest, "the") : NULL;
    if (!rest || !said_after(rest, "bigger|larger|smaller") || strstr(rest, " than"))
        return NULL;
    return arena_format(arena, "let %.*s be the %s", length, typed, rest);
}

bool phrase_lacks_brackets(const char *typed) {
    const char *mod = strstr(typed, " mod ");
    const char *sign = strpbrk(typed, "+-");
    return mod && sign && sign < mod && !strchr(typed, '(');
}

bool phrase_means_similarly(const char *typed) {
    typed = said_without(typed, "and|it is|it's|its");
    const char *rest = said_after(said_without(typed, "the"), "other");
    if (rest)
        return strstr(rest, "same") || strstr(rest, "similar");
    typed = said_without(typed, "the");
    return says(typed, "same|similar|ditto") ||
           said_after(typed,
                      "same for|same with|same if|same when|same the|same thing|same again|same as "
                      "before|same as above|similarly for|likewise|by symmetry|vice versa");
}

bool phrase_means_done(const char *typed) {
    const Intent intent = intent_of(typed);
    return intent == INTENT_DONE || intent == INTENT_NEXT;
}
