#include "detail.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Puts into `tail` all that follows a name on a line of the list. Returns its length. */
static size_t spell_tail(char *tail, Winnings winnings)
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

void list_student(List *list, FILE *stream, Text name, Winnings winnings)
{
    char *tail = list->tails[winnings.awards];
    size_t *length = &list->lengths[winnings.awards];
    if (*length == 0)
        *length = spell_tail(tail, winnings);

    /* One write takes less time than two. */
    char line[MAX_NAME + MAX_TAIL];
    memcpy(line, name.bytes, name.length);
    memcpy(line + name.length, tail, *length);
    fwrite(line, 1, name.length + *length, stream);
}

/* Uses as many digits as it takes to tell `value` from its neighbours, and so from any bar. */
static void write_exactly(FILE *stream, double value)
{
    enum { USUAL_DIGITS = 15, MOST_DIGITS = 17 };
    char text[32];

    for (int digits = USUAL_DIGITS; digits <= MOST_DIGITS; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (strtod(text, NULL) == value)
            break;
    }

    fprintf(stream, "%s", text);
}

static void explain_condition(FILE *stream, const Student *student, Condition condition)
{
    const bool holds = rules_hold(student, condition);
    if (is_flag(condition.field)) {
        fprintf(stream, "is %s%s", holds ? "" : "not ", field_name(condition.field));
        return;
    }

    fprintf(stream, "%s ", field_name(condition.field));
    write_exactly(stream, rules_measure(student, condition.field));
    fprintf(stream, " %s> ", holds ? "" : "is not ");
    write_exactly(stream, condition.bar);
}

static void explain_award(FILE *stream, const Student *student, const Award *award, bool is_won)
{
    fprintf(stream, "  %s %" PRIu32, award->name, is_won ? award->yuan : 0);

    for (size_t i = 0; i < MAX_CONDITIONS && award->conditions[i].field != FIELD_NONE; i++) {
        fprintf(stream, "%c ", i == 0 ? ':' : ',');
        explain_condition(stream, student, award->conditions[i]);
    }
    fprintf(stream, "\n");
}

void explain_student(FILE *stream, const Student *student, Winnings winnings)
{
    fprintf(stream, "%.*s %" PRIu32 "\n", (int)student->name.length, student->name.bytes,
            winnings.amount);

    for (size_t award = 0; award < AWARD_COUNT; award++)
        explain_award(stream, student, &AWARDS[award], has_award(winnings, award));

    fflush(stream);
}
