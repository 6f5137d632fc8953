// Writes JSON on one line, with the commas and escapes seen to.
#ifndef VIEW_JSON_H
#define VIEW_JSON_H

#include <stdint.h>

#include "base/text.h"

// Start from json_start.
typedef struct {
    Text text;
    bool needs_comma;
} Json;

Json json_start(Arena *arena);

// In an object every value has a `key`. In an array, and for the outermost value, it is NULL.
void json_open_object(Json *json, const char *key);
void json_close_object(Json *json);
void json_open_array(Json *json, const char *key);
void json_close_array(Json *json);

// An array of what `add(json, &item)` writes for each item of a LIST.
#define JSON_ARRAY(json, key, list, add)                                                           \
    do {                                                                                           \
        json_open_array((json), (key));                                                            \
        for (size_t added = 0; added < (list)->count; added++)                                     \
            (add)((json), &(list)->items[added]);                                                  \
        json_close_array(json);                                                                    \
    } while (0)

void json_string(Json *json, const char *key, const char *value); // NULL writes null
void json_strings(Json *json, const char *key, const StringList *values);
void json_bool(Json *json, const char *key, bool value);
void json_null(Json *json, const char *key);
void json_ready(Json *json, const char *key, const char *value); // JSON already; NULL writes null

// A number up to 2^53 in size, which every reader holds exactly, and a decimal string past that.
void json_integer(Json *json, const char *key, mpz_srcptr value);
void json_count(Json *json, const char *key, uint64_t value);

// Ends the line, and returns all the lines so far. Another value may follow.
const char *json_end_line(Json *json);

#endif
