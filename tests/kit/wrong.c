/* Usage: wrong classic|province MISTAKE < INPUT. With an unknown MISTAKE, the answer is right. */
#include "wrong.h"

#include <stdlib.h>
#include <string.h>

static const char *chosen_mistake = "";

bool makes(const char *mistake)
{
    return strcmp(mistake, chosen_mistake) == 0;
}

void *allocate(int count, size_t size)
{
    /* Some mistakes look at the entry after the last. */
    void *memory = calloc((size_t)count + 1, size);
    if (!memory)
        exit(EXIT_FAILURE);
    return memory;
}

/* What comes of keeping the students in a map by name. */
static void merge_repeated_name(Entry *earlier, Entry *later)
{
    if (!makes("repeated-name-added-up") && !makes("repeated-name-skipped") &&
        !makes("repeated-name-overwrites"))
        return;
    for (; earlier < later; earlier++) {
        if (strcmp(earlier->name, later->name) != 0)
            continue;
        if (makes("repeated-name-added-up"))
            later->amount += earlier->amount;
        (makes("repeated-name-skipped") ? later : earlier)->amount = 0;
    }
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
        merge_repeated_name(entries, &entries[i]);
    }
}

/* libstdc++'s std::sort is stable up to 16 elements; past that, it moves its pivot to the front. */
static void sort_unstably(Entry *entries, int count)
{
    const Entry first = entries[0];
    if (count > 16) {
        entries[0] = entries[count / 2];
        entries[count / 2] = first;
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
        sort_unstably(entries, count);
    const int skipped = makes("first-row-skipped") ? 1 : 0;
    const bool prints_total = classic != makes("answer-of-the-other-dialect");
    (prints_total ? print_classic : print_province)(entries + skipped, count - skipped);
    free(entries);
    return EXIT_SUCCESS;
}
