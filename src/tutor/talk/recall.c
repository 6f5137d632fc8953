#include "tutor/talk/recall.h"

#include <ctype.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "proof/expand.h"
#include "tutor/guide/guide.h"

static void add_numbers(Arena *arena, const Expr *expr, StringList *numbers) {
    if (expr->kind == EXPR_NUMBER)
        strings_add_once(arena, numbers, print_expr(arena, expr));
    for (size_t i = 0; i < expr_arity(expr); i++)
        add_numbers(arena, expr->arg[i], numbers);
}

static bool names_each_number(Arena *arena, const char *text, const Expr *claim) {
    StringList numbers = {0};
    add_numbers(arena, claim, &numbers);
    for (size_t i = 0; i < numbers.count; i++)
        if (!mentions(text, phrase_for(arena, numbers.items[i])))
            return false;
    return numbers.count > 0;
}

const char *recall_rule(const Setting *setting, const char *text) {
    Arena *arena = setting->arena;
    const MoveRule *rule = setting->rule;
    if (!rule || setting->part->kind != PART_MOVE || !setting->draft->part_is_idle ||
        setting->draft->question.asking != ASK_STEP)
        return NULL;
    const bool is_a_sum =
        isdigit((unsigned char)*text) && mentions(text, "multiple|times table|even");
    // The numbers that the goal has are said by one who only repeats it.
    text = said_instead(arena, english_in_digits(arena, text),
                        "(multiple[s] of|mod|divi(de|ded|ding|sible) by) (2|3|4|5|6|7|8|9|10)", "");
    const bool has_verb =
        mentions(text, "tak(e|es|ing)|subtract[s|ing]|add[s|ing]|minus|plus|times|x|*|+|-|"
                       "twice|(doub|trip|treb)l(e|es|ed|ing)");
    text = said_instead(arena, text, "doubl(e|es|ed|ing)|twice", "2");
    text = said_instead(arena, text, "tr(ip|eb)l(e|es|ed|ing)", "3");
    ExprList changes = {0};
    for (size_t i = 0; i < rule->set.count; i++) {
        const Expr *counter = expr_name(arena, setting->game->counters.items[i].name);
        if (!expr_same(counter, rule->set.items[i]))
            LIST_PUSH(arena, &changes,
                      expr_binary(arena, EXPR_EQUAL, expr_unary(arena, EXPR_AFTER, counter),
                                  expand_term(arena, rule->set.items[i])));
    }
    const Expr *claim = expr_all_of(arena, &changes);
    return (has_verb || is_a_sum) && names_each_number(arena, text, claim)
               ? print_expr(arena, claim)
               : NULL;
}

// The learner's own lines in the part before the open one, the last first.
static Statements lines_of_last_part(Arena *arena, const Draft *draft) {
    Statements lines = {0};
    const Draft *at = draft->outline->previous;
    if (!at || !at->outline || at->outline->line.kind != draft->outline->line.kind)
        return lines;
    for (; at != at->outline; at = at->previous)
        for (size_t i = at->line.tree.count; i-- > 0;)
            LIST_PUSH(arena, &lines, at->line.tree.items[i]);
    return lines;
}

Guesses recall_last_part(const Setting *setting, const char *text) {
    Arena *arena = setting->arena;
    Guesses guesses = {0};
    if (!setting->part || !setting->has_move || !draft_part_is_empty(setting->draft) ||
        setting->topic.subjects.count != 2 || mentions(text, "up|down") ||
        !said_after(text, "[it is] [the] (same (as (before|above|the last|last|the "
                          "other)|thing|again|for|with|but)|similar[ly]|likewise|ditto)"))
        return guesses;
    const Statements before = lines_of_last_part(arena, setting->draft);
    StringList lines = {0};
    for (size_t i = before.count; i-- > 0;) {
        const Statement swapped =
            statement_swapped(arena, &before.items[i], &setting->topic.subjects);
        LIST_PUSH(arena, &lines, statement_text(arena, &swapped));
    }
    if (lines.count > 0)
        LIST_PUSH(arena, &guesses, (Guess){text_join(arena, &lines, GUIDE_THEN), false, true});
    return guesses;
}
