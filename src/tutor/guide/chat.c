#include "tutor/guide/chat.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/intent.h"
#include "language/vocabulary/phrases.h"
#include "logic/prover/prover.h"
#include "logic/values/print.h"
#include "tutor/guide/meant.h"
#include "tutor/guide/part.h"
#include "tutor/guide/phrase.h"
#include "tutor/guide/wording.h"

enum { WORDS_IN_PROSE = 5 };

typedef struct {
    Arena *arena;
    const Draft *draft;
    LineRole role;
    const char *typed;     // without "so" and its kin
    const ProofPart *part; // may be NULL
    const Expr *quantity;  // what "it" most likely means; may be NULL
    Scope scope;
} Chat;

static const char *nudge(const Chat *chat) {
    return chat->part ? words_for_nudge(chat->arena, chat->part)
                      : "A guess costs nothing: a wrong one gets an example.";
}

static const char *to_being_lost(const Chat *chat) {
    bool lost =
        chat->typed[strspn(chat->typed, "?")] == '\0' || intent_is_lost(intent_of(chat->typed)) ||
        said_after(chat->typed,
                   "idk|dunno|no (idea|clue)|not sure|i (don't|do not|am|can't|give up|have no)|"
                   "don't know|i'm|what|how|why|huh|um|hmm");
    if (!lost)
        return NULL;
    return arena_format(chat->arena, "That is fine. %s `hint` gives a push, as often as you like.",
                        nudge(chat));
}

static const char *to_bare_belief(const Chat *chat) {
    if (!says(chat->typed,
              "(yes|no|yeah|ok|okay|sure|true|because|obviously|clearly|trust me|i said so|"
              "[it's|it is] (obvious|trivial)|it [just|always] (is|does|works)) "
              "[[,] [so] qed]"))
        return NULL;
    return arena_format(chat->arena, "A proof gives the reason, one small claim at a time. %s",
                        nudge(chat));
}

static const char *to_examples(const Chat *chat) {
    if (!said_after(chat->typed, "i tried|i checked|i tested|for example"))
        return NULL;
    return "Examples are how to find a proof, but they never cover every number. Can you say what "
           "happened in letters?";
}

static const char *to_pronoun(const Chat *chat) {
    if (!said_after(chat->typed, "it's|its|it|this|that|they"))
        return NULL;
    return "Which quantity do you mean? Name it, and say what is true of it.";
}

static const char *to_theorem(const Chat *chat) {
    if (!chat->part || !said_after(chat->typed, "never|always|finally"))
        return NULL;
    return arena_format(chat->arena,
                        "That is how a whole theorem begins. Here, the goal is `%s`. %s",
                        words_for_goal(chat->arena, chat->draft), nudge(chat));
}

static const char *to_bare_term(const Chat *chat) {
    Arena *arena = chat->arena;
    Reading reading;
    if (chat->draft->question.asking != ASK_STEP ||
        !parse_expr(arena, chat->typed, &chat->scope, WANT_TERM, &reading, NULL))
        return NULL;
    const char *term = print_expr(arena, reading.expr);
    const char *example = arena_format(arena, "... = %s", term);
    if (chat->quantity && chat->part->kind == PART_MOVE) {
        const char *drop = arena_format(arena, "%s drops by %s",
                                        words_for_quantity(arena, chat->quantity), chat->typed);
        LineReport report;
        draft_write(arena, chat->draft, line_typed(arena, drop), &report);
        example = report.result < LINE_DOES_NOT_FOLLOW ? drop : example;
    }
    return arena_format(arena,
                        "That is a quantity, %s. A line of a proof says something about it, as in "
                        "`%s`.",
                        term, example);
}

static const char *to_new_letter(const Chat *chat) {
    const char *name = chat->part ? meant_new_letter(chat->arena, chat->draft, chat->typed) : NULL;
    if (!name || !isupper((unsigned char)*name))
        return NULL;
    return arena_format(chat->arena, "What is %s? Name it first, as in `let %s = %s`.", name, name,
                        chat->quantity ? print_expr(chat->arena, chat->quantity) : "...");
}

static const char *to_prose(const Chat *chat) {
    if (!chat->part || chat->draft->question.asking != ASK_STEP || chat->role != ROLE_STEP ||
        strpbrk(chat->typed, "=<>+-*/^|(") ||
        text_words(chat->arena, chat->typed).count < WORDS_IN_PROSE)
        return NULL;
    return arena_format(chat->arena,
                        "I cannot follow that. I can read short claims, like the goal, `%s`. %s",
                        words_for_goal(chat->arena, chat->draft), nudge(chat));
}

static const char *to_prose_in_a_gap(const Chat *chat) {
    if (chat->draft->question.asking != ASK_GAP || strpbrk(chat->typed, "=<>+-*/^|(") ||
        text_words(chat->arena, chat->typed).count < WORDS_IN_PROSE)
        return NULL;
    return arena_format(
        chat->arena, "I cannot fit that into `%s`. Type just what belongs in the gap, or `hint`.",
        draft_frame_line(chat->draft)->text);
}

typedef const char *Reply(const Chat *chat);

static const char *first_reply(Arena *arena, const Draft *draft, const GuideLine *line,
                               Reply *const *replies) {
    const char *typed = line->text;
    const char *rest = said_after(typed, "so|then|hence|therefore|because");
    Chat chat = {.arena = arena,
                 .draft = draft,
                 .role = line->role,
                 .typed = rest && *rest ? rest : typed,
                 .scope = proof_scope(arena, draft->proof)};
    chat.part = draft->part;
    chat.quantity = chat.part ? part_quantity(chat.part) : NULL;
    const char *reply = NULL;
    for (; *replies && !reply; replies++)
        reply = (*replies)(&chat);
    return reply;
}

const char *chat_reply(Arena *arena, const Draft *draft, const GuideLine *line) {
    static Reply *const REPLIES[] = {to_pronoun, to_theorem,        to_bare_term, to_new_letter,
                                     to_prose,   to_prose_in_a_gap, NULL};
    return first_reply(arena, draft, line, REPLIES);
}

const char *chat_aside(Arena *arena, const Draft *draft, const GuideLine *line) {
    static Reply *const REPLIES[] = {to_being_lost, to_bare_belief, to_examples, NULL};
    return line->role == ROLE_STEP && !strpbrk(line->text, "=<>")
               ? first_reply(arena, draft, line, REPLIES)
               : NULL;
}

bool chat_remark_holds(Arena *arena, const char *claim) {
    Reading reading;
    return parse_expr(arena, claim, &(Scope){0}, WANT_CLAIM, &reading, NULL) &&
           prover_prove(arena, &(Sequent){.goal = reading.expr}, METHOD_ALL, EFFORT_LINE);
}
