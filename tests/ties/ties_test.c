/* Usage: ties_test classic|province CASE...
 * Walks the ways to sort the students and pick the winners. A way that passes every CASE must be
 * right on every small roster. */
#include "buffer.h"
#include "expect.h"
#include "scholar/reader.h"
#include "scholar/rules.h"
#include "transcript.h"
#include "wrong_sorts.h"

#include <stdlib.h>
#include <string.h>

/* The small rosters have up to SMALL_ROWS students, with each mix of so many AMOUNTS. */
enum { SMALL_ROWS = 8, AMOUNTS = 3, MAX_ROWS = 200, MAX_CASES = 20 };

typedef struct {
    Key keys[MAX_ROWS];
    int count;
} Roster;

typedef struct {
    Sort sort;
    Operator compare;
    bool reads_backwards;
    bool searches; /* it looks for the top amount, and does not trust the end where it starts */
    bool lists_ties;
} Way;

static int highest_amount(const Roster *roster)
{
    int top = 0;
    for (int i = 0; i < roster->count; i++) {
        if (roster->keys[i].amount > top)
            top = roster->keys[i].amount;
    }
    return top;
}

/* The winners that `way` picks from `roster` as it stands. */
static Roster pick(const Roster *roster, Way way)
{
    const int last = roster->count - 1;
    const int top =
        way.searches ? highest_amount(roster) : roster->keys[way.reads_backwards ? last : 0].amount;

    Roster winners = {.count = 0};
    for (int i = 0; i <= last && (way.lists_ties || winners.count == 0); i++) {
        const Key key = roster->keys[way.reads_backwards ? last - i : i];
        if (key.amount == top)
            winners.keys[winners.count++] = key;
    }
    return winners;
}

static bool is_right_on(const Roster *roster, Way way)
{
    const Roster wanted = pick(roster, (Way){.searches = true, .lists_ties = way.lists_ties});

    Roster sorted = *roster;
    sort_keys(sorted.keys, sorted.count, way.sort, way.compare);
    const Roster found = pick(&sorted, way);

    return found.count == wanted.count &&
           memcmp(found.keys, wanted.keys, (size_t)found.count * sizeof(Key)) == 0;
}

/* Counts up, with the amounts as digits. After the last roster of one size comes a longer one. */
static void next_roster(Roster *roster)
{
    for (int i = 0; i < roster->count; i++) {
        if (++roster->keys[i].amount < AMOUNTS)
            return;
        roster->keys[i].amount = 0;
    }

    roster->keys[roster->count] = (Key){0, roster->count};
    roster->count++;
}

static bool is_right_on_small_rosters(Way way)
{
    for (Roster roster = {.count = 1}; roster.count <= SMALL_ROWS; next_roster(&roster)) {
        if (!is_right_on(&roster, way))
            return false;
    }
    return true;
}

static Roster read_case(const char *path)
{
    FILE *file = fopen(path, "rb");
    Buffer messages = NEW_BUFFER;
    Reader *reader =
        file ? reader_new(source_of_stream(file, false), listener_into(&messages), false) : NULL;
    if (!reader)
        abort();

    Roster roster = {.count = 0};
    const Student *student = NULL;
    for (; roster.count < MAX_ROWS && reader_next(reader, &student) == READ_STUDENT; roster.count++)
        roster.keys[roster.count] = (Key){(int)rules_apply(student).amount, roster.count};
    ASSERT(reader_next(reader, &student) == READ_END);

    reader_free(reader);
    buffer_free(&messages);
    fclose(file);
    return roster;
}

/* Returns whether `way` passes the `cases`, which end in an empty one. */
static bool test_way(Way way, const Roster *cases)
{
    for (; cases->count > 0; cases++) {
        if (!is_right_on(cases, way))
            return false;
    }

    if (!ASSERT(is_right_on_small_rosters(way)))
        printf("  sort %d, operator %d, backwards %d, searches %d\n", (int)way.sort,
               (int)way.compare, way.reads_backwards, way.searches);
    return true;
}

int main(int argc, char **argv)
{
    static Roster cases[MAX_CASES + 1];
    if (argc < 3 || argc - 2 > MAX_CASES)
        return EXIT_FAILURE;
    for (int i = 2; i < argc; i++)
        cases[i - 2] = read_case(argv[i]);

    /* If the cases failed every way, the walk below would check nothing. */
    const bool lists_ties = strcmp(argv[1], "province") == 0;
    const Way stable = {.sort = SORT_INSERTION, .compare = LESS, .lists_ties = lists_ties};
    ASSERT(test_way(stable, cases));

    int passed = 0;
    for (Sort sort = 0; sort < SORT_COUNT; sort++) {
        for (Operator compare = 0; compare < OPERATOR_COUNT; compare++) {
            for (int picking = 0; picking < 4; picking++)
                passed +=
                    test_way((Way){sort, compare, picking % 2, picking / 2, lists_ties}, cases);
        }
    }

    printf("%d of %d ways pass\n", passed, 4 * SORT_COUNT * OPERATOR_COUNT);
    return expect_verdict();
}
