/* Usage: wrong classic|province MISTAKE < INPUT. With an unknown MISTAKE, the answer is right. */
#include "wrong.h"

#include "wrong_sorts.h"

#include <stdlib.h>
#include <string.h>

/* A longer roster is not sorted by hand, since an exchange sort would take minutes. */
enum { MAX_SORTED = 5000 };

static const char *chosen_mistake = "";

bool makes(const char *mistake)
{
    /* Each row asks about a hundred times, and the first letter nearly always answers. */
    return mistake[0] == chosen_mistake[0] && strcmp(mistake, chosen_mistake) == 0;
}

void *allocate(int count, size_t size)
{
    /* Some mistakes look at the entry after the last. */
    void *memory = calloc((size_t)count + 1, size);
    if (!memory)
        exit(EXIT_FAILURE);
    return memory;
}

/* Entries with one name keep their input order, since qsort need not be stable. */
static int by_name(const void *left, const void *right)
{
    const Entry *one = *(const Entry *const *)left;
    const Entry *other = *(const Entry *const *)right;
    const int order = strcmp(one->name, other->name);
    return order != 0 ? order : (int)(one - other);
}

/* What comes of keeping the students in a map by name. Sorting brings equal names together. */
static void merge_repeated_names(Entry *entries, int count)
{
    if (!makes("repeated-name-added-up") && !makes("repeated-name-skipped") &&
        !makes("repeated-name-overwrites"))
        return;
    Entry **sorted = allocate(count, sizeof(Entry *));
    for (int i = 0; i < count; i++)
        sorted[i] = &entries[i];
    qsort(sorted, (size_t)count, sizeof(Entry *), by_name);
    for (int i = 1; i < count; i++) {
        if (strcmp(sorted[i - 1]->name, sorted[i]->name) != 0)
            continue;
        if (makes("repeated-name-added-up"))
            sorted[i]->amount += sorted[i - 1]->amount;
        sorted[makes("repeated-name-skipped") ? i : i - 1]->amount = 0;
    }
    free(sorted);
}

static void score_all(Entry *entries, int count)
{
    score_entry(&entries[0]);
    for (int i = 1; i < count; i++) {
        if (makes("flags-carried-to-next-row")) {
            entries[i].leader |= entries[i - 1].leader;
            entries[i].western |= entries[i - 1].western;
        }
        score_entry(&entries[i]);
        if (makes("amount-carried-to-next-row"))
            entries[i].amount += entries[i - 1].amount;
    }
    merge_repeated_names(entries, count);
}

static void sort_entries(Entry *entries, int count, Sort sort, Operator compare)
{
    Key *keys = allocate(count, sizeof *keys);
    for (int i = 0; i < count; i++)
        keys[i] = (Key){entries[i].amount, i};
    sort_keys(keys, count, sort, compare);

    Entry *unsorted = allocate(count, sizeof *unsorted);
    memcpy(unsorted, entries, (size_t)count * sizeof *entries);
    for (int i = 0; i < count; i++)
        entries[i] = unsorted[keys[i].row];

    free(keys);
    free(unsorted);
}

/* Each of these sorts is right if all students tie. Its mistake is named for the roster that shows
 * it, since many other sorts fail there in the same way. */
static void sort_by_hand(Entry *entries, int count)
{
    static const struct {
        const char *mistake;
        Sort sort;
        Operator compare;
    } ways[] = {
        {"sort-shuffles-tie-above-a-lower-row", SORT_EXCHANGE_ALL, GREATER},
        {"sort-shuffles-tie-below-lower-rows", SORT_EXCHANGE_BACKWARDS, LESS},
        {"sort-shuffles-tie-among-lower-rows", SORT_SHELL, LESS},
        {"sort-shuffles-tie-around-a-lower-row", SORT_EXCHANGE_ALL_BUT_LAST, GREATER},
        {"sort-shuffles-tie-among-mixed-amounts", SORT_SHELL_KNUTH, LESS},
        {"sort-shuffles-tie-of-five", SORT_SHELL_KNUTH, GREATER},
    };

    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; i++) {
        if (makes(ways[i].mistake) && count <= MAX_SORTED)
            sort_entries(entries, count, ways[i].sort, ways[i].compare);
    }
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    const bool classic = strcmp(argv[1], "classic") == 0;
    chosen_mistake = argv[2];
    int count = 0;
    Entry *entries = read_entries(&count, classic);
    score_all(entries, count);
    if (makes("tie-shuffled-by-unstable-sort"))
        sort_entries(entries, count, SORT_GCC, GREATER);
    sort_by_hand(entries, count);
    const int skipped = makes("first-row-skipped") ? 1 : 0;
    const bool prints_total = classic != makes("answer-of-the-other-dialect");
    (prints_total ? print_classic : print_province)(entries + skipped, count - skipped);
    free(entries);
    return EXIT_SUCCESS;
}
