#include "summary.h"

#include <stdlib.h>
#include <string.h>

static bool add_name(Summary *summary, Text name)
{
    const size_t needed = summary->length + 1 + name.length;
    if (needed > summary->capacity) {
        const size_t capacity = needed + needed / 2;
        char *names = capacity > needed ? realloc(summary->names, capacity) : NULL;
        if (!names)
            return false;
        summary->names = names;
        summary->capacity = capacity;
    }
    if (summary->length > 0)
        summary->names[summary->length++] = ' ';
    memcpy(summary->names + summary->length, name.bytes, name.length);
    summary->length += name.length;
    return true;
}

static bool add_contender(Summary *summary, Output *output, const Student *student, uint32_t amount)
{
    summary->with_ties = summary->kind == REPORT_BY_DIALECT ? student->dialect == DIALECT_PROVINCE
                                                            : summary->kind == REPORT_TIES;
    if (amount > summary->top) {
        summary->top = amount;
        summary->length = 0;
    }
    const bool is_named = summary->length == 0 || summary->with_ties;
    if (is_named && !add_name(summary, student->name))
        output_fail(output, memory_failure());
    return !output->failed;
}

bool summary_add(Summary *summary, Output *output, const Student *student, uint32_t amount)
{
    summary->total += amount;
    return amount < summary->top || add_contender(summary, output, student, amount);
}

void summary_write(Summary *summary, Output *output)
{
    output_text(output, (Text){summary->names, summary->length});
    output_string(output, "\n");
    output_number(output, summary->top);
    output_string(output, "\n");
    if (!summary->with_ties) {
        output_number(output, summary->total);
        output_string(output, "\n");
    }
    summary->top = 0;
    summary->total = 0;
    summary->length = 0;
}

void summary_free(Summary *summary)
{
    free(summary->names);
}
