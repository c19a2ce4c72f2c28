/* Step 2: bytes cut into numbered lines. */
#ifndef SCHOLAR_READER_LINES_H
#define SCHOLAR_READER_LINES_H

#include "bytes.h"
#include "scholar/diagnostic.h"
#include "scholar/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The longest line, in bytes, without its byte order mark and line end. */
enum { MAX_LINE = 65535 };

/* How many bytes of input are held at a time. */
enum { LINES_CAPACITY = 2 * (MAX_LINE + 1) };

/* What closed a line. ENDING_NONE is the end of input. */
typedef enum { ENDING_NONE, ENDING_LF, ENDING_CRLF, ENDING_CR } Ending;

/* One line. Its text lasts until the next line is taken. */
typedef struct {
    Text text; /* without byte order mark or line end */
    uint64_t number;
    Ending ending;
    bool had_byte_order_mark;
    bool is_printable_ascii; /* as most lines are, which spares them several searches */
    bool is_utf8;
    bool holds_nul;
} Line;

/* How far the lines have been read. */
typedef struct {
    size_t start;    /* of the unread bytes in the buffer */
    uint64_t number; /* of the last line taken */
    Place ctrl_z;    /* of a dropped Ctrl-Z; its line is 0 if there was none */
    bool peeking;    /* the buffer must stay as it is */
} LinesCursor;

/* The line cutter. Start with `bytes.source` set and everything else zero. */
typedef struct {
    LinesCursor cursor;
    size_t end; /* of the unread bytes in the buffer */
    Bytes bytes;
    char buffer[LINES_CAPACITY];
} Lines;

/* What a request for a line brought. */
typedef enum { LINES_GOT_ONE, LINES_ENDED, LINES_FAILED } LinesResult;

/* Takes the next line as it stands. On LINES_FAILED, `error` says why and nothing more can be
 * read. On LINES_ENDED, `line` is empty and numbered as the next one would be. */
LinesResult lines_next(Lines *lines, Line *line, Diagnostic *error);

/* As lines_next, but drops the Ctrl-Z that DOS programs put at the end of a file. Anything but
 * blanks after one is an error. */
LinesResult lines_next_text(Lines *lines, Line *line, Diagnostic *error);

/* Starts a look ahead, which sees at least MAX_LINE bytes from the start of the last line taken and
 * keeps that line's text alive. Store the result in `lines->cursor` to come back. */
LinesCursor lines_peek(Lines *lines);

/* The place of the byte at `offset` in `line`. */
static inline Place line_place(const Line *line, size_t offset)
{
    return (Place){line->number, offset + 1, line->holds_nul || !line->is_utf8};
}

/* The bytes taken by the blank at `offset`, which must be inside `line`; 0 if it is no blank. */
static inline size_t blank_width(const Line *line, size_t offset)
{
    const Text rest = text_after(line->text, offset);
    if (rest.bytes[0] == ' ' || rest.bytes[0] == '\t')
        return 1;
    /* In GBK the bytes of the wide spaces are parts of letters. */
    if ((unsigned char)rest.bytes[0] < 0x80 || !line->is_utf8)
        return 0;
    return wide_space_width(rest);
}

/* The offset of the first byte from `offset` on that is neither a blank nor in `set`; the line's
 * length if there is none. */
size_t line_skip(const Line *line, size_t offset, const char *set);

#endif
