#include "language/intent.h"

#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "language/vocabulary/phrases.h"

enum { LONGEST_REQUEST = 100 };

#define PLEASE "please|pls|plz|pleas"
#define THIS_STEP "[it|this|that|[this|the] (one|step|question|bit|part)]"

static const char OPENINGS[] = PLEASE "|ok[ay]|um|umm|er|erm|hmm|oh|oops|just|,|let's|let me|"
                                      "(can|could|may) (i|we|you|u)|i (want|would like|need) to|"
                                      "i'd like to|i wanna";
static const char CLOSINGS[] = "[,] (" PLEASE "|thanks|thank you|thx|now)";

static const struct {
    const char *word;
    const char *phrases;
} INTENTS[] = {
    [INTENT_NONE] = {"", NULL},
    [INTENT_HINT] = {"hint",
                     "[give [me|us]|gimme|show [me]|have|get|[i] (need|want)|i'd like] "
                     "[a[ ]|an|another[ ]|one more|more|the next|next|any|some] [little|bigger] "
                     "(hint|clue)[s]"},
    [INTENT_SKIP] = {"skip", "skip[ ]" THIS_STEP "|(show|tell|give) [me] the answer"},
    [INTENT_UNDO] = {"undo", "undo [it|that|[my|the|that] [last] (move|line)]|take (it|that) back"},
    [INTENT_REDO] = {"redo", "redo [it|that]"},
    [INTENT_HELP] = {"help", "help|?|what can i type|[show [me]] [the] commands"},
    [INTENT_QUIT] = {"quit", "(quit|exit)[ ][[the|this] (lesson|game|proof)]|[good[ ]]bye"},
    [INTENT_BACK] = {"back", "[go[ ]]back [(a|one) step]|[the] previous (step|question)"},
    [INTENT_NEXT] = {"next", "next [one|step|question]|continue|(go|carry|move) on"},
    [INTENT_RULES] = {"rules", "[show [me]|tell me|what are|what were] [the] rules [again]"},
    [INTENT_RECAP] = {"recap", "recap"},
    [INTENT_GOAL] = {"goal", "[show [me]|what's|what is] [the] goal [again]|"
                             "(what's|what is) [still] left to (do|show|prove)|"
                             "(which|what) (case[s]|one[s]) (is|are) [still] (left|missing)"},
    [INTENT_FACTS] = {"facts", "[show [me]|list] [the] facts"},
    [INTENT_MOVES] = {"moves", "moves|(show [me]|list|what are) [the|my] (moves|choices)|"
                               "what moves (are there|can i (make|do))"},
    [INTENT_BOARD] = {"board", "board|show [me] the board"},
    [INTENT_RESTART] = {"restart", "restart|start (again|over)"},
    [INTENT_DONE] = {"done", "[i'm|i am|all] (done|finished)|(that's|that is) (it|all) [,] [[i'm|i "
                             "am|all] (done|finished)]"},
    [INTENT_QED] = {"qed", "qed"},
    [INTENT_LOST] = {"idk",
                     "idk|[i] dunno|[i] (don't|do not) (know|get (it|this)|understand [it|this])|"
                     "[i have|i've [got]] no (idea|clue)|[i'm|i am] (not sure|stuck|lost|confused)|"
                     "what|huh|help me|[i] need help|tell me"},
    [INTENT_GIVE_UP] = {"give up", "[i[ ]]give[ ]up|stop|enough"},
    [INTENT_PASS] = {"pass", "[i] pass"},
    [INTENT_OK] = {"ok", "ok[ay]|k|enter|go"},
    [INTENT_AGAIN] = {"again", "[play[ ]]again"},
    [INTENT_GOTO] = {"goto", "goto [step]|(go|jump) [back] to (step|question)"},
    [INTENT_WATCH] = {"watch", "watch"},
};

static Intent bare_intent(const char *text, const char **argument) {
    for (size_t i = INTENT_HINT; i < COUNT_OF(INTENTS); i++) {
        if (says(text, INTENTS[i].phrases))
            return (Intent)i;
        const char *rest = i >= INTENT_AGAIN ? said_after(text, INTENTS[i].phrases) : NULL;
        if (rest) {
            *argument = rest;
            return (Intent)i;
        }
    }
    return INTENT_NONE;
}

static Intent read_intent(Arena *arena, const char *line, const char **argument) {
    *argument = "";
    const char *text = text_trim(arena, unicode_plain(arena, line));
    if (strlen(text) > LONGEST_REQUEST)
        return bare_intent(text, argument);
    text = said_before(arena, said_instead(arena, text, "`", ""), CLOSINGS);
    for (;;) {
        const Intent intent = bare_intent(text, argument);
        const char *rest = said_without(text, OPENINGS);
        // "ok?" does not ask for help, as "?" does.
        if (intent != INTENT_NONE || rest == text || *rest == '?')
            return intent;
        text = rest;
    }
}

Intent intent_of(const char *line) {
    Arena *scratch = arena_new();
    const char *argument = NULL;
    const Intent intent = read_intent(scratch, line, &argument);
    arena_free(scratch);
    return intent;
}

const char *intent_argument(Arena *arena, const char *line) {
    const char *argument = NULL;
    read_intent(arena, line, &argument);
    return argument;
}

const char *intent_word(Intent intent) {
    return INTENTS[intent].word;
}

bool intent_is_lost(Intent intent) {
    return intent == INTENT_LOST || intent == INTENT_GIVE_UP;
}

bool intent_wants_help(Intent intent) {
    return intent == INTENT_HINT || intent_is_lost(intent);
}

bool intent_is_bare(const char *line, Intent intent) {
    Arena *scratch = arena_new();
    const char *argument = NULL;
    const bool bare = read_intent(scratch, line, &argument) == intent && !*argument;
    arena_free(scratch);
    return bare;
}
