/* The usual solution for the classic dialect. */
#include "baseline.h"

#include <stdio.h>
#include <string.h>

int main(void)
{
    char name[32];
    char best[32] = "";
    int count = 0;
    int top = -1;
    long long total = 0;
    if (scanf("%d", &count) != 1)
        return 1;
    while (count-- > 0) {
        int final = 0;
        int review = 0;
        int papers = 0;
        char leader = 0;
        char western = 0;
        if (scanf("%31s %d %d %c %c %d", name, &final, &review, &leader, &western, &papers) != 6)
            return 1;
        const int amount = AMOUNT(final, review, leader == 'Y', western == 'Y', papers);
        total += amount;
        if (amount > top) {
            top = amount;
            memcpy(best, name, sizeof best);
        }
    }
    printf("%s\n%d\n%lld\n", best, top, total);
    return 0;
}
