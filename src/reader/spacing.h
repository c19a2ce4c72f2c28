/* The part of the strict check that looks between the fields: blanks, line ends and marks. */
#ifndef SCHOLAR_READER_SPACING_H
#define SCHOLAR_READER_SPACING_H

#include "lines.h"
#include "scholar/diagnostic.h"

#include <stdbool.h>

/* What is known of one input. Start with `listener` set and the rest false. */
typedef struct {
    Listener listener;
    bool told_of_mark; /* traits of the whole file are told once */
    bool told_of_cr;
} Spacing;

/* Tells of a byte order mark before `line`, and of any blank in it but one space between words. */
void spacing_check_text(Spacing *spacing, const Line *line, Encoding encoding);

/* Tells of any end to `line` but LF. */
void spacing_check_ending(Spacing *spacing, const Line *line);

#endif
