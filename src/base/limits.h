// Every limit on what a user may give oddly. docs/limits.md states the same numbers, and a test
// holds the two together.
#ifndef BASE_LIMITS_H
#define BASE_LIMITS_H

enum {
    LIMIT_FILE_BYTES = 4000000,
    LIMIT_LINE_BYTES = 10000,
    LIMIT_NESTING = 100,          // brackets in a claim, levels in YAML, cases in a proof
    LIMIT_ANSWER_BYTES = 5000,    // of one line typed in a lesson
    LIMIT_CLAIM_DEPTH = 500,      // operations one after another in a claim, as in a long sum
    LIMIT_NUMBER_DIGITS = 100000, // of any number that is typed or worked out
    LIMIT_FUNCTIONS = 100,
    LIMIT_FUNCTION_PARAMETERS = 3,
    LIMIT_FUNCTION_CASES = 20,
    LIMIT_LESSON_STEPS = 50000,
    LIMIT_HAND_IN_LESSONS = 1000,
    LIMIT_LINT_FINDINGS = 1000,
    LIMIT_PROOF_HEADINGS = 200, // invariant, decreasing and losing
    LIMIT_PROOF_LEMMAS = 5000,
    LIMIT_PROOF_NAMES = 2000, // known at one line
    LIMIT_PROOF_MEGABYTES = 300,
    LIMIT_PROOF_PROBLEMS = 50, // reported from one file
    LIMIT_BOARD_ENTRIES = 1000000,
    LIMIT_GAME_PARTS = 200, // parameters, counters or kinds of move
    LIMIT_MOVE_NAMES = 12,  // taken and chosen in one move
    LIMIT_SEARCH_BOARDS = 20000000,
    LIMIT_SEARCH_MEGABYTES = 400,
    LIMIT_SEARCH_STEPS = 125000000,
    LIMIT_JOB_STEPS = 200000000, // of one proof, hand-in or discovery
    LIMIT_JOB_MEGABYTES = 350,
    LIMIT_TABLE_ROWS = 100000000,
    LIMIT_TABLE_ROWS_SHOWN = 20000, // as text; CSV, JSON and a summary take them all
    LIMIT_TREE_BOARDS = 500,
    LIMIT_SIMULATED_GAMES = 1000000,
};

// The size in bits that LIMIT_NUMBER_DIGITS allows, for checks made before calling GMP.
enum { LIMIT_NUMBER_BITS = LIMIT_NUMBER_DIGITS / 1000 * 3322 };

#endif
