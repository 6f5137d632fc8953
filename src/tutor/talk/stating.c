#include "tutor/talk/stating.h"

#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "logic/prover/prover.h"
#include "proof/refutation.h"
#include "proof/theorem.h"
#include "tutor/talk/changes.h"
#include "tutor/talk/claims.h"

enum {
    STARTS = 60,
    LARGEST_MODULUS = 5,
    FEWEST_STARTS = 3,
    SOLVED_BOARDS = 3000,
    SOLVED_STEPS = 100000
};

#define AT_THE_END                                                                                 \
    "(at|in|by) the end|finally|eventually|[the game] (end[s]|finish[es]) [up] (with|on|as)"

void stating_ask(const Game *game, View *view) {
    const char *rules = text_trim(view->arena, text_on_one_line(view->arena, game->rules));
    const char *question = rules;
    // "Can you?" needs the sentence before it.
    for (const char *at = rules; (at = strstr(at, ". ")); at++)
        question = text_words(view->arena, at + 2).count > 3 ? at + 2 : question;
    view_say(view, TONE_QUESTION, "%s",
             ends_with(rules, "?")  ? question
             : game_is_puzzle(game) ? "What stays true, however the game is played?"
                                    : "Who can force a win, and from which starts?");
    if (game_is_puzzle(game))
        view_say(view, TONE_QUIET,
                 "Say your answer in your own words, or begin with `always`, `never` or `finally`. "
                 "`hint` gives a push.");
    else
        view_say(
            view, TONE_QUIET,
            "Say your answer in your own words, or like `%s wins if ...`. `hint` gives a push.",
            game->players[0]);
}

static const Expr *at_the_start(Arena *arena, const Game *game, const Expr *expr) {
    for (size_t i = 0; i < game->counters.count; i++)
        if (expr->kind == EXPR_NAME && same_text(expr->name, game->counters.items[i].name))
            return game->counters.items[i].start;
    if (expr_is_board_term(expr))
        return expr->kind == EXPR_INITIAL ? expr : expr_unary(arena, EXPR_INITIAL, expr);
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = at_the_start(arena, game, expr->arg[i]);
    return expr_with_args(arena, expr, args);
}

static Sense first_claim(const Setting *setting, const char *text) {
    const Senses claims = senses_of_condition(setting, text);
    const Expr *claim = claims.count ? setting_as_remainder(setting, claims.items[0].expr) : NULL;
    return claim && !setting_new_letter(setting, claim) ? (Sense){claim, claims.items[0].sure}
                                                        : (Sense){0};
}

static Sense start_condition(const Setting *setting, const char *text) {
    Arena *arena = setting->arena;
    const Game *game = setting->game;
    Setting start = *setting;
    if (game->params.count == 1)
        start.quantity = expr_name(arena, game->params.items[0].name);
    text = said_instead(
        arena, text,
        "(you|we) (start|begin) (with|on|at|from)|(at|from) the start|to (start|begin) with", "");
    const Sense claim =
        first_claim(&start, said_instead(arena, text, "start[s] [off|out] [at|as|on|with]", "is"));
    return (Sense){claim.expr ? at_the_start(arena, game, claim.expr) : NULL, claim.sure};
}

static Proposition under(Arena *arena, Proposition theorem, const Expr *condition) {
    const bool is_bare = theorem_names_a_winner(&theorem) && theorem.claim->kind == EXPR_TRUE;
    const bool joins = theorem.form == FORM_NEVER || theorem_names_a_winner(&theorem);
    theorem.claim =
        is_bare ? condition
                : expr_binary(arena, joins ? EXPR_AND : EXPR_IMPLIES, condition, theorem.claim);
    return theorem;
}

// "You lose on multiples of 4", where "you" are about to move; or "multiples of 4 lose".
static bool read_winner(const Setting *setting, const char *text, Proposition *theorem,
                        bool *sure) {
    Arena *arena = setting->arena;
    const Mention verb = mention_of(
        text, "[can|will] [always] (win[s]|lose[s]|force a win)|(is|are) (winning|losing)");
    if (!verb.start || game_is_puzzle(setting->game))
        return false;
    const char *who = text_trim(arena, arena_slice(arena, text, (size_t)(verb.start - text)));
    const char *rest = text_trim(arena, verb.end);
    const Likely named = english_player(arena, setting->game->players, who);
    const bool is_mover = says(who, "you|i|we|the player");
    const int player = named.line && !is_mover ? game_player(setting->game, named.line) : -1;
    const char *condition =
        player < 0 && !is_mover
            ? who
            : said_without(
                  rest,
                  "[only|exactly|just] (if and only if|iff|if|when[ever]|on|from|for|with|unless)");
    const Sense claim = *condition ? start_condition(setting, condition)
                                   : (Sense){expr_leaf(arena, EXPR_TRUE), true};
    if (!claim.expr || english_denies(who))
        return false;
    const bool loses =
        mentions(arena_slice(arena, verb.start, (size_t)(verb.end - verb.start)), "lose[s]|losing");
    theorem->form = FORM_WINS;
    theorem->player = (player > 0) != loses;
    theorem->both_ways = said_after(rest, "only|exactly|just|iff|if and only if|unless") != NULL;
    theorem->claim = said_after(rest, "unless") ? expr_opposite(arena, claim.expr) : claim.expr;
    *sure = claim.sure;
    return true;
}

// "The last bean is white", where the story has a counter for the white ones.
static const Expr *last_one_left(const Setting *setting, const char *text) {
    const char *holes[MOST_HOLES] = {0};
    if (!says_with(setting->arena, text, "[the] (last|final) _ (is|will be|must be) [always] [a] _",
                   holes) ||
        english_denies(text))
        return NULL;
    const Expr *counter = setting_term(setting, holes[1]).expr;
    const StringList counters = game_counter_names(setting->arena, setting->game);
    return counter && counter->kind == EXPR_NAME && strings_contain(&counters, counter->name)
               ? expr_binary(setting->arena, EXPR_EQUAL, counter, expr_int(setting->arena, 1))
               : NULL;
}

static bool read_about_boards(const Setting *setting, const char *text, Proposition *theorem,
                              bool *sure) {
    Arena *arena = setting->arena;
    const char *kept = mentions(text, "same|change[s]|constant|unchanged")
                           ? change_subject_words(arena, text)
                           : text;
    const Senses quantities =
        kept != text && !same_text(kept, text) ? senses_of_subject(setting, kept) : (Senses){0};
    Sense claim = {last_one_left(setting, text), true};
    theorem->form =
        claim.expr || mentions(text, AT_THE_END "|last|final") ? FORM_FINALLY : FORM_ALWAYS;
    if (quantities.count > 0) {
        const Expr *quantity = quantities.items[0].expr;
        claim = (Sense){
            expr_binary(arena, EXPR_EQUAL, quantity, expr_unary(arena, EXPR_INITIAL, quantity)),
            quantities.items[0].sure};
    } else if (says(text,
                    "(it|play|the game) [always|must|has to|will] (end[s]|stop[s]|finish[es])")) {
        *theorem = (Proposition){.game = setting->game, .form = FORM_FINALLY};
        claim.expr = expr_leaf(arena, EXPR_TRUE);
    } else if (setting->game->goal &&
               says(text, "no|[it is] (impossible|not possible)|(you|it|they|we) (cannot|can "
                          "never) [do it|be done|win|happen]")) {
        theorem->form = FORM_NEVER;
        claim = (Sense){setting->game->goal, false};
    } else if (!claim.expr) {
        claim =
            first_claim(setting, said_instead(arena, said_without(text, "always"), AT_THE_END, ""));
        claim.sure = claim.sure &&
                     (theorem->form == FORM_FINALLY || mentions(text, "always|never|stays|cannot"));
    }
    theorem->claim = claim.expr;
    *sure = claim.sure;
    return claim.expr != NULL;
}

static bool read_loosely(const Setting *setting, const char *text, Proposition *theorem,
                         bool *sure) {
    Arena *arena = setting->arena;
    const char *holes[MOST_HOLES] = {0};
    const bool leads = says_with(arena, text, "(if|when) _ (then|,|, then) _", holes);
    if (!leads && read_winner(setting, text, theorem, sure))
        return true;
    const Mention value = mention_of(text, "=");
    const bool ends_with_value = !leads && value.start && value.start > text + 2 &&
                                 says_with(arena, text, "_ = _", holes) && strchr(holes[0], ' ') &&
                                 game_param(setting->game, strrchr(holes[0], ' ') + 1);
    if (ends_with_value) {
        const char *name = strrchr(holes[0], ' ') + 1;
        holes[1] = arena_format(arena, "%s = %s", name, holes[1]);
        holes[0] = said_before(
            arena, text_trim(arena, arena_slice(arena, holes[0], (size_t)(name - holes[0]))),
            "if|when|with|for|,");
    }
    const bool has_condition =
        leads || ends_with_value || says_with(arena, text, "_ (if|when|as long as) _", holes);
    const Sense condition = has_condition ? start_condition(setting, holes[!leads]) : (Sense){0};
    if (!condition.expr)
        return !leads && read_about_boards(setting, text, theorem, sure);
    if (!read_winner(setting, holes[leads], theorem, sure) &&
        !read_about_boards(setting, holes[leads], theorem, sure))
        return false;
    *theorem = under(arena, *theorem, condition.expr);
    *sure = *sure && condition.sure;
    return true;
}

// A claim about numbers stays one, even where the game has its letters, unless it is false as one
// and says when it holds.
static bool is_best_as_typed(Arena *arena, const Game *game, const char *typed) {
    Proposition theorem;
    const bool of_game = theorem_speaks_of_a_game(typed);
    if (!theorem_read(arena, of_game ? game : NULL, typed, &theorem, NULL))
        return false;
    StringList names = {0};
    expr_free_names(arena, theorem.claim, &names);
    const StringList known = game_board_scope(arena, game).names;
    for (size_t i = 0; i < names.count; i++)
        if (!strings_contain(&known, names.items[i]))
            return true;
    return of_game || !mentions(typed, "always|never") ||
           prover_judge(arena, &(Sequent){.goal = theorem.claim}, EFFORT_LINE).verdict !=
               VERDICT_REFUTED;
}

Likely stating_understand(Arena *arena, const Game *game, const Topic *story, const char *typed) {
    if (strlen(typed) > LONGEST_LOOSE_LINE || theorem_condition_length(arena, typed) > 0 ||
        is_best_as_typed(arena, game, typed))
        return (Likely){0};
    Setting setting = setting_of_game(arena, game, story);
    const char *text = english_without_filler(arena, english_tidy(arena, &setting.topic, typed));
    Proposition theorem = {.game = game};
    bool sure = false;
    if (!read_loosely(&setting, said_without(said_without(text, "prove|show"), "that"), &theorem,
                      &sure))
        return (Likely){0};
    const char *line = theorem_text(arena, &theorem);
    return theorem_read(arena, game, line, &theorem, NULL) ? (Likely){line, line, sure}
                                                           : (Likely){0};
}

static ExprList simple_conditions(Arena *arena, const Proposition *theorem, const Setup *usual) {
    const Game *game = theorem->game;
    ExprList conditions = {0};
    if (theorem->form == FORM_ALWAYS)
        LIST_PUSH(arena, &conditions, at_the_start(arena, game, theorem->claim));
    for (int64_t modulus = 2; modulus <= LARGEST_MODULUS; modulus++) {
        for (size_t i = 0; i < game->params.count; i++) {
            const Expr *param = expr_name(arena, game->params.items[i].name);
            const Expr *rest = expr_binary(arena, EXPR_MOD, param, expr_int(arena, modulus));
            if (modulus > 2)
                LIST_PUSH(arena, &conditions,
                          expr_binary(arena, EXPR_UNEQUAL, rest, expr_int(arena, 0)));
            for (int64_t left = 0; left < modulus; left++)
                LIST_PUSH(arena, &conditions,
                          modulus == 2
                              ? expr_unary(arena, left ? EXPR_ODD : EXPR_EVEN, param)
                              : expr_binary(arena, EXPR_EQUAL, rest, expr_int(arena, left)));
        }
    }
    ExprList values = {0};
    for (size_t i = 0; i < game->params.count; i++) {
        const char *name = game->params.items[i].name;
        LIST_PUSH(arena, &values,
                  expr_binary(arena, EXPR_EQUAL, expr_name(arena, name),
                              expr_integer(arena, binding_find(usual->scene->names, name))));
    }
    if (values.count > 0)
        LIST_PUSH(arena, &conditions, expr_all_of(arena, &values));
    return conditions;
}

static bool survives(Arena *arena, const Proposition *theorem, const Expr *condition,
                     const Setup *usual) {
    const Setups starts = sample_starts(arena, usual, condition, STARTS);
    const Budget budget = {SOLVED_BOARDS, SOLVED_STEPS, budget_quick().bytes};
    int winner;
    if (starts.count == 0)
        return false;
    if (theorem_names_a_winner(theorem))
        return starts.count >= FEWEST_STARTS &&
               !refute_by_search(arena, theorem, &starts, budget, &winner);
    const Snapshots plays = snapshots_from_each(arena, &starts);
    return (theorem->form != FORM_FINALLY || plays.ends.count > 0) &&
           !refute_by_play(theorem, &plays);
}

Narrowed stating_narrow(Arena *arena, const Proposition *theorem, const Setup *usual) {
    const bool may_narrow = theorem->game && !theorem->any_board && !theorem->given &&
                            theorem->form != FORM_REACHES &&
                            (!theorem_names_a_winner(theorem) || theorem->claim->kind == EXPR_TRUE);
    const ExprList conditions =
        may_narrow ? simple_conditions(arena, theorem, usual) : (ExprList){0};
    for (int keeps_usual = 1; keeps_usual >= 0; keeps_usual--) {
        for (size_t i = 0; i < conditions.count; i++) {
            const Expr *condition = conditions.items[i];
            if (eval_holds(condition, usual->scene) != keeps_usual)
                continue;
            const Proposition narrowed = under(arena, *theorem, condition);
            Arena *scratch = arena_new();
            const bool holds = survives(scratch, &narrowed, condition, usual);
            arena_free(scratch);
            if (holds)
                return (Narrowed){condition, narrowed};
        }
    }
    return (Narrowed){0};
}
