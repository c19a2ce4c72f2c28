#include "output.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

void output_init(Output *output, FILE *stream)
{
    output->stream = stream;
    output->failed = false;
    output->used = 0;
}

void output_flush(Output *output)
{
    errno = 0;
    if (!output->failed &&
        (fwrite(output->buffer, 1, output->used, output->stream) < output->used ||
         fflush(output->stream) != 0)) {
        output->failed = true;
        output->failure = write_failure();
    }
    output->used = 0;
}

void output_fail(Output *output, Diagnostic why)
{
    output_flush(output);
    if (!output->failed)
        output->failure = why;
    output->failed = true;
}

void output_text(Output *output, Text text)
{
    while (text.length > sizeof output->buffer - output->used) {
        const size_t room = sizeof output->buffer - output->used;
        memcpy(output->buffer + output->used, text.bytes, room);
        output->used += room;
        output_flush(output);
        text = text_after(text, room);
    }
    output->used += text.length;
    memcpy(output->buffer + output->used - text.length, text.bytes, text.length);
}

void output_format(Output *output, const char *format, ...)
{
    char text[MAX_FORMATTED + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    output_text(output, text_of(text));
}
