#include "header.h"

#include "columns.h"

#include <string.h>

/* What a line would say as a header with one separator. An empty Cell stands for "none". */
typedef struct {
    Separator separator;
    Cell names[FIELD_COUNT]; /* the first column for each field; for FIELD_NONE, an unknown one */
    size_t fields;           /* how many different fields have a column */
    Cell repeat;             /* a second column for some field */
    size_t width;
    bool has_gap; /* an empty cell lies between two names */
} Survey;

static bool names_field(const Survey *survey, Field field)
{
    return survey->names[field].text.length > 0;
}

static Survey survey_line(const Line *line, Separator separator)
{
    Survey survey = {.separator = separator};
    Splitter splitter = splitter_of(line, separator);
    Cell cell;
    for (size_t column = 0; splitter_next(&splitter, &cell); column++) {
        if (cell.text.length == 0)
            continue;
        survey.has_gap |= survey.width > 0 && column > survey.width;
        survey.width = column + 1;
        const Field field = column_field(cell.text);
        if (!names_field(&survey, field)) {
            survey.names[field] = cell;
            survey.fields += field != FIELD_NONE;
        } else if (field != FIELD_NONE) {
            survey.repeat = cell;
        }
    }
    return survey;
}

/* Most fields first, then no repeat ("Student Name" by blanks), then no gap (tabs that only align).
 * Blanks come last, as cells can hold spaces. */
static size_t survey_rank(const Survey *survey)
{
    return survey->fields * 8 + (survey->repeat.text.length == 0 ? 4 : 0) +
           (survey->has_gap ? 0 : 2) + (survey->separator == BY_BLANKS ? 0 : 1);
}

static Survey best_survey(const Line *line)
{
    Survey best = {.separator = BY_BLANKS};
    for (size_t i = 0; i < SEPARATOR_COUNT; i++) {
        if (!may_split(line, SEPARATORS[i]))
            continue;
        const Survey survey = survey_line(line, SEPARATORS[i]);
        if (survey_rank(&survey) > survey_rank(&best))
            best = survey;
    }
    return best;
}

bool is_header(const Line *line)
{
    return best_survey(line).fields >= MIN_HEADER_FIELDS;
}

static bool has_every_field(const Survey *survey, const Line *line, Diagnostic *error)
{
    size_t missing = 0;
    *error = error_at(line_place(line, 0), "the header has no column for");
    for (Field field = FIELD_NAME; field < FIELD_PROVINCE; field++) {
        const bool either = field == FIELD_WESTERN;
        if (!names_field(survey, field) && !(either && names_field(survey, FIELD_PROVINCE)))
            diagnostic_append(error, "%s %s%s", missing++ > 0 ? "," : "", field_name(field),
                              either ? " or province" : "");
    }
    return missing == 0;
}

static Diagnostic repeat_error(const Survey *survey)
{
    const Field field = column_field(survey->repeat.text);
    const Quoted first = quoted(survey->names[field].text);
    const Quoted second = quoted(survey->repeat.text);
    return error_at(survey->repeat.place, "the header has two columns for %s: %s and %s",
                    field_name(field), first.text, second.text);
}

/* With both a western and a province column, the province is ignored. */
static Header map_columns(const Survey *survey, const Line *line)
{
    const bool classic = names_field(survey, FIELD_WESTERN);
    Header header = {.separator = survey->separator, .width = survey->width};
    header.layout.dialect = classic ? DIALECT_CLASSIC : DIALECT_PROVINCE;
    header.layout.digit_flags = true;
    Splitter splitter = splitter_of(line, survey->separator);
    size_t mapped = 0;
    Cell cell;
    for (size_t column = 0; splitter_next(&splitter, &cell); column++) {
        const Field field = column_field(cell.text);
        if (field != FIELD_NONE && !(classic && field == FIELD_PROVINCE)) {
            header.layout.fields[mapped] = field;
            header.columns[mapped++] = column;
        }
    }
    header.is_usual = header.width == ROW_FIELDS &&
                      memcmp(header.layout.fields, layout_of(header.layout.dialect)->fields,
                             sizeof header.layout.fields) == 0;
    return header;
}

/* The name of a column that is not read, or NULL if there is none. */
static const Cell *ignored_column(const Survey *survey)
{
    if (names_field(survey, FIELD_NONE))
        return &survey->names[FIELD_NONE];
    const bool has_both = names_field(survey, FIELD_WESTERN) && names_field(survey, FIELD_PROVINCE);
    return has_both ? &survey->names[FIELD_PROVINCE] : NULL;
}

static void warn_of_ambiguous_class(const Survey *survey, Listener listener)
{
    const Cell *ignored = ignored_column(survey);
    const Cell *class_name = &survey->names[FIELD_CLASS];
    if (!ignored || !column_is_ambiguous(class_name->text))
        return;
    const Quoted other = quoted(ignored->text);
    notify(listener,
           warning_at(class_name->place,
                      "column \"class\" is read as the class score, while %s is ignored; call it "
                      "\"class score\" if that is right",
                      other.text));
}

bool header_read(Header *header, const Line *line, Listener listener, Diagnostic *error)
{
    const Survey survey = best_survey(line);
    if (survey.repeat.text.length > 0) {
        *error = repeat_error(&survey);
        return false;
    }
    if (!has_every_field(&survey, line, error))
        return false;
    *header = map_columns(&survey, line);
    warn_of_ambiguous_class(&survey, listener);
    return true;
}
