/* The rule engine. It is pure: no text, stream, allocation or state. */
#ifndef SCHOLAR_RULES_H
#define SCHOLAR_RULES_H

#include "scholar/student.h"

/* The room that the rule table has. */
enum { MAX_AWARDS = 8, MAX_AWARD_NAME = 23, MAX_CONDITIONS = 2 };

/* Holds when the student's `field` is strictly above `bar`. A flag counts as 1 or 0. */
typedef struct {
    Field field;
    double bar;
} Condition;

/* A row of the rule table: `yuan` goes to each student for whom every condition holds. */
typedef struct {
    char name[MAX_AWARD_NAME + 1];
    uint32_t yuan;
    Condition conditions[MAX_CONDITIONS]; /* an unused one has FIELD_NONE and always holds */
} Award;

/* The rule table, in the order that reports follow, and its number of rows. */
extern const Award AWARDS[];
extern const size_t AWARD_COUNT;

/* What one student gets. */
typedef struct {
    unsigned awards; /* bit i stands for AWARDS[i] */
    uint32_t amount; /* their sum in yuan */
} Winnings;

/* Applies the whole table to `student`. */
Winnings rules_apply(const Student *student);

/* Whether `student` gets any award at all. */
bool rules_wins_any(const Student *student);

/* The number that a condition on `field` compares with its bar. */
double rules_measure(const Student *student, Field field);

/* Whether `student` meets `condition`. */
bool rules_hold(const Student *student, Condition condition);

/* Whether AWARDS[award] is among `winnings`. */
static inline bool has_award(Winnings winnings, size_t award)
{
    return (winnings.awards >> award & 1) != 0;
}

#endif
