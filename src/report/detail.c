#include "detail.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static size_t word_tail(char *tail, Winnings winnings)
{
    int length = sprintf(tail, "\t%" PRIu32, winnings.amount);
    char separator = '\t';
    for (size_t award = 0; award < AWARD_COUNT; award++) {
        if (has_award(winnings, award)) {
            length += sprintf(tail + length, "%c%s", separator, AWARDS[award].name);
            separator = ',';
        }
    }
    length += sprintf(tail + length, "%s\n", winnings.awards == 0 ? "\t-" : "");
    return (size_t)length;
}

void list_student(List *list, Output *output, Text name, Winnings winnings)
{
    char *tail = list->tails[winnings.awards];
    size_t *length = &list->lengths[winnings.awards];
    if (*length == 0)
        *length = word_tail(tail, winnings);
    output_text(output, name);
    output_text(output, (Text){tail, *length});
}

/* Uses as many digits as it takes to tell `value` from its neighbours, and so from any bar. */
static void write_exactly(Output *output, double value)
{
    char text[32];
    int digits = 15;
    do
        snprintf(text, sizeof text, "%.*g", digits++, value);
    while (digits <= 17 && strtod(text, NULL) != value);
    output_text(output, text_of(text));
}

static void explain_condition(Output *output, const Student *student, Condition condition)
{
    const bool holds = rules_hold(student, condition);
    if (condition.field == FIELD_LEADER || condition.field == FIELD_WESTERN) {
        output_format(output, "is %s%s", holds ? "" : "not ", field_name(condition.field));
        return;
    }
    output_format(output, "%s ", field_name(condition.field));
    write_exactly(output, rules_measure(student, condition.field));
    output_format(output, " %s> ", holds ? "" : "is not ");
    write_exactly(output, condition.bar);
}

void explain_student(Output *output, const Student *student, Winnings winnings)
{
    output_text(output, student->name);
    output_format(output, " %" PRIu32 "\n", winnings.amount);
    for (size_t index = 0; index < AWARD_COUNT; index++) {
        const Award *award = &AWARDS[index];
        output_format(output, "  %s %" PRIu32, award->name,
                      has_award(winnings, index) ? award->yuan : 0);
        for (size_t i = 0; i < MAX_CONDITIONS && award->conditions[i].field != FIELD_NONE; i++) {
            output_format(output, "%c ", i == 0 ? ':' : ',');
            explain_condition(output, student, award->conditions[i]);
        }
        output_format(output, "\n");
    }
    output_flush(output);
}
