#include "scholar/diagnostic.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

/* How one character appears in a message. */
typedef struct {
    char text[sizeof "\\uffff"];
} Shown;

/* Takes the first character off `rest`. What a terminal might obey or hide is escaped, and so are
 * bytes that are not UTF-8. */
static Shown show_next(Text *rest)
{
    Shown shown = {""};
    size_t width = utf8_width(*rest);

    if (width == 0 || is_control(rest->bytes[0])) {
        snprintf(shown.text, sizeof shown.text, "\\x%02X", (unsigned char)rest->bytes[0]);
        width = 1;
    } else if (is_invisible(*rest)) {
        snprintf(shown.text, sizeof shown.text, "\\u%04x", (uint16_t)code_point(*rest));
    } else {
        memcpy(shown.text, rest->bytes, width);
    }

    *rest = text_after(*rest, width);
    return shown;
}

Quoted quoted(Text text)
{
    Quoted quote = {"\""};
    size_t length = 1;

    /* Past this length there might be no room for one more character and the ending. */
    const size_t full = sizeof quote.text - sizeof(Shown) - sizeof "...\"";
    while (text.length > 0 && length < full) {
        const Shown shown = show_next(&text);
        memcpy(quote.text + length, shown.text, sizeof shown.text);
        length += strlen(shown.text);
    }

    snprintf(quote.text + length, sizeof "...\"", "%s\"", text.length > 0 ? "..." : "");
    return quote;
}

Excerpt excerpt_of(Text text)
{
    Excerpt excerpt;
    excerpt.length = text_cut(text, sizeof excerpt.bytes).length;
    memcpy(excerpt.bytes, text.bytes, excerpt.length);
    return excerpt;
}

Diagnostic *diagnostic_append(Diagnostic *diagnostic, const char *format, ...)
{
    const size_t length = strlen(diagnostic->text);

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(diagnostic->text + length, sizeof diagnostic->text - length, format, arguments);
    va_end(arguments);

    return diagnostic;
}

void notify(Listener listener, Diagnostic diagnostic)
{
    listener.hear(listener.context, &diagnostic);
}

const char *errno_reason(const char *fallback)
{
    return errno != 0 ? strerror(errno) : fallback;
}

Diagnostic allocation_failure(void)
{
    return failure("out of memory");
}

Diagnostic write_failure(void)
{
    return failure("cannot write the output: %s", errno_reason("write failed"));
}

/* A file's name is escaped like any text of the user's, but never cut: tools follow it. */
static void print_file_name(FILE *stream, const char *file)
{
    for (Text rest = text_of(file); rest.length > 0;) {
        const Shown shown = show_next(&rest);
        fputs(shown.text, stream);
    }
}

void diagnostic_print(FILE *stream, const char *file, const Diagnostic *diagnostic)
{
    const Place place = diagnostic->place;
    if (diagnostic->severity == SEVERITY_FAILURE) {
        fputs("scholar: ", stream);
        if (file) {
            print_file_name(stream, file);
            fputs(": ", stream);
        }
    } else {
        print_file_name(stream, file);
        fprintf(stream, ":%" PRIu64 ":%" PRIu64 ": %s: ", place.line, (uint64_t)place.column,
                diagnostic->severity == SEVERITY_ERROR ? "error" : "warning");
    }

    fprintf(stream, "%s%s\n", diagnostic->text,
            diagnostic->garbled ? " (this is not UTF-8 text; save the file as UTF-8)" : "");
    fflush(stream);
}
