#include "language/likely.h"

#include "base/text.h"
#include "language/vocabulary/phrases.h"

Likely likely_sure(const char *line) {
    return (Likely){line, line, true};
}

Likely likely_perhaps(const char *line) {
    return (Likely){line, line, false};
}

const char *likely_take(Arena *lasting, Unconfirmed *unconfirmed, Likely likely, const char *typed,
                        View *view) {
    if (!likely.line)
        return typed;
    if (likely.sure) {
        if (likely.shown)
            view_say(view, TONE_QUIET, "Read as: %s", likely.shown);
        return likely.line;
    }
    *unconfirmed = (Unconfirmed){arena_string(lasting, likely.line), arena_string(lasting, typed)};
    view_say(view, TONE_QUESTION, "Do you mean `%s`? Type `y` if so, or say it another way.",
             likely.shown ? likely.shown : likely.line);
    return NULL;
}

const char *likely_settle(Unconfirmed *unconfirmed, const char *reply) {
    static const char YES[] = "(y|yes|yeah|yea|ye|ya|yep|yup|ok[ay]|sure|right|correct|exactly)"
                              "[,] [please|i do|that|that's (it|right|what i (said|meant))]";
    const Unconfirmed offer = *unconfirmed;
    *unconfirmed = (Unconfirmed){0};
    if (!offer.line || is_blank(reply) || says(reply, YES))
        return offer.line;
    return says(reply, "n|no|nope|nah") && !same_ignoring_case(reply, offer.line) ? offer.typed
                                                                                  : NULL;
}
