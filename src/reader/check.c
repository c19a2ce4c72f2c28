#include "scholar/check.h"

#include "counts.h"
#include "rows.h"
#include "spacing.h"
#include "statement.h"
#include "values.h"

#include <inttypes.h>

typedef struct {
    Listener listener;
    bool (*wins)(const Student *);
    int violations;
    bool past_count; /* the line where the count belongs has gone by */
    Count count;     /* its value is 0 if there is none to hold the rows to */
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

static void hear_violation(void *checker, const Diagnostic *error)
{
    violation(checker, *error);
}

static void check_count(Checker *checker, const Line *line, const Split *words)
{
    Count count;
    const bool is_count = words->count == 1 && count_read(&count, &words->picked[0]);
    if (is_count && count.value > MAX_COUNT) {
        violation(checker, huge_count_error(count));
        return;
    }
    if (is_count)
        checker->count = count;
    if (!is_count || count.value == 0 || !is_plain_integer(words->picked[0].text, MAX_COUNT)) {
        const Cell whole = whole_line(line);
        const Quoted found = quoted(whole.text);
        violation(checker, error_at(whole.place,
                                    "count: expected an integer from 1 alone on its line, "
                                    "without sign or leading zero, found %s",
                                    found.text));
    }
}

static void settle_dialect(Checker *checker, const Cell *cells)
{
    if (checker->dialect != DIALECT_UNKNOWN)
        return;
    checker->dialect = dialect_shown(cells);
    if (checker->dialect == DIALECT_CLASSIC && checker->count.value > MAX_CLASSIC_STUDENTS)
        violation(checker, error_at(checker->count.place,
                                    "count: expected at most %d students in the classic dialect, "
                                    "found %" PRIu64,
                                    MAX_CLASSIC_STUDENTS, checker->count.value));
}

static void check_fields(Checker *checker, const Cell *cells)
{
    const Layout *layout = layout_for(cells, checker->dialect);
    Row row;
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        const Field field = layout->fields[i];
        const char *expected = statement_objection(layout->dialect, field, cells[i].text);
        if (!expected)
            expected = row_read_field(&row, field, &cells[i], layout);
        if (expected)
            violation(checker, field_error(field, &cells[i], expected));
    }
}

static void check_row(Checker *checker, const Line *line, const Split *words)
{
    const Cell *cells = words->picked;
    const Cell whole = whole_line(line);
    if (count_is_met(checker->count, checker->rows))
        violation(checker, too_many_error(checker->count, "student", &whole));
    checker->rows++;
    Row row;
    const bool readable = words->count == ROW_FIELDS && row_read_either(&row, cells);
    checker->may_have_winner |= !readable || checker->wins(&row.student);
    if (words->count != ROW_FIELDS) {
        violation(checker, error_at(whole.place, "expected %d fields separated by spaces, found %d",
                                    ROW_FIELDS, (int)words->count));
        return;
    }
    settle_dialect(checker, cells);
    if (readable && row.student.dialect != checker->dialect)
        violation(checker, dialect_error(&row));
    else
        check_fields(checker, cells);
}

static void check_words(Checker *checker, const Line *line)
{
    Split words;
    split_line(&words, line, BY_BLANKS);
    if (words.count == 0)
        return;
    if (!checker->past_count)
        check_count(checker, line, &words);
    /* A row where the count belongs is still a row to check. */
    if (checker->past_count || words.count == ROW_FIELDS)
        check_row(checker, line, &words);
    checker->past_count = true;
}

static void check_whole_case(Checker *checker)
{
    const Place top = {1, 1, false};
    if (!checker->past_count)
        violation(checker, no_students_error(top));
    if (checker->rows < checker->count.value)
        violation(checker, too_few_error(checker->count, "student", checker->rows));
    if (checker->dialect == DIALECT_CLASSIC && !checker->may_have_winner)
        violation(checker, error_at(top,
                                    "nobody wins an award, but the classic statement "
                                    "promises that somebody does"));
}

void check_input(Source source, Listener listener, bool (*wins)(const Student *))
{
    Checker checker = {.listener = listener, .wins = wins};
    Spacing spacing = {.listener = {hear_violation, &checker}};
    Lines lines = {.bytes = {.source = source}};
    LinesResult result = LINES_GOT_ONE;
    while (result == LINES_GOT_ONE && checker.violations < MAX_VIOLATIONS) {
        Line line;
        Diagnostic error;
        result = lines_next(&lines, &line, &error);
        if (result == LINES_FAILED) {
            notify(listener, error);
        } else if (result == LINES_ENDED) {
            check_whole_case(&checker);
        } else {
            spacing_check_text(&spacing, &line, lines.bytes.encoding);
            check_words(&checker, &line);
            spacing_check_ending(&spacing, &line);
        }
    }
}
