#include "tutor/essay/skeleton.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/unicode.h"
#include "language/lexer.h"
#include "language/vocabulary/phrases.h"

typedef enum {
    PIECE_END,
    PIECE_WORD, // also punctuation and relations: all that stays in the skeleton
    PIECE_LETTERS,
    PIECE_OPERAND,
    PIECE_OPERATOR,
    PIECE_BAR,
    PIECE_OPEN,
    PIECE_CLOSE,
} PieceKind;

typedef struct {
    PieceKind kind;
    const char *start;
    const char *end;
    const char *text; // as the skeleton spells it
    bool is_relation;
} Piece;

typedef LIST(Piece) Pieces;

// The longer of two that begin alike comes first.
static const char *const RELATIONS[][2] = {
    {"<==>", "⇔"}, {"<=>", "⇔"}, {"<->", "⇔"}, {"⟺", "⇔"},  {"↔", "⇔"},   {"⇔", "⇔"},
    {"==>", "⇒"},  {"=>", "⇒"},  {"->", "⇒"},  {"→", "⇒"},  {"⟹", "⇒"},   {"⇒", "⇒"},
    {"<==", "⇐"},  {"⟸", "⇐"},   {"←", "⇐"},   {"⇐", "⇐"},  {"=/=", "≠"}, {"!==", "≢"},
    {"!=", "≠"},   {"<>", "≠"},  {"≠", "≠"},   {"<=", "≤"}, {"≤", "≤"},   {"⩽", "≤"},
    {">=", "≥"},   {"≥", "≥"},   {"⩾", "≥"},   {"==", "≡"}, {"≡", "≡"},   {"≢", "≢"},
    {":=", "="},   {"=", "="},   {"<", "<"},   {">", ">"},  {"∤", "∤"},   {"∈", "∈"},
    {"∉", "∉"},
};

static const char *const SIGN_WORDS[][2] = {
    {"ℤ", "the integers"},
    {"ℕ", "the natural numbers"},
    {"∀", "for all"},
    {"∃", "there is"},
    {"∧", "and"},
    {"∨", "or"},
    {"¬", "not"},
    {",", ","},
    {";", ";"},
    {":", ":"},
    {"?", ","},
    {"--", ","},
};

// Any other run of two or three letters is a product.
static const char SHORT_WORDS[] =
    "a(n|m|s|t|ll|nd|ny|re|dd|im)|b(e|y|ut|it|ig)|can|cut|d(o|id|ue|ef)|e(nd|g|q|qn)|"
    "f(ar|ew|ix|or|it)|g(o|et|ot|cd)|h(e|as|ad|ow|yp)|i(f|n|s|t|ts|h|ff|e)|job|key|"
    "l(aw|et|ie|ot|ow|hs|cm)|m(e|y|ay|et|od)|n(o|ew|or|ot|ow|on|th|ts)|o(f|n|r|k|dd|ff|ld|ne|ur|ut|"
    "wn)|"
    "p(er|ut|f|mi)|qed|r(un|hs|tp)|s(o|aw|ay|ee|et|ix|um|ub|t)|t(o|en|he|oo|op|ry|wo)|u(p|s|se)|"
    "via|"
    "w(e|as|ay|ho|hy|ts|op)|y(et|es|ou)";
static const char NEVER_OPERANDS[] = "is|it|if|so|or|and|of|to|are|for|get|odd|even|the|mod|sum";
// After one of these, "a" is a letter and no article.
static const char AFTER_A_LETTER[] =
    "is[n't]|are|was|were|be[ing]|and|or|nor|must|can[not|'t]|may|might|will|would|does[n't]|has|"
    "have|divide[s]|such|so|with|for|in|to|by|from|of|as|at|that|then|which|where|when|if|iff|"
    "since|"
    "because|but|we|it|gives|yields|equals|leaves|mod[ulo]|times|plus|minus|squared|cubed|itself|"
    "also|too|both|the|an|on|into|there|this|implies|means|satisf(y|ies|ying)|exists|works|cancels";

static Piece piece_at(Arena *arena, const char *at) {
    for (size_t i = 0; i < COUNT_OF(RELATIONS); i++)
        if (starts_with(at, RELATIONS[i][0]))
            return (Piece){PIECE_WORD, at, at + strlen(RELATIONS[i][0]), RELATIONS[i][1], true};
    for (size_t i = 0; i < COUNT_OF(SIGN_WORDS); i++)
        if (starts_with(at, SIGN_WORDS[i][0]))
            return (Piece){PIECE_WORD, at, at + strlen(SIGN_WORDS[i][0]), SIGN_WORDS[i][1], false};
    int32_t character = 0;
    Piece piece = {PIECE_OPERAND, at, at + unicode_next(at, &character), NULL, false};
    if (isalpha((unsigned char)*at)) {
        piece.kind = PIECE_LETTERS;
        while (isalpha((unsigned char)*piece.end) ||
               (*piece.end == '\'' && isalpha((unsigned char)piece.end[1])))
            piece.end++;
    } else if (isdigit((unsigned char)*at) || *at == '.') {
        piece.end = at + strspn(at, *at == '.' ? "." : "0123456789");
    } else if (strchr("([{", *at) || strchr(")]}", *at) || *at == '|') {
        piece.kind = *at == '|' ? PIECE_BAR : strchr("([{", *at) ? PIECE_OPEN : PIECE_CLOSE;
    } else if (said_after(at, "+|-|*|/|^|\\_|×|·|⋅|±|%|÷")) {
        piece.kind = PIECE_OPERATOR;
    }
    piece.text = arena_slice(arena, at, (size_t)(piece.end - at));
    return piece;
}

static bool is_spelt_sign(const Piece *piece) {
    return piece->kind == PIECE_OPERATOR || (piece->is_relation && !says(piece->text, "⇒|⇐|⇔|∈"));
}

static bool is_word(const Piece *piece, const Notation *notation) {
    const Piece *before = piece - 1;
    const Piece *after = piece + 1;
    const size_t length = strlen(piece->text);
    const bool is_applied =
        after->start == piece->end && (*after->text == '(' || *after->text == '_');
    if (is_applied && (says(piece->text, SKELETON_FUNCTIONS) ||
                       functions_find(&notation->functions, piece->text)))
        return false;
    if (says(piece->text, "a") && says(before->text, "for|exists") &&
        after->kind == PIECE_LETTERS && after->start > piece->end && !after->text[1])
        return true;
    if (length == 1)
        return strchr("aAI", *piece->text) && !is_spelt_sign(before) &&
               before->end != piece->start && after->kind == PIECE_LETTERS &&
               strlen(after->text) > 2 &&
               (*piece->text == 'I' ||
                (!says(after->text, AFTER_A_LETTER) &&
                 !(says(after->text, "even|odd|positive|negative|prime") &&
                   (after[1].kind == PIECE_END || says(after[1].text, ",|and|or|:|\\)")) &&
                   !says(after->text, "prime"))));
    if (length <= 3 && !says(piece->text, SHORT_WORDS) && !strchr(piece->text, '\''))
        return after->start == piece->end && *after->text == '-' && after[1].start == after->end &&
               strlen(after[1].text) > 3;
    if (length == 2 && *before->text == '(' && *after->text == ')' &&
        islower((unsigned char)*piece->text) &&
        (before[-1].kind == PIECE_OPERATOR ||
         lexer_spells_product(piece->text, &notation->letters)))
        return false;
    if (says(piece->text, NEVER_OPERANDS) ||
        (after->kind == PIECE_LETTERS && says(piece->text, "an") &&
         says(after->text, "integer|even|odd")))
        return true;
    const bool follows_sign = before->kind == PIECE_OPERATOR && *before->text != '-';
    const bool touches =
        (before->end == piece->start &&
         (before->kind == PIECE_OPERAND || before->kind == PIECE_CLOSE) && *before->text != '.') ||
        (after->start == piece->end && after->kind != PIECE_WORD && after->kind != PIECE_CLOSE &&
         *after->text != '-' && after->kind != PIECE_END);
    const bool leads_sign = is_spelt_sign(after) && (*after->text != '-' || *after->end == ' ');
    if (length == 2 && (follows_sign || touches || same_text(after->text, "∈")) &&
        islower((unsigned char)*piece->text))
        return false;
    if (length == 2 && same_text(before->text, "=") &&
        (after->kind == PIECE_END || says(after->text, ",|and|for")))
        return false;
    const bool ends_term = length == 2 &&
                           ((before->kind == PIECE_OPERAND && *before->text != '.') ||
                            says(before->text, "integer|number")) &&
                           (after->kind == PIECE_END || *after->text == ',');
    return !lexer_spells_product(piece->text, &notation->letters) ||
           !(is_spelt_sign(before) || leads_sign || touches || ends_term);
}

static Piece *closing_of(Piece *open) {
    size_t depth = 0;
    for (Piece *piece = open; piece->kind != PIECE_END; piece++) {
        depth += piece->kind == PIECE_OPEN;
        if (piece->kind == PIECE_CLOSE && --depth == 0)
            return piece;
    }
    return NULL;
}

// Brackets are part of a term unless they have words or a relation in them.
static void settle_brackets(Piece *open) {
    Piece *close = closing_of(open);
    const bool is_applied = open[-1].end == open->start && open[-1].kind != PIECE_WORD &&
                            open[-1].kind != PIECE_END && !says(open[1].text, "mod[ulo]");
    bool is_prose = !close || says(open[1].text, "mod[ulo]");
    for (const Piece *piece = open + 1; close && piece < close; piece++)
        is_prose =
            is_prose || (piece->kind == PIECE_WORD && !says(piece->text, ",|mod|div|choose"));
    if (is_prose &&
        !(is_applied && close && (strlen(open[-1].text) > 2 || *open[-1].text == '_'))) {
        *open = (Piece){PIECE_WORD, open->start, open->end, "(", false};
        if (close)
            *close = (Piece){PIECE_WORD, close->start, close->end, ")", false};
        return;
    }
    for (Piece *piece = open; piece <= close; piece++)
        *piece = (Piece){PIECE_OPERAND, piece->start, piece->end, piece->text, false};
}

// Bars round a term come in pairs, so an odd one out means "divides".
static void settle_bars(Piece *first) {
    size_t bars = 0;
    Piece *lone = NULL;
    for (Piece *piece = first; piece->kind > PIECE_WORD; piece++)
        if (piece->kind == PIECE_BAR && bars++ % 2 == 0 && !lone && piece[-1].kind > PIECE_WORD &&
            piece[-1].kind != PIECE_OPERATOR)
            lone = piece;
    if (bars % 2 == 1 && lone)
        *lone = (Piece){PIECE_WORD, lone->start, lone->end, "∣", true};
}

// The "1a" of "Case 1a:" says only how deep the case is.
static void settle_case_label(Piece *word) {
    Piece *label = word + 1;
    const char *end = label->start + strspn(label->start, "(");
    const size_t digits = strspn(end, "0123456789");
    const char *named =
        digits > 0 ? end + digits : said_after(end, "i|ii|iii|iv|v|a|b|c|d|one|two|three|four");
    if (label->kind == PIECE_END || !named)
        return;
    end = named - (named[-1] == ' ');
    const size_t more = digits > 0 ? strspn(end, "abcdi.123456789()") : 0;
    const bool is_deeper = more > 0 && *end != ')';
    end += more + (more == 0 && *end == ')');
    const char *rest = end + strspn(end, " ");
    if (*rest && !said_after(rest, ":|,|- |\\(|suppose|assume|if|when|let") &&
        !(digits > 0 && rest > end && isalpha((unsigned char)*rest) &&
          !isalpha((unsigned char)rest[1])))
        return;
    if (word[-1].kind != PIECE_END && *rest != ':' && digits == 0)
        return;
    word->text = is_deeper || says(word[-1].text, "sub") ? "subcase" : word->text;
    end = starts_with(rest, "- ") ? rest + 1 : end;
    for (Piece *piece = label; piece->kind != PIECE_END && piece->start < end; piece++)
        *piece = (Piece){PIECE_WORD, piece->start, piece->end, piece == label ? "§" : "", false};
}

// A sign with no term on one side is a word, as in "odd + odd", or else a dash.
static void settle_operator(Piece *sign) {
    const bool has_left = sign[-1].kind > PIECE_WORD;
    const bool has_right = sign[1].kind > PIECE_WORD;
    const bool is_tight = sign[1].start == sign->end;
    if ((has_left && has_right) ||
        (has_right && says(sign->text, "-|±") && (is_tight || sign[-1].is_relation)) ||
        (has_right && says(sign->text, "±")))
        return;
    sign->kind = PIECE_WORD;
    sign->text = *sign->text == '+'                       ? "plus"
                 : *sign->text != '-'                     ? "times"
                 : is_tight                               ? ""
                 : says(sign[1].text, "odd|even|RHS|LHS") ? "minus"
                                                          : ",";
}

static Pieces pieces_of(Arena *arena, const char *sentence, const Notation *notation) {
    const Piece edge = {.kind = PIECE_END, .start = sentence + strlen(sentence), .text = ""};
    Pieces pieces = {0};
    LIST_PUSH(arena, &pieces, edge);
    for (const char *at = sentence; *(at += strspn(at, " \t\n"));
         at = pieces.items[pieces.count - 1].end)
        LIST_PUSH(arena, &pieces, piece_at(arena, at));
    for (size_t i = 0; i < 3; i++)
        LIST_PUSH(arena, &pieces, edge);
    Piece *first = pieces.items + 1;
    for (Piece *piece = first; piece->kind != PIECE_END; piece++)
        if (piece->kind == PIECE_LETTERS && is_word(piece, notation)) {
            piece->kind = PIECE_WORD;
            if (says(piece->text, "[sub]case"))
                settle_case_label(piece);
        }
    // The "i = 1" under a sum is no relation, even to the brackets round that sum.
    for (Piece *piece = first; piece->kind != PIECE_END; piece++)
        if (piece->kind == PIECE_OPEN && says(piece[-1].text, "∑|∏"))
            settle_brackets(piece);
    for (Piece *piece = first; piece->kind != PIECE_END; piece++)
        if (piece->kind == PIECE_OPEN)
            settle_brackets(piece);
        else if (piece->kind == PIECE_CLOSE)
            piece->kind = PIECE_WORD;
    for (Piece *piece = first; piece->kind != PIECE_END; piece++)
        if (piece[-1].kind <= PIECE_WORD)
            settle_bars(piece);
    for (Piece *piece = first; piece->kind != PIECE_END; piece++)
        if (piece->kind == PIECE_OPERATOR)
            settle_operator(piece);
        else if (same_text(piece->text, ".") ||
                 (*piece->text == '.' && piece[1].kind <= PIECE_WORD && *piece[1].text != ',' &&
                  *piece[-1].text != ','))
            *piece = (Piece){PIECE_WORD, piece->start, piece->end, ",", false};
    return pieces;
}

// Two numbers side by side are two terms, and so are two that stand on lines of their own.
static bool begins_a_term(const Piece *piece) {
    const Piece *before = piece - 1;
    return piece->start > before->end && before->kind != PIECE_OPERATOR &&
           piece->kind != PIECE_OPERATOR &&
           (*before->end == '\n' ||
            (isdigit((unsigned char)*piece->text) && isdigit((unsigned char)*before->text)));
}

Skeleton skeleton_of(Arena *arena, const char *sentence, const Notation *notation) {
    const Pieces pieces = pieces_of(arena, sentence, notation);
    Text text = {.arena = arena};
    LIST(size_t) origins = {0};
    StringList terms = {0};
    for (const Piece *piece = pieces.items + 1; piece->kind != PIECE_END; piece++) {
        const Piece *first = piece;
        const char *term = NULL;
        if (piece->kind == PIECE_WORD) {
            text_format(&text, "%s%s", piece->text, *piece->text ? " " : "");
        } else {
            while (piece[1].kind > PIECE_WORD && !begins_a_term(piece + 1))
                piece++;
            term = text_on_one_line(
                arena, arena_slice(arena, first->start, (size_t)(piece->end - first->start)));
            const bool is_statement = strings_contain(&notation->statements, first->text) &&
                                      (term[1] == '(' || term[1] == '_');
            text_add(&text, is_statement ? "@ " : says(term, "...|..|....") ? "... " : "# ");
        }
        while (origins.count < text.length) {
            LIST_PUSH(arena, &origins, (size_t)(first->start - sentence));
            LIST_PUSH(arena, &terms, term);
        }
    }
    LIST_PUSH(arena, &origins, strlen(sentence));
    LIST_PUSH(arena, &terms, NULL);
    return (Skeleton){sentence, text_string(&text), origins.items, terms.items};
}

const char *skeleton_term(const Skeleton *skeleton, const char *at) {
    return skeleton->terms[at - skeleton->text];
}

const char *skeleton_letter(const Skeleton *skeleton, const char *at) {
    const char *term = at && *at == '#' ? skeleton_term(skeleton, at) : NULL;
    return term && isalpha((unsigned char)*term) && !term[1] ? term : NULL;
}
