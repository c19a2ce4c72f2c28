/* What slows a parser is a wrong guess, row after row, at where the name ends. So memchr finds the
 * end of the line, the cells are read backwards from there, and a name in front is what is left.
 *
 * Each back_over function takes what ends just before `*at`, moves `*at` to its start, and returns
 * false if it is not plain. None takes an LF, so the one before the line stops them all. */
#include "plain.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { MAX_PLAIN_COLUMNS = 256, SHORT_NAME = 24 };

/* A form, worked out once for a batch. */
typedef struct {
    PlainForm form;
    char separator;
    unsigned char fields[MAX_PLAIN_COLUMNS]; /* the Field in each column */
    bool stops[UCHAR_MAX + 1];               /* the bytes at which text may have to stop */
} Plan;

/* It is more than 9 if the byte before `at` is no digit. */
static inline uint32_t digit_before(const char *at)
{
    return (unsigned char)at[-1] - (uint32_t)'0';
}

static inline bool back_over_byte(const char **at, char byte)
{
    if ((*at)[-1] != byte)
        return false;
    --*at;
    return true;
}

/* It takes from one up to `most` digits. */
static inline bool back_over_digits(const char **at, int most, uint32_t *value)
{
    *value = digit_before(*at);
    if (*value > 9)
        return false;
    --*at;
    for (uint32_t weight = 10; --most > 0 && digit_before(*at) <= 9; weight *= 10, --*at)
        *value += weight * digit_before(*at);
    return true;
}

/* A double holds both terms of the division exactly, so it rounds as strtod does. That is not so on
 * a machine that rounds twice, as the x87 does. */
static inline bool back_over_score(const char **at, Dialect dialect, double *score)
{
    static const double scales[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};
    const char *end = *at;
    uint32_t last = 0;
    uint32_t whole = 0;
    if (!back_over_digits(at, 9, &last))
        return false;
    const double scale = scales[end - *at];
    *score = last;
    if (back_over_byte(at, '.')) {
        if (!back_over_digits(at, 6, &whole) || sizeof(double_t) > sizeof(double))
            return false;
        *score = (whole * scale + last) / scale;
    }
    return dialect != DIALECT_CLASSIC || *score <= MAX_CLASSIC_SCORE;
}

/* It takes either half of `no_yes`. The first half must end in an even byte and the second in an
 * odd one, so that no branch has to guess the answer. */
static inline bool back_over_answer(const char **at, const char *no_yes, bool *flag)
{
    const size_t width = strlen(no_yes) / 2;
    const size_t is_yes = (unsigned char)(*at)[-1] % 2;
    const char *start = *at;
    for (size_t i = width; i-- > 0;) {
        if (!back_over_byte(&start, no_yes[is_yes * width + i]))
            return false;
    }
    *at = start;
    *flag = is_yes;
    return true;
}

/* It takes all that it can. It stops at the byte `before`, a quote, a control character, a wide
 * blank or a byte order mark. */
static inline Text back_over_text(const char **at, char before, const Plan *plan)
{
    const char *stop = *at;
    Text rest;
    do {
        while (!plan->stops[(unsigned char)*--stop])
            continue;
        rest = (Text){stop, (size_t)(*at - stop)};
    } while (*stop != before && *stop != '"' && !is_control(*stop) && wide_space_width(rest) == 0 &&
             !text_starts_with(rest, BYTE_ORDER_MARK));
    *at = stop + 1;
    return text_after(rest, 1);
}

static inline bool is_trimmed(Text text)
{
    return text.length > 0 && text.bytes[0] != ' ' && text.bytes[text.length - 1] != ' ';
}

static inline bool back_over_value(const char **at, Field field, char before, const Plan *plan,
                                   Student *student)
{
    const PlainForm *form = &plan->form;
    switch (field) {
    case FIELD_NAME:
        student->name = back_over_text(at, before, plan);
        return is_trimmed(student->name) && student->name.length <= MAX_NAME;
    case FIELD_FINAL:
        return back_over_score(at, student->dialect, &student->final_score);
    case FIELD_CLASS:
        return back_over_score(at, student->dialect, &student->class_score);
    case FIELD_PAPERS:
        return back_over_digits(at, 9, &student->papers);
    case FIELD_LEADER:
    case FIELD_WESTERN: {
        bool *flag = field == FIELD_LEADER ? &student->leader : &student->western;
        return back_over_answer(at, "NY", flag) || back_over_answer(at, "否是", flag) ||
               value_flag(back_over_text(at, before, plan), form->layout->is_header, flag);
    }
    case FIELD_PROVINCE: {
        const Text text = back_over_text(at, before, plan);
        student->western = text_is(text, "west");
        return is_trimmed(text) &&
               (form->warned_of_west || !may_mean_west(text, form->layout->is_header));
    }
    default: /* between blanks, an empty cell would be no cell at all */
        return back_over_text(at, before, plan).length > 0 || before != ' ';
    }
}

/* Reads the columns from `first` up to `end`, whose last cell ends at `at`. Returns where the
 * separator or the LF before them stands, or NULL if they are not plain. */
static const char *read_columns(const char *at, size_t first, size_t end, const Plan *plan,
                                Student *student)
{
    for (size_t column = end; column-- > first;) {
        const bool is_quoted = back_over_byte(&at, '"');
        if (!back_over_value(&at, plan->fields[column], (char)(is_quoted ? '"' : plan->separator),
                             plan, student) ||
            (is_quoted && (plan->form.separator == BY_BLANKS || !back_over_byte(&at, '"'))) ||
            !back_over_byte(&at, (char)(column > 0 ? plan->separator : '\n')))
            return NULL;
    }
    return at;
}

/* A judge's rows are those that come by the million, and read_columns would double their time. This
 * leaves a score of 100 to it, and so needs no test of a range. */
static inline bool back_over_classic_values(const char **at, char separator, Student *student)
{
    uint32_t class_score = 0;
    uint32_t final_score = 0;
    const bool is_plain =
        back_over_digits(at, 2, &student->papers) && back_over_byte(at, separator) &&
        back_over_answer(at, "NY", &student->western) && back_over_byte(at, separator) &&
        back_over_answer(at, "NY", &student->leader) && back_over_byte(at, separator) &&
        back_over_digits(at, 2, &class_score) && back_over_byte(at, separator) &&
        back_over_digits(at, 2, &final_score) && back_over_byte(at, separator);
    student->class_score = class_score;
    student->final_score = final_score;
    return is_plain;
}

/* Whether `name` is short, and all its bytes are from `lowest` to '~'. It reads SHORT_NAME bytes,
 * eight at once. A byte outside that range turns a top bit on in one of two sums. The other bytes
 * carry nothing into their neighbours, so byte order does not matter. */
static inline bool is_short_ascii(Text name, uint64_t lowest)
{
    static const char ones_then_zeros[2 * SHORT_NAME] =
        "\377\377\377\377\377\377\377\377\377\377\377\377"
        "\377\377\377\377\377\377\377\377\377\377\377\377";
    const uint64_t each = UINT64_C(0x0101010101010101);
    if (name.length == 0 || name.length > SHORT_NAME || (unsigned char)name.bytes[0] > '~')
        return false;
    uint64_t sums = 0;
    for (size_t at = 0; at < SHORT_NAME; at += 8) {
        uint64_t bytes = 0;
        uint64_t in_name = 0;
        memcpy(&bytes, name.bytes + at, 8);
        memcpy(&in_name, ones_then_zeros + SHORT_NAME - name.length + at, 8);
        bytes &= in_name;
        sums |= (bytes + each) | (bytes - (lowest * each & in_name));
    }
    return (sums & 0x80 * each) == 0;
}

static inline bool read_plain_row(const char *start, const char *end, const Plan *plan,
                                  Student *student)
{
    const Layout *layout = plan->form.layout;
    const char separator = plan->separator;
    back_over_byte(&end, '\r');
    while (back_over_byte(&end, ' '))
        continue;
    student->dialect = layout->dialect;
    if (plan->fields[0] != FIELD_NAME || *start == '"')
        return read_columns(end, 0, layout->width, plan, student) != NULL;
    const char *at = end;
    if (layout != layout_of(DIALECT_CLASSIC) || !back_over_classic_values(&at, separator, student))
        at = read_columns(end, 1, layout->width, plan, student);
    student->name = (Text){start, at ? (size_t)(at - start) : 0};
    return is_short_ascii(student->name, (uint64_t)(separator > '"' ? separator : '"') + 1) ||
           (at && back_over_value(&at, FIELD_NAME, separator, plan, student) && at == start);
}

size_t plain_rows(Text buffer, size_t *used, PlainForm form, Student *students, size_t most)
{
    const Layout *layout = form.layout;
    *used = 0;
    if (layout->width > MAX_PLAIN_COLUMNS || layout->fewest_cells > layout->width)
        return 0;
    Plan plan = {form, (char)(is_by_words(form.separator) ? ' ' : form.separator), {0}, {0}};
    memset(plan.stops, true, ' ');
    /* The last three of these begin the wide blanks and the byte order mark. */
    for (const char *stop = "\"\x7F\xC2\xE3\xEF"; *stop != '\0'; stop++)
        plan.stops[(unsigned char)*stop] = true;
    plan.stops[(unsigned char)plan.separator] = true;
    for (size_t i = 0; i < ROW_FIELDS; i++)
        plan.fields[layout->columns[i]] = (unsigned char)layout->fields[i];
    const char *line = buffer.bytes;
    const char *limit = line + (buffer.length < MAX_LINE ? buffer.length : MAX_LINE);
    Student *student = students;
    for (; student < students + most && limit - line >= SHORT_NAME; student++) {
        const char *end = memchr(line, '\n', (size_t)(limit - line));
        if (!end || !read_plain_row(line, end, &plan, student))
            break;
        line = end + 1;
    }
    *used = (size_t)(line - buffer.bytes);
    return (size_t)(student - students);
}
