#include "course/lesson/transcript.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/limits.h"
#include "base/unicode.h"
#include "course/lesson/key.h"
#include "language/vocabulary/phrases.h"

// A learner's own words are written as a last reply, which release 1 passes over as no legal move.
static const char OWN_WORDS[] = "(for) ";

// Reads digits and then exactly `ending`.
static bool read_number(const char **at, uint64_t *number, const char *ending) {
    char *end = NULL;
    errno = 0;
    *number = strtoull(*at, &end, 10);
    if (!isdigit((unsigned char)**at) || errno != 0 || !starts_with(end, ending))
        return false;
    *at = end + strlen(ending);
    return true;
}

uint64_t transcript_version(const char *line, const char *kind) {
    const char *rest = said_after(line, "oddly");
    rest = rest ? said_after(rest, kind) : NULL;
    return rest && isdigit((unsigned char)*rest) ? strtoull(rest, NULL, 10) : 0;
}

static bool read_tally(const char *at, LessonTally *tally) {
    static const char *const endings[] = {" of ", ", ", " skipped, ", " missed"};
    uint64_t counts[COUNT_OF(endings)] = {0};
    for (size_t i = 0; i < COUNT_OF(endings); i++)
        if (!read_number(&at, &counts[i], endings[i]))
            return false;
    *tally = (LessonTally){counts[0], counts[1], counts[2], counts[3]};
    return true;
}

// Reads "KEY TEXT", or just "KEY".
static bool read_keyed(Arena *arena, const char *rest, bool has_text, TranscriptEntry *entry) {
    size_t length = strcspn(rest, " ");
    *entry = (TranscriptEntry){.typed = has_text ? text_trim(arena, rest + length) : NULL};
    return key_read(arena, arena_slice(arena, rest, length), &entry->key) &&
           has_text != is_blank(rest + length);
}

static bool read_entry(Arena *arena, Transcript *transcript, const char *rest, bool typed) {
    TranscriptEntry entry;
    if (!read_keyed(arena, rest, typed, &entry))
        return false;
    LIST_PUSH(arena, &transcript->entries, entry);
    return true;
}

// A reply whose own line has been lost is passed over.
static bool read_reply(Arena *arena, Transcript *transcript, const char *rest) {
    TranscriptEntry reply;
    if (!read_keyed(arena, rest, true, &reply))
        return false;
    size_t count = transcript->entries.count;
    TranscriptEntry *last = count > 0 ? &transcript->entries.items[count - 1] : NULL;
    if (!last || !key_same_hashes(&last->key, &reply.key))
        return true;
    if (starts_with(reply.typed, OWN_WORDS))
        last->own_words = reply.typed + strlen(OWN_WORDS);
    else
        LIST_PUSH(arena, &last->replies, reply.typed);
    return true;
}

bool transcript_read_line(Arena *arena, Transcript *transcript, const char *line) {
    size_t length = strlen(line);
    if (unicode_valid_prefix(line, length) < length)
        return false;
    line = text_trim(arena, line);
    const char *word = arena_slice(arena, line, strcspn(line, " "));
    const char *rest = text_trim(arena, line + strlen(word));
    if (same_text(word, "typed") || same_text(word, "at"))
        return read_entry(arena, transcript, rest, same_text(word, "typed"));
    if (same_text(word, "reply"))
        return read_reply(arena, transcript, rest);
    if (same_text(word, "done"))
        return read_tally(rest, &transcript->tally);
    if (same_text(word, "seed")) {
        uint64_t seed = 0;
        bool read = read_number(&rest, &seed, "") && !*rest;
        // Two copies that began at once may each have written one. Games were played on the first.
        transcript->seed = transcript->has_seed || !read ? transcript->seed : seed;
        transcript->has_seed = transcript->has_seed || read;
        return read;
    }
    if (same_text(word, "lesson") && lesson_id_is_valid(rest)) {
        transcript->lesson = rest;
        transcript->file = NULL;
        return true;
    }
    if (same_text(word, "file") && *rest) {
        transcript->file = rest;
        return true;
    }
    return !*line;
}

void transcript_write_heading(Text *text, const Transcript *transcript) {
    text_format(text, "lesson %s\n", transcript->lesson);
    if (transcript->file && !strchr(transcript->file, '\n'))
        text_format(text, "file %s\n", unicode_printable(text->arena, transcript->file, false));
    text_format(text, "seed %" PRIu64 "\n", transcript->seed);
}

void transcript_write_entry(Text *text, const TranscriptEntry *entry) {
    const char *key = key_write(text->arena, &entry->key);
    if (entry->typed)
        text_format(text, "typed %s %s\n", key, entry->typed);
    else
        text_format(text, "at %s\n", key);
    for (size_t i = 0; i < entry->replies.count; i++) {
        // A move of enormous numbers would make a line that no hand-in may hold.
        if (strlen(entry->replies.items[i]) <= LIMIT_ANSWER_BYTES)
            text_format(text, "reply %s %s\n", key, entry->replies.items[i]);
    }
    if (entry->own_words)
        text_format(text, "reply %s %s%s\n", key, OWN_WORDS, entry->own_words);
}

void transcript_write_tally(Text *text, const LessonTally *tally) {
    text_format(text, "done %zu of %zu, %zu skipped, %zu missed\n", tally->done, tally->steps,
                tally->skipped, tally->missed);
}
