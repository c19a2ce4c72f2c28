/* The names of rows that are no student. It hides which words label a total, a mean or an extreme.
 */
#ifndef SCHOLAR_READER_STATISTICS_H
#define SCHOLAR_READER_STATISTICS_H

#include "scholar/text.h"

/* Whether `name` begins with such a word, as "Total:" and 平均分 do, in UTF-8 or in GBK. It is
 * quick enough to be asked of every row. */
bool is_statistic(Text name);

/* The table below is declared here only so that a test can walk it. */

/* One of the Chinese words. */
typedef struct {
    const char *word;
    const char *gbk_opening; /* its first character in GBK */
} ChineseLabel;

/* All of them. */
enum { CHINESE_LABEL_COUNT = 7 };
extern const ChineseLabel LABELS_IN_CHINESE[CHINESE_LABEL_COUNT];

#endif
