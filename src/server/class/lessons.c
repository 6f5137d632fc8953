#include "server/class/lessons.h"

bool lessons_open(SetLessons *set, const StringList *names, ClassLessons *lessons, Error *error) {
    *lessons = (ClassLessons){0};
    for (size_t i = 0; i < names->count; i++) {
        const Lesson *named = lesson_open(set->arena, names->items[i], error);
        if (!named || !set_lessons_give(set, named->path, error))
            return false;
        if (lessons_index(lessons, named->id) < lessons->count)
            return FAIL(error, "Two of those lessons have the id \"%s\". Name each lesson once.",
                        named->id);
        LIST_PUSH(set->arena, lessons, memo_find(&set->given, named->id));
    }
    return true;
}

size_t lessons_index(const ClassLessons *lessons, const char *id) {
    size_t index = 0;
    while (index < lessons->count && !same_text(lessons->items[index]->lesson->id, id))
        index++;
    return index;
}

Spot lessons_here(Arena *arena, const ClassLessons *lessons, const Settings *settings) {
    const size_t index = lessons_index(lessons, settings->lesson);
    return index < lessons->count ? spot_at(arena, lessons->items[index]->lesson, settings->step)
                                  : spot_at(arena, lessons->items[0]->lesson, 0);
}
