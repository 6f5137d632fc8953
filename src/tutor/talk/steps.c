#include "tutor/guide/wording.h"
#include "tutor/talk/guesses.h"

#include <string.h>

#include "base/text.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "proof/shape.h"
#include "tutor/guide/change.h"
#include "tutor/guide/chat.h"
#include "tutor/guide/guide.h"
#include "tutor/guide/part.h"
#include "tutor/size/idle.h"
#include "tutor/talk/claims.h"
#include "tutor/talk/recall.h"

static const char CLASHES[] =
    "contradict(ion|s|ing|ory)|clash[es]|impossible|not possible|(meant|supposed) to|should "
    "(be|not)|(we|you|it) (said|says|were told|know)|"
    "cannot (be|happen|work)|(does not|cannot) (work|make sense)|no sense|wrong|false|not "
    "true|both|nonsense";
static const char ENDINGS[] = "win[s]|won|lose[s]|losing|lost|work[s]|true|prove[d|n|s]|done|holds|"
                              "never|none|cannot|impossible|"
                              "no way|still|always|stuck|ends|stop[s]|finish[es]|shown|fine";

typedef struct {
    const Setting *setting;
    Arena *arena;
    Thought thought;
    Guesses guesses;
} Guesser;

static void guess(Guesser *guesser, const char *line, bool sure) {
    LIST_PUSH(guesser->arena, &guesser->guesses, (Guess){line, sure, false});
}

static void stretch(Guesser *guesser, const char *line, bool sure) {
    LIST_PUSH(guesser->arena, &guesser->guesses, (Guess){line, sure, true});
}

static const char *written(const Guesser *guesser, ClauseKind kind, const Expr *claim) {
    Statement statement = {.kind = kind, .expr = claim};
    const char *letter = kind == CLAUSE_CLAIM ? setting_new_letter(guesser->setting, claim) : NULL;
    if (letter) {
        statement.kind = CLAUSE_OBTAIN;
        LIST_PUSH(guesser->arena, &statement.names, letter);
    }
    return statement_text(guesser->arena, &statement);
}

static const char *both(const Guesser *guesser, const char *first, const char *second) {
    return arena_format(guesser->arena, "%s" GUIDE_THEN "%s", first, second);
}

static const char *goal_line(const Guesser *guesser) {
    return line_concluding(guesser->arena, goal_in_short(guesser->arena, guesser->setting->draft))
        .text;
}

static const char *order_of_pair(const Guesser *guesser, ClauseKind kind, size_t bigger,
                                 bool strictly) {
    const StringList *pair = &guesser->setting->topic.scope.taken;
    return written(guesser, kind,
                   expr_binary(guesser->arena, strictly ? EXPR_GREATER : EXPR_AT_LEAST,
                               expr_name(guesser->arena, pair->items[bigger]),
                               expr_name(guesser->arena, pair->items[!bigger])));
}

// "Call the bigger one x", "if y is bigger".
static void guess_order(Guesser *guesser) {
    static const char BIG[] = "big[ger|gest]|large[r|st]|greater|high[er|est]";
    static const char SMALL[] = "small[er|est]|low[er|est]|little";
    const char *text = guesser->thought.text;
    const StringList *pair = &guesser->setting->topic.scope.taken;
    const Mention big = mention_of(text, BIG);
    const Mention small = mention_of(text, SMALL);
    if (pair->count != 2 || (guesser->setting->game && !game_has_entries(guesser->setting->game)) ||
        (!big.start && !small.start) || english_denies(text) ||
        mentions(text, "get[s]|goes|become[s]|by|twice|double|times|minus|take|2|+|-"))
        return;
    const Mention x = mention_of(text, phrase_for(guesser->arena, pair->items[0]));
    const Mention y = mention_of(text, phrase_for(guesser->arena, pair->items[1]));
    if (!x.start && !y.start)
        return;
    const bool y_first = !x.start || (y.start && y.start < x.start);
    const bool big_first = !small.start || (big.start && big.start < small.start);
    const bool has_cases = draft_count(guesser->setting->draft, CLAUSE_CASE) > 0;
    const bool is_case = has_cases || setting_model_has(guesser->setting, CLAUSE_CASE) ||
                         said_after(text, "if|when|case");
    guess(guesser,
          order_of_pair(guesser, is_case ? CLAUSE_CASE : CLAUSE_WLOG, y_first == big_first,
                        has_cases),
          true);
}

static void guess_block(const Setting *setting, Guesser *outer, Sense condition, bool supposes) {
    Guesser own = *outer;
    Guesser *guesser = &own;
    own.setting = setting;
    const Expr *claim = setting_as_remainder(setting, condition.expr);
    if (setting_new_letter(setting, claim) || !shape_find(claim, shape_is_unknown) ||
        claim_is_truism(guesser->arena, claim))
        return;
    const bool denies_goal =
        expr_same(expr_opposite(guesser->arena, claim), setting->part->goal) ||
        proof_claims_agree(setting->draft->proof, expr_unary(guesser->arena, EXPR_NOT, claim),
                           setting->part->goal);
    const bool is_order = expr_is_inequality(claim) && claim->arg[0]->kind == EXPR_NAME &&
                          claim->arg[1]->kind == EXPR_NAME;
    if (supposes && is_order && !setting_model_has(setting, CLAUSE_CASE) &&
        setting->topic.scope.taken.count == 2) {
        const bool left_is_bigger = claim->kind >= EXPR_GREATER;
        stretch(guesser,
                order_of_pair(guesser, CLAUSE_WLOG,
                              same_text(claim->arg[!left_is_bigger]->name,
                                        setting->topic.scope.taken.items[1]),
                              false),
                false);
    }
    const bool is_supposed = denies_goal || (supposes && !setting_model_has(setting, CLAUSE_CASE));
    if (is_supposed && !denies_goal && !condition.sure)
        return;
    const char *line = written(guesser, is_supposed ? CLAUSE_SUPPOSE : CLAUSE_CASE, claim);
    const bool names_a_letter = claim != condition.expr && claim->kind == EXPR_EQUAL;
    guess(guesser,
          names_a_letter ? both(guesser, line, written(guesser, CLAUSE_CLAIM, condition.expr))
                         : line,
          condition.sure);
    outer->guesses = own.guesses;
}

static void guess_conditions(Guesser *guesser) {
    const Setting *setting = guesser->setting;
    const char *text = guesser->thought.text;
    const bool supposes = said_after(text, SUPPOSING "|let") != NULL;
    if (says(text,
             "(" SUPPOSING
             ") [that] [it is|it was|the] (not|opposite|false|wrong|not true|otherwise)|(" SUPPOSING
             "|if) [that] (you|we|it) (can|could) [_]|(" SUPPOSING ") it is possible"))
        guess(guesser,
              written(guesser, CLAUSE_SUPPOSE, expr_opposite(guesser->arena, setting->part->goal)),
              true);
    if (says(text, "[now] [do|for|in] [the] (other|second|last) (case|one|way [round|around])|if "
                   "(not|it is not)|or else"))
        guess(guesser, "otherwise", true);
    const char *rest = said_after(text, CONDITIONS);
    rest = rest                           ? rest
           : mentions(text, "case|first") ? said_before(guesser->arena, text, "case|first")
                                          : NULL;
    if (!rest || !*rest || rest == text || setting->part->kind == PART_STUCK ||
        (said_after(text, "now|next|first|try|for") && !mentions(text, "if|case|" SUPPOSING) &&
         !setting_model_has(setting, CLAUSE_CASE)))
        return;
    const Setting outside = setting_outside_case(setting);
    const Senses conditions =
        senses_of_condition(&outside, said_instead(guesser->arena, rest, "be|were", "is"));
    for (size_t i = 0; i < conditions.count; i++)
        if (!said_after(text, "let|say|now") || setting_model_has(setting, CLAUSE_CASE) ||
            !setting_new_letter(&outside, conditions.items[i].expr))
            guess_block(&outside, guesser, conditions.items[i], supposes);
}

static void guess_induction(Guesser *guesser) {
    const Setting *setting = guesser->setting;
    const ProofPart *part = setting->part;
    const char *text = guesser->thought.text;
    const bool may_begin = part->kind == PART_CLAIM && draft_part_is_empty(setting->draft) &&
                           shape_find(part->goal, shape_is_recursive);
    const char *opening = may_begin ? part_induction_line(guesser->arena, part, NULL).text : NULL;
    if (opening && mentions(text, "induction|induct|base|start|first|(=|is|for|with|at) (0|1)"))
        guess(guesser, opening, true);
    for (size_t i = 0; part->kind == PART_STEP && i < part->given.count; i++)
        if (shape_find(part->given.items[i], shape_is_recursive) &&
            said_after(text, SUPPOSING "|if|we know") && mentions(text, "true|works|holds|ok"))
            guess(guesser, written(guesser, CLAUSE_ASSUME, part->given.items[i]), true);
}

static void guess_claim(Guesser *guesser, Sense claim, ClauseKind kind) {
    const Setting *setting = guesser->setting;
    const bool is_arithmetic = !shape_find(claim.expr, shape_is_unknown) && setting->game &&
                               setting->part->kind != PART_STUCK;
    if (claim.expr->kind == EXPR_TRUE)
        return;
    if (is_arithmetic) {
        guess(guesser,
              arena_format(guesser->arena, GUIDE_IN_GENERAL "%s",
                           print_expr(guesser->arena, claim.expr)),
              claim.sure);
        return;
    }
    if (setting_new_letter(setting, claim.expr) && claim.expr->kind != EXPR_EQUAL)
        claim.expr = setting_as_remainder(setting, claim.expr);
    if (setting_new_letter(setting, claim.expr) && claim.expr->kind != EXPR_EQUAL)
        return;
    const char *line = written(guesser, kind, claim.expr);
    // If what the part is about does not change, nothing is left to say.
    const bool is_kept = setting->has_move && setting->part->heading == HEADING_INVARIANT &&
                         claim.expr->kind == EXPR_EQUAL && setting->quantity &&
                         expr_same(claim.expr->arg[1]->kind == EXPR_MOD ? claim.expr->arg[1]->arg[0]
                                                                        : claim.expr->arg[1],
                                   setting->quantity) &&
                         expr_contains(claim.expr->arg[0], EXPR_AFTER);
    // Nor is it once the goal has been said of the one number that is in question.
    const bool is_checked =
        (setting->part->kind == PART_BASE ||
         (setting->part->kind == PART_STUCK && !setting->draft->part_is_idle)) &&
        !shape_find(claim.expr, shape_is_unknown) && setting->modulus > 1 &&
        shape_period(claim.expr) == setting->modulus;
    if ((is_kept || is_checked) && !setting->gap_left)
        stretch(guesser, both(guesser, line, "done"), claim.sure);
    guess(guesser, line, claim.sure);
    const Expr *goal = setting->part->goal;
    if (setting->game && goal->kind == EXPR_IMPLIES && expr_same(claim.expr, goal->arg[1]))
        stretch(guesser, written(guesser, kind, goal), claim.sure);
    // "Twice the smaller one" is a small step once it is said which that is.
    const bool has_choice =
        expr_contains(claim.expr, EXPR_MIN) || expr_contains(claim.expr, EXPR_MAX);
    if (has_choice && setting->topic.scope.taken.count == 2 && setting->part->blocks.count == 0)
        stretch(guesser,
                both(guesser, order_of_pair(guesser, CLAUSE_WLOG, 0, false),
                     written(guesser, kind, change_opened(guesser->arena, claim.expr, true))),
                false);
}

// "That leaves 1" goes on from the line above, and a number alone is not said of any letter.
static bool is_bare_condition(const Guesser *guesser, const Expr *claim) {
    const char *text = guesser->thought.text;
    const bool gives_a_value = claim->kind == EXPR_EQUAL && claim->arg[0]->kind == EXPR_NAME &&
                               !shape_find(claim->arg[1], shape_is_unknown);
    return !said_after(text, "that|this") && !mentions(text, "again|still") &&
           (!gives_a_value || mentions(text, phrase_for(guesser->arena, claim->arg[0]->name)));
}

// "x >= y" and "n = 3k + 1" on their own are false, and most likely open a case.
static void guess_unmarked_case(Guesser *guesser) {
    const Setting *setting = guesser->setting;
    const bool has_cases =
        setting_model_has(setting, CLAUSE_CASE) || draft_count(setting->draft, CLAUSE_CASE) > 0;
    const bool opens =
        guesser->thought.link == LINK_NONE && (draft_part_is_empty(setting->draft) || has_cases);
    if (!opens || setting->gap_left || said_after(guesser->thought.text, CONDITIONS))
        return;
    const Setting outside = setting_outside_case(setting);
    const Senses conditions = senses_of_condition(&outside, guesser->thought.text);
    const size_t first = guesser->guesses.count;
    for (size_t i = 0; i < conditions.count; i++) {
        const Expr *claim = conditions.items[i].expr;
        const Expr *left = claim->arg[claim->kind == EXPR_DIVIDES];
        const bool is_order = expr_is_inequality(claim) && claim->arg[1]->kind == EXPR_NAME &&
                              setting->topic.scope.taken.count == 2;
        if (left && (left->kind == EXPR_MOD ? left->arg[0] : left)->kind == EXPR_NAME &&
            (has_cases || is_order) && is_bare_condition(guesser, claim))
            guess_block(&outside, guesser, conditions.items[i], !has_cases);
    }
    for (size_t i = first; i < guesser->guesses.count; i++)
        guesser->guesses.items[i] = (Guess){guesser->guesses.items[i].line, false, true};
}

static void guess_claims(Guesser *guesser) {
    const Setting *setting = guesser->setting;
    Thought thought = guesser->thought;
    const char *every = "either way|both ways|in (both|all|every|each|either) [the] [3] "
                        "case[s]|both times|whichever way";
    const bool closes_cases =
        mentions(thought.text, every) && draft_count(setting->draft, CLAUSE_CASE) > 0;
    thought.text = said_instead(guesser->arena, thought.text, every, "");
    thought.text =
        said_without(thought.text, setting->part->kind == PART_STUCK
                                       ? "[you|they] [only] [(have|has) no move[s]|(are|get) "
                                         "[only] stuck|cannot move|lose] [only] (when|if)"
                                       : "let|say|write|put|[we|you] can (write|say)|" SUPPOSING);
    const Senses claims = senses_of_claim(setting, thought);
    for (size_t i = 0; i < claims.count; i++) {
        if (closes_cases)
            stretch(guesser, written(guesser, CLAUSE_EVERY_CASE, claims.items[i].expr),
                    claims.items[i].sure);
        guess_claim(guesser, claims.items[i], CLAUSE_CLAIM);
    }
    // Inside a supposition, to say the goal is to say that the supposition has failed.
    for (size_t i = 0; setting->part->supposing && i < claims.count; i++)
        if (proof_claims_agree(setting->draft->proof, claims.items[i].expr, setting->part->goal) &&
            thought.link == LINK_RESULT)
            LIST_PUSH(guesser->arena, &guesser->guesses, (Guess){"contradiction", true, true});
}

// "So I win": once the work is done, any way of saying that it is done will do.
static void guess_ending(Guesser *guesser) {
    const Setting *setting = guesser->setting;
    const ProofPart *part = setting->part;
    const char *text = guesser->thought.text;
    const bool has_work = !setting->draft->part_is_idle || part->kind == PART_BASE;
    const bool is_ruled_out = setting->rule && part->heading == HEADING_INVARIANT &&
                              setting->rule->when->kind != EXPR_TRUE && english_denies(text) &&
                              mentions(text, "happen[s]|play[ed]|use[d]|do|done|get[s]|reach|be|"
                                             "impossible|possible|none|remainder|leave[s]");
    if (has_work && setting->draft->question.asking == ASK_STEP && mentions(text, ENDINGS) &&
        !mentions(text, "odd|even|not (true|work)")) {
        // A reply's goal is the very line that is owed.
        if (part->supposing || part->kind != PART_REPLY)
            stretch(guesser, part->supposing ? "contradiction" : goal_line(guesser), false);
        stretch(guesser, "done", false);
    }
    if (!is_ruled_out)
        return;
    ExprList ways = {0};
    expr_split(guesser->arena, setting->rule->when, EXPR_OR, &ways);
    for (size_t i = 0; i < ways.count; i++)
        ways.items[i] = expr_opposite(guesser->arena, ways.items[i]);
    stretch(
        guesser,
        both(guesser, written(guesser, CLAUSE_CLAIM, expr_all_of(guesser->arena, &ways)), "done"),
        false);
}

// "But 3 does not go into 100" says what the clash is, and that belongs in the proof.
static void guess_clashing_claim(Guesser *guesser) {
    const Senses claims = senses_of_claim(guesser->setting, guesser->thought);
    if (claims.count > 0 && !setting_new_letter(guesser->setting, claims.items[0].expr) &&
        !guesser->setting->gap_left)
        stretch(
            guesser,
            both(guesser, written(guesser, CLAUSE_CLAIM, claims.items[0].expr), "contradiction"),
            claims.items[0].sure);
}

// "Taking 4 leaves remainder 2" gives its reason, which is the rule.
static void guess_with_the_rule(Guesser *guesser, size_t first) {
    const char *rule = recall_rule(guesser->setting, guesser->thought.text);
    for (size_t i = first, count = guesser->guesses.count; rule && i < count; i++) {
        const Guess said = guesser->guesses.items[i];
        const char *remark =
            starts_with(said.line, GUIDE_IN_GENERAL) ? said.line + strlen(GUIDE_IN_GENERAL) : NULL;
        if (remark ? chat_remark_holds(guesser->arena, remark) : !said.is_a_stretch)
            stretch(guesser, remark ? rule : both(guesser, rule, said.line), false);
    }
}

Guesses guesses_for_step(const Setting *setting, Thought thought) {
    Guesser guesser = {setting, setting->arena, thought, {0}};
    const Expr *rule = sense_of_general_rule(setting, thought.text);
    if (rule) {
        const ProofPart *part = setting->part;
        // "Odd minus 4 is odd", once it is known that 4 is taken, says the goal.
        if (setting->has_move && setting->last_value &&
            setting->draft->question.asking == ASK_STEP && thought.link != LINK_REASON &&
            (rule->kind == EXPR_ODD || rule->kind == EXPR_EVEN) && rule->kind == part->goal->kind &&
            chat_remark_holds(setting->arena, print_expr(setting->arena, rule)))
            stretch(&guesser, goal_line(&guesser), true);
        guess(&guesser,
              arena_format(setting->arena, GUIDE_IN_GENERAL "%s", print_expr(setting->arena, rule)),
              true);
        return guesser.guesses;
    }
    if (setting->draft->question.asking == ASK_GAP && thought.link != LINK_REASON)
        guesser.guesses = guesses_for_gap(setting, thought);
    const bool clashes = setting->part->supposing && mentions(thought.text, CLASHES);
    if (setting->part->supposing && (clashes || thought.link == LINK_BUT))
        guess_clashing_claim(&guesser);
    if (clashes)
        stretch(&guesser, "contradiction", true);
    const size_t before = guesser.guesses.count;
    guess_induction(&guesser);
    if (guesser.guesses.count > before)
        return guesser.guesses;
    guess_order(&guesser);
    guess_conditions(&guesser);
    guess_claims(&guesser);
    guess_with_the_rule(&guesser, before);
    guess_unmarked_case(&guesser);
    if (clashes && mentions(thought.text, "contradiction|impossible"))
        guess(&guesser, "contradiction", true);
    if (setting->part->supposing && (thought.link == LINK_BUT || thought.link == LINK_WHICH) &&
        english_denies(thought.text))
        stretch(&guesser, "contradiction", false);
    guess_ending(&guesser);
    return guesser.guesses;
}
