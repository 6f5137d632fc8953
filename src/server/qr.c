#include "server/qr.h"

#include <qrencode.h>

#include "posix/shared_library.h"
#include "server/class/form.h"

enum { MARGIN = 4, TERMINAL_TRIM = 2 }; // a terminal has few lines, and half the margin will do

QrCode qr_of(Arena *arena, const char *text) {
    enum { VERSION = 4 };
    __typeof__(QRcode_encodeString) *encode = NULL;
    __typeof__(QRcode_free) *release = NULL;
    const SharedSymbol symbols[] = {{"QRcode_encodeString", (void *)&encode},
                                    {"QRcode_free", (void *)&release}};
    if (!shared_library_load("qrencode", VERSION, symbols, COUNT_OF(symbols)))
        return (QrCode){0};
    QRcode *made = encode(text, 0, QR_ECLEVEL_L, QR_MODE_8, 1);
    if (!made)
        return (QrCode){0};
    const size_t width = (size_t)made->width;
    const size_t size = width + 2 * (size_t)MARGIN;
    const QrCode code = {size, ARENA_ARRAY(arena, bool, size *size)};
    for (size_t i = 0; i < width * width; i++)
        code.dark[(MARGIN + i / width) * size + MARGIN + i % width] = made->data[i] & 1;
    release(made);
    return code;
}

const char *qr_image(Arena *arena, const QrCode *code) {
    Text svg = {.arena = arena};
    text_format(
        &svg,
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %zu %zu' "
        "shape-rendering='crispEdges'><rect width='100%%' height='100%%' fill='white'/><path d='",
        code->size, code->size);
    for (size_t i = 0; i < code->size * code->size; i++) {
        size_t run = 0;
        while (code->dark[i + run])
            run++;
        if (run > 0)
            text_format(&svg, "M%zu,%zuh%zuv1h-%zuz", i % code->size, i / code->size, run, run);
        i += run;
    }
    text_add(&svg, "'/></svg>");
    Text address = {.arena = arena};
    text_add(&address, "data:image/svg+xml,");
    form_escape(&address, text_string(&svg));
    return text_string(&address);
}

const char *qr_for_terminal(Arena *arena, const QrCode *code) {
    static const char *const HALVES[] = {" ", "▀", "▄", "█"};
    Text text = {.arena = arena};
    for (size_t row = TERMINAL_TRIM; row + TERMINAL_TRIM < code->size; row += 2) {
        text_add(&text, "  \033[30;107m");
        for (size_t column = TERMINAL_TRIM; column + TERMINAL_TRIM < code->size; column++) {
            const bool *upper = &code->dark[row * code->size + column];
            text_add(&text, HALVES[upper[0] + 2 * upper[code->size]]);
        }
        text_add(&text, "\033[0m\n");
    }
    return text_string(&text);
}
