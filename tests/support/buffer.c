#include "buffer.h"

#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *or_exit(void *resource)
{
    if (!resource) {
        perror("the test cannot go on");
        exit(EXIT_FAILURE);
    }
    return resource;
}

void buffer_add(Buffer *buffer, Text text)
{
    const size_t length = buffer->text.length + text.length;
    if (length >= buffer->capacity || !buffer->storage) {
        buffer->capacity = 2 * length + 1;
        buffer->storage = or_exit(realloc(buffer->storage, buffer->capacity));
    }
    memcpy(buffer->storage + buffer->text.length, text.bytes, text.length);
    buffer->storage[length] = '\0';
    buffer->text = (Text){buffer->storage, length};
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    char piece[1001];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    buffer_add(buffer, text_of(piece));
}

void buffer_repeat(Buffer *buffer, const char *string, size_t times)
{
    const Text text = text_of(string);
    for (size_t i = 0; i < times; i++)
        buffer_add(buffer, text);
}

static void maybe_add_spaces(Buffer *buffer, Random *random)
{
    if (one_in(random, 3))
        buffer_repeat(buffer, " ", 1 + random_below(random, 3));
}

void buffer_add_padded(Buffer *buffer, Text text, Random *random)
{
    for (size_t at = 0; at < text.length; at++) {
        const bool takes_padding = is_among(text.bytes[at], " \t,;|\"");
        if (takes_padding)
            maybe_add_spaces(buffer, random);
        buffer_add(buffer, (Text){text.bytes + at, 1});
        if (takes_padding)
            maybe_add_spaces(buffer, random);
    }
}

static void add_unit(Buffer *buffer, uint32_t unit, bool big_endian)
{
    unsigned char pair[2];
    pair[big_endian] = (unsigned char)unit;
    pair[!big_endian] = (unsigned char)(unit >> 8);
    buffer_add(buffer, (Text){(const char *)pair, 2});
}

void buffer_add_utf16(Buffer *buffer, Text text, bool big_endian)
{
    add_unit(buffer, 0xFEFF, big_endian);
    for (size_t width = 0; text.length > 0; text = text_after(text, width)) {
        width = utf8_width(text);
        uint32_t character = code_point(text);
        if (character >= 0x10000) {
            add_unit(buffer, 0xD800 + ((character - 0x10000) >> 10), big_endian);
            character = 0xDC00 + (character & 0x3FF);
        }
        add_unit(buffer, character, big_endian);
    }
}

FILE *scratch_stream(void)
{
    return or_exit(tmpfile());
}

Buffer buffer_of_stream(FILE *stream)
{
    Buffer buffer = NEW_BUFFER;
    char piece[4096];
    rewind(stream);
    for (size_t count = 0; (count = fread(piece, 1, sizeof piece, stream)) > 0;)
        buffer_add(&buffer, (Text){piece, count});
    fclose(stream);
    return buffer;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->storage);
    *buffer = NEW_BUFFER;
}
