#include "app/commands.h"
#include "app/workbench.h"
#include "base/catalog.h"
#include "base/text.h"
#include "course/homework/theorems.h"
#include "game/play/story.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"
#include "proof/theorem.h"
#include "tutor/discover/discover.h"
#include "tutor/guide/guide.h"
#include "tutor/guide/phrase.h"
#include "tutor/talk/stating.h"
#include "tutor/talk/talk.h"

typedef struct {
    Call *call;
    const Setup *setup; // NULL for a plain claim
    Guide *guide;       // NULL until there is a theorem
    Library own_facts;
    Unconfirmed unconfirmed;
    bool only_offers;    // the command had a theorem, so any reply but yes ends this
    size_t hints;        // given about the theorem
    ExitCode unstated;   // if it ends with no theorem
    const char *opening; // the proof's text before any line of the learner's
    bool has_guesses;
    bool interrupted; // by a command of the main prompt
    Text typed;       // the theorem, and each line that may have changed the proof
} ProofSitting;

static const char *whole_proof(const ProofSitting *sitting, Arena *arena) {
    return theorems_put_above(arena, &sitting->own_facts, guide_text(sitting->guide, arena, NULL));
}

// One about rules that have been changed and not saved could not be checked again.
static void keep_theorem(const ProofSitting *sitting) {
    const Call *call = sitting->call;
    const char *game_file = sitting->setup ? workbench_game_file(call->bench) : NULL;
    if (!sitting->setup || game_file)
        theorems_keep(call->arena, call->learner, game_file, whole_proof(sitting, call->arena));
}

static void keep_proof(const ProofSitting *sitting, Arena *arena) {
    const char *typed = guide_is_finished(sitting->guide) ? NULL : text_string(&sitting->typed);
    workbench_keep_proof(sitting->call->bench, (KeptProof){.text = whole_proof(sitting, arena),
                                                           .typed = typed,
                                                           .about_game = sitting->setup != NULL});
}

// With no model proof, the headings that hints offer are those that `discover` finds.
static void find_guesses(ProofSitting *sitting) {
    const Discovery discovery = discover(sitting->call->arena, sitting->setup);
    guide_suggest(sitting->guide, &discovery.proof);
    sitting->has_guesses = true;
}

// False once the proof is finished.
static bool tell_guide(ProofSitting *sitting, const char *line, View *view) {
    GuideResult result = guide_take(sitting->guide, line, view);
    if (result != GUIDE_REFUSED && result != GUIDE_HINTED)
        text_format(&sitting->typed, "%s\n", line);
    return result != GUIDE_FINISHED;
}

static Topic story_of(const ProofSitting *sitting, Arena *arena) {
    return sitting->setup ? story_topic(arena, sitting->setup->game) : (Topic){0};
}

static void show_opening(const ProofSitting *sitting, View *view) {
    guide_show(sitting->guide, view);
    view_say(view, TONE_QUIET, "`help` lists what you can type, and `quit` leaves the proof.");
    view_mark_last_offered(view);
}

// A theorem that fails only from some starts is offered again, with its condition.
static void offer_narrowed(ProofSitting *sitting, const Proposition *theorem, View *view) {
    const Narrowed narrowed =
        sitting->setup ? stating_narrow(view->arena, theorem, sitting->setup) : (Narrowed){0};
    if (!narrowed.condition)
        return;
    const char *line = theorem_text(view->arena, &narrowed.theorem);
    view_say(view, TONE_PLAIN,
             "It depends on the start. It held in every game that I tried where %s.",
             print_expr(view->arena, narrowed.condition));
    likely_take(sitting->call->arena, &sitting->unconfirmed, likely_perhaps(line), "no", view);
}

// False on an error. There is no guide afterwards if the theorem is false, and the view says why.
static bool open_theorem(ProofSitting *sitting, const char *theorem, View *view, Error *error) {
    Arena *arena = sitting->call->arena;
    const bool of_game = theorem_speaks_of_a_game(theorem);
    const ProofTask task = {.own_facts = &sitting->own_facts,
                            .game = of_game ? sitting->setup->game : NULL,
                            .theorem = arena_string(arena, theorem),
                            .small_steps = call_flag(sitting->call, "small-steps") != NULL};
    Guide *guide = guide_open(&task, error);
    if (!guide)
        return false;
    if (guide_tell_why_false(guide, view)) {
        offer_narrowed(sitting, guide_theorem(guide), view);
        guide_free(guide);
        return true;
    }
    sitting->guide = guide;
    sitting->setup = of_game ? sitting->setup : NULL;
    sitting->opening = guide_text(guide, arena, NULL);
    text_format(&sitting->typed, "%s\n", theorem);
    return true;
}

// NULL if a reading has only been offered.
static const char *heard_theorem(ProofSitting *sitting, const char *typed, View *view) {
    const Topic story = story_of(sitting, view->arena);
    const char *labelled = theorem_in_line(view->arena, typed);
    typed = labelled ? labelled : typed;
    const Likely likely = sitting->setup
                              ? stating_understand(view->arena, sitting->setup->game, &story, typed)
                              : (Likely){0};
    return likely_take(sitting->call->arena, &sitting->unconfirmed, likely, typed, view);
}

static void hint_at_theorem(ProofSitting *sitting, View *view) {
    const Proposition *found =
        sitting->hints++ > 0 ? discover(view->arena, sitting->setup).theorem : NULL;
    if (found)
        view_say(view, TONE_HINT, "Hint: try `%s`", theorem_text(view->arena, found));
    else
        view_say(view, TONE_HINT,
                 "Hint: `play` a few small games, and watch for something that never changes.");
}

static bool answer_with_theorem(ProofSitting *sitting, const char *line, View *view) {
    const char *theorem = likely_settle(&sitting->unconfirmed, line);
    const bool declines = says(line, "n|no|nope|nah") && theorem;
    if (sitting->only_offers && (declines || !theorem)) {
        if (!declines && sitting->call->at_prompt)
            workbench_leave_line(sitting->call->bench, line);
        return false;
    }
    if (!theorem && intent_wants_help(intent_of(line))) {
        hint_at_theorem(sitting, view);
        return true;
    }
    if (declines || (!theorem && (is_blank(line) || intent_of(line) != INTENT_NONE))) {
        stating_ask(sitting->setup->game, view);
        return true;
    }
    theorem = theorem ? theorem : heard_theorem(sitting, said_without(line, "prove"), view);
    Error error;
    if (theorem && !open_theorem(sitting, theorem, view, &error))
        view_error(view, &error);
    if (sitting->guide)
        show_opening(sitting, view);
    return sitting->guide ? !guide_is_finished(sitting->guide)
                          : !sitting->only_offers || sitting->unconfirmed.line;
}

// NULL if a reading has only been offered.
static const char *heard_line(ProofSitting *sitting, const char *typed, View *view) {
    const char *settled = likely_settle(&sitting->unconfirmed, typed);
    if (settled || intent_of(typed) != INTENT_NONE)
        return settled ? settled : typed;
    const Topic story = story_of(sitting, view->arena);
    return likely_take(sitting->call->arena, &sitting->unconfirmed,
                       talk_understand(view->arena, sitting->guide, &story, typed), typed, view);
}

static bool answer(ProofSitting *sitting, const char *line, View *view) {
    line = text_trim(view->arena, line);
    TypedLine typed = command_split_line(view->arena, line);
    if (says(line, "quit|exit|back|skip"))
        return false;
    if (typed.command == &COMMAND_SAVE && sitting->guide) {
        keep_proof(sitting, view->arena);
        call_start(sitting->call, &COMMAND_SAVE, typed.rest, sitting->call->seed);
        return true;
    }
    if (command_interrupts(sitting->call, &typed) && typed.command != &COMMAND_FACTS) {
        workbench_leave_line(sitting->call->bench, line);
        sitting->interrupted = true;
        return false;
    }
    if (!sitting->guide)
        return answer_with_theorem(sitting, line, view);
    if (said_after(line, "goto")) {
        view_say(view, TONE_PLAIN, "`goto` moves about in a lesson, and none is open.");
        return true;
    }
    if (says(line, "hint") && sitting->setup && !sitting->has_guesses)
        find_guesses(sitting);
    line = says(line, "recap") ? "goal" : heard_line(sitting, line, view);
    return !line || tell_guide(sitting, line, view);
}

static bool take(void *state, Arena *arena, const char *line) {
    ProofSitting *sitting = state;
    View view = {.arena = arena};
    const bool goes_on = answer(sitting, line, &view);
    call_show(sitting->call, &view);
    return goes_on;
}

static Prompt prompt(void *state, Arena *arena) {
    const ProofSitting *sitting = state;
    return (Prompt){PROMPT_LINE,
                    sitting->guide ? guide_prompt(sitting->guide, arena) : "theorem> "};
}

static void offer(void *state, Offer *offered) {
    const ProofSitting *sitting = state;
    if (sitting->guide)
        guide_offer(sitting->guide, offered);
}

static void complete(void *state, Arena *arena, StringList *lines) {
    const ProofSitting *sitting = state;
    if (sitting->guide)
        guide_complete(sitting->guide, arena, lines);
    LIST_PUSH(arena, lines, "save");
    LIST_PUSH(arena, lines, "quit");
}

// The rules may have changed meanwhile, so each line is judged afresh.
static void replay(ProofSitting *sitting, const StringList *typed) {
    View unseen = {.arena = sitting->call->arena};
    for (size_t i = 1; i < typed->count && tell_guide(sitting, typed->items[i], &unseen); i++)
        continue;
}

static ExitCode leave(void *state) {
    const ProofSitting *sitting = state;
    const Call *call = sitting->call;
    if (!sitting->guide)
        return sitting->unstated;
    const char *text = guide_text(sitting->guide, call->arena, NULL);
    bool has_work = !same_text(text, sitting->opening);
    bool lacks_only_qed = !guide_is_finished(sitting->guide) && ends_with(text, "\nqed\n");
    if (has_work && lacks_only_qed && !sitting->interrupted) {
        View view = {.arena = call->arena};
        if (guide_take(sitting->guide, "qed", &view) == GUIDE_FINISHED)
            call_show(call, &view);
    }
    bool finished = guide_is_finished(sitting->guide);
    bool is_kept = call->at_prompt && (has_work || finished);
    if (!finished)
        call_say(call, TONE_PLAIN, "The proof is not finished.%s",
                 is_kept ? " `prove` on its own goes on with it." : "");
    if (finished)
        keep_theorem(sitting);
    if (is_kept) {
        keep_proof(sitting, call->arena);
        call_say(call, TONE_QUIET, "`save mine.proof` keeps it in a file.");
    }
    guide_free(sitting->guide);
    return finished ? EXIT_DONE : EXIT_NO;
}

static ExitCode converse(ProofSitting *sitting, const StringList *typed_before, View *view) {
    static const Dialogue PROOF = {prompt, take, leave, offer, .complete_lines = complete};
    if (sitting->guide) {
        replay(sitting, typed_before);
        show_opening(sitting, view);
    }
    call_show(sitting->call, view);
    const bool is_over = sitting->guide ? guide_is_finished(sitting->guide)
                                        : sitting->only_offers && !sitting->unconfirmed.line;
    return is_over ? leave(sitting) : call_converse(sitting->call, &PROOF, sitting);
}

static StringList game_ids(Arena *arena) {
    return catalog_ids(arena, CATALOG_GAME);
}

// The first word may name the game.
static bool choose_game(Call *call, Error *error) {
    const char *first = call->words.items[0];
    StringList games = game_ids(call->arena);
    if (!strings_contain(&games, first) && !ends_with(first, ".yaml") && !ends_with(first, ".yml"))
        return true;
    call->words.items++;
    call->words.count--;
    return workbench_open(call->bench, first, error);
}

static ExitCode run(Call *call) {
    Error error;
    if (call->words.count > 0 && !choose_game(call, &error))
        return call_report(call, &error);
    const char *paused = call->words.count == 0 ? workbench_proof(call->bench).typed : NULL;
    StringList typed_before = text_lines(call->arena, paused ? paused : "");
    const char *theorem = typed_before.count > 0 ? typed_before.items[0] : call_text(call);
    ProofSitting *sitting = ARENA_NEW(call->arena, ProofSitting);
    *sitting = (ProofSitting){.call = call,
                              .setup = workbench_current(call->bench),
                              .only_offers = !is_blank(theorem),
                              .unstated = is_blank(theorem) ? EXIT_BAD_INPUT : EXIT_NO,
                              .typed = {.arena = call->arena}};
    sitting->own_facts = theorems_to_cite(call->arena, call->learner);
    View view = {.arena = call->arena};
    if (is_blank(theorem) && !sitting->setup)
        return call_refuse(call, "Say what to prove, as in `prove n^2 + n is even`, or name a "
                                 "game, as in `prove GAME`.");
    if (is_blank(theorem)) {
        stating_ask(sitting->setup->game, &view);
        return converse(sitting, &typed_before, &view);
    }
    const char *heard = heard_theorem(sitting, theorem, &view);
    if (!heard)
        return converse(sitting, &typed_before, &view);
    if (theorem_speaks_of_a_game(heard) && !sitting->setup)
        return call_refuse(call,
                           "That theorem is about a game. Put the game's name first, as in "
                           "`prove GAME %s`.",
                           heard);
    return open_theorem(sitting, heard, &view, &error) ? converse(sitting, &typed_before, &view)
                                                       : call_report(call, &error);
}

static const Flag FLAGS[] = {{"small-steps", NULL, "be as strict as a lesson"}, {0}};

const Command COMMAND_PROVE = {
    .name = "prove",
    .arguments = "[GAME] [THEOREM]",
    .summary = "write a proof, checked a line at a time",
    .example = "prove aliquot First wins iff N is even",
    .flags = FLAGS,
    .takes = TAKES_TEXT,
    .first_words = game_ids,
    .run = run,
};
