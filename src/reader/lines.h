/* A source's bytes as numbered lines. It hides UTF-16, byte order marks, line ends and Ctrl-Z, and
 * never waits for a byte past the end of the line that it is asked for. */
#ifndef SCHOLAR_READER_LINES_H
#define SCHOLAR_READER_LINES_H

#include "scholar/diagnostic.h"
#include "scholar/source.h"
#include "scholar/text.h"

/* The longest line, without its byte order mark and line end, and the bytes held at a time. */
enum { MAX_LINE = 65535, LINES_CAPACITY = 2 * (MAX_LINE + 1) };

/* The bytes shaped at a time: few enough to waste little where the fast path takes over. */
enum { DRAFT_SIZE = 4096 };

/* What closed a line. A CRLF whose LF has yet to arrive counts as a CR. */
typedef enum { AT_END_OF_INPUT, AT_LF, AT_CRLF, AT_CR, AT_CTRL_Z } Ending;

/* One line. Its text lasts until the next line is taken. Its shape is that text again, byte for
 * byte, made easy to split: wide blanks are spaces there, control characters other than tab are
 * '?', and a NUL follows. */
typedef struct {
    Text text; /* without byte order mark or line end */
    const char *shape;
    uint64_t number;
    Ending ending;
    const char *mark; /* the encoding whose byte order mark stood before it, or NULL */
    bool is_joined;   /* its text runs on over line ends, and `number` is that of the first line */
    bool is_ordinary; /* it surely holds no control character, not even a tab */
} Line;

/* Whether a byte of a line's shape is a blank, or else just past the line's end. */
static inline bool is_gap(char byte)
{
    return (unsigned char)byte <= ' ';
}

/* How far the lines have been read. The fields of this and the next two are for lines.c alone. */
typedef struct {
    size_t start;    /* of the unread bytes in the buffer */
    uint64_t number; /* of the last line taken */
    Place ctrl_z;    /* of a dropped Ctrl-Z; its line is 0 if there was none */
    bool after_cr;   /* an LF that comes next belongs to the last line */
    bool is_pinned;  /* the bytes in the buffer must stay where they are */
} Cursor;

/* A place to go back to. */
typedef struct {
    Cursor at;
    Line line;
} Bookmark;

/* The state of cutting one source into lines. */
typedef struct {
    Cursor at;
    size_t end;     /* of the unread bytes in the buffer, where a NUL stands */
    size_t drafted; /* `shapes` is written from the unread bytes up to here, where a NUL stands */
    Source source;
    bool source_ended;
    const char *failure; /* why the source failed, or NULL */
    const char *flaw;    /* why what follows the buffered bytes is not text, or NULL */
    enum { FORM_UNSEEN, FORM_8_BIT, FORM_UTF16_LE, FORM_UTF16_BE } form;
    size_t raw_start; /* raw[raw_start, raw_end) is read but not yet decoded */
    size_t raw_end;
    char raw[4096];
    char buffer[LINES_CAPACITY + 1];
    char shapes[LINES_CAPACITY + 1]; /* for each byte of the buffer */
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

/* Notes the place after `line`, the last one taken. It holds over joins, but not lines_next. */
Bookmark lines_mark(const Lines *lines, const Line *line);

/* As lines_mark, but it moves `line` and holds over lines_next too. Until lines_return, the input
 * seems to end LINES_CAPACITY bytes after the start of `line`. */
Bookmark lines_pin(Lines *lines, Line *line);

/* Goes back to `bookmark`, and makes `line` what it was then. */
void lines_return(Lines *lines, const Bookmark *bookmark, Line *line);

/* The bytes at hand after the last line taken, whose line end stands just before them. It is empty
 * where only lines_next can judge what follows. */
Text lines_at_hand(const Lines *lines);

/* Takes the first `bytes` of lines_at_hand as read. They must be `count` whole lines. */
void lines_skip(Lines *lines, size_t bytes, size_t count);

/* The place of the byte at `at`, which is in `line` or just past it. */
Place line_place(const Line *line, const char *at);

/* The place just past the text of `line`. */
Place line_end(const Line *line);

/* Whether from `offset` on, `line` holds nothing but blanks and the bytes of `set`. */
bool line_holds_only(const Line *line, size_t offset, const char *set);

#endif
