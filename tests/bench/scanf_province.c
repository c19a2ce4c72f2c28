/* The usual solution for the province dialect. */
#include "baseline.h"

#include <stdio.h>
#include <string.h>

int main(void)
{
    static char ties[1 << 24];
    size_t length = 0;
    int count = 0;
    int top = -1;
    if (scanf("%d", &count) != 1)
        return 1;
    while (count-- > 0 && length < sizeof ties - 64) {
        char name[32];
        char province[32];
        double final = 0;
        double review = 0;
        int papers = 0;
        char leader = 0;
        if (scanf("%31s %lf %lf %d %31s %c", name, &final, &review, &papers, province, &leader) !=
            6)
            return 1;
        const int amount =
            AMOUNT(final, review, leader == 'Y', strcmp(province, "west") == 0, papers);
        if (amount > top) {
            top = amount;
            length = 0;
        }
        if (amount == top)
            length += (size_t)sprintf(ties + length, " %s", name);
    }
    printf("%s\n%d\n", ties + 1, top);
    return 0;
}
