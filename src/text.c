#include "scholar/text.h"

#include <string.h>

static bool is_continuation(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

Text text_of(const char *string)
{
    return (Text){string, strlen(string)};
}

Text text_cut(Text text, size_t most)
{
    if (text.length <= most)
        return text;

    /* Step back to the start of the character that the cut would split. */
    const size_t fewest = most - (MAX_CHARACTER - 1);
    size_t length = most;
    while (length > fewest && is_continuation(text.bytes[length]))
        length--;
    return (Text){text.bytes, length};
}

bool text_is(Text text, const char *string)
{
    return text.length == strlen(string) && text_starts_with(text, string);
}

bool text_is_any_case(Text text, const char *lower_case)
{
    for (size_t at = 0; at < text.length; at++) {
        if (lower_case[at] == '\0' || lowered(text.bytes[at]) != lower_case[at])
            return false;
    }
    return lower_case[text.length] == '\0';
}

bool text_is_one_of(Text text, const char *const *words, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (text_is_any_case(text, words[i]))
            return true;
    }
    return false;
}

bool text_starts_with(Text text, const char *prefix)
{
    return text.length >= strlen(prefix) && memcmp(text.bytes, prefix, strlen(prefix)) == 0;
}

bool holds_control(Text text)
{
    for (size_t at = 0; at < text.length; at++) {
        if (is_control(text.bytes[at]))
            return true;
    }
    return false;
}

bool holds_line_break(Text text)
{
    return memchr(text.bytes, '\n', text.length) || memchr(text.bytes, '\r', text.length);
}

size_t utf8_width(Text text)
{
    const unsigned char lead = (unsigned char)text.bytes[0];
    if (lead < 0x80)
        return 1;

    /* The first byte gives the width, and continuation bytes must fill it. */
    const size_t width = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || text.length < width)
        return 0;
    for (size_t at = 1; at < width; at++) {
        if (!is_continuation(text.bytes[at]))
            return 0;
    }

    /* The second byte shows the code points that UTF-8 forbids. */
    const unsigned char second = (unsigned char)text.bytes[1];
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool surrogate = lead == 0xED && second >= 0xA0;
    const bool past_unicode = lead == 0xF4 && second >= 0x90;
    return overlong || surrogate || past_unicode ? 0 : width;
}

uint32_t code_point(Text text)
{
    const size_t width = utf8_width(text);
    const unsigned bits_of_first = width == 1 ? 0x7FU : 0x7FU >> width;

    /* Each byte after the first adds six bits. */
    uint32_t code = (unsigned char)text.bytes[0] & bits_of_first;
    for (size_t at = 1; at < width; at++)
        code = code << 6 | ((unsigned char)text.bytes[at] & 0x3FU);
    return code;
}

bool is_invisible(Text text)
{
    static const struct {
        uint32_t first;
        uint32_t last;
    } ranges[] = {
        {0x80, 0xA0},     {0xAD, 0xAD},     {0x61C, 0x61C},   {0x180E, 0x180E}, {0x2000, 0x200F},
        {0x2028, 0x202F}, {0x205F, 0x206F}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF},
    };

    if (utf8_width(text) <= 1)
        return false;

    const uint32_t code = code_point(text);
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        if (code >= ranges[i].first && code <= ranges[i].last)
            return true;
    }
    return false;
}

bool is_utf8(Text text)
{
    while (text.length > 0) {
        const size_t width = is_past_ascii(text.bytes[0]) ? utf8_width(text) : 1;
        if (width == 0)
            return false;
        text = text_after(text, width);
    }
    return true;
}

bool is_garbled(Text text)
{
    return memchr(text.bytes, '\0', text.length) || !is_utf8(text);
}

size_t wide_space_width(Text text)
{
    if (text_starts_with(text, NO_BREAK_SPACE))
        return strlen(NO_BREAK_SPACE);
    return text_starts_with(text, IDEOGRAPHIC_SPACE) ? strlen(IDEOGRAPHIC_SPACE) : 0;
}
