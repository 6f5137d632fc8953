#include "tutor/talk/guesses.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "tutor/guide/phrase.h"
#include "tutor/talk/claims.h"

enum { MOST_PIECES = 6 };

static void add(const Setting *setting, Guesses *guesses, const Expr *expr, bool sure,
                bool is_a_stretch) {
    LIST_PUSH(setting->arena, guesses,
              (Guess){print_expr(setting->arena, expr), sure, is_a_stretch});
}

static const Expr *rounded_down(Arena *arena, const Expr *term) {
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(term); i++)
        args[i] = rounded_down(arena, term->arg[i]);
    return term->kind == EXPR_RATIO ? expr_binary(arena, EXPR_DIV, args[0], args[1])
                                    : expr_with_args(arena, term, args);
}

static void add_term(const Setting *setting, const GuideLine *gap, const char *text,
                     Guesses *guesses) {
    Arena *arena = setting->arena;
    const char *exact = said_before(arena, text, "[and] round[ed|ing] [it] down");
    Sense term = setting_term(
        setting, setting->last_left && said_after(exact, "that (plus|add|+|-|minus|take|times)")
                     ? arena_format(arena, "%s %s", setting->topic.it, said_after(exact, "that"))
                     : exact);
    if (term.expr && setting->last_left && expr_mentions(term.expr, setting->topic.it) &&
        term.expr->kind != EXPR_NAME && !setting->has_move)
        term = (Sense){expr_substitute(arena, term.expr, setting->topic.it, setting->last_left),
                       false};
    if (!term.expr || expr_mentions(term.expr, setting->topic.it) ||
        (gap->kind != CLAUSE_OBTAIN && setting_new_letter(setting, term.expr)))
        return;
    if (exact == text)
        add(setting, guesses, term.expr, term.sure, false);
    const Expr *power = term.expr->arg[0];
    if (term.expr->kind == EXPR_ADD && power->kind == EXPR_POWER && !strchr(text, '('))
        add(setting, guesses,
            expr_binary(arena, EXPR_POWER, power->arg[0],
                        expr_binary(arena, EXPR_ADD, power->arg[1], term.expr->arg[1])),
            false, true);
    if (expr_contains(term.expr, EXPR_RATIO))
        add(setting, guesses, rounded_down(arena, term.expr), term.sure && exact != text, true);
}

// For a gap that ends a list, as in `n' = 1 or ___`.
static void add_alternatives(const Setting *setting, Thought thought, Guesses *guesses) {
    Arena *arena = setting->arena;
    const Senses claims = senses_of_claim(setting, thought);
    for (size_t i = 0; i < claims.count; i++)
        add(setting, guesses, claims.items[i].expr, false, false);
    const Sense listed = setting_claim(setting, arena_format(arena, "it is %s", thought.text));
    if (listed.expr)
        add(setting, guesses,
            expr_substitute(arena, listed.expr, setting->topic.it, setting->gap_left), true, true);
}

Guesses guesses_for_gap(const Setting *setting, Thought thought) {
    const GuideLine *gap = draft_frame_line(setting->draft);
    const char *text = thought.text;
    Guesses guesses = {0};
    if (gap->kind == CLAUSE_CASE || gap->kind == CLAUSE_SUPPOSE) {
        const Senses conditions = senses_of_condition(setting, said_without(text, CONDITIONS));
        for (size_t i = 0; i < conditions.count; i++)
            add(setting, &guesses, conditions.items[i].expr, conditions.items[i].sure, false);
        return guesses;
    }
    const bool tells_a_change = !mentions(text, "round[ed|ing]") &&
                                mentions(text, "up|down|more|less|fewer|drops|loses|gains") &&
                                !mentions(gap->text, "by");
    if (!tells_a_change && !mentions(text, "up|rises"))
        add_term(setting, gap, text, &guesses);
    const char *outcome = mention_of(text, "gives|makes|(you|to) get|becomes|leaves").end;
    const Expr *value = outcome && guesses.count == 0 && !english_denies(text)
                            ? setting_term(setting, outcome).expr
                            : NULL;
    if (value && value->kind == EXPR_NUMBER)
        add(setting, &guesses, value, false, true);
    if (setting->gap_left && mentions(gap->text, "or \\_"))
        add_alternatives(setting, thought, &guesses);
    return guesses;
}

// Pieces

typedef struct {
    const Setting *setting;
    Topic topic;        // with every letter that the gap's line has or binds
    const char *before; // what stands on either side of the gap
    const char *after;
} Blank;

// "Cell 1,2" and "(1,2)", as cell(1, 2).
static const char *with_cells(Arena *arena, const char *text) {
    Text plain = {.arena = arena};
    text = said_instead(arena, text, "cell[s]", "");
    for (const char *at = text; *at;) {
        const char *row = at + (*at == '(');
        const bool has_row = isdigit((unsigned char)*row) && row[1] == ',';
        const char *column = has_row ? row + 2 + (row[2] == ' ') : "";
        if (!isdigit((unsigned char)*column)) {
            text_add_char(&plain, *at++);
            continue;
        }
        text_format(&plain, "cell(%c, %c)", *row, *column);
        at = column + 1 + (row != at && column[1] == ')');
    }
    return text_string(&plain);
}

// In `count(x before y: ___)`, "the first is bigger" compares x with y.
static const char *about_the_pair(Arena *arena, const Blank *blank, const char *text) {
    const char *between = mention_of(blank->before, "before").start;
    if (!between || between < blank->before + 2)
        return text;
    const char *one = arena_slice(arena, between - 2, 1);
    const char *other = arena_slice(arena, said_after(between, "before"), 1);
    text = said_instead(arena, text, "the (first|earlier) [one|tile|number]", one);
    text = said_instead(arena, text, "the (second|later) [one|tile|number]", other);
    const char *bare = said_before(arena, text, "one");
    if (said_before(arena, bare, "bigger|larger|greater|higher|smaller|less|lower") == bare)
        return text;
    return arena_format(arena, "%s than %s", said_instead(arena, bare, "is the", "is"),
                        mentions(text, one) ? other : one);
}

static Blank blank_of(const Setting *setting) {
    Arena *arena = setting->arena;
    const GuideLine *gap = draft_frame_line(setting->draft);
    const StringList around = line_around_gaps(arena, gap);
    Blank blank = {setting, setting->topic, text_trim(arena, around.items[0]), around.items[1]};
    const char *citation = mention_of(blank.after, "by").start;
    if (citation)
        blank.after = arena_slice(arena, blank.after, (size_t)(citation - blank.after));
    LIST_CLONE(arena, &blank.topic.scope.names);
    // "The remainder" is by the number that the line above divides by.
    const char *above = draft_last_line(setting->draft)->line.text;
    if (above && mentions(above, "mod"))
        blank.topic.question =
            arena_format(arena, "%s %s", above, blank.topic.question ? blank.topic.question : "");
    const StringList words = words_in(arena, gap->text);
    for (size_t i = 0; i < words.count; i++)
        if (isalpha((unsigned char)words.items[i][0]) && !words.items[i][1])
            strings_add_once(arena, &blank.topic.scope.names, words.items[i]);
    if (setting->game && setting->game->plan.rows && strchr(blank.before, '(')) {
        LIST_CLONE(arena, &blank.topic.words);
        strings_add_once(arena, &blank.topic.scope.names, "r");
        strings_add_once(arena, &blank.topic.scope.names, "c");
        LIST_PUSH(arena, &blank.topic.words, (OwnWord){"row [number]", "r"});
        LIST_PUSH(arena, &blank.topic.words, (OwnWord){"column [number]", "c"});
    }
    return blank;
}

// A word that matters may be passed over only where the line itself says it.
static bool can_spare(const Blank *blank, const char *word, bool is_in_front) {
    static const char *const SAID_BY[][2] = {
        {"more|extra|bigger", "+|="}, {"less|fewer|smaller", "-"}, {"never|not|cannot", "!="}};
    Arena *arena = blank->setting->arena;
    for (size_t i = 0; i < COUNT_OF(SAID_BY); i++)
        if (says(word, SAID_BY[i][0]))
            return said_before(arena, blank->before, SAID_BY[i][1]) != blank->before &&
                   (i > 0 || (!is_in_front && !ends_with(blank->before, "!=")));
    if (says(word, "remainder"))
        return mentions(blank->before, "mod");
    return weight_of_all(arena, &blank->topic, word) != WEIGHT_HEAVY ||
           (!is_in_front && word[1] && isalpha((unsigned char)*word) &&
            (mentions(blank->after, phrase_for(arena, word)) ||
             strings_contain(&blank->topic.scope.names, word)));
}

static void add_piece(const Blank *blank, const char *piece, Guesses *guesses) {
    Arena *arena = blank->setting->arena;
    if (phrase_lacks_brackets(piece)) {
        const char *mod = strstr(piece, " mod ");
        piece = arena_format(arena, "(%.*s)%s", (int)(mod - piece), piece, mod);
    }
    const Likely readings[] = {english_term(arena, &blank->topic, piece),
                               english_claim(arena, &blank->topic, piece)};
    for (size_t i = 0; i < COUNT_OF(readings) && guesses->count < MOST_PIECES; i++) {
        bool is_new = readings[i].line && !mentions(readings[i].line, blank->topic.it);
        for (size_t j = 0; is_new && j < guesses->count; j++)
            is_new = !same_text(guesses->items[j].line, readings[i].line);
        if (is_new)
            LIST_PUSH(arena, guesses, (Guess){readings[i].line, false, true});
    }
}

// "Goes up by 3" is no answer to `drops by ___`.
static bool goes_the_other_way(const Blank *blank, const char *text) {
    const bool falls =
        said_before(blank->setting->arena, blank->before, "-|(down|drops) by") != blank->before;
    return mentions(text, falls ? "up|rise[s]|gain[s]|grow[s]|increase[s]"
                                : "down|drop[s]|fall[s]|decrease[s]|take[s]|subtract[s]|remove[s]");
}

Guesses guesses_for_piece(const Setting *setting, const char *text) {
    Arena *arena = setting->arena;
    const Blank blank = blank_of(setting);
    Guesses guesses = {0};
    if (goes_the_other_way(&blank, text))
        return guesses;
    text = about_the_pair(arena, &blank, english_in_digits(arena, text));
    if (setting->game && setting->game->plan.rows && !same_text(with_cells(arena, text), text)) {
        text = with_cells(arena, text);
        if (mentions(text, "added|sum|total"))
            text = said_instead(arena, said_instead(arena, text, "\\) (,|and) cell", ") + cell"),
                                "added [up|together]|[the] (sum|total) of", "");
    }
    const StringList words = text_words(arena, text);
    for (size_t first = 0; first < words.count; first++) {
        for (size_t end = words.count; end > first; end--) {
            add_piece(&blank,
                      text_join(arena, &(StringList){words.items + first, end - first, 0}, " "),
                      &guesses);
            if (!can_spare(&blank, words.items[end - 1], false))
                break;
        }
        if (!can_spare(&blank, words.items[first], true))
            break;
    }
    return guesses;
}
