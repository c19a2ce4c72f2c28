/* What slows a parser is a wrong guess, row after row, at where the name ends. So memchr finds the
 * end of the line, the other fields are read backwards from there, and the name is what is left.
 *
 * Each back_over function takes what ends at the walk's place, and returns false if that is not
 * plain. None accepts a line end, so the one before the row stops any walk that gets that far. */
#include "plain.h"

#include <string.h>

enum { MAX_PLAIN_NAME = 24 };

typedef struct {
    const unsigned char *at; /* just past the next byte to take */
    unsigned separator;
    unsigned lowest; /* a word's bytes are from this to '~': no blank, quote or separator */
} Walk;

static inline unsigned next_digit(const Walk *walk)
{
    return walk->at[-1] - (unsigned)'0';
}

static inline bool back_over_separator(Walk *walk)
{
    return *--walk->at == walk->separator;
}

/* Takes one to three digits. */
static inline bool back_over_digits(Walk *walk, unsigned *value)
{
    *value = next_digit(walk);
    if (*value > 9)
        return false;
    walk->at--;
    for (unsigned weight = 10; weight <= 100 && next_digit(walk) <= 9; weight *= 10, walk->at--)
        *value += weight * next_digit(walk);
    return true;
}

static inline bool back_over_integer(Walk *walk, unsigned *value)
{
    return back_over_digits(walk, value) && back_over_separator(walk);
}

/* 'N' is even and 'Y' is odd. A branch on the letter would be a coin toss. */
static inline bool back_over_flag(Walk *walk, bool *flag)
{
    const unsigned letter = *--walk->at;
    *flag = letter & 1;
    return letter == (unsigned char)"NY"[letter & 1] && back_over_separator(walk);
}

/* Both terms of the division are exact, so it rounds as strtod does. */
static inline bool back_over_decimal(Walk *walk, double *value)
{
    static const unsigned scales[] = {1, 10, 100, 1000};
    const unsigned char *end = walk->at;
    unsigned last = 0;
    unsigned whole = 0;
    if (!back_over_digits(walk, &last))
        return false;
    *value = last;
    if (walk->at[-1] != '.')
        return back_over_separator(walk);
    const unsigned scale = scales[end - walk->at--];
    const bool plain = back_over_integer(walk, &whole);
    *value = (double)(whole * scale + last) / scale;
    return plain;
}

static inline bool back_over_province(Walk *walk, bool *western)
{
    const unsigned char *end = walk->at;
    while (walk->at[-1] >= walk->lowest && walk->at[-1] <= '~')
        walk->at--;
    const Text province = {(const char *)walk->at, (size_t)(end - walk->at)};
    *western = province.length == 4 && memcmp(province.bytes, "west", 4) == 0;
    const bool earns_warning = !*western && may_mean_west(province, true);
    return province.length > 0 && !earns_warning && back_over_separator(walk);
}

static inline bool back_over_classic_values(Walk *walk, Student *student)
{
    unsigned papers = 0;
    unsigned class_score = 0;
    unsigned final_score = 0;
    if (!back_over_integer(walk, &papers) || !back_over_flag(walk, &student->western) ||
        !back_over_flag(walk, &student->leader) || !back_over_integer(walk, &class_score) ||
        !back_over_integer(walk, &final_score))
        return false;
    student->papers = papers;
    student->class_score = class_score;
    student->final_score = final_score;
    return class_score <= MAX_CLASSIC_SCORE && final_score <= MAX_CLASSIC_SCORE;
}

static inline bool back_over_province_values(Walk *walk, Student *student)
{
    unsigned papers = 0;
    if (!back_over_flag(walk, &student->leader) || !back_over_province(walk, &student->western) ||
        !back_over_integer(walk, &papers))
        return false;
    student->papers = papers;
    return back_over_decimal(walk, &student->class_score) &&
           back_over_decimal(walk, &student->final_score);
}

/* Tests eight bytes at once: one below `lowest` or above '~' turns a top bit on in one of two sums.
 * Good bytes carry nothing into their neighbours, so byte order does not matter. */
static inline bool is_plain_name(Text name, unsigned lowest)
{
    static const char ones_then_zeros[2 * MAX_PLAIN_NAME] =
        "\377\377\377\377\377\377\377\377"
        "\377\377\377\377\377\377\377\377"
        "\377\377\377\377\377\377\377\377";
    const uint64_t each = UINT64_C(0x0101010101010101);
    if (name.length == 0 || name.length > MAX_PLAIN_NAME)
        return false;
    const char *mask = ones_then_zeros + MAX_PLAIN_NAME - name.length;
    uint64_t sums = 0;
    for (size_t at = 0; at < MAX_PLAIN_NAME; at += 8) {
        uint64_t bytes = 0;
        uint64_t in_name = 0;
        memcpy(&bytes, name.bytes + at, 8);
        memcpy(&in_name, mask + at, 8);
        bytes &= in_name;
        sums |= (bytes + each) | (bytes - (lowest * each & in_name));
    }
    return (sums & 0x80 * each) == 0;
}

/* The LF of the line at `line`; NULL if the line is long, or too near the end of `buffer`. */
static inline const char *find_line_end(Text buffer, const char *line)
{
    const bool has_window = buffer.bytes + buffer.length - line >= PLAIN_WINDOW;
    return has_window ? memchr(line, '\n', PLAIN_WINDOW) : NULL;
}

static inline bool read_plain_row(const char *line, const char *end, PlainForm form,
                                  Student *student)
{
    const unsigned lowest = (form.separator > '"' ? form.separator : '"') + 1;
    Walk walk = {(const unsigned char *)(end[-1] == '\r' ? end - 1 : end), form.separator, lowest};
    if (!(form.dialect == DIALECT_CLASSIC ? back_over_classic_values(&walk, student)
                                          : back_over_province_values(&walk, student)))
        return false;
    student->name = (Text){line, (size_t)((const char *)walk.at - line)};
    student->dialect = form.dialect;
    return is_plain_name(student->name, lowest);
}

bool is_plain_layout(const Layout *header)
{
    const Layout *usual = layout_of(header->dialect);
    return header->width == ROW_FIELDS && header->separator != BY_BARS &&
           header->separator != BY_QUOTED_BLANKS &&
           memcmp(header->columns, usual->columns, sizeof usual->columns) == 0;
}

size_t plain_rows(Text buffer, size_t *used, PlainForm form, Student *students, size_t most)
{
    const char *line = buffer.bytes;
    const char *end = find_line_end(buffer, line);
    size_t count = 0;
    for (; end && count < most; count++) {
        /* Asked for a row early, so that the search overlaps the reading of this one. */
        const char *next_end = find_line_end(buffer, end + 1);
        if (!read_plain_row(line, end, form, &students[count]))
            break;
        line = end + 1;
        end = next_end;
    }
    *used = (size_t)(line - buffer.bytes);
    return count;
}
