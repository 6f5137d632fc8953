#include "course/step/show.h"

#include <string.h>

#include "base/text.h"
#include "course/glossary/glossary.h"

static void end_paragraph(View *view, Tone tone, Text *paragraph) {
    if (paragraph->length > 0)
        view_say(view, tone, "%s", text_string(paragraph));
    *paragraph = (Text){.arena = view->arena};
}

// A `|` block keeps its line ends and a `>` block has one between paragraphs, so a line end is
// a break where a sentence ends or an item of a list begins.
static bool breaks_before(const Text *paragraph, const char *line) {
    return paragraph->length > 0 && (strchr(".?!:", paragraph->bytes[paragraph->length - 1]) ||
                                     starts_with(line, "- ") || starts_with(line, "* "));
}

void show_passage(View *view, Tone tone, const char *text) {
    StringList lines = text_lines(view->arena, text ? text : "");
    Text paragraph = {.arena = view->arena};
    while (lines.count > 0 && is_blank(lines.items[lines.count - 1]))
        lines.count--;
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (is_blank(line) || line[0] == ' ' || breaks_before(&paragraph, line))
            end_paragraph(view, tone, &paragraph);
        if (is_blank(line))
            view_gap(view);
        else if (line[0] == ' ')
            view_lines(view, TONE_PLAIN, "%s", line);
        else
            text_format(&paragraph, "%s%s", paragraph.length > 0 ? " " : "", line);
    }
    end_paragraph(view, tone, &paragraph);
}

bool show_fault(const Stage *stage, View *view, Error *error) {
    if (error->line == 0)
        error_place(error, &stage->step->yaml->place);
    view_error(view, error);
    return false;
}

Error show_model_fault(const Stage *stage, const ModelFault *fault) {
    const YamlNode *node = yaml_get(stage->step->yaml, fault->key ? fault->key : "model");
    node = node ? node : yaml_get(stage->step->yaml, "model");
    const char *line = node->text;
    for (size_t i = 1; i < fault->line && strchr(line, '\n'); i++)
        line = strchr(line, '\n') + 1;
    Error error = fault->error;
    error.excerpt[0] = '\0';
    error.caret = 0;
    Place place = yaml_place_at(node, (size_t)(line - node->text) + strspn(line, " "));
    error_place(&error, &place);
    return error;
}

void show_new_words(const Step *step, View *view) {
    const Glossary glossary =
        step->introduces.count > 0 ? glossary_read(view->arena) : (Glossary){0};
    for (size_t i = 0; i < step->introduces.count; i++) {
        const GlossaryEntry *entry = glossary_find(&glossary, step->introduces.items[i]);
        if (entry)
            view_say(view, TONE_HINT, "New word: %s", entry->means);
    }
}

void show_text(const Stage *stage, View *view) {
    show_passage(view, step_needs_input(stage->step) ? TONE_QUESTION : TONE_PLAIN, stage->text);
}

bool show_walk_model(const Stage *stage, ModelWalk *walk, View *view) {
    ProofTask task = stage_proof_task(stage);
    ModelFault fault = {0};
    task.small_steps = false;
    if (walk_model(view->arena, &task, walk, &fault))
        return true;
    Error error = show_model_fault(stage, &fault);
    walk->lines.count = 0;
    return show_fault(stage, view, &error);
}

void show_model(const Step *step, View *view) {
    StringList lines = text_lines(view->arena, step->model);
    Text indented = {.arena = view->arena};
    for (size_t i = 0; i < lines.count; i++)
        if (!is_blank(lines.items[i]))
            text_format(&indented, "%s  %s", indented.length > 0 ? "\n" : "", lines.items[i]);
    view_lines(view, TONE_PLAIN, "%s", text_string(&indented));
}
