/* --check: the statements' narrow spelling, on top of the reader's lines, cells and row. */
#include "scholar/check.h"

#include "reader/fault.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define PLAINLY ", without sign or leading zero"

enum { MAX_CLASSIC_STUDENTS = 100, MAX_CLASSIC_NAME = 20, MAX_CLASSIC_PAPERS = 10 };

/* The state of checking one input. */
typedef struct {
    Listener listener;
    bool (*wins)(const Student *);
    int violations;
    bool told_of_mark; /* a byte order mark is reported only once for an input */
    bool told_of_cr;   /* and so is a CR */
    bool has_words;    /* a line that is not blank has been seen; the count belongs on the first */
    Place count_place;
    uint64_t count; /* 0 if there is no count to hold the rows to */
    uint64_t rows;
    Dialect dialect;
    bool may_have_winner; /* a row has won, or could not be read */
} Checker;

static void violation(Checker *checker, Diagnostic error)
{
    if (checker->violations == MAX_VIOLATIONS)
        return;

    checker->violations++;
    if (checker->violations == MAX_VIOLATIONS)
        diagnostic_append(&error, " (the check stops at %d violations)", MAX_VIOLATIONS);
    notify(checker->listener, error);
}

static void mismatch(Checker *checker, const Line *line, const char *expectation, Text found)
{
    const Quoted text = quoted(found);
    Diagnostic error =
        error_at(line_place(line, found.bytes), "%s, found %s", expectation, text.text);
    error.garbled = is_garbled(found);
    violation(checker, error);
}

static bool is_plain_integer(Text text, uint64_t limit)
{
    const bool has_leading_zero = text.length > 1 && text.bytes[0] == '0';
    uint64_t value = 0;
    return !has_leading_zero && value_digits(text, &value) && value <= limit;
}

static bool is_digits(Text text)
{
    uint64_t unused = 0;
    return value_digits(text, &unused);
}

static bool is_plain_decimal(Text text)
{
    if (text_starts_with(text, "-"))
        text = text_after(text, 1);

    const char *point = memchr(text.bytes, '.', text.length);
    if (!point)
        return is_digits(text);

    const Text whole = {text.bytes, (size_t)(point - text.bytes)};
    return is_digits(whole) && is_digits(text_after(text, whole.length + 1));
}

static bool is_classic_name(Text text)
{
    for (size_t at = 0; at < text.length; at++) {
        if (!is_letter(text.bytes[at]))
            return false;
    }
    return text.length <= MAX_CLASSIC_NAME;
}

/* An objection is what the statement asks for in place of `text`, or NULL if it allows `text`. */

static const char *classic_objection(Field field, Text text)
{
    if (field == FIELD_NAME)
        return is_classic_name(text) ? NULL : "1 to 20 English letters";
    if (field == FIELD_PAPERS)
        return is_plain_integer(text, MAX_CLASSIC_PAPERS) ? NULL
                                                          : "an integer from 0 to 10" PLAINLY;
    return is_plain_integer(text, MAX_CLASSIC_SCORE) ? NULL : "an integer from 0 to 100" PLAINLY;
}

static const char *province_objection(Field field, Text text)
{
    if (field == FIELD_NAME || field == FIELD_PROVINCE)
        return NULL;
    if (field == FIELD_PAPERS)
        return is_plain_integer(text, MAX_PAPERS) ? NULL
                                                  : "an integer from 0 to 1000000000" PLAINLY;
    return is_plain_decimal(text) ? NULL : "a number written as -?digits[.digits]";
}

static const char *objection(Dialect dialect, Field field, Text text)
{
    if (is_flag(field))
        return text_is(text, "Y") || text_is(text, "N") ? NULL : "Y or N";
    return dialect == DIALECT_CLASSIC ? classic_objection(field, text)
                                      : province_objection(field, text);
}

static void check_count(Checker *checker, const Cells *words)
{
    const Line *line = words->line;
    const Text text = words->picked[0].text;
    checker->count_place = line_place(line, text.bytes);

    /* The rows are held even to a count that is badly spelled, such as "four". */
    uint64_t count = 0;
    if (words->count == 1 && value_count(text, &count) && count <= MAX_COUNT)
        checker->count = count;

    if (checker->count == 0 || !is_plain_integer(text, MAX_COUNT))
        mismatch(checker, line,
                 "count: expected an integer from 1 to 1000000000000 alone on its line" PLAINLY,
                 line->text);
}

/* Holds each of six `words` to the statement. If the reader refused their row, this also asks it
 * about each word, since its limits hold too. */
static void check_fields(Checker *checker, const Cells *words, bool is_readable)
{
    const Layout *layout = layout_for(checker->dialect, words);

    for (size_t i = 0; i < ROW_FIELDS; i++) {
        const Cell *word = &words->picked[i];
        const char *expected = objection(layout->dialect, layout->fields[i], word->text);
        Row row;
        Fault fault;

        if (expected) {
            const Spot found = spot_of(words->line, word->text);
            fault = (Fault){FAULT_VALUE, found, layout->fields[i], expected};
            violation(checker, fault_error(&fault));
        } else if (!is_readable && !row_set_field(&row, layout, i, words->line, word, &fault)) {
            violation(checker, fault_error(&fault));
        }
    }
}

/* Returns whether a valid row of the dialect `found` goes on to have its fields checked. */
static bool check_dialect(Checker *checker, Place place, Dialect found)
{
    const bool was_unknown = checker->dialect == DIALECT_UNKNOWN;
    if (!was_unknown && found != checker->dialect)
        violation(checker, dialect_error(place, found));

    /* A file that begins in the wrong dialect is told so once, and then held to its own. */
    if (was_unknown || checker->rows == 1)
        checker->dialect = found;
    return found == checker->dialect;
}

static void check_row(Checker *checker, const Cells *words)
{
    const Place place = {words->line->number, 1};

    checker->rows++;
    const bool is_first_extra = checker->count > 0 && checker->rows == checker->count + 1;
    if (is_first_extra)
        violation(checker, error_at(place, "expected no more rows than the count says, %" PRIu64,
                                    checker->count));

    if (words->count != ROW_FIELDS) {
        const Quoted line = quoted(words->line->text);
        violation(checker,
                  error_at(place, "expected %d fields separated by spaces, found %d in %s%s",
                           ROW_FIELDS, (int)words->count, line.text,
                           holds_wide_comma(words->line) ? WIDE_COMMA_NOTE : ""));
        checker->may_have_winner = true;
        return;
    }

    Row row;
    Fault fault;
    const bool is_readable = row_from_cells(&row, words, NULL, checker->dialect, &fault);
    if (!is_readable || checker->wins(&row.student))
        checker->may_have_winner = true;

    if (!is_readable || check_dialect(checker, place, row.student.dialect))
        check_fields(checker, words, is_readable);
}

static void check_words(Checker *checker, const Cells *words)
{
    const bool is_first = !checker->has_words;
    checker->has_words = true;

    if (is_first)
        check_count(checker, words);

    /* A row where the count belongs is still a row to check. */
    if (!is_first || words->count == ROW_FIELDS)
        check_row(checker, words);
}

static void check_whole_case(Checker *checker)
{
    const Place top = {1, 1};
    const bool is_classic = checker->dialect == DIALECT_CLASSIC;

    if (!checker->has_words)
        violation(checker, error_at(top, "expected a count and its rows, found nothing"));

    if (checker->rows < checker->count)
        violation(checker,
                  error_at(checker->count_place,
                           "expected as many rows as the count says, %" PRIu64 ", found %" PRIu64,
                           checker->count, checker->rows));

    if (is_classic && checker->count > MAX_CLASSIC_STUDENTS)
        violation(checker, error_at(checker->count_place,
                                    "count: expected at most %d students in the classic dialect, "
                                    "found %" PRIu64,
                                    MAX_CLASSIC_STUDENTS, checker->count));

    if (is_classic && !checker->may_have_winner)
        violation(checker, error_at(top,
                                    "nobody wins an award, but the classic statement "
                                    "promises that somebody does"));
}

/* Checks the blanks before, between and after the words of `line`, which has at least one. */
static void check_gaps(Checker *checker, const Line *line)
{
    Splitter splitter = {line, BY_BLANKS, 0};
    Text rest = line->text;

    for (Cell word; splitter_next(&splitter, &word);) {
        const Text gap = {rest.bytes, (size_t)(word.text.bytes - rest.bytes)};
        const bool is_first = gap.bytes == line->text.bytes;
        if (is_first && gap.length > 0)
            mismatch(checker, line, "expected no blank at the start of the line", gap);
        if (!is_first && !text_is(gap, " "))
            mismatch(checker, line, "expected one space between fields", gap);

        rest = text_after(rest, gap.length + word.text.length);
    }

    if (rest.length > 0)
        mismatch(checker, line, "expected no blank at the end of the line", rest);
}

static void check_ending(Checker *checker, const Line *line)
{
    static const char *const endings[] = {
        [AT_END_OF_INPUT] = "the end of input",
        [AT_CRLF] = "CRLF",
        [AT_CR] = "CR",
        [AT_CTRL_Z] = "the control character Ctrl-Z",
    };

    const bool has_cr = line->ending == AT_CRLF || line->ending == AT_CR;
    if (line->ending == AT_LF || (has_cr && checker->told_of_cr))
        return;

    violation(checker, error_at(line_end(line), "expected each line to end in LF, found %s",
                                endings[line->ending]));
    checker->told_of_cr |= has_cr;
}

static void check_line(Checker *checker, const Line *line)
{
    const Place start = {line->number, 1};

    if (line->mark && !checker->told_of_mark) {
        violation(checker,
                  error_at(start, "expected no byte order mark, found that of %s", line->mark));
        checker->told_of_mark = true;
    }

    const Cells words = cells_of(line, BY_BLANKS, NULL);
    if (words.count == 0) {
        violation(checker, error_at(start, "expected no blank line"));
    } else {
        check_gaps(checker, line);
        check_words(checker, &words);
    }

    check_ending(checker, line);
}

bool check_input(Source source, Dialect dialect, Listener listener, bool (*wins)(const Student *))
{
    Lines *lines = malloc(sizeof *lines);
    if (!lines)
        return false;
    lines_init(lines, source);

    Checker checker = {.listener = listener, .wins = wins, .dialect = dialect};
    LinesResult result = LINES_GOT_ONE;
    while (result == LINES_GOT_ONE && checker.violations < MAX_VIOLATIONS) {
        Line line;
        Diagnostic error;
        result = lines_next(lines, &line, &error);

        if (result == LINES_GOT_ONE)
            check_line(&checker, &line);
        else if (result == LINES_ENDED)
            check_whole_case(&checker);
        else
            notify(listener, error);
    }

    free(lines);
    return true;
}
