#include "row.h"

#include <float.h>
#include <string.h>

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
    if (!value_number(text, score))
        return "a number";
    if (dialect == DIALECT_CLASSIC)
        return *score >= 0 && *score <= MAX_CLASSIC_SCORE ? NULL : "a number from 0 to 100";
    return *score >= -DBL_MAX && *score <= DBL_MAX ? NULL : "a number that fits in a double";
}

static const char *read_flag(Text text, bool under_header, bool *flag)
{
    if (value_flag(text, under_header, flag))
        return NULL;
    return value_flag(text, true, flag) ? "Y or N (1, 0, t and f need a header)" : "Y or N";
}

static const char *read_province(const Line *line, Text text, bool under_header, Row *row)
{
    row->student.western = text_is(text, "west");
    if (!row->student.western && means_west(text, under_header))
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
        return value_papers(cell->text, &student->papers) ? NULL
                                                          : "a whole number from 0 to 1000000000";
    default:
        return read_province(line, cell->text, layout->width > 0, row);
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
    double number = 0;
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

static bool has_bad_quote(const Split *split)
{
    return split->last.quoting == CELL_OPEN || split->last.quoting == CELL_MISQUOTED;
}

/* Reads one way of splitting a line. The arguments are those of row_parse. */
static bool read_split(Row *row, const Line *line, const Split *split, const Layout *header,
                       Dialect known, Fault *fault)
{
    row->separator = fault->separator = split->separator;
    row->cells = split->count;
    fault->cells = header ? split->count : split->filled;
    if (has_bad_quote(split)) {
        refuse_value(fault, line, split->last.text, FIELD_NONE, NULL);
        fault->kind = split->last.quoting == CELL_OPEN ? FAULT_OPEN_QUOTE : FAULT_BAD_QUOTE;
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
    if (has_bad_quote(split))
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

Diagnostic width_error(Place place, size_t cells, const Layout *header)
{
    if (!header)
        return error_at(place, "expected %d fields%s, found %d", ROW_FIELDS,
                        cells == 1 ? " separated by blanks, tabs, commas or semicolons" : "",
                        (int)cells);
    const bool has_row_name = header->separator == BY_QUOTED_BLANKS && cells == header->width + 1;
    return error_at(place, "the header has %d cells separated by %s, but this row has %d%s",
                    (int)header->whole_row, separator_name(header->separator), (int)cells,
                    has_row_name ? " (from R, write it with row.names = FALSE)" : "");
}

Diagnostic fault_error(const Fault *fault, const Layout *header)
{
    const Text text = {fault->found, fault->length};
    const Quoted found = quoted(text);
    Diagnostic error;
    if (fault->kind == FAULT_VALUE) {
        error = error_at(fault->place, "%s: expected %s, found %s", field_name(fault->field),
                         has_control(text) ? read_text(text) : fault->expected,
                         text.length > 0 ? found.text : "nothing");
        if (header && fault->cells < header->whole_row) {
            const Diagnostic width = width_error(fault->place, fault->cells, header);
            diagnostic_append(&error, " (%s)", width.text);
        }
    } else if (fault->kind == FAULT_WIDTH) {
        error = width_error(fault->place, fault->cells, header);
        if (!header)
            diagnostic_append(&error, " in %s", found.text);
    } else {
        error = error_at(fault->place, "expected a closing quote at the end of the cell, found %s",
                         found.text);
    }
    /* A name in GBK is no reason for a line that does split to have a cell too few. */
    const bool blames_text = fault->kind == FAULT_VALUE || fault->cells == 1;
    error.garbled = blames_text ? is_garbled(text) : memchr(text.bytes, '\0', text.length) != NULL;
    return error;
}

Diagnostic dialect_error(Place place, Dialect found)
{
    return error_at(place, "this row is in the %s dialect, but its case must be in the %s one",
                    dialect_name(found), dialect_name(other_layout(layout_of(found))->dialect));
}
