#include "wrong_sorts.h"

#include <stdbool.h>

static bool holds(Key one, Operator compare, Key other)
{
    if (one.amount == other.amount)
        return compare == LESS_OR_EQUAL || compare == GREATER_OR_EQUAL;
    return (one.amount < other.amount) == (compare == LESS || compare == LESS_OR_EQUAL);
}

static void swap(Key *keys, int i, int j)
{
    const Key kept = keys[i];
    keys[i] = keys[j];
    keys[j] = kept;
}

/* Returns whether it swapped them. */
static bool swap_if(Key *keys, int i, Operator compare, int j)
{
    if (!holds(keys[i], compare, keys[j]))
        return false;

    swap(keys, i, j);
    return true;
}

static void exchange_sort(Key *keys, int count, Sort sort, Operator compare)
{
    for (int i = 0; i < count; i++) {
        const int first = sort == SORT_EXCHANGE || sort == SORT_EXCHANGE_BACKWARDS ? i + 1 : 0;
        const int last = sort == SORT_EXCHANGE_ALL_BUT_LAST ? count - 2 : count - 1;

        for (int step = 0; first + step <= last; step++)
            swap_if(keys, i, compare, sort == SORT_EXCHANGE_BACKWARDS ? last - step : first + step);
    }
}

static void selection_sort(Key *keys, int count, Operator compare)
{
    for (int i = 0; i < count; i++) {
        int chosen = i;
        for (int j = i + 1; j < count; j++) {
            if (holds(keys[j], compare, keys[chosen]))
                chosen = j;
        }
        swap(keys, i, chosen);
    }
}

static void bubble_sort(Key *keys, int count, Sort sort, Operator compare)
{
    for (int pairs = count - 1; pairs > 0; pairs--) {
        for (int step = 0; step < pairs; step++) {
            const int i = sort == SORT_BUBBLE_BACKWARDS ? count - 2 - step : step;
            swap_if(keys, i, compare, i + 1);
        }
    }
}

/* An insertion sort of the keys that lie `gap` apart. */
static void insert_by_gap(Key *keys, int count, int gap, Operator compare)
{
    for (int next = gap; next < count; next++) {
        int i = next;
        while (i >= gap && swap_if(keys, i - gap, compare, i))
            i -= gap;
    }
}

static void shell_sort(Key *keys, int count, Operator compare)
{
    for (int gap = count / 2; gap > 0; gap /= 2)
        insert_by_gap(keys, count, gap, compare);
}

static void knuth_sort(Key *keys, int count, Operator compare)
{
    int widest = 1;
    while (widest < count / 3)
        widest = 3 * widest + 1;

    for (int gap = widest; gap > 0; gap /= 3)
        insert_by_gap(keys, count, gap, compare);
}

/* NOLINTBEGIN(misc-no-recursion): students write quicksort so */

/* It scans from both ends towards the middle key. The scans check their bounds, since <= and >= do
 * not stop at that key. */
static void hoare_sort(Key *keys, int count, Operator compare)
{
    if (count < 2)
        return;

    const Key pivot = keys[(count - 1) / 2];
    int i = 0;
    int j = count - 1;
    while (i <= j) {
        while (i < count - 1 && holds(keys[i], compare, pivot))
            i++;
        while (j > 0 && holds(pivot, compare, keys[j]))
            j--;
        if (i <= j)
            swap(keys, i++, j--);
    }

    hoare_sort(keys, j + 1, compare);
    hoare_sort(keys + i, count - i, compare);
}

/* It scans from the front, and compares with the last key. */
static void lomuto_sort(Key *keys, int count, Operator compare)
{
    if (count < 2)
        return;

    int before = 0;
    for (int i = 0; i < count - 1; i++) {
        if (holds(keys[i], compare, keys[count - 1]))
            swap(keys, before++, i);
    }
    swap(keys, before, count - 1);

    lomuto_sort(keys, before, compare);
    lomuto_sort(keys + before + 1, count - before - 1, compare);
}

/* The place of the middle one of the keys at `a`, `b` and `c`. Which of two equal ones it picks
 * decides the order of ties, so these are the comparisons that GCC's library makes. */
static int median_of(const Key *keys, int a, int b, int c, Operator compare)
{
    const bool a_before_b = holds(keys[a], compare, keys[b]);
    const int early = a_before_b ? a : b;
    const int late = a_before_b ? b : a;

    if (holds(keys[late], compare, keys[c]))
        return late;
    return holds(keys[early], compare, keys[c]) ? c : early;
}

/* Moves a median to the front, and parts the other keys by it. Returns where the second part
 * begins. The real scans do not check their bounds, which is why <= and >= crash there. */
static int part_by_median(Key *keys, int count, Operator compare)
{
    swap(keys, 0, median_of(keys, 1, count / 2, count - 1, compare));

    for (int i = 1, j = count - 1;; i++, j--) {
        while (i < count - 1 && holds(keys[i], compare, keys[0]))
            i++;
        while (j > 0 && holds(keys[0], compare, keys[j]))
            j--;
        if (i >= j)
            return i;
        swap(keys, i, j);
    }
}

/* Unlike the real one, this does not turn to a heap sort after many uneven partings. */
static void gcc_sort(Key *keys, int count, Operator compare)
{
    /* The library compares the later key with the earlier one, and insert_by_gap the reverse. */
    static const Operator reversed[OPERATOR_COUNT] = {
        [LESS] = GREATER,
        [LESS_OR_EQUAL] = GREATER_OR_EQUAL,
        [GREATER] = LESS,
        [GREATER_OR_EQUAL] = LESS_OR_EQUAL,
    };
    if (count <= 16) {
        insert_by_gap(keys, count, 1, reversed[compare]);
        return;
    }

    const int cut = part_by_median(keys, count, compare);
    gcc_sort(keys, cut, compare);
    gcc_sort(keys + cut, count - cut, compare);
}

/* NOLINTEND(misc-no-recursion) */

static void sift_down(Key *keys, int count, int parent, Operator compare)
{
    for (int child = 2 * parent + 1; child < count; child = 2 * parent + 1) {
        if (child + 1 < count && holds(keys[child + 1], compare, keys[child]))
            child++;
        if (!swap_if(keys, child, compare, parent))
            return;
        parent = child;
    }
}

static void heap_sort(Key *keys, int count, Operator compare)
{
    for (int parent = count / 2 - 1; parent >= 0; parent--)
        sift_down(keys, count, parent, compare);

    for (int last = count - 1; last > 0; last--) {
        swap(keys, 0, last);
        sift_down(keys, last, 0, compare);
    }
}

void sort_keys(Key *keys, int count, Sort sort, Operator compare)
{
    if (sort <= SORT_EXCHANGE_ALL_BUT_LAST)
        exchange_sort(keys, count, sort, compare);
    else if (sort == SORT_SELECTION)
        selection_sort(keys, count, compare);
    else if (sort == SORT_BUBBLE || sort == SORT_BUBBLE_BACKWARDS)
        bubble_sort(keys, count, sort, compare);
    else if (sort == SORT_INSERTION)
        insert_by_gap(keys, count, 1, compare);
    else if (sort == SORT_SHELL)
        shell_sort(keys, count, compare);
    else if (sort == SORT_SHELL_KNUTH)
        knuth_sort(keys, count, compare);
    else if (sort == SORT_QUICK_HOARE)
        hoare_sort(keys, count, compare);
    else if (sort == SORT_QUICK_LOMUTO)
        lomuto_sort(keys, count, compare);
    else if (sort == SORT_HEAP)
        heap_sort(keys, count, compare);
    else
        gcc_sort(keys, count, compare);
}
