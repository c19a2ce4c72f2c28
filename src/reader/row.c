#include "row.h"

#include "statistics.h"

#include <float.h>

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

const char IN_PLACE_OF_LABEL[] = "a student";

size_t used_width(const Layout *layout)
{
    size_t last = 0;
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        if (layout->columns[i] > last)
            last = layout->columns[i];
    }
    return last + 1;
}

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

Spot spot_of(const Line *line, Text text)
{
    return (Spot){line_place(line, text.bytes), excerpt_of(text)};
}

DigitFlags digit_flags(const Row *row)
{
    return (DigitFlags){is_digit_flag(text_in(&row->leader.text)),
                        is_digit_flag(text_in(&row->western.text))};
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
    if (under_header)
        return "Y or N, or 1 or 0 (write it like the rest of its column)";

    const bool needs_header = value_flag(text, true, flag);
    return needs_header ? "Y or N (1, 0, t and f need a header)" : "Y or N";
}

static const char *read_text(Text text)
{
    return text.length == 0 || holds_control(text) ? "text" : NULL;
}

/* A judge's file may have any text for a province. But a sheet that says "Gansu" expects us to know
 * where that is. */
static const char *read_province(Text text, bool under_header, bool *western)
{
    if (under_header)
        return value_compass(text, western) ? NULL : "a compass word such as west or east";

    *western = text_is(text, "west");
    return read_text(text);
}

static const char *read_name(const Cell *cell, bool under_header, Row *row)
{
    if (under_header && is_statistic(cell->text))
        return IN_PLACE_OF_LABEL;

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
        return read_name(cell, layout->from_header, row);
    case FIELD_FINAL:
        return read_score(cell->text, layout->dialect, &student->final_score);
    case FIELD_CLASS:
        return read_score(cell->text, layout->dialect, &student->class_score);
    case FIELD_LEADER:
        return read_flag(cell->text, layout->from_header, &student->leader);
    case FIELD_WESTERN:
        return read_flag(cell->text, layout->from_header, &student->western);
    case FIELD_PROVINCE:
        return read_province(cell->text, layout->from_header, &student->western);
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
    if (expected) {
        *fault = (Fault){FAULT_VALUE, spot_of(line, cell->text), field, expected};
        return false;
    }

    if (field == FIELD_PROVINCE && !layout->from_header && may_mean_west(cell->text))
        row->near_west = spot_of(line, cell->text);
    if (is_flag(field) && layout->from_header)
        *(field == FIELD_LEADER ? &row->leader : &row->western) = spot_of(line, cell->text);
    return true;
}

size_t count_valid(const Cells *cells, const Layout *header)
{
    Row scratch;
    size_t valid = 0;
    for (size_t i = 0; i < ROW_FIELDS; i++)
        valid += !read_value(&scratch, header, header->fields[i], &cells->picked[i]);
    return valid;
}

Draft draft_start(Row *row, const Layout *header, Dialect known)
{
    row->header = NULL;
    row->separator = BY_NOTHING;
    row->near_west.text.length = 0;
    row->leader.text.length = 0;
    row->western.text.length = 0;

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
    return true;
}
