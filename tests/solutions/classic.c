/* A solution to the classic task, in three stages: read a student, score, report.
 * It trusts its input, as a contest solution may. */
#include <stdbool.h>
#include <stdio.h>

typedef struct {
    char name[21]; /* 20 letters, and the '\0' that ends a string */
    int final_score;
    int class_score;
    bool leader;
    bool western;
    int papers;
} Student;

/* %s and %d skip any blanks and line ends before them, but %c does so only after a space in the
 * format. That is why this reads LF and CRLF files alike. */
static bool read_student(Student *student)
{
    char leader = 'N';
    char western = 'N';
    const int fields = scanf("%20s %d %d %c %c %d", student->name, &student->final_score,
                             &student->class_score, &leader, &western, &student->papers);
    student->leader = leader == 'Y';
    student->western = western == 'Y';
    return fields == 6;
}

/* A student can win several awards, so there is no `else`. A score must be above its bar: exactly
 * 80 is not enough. */
static int score(const Student *student)
{
    int amount = 0;
    if (student->final_score > 80 && student->papers >= 1)
        amount += 8000;
    if (student->final_score > 85 && student->class_score > 80)
        amount += 4000;
    if (student->final_score > 90)
        amount += 2000;
    if (student->final_score > 85 && student->western)
        amount += 1000;
    if (student->class_score > 80 && student->leader)
        amount += 850;
    return amount;
}

int main(void)
{
    int count = 0;
    if (scanf("%d", &count) != 1)
        return 1;

    Student best = {.name = ""};
    int top = -1; /* below any amount, so that the first student takes the lead */
    long long total = 0;
    for (int i = 0; i < count; i++) {
        Student student;
        if (!read_student(&student))
            return 1;
        const int amount = score(&student);
        total += amount;
        if (amount > top) { /* with >= a later student would win a tie */
            top = amount;
            best = student;
        }
    }

    printf("%s\n%d\n%lld\n", best.name, top, total);
    return 0;
}
