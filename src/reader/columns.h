/* What a column's name says. It hides the words that such names are made of. */
#ifndef SCHOLAR_READER_COLUMNS_H
#define SCHOLAR_READER_COLUMNS_H

#include "scholar/student.h"

/* How well a name fits a field. Of two columns for one field, the later kind here wins. */
typedef enum {
    FIT_NONE,
    FIT_FAINT,     /* it merely holds "class" or "student", as "Class no" does */
    FIT_LOOKALIKE, /* it merely holds a key word, as "Final rank" does */
    FIT_YIELDING,  /* it is "class" or "student" alone, which may head numbers of another kind */
    FIT_KNOWN,     /* it holds a key word, and is made wholly of the field's words */
    FIT_EXACT      /* it is known, and says both "final" and "average" */
} Fit;

/* Whether a field may be read from a column whose name has this `fit`. */
static inline bool is_known(Fit fit)
{
    return fit >= FIT_YIELDING;
}

/* Whether a name that has this `fit` holds one of the field's key words. */
static inline bool has_key_word(Fit fit)
{
    return fit >= FIT_LOOKALIKE && fit != FIT_YIELDING;
}

/* How well a name fits each field. A name that is known for one field fits no other. */
typedef struct {
    Fit fits[FIELD_COUNT];
} Meaning;

/* The meaning of `name`, however it is spelled. */
Meaning meaning_of(Text name);

/* Whether `name` heads notes. */
bool heads_notes(Text name);

/* Whether `name` may head a score. One that heads serial numbers, notes or provinces does not. */
bool may_head_score(Text name);

/* Whether `name` speaks of the final exam, and not of a rank in it. A bare "Score (100)" does,
 * but "Average" and "Total score" do not. */
bool speaks_of_exam(Text name);

/* The table below is declared here only so that a test can walk it. */

/* A list of words that ends in NULL. A list that is left out, and so is NULL, has no words. */
typedef const char *const *Words;

/* The words that a field's name may be made of, besides those that any name may have. */
typedef struct {
    Words keys;           /* a known name holds at least one of these */
    Words others;         /* the field's own */
    Words shared;         /* those of both scores, or of both flags */
    const char *yielding; /* a word that is a name all alone, or NULL */
} Vocabulary;

/* The words of each field. */
extern const Vocabulary VOCABULARIES[FIELD_COUNT];

#endif
