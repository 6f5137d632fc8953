// Writes CSV that a spreadsheet opens as it was meant: text that it would run as a formula gets a
// leading apostrophe, and numbers, negative ones too, stay numbers.
#ifndef VIEW_CSV_H
#define VIEW_CSV_H

#include "base/text.h"

// Adds one row, which ends in a newline. A NULL cell is empty.
void csv_add_row(Text *csv, size_t count, const char *const *cells);

// Without this before the first row, Excel misreads letters that are not ASCII.
#define CSV_BYTE_ORDER_MARK "\xEF\xBB\xBF"
// As csv_add_row, with every cell put through csv_verbatim.
void csv_add_spreadsheet_row(Text *csv, size_t count, const char *const *cells);

// For words that a person typed: the apostrophe also goes before what a spreadsheet would turn into
// a date, a time or a rounded number, such as 1/2, 3-4 or twenty digits.
const char *csv_verbatim(Arena *arena, const char *text);

#endif
