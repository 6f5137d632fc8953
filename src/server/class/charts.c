#include "server/class/charts.h"

#include <string.h>

#include "base/job.h"
#include "course/classroom/poll.h"
#include "course/homework/commonest.h"
#include "course/step/understand.h"

enum { MOST_BARS = 10, LONGEST_LABEL = 60, STEPS_FOR_A_VOTE = 1000000, GAMES_FOR_A_PUPIL = 20 };

static const char OTHER[] = "other";

static const Standing *standing_at(const Judge *judge, const Marked *pupil, const Spot *here) {
    const MarkedLesson *work = judge_work(judge, pupil, here->lesson->id);
    return work ? work->marking.standings[here->step->index] : NULL;
}

// A prediction that was made at the pupil's own pace is a first vote too.
static const char *vote_of(const Judge *judge, const Marked *pupil, const Spot *here, size_t round,
                           const char *poll) {
    if (pupil->seat->pupil.removed)
        return NULL;
    const char *vote = form_get(&pupil->seat->pupil.votes, poll);
    const Standing *standing = standing_at(judge, pupil, here);
    return !vote && round == 1 && here->step->kind->is_guess && standing ? standing->answer : vote;
}

static const char *read_vote(Arena *arena, const VoteReader *reader, const char *line) {
    if (strings_contain(&reader->ballot.lines, line))
        return ballot_label(&reader->ballot, line);
    Job job;
    job_begin(&job, STEPS_FOR_A_VOTE);
    const Likely likely = question_understand(arena, reader->question, NULL, line);
    const Ruling ruling = question_judge(arena, reader->question, likely.sure ? likely.line : line);
    const bool is_read = job_end(&job, NULL) == JOB_DONE && ruling.ruled != RULED_NO_ATTEMPT;
    return is_read && ruling.meaning && strlen(ruling.meaning) <= LONGEST_LABEL ? ruling.meaning
                                                                                : OTHER;
}

static const char *label_of(VoteReader *reader, const char *line) {
    void **label = memo_place(&reader->readings, line);
    if (!*label) {
        Arena *scratch = arena_new();
        *label = arena_string(reader->readings.arena, read_vote(scratch, reader, line));
        arena_free(scratch);
    }
    return *label;
}

// The commonest, and one bar for all the rest.
static PollEntry few_bars(Arena *arena, const StringList *texts) {
    PollEntry entry = {.counts = commonest(arena, texts)};
    for (; entry.counts.bars.count > MOST_BARS; entry.counts.bars.count--) {
        Bar *last = &entry.counts.bars.items[MOST_BARS - 1];
        *last =
            (Bar){OTHER, last->count + entry.counts.bars.items[entry.counts.bars.count - 1].count};
    }
    return entry;
}

// Every option has a bar, in its own order, so that bars stay put as the votes come in.
static PollEntry count_round(Arena *arena, const Judge *judge, const Spot *here, VoteReader *reader,
                             size_t round) {
    const char *poll = poll_id(arena, here, round);
    StringList labels = {0};
    for (size_t i = 0; i < judge->pupils.count; i++) {
        const char *vote = vote_of(judge, judge->pupils.items[i], here, round, poll);
        if (vote)
            LIST_PUSH(arena, &labels, label_of(reader, vote));
    }
    const StringList *options = &reader->ballot.labels;
    const BarsView counts =
        options->count > 0 ? commonest(arena, &labels) : few_bars(arena, &labels).counts;
    PollEntry entry = {.is_vote = true};
    for (size_t i = 0; i < options->count; i++)
        LIST_PUSH(arena, &entry.counts.bars, ((Bar){options->items[i], 0}));
    LIST_APPEND(arena, &entry.counts.bars, &counts.bars);
    return entry;
}

ViewList charts_of_votes(Arena *arena, const Judge *judge, const Spot *here, VoteReader *reader) {
    const Settings *settings = &judge->folder->settings;
    const size_t rounds = reader->question ? settings_rounds(arena, settings, here) : 0;
    Poll poll = {.arena = arena};
    for (size_t round = 1; round <= rounds; round++)
        LIST_PUSH(arena, &poll.entries, count_round(arena, judge, here, reader, round));
    return poll_vote_charts(arena, &poll,
                            settings_is_revealed(arena, settings, here) ? reader->question : NULL);
}

static void add_latest(Arena *arena, StringList *all, const StringList *own) {
    for (size_t i = size_less(own->count, GAMES_FOR_A_PUPIL); i < own->count; i++)
        LIST_PUSH(arena, all, own->items[i]);
}

static View tally_chart(Arena *arena, const StringList *results) {
    Poll poll = {.arena = arena};
    LIST_PUSH(arena, &poll.entries, few_bars(arena, results));
    return poll_tally_chart(arena, &poll);
}

ViewList charts_of_games(Arena *arena, const Judge *judge, const Spot *here) {
    StringList outcomes = {0};
    StringList endings = {0};
    for (size_t i = 0; i < judge->pupils.count; i++) {
        const MarkedLesson *work = judge_work(judge, judge->pupils.items[i], here->lesson->id);
        if (work) {
            add_latest(arena, &outcomes, &work->marking.exhibits[here->step->index].outcomes);
            add_latest(arena, &endings, &work->marking.exhibits[here->step->index].endings);
        }
    }
    ViewList charts = {0};
    if (outcomes.count > 0)
        LIST_PUSH(arena, &charts, tally_chart(arena, &outcomes));
    if (endings.count > 0) {
        const View chart = tally_chart(arena, &endings);
        chart.blocks.items[0].text = "How they ended";
        LIST_PUSH(arena, &charts, chart);
    }
    return charts;
}

size_t charts_answered(Arena *arena, const Judge *judge, const Spot *here) {
    const size_t open = settings_open_round(arena, &judge->folder->settings, here);
    const size_t round = size_max(open, 1);
    const char *poll = poll_id(arena, here, round);
    size_t count = 0;
    for (size_t i = 0; i < judge->pupils.count; i++) {
        const Standing *standing = standing_at(judge, judge->pupils.items[i], here);
        count += vote_of(judge, judge->pupils.items[i], here, round, poll) ||
                 (open == 0 && standing && standing_is_over(standing));
    }
    return count;
}
