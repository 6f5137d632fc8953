// The reader of prose, with no checker behind it, so that far more inputs are tried.
#include "fuzz/fuzz.h"

#include "base/job.h"
#include "base/limits.h"
#include "tutor/essay/heading.h"

static const char *fuzz_path(void) {
    return NULL;
}

static void fuzz_one(const Source *source, View *view, Error *error) {
    Arena *arena = view->arena;
    Reading theorem;
    if (!parse_expr(arena, "n >= 1 and a is odd implies sum(i, 1, n, 2i - a) = n^2", &(Scope){0},
                    WANT_CLAIM, &theorem, error))
        abort();
    Job job;
    job_begin(&job, LIMIT_JOB_STEPS);
    const PlainEssay plain = essay_plain(arena, &source->lines, &(FunctionList){0});
    const Notation notation = {.letters = plain.letters,
                               .fraction = {plain.fraction[0], plain.fraction[1]}};
    EssaySentences sentences = essay_sentences(arena, &plain.lines, 0);
    size_t line = 1;
    const char *statement = heading_read(arena, &notation, &sentences, &line, error);
    if (statement)
        view_say(view, TONE_PLAIN, "%s", statement);
    EssayReader reader = reader_for(arena, theorem.expr, notation);
    for (size_t i = 0; i < sentences.count; i++)
        if (!essay_read_sentence(&reader, &sentences.items[i]))
            view_error(view, &reader.error);
    job_end(&job, error);
}
