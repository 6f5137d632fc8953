#include "tutor/discover/discover.h"

#include "base/job.h"
#include "base/limits.h"
#include "base/text.h"
#include "logic/values/print.h"
#include "tutor/discover/attempt.h"
#include "tutor/discover/doubt.h"
#include "tutor/discover/endings.h"
#include "tutor/discover/losing.h"
#include "tutor/discover/places.h"
#include "tutor/discover/replies.h"
#include "tutor/discover/residues.h"
#include "tutor/discover/terms.h"
#include "tutor/guide/wording.h"

enum { PLAYS = 60, MOST_REMAINDERS = 6 };

typedef struct {
    Arena *arena;
    const Setup *setup;
    const Game *game;
    Snapshots samples;
    Attempts attempts;
    KeptList kept;
    const Expr *falling;
    Discovery discovery;
} Search;

const char *finding_kind_name(FindingKind kind) {
    static const char *const NAMES[] = {"invariant", "decreasing", "losing"};
    return NAMES[kind];
}

static const char *how_far_seen(const Search *search) {
    Arena *arena = search->arena;
    const SnapshotList *starts = &search->samples.starts;
    const Binding *largest = NULL;
    for (size_t i = search->game->params.count; i-- > 0 && starts->count > 0;) {
        const char *name = search->game->params.items[i].name;
        mpz_srcptr most = NULL;
        for (size_t j = 0; j < starts->count; j++) {
            mpz_srcptr value = binding_find(starts->items[j].setup->params, name);
            most = !most || mpz_cmp(value, most) > 0 ? value : most;
        }
        largest = binding_add(arena, largest, name, most);
    }
    return arena_format(arena, "on %zu random moves%s%s", search->samples.moves.count,
                        largest ? ", up to " : "", largest ? print_bindings(arena, largest) : "");
}

static void add_finding(Search *search, FindingKind kind, const Expr *subject, const char *words,
                        bool proved) {
    LIST_PUSH(search->arena, &search->discovery.found,
              (Finding){.kind = kind,
                        .subject = subject,
                        .words = words,
                        .proved = proved,
                        .seen = how_far_seen(search)});
}

static bool try_theorem(Search *search, Proposition theorem, const ProofLines *more) {
    Attempts *attempts = &search->attempts;
    if (!attempt_theorem(attempts, &theorem, more) &&
        !(attempt_bounds(attempts) && attempt_theorem(attempts, &theorem, more)))
        return false;
    search->discovery.theorem = arena_copy(search->arena, &theorem, 1, sizeof theorem);
    search->discovery.proof = attempt_shortest(attempts, &theorem, more);
    return true;
}

static bool is_never_set(const Game *game, const Expr *term) {
    for (size_t i = 0; i < game->counters.count; i++) {
        if (term->kind != EXPR_NAME || !same_text(term->name, game->counters.items[i].name))
            continue;
        size_t untouched = 0;
        for (size_t j = 0; j < game->moves.count; j++)
            untouched += expr_same(game->moves.items[j].set.items[i], term);
        return untouched == game->moves.count;
    }
    return false;
}

static void find_on_places(Search *search) {
    discover_on_places(search->arena, search->setup, &search->discovery);
}

// Then every total of the entries alone is kept, and none is news.
static bool only_rearranges(const Search *search) {
    const SnapshotList *moves = &search->samples.moves;
    for (size_t i = 0; i < moves->count; i++) {
        IntegerList before = board_entries(search->arena, &moves->items[i].board);
        IntegerList after = board_entries(search->arena, moves->items[i].after);
        integers_sort(&before);
        integers_sort(&after);
        if (board_compare(&(Board){.values = before.items, .count = before.count},
                          &(Board){.values = after.items, .count = after.count}) != 0)
            return false;
    }
    return true;
}

static void find_invariants(Search *search) {
    Arena *arena = search->arena;
    const bool has_places = game_has_places(search->game);
    if (has_places && only_rearranges(search))
        return;
    search->kept = forms_kept(arena, search->game, &search->samples.moves);
    for (size_t i = 0; i < search->kept.count && job_progress("guesses", i); i++) {
        const Kept *kept = &search->kept.items[i];
        const Expr *guess = kept_claim(arena, kept);
        bool proved = attempt_invariant(&search->attempts, guess);
        if (!is_never_set(search->game, kept->term) &&
            !(has_places && expr_is_plain_count(kept->term)) &&
            (proved || !small_search_refutes(search->setup, &search->samples,
                                             expr_unary(arena, EXPR_AFTER, guess))))
            add_finding(search, FOUND_INVARIANT, guess,
                        kept_words(arena, words_for_quantity(arena, kept->term), kept->modulus),
                        proved);
    }
}

static bool fails_to_fall(const Search *search, const Expr *term) {
    Arena *arena = search->arena;
    const Expr *falls = expr_binary(arena, EXPR_LESS, expr_unary(arena, EXPR_AFTER, term), term);
    const Expr *bounded = expr_binary(arena, EXPR_AT_LEAST, term, expr_int(arena, 0));
    return small_search_refutes(search->setup, &search->samples,
                                expr_binary(arena, EXPR_AND, falls, bounded));
}

static void find_decreasing(Search *search) {
    Arena *arena = search->arena;
    ExprList terms = forms_falling(arena, search->game, &search->samples.moves);
    bool proved = false;
    for (size_t i = 0; i < terms.count && !proved; i++) {
        proved = attempt_decreasing(&search->attempts, terms.items[i]);
        search->falling = proved || i == 0 ? terms.items[i] : search->falling;
    }
    if (!search->falling || (!proved && fails_to_fall(search, search->falling)))
        return;
    const Expr *term = search->falling;
    if (term->kind != EXPR_NAME && !expr_is_plain_count(term))
        add_finding(search, FOUND_DECREASING, term,
                    arena_format(arena,
                                 "Every move lowers %s, which cannot go below 0, so play ends.",
                                 words_for_quantity(arena, search->falling)),
                    proved);
}

static Proposition who_wins(const Search *search, const Outcomes *outcomes, const Expr *losing) {
    Arena *arena = search->arena;
    const Game *game = search->game;
    const Expr *start = at_start(arena, game, losing);
    if (!outcomes->fixed)
        return ending_who_wins(arena, game, 1, FORM_WINS, start);
    for (const Binding *param = search->setup->params; param; param = param->next)
        if (game_moves_mention(game, param->name))
            start = expr_substitute(arena, start, param->name, expr_integer(arena, param->value));
    start = tidied(arena, start);
    bool first_wins = start->kind == EXPR_FALSE;
    const Expr *premise = first_wins
                              ? outcomes->fixed
                              : tidied(arena, expr_binary(arena, EXPR_AND, outcomes->fixed, start));
    return (Proposition){.game = game, .form = FORM_WINS, .claim = premise, .player = !first_wins};
}

// Its subject is NULL if there is no guess.
static Finding try_losing(Search *search, const Outcomes *outcomes) {
    Arena *arena = search->arena;
    const Expr *losing = losing_guess(arena, outcomes);
    if (!losing)
        return (Finding){0};
    Finding finding = {.kind = FOUND_LOSING, .subject = losing};
    finding.seen = arena_format(arena, "on %zu boards%s%s", outcomes->boards.count,
                                *outcomes->reach ? ", " : "", outcomes->reach);
    finding.words = outcomes->fixed
                        ? arena_format(arena, "With %s, the player to move loses on these boards.",
                                       print_expr(arena, outcomes->fixed))
                        : "These are the boards on which the player to move loses.";
    for (ReplyWording wording = WHEN_PLAIN; wording <= WHEN_EXACT && !finding.proved; wording++) {
        const Statements replies = replies_for(arena, outcomes, losing, wording);
        ProofLines more = {0};
        LIST_PUSH(arena, &more, (ProofLine){0});
        lines_add(arena, &more, (Statement){.kind = CLAUSE_LOSING, .expr = losing});
        for (size_t i = 0; i < replies.count; i++)
            lines_add(arena, &more, replies.items[i]);
        finding.proved =
            replies.count > 0 && try_theorem(search, who_wins(search, outcomes, losing), &more);
        finding.replies = finding.proved ? replies : finding.replies;
    }
    return finding;
}

// Failing a proof for every value of the rules' parameters, one for their present values will do.
static void find_losing(Search *search) {
    Outcomes outcomes = outcomes_of(search->arena, search->setup, RULES_VARIED);
    Finding general = try_losing(search, &outcomes), particular = {0};
    if (!general.proved && outcomes.varied.count > 0) {
        outcomes = outcomes_of(search->arena, search->setup, RULES_FIXED);
        particular = try_losing(search, &outcomes);
    }
    if (general.subject)
        LIST_PUSH(search->arena, &search->discovery.found, general);
    if (particular.proved || (particular.subject && !general.subject))
        LIST_PUSH(search->arena, &search->discovery.found, particular);
}

static void find_ending(Search *search) {
    EndingGuesses guesses = ending_guesses(search->arena, search->setup, &search->samples,
                                           &search->kept, search->falling);
    for (size_t i = 0; i < guesses.count && !search->discovery.theorem; i++)
        try_theorem(search, guesses.items[i].theorem, &guesses.items[i].more);
}

// Of the remainders that play never leaves, this reports the one that gives a theorem, or else the
// simplest. They rest on plays from one start, which is too little to report without a proof.
static void find_remainders(Search *search) {
    Arena *arena = search->arena;
    if (game_ends_by_turn(search->game))
        return;
    ExprList guesses = residue_guesses(arena, search->setup, &search->samples, &search->kept);
    const Expr *reported = NULL;
    for (size_t i = 0; i < guesses.count && i < MOST_REMAINDERS && !search->discovery.theorem;
         i++) {
        const Expr *claim = guesses.items[i];
        if (!attempt_invariant(&search->attempts, claim))
            continue;
        find_ending(search);
        reported = !reported || search->discovery.theorem ? claim : reported;
    }
    if (reported)
        add_finding(search, FOUND_INVARIANT, reported,
                    "This is true of every board that play reaches.", true);
}

// With nothing better to say, the theorem is that the invariants hold.
static void state_findings(Search *search) {
    Arena *arena = search->arena;
    ExprList claims = {0};
    bool play_ends = false;
    for (size_t i = 0; i < search->discovery.found.count; i++) {
        const Finding *finding = &search->discovery.found.items[i];
        if (finding->proved && finding->kind == FOUND_INVARIANT && !finding->given)
            LIST_PUSH(arena, &claims, finding->subject);
        play_ends = play_ends || (finding->proved && finding->kind == FOUND_DECREASING);
    }
    const Proposition kept = {.game = search->game,
                              .form = play_ends ? FORM_FINALLY : FORM_ALWAYS,
                              .claim = expr_all_of(arena, &claims)};
    if (claims.count > 0)
        try_theorem(search, kept, &(ProofLines){0});
}

// A guess that was not given its full trial is no finding.
static void keep_only_proved(Discovery *discovery) {
    size_t kept = 0;
    for (size_t i = 0; i < discovery->found.count; i++)
        if (discovery->found.items[i].proved)
            discovery->found.items[kept++] = discovery->found.items[i];
    discovery->found.count = kept;
}

Discovery discover(Arena *arena, const Setup *setup) {
    static void (*const STAGES[])(Search *) = {find_on_places, find_invariants, find_decreasing,
                                               find_losing,    find_ending,     find_remainders,
                                               state_findings};
    Job job;
    job_begin(&job, LIMIT_JOB_STEPS);
    Search search = {.arena = arena, .setup = setup, .game = setup->game};
    search.samples = snapshots_from_many(arena, setup->game, setup, PLAYS);
    search.attempts = (Attempts){.arena = arena, .game = setup->game, .samples = &search.samples};
    for (size_t i = 0; i < COUNT_OF(STAGES) && !search.discovery.theorem && job_spend(1); i++)
        STAGES[i](&search);
    Error error;
    if (job_end(&job, &error) != JOB_DONE) {
        keep_only_proved(&search.discovery);
        search.discovery.stopped = arena_string(arena, error.cause);
    }
    return search.discovery;
}
