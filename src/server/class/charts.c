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

// A prediction that was made at the pupil's own pace, and in time, is a first vote too.
const char *charts_vote_of(Arena *arena, const Judge *judge, const Marked *pupil, const Spot *here,
                           size_t round) {
    const Pupil *record = &pupil->seat->pupil;
    const char *vote =
        record->removed ? NULL : form_get(&record->votes, poll_id(arena, here, round));
    const Standing *standing = standing_at(judge, pupil, here);
    if (vote || round != 1 || !here->step->kind->is_guess || !standing)
        return vote;
    return form_get(&record->votes, poll_id(arena, here, TOO_LATE_ROUND)) ? NULL : standing->answer;
}

typedef struct {
    const char *label;
    bool is_wrong;
} ReadVote;

static ReadVote read_vote(Arena *arena, const VoteReader *reader, const char *line) {
    const bool is_option = strings_contain(&reader->ballot.lines, line);
    Job job;
    job_begin(&job, STEPS_FOR_A_VOTE);
    const Likely likely =
        is_option ? (Likely){0} : question_understand(arena, reader->question, NULL, line);
    const Ruling ruling = question_judge(arena, reader->question, likely.sure ? likely.line : line);
    const bool is_read = job_end(&job, NULL) == JOB_DONE && ruling.ruled != RULED_NO_ATTEMPT &&
                         ruling.meaning && (is_option || strlen(ruling.meaning) <= LONGEST_LABEL);
    const char *label = is_read ? ruling.meaning : OTHER;
    return (ReadVote){is_option ? ballot_label(&reader->ballot, line) : label,
                      is_read && ruling.ruled == RULED_WRONG};
}

static const ReadVote *reading_of(VoteReader *reader, const char *line) {
    void **place = memo_place(&reader->readings, line);
    if (!*place) {
        Arena *scratch = arena_new();
        ReadVote vote = read_vote(scratch, reader, line);
        vote.label = arena_string(reader->readings.arena, vote.label);
        *place = arena_copy(reader->readings.arena, &vote, 1, sizeof vote);
        arena_free(scratch);
    }
    return *place;
}

static StringList labels_of(Arena *arena, const Judge *judge, const Spot *here, VoteReader *reader,
                            size_t round, bool only_wrong) {
    StringList labels = {0};
    for (size_t i = 0; i < judge->pupils.count; i++) {
        const char *vote = charts_vote_of(arena, judge, judge->pupils.items[i], here, round);
        if (vote && (!only_wrong || reading_of(reader, vote)->is_wrong))
            LIST_PUSH(arena, &labels, reading_of(reader, vote)->label);
    }
    return labels;
}

StringList charts_wrong_votes(Arena *arena, const Judge *judge, const Spot *here,
                              VoteReader *reader) {
    const size_t round = settings_open_round(arena, &judge->folder->settings, here);
    return round > 0 && reader->question ? labels_of(arena, judge, here, reader, round, true)
                                         : (StringList){0};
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
    const StringList labels = labels_of(arena, judge, here, reader, round, false);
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

bool charts_has_answered(Arena *arena, const Judge *judge, const Marked *pupil, const Spot *here) {
    const size_t open = settings_open_round(arena, &judge->folder->settings, here);
    const Standing *standing = standing_at(judge, pupil, here);
    return charts_vote_of(arena, judge, pupil, here, size_max(open, 1)) ||
           (open == 0 && standing && standing_is_over(standing));
}
