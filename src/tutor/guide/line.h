// A line of a proof at the prompt: typed, and then told apart once by its words; or built as a
// tree.
#ifndef TUTOR_GUIDE_LINE_H
#define TUTOR_GUIDE_LINE_H

#include "proof/statement.h"

#define GAP_MARK "___"

typedef enum {
    ROLE_BLANK,
    ROLE_PREAMBLE, // `game`, `from any board where`
    ROLE_LEMMA,
    ROLE_THEOREM,
    ROLE_HEADING, // `invariant:`, `decreasing:`, `losing:`
    ROLE_OPENER,  // of a part: `start:`, `move:`, `end:` and the rest
    ROLE_QED,
    ROLE_BLOCK, // opens or closes cases or a supposition, or holds for all that follows
    ROLE_STEP,
    ROLE_HOLE, // a gap on its own
} LineRole;

// {0} is no line at all.
typedef struct {
    const char *text; // without indentation or comment
    // What a typed line means depends on the lines above it, so its tree is empty until it has
    // been written into a draft.
    ProofLine tree;
    LineRole role;
    ClauseKind kind;      // of its first clause
    Snippet first_clause; // of a typed line, after its keyword
    size_t level;         // of a case
    bool has_gap;
    bool concludes; // it begins with "so"
    bool continues; // it begins with =, < or >
    size_t number;  // in the text that it came from; 0 if it came from none
} GuideLine;

typedef LIST(GuideLine) Script;

GuideLine line_typed(Arena *arena, const char *text);
GuideLine line_built(Arena *arena, Statement statement);
GuideLine line_of(Arena *arena, ClauseKind kind, const Expr *expr); // `expr` may be NULL
GuideLine line_concluding(Arena *arena, const Expr *claim);
GuideLine line_shown(Arena *arena, const GuideLine *line); // a copy with no tree, sharing nothing

bool line_is_outline(const GuideLine *line); // such a line ends the part above it
// The claim or term of its first statement of this kind, or NULL.
const Expr *line_expr(const GuideLine *line, ClauseKind kind);
StringList line_around_gaps(Arena *arena, const GuideLine *line); // one more than there are gaps

// Whether `text` is `pattern`, but for spacing and a closing colon. A gap stands for any text.
bool line_fits(const char *text, const char *pattern);

// The indentation that a careful writer would give the lines.
const size_t *lines_depths(Arena *arena, const Script *lines);
StringList script_indented(Arena *arena, const Script *lines);

#endif
