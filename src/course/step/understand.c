#include "course/step/understand.h"

#include <string.h>

#include "base/text.h"
#include "course/step/judge.h"
#include "game/play/story.h"
#include "language/english/asked.h"
#include "language/english/weight.h"
#include "language/vocabulary/phrases.h"
#include "logic/values/print.h"

typedef enum {
    WANTS_OTHER,
    WANTS_OPTION,
    WANTS_PLAYER,
    WANTS_VERDICT, // yes or no; odd or even
    WANTS_NUMBER,
    WANTS_NUMBERS,
    WANTS_MOVES,
    WANTS_TERM,
    WANTS_CLAIM,
    WANTS_QUANTITY, // a term or a claim about the board
} AnswerShape;

typedef struct {
    Arena *arena;
    const Question *question;
    AnswerShape shape;
    Topic topic;
} Asked;

Topic stage_topic(Arena *arena, const Stage *stage) {
    Topic topic = stage->game ? story_topic(arena, stage->game->rules) : (Topic){0};
    const OwnWords story = topic.words;
    topic.question = text_on_one_line(arena, stage->text ? stage->text : "");
    topic.words = (OwnWords){0};
    const char *it = NULL;
    for (size_t i = 0; i < stage->step->words.count; i++) {
        const OwnWord *word = &stage->step->words.items[i];
        const char *meaning = stage_fill(arena, stage, word->meaning);
        if (!same_text(word->phrases, "it"))
            LIST_PUSH(arena, &topic.words, (OwnWord){word->phrases, meaning});
        else if (!it)
            topic.it = it = meaning;
    }
    LIST_APPEND(arena, &topic.words, &story);
    return topic;
}

static AnswerShape shape_of(const Question *question) {
    const QuestionKind *kind = question->kind;
    if (kind == &QUESTION_OPTION)
        return WANTS_OPTION;
    if (kind == &QUESTION_WINNER)
        return WANTS_PLAYER;
    if (kind == &QUESTION_GOAL || (kind == &QUESTION_VALUE && expr_is_claim(question->subject)))
        return WANTS_VERDICT;
    if (kind == &QUESTION_VALUE || (kind == &QUESTION_EQUALS && question->number) ||
        (kind == &QUESTION_SUCH_THAT && question->unknowns.count == 1))
        return WANTS_NUMBER;
    if (kind == &QUESTION_SUCH_THAT || kind == &QUESTION_BOARD || kind == &QUESTION_FINALS)
        return WANTS_NUMBERS;
    if (question_is_about_moves(question))
        return WANTS_MOVES;
    if (kind == &QUESTION_MEANS || kind == &QUESTION_LOSING)
        return WANTS_CLAIM;
    if (kind == &QUESTION_INVARIANT || kind == &QUESTION_DECREASING)
        return WANTS_QUANTITY;
    return kind == &QUESTION_EQUALS ? WANTS_TERM : WANTS_OTHER;
}

static Topic topic_of(Arena *arena, const Question *question) {
    Topic topic = stage_topic(arena, question->stage);
    const bool has_own_it = topic.it && !strings_contain(&topic.subjects, topic.it);
    if (question->kind == &QUESTION_EQUALS || question->kind == &QUESTION_MEANS) {
        topic.scope = question->scope;
        topic.scope.has_bag = topic.scope.has_bag && expr_has_board_term(question->subject);
        // A question may speak of the letter x without its being a number.
        const bool has_x = expr_mentions(question->subject, "x") ||
                           expr_mentions(question->given, "x") ||
                           mentions(topic.question, "x (+|-|=|<|>|^|and|is)");
        topic.scope.names = (StringList){0};
        const StringList *names =
            question->kind == &QUESTION_MEANS ? &question->unknowns : &question->scope.names;
        for (size_t i = 0; i < names->count; i++)
            if (has_x || !same_text(names->items[i], "x"))
                LIST_PUSH(arena, &topic.scope.names, names->items[i]);
    }
    const char *about = term_asked_about(arena, &topic);
    topic.it = has_own_it || !about ? topic.it : about;
    if (question->unknowns.count > 0) {
        topic.subjects = question->unknowns;
        if (!has_own_it && !about)
            topic.it = question->unknowns.count == 1 ? question->unknowns.items[0] : NULL;
    }
    return topic;
}

// Whether the words before "wins" or "loses" name the other player than the question's.
static bool is_the_other_player(const Asked *asked, const char *sentence, const char *who) {
    const LessonGame *game = asked->question->stage->game;
    if (!game || game_is_puzzle(game->rules))
        return false;
    const Likely theirs = english_player(asked->arena, game->rules->players, who);
    const Mention verb = mention_of(sentence, "win[s]|lose[s]");
    const Likely ours =
        english_player(asked->arena, game->rules->players,
                       arena_slice(asked->arena, sentence, (size_t)(verb.start - sentence)));
    return theirs.line && !same_text(theirs.line, ours.line ? ours.line : game->rules->players[0]);
}

// "You lose on the odd ones", where the question asks when someone wins or loses.
static Likely claim_of_outcome(const Asked *asked, const char *text) {
    static const char LOSES[] = "lose[s]|losing|lost|loser[s]";
    static const char VERBS[] = "win[s]|winning|winner[s]|lose[s]|losing|lost|loser[s]";
    Arena *arena = asked->arena;
    const char *sentence = what_is_asked(arena, asked->topic.question);
    const Mention verb = mention_of(text, VERBS);
    if (!verb.start || !mentions(sentence, "win[s]|lose[s]") || mentions(verb.end, VERBS))
        return (Likely){0};
    const char *before = text_trim(arena, arena_slice(arena, text, (size_t)(verb.start - text)));
    const char *after = said_without(verb.end, "[the game|number[s]|position[s]|one[s]] [are|is]");
    Likely claim = *after ? english_claim(arena, &asked->topic, after) : (Likely){0};
    const char *who = before;
    if (!claim.line) {
        const char *condition = said_before(
            arena, before, "[,] [then|and] [you|i|they|the player] [will|always|are|is] [a|the]");
        claim = english_claim(arena, &asked->topic, condition);
        who = before + strlen(condition);
    }
    const bool opposite = (mentions(verb.start, LOSES) != mentions(sentence, LOSES)) !=
                          (english_denies(who) != is_the_other_player(asked, sentence, who));
    return claim.line && opposite ? likely_perhaps(arena_format(arena, "not (%s)", claim.line))
                                  : claim;
}

static Likely quantity_in(const Asked *asked, const char *text) {
    static const char KEPT[] =
        "[,] [that|which] [always|will] (never change[s]|(does|do|will|can) not change|cannot "
        "change|"
        "(stay[s]|remain[s]|is|are) [always] (the same|constant|fixed|unchanged|invariant)|"
        "goes down|gets smaller|decreases) [by 1] [each time|every (time|move)]";
    Arena *arena = asked->arena;
    text = said_without(said_before(arena, text, KEPT), "it [always] (has|keeps|leaves) the same");
    if (asked->topic.it && says(text, "the number [itself]"))
        return likely_perhaps(asked->topic.it);
    const char *said = said_instead(
        arena, text, "is [an] (odd or even|even or odd|divided|left)|it is|odd or even|even or odd",
        "");
    if (asked->question->kind == &QUESTION_DECREASING ||
        !mentions(said, "is|are|=|never|not|always|stay[s]|multiple|odd|even|table"))
        return english_term(arena, &asked->topic, text);
    return english_claim(arena, &asked->topic, text);
}

static Likely verdict_in(const Asked *asked, const char *text) {
    const bool odd = mentions(text, "odd");
    if (!strings_contain(&asked->question->truth.choices, "odd") || odd == mentions(text, "even"))
        return english_yes_or_no(asked->arena, &asked->topic, text);
    const char *rest = said_instead(asked->arena, text, "odd|even|not|never", "");
    return english_denies(rest)
               ? (Likely){0}
               : (weight_of_all(asked->arena, &asked->topic, rest) == WEIGHT_LIGHT
                      ? likely_sure
                      : likely_perhaps)(odd != english_denies(text) ? "odd" : "even");
}

static Likely moves_in(const Asked *asked, const char *text) {
    Arena *arena = asked->arena;
    const Stage *stage = asked->question->stage;
    const Game *game = stage->game->rules;
    const bool is_one_number = game->moves.count == 1 && game->moves.items[0].names.count == 1;
    const Likely numbers = english_numbers(arena, &asked->topic, text);
    const bool tells_outcome =
        mentions(text, "leave[s]|leaving|left|get[s]|down to|from|so|make[s]|then");
    if (numbers.line && (same_text(numbers.line, "none") ||
                         (is_one_number && !tells_outcome && *numbers.line != '-')))
        return numbers;
    Move move;
    if (!said_after(text, "leave") &&
        move_read(arena, stage->setup, &stage->board, text, &move, NULL))
        return likely_sure(move_text(arena, &move));
    Topic topic = asked->topic;
    topic.question = arena_format(arena, "%s %s", game->rules, topic.question);
    return story_move(arena, stage->setup, &stage->board, &topic, text);
}

static Likely read_in_shape(const Asked *asked, const char *text) {
    Arena *arena = asked->arena;
    const Topic *topic = &asked->topic;
    const Stage *stage = asked->question->stage;
    Likely likely = {0};
    if ((asked->shape == WANTS_NUMBER || asked->shape == WANTS_TERM) &&
        says_unchanged(arena, topic, text))
        return likely_sure("0");
    switch (asked->shape) {
    case WANTS_PLAYER:
        return english_player(arena, (stage->game ? stage->game : stage->vast_game)->rules->players,
                              text);
    case WANTS_VERDICT: return verdict_in(asked, text);
    case WANTS_NUMBER:
        likely = weighed_by_its_noun(arena, topic, text, english_number(arena, topic, text));
        // Of "0 or 1", either will do for an example.
        if (!likely.line && asked->question->kind == &QUESTION_SUCH_THAT &&
            mention_of(text, "or|and").start) {
            likely = english_number(
                arena, topic,
                arena_slice(arena, text, (size_t)(mention_of(text, "or|and").start - text)));
            likely.sure = false;
        }
        return likely.line || !mentions(text, "depends") || english_denies(text)
                   ? likely
                   : likely_perhaps("it depends");
    case WANTS_NUMBERS: return english_numbers(arena, topic, text);
    case WANTS_MOVES: return moves_in(asked, text);
    case WANTS_TERM: return english_term(arena, topic, text);
    case WANTS_CLAIM:
        // Unless the question is to find an opposite, "not odd" is as good as "even".
        if (!mentions(what_is_asked(arena, topic->question), "opposite"))
            text = said_instead(arena, said_instead(arena, text, "is not odd", "is even"),
                                "is not even", "is odd");
        likely = english_claim(arena, topic, text);
        if (topic->it && strings_contain(&topic->subjects, topic->it) &&
            !mentions(text, phrase_for(arena, topic->it)) && has_rival_subject(arena, topic))
            likely.sure = false;
        return likely.line ? likely : claim_of_outcome(asked, text);
    case WANTS_QUANTITY: return quantity_in(asked, text);
    default: return likely_sure(text);
    }
}

static Likely read_loosely(const Asked *asked, const char *text) {
    Arena *arena = asked->arena;
    if (asked->shape == WANTS_OPTION)
        return english_option(arena, &asked->topic, &asked->question->truth.choices, text);
    if (said_after(text, "(what|why|how) (is|are|do|does|did|can|would|not)") &&
        !said_after(text, "what is left"))
        return (Likely){0};
    const AnswerParts parts = english_parts(arena, text);
    Likely likely = read_in_shape(asked, parts.answer);
    // "Probably" and "I think so" are all filler, and still say yes.
    if (!likely.line && asked->shape == WANTS_VERDICT && !parts.reason)
        likely = read_in_shape(asked, text);
    bool keeps_it = likely.line && asked->shape != WANTS_NUMBER;
    for (size_t i = 0; !likely.sure && i < parts.pieces.count; i++) {
        const char *piece = parts.pieces.items[i];
        Likely own = read_in_shape(asked, piece);
        const char *rest = said_instead(arena, parts.answer, phrase_for(arena, piece), "");
        const bool is_bare = own.line && strlen(piece) <= strlen(own.line) + 1;
        const bool is_result = ends_with(parts.answer, arena_format(arena, "so %s", piece));
        const bool concludes = is_result && (is_bare || asked->shape <= WANTS_VERDICT);
        own.sure =
            own.sure && (concludes || weight_of_all(arena, &asked->topic, rest) == WEIGHT_LIGHT);
        // In "4 - k so it makes 4", the formula is the answer and the number is its aim.
        const bool is_formula = asked->shape == WANTS_TERM && own.line && likely.line &&
                                is_whole_number(likely.line) && !is_whole_number(own.line);
        if (own.sure || !likely.line || is_formula || (is_bare && !keeps_it) ||
            (own.line && asked->shape == WANTS_NUMBERS))
            likely = own;
        keeps_it = keeps_it || is_bare || (is_result && own.line);
    }
    // "3 dark and 1 light" most likely answers first.
    const StringList words = words_in(arena, english_in_digits(arena, parts.answer));
    if (!likely.line && asked->shape == WANTS_NUMBER && words.count > 2 &&
        is_whole_number(words.items[0]) &&
        (weight_of(&asked->topic, words.items[1]) == WEIGHT_LIGHT || strstr(parts.answer, " (")) &&
        !says(words.items[1], "and|is|to") && !mentions(parts.answer, DENIALS "|or"))
        return likely_perhaps(words.items[0]);
    return likely;
}

static bool was_read(const Ruling *ruling) {
    return ruling->ruled != RULED_NO_ATTEMPT || ruling->expr;
}

// Whether the earlier answer had only members of the set, and this line has none of those again.
static bool adds_to_set(const Asked *asked, const char *earlier, const char *line) {
    const StringList had = words_in(asked->arena, earlier);
    const StringList more = words_in(asked->arena, line);
    bool adds = had.count > 0 && more.count > 0 && is_whole_number(more.items[0]);
    for (size_t i = 0; i < had.count; i++)
        adds = adds && (!is_whole_number(had.items[i]) ||
                        (strings_contain(&asked->question->members, had.items[i]) &&
                         !strings_contain(&more, had.items[i])));
    return adds && strpbrk(earlier, "0123456789");
}

// An answer that is given over two lines.
static Likely read_with_earlier(const Asked *asked, const char *earlier, const char *text,
                                bool reads_alone) {
    Arena *arena = asked->arena;
    text = english_without_filler(arena, text);
    earlier = english_parts(arena, english_tidy(arena, &asked->topic, earlier)).answer;
    const char *shorter = said_before(arena, text, "too|as well|also");
    const char *added =
        said_without(shorter, "[and|oh] (and|or|also|plus|[i] (forgot|missed)) [also]");
    const bool goes_on = added != text;
    const char *joined = NULL;
    bool sure = goes_on;
    if (asked->shape == WANTS_MOVES || asked->shape == WANTS_NUMBERS) {
        const bool is_rest =
            asked->question->members.count > 0 ? adds_to_set(asked, earlier, added) : !reads_alone;
        joined = goes_on || is_rest ? arena_format(arena, "%s, %s", earlier, added) : NULL;
    } else if (asked->shape == WANTS_CLAIM && (goes_on || said_after(text, "but|except"))) {
        joined = arena_format(arena, "%s %s%s", earlier,
                              said_after(text, "and|or|but|except") ? "" : "or ",
                              said_after(text, "and|or") ? shorter : added);
    } else if (asked->shape == WANTS_TERM || asked->shape == WANTS_QUANTITY) {
        const char *rest = said_without(text, "and|then|and then");
        const bool has_sign =
            said_after(rest, "plus|add|+|minus|times|divided by|over|/|mod") != NULL;
        const Likely first = has_sign ? english_term(arena, &asked->topic, earlier) : (Likely){0};
        joined = first.line ? arena_format(arena, "(%s) %s", first.line, rest) : NULL;
        sure = false;
    }
    Likely likely = joined ? read_in_shape(asked, joined) : (Likely){0};
    likely.sure = likely.sure && sure;
    return likely;
}

// Whether a line that can be judged as it stands would more likely be misread so.
static bool is_misread(const Asked *asked, const Ruling *as_typed, const char *text,
                       Likely likely) {
    Arena *arena = asked->arena;
    if (asked->shape == WANTS_NUMBER)
        return english_parts(arena, text).reason ||
               (as_typed->ruled == RULED_WRONG && likely.sure && is_whole_number(likely.line) &&
                !same_text(likely.line, as_typed->meaning));
    if (asked->shape == WANTS_MOVES)
        return as_typed->ruled == RULED_WRONG && *text == '-' && !same_text(likely.line, text);
    // The judge takes a bare "it is even" to be about the question's letter, whatever was asked.
    if (asked->shape == WANTS_CLAIM && as_typed->expr && asked->topic.it &&
        says(english_without_filler(arena, text),
             "[that] [it (is|must be|has to be)] [not] [an] (odd|even) [number]"))
        return !likely.sure || !same_text(print_expr(arena, as_typed->expr), likely.line);
    return as_typed->ruled != RULED_RIGHT && as_typed->expr &&
           !same_text(print_expr(arena, as_typed->expr), likely.line);
}

// With the words of the answers on offer too, since a slip may be for one of those.
static const char *tidied(const Asked *asked, const char *typed) {
    Topic topic = asked->topic;
    topic.question = arena_format(asked->arena, "%s %s", topic.question,
                                  text_join(asked->arena, &asked->question->truth.choices, " "));
    for (size_t i = 0; asked->shape == WANTS_OPTION && i < topic.words.count; i++)
        topic.question =
            arena_format(asked->arena, "%s %s", topic.question, topic.words.items[i].phrases);
    // A closing "!" is a factorial only where the question speaks of one.
    const bool exclaims = !mentions(topic.question, "factorial|!");
    return english_tidy(asked->arena, &topic,
                        exclaims ? said_before(asked->arena, typed, "!") : typed);
}

Likely question_understand(Arena *arena, const Question *question, const char *earlier,
                           const char *typed) {
    if (is_blank(typed) || strlen(typed) > LONGEST_LOOSE_LINE)
        return (Likely){0};
    const Asked asked = {arena, question, shape_of(question), topic_of(arena, question)};
    const char *text = tidied(&asked, typed);
    const Ruling as_typed = question_judge(arena, question, typed);
    // Half of "the A and the 7" chooses nothing, though it has words that only that option has.
    if (asked.shape == WANTS_OPTION && as_typed.reading && as_typed.meaning &&
        english_is_half_of(arena, text, as_typed.meaning) && !read_loosely(&asked, text).line)
        return (Likely){"(in part)", NULL, true};
    Likely likely =
        earlier && strlen(earlier) <= LONGEST_LOOSE_LINE && as_typed.ruled != RULED_RIGHT
            ? read_with_earlier(&asked, earlier, text, was_read(&as_typed))
            : (Likely){0};
    if (!likely.line) {
        likely = read_loosely(&asked, text);
        if (likely.line && (asked.shape == WANTS_TERM || asked.shape == WANTS_NUMBER) &&
            is_other_way(arena, &asked.topic, english_parts(arena, text).answer))
            return likely_perhaps(arena_format(arena, "-(%s)", likely.line));
        if (!likely.line || (was_read(&as_typed) && !is_misread(&asked, &as_typed, text, likely)))
            return (Likely){0};
    }
    const Ruling as_read = question_judge(arena, question, likely.line);
    // What the author foresaw gets the author's reply, unless it is right after all.
    if (!was_read(&as_read) || same_text(likely.line, typed) ||
        (as_typed.mistake && !was_read(&as_typed) && as_read.ruled != RULED_RIGHT))
        return (Likely){0};
    likely.shown = likely.sure && as_read.reading ? NULL : likely.shown;
    return likely;
}

const char *question_formula_in(const Question *question, const char *line) {
    const AnswerShape shape = shape_of(question);
    const char *sign = strrchr(line, '=');
    if (shape == WANTS_NUMBER || shape == WANTS_TERM)
        return sign ? sign + 1 : line;
    return shape == WANTS_CLAIM || shape == WANTS_QUANTITY ? line : "";
}
