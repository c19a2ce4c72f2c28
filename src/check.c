/* --check: the statements' narrow spelling, on top of the reader's lines, cells and row. */
#include "scholar/check.h"

#include "reader/fault.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define PLAINLY ", without sign or leading zero"

enum { MAX_CLASSIC_STUDENTS = 100, MAX_CLASSIC_NAME = 20, MAX_CLASSIC_PAPERS = 10 };

typedef struct {
    Listener listener;
    bool (*wins)(const Student *);
    int violations;
    bool told_of_mark; /* traits of the whole file are told once */
    bool told_of_cr;
    Place count_place; /* its line is 0 until the line where the count belongs */
    uint64_t count;    /* 0 if there is none to hold the rows to */
    uint64_t rows;
    Dialect dialect;
    bool may_have_winner; /* a row has won, or could not be read */
} Checker;

static void violation(Checker *checker, Diagnostic error)
{
    if (checker->violations == MAX_VIOLATIONS)
        return;
    if (++checker->violations == MAX_VIOLATIONS)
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
    uint64_t value = 0;
    return value_digits(text, &value) && value <= limit &&
           (text.bytes[0] != '0' || text.length == 1);
}

static bool is_plain_decimal(Text text)
{
    uint64_t digits = 0;
    text = text_after(text, text_starts_with(text, "-") ? 1 : 0);
    const char *point = memchr(text.bytes, '.', text.length);
    const size_t whole = point ? (size_t)(point - text.bytes) : text.length;
    return value_digits((Text){text.bytes, whole}, &digits) &&
           (!point || value_digits(text_after(text, whole + 1), &digits));
}

static const char *unless(bool holds, const char *objection)
{
    return holds ? NULL : objection;
}

/* Each yields NULL if its statement allows `text` for `field`, or else what it asks for. */

static const char *classic_objection(Field field, Text text)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    if (field == FIELD_NAME)
        return unless(text.length <= MAX_CLASSIC_NAME && text_span(text, letters) == text.length,
                      "1 to 20 English letters");
    if (field == FIELD_PAPERS)
        return unless(is_plain_integer(text, MAX_CLASSIC_PAPERS),
                      "an integer from 0 to 10" PLAINLY);
    return unless(is_plain_integer(text, MAX_CLASSIC_SCORE), "an integer from 0 to 100" PLAINLY);
}

static const char *province_objection(Field field, Text text)
{
    if (field == FIELD_NAME || field == FIELD_PROVINCE)
        return NULL;
    if (field == FIELD_PAPERS)
        return unless(is_plain_integer(text, MAX_PAPERS),
                      "an integer from 0 to 1000000000" PLAINLY);
    return unless(is_plain_decimal(text), "a number written as -?digits[.digits]");
}

static const char *objection(Dialect dialect, Field field, Text text)
{
    if (field == FIELD_LEADER || field == FIELD_WESTERN)
        return unless(text_is(text, "Y") || text_is(text, "N"), "Y or N");
    return dialect == DIALECT_CLASSIC ? classic_objection(field, text)
                                      : province_objection(field, text);
}

static void check_count(Checker *checker, const Cells *words)
{
    const Line *line = words->line;
    const Text text = words->picked[0].text;
    uint64_t count = 0;
    checker->count_place = line_place(line, text.bytes);
    if (words->count == 1 && value_count(text, &count) && count <= MAX_COUNT)
        checker->count = count;
    if (checker->count == 0 || !is_plain_integer(text, MAX_COUNT))
        mismatch(checker, line,
                 "count: expected an integer from 1 to 1000000000000 alone on its line" PLAINLY,
                 line->text);
}

static void check_fields(Checker *checker, const Cells *words, bool readable)
{
    const Layout *layout = layout_for(checker->dialect, words);
    Row row;
    Fault fault;
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        const Text text = words->picked[i].text;
        const char *expected = objection(layout->dialect, layout->fields[i], text);
        if (expected)
            refuse_value(&fault, words->line, text, layout->fields[i], expected);
        if (expected ||
            (!readable && !row_read_field(&row, layout, i, words->line, &words->picked[i], &fault)))
            violation(checker, fault_error(&fault, NULL));
    }
}

static Diagnostic width_violation(const Cells *words)
{
    const Place place = {words->line->number, 1};
    const Quoted line = quoted(words->line->text);
    return error_at(place, "expected %d fields separated by spaces, found %d in %s", ROW_FIELDS,
                    (int)words->count, line.text);
}

static void check_row(Checker *checker, const Cells *words)
{
    const Place place = {words->line->number, 1};
    if (checker->rows++ == checker->count && checker->count > 0)
        violation(checker, error_at(place, "expected no more rows than the count says, %" PRIu64,
                                    checker->count));
    Row row;
    Fault fault;
    const bool readable =
        words->count == ROW_FIELDS && row_read(&row, words, NULL, checker->dialect, &fault);
    checker->may_have_winner = checker->may_have_winner || !readable || checker->wins(&row.student);
    if (readable && checker->dialect != DIALECT_UNKNOWN && row.student.dialect != checker->dialect)
        violation(checker, dialect_error(place, row.student.dialect));
    /* A file that begins in the wrong dialect is told so once, and then held to its own. */
    if (readable && (checker->dialect == DIALECT_UNKNOWN || checker->rows == 1))
        checker->dialect = row.student.dialect;
    if (words->count != ROW_FIELDS)
        violation(checker, width_violation(words));
    else if (!readable || row.student.dialect == checker->dialect)
        check_fields(checker, words, readable);
}

static void check_words(Checker *checker, const Cells *words)
{
    const bool is_first = checker->count_place.line == 0;
    if (is_first)
        check_count(checker, words);
    /* A row where the count belongs is still a row to check. */
    if (!is_first || words->count == ROW_FIELDS)
        check_row(checker, words);
}

static void check_whole_case(Checker *checker)
{
    const Place top = {1, 1};
    if (checker->count_place.line == 0)
        violation(checker, error_at(top, "expected a count and its rows, found nothing"));
    if (checker->rows < checker->count)
        violation(checker,
                  error_at(checker->count_place,
                           "expected as many rows as the count says, %" PRIu64 ", found %" PRIu64,
                           checker->count, checker->rows));
    if (checker->dialect == DIALECT_CLASSIC && checker->count > MAX_CLASSIC_STUDENTS)
        violation(checker, error_at(checker->count_place,
                                    "count: expected at most %d students in the classic dialect, "
                                    "found %" PRIu64,
                                    MAX_CLASSIC_STUDENTS, checker->count));
    if (checker->dialect == DIALECT_CLASSIC && !checker->may_have_winner)
        violation(checker, error_at(top,
                                    "nobody wins an award, but the classic statement "
                                    "promises that somebody does"));
}

static void check_gaps(Checker *checker, const Cells *words)
{
    const char *start = words->line->text.bytes;
    for (size_t i = 0; i <= words->count; i++) {
        Splitter rest = {words->line, BY_BLANKS, (size_t)(start - words->line->text.bytes)};
        Cell later; /* than the picked words; to split those again would cost a tenth more time */
        if (i >= ROW_FIELDS)
            splitter_next(&rest, &later);
        const Text word = i < ROW_FIELDS ? words->picked[i].text : later.text;
        const Text gap = {start, (size_t)(word.bytes - start)};
        const bool is_edge = i == 0 || i == words->count;
        if (!text_is(gap, is_edge ? "" : " "))
            mismatch(checker, words->line,
                     !is_edge ? "expected one space between fields"
                     : i == 0 ? "expected no blank at the start of the line"
                              : "expected no blank at the end of the line",
                     gap);
        start = word.bytes + word.length;
    }
}

static void check_line(Checker *checker, const Line *line)
{
    static const char *const endings[] = {
        [AT_END_OF_INPUT] = "the end of input",
        [AT_CRLF] = "CRLF",
        [AT_CR] = "CR",
        [AT_CTRL_Z] = "the control character Ctrl-Z",
    };
    if (line->mark && !checker->told_of_mark)
        violation(checker, error_at(line_place(line, line->text.bytes),
                                    "expected no byte order mark, found that of %s", line->mark));
    const Cells words = cells_of(line, BY_BLANKS, NULL);
    if (words.count == 0) {
        violation(checker, error_at(line_place(line, line->text.bytes), "expected no blank line"));
    } else {
        check_gaps(checker, &words);
        check_words(checker, &words);
    }
    const bool has_cr = line->ending == AT_CRLF || line->ending == AT_CR;
    if (has_cr ? !checker->told_of_cr : line->ending != AT_LF)
        violation(checker, error_at(line_end(line), "expected each line to end in LF, found %s",
                                    endings[line->ending]));
    checker->told_of_mark |= line->mark != NULL;
    checker->told_of_cr |= has_cr;
}

bool check_input(Source source, Dialect dialect, Listener listener, bool (*wins)(const Student *))
{
    Checker checker = {.listener = listener, .wins = wins, .dialect = dialect};
    Lines *lines = malloc(sizeof *lines);
    if (!lines)
        return false;
    lines_init(lines, source);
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
