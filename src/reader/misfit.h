/* Why a line is not a row. */
#ifndef SCHOLAR_READER_MISFIT_H
#define SCHOLAR_READER_MISFIT_H

#include "header.h"
#include "scholar/diagnostic.h"

/* The error for a `line` that is no row of either dialect, from the way of splitting it that got
 * furthest. `dialect` is that of its case, and may be unknown. */
Diagnostic misfit_error(const Line *line, Dialect dialect);

/* The error for a `line` that is no row under `header`. */
Diagnostic misfit_error_under(const Header *header, const Line *line);

#endif
