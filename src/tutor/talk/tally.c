#include "tutor/talk/tally.h"

#include "base/text.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"

// The count that a word names, if a move can change it; otherwise NULL.
static const Expr *count_called(const Setting *setting, const char *word) {
    static const char *const KIN[] = {"dark[s]|black[s]", "light[s]|white[s]"};
    const StringList *names = &setting->topic.scope.names;
    const Expr *count = word_is_small(word) ? NULL : setting_term(setting, word).expr;
    for (size_t kin = 0; kin < COUNT_OF(KIN) && !count; kin++)
        for (size_t i = 0; i < names->count; i++)
            if (says(word, KIN[kin]) && says(names->items[i], KIN[kin]))
                count = expr_name(setting->arena, names->items[i]);
    return count && count->kind == EXPR_NAME && !expr_same(setting_primed(setting, count), count)
               ? count
               : NULL;
}

static const Expr *changed_by(const Setting *setting, const Expr *count, ExprKind sign,
                              const Expr *amount) {
    Arena *arena = setting->arena;
    return expr_binary(arena, EXPR_EQUAL, setting_primed(setting, count),
                       amount ? expr_binary(arena, sign, count, amount) : count);
}

// Each number must go with a count, so that nothing that was said is passed over.
static const Expr *each_changed(const Setting *setting, const StringList *words, ExprKind sign) {
    ExprList claims = {0};
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        const bool is_amount = is_whole_number(word) || says(word, "a|an|one");
        const Expr *count =
            is_amount && i + 1 < words->count ? count_called(setting, words->items[i + 1]) : NULL;
        if (count) {
            const Expr *amount = setting_term(setting, is_whole_number(word) ? word : "1").expr;
            LIST_PUSH(setting->arena, &claims, changed_by(setting, count, sign, amount));
            i++;
        } else if (weight_of(&setting->topic, word) == WEIGHT_HEAVY &&
                   !says(word, "a|lose[s]|add")) {
            return NULL;
        }
    }
    return claims.count > 1 ? expr_all_of(setting->arena, &claims) : NULL;
}

// The other side of the difference that the part is about.
static const Expr *rival_of(const Setting *setting, const Expr *count) {
    const Expr *gap = setting->quantity;
    if (!gap || gap->kind != EXPR_SUBTRACT)
        gap = setting->part->subject && setting->part->subject->kind == EXPR_EQUAL
                  ? setting->part->subject
                  : NULL;
    for (size_t i = 0; gap && i < 2; i++)
        if (expr_same(gap->arg[i], count))
            return gap->arg[!i]->kind == EXPR_ADD ? gap->arg[!i]->arg[0] : gap->arg[!i];
    return NULL;
}

void senses_of_tally(const Setting *setting, const char *text, Senses *claims) {
    Arena *arena = setting->arena;
    const char *holes[MOST_HOLES] = {0};
    const Expr *count = NULL;
    if (!setting->has_move)
        return;
    const StringList words = words_in(arena, text);
    const bool gains = mentions(text, "add[s|ed]|gain[s|ed]|put[s]|make[s]|extra|new");
    senses_add(arena, claims, each_changed(setting, &words, gains ? EXPR_ADD : EXPR_SUBTRACT),
               true);
    if (says_with(arena, text,
                  "no _ (is|are|get[s]) (taken|removed|lost|used|touched|changed) [out|away]",
                  holes) &&
        (count = count_called(setting, holes[0])))
        senses_add(arena, claims, changed_by(setting, count, EXPR_ADD, NULL), true);
    if (says_with(arena, text,
                  "[you|they|it|we] take[s] [some|stones|some stones] (from|off|out of) _",
                  holes) &&
        (count = count_called(setting, holes[0])))
        senses_add(arena, claims,
                   expr_binary(arena, EXPR_LESS, setting_primed(setting, count), count), true);
    if (says_with(arena, text, "only _ (changes|goes down|gets smaller)", holes) &&
        (count = count_called(setting, holes[0])) && rival_of(setting, count))
        senses_add(arena, claims, changed_by(setting, rival_of(setting, count), EXPR_ADD, NULL),
                   false);
    text = text_on_one_line(arena, said_instead(arena, text, "always|still", ""));
    const bool count_is_first = says_with(arena, text, "_ (is|are) _ (more|bigger|ahead)", holes);
    if ((count_is_first || says_with(arena, text, "there (is|are|will be) _ more _", holes)) &&
        is_whole_number(holes[count_is_first]) &&
        (count =
             count_called(setting, said_before(arena, holes[!count_is_first], "ones|squares"))) &&
        rival_of(setting, count))
        senses_add(arena, claims,
                   setting_primed(
                       setting,
                       expr_binary(arena, EXPR_EQUAL, count,
                                   expr_binary(arena, EXPR_ADD, rival_of(setting, count),
                                               setting_term(setting, holes[count_is_first]).expr))),
                   true);
}
