#include "decode.h"

/* UTF-16 writes a character past U+FFFF as two units: a high half, and then a low half. */
enum { HIGH_HALF = 0xD800, LOW_HALF = 0xDC00, PAST_HALVES = 0xE000 };

static size_t read_raw(Decoder *decoder, char *buffer, size_t size)
{
    if (decoder->raw_has_ended)
        return 0;

    const size_t count = decoder->raw.read(decoder->raw.context, buffer, size, &decoder->failure);
    decoder->raw_has_ended = count == 0 || decoder->failure;
    return count;
}

/* The first four bytes of an input tell what it is. */
static void detect_form(Decoder *decoder)
{
    enum { MARK_SIZE = 4 };
    Text start = {decoder->block, 0};
    while (start.length < MARK_SIZE && !decoder->raw_has_ended)
        start.length += read_raw(decoder, decoder->block + start.length, MARK_SIZE - start.length);

    if (text_starts_with(start, "\xFF\xFE"))
        decoder->form = FORM_UTF16_LE;
    else if (text_starts_with(start, "\xFE\xFF"))
        decoder->form = FORM_UTF16_BE;
    else
        decoder->form = FORM_8_BIT;

    const bool is_workbook = text_is(start, "PK\3\4") || text_is(start, "\xD0\xCF\x11\xE0");
    if (is_workbook)
        decoder->flaw = "this is a workbook or a zip file, not text; save it as \"CSV UTF-8\"";
    else if (decoder->form == FORM_8_BIT)
        decoder->ready = start;
    else
        decoder->unread = start;
}

/* Each take_ function reads on in UTF-16. It returns false at the end of input or at a flaw. */

static bool take_byte(Decoder *decoder, uint32_t *byte)
{
    if (decoder->unread.length == 0) {
        const size_t count = read_raw(decoder, decoder->block, sizeof decoder->block);
        decoder->unread = (Text){decoder->block, count};
        if (count == 0)
            return false;
    }

    *byte = (unsigned char)decoder->unread.bytes[0];
    decoder->unread = text_after(decoder->unread, 1);
    return true;
}

static bool take_unit(Decoder *decoder, uint32_t *unit)
{
    uint32_t first = 0;
    if (!take_byte(decoder, &first))
        return false;

    uint32_t second = 0;
    if (!take_byte(decoder, &second)) {
        decoder->flaw = "the UTF-16 text ends in the middle of a character";
        return false;
    }

    *unit = decoder->form == FORM_UTF16_BE ? first << 8 | second : second << 8 | first;
    return true;
}

static bool is_high_half(uint32_t unit)
{
    return unit >= HIGH_HALF && unit < LOW_HALF;
}

static bool is_low_half(uint32_t unit)
{
    return unit >= LOW_HALF && unit < PAST_HALVES;
}

static bool take_character(Decoder *decoder, uint32_t *character)
{
    uint32_t first = 0;
    if (!take_unit(decoder, &first))
        return false;

    if (!is_high_half(first) && !is_low_half(first)) {
        *character = first;
        return true;
    }

    uint32_t second = 0;
    const bool is_pair = is_high_half(first) && take_unit(decoder, &second) && is_low_half(second);
    if (!is_pair) {
        decoder->flaw = "the UTF-16 text holds half a surrogate pair; save the file as UTF-8";
        return false;
    }

    *character = 0x10000 + ((first - HIGH_HALF) << 10) + (second - LOW_HALF);
    return true;
}

static size_t width_in_utf8(uint32_t character)
{
    if (character < 0x80)
        return 1;
    if (character < 0x800)
        return 2;
    return character < 0x10000 ? 3 : 4;
}

static Text encode_utf8(uint32_t character, char *buffer)
{
    static const unsigned char lead_bits[] = {0x00, 0xC0, 0xE0, 0xF0};
    const size_t width = width_in_utf8(character);
    unsigned char *out = (unsigned char *)buffer;

    /* Each byte after the first holds six bits, and the first holds those that are left. */
    for (size_t at = width - 1; at > 0; at--) {
        out[at] = (unsigned char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    out[0] = (unsigned char)(lead_bits[width - 1] | character);

    return (Text){buffer, width};
}

/* Returns whether any text is ready. If none is, it first decodes one more character of UTF-16. It
 * reads from the raw source for that only if it `may_wait`. */
static bool make_ready(Decoder *decoder, bool may_wait)
{
    if (decoder->ready.length > 0)
        return true;

    const bool is_decoding = decoder->form != FORM_8_BIT && !decoder->flaw;
    const bool has_whole_character = decoder->unread.length >= MAX_CHARACTER;
    if (!is_decoding || !(has_whole_character || may_wait))
        return false;

    uint32_t character = 0;
    if (!take_character(decoder, &character))
        return false;

    decoder->ready = encode_utf8(character, decoder->character);
    return true;
}

static size_t read_decoded(void *context, char *buffer, size_t size, const char **why)
{
    Decoder *decoder = context;
    if (decoder->form == FORM_UNSEEN)
        detect_form(decoder);

    /* All of UTF-16 goes this way, but of other text only the bytes that detect_form took. */
    size_t count = 0;
    while (count < size && make_ready(decoder, count == 0)) {
        buffer[count++] = decoder->ready.bytes[0];
        decoder->ready = text_after(decoder->ready, 1);
    }

    const bool passes_through = decoder->form == FORM_8_BIT && !decoder->flaw;
    if (passes_through && count < size)
        count += read_raw(decoder, buffer + count, size - count);

    if (count == 0)
        *why = decoder->failure;
    return count;
}

Source decoder_start(Decoder *decoder, Source raw)
{
    *decoder = (Decoder){.raw = raw};
    return (Source){read_decoded, decoder};
}

const char *decoder_flaw(const Decoder *decoder)
{
    return decoder->flaw;
}

const char *decoder_encoding(const Decoder *decoder)
{
    return decoder->form == FORM_8_BIT ? "UTF-8" : "UTF-16";
}
