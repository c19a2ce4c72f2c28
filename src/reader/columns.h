/* What a column's name says. It hides the names that columns may have, in UTF-8 and in GBK. */
#ifndef SCHOLAR_READER_COLUMNS_H
#define SCHOLAR_READER_COLUMNS_H

#include "scholar/student.h"

/* How well a name fits a field. Of two columns for one field, the later kind here wins. */
typedef enum {
    FIT_NONE,
    FIT_GUESS,         /* it merely holds a keyword, as "Final rank" does */
    FIT_USUAL,         /* it holds a keyword and is a common name, as "Final (%)" is */
    FIT_YIELDING,      /* it is listed, but may head numbers of another kind, as "class" may */
    FIT_LISTED_IN_GBK, /* so a sheet may name a field both in GBK and in English */
    FIT_LISTED
} Fit;

/* The field that a name stands for, if it fits one. The other members are for casts_doubt. */
typedef struct {
    Field field;
    Fit fit;
    bool is_vague;  /* it is listed, but another column may be the one that was meant */
    bool is_serial; /* it numbers the rows */
    bool has_keyword[FIELD_COUNT];
} Meaning;

/* The meaning of `name`, whatever its letter case, spaces, invisible characters, '_' and '-'. */
Meaning meaning_of(Text name);

/* Whether a column that is `ignored` may be the one that was meant in place of the one `used`. */
bool casts_doubt(const Meaning *ignored, const Meaning *used);

#endif
