#include "flags.h"

#include "fault.h"

bool flags_agree(FlagColumns *columns, const Row *row, uint64_t line, Diagnostic *error)
{
    const DigitFlags digits = digit_flags(row);
    if (columns->line == 0)
        *columns = (FlagColumns){line, digits};

    if (digits.leader != columns->digits.leader) {
        *error = unlike_flag_error(FIELD_LEADER, &row->leader, columns->line);
        return false;
    }
    if (digits.western != columns->digits.western) {
        *error = unlike_flag_error(FIELD_WESTERN, &row->western, columns->line);
        return false;
    }
    return true;
}
