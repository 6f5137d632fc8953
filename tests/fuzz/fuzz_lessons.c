#include "fuzz/fuzz.h"

#include "course/lesson/lesson.h"

static const char *fuzz_path(void) {
    return "lessons/fuzz.yaml";
}

static void fuzz_one(const Source *source, View *view, Error *error) {
    const YamlNode *root = yaml_read_text(view->arena, source->path, source->text, error);
    Findings findings = {0};
    if (root)
        lesson_from_yaml(view->arena, source->path, root, &findings);
    for (size_t i = 0; i < findings.count; i++)
        view_error(view, &findings.items[i]);
}
