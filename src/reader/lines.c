#include "lines.h"

#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define CTRL_Z "\x1A"

void lines_init(Lines *lines, Source source)
{
    memset(lines, 0, offsetof(Lines, raw)); /* the buffers need no clearing */
    lines->source = source;
    lines->buffer[0] = '\0';
}

/* ---- From the source to the buffer ---- */

static size_t read_source(Lines *lines, char *into, size_t size)
{
    if (lines->source_ended)
        return 0;
    const size_t count = lines->source.read(lines->source.context, into, size, &lines->failure);
    lines->source_ended = count == 0 || lines->failure;
    return count;
}

static void detect_form(Lines *lines)
{
    while (lines->raw_end < MAX_CHARACTER && !lines->source_ended)
        lines->raw_end +=
            read_source(lines, lines->raw + lines->raw_end, MAX_CHARACTER - lines->raw_end);
    const Text start = {lines->raw, lines->raw_end};
    lines->form = text_starts_with(start, "\xFF\xFE")   ? FORM_UTF16_LE
                  : text_starts_with(start, "\xFE\xFF") ? FORM_UTF16_BE
                                                        : FORM_8_BIT;
    if (text_is(start, "PK\3\4") || text_is(start, "\xD0\xCF\x11\xE0")) {
        lines->flaw = "this is a workbook or a zip file, not text; save it as \"CSV UTF-8\"";
    } else if (lines->form == FORM_8_BIT) {
        memcpy(lines->buffer, start.bytes, start.length);
        lines->end = start.length;
    }
}

/* Takes the next 16 bits of UTF-16. */
static bool take_unit(Lines *lines, uint32_t *unit)
{
    uint32_t bytes[2];
    for (size_t i = 0; i < 2; i++) {
        if (lines->raw_start == lines->raw_end) {
            lines->raw_start = 0;
            lines->raw_end = read_source(lines, lines->raw, sizeof lines->raw);
        }
        if (lines->raw_end == 0) {
            lines->flaw = i > 0 ? "the UTF-16 text ends in the middle of a character" : NULL;
            return false;
        }
        bytes[i] = (unsigned char)lines->raw[lines->raw_start++];
    }
    *unit = lines->form == FORM_UTF16_BE ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
    return true;
}

static bool take_character(Lines *lines, uint32_t *character)
{
    enum { HIGH_HALF = 0xD800, LOW_HALF = 0xDC00, PAST_HALVES = 0xE000 };
    uint32_t low = 0;
    if (!take_unit(lines, character))
        return false;
    if (*character < HIGH_HALF || *character >= PAST_HALVES)
        return true;
    if (*character >= LOW_HALF || !take_unit(lines, &low) || low < LOW_HALF || low >= PAST_HALVES) {
        lines->flaw = "the UTF-16 text holds half a surrogate pair; save the file as UTF-8";
        return false;
    }
    *character = 0x10000 + ((*character - HIGH_HALF) << 10) + (low - LOW_HALF);
    return true;
}

static size_t encode_utf8(uint32_t character, char *buffer)
{
    static const unsigned char lead_bits[] = {0x00, 0xC0, 0xE0, 0xF0};
    const size_t width = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    unsigned char *out = (unsigned char *)buffer;
    for (size_t at = width - 1; at > 0; at--, character >>= 6)
        out[at] = (unsigned char)(0x80 | (character & 0x3F));
    out[0] = (unsigned char)(lead_bits[width - 1] | character);
    return width;
}

/* Waits for one character, and decodes as many more as have arrived. */
static void decode_utf16(Lines *lines)
{
    uint32_t character = 0;
    while (LINES_CAPACITY - lines->end >= MAX_CHARACTER && take_character(lines, &character)) {
        lines->end += encode_utf8(character, lines->buffer + lines->end);
        if (lines->raw_end - lines->raw_start < MAX_CHARACTER)
            break;
    }
}

/* Returns whether the buffer got any more bytes. */
static bool read_more(Lines *lines)
{
    const size_t old_end = lines->end;
    if (lines->form == FORM_UNSEEN)
        detect_form(lines);
    if (lines->flaw || lines->end == LINES_CAPACITY)
        return false;
    if (lines->form == FORM_8_BIT)
        lines->end += read_source(lines, lines->buffer + lines->end, LINES_CAPACITY - lines->end);
    else
        decode_utf16(lines);
    lines->buffer[lines->end] = '\0';
    return lines->end > old_end;
}

/* ---- From the buffer to lines ---- */

static Text unread(const Lines *lines)
{
    return (Text){lines->buffer + lines->at.start, lines->end - lines->at.start};
}

static void drop_front(Lines *lines, size_t count)
{
    lines->at.start -= count;
    lines->end -= count;
    memmove(lines->buffer, lines->buffer + count, lines->end + 1);
    lines->drafted = 0;
}

/* Leaves room for the longest line and its end, so that a line never moves once it is begun. */
static void make_room(Lines *lines)
{
    if (LINES_CAPACITY - lines->at.start <= MAX_LINE + 2 * MAX_CHARACTER && !lines->at.is_pinned)
        drop_front(lines, lines->at.start);
}

static bool drop_prefix(Lines *lines, const char *prefix)
{
    for (size_t at = 0; prefix[at] != '\0'; at++) {
        if ((at == unread(lines).length && !read_more(lines)) ||
            unread(lines).bytes[at] != prefix[at])
            return false;
    }
    lines->at.start += strlen(prefix);
    return true;
}

/* Drafts the shape of some more bytes, from `start` on. A control character, or a byte that may
 * begin a wide blank, gets a NUL for now, which lets strlen find it. Compilers vectorise this. */
static void draft_shapes(Lines *lines, size_t start)
{
    const size_t end = lines->end - start < DRAFT_SIZE ? lines->end : start + DRAFT_SIZE;
    for (size_t at = start; at < end; at++) {
        const char byte = lines->buffer[at];
        const bool is_unusual = is_control(byte) | (byte == '\xC2') | (byte == '\xE3');
        lines->shapes[at] = (char)(is_unusual ? '\0' : byte);
    }
    lines->shapes[end] = '\0';
    lines->drafted = end;
}

/* Stretches the line's text, which ends where the unread bytes begin, up to the next line end. */
static void find_end(Lines *lines, Line *line)
{
    size_t at = lines->at.start;
    for (;;) {
        if (at >= lines->drafted) {
            const bool has_more = at < lines->end || read_more(lines);
            draft_shapes(lines, at);
            if (!has_more)
                break;
        }
        at += strlen(lines->shapes + at);
        const char byte = lines->buffer[at];
        if (at == lines->drafted)
            continue;
        if (byte == '\n' || byte == '\r')
            break;
        lines->shapes[at++] = byte == '\t' ? '\t' : '?';
        line->is_ordinary = false;
    }
    const char *end = lines->buffer + at;
    line->text.length = (size_t)(end - line->text.bytes);
    line->ending = *end == '\n'     ? AT_LF
                   : *end != '\r'   ? AT_END_OF_INPUT
                   : end[1] == '\n' ? AT_CRLF
                                    : AT_CR;
}

/* Shapes the wide blanks in [start, end) as spaces, if that is UTF-8: in GBK they are letters. */
static void shape_wide_blanks(Lines *lines, size_t start, size_t end)
{
    const Text text = {lines->buffer + start, end - start};
    if (!is_utf8(text))
        return;
    for (size_t at = 0; at < text.length; at++) {
        if (lines->shapes[start + at] == '?')
            memset(lines->shapes + start + at, ' ', wide_space_width(text_after(text, at)));
    }
}

/* DOS programs end a file with Ctrl-Z. Returns false if anything but blanks comes after one. */
static bool drop_ctrl_z(Lines *lines, Line *line, const char *start)
{
    const size_t offset = (size_t)(start - line->text.bytes);
    if (lines->at.ctrl_z.line != 0 && !line_holds_only(line, offset, CTRL_Z))
        return false;
    const char *ctrl_z = memchr(start, CTRL_Z[0], line->text.length - offset);
    if (ctrl_z && line_holds_only(line, (size_t)(ctrl_z - line->text.bytes), CTRL_Z)) {
        lines->at.ctrl_z = line_place(line, ctrl_z);
        line->text.length = (size_t)(ctrl_z - line->text.bytes);
        line->ending = AT_CTRL_Z;
        lines->shapes[ctrl_z - lines->buffer] = '\0';
    }
    return true;
}

/* The offset in the buffer just past the text of `line`. */
static size_t end_of(const Lines *lines, const Line *line)
{
    return (size_t)(line->text.bytes - lines->buffer) + line->text.length;
}

/* For a line that is too long, or has no line end. */
static LinesResult judge_unended(const Lines *lines, const Line *line, Diagnostic *error)
{
    if (line->text.length > MAX_LINE) {
        *error =
            error_at(((Place){line->number, MAX_LINE + 1}), "the line is longer than %d bytes%s",
                     MAX_LINE, line->is_joined ? " with those that its open quote takes in" : "");
        error->garbled = is_garbled(text_cut(line->text, MAX_LINE));
    } else if (lines->failure) {
        *error = failure("%s", lines->failure);
    } else if (lines->flaw) {
        *error = error_at(line_end(line), "%s", lines->flaw);
    } else {
        return unread(lines).length > 0 ? LINES_GOT_ONE : LINES_ENDED;
    }
    return LINES_FAILED;
}

static LinesResult finish_line(Lines *lines, Line *line, Diagnostic *error)
{
    static const size_t widths[] = {[AT_LF] = 1, [AT_CRLF] = 2, [AT_CR] = 1};
    const size_t start = lines->at.start;
    find_end(lines, line);
    if (line->text.length > MAX_LINE || line->ending == AT_END_OF_INPUT) {
        const LinesResult result = judge_unended(lines, line, error);
        if (result != LINES_GOT_ONE)
            return result;
    }
    const size_t end = end_of(lines, line);
    lines->at.start = end + widths[line->ending];
    lines->at.after_cr = line->ending == AT_CR;
    if (line->is_ordinary && lines->at.ctrl_z.line == 0)
        return LINES_GOT_ONE;
    shape_wide_blanks(lines, start, end);
    if (drop_ctrl_z(lines, line, lines->buffer + start))
        return LINES_GOT_ONE;
    *error =
        error_at(lines->at.ctrl_z, "the control character Ctrl-Z ends a file, but text follows");
    return LINES_FAILED;
}

PER_ROW LinesResult lines_next(Lines *lines, Line *line, Diagnostic *error)
{
    *line = (Line){.number = ++lines->at.number, .is_ordinary = true};
    if (lines->at.after_cr)
        drop_prefix(lines, "\n");
    /* `cat` leaves a mark at the start of any line, and two where a file held nothing else. */
    for (make_room(lines); drop_prefix(lines, BYTE_ORDER_MARK); make_room(lines))
        line->mark = lines->form == FORM_8_BIT ? "UTF-8" : "UTF-16";
    line->text.bytes = unread(lines).bytes;
    line->shape = lines->shapes + lines->at.start;
    const LinesResult result = finish_line(lines, line, error);
    return result == LINES_ENDED && line->mark ? LINES_GOT_ONE : result;
}

LinesResult lines_join(Lines *lines, Line *line, Line *added, Diagnostic *error)
{
    line->is_joined = true;
    line->is_ordinary = false;
    lines->at.number++;
    if (lines->at.after_cr)
        drop_prefix(lines, "\n");
    const size_t start = lines->at.start;
    memset(lines->shapes + end_of(lines, line), '?', start - end_of(lines, line));
    const LinesResult result = finish_line(lines, line, error);
    *added = *line;
    added->text = (Text){lines->buffer + start, end_of(lines, line) - start};
    added->shape = lines->shapes + start;
    return result;
}

Bookmark lines_mark(const Lines *lines, const Line *line)
{
    return (Bookmark){lines->at, *line};
}

Bookmark lines_pin(Lines *lines, Line *line)
{
    const size_t start = (size_t)(line->text.bytes - lines->buffer);
    line->shape = memmove(lines->shapes, line->shape, line->text.length + 1);
    line->text.bytes = lines->buffer;
    drop_front(lines, start);
    const Bookmark bookmark = lines_mark(lines, line);
    lines->at.is_pinned = true;
    return bookmark;
}

void lines_return(Lines *lines, const Bookmark *bookmark, Line *line)
{
    *line = bookmark->line;
    lines->at = bookmark->at;
    lines->shapes[end_of(lines, line)] = '\0'; /* a join may have covered it */
    lines->drafted = 0;
}

Text lines_at_hand(const Lines *lines)
{
    return lines->at.after_cr || lines->at.ctrl_z.line != 0 ? text_of("") : unread(lines);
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
    for (const char *byte = start; line->is_joined && byte < at; byte++) {
        if (*byte == '\n' || (*byte == '\r' && byte[1] != '\n')) {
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

bool line_holds_only(const Line *line, size_t offset, const char *set)
{
    for (; offset < line->text.length; offset++) {
        if (!is_gap(line->shape[offset]) && !is_among(line->text.bytes[offset], set))
            return false;
    }
    return true;
}
