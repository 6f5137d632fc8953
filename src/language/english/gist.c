#include "language/english/gist.h"

#include "base/text.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"

// Phrases that come to the same thing, and the one word that stands for them.
static const char *const ALIKE[][2] = {
    {"not (always|necessarily) (equal|the same)|(could|can) be different", "may differ"},
    {"no matter what|(all|every|each) [of] [the] time|every|all|constantly", "always"},
    {"(not always|some of the time|at times)|depend[s]|varies|either "
     "[one]|mostly|usually|often|might|may",
     "sometimes"},
    {"right|correct|valid|fine|works|ok|okay|good|sound", "true"},
    {"wrong|incorrect|invalid|bad|flawed|untrue|broken|dodgy", "false"},
    {"differ[s|ent]|chang(e[s|d]|ing)|swap[s|ped]|switch[es|ed]|flip[s|ped]|alternat(e[s]|ing)|"
     "opposite|unequal",
     "unlike"},
    {"same|equal[s]|identical|match(es|ing)|unchanged|constant", "alike"},
    {"(go[es]|going|went) down|lower[s]|drop[s]|fall[s]|decreas(e[s]|ing)|(get[s]|getting) "
     "(smaller|lower)|shrink[s]|reduce[s]",
     "down"},
    {"(go[es]|going|went) up|raise[s]|rise[s]|increas(e[s]|ing)|(get[s]|getting) "
     "(bigger|higher)|grow[s]",
     "rising"},
    {"(bigger|greater|larger|higher) [than]|over|above|more than", "more"},
    {"(smaller|fewer) [than]|under|below|less than", "less"},
    {"start(s|ed|ing)|begin[s|ning]|initial[ly]|original", "start"},
    {"finish[es|ed]|end[s|ed|ing]|stop[s|ped]|terminate[s]", "ending"},
    {"(final|finishing|newest|latest) [1]", "last"},
    {"black", "dark"},
    {"white", "light"},
    {"both|each [of]|every one", "each"},
    {"someone|somebody|at least 1", "1"},
    {"forever|for ever|endless[ly]|infinite[ly]|infinity", "forever"},
    {"total", "sum"},
    {"sym[m]etr(y|ic[al]|icle)|reflect(ed|ion)|mirrored", "match mirror image"},
    {"color[s]", "colour"},
    {"statement|conclusion|result", "claim"},
    {"argument|reasoning|working|method", "proof"},
    {"tactic[s]|trick|plan", "strategy"},
    {"take[s] away|minus|take[s] off", "subtract"},
    {"factor[s]", "divisor"},
    {"divisible by|times table", "multiple"},
    {"squared", "^ 2"},
    {"missing|missed|forgot[ten]|lacks|left out|skipped", "not"},
};

// The exact ones come first.
static const char *const OPPOSITES[][2] = {
    {"odd", "even"},   {"tru", "fals"},   {"end", "forever"}, {"alik", "unlik"},
    {"dark", "light"}, {"down", "ris"},   {"mor", "les"},     {"alway", "sometim"},
    {"first", "last"}, {"start", "last"}, {"each", "1"},      {">", "<"},
};

const char *opposite_of(const char *stem, size_t among) {
    for (size_t i = 0; i < among && i < COUNT_OF(OPPOSITES); i++)
        for (size_t side = 0; side < 2; side++)
            if (same_text(OPPOSITES[i][side], stem))
                return OPPOSITES[i][1 - side];
    return NULL;
}

Gist gist_of(Arena *arena, const char *text) {
    text = said_without(said_without(text, "(yes|no) (,|.)"), "that|because");
    text =
        english_in_digits(arena, said_after(text, "the") ? said_before(arena, text, "one") : text);
    for (size_t i = 0; i < COUNT_OF(ALIKE); i++)
        text = said_instead(arena, text, ALIKE[i][0], ALIKE[i][1]);
    const StringList words = words_in(arena, text);
    Gist gist = {0};
    size_t reach = 0; // of the last denial, in telling words
    for (size_t i = 0; i < words.count; i++) {
        const char *stem = word_stem(arena, words.items[i]);
        const char *opposite =
            reach > 0 ? opposite_of(stem, reach == 2 ? EXACT_OPPOSITES : 1) : NULL;
        if (english_denies(words.items[i])) {
            gist.denials++;
            reach = 2;
        } else if (!word_is_small(words.items[i]) &&
                   !says(words.items[i], "than|very|any|some|point|eventually")) {
            LIST_PUSH(arena, &gist.stems, opposite ? opposite : stem);
            gist.denials -= opposite != NULL;
            reach = opposite || reach == 0 || says(stem, "down|ris") ? 0 : reach - 1;
        }
    }
    return gist;
}

bool has_after(const Gist *gist, const char *before, const char *stem) {
    for (size_t i = 0; i < gist->stems.count; i++)
        if (same_text(gist->stems.items[i], stem) &&
            (!before || (i > 0 && same_text(gist->stems.items[i - 1], before))))
            return true;
    return false;
}

size_t strangers(const Gist *gist, const Gist *one, const Gist *other) {
    size_t count = 0;
    for (size_t i = 0; i < gist->stems.count; i++)
        count += !has_after(one, NULL, gist->stems.items[i]) &&
                 !has_after(other, NULL, gist->stems.items[i]);
    return count;
}
