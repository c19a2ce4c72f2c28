#include "row.h"

#include <float.h>
#include <string.h>

/* The telling field is a flag in one dialect and a number in the other. */
enum { FINAL_INDEX = 1, CLASS_INDEX = 2, TELLING_INDEX = 3 };

static const Layout CLASSIC_LAYOUT = {
    .dialect = DIALECT_CLASSIC,
    .fields = {FIELD_NAME, FIELD_FINAL, FIELD_CLASS, FIELD_LEADER, FIELD_WESTERN, FIELD_PAPERS},
    .columns = {0, 1, 2, 3, 4, 5},
    .width = ROW_FIELDS,
};

static const Layout PROVINCE_LAYOUT = {
    .dialect = DIALECT_PROVINCE,
    .fields = {FIELD_NAME, FIELD_FINAL, FIELD_CLASS, FIELD_PAPERS, FIELD_PROVINCE, FIELD_LEADER},
    .columns = {0, 1, 2, 3, 4, 5},
    .width = ROW_FIELDS,
};

const Layout *layout_of(Dialect dialect)
{
    return dialect == DIALECT_PROVINCE ? &PROVINCE_LAYOUT : &CLASSIC_LAYOUT;
}

const Layout *layout_for(Dialect known, const Cells *cells)
{
    const Text telling = cells->picked[TELLING_INDEX].text;
    bool flag = false;
    double number = 0;
    if (known != DIALECT_UNKNOWN || value_flag(telling, false, &flag))
        return layout_of(known);
    const bool is_province = value_number(telling, &number) ||
                             value_flag(cells->picked[ROW_FIELDS - 1].text, false, &flag);
    return is_province ? &PROVINCE_LAYOUT : &CLASSIC_LAYOUT;
}

bool matches_width(const Layout *header, size_t cells)
{
    return cells >= header->fewest_cells && cells <= header->most_cells;
}

bool rows_may_wrap(const Layout *header)
{
    return !header ||
           (is_by_words(header->separator) && header->width == ROW_FIELDS &&
            memcmp(header->columns, CLASSIC_LAYOUT.columns, sizeof header->columns) == 0);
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

/* Each of the next four returns NULL, or else what it expected. */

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

static const char *read_text(Text text)
{
    return text.length == 0 || holds_control(text) ? "text" : NULL;
}

/* It copies one byte past the longest name, which is enough to show that a name is too long. */
static const char *read_name(const Cell *cell, Row *row)
{
    size_t length = 0;
    for (size_t at = 0; at < cell->text.length && length <= MAX_NAME; at++) {
        row->name[length++] = cell->text.bytes[at];
        if (cell->quotes == QUOTES_CLOSED && cell->text.bytes[at] == '"')
            at++; /* a doubled quote stands for one */
    }
    row->student.name = (Text){row->name, length};
    return length > MAX_NAME ? "at most 255 bytes" : read_text(cell->text);
}

bool row_read_field(Row *row, const Layout *layout, size_t index, const Line *line,
                    const Cell *cell, Fault *fault)
{
    Student *student = &row->student;
    const Field field = layout->fields[index];
    const char *expected = NULL;
    student->dialect = layout->dialect;
    if (field == FIELD_NAME) {
        expected = read_name(cell, row);
    } else if (field == FIELD_FINAL || field == FIELD_CLASS) {
        expected = read_score(cell->text, layout->dialect,
                              field == FIELD_FINAL ? &student->final_score : &student->class_score);
    } else if (field == FIELD_LEADER || field == FIELD_WESTERN) {
        expected = read_flag(cell->text, layout->is_header,
                             field == FIELD_LEADER ? &student->leader : &student->western);
    } else if (field == FIELD_PROVINCE) {
        expected = read_text(cell->text);
        student->western = text_is(cell->text, "west");
        if (may_mean_west(cell->text, layout->is_header))
            refuse_value(&row->near_west, line, cell->text, field, "west");
    } else if (!value_papers(cell->text, &student->papers)) {
        expected = "a whole number from 0 to 1000000000";
    }
    return !expected || refuse_value(fault, line, cell->text, field, expected);
}

/* A row starts out in its case's dialect, or else the classic one. Up to the telling field, a word
 * that fits only the other dialect moves it there, and `fault` keeps why. */
bool row_feed(Row *row, size_t index, const Line *line, const Cell *word, const Layout *header,
              Dialect known, Fault *fault)
{
    const Layout *first = header ? header : layout_of(known);
    const Layout *other = layout_of(other_dialect(first->dialect));
    Fault unblamed;
    if (index == 0) {
        row->separator = BY_NOTHING;
        row->near_west.field = FIELD_NONE;
    } else if (row->student.dialect != first->dialect) {
        const bool first_is_to_blame = known != DIALECT_UNKNOWN || index == TELLING_INDEX;
        return row_read_field(row, other, index, line, word, first_is_to_blame ? &unblamed : fault);
    }
    return row_read_field(row, first, index, line, word, fault) ||
           (!header && index <= TELLING_INDEX &&
            row_read_field(row, other, index, line, word, &unblamed));
}

bool row_read(Row *row, const Cells *cells, const Layout *header, Dialect known, Fault *fault)
{
    const Dialect closest = layout_for(known, cells)->dialect;
    size_t i = 0;
    while (i < ROW_FIELDS &&
           row_feed(row, i, cells->line, &cells->picked[i], header, closest, fault))
        i++;
    row->separator = cells->separator;
    row->cells = cells->count;
    return i == ROW_FIELDS;
}

static bool has_six(const Cells *cells)
{
    return cells->filled <= ROW_FIELDS && cells->count >= ROW_FIELDS;
}

static bool has_bad_quote(const Cells *cells)
{
    return cells->last.quotes == QUOTE_OPEN || cells->last.quotes == QUOTE_MISPLACED;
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
    const Line *line = cells->line;
    const Field lacking = header ? field_without_cell(cells, header) : FIELD_NONE;
    const bool has_extra = header && cells->filled > header->width;
    if (has_bad_quote(cells)) {
        refuse_value(fault, line, cells->last.text, FIELD_NONE, NULL);
        fault->kind = cells->last.quotes == QUOTE_OPEN ? FAULT_OPEN_QUOTE : FAULT_BAD_QUOTE;
    } else if (header ? has_extra || lacking != FIELD_NONE : !has_six(cells)) {
        refuse_value(fault, line, has_extra ? cells->last.text : line->text, lacking, NULL);
        fault->kind = FAULT_WIDTH;
    } else if (row_read(row, cells, header, known, fault)) {
        return true;
    }
    fault->separator = cells->separator;
    fault->cells = header ? cells->count : cells->filled;
    fault->line = excerpt_of(line->text);
    return false;
}

/* How near a way of splitting comes to a row, so that the nearest can be blamed. Six cells come
 * nearest, then a bad quote, and then the most cells. */
static size_t closeness(const Cells *cells)
{
    if (has_bad_quote(cells))
        return MAX_LINE + 1;
    return cells->filled + (has_six(cells) ? MAX_LINE + 1 : 0);
}

bool row_parse(Row *row, const Line *line, const Layout *header, Dialect known, Fault *fault)
{
    static const Separator order[] = {BY_TABS, BY_BLANKS, BY_SEMICOLONS, BY_COMMAS};
    if (header) {
        const Cells cells = cells_of(line, header->separator, header->columns);
        return read_cells(row, &cells, header, known, fault);
    }
    size_t closest = 0;
    for (size_t i = 0; i < sizeof order / sizeof order[0]; i++) {
        if (!may_split(line, order[i]))
            continue;
        const Cells cells = cells_of(line, order[i], NULL);
        if (order[i] == BY_TABS && !has_six(&cells))
            continue;
        Fault attempt;
        if (read_cells(row, &cells, NULL, known, &attempt))
            return true;
        /* Cells win a tie with blanks, so that "A, 9x, ..." is blamed for "9x", not for "9x,". */
        if (closeness(&cells) >= closest) {
            closest = closeness(&cells);
            *fault = attempt;
        }
        if (order[i] == BY_TABS && cells.filled == ROW_FIELDS)
            break;
    }
    return false;
}

bool resembles_student(const Line *line, const Layout *header)
{
    const Cells cells = cells_of(line, header->separator, header->columns);
    double score = 0;
    return matches_width(header, cells.count) &&
           (value_number(cells.picked[FINAL_INDEX].text, &score) ||
            value_number(cells.picked[CLASS_INDEX].text, &score));
}
