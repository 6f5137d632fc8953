#include "server/class/secret.h"

#include <ctype.h>
#include <string.h>

#include "base/host.h"
#include "base/text.h"

enum { KEY_DIGITS = 32, DRAWN_BYTES = 256 };

static const char *drawn_from(Arena *arena, const char *alphabet, size_t length, Error *error) {
    char bytes[DRAWN_BYTES];
    size_t count = 0;
    HostFile file = 0;
    if (!host()->open("/dev/urandom", OPEN_READ, &file)) {
        host_read(file, bytes, sizeof bytes, &count);
        host()->close(file);
    }
    const size_t letters = strlen(alphabet);
    Text secret = {.arena = arena};
    // The highest bytes are passed over, so that every letter is as likely.
    for (size_t i = 0; i < count && secret.length < length; i++)
        if ((unsigned char)bytes[i] < 256 - 256 % letters)
            text_add_char(&secret, alphabet[(unsigned char)bytes[i] % letters]);
    if (secret.length == length)
        return text_string(&secret);
    error_set(error, "A key could not be made, since /dev/urandom cannot be read.");
    return NULL;
}

const char *secret_key(Arena *arena, Error *error) {
    return drawn_from(arena, "0123456789abcdef", KEY_DIGITS, error);
}

const char *secret_code(Arena *arena, size_t letters, Error *error) {
    return drawn_from(arena, "CDFGHJKMNPQRTVWX34679", letters, error);
}

const char *secret_tidy_code(Arena *arena, const char *typed) {
    Text code = {.arena = arena};
    for (; *typed; typed++)
        if (*typed != ' ' && *typed != '-')
            text_add_char(&code, (char)toupper((unsigned char)*typed));
    return text_string(&code);
}

bool secret_matches(const char *secret, const char *given) {
    if (!secret || !given || !*secret || strlen(secret) != strlen(given))
        return false;
    volatile unsigned char difference = 0;
    for (size_t i = 0; secret[i]; i++)
        difference = difference | (unsigned char)(secret[i] ^ given[i]);
    return difference == 0;
}
