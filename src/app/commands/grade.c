#include "course/homework/grade.h"
#include "app/command.h"
#include "base/pulse.h"

static void report_all(const Call *call, const Findings *findings) {
    for (size_t i = 0; i < findings->count; i++)
        call_report(call, &findings->items[i]);
}

static ExitCode run(Call *call) {
    if (call->words.count == 0)
        return call_refuse(call, "Name the hand-ins to grade, like this: grade *.txt > marks.csv");
    Grader *grader = grader_new(call->arena);
    for (size_t i = 0; i < call->flags.count; i++) {
        Error error;
        if (same_text(call->flags.items[i].name, "lesson") &&
            !grader_give_lesson(grader, call->flags.items[i].value, &error))
            return call_report(call, &error);
    }
    Findings problems = {0};
    Findings remarks = {0};
    for (size_t i = 0; i < call->words.count; i++) {
        grader_add(grader, call->words.items[i], &problems, &remarks);
        if (!pulse("hand-ins", i + 1)) {
            call_refuse(call, "Stopped, so nothing has been graded.");
            return EXIT_UNDECIDED;
        }
    }
    call_write(call, grader_csv(grader));
    report_all(call, &problems);
    report_all(call, &remarks);
    View summary = {.arena = call->arena};
    grader_summarise(grader, &summary);
    call_remark(call, &summary);
    return problems.count > 0 ? EXIT_BAD_INPUT : EXIT_DONE;
}

const Command COMMAND_GRADE = {
    .name = "grade",
    .arguments = "FILE...",
    .summary = "judge hand-ins afresh, into CSV",
    .example = "grade ada.txt ben.txt > marks.csv",
    .flags = (const Flag[]){{"lesson", "FILE", "a lesson that is not installed"}, {0}},
    .takes = TAKES_FILES,
    .run = run,
};
