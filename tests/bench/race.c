/* Usage, in the folder of the baselines and rosters: race SCHOLAR. ISO C can neither time nor weigh
 * another process, so this one file needs POSIX. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MAX_ROUNDS = 1000 };

/* A program, NULL for scholar, with an option, NULL for none, and the file on its input. */
typedef struct {
    const char *program;
    const char *option;
    const char *input;
} Runner;

typedef struct {
    const char *title;
    Runner ours;
    Runner theirs;
    int rounds;
    bool same_answer;
} Race;

/* clang-format off */
#define CLASSIC "../solutions/solution_classic"
#define PROVINCE "../solutions/solution_province"
#define OURS(input) {NULL, NULL, input ".in"}
#define THEIRS(program, input) {"./" program, NULL, input ".in"}
#define WITH(option, input) {NULL, option, input ".in"}
/* A million rows of some form, against scanf on the same students in a form that it can read. */
#define FORM(title, form, program, plain) \
    {"1M " title " : scanf", OURS(form "-1000000"), THEIRS(program, plain "-1000000"), 21, true}

static const Race RACES[] = {
    {"5M classic, LF : fast input", OURS("lf-5000000"), THEIRS("fast_input", "lf-5000000"), 15, true},
    {"5M classic, CRLF : fast input",
     OURS("crlf-5000000"), THEIRS("fast_input", "crlf-5000000"), 15, true},
    {"5M classic : fread alone", OURS("lf-5000000"), THEIRS("fread_only", "lf-5000000"), 15, false},
    {"5M classic : a tenth of the rows", OURS("lf-5000000"), OURS("lf-500000"), 15, false},
    {"5M classic, --list : summary", WITH("--list", "lf-5000000"), OURS("lf-5000000"), 9, false},
    FORM("classic", "lf", CLASSIC, "lf"),
    FORM("CSV", "csv", CLASSIC, "lf"),
    FORM("province", "province", PROVINCE, "province"),
    FORM("UTF-8 names", "utf8", CLASSIC, "utf8"),
    FORM("GBK names", "gbk", CLASSIC, "gbk"),
    FORM("trailing space", "trailing", CLASSIC, "lf"),
    FORM("aligned with spaces", "aligned", CLASSIC, "lf"),
    FORM("comma and space", "commas", CLASSIC, "lf"),
    FORM("Markdown table", "markdown", CLASSIC, "lf"),
    FORM("CR line ends", "cr", CLASSIC, "lf"),
    FORM("sheet, reordered, id", "sheet", CLASSIC, "lf"),
    FORM("the same, all quoted", "quoted", CLASSIC, "lf"),
    FORM("Chinese sheet, id", "chinese", CLASSIC, "utf8"),
    FORM("classic, one decimal", "fraction", CLASSIC, "lf"),
    FORM("province, 4 decimals", "precise", PROVINCE, "precise"),
    FORM("a field a line", "fields", CLASSIC, "lf"),
    FORM("three fields a line", "threes", CLASSIC, "lf"),
    {"1M province, --check : scanf",
     WITH("--check", "province-1000000"), THEIRS(PROVINCE, "province-1000000"), 21, false},
    {"100 classic : scanf", OURS("lf-100"), THEIRS(CLASSIC, "lf-100"), MAX_ROUNDS, true},
};
/* clang-format on */

/* The least time and the most memory of a runner's runs. */
typedef struct {
    double seconds;
    long kibibytes;
} Record;

static void give_up(const char *problem, const char *subject)
{
    fprintf(stderr, "race: %s: %s\n", problem, subject);
    exit(EXIT_FAILURE);
}

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Returns the seconds that the run took. */
static double run(const char *scholar, Runner runner, const char *output, Record *record)
{
    const char *program = runner.program ? runner.program : scholar;
    fflush(stdout);
    const double start = now();
    const pid_t child = fork();
    if (child == 0) {
        if (freopen(runner.input, "rb", stdin) && freopen(output, "wb", stdout))
            execl(program, program, runner.option, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage = {.ru_maxrss = 0};
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0)
        give_up("a run failed", program);
    const double seconds = now() - start;
    record->seconds = seconds < record->seconds ? seconds : record->seconds;
    record->kibibytes = usage.ru_maxrss > record->kibibytes ? usage.ru_maxrss : record->kibibytes;
    return seconds;
}

static void confirm_agreement(const char *scholar, const Race *race)
{
    Record unused = {0, 0};
    run(scholar, race->ours, "ours.out", &unused);
    run(scholar, race->theirs, "theirs.out", &unused);
    if (system("test -s ours.out && cmp ours.out theirs.out") != 0)
        give_up("the answers differ", race->title);
}

static int by_size(const void *left, const void *right)
{
    const double one = *(const double *)left;
    const double other = *(const double *)right;
    return (one > other) - (one < other);
}

/* A shared machine changes its pace from second to second. So the speed compares the two runs of
 * each round, which are close in time, and is the median of those ratios. */
static void hold_race(const char *scholar, const Race *race)
{
    Record ours = {1e9, 0};
    Record theirs = {1e9, 0};
    double speeds[MAX_ROUNDS];
    if (race->same_answer)
        confirm_agreement(scholar, race);
    for (int round = 0; round < race->rounds; round++) {
        const double seconds = run(scholar, race->ours, "/dev/null", &ours);
        speeds[round] = run(scholar, race->theirs, "/dev/null", &theirs) / seconds;
    }
    qsort(speeds, (size_t)race->rounds, sizeof speeds[0], by_size);
    printf("%-34s %8.2f %8.2f %6.2fx %8ld %8ld\n", race->title, ours.seconds * 1e3,
           theirs.seconds * 1e3, speeds[race->rounds / 2], ours.kibibytes, theirs.kibibytes);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        give_up("usage", "race SCHOLAR");
    printf("%-34s %8s %8s %7s %8s %8s\n", "scholar : baseline", "ms", ": ms", "speed", "KiB",
           ": KiB");
    for (size_t i = 0; i < sizeof RACES / sizeof RACES[0]; i++)
        hold_race(argv[1], &RACES[i]);
    return EXIT_SUCCESS;
}
