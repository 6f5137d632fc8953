// Keeps the picture in the page for teachers true: it is made here from what the program draws on
// a terminal. Run with REDRAW_PICTURE=1 to write it afresh.
#include "support/run.h"

#include "base/path.h"
#include "base/unicode.h"
#include "view/markup.h"

static const char PICTURE[] = "docs/projector.svg";

enum { COLUMNS = 80, ROWS = 24, CELL_WIDTH = 10, CELL_HEIGHT = 20, BORDER = 10 };

typedef struct {
    Text svg;
    size_t row;
    size_t column;
    const char *colour;
    bool bold;
} Painter;

static void obey_code(Painter *painter, const char *code) {
    static const char *const COLOURS[][2] = {{"2m", "#94a3b8"},
                                             {"31m", "#f87171"},
                                             {"32m", "#4ade80"},
                                             {"35m", "#e879f9"},
                                             {"36m", "#22d3ee"}};
    painter->bold = starts_with(code, "1m");
    painter->colour = "#f1f5f9";
    for (size_t i = 0; i < COUNT_OF(COLOURS); i++)
        if (starts_with(code, COLOURS[i][0]))
            painter->colour = COLOURS[i][1];
}

// Blocks and rules are drawn as shapes, since few fonts fill a whole cell.
static bool paint_shape(Painter *painter, const char *text, size_t count) {
    static const struct {
        const char *character;
        int top;
        int height;
        const char *opacity;
    } SHAPES[] = {{"█", 0, 20, "1"},  {"▒", 0, 20, ".45"}, {"▀", 0, 10, "1"},
                  {"▄", 10, 10, "1"}, {"━", 9, 3, "1"},    {"─", 10, 1, "1"}};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        if (!starts_with(text, SHAPES[i].character))
            continue;
        text_format(
            &painter->svg,
            "<rect x=\"%zu\" y=\"%zu\" width=\"%zu\" height=\"%d\" fill=\"%s\" opacity=\"%s\"/>\n",
            BORDER + painter->column * CELL_WIDTH,
            BORDER + painter->row * CELL_HEIGHT + (size_t)SHAPES[i].top, count * CELL_WIDTH,
            SHAPES[i].height, painter->colour, SHAPES[i].opacity);
        return true;
    }
    return false;
}

// Paints a word, or a run of one character that is not ASCII. Returns its length in bytes.
static size_t paint_run(Painter *painter, const char *text) {
    int32_t character = 0;
    size_t step = unicode_next(text, &character);
    size_t length = step;
    while (step == 1 ? text[length] > ' ' && text[length] <= '~'
                     : strncmp(text, text + length, step) == 0)
        length += step;
    size_t count = length / step;
    if (!paint_shape(painter, text, count))
        text_format(&painter->svg, "<text x=\"%zu\" y=\"%zu\" fill=\"%s\"%s>%s</text>\n",
                    BORDER + painter->column * CELL_WIDTH, BORDER + painter->row * CELL_HEIGHT + 15,
                    painter->colour, painter->bold ? " font-weight=\"bold\"" : "",
                    markup_escape(test_arena(), arena_slice(test_arena(), text, length)));
    painter->column += count;
    return length;
}

static const char *picture_of(const char *frame) {
    Painter painter = {.svg = {.arena = test_arena()}};
    obey_code(&painter, "0m");
    svg_open(&painter.svg, COLUMNS * CELL_WIDTH + 2 * BORDER, ROWS * CELL_HEIGHT + 2 * BORDER,
             "The projector view");
    text_add(&painter.svg, "<rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"#0f172a\"/>\n<g "
                           "font-size=\"16.6\" shape-rendering=\"crispEdges\">\n");
    while (*frame) {
        if (*frame == '\033') {
            obey_code(&painter, frame + 2);
            frame += 3 + strspn(frame + 2, "0123456789;?");
        } else if (strchr(" \r\n", *frame)) {
            painter.row += *frame == '\n';
            painter.column = *frame++ == ' ' ? painter.column + 1 : 0;
        } else {
            frame += paint_run(&painter, frame);
        }
    }
    text_add(&painter.svg, "</g>\n</svg>\n");
    return text_string(&painter.svg);
}

TEST(the_picture_is_what_the_program_draws) {
    Pty *pty = pty_start(COLUMNS, ROWS, (const char *const[]){"present", "difference", NULL});
    pty_expect(pty, "step 1 of");
    pty_type(pty, "goto watched-game\r2 5\r\004");
    assert_int_equal(pty_finish(pty), 0);
    const char *frame = pty_raw_output(pty);
    for (const char *next = strstr(frame, "\033[H"); next; next = strstr(next + 1, "\033[H"))
        frame = next;
    const char *picture = picture_of(frame);
    assert_has(picture, ">new<");
    if (getenv("REDRAW_PICTURE"))
        assert_true(path_write_file(PICTURE, picture, NULL));
    if (!same_text(file_text(PICTURE), picture))
        fail_msg("%s is out of date. Run: REDRAW_PICTURE=1 make run/e2e/test_projector_picture",
                 PICTURE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_picture_is_what_the_program_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
