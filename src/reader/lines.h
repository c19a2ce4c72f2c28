/* A source's text as numbered lines. It hides line ends, byte order marks, Ctrl-Z and the limit on
 * a line, and never waits for a byte past the end of the line that it is asked for. */
#ifndef SCHOLAR_READER_LINES_H
#define SCHOLAR_READER_LINES_H

#include "decode.h"
#include "scholar/diagnostic.h"

/* The longest line, without its byte order mark and line end, and the bytes held at a time. */
enum { MAX_LINE = 65535, LINES_CAPACITY = 2 * (MAX_LINE + 1) };

/* What closed a line. A CRLF whose LF has yet to arrive counts as a CR. */
typedef enum { AT_END_OF_INPUT, AT_LF, AT_CRLF, AT_CR, AT_CTRL_Z } Ending;

/* One line. Its text lasts until the next line is taken. */
typedef struct {
    Text text; /* without byte order mark or line end */
    uint64_t number;
    Ending ending;
    const char *mark; /* the encoding whose byte order mark stood before it, or NULL */
    bool is_utf8;
    bool is_joined; /* its text runs on over line ends, and `number` is that of the first line */
} Line;

/* How far the lines have been read. Its members are for lines.c alone. */
typedef struct {
    size_t start;    /* where the unread bytes begin in the buffer */
    uint64_t number; /* the number of the last line taken */
    Place ctrl_z;    /* where a Ctrl-Z was dropped; its line is 0 if none was */
    bool after_cr;   /* an LF that comes next belongs to the last line */
    bool is_pinned;  /* the bytes in the buffer must stay where they are */
} Cursor;

/* A place to go back to. Its members are for lines.c alone. */
typedef struct {
    Cursor at;
    Line line;
} Bookmark;

/* The state of cutting one source into lines. It is too large for a small stack. Its members are
 * for lines.c alone. */
typedef struct {
    Cursor at;
    size_t end; /* where the unread bytes end in the buffer */
    Source source;
    bool source_has_ended;
    const char *failure; /* why the source failed, or NULL */
    Decoder decoder;
    char buffer[LINES_CAPACITY];
} Lines;

/* What a request for a line brought. */
typedef enum { LINES_GOT_ONE, LINES_ENDED, LINES_FAILED } LinesResult;

/* Readies `lines` to read `source`. */
void lines_init(Lines *lines, Source source);

/* Takes the next line. On LINES_FAILED, `error` says why and nothing more can be read. On
 * LINES_ENDED, `line` is empty and numbered as the next one would be. */
LinesResult lines_next(Lines *lines, Line *line, Diagnostic *error);

/* Takes the next line as `added`, and extends `line`, the last one taken, to its end. The results
 * are those of lines_next, and MAX_LINE holds for the whole. */
LinesResult lines_join(Lines *lines, Line *line, Line *added, Diagnostic *error);

/* Notes the place after `line`, the last one taken. The caller may then call lines_join, and go
 * back with lines_return. A call of lines_next spoils the bookmark. */
Bookmark lines_mark(const Lines *lines, const Line *line);

/* As lines_mark, but the caller may call lines_next too, and must end with lines_return. Until
 * then, the input seems to end LINES_CAPACITY bytes after the start of `line`. This moves the text
 * of `line`, so any earlier view of that text is spoilt. */
Bookmark lines_pin(Lines *lines, Line *line);

/* Goes back to `bookmark`, even after a failure, and makes `line` what it was then. */
void lines_return(Lines *lines, const Bookmark *bookmark, Line *line);

/* The bytes after the last line taken that are in the buffer already. If there are any, the caller
 * may read the byte before them too, which is an LF. After a CR or a Ctrl-Z the result is empty,
 * because only lines_next can tell what follows those. */
Text lines_at_hand(const Lines *lines);

/* Takes the first `bytes` of lines_at_hand as read. They must be `count` whole lines. Returns the
 * place where they begin. */
Place lines_skip(Lines *lines, size_t bytes, size_t count);

/* The place of the byte at `at`, which is in `line` or just past it. */
Place line_place(const Line *line, const char *at);

/* The place just past the text of `line`. */
Place line_end(const Line *line);

/* The bytes taken by a blank at `offset` in `line`; 0 if there is none. A blank is a space, a tab,
 * or a wide space in UTF-8. In GBK, the bytes of a wide space are letters. */
static inline size_t blank_width(const Line *line, size_t offset)
{
    const Text text = text_after(line->text, offset);
    if (text.length > 0 && !is_past_ascii(text.bytes[0]))
        return text.bytes[0] == ' ' || text.bytes[0] == '\t' ? 1 : 0;
    return line->is_utf8 ? wide_space_width(text) : 0;
}

/* Whether from `offset` on, `line` holds nothing but blanks and the bytes of `set`. */
bool holds_only(const Line *line, size_t offset, const char *set);

#endif
