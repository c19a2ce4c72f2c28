/* The rules as a contestant would write them, for the programs that scholar is measured against. */
#ifndef TESTS_BASELINE_H
#define TESTS_BASELINE_H

/* A macro, so that each baseline compares in the type that it read. */
#define AMOUNT(final, review, leader, western, papers)                                             \
    (((final) > 80 && (papers) > 0 ? 8000 : 0) + ((final) > 85 && (review) > 80 ? 4000 : 0) +      \
     ((final) > 90 ? 2000 : 0) + ((final) > 85 && (western) ? 1000 : 0) +                          \
     ((review) > 80 && (leader) ? 850 : 0))

#endif
