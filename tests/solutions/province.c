/* A solution to the province task, in three stages: read a student, score, report.
 * It trusts its input, as a contest solution may. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    char name[65536];   /* the statement sets no limit, so be generous */
    double final_score; /* a float would round 80.000001 down to 80 */
    double class_score;
    long long papers;
    bool western;
    bool leader;
} Student;

/* %c skips blanks only after a space in the format. The others always skip them, line ends too. */
static bool read_student(Student *student)
{
    char province[65536];
    char leader = 'N';
    if (scanf("%65535s %lf %lf %lld %65535s %c", student->name, &student->final_score,
              &student->class_score, &student->papers, province, &leader) != 6)
        return false;
    student->western = strcmp(province, "west") == 0;
    student->leader = leader == 'Y';
    return true;
}

/* A student can win several awards, so there is no `else`. Exactly 80 is not above 80. */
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

/* The names that tie for the top, with a space before each. */
static char *names;
static size_t length;
static size_t capacity;

/* Any number of students may tie, so the memory doubles whenever it runs out. */
static void add_name(const char *name)
{
    const size_t needed = length + strlen(name) + 2; /* the space, and the '\0' at the end */
    if (needed > capacity) {
        capacity = 2 * needed;
        char *larger = realloc(names, capacity);
        if (!larger)
            exit(1);
        names = larger;
    }
    length += (size_t)sprintf(names + length, " %s", name);
}

int main(void)
{
    long long count = 0;
    if (scanf("%lld", &count) != 1 || count < 1)
        return 1;
    int top = 0;
    for (long long i = 0; i < count; i++) {
        Student student;
        if (!read_student(&student))
            return 1;
        const int amount = score(&student);
        if (amount > top) {
            top = amount;
            length = 0; /* those who tied before are overtaken */
        }
        if (amount == top)
            add_name(student.name);
    }
    printf("%s\n%d\n", names + 1, top); /* + 1 skips the first space */
    return 0;
}
