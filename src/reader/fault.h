/* The words for a row that is refused or doubted. */
#ifndef SCHOLAR_READER_FAULT_H
#define SCHOLAR_READER_FAULT_H

#include "split.h"

/* What an error adds about a line that holds_wide_comma. */
#define WIDE_COMMA_NOTE "; a full-width comma is no separator"

/* The error for a cell that has `fault`, where there is no header. */
Diagnostic fault_error(const Fault *fault);

/* The error for a line that is no row. */
Diagnostic misfit_error(const Misfit *misfit);

/* The error for a row that began at `start` and had no line to itself. The shape in `misfit` is
 * that of the line where it began. */
Diagnostic wrapped_error(const Misfit *misfit, Place start);

/* The error for a valid row of the dialect `found`, where the other one is due. */
Diagnostic dialect_error(Place place, Dialect found);

/* The error for a `flag` that is a digit where `first_line` has a word, or the reverse. */
Diagnostic unlike_flag_error(Field field, const Spot *flag, uint64_t first_line);

/* The error for the row called `name`, whose numbers are the `extreme`, such as "highest", of the
 * other rows. */
Diagnostic extreme_row_error(const Spot *name, const char *extreme);

/* The warning for a `province` that may_mean_west. */
Diagnostic near_west_warning(const Spot *province);

#endif
