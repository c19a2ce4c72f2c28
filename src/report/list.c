#include "list.h"

void list_student(Output *output, Text name, Winnings winnings)
{
    output_text(output, name);
    output_string(output, "\t");
    output_number(output, winnings.amount);
    const char *separator = "\t";
    for (size_t award = 0; award < AWARD_COUNT; award++) {
        if (has_award(winnings, award)) {
            output_string(output, separator);
            output_string(output, AWARDS[award].name);
            separator = ",";
        }
    }
    output_string(output, winnings.awards == 0 ? "\t-\n" : "\n");
}
