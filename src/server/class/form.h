// Named texts, as a browser sends them. Requests and the class's own files are both made of these.
#ifndef SERVER_CLASS_FORM_H
#define SERVER_CLASS_FORM_H

#include "base/text.h"

typedef struct {
    const char *name;
    const char *value;
} FormField;

typedef LIST(FormField) Form;

// Fields end at `&` or a newline. False if one has no `=`, a broken escape, or is not UTF-8 text.
bool form_read(Arena *arena, const char *bytes, size_t length, Form *form);
const char *form_write(Arena *arena, const Form *form); // a field on each line

const char *form_get(const Form *form, const char *name); // NULL if it is absent
// False unless the field is a number below `bound`.
bool form_get_number(const Form *form, const char *name, size_t bound, size_t *number);

// A NULL value takes the field out. The form's items are never changed, so copies may share them.
void form_set(Arena *arena, Form *form, const char *name, const char *value);
void form_set_number(Arena *arena, Form *form, const char *name, size_t number);

void form_escape(Text *text, const char *value); // as for an address

#endif
