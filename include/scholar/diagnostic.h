/* Errors and warnings. They are data until diagnostic_print. */
#ifndef SCHOLAR_DIAGNOSTIC_H
#define SCHOLAR_DIAGNOSTIC_H

#include "scholar/text.h"

#include <stdio.h>

/* How bad the news is. */
typedef enum {
    SEVERITY_WARNING, /* the input was read, but may not mean what its writer thinks */
    SEVERITY_ERROR,   /* the input is bad */
    SEVERITY_FAILURE  /* the system or the command line failed, so the message has no place */
} Severity;

/* A spot in an input. Lines and byte columns count from 1. */
typedef struct {
    uint64_t line;
    size_t column;
} Place;

/* One message. It points to nothing, so it can be copied and kept. */
typedef struct {
    Severity severity;
    Place place;
    bool garbled;   /* the quoted text is not UTF-8, so the message adds advice on encodings */
    char text[880]; /* one line; anything longer is cut */
} Diagnostic;

/* Where a stage sends its diagnostics. Each is valid only during the call to `hear`. */
typedef struct {
    void (*hear)(void *context, const Diagnostic *diagnostic);
    void *context;
} Listener;

/* Users' text made fit for a message: in double quotes, cut short, unprintable bytes escaped. */
typedef struct {
    char text[74];
} Quoted;

/* The only way for users' text to enter a diagnostic: pass the result's text to a "%s". */
Quoted quoted(Text text);

/* As much of some text as `quoted` shows, kept for a message that may come later. */
typedef struct {
    size_t length;
    char bytes[sizeof(Quoted)];
} Excerpt;

/* Copies the start of `text`. */
Excerpt excerpt_of(Text text);

/* A view of what `excerpt` holds. */
static inline Text text_in(const Excerpt *excerpt)
{
    return (Text){excerpt->bytes, excerpt->length};
}

/* Has gcc and clang check a function's format against its values, as they do for printf. The two
 * numbers are positions among the parameters, counting from 1. */
#if defined(__GNUC__) || defined(__clang__)
#define PRINTF_LIKE(format_at, values_at) __attribute__((format(printf, format_at, values_at)))
#else
#define PRINTF_LIKE(format_at, values_at)
#endif

/* Adds to the end of the diagnostic's text, as printf would. Returns `diagnostic`. */
Diagnostic *diagnostic_append(Diagnostic *diagnostic, const char *format, ...) PRINTF_LIKE(2, 3);

/* warning_at, error_at and failure each yield a Diagnostic, worded as printf would. They are macros
 * because tcc miscompiles a variadic function that returns a struct. */
#define WORDED(severity, place, ...)                                                               \
    (*diagnostic_append(&(Diagnostic){severity, place, false, ""}, __VA_ARGS__))
#define warning_at(place, ...) WORDED(SEVERITY_WARNING, place, __VA_ARGS__)
#define error_at(place, ...) WORDED(SEVERITY_ERROR, place, __VA_ARGS__)
#define failure(...) WORDED(SEVERITY_FAILURE, {0}, __VA_ARGS__)

/* The failure of an allocation. */
Diagnostic allocation_failure(void);

/* The failure of the last write. Clear errno before that write. */
Diagnostic write_failure(void);

/* Hands `diagnostic` to `listener`. */
void notify(Listener listener, Diagnostic diagnostic);

/* Why the last library call failed, or `fallback` if it left errno at 0, as ISO C allows. Clear
 * errno before that call. The string lasts until the next use of strerror. */
const char *errno_reason(const char *fallback);

/* Writes one line to `stream`. `file` is the name to blame, and may be NULL for a failure. */
void diagnostic_print(FILE *stream, const char *file, const Diagnostic *diagnostic);

#endif
