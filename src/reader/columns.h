/* What a column's name says. It hides the names that columns may have, in UTF-8 and in GBK. */
#ifndef SCHOLAR_READER_COLUMNS_H
#define SCHOLAR_READER_COLUMNS_H

#include "scholar/student.h"

/* How well a name fits a field. Of two columns for one field, the later kind here wins. */
typedef enum {
    FIT_NONE,
    FIT_HINT,          /* it holds no keyword, but a hint, as 平均分 does */
    FIT_GUESS,         /* it merely holds a keyword, as "Final rank" does */
    FIT_USUAL,         /* it holds a keyword and is a common name, as "Final (%)" is */
    FIT_YIELDING,      /* it is listed, but may head numbers of another kind, as "class" may */
    FIT_LISTED_IN_GBK, /* it is listed and in GBK; a listed name in English beats it */
    FIT_LISTED
} Fit;

/* What a name says: the field that it stands for, if any, and how well it fits that field. The
 * other members are for casts_doubt. */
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

/* The tables below are declared here only so that a test can walk them. */

/* A list of words that ends in NULL. A list that is left out, and so is NULL, has no words. */
typedef const char *const *Words;

/* The names that a field's column may have. */
typedef struct {
    Field field;
    Words listed;
    Words usual;
    Words keywords; /* any other name that holds one of these is a guess */
    Words hints; /* so is a name with one of these and no keyword, but any other claim beats it */
} FieldNames;

/* The names of every field, and the number of fields. */
extern const FieldNames FIELD_NAMES[];
extern const size_t FIELD_NAMES_COUNT;

/* The names that a rule singles out. */
typedef struct {
    Words yielding; /* listed names that get FIT_YIELDING */
    Words vague;    /* listed names that get is_vague */
    Words serial;   /* names that get is_serial */
} SpecialNames;

/* The one such set. */
extern const SpecialNames SPECIAL_NAMES;

/* One character in both encodings. */
typedef struct {
    const char *utf8;
    const char *gbk;
} GbkPair;

/* The characters past ASCII that names may have, and how many they are. */
extern const GbkPair GBK_PAIRS[];
extern const size_t GBK_PAIR_COUNT;

#endif
