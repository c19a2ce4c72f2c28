#include "row.h"

#include <float.h>
#include <inttypes.h>
#include <string.h>

#define NO_CONTROLS "text without control characters"

/* ---- Fields. Each of the first functions returns NULL, or what it expected. ---- */

static bool has_control(Text text)
{
    for (size_t at = 0; at < text.length; at++) {
        if (is_control(text.bytes[at]))
            return true;
    }
    return false;
}

static const char *read_text(const Line *line, Text text)
{
    return text.length == 0 ? "text" : !line->is_ordinary && has_control(text) ? NO_CONTROLS : NULL;
}

/* Stops one byte past the longest name, which is enough to show that it is too long. */
static Text undouble_quotes(Text text, char *buffer)
{
    size_t length = 0;
    for (size_t at = 0; at < text.length && length <= MAX_NAME; at += text.bytes[at] == '"' ? 2 : 1)
        buffer[length++] = text.bytes[at];
    return (Text){buffer, length};
}

static inline const char *read_name(const Line *line, const Cell *cell, Row *row)
{
    const Text name = cell->is_quoted && memchr(cell->text.bytes, '"', cell->text.length)
                          ? undouble_quotes(cell->text, row->name)
                          : cell->text;
    row->student.name = name;
    return name.length > MAX_NAME ? "at most 255 bytes" : read_text(line, name);
}

static inline const char *read_score(Text text, Dialect dialect, double *score)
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
    if (!row->student.western && may_mean_west(text, under_header))
        refuse_value(&row->near_west, line, text, FIELD_PROVINCE, "west");
    return read_text(line, text);
}

/* What reading any one field of a row takes. */
typedef struct {
    Row *row;
    const Layout *layout;
    const Cells *cells;
    Fault *fault;
} Reading;

static inline bool read_field(const Reading *reading, Field field, size_t column)
{
    Student *student = &reading->row->student;
    const Line *line = reading->cells->line;
    const Cell cell = cell_at(reading->cells, column);
    const bool under_header = reading->layout->width > 0;
    const char *expected = NULL;
    if (field == FIELD_NAME)
        expected = read_name(line, &cell, reading->row);
    else if (field == FIELD_FINAL || field == FIELD_CLASS)
        expected = read_score(cell.text, reading->layout->dialect,
                              field == FIELD_FINAL ? &student->final_score : &student->class_score);
    else if (field == FIELD_LEADER || field == FIELD_WESTERN)
        expected = read_flag(cell.text, under_header,
                             field == FIELD_LEADER ? &student->leader : &student->western);
    else if (field == FIELD_PROVINCE)
        expected = read_province(line, cell.text, under_header, reading->row);
    else if (!value_papers(cell.text, &student->papers))
        expected = "a whole number from 0 to 1000000000";
    return !expected || refuse_value(reading->fault, line, cell.text, field, expected);
}

/* ---- Rows ---- */

/* The column that holds a flag in one dialect and a number in the other. */
enum { TELLING_COLUMN = 3 };

static const Layout CLASSIC_LAYOUT = {
    .dialect = DIALECT_CLASSIC,
    .fields = {FIELD_NAME, FIELD_FINAL, FIELD_CLASS, FIELD_LEADER, FIELD_WESTERN, FIELD_PAPERS},
    .columns = {0, 1, 2, 3, 4, 5},
};

static const Layout PROVINCE_LAYOUT = {
    .dialect = DIALECT_PROVINCE,
    .fields = {FIELD_NAME, FIELD_FINAL, FIELD_CLASS, FIELD_PAPERS, FIELD_PROVINCE, FIELD_LEADER},
    .columns = {0, 1, 2, 3, 4, 5},
};

const Layout *layout_of(Dialect dialect)
{
    return dialect == DIALECT_PROVINCE ? &PROVINCE_LAYOUT : &CLASSIC_LAYOUT;
}

static Dialect closest_dialect(const Cells *cells)
{
    const Text telling = cell_at(cells, TELLING_COLUMN).text;
    bool flag = false;
    double number = 0;
    if (value_flag(telling, false, &flag))
        return DIALECT_CLASSIC;
    const bool is_province = value_number(telling, &number) ||
                             value_flag(cell_at(cells, ROW_FIELDS - 1).text, false, &flag);
    return is_province ? DIALECT_PROVINCE : DIALECT_CLASSIC;
}

PER_ROW const Layout *layout_for(Dialect known, const Cells *cells)
{
    return layout_of(known != DIALECT_UNKNOWN ? known : closest_dialect(cells));
}

static const Layout *other_layout(const Layout *layout)
{
    return layout == &CLASSIC_LAYOUT ? &PROVINCE_LAYOUT : &CLASSIC_LAYOUT;
}

Excerpt excerpt_of(Text text)
{
    Excerpt excerpt;
    excerpt.length = text_cut(text, sizeof excerpt.bytes).length;
    memcpy(excerpt.bytes, text.bytes, excerpt.length);
    return excerpt;
}

bool matches_width(const Layout *header, size_t cells)
{
    return cells >= header->fewest_cells && cells <= header->most_cells;
}

bool refuse_value(Fault *fault, const Line *line, Text found, Field field, const char *expected)
{
    fault->kind = FAULT_VALUE;
    fault->place = line_place(line, found.bytes);
    fault->field = field;
    fault->expected = expected;
    fault->found = excerpt_of(found);
    return false;
}

bool row_read_field(Row *row, const Layout *layout, size_t index, const Cells *cells, size_t column,
                    Fault *fault)
{
    return read_field(&(Reading){row, layout, cells, fault}, layout->fields[index], column);
}

/* A loop over the layout's fields would do, but each would then cost a dispatch. */
static bool read_fields(Row *row, const Cells *cells, const Layout *layout, Fault *fault)
{
    const Reading reading = {row, layout, cells, fault};
    const size_t *columns = layout->columns;
    row->student.dialect = layout->dialect;
    row->near_west.field = FIELD_NONE;
    if (!read_field(&reading, FIELD_NAME, columns[0]) ||
        !read_field(&reading, FIELD_FINAL, columns[1]) ||
        !read_field(&reading, FIELD_CLASS, columns[2]))
        return false;
    if (layout->dialect == DIALECT_CLASSIC)
        return read_field(&reading, FIELD_LEADER, columns[3]) &&
               read_field(&reading, FIELD_WESTERN, columns[4]) &&
               read_field(&reading, FIELD_PAPERS, columns[5]);
    return read_field(&reading, FIELD_PAPERS, columns[3]) &&
           read_field(&reading, FIELD_PROVINCE, columns[4]) &&
           read_field(&reading, FIELD_LEADER, columns[5]);
}

bool row_read(Row *row, const Cells *cells, Dialect known, Fault *fault)
{
    const Layout *layout = layout_for(known, cells);
    Fault unblamed;
    return read_fields(row, cells, layout, fault) ||
           read_fields(row, cells, other_layout(layout), &unblamed);
}

/* A row starts out in its case's dialect, or else the classic one. Up to the telling column, a word
 * that fits only the other dialect moves it there, and `fault` keeps why. */
bool row_feed(Row *row, size_t index, const Cells *words, size_t column, const Layout *header,
              Dialect known, Fault *fault)
{
    const Layout *first = header ? header : layout_of(known);
    const Layout *other = other_layout(first);
    Fault unblamed;
    if (index == 0) {
        Text *name = &row->student.name;
        row->student.dialect = first->dialect;
        row->near_west.field = FIELD_NONE;
        if (!row_read_field(row, first, index, words, column, fault))
            return false;
        name->bytes = memcpy(row->name, name->bytes, name->length);
        return true;
    }
    if (header)
        return row_read_field(row, header, index, words, column, fault);
    if (row->student.dialect == other->dialect) {
        const bool first_is_to_blame = known != DIALECT_UNKNOWN || index == TELLING_COLUMN;
        return row_read_field(row, other, index, words, column,
                              first_is_to_blame ? &unblamed : fault);
    }
    if (row_read_field(row, first, index, words, column, fault))
        return true;
    row->student.dialect = other->dialect;
    return index <= TELLING_COLUMN && row_read_field(row, other, index, words, column, &unblamed);
}

/* ---- Lines ---- */

static bool has_six(const Cells *cells)
{
    return cells->filled <= ROW_FIELDS && cells->count >= ROW_FIELDS;
}

/* The last of the fields that `header` puts past the line's end, or FIELD_NONE. */
static Field field_without_cell(const Cells *cells, const Layout *header)
{
    size_t last = 0;
    for (size_t i = 1; i < ROW_FIELDS; i++)
        last = header->columns[i] > header->columns[last] ? i : last;
    return header->columns[last] < cells->count ? FIELD_NONE : header->fields[last];
}

/* Reads one way of splitting a line. The arguments are those of row_parse. */
static bool read_cells(Row *row, const Cells *cells, const Layout *header, Dialect known,
                       Fault *fault)
{
    const Field lacking = header ? field_without_cell(cells, header) : FIELD_NONE;
    const bool has_extra = header && cells->filled > header->width;
    if (cells->quotes != QUOTES_FINE) {
        refuse_value(fault, cells->line, cell_at(cells, cells->filled - 1).text, FIELD_NONE, NULL);
        fault->kind = cells->quotes == QUOTE_OPEN ? FAULT_OPEN_QUOTE : FAULT_BAD_QUOTE;
    } else if (header ? has_extra || lacking != FIELD_NONE : !has_six(cells)) {
        const Text found = has_extra ? cell_at(cells, cells->filled - 1).text : cells->line->text;
        refuse_value(fault, cells->line, found, lacking, NULL);
        fault->kind = FAULT_WIDTH;
    } else if (header ? read_fields(row, cells, header, fault)
                      : row_read(row, cells, known, fault)) {
        return true;
    }
    fault->separator = cells->separator;
    fault->cells = header ? cells->count : cells->filled;
    fault->line = excerpt_of(cells->line->text);
    return false;
}

/* Which reading a line that has no valid one is blamed for: six cells, or else a bad quote, or else
 * the most cells. */
static size_t closeness(const Cells *cells)
{
    if (cells->quotes != QUOTES_FINE)
        return MAX_LINE + 1;
    return cells->filled + (has_six(cells) ? MAX_LINE + 1 : 0);
}

bool row_parse(Row *row, Cells *cells, const Line *line, const Layout *header, Dialect known,
               Fault *fault)
{
    static const Separator order[] = {BY_TABS, BY_BLANKS, BY_SEMICOLONS, BY_COMMAS};
    if (header) {
        cells_split(cells, line, header->separator);
        return read_cells(row, cells, header, known, fault);
    }
    size_t closest = 0;
    for (size_t i = 0; i < sizeof order / sizeof order[0]; i++) {
        if (!may_split(line, order[i]))
            continue;
        cells_split(cells, line, order[i]);
        if (order[i] == BY_TABS && !has_six(cells))
            continue;
        Fault attempt;
        if (read_cells(row, cells, NULL, known, &attempt))
            return true;
        /* Cells win a tie with blanks, so that "A, 9x, ..." is blamed for "9x", not for "9x,". */
        if (closeness(cells) >= closest) {
            closest = closeness(cells);
            *fault = attempt;
        }
        if (order[i] == BY_TABS && cells->filled == ROW_FIELDS)
            break;
    }
    return false;
}

bool rows_may_wrap(const Layout *header)
{
    return !header ||
           (is_by_words(header->separator) && header->width == ROW_FIELDS &&
            memcmp(header->columns, CLASSIC_LAYOUT.columns, sizeof header->columns) == 0);
}

bool holds_student(const Line *line, const Layout *header, Cells *scratch)
{
    Row row;
    Fault fault;
    cells_split(scratch, line, header->separator);
    return read_fields(&row, scratch, header, &fault);
}

bool resembles_student(const Line *line, const Layout *header, Cells *scratch)
{
    double score = 0;
    cells_split(scratch, line, header->separator);
    return matches_width(header, scratch->count) &&
           (value_number(cell_at(scratch, header->columns[1]).text, &score) ||
            value_number(cell_at(scratch, header->columns[2]).text, &score));
}

/* ---- Words for what went wrong ---- */

static Text text_in(const Excerpt *excerpt)
{
    return (Text){excerpt->bytes, excerpt->length};
}

static Diagnostic header_width_error(Place place, size_t cells, const Layout *header)
{
    const size_t wanted = matches_width(header, cells) ? header->width : header->most_cells;
    return error_at(place, "the header has %d cells separated by %s, but this row has %d",
                    (int)wanted, separator_name(header->separator), (int)cells);
}

/* It quotes the line, so that a footer or a full-width comma shows. */
static Diagnostic width_error(Place place, const Fault *fault, const Layout *header)
{
    const Text line = text_in(&fault->line);
    const Quoted shown = quoted(line);
    const char *separators =
        fault->cells == 1 ? " separated by blanks, tabs, commas or semicolons" : "";
    Diagnostic error = header ? header_width_error(place, fault->cells, header)
                              : error_at(place, "expected %d fields%s, found %d", ROW_FIELDS,
                                         separators, (int)fault->cells);
    diagnostic_append(&error, " in %s", shown.text);
    if (header && header->separator == BY_QUOTED_BLANKS && fault->cells == header->width + 1)
        diagnostic_append(&error, " (from R, write it with row.names = FALSE)");
    /* A name in GBK is no reason for a line that does split to have a cell too few. */
    error.garbled =
        fault->cells == 1 ? is_garbled(line) : memchr(line.bytes, '\0', line.length) != NULL;
    return error;
}

static Diagnostic cell_error(const Fault *fault)
{
    const Text text = text_in(&fault->found);
    const Quoted found = quoted(text);
    Diagnostic error =
        fault->kind == FAULT_VALUE
            ? error_at(fault->place, "%s: expected %s, found %s", field_name(fault->field),
                       has_control(text) ? NO_CONTROLS : fault->expected,
                       text.length > 0 ? found.text : "nothing")
            : error_at(fault->place, "expected a closing quote at the end of the cell, found %s",
                       found.text);
    error.garbled = fault->kind == FAULT_VALUE ? is_garbled(text)
                                               : memchr(text.bytes, '\0', text.length) != NULL;
    return error;
}

/* Either the width or the value may be the cause, so it gives both. */
static Diagnostic double_error(Place place, const Fault *fault, const Layout *header)
{
    const Diagnostic value = cell_error(fault);
    Diagnostic error = width_error(place, fault, header);
    error.garbled |= value.garbled;
    diagnostic_append(&error, " (%s", value.text);
    if (!header && fault->found.length > 0)
        diagnostic_append(&error, " on line %" PRIu64 ", column %d", fault->place.line,
                          (int)fault->place.column);
    return *diagnostic_append(&error, ")");
}

Diagnostic fault_error(const Fault *fault, const Layout *header)
{
    if (fault->kind == FAULT_VALUE && header && !matches_width(header, fault->cells))
        return double_error(fault->place, fault, header);
    if (fault->kind != FAULT_WIDTH)
        return cell_error(fault);
    Diagnostic error = width_error(fault->place, fault, header);
    if (fault->field != FIELD_NONE)
        diagnostic_append(&error, ", and none for %s", field_name(fault->field));
    return error;
}

Diagnostic wrapped_error(const Fault *fault, Place start)
{
    return fault->cells == ROW_FIELDS ? cell_error(fault) : double_error(start, fault, NULL);
}

Diagnostic width_warning(Place place, size_t cells, const Layout *header)
{
    const Diagnostic width = header_width_error(place, cells, header);
    return warning_at(place, "%s; if its values have shifted, they are misread", width.text);
}

Diagnostic quote_warning(Place place)
{
    return warning_at(place,
                      "this quote opens a cell that runs over lines and looks like a row; "
                      "if it is a stray quote, the students in that cell are lost");
}

Diagnostic province_warning(const Fault *province)
{
    const Quoted found = quoted(text_in(&province->found));
    return warning_at(province->place, "province %s is not western; only \"west\" is", found.text);
}

Diagnostic dialect_error(Place place, Dialect found)
{
    return error_at(place, "this row is in the %s dialect, but its case must be in the %s one",
                    dialect_name(found), dialect_name(other_layout(layout_of(found))->dialect));
}
