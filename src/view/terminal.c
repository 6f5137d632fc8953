#include "view/terminal.h"

#include <string.h>

#include "base/arithmetic.h"
#include "base/unicode.h"
#include "view/fit.h"
#include "view/terminal_parts.h"

enum { NARROWEST = 20, WIDEST_PROSE = 80, CONTINUATION = 4 };

// The width of the "- " or "12. " that begins an item of a list.
static size_t bullet_width(const char *line) {
    size_t digits = strspn(line, "0123456789");
    if (digits > 0 && digits < 3 && starts_with(line + digits, ". "))
        return digits + 2;
    return starts_with(line, "- ") ? 2 : 0;
}

static void write_text(Pen *pen, const Block *block) {
    bool prose = block->kind == BLOCK_TEXT;
    size_t end = prose ? size_min(pen->style.width, WIDEST_PROSE) : pen->style.width;
    StringList lines = text_lines(pen->scratch, block->text);
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = pen_clean(pen, lines.items[i]);
        size_t spaces = strspn(line, " ");
        size_t indent = size_min(spaces, end / 2);
        size_t hang = prose ? bullet_width(line + spaces) : CONTINUATION;
        pen_go_to(pen, indent);
        pen_wrap(pen, ink_of_tone(block->tone), line + spaces, indent + hang, end);
    }
}

// The line at fault is never wrapped, or the caret would point at nothing. It is cut instead.
static void write_excerpt(Pen *pen, const Error *error) {
    size_t caret = size_min(error->caret, strlen(error->excerpt));
    const char *before = pen_clean(pen, arena_slice(pen->scratch, error->excerpt, caret));
    const char *after = pen_clean(pen, error->excerpt + caret);
    const char *dots = ellipsis(pen->style.unicode);
    size_t room = pen->style.width - COLUMN_GAP;
    size_t room_before = room - size_min(unicode_width(after) + 1, room / 3);
    pen_skip(pen, COLUMN_GAP);
    if (unicode_width(before) > room_before) {
        before += fit_prefix(before, unicode_width(before) - room_before + unicode_width(dots) + 1);
        pen_put(pen, INK_FAINT, dots);
    }
    pen_put(pen, INK_PLAIN, before);
    size_t column = pen->column;
    size_t room_after = size_less(pen->style.width, column);
    bool cut = unicode_width(after) > room_after;
    size_t kept = fit_prefix(after, size_less(room_after, cut ? unicode_width(dots) : 0));
    pen_put(pen, INK_PLAIN, arena_slice(pen->scratch, after, kept));
    pen_put(pen, INK_FAINT, cut ? dots : "");
    pen_end_line(pen);
    pen_go_to(pen, column);
    pen_put(pen, INK_BAD, "^");
    pen_end_line(pen);
}

static void write_error(Pen *pen, const Error *error) {
    Error heading = *error;
    heading.excerpt[0] = heading.fix[0] = '\0';
    heading.caret = 0;
    const char *cause = pen_clean(pen, error_describe(pen->scratch, &heading));
    pen_wrap(pen, INK_BAD, cause, 0, pen->style.width);
    if (error->excerpt[0])
        write_excerpt(pen, error);
    StringList fix = text_lines(pen->scratch, error->fix);
    for (size_t i = 0; i < fix.count; i++)
        pen_wrap(pen, INK_PLAIN, pen_clean(pen, fix.items[i]), 0, pen->style.width);
}

static void write_block(Pen *pen, const Block *block) {
    switch (block->kind) {
    case BLOCK_TEXT:
    case BLOCK_LINES: write_text(pen, block); break;
    case BLOCK_GAP: pen_end_line(pen); break;
    case BLOCK_PAUSE: break;
    case BLOCK_ERROR: write_error(pen, block->error); break;
    case BLOCK_TABLE: write_table(pen, &block->table); break;
    case BLOCK_PLAY: write_play(pen, &block->play); break;
    case BLOCK_TREE: write_tree(pen, &block->tree); break;
    case BLOCK_BARS: write_bars(pen, &block->bars); break;
    case BLOCK_GRID: write_grid(pen, &block->grid); break;
    }
}

const char *terminal_render(Arena *arena, const View *view, const TerminalStyle *style) {
    Pen pen = {.text = {.arena = arena}, .scratch = arena_new(), .style = *style};
    pen.style.width = size_max(style->width, NARROWEST);
    View shown = style->spoken ? spoken_view(pen.scratch, view) : *view;
    for (size_t i = 0; i < shown.blocks.count; i++)
        write_block(&pen, &shown.blocks.items[i]);
    arena_free(pen.scratch);
    return text_string(&pen.text);
}
