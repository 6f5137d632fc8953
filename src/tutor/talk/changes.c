#include "tutor/talk/changes.h"

#include <string.h>

#include "base/text.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "proof/shape.h"
#include "tutor/guide/change.h"
#include "tutor/guide/part.h"

typedef enum { WAY_SAME, WAY_DOWN, WAY_UP, WAY_EITHER, WAY_TIMES, WAY_COUNT } Way;

#define GOES "[go|goes|going|went|gone|come[s]|is|are|get[s]|got]"

static const char *const VERBS[WAY_COUNT] = {
    [WAY_SAME] =
        "[stay[s|ed]|remain[s]|is|are|be|keep[s]|has] [still] [exactly] [the] same [as (before|it "
        "was)]|[is|are] (unchanged|constant|invariant|not (changed|affected))|"
        "(does not|do not|never|will not|cannot|did not) (change[s]|move[s]|affect[s]|alter[s])|no "
        "change [in|to]|nothing (changes|happens) [to]|cancel[s] [out]|keeps (its|the)",
    [WAY_DOWN] = GOES
    " (down|smaller|less|lower|fewer)|drop[s|ped]|fall[s]|decrease[s|d]|reduce[s|d]|shrink[s]|lose["
    "s]|lost|losing|"
    "(take[s]|took|taking|taken) [away|off|out]|remove[s|d]|subtract[s|ed|ing]|minus|cut[s] "
    "[off]|cover[s]|use[s] [up]",
    [WAY_UP] = GOES " (up|bigger|more|higher|larger)|rise[s]|increase[s|d]|grow[s] "
                    "[back]|gain[s|ed]|add[s|ed|ing] [on]|plus|extra",
    [WAY_EITHER] = "change[s|d] by|goes up or down",
    [WAY_TIMES] = ("[is|gets] "
                   "(doubl(e|es|ed|ing)|tripl(e|es|ed|ing)|treble[s|d]|multipl(ied|ying)|times(ed|"
                   "ing))|times|[[there] "
                   "(is|are)] (twice|2 times|3 times) as (many|much|big)"),
};

typedef struct {
    Way way;
    const char *before; // the words on either side of the verb
    const char *after;
} Saying;

// The verb that comes first, unless something is said not to change.
static bool find_verb(Arena *arena, const char *text, Saying *saying) {
    Mention first = {0};
    for (Way way = WAY_SAME; way < WAY_COUNT && !(first.start && saying->way == WAY_SAME); way++) {
        Mention verb = mention_of(text, VERBS[way]);
        // In "they go up by the same amount", nothing stays the same.
        if (way == WAY_SAME && mentions(text, "by the same"))
            continue;
        // Between two terms these are only signs.
        while (verb.start > text && said_after(verb.start, "plus|minus|times|take away|add") &&
               weight_of_all(arena, &(Topic){0},
                             arena_slice(arena, text, (size_t)(verb.start - text))) == WEIGHT_HEAVY)
            verb = mention_of(verb.end, VERBS[way]);
        if (verb.start && (!first.start || verb.start < first.start ||
                           (verb.start == first.start && verb.end > first.end))) {
            first = verb;
            saying->way = way;
        }
    }
    if (!first.start)
        return false;
    saying->before = text_trim(arena, arena_slice(arena, text, (size_t)(first.start - text)));
    saying->after = text_trim(arena, first.end);
    // "Doubling it leaves 1" says two things, and is read in halves.
    if (saying->way == WAY_TIMES && mentions(saying->after, "leaves|gives|keeps|make[s]"))
        return false;
    if (saying->way == WAY_TIMES &&
        !said_after(first.start, "[is|gets] (multipl(ied|ying)|times[ed|ing])"))
        saying->after = mentions(text, "doubl(e|es|ed|ing)|twice|2 times") ? "2" : "3";
    return true;
}

const char *change_subject_words(Arena *arena, const char *text) {
    Saying saying = {0};
    text = text_trim(arena, said_instead(arena, text,
                                         "(with|on|at|after) (each|every|any) "
                                         "(move|go|turn)|(each|every) (time|move|go|turn)|always",
                                         ""));
    for (Way way = WAY_SAME; way <= WAY_DOWN; way++) {
        const char *subject =
            said_before(arena, text, arena_format(arena, "(%s) [by 1]", VERBS[way]));
        if (subject != text)
            return subject;
    }
    return find_verb(arena, text, &saying) && saying.way == WAY_SAME && *saying.after &&
                   !*saying.before
               ? saying.after
               : text;
}

static void add_unnamed(const Setting *setting, const char *words, Senses *subjects) {
    Arena *arena = setting->arena;
    const bool is_pronoun = says(words, "[it|that|this|[the] number|you|we] [is|has|will]");
    const bool is_plain = weight_of_all(arena, &setting->topic, words) != WEIGHT_UNKNOWN;
    const Expr *gap = setting->gap_left;
    if (gap && gap->kind != EXPR_MOD && expr_same(setting_primed(setting, gap), gap))
        senses_add(arena, subjects, part_without_primes(arena, gap), is_plain);
    senses_add(arena, subjects, setting->quantity, is_plain);
    if (setting->last_left && setting->last_left->kind != EXPR_MOD &&
        expr_same(setting_primed(setting, setting->last_left), setting->last_left))
        senses_add(arena, subjects, part_without_primes(arena, setting->last_left), false);
    for (size_t i = 0; !is_pronoun && i < setting->game->counters.count; i++)
        senses_add(arena, subjects, expr_name(arena, setting->game->counters.items[i].name), false);
    if (!is_pronoun && game_has_entries(setting->game)) {
        senses_add(arena, subjects, expr_plain_count(arena), false);
        senses_add(arena, subjects, expr_binder(arena, EXPR_BAG_SUM, "v", expr_name(arena, "v")),
                   false);
    }
}

static bool names_something(const Setting *setting, const char *words) {
    const StringList all = words_in(setting->arena, words);
    for (size_t i = 0; i < all.count; i++)
        if (weight_of(&setting->topic, all.items[i]) == WEIGHT_HEAVY &&
            !says(all.items[i], "sum|product|count|a|i|1"))
            return true;
    return false;
}

Senses senses_of_subject(const Setting *setting, const char *words) {
    Arena *arena = setting->arena;
    Senses subjects = {0};
    if (game_has_entries(setting->game) && says(words, "number[s] [left|on the board]"))
        words = "count";
    Sense named = *words ? setting_term(setting, words) : (Sense){0};
    if (!named.expr && mentions(words, "remainder|mod|parity|odd or even|evenness|oddness")) {
        const int64_t modulus = mentions(words, "remainder|mod") ? setting->modulus : 2;
        named =
            (Sense){modulus > 1 ? expr_binary(arena, EXPR_MOD, expr_name(arena, setting->topic.it),
                                              expr_int(arena, modulus))
                                : NULL,
                    false};
    }
    if (named.expr && named.expr->kind != EXPR_NUMBER &&
        !expr_mentions(named.expr, setting->topic.it)) {
        senses_add_signed(setting, &subjects,
                          (Sense){part_without_primes(arena, named.expr), named.sure});
        // "The product" may be short for the one that the part is about.
        if (setting->quantity && expr_binds(named.expr) &&
            named.expr->kind == setting->quantity->kind)
            senses_add(arena, &subjects, setting->quantity, false);
        return subjects;
    }
    if (named.expr && named.expr->kind != EXPR_NUMBER) {
        Senses unnamed = {0};
        add_unnamed(setting, "it", &unnamed);
        for (size_t i = 0; i < unnamed.count; i++)
            senses_add(arena, &subjects,
                       expr_substitute(arena, named.expr, setting->topic.it, unnamed.items[i].expr),
                       named.sure && unnamed.items[i].sure);
    } else if (!names_something(setting, words)) {
        add_unnamed(setting, words, &subjects);
    }
    return subjects;
}

// "3 more heads" and "loses 6 heads": the number is the amount, and the noun is the subject.
static void find_amount(const Setting *setting, Saying *saying) {
    Arena *arena = setting->arena;
    const char *after = said_without(said_without(saying->after, "[it] by|of|another"),
                                     "exactly|just|only|another");
    after =
        says(after, "[than] (before|it was)|than (before|it was)|[of] (it|them)")
            ? ""
            : said_before(arena, after, "(than (before|it was)|off|away|from it|to it|of them)");
    const StringList front = text_words(arena, saying->before);
    const StringList back = text_words(arena, after);
    saying->after = after;
    for (size_t i = front.count;
         i-- > 0 && i + 2 >= front.count && !(back.count && strpbrk(after, "0123456789"));) {
        if (strspn(front.items[i], "0123456789") == 0 &&
            !(i + 1 == front.count && says(front.items[i], "a|an")))
            continue;
        const StringList rest = {front.items, i, 0};
        saying->before = back.count            ? after
                         : i + 1 < front.count ? front.items[i + 1]
                                               : text_join(arena, &rest, " ");
        saying->after = says(front.items[i], "a|an") ? "1" : front.items[i];
        return;
    }
    const bool ends_with_noun =
        back.count > 1 && (is_whole_number(back.items[0]) || says(back.items[0], "a|an")) &&
        strlen(back.items[1]) > 1 && weight_of(&setting->topic, back.items[1]) != WEIGHT_HEAVY;
    if (ends_with_noun) {
        const StringList noun = {back.items + 1, back.count - 1, 0};
        const char *words = said_without(text_join(arena, &noun, " "), "from|off|to|on|of");
        saying->after = is_whole_number(back.items[0]) ? back.items[0] : "1";
        if (said_after(saying->before, "(a|each|every|the|this) (move|go|turn)|each|every|this") ||
            !setting_term(setting, saying->before).expr || says(saying->before, "it|that|this") ||
            mentions(words, "each|both"))
            saying->before = words;
    }
}

// The claim that the quantity changes in this way. NULL if the amount cannot be read.
static Sense said_of(const Setting *setting, const Saying *saying, const Expr *quantity) {
    Arena *arena = setting->arena;
    const Expr *primed = setting_primed(setting, quantity);
    const Expr *after = expr_same(primed, quantity) ? change_primed(arena, quantity) : primed;
    if (saying->way == WAY_SAME)
        return (Sense){expr_binary(arena, EXPR_EQUAL, after, quantity), true};
    if (!*saying->after)
        return (Sense){saying->way > WAY_UP
                           ? NULL
                           : expr_binary(arena, saying->way == WAY_UP ? EXPR_GREATER : EXPR_LESS,
                                         after, quantity),
                       true};
    const Expr *change = saying->way == WAY_DOWN
                             ? expr_binary(arena, EXPR_SUBTRACT, quantity, after)
                             : expr_binary(arena, EXPR_SUBTRACT, after, quantity);
    if (mentions(saying->after, "odd|even|multiple[s]|at least|or")) {
        const Sense kind = setting_claim(setting, saying->after);
        return (Sense){kind.expr && expr_mentions(kind.expr, setting->topic.it)
                           ? expr_substitute(arena, kind.expr, setting->topic.it, change)
                           : NULL,
                       kind.sure};
    }
    const Sense amount = setting_term(setting, saying->after);
    if (!amount.expr || expr_mentions(amount.expr, setting->topic.it))
        return (Sense){0};
    const Expr *value = saying->way == WAY_TIMES
                            ? expr_binary(arena, EXPR_MULTIPLY, amount.expr, quantity)
                            : expr_binary(arena, saying->way == WAY_DOWN ? EXPR_SUBTRACT : EXPR_ADD,
                                          quantity, amount.expr);
    return (Sense){expr_binary(arena, EXPR_EQUAL, after, value), amount.sure};
}

// The two sides of `dark - light`.
static void add_counts_in(const Setting *setting, const Expr *term, ExprList *counts) {
    for (size_t i = 0; i < 2 && (term->kind == EXPR_ADD || term->kind == EXPR_SUBTRACT); i++)
        if (!expr_same(setting_primed(setting, term->arg[i]), term->arg[i]))
            LIST_PUSH(setting->arena, counts, term->arg[i]);
}

// "a and b both", "they", "1 of each".
static ExprList several_subjects(const Setting *setting, const char *words) {
    Arena *arena = setting->arena;
    ExprList all = {0};
    const char *halves[MOST_HOLES] = {0};
    if (!mentions(words, "between") &&
        says_with(arena, words, "[both] _ and _ [both|each]", halves)) {
        for (size_t i = 0; i < 2; i++) {
            const Expr *one =
                setting_term(setting, said_before(arena, halves[i], "both|each")).expr;
            if (one && !expr_mentions(one, setting->topic.it))
                LIST_PUSH(arena, &all, one);
        }
    } else if (says(words, "they [both|each|all]|both [of them|numbers|piles|colours]|each [of "
                           "them|one|colour]")) {
        for (size_t i = 0; i < setting->topic.subjects.count && setting->game->counters.count > 1;
             i++)
            LIST_PUSH(arena, &all, expr_name(arena, setting->topic.subjects.items[i]));
        if (all.count == 0 && setting->quantity && mentions(words, "both|each"))
            add_counts_in(setting, setting->quantity, &all);
    }
    return all;
}

static void add_sayings(const Setting *setting, const Saying *saying, Senses *claims) {
    Arena *arena = setting->arena;
    const ExprList several = several_subjects(setting, saying->before);
    ExprList each = {0};
    if (several.count == 2 && saying->way != WAY_SAME &&
        says(saying->after, "[the] same [amount|number]")) {
        const Expr *changes[2];
        for (size_t i = 0; i < 2; i++)
            changes[i] = expr_binary(arena, EXPR_SUBTRACT,
                                     setting_primed(setting, several.items[i]), several.items[i]);
        senses_add(arena, claims, expr_binary(arena, EXPR_EQUAL, changes[0], changes[1]), false);
        return;
    }
    for (size_t i = 0; i < several.count; i++) {
        const Expr *claim = said_of(setting, saying, several.items[i]).expr;
        if (claim)
            LIST_PUSH(arena, &each, claim);
    }
    if (each.count > 1) {
        senses_add(arena, claims, expr_all_of(arena, &each), true);
        return;
    }
    Senses subjects = senses_of_subject(setting, saying->before);
    if (saying->way == WAY_SAME && setting->quantity && setting->modulus > 1 &&
        !names_something(setting, saying->before))
        senses_add(
            arena, &subjects,
            expr_binary(arena, EXPR_MOD, setting->quantity, expr_int(arena, setting->modulus)),
            false);
    for (size_t i = 0; i < subjects.count; i++) {
        const Sense claim = said_of(setting, saying, subjects.items[i].expr);
        senses_add(arena, claims, claim.expr, claim.sure && subjects.items[i].sure);
    }
}

static bool is_number(const Expr *expr) {
    return expr->kind == EXPR_NUMBER;
}

// For "same as before but up": the amount in the learner's last line about a change.
static const char *amount_before(const Setting *setting) {
    for (const Draft *at = setting->draft; at; at = at->previous) {
        const Expr *claim = line_expr(&at->line, CLAUSE_CLAIM);
        const Expr *number = claim && claim->kind == EXPR_EQUAL && !expr_contains(claim, EXPR_MOD)
                                 ? shape_find(claim->arg[1], is_number)
                                 : NULL;
        if (number)
            return print_expr(setting->arena, number);
    }
    return NULL;
}

void senses_of_change(const Setting *setting, const char *text, Senses *claims) {
    Arena *arena = setting->arena;
    const char *holes[MOST_HOLES] = {0};
    if (!setting->has_move || strpbrk(text, "=<>"))
        return;
    if (says_with(
            arena, text,
            "[it is] [the] same [thing|again|as (before|above|the last one)] [but|only] (up|down)",
            holes) &&
        amount_before(setting))
        text = arena_format(arena, "%s %s", mentions(text, "up") ? "up" : "down",
                            amount_before(setting));
    else if (says_with(arena, text, "[it is] (+|-) _", holes))
        text = arena_format(arena, "%s %s", *said_without(text, "it is") == '+' ? "up" : "down",
                            holes[0]);
    Saying saying = {0};
    // A bare amount answers "by how much does it change?".
    Reading amount;
    if (!setting->gap_left &&
        parse_expr(arena, text, &setting->topic.scope, WANT_TERM, &amount, NULL) &&
        expr_same(setting_primed(setting, amount.expr), amount.expr)) {
        const size_t first = claims->count;
        add_sayings(setting, &(Saying){WAY_DOWN, "it", text}, claims);
        add_sayings(setting, &(Saying){WAY_UP, "it", text}, claims);
        for (size_t i = first; i < claims->count; i++)
            claims->items[i].sure = false;
        return;
    }
    if (!find_verb(arena, text, &saying) ||
        (saying.way != WAY_SAME && mentions(saying.after, "and")) ||
        (english_denies(saying.before) && saying.way != WAY_SAME) ||
        (saying.way == WAY_SAME && mentions(saying.before, "not|never")))
        return;
    saying.before =
        said_before(arena, saying.before, "will|must|can|has|have|has to|would|is|are|still");
    if (saying.way == WAY_SAME && *saying.after && (strlen(saying.after) > 1 || !*saying.before)) {
        const bool keeps_it = says(saying.after, "parity|remainder|mod _") &&
                              setting_term(setting, saying.before).expr;
        saying.before = keeps_it ? arena_format(arena,
                                                says(saying.after, "mod _")    ? "(%s) %s"
                                                : says(saying.after, "parity") ? "(%s) mod 2%.0s"
                                                                               : "%.0s%s",
                                                saying.before, saying.after)
                        : says(saying.after, "anything|at all|here|either|this time")
                            ? saying.before
                            : saying.after;
    }
    if (saying.way != WAY_SAME)
        find_amount(setting, &saying);
    add_sayings(setting, &saying, claims);
    if (saying.way == WAY_EITHER) {
        saying.way = WAY_DOWN;
        add_sayings(setting, &saying, claims);
    }
}
