// Takes a sentence apart. Each way of reading it is tried in turn, and undone if a piece is left.
#include "tutor/essay/remark.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/phrasebook.h"

typedef struct {
    RemarkKind kind; // of the claims that come next
    bool conditional;
    const char *cited;
} Mood;

typedef bool WayToRead(EssayReader *reader, const char *text, Mood mood);

static const Mood STATING = {.kind = REMARK_CLAIM};

static bool read_piece(EssayReader *reader, const char *text, Mood mood);

static bool add_remark(EssayReader *reader, EssayRemark remark) {
    Arena *arena = reader->arena;
    remark.line = reader->line;
    remark.sentence = reader->sentence;
    if (remark.claim)
        expr_free_names(arena, remark.claim, &reader->letters);
    if (remark.kind == REMARK_BASE || remark.kind == REMARK_STEP)
        reader->sides = remark.kind == REMARK_BASE ? reader->statement : NULL;
    if (reader->label > 0 && (remark.claim || remark.kind == REMARK_OTHERWISE)) {
        remark.kind = remark.claim ? REMARK_SUPPOSE : remark.kind;
        remark.label = reader->label;
        reader->label = 0;
    }
    LIST_PUSH(arena, &reader->remarks, remark);
    return true;
}

static bool add_mark(EssayReader *reader, RemarkKind kind) {
    return add_remark(reader, (EssayRemark){.kind = kind});
}

static bool read_claim(EssayReader *reader, const char *text, Mood mood) {
    EssayRemark remark = {.kind = mood.kind, .conditional = mood.conditional, .cited = mood.cited};
    const bool describes = mood.kind != REMARK_CLAIM && mood.kind != REMARK_EVERY_CASE;
    if (describes && essay_read_description(reader, text, &remark)) {
        remark.kind = mood.kind == REMARK_CHOOSE ? REMARK_SUPPOSE : mood.kind;
        return !remark.claim || add_remark(reader, remark);
    }
    if (!essay_read_assertion(reader, text, &remark) &&
        !(describes &&
          essay_read_assertion(reader, said_instead(reader->arena, text, "be|:=", "="), &remark)))
        return false;
    const Expr *last = remark.claim;
    while (last->kind == EXPR_AND)
        last = last->arg[1];
    if (remark.kind == REMARK_CHOOSE && last->kind != EXPR_EQUAL)
        remark.kind = REMARK_SUPPOSE;
    const bool compares = expr_is_comparison(last) || last->kind == EXPR_CONGRUENT;
    if (compares || last->kind == EXPR_EVEN || last->kind == EXPR_ODD)
        reader->chain_end = last->arg[compares];
    if (compares && !claim_fixes_a_letter(last) && !mentions(text, "leftside|rightside"))
        reader->sides = remark.claim;
    return add_remark(reader, remark);
}

// A reason stands aside, so "this" after it still means what it did before.
static bool read_aside(EssayReader *reader, const char *text) {
    const Expr *chain_end = reader->chain_end;
    const Expr *sides = reader->sides;
    const bool read = read_piece(reader, text, STATING);
    reader->chain_end = chain_end ? chain_end : reader->chain_end;
    reader->sides = sides;
    return read;
}

// What follows "by" or "substituting". Any claim in it is checked like another.
static bool read_means(EssayReader *reader, const char *text, Mood *mood) {
    const char *name = said_without(text, "[the] (lemma|fact)");
    for (size_t i = 0; i < reader->citable.count; i++)
        if (same_ignoring_case(name, reader->citable.items[i])) {
            mood->cited = reader->citable.items[i];
            return true;
        }
    if (says(text, INDUCTION " [on _]"))
        return add_mark(reader, REMARK_INDUCTION);
    if (!mentions(text, RELATIONS) &&
        (mentions(text, "definition[s]") || !mentions(text, CLAIMING)))
        return true;
    const char *rest;
    if (!said_after(text, THE_FACT_THAT) &&
        essay_cut(reader->arena, text, "into|in|to|from|sides of|by|and using", &text, &rest))
        return read_means(reader, text, mood) && read_means(reader, rest, mood);
    return read_aside(reader, said_without(text, THE_FACT_THAT));
}

// "Regrouping", or any other word of its kind.
static bool begins_with_means(const char *text) {
    enum { SHORTEST = 5 };
    size_t length = 0;
    while (isalpha((unsigned char)text[length]))
        length++;
    return said_after(text, MEANS) ||
           (length >= SHORTEST && starts_with(text + length - 3, "ing") &&
            !said_after(text, "assuming|supposing|nothing"));
}

// The last resort: words about the proof, with no sign, number or letter in them.
static bool read_talk(EssayReader *reader, const char *text, Mood mood) {
    const StringList words =
        text_words(reader->arena, said_instead(reader->arena, text, ",|:|'|-", " "));
    if (!reader->loose || mood.kind != REMARK_CLAIM || !mentions(text, ABOUT_THE_PROOF) ||
        mentions(text, ABOUT_NUMBERS))
        return false;
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i];
        if (!word[1] && !strchr("aAI", *word))
            return false;
        for (; *word; word++)
            if (!isalpha((unsigned char)*word))
                return false;
    }
    return !mentions(text, "induction") || add_mark(reader, REMARK_INDUCTION);
}

static bool read_stock_phrase(EssayReader *reader, const char *text, Mood mood) {
    for (size_t i = 0; i < COUNT_OF(WHOLE_REMARKS); i++)
        if (says(text, WHOLE_REMARKS[i].phrases) &&
            (WHOLE_REMARKS[i].kind == REMARK_SUPPOSE) == (mood.kind == REMARK_SUPPOSE))
            return (!mentions(text, "induction") || add_mark(reader, REMARK_INDUCTION)) &&
                   add_mark(reader, WHOLE_REMARKS[i].kind);
    if (said_after(text, CONTRADICTS))
        return add_mark(reader, REMARK_CONTRADICTION);
    const char *rest = said_after(text, SIGNPOST);
    const Expr *term = rest ? essay_parse(reader, rest, WANT_TERM) : NULL;
    if (term)
        reader->chain_end = term;
    if (term || (rest && mood.kind == REMARK_CLAIM && !mentions(rest, RELATIONS) &&
                 !mentions(rest, CLAIMING) &&
                 !mentions(rest, "induction|inductive|base|converse|direction|so|holds|true")))
        return true;
    rest = said_after(text, CASES_AHEAD);
    return says(text, NARRATION) || (rest && !mentions(rest, "so|then|if|suppose|assume|case 1"));
}

static bool read_heading(EssayReader *reader, const char *text, Mood mood) {
    text = arena_format(reader->arena, "%s:", text); // a closing colon has been trimmed
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        const char *rest = said_after(text, HEADINGS[i].phrases);
        if (!rest)
            continue;
        add_mark(reader, HEADINGS[i].kind);
        // "Base case (n = 0):" and "Base case: n = 0."
        const char *holes[MOST_HOLES];
        const char *value = arena_format(reader->arena, "\\(%s = _\\)|\\(%s = _\\) (:|,) _",
                                         reader->counted, reader->counted);
        if (HEADINGS[i].kind == REMARK_BASE && says_with(reader->arena, rest, value, holes))
            rest = arena_format(reader->arena, "%s = %s; %s", reader->counted, holes[0],
                                holes[1] ? strchr(rest, ')') + 1 : "");
        const bool supposes =
            HEADINGS[i].kind == REMARK_STEP && mentions(text, "hypothesis") &&
            !mentions(arena_slice(reader->arena, text, (size_t)(rest - text)), "step");
        return read_piece(reader, rest, supposes ? (Mood){.kind = REMARK_SUPPOSE} : mood);
    }
    return false;
}

// "In the first case" is the first half of the last "or".
static bool read_alternative(EssayReader *reader, const char *text, Mood mood) {
    const char *rest = said_after(text, "in the (first|former|second|latter|other) [case]");
    const Expr *either = NULL;
    for (size_t i = 0; rest && i < reader->remarks.count; i++) {
        const ExprList parts = claim_parts(reader->arena, reader->remarks.items[i].claim);
        if (parts.count > 0 && parts.items[parts.count - 1]->kind == EXPR_OR)
            either = parts.items[parts.count - 1];
    }
    if (!either)
        return false;
    const size_t half = !said_after(text, "in the (first|former)");
    add_remark(reader,
               (EssayRemark){.kind = REMARK_SUPPOSE, .claim = either->arg[half], .label = 1});
    return read_piece(reader, rest, mood);
}

static bool read_case(EssayReader *reader, const char *text, Mood mood) {
    const char *holes[MOST_HOLES];
    if (says_with(reader->arena, text,
                  "the case _ (is (clear|trivial|obvious|immediate|true)|holds) [_]", holes))
        return read_piece(reader, holes[0], (Mood){.kind = REMARK_SUPPOSE, .conditional = true}) &&
               read_piece(reader, said_without(holes[1] ? holes[1] : "", "[,] (since|because|as)"),
                          STATING);
    const char *rest = said_after(text, "[in|for] [the] [first|second|third|last] ([sub][-]case)");
    const char *condition;
    if (!rest || mood.kind != REMARK_CLAIM)
        return false;
    reader->label = mentions(text, "sub[-]case") ? 2 : 1;
    const size_t number = strspn(rest, "0123456789");
    const size_t length = strspn(rest, "0123456789.abcdiIvVAB()");
    const char *after = rest + length + strspn(rest + length, " ");
    if (length > 0 && (!*after || strchr(":,(", *after) || rest[length - 1] == ')' ||
                       said_after(after, "- |suppose|assume|if|when"))) {
        if (number > 0 && number < length && rest[number] != ')')
            reader->label = 2;
        rest = said_without(after, "-");
    }
    rest = said_without(rest, "(:|,) [(where|when|that)]|where|when|that");
    if (!essay_cut(reader->arena, rest, ":", &condition, &rest)) {
        condition = rest;
        rest = "";
    }
    return read_piece(reader, condition, (Mood){.kind = REMARK_SUPPOSE}) &&
           read_piece(reader, rest, STATING);
}

// "We use induction on n", "Let P(n) be ...", "We prove the contrapositive", "We must show ...".
static bool read_plan(EssayReader *reader, const char *text, Mood mood) {
    Arena *arena = reader->arena;
    const char *holes[MOST_HOLES];
    const char *rest;
    const char *unused;
    (void)mood;
    if (says_with(arena, text, NAMES_THE_STATEMENT, holes) && strlen(holes[0]) == 1 &&
        strlen(holes[1]) == 1 && parse_is_name(holes[1])) {
        reader->statement_name = holes[0];
        reader->counted = holes[1];
        rest = said_without(strchr(text, ')') + 1, STATEMENT_WORDS);
        const Expr *own = essay_parse(reader, said_without(rest, ":|,"), WANT_CLAIM);
        reader->statement = own ? own : reader->statement;
        return add_mark(reader, REMARK_INDUCTION);
    }
    const bool is_aim = said_after(text, AIM) != NULL;
    if (!is_aim && !said_after(text, METHOD))
        return false;
    if (!essay_cut(arena, text, PLAN_ENDS, &text, &rest))
        rest = NULL;
    const char *after_plan = rest;
    const Mention on = mention_of(text, "(induction|induct) on");
    if (on.start) {
        const StringList words = text_words(arena, said_instead(arena, on.end, ",|:", " "));
        if (words.count > 0 && strlen(words.items[0]) == 1 && parse_is_name(words.items[0]))
            reader->counted = words.items[0];
    }
    if (mentions(text, "induction|induct"))
        add_mark(reader, REMARK_INDUCTION);
    else if (mentions(text, "base case[s]"))
        add_mark(reader, REMARK_BASE);
    else if (mentions(text, "converse|(other|reverse|backward) (direction|implication)"))
        add_mark(reader, REMARK_CONVERSELY);
    else if (is_aim && essay_cut(arena, said_after(text, AIM), "works", &rest, &unused))
        return read_piece(reader, rest, (Mood){.kind = REMARK_CHOOSE});
    if (!after_plan)
        return true;
    return read_piece(reader, after_plan, (Mood){.kind = REMARK_SUPPOSE}) ||
           read_piece(reader, after_plan, STATING);
}

static bool read_mood(EssayReader *reader, const char *text, Mood mood) {
    for (size_t i = 0; i < COUNT_OF(MOODS); i++) {
        const char *rest = said_after(text, MOODS[i].phrases);
        if (!rest)
            continue;
        const RemarkKind kind = MOODS[i].kind;
        if (kind == REMARK_EVERY_CASE && !*rest)
            return true;
        if (mood.kind != REMARK_WLOG)
            mood.kind = kind;
        return read_piece(reader, rest, mood);
    }
    const char *claim = said_before(reader->arena, text, "[,] wlog|\\(wlog\\)");
    if (claim != text)
        return read_piece(reader, claim, (Mood){.kind = REMARK_WLOG});
    claim = said_before(reader->arena, text, "works|will do");
    return claim != text && read_piece(reader, claim, (Mood){.kind = REMARK_CHOOSE});
}

typedef bool WayToJoin(EssayReader *reader, const char *before, const char *after, Mood mood);

// Tries a cut at each place where one of the phrases stands.
static bool read_halves(EssayReader *reader, const char *text, const char *phrases, WayToJoin *join,
                        Mood mood) {
    const char *piece;
    const char *after;
    for (const char *rest = text;
         reader->tries > 0 && essay_cut(reader->arena, rest, phrases, &piece, &after);
         rest = text + strlen(text) - strlen(after)) {
        const char *before = text_trim(
            reader->arena, arena_slice(reader->arena, text,
                                       (size_t)(rest - text) + strspn(rest, " ") + strlen(piece)));
        const EssayReader saved = *reader;
        if (*before && *after && join(reader, before, after, mood))
            return true;
        reader->remarks.count = saved.remarks.count;
        reader->chain_end = saved.chain_end;
        reader->sides = saved.sides;
        reader->label = saved.label;
    }
    return false;
}

static bool join_alike(EssayReader *reader, const char *before, const char *after, Mood mood) {
    return read_piece(reader, before, mood) && read_piece(reader, after, mood);
}

static bool join_in_turn(EssayReader *reader, const char *before, const char *after, Mood mood) {
    return read_piece(reader, before, mood) && read_piece(reader, after, STATING);
}

static bool join_which(EssayReader *reader, const char *before, const char *after, Mood mood) {
    return join_in_turn(reader, before, arena_format(reader->arena, "which %s", after), mood);
}

// "2(k + 1), an even number"
static bool join_apposition(EssayReader *reader, const char *before, const char *after, Mood mood) {
    return said_after(after, "a|an") &&
           join_which(reader, before, arena_format(reader->arena, "is %s", after), mood);
}

static bool join_reason_first(EssayReader *reader, const char *reason, const char *claim,
                              Mood mood) {
    return read_aside(reader, reason) && read_piece(reader, claim, mood);
}

static bool join_reason_last(EssayReader *reader, const char *claim, const char *reason,
                             Mood mood) {
    return join_reason_first(reader, reason, claim, mood);
}

static bool join_means_first(EssayReader *reader, const char *means, const char *claim, Mood mood) {
    return read_means(reader, said_without(means, MEANS), &mood) && read_piece(reader, claim, mood);
}

static bool join_means_last(EssayReader *reader, const char *claim, const char *means, Mood mood) {
    const bool is_cited = strings_contain(&reader->citable, means);
    return (is_cited || said_after(means, REASON_WORDS) || begins_with_means(means) ||
            mentions(means, RELATIONS)) &&
           !mentions(means, ", _") && read_means(reader, means, &mood) &&
           read_piece(reader, claim, mood);
}

static bool join_condition_first(EssayReader *reader, const char *condition, const char *claim,
                                 Mood mood) {
    (void)mood;
    return join_in_turn(reader, condition, claim,
                        (Mood){.kind = REMARK_SUPPOSE, .conditional = true});
}

static bool join_condition_last(EssayReader *reader, const char *claim, const char *condition,
                                Mood mood) {
    return join_condition_first(reader, condition, claim, mood);
}

static bool read_conditional(EssayReader *reader, const char *text, Mood mood) {
    const char *rest = said_after(text, "if [instead]|when[ever]|for [all|every|any|each]|with");
    if (!rest || said_after(text, "for some"))
        return false;
    const Expr *whole = essay_parse(reader, text, WANT_CLAIM);
    ExprList ours = {0};
    ExprList theirs = {0};
    if (whole && !reader->label &&
        claims_alike(claim_conclusion(reader->arena, whole, &ours),
                     claim_conclusion(reader->arena, reader->theorem, &theirs)) &&
        claims_alike(expr_all_of(reader->arena, &ours), expr_all_of(reader->arena, &theirs)))
        return add_mark(reader, REMARK_DONE);
    return read_halves(reader, rest, "[,] then", join_condition_first, mood) ||
           read_halves(reader, rest, ",|:|we (have|get|see)", join_condition_first, mood) ||
           read_piece(reader, rest, (Mood){.kind = REMARK_SUPPOSE, .conditional = true});
}

static bool read_reason_first(EssayReader *reader, const char *text, Mood mood) {
    const char *rest = said_after(text, "since|because|as|given that");
    if (rest)
        return read_halves(reader, rest, ",|then|" WE_GET, join_reason_first, mood);
    if ((rest = said_after(text, STOCK_REASON)) && !said_after(rest, "of|and|that") &&
        read_piece(reader, rest, mood))
        return true;
    if ((rest = said_after(text, "by " INDUCTION)) && !said_after(rest, "hypothesis|on"))
        return add_mark(reader, REMARK_INDUCTION) && read_piece(reader, rest, mood);
    return begins_with_means(text) &&
           (read_halves(reader, text, ",|:|" GIVES "|" WE_GET, join_means_first, mood) ||
            (!mentions(text, RELATIONS) && !mentions(text, ",") &&
             read_means(reader, said_without(text, MEANS), &mood)));
}

static bool read_in_turn(EssayReader *reader, const char *text, Mood mood) {
    return read_halves(reader, text, LINKS, join_in_turn, mood) ||
           read_halves(reader, text, "[,] which", join_which, mood);
}

// Where the brackets that end the text begin, if a space sets them apart; otherwise NULL.
static const char *closing_bracket_opens(const char *text) {
    int depth = 0;
    for (const char *at = text + strlen(text); ends_with(text, ")") && --at > text;) {
        depth += (*at == ')') - (*at == '(');
        if (depth == 0)
            return at[-1] == ' ' ? at : NULL;
    }
    return NULL;
}

static bool read_reason_last(EssayReader *reader, const char *text, Mood mood) {
    const char *holes[MOST_HOLES];
    const char *plain = said_before(reader->arena, text, AS_REQUIRED);
    if (plain != text)
        return read_piece(reader, plain, mood);
    const char *open = closing_bracket_opens(text);
    if (open && says_with(reader->arena, open, "\\(_\\)", holes) && !said_after(holes[0], "mod")) {
        const char *link = said_after(holes[0], "by|since|because|as|using|from|where|for|which")
                               ? ""
                           : said_after(holes[0], REASON_WORDS) ? "by"
                           : said_after(holes[0], MEANS)        ? ","
                                                                : "where";
        return read_piece(
            reader,
            arena_format(reader->arena, "%.*s%s %s", (int)(open - text), text, link, holes[0]),
            mood);
    }
    return read_halves(reader, text, "[,] (because|since|as)", join_reason_last, mood) ||
           read_halves(reader, text, "[,] (by|using|from)", join_means_last, mood);
}

static bool read_list(EssayReader *reader, const char *text, Mood mood) {
    return read_halves(reader, text, "[,] (and|but|while|whereas)|,|:", join_alike, mood) ||
           read_halves(reader, text, ",", join_apposition, mood) ||
           (mood.kind == REMARK_CLAIM &&
            (read_halves(reader, text, "[,] (when|for|if)", join_condition_last, mood) ||
             read_halves(reader, text, GIVES, join_in_turn, mood)));
}

static bool try_way(EssayReader *reader, WayToRead *way, const char *text, Mood mood) {
    const size_t count = reader->remarks.count;
    const size_t label = reader->label;
    const Expr *chain_end = reader->chain_end;
    if (way(reader, text, mood))
        return true;
    reader->remarks.count = count;
    reader->label = label;
    reader->chain_end = chain_end;
    return false;
}

static bool read_after_opener(EssayReader *reader, const char *text, Mood mood) {
    const char *rest = said_after(text, OPENERS);
    if (rest && mood.kind == REMARK_SUPPOSE && said_after(text, "then|so|we (have|get)") &&
        !reader->label)
        mood = STATING;
    return rest && read_piece(reader, rest, mood);
}

static bool read_piece(EssayReader *reader, const char *text, Mood mood) {
    static WayToRead *const WAYS[] = {
        read_stock_phrase, read_heading,      read_plan,        read_mood,         read_alternative,
        read_case,         read_after_opener, read_conditional, read_reason_first, read_in_turn,
        read_claim,        read_reason_last,  read_list,        read_talk};
    text += strspn(text, " ,:;");
    size_t length = strlen(text);
    while (length > 0 && strchr(" ,:;", text[length - 1]))
        length--;
    if (length == 0)
        return true;
    text = arena_slice(reader->arena, text, length);
    for (size_t i = 0; i < COUNT_OF(WAYS) && reader->tries > 0; i++)
        if (try_way(reader, WAYS[i], text, mood))
            return true;
    reader->tries -= reader->tries > 0;
    return false;
}

// "Suppose P and suppose Q" is one supposition.
static void merge_suppositions(EssayReader *reader, size_t first) {
    EssayRemarks *remarks = &reader->remarks;
    size_t kept = first;
    for (size_t i = first; i < remarks->count; i++) {
        const EssayRemark next = remarks->items[i];
        EssayRemark *last = kept > first ? &remarks->items[kept - 1] : NULL;
        if (last && last->kind == REMARK_SUPPOSE && next.kind == REMARK_SUPPOSE && last->claim &&
            next.claim && !next.label) {
            last->claim = claim_with(reader->arena, last->claim, next.claim);
            LIST_APPEND(reader->arena, &last->names, &next.names);
        } else {
            remarks->items[kept++] = next;
        }
    }
    remarks->count = kept;
}

bool essay_read_sentence(EssayReader *reader, const EssaySentence *sentence) {
    enum { MOST_TRIES = 300, LOOSE_TRIES = 120, LONGEST_SENTENCE = 1000 };
    const size_t first = reader->remarks.count;
    const char *text = sentence->text;
    reader->line = sentence->line;
    reader->sentence++;
    reader->tries = MOST_TRIES;
    reader->error_length = SIZE_MAX;
    if (strlen(text) > LONGEST_SENTENCE) {
        error_set(&reader->error, "A sentence can be at most %d bytes long.", LONGEST_SENTENCE);
        error_fix(&reader->error, "Split it into smaller steps.");
        return false;
    }
    error_set(&reader->error, "I cannot read this sentence.");
    error_point(&reader->error, text, 0);
    if (mentions(text, "there (is|are|exist[s])"))
        text = said_instead(reader->arena, text, "so that", "such that");
    text = said_instead(reader->arena, text, FOR_A_CONTRADICTION, " ");
    bool read = read_piece(reader, text, STATING);
    if (!read) {
        reader->loose = true;
        reader->tries = LOOSE_TRIES;
        read = read_piece(reader, text, STATING);
        reader->loose = false;
    }
    merge_suppositions(reader, first);
    if (!read && !reader->error.fix[0])
        error_fix(&reader->error, "Say it more plainly, with signs where you can.");
    return read;
}

EssayReader essay_reader(Arena *arena, const Expr *theorem) {
    ExprList premises = {0};
    EssayReader reader = {.arena = arena, .theorem = theorem, .statement_name = "P"};
    reader.sides = reader.statement = claim_conclusion(arena, theorem, &premises);
    expr_free_names(arena, reader.statement, &reader.letters);
    reader.counted = reader.letters.count > 0 ? reader.letters.items[0] : "n";
    for (size_t i = 0; i < premises.count; i++) {
        const Expr *premise = premises.items[i];
        expr_free_names(arena, premise, &reader.letters);
        if (expr_is_inequality(premise) && premise->arg[0]->kind == EXPR_NAME)
            reader.counted = premise->arg[0]->name;
    }
    reader.subjects = strings_copy(arena, &reader.letters);
    if (strings_contain(&reader.letters, "n"))
        reader.counted = "n";
    return reader;
}
