#include "extremes.h"

#include "fault.h"
#include "statistics.h"

#include <math.h>

/* A real Max may well tie with one other student. */
enum { MIN_OTHER_ROWS = 2 };

/* Whether each of `numbers` is at least as high as that of `other`. */
static inline bool reaches(Numbers numbers, Numbers other)
{
    return numbers.final_score >= other.final_score && numbers.class_score >= other.class_score &&
           numbers.papers >= other.papers;
}

/* The numbers of `student`, times a `sign` of 1 or -1. */
static inline Numbers numbers_of(const Student *student, int sign)
{
    return (Numbers){sign * student->final_score, sign * student->class_score,
                     sign * (int64_t)student->papers};
}

/* Counts a row with these `numbers` among the others. */
static inline void add_other(Peak *peak, Numbers numbers)
{
    Numbers *others = &peak->others;
    if (numbers.final_score > others->final_score)
        others->final_score = numbers.final_score;
    if (numbers.class_score > others->class_score)
        others->class_score = numbers.class_score;
    if (numbers.papers > others->papers)
        others->papers = numbers.papers;

    peak->is_matched = reaches(peak->suspect, *others) && reaches(*others, peak->suspect);
}

/* The former suspect becomes one of the others. */
static void set_suspect(Peak *peak, Numbers numbers, const Text *name, const Place *place)
{
    const Numbers former = peak->suspect;
    peak->suspect = numbers;
    peak->name = (Spot){*place, excerpt_of(*name)};
    add_other(peak, former);
}

/* The highest values only grow, so a row that is below another in any number can never match them.
 * That leaves one suspect at a time. Of two equal ones, the later is more likely to be a footer. */
static inline void add_row(Peak *peak, Numbers numbers, const Text *name, const Place *place,
                           bool (*may_label)(Text name))
{
    const bool is_suspect =
        reaches(numbers, peak->others) && may_label(*name) && reaches(numbers, peak->suspect);

    if (is_suspect)
        set_suspect(peak, numbers, name, place);
    else if (!reaches(peak->others, numbers))
        add_other(peak, numbers);
}

void extremes_start(Extremes *extremes)
{
    const Numbers none = {-HUGE_VAL, -HUGE_VAL, INT64_MIN};
    const Peak peak = {.suspect = none, .others = none};
    *extremes = (Extremes){.highest = peak, .lowest = peak};
}

size_t extremes_take(Extremes *extremes, const Student *students, size_t count, Place place)
{
    for (size_t i = 0; i < count; i++, place.line++) {
        const Student *student = &students[i];
        add_row(&extremes->highest, numbers_of(student, 1), &student->name, &place,
                may_label_highest);
        add_row(&extremes->lowest, numbers_of(student, -1), &student->name, &place,
                may_label_lowest);
        extremes->rows++;

        if (extremes_found(extremes))
            return i;
    }
    return count;
}

bool extremes_found(const Extremes *extremes)
{
    const bool is_matched = extremes->highest.is_matched || extremes->lowest.is_matched;
    return is_matched && extremes->rows > MIN_OTHER_ROWS;
}

Diagnostic extremes_error(const Extremes *extremes)
{
    return extremes->highest.is_matched ? extreme_row_error(&extremes->highest.name, "highest")
                                        : extreme_row_error(&extremes->lowest.name, "lowest");
}
