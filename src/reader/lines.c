#include "lines.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define CTRL_Z "\x1A"

static Text unread(const Lines *lines)
{
    return (Text){lines->buffer + lines->cursor.start, lines->end - lines->cursor.start};
}

/* Keeps the longest line and its CRLF in the buffer, so that no line is ever seen in pieces. */
static void top_up(Lines *lines)
{
    const Text rest = unread(lines);
    if (rest.length >= MAX_LINE + 2 || lines->cursor.peeking || bytes_ended(&lines->bytes))
        return;
    memmove(lines->buffer, rest.bytes, rest.length);
    lines->cursor.start = 0;
    lines->end = rest.length + bytes_read(&lines->bytes, lines->buffer + rest.length,
                                          sizeof lines->buffer - rest.length);
}

/* `cat` leaves a mark at the start of any line, and two where a file held nothing else. */
static bool drop_byte_order_marks(Lines *lines)
{
    bool dropped = false;
    for (top_up(lines); text_starts_with(unread(lines), BYTE_ORDER_MARK); top_up(lines)) {
        lines->cursor.start += strlen(BYTE_ORDER_MARK);
        dropped = true;
    }
    return dropped;
}

/* The text up to the first line end, or as many whole characters as the limit allows. */
static void find_text(Line *line, Text text)
{
    const size_t limit = text.length < MAX_LINE ? text.length : MAX_LINE;
    size_t length = 0;
    while (length < limit && text.bytes[length] >= ' ' && text.bytes[length] <= '~')
        length++;
    const size_t printable = length;
    while (length < limit && text.bytes[length] != '\n' && text.bytes[length] != '\r')
        length++;
    while (length > MAX_LINE - MAX_CHARACTER && length < text.length &&
           is_continuation(text.bytes[length]))
        length--;
    line->text = (Text){text.bytes, length};
    line->is_printable_ascii = length <= printable;
}

static Ending ending_at(Text rest)
{
    return text_starts_with(rest, "\n")     ? ENDING_LF
           : text_starts_with(rest, "\r\n") ? ENDING_CRLF
           : text_starts_with(rest, "\r")   ? ENDING_CR
                                            : ENDING_NONE;
}

static bool is_utf8(Text text)
{
    while (text.length > 0) {
        const size_t width = (unsigned char)text.bytes[0] < 0x80 ? 1 : utf8_width(text);
        if (width == 0)
            return false;
        text = text_after(text, width);
    }
    return true;
}

static void cut_line(Lines *lines, Line *line)
{
    static const size_t widths[] = {[ENDING_LF] = 1, [ENDING_CRLF] = 2, [ENDING_CR] = 1};
    line->had_byte_order_mark = drop_byte_order_marks(lines);
    find_text(line, unread(lines));
    line->number = ++lines->cursor.number;
    line->ending = ending_at(text_after(unread(lines), line->text.length));
    line->is_utf8 = line->is_printable_ascii || is_utf8(line->text);
    line->holds_nul =
        !line->is_printable_ascii && memchr(line->text.bytes, '\0', line->text.length);
    lines->cursor.start += line->text.length + widths[line->ending];
}

LinesResult lines_next(Lines *lines, Line *line, Diagnostic *error)
{
    cut_line(lines, line);
    if (lines->bytes.failure)
        *error = failure("%s", lines->bytes.failure);
    else if (line->ending != ENDING_NONE)
        return LINES_GOT_ONE;
    else if (unread(lines).length > 0)
        *error = error_at(line_place(line, MAX_LINE), "the line is longer than %d bytes", MAX_LINE);
    else if (lines->bytes.flaw)
        *error = error_at(line_place(line, line->text.length), "%s", lines->bytes.flaw);
    else
        return line->text.length > 0 || line->had_byte_order_mark ? LINES_GOT_ONE : LINES_ENDED;
    return LINES_FAILED;
}

LinesResult lines_next_text(Lines *lines, Line *line, Diagnostic *error)
{
    const LinesResult result = lines_next(lines, line, error);
    if (result != LINES_GOT_ONE)
        return result;
    Place *dropped = &lines->cursor.ctrl_z;
    if (dropped->line != 0 && line_skip(line, 0, CTRL_Z) < line->text.length) {
        *error = error_at(*dropped, "the control character Ctrl-Z ends a file, but text follows");
        return LINES_FAILED;
    }
    const char *ctrl_z = memchr(line->text.bytes, CTRL_Z[0], line->text.length);
    const size_t offset = ctrl_z ? (size_t)(ctrl_z - line->text.bytes) : 0;
    if (ctrl_z && line_skip(line, offset, CTRL_Z) == line->text.length) {
        *dropped = line_place(line, offset);
        line->text.length = offset;
    }
    return LINES_GOT_ONE;
}

LinesCursor lines_peek(Lines *lines)
{
    const LinesCursor way_back = lines->cursor;
    lines->cursor.peeking = true;
    return way_back;
}

size_t line_skip(const Line *line, size_t offset, const char *set)
{
    while (offset < line->text.length) {
        size_t width = blank_width(line, offset);
        if (width == 0)
            width = text_span(text_after(line->text, offset), set);
        if (width == 0)
            break;
        offset += width;
    }
    return offset;
}
