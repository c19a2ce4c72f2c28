#include "decode.h"

static size_t read_raw(Decoder *decoder, char *buffer, size_t size)
{
    if (decoder->raw_has_ended)
        return 0;
    const size_t count = decoder->raw.read(decoder->raw.context, buffer, size, &decoder->failure);
    decoder->raw_has_ended = count == 0 || decoder->failure;
    return count;
}

static void detect_form(Decoder *decoder)
{
    enum { MARK_SIZE = 4 };
    Text start = {decoder->block, 0};
    while (start.length < MARK_SIZE && !decoder->raw_has_ended)
        start.length += read_raw(decoder, decoder->block + start.length, MARK_SIZE - start.length);
    decoder->form = text_starts_with(start, "\xFF\xFE")   ? FORM_UTF16_LE
                    : text_starts_with(start, "\xFE\xFF") ? FORM_UTF16_BE
                                                          : FORM_8_BIT;
    if (text_is(start, "PK\3\4") || text_is(start, "\xD0\xCF\x11\xE0"))
        decoder->flaw = "this is a workbook or a zip file, not text; save it as \"CSV UTF-8\"";
    else if (decoder->form == FORM_8_BIT)
        decoder->ready = start;
    else
        decoder->unread = start;
}

/* Takes the next 16 bits of UTF-16. */
static bool take_unit(Decoder *decoder, uint32_t *unit)
{
    uint32_t bytes[2];
    for (size_t i = 0; i < 2; i++) {
        if (decoder->unread.length == 0)
            decoder->unread =
                (Text){decoder->block, read_raw(decoder, decoder->block, sizeof decoder->block)};
        if (decoder->unread.length == 0) {
            decoder->flaw = i > 0 ? "the UTF-16 text ends in the middle of a character" : NULL;
            return false;
        }
        bytes[i] = (unsigned char)decoder->unread.bytes[0];
        decoder->unread = text_after(decoder->unread, 1);
    }
    *unit = decoder->form == FORM_UTF16_BE ? bytes[0] << 8 | bytes[1] : bytes[1] << 8 | bytes[0];
    return true;
}

/* A character past U+FFFF takes two units, a high half and then a low one. */
static bool take_character(Decoder *decoder, uint32_t *character)
{
    enum { HIGH_HALF = 0xD800, LOW_HALF = 0xDC00, PAST_HALVES = 0xE000 };
    uint32_t low = 0;
    if (!take_unit(decoder, character))
        return false;
    if (*character < HIGH_HALF || *character >= PAST_HALVES)
        return true;
    if (*character >= LOW_HALF || !take_unit(decoder, &low) || low < LOW_HALF ||
        low >= PAST_HALVES) {
        decoder->flaw = "the UTF-16 text holds half a surrogate pair; save the file as UTF-8";
        return false;
    }
    *character = 0x10000 + ((*character - HIGH_HALF) << 10) + (low - LOW_HALF);
    return true;
}

static Text encode_utf8(uint32_t character, char *buffer)
{
    static const unsigned char lead_bits[] = {0x00, 0xC0, 0xE0, 0xF0};
    const size_t width = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    unsigned char *out = (unsigned char *)buffer;
    for (size_t at = width - 1; at > 0; at--, character >>= 6)
        out[at] = (unsigned char)(0x80 | (character & 0x3F));
    out[0] = (unsigned char)(lead_bits[width - 1] | character);
    return (Text){buffer, width};
}

/* Whether any text is ready, after decoding one more character of UTF-16 if none was. */
static bool make_ready(Decoder *decoder, bool may_wait)
{
    uint32_t character = 0;
    if (decoder->ready.length == 0 && decoder->form != FORM_8_BIT && !decoder->flaw &&
        (may_wait || decoder->unread.length >= MAX_CHARACTER) &&
        take_character(decoder, &character))
        decoder->ready = encode_utf8(character, decoder->character);
    return decoder->ready.length > 0;
}

static size_t read_decoded(void *context, char *buffer, size_t size, const char **why)
{
    Decoder *decoder = context;
    size_t count = 0;
    if (decoder->form == FORM_UNSEEN)
        detect_form(decoder);
    while (count < size && make_ready(decoder, count == 0)) {
        buffer[count++] = decoder->ready.bytes[0];
        decoder->ready = text_after(decoder->ready, 1);
    }
    if (count < size && decoder->form == FORM_8_BIT && !decoder->flaw)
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
