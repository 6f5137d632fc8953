#include "course/step/show.h"

#include <string.h>

#include "base/text.h"
#include "course/step/question.h"
#include "course/step/recheck.h"
#include "game/rules/record.h"
#include "game/search/table.h"
#include "game/search/tree.h"
#include "tutor/guide/walk.h"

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

static bool show_fault(const Stage *stage, View *view, Error *error) {
    if (error->line == 0)
        error_place(error, &stage->step->yaml->place);
    view_error(view, error);
    return false;
}

static bool show_demo(const Stage *stage, View *view) {
    PlayView whole = record_view(view->arena, stage->setup, &stage->watch, &stage->moves, 0);
    for (size_t i = 0; i < whole.rows.count; i++) {
        PlayView row = {
            .watch_names = whole.watch_names, .start = &whole.rows.items[0], .continues = i > 0};
        LIST_PUSH(view->arena, &row.rows, whole.rows.items[i]);
        if (i > 0)
            view_pause(view);
        view_play(view, row);
    }
    return true;
}

static bool names_a_counter(const Game *game, const YamlNode *node) {
    for (size_t i = 0; node && i < game->counters.count; i++)
        if (same_text(node->text, game->counters.items[i].name))
            return true;
    return false;
}

// A question's moves, without whatever could be the very answer: the watched quantities, or even
// the boards.
static void show_moves_so_far(const Stage *stage, View *view) {
    Arena *arena = view->arena;
    const YamlNode *of = yaml_get(stage->step->yaml, "of");
    const YamlNode *asked = of ? of : yaml_get(stage->step->yaml, "equals");
    const ExprList nothing = {0};
    if (names_a_counter(stage->game->rules, asked)) {
        StringList moves = {0};
        for (size_t i = 0; i < stage->moves.count; i++) {
            LIST_PUSH(arena, &moves,
                      arena_format(arena, "`%s`", move_text(arena, &stage->moves.items[i])));
        }
        view_play(view, record_view(arena, stage->setup, &nothing, &(MoveList){0}, 0));
        view_say(view, TONE_PLAIN, "Then: %s", text_join(arena, &moves, ", "));
        return;
    }
    bool safe = !asked || same_text(asked->text, "winner") || ends_with(asked->text, " moves");
    view_play(view,
              record_view(arena, stage->setup, safe ? &stage->watch : &nothing, &stage->moves, 0));
}

static void show_question(const Stage *stage, View *view) {
    const Step *step = stage->step;
    if (stage->moves.count > 0)
        show_moves_so_far(stage, view);
    for (size_t i = 0; i < step->options.count; i++) {
        view_say(view, TONE_PLAIN, "(%c) %s", (int)('a' + i),
                 stage_fill(view->arena, stage, step->options.items[i]));
    }
}

static bool show_tree(const Stage *stage, View *view) {
    TreeView tree = {0};
    Error error;
    if (search_tree(view->arena, stage->setup, &(TreeOptions){.watch = stage->watch}, &tree,
                    &error) != SEARCH_DONE)
        return show_fault(stage, view, &error);
    view_tree(view, tree);
    return true;
}

static bool show_table(const Stage *stage, View *view) {
    Arena *arena = view->arena;
    const YamlNode *with = yaml_get(stage->step->yaml, "with");
    const char *board = NULL;
    StringList settings = {0};
    for (size_t i = 0; i < with->items.count; i++) {
        const YamlNode *node = with->items.items[i];
        if (same_text(node->key, "board")) {
            board = node->text;
            continue;
        }
        const char *value = arena_decimal(arena, binding_find(stage->values, node->key));
        for (size_t range = 0; range < stage->ranges.count; range++)
            if (same_text(stage->ranges.items[range].name, node->key))
                value = arena_format(arena, "%s..%" PRId64, value, stage->ranges.items[range].high);
        LIST_PUSH(arena, &settings, arena_format(arena, "%s=%s", node->key, value));
    }
    SolvedTable table;
    Error error;
    if (!table_read(arena, stage->game->rules, &settings, board, &table, &error))
        return show_fault(stage, view, &error);
    // Only a step's own `watch` adds columns, since they turn a strip into a line for each start.
    const YamlNode *watch = yaml_get(stage->step->yaml, "watch");
    StringList headings = record_headings(arena, &stage->watch);
    for (size_t i = 0; watch && i < stage->watch.count; i++) {
        LIST_PUSH(arena, &table.columns,
                  ((TableColumn){COLUMN_TERM, headings.items[i], stage->watch.items[i]}));
    }
    OracleSource source = lesson_game_oracle(stage->game);
    table.oracle = source.get(source.context);
    table.budget = table.oracle ? budget_quick() : table.budget;
    return table_show(&table, view, &error) == SEARCH_DONE || show_fault(stage, view, &error);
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

static bool show_walk(const Stage *stage, View *view) {
    ProofTask task = stage_proof_task(stage);
    ModelWalk walk = {0};
    ModelFault fault = {0};
    task.small_steps = false;
    if (!walk_model(view->arena, &task, &walk, &fault)) {
        Error error = show_model_fault(stage, &fault);
        return show_fault(stage, view, &error);
    }
    for (size_t i = 0; i < walk.lines.count; i++) {
        const WalkLine *line = &walk.lines.items[i];
        view_lines(view, TONE_TITLE, "%s", line->text);
        if (line->gloss)
            view_say(view, TONE_PLAIN, "    %s", line->gloss);
        if (line->tried)
            view_say(view, TONE_QUIET, "    %s", line->tried);
        if ((line->gloss || line->tried) && i + 1 < walk.lines.count)
            view_pause(view);
    }
    return true;
}

bool show_body(const Stage *stage, View *view) {
    switch (stage->step->kind) {
    case STEP_DEMO: return show_demo(stage, view);
    case STEP_TREE: return show_tree(stage, view);
    case STEP_TABLE: return show_table(stage, view);
    case STEP_WALK: return show_walk(stage, view);
    case STEP_RECHECK: recheck_show(stage, NULL, view); return true;
    case STEP_PREDICT:
    case STEP_ASK:
    case STEP_CHOOSE: show_question(stage, view); return true;
    default: return true;
    }
}

void show_text(const Stage *stage, View *view) {
    show_passage(view, step_needs_input(stage->step) ? TONE_QUESTION : TONE_PLAIN, stage->text);
}

void show_model(const Stage *stage, View *view) {
    const Step *step = stage->step;
    if (step->kind == STEP_INVENT)
        view_say(view, TONE_PLAIN, "One way to change the rules:");
    else
        view_say(view, TONE_PLAIN, "One proof of `%s`:", step->theorem);
    StringList lines = text_lines(view->arena, step->model);
    Text indented = {.arena = view->arena};
    for (size_t i = 0; i < lines.count; i++)
        if (!is_blank(lines.items[i]))
            text_format(&indented, "%s  %s", indented.length > 0 ? "\n" : "", lines.items[i]);
    view_lines(view, TONE_PLAIN, "%s", text_string(&indented));
}

bool show_after(const Stage *stage, View *view) {
    const Step *step = stage->step;
    if (step_is_question(step)) {
        Error error;
        const Question *question = question_open(view->arena, stage, &error);
        if (!question)
            return show_fault(stage, view, &error);
        view_say(view, TONE_GOOD, "%s", question_truth(question)->sentence);
    } else if (step->kind == STEP_PROVE || step->kind == STEP_INVENT) {
        show_model(stage, view);
    }
    show_passage(view, TONE_PLAIN, stage->explain);
    return true;
}
