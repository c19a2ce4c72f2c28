/* Students who would be lost between stray quotes, or in a title. It hides how much like a student
 * a line must be. No `header` here may be NULL. */
#ifndef SCHOLAR_READER_LOST_H
#define SCHOLAR_READER_LOST_H

#include "split.h"

/* Whether `line` has valid values where `header` has its fields, but for one that may hold
 * anything. Its other cells, and quotes that do not pair up, make no difference. */
bool holds_student(const Line *line, const Layouts *header);

/* Whether a quoted cell has swallowed a student. The lines of `joined` must have been joined for
 * quotes that were open by `separator`. If one has, this sets `fault` at its quote. */
bool swallows_student(const Line *joined, Separator separator, const Layouts *header, Fault *fault);

#endif
