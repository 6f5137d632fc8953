// Chains of comparisons, in signs or in words, as predicates: "= 2k >= k", "≡ 1 or 2 (mod 3)".
#include "base/text.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"
#include "tutor/essay/reader.h"

#define MORE "(greater|bigger|larger|more)"
#define LESS "(less|smaller)"

typedef struct {
    const char *phrases;
    ExprKind kind;
    bool is_denied;
} Relation;

// The longer of two that begin alike comes first. "At least" and "at most" must be the first two.
static const Relation RELATIONS[] = {
    {"≥|at least|" MORE " than or equal to|no " LESS " than", EXPR_AT_LEAST, false},
    {"≤|at most|" LESS " than or equal to|no " MORE " than|up to [and including]", EXPR_AT_MOST,
     false},
    {">|[strictly] " MORE " than|exceed[s]|above", EXPR_GREATER, false},
    {"<|[strictly] " LESS " than|below", EXPR_LESS, false},
    {"=|equal to|the same as", EXPR_EQUAL, false},
    {"≠|different from|other than|except|apart from", EXPR_UNEQUAL, false},
    {"≡|congruent to|equivalent to", EXPR_CONGRUENT, false},
    {"≢", EXPR_CONGRUENT, true},
    {"∣", EXPR_DIVIDES, false},
    {"∤", EXPR_DIVIDES, true},
};
static const Relation EQUALS = {"", EXPR_EQUAL, false};

typedef struct {
    const Relation *relation;
    Noun right;
    const Expr *modulus; // that follows it, or NULL
} Link;

static const Relation *relation_at(const EssayReader *reader) {
    // Elsewhere these words are about the page.
    if (reader_sees(reader, "below|above|except|apart from") &&
        !reader_sees(reader, "(below|above|except|apart from) #"))
        return NULL;
    for (size_t i = 0; i < COUNT_OF(RELATIONS); i++)
        if (reader_sees(reader, RELATIONS[i].phrases))
            return &RELATIONS[i];
    return NULL;
}

bool chain_is_ahead(const EssayReader *reader) {
    return relation_at(reader) != NULL;
}

const Expr *chain_read_modulus(EssayReader *reader) {
    const ReadingPlace before = reader->place;
    const bool is_bracketed = reader_takes(reader, "\\(");
    const Expr *modulus =
        reader_takes(
            reader,
            "mod[ulo]|[when|if] [it] [is] divided by|(on|upon|after|under) (division|dividing) by")
            ? noun_read_term(reader)
            : NULL;
    if (!modulus || (is_bracketed && !reader_takes(reader, "\\)")))
        return reader_back(reader, &before);
    return reader->place.modulus = modulus;
}

// In "1 < a, b < n" both letters are between the two.
static bool read_right(EssayReader *reader, Link *link, bool is_first) {
    const ReadingPlace before = reader->place;
    const ExprKind kind = link->relation->kind;
    if (is_first && (kind == EXPR_LESS || kind == EXPR_AT_MOST) &&
        reader_sees(reader, "# , # (<|≤) #")) {
        const char *one = reader_letter(reader);
        const char *other = one && reader_takes(reader, ",") ? reader_letter(reader) : NULL;
        if (other) {
            LIST_PUSH(reader->arena, &link->right.terms, expr_name(reader->arena, one));
            LIST_PUSH(reader->arena, &link->right.terms, expr_name(reader->arena, other));
            return true;
        }
        reader_back(reader, &before);
    }
    if (!noun_read_objects(reader, &link->right))
        return false;
    // "is 10 or more"
    const bool is_more = reader_sees(reader, "or (more|greater|bigger|larger|higher|above)");
    if (link->relation == &EQUALS && link->right.terms.count == 1 &&
        !reader_sees(reader, "or _ than") &&
        reader_takes(reader,
                     "or (more|greater|bigger|larger|higher|above|less|smaller|lower|fewer|below)"))
        link->relation = &RELATIONS[!is_more];
    if ((kind == EXPR_EQUAL || kind == EXPR_CONGRUENT) && link->right.terms.count > 1 &&
        link->right.joining == JOIN_ALL) {
        reader_back(reader, &before);
        return noun_read(reader, &link->right);
    }
    return true;
}

static const Expr *link_claim(EssayReader *reader, const Link *link, const Expr *modulus) {
    Arena *arena = reader->arena;
    const Relation *relation = link->relation;
    const Expr *it = expr_name(arena, IT);
    const Expr *other = expr_name(arena, THE_OTHER);
    if (link->right.stand_ins.count > 0)
        return relation->kind == EXPR_EQUAL ? kind_as_predicate(reader, &link->right) : NULL;
    const bool is_equation = relation->kind == EXPR_EQUAL || relation->kind == EXPR_UNEQUAL ||
                             relation->kind == EXPR_CONGRUENT;
    const Expr *claim =
        modulus && is_equation
            ? expr_ternary(arena, EXPR_CONGRUENT, it, other, modulus)
            : expr_binary(arena, relation->kind == EXPR_CONGRUENT ? EXPR_EQUAL : relation->kind, it,
                          other);
    if (relation->is_denied || (modulus && relation->kind == EXPR_UNEQUAL))
        claim = expr_unary(arena, EXPR_NOT, claim);
    Noun right = link->right;
    if ((claim->kind == EXPR_NOT || claim->kind == EXPR_UNEQUAL) && right.joining == JOIN_ANY)
        right.joining = JOIN_ALL;
    return noun_spread(arena, &right, claim, THE_OTHER);
}

// In "r = n mod 3" and "a mod 3 = b mod 3", the mod makes no congruence.
static bool takes_a_remainder(const EssayReader *reader, const Expr *subject) {
    return subject &&
           (subject->kind == EXPR_MOD ||
            (subject->kind == EXPR_NAME && !strings_contain(&reader->letters, subject->name)));
}

const Expr *chain_read(EssayReader *reader, bool equals_is_said) {
    Arena *arena = reader->arena;
    const ReadingPlace before = reader->place;
    LIST(Link) links = {0};
    bool is_marked = false;
    for (ReadingPlace last = before;; last = reader->place) {
        Link link = {.relation =
                         links.count == 0 && equals_is_said ? &EQUALS : relation_at(reader)};
        if (!link.relation ||
            (link.relation != &EQUALS && !reader_takes(reader, link.relation->phrases)) ||
            !read_right(reader, &link, links.count == 0)) {
            reader_back(reader, &last);
            break;
        }
        const bool is_operator = reader_sees(reader, "mod") && link.relation->kind == EXPR_EQUAL &&
                                 takes_a_remainder(reader, before.focus);
        link.modulus = chain_read_modulus(reader);
        if (is_operator && link.modulus) {
            link.right.terms.items[0] =
                expr_binary(arena, EXPR_MOD, link.right.terms.items[0], link.modulus);
            link.modulus = NULL;
        }
        is_marked = is_marked || link.relation->kind == EXPR_CONGRUENT;
        LIST_PUSH(arena, &links, link);
        if (link.right.stand_ins.count > 0)
            break;
    }
    const Expr *chain = NULL;
    for (size_t i = 0; i < links.count; i++) {
        const Link *link = &links.items[i];
        // A plain = is a congruence too, unless the chain marks its congruences.
        const Expr *modulus = link->modulus;
        for (size_t j = i;
             j < links.count && !modulus && (!is_marked || link->relation->kind == EXPR_CONGRUENT);
             j++)
            modulus = links.items[j].modulus;
        if (!modulus && link->relation->kind == EXPR_CONGRUENT)
            modulus = reader->place.modulus;
        const Expr *claim = link_claim(reader, link, modulus);
        if (!claim)
            return reader_back(reader, &before);
        if (i > 0)
            claim = noun_spread(arena, &link[-1].right, claim, IT);
        chain = claim_with(arena, chain, claim);
        if (link->right.stand_ins.count == 0 && link->right.terms.count == 1 &&
            (link->right.terms.items[0]->kind != EXPR_NUMBER ||
             link->relation->kind == EXPR_EQUAL || link->relation->kind == EXPR_CONGRUENT))
            reader->place.focus = link->right.terms.items[0];
    }
    return chain;
}
