#include "rows.h"

#include "values.h"

#include <float.h>

static const Layout CLASSIC_LAYOUT = {
    DIALECT_CLASSIC,
    {FIELD_NAME, FIELD_FINAL, FIELD_CLASS, FIELD_LEADER, FIELD_WESTERN, FIELD_PAPERS},
    false,
};

static const Layout PROVINCE_LAYOUT = {
    DIALECT_PROVINCE,
    {FIELD_NAME, FIELD_FINAL, FIELD_CLASS, FIELD_PAPERS, FIELD_PROVINCE, FIELD_LEADER},
    false,
};

Dialect dialect_shown(const Cell *cells)
{
    bool flag = false;
    Number number;
    return value_flag(cells[3].text, &flag)       ? DIALECT_CLASSIC
           : value_number(cells[3].text, &number) ? DIALECT_PROVINCE
                                                  : DIALECT_UNKNOWN;
}

const Layout *layout_of(Dialect dialect)
{
    return dialect == DIALECT_PROVINCE ? &PROVINCE_LAYOUT : &CLASSIC_LAYOUT;
}

const Layout *layout_for(const Cell *cells, Dialect known)
{
    bool flag = false;
    const Dialect dialect = known != DIALECT_UNKNOWN ? known : dialect_shown(cells);
    if (dialect == DIALECT_UNKNOWN)
        return value_flag(cells[5].text, &flag) ? &PROVINCE_LAYOUT : &CLASSIC_LAYOUT;
    return layout_of(dialect);
}

static bool has_control(Text text)
{
    for (size_t at = 0; at < text.length; at++) {
        if (is_control(text.bytes[at]))
            return true;
    }
    return false;
}

/* Each read_ function returns NULL, or what it expected. */

static const char *read_text(Text text)
{
    return text.length > 0 && !has_control(text) ? NULL : "text";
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
        cell->quoting == CELL_QUOTED ? undouble_quotes(cell->text, row->unquoted_name) : cell->text;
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

static const char *read_flag(Text text, bool digit_flags, bool *flag)
{
    if (value_flag(text, flag))
        return NULL;
    *flag = text_is(text, "1");
    if (!*flag && !text_is(text, "0"))
        return "Y or N";
    return digit_flags ? NULL : "Y or N (1 and 0 need a header)";
}

const char *row_read_field(Row *row, Field field, const Cell *cell, const Layout *layout)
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
        return read_flag(cell->text, layout->digit_flags, &student->leader);
    case FIELD_WESTERN:
        return read_flag(cell->text, layout->digit_flags, &student->western);
    case FIELD_PAPERS:
        return read_papers(cell->text, &student->papers);
    default:
        row->province = *cell;
        student->western = text_is(cell->text, "west");
        return read_text(cell->text);
    }
}

size_t row_read(Row *row, const Cell *cells, const Layout *layout)
{
    row->student.dialect = layout->dialect;
    row->place = cells[0].place;
    row->province.text = (Text){"", 0};
    size_t valid = 0;
    while (valid < ROW_FIELDS && !row_read_field(row, layout->fields[valid], &cells[valid], layout))
        valid++;
    return valid;
}

bool row_read_either(Row *row, const Cell *cells)
{
    return row_read(row, cells, layout_for(cells, DIALECT_UNKNOWN)) == ROW_FIELDS;
}

Diagnostic field_error(Field field, const Cell *cell, const char *expected)
{
    const Quoted found = quoted(cell->text);
    if (has_control(cell->text))
        expected = "text without control characters";
    return error_at(cell->place, "%s: expected %s, found %s", field_name(field), expected,
                    cell->text.length > 0 ? found.text : "nothing");
}

Diagnostic row_error(const Cell *cells, const Layout *layout)
{
    Row row;
    const size_t bad = row_read(&row, cells, layout);
    const Field field = layout->fields[bad];
    return field_error(field, &cells[bad], row_read_field(&row, field, &cells[bad], layout));
}

Diagnostic dialect_error(const Row *row)
{
    const bool classic = row->student.dialect == DIALECT_CLASSIC;
    return error_at(row->place, "this row is in the %s dialect, but its case began in the %s one",
                    classic ? "classic" : "province", classic ? "province" : "classic");
}
