#include "wrong.h"

#include <stddef.h>

/* Each number in the rules. A bar is what a value must be above. */
typedef enum {
    ACADEMICIAN_FINAL,
    ACADEMICIAN_PAPERS,
    ACADEMICIAN_YUAN,
    MAY_FOURTH_FINAL,
    MAY_FOURTH_CLASS,
    MAY_FOURTH_YUAN,
    MERIT_FINAL,
    MERIT_YUAN,
    WESTERN_FINAL,
    WESTERN_FLAG,
    WESTERN_YUAN,
    CONTRIBUTION_CLASS,
    CONTRIBUTION_FLAG,
    CONTRIBUTION_YUAN
} Constant;

static const struct {
    const char *mistake;
    Constant constant;
    double value;
} SLIPS[] = {
    {"academician-given-at-final-80", ACADEMICIAN_FINAL, 79.999},
    {"academician-missed-just-above-final-80", ACADEMICIAN_FINAL, 81},
    {"academician-ignores-final-score", ACADEMICIAN_FINAL, -1},
    {"academician-given-without-a-paper", ACADEMICIAN_PAPERS, -1},
    {"academician-missed-with-one-paper", ACADEMICIAN_PAPERS, 1},
    {"academician-pays-wrong-amount", ACADEMICIAN_YUAN, 800},
    {"may-fourth-given-at-final-85", MAY_FOURTH_FINAL, 84.999},
    {"may-fourth-missed-just-above-final-85", MAY_FOURTH_FINAL, 86},
    {"may-fourth-ignores-final-score", MAY_FOURTH_FINAL, -1},
    {"may-fourth-given-at-class-80", MAY_FOURTH_CLASS, 79.999},
    {"may-fourth-missed-just-above-class-80", MAY_FOURTH_CLASS, 81},
    {"may-fourth-ignores-class-score", MAY_FOURTH_CLASS, -1},
    {"may-fourth-pays-wrong-amount", MAY_FOURTH_YUAN, 400},
    {"excellence-given-at-final-90", MERIT_FINAL, 89.999},
    {"excellence-missed-just-above-final-90", MERIT_FINAL, 91},
    {"excellence-pays-wrong-amount", MERIT_YUAN, 200},
    {"western-given-at-final-85", WESTERN_FINAL, 84.999},
    {"western-missed-just-above-final-85", WESTERN_FINAL, 86},
    {"western-ignores-final-score", WESTERN_FINAL, -1},
    {"western-given-to-a-non-westerner", WESTERN_FLAG, -1},
    {"western-pays-wrong-amount", WESTERN_YUAN, 100},
    {"contribution-given-at-class-80", CONTRIBUTION_CLASS, 79.999},
    {"contribution-missed-just-above-class-80", CONTRIBUTION_CLASS, 81},
    {"contribution-ignores-class-score", CONTRIBUTION_CLASS, -1},
    {"contribution-given-to-a-non-leader", CONTRIBUTION_FLAG, -1},
    {"contribution-pays-wrong-amount", CONTRIBUTION_YUAN, 800},
};

static double typed(Constant constant, double right)
{
    for (size_t i = 0; i < sizeof SLIPS / sizeof SLIPS[0]; i++) {
        if (SLIPS[i].constant == constant && makes(SLIPS[i].mistake))
            return SLIPS[i].value;
    }
    return right;
}

static void pay(Entry *entry, double yuan)
{
    if (entry->awards++ == 0 || !makes("only-one-award-paid"))
        entry->amount += (int)yuan;
}

/* Two conditions joined by &&, or by || if that is the mistake. */
static bool both(bool one, bool other, const char *mistake)
{
    return makes(mistake) ? one || other : one && other;
}

void score_entry(Entry *entry)
{
    const double final = entry->final_score;
    const double review = entry->class_score;
    if (makes("awards-lost-at-the-highest-values") && final >= 100)
        return;
    if (both(final > typed(ACADEMICIAN_FINAL, 80), entry->papers > typed(ACADEMICIAN_PAPERS, 0),
             "academician-takes-either-condition"))
        pay(entry, typed(ACADEMICIAN_YUAN, 8000) *
                       (makes("academician-paid-per-paper") ? entry->papers : 1));
    if (both(final > typed(MAY_FOURTH_FINAL, 85), review > typed(MAY_FOURTH_CLASS, 80),
             "may-fourth-takes-either-condition"))
        pay(entry, typed(MAY_FOURTH_YUAN, 4000));
    if ((makes("excellence-goes-by-class-score") ? review : final) > typed(MERIT_FINAL, 90))
        pay(entry, typed(MERIT_YUAN, 2000));
    if (both(final > typed(WESTERN_FINAL, 85), entry->western > typed(WESTERN_FLAG, 0),
             "western-takes-either-condition"))
        pay(entry, typed(WESTERN_YUAN, 1000));
    if (both(review > typed(CONTRIBUTION_CLASS, 80), entry->leader > typed(CONTRIBUTION_FLAG, 0),
             "contribution-takes-either-condition") &&
        (final > 80 || !makes("contribution-needs-a-final-score")))
        pay(entry, typed(CONTRIBUTION_YUAN, 850));
}
