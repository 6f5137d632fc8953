#include "game/rules/pieces.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "language/vocabulary/phrases.h"

Pieces pieces_split(Arena *arena, const char *text, const char *separators) {
    Pieces pieces = {0};
    size_t start = 0;
    int64_t depth = 0;
    for (size_t at = 0;; at++) {
        if (text[at] && (depth > 0 || !strchr(separators, text[at]))) {
            depth += (strchr("([{", text[at]) != NULL) - (strchr(")]}", text[at]) != NULL);
            continue;
        }
        size_t end = at;
        while (start < end && isspace((unsigned char)text[start]))
            start++;
        while (start < end && isspace((unsigned char)text[end - 1]))
            end--;
        if (start < end)
            LIST_PUSH(arena, &pieces,
                      (Piece){arena_slice(arena, text + start, end - start), start});
        if (!text[at])
            return pieces;
        start = at + 1;
    }
}

// Reads bytes `from` to `to` as a term. What comes before is blanked, so that offsets stay true.
static bool read_part(Arena *arena, const char *text, size_t from, size_t to, const Scope *scope,
                      const Expr **term, Error *error) {
    char *part = arena_slice(arena, text, to);
    memset(part, ' ', from);
    Reading reading;
    if (is_blank(part)) {
        error_set(error, "A number is missing here.");
        error_fix(error, "The items of a bag look like `7`, `1..N` or `3 copies of 2`.");
        error_point(error, text, from);
        return false;
    }
    if (!parse_expr(arena, part, scope, WANT_TERM, &reading, error))
        return false;
    *term = reading.expr;
    return true;
}

static const char *after_dots(const char *text) {
    if (starts_with(text, "…"))
        return text + strlen("…");
    return starts_with(text, "..") ? text + strspn(text, ".") : NULL;
}

bool pieces_is_dots(const char *text) {
    return after_dots(text) && !*after_dots(text);
}

static const char *after_copies(const char *text) {
    if (!isspace((unsigned char)*text))
        return NULL;
    const char *rest = said_after(text + 1, "copies of");
    return rest ? rest : said_after(text + 1, "copy of");
}

bool pieces_read_bag_item(Arena *arena, const char *text, const Scope *scope, BagItem *item,
                          Error *error) {
    size_t length = strlen(text);
    *item = (BagItem){.kind = ITEM_ONE};
    for (size_t at = 0; at < length; at++) {
        const char *last = after_dots(text + at);
        const char *rest = last ? last : after_copies(text + at);
        if (!rest)
            continue;
        item->kind = last ? ITEM_RANGE : ITEM_COPIES;
        return read_part(arena, text, 0, at, scope, last ? &item->value : &item->copies, error) &&
               read_part(arena, text, (size_t)(rest - text), length, scope,
                         last ? &item->last : &item->value, error);
    }
    if (read_part(arena, text, 0, length, scope, &item->value, error))
        return true;
    if (strspn(text, "0123456789 ") == length)
        error_fix(error, "Put commas between the numbers.");
    return false;
}
