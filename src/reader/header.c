#include "header.h"

#include "columns.h"

#include <string.h>

/* A line with listed names for this many fields is a header, even if it lacks the others. */
enum { MIN_LISTED_FIELDS = 3 };

const Separator HEADER_SEPARATORS[] = {BY_TABS, BY_SEMICOLONS,    BY_COMMAS,
                                       BY_BARS, BY_QUOTED_BLANKS, BY_BLANKS};

/* The best column for one field. */
typedef struct {
    Meaning meaning; /* its fit is FIT_NONE if the field has no column */
    size_t column;
    Text name;
    Text rival; /* the name of another column that fits as well, or empty */
} Claim;

/* What a line says when it is split by one separator. */
typedef struct {
    Claim claims[FIELD_COUNT];
    Layout layout;
    size_t names;      /* how many cells are not empty */
    size_t last_claim; /* how many names there are up to the last one that fits a field */
    bool has_gap;      /* an empty cell lies between two names */
    size_t fields;     /* how many of the dialect's six fields have a column */
    size_t listed;     /* how many fields have a listed name */
} Survey;

static bool has_column(const Claim *claim)
{
    return claim->meaning.fit != FIT_NONE;
}

static bool is_listed(const Claim *claim)
{
    return claim->meaning.fit >= FIT_YIELDING;
}

static bool is_hinted(const Claim *claim)
{
    return claim->meaning.fit == FIT_HINT;
}

static bool is_complete(const Survey *survey)
{
    return survey->fields == ROW_FIELDS;
}

/* The claim to the field at `index` in the dialect's order. */
static const Claim *claim_at(const Survey *survey, size_t index)
{
    return &survey->claims[survey->layout.fields[index]];
}

/* The first claim that has a rival, or NULL. */
static const Claim *find_contested(const Survey *survey)
{
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        if (claim_at(survey, i)->rival.length > 0)
            return claim_at(survey, i);
    }
    return NULL;
}

/* Whether each field has one column, and no more. */
static bool is_usable(const Survey *survey)
{
    return is_complete(survey) && !find_contested(survey);
}

static void add_column(Survey *survey, size_t column, Text name)
{
    if (survey->names > 0 && column > survey->layout.width)
        survey->has_gap = true;
    survey->names++;
    survey->layout.width = column + 1;

    const Meaning meaning = meaning_of(name);
    Claim *claim = &survey->claims[meaning.field];
    const bool is_beaten_hint = meaning.fit == FIT_HINT && claim->meaning.fit > FIT_HINT;
    if (meaning.fit == FIT_NONE || is_beaten_hint)
        return;

    survey->last_claim = survey->names;
    if (meaning.fit > claim->meaning.fit)
        *claim = (Claim){.meaning = meaning, .column = column, .name = name};
    else if (meaning.fit == claim->meaning.fit)
        claim->rival = name;
}

/* With both a western and a province column, western counts unless only province is listed. */
static Dialect dialect_of(const Survey *survey)
{
    const Claim *western = &survey->claims[FIELD_WESTERN];
    const Claim *province = &survey->claims[FIELD_PROVINCE];

    const bool stands_alone = has_column(province) && !has_column(western);
    const bool fits_better = is_listed(province) && !is_listed(western);
    return stands_alone || fits_better ? DIALECT_PROVINCE : DIALECT_CLASSIC;
}

/* A hint is too weak to make an error of a line that may be a title. So where hints do not give a
 * usable header, their fields count as missing. */
static void withdraw_hints(Survey *survey)
{
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        if (is_hinted(claim_at(survey, i))) {
            survey->layout.columns[i] = SIZE_MAX;
            survey->fields--;
        }
    }
}

/* Makes the claims a layout, and counts them. */
static void sum_up(Survey *survey)
{
    Layout *layout = &survey->layout;
    layout->dialect = dialect_of(survey);

    /* A row needs the bar that closes a table's line, or that bar would hide a lost cell. */
    const bool has_closing_bar = layout->separator == BY_BARS && layout->most_cells > layout->width;
    layout->fewest_cells = layout->width + (has_closing_bar ? 1 : 0);

    for (size_t i = 0; i < ROW_FIELDS; i++) {
        layout->fields[i] = layout_of(layout->dialect)->fields[i];
        const Claim *claim = claim_at(survey, i);
        layout->columns[i] = has_column(claim) ? claim->column : SIZE_MAX;
        survey->fields += has_column(claim);
    }
    if (!is_usable(survey))
        withdraw_hints(survey);

    for (Field field = FIELD_NAME; field <= FIELD_PROVINCE; field++)
        survey->listed += is_listed(&survey->claims[field]);
}

/* A separator that cannot be the line's own gives a survey with no fields. */
static Survey survey_line(const Line *line, Separator separator)
{
    Survey survey = {.layout = {.from_header = true, .separator = separator}};
    if (!may_split(line, separator))
        return survey;

    Splitter splitter = {line, separator, 0};
    size_t column = 0;
    for (Cell cell; splitter_next(&splitter, &cell); column++) {
        if (cell.quotes != QUOTES_CLOSED && holds_line_break(cell.text))
            return survey; /* the lines were joined for another separator's sake */
        if (cell.text.length > 0)
            add_column(&survey, column, cell.text);
        else if (column < MAX_SPACERS)
            survey.layout.is_unnamed[column] = true;
    }

    survey.layout.most_cells = column;
    sum_up(&survey);
    return survey;
}

/* The higher, the better. The best survey has a column for every field. Then cells beat words,
 * since cells can hold spaces. Then listed names count, or "name,\tfinal,\t..." would be split at
 * its tabs. */
static size_t survey_rank(const Survey *survey)
{
    const Separator separator = survey->layout.separator;

    if (!is_complete(survey) || separator == BY_BLANKS)
        return survey->fields;
    if (separator == BY_QUOTED_BLANKS)
        return ROW_FIELDS + 1;
    return ROW_FIELDS + 2 + survey->listed;
}

/* Whether runs of tabs may merely line the names up: read as words, they name the same fields. */
static bool tabs_may_align(const Survey *tabs, const Survey *words)
{
    const bool has_tab_runs = tabs->layout.separator == BY_TABS && tabs->has_gap;
    const bool has_all_words = is_by_words(words->layout.separator) && is_usable(words);
    return has_tab_runs && has_all_words && words->last_claim == tabs->last_claim;
}

static Diagnostic missing_error(const Survey *survey, const Line *line)
{
    Diagnostic error = error_at(line_place(line, line->text.bytes), "the header has no column for");
    const char *comma = "";

    for (size_t i = 0; i < ROW_FIELDS; i++) {
        if (has_column(claim_at(survey, i)))
            continue;

        const Field field = survey->layout.fields[i];
        diagnostic_append(&error, "%s %s%s (call it \"%s\")", comma, field_name(field),
                          field == FIELD_WESTERN ? " or province" : "", field_name(field));
        comma = ",";
    }
    return error;
}

static Diagnostic rival_error(const Claim *claim, const Line *line)
{
    const Quoted first = quoted(claim->name);
    const Quoted second = quoted(claim->rival);

    Diagnostic error = error_at(line_place(line, claim->rival.bytes),
                                "the header has two columns for %s: %s and %s",
                                field_name(claim->meaning.field), first.text, second.text);
    error.garbled = is_garbled(claim->rival);
    return error;
}

/* Makes `doubt` a part of the header's one warning, if there is room. */
static void add_doubt(Header *header, Diagnostic doubt)
{
    Diagnostic *note = &header->note;

    if (header->kind == HEADER_CLEAR) {
        header->kind = HEADER_DOUBTFUL;
        *note = doubt;
    } else if (strlen(note->text) + strlen("; ") + strlen(doubt.text) < sizeof note->text) {
        diagnostic_append(note, "; %s", doubt.text);
    }
}

static void note_guesses(Header *header, const Survey *survey, const Line *line)
{
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        const Claim *claim = claim_at(survey, i);
        if (claim->meaning.fit != FIT_GUESS && !is_hinted(claim))
            continue;

        const Quoted name = quoted(claim->name);
        add_doubt(header, warning_at(line_place(line, claim->name.bytes),
                                     "guessed that %s (column %d) is the %s", name.text,
                                     (int)claim->column + 1, field_name(claim->meaning.field)));
    }
}

/* A column that is read, as a warning tells of it. */
typedef struct {
    Meaning meaning;
    Quoted name;
    Place place;
} UsedColumn;

/* Notes each of the columns `used` that the ignored `column`, with this `name`, casts doubt on. */
static void note_ignored_column(Header *header, UsedColumn used[ROW_FIELDS], size_t column,
                                Text name)
{
    const Meaning ignored = meaning_of(name);

    for (size_t i = 0; i < ROW_FIELDS; i++) {
        if (!casts_doubt(&ignored, &used[i].meaning))
            continue;

        const Quoted left = quoted(name);
        add_doubt(header,
                  warning_at(used[i].place, "%s is read as the %s, while %s (column %d) is ignored",
                             used[i].name.text, field_name(used[i].meaning.field), left.text,
                             (int)column + 1));
        used[i].meaning.is_vague = false; /* a vague name is told of only once */
    }
}

static void note_ignored_columns(Header *header, const Survey *survey, const Line *line)
{
    UsedColumn used[ROW_FIELDS];
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        const Claim *claim = claim_at(survey, i);
        used[i].meaning = claim->meaning;
        used[i].name = quoted(claim->name);
        used[i].place = line_place(line, claim->name.bytes);
    }

    Splitter splitter = {line, survey->layout.separator, 0};
    size_t column = 0;
    for (Cell cell; splitter_next(&splitter, &cell); column++) {
        const bool is_used = slot_of(column, survey->layout.columns) < ROW_FIELDS;
        if (!is_used && cell.text.length > 0)
            note_ignored_column(header, used, column, cell.text);
    }
}

static void note_doubts(Header *header, const Survey *survey, const Line *line)
{
    note_guesses(header, survey, line);
    note_ignored_columns(header, survey, line);
}

/* Whether the fields that have a column all come in the order of `dialect`. */
static bool keeps_order(const Survey *survey, Dialect dialect)
{
    size_t in_order = 0;
    size_t column = 0;

    for (size_t i = 0; i < ROW_FIELDS; i++) {
        const Claim *claim = &survey->claims[layout_of(dialect)->fields[i]];
        const bool is_withdrawn = is_hinted(claim) && !is_complete(survey);
        if (has_column(claim) && !is_withdrawn && claim->column >= column) {
            column = claim->column;
            in_order++;
        }
    }
    return in_order == survey->fields;
}

static bool reorders(const Survey *survey)
{
    return !keeps_order(survey, DIALECT_CLASSIC) && !keeps_order(survey, DIALECT_PROVINCE);
}

static bool may_be_title(const Survey *survey, const Line *line)
{
    /* Listed names in plain UTF-8 cells are sure signs of a header. */
    const Separator separator = survey->layout.separator;
    const bool has_plain_cells = separator != BY_BARS && separator != BY_QUOTED_BLANKS;
    if (survey->listed >= MIN_LISTED_FIELDS && line->is_utf8 && has_plain_cells)
        return false;

    /* No row fits a header that lacks a field, so only its order can show that it is no title. */
    return is_complete(survey) || !reorders(survey);
}

/* The error for a line that is not usable. */
static Diagnostic header_error(const Survey *survey, const Line *line)
{
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        if (!has_column(claim_at(survey, i)))
            return missing_error(survey, line);
    }
    return rival_error(find_contested(survey), line);
}

/* Sets the kind of `header`, and its note. `has_listed_names` is true if any separator gave enough
 * of those. */
static void judge(Header *header, const Survey *survey, const Line *line, bool has_listed_names)
{
    const bool has_most_fields = survey->fields > ROW_FIELDS / 2;

    if (is_usable(survey)) {
        header->kind = HEADER_CLEAR;
        note_doubts(header, survey, line);
    } else if (is_complete(survey) || has_listed_names) {
        header->kind = HEADER_FAULTY;
        header->note = header_error(survey, line);
    } else if (has_most_fields) {
        header->kind = HEADER_ALMOST;
        header->note = header_error(survey, line);
    } else {
        header->kind = HEADER_NONE;
    }
}

/* Lets the rows under a `header` of words be read by `tabs` too. */
static void allow_spacers(Header *header, const Survey *tabs, const Line *line)
{
    header->layouts.spaced = tabs->layout;
    header->layouts.spaced.has_spacers = true;

    /* A name of two words may be a guess as a cell, though its first word alone is none. */
    if (header->kind == HEADER_CLEAR)
        note_doubts(header, tabs, line);
}

HeaderKind header_parse(Header *header, const Line *line)
{
    Survey best = {.fields = 0};
    Survey aligned = {.fields = 0}; /* the survey by tabs, if one by words took its place */
    bool has_listed_names = false;

    for (size_t i = 0; i < SEPARATOR_COUNT; i++) {
        const Survey survey = survey_line(line, HEADER_SEPARATORS[i]);
        has_listed_names |= survey.listed >= MIN_LISTED_FIELDS;

        if (tabs_may_align(&best, &survey)) {
            aligned = best;
            best = survey;
        } else if (survey_rank(&survey) > survey_rank(&best)) {
            best = survey;
        }
    }

    header->layouts = (Layouts){.own = best.layout};
    header->reorders = reorders(&best);
    header->may_be_title = may_be_title(&best, line);
    judge(header, &best, line, has_listed_names);

    if (is_usable(&aligned))
        allow_spacers(header, &aligned, line);
    return header->kind;
}
