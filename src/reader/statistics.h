/* The names of rows that are no student. It hides which words label a total, a mean or an extreme.
 */
#ifndef SCHOLAR_READER_STATISTICS_H
#define SCHOLAR_READER_STATISTICS_H

#include "scholar/text.h"

/* Whether `name` labels a row of statistics, as "Total:" and 平均分 do, in UTF-8 or in GBK. It is
 * quick enough to be asked of every row. */
bool is_statistic(Text name);

#endif
