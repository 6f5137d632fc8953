#include "course/lesson/tour_lore.h"

#include <string.h>

#include "base/text.h"
#include "course/lesson/own_questions.h"
#include "course/step/show.h"
#include "language/vocabulary/phrases.h"

enum { MOST_STEPS_BACK = 40, MOST_WALKED_BACK = 3, LESSON_DISTANCE = 1 };

typedef struct {
    const Session *session;
    Arena *arena;
    Lore lore;
} Gatherer;

static void add_questions(Gatherer *gatherer, const YamlNode *owner, const Stage *stage,
                          bool is_over, size_t distance) {
    Arena *arena = gatherer->arena;
    OwnQuestions own = {0};
    Error ignored; // the lesson has loaded
    own_questions_read(arena, owner, &own, &ignored);
    for (size_t i = 0; i < own.count; i++) {
        const char *reply = is_over && own.items[i].later ? own.items[i].later : own.items[i].reply;
        // Its numbers cannot be filled in.
        if (!stage && strchr(reply, '{') && owner != gatherer->session->lesson->yaml)
            continue;
        lore_add_question(
            arena, &gatherer->lore,
            (KnownQuestion){own.items[i].asked,
                            text_trim(arena, stage ? stage_fill(arena, stage, reply) : reply),
                            distance, false});
    }
}

static void add_reason(Gatherer *gatherer, const char *source, const char *text,
                       const char *context, size_t distance) {
    if (text && !is_blank(text))
        lore_add_passage(
            gatherer->arena, &gatherer->lore,
            (Passage){source, text_trim(gatherer->arena, text), context, true, distance, false});
}

static bool is_in_proof(Arena *arena, const ProofOffer *proof, const char *line) {
    for (size_t i = 0; i < proof->lines.count; i++)
        if (same_text(text_trim(arena, proof->lines.items[i].text), line))
            return true;
    return false;
}

// Of a proof that is under way, only the lines that it has so far.
static void add_proof_lines(Gatherer *gatherer, const Stage *stage, const ProofOffer *so_far,
                            size_t distance) {
    Arena *arena = gatherer->arena;
    ModelWalk walk = {0};
    if (!show_walk_model(stage, &walk, &(View){.arena = arena}))
        return;
    for (size_t i = 1; i < walk.lines.count; i++) {
        const WalkLine *line = &walk.lines.items[i];
        const char *text = text_trim(arena, line->text);
        if (line->gloss && !said_after(text, "theorem|qed") &&
            (!so_far || is_in_proof(arena, so_far, text)))
            lore_add_passage(arena, &gatherer->lore,
                             (Passage){"The proof has the line",
                                       arena_format(arena, "`%s`. %s %s", text, line->gloss,
                                                    line->tried && !so_far ? line->tried : ""),
                                       NULL, true, distance + 1, true});
    }
}

// Its hints lead up to its answer, so once the answer is known they are the reasoning.
static void add_outcome(Gatherer *gatherer, const Activity *done, size_t distance) {
    Arena *arena = gatherer->arena;
    const Stage *stage = done->stage;
    const char *source = arena_format(arena, "From step %s", step_label(arena, done->step));
    const char *truth = done->question ? question_truth(done->question)->sentence : "";
    const char *context = arena_format(arena, "%s %s", stage->text, truth);
    const char *explain = stage->explain ? stage->explain : "";
    if (done->question || (!done->kind->is_proof && !done->kind->is_game && stage->hints.count > 0))
        add_reason(
            gatherer, source,
            arena_format(arena, "%s %s %s", text_join(arena, &stage->hints, " "), truth, explain),
            context, distance + (*explain ? 2 : 0));
    add_reason(gatherer, source, explain, context, distance);
    for (size_t i = 0; done->question && distance <= 1 && i < done->step->mistakes.count; i++) {
        const Mistake *mistake = &done->step->mistakes.items[i];
        add_reason(gatherer,
                   arena_format(arena, "%s, about the answer `%s`", source,
                                stage_fill(arena, stage, mistake->answer->text)),
                   stage_fill(arena, stage, mistake->say), mistake->answer->text, distance + 2);
    }
    if (done->kind->is_proof && !step_needs_input(done->step) && distance <= MOST_WALKED_BACK)
        add_proof_lines(gatherer, stage, NULL, distance);
}

// Names the two ends of the last `suppose` that a proof has brought to a contradiction.
static void add_clash(Gatherer *gatherer, const char *theorem, const StringList *lines,
                      size_t distance) {
    Arena *arena = gatherer->arena;
    const char *supposed = NULL;
    const char *reply = NULL;
    const char *given[MOST_HOLES] = {0};
    says_with(arena, theorem ? theorem : "", "_ implies _", given);
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = text_trim(arena, lines->items[i]);
        supposed = said_after(line, "suppose") ? said_after(line, "suppose") : supposed;
        if (supposed && says(line, "contradiction"))
            reply = arena_format(
                arena,
                "Supposing `%s` led to `%s`. That cannot be true together with %s. Every "
                "step was sound, so it is what was supposed that is false.",
                supposed, said_without(text_trim(arena, lines->items[i - 1]), "so|then"),
                given[0] ? arena_format(arena, "what is given, `%s`, and the lines above", given[0])
                         : "the lines above it");
    }
    KnownQuestion known = {.reply = reply, .distance = distance + 1};
    LIST_PUSH(arena, &known.asked, "why is that a contradiction");
    LIST_PUSH(arena, &known.asked, "where is the contradiction");
    LIST_PUSH(arena, &known.asked, "what does it contradict or clash with");
    if (reply)
        lore_add_question(arena, &gatherer->lore, known);
}

static void add_step(Gatherer *gatherer, const Step *step, size_t distance) {
    Arena *arena = gatherer->arena;
    Work *work = gatherer->session->work;
    const Activity *activity = work_visit(work, step);
    if (activity->fault)
        return;
    const bool is_over = tour_is_over(gatherer->session, step) && !work_is_holding(work, step);
    add_questions(gatherer, step->yaml, activity->stage, is_over, distance);
    lore_add_sentences(arena, &gatherer->lore,
                       step == gatherer->session->here ? "This step says"
                       : step_needs_input(step)
                           ? arena_format(arena, "From step %s", step_label(arena, step))
                           : "From earlier",
                       activity->stage->text, distance);
    const char *proof = activity->proof                   ? activity->proof
                        : is_over && step->kind->is_proof ? step->model
                                                          : NULL;
    const StringList lines = text_lines(arena, proof ? proof : "");
    add_clash(gatherer, activity->theorem ? activity->theorem : step->theorem, &lines, distance);
    if (is_over)
        add_outcome(gatherer, activity, distance);
}

// From the one at hand backwards, and then any later ones that have been seen.
static Steps steps_seen(const Session *session, Arena *arena) {
    Steps all = {0};
    size_t here = 0;
    for (size_t i = 0; i < session->lesson->steps.count; i++) {
        const Steps some = step_with_extras(arena, tour_step(session, i));
        for (size_t j = 0; j < some.count; j++) {
            if (work_standing(session->work, some.items[j])->status == STATUS_UNSEEN &&
                some.items[j] != session->here)
                continue;
            here = some.items[j] == session->here || !session->here ? all.count : here;
            LIST_PUSH(arena, &all, some.items[j]);
        }
    }
    Steps seen = {0};
    for (size_t i = 0; i < all.count && i < MOST_STEPS_BACK; i++)
        LIST_PUSH(arena, &seen, all.items[i <= here ? here - i : i]);
    return seen;
}

Lore tour_lore(const Session *session, const ProofOffer *proof, Arena *arena) {
    Gatherer gatherer = {session, arena, {{0}, {0}}};
    const Steps seen = steps_seen(session, arena);
    // Passages share the screen with the step that follows them.
    for (size_t i = 0, distance = 0; i < seen.count; i++) {
        distance += i == 1 || (i > 1 && step_needs_input(seen.items[i - 1]));
        add_step(&gatherer, seen.items[i], distance);
    }
    const Step *here = session->here;
    const Stage *stage = here ? tour_activity(session)->stage : NULL;
    // A game raises the questions that the next step takes up.
    if (here && !here->host && here->kind->is_game && tour_step(session, here->index + 1) &&
        !here->keeps_secret)
        add_questions(&gatherer, tour_step(session, here->index + 1)->yaml, NULL, false,
                      LESSON_DISTANCE + 1);
    // A lead-up is asked about in the words of the step that it leads to.
    if (here && here->host && here != here->host->twin)
        add_questions(&gatherer, here->host->yaml, NULL, false, MOST_STEPS_BACK);
    add_questions(&gatherer, session->lesson->yaml, NULL, !here, LESSON_DISTANCE);
    // `goto` may have jumped over the step that brought an idea in.
    for (size_t i = 0; here && i < step_numbered(here)->index; i++)
        if (work_standing(session->work, tour_step(session, i))->status == STATUS_UNSEEN)
            add_questions(&gatherer, tour_step(session, i)->yaml, NULL, false,
                          step_numbered(here)->index - i);
    const LessonGame *game = stage && stage->game ? stage->game : session->lesson->game;
    if (game)
        lore_add_sentences(arena, &gatherer.lore, "The rules say", game->rules->rules,
                           LESSON_DISTANCE);
    StringList lines = {0};
    for (size_t i = 0; proof && i < proof->lines.count; i++)
        LIST_PUSH(arena, &lines, proof->lines.items[i].text);
    add_clash(&gatherer, proof ? proof->theorem : NULL, &lines, 0);
    if (proof && stage && !here->own_theorem && !here->inventor && !here->keeps_secret)
        add_proof_lines(&gatherer, stage, proof, 0);
    return gatherer.lore;
}

View tour_screen(const Session *session, const Offer *offer) {
    Arena *arena = offer->arena;
    View screen = {.arena = arena};
    const Steps seen = steps_seen(session, arena);
    size_t count = 1;
    while (count < seen.count && (count == 1 || !step_needs_input(seen.items[count - 1])))
        count++;
    for (size_t i = seen.count ? count : 0; i-- > 0;) {
        const Activity *activity = work_visit(session->work, seen.items[i]);
        if (activity->play)
            play_show(activity->play, &screen);
        else if (!activity->fault && !activity->kind->is_proof)
            activity_show_body(activity, &screen);
    }
    if (offer->question && offer->question->start)
        view_play(&screen, *offer->question->start);
    if (offer->board && !tour_activity(session)->play)
        view_play(&screen, offer->board->now);
    return screen;
}
