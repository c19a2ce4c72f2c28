#include "row.h"

#include <float.h>
#include <string.h>

/* Positions in a row, in either dialect. The telling field is a flag in the classic dialect and a
 * number in the other, so it tells them apart. */
enum { FINAL_INDEX = 1, CLASS_INDEX = 2, TELLING_INDEX = 3, LAST_INDEX = 5 };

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
    if (known != DIALECT_UNKNOWN)
        return layout_of(known);

    const Text telling = cells->picked[TELLING_INDEX].text;
    bool flag = false;
    double number = 0;
    if (value_flag(telling, false, &flag))
        return &CLASSIC_LAYOUT;
    if (value_number(telling, &number))
        return &PROVINCE_LAYOUT;

    /* The telling field is mistyped. But only a province row ends in a flag. */
    const bool ends_in_flag = value_flag(cells->picked[LAST_INDEX].text, false, &flag);
    return ends_in_flag ? &PROVINCE_LAYOUT : &CLASSIC_LAYOUT;
}

bool matches_width(const Layout *header, size_t cells)
{
    return cells >= header->fewest_cells && cells <= header->most_cells;
}

/* Whether `header` is just a dialect's six columns between blanks. */
static bool is_six_words(const Layout *header)
{
    const bool is_in_order =
        memcmp(header->columns, CLASSIC_LAYOUT.columns, sizeof header->columns) == 0;
    return is_by_words(header->separator) && header->width == ROW_FIELDS && is_in_order;
}

bool rows_may_wrap(const Layouts *header)
{
    return !header || is_six_words(&header->own);
}

bool refuse_value(Fault *fault, const Line *line, Text found, Field field, const char *expected)
{
    fault->kind = FAULT_VALUE;
    fault->place = line_place(line, found.bytes);
    fault->field = field;
    fault->expected = expected;
    fault->found = excerpt_of(found);
    fault->header = NULL;
    return false;
}

/* The readers of a value return NULL if it is good, or else the words for what they expected. */

static const char *read_score(Text text, Dialect dialect, double *score)
{
    if (!value_number(text, score))
        return "a number";

    if (dialect == DIALECT_CLASSIC)
        return *score >= 0 && *score <= MAX_CLASSIC_SCORE ? NULL : "a number from 0 to 100";
    return *score >= -DBL_MAX && *score <= DBL_MAX ? NULL : "a number that fits in a double";
}

static const char *read_papers(Text text, uint32_t *papers)
{
    return value_papers(text, papers) ? NULL : "a whole number from 0 to 1000000000";
}

static const char *read_flag(Text text, bool under_header, bool *flag)
{
    if (value_flag(text, under_header, flag))
        return NULL;

    const bool needs_header = value_flag(text, true, flag);
    return needs_header ? "Y or N (1, 0, t and f need a header)" : "Y or N";
}

static const char *read_text(Text text)
{
    return text.length == 0 || holds_control(text) ? "text" : NULL;
}

static const char *read_province(Text text, bool *western)
{
    *western = text_is(text, "west");
    return read_text(text);
}

static const char *read_name(const Cell *cell, Row *row)
{
    /* One byte past the longest name is enough to show that a name is too long. */
    size_t length = 0;
    for (size_t at = 0; at < cell->text.length && length <= MAX_NAME; at++) {
        row->name[length++] = cell->text.bytes[at];
        if (cell->quotes == QUOTES_CLOSED && cell->text.bytes[at] == '"')
            at++; /* a doubled quote stands for one */
    }

    row->student.name = (Text){row->name, length};
    return length > MAX_NAME ? "at most 255 bytes" : read_text(cell->text);
}

static const char *read_value(Row *row, const Layout *layout, Field field, const Cell *cell)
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
        return read_flag(cell->text, layout->from_header, &student->leader);
    case FIELD_WESTERN:
        return read_flag(cell->text, layout->from_header, &student->western);
    case FIELD_PROVINCE:
        return read_province(cell->text, &student->western);
    default:
        return read_papers(cell->text, &student->papers);
    }
}

bool row_set_field(Row *row, const Layout *layout, size_t index, const Line *line, const Cell *cell,
                   Fault *fault)
{
    const Field field = layout->fields[index];
    row->student.dialect = layout->dialect;

    const char *expected = read_value(row, layout, field, cell);
    if (expected)
        return refuse_value(fault, line, cell->text, field, expected);

    /* This is no reason to refuse the row. It is kept for a warning. */
    if (field == FIELD_PROVINCE && may_mean_west(cell->text, layout->from_header))
        refuse_value(&row->near_west, line, cell->text, field, "west");
    return true;
}

Draft draft_start(Row *row, const Layout *header, Dialect known)
{
    row->header = NULL;
    row->separator = BY_NOTHING;
    row->near_west.field = FIELD_NONE;
    row->tabs_failed = false;

    return (Draft){.row = row, .layout = header ? header : layout_of(known), .known = known};
}

/* A row starts out in its case's dialect, or else in the classic one. Up to the telling field, a
 * word that fits only the other dialect switches the row to that. If the other one fails too, the
 * first fault stands, unless the row has shown its dialect by then and the case has none. */
bool draft_add(Draft *draft, const Line *line, const Cell *word, Fault *fault)
{
    const size_t index = draft->words++;
    const bool has_shown_dialect = draft->known == DIALECT_UNKNOWN && index > TELLING_INDEX;
    const bool first_fault_stands = draft->has_switched && !has_shown_dialect;

    Fault unused;
    Fault *blame = first_fault_stands ? &unused : fault;
    if (row_set_field(draft->row, draft->layout, index, line, word, blame))
        return true;

    if (draft->has_switched || draft->layout->from_header || index > TELLING_INDEX)
        return false;

    draft->has_switched = true;
    draft->layout = layout_of(other_dialect(draft->layout->dialect));
    return row_set_field(draft->row, draft->layout, index, line, word, &unused);
}

bool row_from_cells(Row *row, const Cells *cells, const Layout *header, Dialect known, Fault *fault)
{
    Draft draft = draft_start(row, header, layout_for(known, cells)->dialect);
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        if (!draft_add(&draft, cells->line, &cells->picked[i], fault))
            return false;
    }

    row->header = header;
    row->separator = cells->separator;
    row->cells = cells->count;
    return true;
}

/* Whether there are six cells, or more of which the others are empty. */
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
    for (size_t i = 1; i < ROW_FIELDS; i++) {
        if (header->columns[i] > header->columns[last])
            last = i;
    }

    return header->columns[last] < cells->count ? FIELD_NONE : header->fields[last];
}

/* Whether the quotes and the number of `cells` suit a row. If they do not, this sets `fault`. */
static bool has_row_shape(const Cells *cells, const Layout *header, Fault *fault)
{
    if (has_bad_quote(cells)) {
        refuse_value(fault, cells->line, cells->last.text, FIELD_NONE, NULL);
        fault->kind = cells->last.quotes == QUOTE_OPEN ? FAULT_OPEN_QUOTE : FAULT_BAD_QUOTE;
        return false;
    }

    const Field lacking = header ? field_without_cell(cells, header) : FIELD_NONE;
    const bool has_extra = header && cells->filled > header->width;
    const bool fits = header ? lacking == FIELD_NONE && !has_extra : has_six(cells);
    if (fits)
        return true;

    const Text culprit = has_extra ? cells->last.text : cells->line->text;
    refuse_value(fault, cells->line, culprit, lacking, NULL);
    fault->kind = FAULT_WIDTH;
    return false;
}

/* Reads one way of splitting a line. If it is no row, `fault` tells of that way too. */
static bool read_cells(Row *row, const Cells *cells, const Layout *header, Dialect known,
                       Fault *fault)
{
    if (has_row_shape(cells, header, fault) && row_from_cells(row, cells, header, known, fault))
        return true;

    fault->header = header;
    fault->separator = cells->separator;
    fault->cells = header ? cells->count : cells->filled;
    fault->line = excerpt_of(cells->line->text);
    return false;
}

/* How near a way of splitting comes to a row, so that the nearest can be blamed. Six cells come
 * nearest, then a bad quote, and then the most cells. */
static size_t closeness(const Cells *cells)
{
    const size_t most_cells = MAX_LINE + 1;

    if (has_bad_quote(cells))
        return most_cells;
    return has_six(cells) ? most_cells + cells->filled : cells->filled;
}

/* Tries each separator in turn. If none makes a row, `fault` is that of the nearest. */
static bool read_without_header(Row *row, const Line *line, Dialect known, Fault *fault)
{
    static const Separator order[] = {BY_TABS, BY_BLANKS, BY_SEMICOLONS, BY_COMMAS};
    size_t closest = 0;

    for (size_t i = 0; i < COUNT_OF(order); i++) {
        if (!may_split(line, order[i]))
            continue;

        /* Tabs that make another number of cells are only blanks. */
        const Cells cells = cells_of(line, order[i], NULL);
        const bool is_by_tabs = order[i] == BY_TABS;
        if (is_by_tabs && !has_six(&cells))
            continue;

        Fault attempt;
        if (read_cells(row, &cells, NULL, known, &attempt))
            return true;

        /* Cells win a tie with blanks, so that "A, 9x, ..." is blamed for "9x", not for "9x,". */
        if (closeness(&cells) >= closest) {
            closest = closeness(&cells);
            *fault = attempt;
        }

        /* A line that tabs cut into just six cells is read in no other way. */
        if (is_by_tabs && cells.filled == ROW_FIELDS)
            break;
    }
    return false;
}

static Cells cells_under(const Line *line, const Layout *header)
{
    return cells_of(line, header->separator, header->columns);
}

static bool read_under(Row *row, const Line *line, const Layout *header, Fault *fault)
{
    const Cells cells = cells_under(line, header);
    return read_cells(row, &cells, header, header->dialect, fault);
}

/* For a line that is no row either way: whether its cells are to blame, rather than its words. */
static bool cells_come_nearer(const Fault *by_cells, const Fault *by_words)
{
    const bool has_six_cells = by_cells->kind == FAULT_VALUE && by_cells->separator != BY_BLANKS;
    const bool words_are_the_same = by_cells->separator == BY_TABS && by_words->cells == ROW_FIELDS;
    return has_six_cells && !words_are_the_same;
}

/* Reads `line` by the header's own layout. A header of six words counts as none if that fails. */
static bool read_by_own(Row *row, const Line *line, const Layout *own, Fault *fault)
{
    if (read_under(row, line, own, fault))
        return true;
    if (!is_six_words(own))
        return false;

    Fault without_header;
    if (read_without_header(row, line, own->dialect, &without_header))
        return row->student.dialect == own->dialect;

    if (cells_come_nearer(&without_header, fault))
        *fault = without_header;
    return false;
}

static bool fills_a_spacer(const Line *line, const Layout *spaced)
{
    Splitter splitter = {line, BY_TABS, 0};
    Cell cell;

    for (size_t column = 0; column < MAX_SPACERS && splitter_next(&splitter, &cell); column++) {
        if (spaced->is_unnamed[column] && cell.text.length > 0)
            return true;
    }
    return false;
}

/* How many of the six fields have a valid value among `cells`. */
static size_t count_valid(const Cells *cells, const Layout *header)
{
    size_t valid = 0;
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        Row row;
        Fault fault;
        valid += row_set_field(&row, header, i, cells->line, &cells->picked[i], &fault);
    }
    return valid;
}

/* Whether `line`, cut by tabs, has the shape of a row with spacers. */
static bool fits_spacers(const Line *line, const Layout *spaced)
{
    if (!spaced->has_spacers || fills_a_spacer(line, spaced))
        return false;

    const Cells cells = cells_under(line, spaced);
    if (cells.count > spaced->most_cells)
        return false;
    if (field_without_cell(&cells, spaced) == FIELD_NONE)
        return true;

    /* A shorter line may go on after an open quote. Or its last value may be missing, and the tabs
     * before that trimmed: by blanks, a word of a note could then pass for the value. */
    return cells.last.quotes == QUOTE_OPEN || count_valid(&cells, spaced) == ROW_FIELDS - 1;
}

bool row_from_line(Row *row, const Line *line, const Layouts *header, Dialect known, Fault *fault)
{
    if (!header)
        return read_without_header(row, line, known, fault);
    if (!fits_spacers(line, &header->spaced))
        return read_by_own(row, line, &header->own, fault);
    if (read_under(row, line, &header->spaced, fault))
        return true;

    /* The tabs may still only align the row's words. If that fails too, the tabs are blamed. */
    Fault unused;
    if (!read_by_own(row, line, &header->own, &unused))
        return false;

    row->tabs_failed = true;
    row->by_tabs = *fault;
    return true;
}

static bool has_valid_fields(const Line *line, const Layout *header)
{
    const Cells cells = cells_under(line, header);
    Row row;
    Fault fault;
    return row_from_cells(&row, &cells, header, header->dialect, &fault);
}

bool holds_student(const Line *line, const Layouts *header)
{
    const Layout *spaced = &header->spaced;
    return has_valid_fields(line, &header->own) ||
           (fits_spacers(line, spaced) && has_valid_fields(line, spaced));
}

static bool has_width_and_score(const Line *line, const Layout *header)
{
    const Cells cells = cells_under(line, header);

    double score = 0;
    const bool has_score = value_number(cells.picked[FINAL_INDEX].text, &score) ||
                           value_number(cells.picked[CLASS_INDEX].text, &score);
    return has_score && matches_width(header, cells.count);
}

bool resembles_student(const Line *line, const Layouts *header)
{
    const Layout *spaced = &header->spaced;
    const bool is_spaced =
        fits_spacers(line, spaced) && matches_width(spaced, cells_under(line, spaced).count);
    return has_width_and_score(line, is_spaced ? spaced : &header->own);
}
