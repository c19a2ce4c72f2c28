#include "lines.h"

#include <string.h>

#define CTRL_Z "\x1A"

void lines_init(Lines *lines, Source source)
{
    lines->at = (Cursor){.start = 0};
    lines->end = 0;
    lines->source = decoder_start(&lines->decoder, source);
    lines->source_has_ended = false;
    lines->failure = NULL;
}

/* Returns whether the buffer got any more bytes. */
static bool read_more(Lines *lines)
{
    if (lines->source_has_ended || lines->end == LINES_CAPACITY)
        return false;

    const size_t count = lines->source.read(lines->source.context, lines->buffer + lines->end,
                                            LINES_CAPACITY - lines->end, &lines->failure);
    lines->end += count;
    lines->source_has_ended = count == 0;
    return count > 0;
}

static void drop_front(Lines *lines, size_t count)
{
    lines->at.start -= count;
    lines->end -= count;
    memmove(lines->buffer, lines->buffer + count, lines->end);
}

/* Leaves room for the longest line and its end, so that a line never moves once it is begun. */
static void make_room(Lines *lines)
{
    const bool has_room = LINES_CAPACITY - lines->at.start >= MAX_LINE + strlen("\r\n");
    if (!has_room && !lines->at.is_pinned)
        drop_front(lines, lines->at.start);
}

/* Whether there is a byte at the offset `at`, which may be just past those read so far. */
static bool has_byte(Lines *lines, size_t at)
{
    return at < lines->end || read_more(lines);
}

/* Drops `prefix` if the unread bytes start with it, and returns whether they did. */
static bool drop_prefix(Lines *lines, const char *prefix)
{
    make_room(lines);

    size_t at = lines->at.start;
    for (; *prefix != '\0'; prefix++, at++) {
        if (!has_byte(lines, at) || lines->buffer[at] != *prefix)
            return false;
    }

    lines->at.start = at;
    return true;
}

/* `rest` is the bytes at hand after the text of a line. */
static Ending ending_of(Text rest)
{
    if (rest.length == 0)
        return AT_END_OF_INPUT;
    if (text_starts_with(rest, "\n"))
        return AT_LF;
    return text_starts_with(rest, "\r\n") ? AT_CRLF : AT_CR;
}

/* Takes the unread bytes up to the next line end as the text of `line`, and then that end. */
static void take_text(Lines *lines, Line *line)
{
    static const size_t widths[] = {[AT_END_OF_INPUT] = 0, [AT_LF] = 1, [AT_CRLF] = 2, [AT_CR] = 1};
    const char *buffer = lines->buffer;

    size_t at = lines->at.start;
    while (has_byte(lines, at) && buffer[at] != '\n' && buffer[at] != '\r')
        at++;

    line->text = (Text){buffer + lines->at.start, at - lines->at.start};
    line->is_utf8 = is_utf8(line->text);
    line->ending = ending_of((Text){buffer + at, lines->end - at});

    lines->at.start = at + widths[line->ending];
    lines->at.after_cr = line->ending == AT_CR;
}

static bool is_after_ctrl_z(const Lines *lines)
{
    return lines->at.ctrl_z.line != 0;
}

/* DOS programs end a file with Ctrl-Z. This cuts `line` at one that only blanks follow. */
static void drop_ctrl_z(Lines *lines, Line *line)
{
    const char *ctrl_z = memchr(line->text.bytes, CTRL_Z[0], line->text.length);
    if (!ctrl_z)
        return;

    const size_t length = (size_t)(ctrl_z - line->text.bytes);
    if (holds_only(line, length, CTRL_Z)) {
        lines->at.ctrl_z = line_place(line, ctrl_z);
        line->text.length = length;
        line->ending = AT_CTRL_Z;
    }
}

static LinesResult refuse_long_line(const Line *line, Diagnostic *error)
{
    *error = error_at(((Place){line->number, MAX_LINE + 1}), "the line is longer than %d bytes%s",
                      MAX_LINE, line->is_joined ? " with those that its open quote takes in" : "");
    error->garbled = is_garbled(text_cut(line->text, MAX_LINE));
    return LINES_FAILED;
}

/* Says what it means that `line` ran into the end of the input. */
static LinesResult judge_last_line(const Lines *lines, const Line *line, Diagnostic *error)
{
    if (lines->failure) {
        *error = failure("%s", lines->failure);
        return LINES_FAILED;
    }

    const char *flaw = decoder_flaw(&lines->decoder);
    if (flaw) {
        *error = error_at(line_end(line), "%s", flaw);
        return LINES_FAILED;
    }

    const bool is_nothing = line->text.length == 0 && !line->mark;
    return is_nothing ? LINES_ENDED : LINES_GOT_ONE;
}

LinesResult lines_next(Lines *lines, Line *line, Diagnostic *error)
{
    *line = (Line){.number = ++lines->at.number};
    if (lines->at.after_cr)
        drop_prefix(lines, "\n");

    /* `cat` leaves a mark at the start of any line, and two where a file held nothing else. */
    while (drop_prefix(lines, BYTE_ORDER_MARK))
        line->mark = decoder_encoding(&lines->decoder);

    take_text(lines, line);
    if (line->text.length > MAX_LINE)
        return refuse_long_line(line, error);

    if (line->ending == AT_END_OF_INPUT) {
        const LinesResult result = judge_last_line(lines, line, error);
        if (result != LINES_GOT_ONE)
            return result;
    }

    if (is_after_ctrl_z(lines) && !holds_only(line, 0, CTRL_Z)) {
        *error = error_at(lines->at.ctrl_z,
                          "the control character Ctrl-Z ends a file, but text follows");
        return LINES_FAILED;
    }
    drop_ctrl_z(lines, line);
    return LINES_GOT_ONE;
}

LinesResult lines_join(Lines *lines, Line *line, Line *added, Diagnostic *error)
{
    /* The text of `line` must stay where it is while the next line is read. */
    const bool was_pinned = lines->at.is_pinned;
    lines->at.is_pinned = true;
    const LinesResult result = lines_next(lines, added, error);
    lines->at.is_pinned = was_pinned;

    line->text.length = (size_t)(added->text.bytes - line->text.bytes) + added->text.length;
    line->is_utf8 &= added->is_utf8;
    line->is_joined = true;

    return line->text.length > MAX_LINE ? refuse_long_line(line, error) : result;
}

Bookmark lines_mark(const Lines *lines, const Line *line)
{
    return (Bookmark){lines->at, *line};
}

Bookmark lines_pin(Lines *lines, Line *line)
{
    drop_front(lines, (size_t)(line->text.bytes - lines->buffer));
    line->text.bytes = lines->buffer;

    const Bookmark bookmark = lines_mark(lines, line);
    lines->at.is_pinned = true;
    return bookmark;
}

void lines_return(Lines *lines, const Bookmark *bookmark, Line *line)
{
    *line = bookmark->line;
    lines->at = bookmark->at;
}

Text lines_at_hand(const Lines *lines)
{
    if (lines->at.after_cr || is_after_ctrl_z(lines))
        return text_of("");
    return (Text){lines->buffer + lines->at.start, lines->end - lines->at.start};
}

Place lines_skip(Lines *lines, size_t bytes, size_t count)
{
    const Place start = {lines->at.number + 1, 1};
    lines->at.start += bytes;
    lines->at.number += count;
    return start;
}

/* Whether `rest` starts with the last byte of a line end. */
static bool completes_line_end(Text rest)
{
    return rest.bytes[0] == '\n' || (rest.bytes[0] == '\r' && !text_starts_with(rest, "\r\n"));
}

Place line_place(const Line *line, const char *at)
{
    const size_t offset = (size_t)(at - line->text.bytes);
    Place place = {line->number, offset + 1};
    if (!line->is_joined)
        return place;

    for (size_t i = 0; i < offset; i++) {
        if (completes_line_end(text_after(line->text, i))) {
            place.line++;
            place.column = offset - i;
        }
    }
    return place;
}

Place line_end(const Line *line)
{
    return line_place(line, line->text.bytes + line->text.length);
}

bool holds_only(const Line *line, size_t offset, const char *set)
{
    while (offset < line->text.length) {
        if (is_among(line->text.bytes[offset], set))
            offset++;
        else if (blank_width(line, offset) > 0)
            offset += blank_width(line, offset);
        else
            return false;
    }
    return true;
}
