// Terms in loose English: "k x 2", "one less than n", "the remainder when you divide by 3".
#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/english/maths.h"
#include "language/vocabulary/words.h"
#include "logic/values/print.h"

enum { MOST_TRIES = 2000, MOST_PASSED_OVER = 10 };

static const char *const SIGNS[][2] = {
    {"(times[ed]|multipl(y|ied)) by|lots of|groups of", "times"},
    {"(add[s]|sum[s]) [up] to|add[s] together (is|make[s]|to)", "together is"},
    {"add[ed] [to|on]|plus another", "plus"},
    {"take[s] away|takeaway|subtract", "minus"},
    {"divide[d] by|shared by|÷", "divided by"},
    {"=<", "<="},
    {"=>", ">="},
    {"(times|x)[ ]table[s]", "table"},
    {"[the] (total|sum) of (all [of] [the] [numbers]|them|everything|the numbers)|"
     "(all the numbers|everything) (plus [up|together])",
     "sum"},
    {"[the] product of (all [of] [the] [numbers|signs]|them|everything|the (numbers|signs))|"
     "(all the numbers|everything|them all|all of them) (multiplied|times[ed]) [together]|"
     "(multiply|times) them all "
     "[together]",
     "product"},
    {"how many numbers [there are] [left]|[the] (number|amount) of numbers [left]", "count"},
};

static bool is_name(const Topic *topic, char letter) {
    return strings_contain(&topic->scope.names, (const char[]){letter, '\0'});
}

static char other_case(char letter) {
    return (char)(isupper((unsigned char)letter) ? tolower((unsigned char)letter)
                                                 : toupper((unsigned char)letter));
}

// Whether the letter has only digits, signs, names and the letter x joined to it.
static bool is_among_names(const Topic *topic, const char *text, const char *at) {
    const char *start = at;
    const char *end = at;
    while (start > text && isalpha((unsigned char)start[-1]))
        start--;
    while (isalpha((unsigned char)*end))
        end++;
    for (const char *letter = start; letter < end; letter++)
        if (!strchr("xX", *letter) && !is_name(topic, *letter) &&
            !is_name(topic, other_case(*letter)) && end - start > 1)
            return false;
    return end - start <= LONGEST_PRODUCT &&
           !phrase_end(start, end, "at|an|as|in|it|is|and|not|the|max", false);
}

static bool is_operand(const Topic *topic, const char *text, const char *at, char bracket) {
    return *at == bracket || isdigit((unsigned char)*at) ||
           (isalpha((unsigned char)*at) &&
            (is_among_names(topic, text, at) || !is_name(topic, 'x')));
}

static bool is_times_sign(const Topic *topic, const char *text, const char *at) {
    if (!strchr("xX", *at) || at == text || !is_among_names(topic, text, at))
        return false;
    const bool spaced = at[-1] == ' ' && at[1] == ' ';
    const char *left = at - 1 - (at[-1] == ' ' && at - 1 > text);
    const char *right = at + 1 + (at[1] == ' ');
    const bool of_digits = isdigit((unsigned char)*left) && isdigit((unsigned char)*right);
    const bool may_be_letter = is_name(topic, 'x') || is_name(topic, 'X') || !topic->scope.closed;
    if (!topic->scope.closed && !of_digits &&
        ((isalpha((unsigned char)*left) && !is_among_names(topic, text, left)) ||
         (isalpha((unsigned char)*right) && !is_among_names(topic, text, right))))
        return false;
    return (spaced || of_digits || !may_be_letter) && is_operand(topic, text, left, ')') &&
           (is_operand(topic, text, right, '(') || (*right == '-' && !may_be_letter));
}

static const char *with_letters_mended(Listener *listener, const char *text) {
    const Topic *topic = listener->topic;
    Text mended = {.arena = listener->arena};
    bool after_times = false;
    for (const char *at = text; *at; at++) {
        const bool is_times = !after_times && is_times_sign(topic, text, at);
        const bool is_letter = isalpha((unsigned char)*at) && is_among_names(topic, text, at);
        const bool is_word = strchr("aAiI", *at) && at[1] == ' ' && isalpha((unsigned char)at[2]) &&
                             !said_after(at + 1, "is|and|or|mod|plus|minus|times");
        after_times = is_times || (after_times && *at == ' ');
        if (is_times)
            text_add_char(&mended, '*');
        else if (is_letter && !is_word && !is_name(topic, *at) && is_name(topic, other_case(*at)))
            text_add_char(&mended, other_case(*at));
        else
            text_add_char(&mended, *at);
        if (!is_times && (is_letter || *at == ')') && isdigit((unsigned char)at[1]) &&
            topic->scope.closed) {
            text_add(&mended,
                     topic->question && at[1] <= '3' && mentions(topic->question, "squared|^")
                         ? "^"
                         : "*");
            listener->unsure = true;
        }
    }
    return text_string(&mended);
}

static const char *with_own_words(Listener *listener, const char *text) {
    Arena *arena = listener->arena;
    const OwnWords *words = &listener->topic->words;
    for (size_t i = 0; i < words->count && strlen(text) <= LONGEST_LOOSE_LINE; i++) {
        const OwnWord *word = &words->items[i];
        const char *phrases = arena_format(arena, "[the] (%s)", word->phrases);
        if (!mentions(text, phrases))
            continue;
        const Expr *meant = maths_parse(listener, word->meaning, WANT_EITHER);
        if (meant)
            text =
                said_instead(arena, text, phrases,
                             strchr(word->meaning, ' ') ? arena_format(arena, "(%s)", word->meaning)
                                                        : word->meaning);
    }
    return text;
}

const char *maths_in_signs(Listener *listener, const char *text) {
    text = english_in_digits(listener->arena, with_own_words(listener, text));
    for (size_t i = 0; i < COUNT_OF(SIGNS); i++)
        if (!starts_with(SIGNS[i][1], ">") || !strstr(text, "<=>"))
            text = said_instead(listener->arena, text, SIGNS[i][0], SIGNS[i][1]);
    return with_letters_mended(listener, text);
}

const Expr *maths_parse(Listener *listener, const char *text, Wanted wanted) {
    if (listener->tries == 0 || strlen(text) > (size_t)4 * LONGEST_LOOSE_LINE)
        return NULL;
    listener->tries--;
    Arena *arena = listener->arena;
    Scope scope = listener->topic->scope;
    LIST_CLONE(arena, &scope.names);
    // The k of "4k + 1" may be new.
    for (const char *at = text; wanted != WANT_TERM && *at; at++)
        if (at > text && isdigit((unsigned char)at[-1]) && isalpha((unsigned char)*at) &&
            !isalpha((unsigned char)at[1]))
            strings_add_once(arena, &scope.names, arena_slice(arena, at, 1));
    Reading reading;
    return parse_expr(arena, text, &scope, wanted, &reading, NULL) ? reading.expr : NULL;
}

const char *maths_modulus(const Listener *listener) {
    const char *modulus = NULL;
    const char *text = listener->topic->question ? listener->topic->question : "";
    for (Mention found; (found = mention_of(text, "mod|multiple[s] of|divided by")).start;
         text = found.end) {
        const char *digits = found.end + strspn(found.end, " \n");
        const char *number = arena_slice(listener->arena, digits, strspn(digits, "0123456789"));
        if (*number && modulus && !same_text(number, modulus))
            return NULL;
        modulus = *number ? number : modulus;
    }
    return modulus;
}

// In a result, #0 to #3 are the terms in the holes, #i is "it", #x and #y are "they", and #m the
// question's modulus.
static const struct {
    const char *phrases;
    const char *result;
    bool sure;
} TERMS[] = {
    {"it|that|this|[the] number", "#i", true},
    {"[the|its] (remainder|left[ ]over[s])|(what is|whatever is) left[ ]over", "#i mod #m", true},
    {"[the|its] remainder " DIVIDED " _|mod _|it mod _|what is left[[ ]over] " DIVIDED " _",
     "#i mod #0", true},
    {"([the] remainder|what is left[[ ]over]) [when|if|after|of|from] [you (divide|do)|dividing] _ "
     "[is] (" DIVIDED "|over) _",
     "#0 mod #1", true},
    {"_ (divided by|/) _ remainder|_ remainder [" DIVIDED "] _", "#0 mod #1", false},
    {"[the|its] parity|[whether|if] [it is] (odd or even|even or odd)", "#i mod 2", true},
    {"[whether|if] _ [is|are|being] [an] (odd or even|even or odd|odd/even)|_ parity|"
     "[the] (parity|oddness|evenness) of _",
     "#0 mod 2", true},
    {"_ to the [power [of]] _ (minus|-) _", "#0^#1 - #2", false},
    {"_ to the [power [of]] _ (plus|+) _", "#0^#1 + #2", false},
    {"[a|the] power[s] of _ (minus|-) _", "#0^#i - #1", false},
    {"[a|the] power[s] of _ (plus|+) _", "#0^#i + #1", false},
    {"[a|the] power[s] of _", "#0^#i", false},
    {"(twice|double) (as many|that|it) (plus|+|and) _ [more]", "2#i + #0", true},
    {"twice as (many|much)", "2#i", true},
    {"_ (less|fewer|smaller|lower) than _", "#1 - #0", true},
    {"_ (more|bigger|greater|higher) than _", "#1 + #0", true},
    {"[the] (difference|gap|distance) (between|of|in) _ and _", "abs(#0 - #1)", true},
    {"_ (times|*) _ plus _ all (over|divided by|/) _", "#0*(#1 + #2)/#3", false},
    {"_ (all|then|and then) (over|divided by|/) _", "#0/#1", true},
    {"_[,] (all|then|and then) (times|*) [it] [by] _", "#0*#1", true},
    {"_[,] [all|then|and then] (doubled|twice|double [it])", "2#0", true},
    {"_ (times|*) _ (plus|+) _[,] (all|then|and then) (halved|halve [it]|half it)",
     "#0*(#1 + #2)/2", false},
    {"_[,] [all|then|and then] (halved|halve [it]|half it)", "#0/2", true},
    {"_[,] (and|then|and then) plus _", "#0 + #1", true},
    {"_[,] (and|then|and then) minus _", "#0 - #1", true},
    {"(0.5|1/2) [times|*|of] _", "#0/2", true},
    {"_ to the [power [of]] _", "#0^#1", true},
    {"[the] (smaller|smallest|lower|lesser) [one|pile|number] [out] of _ (and|or) _", "min(#0, #1)",
     true},
    {"[the] (bigger|biggest|larger|higher|greater) [one|pile|number] [out] of _ (and|or) _",
     "max(#0, #1)", true},
    {"[the] (smaller|smallest|lower) (one|pile|number|of (them|the 2))", "min(#x, #y)", true},
    {"[the] (bigger|biggest|larger|higher) (one|pile|number|of (them|the 2))", "max(#x, #y)", true},
    {"_ all squared", "#0^2", true},
    {"_ (times|*) _ (over|divided by|/) _", "#0*#1/#2", false},
    {"half [of] _ (times|*) _", "#0*#1/2", false},
    {"(half [of]|halve) _", "#0/2", false},
    {"(double|twice) _", "2#0", false},
    {"_ over _", "#0/#1", false},
    {"_ take _", "#0 - #1", true},
    {"(take|minus) _ [away] from _", "#1 - #0", true},
    {"(multiply|times) _ (and|by|with) _ [together]|_ and _ (multiplied|times[ed]) [together]",
     "#0*#1", true},
    {"_ (and|with|plus|+) [the] _ (more|extra|left[ ]over|spare)|_ and _ plus (together|up)",
     "#0 + #1", true},
    {"[the|their] (difference|gap) [between (them|the 2)]", "abs(#x - #y)", true},
    {"[the|their] (sum|total)|plus them [up|together]|them plus (up|together)", "#x + #y", true},
    {"[the|their] product|(multiply|times) them [all] [together]|them multiplied [together]",
     "#x*#y", true},
    {"_ and 1", "#0 + 1", false},
    {"_ (more|extra)", "#0", true},
    {"negative _", "-#0", true},
};

static const char *filled(Listener *listener, const char *result, const char *holes[MOST_HOLES]) {
    Text text = {.arena = listener->arena};
    for (const char *at = result; *at; at++) {
        if (*at != '#') {
            text_add_char(&text, *at);
            continue;
        }
        at++;
        const StringList *pair = &listener->topic->subjects;
        const char *term = *at == 'x' || *at == 'y'
                               ? (pair->count == 2 ? pair->items[*at - 'x'] : NULL)
                           : *at == 'i' ? listener->topic->it
                           : *at == 'm' ? maths_modulus(listener)
                                        : maths_term(listener, holes[*at - '0']);
        // If "it" is a remainder already, then so is "the remainder".
        if (term && *at == 'i' && mentions(term, "mod") && ends_with(result, "#m"))
            return term;
        if (!term)
            return NULL;
        text_format(&text, "(%s)", term);
    }
    return text_string(&text);
}

// In "a - b mod 3" and "n times n + 1 / 2" brackets are likely missing.
static const char *with_missing_brackets(Listener *listener, const char *text, const Expr *term) {
    const char *holes[MOST_HOLES] = {0};
    if ((term->kind != EXPR_ADD && term->kind != EXPR_SUBTRACT) || ends_with(text, ")"))
        return print_expr(listener->arena, term);
    const Expr *last = term->arg[1];
    const char *mended = NULL;
    const char *power = strchr(text, '^');
    const int exponent = power ? (int)strcspn(power + 1, " ") : 0;
    // In "2^n+1 - 1" the spacing shows where the power ends.
    if (power && isalpha((unsigned char)power[1]) && power[2] == '+' && power[1 + exponent])
        mended = arena_format(listener->arena, "%.*s^(%.*s)%s", (int)(power - text), text, exponent,
                              power + 1, power + 1 + exponent);
    else if (last->kind == EXPR_MOD && !expr_contains(term->arg[0], EXPR_MOD) &&
             says_with(listener->arena, text, "_ (mod|%) _", holes))
        mended = arena_format(listener->arena, "(%s) mod %s", holes[0], holes[1]);
    else if (last->kind == EXPR_RATIO && last->arg[0]->kind == EXPR_NUMBER &&
             last->arg[1]->kind == EXPR_NUMBER &&
             says_with(listener->arena, text, "_ (times|*) _ (divided by|/) _", holes))
        mended = arena_format(listener->arena, "(%s)*(%s)/%s", holes[0], holes[1], holes[2]);
    else if (last->kind == EXPR_NUMBER &&
             says_with(listener->arena, text, "half [of] _ (times|*) _", holes))
        mended = arena_format(listener->arena, "(%s)*(%s)/2", holes[0], holes[1]);
    listener->unsure = listener->unsure || mended;
    return mended ? mended : print_expr(listener->arena, term);
}

const char *maths_term(Listener *listener, const char *text) {
    const Expr *term = maths_parse(listener, text, WANT_TERM);
    if (term)
        return with_missing_brackets(listener, text, term);
    const bool was_unsure = listener->unsure;
    for (size_t i = 0; listener->tries > 0 && i < COUNT_OF(TERMS); i++) {
        const char *holes[MOST_HOLES] = {0};
        const char *plain = says_with(listener->arena, text, TERMS[i].phrases, holes)
                                ? filled(listener, TERMS[i].result, holes)
                                : NULL;
        listener->unsure = plain ? listener->unsure || !TERMS[i].sure : was_unsure;
        if (plain)
            return plain;
    }
    return NULL;
}

// How many words at one end may be passed over, and how many of those surely.
typedef struct {
    size_t most;
    size_t light;
} Margin;

static Margin margin_of(Arena *arena, const Topic *topic, const StringList *words, bool from_end) {
    Margin margin = {0};
    while (margin.most + 1 < words->count && margin.most < MOST_PASSED_OVER) {
        const char *word = words->items[from_end ? words->count - 1 - margin.most : margin.most];
        const Weight weight = weight_of_all(arena, topic, word);
        if (weight == WEIGHT_HEAVY || strpbrk(word, "()!"))
            break;
        margin.light += weight == WEIGHT_LIGHT && margin.light == margin.most;
        margin.most++;
    }
    return margin;
}

// "2k things plus 1" without the nouns of the question.
static const char *without_nouns(Arena *arena, const Topic *topic, const StringList *words) {
    StringList kept = {0};
    for (size_t i = 0; i < words->count; i++)
        if (weight_of(topic, words->items[i]) != WEIGHT_LIGHT || !ends_with(words->items[i], "s") ||
            strlen(words->items[i]) <= LONGEST_PRODUCT || words_single(words->items[i]))
            LIST_PUSH(arena, &kept, words->items[i]);
    return text_join(arena, &kept, " ");
}

static Likely printed(Listener *listener, const char *plain, bool sure) {
    listener->tries++;
    const Expr *expr = maths_parse(listener, plain, WANT_EITHER);
    const char *line = expr ? print_expr(listener->arena, expr) : NULL;
    return (Likely){line, line, sure && !listener->unsure};
}

Likely maths_read(Arena *arena, const Topic *topic, const char *text, Rule *rule) {
    Listener listener = {.arena = arena, .topic = topic, .tries = MOST_TRIES};
    if (strlen(text) > LONGEST_LOOSE_LINE)
        return (Likely){0};
    const StringList words = text_words(arena, maths_in_signs(&listener, text));
    const bool was_unsure = listener.unsure;
    const Margin front = margin_of(arena, topic, &words, false);
    const Margin back = margin_of(arena, topic, &words, true);
    for (size_t passed = 0; passed < words.count && passed <= front.most + back.most; passed++) {
        for (size_t first = passed > back.most ? passed - back.most : 0;
             first <= passed && first <= front.most; first++) {
            const StringList kept = {words.items + first, words.count - passed, 0};
            listener.unsure = was_unsure;
            // What stands before a sign may be what it adds to.
            const bool cuts_a_sum = first > 0 && said_after(kept.items[0], "plus|minus|+|-") &&
                                    !word_is_small(words.items[first - 1]) &&
                                    !is_whole_number(kept.items[0]);
            const char *plain = cuts_a_sum || (passed > 0 && kept.count == 1 &&
                                               says(kept.items[0], "it|that|this|number"))
                                    ? NULL
                                    : rule(&listener, text_join(arena, &kept, " "));
            if (plain)
                return printed(&listener, plain,
                               first <= front.light && passed - first <= back.light);
        }
    }
    const char *plain = rule(&listener, without_nouns(arena, topic, &words));
    return plain ? printed(&listener, plain, false) : (Likely){0};
}

// A term alone, or at the end of a sentence that says the question again: "the sum drops by 2y".
static const char *term_in_sentence(Listener *listener, const char *text) {
    static const char VERBS[] =
        "is|are|=|equals|be|go[es] "
        "(up|down)|(up|down|drop[s]|fall[s]|rise[s]|(in|de)crease[s]|changes) by";
    const char *term = says(text, "it|that|this|[the] number") ? NULL : maths_term(listener, text);
    if (term || english_denies(text) || mentions(text, "or|if|so|<|>|!="))
        return term;
    const char *rest = text;
    for (Mention verb; (verb = mention_of(rest, VERBS)).start;)
        rest = verb.end;
    return rest == text
               ? NULL
               : maths_term(listener, said_without(rest, "always|just|only|still|exactly"));
}

// "Add 1 to each number and multiply them", "the sum of the squares", "product(v + 1)".
static Likely term_over_board(Arena *arena, const Topic *topic, const char *text) {
    static const char EACH[] =
        "(each|every|all) [of] [the] [number[s]|one|1|pile[s]|piece[s]|them]|everything|them [all]";
    static const char *const WAYS[][2] = {
        {"_[,] (and|then|and then) (multiply|times) [them|it|those] [all] [together|up]|[the] "
         "product (of _|\\(_\\))|"
         "(multiply|times) [together] _",
         "product"},
        {"_[,] (and|then|and then) (add|sum|total) [them|it|those] [all] [together|up]|[the] "
         "(sum|total) (of _|\\(_\\))|add up _",
         "sum"}};
    const char *holes[MOST_HOLES] = {0};
    Topic inner = {.question = topic->question, .scope = {.closed = true}, .it = "v"};
    LIST_PUSH(arena, &inner.scope.names, "v");
    for (size_t i = 0; topic->scope.has_bag && i < COUNT_OF(WAYS); i++) {
        if (!says_with(arena, text, WAYS[i][0], holes) || mentions(holes[0], "and|then"))
            continue;
        const char *each = said_instead(arena, said_instead(arena, holes[0], EACH, "v"),
                                        "[the] squares|square v", "v^2");
        const char *parts[MOST_HOLES] = {0};
        if (says_with(arena, each, "add _ [on] to _", parts))
            each = arena_format(arena, "%s + %s", parts[1], parts[0]);
        const Likely body = maths_read(arena, &inner, each, term_in_sentence);
        if (body.line && mentions(body.line, "v") && body.line[1]) {
            const char *line = arena_format(arena, "%s(v: %s)", WAYS[i][1], body.line);
            return (Likely){line, line, body.sure && !said_after(text, "multiply|times")};
        }
    }
    return (Likely){0};
}

Likely english_term(Arena *arena, const Topic *topic, const char *text) {
    const Likely over_board = strchr(text, ':') ? (Likely){0} : term_over_board(arena, topic, text);
    if (over_board.line)
        return over_board;
    const Mention gap = mention_of(topic->question ? topic->question : "", "times what");
    if (gap.start) {
        // The answer to "7 times what?" may say the 7 again.
        const StringList before = text_words(
            arena, arena_slice(arena, topic->question, (size_t)(gap.start - topic->question)));
        const char *factor = before.count > 0 && is_whole_number(before.items[before.count - 1])
                                 ? before.items[before.count - 1]
                                 : "it is";
        const char *rest = said_without(text, arena_format(arena, "[it is] [%s] times", factor));
        text =
            says(text, arena_format(arena, "%s \\(_\\)", factor)) ? said_after(text, factor) : rest;
    }
    return maths_read(arena, topic, text, term_in_sentence);
}
