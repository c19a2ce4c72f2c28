/* The rule table against a second, plainly written implementation. */
#include "expect.h"
#include "scholar/rules.h"

static Winnings plainly(const Student *student)
{
    Winnings won = {0, 0};
    if (student->final_score > 80 && student->papers >= 1)
        won = (Winnings){won.awards | 1, won.amount + 8000};
    if (student->final_score > 85 && student->class_score > 80)
        won = (Winnings){won.awards | 2, won.amount + 4000};
    if (student->final_score > 90)
        won = (Winnings){won.awards | 4, won.amount + 2000};
    if (student->final_score > 85 && student->western)
        won = (Winnings){won.awards | 8, won.amount + 1000};
    if (student->class_score > 80 && student->leader)
        won = (Winnings){won.awards | 16, won.amount + 850};
    return won;
}

static void expect_agreement(double final_score, double class_score)
{
    Student student = {.final_score = final_score, .class_score = class_score};
    for (student.papers = 0; student.papers <= 10; student.papers++) {
        for (int flags = 0; flags < 4; flags++) {
            student.leader = flags % 2 == 1;
            student.western = flags / 2 == 1;
            const Winnings found = rules_apply(&student);
            const Winnings wanted = plainly(&student);
            ASSERT(found.awards == wanted.awards && found.amount == wanted.amount);
        }
    }
}

static void test_every_classic_student(void)
{
    for (int final_score = 0; final_score <= 100; final_score++) {
        for (int class_score = 0; class_score <= 100; class_score++)
            expect_agreement(final_score, class_score);
    }
}

static void test_province_scores(void)
{
    static const double scores[] = {-1e300,     -0.5,       80 - 1e-13, 80 + 1e-13,
                                    85 + 1e-13, 90 + 1e-13, 1e300};
    for (size_t i = 0; i < COUNT_OF(scores); i++) {
        for (size_t j = 0; j < COUNT_OF(scores); j++)
            expect_agreement(scores[i], scores[j]);
    }
}

int main(void)
{
    test_every_classic_student();
    test_province_scores();
    return expect_verdict();
}
