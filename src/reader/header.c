#include "header.h"

#include "columns.h"
#include "fault.h"

/* Known names for so many fields make a header, and key words for so many nearly make one. */
enum { MIN_KNOWN_FIELDS = 3, MIN_KEYED_FIELDS = 4 };

const Separator HEADER_SEPARATORS[] = {BY_TABS, BY_SEMICOLONS,    BY_COMMAS,
                                       BY_BARS, BY_QUOTED_BLANKS, BY_BLANKS};

/* A column that has a name. */
typedef struct {
    Text name;           /* it is empty if there is no such column */
    size_t index;        /* counting from 0 */
    size_t names_before; /* how many of the columns before it have a name */
} Column;

/* The columns that fit one field best. */
typedef struct {
    Fit fit;
    Column first;
    Column rival; /* a later one that fits as well */
} Claim;

/* What a line says when it is split by one separator. */
typedef struct {
    Claim claims[FIELD_COUNT];
    Layout layout;
    size_t names;     /* how many cells are not empty */
    size_t numbers;   /* how many of those are numbers */
    size_t claimants; /* how many fit some field, however poorly */
    size_t needed;    /* how many columns there are up to the last named one that is no notes */
    bool has_gap;     /* an empty cell lies between two names */
    size_t known;     /* how many of the dialect's six fields have a known name */
    size_t keyed;     /* how many have a key word, be it all in one cell */
    size_t mentioned; /* how many have a column that is known, or looks like theirs */
} Survey;

/* The claim to the field at `index` in the dialect's order. */
static const Claim *claim_at(const Survey *survey, size_t index)
{
    return &survey->claims[survey->layout.fields[index]];
}

/* ---- Reading a line by one separator ---- */

static void add_column(Survey *survey, size_t index, Text name)
{
    const Column column = {name, index, survey->names};
    if (survey->names > 0 && index > survey->layout.width)
        survey->has_gap = true;
    survey->names++;
    survey->layout.width = index + 1;
    if (!heads_notes(name))
        survey->needed = index + 1;

    double number = 0;
    survey->numbers += value_number(name, &number);

    const Meaning meaning = meaning_of(name);
    bool is_claimant = false;
    for (Field field = FIELD_NAME; field <= FIELD_PROVINCE; field++) {
        const Fit fit = meaning.fits[field];
        Claim *claim = &survey->claims[field];
        is_claimant |= fit != FIT_NONE;

        /* Two names of one student do not disagree, so the first will do. */
        if (fit > claim->fit)
            *claim = (Claim){.fit = fit, .first = column};
        else if (fit == claim->fit && is_known(fit) && field != FIELD_NAME)
            claim->rival = column;
    }
    survey->claimants += is_claimant;
}

static Dialect dialect_of(const Survey *survey)
{
    const Fit western = survey->claims[FIELD_WESTERN].fit;
    const Fit province = survey->claims[FIELD_PROVINCE].fit;
    return province > western ? DIALECT_PROVINCE : DIALECT_CLASSIC;
}

static void place_fields(Survey *survey)
{
    Layout *layout = &survey->layout;
    layout->dialect = dialect_of(survey);

    for (size_t i = 0; i < ROW_FIELDS; i++) {
        layout->fields[i] = layout_of(layout->dialect)->fields[i];
        const Claim *claim = claim_at(survey, i);
        layout->columns[i] = is_known(claim->fit) ? claim->first.index : SIZE_MAX;

        survey->known += is_known(claim->fit);
        survey->keyed += has_key_word(claim->fit);
        survey->mentioned += claim->fit != FIT_NONE;
    }

    /* A wrong separator leaves many key words in one cell, but that is only one column. */
    if (survey->mentioned > survey->claimants)
        survey->mentioned = survey->claimants;
}

/* Sets how many cells a row may have. Programs trim and pad the empty end of a row, so it may
 * differ from the header in two ways. The manual says, under Header, what that can hide. */
static void set_row_widths(Survey *survey)
{
    Layout *layout = &survey->layout;

    /* Many programs leave out a row's empty notes. */
    layout->may_stop_short =
        !is_by_words(layout->separator) && survey->needed == used_width(layout);

    /* Some put a separator after each row. A gained cell then pushes the last value too far. */
    const bool may_be_padded = layout->separator != BY_BARS && layout->width == used_width(layout);
    layout->most_cells = may_be_padded ? SIZE_MAX : layout->cells;
}

static void name_last_used(Survey *survey)
{
    Layout *layout = &survey->layout;
    const size_t slot = slot_of(used_width(layout) - 1, layout->columns);
    layout->last_used = quoted(claim_at(survey, slot)->first.name);
}

/* A separator that cannot be the line's own gives a survey with no names. */
static Survey survey_line(const Line *line, Separator separator)
{
    Survey survey = {.layout = {.from_header = true, .separator = separator}};
    if (!may_split(line, separator))
        return survey;

    Splitter splitter = {line, separator, 0};
    size_t column = 0;
    for (Cell cell; splitter_next(&splitter, &cell); column++) {
        if (cell.quotes != QUOTES_CLOSED && holds_line_break(cell.text))
            return (Survey){.names = 0}; /* the lines were joined for another separator's sake */
        if (cell.text.length > 0)
            add_column(&survey, column, cell.text);
        else if (column < MAX_SPACERS)
            survey.layout.is_unnamed[column] = true;
    }

    survey.layout.cells = column;
    place_fields(&survey);
    set_row_widths(&survey);
    if (survey.known == ROW_FIELDS)
        name_last_used(&survey);
    return survey;
}

/* ---- What is wrong with a header ---- */

/* Adds the name of `column` to `error`, and its number, which shows it even in GBK. */
static void cite(Diagnostic *error, Column column)
{
    const Quoted name = quoted(column.name);
    diagnostic_append(error, "%s in column %d", name.text, (int)column.index + 1);
    error->garbled |= is_garbled(column.name);
}

/* Each find_ function looks for one kind of fault. If there is one, it sets `error`. */

static bool find_missing(const Survey *survey, const Line *line, Diagnostic *error)
{
    if (survey->known == ROW_FIELDS)
        return false;

    *error = error_at(line_place(line, line->text.bytes), "the header has no column for");
    const char *comma = "";
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        const Claim *claim = claim_at(survey, i);
        const Field field = survey->layout.fields[i];
        if (is_known(claim->fit))
            continue;

        diagnostic_append(error, "%s %s%s (call it \"%s\"", comma, field_name(field),
                          field == FIELD_WESTERN ? " or province" : "", field_name(field));
        if (claim->fit != FIT_NONE && survey->names > 1) {
            cite(diagnostic_append(error, "; "), claim->first);
            diagnostic_append(error, " may be something else");
        }
        diagnostic_append(error, ")");
        comma = ",";
    }

    if (holds_wide_comma(line))
        diagnostic_append(error, WIDE_COMMA_NOTE);
    if (survey->names == 1)
        diagnostic_append(error, "; put commas between the names");
    if (survey->known < MIN_KNOWN_FIELDS)
        diagnostic_append(error, "; if this is a title, delete it");
    return true;
}

static bool find_rival(const Survey *survey, const Line *line, Diagnostic *error)
{
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        const Claim *claim = claim_at(survey, i);
        if (claim->rival.name.length == 0)
            continue;

        *error =
            error_at(line_place(line, claim->rival.name.bytes),
                     "the header has two columns for %s: ", field_name(survey->layout.fields[i]));
        cite(error, claim->first);
        cite(diagnostic_append(error, " and "), claim->rival);
        diagnostic_append(error, "; call the wrong one \"note\"");
        return true;
    }
    return false;
}

/* The first column that is ignored, though its name `raises_doubt`. */
static Column first_ignored(const Layout *layout, const Line *line, bool (*raises_doubt)(Text name))
{
    Splitter splitter = {line, layout->separator, 0};
    size_t index = 0;

    for (Cell cell; splitter_next(&splitter, &cell); index++) {
        const bool is_ignored = slot_of(index, layout->columns) == ROW_FIELDS;
        if (is_ignored && cell.text.length > 0 && raises_doubt(cell.text))
            return (Column){.name = cell.text, .index = index};
    }
    return (Column){.index = 0};
}

static bool find_class_number(const Survey *survey, const Line *line, Diagnostic *error)
{
    const Claim *claim = &survey->claims[FIELD_CLASS];
    if (claim->fit != FIT_YIELDING)
        return false;

    const Column stranger = first_ignored(&survey->layout, line, may_head_score);
    if (stranger.name.length == 0)
        return false;

    *error = error_at(line_place(line, claim->first.name.bytes), "the header's ");
    cite(error, claim->first);
    cite(diagnostic_append(error, " may be the number of a class, as it also has "), stranger);
    diagnostic_append(error, "; find the class score and call it \"class score\"");
    return true;
}

static bool find_mean(const Survey *survey, const Line *line, Diagnostic *error)
{
    const Column mean = survey->claims[FIELD_FINAL].first;
    if (speaks_of_exam(mean.name))
        return false;

    const Column exam = first_ignored(&survey->layout, line, speaks_of_exam);
    if (exam.name.length == 0)
        return false;

    *error = error_at(line_place(line, mean.name.bytes), "the header's ");
    cite(error, mean);
    cite(diagnostic_append(error, " may be a mean of other scores, as it also has "), exam);
    diagnostic_append(error, "; call the final score \"final\", and the other one \"note\"");
    return true;
}

static bool find_fault(const Survey *survey, const Line *line, Diagnostic *error)
{
    return find_missing(survey, line, error) || find_rival(survey, line, error) ||
           find_class_number(survey, line, error) || find_mean(survey, line, error);
}

/* ---- Choosing the separator ---- */

/* The higher, the better. The best survey has a column for every field, be it a lookalike. Then
 * cells beat words, or the "Final" of "Final rank" would pass for a name. Then known names count,
 * or "name,\tfinal,\t..." would be split at its tabs. */
static size_t survey_rank(const Survey *survey)
{
    const Separator separator = survey->layout.separator;

    if (survey->names == 0)
        return 0;
    if (survey->mentioned < ROW_FIELDS || separator == BY_BLANKS)
        return 1 + survey->mentioned;
    if (separator == BY_QUOTED_BLANKS)
        return ROW_FIELDS + 2;
    return ROW_FIELDS + 3 + survey->known;
}

/* Whether runs of tabs may merely line the names up: read as words, they give the same fields. */
static bool tabs_may_align(const Survey *tabs, const Survey *words, const Line *line)
{
    const bool has_tab_runs = tabs->layout.separator == BY_TABS && tabs->has_gap;
    if (!has_tab_runs || !is_by_words(words->layout.separator))
        return false;

    Diagnostic unused;
    if (find_fault(tabs, line, &unused) || find_fault(words, line, &unused))
        return false;

    for (size_t i = 0; i < ROW_FIELDS; i++) {
        if (claim_at(tabs, i)->first.names_before != claim_at(words, i)->first.names_before)
            return false;
    }
    return true;
}

/* ---- Whether the line is a header ---- */

/* What the line is by one separator, if it has a fault. */
static HeaderKind kind_of(const Survey *survey)
{
    if (survey->known >= MIN_KNOWN_FIELDS || survey->keyed == ROW_FIELDS)
        return HEADER_FAULTY;

    /* Every row has numbers, so a row of cells without one may well be names that we lack. */
    const bool is_all_names = !is_by_words(survey->layout.separator) &&
                              survey->names >= ROW_FIELDS && survey->numbers == 0;
    return is_all_names || survey->keyed >= MIN_KEYED_FIELDS ? HEADER_NEAR : HEADER_NONE;
}

HeaderKind header_parse(Header *header, const Line *line)
{
    Survey best = {.names = 0};
    header->kind = HEADER_NONE;
    header->layouts.has_spacers = false;

    for (size_t i = 0; i < SEPARATOR_COUNT; i++) {
        const Survey survey = survey_line(line, HEADER_SEPARATORS[i]);
        const HeaderKind kind = kind_of(&survey);
        if (kind > header->kind)
            header->kind = kind;

        if (tabs_may_align(&best, &survey, line)) {
            header->layouts.spaced = best.layout;
            header->layouts.has_spacers = true;
            best = survey;
        } else if (survey_rank(&survey) > survey_rank(&best)) {
            best = survey;
        }
    }

    header->layouts.own = best.layout;
    if (header->kind != HEADER_NONE && !find_fault(&best, line, &header->error))
        header->kind = HEADER_USABLE;
    return header->kind;
}
