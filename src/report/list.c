#include "list.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void list_init(List *list)
{
    memset(list->lengths, 0, sizeof list->lengths);
}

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
