#include "cases.h"

#include "counts.h"
#include "misfit.h"
#include "title.h"
#include "values.h"

static Step refuse(Cases *cases, Diagnostic error)
{
    cases->error = error;
    return STEP_ERROR;
}

static bool case_is_full(const Case *current)
{
    return count_is_met(current->count, current->rows);
}

/* A line that is out of place on its own may still be the start of wrapped rows. */
static Step wrap_or_refuse(Cases *cases, Diagnostic error)
{
    const Line *line = &cases->sorter.line;
    const Case *current = &cases->current;
    if (!current->saw_count || current->has_header || case_is_full(current) || is_tab_row(line))
        return refuse(cases, error);
    wrap_from_start(&cases->wrap, line, &error);
    /* With no count to check against, a short row could take the next count for its papers. */
    return cases->ignore_count && cases->wrap.has_suspicion ? refuse(cases, error) : STEP_NOTHING;
}

static Diagnostic with_way_out(Diagnostic error)
{
    diagnostic_append(&error, " (--ignore-count reads the rows as they are)");
    return error;
}

static Diagnostic rows_missing(const Case *current)
{
    return with_way_out(too_few_error(current->count, "student", current->rows));
}

static Diagnostic rows_to_spare(const Case *current, Cell extra)
{
    return with_way_out(too_many_error(current->count, "student", &extra));
}

static Diagnostic late_count(Count count)
{
    return with_way_out(
        error_at(count.place, "a count cannot follow a header or rows that had none"));
}

static Diagnostic late_header(const Line *line)
{
    return with_way_out(
        error_at(line_place(line, 0), "a case has one header at most, above its first row"));
}

static bool is_under_way(const Case *current)
{
    return current->rows > 0 || current->has_header;
}

static bool next_line(Cases *cases)
{
    const Header *header = cases->current.has_header ? &cases->current.header : NULL;
    if (cases->sorter.line.number == 0)
        return title_skip(&cases->sorter, &cases->wrap, cases->listener, &cases->error);
    return sorter_next(&cases->sorter, header, &cases->error);
}

/* The count or the end that showed the case to be whole is dealt with afresh by the next step. */
static Step finish_case(Cases *cases)
{
    cases->current = (Case){.rows = 0};
    cases->finished++;
    cases->line_waits = true;
    return STEP_CASE_END;
}

static Step on_end(Cases *cases)
{
    const Case *current = &cases->current;
    if (current->rows < current->count.value)
        return refuse(cases, rows_missing(current));
    if (current->rows > 0)
        return finish_case(cases);
    if (cases->finished == 0)
        return refuse(cases, no_students_error((Place){1, 1, false}));
    if (cases->finished < cases->announced.value)
        return refuse(cases, too_few_error(cases->announced, "case", cases->finished));
    return STEP_END;
}

static Step on_zero_count(Cases *cases, Place place)
{
    if (cases->finished == 0)
        return refuse(cases, no_students_error(place));
    if (!next_line(cases))
        return STEP_ERROR;
    if (cases->sorter.kind != LINE_END)
        return refuse(cases, error_at(place, "a count of 0 marks the end, but more follows"));
    return on_end(cases);
}

static Step begin_case(Cases *cases, Count count)
{
    if (count.value == 0)
        return on_zero_count(cases, count.place);
    if (count.value > MAX_COUNT)
        return refuse(cases, huge_count_error(count));
    if (count_is_met(cases->announced, cases->finished)) {
        const Cell extra = whole_line(&cases->sorter.line);
        return refuse(cases, too_many_error(cases->announced, "case", &extra));
    }
    cases->current = (Case){.count = count, .saw_count = true};
    return STEP_NOTHING;
}

static Step on_count(Cases *cases)
{
    Case *current = &cases->current;
    const Count count = cases->sorter.count;
    if (cases->ignore_count) {
        current->saw_count = true;
        return STEP_NOTHING;
    }
    if (case_is_full(current))
        return finish_case(cases);
    if (current->count.value == 0)
        return is_under_way(current) ? refuse(cases, late_count(count)) : begin_case(cases, count);
    if (is_under_way(current) || cases->finished > 0 || cases->announced.value > 0)
        return wrap_or_refuse(cases, rows_missing(current));
    cases->announced = current->count; /* two counts in a row at the start */
    return begin_case(cases, count);
}

static Step on_header(Cases *cases)
{
    Case *current = &cases->current;
    const Line *line = &cases->sorter.line;
    if (is_under_way(current) && !cases->ignore_count)
        return wrap_or_refuse(cases, late_header(line));
    if (!header_read(&current->header, line, cases->listener, &cases->error))
        return STEP_ERROR;
    current->has_header = true;
    return STEP_NOTHING;
}

static void warn_of_capital_west(Cases *cases, const Row *row)
{
    if (cases->warned_of_west || row->student.western ||
        !text_is_any_case(row->province.text, "west"))
        return;
    const Quoted found = quoted(row->province.text);
    notify(cases->listener, warning_at(row->province.place,
                                       "province %s is not western; only \"west\" is", found.text));
    cases->warned_of_west = true;
}

static Step on_row(Cases *cases)
{
    Case *current = &cases->current;
    const Row *row = &cases->sorter.row;
    if (case_is_full(current))
        return refuse(cases, rows_to_spare(current, whole_line(&cases->sorter.line)));
    if (current->rows > 0 && row->student.dialect != current->dialect)
        return refuse(cases, dialect_error(row));
    warn_of_capital_west(cases, row);
    current->dialect = row->student.dialect;
    current->rows++;
    return STEP_STUDENT;
}

static Step on_other(Cases *cases)
{
    const Case *current = &cases->current;
    const Line *line = &cases->sorter.line;
    if (case_is_full(current))
        return refuse(cases, rows_to_spare(current, whole_line(line)));
    if (current->has_header)
        return refuse(cases, misfit_error_under(&current->header, line));
    return wrap_or_refuse(cases, misfit_error(line, current->dialect));
}

static Step on_wrapped_words(Cases *cases)
{
    const Case *current = &cases->current;
    Wrap *wrap = &cases->wrap;
    if (case_is_full(current))
        return refuse(cases,
                      wrap->has_suspicion ? wrap->suspicion : rows_to_spare(current, wrap->word));
    if (!wrap_next_row(wrap, &cases->sorter, current->dialect, &cases->error))
        return STEP_ERROR;
    return on_row(cases);
}

Step cases_step(Cases *cases)
{
    if (cases->wrap.has_word)
        return on_wrapped_words(cases);
    if (!cases->line_waits && !next_line(cases))
        return STEP_ERROR;
    cases->line_waits = false;
    switch (cases->sorter.kind) {
    case LINE_COUNT:
        return on_count(cases);
    case LINE_HEADER:
        return on_header(cases);
    case LINE_ROW:
        return on_row(cases);
    case LINE_END:
        return on_end(cases);
    default:
        return on_other(cases);
    }
}
