/* Buffered writing. It spares each small piece a call to stdio, and its caller a check. */
#ifndef SCHOLAR_REPORT_OUTPUT_H
#define SCHOLAR_REPORT_OUTPUT_H

#include "scholar/diagnostic.h"
#include "scholar/text.h"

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

/* Writes as printf would, up to MAX_FORMATTED bytes. Users' text goes through output_text. */
enum { MAX_FORMATTED = 63 };
void output_format(Output *output, const char *format, ...);

/* Hands all that was written to the system. */
void output_flush(Output *output);

/* Flushes `output` and marks it as failed, unless it had failed before. */
void output_fail(Output *output, Diagnostic why);

#endif
