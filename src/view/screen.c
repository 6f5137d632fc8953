#include "view/screen.h"

#include "base/text.h"

bool screen_has_proof(const Screen *screen) {
    return screen->proof.count > 0 || screen->proof_is_the_rooms;
}

static void add_parts(View *view, const View *parts, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (parts[i].blocks.count > 0 && view->blocks.count > 0)
            view_gap(view);
        view_append(view, &parts[i]);
    }
}

static void show_slide(const Screen *screen, View *view) {
    View body = {.arena = view->arena};
    if (screen->proof.count > 0) {
        view_lines(&body, TONE_PLAIN, "%s", text_join(view->arena, &screen->proof, "\n"));
    } else if (!screen_has_proof(screen)) {
        if (screen->figure.rows.count > 0)
            view_play(&body, screen->figure);
        view_append(&body, &screen->earlier);
        view_append(&body, &screen->latest);
    }
    const View upper[] = {screen->evidence, screen->text, body, screen->remarks};
    const View lower[] = {screen->reply, screen->answer};
    add_parts(view, upper, COUNT_OF(upper));
    add_parts(view, screen->votes.items, screen->votes.count);
    add_parts(view, screen->results.items, screen->results.count);
    add_parts(view, lower, COUNT_OF(lower));
}

void screen_show(const Screen *screen, View *view) {
    if (screen->overlay.blocks.count > 0)
        view_append(view, &screen->overlay);
    else
        show_slide(screen, view);
    add_parts(view, &screen->notice, 1);
}
