/* Usage: generate lf|crlf|csv|sheet|province ROWS FILE. Every classic form of one size holds
 * the same students: names of 1 to 20 letters, and uniform values. A sheet is CSV with a
 * header and an id column, which keeps it off the fast path. */
#include "../support/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void write_name(Random *random, FILE *out)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    for (unsigned length = 1 + random_below(random, 20); length > 0; length--)
        putc(letters[random_below(random, sizeof letters - 1)], out);
}

static void write_classic(Random *random, FILE *out, char separator)
{
    for (int i = 0; i < 2; i++)
        fprintf(out, "%c%u", separator, random_below(random, 101));
    for (int i = 0; i < 2; i++)
        fprintf(out, "%c%c", separator, one_in(random, 2) ? 'Y' : 'N');
    fprintf(out, "%c%u", separator, random_below(random, 11));
}

static void write_province(Random *random, FILE *out)
{
    static const char *const provinces[] = {"west", "east", "north", "south", "central"};
    for (int i = 0; i < 2; i++)
        fprintf(out, " %.1f", random_below(random, 1001) / 10.0);
    fprintf(out, " %u", random_below(random, 11));
    fprintf(out, " %s", PICK(random, provinces));
    fprintf(out, " %c", one_in(random, 2) ? 'Y' : 'N');
}

int main(int argc, char **argv)
{
    FILE *out = argc == 4 ? fopen(argv[3], "wb") : NULL;
    if (!out)
        return EXIT_FAILURE;
    const char *form = argv[1];
    const char *ending = strcmp(form, "crlf") == 0 ? "\r\n" : "\n";
    const long rows = strtol(argv[2], NULL, 10);
    Random random = {2005};
    const bool is_sheet = strcmp(form, "sheet") == 0;
    if (is_sheet)
        fputs("id,name,final,review,leader,western,papers\n", out);
    else
        fprintf(out, "%ld%s", rows, ending);
    for (long row = 0; row < rows; row++) {
        if (is_sheet)
            fprintf(out, "%ld,", row);
        write_name(&random, out);
        if (strcmp(form, "province") == 0)
            write_province(&random, out);
        else
            write_classic(&random, out, is_sheet || strcmp(form, "csv") == 0 ? ',' : ' ');
        fputs(ending, out);
    }
    return fclose(out) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
