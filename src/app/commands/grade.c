#include "course/homework/grade.h"
#include "app/command.h"
#include "base/job.h"
#include "base/path.h"

static void report_all(const Call *call, const Findings *findings) {
    for (size_t i = 0; i < findings->count; i++)
        call_report(call, &findings->items[i]);
}

static ExitCode grade(const Call *call, Grader *grader) {
    StringList files = {0};
    for (size_t i = 0; i < call->words.count; i++) {
        const char **word = &call->words.items[i];
        const StringList named =
            path_is_folder(*word) ? hand_ins_in(call->arena, *word) : (StringList){word, 1, 1};
        Error error;
        if (named.count == 0) {
            error_set(&error, "There are no hand-ins in the folder %s.", *word);
            LIST_PUSH(call->arena, &grader->problems, error);
        }
        LIST_APPEND(call->arena, &files, &named);
    }
    for (size_t i = 0; i < call->flags.count; i++) {
        Error error;
        if (same_text(call->flags.items[i].name, "lesson") &&
            !set_lessons_give(&grader->set, call->flags.items[i].value, &error))
            return call_report(call, &error);
    }
    for (size_t i = 0; i < files.count; i++) {
        grader_add(grader, files.items[i]);
        if (!job_progress("hand-ins", i + 1)) {
            call_refuse(call, "Stopped, so nothing has been graded.");
            return EXIT_UNDECIDED;
        }
    }
    const bool totals = call_flag(call, "totals") != NULL;
    call_write(call, grader_csv(grader, totals));
    report_all(call, &grader->problems);
    report_all(call, &grader->over_budget);
    report_all(call, &grader->remarks);
    View summary = {.arena = call->arena};
    grader_summarise(grader, &summary);
    if (totals)
        totals_tell_copies(&grader->totals, &summary);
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
    .arguments = "FILE-OR-FOLDER...",
    .summary = "judge hand-ins afresh, into CSV",
    .example = "grade ada.txt ben.txt > marks.csv",
    .flags = (const Flag[]){{"lesson", "FILE",
                             "your own lesson; it overrides an installed one of that id"},
                            {"totals", NULL, "a row for each pupil, with a score for each lesson"},
                            {0}},
    .takes = TAKES_FILES,
    .run = run,
};
