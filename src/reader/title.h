/* The top of an input, where a title may stand and the count may have rows on its line. */
#ifndef SCHOLAR_READER_TITLE_H
#define SCHOLAR_READER_TITLE_H

#include "sorter.h"
#include "wrap.h"

#include <stdbool.h>

/* Moves a fresh `sorter` to the roster's first line, and warns `listener` of any title above it.
 * If rows follow a count on that line, it is sorted as LINE_COUNT and `wrap` holds the rest.
 * Returns false and sets `error` if the top lines are neither a roster nor its title. */
bool title_skip(Sorter *sorter, Wrap *wrap, Listener listener, Diagnostic *error);

#endif
