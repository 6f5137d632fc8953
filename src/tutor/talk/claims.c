#include "tutor/talk/claims.h"

#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "proof/shape.h"
#include "tutor/guide/part.h"
#include "tutor/talk/changes.h"
#include "tutor/talk/tally.h"

#define PLAYERS                                                                                    \
    "([the] (other|next|second|first) (person|player|guy|one)|[my|your|the] "                      \
    "opponent|they|he|she|you|i|we)"

static const char AFTERWARDS[] =
    "new|after[wards]|now|still|next|left|(end|ends) up|become[s]|get[s]|leave[s]|leaving|any[ "
    "]more|stay[s]|remain[s]|again|hand[s]|give[s]|make[s]|land[s]|back";

// Ways of speaking that say no more than the plain words do.
static const char *const PLAINER[][2] = {
    {"after (the|a|each|every|any|your|my|that|this) (move|go|turn)|afterwards|any[ ]more|as "
     "well|(each|every) (time|move|go|turn)|"
     "overall|in total|altogether|no matter what|whatever (you|they) (do|take)|this time|at "
     "all|[so] far|just|obviously|definitely|actually|now|again",
     ""},
    {"(we|you|it|they) (said|says|know|knew|were told) [that]|(this|that) (shows|means)|remember",
     ""},
    {"(is|was|are|were) (meant|supposed|going|got) to be|(has|have) to (stay|end up)|will "
     "(always|still) be|(must|will) still be|ends up [as|being|on]|"
     "comes (to|out as)|becomes|turns into|works out (as|to|at)|simplifies to|is left "
     "(as|at)|would be|was",
     "is"},
    {PLAYERS " [will|always] (get[s]|has|have|got|(is|are|am) (left|stuck) (with|on)|(is|are|am) "
             "on|end[s] up (with|on)|land[s] on|face[s])|"
             "[that|it|you|i|we] (leave[s]|give[s]|hand[s]) (them|him|her|you|me|" PLAYERS
             ") [with|on]|leaving|making|giving|to (get|make|leave) [it|to]|"
             "there (is|are|will be)|(you|i|we) (leave|make)|(that|this) (is|makes|gives|leaves)",
     "it is"},
    {"(it|that|everything) [all] adds up to|it all (is|makes|equals)|everything is", "it is"},
    {"is still|stays|remains|is back (to|on)|does (equal|make)", "is"},
    {"(does not|cannot|will not) (divide|be divided) by", "is not a multiple of"},
    {"(does not|cannot|will not) go into", "does not divide"},

    {"[the] (answer|result|whole thing|pile|new number|number left|what is left) is", "it is"},
    {"(it is|is) (no|none|nothing|empty|all gone)", "is 0"},
    {"even [and] not odd", "even"},
    {"odd [and] not even", "odd"},
    {"[a] factor[s] of", "a divisor of"},
};

static const char *plainer(const Setting *setting, const char *text) {
    Arena *arena = setting->arena;
    for (size_t i = 0; i < COUNT_OF(PLAINER); i++)
        text = said_instead(arena, text, PLAINER[i][0], PLAINER[i][1]);
    const StringList words = text_words(arena, text);
    return text_join(arena, &words, " ");
}

static const Expr *without_remainder(const Expr *term) {
    return term && term->kind == EXPR_MOD ? term->arg[0] : term;
}

// What "it" may be, in "it is even".
static Senses described(const Setting *setting, Link link) {
    Arena *arena = setting->arena;
    const ProofPart *part = setting->part;
    Senses subjects = {0};
    if (link == LINK_WHICH)
        senses_add(arena, &subjects, setting->last_value ? setting->last_value : setting->last_left,
                   true);
    senses_add(arena, &subjects, without_remainder(setting->gap_left), true);
    if (part && part->supposing)
        senses_add(arena, &subjects, without_remainder(setting->last_left), true);
    if (setting->quantity)
        senses_add(arena, &subjects,
                   setting->has_move ? setting_primed(setting, setting->quantity)
                                     : setting->quantity,
                   true);
    for (size_t i = 0; part && part->supposing && i < part->given.count; i++)
        if (part->given.items[i]->kind == EXPR_ODD || part->given.items[i]->kind == EXPR_EVEN)
            senses_add(arena, &subjects, part->given.items[i]->arg[0], false);
    if (link != LINK_RESULT && !setting->gap_left)
        senses_add(arena, &subjects, setting->last_value, false);
    return subjects;
}

// In "h = h + 9" only the left side is about afterwards.
static const Expr *about_afterwards(const Setting *setting, const Expr *claim) {
    Arena *arena = setting->arena;
    if (claim->kind == EXPR_AND && !claim->chained)
        return expr_binary(arena, EXPR_AND, about_afterwards(setting, claim->arg[0]),
                           about_afterwards(setting, claim->arg[1]));
    if (claim->chained)
        return expr_with_args(
            arena, claim,
            (const Expr *const[]){about_afterwards(setting, claim->arg[0]), claim->arg[1], NULL});
    if (claim->kind != EXPR_EQUAL &&
        !(expr_is_comparison(claim) && expr_contains(claim->arg[0], EXPR_AFTER)))
        return setting_primed(setting, claim);
    return expr_binary(arena, claim->kind, setting_primed(setting, claim->arg[0]), claim->arg[1]);
}

static void add_named(const Setting *setting, Senses *claims, Sense claim, bool is_afterwards) {
    const bool may_lack_primes = setting->has_move && !expr_contains(claim.expr, EXPR_AFTER);
    if (may_lack_primes && is_afterwards)
        senses_add_signed(setting, claims,
                          (Sense){about_afterwards(setting, claim.expr), claim.sure});
    senses_add_signed(setting, claims,
                      (Sense){claim.expr, claim.sure && !(may_lack_primes && is_afterwards)});
    if (may_lack_primes) {
        senses_add_signed(setting, claims, (Sense){about_afterwards(setting, claim.expr), false});
        senses_add(setting->arena, claims, setting_primed(setting, claim.expr), false);
    } else if (setting->has_move && is_afterwards) {
        // In "the new a + b", both are new.
        senses_add(setting->arena, claims, about_afterwards(setting, claim.expr), false);
    }
}

static void add_about(const Setting *setting, Senses *claims, Sense claim, const Senses *subjects) {
    Arena *arena = setting->arena;
    if (setting->gap_left && claim.expr->kind == EXPR_EQUAL &&
        expr_same(claim.expr->arg[1], setting->gap_left))
        return; // it only repeats the gap's own left side
    // After a line about a remainder, "it is not 0" is about that remainder.
    const Expr *inner = claim.expr->kind == EXPR_NOT ? claim.expr->arg[0] : claim.expr;
    const Expr *last = setting->gap_left ? NULL : setting->last_left;
    if (!last && !setting->gap_left && !setting->game && setting->part &&
        expr_is_comparison(setting->part->goal))
        last = setting->part->goal->arg[0];
    if (last && last->kind == EXPR_MOD && expr_contains(last, EXPR_AFTER) == setting->has_move &&
        (inner->kind == EXPR_EQUAL || inner->kind == EXPR_UNEQUAL) &&
        inner->arg[0]->kind == EXPR_NAME && inner->arg[1]->kind == EXPR_NUMBER)
        senses_add(arena, claims, expr_substitute(arena, claim.expr, setting->topic.it, last),
                   claim.sure);
    // In "n is even, so one less than it is odd", the move has not been made yet.
    if (last && last->kind == EXPR_NAME && inner->arg[0] && inner->arg[0]->kind != EXPR_NAME &&
        (inner->kind == EXPR_ODD || inner->kind == EXPR_EVEN))
        senses_add(arena, claims, expr_substitute(arena, claim.expr, setting->topic.it, last),
                   claim.sure);
    for (size_t i = 0; i < subjects->count; i++) {
        const Expr *subject = subjects->items[i].expr;
        if (expr_contains(claim.expr, EXPR_AFTER))
            subject = part_without_primes(arena, subject);
        senses_add(arena, claims, expr_substitute(arena, claim.expr, setting->topic.it, subject),
                   claim.sure && subjects->items[i].sure);
    }
    // "Still 2" may be about the remainder that is to be kept.
    if (setting->has_move && setting->quantity && setting->modulus > 2 &&
        (inner->kind == EXPR_EQUAL || inner->kind == EXPR_UNEQUAL) &&
        inner->arg[0]->kind == EXPR_NAME && inner->arg[1]->kind == EXPR_NUMBER &&
        shape_small_number(inner->arg[1]) < setting->modulus)
        senses_add(
            arena, claims,
            expr_substitute(arena, claim.expr, setting->topic.it,
                            expr_binary(arena, EXPR_MOD, setting_primed(setting, setting->quantity),
                                        expr_int(arena, setting->modulus))),
            false);
}

// With the brackets that a power most likely lacks, and with a letter for "something".
static StringList wordings_of(const Setting *setting, const char *text) {
    Arena *arena = setting->arena;
    StringList wordings = {0};
    const char *holes[MOST_HOLES] = {0};
    const char *power = strchr(text, '^');
    if (power && power[1] >= 'a' && power[1] <= 'z' && said_after(power + 2, "+ 1"))
        LIST_PUSH(arena, &wordings,
                  said_instead(arena, text, arena_format(arena, "^%c + 1", power[1]),
                               arena_format(arena, "^(%c + 1)", power[1])));
    const char *letter = strings_contain(&setting->topic.scope.names, "k") ? "j" : "k";
    if (says_with(
            arena, text,
            "_ (times|x|*|lots of) (something|some[thing] (else|number)|a [whole] number) [_]",
            holes))
        LIST_PUSH(arena, &wordings,
                  arena_format(arena, "%s%s %s", holes[0], letter, holes[1] ? holes[1] : ""));
    if (says_with(arena, text, "[it is|is] [always|still] _ (more|extra) _ than _", holes))
        LIST_PUSH(arena, &wordings,
                  arena_format(arena, "%s = %s + %s", holes[1], holes[2], holes[0]));
    if (says_with(arena, text, "[it is|is] [always|still] _ (less|fewer) _ than _", holes))
        LIST_PUSH(arena, &wordings,
                  arena_format(arena, "%s = %s - %s", holes[1], holes[2], holes[0]));
    if (setting->modulus > 1 && !mentions(text, "remainder|more|less|left") &&
        says_with(arena, text, "_ (leaves|has) _", holes) && is_whole_number(holes[1]))
        LIST_PUSH(arena, &wordings,
                  arena_format(arena, "%s leaves remainder %s", holes[0], holes[1]));
    if (says_with(arena, text, "_ is [from] _ to _", holes) && is_whole_number(holes[1]) &&
        is_whole_number(holes[2]))
        LIST_PUSH(arena, &wordings,
                  arena_format(arena, "%s <= %s <= %s", holes[1], holes[0], holes[2]));
    LIST_PUSH(arena, &wordings, text);
    // A noun that the language does not have here is most likely what the part is about.
    const char *rest = said_after(
        text,
        "[the|their|its] [new] (sum|total|product|square|difference|gap|left [hand] side|lhs)");
    if (rest && *rest)
        LIST_PUSH(arena, &wordings, arena_format(arena, "it %s", rest));
    return wordings;
}

static void add_wording(const Setting *setting, Senses *claims, const char *text,
                        const Senses *subjects, bool is_afterwards) {
    Arena *arena = setting->arena;
    Sense claim = setting_claim(setting, text);
    if (!claim.expr && !mentions(text, "by|more|less|up|down|take[s]|add[s]")) {
        const Sense value = setting_term(setting, text);
        if (value.expr && !expr_mentions(value.expr, setting->topic.it))
            claim = (Sense){
                expr_binary(arena, EXPR_EQUAL, expr_name(arena, setting->topic.it), value.expr),
                value.sure && mentions(text, "is|=")};
    }
    if (claim.expr && expr_mentions(claim.expr, setting->topic.it))
        add_about(setting, claims, claim, subjects);
    else if (claim.expr)
        add_named(setting, claims, claim, is_afterwards);
}

// "n^2 is too" says of n^2 what the last line said of n, and "1, 3 and 5 are odd" is about the
// move.
static void add_echoes(const Setting *setting, const char *text, Senses *claims) {
    Arena *arena = setting->arena;
    const char *holes[MOST_HOLES] = {0};
    const Expr *left = without_remainder(setting->last_left);
    if (left && left->kind == EXPR_NAME &&
        says_with(arena, text, "_ (is|does|will be|must be) (too|as well|also)", holes)) {
        const Expr *term = setting_term(setting, holes[0]).expr;
        const ExprList *lines = &setting->part->lines;
        if (term && !expr_mentions(term, setting->topic.it))
            senses_add(arena, claims,
                       expr_substitute(arena, lines->items[lines->count - 1], left->name, term),
                       true);
    }
    if (setting->rule && setting->rule->names.count == 1 &&
        says_with(arena, text, "_ (are|is) [all|both|always] _", holes) &&
        ((strspn(holes[0], "0123456789") > 0 && mentions(holes[0], "and")) ||
         says(holes[0], "[all] [the] moves|(every|each) move|what[ever] you take")))
        senses_add(arena, claims,
                   setting_claim(setting, arena_format(arena, "%s is %s",
                                                       setting->rule->names.items[0], holes[1]))
                       .expr,
                   false);
}

// "You can only take 1 to 4" is about the one number that a move chooses.
static void add_amounts(const Setting *setting, const char *text, Senses *claims) {
    Arena *arena = setting->arena;
    const char *holes[MOST_HOLES] = {0};
    if (!setting->rule || setting->rule->choose.count != 1 ||
        !says_with(arena, text,
                   "[if|whether|whatever] [" PLAYERS
                   "|a move] [can|cannot|can never|never|must|have to|has "
                   "to] [only|always] (take[s]|taking|remove[s]|subtract[s]) [away|off] _",
                   holes))
        return;
    const char *name = setting->rule->choose.items[0];
    const char *amount = said_before(arena, holes[0], "[stones|counters] [off|away]");
    amount = says_with(arena, amount, "\\( _ \\)", holes) ? holes[0] : amount;
    const char *ends[MOST_HOLES] = {0};
    const Sense claim =
        setting_claim(setting, says_with(arena, amount, "[between|from] _ (to|and|-) _", ends) &&
                                       is_whole_number(ends[0]) && is_whole_number(ends[1])
                                   ? arena_format(arena, "%s <= %s <= %s", ends[0], name, ends[1])
                                   : arena_format(arena, "%s is %s", name, amount));
    if (claim.expr && !expr_mentions(claim.expr, setting->topic.it))
        senses_add(arena, claims,
                   mentions(text, "cannot|never") ? expr_opposite(arena, claim.expr) : claim.expr,
                   claim.sure && claim.expr->kind != EXPR_EQUAL);
}

// "One of i and j is odd, and the other is even."
static void add_parities_of_pair(const Setting *setting, const char *text, Senses *claims) {
    Arena *arena = setting->arena;
    const char *holes[MOST_HOLES] = {0};
    if (!says_with(arena, text,
                   "[always] (1|one) [of (them|_ and _)] is (odd|even) and [the] (other|1|one) "
                   "[1|one] [is] (odd|even)|"
                   "[_ and _|they] (have (different|opposite) parit(y|ies)|are (never|not) both "
                   "(odd|even) or both (odd|even))",
                   holes) ||
        (mentions(text, "odd") != mentions(text, "even")))
        return;
    const StringList *pair = setting->rule && setting->rule->names.count == 2
                                 ? &setting->rule->names
                                 : &setting->topic.subjects;
    const Expr *terms[2];
    for (size_t i = 0; i < 2; i++)
        terms[i] = holes[i]           ? setting_term(setting, holes[i]).expr
                   : pair->count == 2 ? expr_name(arena, pair->items[i])
                                      : NULL;
    if (terms[0] && terms[1])
        senses_add(arena, claims,
                   expr_unary(arena, EXPR_ODD, expr_binary(arena, EXPR_ADD, terms[0], terms[1])),
                   false);
}

static void add_legality(const Setting *setting, const char *text, Senses *claims) {
    if (setting->rule && setting->part->kind == PART_REPLY && !english_denies(text) &&
        says(text, "[it|that|this|the move] is [a] [always] (legal|allowed) [move]"))
        senses_add(setting->arena, claims, setting->rule->when, true);
}

Senses senses_of_claim(const Setting *setting, Thought thought) {
    Arena *arena = setting->arena;
    Senses claims = {0};
    const char *text = plainer(setting, english_in_digits(arena, thought.text));
    const Senses subjects = described(
        setting, said_after(thought.text, "(that|this) (leaves|gives them|hands)") ? LINK_RESULT
                 : said_after(thought.text, "that|this")                           ? LINK_WHICH
                                                                                   : thought.link);
    add_echoes(setting, thought.text, &claims);
    if (setting->part && setting->part->kind == PART_STUCK && !strpbrk(text, "123456789") &&
        mentions(thought.text, "(no|zero) _ left|none|nothing|empty|run[s] out|no (stones|more)"))
        text = "it is 0";
    const char *only[MOST_HOLES] = {0};
    if (setting->part && setting->part->kind == PART_STUCK &&
        says_with(arena, text, "only _ (has no move[s]|is stuck|cannot move)", only))
        text = arena_format(arena, "it is %s", only[0]);
    if (says(text, "not (equal|the same)|different|unequal|equal"))
        text = arena_format(arena, "they are %s", text);
    // With no pile to leave anything in, what is left is a remainder.
    const char *left = said_after(english_in_digits(arena, thought.text), "(that|this) leaves");
    if (!setting->game && setting->modulus > 1 && left && is_whole_number(left))
        text = arena_format(arena, "it leaves %s", left);
    if (said_after(text, "leaves|has"))
        text = arena_format(arena, "it %s", text);
    senses_of_tally(setting, english_in_digits(arena, thought.text), &claims);
    senses_of_change(setting, text, &claims);
    add_amounts(setting, text, &claims);
    add_parities_of_pair(setting, text, &claims);
    add_legality(setting, english_in_digits(arena, thought.text), &claims);
    const StringList wordings = wordings_of(setting, text);
    for (size_t i = 0; i < wordings.count; i++)
        add_wording(setting, &claims, wordings.items[i], &subjects,
                    thought.link == LINK_RESULT || mentions(thought.text, AFTERWARDS));
    return claims;
}

Senses senses_of_condition(const Setting *setting, const char *text) {
    Arena *arena = setting->arena;
    StringList names = {0};
    Senses subjects = {0};
    if (setting->part)
        expr_free_names(arena, setting->part->goal, &names);
    for (size_t i = 0; i < names.count; i++)
        senses_add(arena, &subjects, expr_name(arena, names.items[i]), names.count == 1);
    senses_add(arena, &subjects, setting->quantity, names.count == 0);
    if (!setting->part && setting->game && game_has_entries(setting->game))
        senses_add(arena, &subjects, expr_plain_count(arena), false);
    Setting before = *setting;
    before.has_move = false;
    Senses claims = {0};
    add_parities_of_pair(setting, plainer(setting, english_in_digits(arena, text)), &claims);
    const StringList wordings =
        wordings_of(setting, plainer(setting, english_in_digits(arena, text)));
    for (size_t i = 0; i < wordings.count; i++)
        add_wording(&before, &claims, wordings.items[i], &subjects, false);
    for (size_t i = 0; i < claims.count; i++)
        if (claims.items[i].expr->kind == EXPR_NOT)
            claims.items[i].expr = expr_opposite(arena, claims.items[i].expr->arg[0]);
    return claims;
}

// Each of "odd", "even", "a multiple of 3" and "anything" as a formula in a letter of its own.
static const char *with_formulas(Arena *arena, const char *text, Scope *scope) {
    static const char KINDS[] =
        "[an|any|a|another|the] ((odd|even)[s] [number[s]|one[s]|amount]|multiple[s] of)|anything "
        "[else]|something|any [whole] number|a number";
    Text formulas = {.arena = arena};
    for (const char *letter = "pqrs"; *letter; letter++) {
        Mention kind = mention_of(text, KINDS);
        if (!kind.start)
            break;
        const char *words = arena_slice(arena, kind.start, (size_t)(kind.end - kind.start));
        const char *factor = mentions(words, "odd[s]|even[s]") ? "2" : "";
        if (mentions(words, "of")) {
            kind.end += strspn(kind.end, " ");
            factor = arena_slice(arena, kind.end, strspn(kind.end, "0123456789"));
            kind.end += strlen(factor);
        }
        text_format(&formulas, "%.*s(%s%c%s)", (int)(kind.start - text), text, factor, *letter,
                    mentions(words, "odd[s]") ? " + 1" : "");
        LIST_PUSH(arena, &scope->names, arena_slice(arena, letter, 1));
        text = kind.end;
    }
    text_add(&formulas, text);
    return text_string(&formulas);
}

const Expr *sense_of_general_rule(const Setting *setting, const char *text) {
    Arena *arena = setting->arena;
    const char *sides[MOST_HOLES] = {0};
    text = said_instead(arena, english_in_digits(arena, text), "always|still|just", "");
    const char *parts[MOST_HOLES] = {0};
    if (says_with(arena, text,
                  "[if you] (taking|take|subtract[ing]) [away] _ [away] (off|from) _ "
                  "(is|leaves|keeps|gives|makes|you get) [it] _",
                  parts))
        text = arena_format(arena, "%s - %s is %s", parts[1], parts[0], parts[2]);
    else if (says_with(
                 arena, text,
                 "[if you] add[ing] _ (to|onto) _ (is|leaves|keeps|gives|makes|you get) [it] _",
                 parts))
        text = arena_format(arena, "%s + %s is %s", parts[1], parts[0], parts[2]);
    if (!says_with(arena, text,
                   "_ (is|are|=|make[s]|give[s]|equals|stays|will be|add up to|you get) _", sides))
        return NULL;
    const char *left = said_without(sides[0], "if you (do|have)|when you (do|have)");
    const char *kind[MOST_HOLES] = {0};
    if (says_with(arena, left, "[adding] (2|two) _ [added] [together]", kind) &&
        says(kind[0], "(odd|even)[s] [numbers] [added] [together]"))
        left = mentions(left, "odd[s]") ? "odd + odd" : "even + even";
    Setting general = {.arena = arena, .topic = {.scope.closed = true, .it = "Z"}};
    const char *formula =
        with_formulas(arena, said_instead(arena, left, "and", "plus"), &general.topic.scope);
    const bool is_general = general.topic.scope.names.count > 0;
    LIST_PUSH(arena, &general.topic.scope.names, general.topic.it);
    const Sense term = is_general ? setting_term(&general, formula) : (Sense){0};
    const Sense claim = term.expr && term.sure ? setting_claim(&general, sides[1]) : (Sense){0};
    return claim.expr && expr_mentions(claim.expr, general.topic.it) &&
                   !setting_new_letter(&general, claim.expr)
               ? expr_substitute(arena, claim.expr, general.topic.it, term.expr)
               : NULL;
}
