#include "view/view_json.h"

static void add_move(Json *json, const OfferedMove *move) {
    json_open_object(json, NULL);
    json_string(json, "line", move->line);
    json_string(json, "rule", move->rule);
    json_strings(json, "handles", &move->handles);
    json_close_object(json);
}

static void add_board(Json *json, const BoardOffer *board) {
    json_open_object(json, "board");
    json_play(json, &board->now);
    json_string(json, "mover", board->mover);
    JSON_ARRAY(json, "moves", &board->moves, add_move);
    json_strings(json, "paints", &board->paints);
    json_bool(json, "more_moves", board->has_more_moves);
    json_close_object(json);
}

static void add_button(Json *json, const Button *button) {
    json_open_object(json, NULL);
    json_string(json, "label", button->label);
    json_string(json, "line", button->line);
    json_close_object(json);
}

static void add_question(Json *json, const QuestionOffer *question) {
    static const char *const ENTRIES[] = {[ENTRY_LINE] = "line",
                                          [ENTRY_NUMBER] = "number",
                                          [ENTRY_MATHS] = "maths",
                                          [ENTRY_WORDS] = "words"};
    json_open_object(json, "question");
    json_string(json, "text", question->text);
    JSON_ARRAY(json, "options", &question->options, add_button);
    json_picture(json, "start", question->start);
    json_bool(json, "prediction", question->is_prediction);
    json_string(json, "entry", ENTRIES[question->entry]);
    json_close_object(json);
}

static void add_proof_line(Json *json, const ShownLine *line) {
    json_open_object(json, NULL);
    json_string(json, "text", line->text);
    json_count(json, "depth", line->depth);
    json_bool(json, "heading", line->is_heading);
    json_close_object(json);
}

static void add_proof(Json *json, const ProofOffer *proof) {
    json_open_object(json, "proof");
    json_string(json, "theorem", proof->theorem);
    JSON_ARRAY(json, "lines", &proof->lines, add_proof_line);
    json_string(json, "asked", proof->asked);
    json_string(json, "goal", proof->goal);
    json_strings(json, "known", &proof->known);
    json_strings(json, "around_gaps", &proof->around_gaps);
    json_picture(json, "example", proof->example);
    json_bool(json, "finished", proof->is_finished);
    json_close_object(json);
}

static void add_step(Json *json, const StepMark *step) {
    json_open_object(json, NULL);
    json_string(json, "kind", step->kind);
    json_string(json, "line", step->line);
    json_bool(json, "done", step->is_done);
    json_close_object(json);
}

static void add_lesson(Json *json, const LessonOffer *lesson) {
    json_open_object(json, "lesson");
    json_string(json, "id", lesson->id);
    json_string(json, "title", lesson->title);
    JSON_ARRAY(json, "steps", &lesson->steps, add_step);
    json_count(json, "here", lesson->here);
    json_string(json, "label", lesson->label);
    json_close_object(json);
}

void json_offer(Json *json, const char *key, const Offer *offer) {
    json_open_object(json, key);
    if (offer->lesson)
        add_lesson(json, offer->lesson);
    if (offer->slide) {
        json_open_array(json, "slide");
        json_blocks(json, offer->slide);
        json_close_array(json);
    }
    if (offer->board)
        add_board(json, offer->board);
    if (offer->question)
        add_question(json, offer->question);
    if (offer->proof)
        add_proof(json, offer->proof);
    if (offer->reading)
        json_string(json, "reading", offer->reading);
    JSON_ARRAY(json, "words", &offer->words, add_button);
    json_strings(json, "controls", &offer->controls);
    json_close_object(json);
}
