// The reader's place in a sentence, and the terms that stand there.
#include "tutor/essay/reader.h"

#include <ctype.h>
#include <string.h>

#include "base/job.h"
#include "base/text.h"
#include "language/lexer.h"
#include "language/vocabulary/phrases.h"
#include "tutor/essay/likeness.h"

EssayReader reader_for(Arena *arena, const Expr *theorem, Notation notation) {
    EssayReader reader = {.arena = arena, .theorem = theorem, .notation = notation, .counted = "n"};
    LIST_PUSH(arena, &reader.notation.statements, "P");
    if (functions_find(&notation.functions, "P"))
        reader.notation.statements.count--;
    for (size_t i = 0; i < 2; i++)
        reader.fraction[i] = expr_name(arena, notation.fraction[i] ? notation.fraction[i]
                                              : i == 0             ? "a"
                                                                   : "b");
    if (!theorem)
        return reader;
    ExprList premises = {0};
    reader.place.sides = reader.statement = claim_conclusion(arena, theorem, &premises);
    expr_free_names(arena, reader.statement, &reader.letters);
    if (reader.letters.count > 0)
        reader.counted = reader.letters.items[0];
    for (size_t i = 0; i < premises.count; i++) {
        const Expr *premise = premises.items[i];
        expr_free_names(arena, premise, &reader.letters);
        if (premise->kind == EXPR_EQUAL && premise->arg[0]->kind != EXPR_MOD &&
            premise->arg[0]->kind != EXPR_GCD && expr_arity(reader.statement) == 1)
            reader.place.sides = premise;
        if (expr_is_inequality(premise) && premise->arg[0]->kind == EXPR_NAME)
            reader.counted = premise->arg[0]->name;
    }
    for (size_t i = 0; i < reader.letters.count; i++)
        LIST_PUSH(arena, &reader.place.subjects, expr_name(arena, reader.letters.items[i]));
    for (const Expr *some = reader.statement->kind == EXPR_NOT ? reader.statement->arg[0] : theorem;
         some->kind == EXPR_EXISTS && reader.letters.count == 0; some = some->arg[0])
        LIST_PUSH(arena, &reader.place.subjects, expr_name(arena, some->name));
    ExprList ways = {0};
    ExprList topics = {0};
    expr_split(arena, reader.statement, reader.statement->kind == EXPR_IFF ? EXPR_IFF : EXPR_OR,
               &ways);
    for (size_t i = 0; i < ways.count; i++) {
        const Expr *way = ways.items[i]->kind == EXPR_NOT ? ways.items[i]->arg[0] : ways.items[i];
        if (way->kind == EXPR_EVEN || way->kind == EXPR_ODD || way->kind == EXPR_DIVIDES)
            LIST_PUSH(arena, &topics, way->arg[way->kind == EXPR_DIVIDES]);
    }
    if (topics.count > 1 && !expr_same(topics.items[0], topics.items[1]))
        reader.place.subjects = topics;
    if (claim_find(reader.statement, EXPR_GCD))
        reader.place.subjects = pronoun_parts(arena, claim_find(reader.statement, EXPR_GCD));
    if (strings_contain(&reader.letters, "n"))
        reader.counted = "n";
    const Expr *congruence = claim_find(theorem, EXPR_CONGRUENT);
    const Expr *remainder = claim_find(theorem, EXPR_MOD);
    const Expr *division = claim_find(reader.statement, EXPR_DIVIDES);
    reader.place.modulus = congruence  ? congruence->arg[2]
                           : remainder ? remainder->arg[1]
                           : division  ? division->arg[0]
                                       : NULL;
    return reader;
}

void reader_begin(EssayReader *reader, const EssaySentence *sentence) {
    reader->skeleton = skeleton_of(reader->arena, sentence->text, &reader->notation);
    reader->place.at = reader->skeleton.text;
    reader->place.stand_ins = reader->place.among.count = 0;
    reader->place.among_given = NULL;
    reader->line = sentence->line;
    reader->has_bad_term = false;
}

bool reader_sees(const EssayReader *reader, const char *phrases) {
    return job_spend(20) && said_after(reader->place.at, phrases) != NULL;
}

bool reader_takes(EssayReader *reader, const char *phrases) {
    const char *rest = job_spend(20) ? said_after(reader->place.at, phrases) : NULL;
    reader->place.at = rest ? rest : reader->place.at;
    return rest != NULL;
}

bool reader_has_just_read(const EssayReader *reader, const char *phrases) {
    const char *text = reader->skeleton.text;
    const char *before = arena_format(reader->arena, "%.*s§", (int)(reader->place.at - text), text);
    return mentions(before, arena_format(reader->arena, "(%s) §", phrases));
}

size_t reader_origin(const EssayReader *reader, const char *at) {
    return reader->skeleton.origins[at - reader->skeleton.text];
}

const char *reader_typed(const EssayReader *reader) {
    return skeleton_term(&reader->skeleton, reader->place.at);
}

static const Expr *spelt_out(const EssayReader *reader, const Expr *expr) {
    const Expr *args[3] = {0};
    for (size_t i = 0; i < expr_arity(expr); i++)
        args[i] = spelt_out(reader, expr->arg[i]);
    expr = expr_with_args(reader->arena, expr, args);
    return expr->kind == EXPR_CALL && functions_find(&reader->abbreviations, expr->function->name)
               ? function_part_at(reader->arena, expr, expr->function->body)
               : expr;
}

static bool calls(const Expr *expr, const char *name) {
    bool found = expr->kind == EXPR_CALL && same_text(expr->function->name, name);
    for (size_t i = 0; i < expr_arity(expr) && !found; i++)
        found = calls(expr->arg[i], name);
    return found;
}

// F_n and C(n, k), where they have no other meaning, and products of many letters.
static const char *in_our_notation(const EssayReader *reader, const char *text) {
    Arena *arena = reader->arena;
    const bool has_fib = !reader->theorem || calls(reader->theorem, "fib");
    Text ours = {.arena = arena};
    for (const char *at = text; *at; at++) {
        const size_t run = strspn(at, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
        const bool is_free =
            run == 1 && !functions_find(&reader->notation.functions, arena_slice(arena, at, 1));
        if (is_free && strchr("Ff", *at) && has_fib && (at[1] == '_' || at[1] == '(')) {
            const bool is_bare = at[1] == '_' && at[2] && at[2] != '(';
            const int length = !is_bare                        ? 0
                               : isdigit((unsigned char)at[2]) ? (int)strspn(at + 2, "0123456789")
                                                               : 1;
            text_format(&ours, is_bare ? " fib(%.*s)" : " fib%.*s", length, at + 2);
            at += length + (at[1] == '_');
        } else if (is_free && starts_with(at, "C(") && strchr(at, ',')) {
            text_add(&ours, " binomial");
        } else if (run == 1 && *at == 'x' && reader->theorem && at > text + 1 && at[-1] == ' ' &&
                   at[1] == ' ' && strchr("0123456789)", at[-2]) &&
                   !strings_contain(&reader->letters, "x")) {
            text_add_char(&ours, '*');
        } else if (run == 1 && isdigit((unsigned char)at[1 + (at[1] == ' ')])) {
            text_format(&ours, "%c*", *at);
        } else if (run > 1 && !(run <= LONGEST_PRODUCT && memchr(at, 'x', run)) &&
                   !functions_find(&reader->notation.functions, arena_slice(arena, at, run)) &&
                   !said_after(at,
                               "(" SKELETON_FUNCTIONS ") \\(|mod|div|is|even|odd|prime|divides")) {
            for (size_t i = 0; i < run; i++)
                text_format(&ours, "%s%c",
                            i > 0 ? run > LONGEST_PRODUCT && !starts_with(at, "choose") ? "*" : " "
                                  : "",
                            at[i]);
            at += run - 1;
        } else {
            text_add_bytes(&ours, at, run > 0 ? run : 1);
            at += run > 0 ? run - 1 : 0;
        }
    }
    const char *holes[MOST_HOLES];
    text = text_string(&ours);
    return says_with(arena, text, "\\(_ c h o o s e _\\)", holes)
               ? arena_format(arena, "binomial(%s, %s)", holes[0], holes[1])
               : text;
}

const Expr *reader_parse(EssayReader *reader, const char *text, Wanted wanted) {
    const Scope scope = {.functions = reader->notation.functions};
    Reading reading = {0};
    Error error;
    if (parse_expr(reader->arena, text, &scope, wanted, &reading, &error))
        return spelt_out(reader, reading.expr);
    if (wanted == WANT_TERM && !reader->has_bad_term)
        reader->error = error;
    reader->has_bad_term = reader->has_bad_term || wanted == WANT_TERM;
    return NULL;
}

// The essay may have a function called x or i, so its names play no part.
const Expr *reader_template(EssayReader *reader, const char *text) {
    Reading reading = {0};
    parse_expr(reader->arena, text, &(Scope){0}, WANT_EITHER, &reading, NULL);
    return reading.expr;
}

const Expr *reader_parse_term(EssayReader *reader, const char *typed) {
    const bool had_bad_term = reader->has_bad_term;
    const char *ours = dots_spelt_out(reader, in_our_notation(reader, typed));
    const Expr *term = reader_parse(reader, ours, WANT_TERM);
    if (!term && (term = reader_parse(reader, typed, WANT_TERM)))
        reader->has_bad_term = had_bad_term;
    return term;
}

const Expr *reader_term(EssayReader *reader) {
    const Expr *term =
        *reader->place.at == '#' ? reader_parse_term(reader, reader_typed(reader)) : NULL;
    if (term)
        reader_takes(reader, "#");
    return term;
}

const char *reader_letter(EssayReader *reader) {
    const char *letter = skeleton_letter(&reader->skeleton, reader->place.at);
    return letter && reader_takes(reader, "#") ? letter : NULL;
}

const Expr *reader_stand_in(EssayReader *reader) {
    StringList taken = strings_copy(reader->arena, &reader->notation.letters);
    LIST_APPEND(reader->arena, &taken, &reader->letters);
    for (size_t i = 0; i < reader->notation.functions.count; i++)
        LIST_PUSH(reader->arena, &taken, reader->notation.functions.items[i]->name);
    for (size_t i = 0; i <= reader->place.stand_ins; i++)
        LIST_PUSH(reader->arena, &taken, expr_fresh_name(reader->arena, &taken));
    reader->place.stand_ins++;
    return expr_name(reader->arena, taken.items[taken.count - 1]);
}

const Expr *reader_predicate(EssayReader *reader, const char *text) {
    return expr_substitute(reader->arena, reader_template(reader, text), "x",
                           expr_name(reader->arena, IT));
}

const Expr *said_of(Arena *arena, const Expr *predicate, const Expr *subject) {
    return expr_substitute(arena, predicate, IT, subject);
}

void reader_add(EssayReader *reader, EssayRemark remark) {
    remark.line = remark.line ? remark.line : reader->line;
    remark.sentence = reader->sentence;
    if (remark.claim && remark.kind != REMARK_AIM)
        expr_free_names(reader->arena, remark.claim, &reader->letters);
    LIST_PUSH(reader->arena, &reader->remarks, remark);
}

size_t reader_line_at(const EssayReader *reader, const char *at) {
    size_t line = reader->line;
    for (size_t i = 0; i < reader_origin(reader, at); i++)
        line += reader->skeleton.typed[i] == '\n';
    return line;
}

bool reader_has_remark(const EssayReader *reader, size_t first, RemarkKind kind) {
    for (size_t i = first; i < reader->remarks.count; i++)
        if (reader->remarks.items[i].kind == kind)
            return true;
    return false;
}
