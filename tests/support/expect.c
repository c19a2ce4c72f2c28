#include "expect.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_REPORTS = 20, MAX_SHOWN = 600 };

static long held;
static long failed;
static Text subject = {"", 0};

static void show(const char *label, Text text)
{
    printf("  %s: \"", label);
    for (size_t at = 0; at < text.length && at < MAX_SHOWN; at++) {
        if (is_control(text.bytes[at]))
            printf("\\%03o", (unsigned)text.bytes[at]);
        else
            putchar(text.bytes[at]);
    }
    puts("\"");
}

void expect_about(Text input)
{
    static char copy[MAX_SHOWN];
    for (subject = (Text){copy, 0}; subject.length < input.length && subject.length < MAX_SHOWN;
         subject.length++)
        copy[subject.length] = input.bytes[subject.length];
}

bool expect_true(bool holds, const char *claim, const char *file, int line)
{
    if (holds) {
        held++;
    } else if (++failed <= MAX_REPORTS) {
        printf("%s:%d: expected %s\n", file, line, claim);
        show("input", subject);
    }
    return holds;
}

bool expect_text(Text found, const char *wanted, const char *file, int line)
{
    const bool holds = expect_true(text_is(found, wanted), "other text", file, line);
    if (!holds && failed <= MAX_REPORTS) {
        show("wanted", text_of(wanted));
        show("found", found);
    }
    return holds;
}

int expect_verdict(void)
{
    printf("%ld assertions held, %ld did not\n", held, failed);
    return failed == 0 && held > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
