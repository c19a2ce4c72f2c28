/* The reporter on its own. */
#include "buffer.h"
#include "expect.h"
#include "scholar/report.h"

typedef struct {
    const char *name; /* NULL ends a case */
    uint32_t amount;
} Entry;

static Buffer finish_report(Report *report, FILE *stream)
{
    ASSERT(report_flush(report) == NULL);
    report_free(report);
    return buffer_of_stream(stream);
}

static Buffer report_on(ReportKind kind, Dialect dialect, const Entry *entries, size_t count,
                        size_t times)
{
    FILE *stream = scratch_stream();
    Report *report = report_new(kind, stream);
    for (size_t i = 0; i < count; i++) {
        if (!entries[i].name) {
            ASSERT(report_case_end(report));
            continue;
        }
        const Student student = {.name = text_of(entries[i].name), .dialect = dialect};
        for (size_t time = 0; time < times; time++)
            ASSERT(report_student(report, &student, (Winnings){0, entries[i].amount}));
    }
    return finish_report(report, stream);
}

static void expect_report(ReportKind kind, Dialect dialect, const char *wanted)
{
    /* A tie that is overtaken, a case that nobody wins, and a case that never ends. */
    static const Entry entries[] = {
        {"Long", 850}, {"Longer", 850}, {"Zoe", 2000}, {"Mid", 0}, {"Amy", 2000},
        {NULL, 0},     {"A", 0},        {"B", 0},      {NULL, 0},  {"Cut", 8000},
    };
    Buffer found = report_on(kind, dialect, entries, COUNT_OF(entries), 1);
    ASSERT_TEXT(found.text, wanted);
    buffer_free(&found);
}

static void test_summary_and_ties(void)
{
    const char *summary = "Zoe\n2000\n5700\nA\n0\n0\n";
    const char *ties = "Zoe Amy\n2000\nA B\n0\n";
    expect_report(REPORT_BY_DIALECT, DIALECT_CLASSIC, summary);
    expect_report(REPORT_BY_DIALECT, DIALECT_PROVINCE, ties);
    expect_report(REPORT_SUMMARY, DIALECT_PROVINCE, summary);
    expect_report(REPORT_TIES, DIALECT_CLASSIC, ties);
}

static void test_large_cases(void)
{
    static const Entry entries[] = {{"Al", 15850}, {NULL, 0}};
    Buffer summary = report_on(REPORT_SUMMARY, DIALECT_CLASSIC, entries, 2, 300000);
    ASSERT_TEXT(summary.text, "Al\n15850\n4755000000\n");
    Buffer ties = report_on(REPORT_TIES, DIALECT_CLASSIC, entries, 2, 300000);
    Buffer wanted = NEW_BUFFER;
    buffer_repeat(&wanted, "Al ", 299999);
    buffer_printf(&wanted, "Al\n15850\n");
    ASSERT_TEXT(ties.text, wanted.text.bytes);
    buffer_free(&summary);
    buffer_free(&ties);
    buffer_free(&wanted);
}

static void expect_student(ReportKind kind, Student student, const char *wanted)
{
    FILE *stream = scratch_stream();
    Report *report = report_new(kind, stream);
    student.name = text_of("100%s");
    ASSERT(report_student(report, &student, rules_apply(&student)) && report_case_end(report));
    Buffer found = finish_report(report, stream);
    ASSERT_TEXT(found.text, wanted);
    buffer_free(&found);
}

static void test_list(void)
{
    const Student best = {
        .final_score = 91, .class_score = 81, .papers = 1, .leader = true, .western = true};
    expect_student(REPORT_LIST, best,
                   "100%s\t15850\tacademician,may-fourth,excellence,western,contribution\n");
    expect_student(REPORT_LIST, (Student){.final_score = 80}, "100%s\t0\t-\n");
}

static void test_explain_keeps_the_digits(void)
{
    const Student close = {
        .final_score = 85.1, .class_score = 80.00000000000001, .papers = 0, .leader = true};
    expect_student(REPORT_EXPLAIN, close,
                   "100%s 4850\n"
                   "  academician 0: final score 85.1 > 80, papers 0 is not > 0\n"
                   "  may-fourth 4000: final score 85.1 > 85, class score 80.00000000000001 > 80\n"
                   "  excellence 0: final score 85.1 is not > 90\n"
                   "  western 0: final score 85.1 > 85, is not western\n"
                   "  contribution 850: class score 80.00000000000001 > 80, is leader\n");
}

int main(void)
{
    test_list();
    test_explain_keeps_the_digits();
    test_summary_and_ties();
    test_large_cases();
    return expect_verdict();
}
