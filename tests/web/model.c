// model LESSON SEED: prints the lines that finish a lesson, for the page's tests to type.
#include <stdio.h>
#include <stdlib.h>

#include "course/authoring/model.h"

int main(int argc, char **argv) {
    Arena *arena = arena_new();
    Error error;
    const Lesson *lesson = argc == 3 ? lesson_open(arena, argv[1], &error) : NULL;
    Findings findings = {0};
    const StringList lines =
        lesson ? model_lines(arena, lesson, strtoull(argv[2], NULL, 10), &findings)
               : (StringList){0};
    for (size_t i = 0; i < lines.count; i++)
        puts(lines.items[i]);
    arena_free(arena);
    return !lesson || findings.count > 0;
}
