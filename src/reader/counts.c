#include "counts.h"

#include "values.h"

#include <inttypes.h>

bool count_read(Count *count, const Cell *cell)
{
    count->place = cell->place;
    return value_count(cell->text, &count->value);
}

bool count_is_met(Count count, uint64_t found)
{
    return count.value > 0 && found == count.value;
}

static Diagnostic count_says(Place place, Count count, const char *noun)
{
    return error_at(place, "the count says %" PRIu64 " %s%s, but ", count.value, noun,
                    count.value == 1 ? "" : "s");
}

Diagnostic too_few_error(Count count, const char *noun, uint64_t found)
{
    Diagnostic error = count_says(count.place, count, noun);
    diagnostic_append(&error, "%" PRIu64 " follow%s", found, found == 1 ? "s" : "");
    return error;
}

Diagnostic too_many_error(Count count, const char *noun, const Cell *extra)
{
    const Quoted found = quoted(extra->text);
    Diagnostic error = count_says(extra->place, count, noun);
    diagnostic_append(&error, "more follows: %s", found.text);
    return error;
}

Diagnostic huge_count_error(Count count)
{
    return error_at(count.place, "the count is past the limit of %" PRIu64, MAX_COUNT);
}

Diagnostic no_students_error(Place place)
{
    return error_at(place, "no students: a roster needs at least one");
}
