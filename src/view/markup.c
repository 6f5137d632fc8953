#include "view/markup.h"

#include "base/unicode.h"

const char *markup_escape(Arena *arena, const char *text) {
    Text escaped = {.arena = arena};
    for (const char *at = unicode_printable(arena, text ? text : "", false); *at;) {
        int32_t character = 0;
        size_t length = unicode_next(at, &character);
        switch (character) {
        case '&': text_add(&escaped, "&amp;"); break;
        case '<': text_add(&escaped, "&lt;"); break;
        case '>': text_add(&escaped, "&gt;"); break;
        case '"': text_add(&escaped, "&quot;"); break;
        case 0xfffe: // XML allows neither of these
        case 0xffff: text_add(&escaped, "&#xfffd;"); break;
        default: text_add_bytes(&escaped, at, length);
        }
        at += length;
    }
    return text_string(&escaped);
}

void svg_open(Text *svg, double width, double height, const char *title) {
    text_format(svg,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%.0f\" height=\"%.0f\" "
                "viewBox=\"0 0 %.0f %.0f\" role=\"img\" "
                "font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\">\n"
                "<title>%s</title>\n",
                width, height, width, height, markup_escape(svg->arena, title));
}
