/* What slows a parser is that the processor guesses wrongly, row after row, where the name ends. So
 * memchr finds the end of the line, the cells are read backwards from there, and a name in front is
 * what is left.
 *
 * Each back_over function reads what ends just before `*at`, and moves `*at` to its start. It
 * returns false if that is not plain. None of them steps over an LF but where it is asked to, so
 * the LF before the line keeps them all inside it.
 *
 * Beside a number and a separator, spaces are looked for only where something else was expected and
 * is not there. So they cost little in a row that has none. */
#include "plain.h"

#include "statistics.h"

#include <limits.h>
#include <math.h>
#include <string.h>

enum { MAX_PLAIN_COLUMNS = 256, SHORT_NAME = 24 };

/* A form, worked out once for a batch. */
typedef struct {
    PlainForm form;
    Dialect dialect;
    char separator;
    bool has_closing_separator;
    bool blanks_come_first; /* a row may be valid by blanks too, and is then read so */
    size_t columns;         /* how many cells a plain row has before any closing separator */
    unsigned char fields[MAX_PLAIN_COLUMNS]; /* the Field in each column */
    bool stops[UCHAR_MAX + 1];               /* true for each byte at which text may have to stop */
} Plan;

/* The value of the digit before `at`. The result is more than 9 if that byte is no digit. */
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

static inline void back_over_spaces(const char **at)
{
    while ((*at)[-1] == ' ')
        --*at;
}

/* Reads `byte`, and any spaces after it. */
static inline bool back_over_padded(const char **at, char byte)
{
    if (back_over_byte(at, byte))
        return true;

    back_over_spaces(at);
    return back_over_byte(at, byte);
}

/* Reads from one up to `most` digits. */
static inline bool back_over_digits(const char **at, int most, uint32_t *value)
{
    *value = digit_before(*at);
    if (*value > 9)
        return false;
    --*at;

    uint32_t weight = 10;
    for (int taken = 1; taken < most && digit_before(*at) <= 9; taken++) {
        *value += weight * digit_before(*at);
        weight *= 10;
        --*at;
    }
    return true;
}

/* Steps over any spaces that stand where the last digit of a number should. */
static inline void back_to_digit(const char **at)
{
    if (digit_before(*at) > 9)
        back_over_spaces(at);
}

static inline bool back_over_score(const char **at, Dialect dialect, double *score)
{
    static const double scales[] = {1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};

    /* The last digits are the whole score, or else its fraction. */
    back_to_digit(at);
    const char *end = *at;
    uint32_t last = 0;
    if (!back_over_digits(at, 9, &last))
        return false;

    *score = last;
    if (!back_over_byte(at, '.'))
        return last <= MAX_CLASSIC_SCORE || dialect != DIALECT_CLASSIC;

    /* A double holds 6 + 9 digits exactly, so the division rounds just as strtod does. That is not
     * so on a machine that rounds twice, as the x87 does. */
    const bool rounds_twice = sizeof(double_t) > sizeof(double);
    const double scale = scales[end - (*at + 1)];
    uint32_t whole = 0;
    if (!back_over_digits(at, 6, &whole) || rounds_twice)
        return false;

    *score = (whole * scale + last) / scale;
    return dialect != DIALECT_CLASSIC || *score <= MAX_CLASSIC_SCORE;
}

/* Reads a flag. `no_yes` is the word for no and then the word for yes, which are equally long. The
 * first must end in an even byte and the second in an odd one. So that byte picks the word to
 * expect, and no branch has to guess the answer. */
static inline bool back_over_answer(const char **at, const char *no_yes, bool *flag)
{
    const size_t width = strlen(no_yes) / 2;
    const size_t is_yes = (unsigned char)(*at)[-1] % 2;
    const char *word = no_yes + is_yes * width;

    const char *start = *at;
    for (size_t left = width; left > 0; left--) {
        if (!back_over_byte(&start, word[left - 1]))
            return false;
    }

    *at = start;
    *flag = is_yes;
    return true;
}

/* Whether plain text must begin after the first byte of `rest`. */
static inline bool bounds_text(Text rest, char opener)
{
    const char byte = rest.bytes[0];
    return byte == opener || byte == '"' || is_control(byte) || wide_space_width(rest) > 0 ||
           text_starts_with(rest, BYTE_ORDER_MARK);
}

/* The last stop at or before `at`. Two bytes a turn are quicker than one. */
static inline const char *find_stop(const char *at, const Plan *plan)
{
    while (!plan->stops[(unsigned char)at[0]]) {
        if (plan->stops[(unsigned char)at[-1]])
            return at - 1;
        at -= 2;
    }
    return at;
}

/* Reads as much text as it can, which may be none, and returns it without spaces at either end.
 * `opener` is the byte before the cell: its separator, or its quote. */
static inline Text back_over_text(const char **at, char opener, const Plan *plan)
{
    back_over_spaces(at);
    const char *end = *at;

    const char *stop = end;
    do
        stop = find_stop(stop - 1, plan);
    while (!bounds_text((Text){stop, (size_t)(end - stop)}, opener));

    *at = stop + 1;

    const char *start = *at;
    while (start < end && *start == ' ')
        start++;
    return (Text){start, (size_t)(end - start)};
}

static inline bool back_over_flag(const char **at, bool is_digit, char opener, const Plan *plan,
                                  bool *flag)
{
    back_over_spaces(at);
    if (is_digit)
        return back_over_answer(at, "01", flag);
    if (back_over_answer(at, "NY", flag) || back_over_answer(at, "否是", flag))
        return true;

    const Text text = back_over_text(at, opener, plan);
    return !is_digit_flag(text) && value_flag(text, plan->form.layout->from_header, flag);
}

static inline bool back_over_province(const char **at, char opener, const Plan *plan, bool *western)
{
    const Text text = back_over_text(at, opener, plan);
    *western = text_is(text, "west");
    if (*western)
        return true;
    if (plan->form.layout->from_header)
        return value_compass(text, western);

    const bool earns_warning = !plan->form.warned_of_west && may_mean_west(text);
    return text.length > 0 && !earns_warning;
}

static inline bool back_over_value(const char **at, Field field, char opener, const Plan *plan,
                                   Student *student)
{
    bool is_plain = false;

    switch (field) {
    case FIELD_NAME:
        student->name = back_over_text(at, opener, plan);
        is_plain = student->name.length > 0 && student->name.length <= MAX_NAME;
        break;
    case FIELD_FINAL:
        is_plain = back_over_score(at, student->dialect, &student->final_score);
        break;
    case FIELD_CLASS:
        is_plain = back_over_score(at, student->dialect, &student->class_score);
        break;
    case FIELD_PAPERS:
        back_to_digit(at);
        is_plain = back_over_digits(at, 9, &student->papers);
        break;
    case FIELD_LEADER:
        is_plain = back_over_flag(at, plan->form.digits.leader, opener, plan, &student->leader);
        break;
    case FIELD_WESTERN:
        is_plain = back_over_flag(at, plan->form.digits.western, opener, plan, &student->western);
        break;
    case FIELD_PROVINCE:
        is_plain = back_over_province(at, opener, plan, &student->western);
        break;
    case FIELD_NONE: /* it is ignored; but between blanks, an empty cell would be no cell at all */
        is_plain = back_over_text(at, opener, plan).length > 0 || opener != ' ';
        break;
    }
    return is_plain;
}

/* Reads a value, with its quotes if it has them. */
static inline bool back_over_cell(const char **at, Field field, const Plan *plan, Student *student)
{
    const bool is_quoted = back_over_byte(at, '"');
    const char opener = (char)(is_quoted ? '"' : plan->separator);
    if (!back_over_value(at, field, opener, plan, student))
        return false;

    const bool knows_quotes = plan->form.separator != BY_BLANKS;
    return !is_quoted || (knows_quotes && back_over_byte(at, '"'));
}

/* Reads the columns from `first` on, the last of which ends at `at`. Returns where the separator or
 * the LF before them stands, or NULL if they are not plain. */
static const char *read_columns(const char *at, size_t first, const Plan *plan, Student *student)
{
    size_t column = plan->columns - 1;
    while (back_over_cell(&at, (Field)plan->fields[column], plan, student)) {
        if (column == first)
            return back_over_padded(&at, (char)(first == 0 ? '\n' : plan->separator)) ? at : NULL;

        if (!back_over_padded(&at, plan->separator))
            return NULL;
        column--;
    }
    return NULL;
}

/* Reads all that follows the name in a judge's row. Those are the rows that come by the million,
 * and read_columns would take twice as long. This leaves a score of 100 to read_columns, and so
 * needs no test of a range. */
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

/* Whether `name` has 1 to SHORT_NAME bytes, all from `lowest` to '~'. It looks at eight bytes at a
 * time, and always reads SHORT_NAME of them, so that no branch depends on the name's length. */
static inline bool is_short_ascii(Text name, uint64_t lowest)
{
    static const char ones_then_zeros[2 * SHORT_NAME] =
        "\377\377\377\377\377\377\377\377\377\377\377\377"
        "\377\377\377\377\377\377\377\377\377\377\377\377";
    const uint64_t each_byte = UINT64_C(0x0101010101010101);

    /* A Chinese name shows in its first byte, which saves the work below. */
    if (name.length == 0 || name.length > SHORT_NAME || is_past_ascii(name.bytes[0]))
        return false;

    /* The mask has ones in the bytes that are in the name, and zeros in those after it. */
    const char *mask = ones_then_zeros + SHORT_NAME - name.length;
    uint64_t top_bits = 0;
    for (size_t at = 0; at < SHORT_NAME; at += 8) {
        uint64_t bytes = 0;
        uint64_t in_name = 0;
        memcpy(&bytes, name.bytes + at, 8);
        memcpy(&in_name, mask + at, 8);
        bytes &= in_name;

        /* A byte out of range gets its top bit set in one of these. A byte in range carries nothing
         * into its neighbour, so the machine's byte order does not matter. */
        const uint64_t too_high = bytes + each_byte;
        const uint64_t too_low = bytes - (lowest * each_byte & in_name);
        top_bits |= too_high | too_low;
    }
    return (top_bits & 0x80 * each_byte) == 0;
}

/* If `text` is one word and then spaces, this returns the word, and otherwise `text`, which must
 * hold a space. A loop over the spaces would make the processor guess how many they are. */
static inline Text without_padding(Text text)
{
    const char *space = memchr(text.bytes, ' ', text.length);
    const Text word = {text.bytes, (size_t)(space - text.bytes)};

    const bool is_all_spaces = memcmp(space, space + 1, text.length - word.length - 1) == 0;
    return is_all_spaces ? word : text;
}

/* Reads a name that fills the line from its `start` up to `end`. */
static inline bool read_leading_name(const char *start, const char *end, const Plan *plan,
                                     Student *student)
{
    student->name = (Text){start, (size_t)(end - start)};
    if (end[-1] == ' ')
        student->name = without_padding(student->name);

    /* Most names are short, and all their bytes are above both the separator and the quote. */
    const char highest_stop = (char)(plan->separator > '"' ? plan->separator : '"');
    if (is_short_ascii(student->name, (uint64_t)highest_stop + 1))
        return true;

    return back_over_cell(&end, FIELD_NAME, plan, student) && back_over_padded(&end, '\n');
}

/* Steps back to a space, to the line's start or to the byte `stop`, whichever comes first. */
static inline void back_over_word(const char **at, char stop)
{
    while ((*at)[-1] != ' ' && (*at)[-1] != '\n' && (*at)[-1] != stop)
        --*at;
}

/* Whether the line that ends at `end` may be a province row by blanks, as "A 1 2 3 x,1,2,3,y, N"
 * is. Its last word would be a flag, and the one that is third from the end a number. */
static inline bool may_be_words(const char *end, char separator)
{
    const char *at = end;
    back_over_word(&at, separator);
    if (at[-1] == separator)
        return false; /* the last word holds a separator, so it is no flag */

    back_over_spaces(&at);
    back_over_word(&at, ' ');
    back_over_spaces(&at);
    return digit_before(at) <= 9 || at[-1] == '.';
}

/* Reads a row's closing separator. A row that fills its last cell needs none, and without one only
 * an empty pair of quotes can leave that cell empty. */
static inline bool back_over_closing(const char **at, char separator)
{
    if (back_over_byte(at, separator))
        return true;

    const char *inside = *at;
    const bool ends_in_empty_cell = back_over_byte(&inside, '"') && back_over_padded(&inside, '"');
    return !ends_in_empty_cell;
}

/* Reads the line from `start` up to its LF at `end`. */
static inline bool read_plain_row(const char *start, const char *end, const Plan *plan,
                                  Student *student)
{
    student->dialect = plan->dialect;

    back_over_byte(&end, '\r');
    back_over_spaces(&end);

    if (plan->has_closing_separator && !back_over_closing(&end, plan->separator))
        return false;
    if (plan->blanks_come_first && may_be_words(end, plan->separator))
        return false;

    if (plan->fields[0] != FIELD_NAME)
        return read_columns(end, 0, plan, student) != NULL;

    const char *name_end = end;
    const bool is_judges_row = plan->form.layout == layout_of(DIALECT_CLASSIC) &&
                               back_over_classic_values(&name_end, plan->separator, student);
    if (!is_judges_row)
        name_end = read_columns(end, 1, plan, student);

    return name_end && read_leading_name(start, name_end, plan, student);
}

/* Notes what each column of `layout` holds. Returns false if there are too many. */
static bool plan_columns(Plan *plan, const Layout *layout)
{
    plan->dialect = layout->dialect;
    plan->columns = layout->width;
    plan->has_closing_separator = has_closing_separator(layout);
    if (plan->columns > MAX_PLAIN_COLUMNS)
        return false;

    for (size_t i = 0; i < ROW_FIELDS; i++)
        plan->fields[layout->columns[i]] = (unsigned char)layout->fields[i];
    return true;
}

/* The stops are the first bytes of all that bounds_text looks for. */
static void plan_stops(Plan *plan)
{
    const char stops[] = {
        plan->separator, '"', '\x7F', NO_BREAK_SPACE[0], IDEOGRAPHIC_SPACE[0], BYTE_ORDER_MARK[0],
    };

    for (size_t control = 0; control < ' '; control++)
        plan->stops[control] = true;
    for (size_t i = 0; i < COUNT_OF(stops); i++)
        plan->stops[(unsigned char)stops[i]] = true;
}

/* Returns false if no row of `form` is plain. */
static bool make_plan(Plan *plan, PlainForm form)
{
    *plan = (Plan){.form = form};
    plan->separator = (char)(is_by_words(form.separator) ? ' ' : form.separator);
    plan_stops(plan);

    /* Without a header, a line is tried by blanks before commas or semicolons. But a classic row of
     * cells is never valid by blanks, since one of its last two words holds a separator. */
    const Layout *layout = form.layout;
    const bool is_csv = form.separator == BY_COMMAS || form.separator == BY_SEMICOLONS;
    plan->blanks_come_first = is_csv && layout == layout_of(DIALECT_PROVINCE);

    return plan_columns(plan, layout);
}

/* Does what plain_rows does, by one `plan`. `buffer` must hold SHORT_NAME bytes or more. */
static size_t read_batch(Text buffer, size_t *used, const Plan *plan, Student *students,
                         size_t most)
{
    /* No line before `limit` is too long. is_short_ascii reads SHORT_NAME bytes of each. */
    const char *line = buffer.bytes;
    const char *limit = line + (buffer.length < MAX_LINE ? buffer.length : MAX_LINE);
    Student *student = students;
    for (; student < students + most && limit - line >= SHORT_NAME; student++) {
        const char *end = memchr(line, '\n', (size_t)(limit - line));
        if (!end || !read_plain_row(line, end, plan, student))
            break;
        if (plan->form.layout->from_header && is_statistic(student->name))
            break;
        line = end + 1;
    }

    *used = (size_t)(line - buffer.bytes);
    return (size_t)(student - students);
}

/* A row that may stop short needs no closing separator, so its last one may stand before an empty
 * note. Returns whether this changed `plan` to read rows so. */
static bool drop_closing_separator(Plan *plan)
{
    if (!plan->has_closing_separator || !plan->form.layout->may_stop_short)
        return false;

    plan->has_closing_separator = false;
    return true;
}

size_t plain_rows(Text buffer, size_t *used, PlainForm form, Student *students, size_t most)
{
    Plan plan;
    *used = 0;
    if (buffer.length < SHORT_NAME || !make_plan(&plan, form))
        return 0;

    size_t count = 0;
    do
        count = read_batch(buffer, used, &plan, students, most);
    while (count == 0 && drop_closing_separator(&plan));
    return count;
}
