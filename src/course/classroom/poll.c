#include "course/classroom/poll.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { LONGEST_COUNT = 6 };

static Bar *bar_for(Arena *arena, BarsView *bars, const char *label) {
    for (size_t i = 0; i < bars->bars.count; i++)
        if (same_ignoring_case(bars->bars.items[i].label, label))
            return &bars->bars.items[i];
    LIST_PUSH(arena, &bars->bars, (Bar){label, 0});
    return &bars->bars.items[bars->bars.count - 1];
}

// Commas become words of their own, and a colon is only a space.
static StringList split(Arena *arena, const char *text) {
    Text spaced = {.arena = arena};
    for (; *text; text++)
        if (*text == ',' || *text == ';')
            text_add(&spaced, " , ");
        else if (*text == ':')
            text_add_char(&spaced, ' ');
        else
            text_add_char(&spaced, *text);
    return text_words(arena, text_string(&spaced));
}

static bool is_count(const char *word) {
    return is_whole_number(word) && *word != '-' && strlen(word) <= LONGEST_COUNT;
}

static const char *vote_label(Arena *arena, StringList words, const StringList *choices) {
    if (words.count > 1 && same_text(words.items[words.count - 1], "="))
        words.count--;
    const char *label = text_join(arena, &words, " ");
    for (size_t i = 0; i < choices->count; i++)
        if (same_ignoring_case(label, choices->items[i]))
            return choices->items[i];
    return label;
}

bool poll_vote(Poll *poll, const char *text, const StringList *choices, Error *error) {
    StringList words = split(poll->arena, text);
    bool by_commas = strings_contain(&words, ",");
    PollEntry vote = {.is_vote = true};
    StringList label = {0};
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        bool at_break = !by_commas || i + 1 == words.count || same_text(words.items[i + 1], ",");
        if (label.count > 0 && at_break && is_count(word)) {
            const char *name = vote_label(poll->arena, label, choices);
            bar_for(poll->arena, &vote.counts, name)->count += strtoull(word, NULL, 10);
            label.count = 0;
        } else if (!same_text(word, ",")) {
            LIST_PUSH(poll->arena, &label, word);
        } else if (label.count > 0) {
            break;
        }
    }
    if (label.count > 0 || vote.counts.bars.count == 0)
        return FAIL(error, "Give each answer and then its count, as in `vote %s 9, %s 12`.",
                    choices->count > 1 ? choices->items[0] : "yes",
                    choices->count > 1 ? choices->items[1] : "no");
    LIST_PUSH(poll->arena, &poll->entries, vote);
    return true;
}

bool poll_tally(Poll *poll, const char *text, Error *error) {
    StringList words = split(poll->arena, text);
    PollEntry results = {0};
    for (size_t i = 0; i < words.count; i++)
        if (!same_text(words.items[i], ","))
            bar_for(poll->arena, &results.counts, words.items[i])->count++;
    if (results.counts.bars.count == 0)
        return FAIL(error, "Give the result of each game, as in `tally 1 3 3 5`.");
    LIST_PUSH(poll->arena, &poll->entries, results);
    return true;
}

bool poll_undo(Poll *poll) {
    if (poll->entries.count == 0)
        return false;
    poll->entries.count--;
    return true;
}

static void add_counts(Arena *arena, BarsView *total, const BarsView *more) {
    for (size_t i = 0; i < more->bars.count; i++)
        bar_for(arena, total, more->bars.items[i].label)->count += more->bars.items[i].count;
}

static void mark_right_answers(Arena *arena, BarsView *bars, const Question *question) {
    bool *right = ARENA_ARRAY(arena, bool, bars->bars.count);
    for (size_t i = 0; i < bars->bars.count; i++)
        right[i] = question_judge(arena, question, bars->bars.items[i].label).ruled == RULED_RIGHT;
    bars->right = right;
}

// Every answer that either vote names, with no counts yet.
static BarsView shared_labels(Arena *arena, const BarsView *first, const BarsView *latest) {
    BarsView labels = {0};
    const BarsView *votes[] = {first, latest};
    for (size_t i = 0; i < COUNT_OF(votes); i++) {
        for (size_t k = 0; k < votes[i]->bars.count; k++) {
            const Bar *bar = &votes[i]->bars.items[k];
            bar_for(arena, &labels, bar->label);
            labels.full_count = bar->count > labels.full_count ? bar->count : labels.full_count;
        }
    }
    return labels;
}

static View vote_chart(Arena *arena, const char *title, BarsView labels, const BarsView *vote) {
    LIST_CLONE(arena, &labels.bars);
    add_counts(arena, &labels, vote);
    View chart = {.arena = arena};
    view_say(&chart, TONE_TITLE, "%s", title);
    view_bars(&chart, labels);
    return chart;
}

ViewList poll_vote_charts(Arena *arena, const Poll *poll, const Question *question) {
    LIST(const BarsView *) votes = {0};
    for (size_t i = 0; i < poll->entries.count; i++)
        if (poll->entries.items[i].is_vote)
            LIST_PUSH(arena, &votes, &poll->entries.items[i].counts);
    ViewList charts = {0};
    if (votes.count == 0)
        return charts;
    const BarsView *latest = votes.items[votes.count - 1];
    BarsView labels = shared_labels(arena, votes.items[0], latest);
    if (question)
        mark_right_answers(arena, &labels, question);
    LIST_PUSH(arena, &charts, vote_chart(arena, "First vote", labels, votes.items[0]));
    if (votes.count > 1)
        LIST_PUSH(
            arena, &charts,
            vote_chart(arena, votes.count > 2 ? "Latest vote" : "Second vote", labels, latest));
    return charts;
}

// Numbers come first, by size.
static int compare_labels(const void *left, const void *right) {
    const char *a = ((const Bar *)left)->label;
    const char *b = ((const Bar *)right)->label;
    if (is_whole_number(a) != is_whole_number(b))
        return is_whole_number(a) ? -1 : 1;
    double difference = is_whole_number(a) ? strtod(a, NULL) - strtod(b, NULL) : 0;
    if (difference < 0 || difference > 0)
        return difference < 0 ? -1 : 1;
    return strcmp(a, b);
}

View poll_tally_chart(Arena *arena, const Poll *poll) {
    BarsView total = {0};
    for (size_t i = 0; i < poll->entries.count; i++)
        if (!poll->entries.items[i].is_vote)
            add_counts(arena, &total, &poll->entries.items[i].counts);
    View chart = {.arena = arena};
    if (total.bars.count == 0)
        return chart;
    qsort(total.bars.items, total.bars.count, sizeof(Bar), compare_labels);
    uint64_t games = 0;
    for (size_t i = 0; i < total.bars.count; i++)
        games += total.bars.items[i].count;
    view_say(&chart, TONE_TITLE, "Our %" PRIu64 " game%s", games, plural(games));
    view_bars(&chart, total);
    return chart;
}
