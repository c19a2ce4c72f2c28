/* Assertions. A failed one is reported and counted, and the test goes on. */
#ifndef TESTS_EXPECT_H
#define TESTS_EXPECT_H

#include "scholar/text.h"

#include <stdbool.h>

/* An initialiser for the Text of a string literal, which may hold NULs. */
/* clang-format off */
#define BYTES(literal) {literal, sizeof(literal) - 1}
/* clang-format on */

/* Each yields whether it held. */
#define ASSERT(condition) expect_true(condition, #condition, __FILE__, __LINE__)
#define ASSERT_TEXT(found, wanted) expect_text(found, wanted, __FILE__, __LINE__)

/* Says what input the coming assertions are about, for their reports. */
void expect_about(Text input);

/* The work behind the macros. */
bool expect_true(bool holds, const char *claim, const char *file, int line);
bool expect_text(Text found, const char *wanted, const char *file, int line);

/* Prints the tally, and returns main's status: a failure if any assertion failed or none ran. */
int expect_verdict(void);

#endif
