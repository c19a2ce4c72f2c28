/* The sorts that students write. Most of them change the order of equal amounts. */
#ifndef TESTS_WRONG_SORTS_H
#define TESTS_WRONG_SORTS_H

/* What is sorted: a student's amount, and the row that it came from. */
typedef struct {
    int amount;
    int row;
} Key;

/* An exchange sort swaps keys i and j whenever they compare so. Its kinds differ in where j goes.
 */
typedef enum {
    SORT_EXCHANGE,              /* j runs from i + 1 to the end */
    SORT_EXCHANGE_BACKWARDS,    /* from the end down to i + 1 */
    SORT_EXCHANGE_ALL,          /* over all keys */
    SORT_EXCHANGE_ALL_BUT_LAST, /* over all but the last */
    SORT_SELECTION,
    SORT_BUBBLE,
    SORT_BUBBLE_BACKWARDS,
    SORT_INSERTION,
    SORT_SHELL,       /* with gaps that halve */
    SORT_SHELL_KNUTH, /* with the gaps 13, 4, 1 and so on */
    SORT_QUICK_HOARE,
    SORT_QUICK_LOMUTO,
    SORT_HEAP,
    SORT_GCC, /* std::sort in GCC's library, which is stable up to 16 keys */
    SORT_COUNT
} Sort;

/* The operator that compares two amounts: <, <=, > or >=. */
typedef enum { LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, OPERATOR_COUNT } Operator;

/* Sorts `count` keys. Whether they then rise or fall depends on both `sort` and `compare`. */
void sort_keys(Key *keys, int count, Sort sort, Operator compare);

#endif
