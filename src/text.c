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
    size_t length = most;
    while (most - length < MAX_CHARACTER - 1 && is_continuation(text.bytes[length]))
        length--;
    return (Text){text.bytes, length};
}

bool text_is(Text text, const char *string)
{
    return text.length == strlen(string) && text_starts_with(text, string);
}

bool text_is_any_case(Text text, const char *lower_case)
{
    size_t at = 0;
    while (at < text.length && lower_case[at] != '\0' && lowered(text.bytes[at]) == lower_case[at])
        at++;
    return at == text.length && lower_case[at] == '\0';
}

bool text_starts_with(Text text, const char *prefix)
{
    return text.length >= strlen(prefix) && memcmp(text.bytes, prefix, strlen(prefix)) == 0;
}

size_t text_span(Text text, const char *set)
{
    size_t count = 0;
    while (count < text.length && is_among(text.bytes[count], set))
        count++;
    return count;
}

bool holds_control(Text text)
{
    size_t at = 0;
    while (at < text.length && !is_control(text.bytes[at]))
        at++;
    return at < text.length;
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
    const size_t width = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || text.length < width)
        return 0;
    for (size_t at = 1; at < width; at++) {
        if (!is_continuation(text.bytes[at]))
            return 0;
    }
    const unsigned char second = (unsigned char)text.bytes[1];
    const bool overlong = (lead == 0xE0 && second < 0xA0) || (lead == 0xF0 && second < 0x90);
    const bool surrogate = lead == 0xED && second >= 0xA0;
    const bool past_unicode = lead == 0xF4 && second >= 0x90;
    return overlong || surrogate || past_unicode ? 0 : width;
}

uint32_t code_point(Text text)
{
    const size_t width = utf8_width(text);
    uint32_t code = (unsigned char)text.bytes[0] & (width == 1 ? 0x7FU : 0x7FU >> width);
    for (size_t at = 1; at < width; at++)
        code = code << 6 | ((unsigned char)text.bytes[at] & 0x3FU);
    return code;
}

bool is_invisible(Text text)
{
    static const uint32_t ranges[][2] = {
        {0x80, 0xA0},     {0xAD, 0xAD},     {0x61C, 0x61C},   {0x180E, 0x180E}, {0x2000, 0x200F},
        {0x2028, 0x202F}, {0x205F, 0x206F}, {0xFE00, 0xFE0F}, {0xFEFF, 0xFEFF},
    };
    const uint32_t code = utf8_width(text) > 0 ? code_point(text) : 0;
    for (size_t i = 0; i < sizeof ranges / sizeof ranges[0] && code >= ranges[i][0]; i++) {
        if (code <= ranges[i][1])
            return true;
    }
    return false;
}

bool is_utf8(Text text)
{
    for (size_t width = 1; width > 0 && text.length > 0; text = text_after(text, width))
        width = (unsigned char)text.bytes[0] < 0x80 ? 1 : utf8_width(text);
    return text.length == 0;
}

bool is_garbled(Text text)
{
    return memchr(text.bytes, '\0', text.length) || !is_utf8(text);
}

size_t wide_space_width(Text text)
{
    return text_starts_with(text, "\xC2\xA0") ? 2 : text_starts_with(text, "\xE3\x80\x80") ? 3 : 0;
}
