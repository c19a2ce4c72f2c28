/* Users' text: bytes with a length, never a C string, since it may hold a NUL. */
#ifndef SCHOLAR_TEXT_H
#define SCHOLAR_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The number of elements in `array`. */
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* U+FEFF, U+00A0 and U+3000 in UTF-8. The last two are the wide spaces. */
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"
#define IDEOGRAPHIC_SPACE "\xE3\x80\x80"

/* The longest character in UTF-8, in bytes. */
enum { MAX_CHARACTER = 4 };

/* A view of bytes that somebody else owns. */
typedef struct {
    const char *bytes;
    size_t length;
} Text;

/* A view of `string` without its NUL. */
Text text_of(const char *string);

/* What is left of `text` after its first `count` bytes, which it must have. */
static inline Text text_after(Text text, size_t count)
{
    return (Text){text.bytes + count, text.length - count};
}

/* The whole characters in the first `most` bytes of `text`. `most` is at least MAX_CHARACTER. */
Text text_cut(Text text, size_t most);

/* Whether `text` is exactly `string`. */
bool text_is(Text text, const char *string);

/* Whether `text` is `lower_case` once its ASCII letters are lowered. */
bool text_is_any_case(Text text, const char *lower_case);

/* Whether `text` is one of so many lower-case `words`, once its ASCII letters are lowered. */
bool text_is_one_of(Text text, const char *const *words, size_t count);

/* Whether `text` begins with `prefix`. */
bool text_starts_with(Text text, const char *prefix);

/* Whether `text` holds a byte that is_control. */
bool holds_control(Text text);

/* Whether `text` holds an LF or a CR. */
bool holds_line_break(Text text);

/* The bytes taken by the first character of `text`, which must not be empty; 0 if that character
 * is not valid UTF-8. */
size_t utf8_width(Text text);

/* The code point of the first character of `text`, which must be valid UTF-8. */
uint32_t code_point(Text text);

/* Whether the first character of `text`, which must not be empty, is past ASCII and shows as
 * nothing or as a mere space: a C1 control, a zero-width or direction mark, or the like. */
bool is_invisible(Text text);

/* Whether all of `text` is valid UTF-8. */
bool is_utf8(Text text);

/* Whether `text` holds a NUL or is not UTF-8, as text in another encoding would. */
bool is_garbled(Text text);

/* The bytes taken by a wide space at the start of `text`; 0 if there is none. */
size_t wide_space_width(Text text);

/* `byte`, in lower case if it is an ASCII letter. */
static inline char lowered(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

/* Whether `byte` is an ASCII letter. The two cases differ in one bit, so it needs no branch. */
static inline bool is_letter(char byte)
{
    const int lower_case = byte | 0x20;
    return lower_case >= 'a' && lower_case <= 'z';
}

/* Whether `byte` is one of those in `set`. Unlike strchr, it does not find a NUL there. */
static inline bool is_among(char byte, const char *set)
{
    while (*set != '\0' && *set != byte)
        set++;
    return *set != '\0';
}

/* Whether `byte` is no ASCII character, and so a part of a longer one. */
static inline bool is_past_ascii(char byte)
{
    return (unsigned char)byte >= 0x80;
}

/* Whether `byte` is an ASCII control character. Tab and NUL are. */
static inline bool is_control(char byte)
{
    return (unsigned char)byte < ' ' || byte == '\x7F';
}

#endif
