#include "terminal/piped.h"

#include <errno.h>
#include <poll.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>
#include <utf8proc.h>

#include "base/limits.h"
#include "base/text.h"
#include "terminal/interrupt.h"

enum { END = -1 };

typedef enum { PIPE_UNREAD, PIPE_UTF8, PIPE_UTF16_LITTLE, PIPE_UTF16_BIG } PipeEncoding;

// What has been read from standard input and not yet used.
static struct {
    unsigned char bytes[4096];
    size_t next;
    size_t count;
    bool ended;
    bool after_return;
    PipeEncoding encoding;
} input;

static int peek_byte(void) {
    while (input.next == input.count && !input.ended) {
        // Whoever is writing to us may be waiting for our answer to their last line.
        fflush(stdout);
        // poll, unlike read, is never restarted after Ctrl-C.
        struct pollfd waiting = {.fd = STDIN_FILENO, .events = POLLIN};
        if (poll(&waiting, 1, -1) < 0 && errno == EINTR && !interrupt_pending())
            continue;
        const ssize_t count =
            interrupt_pending() ? 0 : read(STDIN_FILENO, input.bytes, sizeof input.bytes);
        input.ended = count <= 0;
        input.next = 0;
        input.count = input.ended ? 0 : (size_t)count;
    }
    return input.next < input.count ? input.bytes[input.next] : END;
}

static int next_byte(void) {
    const int byte = peek_byte();
    input.next += byte != END;
    return byte;
}

static PipeEncoding find_encoding(void) {
    if (peek_byte() == END || input.count < 2)
        return PIPE_UTF8;
    const int first = input.bytes[0];
    const int second = input.bytes[1];
    if ((first == 0xFF && second == 0xFE) || (first && !second))
        return PIPE_UTF16_LITTLE;
    if ((first == 0xFE && second == 0xFF) || (!first && second))
        return PIPE_UTF16_BIG;
    return PIPE_UTF8;
}

// A byte of UTF-8, or a unit of UTF-16.
static int32_t next_unit(void) {
    const int first = next_byte();
    if (first == END || input.encoding == PIPE_UTF8)
        return first;
    const int second = next_byte();
    if (second == END)
        return END;
    return input.encoding == PIPE_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static void add_unit(Text *line, int32_t unit) {
    if (unit == 0 || input.encoding == PIPE_UTF8) {
        text_add_char(line, (char)(unit ? unit : 0xFF));
        return;
    }
    if ((unit & 0xFC00) == 0xD800)
        unit = 0x10000 + ((unit & 0x3FF) << 10) + (next_unit() & 0x3FF);
    utf8proc_uint8_t bytes[4];
    text_add_bytes(line, (const char *)bytes, (size_t)utf8proc_encode_char(unit, bytes));
}

const char *piped_line(Arena *arena) {
    static const char BOM[] = "\xEF\xBB\xBF";
    if (input.encoding == PIPE_UNREAD)
        input.encoding = find_encoding();
    int32_t unit = next_unit();
    if (unit == '\n' && input.after_return)
        unit = next_unit();
    if (unit == END || interrupt_pending())
        return NULL;
    Text line = {.arena = arena};
    for (size_t length = 0; unit != END && unit != '\n' && unit != '\r'; unit = next_unit()) {
        if (line.length <= LIMIT_LINE_BYTES)
            add_unit(&line, unit);
        // A line that never ends is the end of the input.
        if (++length > LIMIT_FILE_BYTES) {
            input.ended = true;
            input.next = input.count;
        }
    }
    input.after_return = unit == '\r';
    return text_string(&line) + (starts_with(text_string(&line), BOM) ? sizeof BOM - 1 : 0);
}
