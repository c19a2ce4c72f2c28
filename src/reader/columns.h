/* The names that a header may give its columns. */
#ifndef SCHOLAR_READER_COLUMNS_H
#define SCHOLAR_READER_COLUMNS_H

#include "scholar/student.h"
#include "scholar/text.h"

/* The field that a column called `name` holds, or FIELD_NONE. Letter case, spaces, '_' and '-' make
 * no difference. */
Field column_field(Text name);

/* Whether `name` is just "class", which may as well mean the class's number. */
bool column_is_ambiguous(Text name);

#endif
