#include "tutor/guide/walk.h"

#include "base/text.h"
#include "language/intent.h"
#include "tutor/guide/draft.h"
#include "tutor/guide/example.h"
#include "tutor/guide/guide.h"
#include "tutor/guide/part.h"
#include "tutor/guide/wording.h"

static bool blame(ModelFault *fault, const char *key, size_t line) {
    fault->key = key;
    fault->line = line;
    return false;
}

// One draft for each line of the model.
static bool check_model(Arena *arena, const TaskScripts *scripts, Drafts *drafts,
                        ModelFault *fault) {
    if (!scripts->task.model) {
        error_set(&fault->error, "There is no model proof.");
        return blame(fault, "model", 0);
    }
    const Draft *draft = draft_root(arena, scripts);
    for (size_t i = 0; i < scripts->model.count; i++) {
        LineReport report;
        draft = draft_write(arena, draft, scripts->model.items[i], &report);
        LIST_PUSH(arena, drafts, draft);
        if (report.result == LINE_FOLLOWS)
            continue;
        report_as_error(&report, &fault->error);
        size_t at = report.problems.count ? report.problems.items[0].line - 1 : i;
        const GuideLine *line = &scripts->model.items[at < i ? at : i];
        bool in_theorem = line->number == 0 && line->role != ROLE_QED && at >= i;
        return blame(fault, in_theorem ? "theorem" : "model", line->number);
    }
    if (proof_outcome(arena, draft->proof).verdict == PROOF_PROVED)
        return true;
    error_set(&fault->error, "The model does not prove the theorem: a part is left with `todo`.");
    return blame(fault, "model", 0);
}

static const char *gloss_of(const GuideLine *line) {
    static const char *const GLOSSES[CLAUSE_TODO + 1] = {
        [CLAUSE_ANY_BOARD] = "Play may start from any board like this.",
        [CLAUSE_GIVEN] = "The theorem is about just these games.",
        [CLAUSE_STRATEGY] = "The winner makes this true with each move, so always has an answer.",
        [CLAUSE_LOWERING] = "We choose moves that lower this, and it cannot fall for ever.",
        [CLAUSE_REPLAY] = "These moves are made, one after another.",
        [CLAUSE_THEOREM] = "This is what we will prove.",
        [CLAUSE_LEMMA] = "First a smaller fact, to use later.",
        [CLAUSE_INVARIANT] =
            "Something that no move changes. We show it at the start, and after any move.",
        [CLAUSE_DECREASING] = "This goes down with every move and cannot pass 0, so play must end.",
        [CLAUSE_LOSING] = "These are the boards on which the player to move loses.",
        [CLAUSE_CASE] = "One of the cases. Between them they must cover everything.",
        [CLAUSE_EVERY_CASE] = "Whichever case we are in, this is true.",
        [CLAUSE_SIMILARLY] = "The other case goes the same way, with the two names swapped.",
        [CLAUSE_WLOG] = "The other way round goes the same way, so we need only do this one.",
        [CLAUSE_SUPPOSE] = "Suppose this, to see what goes wrong.",
        [CLAUSE_CONTRADICTION] = "That cannot be, so what we supposed is false.",
        [CLAUSE_OBTAIN] = "There is such a number, so we give it a name.",
        [CLAUSE_USE] = "This is the number that does the job.",
        [CLAUSE_ASSUME] = "This is what we are given.",
        [CLAUSE_INDUCTION] =
            "We show it for the first value, and that each value carries the next.",
        [CLAUSE_QED] = "That is everything that had to be shown.",
    };
    if (line->kind == CLAUSE_CASE && line->level > 0)
        return "This case splits again.";
    return GLOSSES[line_expr(line, CLAUSE_WLOG) ? CLAUSE_WLOG : line->kind];
}

static WalkLine told(Example *example, const Draft *draft, const char *text, bool ends_part) {
    Arena *arena = example->arena;
    WalkLine line = {.text = text, .gloss = gloss_of(&draft->line)};
    const ProofPart *part = draft->part;
    const ProofPart *before = draft->previous->part;
    if (!part)
        return line;
    if (draft->line.role == ROLE_OPENER) {
        const MoveRule *rule = part_rule(example->game, part);
        const char *aim = words_for_aim(arena, example->game, part);
        line.gloss =
            rule ? arena_format(arena, "To show: %s. %s", aim, words_for_move(arena, draft, rule))
                 : arena_format(arena, "To show: %s.", aim);
    }
    if (line_is_outline(&draft->line) || !before)
        return line;
    line.tried = draft_new_claim(draft) && draft->line.kind != CLAUSE_CONTRADICTION
                     ? example_of_line(example, part)
                     : NULL;
    if (!line.gloss && draft->line.kind != CLAUSE_LET && part->goal_was_said && ends_part)
        line.gloss = "That is what this part had to show.";
    return line;
}

// A later line may have had to change the example. The lines above it then take its values, as far
// as they fit. `examples` has the example as it stood after each line.
static void carry_examples_back(const Drafts *drafts, const Example *examples, ModelWalk *walk) {
    const Draft *outline = NULL;
    Example later = {0};
    for (size_t i = drafts->count; i-- > 0;) {
        const Draft *draft = drafts->items[i];
        if (!walk->lines.items[i].tried)
            continue;
        const char *tried = draft->outline == outline ? example_again(&later, draft->part) : NULL;
        if (tried)
            walk->lines.items[i].tried = tried;
        else
            later = examples[i];
        outline = draft->outline;
    }
}

bool walk_model(Arena *arena, const ProofTask *task, ModelWalk *walk, ModelFault *fault) {
    Drafts drafts = {0};
    *walk = (ModelWalk){0};
    if (!check_model(arena, task_scripts(arena, task), &drafts, fault))
        return false;
    const Script kept = draft_kept_lines(arena, drafts.items[drafts.count - 1]);
    const StringList lines = script_indented(arena, &kept);
    Example example = example_start(arena, task->game, task->start);
    Example *examples = ARENA_ARRAY(arena, Example, drafts.count);
    for (size_t i = 0; i < drafts.count; i++) {
        LIST_PUSH(arena, &walk->lines,
                  told(&example, drafts.items[i], lines.items[i],
                       i + 1 < drafts.count && line_is_outline(&drafts.items[i + 1]->line)));
        examples[i] = example;
    }
    carry_examples_back(&drafts, examples, walk);
    return true;
}

static bool fits_frame(Arena *arena, const TaskScripts *scripts, ModelFault *fault) {
    size_t misfit = 0;
    if (!scripts->task.provided || script_align(arena, &scripts->frame, &scripts->model, &misfit))
        return true;
    const GuideLine *line = &scripts->frame.items[misfit];
    error_set(&fault->error, "The model does not fit the frame at `%s`.", line->text);
    error_fix(&fault->error, "Outside its gaps, the frame must have the model's lines, in order.");
    return blame(fault, "provided", line->number);
}

static bool type_by_hints(Arena *arena, Guide *guide, size_t most, StringList *typed) {
    View unseen = {.arena = arena};
    for (size_t count = 0; count < most && !guide_is_finished(guide); count++) {
        const char *line = guide_next_line(guide, arena);
        if (!line || intent_of(line) == INTENT_UNDO)
            return false;
        LIST_PUSH(arena, typed, line);
        guide_take(guide, line, &unseen);
    }
    return guide_is_finished(guide);
}

bool lint_model(Arena *arena, const ProofTask *task, StringList *typed, ModelFault *fault) {
    const TaskScripts *scripts = task_scripts(arena, task);
    Drafts drafts = {0};
    if (!check_model(arena, scripts, &drafts, fault) || !fits_frame(arena, scripts, fault))
        return false;
    Guide *guide = guide_open(task, &fault->error);
    if (!guide)
        return blame(fault, "provided", 0);
    bool has_work = !guide_is_finished(guide);
    bool finished = type_by_hints(arena, guide, 4 * scripts->model.count, typed);
    guide_free(guide);
    if (!has_work) {
        error_set(&fault->error, "The frame leaves nothing for the learner to write.");
        error_fix(&fault->error, "Put " GAP_MARK " where they are to fill something in.");
        return blame(fault, "provided", 0);
    }
    if (finished)
        return true;
    error_set(&fault->error,
              "The model is right, but its lines do not finish the proof at the prompt.");
    error_fix(&fault->error, "End each part with a line that says its goal, in letters.");
    return blame(fault, "model", 0);
}
