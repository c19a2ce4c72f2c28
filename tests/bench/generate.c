/* Usage: generate FORM ROWS FILE. All forms of one size hold the same values, which are uniform,
 * and the same names of 1 to 20 letters unless they have Chinese ones of 2 to 4 characters. */
#include "../support/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* In a row, these letters stand for values and all else for itself: i the row's number; n, u and g
 * the name in English, UTF-8 and GBK; f and c the scores; l and w the flags, L and W
 * the same in Chinese; p papers; v province; > spaces that line the next column up. */
typedef struct {
    const char *name;
    const char *top; /* the format of the first line, which is given the count */
    const char *row;
    int decimals;
} Form;

#define COLUMNS(q)                                                                                 \
    q "id" q "," q "papers" q "," q "name" q "," q "western" q "," q "final" q "," q "leader" q    \
      "," q "review" q "\n"

#define TABLE "| name | final | review | leader | western | papers |\n|---|---|---|---|---|---|\n"

static const Form FORMS[] = {
    {"lf", "%ld\n", "n f c l w p\n", 0},
    {"crlf", "%ld\r\n", "n f c l w p\r\n", 0},
    {"cr", "%ld\r", "n f c l w p\r", 0},
    {"trailing", "%ld\n", "n f c l w p \n", 0},
    {"utf8", "%ld\n", "u f c l w p\n", 0},
    {"gbk", "%ld\n", "g f c l w p\n", 0},
    {"fraction", "%ld\n", "n f c l w p\n", 1},
    {"fields", "%ld\n", "n\nf\nc\nl\nw\np\n", 0},
    {"threes", "%ld\n", "n f c\nl w p\n", 0},
    {"csv", "%ld\n", "n,f,c,l,w,p\n", 0},
    {"commas", "%ld\n", "n, f, c, l, w, p\n", 0},
    {"aligned", "%ld\n", "n>f>c>l>w>p\n", 0},
    {"markdown", TABLE, "| n>| f>| c>| l>| w>| p>|\n", 0},
    {"sheet", COLUMNS(""), "i,p,n,w,f,l,c\n", 0},
    {"quoted", COLUMNS("\""), "\"i\",\"p\",\"n\",\"w\",\"f\",\"l\",\"c\"\n", 0},
    {"chinese", "学号,姓名,期末成绩,评议成绩,是否班干部,是否西部,论文篇数\n", "i,u,f,c,L,W,p\n", 0},
    {"province", "%ld\n", "n f c p v l\n", 1},
    {"precise", "%ld\n", "n f c p v l\n", 4},
};

/* The write_ functions for a value return how many characters they wrote. */

static int write_name(Random *random, char script, FILE *out)
{
    static const char letters[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    const unsigned length =
        script == 'n' ? 1 + random_below(random, 20) : 2 + random_below(random, 3);
    for (unsigned at = 0; at < length; at++) {
        /* No English label has z in second place, and no Chinese one holds 明. The label 例 lies
         * below the characters that are drawn. GBK has no sheet here. */
        if (script == 'g')
            fprintf(out, "%c%c", 0xB0 + random_below(random, 39), 0xA1 + random_below(random, 94));
        else if (at == 1 || (script == 'u' && at == 3))
            fputs(script == 'n' ? "z" : "明", out);
        else if (script == 'n')
            putc(letters[random_below(random, sizeof letters - 1)], out);
        else
            fprintf(out, "%c%c%c", 0xE5 + random_below(random, 5), 0x80 + random_below(random, 64),
                    0x80 + random_below(random, 64));
    }
    return (int)length;
}

/* A fraction comes off the whole score, which leaves it on the same side of every bar. */
static int write_score(Random *random, unsigned whole, int decimals, FILE *out)
{
    const double fraction = decimals > 0 && whole > 0 ? random_below(random, 9000) / 1e4 : 0;
    return fprintf(out, "%.*f", decimals, whole - fraction);
}

static int write_flag(bool flag, bool in_chinese, FILE *out)
{
    static const char *const words[2][2] = {{"N", "Y"}, {"否", "是"}};
    fputs(words[in_chinese][flag], out);
    return 1;
}

static void write_row(const Form *form, long row, Random *values, FILE *out)
{
    static const char *const provinces[] = {"west", "east", "north", "south", "central"};
    const unsigned final = random_below(values, 101);
    const unsigned review = random_below(values, 101);
    const bool leader = one_in(values, 2);
    const bool western = one_in(values, 2);
    const unsigned papers = random_below(values, 11);
    Random details = {random_below(values, UINT32_MAX)};
    Random name = details;
    int written = 0; /* the characters of the last value */
    for (const char *part = form->row; *part != '\0'; part++) {
        if (strchr("nug", *part))
            written = write_name(&name, *part, out);
        else if (strchr("fc", *part))
            written = write_score(&details, *part == 'f' ? final : review, form->decimals, out);
        else if (strchr("lwLW", *part))
            written = write_flag(strchr("lL", *part) ? leader : western, strchr("LW", *part), out);
        else if (strchr("ip", *part))
            written = fprintf(out, "%ld", *part == 'i' ? row : (long)papers);
        else if (*part == 'v')
            fputs(PICK(&details, provinces), out);
        else if (*part == '>')
            fprintf(out, "%*s", (part[-1] == 'n' ? 21 : 4) - written, "");
        else
            putc(*part, out);
    }
}

int main(int argc, char **argv)
{
    const Form *form = NULL;
    for (size_t i = 0; argc == 4 && i < sizeof FORMS / sizeof FORMS[0]; i++)
        form = strcmp(argv[1], FORMS[i].name) == 0 ? &FORMS[i] : form;
    FILE *out = form ? fopen(argv[3], "wb") : NULL;
    if (!out)
        return EXIT_FAILURE;
    const long rows = strtol(argv[2], NULL, 10);
    Random values = {2005};
    fprintf(out, form->top, rows);
    for (long row = 0; row < rows; row++)
        write_row(form, row, &values, out);
    return fclose(out) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
