/* The names of rows that are no student. It hides which words label a total, a mean, an extreme or
 * an example, and where in a name they count. Each test skips any ASCII marks, digits and blanks in
 * front, and is quick enough to be asked of every row. */
#ifndef SCHOLAR_READER_STATISTICS_H
#define SCHOLAR_READER_STATISTICS_H

#include "scholar/text.h"

/* Whether `name` has a label, in UTF-8 or in GBK. An English one counts at the start, as in
 * "Total:". A Chinese one counts anywhere in a name that begins past ASCII, if that name has over
 * three characters or opens as a label does. A few people's names have one too, such as Classen. */
bool is_statistic(Text name);

/* Whether the first word of `name` may label the highest values, but may be a person's too, as
 * "Max" may. */
bool may_label_highest(Text name);

/* The same for the lowest values, as "Min" may. */
bool may_label_lowest(Text name);

/* The table below is declared here only so that a test can walk it. */

/* One of the Chinese words. */
typedef struct {
    const char *word;
    const char *gbk_opening; /* its first character in GBK */
} ChineseLabel;

/* All of them. */
enum { CHINESE_LABEL_COUNT = 15 };
extern const ChineseLabel LABELS_IN_CHINESE[CHINESE_LABEL_COUNT];

#endif
