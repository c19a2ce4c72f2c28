/* The usual contest fast input: a block from fread, an inlined byte getter, no validation. */
#include <stdio.h>
#include <string.h>

static char block[1 << 16];
static const char *next;
static const char *end;

static inline int get_byte(void)
{
    if (next == end) {
        next = block;
        end = block + fread(block, 1, sizeof block, stdin);
        if (next == end)
            return EOF;
    }
    return *next++;
}

static inline int get_visible(void)
{
    int byte = get_byte();
    while (byte != EOF && byte <= ' ')
        byte = get_byte();
    return byte;
}

static inline int get_number(void)
{
    int number = 0;
    for (int byte = get_visible(); byte >= '0'; byte = get_byte())
        number = number * 10 + byte - '0';
    return number;
}

int main(void)
{
    char name[32] = "";
    char best[32] = "";
    int top = -1;
    long long total = 0;
    for (int count = get_number(); count > 0; count--) {
        size_t length = 0;
        for (int byte = get_visible(); byte > ' '; byte = get_byte())
            name[length++] = (char)byte;
        name[length] = '\0';
        const int final = get_number();
        const int review = get_number();
        const int leader = get_visible();
        const int western = get_visible();
        const int papers = get_number();
        const int amount = (final > 80 && papers > 0 ? 8000 : 0) +
                           (final > 85 && review > 80 ? 4000 : 0) + (final > 90 ? 2000 : 0) +
                           (final > 85 && western == 'Y' ? 1000 : 0) +
                           (review > 80 && leader == 'Y' ? 850 : 0);
        total += amount;
        if (amount > top) {
            top = amount;
            memcpy(best, name, sizeof best);
        }
    }
    printf("%s\n%d\n%lld\n", best, top, total);
    return 0;
}
