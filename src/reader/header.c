#include "header.h"

#include <string.h>

/* A line that names fewer different fields than this is no header. */
enum { MIN_LISTED_FIELDS = 3 };

/* The names of each field's column as keys: in lower case, without fillers, and between spaces. */
static const char *const LISTED[FIELD_COUNT] = {
    [FIELD_NAME] = " name student studentname 姓名 ",
    [FIELD_FINAL] = " final finalscore finalaveragescore average avg 期末平均成绩 ",
    [FIELD_CLASS] = " class classscore review classreviewscore classevaluationscore 班级评议成绩 ",
    [FIELD_LEADER] = " leader studentleader cadre cadreflag 学生干部 是否是学生干部 ",
    [FIELD_WESTERN] = " western west westernprovince 西部 是否是西部省份学生 ",
    [FIELD_PAPERS] = " papers numpapers numberofpapers 论文数 发表的论文数 ",
    [FIELD_PROVINCE] = " province ",
};

typedef struct {
    char text[64];
} Key;

static Key key_of(Text name)
{
    Key key = {" "};
    size_t length = 1;
    while (name.length > 0 && length < sizeof key.text - sizeof " ") {
        const size_t filler = text_span(name, " _-") > 0 ? 1 : wide_space_width(name);
        const char byte = name.bytes[0];
        if (filler == 0)
            key.text[length++] = (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a'
                                        : byte == '\0'             ? '?'
                                                                   : byte);
        name = text_after(name, filler > 0 ? filler : 1);
    }
    key.text[length] = ' ';
    return key;
}

static Field field_named(Text name)
{
    const Key key = key_of(name);
    for (Field field = FIELD_NAME; field <= FIELD_PROVINCE; field++) {
        if (strstr(LISTED[field], key.text))
            return field;
    }
    return FIELD_NONE;
}

/* What a line would say as a header with one separator. Empty text stands for "none". */
typedef struct {
    Separator separator;
    Text names[FIELD_COUNT]; /* the first column for each field; for FIELD_NONE, an unknown one */
    size_t columns[FIELD_COUNT];
    size_t fields; /* how many different fields have a column */
    Text repeat;   /* a second column for some field */
    size_t width;
    bool has_gap; /* an empty cell lies between two names */
} Survey;

static bool names_field(const Survey *survey, Field field)
{
    return survey->names[field].length > 0;
}

static Survey survey_line(const Line *line, Separator separator)
{
    Survey survey = {.separator = separator};
    Splitter splitter = splitter_of(line, separator);
    Cell cell;
    for (size_t column = 0; cell_next(&splitter, &cell); column++) {
        if (cell.text.length == 0)
            continue;
        survey.has_gap |= survey.width > 0 && column > survey.width;
        survey.width = column + 1;
        const Field field = field_named(cell.text);
        if (!names_field(&survey, field)) {
            survey.names[field] = cell.text;
            survey.columns[field] = column;
            survey.fields += field != FIELD_NONE;
        } else if (field != FIELD_NONE) {
            survey.repeat = cell.text;
        }
    }
    return survey;
}

/* Most fields first, then no repeat ("Student Name" by blanks), then no gap (tabs that only align).
 * Blanks come last, as cells can hold spaces. */
static size_t survey_rank(const Survey *survey)
{
    return survey->fields * 8 + (survey->repeat.length == 0 ? 4 : 0) + (survey->has_gap ? 0 : 2) +
           (survey->separator == BY_BLANKS ? 0 : 1);
}

static Survey best_survey(const Line *line)
{
    static const Separator order[] = {BY_TABS, BY_BLANKS, BY_SEMICOLONS, BY_COMMAS};
    Survey best = {.separator = BY_BLANKS};
    for (size_t i = 0; i < sizeof order / sizeof order[0]; i++) {
        if (!may_split(line, order[i]))
            continue;
        const Survey survey = survey_line(line, order[i]);
        if (survey_rank(&survey) > survey_rank(&best))
            best = survey;
    }
    return best;
}

static bool find_fault(const Survey *survey, const Line *line, Diagnostic *error)
{
    if (survey->repeat.length > 0) {
        const Field field = field_named(survey->repeat);
        const Quoted first = quoted(survey->names[field]);
        const Quoted second = quoted(survey->repeat);
        *error = error_at(line_place(line, survey->repeat.bytes),
                          "the header has two columns for %s: %s and %s", field_name(field),
                          first.text, second.text);
        return true;
    }
    size_t missing = 0;
    *error = error_at(line_place(line, line->text.bytes), "the header has no column for");
    for (Field field = FIELD_NAME; field < FIELD_PROVINCE; field++) {
        const bool either = field == FIELD_WESTERN;
        if (!names_field(survey, field) && !(either && names_field(survey, FIELD_PROVINCE)))
            diagnostic_append(error, "%s %s%s", missing++ > 0 ? "," : "", field_name(field),
                              either ? " or province" : "");
    }
    return missing > 0;
}

/* With both a western and a province column, the province is ignored. */
static Layout map_columns(const Survey *survey)
{
    const Dialect dialect = names_field(survey, FIELD_WESTERN) ? DIALECT_CLASSIC : DIALECT_PROVINCE;
    const Field *fields = layout_of(dialect)->fields;
    Layout layout = {.dialect = dialect, .width = survey->width, .separator = survey->separator};
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        size_t to_the_left = 0;
        for (size_t other = 0; other < ROW_FIELDS; other++)
            to_the_left += survey->columns[fields[other]] < survey->columns[fields[i]];
        layout.fields[to_the_left] = fields[i];
        layout.columns[to_the_left] = survey->columns[fields[i]];
    }
    return layout;
}

static bool find_doubt(const Survey *survey, const Line *line, Diagnostic *warning)
{
    const bool spare_province =
        !names_field(survey, FIELD_NONE) && names_field(survey, FIELD_WESTERN);
    const Text ignored = survey->names[spare_province ? FIELD_PROVINCE : FIELD_NONE];
    const Key key = key_of(survey->names[FIELD_CLASS]);
    if (ignored.length == 0 || strcmp(key.text, " class ") != 0)
        return false;
    const Quoted other = quoted(ignored);
    *warning = warning_at(line_place(line, survey->names[FIELD_CLASS].bytes),
                          "column \"class\" is read as the class score, while %s is ignored; call "
                          "it \"class score\" if that is right",
                          other.text);
    return true;
}

bool header_parse(Header *header, const Line *line)
{
    const Survey survey = best_survey(line);
    if (survey.fields < MIN_LISTED_FIELDS) {
        header->kind = HEADER_NONE;
    } else if (find_fault(&survey, line, &header->note)) {
        header->kind = HEADER_FAULTY;
    } else {
        header->layout = map_columns(&survey);
        header->kind = find_doubt(&survey, line, &header->note) ? HEADER_DOUBTFUL : HEADER_CLEAR;
    }
    return header->kind != HEADER_NONE;
}
