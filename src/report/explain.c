#include "explain.h"

#include <stdio.h>
#include <stdlib.h>

/* Uses as many digits as it takes to tell `value` from its neighbours, and so from any bar. */
static void write_exactly(Output *output, double value)
{
    char text[32];
    int digits = 15;
    do
        snprintf(text, sizeof text, "%.*g", digits++, value);
    while (digits <= 17 && strtod(text, NULL) != value);
    output_string(output, text);
}

static void explain_condition(Output *output, const Student *student, Condition condition)
{
    const bool holds = rules_hold(student, condition);
    if (condition.field == FIELD_LEADER || condition.field == FIELD_WESTERN) {
        output_string(output, holds ? "is " : "is not ");
        output_string(output, field_name(condition.field));
        return;
    }
    output_string(output, field_name(condition.field));
    output_string(output, " ");
    write_exactly(output, rules_measure(student, condition.field));
    output_string(output, holds ? " > " : " is not > ");
    write_exactly(output, condition.bar);
}

static void explain_award(Output *output, const Student *student, const Award *award, bool won)
{
    output_string(output, "  ");
    output_string(output, award->name);
    output_string(output, " ");
    output_number(output, won ? award->yuan : 0);
    for (size_t i = 0; i < MAX_CONDITIONS && award->conditions[i].field != FIELD_NONE; i++) {
        output_string(output, i == 0 ? ": " : ", ");
        explain_condition(output, student, award->conditions[i]);
    }
    output_string(output, "\n");
}

void explain_student(Output *output, const Student *student, Winnings winnings)
{
    output_text(output, student->name);
    output_string(output, " ");
    output_number(output, winnings.amount);
    output_string(output, "\n");
    for (size_t award = 0; award < AWARD_COUNT; award++)
        explain_award(output, student, &AWARDS[award], has_award(winnings, award));
}
