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
    if (LINES_CAPACITY - lines->at.start < MAX_LINE + strlen("\r\n") && !lines->at.is_pinned)
        drop_front(lines, lines->at.start);
}

static bool drop_prefix(Lines *lines, const char *prefix)
{
    make_room(lines);
    size_t at = lines->at.start;
    for (; *prefix != '\0'; prefix++, at++) {
        if ((at == lines->end && !read_more(lines)) || lines->buffer[at] != *prefix)
            return false;
    }
    lines->at.start = at;
    return true;
}

/* Takes the unread bytes up to the next line end as the text of `line`, and then that end. */
static void take_text(Lines *lines, Line *line)
{
    const char *buffer = lines->buffer;
    size_t at = lines->at.start;
    while ((at < lines->end || read_more(lines)) && buffer[at] != '\n' && buffer[at] != '\r')
        at++;
    line->text = (Text){buffer + lines->at.start, at - lines->at.start};
    line->is_utf8 = is_utf8(line->text);
    const Text rest = {buffer + at, lines->end - at};
    line->ending = rest.length == 0                 ? AT_END_OF_INPUT
                   : text_starts_with(rest, "\n")   ? AT_LF
                   : text_starts_with(rest, "\r\n") ? AT_CRLF
                                                    : AT_CR;
    lines->at.start = at + (line->ending == AT_CRLF ? 2 : line->ending == AT_END_OF_INPUT ? 0 : 1);
    lines->at.after_cr = line->ending == AT_CR;
}

/* DOS programs end a file with Ctrl-Z. Returns false if anything but blanks comes after one. */
static bool drop_ctrl_z(Lines *lines, Line *line)
{
    if (lines->at.ctrl_z.line != 0 && !holds_only(line, 0, CTRL_Z))
        return false;
    const char *ctrl_z = memchr(line->text.bytes, CTRL_Z[0], line->text.length);
    const size_t length = ctrl_z ? (size_t)(ctrl_z - line->text.bytes) : 0;
    if (ctrl_z && holds_only(line, length, CTRL_Z)) {
        lines->at.ctrl_z = line_place(line, ctrl_z);
        line->text.length = length;
        line->ending = AT_CTRL_Z;
    }
    return true;
}

static LinesResult refuse_long_line(const Line *line, Diagnostic *error)
{
    *error = error_at(((Place){line->number, MAX_LINE + 1}), "the line is longer than %d bytes%s",
                      MAX_LINE, line->is_joined ? " with those that its open quote takes in" : "");
    error->garbled = is_garbled(text_cut(line->text, MAX_LINE));
    return LINES_FAILED;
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
    const bool is_last = line->ending == AT_END_OF_INPUT;
    if (line->text.length > MAX_LINE)
        return refuse_long_line(line, error);
    if (is_last && lines->failure)
        *error = failure("%s", lines->failure);
    else if (is_last && decoder_flaw(&lines->decoder))
        *error = error_at(line_end(line), "%s", decoder_flaw(&lines->decoder));
    else if (is_last && line->text.length == 0 && !line->mark)
        return LINES_ENDED;
    else if (drop_ctrl_z(lines, line))
        return LINES_GOT_ONE;
    else
        *error = error_at(lines->at.ctrl_z,
                          "the control character Ctrl-Z ends a file, but text follows");
    return LINES_FAILED;
}

LinesResult lines_join(Lines *lines, Line *line, Line *added, Diagnostic *error)
{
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
    const Text unread = {lines->buffer + lines->at.start, lines->end - lines->at.start};
    return lines->at.after_cr || lines->at.ctrl_z.line != 0 ? text_of("") : unread;
}

void lines_skip(Lines *lines, size_t bytes, size_t count)
{
    lines->at.start += bytes;
    lines->at.number += count;
}

Place line_place(const Line *line, const char *at)
{
    uint64_t number = line->number;
    const char *start = line->text.bytes;
    const char *end = start + line->text.length;
    for (const char *byte = start; line->is_joined && byte < at; byte++) {
        if (*byte == '\n' || (*byte == '\r' && (byte + 1 == end || byte[1] != '\n'))) {
            number++;
            start = byte + 1;
        }
    }
    return (Place){number, (size_t)(at - start) + 1};
}

Place line_end(const Line *line)
{
    return line_place(line, line->text.bytes + line->text.length);
}

bool holds_only(const Line *line, size_t offset, const char *set)
{
    for (size_t width = 1; width > 0 && offset < line->text.length; offset += width)
        width = is_among(line->text.bytes[offset], set) ? 1 : blank_width(line, offset);
    return offset == line->text.length;
}
