/* The fast path: it takes plain rows, stays inside its buffer, and agrees with the general path. */
#include "expect.h"
#include "random.h"
#include "reader/header.h"
#include "reader/plain.h"
#include "transcript.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define SHEET "id,papers,name,western,final,leader,review,note"
#define TABLE "| name | avg | review | cadre | west | papers |"
#define CLOSED "name,avg,review,cadre,west,papers,id,"
#define PLACES "province;name;avg;review;papers;cadre"

/* A row with this many line ends after it is not near the end of its buffer. */
enum { MARGIN = 24 };

/* A plain row of each form. A header sets the dialect and the separator, but tabs stand for its
 * layout with spacers. */
static const struct {
    const char *header;
    const char *row;
    Dialect dialect;
    Separator separator;
} SAMPLES[] = {
    {"", "A 0 0 N N 0\n", DIALECT_CLASSIC, BY_BLANKS},
    {"", "Abcdefghijklmnopqrstuvw~ 99 9 Y N 10\r\n", DIALECT_CLASSIC, BY_BLANKS},
    {"", "Abcdefghijklmnopqrstuvwxyz 100 80.000000001 yes FALSE 999999999  \n", DIALECT_CLASSIC,
     BY_BLANKS},
    {"", "李の，é 87 82 是 否 0 \r\n", DIALECT_CLASSIC, BY_BLANKS},
    {"", "\xC2\xDB\xE3\xEF 87 82 \xCA\xC7 \xB7\xF1 0\n", DIALECT_CLASSIC, BY_BLANKS},
    {"", "A-1,87,82,Y,N,0\n", DIALECT_CLASSIC, BY_COMMAS},
    {"", "\"A; B\";87;\"82\";Y;N;0\n", DIALECT_CLASSIC, BY_SEMICOLONS},
    {"", "A B\t999999.9999\t7\t1\twest\tY\n", DIALECT_PROVINCE, BY_TABS},
    {"", "Ab,9.5,87,1,四川,N\n", DIALECT_PROVINCE, BY_COMMAS},
    {"", "  Ab   87   82  Y  N   10\n", DIALECT_CLASSIC, BY_BLANKS},
    {"", "Ab   87 82 Y N 1\n", DIALECT_CLASSIC, BY_BLANKS},
    {"", "A B, 87, 82, yes, N, 0\n", DIALECT_CLASSIC, BY_COMMAS},
    {"", " \" A \"; \"87 \"; 82 ;\" no \"; N ; \"0\" \r\n", DIALECT_CLASSIC, BY_SEMICOLONS},
    {"", "A \t 87 \t 82\tY \t N\t 0\n", DIALECT_CLASSIC, BY_TABS},
    {"", "A 1 2 3x x,9,8,7,e, N\n", DIALECT_PROVINCE, BY_COMMAS},
    {"", "A; 9; 87 ; 1; west ; Y\n", DIALECT_PROVINCE, BY_SEMICOLONS},
    {TABLE, "| Mei Li | 1  |  2 | Y | no | 3 | \n", DIALECT_UNKNOWN, BY_NOTHING},
    {SHEET, "7,1,Mei Li,1,87.5,f,82, a b \n", DIALECT_UNKNOWN, BY_NOTHING},
    {TABLE, "| Mei Li | 1 | 2 | 0  | Y | 3 |\n", DIALECT_UNKNOWN, BY_NOTHING},
    {PLACES, "west;A;101;2;3;\"1\"\n", DIALECT_UNKNOWN, BY_NOTHING},
    {SHEET ",,", ",1,A,N,87,Y,82,\n", DIALECT_UNKNOWN, BY_NOTHING},
    {"name,avg,review,cadre,west,papers,note,", "A,1,2,Y,N,3,\n", DIALECT_UNKNOWN, BY_NOTHING},
    {CLOSED, "A,1,2,Y,N,3,7,\n", DIALECT_UNKNOWN, BY_NOTHING},
    {CLOSED, "A,1,2,Y,N,3,,\n", DIALECT_UNKNOWN, BY_NOTHING},
    {CLOSED, "A,1,2,Y,N,3,\"7\"\n", DIALECT_UNKNOWN, BY_NOTHING},
    {"\"name\" avg review cadre west papers id \"\"", "A 1 2 Y N 3 \"7\"\n", DIALECT_UNKNOWN,
     BY_NOTHING},
    {"name\tavg\treview\tcadre\twest\tpapers\tid\t", "A\t1\t2\tY\tN\t3\t7\t\n", DIALECT_UNKNOWN,
     BY_NOTHING},
    {SHEET, "\"7\",\"1\",\"Li, M\",\"no\",\"87\",\"Y\",\"82\",\"\"\r\n", DIALECT_UNKNOWN,
     BY_NOTHING},
    {PLACES, "East;A;101;2;3;Y\n", DIALECT_UNKNOWN, BY_NOTHING},
    {PLACES, "西部;A;101;2;3;Y\n", DIALECT_UNKNOWN, BY_NOTHING},
    {"name|x|avg|review|cadre|west|papers", "A|x|1|2|Y|N|3\n", DIALECT_UNKNOWN, BY_NOTHING},
    {"x avg name review cadre west papers", "x 1 A 2 Y N 3\n", DIALECT_UNKNOWN, BY_NOTHING},
    {"\"name\" x avg review cadre west papers", "\"A B\" \"\" 1 2 TRUE N 3\n", DIALECT_UNKNOWN,
     BY_NOTHING},
    {"\"name\" x avg review cadre west papers", " \" A \" \" \" 1  2  Y  N  3\n", DIALECT_UNKNOWN,
     BY_NOTHING},
    {"name\tx\t\tavg\treview\tcadre\twest\tpapers\t", "A B\t\t*\t1\t2\tY\tN\t3\n", DIALECT_UNKNOWN,
     BY_TABS},
    {"name\t\tavg\treview\tcadre\twest\tpapers", "A 1 2 Y N 3\n", DIALECT_UNKNOWN, BY_NOTHING},
};

/* The buffer is allocated to the byte, so that a sanitizer sees any read outside it. */
static bool is_taken(const char *row, size_t size, PlainForm form, Student *student)
{
    char *bytes = malloc(1 + size);
    if (!bytes)
        abort();
    memset(bytes, '\n', 1 + size);
    for (size_t at = 0; row[at] != '\0' && at < size; at++)
        bytes[1 + at] = row[at];
    size_t used = 0;
    const size_t count = plain_rows((Text){bytes + 1, size}, &used, form, student, 1);
    free(bytes);
    expect_about(text_of(row));
    ASSERT(used == count * strlen(row));
    return count == 1;
}

static PlainForm form_under(const char *names, Header *header)
{
    const Line line = first_line_of(text_of(names));
    ASSERT(header_parse(header, &line) == HEADER_USABLE);
    return (PlainForm){.layout = &header->layouts.own, .separator = header->layouts.own.separator};
}

/* Which flags the general path finds to be digits. */
static DigitFlags digits_in(const char *text, const Header *header)
{
    const Line line = first_line_of(text_of(text));
    Row row;
    Misfit misfit;
    ASSERT(row_from_line(&row, &line, &header->layouts, DIALECT_UNKNOWN, &misfit));
    return digit_flags(&row);
}

static void test_it_takes_plain_rows(size_t sample)
{
    const char *row = SAMPLES[sample].row;
    const size_t length = strlen(row);
    Header header;
    Student student;
    PlainForm form = {.layout = layout_of(SAMPLES[sample].dialect)};
    if (SAMPLES[sample].header[0] != '\0') {
        form = form_under(SAMPLES[sample].header, &header);
        form.digits = digits_in(row, &header);
    }
    if (SAMPLES[sample].separator != BY_NOTHING)
        form.separator = SAMPLES[sample].separator;
    if (form.layout->from_header && SAMPLES[sample].separator == BY_TABS)
        form.layout = &header.layouts.spaced;

    for (size_t size = 0; size <= length + MARGIN; size++)
        ASSERT(is_taken(row, size, form, &student) == (size >= length && size >= MARGIN));
    /* Each short tail of a row leads the walk backwards to the buffer's first byte. */
    for (size_t cut = length / 2 + length / 4; cut < length; cut++)
        ASSERT(!is_taken(row + cut, length + MARGIN, form, &student));
}

static void test_it_leaves_the_first_warning_to_the_general_path(void)
{
    Student student;
    PlainForm form = {.layout = layout_of(DIALECT_PROVINCE), .separator = BY_BLANKS};
    ASSERT(!is_taken("A 1 2 3 West Y\n", 99, form, &student));
    form.warned_of_west = true;
    ASSERT(is_taken("A 1 2 3 West Y\n", 99, form, &student) && !student.western);
}

/* Half of them lie within a few last digits of a bar, where one bit would change an award. */
static void add_decimal(Buffer *text, Random *random)
{
    static const unsigned bars[] = {80, 85, 90};
    const bool is_close = one_in(random, 2);
    const bool is_below = one_in(random, 2);
    const unsigned places = random_below(random, 13);
    buffer_printf(text, "%u%s",
                  is_close ? PICK(random, bars) - is_below
                           : random_below(random, one_in(random, 2) ? 101 : 20000000),
                  places > 0 ? "." : "");
    for (unsigned left = places; left > 0; left--)
        buffer_printf(text, "%u", is_close && left > 2 ? 9U * is_below : random_below(random, 10));
}

static void test_scores_are_those_of_strtod(void)
{
    const PlainForm form = {.layout = layout_of(DIALECT_PROVINCE), .separator = BY_BLANKS};
    Random random = {754};
    int taken = 0;
    for (int i = 0; i < 100000; i++) {
        Buffer row = NEW_BUFFER;
        Student student;
        buffer_printf(&row, "A ");
        add_decimal(&row, &random);
        buffer_printf(&row, " 0 0 x N\n");
        if (is_taken(row.text.bytes, 99, form, &student)) {
            const volatile double wanted = strtod(row.text.bytes + 2, NULL);
            ASSERT(student.final_score == wanted);
            taken++;
        }
        buffer_free(&row);
    }
    ASSERT(taken > 5000);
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

/* The general path reads the first row, and the fast path is then offered `second`. */
static void expect_agreement_on(size_t sample, Text second)
{
    Buffer input = NEW_BUFFER;
    buffer_printf(&input, "%s\n%s", SAMPLES[sample].header, SAMPLES[sample].row);
    buffer_add(&input, second);
    buffer_printf(&input, "%s", SAMPLES[sample].row);
    buffer_repeat(&input, "\n", MARGIN);
    expect_paths_agree(input.text, false);
    buffer_free(&input);
}

/* Puts `piece` at each place in the row, and also in place of each byte. */
static void put_everywhere(size_t sample, Text piece)
{
    const Text row = text_of(SAMPLES[sample].row);
    for (size_t place = 0; place < 2 * row.length; place++) {
        Buffer changed = NEW_BUFFER;
        buffer_add(&changed, (Text){row.bytes, place / 2});
        buffer_add(&changed, piece);
        buffer_add(&changed, text_after(row, place / 2 + place % 2));
        expect_agreement_on(sample, changed.text);
        buffer_free(&changed);
    }
}

static void test_damage_in_every_place(size_t sample)
{
    static const char bytes[] = "\0\t\n\r\x1A\x1F !\"#+,-./019:;NOXYZeny|~\x7F\x80\xA6\xAF\xC2\xFF";
    static const char *const pieces[] = {"",     "\xC2\xA0", "\xE3\x80\x80", BYTE_ORDER_MARK,
                                         "\"\"", "00000000", "West",         "是"};
    for (size_t i = 0; i + 1 < sizeof bytes; i++)
        put_everywhere(sample, (Text){bytes + i, 1});
    for (size_t i = 0; i < COUNT_OF(pieces); i++)
        put_everywhere(sample, text_of(pieces[i]));
    for (size_t other = 0; other < COUNT_OF(SAMPLES); other++)
        expect_agreement_on(sample, text_of(SAMPLES[other].row));
}

/* Damage puts one space in a row. This puts them beside every separator and quote at random. */
static void test_random_padding(size_t sample)
{
    Random random = {sample};
    for (int i = 0; i < 300; i++) {
        Buffer padded = NEW_BUFFER;
        buffer_add_padded(&padded, text_of(SAMPLES[sample].row), &random);
        expect_agreement_on(sample, padded.text);
        buffer_free(&padded);
    }
}

static void expect_agreement_on_repeats(const char *start, const char *piece, size_t times,
                                        const char *end)
{
    Buffer input = NEW_BUFFER;
    buffer_printf(&input, "%s", start);
    buffer_repeat(&input, piece, times);
    buffer_printf(&input, "%s", end);
    buffer_repeat(&input, "\n", MARGIN);
    expect_paths_agree(input.text, false);
    buffer_free(&input);
}

static void test_limits(void)
{
    for (size_t past = 0; past <= 1; past++) {
        expect_agreement_on_repeats("A 0 0 N N 0\n", "x", MAX_NAME + past, " 0 0 N N 0");
        expect_agreement_on_repeats("A 0 0 N N 0\nB 0 0 N N 0", " ", MAX_LINE - 11 + past, "");
        expect_agreement_on_repeats("A 0 0 N N 0\nB 0 0 N N 100000000", "0", 1 + past, "");
    }
    expect_agreement_on_repeats("A 0 0 N N 0\nB 0 0 N N 1000000001\n", "", 0, "");
    expect_agreement_on_repeats("A,1,2,3,x,N\nA 4 5 6. x,1,2,3,y, N\n", "", 0, "");
    expect_agreement_on_repeats("A;1;2;3;x;N\nA 4 5 6. x;1;2;3;y; N\n", "", 0, "");
    expect_agreement_on_repeats("name avg class cadre west papers\nA B\t1\t2\tN\tN\t3\n",
                                "\"A\"\t1\t2\tN\tN\t3\n", 1, "");
    expect_agreement_on_repeats("A 0 0 N N 0\x1A\n", "B 0 0 N N 0\n", 9, "");
    expect_agreement_on_repeats("12000\n", "Abcdef 91.5 0 0 west N\n", 12001, "");
    expect_agreement_on_repeats("|name|avg|review|cadre|west|papers|x|\n|A|1|2|N|N|3|x|\n",
                                "|A|1|2|N|N|3|x\n", 2, "");
}

static void test_it_declines_statistics_only_under_a_header(void)
{
    static const char *const rows[] = {
        "Total,1,2,N,N,3\n",   "\" AVERAGE \",1,2,N,N,3\n",
        "平均值,1,2,N,N,3\n",  "Lowest score,1,2,N,N,3\n",
        "合 计：,1,2,N,N,3\n", "\xD7\xEE\xB8\xDF\xB7\xD6,1,2,N,N,3\n"};
    const PlainForm bare = {.layout = layout_of(DIALECT_CLASSIC), .separator = BY_COMMAS};
    Header header;
    const PlainForm sheet = form_under("name,avg,review,cadre,west,papers", &header);

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        Student student;
        ASSERT(is_taken(rows[i], 99, bare, &student));
        ASSERT(!is_taken(rows[i], 99, sheet, &student));
    }
}

static void test_wide_sheets(void)
{
    for (size_t ignored = 249; ignored <= 251; ignored++) {
        Buffer input = NEW_BUFFER;
        for (int line = 0; line < 3; line++) {
            buffer_repeat(&input, "x,", ignored);
            buffer_printf(&input,
                          line == 0 ? "name,avg,review,cadre,west,papers\n" : "A,1,2,N,Y,3\n");
        }
        expect_paths_agree(input.text, false);
        buffer_free(&input);
    }
}

static void test_many_spacers(void)
{
    for (size_t spacers = MAX_SPACERS - 7; spacers <= MAX_SPACERS + 1; spacers++) {
        Buffer input = NEW_BUFFER;
        for (int line = 0; line < 3; line++) {
            buffer_printf(&input, line == 0 ? "name\t" : "A B\t");
            buffer_repeat(&input, "\t", spacers);
            buffer_printf(&input,
                          line == 0 ? "avg\treview\tcadre\twest\tpapers\n" : "1\t2\tN\tY\t3\n");
        }

        Transcript found = transcribe(input.text);
        ASSERT_TEXT(found.students.text, "A B|1|2|0|1|3|c\nA B|1|2|0|1|3|c\n-\n");
        transcript_free(&found);
        buffer_free(&input);
    }
}

int main(void)
{
    for (size_t sample = 0; sample < COUNT_OF(SAMPLES); sample++) {
        if (sizeof(double_t) == sizeof(double) || !strchr(SAMPLES[sample].row, '.'))
            test_it_takes_plain_rows(sample);
        test_damage_in_every_place(sample);
        test_random_padding(sample);
    }
    test_it_leaves_the_first_warning_to_the_general_path();
    test_scores_are_those_of_strtod();
    test_it_declines_statistics_only_under_a_header();
    test_limits();
    test_wide_sheets();
    test_many_spacers();
    return expect_verdict();
}
