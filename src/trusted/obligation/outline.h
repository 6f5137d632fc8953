// The kinds of heading in a proof, and of the parts under them.
#ifndef TRUSTED_OBLIGATION_OUTLINE_H
#define TRUSTED_OBLIGATION_OUTLINE_H

typedef enum {
    HEADING_NONE,
    HEADING_LEMMA,
    HEADING_THEOREM, // one with no game
    HEADING_INVARIANT,
    HEADING_DECREASING,
    HEADING_LOSING,
    HEADING_STRATEGY,
    HEADING_LOWERING,
    HEADING_REPLAY,
    HEADING_END,
} HeadingKind;

typedef enum {
    PART_CLAIM, // the whole of a lemma, or of a theorem with no game
    PART_BASE,
    PART_STEP,
    PART_START,
    PART_MOVE,
    PART_STUCK,
    PART_REPLY,
    PART_END,
} PartKind;

#endif
