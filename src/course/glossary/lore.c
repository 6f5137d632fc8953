#include "course/glossary/lore.h"

#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"

enum { WHOLE = 100, FAR = 6, SHORT_QUESTION = 6, LOST_FOR_A_STEP = 3 };
enum { MOST_QUESTIONS = 200, MOST_PASSAGES = 400, LONGEST_PASSAGE = 1000 };

void lore_add_question(Arena *arena, Lore *lore, KnownQuestion question) {
    if (lore->questions.count < MOST_QUESTIONS)
        LIST_PUSH(arena, &lore->questions, question);
}

void lore_add_passage(Arena *arena, Lore *lore, Passage passage) {
    if (passage.context && strlen(passage.context) > LONGEST_PASSAGE)
        passage.context = "";
    if (lore->passages.count < MOST_PASSAGES && strlen(passage.text) <= LONGEST_PASSAGE)
        LIST_PUSH(arena, &lore->passages, passage);
}

const char *lore_without_drawings(Arena *arena, const char *text) {
    const StringList lines = text_lines(arena, text ? text : "");
    StringList kept = {0};
    for (size_t i = 0; i < lines.count; i++)
        if (*lines.items[i] != ' ' ||
            (strpbrk(lines.items[i], "(,") && !strchr(lines.items[i], '#')))
            LIST_PUSH(arena, &kept, text_trim(arena, lines.items[i]));
    return text_join(arena, &kept, " ");
}

static StringList sentences_of(Arena *arena, const char *text) {
    const StringList words = text_words(arena, lore_without_drawings(arena, text));
    StringList sentences = {0};
    for (size_t i = 0, first = 0; i < words.count; i++) {
        const char *word = words.items[i];
        const char stop = word[strlen(word) - 1];
        if (i + 1 == words.count ||
            ((stop == '.' || stop == '?') && word[1] && !ends_with(word, ".."))) {
            const StringList sentence = {words.items + first, i + 1 - first, 0};
            LIST_PUSH(arena, &sentences, text_join(arena, &sentence, " "));
            first = i + 1;
        }
    }
    return sentences;
}

void lore_add_sentences(Arena *arena, Lore *lore, const char *source, const char *text,
                        size_t distance) {
    static const char LEANS[] = "so|then|it|that|this|they|those|these|but|each of";
    static const char ONLY_BIDS[] =
        "fill|prove|try|watch|here is|now (prove|try)|find|show|beat|type|give";
    const StringList sentences = sentences_of(arena, text ? text : "");
    for (size_t i = 0; i < sentences.count && lore->passages.count < MOST_PASSAGES; i++) {
        const char *sentence = sentences.items[i];
        if (ends_with(sentence, "?") || said_after(sentence, ONLY_BIDS))
            continue;
        if (i > 0 && said_after(sentence, LEANS))
            sentence = arena_format(arena, "%s %s", sentences.items[i - 1], sentence);
        const bool is_reason = mentions(said_instead(arena, sentence, "so (on|far)", ""),
                                        "so|since|because|therefore|that is why");
        lore_add_passage(arena, lore,
                         (Passage){source, sentence, NULL, is_reason, distance, false});
    }
}

StringList lore_texts(Arena *arena, const Lore *lore) {
    StringList texts = {0};
    for (size_t i = 0; i < lore->questions.count; i++)
        LIST_PUSH(arena, &texts, text_join(arena, &lore->questions.items[i].asked, " "));
    for (size_t i = 0; i < lore->passages.count; i++)
        LIST_PUSH(arena, &texts, lore->passages.items[i].text);
    return texts;
}

// A learner most likely asks about what is still on the screen.
static size_t faded(size_t fit, size_t distance) {
    return fit * (WHOLE - LOST_FOR_A_STEP * (distance < FAR ? distance : FAR)) / WHOLE;
}

const KnownQuestion *lore_question(Arena *arena, const KnownQuestions *questions,
                                   const Query *query, size_t *fit) {
    const KnownQuestion *best = NULL;
    *fit = 0;
    for (size_t i = 0; i < questions->count; i++) {
        const KnownQuestion *known = &questions->items[i];
        const char *context = arena_format(arena, "%s %.*s", text_join(arena, &known->asked, " "),
                                           LONGEST_PASSAGE, known->reply);
        // "Why do we need this?" is about the step at hand.
        if (known->distance > 1 && !query_has_telling_words(query))
            continue;
        for (size_t way = 0; way < known->asked.count; way++) {
            // The "it" of an earlier step is long gone.
            if (known->distance > 2 && mentions(known->asked.items[way], "it|this|that") &&
                text_words(arena, known->asked.items[way]).count <= SHORT_QUESTION)
                continue;
            const size_t likeness =
                faded(query_likeness(query, known->asked.items[way], context, known->is_general),
                      known->distance);
            best = likeness > *fit ? known : best;
            *fit = size_max(*fit, likeness);
        }
    }
    return best;
}

const Passage *lore_passage(const Lore *lore, const Query *query, Seeking seeking, size_t *fit) {
    const Passage *best = NULL;
    *fit = 0;
    for (size_t i = 0; i < lore->passages.count; i++) {
        const Passage *passage = &lore->passages.items[i];
        if (passage->is_proof_line && seeking != SEEKS_REASON)
            continue;
        size_t covered =
            query_covered(query, passage->text, seeking == SEEKS_MEANING ? NULL : passage->context);
        // A word is explained where it first comes, and the passages run from the latest back.
        if (seeking == SEEKS_MEANING) {
            covered = passage->context ? 4 * covered / 5 : covered;
            best = covered > 0 && covered >= *fit ? passage : best;
            *fit = size_max(*fit, covered);
            continue;
        }
        // In "A, so B" there is a reason for B, and none for A.
        const char *result = mention_of(passage->text, ", so").end;
        if (seeking == SEEKS_REASON && passage->distance == 0 && !passage->context && result)
            covered = query_covered(query, result, NULL);
        covered = faded(covered, passage->distance);
        // To say again what is being doubted is no answer.
        if (seeking == SEEKS_REASON && !passage->is_reason)
            covered = passage->distance == 0 ? 0 : covered / 2;
        best = covered > *fit ? passage : best;
        *fit = size_max(*fit, covered);
    }
    return best;
}
