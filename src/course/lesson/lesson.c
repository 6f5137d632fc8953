#include "course/lesson/lesson.h"

#include <ctype.h>
#include <string.h>

#include "base/catalog.h"
#include "base/job.h"
#include "base/limits.h"
#include "base/text.h"
#include "course/kinds/kinds.h"
#include "course/lesson/key.h"
#include "course/lesson/own_questions.h"
#include "course/lesson/own_words.h"
#include "course/lesson/step_reader.h"
#include "course/step/question.h"

enum {
    MOST_FINDINGS = 100,
    MOST_MINUTES = 1000,
    LONGEST_ID = 100,
    MOST_LEAD_UPS = 12,
    TOP_LEVEL = 5
};

bool lesson_id_is_valid(const char *id) {
    for (const char *at = id; *at; at++)
        if (*at == '/' || iscntrl((unsigned char)*at))
            return false;
    return id[0] && id[0] != '.' && id[0] != ' ' && !ends_with(id, " ") && strlen(id) <= LONGEST_ID;
}

const char *lesson_installed_file(Arena *arena, const char *id) {
    const char *file = NULL;
    if (starts_with(id, CHALLENGE_PREFIX) && lesson_id_is_valid(id))
        file = catalog_shipped_file(
            arena, arena_format(arena, "challenges/%s.yaml", id + strlen(CHALLENGE_PREFIX)));
    return file ? file : catalog_installed(arena, CATALOG_LESSON, id);
}

size_t lesson_index_count(const Lesson *lesson) {
    return lesson->steps.count + lesson->extras.count;
}

const Step *lesson_step_at(const Lesson *lesson, size_t index) {
    return index < lesson->steps.count ? lesson->steps.items[index]
                                       : lesson->extras.items[index - lesson->steps.count];
}

void lesson_forget_games(const Lesson *lesson) {
    for (size_t i = 0; i < lesson_index_count(lesson); i++)
        if (lesson_step_at(lesson, i)->game)
            lesson_game_forget(lesson_step_at(lesson, i)->game);
}

static bool read_count(Arena *arena, const YamlNode *node, unsigned most, unsigned *count,
                       Error *error) {
    mpz_srcptr value = NULL;
    if (!node || !yaml_integer(arena, node, &value, error))
        return !node;
    if (mpz_sgn(value) <= 0 || mpz_cmp_ui(value, most) > 0)
        return yaml_fail(node, error, "`%s` is a number from 1 to %u.", node->key, most);
    *count = (unsigned)mpz_get_ui(value);
    return true;
}

bool lesson_read_heading(Arena *arena, const char *path, const YamlNode *root, Lesson *lesson,
                         Error *error) {
    static const char *const keys[] = {"lesson",  "title",  "game",   "watch",
                                       "minutes", "learnt", "steps",  "level",
                                       "assumes", "words",  "define", "questions"};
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
        !read_count(arena, yaml_get(root, "minutes"), MOST_MINUTES, &lesson->minutes, error) ||
        !read_count(arena, yaml_get(root, "level"), TOP_LEVEL, &lesson->level, error))
        return false;
    if (!lesson_id_is_valid(lesson->id)) {
        yaml_fail(yaml_get(root, "lesson"), error, "A lesson's id must do as the name of a file.");
        error_fix(error, "Use a few letters, digits and dashes, such as `odd-sums`.");
        return false;
    }
    lesson->title = is_blank(lesson->title) ? lesson->id : text_trim(arena, lesson->title);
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

typedef LIST(Step *) StepsInMaking;

// NULL if there is a finding.
static Step *add_step(StepReader *reader, const YamlNode *node, const Step *host,
                      StepsInMaking *steps, Findings *findings) {
    Error error;
    Step *step = step_read(reader, node, host, &error);
    if (!step || !can_be_staged(step, &error)) {
        LIST_PUSH(reader->arena, findings, error);
        return NULL;
    }
    Steps *list = host ? &reader->lesson->extras : &reader->lesson->steps;
    LIST_PUSH(reader->arena, steps, step);
    LIST_PUSH(reader->arena, list, step);
    return step;
}

static void read_extras(StepReader *reader, Step *host, StepsInMaking *steps, Findings *findings) {
    const YamlNode *list = yaml_get(host->yaml, "lead-up");
    const YamlNode *twin = yaml_get(host->yaml, "twin");
    Error error;
    if (list && (list->kind != YAML_LIST || list->items.count > MOST_LEAD_UPS)) {
        yaml_fail_key(list, &error, "`lead-up` is a list of at most %d steps.", MOST_LEAD_UPS);
        LIST_PUSH(reader->arena, findings, error);
        return;
    }
    for (size_t i = 0; list && i < list->items.count; i++) {
        const Step *lead = add_step(reader, list->items.items[i], host, steps, findings);
        if (lead)
            LIST_PUSH(reader->arena, &host->lead_up, lead);
    }
    host->twin = twin ? add_step(reader, twin, host, steps, findings) : NULL;
    if (host->twin && (host->kind != &STEP_PROVE || !step_needs_input(host->twin))) {
        yaml_fail_key(twin, &error, "A twin belongs to a `prove` step, and must take an answer.");
        LIST_PUSH(reader->arena, findings, error);
    }
}

static bool reading_goes_on(Arena *arena, Findings *findings) {
    Error error;
    if (job_spend(1) || job_status(&error) == JOB_DONE)
        return findings->count < MOST_FINDINGS;
    LIST_PUSH(arena, findings, error);
    return false;
}

static void read_steps(StepReader *reader, const YamlNode *list, Findings *findings) {
    Arena *arena = reader->arena;
    StepsInMaking steps = {0};
    for (size_t i = 0; i < list->items.count && reading_goes_on(arena, findings); i++)
        add_step(reader, list->items.items[i], NULL, &steps, findings);
    for (size_t i = 0, numbered = steps.count; i < numbered && reading_goes_on(arena, findings);
         i++)
        read_extras(reader, steps.items[i], &steps, findings);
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
        !own_questions_read(arena, root, &(OwnQuestions){0}, &error) ||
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
    const char *path =
        starts_with(id_or_path, CHALLENGE_PREFIX) ? lesson_installed_file(arena, id_or_path) : NULL;
    path = path ? path : catalog_find(arena, CATALOG_LESSON, id_or_path, NULL, error);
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
    *place = (LessonOffer){.id = lesson->id,
                           .title = lesson->title,
                           .here = here ? step_numbered(here)->index : lesson->steps.count};
    for (size_t i = 0; i < lesson->steps.count; i++) {
        StepMark mark = {.kind = lesson->steps.items[i]->kind->name,
                         .line = arena_format(offer->arena, "goto %zu", i + 1)};
        LIST_PUSH(offer->arena, &place->steps, mark);
    }
    offer->lesson = place;
    return place;
}
