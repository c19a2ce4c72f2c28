/* Buffered writing. It spares each small piece a call to stdio, and its caller a check. */
#ifndef SCHOLAR_REPORT_OUTPUT_H
#define SCHOLAR_REPORT_OUTPUT_H

#include "scholar/diagnostic.h"
#include "scholar/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* A stream with a buffer. Once it has failed, all that is written to it is thrown away. */
typedef struct {
    FILE *stream;
    bool failed;
    Diagnostic failure;
    size_t used;
    char buffer[1 << 16];
} Output;

/* Readies `output` to write to `stream`. */
void output_init(Output *output, FILE *stream);

/* Writes `text`, of any length. */
void output_text(Output *output, Text text);

/* Writes `string` without its NUL. */
void output_string(Output *output, const char *string);

/* Writes `number` in decimal. */
void output_number(Output *output, uint64_t number);

/* Hands all that was written to the system. */
void output_flush(Output *output);

/* Flushes `output` and marks it as failed, unless it had failed before. */
void output_fail(Output *output, Diagnostic why);

#endif
