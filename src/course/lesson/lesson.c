#include "course/lesson/lesson.h"

#include <ctype.h>
#include <string.h>

#include "base/catalog.h"
#include "base/job.h"
#include "base/limits.h"
#include "base/text.h"
#include "course/lesson/key.h"
#include "course/lesson/own_words.h"
#include "course/lesson/step_reader.h"
#include "course/step/question.h"

enum { MOST_FINDINGS = 100, MOST_MINUTES = 1000, LONGEST_ID = 100 };

bool lesson_id_is_valid(const char *id) {
    for (const char *at = id; *at; at++)
        if (*at == '/' || iscntrl((unsigned char)*at))
            return false;
    return id[0] && id[0] != '.' && id[0] != ' ' && !ends_with(id, " ") && strlen(id) <= LONGEST_ID;
}

static bool read_minutes(Arena *arena, Lesson *lesson, Error *error) {
    const YamlNode *node = yaml_get(lesson->yaml, "minutes");
    mpz_srcptr minutes = NULL;
    if (!node || !yaml_integer(arena, node, &minutes, error))
        return !node;
    if (mpz_sgn(minutes) <= 0 || mpz_cmp_ui(minutes, MOST_MINUTES) > 0)
        return yaml_fail(node, error, "`minutes` is a number from 1 to %d.", MOST_MINUTES);
    lesson->minutes = (unsigned)mpz_get_ui(minutes);
    return true;
}

bool lesson_read_heading(Arena *arena, const char *path, const YamlNode *root, Lesson *lesson,
                         Error *error) {
    static const char *const keys[] = {"lesson",  "title",  "game",  "watch",
                                       "minutes", "learnt", "steps", "words"};
    *lesson = (Lesson){.path = arena_string(arena, path), .yaml = root};
    if (!yaml_get(root, "lesson") && !yaml_get(root, "steps") && yaml_get(root, "moves")) {
        yaml_fail(root, error, "This file is a game, not a lesson.");
        error_fix(error, "`oddly play` plays a game, and `oddly lessons` lists the lessons.");
        return false;
    }
    YamlNodes learnt = {0};
    if (!yaml_check_keys(root, keys, COUNT_OF(keys), error) || !yaml_need(root, "lesson", error) ||
        !yaml_need(root, "title", error) || !yaml_need(root, "steps", error) ||
        !yaml_text(yaml_get(root, "lesson"), &lesson->id, error) ||
        !yaml_text(yaml_get(root, "title"), &lesson->title, error) ||
        !yaml_texts(arena, yaml_get(root, "learnt"), &learnt, error) ||
        !read_minutes(arena, lesson, error))
        return false;
    if (!lesson_id_is_valid(lesson->id)) {
        yaml_fail(yaml_get(root, "lesson"), error, "A lesson's id must do as the name of a file.");
        error_fix(error, "Use a few letters, digits and dashes, such as `odd-sums`.");
        return false;
    }
    lesson->title = text_trim(arena, lesson->title);
    for (size_t i = 0; i < learnt.count; i++)
        LIST_PUSH(arena, &lesson->learnt, text_trim(arena, learnt.items[i]->text));
    return true;
}

static bool can_be_staged(const Step *step, Error *error) {
    Arena *scratch = arena_new();
    const Stage *stage = stage_open(scratch, step, NULL, error);
    bool staged = stage && (!step_is_question(step) || question_is_readable(scratch, stage, error));
    arena_free(scratch);
    return staged;
}

static void read_steps(StepReader *reader, const YamlNode *list, Findings *findings) {
    Arena *arena = reader->arena;
    LIST(Step *) steps = {0};
    for (size_t i = 0; i < list->items.count && findings->count < MOST_FINDINGS; i++) {
        Error error;
        if (!job_spend(1) && job_status(&error) != JOB_DONE) {
            LIST_PUSH(arena, findings, error);
            break;
        }
        Step *step = step_read(reader, list->items.items[i], &error);
        if (step && can_be_staged(step, &error)) {
            LIST_PUSH(arena, &steps, step);
            LIST_PUSH(arena, &reader->lesson->steps, step);
        } else {
            LIST_PUSH(arena, findings, error);
        }
    }
    keys_tell_apart(arena, steps.items, steps.count, findings);
}

static void list_files(const StepReader *reader) {
    StringList *files = &reader->lesson->files;
    LIST_PUSH(reader->arena, files, reader->lesson->path);
    for (size_t i = 0; i < reader->games.count; i++) {
        const Game *rules = reader->games.items[i].game->rules;
        LIST_PUSH(reader->arena, files, rules->path);
        if (rules->proof_path)
            LIST_PUSH(reader->arena, files, rules->proof_path);
    }
}

static bool check_length(const YamlNode *steps, Error *error) {
    if (!yaml_expect_list(steps, error))
        return false;
    if (steps->items.count > LIMIT_LESSON_STEPS)
        return yaml_fail_key(steps, error, "A lesson has at most %d steps.", LIMIT_LESSON_STEPS);
    return steps->items.count > 0 || yaml_fail(steps, error, "This lesson has no steps.");
}

const Lesson *lesson_from_yaml(Arena *arena, const char *path, const YamlNode *root,
                               Findings *findings) {
    Lesson *lesson = ARENA_NEW(arena, Lesson);
    StepReader reader = {.arena = arena, .lesson = lesson};
    const YamlNode *steps = yaml_get(root, "steps");
    Error error;
    if (!lesson_read_heading(arena, path, root, lesson, &error) ||
        !step_read_game(&reader, yaml_get(root, "game"), &lesson->game, &error) ||
        !own_words_read(arena, yaml_get(root, "words"), &(OwnWords){0}, &error) ||
        !check_length(steps, &error)) {
        LIST_PUSH(arena, findings, error);
        return NULL;
    }
    read_steps(&reader, steps, findings);
    lesson->by_key = keys_index(arena, lesson);
    list_files(&reader);
    return lesson;
}

const Lesson *lesson_open(Arena *arena, const char *id_or_path, Error *error) {
    const char *path = catalog_find(arena, CATALOG_LESSON, id_or_path, NULL, error);
    const YamlNode *root = path ? yaml_read_file(arena, path, error) : NULL;
    if (!root)
        return NULL;
    Findings findings = {0};
    const Lesson *lesson = lesson_from_yaml(arena, path, root, &findings);
    if (findings.count > 0 && error)
        *error = findings.items[0];
    return findings.count > 0 ? NULL : lesson;
}

LessonOffer *lesson_offer(const Lesson *lesson, const Step *here, Offer *offer) {
    LessonOffer *place = ARENA_NEW(offer->arena, LessonOffer);
    *place = (LessonOffer){
        .id = lesson->id, .title = lesson->title, .here = here ? here->index : lesson->steps.count};
    for (size_t i = 0; i < lesson->steps.count; i++) {
        StepMark mark = {.kind = lesson->steps.items[i]->kind->name,
                         .line = arena_format(offer->arena, "goto %zu", i + 1)};
        LIST_PUSH(offer->arena, &place->steps, mark);
    }
    offer->lesson = place;
    return place;
}
