/* The strict check, for those who write test files. Like the reader, it knows no award. */
#ifndef SCHOLAR_CHECK_H
#define SCHOLAR_CHECK_H

#include "scholar/diagnostic.h"
#include "scholar/source.h"
#include "scholar/student.h"

/* The most violations that are reported for one input. */
enum { MAX_VIOLATIONS = 100 };

/* Holds `source` byte for byte to the statement of `dialect`, or of its own if that is unknown, and
 * tells `listener` of each violation as an error, or of a failure. If it says nothing, the reader
 * reads the input without an error. `wins` says whether a student gets any award. Returns false
 * if there is no memory. */
bool check_input(Source source, Dialect dialect, Listener listener, bool (*wins)(const Student *));

#endif
