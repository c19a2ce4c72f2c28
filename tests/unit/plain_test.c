/* The fast path: it takes plain rows, stays inside its buffer, and agrees with the general path. */
#include "expect.h"
#include "random.h"
#include "reader/plain.h"
#include "transcript.h"

#include <stdlib.h>
#include <string.h>

/* The buffer is allocated to the byte, so that a sanitizer sees any read outside it. */
static size_t rows_taken(const char *rows, size_t size, PlainForm form)
{
    char *bytes = malloc(size);
    if (!bytes)
        abort();
    memset(bytes, '\n', size);
    for (size_t at = 0; rows[at] != '\0' && at + 1 < size; at++)
        bytes[at + 1] = rows[at];
    size_t used = 0;
    Student students[4];
    const size_t count = plain_rows((Text){bytes + 1, size - 1}, &used, form, students, 4);
    free(bytes);
    return count;
}

static void test_it_takes_plain_rows(void)
{
    static const struct {
        const char *row;
        PlainForm form;
    } plain[] = {
        {"A 0 0 N N 0\n", {DIALECT_CLASSIC, BY_BLANKS}},
        {"Abcdefghijklmnopqrstuvw~ 100 100 Y Y 10\r\n", {DIALECT_CLASSIC, BY_BLANKS}},
        {"A-1,87,82,Y,N,0\n", {DIALECT_CLASSIC, BY_COMMAS}},
        {"A;87;82;Y;N;0\n", {DIALECT_CLASSIC, BY_SEMICOLONS}},
        {"A\t999.999\t7\t1\twest\tY\n", {DIALECT_PROVINCE, BY_TABS}},
    };
    for (size_t i = 0; i < COUNT_OF(plain); i++) {
        const size_t length = strlen(plain[i].row);
        for (size_t size = 1; size <= PLAIN_WINDOW + length + 2; size++)
            ASSERT(rows_taken(plain[i].row, size, plain[i].form) == (size > PLAIN_WINDOW));
        /* Each tail of a row leads the walk backwards to the buffer's first byte. */
        for (size_t cut = strcspn(plain[i].row, " ,;\t"); cut < length; cut++)
            ASSERT(rows_taken(plain[i].row + cut, 1 + PLAIN_WINDOW, plain[i].form) == 0);
    }
}

static void expect_paths_agree(Text input, bool ignore_count)
{
    Transcript fast = transcribe_feed((Feed){.rest = input}, ignore_count);
    Transcript general = transcribe_feed((Feed){.rest = input, .chunk = 1}, ignore_count);
    expect_about(input);
    ASSERT(transcripts_agree(&fast, &general));
    transcript_free(&fast);
    transcript_free(&general);
}

static void add_name(Buffer *input, Random *random)
{
    for (unsigned length = 1 + random_below(random, 26); length > 0; length--)
        buffer_printf(input, "%c", 'a' + random_below(random, 26));
}

static void add_row(Buffer *input, Random *random, bool classic, char separator)
{
    static const char *const provinces[] = {"west", "west", "east", "West", "western", "Y"};
    add_name(input, random);
    for (int i = 0; i < 2; i++)
        buffer_printf(input, "%c%.*f", separator, classic ? 0 : (int)random_below(random, 5),
                      random_below(random, 1004000) / 10000.0);
    if (classic)
        buffer_printf(input, "%c%c", separator, "YN"[random_below(random, 2)]);
    else
        buffer_printf(input, "%c%u", separator, random_below(random, 1100));
    buffer_printf(input, "%c%s", separator, classic ? "Y" : PICK(random, provinces));
    if (classic)
        buffer_printf(input, "%c%u", separator, random_below(random, 11));
    else
        buffer_printf(input, "%c%c", separator, "YN"[random_below(random, 2)]);
    buffer_printf(input, one_in(random, 3) ? "\r\n" : "\n");
}

static Buffer random_input(Random *random)
{
    static const char separators[] = {' ', ' ', ' ', ',', ';', '\t'};
    const char separator = PICK(random, separators);
    const bool classic = one_in(random, 2);
    const unsigned rows = 2 + random_below(random, 6);
    Buffer input = NEW_BUFFER;
    if (!one_in(random, 4))
        buffer_printf(&input, "%u\n", one_in(random, 8) ? rows - 1 : rows);
    if (one_in(random, 4)) {
        /* With the scores swapped, a row looks plain but is not. */
        const bool swapped = one_in(random, 2);
        buffer_printf(&input, "name%c%s%c%s%c", separator, swapped ? "class" : "final", separator,
                      swapped ? "final" : "class", separator);
        buffer_printf(&input, classic ? "leader%cwest%cpapers\n" : "papers%cprovince%cleader\n",
                      separator, separator);
    }
    for (unsigned row = 0; row < rows; row++)
        add_row(&input, random, classic, separator);
    return input;
}

static void test_random_damage(void)
{
    static const char harms[] = " \t\n\r,;.\"-+0159YNyeE!#~\0\x1A\x7F\x80\xA0\xFF";
    Random random = {1051};
    for (int i = 0; i < 10000; i++) {
        Buffer input = random_input(&random);
        for (unsigned left = random_below(&random, 3); left > 0; left--)
            input.storage[random_below(&random, input.text.length)] = PICK(&random, harms);
        buffer_repeat(&input, "\n", PLAIN_WINDOW);
        expect_paths_agree(input.text, one_in(&random, 5));
        buffer_free(&input);
    }
}

static void test_every_byte_in_every_place(const char *row)
{
    Buffer input = NEW_BUFFER;
    buffer_repeat(&input, row, 3);
    buffer_repeat(&input, "\n", PLAIN_WINDOW);
    for (size_t at = strlen(row) - 1; at < 2 * strlen(row); at++) {
        const char right = input.storage[at];
        for (int byte = 0; byte < 256; byte++) {
            input.storage[at] = (char)byte;
            expect_paths_agree(input.text, false);
        }
        input.storage[at] = right;
    }
    buffer_free(&input);
}

static void test_rows_after_ctrl_z(void)
{
    Buffer input = NEW_BUFFER;
    buffer_printf(&input, "A 0 0 N N 0\x1A\n");
    buffer_repeat(&input, "B 0 0 N N 0\n", PLAIN_WINDOW);
    expect_paths_agree(input.text, false);
    buffer_free(&input);
}

static void test_many_buffers_of_rows(void)
{
    Random random = {1001};
    Buffer input = NEW_BUFFER;
    buffer_printf(&input, "12000\n");
    for (int row = 0; row <= 12000; row++)
        add_row(&input, &random, false, ' ');
    expect_paths_agree(input.text, false);
    Transcript found = transcribe(input.text);
    ASSERT(strstr(found.messages.text.bytes, "12002:1: the count says 12000 students"));
    transcript_free(&found);
    buffer_free(&input);
}

int main(void)
{
    test_it_takes_plain_rows();
    test_random_damage();
    test_every_byte_in_every_place("Abcdefghijklmnopqrs 100 9 Y N 10\r\n");
    test_every_byte_in_every_place("Ab,9.5,87,1,west,N\n");
    test_rows_after_ctrl_z();
    test_many_buffers_of_rows();
    return expect_verdict();
}
