/* The floor: reading the input and doing nothing with it. */
#include <stdio.h>

int main(void)
{
    static char block[1 << 16];
    while (fread(block, 1, sizeof block, stdin) == sizeof block)
        continue;
    return ferror(stdin);
}
