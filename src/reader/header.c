#include "header.h"

#include "columns.h"

#include <string.h>

/* A line with listed names for this many fields is a header, even if it lacks the others. */
enum { MIN_LISTED_FIELDS = 3 };

const Separator HEADER_SEPARATORS[] = {BY_TABS, BY_SEMICOLONS,    BY_COMMAS,
                                       BY_BARS, BY_QUOTED_BLANKS, BY_BLANKS};

/* The best column for one field. */
typedef struct {
    Meaning meaning;
    size_t column;
    Text name;
    Text rival; /* the name of another that fits as well, or empty */
} Claim;

typedef struct {
    Claim claims[FIELD_COUNT];
    Layout layout;
    size_t names;      /* cells that are not empty */
    size_t last_claim; /* how many of those there are up to the last that fits a field */
    bool has_gap;      /* an empty cell lies between two names */
    size_t fields;     /* of the dialect's six, those with a column */
    size_t listed;     /* fields with a listed name */
} Survey;

static void add_column(Survey *survey, size_t column, Text name)
{
    survey->has_gap |= survey->names++ > 0 && column > survey->layout.width;
    survey->layout.width = column + 1;
    const Meaning meaning = meaning_of(name);
    if (meaning.fit == FIT_NONE)
        return;
    survey->last_claim = survey->names;
    Claim *claim = &survey->claims[meaning.field];
    if (meaning.fit > claim->meaning.fit)
        *claim = (Claim){.meaning = meaning, .column = column, .name = name};
    else if (meaning.fit == claim->meaning.fit)
        claim->rival = name;
}

static void sum_up(Survey *survey)
{
    const Claim *claims = survey->claims;
    const Fit western = claims[FIELD_WESTERN].meaning.fit;
    const Fit province_must_beat = western == FIT_NONE ? FIT_NONE : FIT_USUAL;
    const bool is_province =
        western <= FIT_USUAL && claims[FIELD_PROVINCE].meaning.fit > province_must_beat;
    survey->layout.dialect = is_province ? DIALECT_PROVINCE : DIALECT_CLASSIC;
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        const Field field = layout_of(survey->layout.dialect)->fields[i];
        survey->layout.fields[i] = field;
        survey->layout.columns[i] =
            claims[field].meaning.fit > FIT_NONE ? claims[field].column : SIZE_MAX;
        survey->fields += claims[field].meaning.fit > FIT_NONE;
    }
    for (Field field = FIELD_NAME; field <= FIELD_PROVINCE; field++)
        survey->listed += claims[field].meaning.fit > FIT_USUAL;
}

static Survey survey_line(const Line *line, Separator separator)
{
    Survey survey = {.layout = {.is_header = true, .separator = separator}};
    Layout *layout = &survey.layout;
    if (!may_split(line, separator))
        return survey;
    Splitter splitter = {line, separator, 0};
    for (Cell cell; splitter_next(&splitter, &cell); layout->most_cells++) {
        if (cell.quotes != QUOTES_CLOSED && holds_line_break(cell.text))
            return survey; /* the lines were joined for another separator's sake */
        if (cell.text.length > 0)
            add_column(&survey, layout->most_cells, cell.text);
    }
    /* A row needs the bar that closes a table's line, or that bar would hide a lost cell. */
    const bool has_closing_bar = separator == BY_BARS && layout->most_cells > layout->width;
    layout->fewest_cells = layout->width + (has_closing_bar ? 1 : 0);
    sum_up(&survey);
    return survey;
}

/* The best survey has a column for every field. Then cells beat words, since cells can hold spaces.
 * Then listed names count, or "name,\tfinal,\t..." would be split at its tabs. */
static size_t survey_rank(const Survey *survey)
{
    const Separator separator = survey->layout.separator;
    if (survey->fields < ROW_FIELDS || separator == BY_BLANKS)
        return survey->fields;
    return ROW_FIELDS + (separator == BY_QUOTED_BLANKS ? 1 : 2 + survey->listed);
}

/* Whether runs of tabs merely line the names up: read as words, they name the same fields. */
static bool tabs_only_align(const Survey *tabs, const Survey *words)
{
    return tabs->layout.separator == BY_TABS && tabs->has_gap && words->fields == ROW_FIELDS &&
           words->last_claim == tabs->last_claim;
}

static Diagnostic missing_error(const Survey *survey, const Line *line)
{
    Diagnostic error = error_at(line_place(line, line->text.bytes), "the header has no column for");
    for (size_t i = 0, missing = 0; i < ROW_FIELDS; i++) {
        const Field field = survey->layout.fields[i];
        if (survey->claims[field].meaning.fit == FIT_NONE)
            diagnostic_append(&error, "%s %s%s (call it \"%s\")", missing++ > 0 ? "," : "",
                              field_name(field), field == FIELD_WESTERN ? " or province" : "",
                              field_name(field));
    }
    return error;
}

static bool find_rival(const Survey *survey, const Line *line, Diagnostic *error)
{
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        const Field field = survey->layout.fields[i];
        const Claim *claim = &survey->claims[field];
        if (claim->rival.length == 0)
            continue;
        const Quoted first = quoted(claim->name);
        const Quoted second = quoted(claim->rival);
        *error = error_at(line_place(line, claim->rival.bytes),
                          "the header has two columns for %s: %s and %s", field_name(field),
                          first.text, second.text);
        error->garbled = is_garbled(claim->rival);
        return true;
    }
    return false;
}

/* Makes `doubt`, of the name at `at`, a part of the header's one warning if there is room. */
static void add_doubt(Header *header, const Line *line, const char *at, Diagnostic doubt)
{
    Diagnostic *note = &header->note;
    if (header->kind == HEADER_CLEAR) {
        header->kind = HEADER_DOUBTFUL;
        *note = doubt;
        note->place = line_place(line, at);
    } else if (strlen(note->text) + strlen("; ") + strlen(doubt.text) < sizeof note->text) {
        diagnostic_append(note, "; %s", doubt.text);
    }
}

static void note_doubts(Header *header, const Survey *survey, const Line *line)
{
    Claim used[ROW_FIELDS];
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        used[i] = survey->claims[header->layout.fields[i]];
        const Quoted name = quoted(used[i].name);
        if (used[i].meaning.fit == FIT_GUESS)
            add_doubt(header, line, used[i].name.bytes,
                      warning_at({0}, "guessed that %s is the %s", name.text,
                                 field_name(used[i].meaning.field)));
    }
    Splitter splitter = {line, header->layout.separator, 0};
    Cell cell;
    for (size_t column = 0; splitter_next(&splitter, &cell); column++) {
        const Text other = cell.text;
        if (other.length == 0 || slot_of(column, header->layout.columns) < ROW_FIELDS)
            continue;
        const Meaning ignored = meaning_of(other);
        for (size_t i = 0; i < ROW_FIELDS; i++) {
            if (!casts_doubt(&ignored, &used[i].meaning))
                continue;
            const Quoted name = quoted(used[i].name);
            const Quoted rival = quoted(other);
            add_doubt(header, line, used[i].name.bytes,
                      warning_at({0}, "%s is read as the %s, while %s is ignored", name.text,
                                 field_name(used[i].meaning.field), rival.text));
            used[i].meaning.is_vague = false; /* one example is enough to show that */
        }
    }
}

/* Whether the fields that have a column all come in the order of `dialect`. */
static bool keeps_order(const Survey *survey, Dialect dialect)
{
    size_t in_order = 0;
    for (size_t i = 0, column = 0; i < ROW_FIELDS; i++) {
        const Claim *claim = &survey->claims[layout_of(dialect)->fields[i]];
        if (claim->meaning.fit > FIT_NONE && claim->column >= column) {
            column = claim->column;
            in_order++;
        }
    }
    return in_order == survey->fields;
}

/* Listed names in plain UTF-8 cells are sure signs of a header. Anything less may be a title. */
static bool may_be_title(const Survey *survey, const Line *line)
{
    const Separator separator = survey->layout.separator;
    return survey->listed < MIN_LISTED_FIELDS || !line->is_utf8 || separator == BY_BARS ||
           separator == BY_QUOTED_BLANKS;
}

static HeaderKind judge(const Survey *survey, const Line *line, bool has_listed_names,
                        Diagnostic *error)
{
    if (survey->fields == ROW_FIELDS)
        return find_rival(survey, line, error) ? HEADER_FAULTY : HEADER_CLEAR;
    if (!has_listed_names && survey->fields <= MIN_LISTED_FIELDS)
        return HEADER_NONE;
    *error = missing_error(survey, line);
    return has_listed_names ? HEADER_FAULTY : HEADER_ALMOST;
}

HeaderKind header_parse(Header *header, const Line *line)
{
    Survey best = {.fields = 0};
    bool has_listed_names = false;
    for (size_t i = 0; i < SEPARATOR_COUNT; i++) {
        const Survey survey = survey_line(line, HEADER_SEPARATORS[i]);
        has_listed_names |= survey.listed >= MIN_LISTED_FIELDS;
        if (survey_rank(&survey) > survey_rank(&best) ||
            (is_by_words(HEADER_SEPARATORS[i]) && tabs_only_align(&best, &survey)))
            best = survey;
    }
    header->reorders =
        !keeps_order(&best, DIALECT_CLASSIC) && !keeps_order(&best, DIALECT_PROVINCE);
    /* No row fits a header that lacks a field, so only its order can show that it is no title. */
    header->may_be_title =
        may_be_title(&best, line) && (best.fields == ROW_FIELDS || !header->reorders);
    header->layout = best.layout;
    header->kind = judge(&best, line, has_listed_names, &header->note);
    if (header->kind == HEADER_CLEAR)
        note_doubts(header, &best, line);
    return header->kind;
}
