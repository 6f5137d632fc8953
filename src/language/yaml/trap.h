// The places where YAML does not mean what a person would take it to mean, and what to tell them.
#ifndef LANGUAGE_YAML_TRAP_H
#define LANGUAGE_YAML_TRAP_H

#include <yaml.h>

#include "base/source.h"

Place trap_place(const Source *source, yaml_mark_t mark);
const char *trap_text_at(const Place *place);     // the rest of its line
Place trap_moved_to(Place place, const char *at); // to another byte of its line

// False, with an error, for an event that libyaml accepts but would misread.
bool trap_check_event(const Source *source, const yaml_event_t *event, Error *error);

// Puts a failed parser's complaint in plain words, with a fix.
void trap_explain_failure(const Source *source, const yaml_parser_t *parser, Error *error);

#endif
