#include "row.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* ---- Values ---- */

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

bool value_digits(Text text, uint64_t *value)
{
    uint64_t sum = 0;
    for (size_t at = 0; at < text.length; at++) {
        if (!is_digit(text.bytes[at]))
            return false;
        sum = sum * 10 + (uint64_t)(text.bytes[at] - '0');
        sum = sum > MAX_COUNT ? MAX_COUNT + 1 : sum;
    }
    *value = sum;
    return text.length > 0;
}

bool value_count(Text text, uint64_t *count)
{
    static const char *const words[] = {
        "one",     "two",     "three",     "four",     "five",     "six",      "seven",
        "eight",   "nine",    "ten",       "eleven",   "twelve",   "thirteen", "fourteen",
        "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
    };
    for (size_t i = 0; i < sizeof words / sizeof words[0]; i++) {
        if (text_is_any_case(text, words[i])) {
            *count = i + 1;
            return true;
        }
    }
    return value_digits(text, count);
}

static bool value_flag(Text text, bool under_header, bool *flag)
{
    if (text.length == 1) {
        const char letter = text.bytes[0];
        *flag = letter == 'Y' || letter == 'y' || (under_header && letter == '1');
        return *flag || letter == 'N' || letter == 'n' || (under_header && letter == '0');
    }
    *flag = text_is_any_case(text, "yes") || text_is_any_case(text, "true") || text_is(text, "是");
    return *flag || text_is_any_case(text, "no") || text_is_any_case(text, "false") ||
           text_is(text, "否");
}

typedef struct {
    double value;  /* the nearest double, which is infinite for a number too large for one */
    bool is_whole; /* as written, before any rounding */
} Number;

/* Decided from the digits, since a double would round 1e-999 to a whole 0. */
static bool is_whole(const char *decimal)
{
    const long point = (long)strcspn(decimal, ".eE");
    long end = (long)strcspn(decimal, "eE");
    const long exponent = decimal[end] != '\0' ? strtol(decimal + end + 1, NULL, 10) : 0;
    while (end > 0 && !strchr("123456789", decimal[end - 1]))
        end--;
    const long decimal_places = end > point ? end - point - 1 : end - point;
    return end == 0 || decimal_places <= exponent;
}

static bool read_decimal(Text text, Number *number)
{
    /* Keeping to these characters leaves strtod no way to see nan, inf or hexadecimal. */
    if (text.length == 0 || text_span(text, "0123456789+-.,eE") < text.length)
        return false;
    char decimal[MAX_LINE + 1];
    memcpy(decimal, text.bytes, text.length);
    decimal[text.length] = '\0';
    char *comma = strchr(decimal + 1, ',');
    if (comma && is_digit(comma[-1]) && is_digit(comma[1]))
        *comma = '.';
    char *end = NULL;
    number->value = strtod(decimal, &end);
    number->is_whole = is_whole(decimal);
    return *end == '\0';
}

static bool value_number(Text text, Number *number)
{
    uint64_t digits = 0;
    if (!value_digits(text, &digits) || digits > MAX_COUNT)
        return read_decimal(text, number);
    *number = (Number){(double)digits, true};
    return true;
}

/* ---- Fields. Each function returns NULL, or what it expected. ---- */

static bool has_control(Text text)
{
    for (size_t at = 0; at < text.length; at++) {
        if (is_control(text.bytes[at]))
            return true;
    }
    return false;
}

static const char *read_text(Text text)
{
    return text.length == 0 ? "text" : has_control(text) ? "text without control characters" : NULL;
}

/* Stops one byte past the longest name, which is enough to show that it is too long. */
static Text undouble_quotes(Text text, char *buffer)
{
    size_t length = 0;
    for (size_t at = 0; at < text.length && length <= MAX_NAME; at += text.bytes[at] == '"' ? 2 : 1)
        buffer[length++] = text.bytes[at];
    return (Text){buffer, length};
}

static const char *read_name(const Cell *cell, Row *row)
{
    const Text name =
        cell->quoting == CELL_QUOTED ? undouble_quotes(cell->text, row->name) : cell->text;
    row->student.name = name;
    return name.length > MAX_NAME ? "at most 255 bytes" : read_text(name);
}

static const char *read_score(Text text, Dialect dialect, double *score)
{
    Number number;
    if (!value_number(text, &number))
        return "a number";
    *score = number.value;
    if (dialect == DIALECT_CLASSIC)
        return *score >= 0 && *score <= MAX_CLASSIC_SCORE ? NULL : "a number from 0 to 100";
    return *score >= -DBL_MAX && *score <= DBL_MAX ? NULL : "a number that fits in a double";
}

static const char *read_papers(Text text, uint32_t *papers)
{
    Number number;
    if (!value_number(text, &number) || !number.is_whole || number.value < 0 ||
        number.value > MAX_PAPERS)
        return "a whole number from 0 to 1000000000";
    *papers = (uint32_t)number.value;
    return NULL;
}

static const char *read_flag(Text text, bool under_header, bool *flag)
{
    if (value_flag(text, under_header, flag))
        return NULL;
    return value_flag(text, true, flag) ? "Y or N (1 and 0 need a header)" : "Y or N";
}

static const char *read_province(const Line *line, Text text, Row *row)
{
    row->student.western = text_is(text, "west");
    if (!row->student.western && text_is_any_case(text, "west"))
        refuse_value(&row->near_west, line, text, FIELD_PROVINCE, "west");
    return read_text(text);
}

static const char *read_field(Row *row, const Line *line, const Cell *cell, const Layout *layout,
                              Field field)
{
    Student *student = &row->student;
    switch (field) {
    case FIELD_NAME:
        return read_name(cell, row);
    case FIELD_FINAL:
        return read_score(cell->text, layout->dialect, &student->final_score);
    case FIELD_CLASS:
        return read_score(cell->text, layout->dialect, &student->class_score);
    case FIELD_LEADER:
        return read_flag(cell->text, layout->width > 0, &student->leader);
    case FIELD_WESTERN:
        return read_flag(cell->text, layout->width > 0, &student->western);
    case FIELD_PAPERS:
        return read_papers(cell->text, &student->papers);
    default:
        return read_province(line, cell->text, row);
    }
}

/* ---- Rows ---- */

/* The column that holds a flag in one dialect and a number in the other. */
enum { TELLING_COLUMN = 3 };

static const Layout CLASSIC_LAYOUT = {
    .dialect = DIALECT_CLASSIC,
    .fields = {FIELD_NAME, FIELD_FINAL, FIELD_CLASS, FIELD_LEADER, FIELD_WESTERN, FIELD_PAPERS},
};

static const Layout PROVINCE_LAYOUT = {
    .dialect = DIALECT_PROVINCE,
    .fields = {FIELD_NAME, FIELD_FINAL, FIELD_CLASS, FIELD_PAPERS, FIELD_PROVINCE, FIELD_LEADER},
};

const Layout *layout_of(Dialect dialect)
{
    return dialect == DIALECT_PROVINCE ? &PROVINCE_LAYOUT : &CLASSIC_LAYOUT;
}

const Layout *layout_for(Dialect known, const Cell *cells)
{
    bool flag = false;
    Number number;
    if (known != DIALECT_UNKNOWN || value_flag(cells[TELLING_COLUMN].text, false, &flag))
        return layout_of(known);
    const bool is_province = value_number(cells[TELLING_COLUMN].text, &number) ||
                             value_flag(cells[ROW_FIELDS - 1].text, false, &flag);
    return is_province ? &PROVINCE_LAYOUT : &CLASSIC_LAYOUT;
}

static const Layout *other_layout(const Layout *layout)
{
    return layout == &CLASSIC_LAYOUT ? &PROVINCE_LAYOUT : &CLASSIC_LAYOUT;
}

bool refuse_value(Fault *fault, const Line *line, Text found, Field field, const char *expected)
{
    fault->kind = FAULT_VALUE;
    fault->place = line_place(line, found.bytes);
    fault->field = field;
    fault->expected = expected;
    fault->length = text_cut(found, sizeof fault->found).length;
    memcpy(fault->found, found.bytes, fault->length);
    return false;
}

bool row_read_field(Row *row, const Line *line, const Cell *cell, const Layout *layout,
                    size_t index, Fault *fault)
{
    const Field field = layout->fields[index];
    const char *expected = read_field(row, line, cell, layout, field);
    return !expected || refuse_value(fault, line, cell->text, field, expected);
}

static bool read_fields(Row *row, const Line *line, const Cell *cells, const Layout *layout,
                        Fault *fault)
{
    row->student.dialect = layout->dialect;
    row->near_west.field = FIELD_NONE;
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        if (!row_read_field(row, line, &cells[i], layout, i, fault))
            return false;
    }
    return true;
}

bool row_read(Row *row, const Line *line, const Cell *cells, Dialect known, Fault *fault)
{
    const Layout *layout = layout_for(known, cells);
    Fault unblamed;
    return read_fields(row, line, cells, layout, fault) ||
           read_fields(row, line, cells, other_layout(layout), &unblamed);
}

/* A row starts out in its case's dialect, or else the classic one. Up to the telling column, a word
 * that fits only the other dialect moves it there, and `fault` keeps why. */
bool row_feed(Row *row, const Line *line, const Cell *word, size_t index, Dialect known,
              Fault *fault)
{
    const Layout *first = layout_of(known);
    const Layout *other = other_layout(first);
    Fault unblamed;
    if (index == 0) {
        row->student.dialect = first->dialect;
        row->near_west.field = FIELD_NONE;
        if (!row_read_field(row, line, word, first, index, fault))
            return false;
        row->student.name.bytes = memcpy(row->name, word->text.bytes, word->text.length);
        return true;
    }
    if (row->student.dialect == other->dialect) {
        const bool first_is_to_blame = known != DIALECT_UNKNOWN || index == TELLING_COLUMN;
        return row_read_field(row, line, word, other, index, first_is_to_blame ? &unblamed : fault);
    }
    if (row_read_field(row, line, word, first, index, fault))
        return true;
    row->student.dialect = other->dialect;
    return index <= TELLING_COLUMN && row_read_field(row, line, word, other, index, &unblamed);
}

/* ---- Lines ---- */

static bool has_six_cells(const Split *split)
{
    return split->filled <= ROW_FIELDS && split->count >= ROW_FIELDS;
}

/* Reads one way of splitting a line. The arguments are those of row_parse. */
static bool read_split(Row *row, const Line *line, const Split *split, const Layout *header,
                       Dialect known, Fault *fault)
{
    row->separator = fault->separator = split->separator;
    fault->cells = header ? split->count : split->filled;
    if (split->last.quoting == CELL_MISQUOTED) {
        refuse_value(fault, line, split->last.text, FIELD_NONE, NULL);
        fault->kind = FAULT_QUOTE;
        return false;
    }
    if (header && split->filled <= header->width)
        return read_fields(row, line, split->picked, header, fault);
    if (!header && has_six_cells(split))
        return row_read(row, line, split->picked, known, fault);
    refuse_value(fault, line, header ? split->last.text : line->text, FIELD_NONE, NULL);
    fault->kind = FAULT_WIDTH;
    return false;
}

/* Which reading a line that has no valid one is blamed for: six cells, or else a bad quote, or else
 * the most cells. */
static size_t closeness(const Split *split)
{
    if (split->last.quoting == CELL_MISQUOTED)
        return MAX_LINE + 1;
    return split->filled + (has_six_cells(split) ? MAX_LINE + 1 : 0);
}

bool row_parse(Row *row, const Line *line, const Layout *header, Dialect known, Fault *fault)
{
    static const Separator order[] = {BY_TABS, BY_BLANKS, BY_SEMICOLONS, BY_COMMAS};
    Split split;
    if (header) {
        split_line(&split, line, header->separator, header->columns);
        return read_split(row, line, &split, header, known, fault);
    }
    size_t closest = 0;
    for (size_t i = 0; i < sizeof order / sizeof order[0]; i++) {
        if (!may_split(line, order[i]))
            continue;
        split_line(&split, line, order[i], NULL);
        if (order[i] == BY_TABS && !has_six_cells(&split))
            continue;
        /* Cells win a tie with blanks, so that "A, 9x, ..." is blamed for "9x", not for "9x,". */
        const bool is_closest = closeness(&split) >= closest;
        closest = is_closest ? closeness(&split) : closest;
        Fault unblamed;
        if (read_split(row, line, &split, NULL, known, is_closest ? fault : &unblamed))
            return true;
        if (order[i] == BY_TABS && split.filled == ROW_FIELDS)
            break;
    }
    return false;
}

/* ---- Words for what went wrong ---- */

Diagnostic width_error(Place place, size_t fields)
{
    return error_at(place, "expected %d fields%s, found %d", ROW_FIELDS,
                    fields == 1 ? " separated by blanks, tabs, commas or semicolons" : "",
                    (int)fields);
}

static Diagnostic header_width_error(const Fault *fault, const Layout *header)
{
    return error_at(fault->place, "the header has %d cells separated by %s, but this row has %d",
                    (int)header->width, separator_name(header->separator), (int)fault->cells);
}

Diagnostic fault_error(const Fault *fault, const Layout *header)
{
    const Text text = {fault->found, fault->length};
    const Quoted found = quoted(text);
    Diagnostic error;
    if (fault->kind == FAULT_QUOTE)
        return error_at(fault->place, "expected a closing quote at the end of the cell, found %s",
                        found.text);
    if (fault->kind == FAULT_WIDTH && header)
        return header_width_error(fault, header);
    if (fault->kind == FAULT_WIDTH) {
        error = width_error(fault->place, fault->cells);
        diagnostic_append(&error, " in %s", found.text);
    } else {
        error = error_at(fault->place, "%s: expected %s, found %s", field_name(fault->field),
                         has_control(text) ? read_text(text) : fault->expected,
                         text.length > 0 ? found.text : "nothing");
    }
    if (header && fault->cells < header->width) {
        const Diagnostic width = header_width_error(fault, header);
        diagnostic_append(&error, " (%s)", width.text);
    }
    error.garbled = is_garbled(text);
    return error;
}

Diagnostic dialect_error(Place place, Dialect found)
{
    return error_at(place, "this row is in the %s dialect, but its case is in the %s one",
                    dialect_name(found), dialect_name(other_layout(layout_of(found))->dialect));
}
