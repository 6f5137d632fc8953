#include "tutor/talk/setting.h"

#include <inttypes.h>
#include <string.h>

#include "base/arithmetic.h"
#include "base/text.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "proof/expand.h"
#include "proof/shape.h"
#include "tutor/guide/part.h"
#include "tutor/guide/routes.h"
#include "tutor/size/idle.h"

static void set_scope(Setting *setting, Scope scope) {
    Arena *arena = setting->arena;
    const char *spare = "Z";
    for (const char *letter = "YVUJ";
         *letter &&
         (strings_contain(&scope.names, spare) ||
          strings_contain(&scope.names, (const char[]){(char)(*spare - 'A' + 'a'), '\0'}));
         letter++)
        spare = arena_slice(arena, letter, 1);
    LIST_CLONE(arena, &scope.names);
    LIST_PUSH(arena, &scope.names, spare);
    setting->topic.scope = scope;
    setting->topic.it = spare;
}

static void add_word(Setting *setting, const char *phrases, const Expr *meaning) {
    LIST_PUSH(setting->arena, &setting->topic.words,
              (OwnWord){phrases, print_expr(setting->arena, meaning)});
}

// The counters that a theorem is about; or all of them, if it names none.
static StringList counters_at_hand(const Setting *setting, const Expr *about) {
    StringList all = game_counter_names(setting->arena, setting->game);
    StringList named = {0};
    for (size_t i = 0; about && i < all.count; i++)
        if (expr_mentions(about, all.items[i]))
            LIST_PUSH(setting->arena, &named, all.items[i]);
    return named.count > 0 ? named : all;
}

// "Each number is a pile of stones": the piles are the count, and the stones are the sum.
static void add_words_of_bag(Setting *setting) {
    Arena *arena = setting->arena;
    const char *rest = mention_of(setting->game->rules, "each number is (a|an)").end;
    const StringList words =
        rest ? words_in(arena, arena_slice(arena, rest, strcspn(rest, "."))) : (StringList){0};
    for (size_t i = 0; i < words.count; i++)
        if (i == 0 || (ends_with(words.items[i], "s") && !word_is_small(words.items[i])))
            LIST_PUSH(arena, &setting->topic.words,
                      (OwnWord){arena_format(arena, "[total] [(number|amount) of|how many] %s[s]",
                                             phrase_for(arena, words.items[i])),
                                i == 0 ? "count" : "sum"});
}

Setting setting_of_game(Arena *arena, const Game *game, const Topic *story) {
    Setting setting = {.arena = arena, .game = game, .topic = *story, .modulus = 1};
    LIST_CLONE(arena, &setting.topic.words);
    if (!game)
        return setting;
    static const char *const SHADES[][2] = {{"dark", "black[s] [square[s]|one[s]]"},
                                            {"light", "white[s] [square[s]|one[s]]"}};
    for (size_t i = 0; i < story->words.count; i++)
        for (size_t j = 0; j < COUNT_OF(SHADES); j++)
            if (says(SHADES[j][0], story->words.items[i].phrases))
                LIST_PUSH(arena, &setting.topic.words,
                          (OwnWord){SHADES[j][1], story->words.items[i].meaning});
    set_scope(&setting, game_board_scope(arena, game));
    if (game_has_entries(game)) {
        LIST_PUSH(arena, &setting.topic.words,
                  (OwnWord){"(sum|total) of [all] [the] squares", "sum(v: v^2)"});
        add_words_of_bag(&setting);
    }
    if (game->counters.count == 1)
        setting.quantity = expr_name(arena, game->counters.items[0].name);
    else if (game_has_entries(game))
        setting.quantity = expr_binder(arena, EXPR_BAG_SUM, "v", expr_name(arena, "v"));
    return setting;
}

static const Expr *left_of(const Expr *claim) {
    while (claim->chained || claim->kind == EXPR_NOT || claim->kind == EXPR_OR)
        claim = claim->arg[0];
    const Expr *left = claim->arg[claim->kind == EXPR_DIVIDES];
    return left && !expr_is_claim(left) && !expr_binds(claim) ? left : NULL;
}

// The gap's line is read with a 0 in each gap, so nothing of the model's answer is seen.
static const Expr *left_of_gap(Arena *arena, const Draft *draft) {
    const StringList pieces = line_around_gaps(arena, draft_frame_line(draft));
    LineReport report;
    proof_read(arena, draft->proof, text_join(arena, &pieces, "0"), &report);
    if (report.result == LINE_UNREADABLE)
        proof_read(arena, draft->proof, text_join(arena, &pieces, "true"), &report);
    const Expr *claim = report.line.count ? report.line.items[report.line.count - 1].expr : NULL;
    const Expr *left = claim && expr_is_claim(claim) ? left_of(claim) : NULL;
    return left && left->kind != EXPR_NUMBER ? left : NULL;
}

static void look_at_last_line(Setting *setting) {
    Arena *arena = setting->arena;
    const ExprList *lines = &setting->part->lines;
    const Expr *last = lines->count ? lines->items[lines->count - 1] : NULL;
    setting->last_left = last ? left_of(last) : NULL;
    // In "x > y, so that is positive", "that" is the value in the equation before.
    if (last && expr_is_inequality(last) && lines->count > 1 && setting->has_move)
        last = lines->items[lines->count - 2];
    const Expr *left = last ? left_of(last) : NULL;
    last = last && last->chained ? last->arg[1] : last;
    if (!left || last->kind != EXPR_EQUAL)
        return;
    const Expr *before = part_without_primes(arena, left);
    const Expr *value = last->arg[1];
    const bool is_change =
        !expr_same(before, left) && (value->kind == EXPR_ADD || value->kind == EXPR_SUBTRACT);
    setting->last_value = is_change && expr_same(value->arg[0], before) ? value->arg[1] : value;
}

static void add_words_of_pair(Setting *setting) {
    Arena *arena = setting->arena;
    const StringList *pair = &setting->topic.subjects;
    if (!setting->game || game_has_entries(setting->game) || pair->count != 2)
        return;
    const Expr *x = expr_name(arena, pair->items[0]);
    const Expr *y = expr_name(arena, pair->items[1]);
    const Expr *quantity = setting->quantity;
    const char *both = "[(of|between|in) [the] "
                       "(them|2|two|piles|heaps|colours|numbers|coordinates) [piles|heaps]]";
    if (quantity && quantity->kind == EXPR_SUBTRACT) {
        // The learner's own difference comes before the one that the lesson calls the gap.
        const OwnWords lessons = setting->topic.words;
        setting->topic.words = (OwnWords){0};
        add_word(setting, arena_format(arena, "(difference|gap) %s", both), quantity);
        LIST_APPEND(arena, &setting->topic.words, &lessons);
    }
    add_word(setting, arena_format(arena, "(difference|gap) %s", both),
             expr_unary(arena, EXPR_ABS, expr_binary(arena, EXPR_SUBTRACT, x, y)));
    add_word(
        setting,
        arena_format(arena, "(total|sum) %s|both [piles] (together|added [up|together])", both),
        expr_binary(arena, EXPR_ADD, x, y));
    add_word(setting, arena_format(arena, "product %s", both),
             expr_binary(arena, EXPR_MULTIPLY, x, y));
}

static void look_at_part(Setting *setting) {
    const ProofPart *part = setting->part;
    const Expr *quantity = part_quantity(part);
    setting->rule = part_rule(setting->game, part);
    setting->has_move = part->kind == PART_MOVE || part->kind == PART_REPLY;
    quantity = quantity ? quantity : left_of(part->goal);
    // In `4 divides i - 2`, "it" is i.
    while (quantity && setting->game && quantity->arg[1] && quantity->arg[1]->kind == EXPR_NUMBER &&
           (quantity->kind == EXPR_MOD || quantity->kind == EXPR_ADD ||
            quantity->kind == EXPR_SUBTRACT))
        quantity = quantity->arg[0];
    setting->quantity =
        quantity ? part_without_primes(setting->arena, quantity) : setting->quantity;
    setting->modulus = shape_period(part->kind == PART_MOVE ? part->subject : part->goal);
    look_at_last_line(setting);
    if (setting->quantity && setting->quantity->kind == EXPR_BAG_COUNT)
        add_word(setting, "[old] count", setting->quantity);
    const Expr *distance = shape_find(part->goal, shape_is_signed);
    if (distance && distance->kind == EXPR_ABS)
        add_word(setting, "distance|modulus|bit in the bars", distance);
}

Setting setting_of(Arena *arena, const Draft *draft, const Topic *story) {
    Setting setting = setting_of_game(arena, draft->scripts->task.game, story);
    const Proposition *theorem = proof_theorem(draft->proof);
    const Draft *heading = draft_last(draft, ROLE_HEADING, ROLE_HEADING);
    const bool has_gap = draft->question.asking == ASK_GAP;
    setting.draft = draft;
    set_scope(&setting, proof_scope(arena, draft->proof));
    if (draft->question.asking == ASK_STEP ||
        (has_gap && !line_is_outline(draft_frame_line(draft))))
        setting.part = draft->part;
    setting.gap_left = has_gap ? left_of_gap(arena, draft) : NULL;
    if (setting.part)
        look_at_part(&setting);
    else if (heading && line_expr(&heading->line, CLAUSE_LOSING))
        setting.modulus = shape_period(line_expr(&heading->line, CLAUSE_LOSING));
    if (setting.modulus == 1 && setting.gap_left && setting.gap_left->kind == EXPR_MOD)
        setting.modulus = shape_small_number(setting.gap_left->arg[1]);
    if (setting.modulus == 1 && theorem)
        setting.modulus = shape_period(theorem->claim);
    if (setting.modulus > 1)
        setting.topic.question = arena_format(
            arena, "%s mod %" PRId64, story->question ? story->question : "", setting.modulus);
    setting.topic.subjects = proof_scope(arena, draft->proof).taken;
    if (setting.game && setting.game->counters.count > 1)
        setting.topic.subjects = counters_at_hand(&setting, setting.part ? setting.part->subject
                                                            : theorem    ? theorem->claim
                                                                         : NULL);
    add_words_of_pair(&setting);
    return setting;
}

bool setting_model_has(const Setting *setting, ClauseKind kind) {
    const Routes routes = routes_for_part(setting->arena, setting->draft);
    for (size_t i = 0; routes.count > 0 && i < routes.items[0].count; i++)
        if (routes.items[0].items[i].kind == kind)
            return true;
    return false;
}

void senses_add(Arena *arena, Senses *senses, const Expr *expr, bool sure) {
    for (size_t i = 0; expr && i < senses->count; i++)
        if (expr_same(senses->items[i].expr, expr))
            return;
    if (expr)
        LIST_PUSH(arena, senses, (Sense){expr, sure});
}

static Sense parsed(const Setting *setting, const char *text, bool sure, Wanted wanted) {
    Scope scope = setting->topic.scope;
    Reading reading;
    scope.closed = false;
    const bool is_read = text && parse_expr(setting->arena, text, &scope, wanted, &reading, NULL);
    return (Sense){is_read ? reading.expr : NULL, sure};
}

// The topic with any new letter of the text in it, and the text with what a lesson's own word for
// a part of a phrase would spoil.
static Topic topic_for(const Setting *setting, const char **text) {
    Arena *arena = setting->arena;
    Topic topic = setting->topic;
    const char *holes[MOST_HOLES] = {0};
    for (const char *letter = "knm"; *letter; letter++)
        *text = said_instead(arena, *text, arena_format(arena, "to the %c[th]", *letter),
                             arena_format(arena, "^%c", *letter));
    *text = said_instead(arena, *text, "factorial", "!");
    *text = said_instead(arena, *text, "whatever is|what ever is", "what is");
    const Mention gap = mention_of(*text, "[the] (gap|difference|distance) between");
    if (gap.start && says_with(arena, gap.end, "_ and _", holes)) {
        const Mention verb = mention_of(holes[1], "is|mod|=|stays|never|always|has|leaves");
        const size_t length = verb.start ? (size_t)(verb.start - holes[1]) : strlen(holes[1]);
        *text = arena_format(arena, "%.*sabs(%s - %.*s) %s", (int)(gap.start - *text), *text,
                             holes[0], (int)length, holes[1], holes[1] + length);
    }
    LIST_CLONE(arena, &topic.scope.names);
    const StringList words = words_in(arena, *text);
    for (size_t i = 1; setting->part && i < words.count; i++)
        if (strlen(words.items[i]) == 1 && strchr("cdjkmnpqrst", words.items[i][0]) &&
            (is_whole_number(words.items[i - 1]) || says(words.items[i - 1], "x|*|times|of")))
            strings_add_once(arena, &topic.scope.names, words.items[i]);
    return topic;
}

Sense setting_term(const Setting *setting, const char *text) {
    const Topic topic = topic_for(setting, &text);
    const Likely likely = english_term(setting->arena, &topic, text);
    return parsed(setting, likely.line, likely.sure, WANT_TERM);
}

Sense setting_claim(const Setting *setting, const char *text) {
    const Topic topic = topic_for(setting, &text);
    const Likely likely = english_claim(setting->arena, &topic, text);
    return parsed(setting, likely.line, likely.sure, WANT_CLAIM);
}

Setting setting_outside_case(const Setting *setting) {
    StringList inner = {0};
    const Draft *at = setting->draft;
    for (; at != setting->draft->outline && !line_expr(&at->line, CLAUSE_CASE); at = at->previous)
        for (size_t i = 0; i < at->line.tree.count; i++)
            LIST_APPEND(setting->arena, &inner, &at->line.tree.items[i].names);
    Setting outside = *setting;
    const StringList *names = &setting->topic.scope.names;
    outside.topic.scope.names = (StringList){0};
    for (size_t i = 0; i < names->count; i++)
        if (at == setting->draft->outline || !strings_contain(&inner, names->items[i]))
            LIST_PUSH(setting->arena, &outside.topic.scope.names, names->items[i]);
    return outside;
}

static const Expr *without_bars(Arena *arena, const Expr *expr, bool swapped) {
    if (expr->kind == EXPR_ABS && expr->arg[0]->kind == EXPR_SUBTRACT)
        return expr_binary(arena, EXPR_SUBTRACT, expr->arg[0]->arg[swapped],
                           expr->arg[0]->arg[!swapped]);
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = without_bars(arena, expr->arg[i], swapped);
    return expr_with_args(arena, expr, args);
}

void senses_add_signed(const Setting *setting, Senses *senses, Sense sense) {
    Arena *arena = setting->arena;
    if (sense.expr && setting->game && setting->game->counters.count > 1) {
        senses_add(arena, senses, without_bars(arena, sense.expr, true), sense.sure);
        senses_add(arena, senses, without_bars(arena, sense.expr, false), sense.sure);
    }
    senses_add(arena, senses, sense.expr, sense.sure);
}

static bool is_short_for_the_board(const Setting *setting, const char *name) {
    const Statements lets =
        setting->draft ? draft_lets(setting->arena, setting->draft) : (Statements){0};
    for (size_t i = 0; i < lets.count; i++)
        if (same_text(lets.items[i].names.items[0], name))
            return expr_has_board_term(lets.items[i].expr) &&
                   !expr_contains(lets.items[i].expr, EXPR_AFTER);
    return false;
}

const Expr *setting_primed(const Setting *setting, const Expr *expr) {
    Arena *arena = setting->arena;
    const StringList counters = game_counter_names(arena, setting->game);
    if (expr->kind == EXPR_AFTER || expr->kind == EXPR_INITIAL)
        return expr;
    if (expr_is_board_term(expr) ||
        (expr->kind == EXPR_NAME &&
         (strings_contain(&counters, expr->name) || is_short_for_the_board(setting, expr->name))))
        return expr_unary(arena, EXPR_AFTER, expr);
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = setting_primed(setting, expr->arg[i]);
    return expr_with_args(arena, expr, args);
}

const char *setting_new_letter(const Setting *setting, const Expr *expr) {
    StringList names = {0};
    expr_free_names(setting->arena, expr, &names);
    for (size_t i = 0; i < names.count; i++)
        if (!strings_contain(&setting->topic.scope.names, names.items[i]))
            return names.items[i];
    return NULL;
}

const Expr *setting_as_remainder(const Setting *setting, const Expr *claim) {
    Arena *arena = setting->arena;
    const char *letter = setting_new_letter(setting, claim);
    if (letter && claim->kind == EXPR_OR)
        return expr_binary(arena, EXPR_OR, setting_as_remainder(setting, claim->arg[0]),
                           setting_as_remainder(setting, claim->arg[1]));
    if (!letter || claim->kind != EXPR_EQUAL || expr_mentions(claim->arg[0], letter))
        return claim;
    const int64_t modulus = shape_small_number(claim_stride(arena, claim, letter));
    const Expr *rest =
        expand_term(arena, expr_substitute(arena, claim->arg[1], letter, expr_int(arena, 0)));
    if (modulus < 2 || (rest->kind != EXPR_NUMBER && shape_small_number(rest) == 0))
        return claim;
    return expr_binary(arena, EXPR_EQUAL,
                       expr_binary(arena, EXPR_MOD, claim->arg[0], expr_int(arena, modulus)),
                       expr_int(arena, (shape_small_number(rest) % modulus + modulus) % modulus));
}
