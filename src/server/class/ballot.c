#include "server/class/ballot.h"

#include "course/step/show.h"
#include "view/view_json.h"

static const char *asked(Arena *arena, const Activity *activity, bool has_options) {
    View view = {.arena = activity->arena};
    show_text(activity->stage, &view);
    activity_pose(activity, &view);
    if (activity->question && !has_options)
        view_say(&view, TONE_QUIET, "%s", question_format(activity->question));
    Json json = json_start(arena);
    json_open_array(&json, NULL);
    json_blocks(&json, &view);
    json_close_array(&json);
    return text_string(&json.text);
}

Ballot ballot_of(Arena *arena, const Step *step) {
    Ballot ballot = {0};
    if (!step_is_question(step))
        return ballot;
    Offer offer = {.arena = arena_new()};
    Activity *activity = activity_open(stage_open(offer.arena, step, NULL, NULL));
    activity_offer(activity, &offer);
    for (size_t i = 0; offer.question && i < offer.question->options.count; i++) {
        const Button *option = &offer.question->options.items[i];
        LIST_PUSH(arena, &ballot.labels, arena_string(arena, option->label));
        LIST_PUSH(arena, &ballot.lines, arena_string(arena, option->line));
    }
    ballot.asks = asked(arena, activity, ballot.labels.count > 0);
    activity_free(activity);
    arena_free(offer.arena);
    return ballot;
}

static const char *matching(const StringList *from, const StringList *to, const char *text) {
    for (size_t i = 0; i < from->count; i++)
        if (same_text(from->items[i], text))
            return to->items[i];
    return text;
}

const char *ballot_line(const Ballot *ballot, const char *label) {
    return matching(&ballot->labels, &ballot->lines, label);
}

const char *ballot_label(const Ballot *ballot, const char *line) {
    return matching(&ballot->lines, &ballot->labels, line);
}
