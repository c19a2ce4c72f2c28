#include "bytes.h"

#include "scholar/text.h"

#include <stdint.h>
#include <string.h>

/* Fills `buffer` however little the source gives at a time, so that later steps never see how the
 * input was delivered. */
static size_t read_fully(Bytes *bytes, char *buffer, size_t size)
{
    size_t total = 0;
    while (total < size && !bytes->source_ended) {
        const size_t count = bytes->source.read(bytes->source.context, buffer + total, size - total,
                                                &bytes->failure);
        bytes->source_ended = count == 0 || bytes->failure;
        total += count;
    }
    return total;
}

static size_t raw_left(const Bytes *bytes)
{
    return bytes->raw_end - bytes->raw_start;
}

static void detect_encoding(Bytes *bytes)
{
    bytes->raw_end = read_fully(bytes, bytes->raw, MAX_CHARACTER);
    const Text start = {bytes->raw, bytes->raw_end};
    if (text_is(start, "PK\3\4") || text_is(start, "\xD0\xCF\x11\xE0"))
        bytes->flaw = "this is a workbook (.xlsx, .xls) or a zip file, not text; save it as CSV";
    bytes->encoding = text_starts_with(start, "\xFF\xFE")   ? ENCODING_UTF16_LE
                      : text_starts_with(start, "\xFE\xFF") ? ENCODING_UTF16_BE
                                                            : ENCODING_8_BIT;
}

static size_t pass_through(Bytes *bytes, char *buffer, size_t size)
{
    const size_t held = raw_left(bytes);
    memcpy(buffer, bytes->raw + bytes->raw_start, held);
    bytes->raw_start = bytes->raw_end;
    return held + read_fully(bytes, buffer + held, size - held);
}

/* Takes the next 16 bits. `raw` is filled whole, so only the end of input can split them. */
static bool take_unit(Bytes *bytes, uint32_t *unit)
{
    if (raw_left(bytes) == 0) {
        bytes->raw_start = 0;
        bytes->raw_end = read_fully(bytes, bytes->raw, sizeof bytes->raw);
    }
    if (raw_left(bytes) < 2)
        return false;
    const uint32_t first = (unsigned char)bytes->raw[bytes->raw_start++];
    const uint32_t second = (unsigned char)bytes->raw[bytes->raw_start++];
    *unit = bytes->encoding == ENCODING_UTF16_BE ? first << 8 | second : second << 8 | first;
    return true;
}

static bool take_character(Bytes *bytes, uint32_t *character)
{
    enum { HIGH_HALF = 0xD800, LOW_HALF = 0xDC00, PAST_HALVES = 0xE000 };
    uint32_t low = 0;
    if (!take_unit(bytes, character)) {
        if (raw_left(bytes) > 0)
            bytes->flaw = "the UTF-16 text ends in the middle of a character";
        return false;
    }
    if (*character < HIGH_HALF || *character >= PAST_HALVES)
        return true;
    if (*character >= LOW_HALF || !take_unit(bytes, &low) || low < LOW_HALF || low >= PAST_HALVES) {
        bytes->flaw = "the UTF-16 text holds half a surrogate pair; save the file as UTF-8";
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

static size_t decode_utf16(Bytes *bytes, char *buffer, size_t size)
{
    size_t total = 0;
    uint32_t character = 0;
    while (size - total >= MAX_CHARACTER && take_character(bytes, &character))
        total += encode_utf8(character, buffer + total);
    return total;
}

size_t bytes_read(Bytes *bytes, char *buffer, size_t size)
{
    if (bytes->encoding == ENCODING_UNSEEN)
        detect_encoding(bytes);
    if (bytes->flaw)
        return 0;
    return bytes->encoding == ENCODING_8_BIT ? pass_through(bytes, buffer, size)
                                             : decode_utf16(bytes, buffer, size);
}

bool bytes_ended(const Bytes *bytes)
{
    return bytes->flaw || (bytes->source_ended && raw_left(bytes) == 0);
}
