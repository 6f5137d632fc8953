#include "tutor/guide/advance.h"

#include "tutor/guide/owing.h"

static Draft *asking(Arena *arena, const Draft *draft, Request question) {
    Draft *next = draft_copy(arena, draft);
    next->question = question;
    return next;
}

static Draft *asking_step(Arena *arena, const Draft *draft) {
    return asking(arena, draft, (Request){.asking = ASK_STEP});
}

static Draft *at_frame_line(Arena *arena, const Draft *draft, size_t index) {
    Draft *next = draft_copy(arena, draft);
    next->frame_next = index;
    return next;
}

static Draft *off_frame(Arena *arena, const Draft *draft) {
    return at_frame_line(arena, draft, draft->scripts->frame.count);
}

const Draft *advance_past_part(Arena *arena, const Draft *draft, LineReport *report) {
    *report = (LineReport){.result = LINE_FOLLOWS};
    if (!draft->part)
        return NULL;
    Draft *closed = draft_close_part(arena, draft, report);
    while (draft_frame_line(closed) && !line_is_outline(draft_frame_line(closed)))
        closed->frame_next++;
    return report->result == LINE_FOLLOWS ? closed : NULL;
}

static const Draft *past_part(Arena *arena, const Draft *draft) {
    LineReport report;
    const Draft *closed = advance_past_part(arena, draft, &report);
    return closed ? closed : asking_step(arena, draft);
}

// The frame

bool advance_reaches_end_of_part(Arena *arena, const Draft *draft, size_t first) {
    const TaskScripts *scripts = draft->scripts;
    const Script *frame = &scripts->frame;
    for (size_t i = first; draft && !line_is_outline(&frame->items[i]); i++) {
        if (!frame->items[i].has_gap) {
            draft = draft_written(arena, draft, frame->items[i]);
            continue;
        }
        if (!scripts->fills)
            return true;
        for (size_t j = 0; draft && j < scripts->fills[i].count; j++)
            draft = draft_written(arena, draft, scripts->model.items[scripts->fills[i].first + j]);
    }
    return draft && proof_part_would_close(draft->proof);
}

static bool learner_just_wrote(const Draft *draft) {
    draft = draft_last_line(draft);
    return draft->by_learner && !draft->is_idle && !line_is_outline(&draft->line);
}

static const Draft *fill_hole(Arena *arena, const Draft *draft) {
    size_t next = draft->frame_next + 1;
    bool ends_part = line_is_outline(&draft->scripts->frame.items[next]);
    if (!ends_part && learner_just_wrote(draft) && advance_reaches_end_of_part(arena, draft, next))
        return at_frame_line(arena, draft, next);
    return asking_step(arena, draft);
}

static const Draft *follow_frame(Arena *arena, const Draft *draft, const char **clash) {
    const GuideLine *line = draft_frame_line(draft);
    bool open = draft->part != NULL;
    if (line->has_gap && learner_just_wrote(draft) && !draft_is_by_hand(draft) &&
        draft_part_is_done(draft))
        return past_part(arena, draft);
    if (line->role == ROLE_HOLE)
        return open ? fill_hole(arena, draft) : off_frame(arena, draft);
    if (line->has_gap && open && line_is_outline(line))
        return past_part(arena, draft);
    if (line->has_gap)
        return asking(arena, draft, (Request){.asking = ASK_GAP});
    if (line->role == ROLE_QED && draft->awaits_qed &&
        draft->frame_next + 1 == draft->scripts->frame.count)
        return off_frame(arena, draft);

    LineReport report;
    Draft *next = draft_write(arena, draft, *line, &report);
    next->frame_next++;
    if (report.result == LINE_FOLLOWS)
        return next;
    bool wants_steps = report.result == LINE_TOO_BIG || report.result == LINE_UNDECIDED;
    if (wants_steps && open && !(line_is_outline(line) && proof_part_would_close(draft->proof))) {
        const char *reason = arena_format(arena, "A step is needed before `%s`.", line->text);
        return asking(arena, draft, (Request){.asking = ASK_STEP, .reason = reason});
    }
    if (!wants_steps && clash)
        *clash = next->line.role == ROLE_QED ? report.message
                                             : arena_format(arena, "The proof goes on `%s`. %s",
                                                            line->text, report.message);
    return off_frame(arena, draft);
}

// With no frame

static const Draft *in_open_part(Arena *arena, const Draft *draft) {
    if (draft_is_by_hand(draft))
        return asking_step(arena, draft);
    if (draft_part_is_done(draft))
        return past_part(arena, draft);
    if (!draft_part_is_empty(draft) || owing_holds_the_idea(arena, draft))
        return asking_step(arena, draft);
    LineReport report;
    Draft *closed = draft_close_part(arena, draft, &report);
    closed->was_dull = true;
    return report.result == LINE_FOLLOWS ? closed : asking_step(arena, draft);
}

static Draft *asking_heading(Arena *arena, const Draft *draft, HeadingKind heading,
                             const char *reason) {
    return asking(arena, draft, (Request){ASK_HEADING, heading, reason});
}

static const Draft *write_qed(Arena *arena, const Draft *draft) {
    const Draft *ended =
        draft->awaits_qed ? NULL : draft_written(arena, draft, line_of(arena, CLAUSE_QED, NULL));
    return ended ? ended : asking(arena, draft, (Request){.asking = ASK_QED});
}

// Whether the model has a heading that is still to come, such as the second of two invariants.
static bool model_has_more_headings(const Draft *draft) {
    size_t invariants = 0;
    for (size_t i = 0; i < draft->scripts->model.count; i++)
        invariants += draft->scripts->model.items[i].kind == CLAUSE_INVARIANT;
    return invariants > draft_count(draft, CLAUSE_INVARIANT);
}

// Opens `end:` if the theorem follows from what has been shown, and otherwise asks for more.
static const Draft *approach_end(Arena *arena, const Draft *draft) {
    const Draft *end = draft_written(arena, draft, line_of(arena, CLAUSE_END, NULL));
    LineReport report = {.result = LINE_DOES_NOT_FOLLOW};
    if (end)
        draft_close_part(arena, end, &report);
    bool may_lack = report.result == LINE_UNDECIDED && model_has_more_headings(draft);
    if (report.result != LINE_DOES_NOT_FOLLOW && !may_lack)
        return end;
    return asking_heading(arena, draft, HEADING_INVARIANT,
                          "What you have shown so far does not give the whole theorem yet.");
}

static const Draft *between_headings(Arena *arena, const Draft *draft) {
    HeadingKind owed = proof_owed_heading(arena, draft->proof);
    if (owed == HEADING_LOSING || owed == HEADING_DECREASING)
        return asking_heading(arena, draft, owed, NULL);
    if (!draft_last(draft, ROLE_HEADING, ROLE_OPENER))
        return asking_heading(arena, draft, HEADING_INVARIANT, NULL);
    if (draft->outline->line.kind == CLAUSE_END)
        return write_qed(arena, draft);
    return approach_end(arena, draft);
}

static const Draft *write_outline(Arena *arena, const Draft *draft) {
    const Draft *statement = draft_last(draft, ROLE_THEOREM, ROLE_LEMMA);
    bool in_lemma = statement && statement->line.role == ROLE_LEMMA;
    if (!statement || (in_lemma && draft->outline->line.role == ROLE_QED))
        return draft_written(arena, draft, draft->scripts->theorem);

    if (draft->part)
        return in_open_part(arena, draft);
    ProofParts owed = proof_owed_parts(arena, draft->proof);
    if (owed.count > 0 && owed.items[0].kind == PART_REPLY)
        return asking(arena, draft, (Request){.asking = ASK_REPLY});
    if (owed.count > 0)
        return draft_written(arena, draft, line_built(arena, owed.items[0].opening));
    if (in_lemma)
        return draft_written(arena, draft, line_of(arena, CLAUSE_QED, NULL));
    return draft->scripts->task.game ? between_headings(arena, draft) : write_qed(arena, draft);
}

const Draft *advance(Arena *arena, const Draft *draft, const char **clash) {
    while (draft->question.asking == ASK_NOTHING && !proof_is_over(draft->proof)) {
        const Draft *next = draft_frame_line(draft) ? follow_frame(arena, draft, clash)
                                                    : write_outline(arena, draft);
        draft = next ? next : asking(arena, draft, (Request){.asking = ASK_QED});
    }
    return draft;
}
