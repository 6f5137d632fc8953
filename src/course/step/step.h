// A step of a lesson as its file states it: plain data, which lives in its lesson's arena. To use
// a step, open it as a Stage (stage.h).
#ifndef COURSE_STEP_STEP_H
#define COURSE_STEP_STEP_H

#include "game/play/play.h"
#include "language/english/english.h"
#include "language/yaml/field.h"

typedef struct StepKind StepKind; // see kind.h

// A game, with the oracle from its proof once something has needed that.
typedef struct {
    const Game *rules;
    Arena *arena;
    bool proof_checked;
    const struct Oracle *oracle;
} LessonGame;

LessonGame *lesson_game_new(Arena *arena, const Game *rules);
OracleSource lesson_game_oracle(LessonGame *game);
void lesson_game_forget(LessonGame *game); // that its proof failed, which may be for want of steps

// How saved work finds its step again: by `id`, or by a hash of its text or of what it asks.
typedef struct {
    const char *id; // may be NULL
    uint32_t wording;
    uint32_t substance;
} StepKey;

typedef struct {
    const char *name;
    int64_t low;
    int64_t high;
} NamedRange;

typedef LIST(NamedRange) NamedRanges;

typedef struct {
    const YamlNode *answer;
    const char *say;
} Mistake;

typedef LIST(const struct Step *) Steps;

// Texts are as written, with "{N}" not yet filled in. What a step leaves out is NULL or empty.
typedef struct Step {
    const StepKind *kind;
    size_t index;
    const struct Step *previous; // NULL for the first
    StepKey key;
    const YamlNode *yaml;
    const char *text;
    const char *explain;
    const char *notes;
    StringList hints;
    FunctionList functions; // from `define`: its game's, its lesson's and its own
    OwnWords words;         // its own, then its lesson's
    LIST(Mistake) mistakes;
    NamedRanges vary;
    StringList introduces; // words of the glossary
    bool keeps_secret;     // in a challenge: only the author's hints are given

    // Extras have no number of their own, and a lesson is finished without them.
    Steps lead_up;           // done just before this step
    const struct Step *twin; // done after it, if one of its lines was shown
    const struct Step *host; // of an extra; otherwise NULL

    const Binding *preset; // in a practice problem, numbers in place of those in `with`

    LessonGame *game;            // NULL for none. After an `invent` step, its model's game
    const struct Step *inventor; // the `invent` step whose game this one uses
    const YamlNode *watch;       // its own or the lesson's; NULL for the game's

    Against against;   // play
    bool until_win;    // play
    bool reveal_later; // predict

    StringList options; // choose
    size_t answer;

    const char *theorem; // walk, prove; where the learner states it, the model's
    bool own_theorem;    // prove: the learner states the theorem
    const char *model;   // a proof, an answer, or an `invent` step's changes, a line each
    const char *provided;
    unsigned allow; // a set of Method

    const struct Step *proof; // recheck: the `prove` or `walk` step that it tries again
    LessonGame *invented;     // invent: `game` with the model's changes
} Step;

bool step_is_question(const Step *step); // predict, ask or choose
bool step_needs_input(const Step *step); // those, and play, reflect, prove and invent

const Step *step_numbered(const Step *step);            // itself, or an extra's host
const char *step_label(Arena *arena, const Step *step); // "14", "14a" or "14 twin"
Steps step_with_extras(Arena *arena, const Step *step); // in the order in which they come

const char *step_id_word(Arena *arena, const char *id); // an id as one word; NULL if blank

// The value of one of the step's keys. Each leaves its result alone if the key is absent.
bool step_read_text(const Step *step, const char *key, const char **text, Error *error);
bool step_read_texts(Arena *arena, const Step *step, const char *key, StringList *texts,
                     Error *error);

#endif
