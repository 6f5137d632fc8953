#include "course/homework/grade.h"
#include "app/command.h"
#include "base/job.h"

static void report_all(const Call *call, const Findings *findings) {
    for (size_t i = 0; i < findings->count; i++)
        call_report(call, &findings->items[i]);
}

static ExitCode grade(const Call *call, Grader *grader) {
    for (size_t i = 0; i < call->flags.count; i++) {
        Error error;
        if (same_text(call->flags.items[i].name, "lesson") &&
            !set_lessons_give(&grader->set, call->flags.items[i].value, &error))
            return call_report(call, &error);
    }
    for (size_t i = 0; i < call->words.count; i++) {
        grader_add(grader, call->words.items[i]);
        if (!job_progress("hand-ins", i + 1)) {
            call_refuse(call, "Stopped, so nothing has been graded.");
            return EXIT_UNDECIDED;
        }
    }
    call_write(call, grader_csv(grader));
    report_all(call, &grader->problems);
    report_all(call, &grader->over_budget);
    report_all(call, &grader->remarks);
    View summary = {.arena = call->arena};
    grader_summarise(grader, &summary);
    call_remark(call, &summary);
    if (grader->problems.count > 0)
        return EXIT_BAD_INPUT;
    return grader->over_budget.count > 0 ? EXIT_UNDECIDED : EXIT_DONE;
}

static ExitCode run(Call *call) {
    if (call->words.count == 0)
        return call_refuse(call, "Name the hand-ins to grade, like this: grade *.txt > marks.csv");
    Grader *grader = grader_new(call->arena);
    ExitCode code = grade(call, grader);
    grader_free(grader);
    return code;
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
