#include "header.h"

#include <string.h>

/* Short of a column for every field, this many fields with listed names make a line a header. */
enum { MIN_LISTED_FIELDS = 3 };

/* ---- Names. All are written as keys: in lower case, without spaces, '_' or '-'. ---- */

/* A column whose name holds several keywords belongs to the first of their fields here. */
static const struct {
    Field field;
    const char *listed; /* each between spaces */
    const char *keywords[6];
} NAMES[] = {
    {FIELD_PAPERS, " papers numpapers numberofpapers 论文数 发表的论文数 ", {"paper", "论文"}},
    {FIELD_LEADER,
     " leader studentleader cadre cadreflag 学生干部 是否是学生干部 ",
     {"leader", "cadre", "干部"}},
    {FIELD_WESTERN, " western west westernprovince 西部 是否是西部省份学生 ", {"west", "西部"}},
    {FIELD_PROVINCE, " province ", {"province", "省"}},
    {FIELD_CLASS,
     " class classscore review classreviewscore classevaluationscore 班级评议成绩 ",
     {"classscore", "class.score", "review", "evaluation", "评议"}},
    {FIELD_FINAL,
     " final finalscore finalaveragescore average avg 期末平均成绩 ",
     {"final", "average", "期末"}},
    {FIELD_NAME, " name student studentname 姓名 ", {"name", "姓名"}},
};

static const char YIELDING_NAMES[] = " class student "; /* these may be numbers */
static const char VAGUE_NAMES[] = " student average avg province ";
/* These are surely not the class score. */
static const char SERIAL_NAMES[] = " id no no. 学号 序号 ";

/* Every Chinese character above and the ideographic space, and the same in GBK. */
static const char HANZI[] =
    "论文数发表的学生干部是否西省份班级评议成绩期末平均姓名号序\xE3\x80\x80";
static const char HANZI_IN_GBK[] =
    "\xC2\xDB\xCE\xC4\xCA\xFD\xB7\xA2\xB1\xED\xB5\xC4\xD1\xA7\xC9\xFA\xB8\xC9\xB2\xBF"
    "\xCA\xC7\xB7\xF1\xCE\xF7\xCA\xA1\xB7\xDD\xB0\xE0\xBC\xB6\xC6\xC0\xD2\xE9\xB3\xC9"
    "\xBC\xA8\xC6\xDA\xC4\xA9\xC6\xBD\xBE\xF9\xD0\xD5\xC3\xFB\xBA\xC5\xD0\xF2\xA1\xA1";

/* How well a name fits a field. A name in GBK yields to one in English, or a sheet with both, which
 * release 1.0 reads, would be refused. */
typedef enum { FIT_NONE, FIT_KEYWORD, FIT_YIELDING, FIT_LISTED_IN_GBK, FIT_LISTED } Fit;

/* What a column's name says. */
typedef struct {
    char key[512]; /* between spaces, and cut off at a length that no real name has */
    Field field;
    Fit fit;
    bool has_keyword[FIELD_COUNT];
} Meaning;

/* Takes the first character off `name`, as UTF-8 if it is one that any name above has. */
static Text take_letter(Text *name, bool is_gbk)
{
    const bool is_pair = is_gbk && (unsigned char)name->bytes[0] >= 0x80 && name->length > 1;
    const size_t width = is_pair ? 2 : utf8_width(*name);
    const Text letter = {name->bytes, width > 0 ? width : 1};
    *name = text_after(*name, letter.length);
    for (size_t i = 0; width == 2 && HANZI_IN_GBK[2 * i] != '\0'; i++) {
        if (memcmp(letter.bytes, HANZI_IN_GBK + 2 * i, 2) == 0)
            return (Text){HANZI + 3 * i, 3};
    }
    return is_pair || letter.bytes[0] == '\0' ? text_of("?") : letter;
}

static void spell_key(Meaning *meaning, Text name, bool is_gbk)
{
    size_t length = 0;
    meaning->key[length++] = ' ';
    while (name.length > 0 && length + MAX_CHARACTER + sizeof " " <= sizeof meaning->key) {
        const Text letter = take_letter(&name, is_gbk);
        const bool is_filler = text_span(letter, " _-\r\n") > 0 || wide_space_width(letter) > 0 ||
                               is_invisible(letter);
        for (size_t at = 0; at < letter.length && !is_filler; at++)
            meaning->key[length++] = lowered(letter.bytes[at]);
    }
    memcpy(meaning->key + length, " ", sizeof " ");
}

static Meaning meaning_of(Text name)
{
    Meaning meaning = {.fit = FIT_NONE};
    spell_key(&meaning, name, false);
    const bool is_gbk = !is_utf8(text_of(meaning.key));
    if (is_gbk)
        spell_key(&meaning, name, true);
    for (size_t row = 0; row < sizeof NAMES / sizeof NAMES[0]; row++) {
        const Field field = NAMES[row].field;
        for (const char *const *keyword = NAMES[row].keywords; *keyword; keyword++)
            meaning.has_keyword[field] |= strstr(meaning.key, *keyword) != NULL;
        Fit fit = meaning.has_keyword[field] ? FIT_KEYWORD : FIT_NONE;
        if (strstr(NAMES[row].listed, meaning.key))
            fit = strstr(YIELDING_NAMES, meaning.key) ? FIT_YIELDING
                  : is_gbk                            ? FIT_LISTED_IN_GBK
                                                      : FIT_LISTED;
        if (fit > meaning.fit) {
            meaning.field = field;
            meaning.fit = fit;
        }
    }
    return meaning;
}

/* ---- A line, surveyed by one separator ---- */

/* The best column for one field. */
typedef struct {
    Fit fit;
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
    bool is_open;      /* its last cell lacks a closing quote */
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
    if (meaning.fit > claim->fit)
        *claim = (Claim){.fit = meaning.fit, .column = column, .name = name};
    else if (meaning.fit == claim->fit)
        claim->rival = name;
}

static void sum_up(Survey *survey)
{
    const Claim *claims = survey->claims;
    const Fit western = claims[FIELD_WESTERN].fit;
    const bool is_province = western <= FIT_KEYWORD && claims[FIELD_PROVINCE].fit > western;
    survey->layout.dialect = is_province ? DIALECT_PROVINCE : DIALECT_CLASSIC;
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        const Field field = layout_of(survey->layout.dialect)->fields[i];
        survey->layout.fields[i] = field;
        survey->layout.columns[i] = claims[field].fit > FIT_NONE ? claims[field].column : SIZE_MAX;
        survey->fields += claims[field].fit > FIT_NONE;
    }
    for (Field field = FIELD_NAME; field <= FIELD_PROVINCE; field++)
        survey->listed += claims[field].fit > FIT_KEYWORD;
}

static bool holds_line_break(Text text)
{
    return memchr(text.bytes, '\n', text.length) || memchr(text.bytes, '\r', text.length);
}

static Survey survey_line(const Line *line, Separator separator, Cells *cells)
{
    Survey survey = {.layout.separator = separator};
    if (!may_split(line, separator))
        return survey;
    cells_split(cells, line, separator);
    survey.is_open = cells->quotes == QUOTE_OPEN;
    for (size_t column = 0; column < cells->filled; column++) {
        const Cell cell = cell_at(cells, column);
        if (!cell.is_quoted && holds_line_break(cell.text))
            return survey; /* the lines were joined for another separator's sake */
        if (cell.text.length > 0)
            add_column(&survey, column, cell.text);
    }
    /* The bar that closes each line of a table must not pass for a row's lost cell. */
    survey.layout.whole_row =
        cells->filled + (separator == BY_BARS && cells->count > cells->filled);
    sum_up(&survey);
    return survey;
}

/* A column for every field comes first. Then cells beat words, since cells can hold spaces, and
 * listed names beat keywords, since "name,\tfinal,\t..." has those by tabs too. */
static size_t survey_rank(const Survey *survey)
{
    const Separator separator = survey->layout.separator;
    if (survey->fields < ROW_FIELDS || separator == BY_BLANKS)
        return survey->fields;
    return ROW_FIELDS + (separator == BY_QUOTED_BLANKS ? 1 : 2 + survey->listed);
}

/* Whether the empty cells between tabs are all that reading the names as words would change. */
static bool tabs_only_align(const Survey *tabs, const Survey *words)
{
    return tabs->layout.separator == BY_TABS && tabs->has_gap && words->fields == ROW_FIELDS &&
           words->last_claim == tabs->last_claim;
}

/* ---- The survey that counts, as a header ---- */

static Diagnostic missing_error(const Survey *survey, const Line *line)
{
    Diagnostic error = error_at(line_place(line, line->text.bytes), "the header has no column for");
    for (size_t i = 0, missing = 0; i < ROW_FIELDS; i++) {
        const Field field = survey->layout.fields[i];
        if (survey->claims[field].fit == FIT_NONE)
            diagnostic_append(&error, "%s %s%s", missing++ > 0 ? "," : "", field_name(field),
                              field == FIELD_WESTERN ? " or province" : "");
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

static bool is_used(const Layout *layout, size_t column)
{
    size_t i = 0;
    while (i < ROW_FIELDS && layout->columns[i] != column)
        i++;
    return i < ROW_FIELDS;
}

/* The name of an ignored column that may be the real one in place of `name`, or else empty text. */
static Text find_alternative(const Layout *layout, const Cells *cells, Text name)
{
    const Meaning used = meaning_of(name);
    const bool is_class = strcmp(used.key, " class ") == 0;
    const bool is_doubtful = is_class || strstr(VAGUE_NAMES, used.key);
    for (size_t column = 0; is_doubtful && column < cells->filled; column++) {
        const Text other_name = cell_at(cells, column).text;
        Meaning other = meaning_of(other_name);
        other.has_keyword[FIELD_PROVINCE] |= other.has_keyword[FIELD_WESTERN];
        if (other_name.length > 0 && !is_used(layout, column) &&
            (is_class ? !strstr(SERIAL_NAMES, other.key) : other.has_keyword[used.field]))
            return other_name;
    }
    return text_of("");
}

static void note_doubts(Header *header, const Line *line, Cells *cells)
{
    cells_split(cells, line, header->layout.separator);
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        const Field field = header->layout.fields[i];
        const Text name = cell_at(cells, header->layout.columns[i]).text;
        const Text alternative = find_alternative(&header->layout, cells, name);
        if (alternative.length == 0)
            continue;
        const bool is_first = header->kind == HEADER_CLEAR;
        if (is_first)
            header->note = warning_at(line_place(line, name.bytes), "column");
        const Quoted used = quoted(name);
        const Quoted ignored = quoted(alternative);
        diagnostic_append(&header->note, "%s %s is read as the %s, while %s is ignored",
                          is_first ? "" : ";", used.text, field_name(field), ignored.text);
        header->kind = HEADER_DOUBTFUL;
    }
}

/* Whether the fields that have a column all come in the order of `dialect`. */
static bool keeps_order(const Survey *survey, Dialect dialect)
{
    size_t in_order = 0;
    for (size_t i = 0, column = 0; i < ROW_FIELDS; i++) {
        const Claim *claim = &survey->claims[layout_of(dialect)->fields[i]];
        if (claim->fit > FIT_NONE && claim->column >= column) {
            column = claim->column;
            in_order++;
        }
    }
    return in_order == survey->fields;
}

/* Release 1.0 skips a line that only keywords, GBK, bars or quoted words make a header. */
static bool may_be_title(const Survey *survey, const Line *line)
{
    const Separator separator = survey->layout.separator;
    return survey->listed < MIN_LISTED_FIELDS || !is_utf8(line->text) || separator == BY_BARS ||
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

bool header_parse(Header *header, const Line *line, Cells *scratch)
{
    static const Separator order[] = {BY_TABS, BY_SEMICOLONS,    BY_COMMAS,
                                      BY_BARS, BY_QUOTED_BLANKS, BY_BLANKS};
    Survey best = {.fields = 0};
    bool has_listed_names = false;
    header->open = BY_NOTHING;
    for (size_t i = 0; i < sizeof order / sizeof order[0]; i++) {
        const Survey survey = survey_line(line, order[i], scratch);
        has_listed_names |= survey.listed >= MIN_LISTED_FIELDS;
        if (survey.is_open && header->open == BY_NOTHING)
            header->open = order[i];
        if (survey_rank(&survey) > survey_rank(&best) ||
            (is_by_words(order[i]) && tabs_only_align(&best, &survey)))
            best = survey;
    }
    if (best.fields == ROW_FIELDS)
        header->open = best.is_open ? best.layout.separator : BY_NOTHING;
    header->reorders =
        !keeps_order(&best, DIALECT_CLASSIC) && !keeps_order(&best, DIALECT_PROVINCE);
    /* No row fits a header that lacks a field, so only its order can show that it is no title. */
    header->may_be_title =
        may_be_title(&best, line) && (best.fields == ROW_FIELDS || !header->reorders);
    header->layout = best.layout;
    header->kind = judge(&best, line, has_listed_names, &header->note);
    if (header->kind == HEADER_CLEAR)
        note_doubts(header, line, scratch);
    return header->kind != HEADER_NONE && header->kind != HEADER_ALMOST;
}
