#include "wrong.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool takes_tie(const Entry *later, const Entry *best)
{
    const struct {
        const char *mistake;
        bool prefers_later;
    } ways[] = {
        {"tie-goes-to-the-last", true},
        {"tie-goes-to-first-in-alphabet", strcmp(later->name, best->name) < 0},
        {"tie-goes-to-last-in-alphabet", strcmp(later->name, best->name) > 0},
        {"tie-goes-to-shorter-name", strlen(later->name) < strlen(best->name)},
        {"tie-goes-to-longer-name", strlen(later->name) > strlen(best->name)},
        {"tie-goes-to-higher-final-score", later->final_score > best->final_score},
        {"tie-goes-to-lower-final-score", later->final_score < best->final_score},
        {"tie-goes-to-higher-class-score", later->class_score > best->class_score},
        {"tie-goes-to-lower-class-score", later->class_score < best->class_score},
        {"tie-goes-to-more-papers", later->papers > best->papers},
        {"tie-goes-to-fewer-papers", later->papers < best->papers},
        {"tie-goes-to-a-leader", later->leader && !best->leader},
        {"tie-goes-to-a-westerner", later->western && !best->western},
        {"ties-only-last-listed", true},
    };
    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; i++) {
        if (makes(ways[i].mistake))
            return ways[i].prefers_later;
    }
    return false;
}

static bool takes_lead(const Entry *later, const Entry *best)
{
    if (makes("winner-has-best-final-score"))
        return later->final_score > best->final_score;
    if (makes("winner-is-the-last-row"))
        return true;
    if (makes("winner-has-most-awards"))
        return later->awards > best->awards;
    if (makes("winner-only-beats-previous-row"))
        return later->amount > later[-1].amount;
    return later->amount == best->amount ? takes_tie(later, best) : later->amount > best->amount;
}

static const Entry *find_best(const Entry *entries, int count)
{
    const Entry *best = entries;
    for (int i = 1; i < count; i++) {
        if (takes_lead(&entries[i], best))
            best = &entries[i];
    }
    return best;
}

static void print_name(const Entry *winner, const Entry *entries)
{
    const size_t length = strlen(winner->name);
    fputs(winner->name, stdout);
    if (makes("name-keeps-leftover-letters") && strlen(entries[0].name) > length)
        fputs(entries[0].name + length, stdout);
    if (makes("name-of-20-letters-runs-into-next") && length == 20)
        fputs(winner[1].name, stdout);
}

static long find_total(const Entry *entries, int count)
{
    long total = 0;
    for (int i = 0, top = -1; i < count; i++) {
        if (!makes("total-counts-only-new-leaders") || entries[i].amount > top)
            total += entries[i].amount;
        top = entries[i].amount > top ? entries[i].amount : top;
    }
    return makes("total-overflows-short")            ? (short)total
           : makes("total-overflows-unsigned-short") ? (unsigned short)total
           : makes("total-cut-to-six-digits")        ? total % 1000000
                                                     : total;
}

void print_classic(const Entry *entries, int count)
{
    const Entry *best = find_best(entries, count);
    print_name(best, entries);
    printf("\n%d\n%ld\n", best->amount, find_total(entries, count));
}

static bool is_listed(const Entry *entry, const Entry *best, int listed)
{
    const bool ties = entry->amount == best->amount;
    if (makes("ties-at-zero-not-listed"))
        return ties && entry->amount > 0;
    if (makes("ties-only-first-listed") || makes("ties-only-last-listed"))
        return entry == best;
    if (makes("ties-kept-after-being-overtaken"))
        return ties || (entry < best && entry[1].amount == entry->amount);
    if (makes("ties-end-at-a-lower-row"))
        return ties && entry == best + listed;
    if (makes("ties-drop-repeated-name"))
        return ties && (entry == best || strcmp(entry->name, best->name) != 0);
    return ties && (listed < 100 || !makes("ties-past-100-lost"));
}

/* Entries with equal keys keep their input order, since qsort need not be stable. */
static int in_listing_order(const void *left, const void *right)
{
    const Entry *one = *(const Entry *const *)left;
    const Entry *other = *(const Entry *const *)right;
    int order = 0;
    if (makes("ties-sorted-by-name"))
        order = strcmp(one->name, other->name);
    if (makes("ties-sorted-by-final-score"))
        order = (one->final_score < other->final_score) - (one->final_score > other->final_score);
    return order != 0 ? order : (int)(makes("ties-reversed") ? other - one : one - other);
}

void print_province(const Entry *entries, int count)
{
    const Entry **ties = allocate(count, sizeof(const Entry *));
    const Entry *best = find_best(entries, count);
    int listed = 0;
    for (int i = 0; i < count; i++) {
        if (is_listed(&entries[i], best, listed))
            ties[listed++] = &entries[i];
    }
    qsort(ties, (size_t)listed, sizeof(const Entry *), in_listing_order);
    for (int i = 0; i < listed; i++) {
        if (i > 0)
            putchar(makes("ties-on-separate-lines") ? '\n' : ' ');
        print_name(ties[i], entries);
    }
    printf("\n%d\n", best->amount);
    free(ties);
}
