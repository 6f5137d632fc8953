// QR codes, by libqrencode.
#ifndef SERVER_QR_H
#define SERVER_QR_H

#include "base/memory.h"

// With its quiet margin. It is empty if the text is too long for one, or libqrencode is missing.
typedef struct {
    size_t size;
    bool *dark; // row by row
} QrCode;

QrCode qr_of(Arena *arena, const char *text);

const char *qr_image(Arena *arena, const QrCode *code); // SVG, as a data: address
// Two rows to a line, in black on white whatever the terminal's own colours are.
const char *qr_for_terminal(Arena *arena, const QrCode *code);

#endif
