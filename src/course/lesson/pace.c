#include "course/lesson/pace.h"

#include "base/arithmetic.h"
#include "base/text.h"

enum { ROWS_FOR_PROMPTS = 2, FEWEST_ROWS = 8 };

static View join_plays(const View *view) {
    View joined = {.arena = view->arena};
    for (size_t i = 0; i < view->blocks.count; i++) {
        const Block *block = &view->blocks.items[i];
        Block *last =
            joined.blocks.count > 0 ? &joined.blocks.items[joined.blocks.count - 1] : NULL;
        if (block->kind == BLOCK_PLAY && last && last->kind == BLOCK_PLAY &&
            view->blocks.items[i - 1].kind == BLOCK_PAUSE)
            for (size_t row = 0; row < block->play.rows.count; row++)
                LIST_PUSH(view->arena, &last->play.rows, block->play.rows.items[row]);
        else if (block->kind != BLOCK_PAUSE)
            LIST_PUSH(view->arena, &joined.blocks, *block);
    }
    return joined;
}

static StringList render_block(Arena *arena, Block block, const TerminalStyle *style) {
    TerminalStyle plain = *style;
    plain.colour = false;
    const View alone = {.arena = arena, .blocks = {&block, 1, 1}};
    return text_lines(arena,
                      block.kind == BLOCK_GAP ? "\n" : terminal_render(arena, &alone, &plain));
}

// The lines from this block to the next gap or pause, as far as a screen holds.
static size_t paragraph_height(const View *view, size_t from, const TerminalStyle *style,
                               size_t room) {
    size_t height = 0;
    for (size_t i = from; i < view->blocks.count && height <= room; i++) {
        Block block = view->blocks.items[i];
        if (block.kind == BLOCK_PAUSE || (block.kind == BLOCK_GAP && i > from))
            break;
        height += render_block(view->arena, block, style).count;
    }
    return height;
}

static void make_room(View *paced, size_t *used, size_t height, size_t room) {
    if (*used > 0 && *used + height > room) {
        view_pause(paced);
        *used = 0;
    }
}

void pace_view(View *view, const TerminalStyle *style, size_t rows) {
    if (rows == 0) {
        *view = join_plays(view);
        return;
    }
    size_t room = size_max(rows, FEWEST_ROWS) - ROWS_FOR_PROMPTS;
    size_t used = 0;
    View paced = {.arena = view->arena};
    for (size_t i = 0; i < view->blocks.count; i++) {
        Block block = view->blocks.items[i];
        StringList lines = render_block(view->arena, block, style);
        if (block.kind == BLOCK_GAP)
            make_room(&paced, &used, paragraph_height(view, i, style, room), room);
        if (lines.count <= room) {
            make_room(&paced, &used, lines.count, room);
            LIST_PUSH(view->arena, &paced.blocks, block);
            used = block.kind == BLOCK_PAUSE ? 0 : used + lines.count;
            continue;
        }
        for (size_t line = 0; line < lines.count; line++, used++) {
            make_room(&paced, &used, 1, room);
            view_lines(&paced, block.tone, "%s", lines.items[line]);
        }
    }
    *view = paced;
}
