#include "scholar/rules.h"

/* {FIELD_FINAL, 80} reads "final score > 80", and {FIELD_LEADER, 0} "is a leader". */
const Award AWARDS[] = {
    {"academician", 8000, {{FIELD_FINAL, 80}, {FIELD_PAPERS, 0}}},
    {"may-fourth", 4000, {{FIELD_FINAL, 85}, {FIELD_CLASS, 80}}},
    {"excellence", 2000, {{FIELD_FINAL, 90}}},
    {"western", 1000, {{FIELD_FINAL, 85}, {FIELD_WESTERN, 0}}},
    {"contribution", 850, {{FIELD_CLASS, 80}, {FIELD_LEADER, 0}}},
};

const size_t AWARD_COUNT = COUNT_OF(AWARDS);

/* C99's static assertion: this does not compile once the table outgrows MAX_AWARDS. */
typedef char AwardsFit[COUNT_OF(AWARDS) <= MAX_AWARDS ? 1 : -1];

double rules_measure(const Student *student, Field field)
{
    const double measures[FIELD_COUNT] = {
        [FIELD_FINAL] = student->final_score, [FIELD_CLASS] = student->class_score,
        [FIELD_LEADER] = student->leader,     [FIELD_WESTERN] = student->western,
        [FIELD_PAPERS] = student->papers,
    };
    return measures[field];
}

bool rules_hold(const Student *student, Condition condition)
{
    return condition.field == FIELD_NONE || rules_measure(student, condition.field) > condition.bar;
}

/* `inline` asks the compiler to build this into the loop over the rows. `extern` makes sure that it
 * can be called from other files too, which clang for MSVC would not allow. */
extern inline Winnings rules_apply(const Student *student)
{
    Winnings winnings = {0, 0};
    for (size_t award = 0; award < AWARD_COUNT; award++) {
        /* Arithmetic in place of `if`: who wins is too irregular for a branch predictor. */
        unsigned won = 1;
        for (size_t i = 0; i < MAX_CONDITIONS; i++)
            won &= rules_hold(student, AWARDS[award].conditions[i]);

        winnings.awards |= won << award;
        winnings.amount += won * AWARDS[award].yuan;
    }
    return winnings;
}

bool rules_wins_any(const Student *student)
{
    return rules_apply(student).awards != 0;
}
