#include "base/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <utf8proc.h>

#include "base/host.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/text.h"
#include "base/unicode.h"

typedef enum { ENCODING_UTF8, ENCODING_UTF16_LITTLE, ENCODING_UTF16_BIG } Encoding;

static const char SAVE_AS_UTF8[] = "In your editor, choose Save As, as plain text in UTF-8.";

static bool begins(const char *bytes, size_t length, const char *mark, size_t mark_length) {
    return length >= mark_length && memcmp(bytes, mark, mark_length) == 0;
}

// With no BOM, UTF-16 shows itself by a zero in the same half of most pairs of bytes.
static Encoding find_encoding(const char *bytes, size_t length) {
    if (begins(bytes, length, "\xFF\xFE", 2))
        return ENCODING_UTF16_LITTLE;
    if (begins(bytes, length, "\xFE\xFF", 2))
        return ENCODING_UTF16_BIG;
    size_t zeros[2] = {0, 0};
    for (size_t i = 0; i < length; i++)
        zeros[i % 2] += bytes[i] == '\0';
    if (zeros[1] > length / 4 && zeros[0] < zeros[1] / 4 + 1)
        return ENCODING_UTF16_LITTLE;
    if (zeros[0] > length / 4 && zeros[1] < zeros[0] / 4 + 1)
        return ENCODING_UTF16_BIG;
    return ENCODING_UTF8;
}

static int32_t unit_at(const char *bytes, Encoding encoding) {
    const unsigned char first = (unsigned char)bytes[0];
    const unsigned char second = (unsigned char)bytes[1];
    return encoding == ENCODING_UTF16_BIG ? first << 8 | second : second << 8 | first;
}

// Broken UTF-16 comes out as broken UTF-8, which is then reported with its place.
static Text from_utf16(Arena *arena, const char *bytes, size_t length, Encoding encoding) {
    Text text = {.arena = arena};
    for (size_t at = 0; at + 1 < length; at += 2) {
        int32_t character = unit_at(bytes + at, encoding);
        const int32_t next = at + 3 < length ? unit_at(bytes + at + 2, encoding) : 0;
        if ((character & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FF) << 10) + (next & 0x3FF);
            at += 2;
        }
        utf8proc_uint8_t encoded[4];
        const utf8proc_ssize_t size = utf8proc_encode_char(character, encoded);
        text_add_bytes(&text, (const char *)encoded, (size_t)size);
    }
    if (length % 2)
        text_add_char(&text, '\xFF');
    return text;
}

static Text with_plain_line_ends(Arena *arena, const char *bytes, size_t length) {
    static const char BOM[] = "\xEF\xBB\xBF";
    while (begins(bytes, length, BOM, strlen(BOM))) {
        bytes += strlen(BOM);
        length -= strlen(BOM);
    }
    // Some DOS editors end a file with Ctrl-Z.
    if (length && bytes[length - 1] == '\x1A')
        length--;
    Text text = {
        .arena = arena, .bytes = arena_alloc(arena, length + 1, 1), .capacity = length + 1};
    for (size_t i = 0; i < length; i++)
        if (bytes[i] != '\r' || i + 1 == length || bytes[i + 1] != '\n')
            text.bytes[text.length++] = (char)(bytes[i] == '\r' ? '\n' : bytes[i]);
    return text;
}

static bool about_file(Error *error, const char *path) {
    error_place(error, &(Place){.file = path});
    return false;
}

static bool check_is_text(const char *path, const Text *text, Encoding encoding, Error *error) {
    const char *bytes = text_string(text);
    if (begins(bytes, text->length, "PK\3\4", 4) || starts_with(bytes, "{\\rtf") ||
        starts_with(bytes, "%PDF") || starts_with(bytes, "\xD0\xCF\x11\xE0")) {
        error_set(error, "This is a word processor's document or an archive, not plain text.");
        error_fix(error, SAVE_AS_UTF8);
        return about_file(error, path);
    }
    const size_t fault = unicode_valid_prefix(bytes, strlen(bytes));
    if (fault == text->length)
        return true;
    if (strlen(bytes) < text->length)
        error_set(error, "This file holds a zero byte, so it is damaged or is not plain text.");
    else if (encoding == ENCODING_UTF8)
        error_set(error, "This character is not UTF-8. The file was probably saved in an older "
                         "encoding, such as Latin-1 or Windows-1252.");
    else
        error_set(error, "This UTF-16 file is damaged or cut short here.");
    error_fix(error, SAVE_AS_UTF8);
    error_point(error, bytes, fault);
    error_place(error, &(Place){.file = path, .line = 1, .column = 1});
    return false;
}

static bool check_line_lengths(const Source *source, Error *error) {
    for (size_t i = 0; i < source->lines.count; i++) {
        if (strlen(source->lines.items[i]) > LIMIT_LINE_BYTES) {
            error_set(error, "This line is longer than the limit of %d bytes.", LIMIT_LINE_BYTES);
            error_fix(error, "Split it into shorter lines.");
            const Place place = source_place(source, i + 1, 1);
            error_place(error, &place);
            return false;
        }
    }
    return true;
}

bool source_decode(Arena *arena, const char *path, const char *bytes, size_t length, Source *source,
                   Error *error) {
    if (length > LIMIT_FILE_BYTES) {
        error_set(error, "This file is larger than the limit of %d bytes.", LIMIT_FILE_BYTES);
        error_fix(error, "Check that it is the file that you meant, or split it.");
        return about_file(error, path);
    }
    const Encoding encoding = find_encoding(bytes, length);
    if (encoding != ENCODING_UTF8) {
        const Text converted = from_utf16(arena, bytes, length, encoding);
        bytes = text_string(&converted);
        length = converted.length;
    }
    const Text text = with_plain_line_ends(arena, bytes, length);
    if (!check_is_text(path, &text, encoding, error))
        return false;
    *source = (Source){.path = path ? arena_string(arena, path) : NULL,
                       .text = text_string(&text),
                       .lines = text_lines(arena, text_string(&text))};
    return check_line_lengths(source, error);
}

static bool cannot_read(const char *path, int cause, Error *error) {
    if (cause == ENOENT) {
        error_set(error, "There is no file with this name.");
        error_fix(error, "Check the spelling, and which folder it is in.");
    } else if (path_is_folder(path)) {
        error_set(error, "This is a folder, not a file.");
        error_fix(error, "Name a file inside it.");
    } else {
        error_set(error, "This file cannot be read: %s.", strerror(cause));
    }
    return about_file(error, path);
}

bool source_read(Arena *arena, const char *path, Source *source, Error *error) {
    HostFile file = 0;
    HostFault fault = host()->open(path, OPEN_READ, &file);
    if (fault)
        return cannot_read(path, fault, error);
    // Only the pages that are read into are ever touched.
    char *bytes = heap_resize(NULL, LIMIT_FILE_BYTES + 1, 1);
    size_t length = 0;
    fault = host_read(file, bytes, LIMIT_FILE_BYTES + 1, &length);
    host()->close(file);
    const bool read = fault ? cannot_read(path, fault, error)
                            : source_decode(arena, path, bytes, length, source, error);
    free(bytes);
    return read;
}

Place source_place(const Source *source, size_t line, size_t column) {
    const bool exists = line >= 1 && line <= source->lines.count;
    return (Place){.file = source->path,
                   .line = line,
                   .column = column,
                   .line_text = exists ? source->lines.items[line - 1] : NULL};
}
