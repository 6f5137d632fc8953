#include "tutor/discover/discover.h"
#include "app/commands.h"
#include "app/laboratory.h"
#include "base/text.h"
#include "game/rules/record.h"
#include "logic/values/print.h"
#include "proof/theorem.h"
#include "view/json.h"

static StringList reply_texts(Arena *arena, const Finding *finding) {
    StringList texts = {0};
    for (size_t i = 0; i < finding->replies.count; i++)
        LIST_PUSH(arena, &texts, statement_text(arena, &finding->replies.items[i]));
    return texts;
}

static void write_json(const Call *call, const Discovery *discovery) {
    Json json = json_start(call->arena);
    json_open_object(&json, NULL);
    json_open_array(&json, "found");
    for (size_t i = 0; i < discovery->found.count; i++) {
        const Finding *finding = &discovery->found.items[i];
        json_open_object(&json, NULL);
        json_string(&json, "kind", finding_kind_name(finding->kind));
        json_string(&json, "claim", print_expr(call->arena, finding->subject));
        json_bool(&json, "proved", finding->proved);
        if (finding->given)
            json_string(&json, "given", print_expr(call->arena, finding->given));
        if (!finding->proved)
            json_string(&json, "seen", finding->seen);
        const StringList replies = reply_texts(call->arena, finding);
        if (replies.count > 0)
            json_strings(&json, "replies", &replies);
        json_close_object(&json);
    }
    json_close_array(&json);
    json_string(&json, "theorem",
                discovery->theorem ? theorem_text(call->arena, discovery->theorem) : NULL);
    if (discovery->stopped)
        json_string(&json, "stopped", discovery->stopped);
    json_close_object(&json);
    call_write(call, json_end_line(&json));
}

static void tell_findings(const Setup *setup, const FindingList *found, bool proved, View *view) {
    bool has_title = false;
    for (size_t i = 0; i < found->count; i++) {
        const Finding *finding = &found->items[i];
        if (finding->proved != proved)
            continue;
        view_gap(view);
        if (!has_title)
            view_say(view, proved ? TONE_GOOD : TONE_HINT, "%s",
                     proved ? "Proved:" : "Only seen, so it may be false:");
        has_title = true;
        if (finding->colouring)
            view_play(view, record_dressed_view(view->arena, setup, NULL,
                                                (Scenery){.colouring = finding->colouring},
                                                &(MoveList){0}, 0));
        view_say(view, TONE_PLAIN, "%s", finding->words);
        if (finding->given)
            view_lines(view, TONE_PLAIN, "    given %s", print_expr(view->arena, finding->given));
        view_lines(view, TONE_PLAIN, "    %s: %s", finding_kind_name(finding->kind),
                   print_expr(view->arena, finding->subject));
        for (size_t j = 0; j < finding->replies.count; j++)
            view_lines(view, TONE_PLAIN, "    %s",
                       statement_text(view->arena, &finding->replies.items[j]));
        if (!proved)
            view_say(view, TONE_QUIET, "Seen %s.", finding->seen);
    }
}

static void show(const Call *call, const Setup *setup, const Discovery *discovery) {
    View view = {.arena = call->arena};
    view_say(&view, TONE_TITLE, "%s", setup->game->title);
    tell_findings(setup, &discovery->found, true, &view);
    if (discovery->theorem) {
        view_gap(&view);
        view_say(&view, TONE_GOOD, "So the checker accepts this:");
        view_lines(&view, TONE_PLAIN, "    theorem: %s",
                   theorem_text(call->arena, discovery->theorem));
        if (call_flag(call, "board"))
            view_say(&view, TONE_QUIET,
                     "That is about the game's own starts. For your board, use `solve`.");
    }
    tell_findings(setup, &discovery->found, false, &view);
    if (discovery->stopped) {
        view_gap(&view);
        view_say(&view, TONE_PLAIN, "%s There may be more to find.", discovery->stopped);
    } else if (discovery->found.count == 0 && !discovery->theorem)
        view_say(&view, TONE_PLAIN,
                 "No pattern was found among sums, products and remainders. There "
                 "may still be one: `table` can help you to see it.");
    call_show(call, &view);
}

static ExitCode run(Call *call) {
    Error error;
    const Setup *setup = workbench_setup(call, &error);
    if (!setup)
        return call_report(call, &error);
    Discovery discovery = discover(call->arena, setup);
    bool as_json = call_flag(call, "json") != NULL;
    if (as_json)
        write_json(call, &discovery);
    else
        show(call, setup, &discovery);

    const char *path = call_flag(call, "proof");
    if (!discovery.theorem) {
        if (path)
            call_refuse(call, "Nothing was proved, so %s was not written.", path);
        return path || discovery.found.count == 0 ? EXIT_UNDECIDED : EXIT_DONE;
    }
    KeptProof proof = {.text = proof_lines_text(call->arena, &discovery.proof), .about_game = true};
    // A proof that the user wrote is worth more than this one.
    if (!workbench_proof(call->bench).text)
        workbench_keep_proof(call->bench, proof);
    if (!path)
        return EXIT_DONE;
    if (!laboratory_write_proof(call, path, proof, &error))
        return call_report(call, &error);
    if (!as_json)
        call_say(call, TONE_GOOD, "Saved the proof as %s.", path);
    return EXIT_DONE;
}

static const Flag FLAGS[] = {
    BOARD_FLAG,
    {"json", NULL, "print the findings as one JSON object"},
    {"proof", "FILE", "write the proof to this file"},
    FORCE_FLAG,
    {0},
};

const Command COMMAND_DISCOVER = {
    .name = "discover",
    .arguments = "GAME [N=5 ...]",
    .summary = "look for a game's secret, and prove it",
    .example = "discover aliquot",
    .flags = FLAGS,
    .takes = TAKES_GAME,
    .run = run,
};
