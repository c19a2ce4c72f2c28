/* The one record that flows from the reader, through the rules, to the reporter. */
#ifndef SCHOLAR_STUDENT_H
#define SCHOLAR_STUDENT_H

#include "scholar/text.h"

/* How many fields a row has in either dialect, and how many bytes a name may have. */
enum { ROW_FIELDS = 6, MAX_NAME = 255 };

/* The two published forms of the task. A case's dialect is unknown until its first row. */
typedef enum { DIALECT_UNKNOWN, DIALECT_CLASSIC, DIALECT_PROVINCE } Dialect;

/* What a column of a roster can hold. */
typedef enum {
    FIELD_NONE,
    FIELD_NAME,
    FIELD_FINAL,
    FIELD_CLASS,
    FIELD_LEADER,
    FIELD_WESTERN,
    FIELD_PAPERS,
    FIELD_PROVINCE
} Field;

/* The size of an array that is indexed by Field. */
enum { FIELD_COUNT = FIELD_PROVINCE + 1 };

/* One row of a roster, whatever form it was written in. */
typedef struct {
    Text name; /* 1 to MAX_NAME bytes, none of them a control character */
    double final_score;
    double class_score;
    uint32_t papers;
    bool leader;
    bool western;
    Dialect dialect;
} Student;

/* What messages and reports call `field`, such as "final score". The string is static. */
static inline const char *field_name(Field field)
{
    static const char *const names[FIELD_COUNT] = {
        "", "name", "final score", "class score", "leader", "western", "papers", "province",
    };
    return names[field];
}

/* Whether `field` holds a yes or a no. */
static inline bool is_flag(Field field)
{
    return field == FIELD_LEADER || field == FIELD_WESTERN;
}

/* What messages call `dialect`, which is not unknown. The string is static. */
static inline const char *dialect_name(Dialect dialect)
{
    return dialect == DIALECT_CLASSIC ? "classic" : "province";
}

/* The dialect that is not `dialect`, which is not unknown. */
static inline Dialect other_dialect(Dialect dialect)
{
    return dialect == DIALECT_CLASSIC ? DIALECT_PROVINCE : DIALECT_CLASSIC;
}

#endif
