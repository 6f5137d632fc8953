#include "course/glossary/reckoning.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "course/glossary/working.h"
#include "language/english/weight.h"
#include "logic/prover/claim.h"
#include "logic/values/print.h"
#include "tutor/why/claim_words.h"
#include "tutor/why/why.h"

enum { MOST_LINES_OF_WHY = 6, MOST_LETTERS = 3, MOST_WORDS = 16 };

typedef struct {
    Arena *arena;
    const Situation *situation;
    Topic topic;
    View *view;
} Reckoner;

static StringList letters_of(Arena *arena, const Expr *expr) {
    StringList names = {0};
    expr_free_names(arena, expr, &names);
    return names;
}

// Any word can be read as letters side by side, so a reading counts only if it is sure.
static const Expr *read_maths(const Reckoner *reckoner, const char *text, Wanted wanted) {
    Arena *arena = reckoner->arena;
    const Likely likely =
        (wanted == WANT_CLAIM ? english_claim : english_term)(arena, &reckoner->topic, text);
    Reading reading;
    if (!likely.sure ||
        !parse_expr(arena, likely.line, &reckoner->topic.scope, wanted, &reading, NULL) ||
        expr_has_board_term(reading.expr))
        return NULL;
    return letters_of(arena, reading.expr).count <= MOST_LETTERS ? reading.expr : NULL;
}

// "Is 9 prime" as "9 is prime", and "does 3 divide 12" as "3 divides 12".
static const Expr *claim_asked(const Reckoner *reckoner, const char *text) {
    Arena *arena = reckoner->arena;
    text = said_instead(arena, text, "always|really|actually|still|definitely|not", "");
    const char *rest = said_after(text, "is|are|does|do|would|will|must|can|cannot");
    if (!rest)
        return read_maths(reckoner, text, WANT_CLAIM);
    rest = said_instead(
        arena, rest, "count[s] as|have to be|be|come to|make[s]|equal[s] [to]|the same as", "is");
    rest = said_instead(arena, rest, "divide|go into", "divides");
    const Expr *claim = read_maths(reckoner, rest, WANT_CLAIM);
    const StringList words = text_words(arena, rest);
    for (size_t i = words.count; !claim && words.count <= MOST_WORDS && i-- > 1;) {
        const StringList before = {words.items, i, 0};
        const StringList after = {words.items + i, words.count - i, 0};
        if (!strchr("+-*/^", *after.items[0]))
            claim = read_maths(reckoner,
                               arena_format(arena, "%s is %s", text_join(arena, &before, " "),
                                            text_join(arena, &after, " ")),
                               WANT_CLAIM);
    }
    return claim;
}

static const char *squeezed(Arena *arena, const char *text) {
    const StringList words = words_in(arena, text ? text : "");
    return arena_format(arena, " %s ", text_join(arena, &words, " "));
}

// Whether to work this out would be to answer the open question.
static bool keeps_back(const Reckoner *reckoner, const Expr *expr) {
    Arena *arena = reckoner->arena;
    const Situation *situation = reckoner->situation;
    const bool is_claim = expr_is_claim(expr);
    const char *printed =
        print_expr(arena, is_claim && expr->arg[0] ? expr->arg[expr->kind == EXPR_DIVIDES] : expr);
    if (!situation->answer || !strstr(squeezed(arena, situation->text), squeezed(arena, printed)) ||
        !(is_claim ? says(situation->answer, "yes|no|odd|even")
                   : same_text(situation->answer, short_value(arena, expr, NULL))))
        return false;
    view_say(reckoner->view, TONE_PLAIN,
             "That is just what this step asks, so I leave it to you. `hint` shows how to start.");
    return true;
}

// "With k = 3, `2k + 1` is 7."
static bool tell_tried(const Reckoner *reckoner, const Expr *expr, const Binding *values) {
    Arena *arena = reckoner->arena;
    ExprList terms = {0};
    for (size_t i = 0; expr_is_claim(expr) && i < expr_arity(expr); i++)
        LIST_PUSH(arena, &terms, expr->arg[i]);
    if (!expr_is_claim(expr))
        LIST_PUSH(arena, &terms, expr);
    StringList told = {0};
    for (size_t i = 0; i < terms.count; i++) {
        const Expr *term = terms.items[i];
        const char *value = expr_is_claim(term) ? NULL : short_value(arena, term, values);
        if (value && term->kind != EXPR_NUMBER && term->kind != EXPR_NAME)
            LIST_PUSH(arena, &told,
                      arena_format(arena, "`%s` is %s", print_expr(arena, term), value));
    }
    if (told.count > 0)
        view_say(reckoner->view, TONE_HINT, "With %s, %s.", print_bindings(arena, values),
                 text_series(arena, &told, "and"));
    return told.count > 0;
}

static const Binding *some_values(Arena *arena, const Expr *expr) {
    static const int64_t VALUES[MOST_LETTERS] = {7, 3, 2};
    const StringList letters = letters_of(arena, expr);
    const Binding *values = NULL;
    for (size_t i = letters.count; i-- > 0;)
        values = binding_add(arena, values, letters.items[i], arena_int(arena, VALUES[i]));
    return values;
}

// What a proof knows, as far as the claim itself if that is among it.
static ExprList facts_before(const Reckoner *reckoner, const Expr *claim, bool *is_known) {
    const ProofOffer *proof = reckoner->situation->offer->proof;
    ExprList facts = {0};
    for (size_t i = 0; proof && !*is_known && i < proof->known.count; i++) {
        Reading reading;
        if (!parse_expr(reckoner->arena, proof->known.items[i], &reckoner->topic.scope, WANT_CLAIM,
                        &reading, NULL) ||
            expr_has_board_term(reading.expr))
            continue;
        *is_known = expr_same(reading.expr, claim);
        if (!*is_known)
            LIST_PUSH(reckoner->arena, &facts, reading.expr);
    }
    return facts;
}

static bool tell_general_claim(const Reckoner *reckoner, const Expr *claim, bool says_always) {
    Arena *arena = reckoner->arena;
    const Situation *situation = reckoner->situation;
    const ProofOffer *proof = situation->offer->proof;
    bool is_known = false;
    const ExprList facts = facts_before(reckoner, claim, &is_known);
    JudgedClaim judged;
    Error error;
    // The rest of a proof is the learner's to find, though its algebra is not.
    const bool may_tell =
        !proof || proof->is_finished || is_known ||
        (claim->kind == EXPR_EQUAL &&
         !strstr(squeezed(arena, proof->theorem), squeezed(arena, print_expr(arena, claim))));
    if (situation->keeps_secret ||
        !claim_judge(arena, is_known ? &facts : NULL, claim, NULL, EFFORT_LINE, &judged, &error))
        return false;
    // A letter may have conditions on it that only the lesson's text states.
    const bool is_identity =
        claim->kind == EXPR_EQUAL && claim->arg[0]->arg[0] && claim->arg[1]->arg[0];
    if (judged.judgement.verdict == VERDICT_REFUTED && !is_known && (says_always || is_identity)) {
        const char *reason = claim_why_false(arena, &judged);
        if (reason && judged.judgement.counterexample)
            view_say(reckoner->view, TONE_PLAIN, "`%s` does not hold for all numbers. With %s, %s.",
                     print_expr(arena, claim),
                     print_bindings(arena, judged.judgement.counterexample), reason);
        return reason && judged.judgement.counterexample;
    }
    View why = {.arena = arena};
    if (judged.judgement.verdict == VERDICT_PROVED && judged.judgement.theorem && may_tell)
        why_tell(&why, judged.judgement.theorem);
    if (why.blocks.count == 0 || why.blocks.count > MOST_LINES_OF_WHY)
        return false;
    view_say(reckoner->view, TONE_PLAIN, "`%s` %s.", print_expr(arena, claim),
             is_known ? "follows from the lines before it" : "is true for all whole numbers");
    view_append(reckoner->view, &why);
    if (!is_known)
        tell_tried(reckoner, claim, some_values(arena, claim));
    return true;
}

// A condition of the theorem is not proved, so "why" can only be why it is needed.
static bool tell_condition(const Reckoner *reckoner, const Expr *claim) {
    Arena *arena = reckoner->arena;
    const ProofOffer *proof = reckoner->situation->offer->proof;
    Reading theorem;
    if (!proof ||
        !parse_expr(arena, proof->theorem, &(Scope){.functions = reckoner->situation->functions},
                    WANT_CLAIM, &theorem, NULL) ||
        theorem.expr->kind != EXPR_IMPLIES)
        return false;
    ExprList conditions = {0};
    ExprList others = {0};
    expr_split(arena, theorem.expr->arg[0], EXPR_AND, &conditions);
    for (size_t i = 0; i < conditions.count; i++)
        if (!expr_same(conditions.items[i], claim))
            LIST_PUSH(arena, &others, conditions.items[i]);
    if (others.count == conditions.count)
        return false;
    view_say(
        reckoner->view, TONE_PLAIN,
        "`%s` is given. It is in the \"if\" half of the theorem, so you may use it without proof.",
        print_expr(arena, claim));
    JudgedClaim judged;
    Error error;
    if (claim_judge(arena, &others, theorem.expr->arg[1], NULL, EFFORT_GLANCE, &judged, &error) &&
        judged.judgement.verdict == VERDICT_REFUTED && judged.judgement.counterexample)
        view_say(reckoner->view, TONE_PLAIN, "Without it the theorem would be false, as at %s.",
                 print_bindings(arena, judged.judgement.counterexample));
    return true;
}

static bool tell_claim(const Reckoner *reckoner, const char *text) {
    const Expr *claim = claim_asked(reckoner, text);
    bool holds = false;
    if (!claim || keeps_back(reckoner, claim))
        return claim != NULL;
    if (claim->kind == EXPR_EQUAL && expr_same(claim->arg[0], claim->arg[1]))
        return false;
    if (letters_of(reckoner->arena, claim).count > 0)
        return tell_condition(reckoner, claim) ||
               tell_general_claim(reckoner, claim, mentions(text, "always"));
    // "Why is it not 5?" may be read as 5 = 5.
    if ((expr_is_comparison(claim) && claim->arg[0]->kind == EXPR_NUMBER &&
         claim->arg[1]->kind == EXPR_NUMBER && claim->kind == EXPR_EQUAL) ||
        eval_claim(claim, &(Scene){0}, &holds, NULL) != EVAL_OK)
        return false;
    working_tell(claim, holds, reckoner->view);
    return true;
}

static bool tell_term(const Reckoner *reckoner, const char *text) {
    Arena *arena = reckoner->arena;
    const Expr *term = read_maths(reckoner, text, WANT_TERM);
    if (!term || term->kind == EXPR_NAME || !strpbrk(print_expr(arena, term) + 1, " ^!(*/"))
        return false;
    if (letters_of(arena, term).count > 0)
        return tell_tried(reckoner, term, some_values(arena, term));
    const char *working = keeps_back(reckoner, term) ? "" : working_of(arena, term);
    if (working && *working)
        view_say(reckoner->view, TONE_PLAIN, "%s.", working);
    return working != NULL;
}

// "What if n is 0?", of the theorem at hand.
static bool tell_supposing(const Reckoner *reckoner, const char *text) {
    Arena *arena = reckoner->arena;
    const ProofOffer *proof = reckoner->situation->offer->proof;
    const Expr *supposed = proof ? read_maths(reckoner, text, WANT_CLAIM) : NULL;
    Reading theorem;
    if (!supposed ||
        !parse_expr(arena, proof->theorem, &reckoner->topic.scope, WANT_CLAIM, &theorem, NULL))
        return false;
    ExprList parts = {0};
    expr_split(arena, supposed, EXPR_AND, &parts);
    const Binding *values = NULL;
    for (size_t i = 0; i < parts.count; i++) {
        const Expr *part = parts.items[i];
        mpz_t value;
        mpz_init(value);
        if (part->kind == EXPR_EQUAL && part->arg[0]->kind == EXPR_NAME &&
            eval_integer(part->arg[1], &(Scene){0}, value, NULL) == EVAL_OK)
            values = binding_add(arena, values, part->arg[0]->name, arena_integer(arena, value));
        mpz_clear(value);
    }
    const Expr *claim = theorem.expr;
    const Scene scene = {.names = values};
    bool holds = false;
    if (values && claim->kind == EXPR_IMPLIES &&
        eval_claim(claim->arg[0], &scene, &holds, NULL) == EVAL_OK && !holds) {
        view_say(reckoner->view, TONE_PLAIN,
                 "With %s, `%s` is false, so the theorem makes no promise there.",
                 print_bindings(arena, values), print_expr(arena, claim->arg[0]));
        return true;
    }
    claim = claim->kind == EXPR_IMPLIES ? claim->arg[1] : claim;
    if (!values || !eval_holds(claim, &scene))
        return false;
    view_say(reckoner->view, TONE_PLAIN, "`%s` holds there too.", print_expr(arena, claim));
    tell_tried(reckoner, claim, values);
    return true;
}

bool reckoning_tell(const Enquiry *enquiry, const Situation *situation, View *view) {
    Arena *arena = view->arena;
    Reckoner reckoner = {
        arena, situation, {.scope = {.closed = true, .functions = situation->functions}}, view};
    const char *text = enquiry->subject;
    const StringList words = words_in(arena, text);
    // A step may speak of v(1) without defining it for us, and that is no product.
    for (const char *at = text; (at = strchr(at, '(')); at++) {
        const char *name =
            at > text && isalpha((unsigned char)at[-1]) ? arena_slice(arena, at - 1, 1) : NULL;
        if (name && situation->text &&
            strstr(situation->text, arena_format(arena, " %s(0)", name)) &&
            !functions_find(&situation->functions, name))
            return false;
    }
    const bool has_signs = strpbrk(text, "+-*/^=<>") != NULL;
    for (size_t i = 0; i < words.count; i++)
        if (isalpha((unsigned char)*words.items[i]) && !words.items[i][1] &&
            !functions_find(&situation->functions, words.items[i]) &&
            (has_signs || !says(words.items[i], "a|i|u") ||
             (i + 1 < words.count && says(words.items[i + 1], "is|even|odd|have|has|and"))) &&
            !(says(words.items[i], "x") && i > 0 && i + 1 < words.count &&
              is_whole_number(words.items[i - 1]) && is_whole_number(words.items[i + 1])))
            strings_add_once(arena, &reckoner.topic.scope.names, words.items[i]);
    if (mentions(text, "whole number") || (reckoner.topic.scope.names.count == 0 &&
                                           !strpbrk(english_in_digits(arena, text), "0123456789")))
        return false;
    text = english_tidy(arena, &reckoner.topic, text);
    const char *supposed = said_after(
        text, "what (if|about|happens (if|when))|does it [still] work (if|for|when|with)");
    if (supposed) {
        reckoner.topic.scope.closed = false;
        return tell_supposing(&reckoner, supposed);
    }
    if (enquiry->kind == ENQUIRY_MEANING)
        return tell_term(&reckoner, text);
    const char *term =
        said_after(text, "how (do|can) (i|you|we) (work out|calculate|do)|how much is");
    return term ? tell_term(&reckoner, term) : tell_claim(&reckoner, said_without(text, "how"));
}

void reckoning_tell_refusal(const Situation *situation, View *view) {
    Arena *arena = view->arena;
    const Reckoner reckoner = {
        arena, situation, {.scope = {.functions = situation->functions}}, view};
    Reading reading;
    JudgedClaim judged = {.judgement.verdict = VERDICT_UNKNOWN};
    Error error;
    bool is_known = false;
    if (!situation->game &&
        parse_expr(arena, situation->tried, &reckoner.topic.scope, WANT_CLAIM, &reading, NULL)) {
        const ExprList facts = facts_before(&reckoner, reading.expr, &is_known);
        if (!claim_judge(arena, &facts, reading.expr, NULL, EFFORT_LINE, &judged, &error))
            judged.judgement.verdict = VERDICT_UNKNOWN;
    }
    view_say(view, TONE_PLAIN, "You said: %s", situation->tried);
    view_say(view, TONE_PLAIN, "%s",
             judged.judgement.verdict == VERDICT_PROVED
                 ? "That is true, but it is not yet shown. Write the step that makes you sure of "
                   "it, and then say it again."
                 : "A line must hold for every number that fits what you know, and be one small "
                   "step from it. Try yours with some numbers. If it holds, write the step in "
                   "between first.");
}
