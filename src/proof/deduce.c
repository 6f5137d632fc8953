#include "proof/deduce.h"

#include "base/text.h"
#include "logic/values/print.h"
#include "trusted/terms/meaning.h"

static const Timeframe *stage_of(const ProofBranch *branch) {
    return &argument_brief(branch->argument)->stage;
}

static const Expr *expand(Checker *checker, const ProofBranch *branch, const Expr *expr) {
    return names_expand(checker, branch->names, expr, stage_of(branch)->rule != NULL);
}

static void check_meaning(Checker *checker, const ProofBranch *branch, const Expr *expr) {
    const ObligationSolver solver = checker_solver(checker);
    argument_shows(branch->argument, DUTY_MEANING, meaning_condition(checker->arena, expr),
                   &solver);
}

const Expr *deduce_claim_of(Checker *checker, const ProofBranch *branch,
                            const Statement *statement) {
    const Expr *claim = expand(checker, branch, statement->expr);
    if (claim)
        check_meaning(checker, branch, claim);
    return claim;
}

void deduce_names(Arena *arena, ProofBranch *branch, bool yields) {
    StringList found = {0};
    for (const KnownClaim *fact = argument_facts(branch->argument);
         fact && fact->origin == ORIGIN_GIVEN; fact = fact->older)
        expr_free_names(arena, fact->claim, &found);
    expr_free_names(arena, argument_goal(branch->argument), &found);
    for (size_t i = 0; i < found.count; i++) {
        const char *name = found.items[i];
        if (!timeframe_has_name(arena, stage_of(branch), name) && !names_find(branch->names, name))
            branch->names = names_add(arena, branch->names, (Name){.name = name, .yields = yields});
    }
}

static bool is_taken(const ProofBranch *branch, const char *name) {
    return names_find(branch->names, name) || argument_has_name(branch->argument, name);
}

static const char *unused_name(Arena *arena, const ProofBranch *branch) {
    StringList taken = {0};
    for (;;) {
        const char *name = expr_fresh_name(arena, &taken);
        if (!is_taken(branch, name))
            return name;
        LIST_PUSH(arena, &taken, name);
    }
}

static bool may_declare(Checker *checker, const ProofBranch *branch, const char *name,
                        const char *advice) {
    const Name *old = names_find(branch->names, name);
    if (old ? old->yields : !argument_has_name(branch->argument, name))
        return true;
    checker_report(checker, LINE_DOES_NOT_FOLLOW, "%s already stands for a number here. %s", name,
                   advice);
    return false;
}

static void take_let(Checker *checker, ProofBranch *branch, const Statement *statement) {
    const char *name = statement->names.items[0];
    const Expr *value = expand(checker, branch, statement->expr);
    if (value && may_declare(checker, branch, name,
                             "Pick a new letter; or to look at one case, use `case`."))
        branch->names =
            names_add(checker->arena, branch->names, (Name){.name = name, .value = value});
}

static void refuse_citation(Checker *checker, const char *name) {
    StringList known = {0};
    for (const Lemma *lemma = checker->lemmas; lemma; lemma = lemma->older)
        LIST_PUSH(checker->arena, &known, lemma->name);
    for (size_t i = 0; i < checker->library->facts.count; i++)
        LIST_PUSH(checker->arena, &known, checker->library->facts.items[i].name);
    const char *near = nearest_word(name, known.items, known.count);
    checker_report(checker, LINE_DOES_NOT_FOLLOW,
                   "There is no lemma above, and no named fact, called %s. %s", name,
                   near ? arena_format(checker->arena, "Did you mean %s?", near)
                        : "`facts` lists the named ones.");
}

// Makes the cited fact known, and the first that the prover tries.
static void cite(Checker *checker, ProofBranch *branch, const char *name) {
    const Lemma *lemma = checker->lemmas;
    while (lemma && !same_ignoring_case(lemma->name, name))
        lemma = lemma->older;
    const NamedFact *fact = library_find(checker->library, name);
    if (lemma && lemma->claim) {
        checker->focus.cited = lemma->claim;
    } else if (lemma || (fact && strings_contain(&checker->options->withheld, fact->name))) {
        checker_report(checker, LINE_DOES_NOT_FOLLOW,
                       "%s is what is being proved, so it cannot be its own reason.", name);
    } else if (!fact) {
        refuse_citation(checker, name);
    } else {
        const Ledger *proved = library_prove(checker->arena, checker->library, fact);
        if (!proved) {
            checker_report(checker, LINE_UNDECIDED,
                           "The proof of %s in facts.proof does not check, so it cannot be used.",
                           name);
            return;
        }
        branch->argument = ledger_lend(checker->arena, proved, branch->argument);
        checker->focus.cited = ledger_lemmas(proved)->claim;
    }
}

static void take_obtain(Checker *checker, ProofBranch *branch, const Statement *statement) {
    Arena *arena = checker->arena;
    const ObligationSolver solver = checker_solver(checker);
    ProofBranch inner = *branch;
    StringList names = {0};
    for (size_t i = 0; i < statement->names.count; i++) {
        Name name = {.name = statement->names.items[i]};
        if (!may_declare(checker, &inner, name.name, "`obtain` needs a new letter."))
            return;
        if (is_taken(&inner, name.name)) {
            const char *own = unused_name(arena, &inner);
            inner.names = names_add(arena, inner.names, (Name){.name = own});
            name.value = expr_name(arena, own);
        }
        LIST_PUSH(arena, &names, name.value ? name.value->name : name.name);
        inner.names = names_add(arena, inner.names, name);
    }
    const Expr *claim = deduce_claim_of(checker, &inner, statement);
    if (!claim)
        return;
    branch->names = inner.names;
    branch->argument = argument_obtain(arena, branch->argument, &names, claim, &solver);
}

static void take_use(Checker *checker, ProofBranch *branch, const Statement *statement) {
    const ObligationSolver solver = checker_solver(checker);
    const Expr *goal = argument_goal(branch->argument);
    if (goal->kind != EXPR_EXISTS) {
        checker_report(checker, LINE_DOES_NOT_FOLLOW,
                       "`use` is for a goal that begins `exists`, and this one is `%s`. To name a "
                       "number, use `let`.",
                       print_expr(checker->arena, goal));
        return;
    }
    const Expr *term = deduce_claim_of(checker, branch, statement);
    if (!term)
        return;
    const char *name = statement->names.items[0];
    if (is_taken(branch, name))
        name = unused_name(checker->arena, branch);
    branch->argument = argument_use(checker->arena, branch->argument, name, term, &solver);
    branch->names = names_add(checker->arena, branch->names, (Name){.name = name});
}

static bool is_known(const Checker *checker, const Argument *argument, const Expr *claim) {
    Checker aside = checker_aside(checker);
    const ObligationSolver solver = checker_solver(&aside);
    return argument_shows(argument, DUTY_ASSUMPTION, claim, &solver);
}

// In a game a goal's premises are not known unasked, but they may be assumed.
static void take_assume(Checker *checker, ProofBranch *branch, const Expr *claim) {
    const ObligationSolver solver = checker_solver(checker);
    Checker aside = checker_aside(checker);
    const ObligationSolver quiet = checker_solver(&aside);
    const Argument *unfolded = argument_unfold(checker->arena, branch->argument, &quiet);
    if (aside.failures == 0 && argument_facts(unfolded) != argument_facts(branch->argument) &&
        !is_known(checker, branch->argument, claim) && is_known(checker, unfolded, claim)) {
        branch->argument = unfolded;
        deduce_names(checker->arena, branch, true);
    }
    branch->argument =
        argument_claim(checker->arena, branch->argument, DUTY_ASSUMPTION, claim, &solver);
}

// Later lines are checked as if this one had a meaning, so that one slip gives one error.
static void pass_over_meaning(const Checker *checker, ProofBranch *branch, const Expr *claim) {
    Checker aside = checker_aside(checker);
    const ObligationSolver solver = checker_solver(&aside);
    branch->argument = argument_claim(checker->arena, branch->argument, DUTY_MEANING,
                                      meaning_condition(checker->arena, claim), &solver);
}

void deduce(Checker *checker, ProofBranch *branch, const Statement *statement) {
    const ObligationSolver solver = checker_solver(checker);
    if (statement->cited && !checker->only_reads)
        cite(checker, branch, statement->cited);
    switch (statement->kind) {
    case CLAUSE_LET: take_let(checker, branch, statement); return;
    case CLAUSE_OBTAIN: take_obtain(checker, branch, statement); return;
    case CLAUSE_USE: take_use(checker, branch, statement); return;
    default: break;
    }
    const size_t failures = checker->failures;
    const Expr *claim = deduce_claim_of(checker, branch, statement);
    if (claim && checker->failures > failures)
        pass_over_meaning(checker, branch, claim);
    if (claim && statement->kind == CLAUSE_ASSUME)
        take_assume(checker, branch, claim);
    else if (claim)
        branch->argument =
            argument_claim(checker->arena, branch->argument, DUTY_LINE, claim, &solver);
}
