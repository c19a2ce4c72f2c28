/* Lines to cells: blanks, separators, trimming and quotes. */
#include "expect.h"
#include "reader/cells.h"
#include "transcript.h"

/* Each cell comes out as its column and its text, in [] if bare and <> if quoted. After the last
 * comes ? if its quote is open, or ! if it is misplaced. */
static void expect_cells(const char *text, Separator separator, const char *wanted)
{
    static const char *const flaws[] = {
        [QUOTES_NONE] = "", [QUOTES_CLOSED] = "", [QUOTE_OPEN] = "?", [QUOTE_MISPLACED] = "!"};
    const Line line = first_line_of(text_of(text));
    Buffer found = NEW_BUFFER;
    Splitter splitter = {&line, separator, 0};
    for (Cell cell; splitter_next(&splitter, &cell);) {
        const bool is_quoted = cell.quotes == QUOTES_CLOSED;
        buffer_printf(&found, "%d%c%.*s%c%s", (int)line_place(&line, cell.text.bytes).column,
                      "[<"[is_quoted], (int)cell.text.length, cell.text.bytes, "]>"[is_quoted],
                      flaws[cell.quotes]);
    }
    expect_about(line.text);
    ASSERT_TEXT(found.text, wanted);
    buffer_free(&found);
}

static void test_splitting(void)
{
    expect_cells(" x \t\"y\" ", BY_BLANKS, "2[x]5[\"y\"]");
    expect_cells("x\xC2\xA0y\xE3\x80\x80李", BY_BLANKS, "1[x]4[y]8[李]");
    expect_cells("a\x01! の", BY_BLANKS, "1[a\x01!]5[の]");
    expect_cells(" \t", BY_BLANKS, "");
    expect_cells(" x y ,,\xC2\xA0李\xE3\x80\x80,", BY_COMMAS, "2[x y]7[]10[李]17[]");
    expect_cells("x\t\t y", BY_TABS, "1[x]3[]5[y]");
    expect_cells(" \"x;y\" ;\"\"\"\";\"\";z\"z", BY_SEMICOLONS, "3<x;y>10<\"\">15<>17[z\"z]");
    expect_cells("\" x \"\t\"y\"", BY_TABS, "3<x>8<y>");
    expect_cells("x,\"y,z", BY_COMMAS, "1[x]3[\"y,z]?");
    expect_cells("\"x\"y,z", BY_COMMAS, "1[\"x\"y,z]!");
    expect_cells("\"x\"\"", BY_COMMAS, "1[\"x\"\"]?");
    expect_cells("\"x\",\"y", BY_COMMAS, "2<x>5[\"y]?");
    expect_cells("| x |\"y|z\"|", BY_BARS, "1[]3[x]7<y|z>12[]");
    expect_cells(" \"x y\"  \"\" z\" ", BY_QUOTED_BLANKS, "3<x y>10<>12[z\"]");
    expect_cells("\"x\"y z", BY_QUOTED_BLANKS, "1[\"x\"y z]!");
}

static void test_wide_blanks_need_utf8(void)
{
    expect_cells("\xC0\xEE\xC2\xA0 x", BY_BLANKS, "1[\xC0\xEE\xC2\xA0]6[x]");
    expect_cells("x \xB0\xA1,y", BY_COMMAS, "1[x \xB0\xA1]6[y]");
}

static void test_picking(void)
{
    static const size_t columns[ROW_FIELDS] = {4, 1, 2, 9, 0, 3};
    const Line line = first_line_of(text_of("a,b,,d,e,,"));
    const Cells cells = cells_of(&line, BY_COMMAS, columns);
    ASSERT(cells.filled == 5 && cells.count == 7);
    ASSERT_TEXT(cells.last.text, "e");
    ASSERT(cells.picked[0].text.bytes == line.text.bytes + 7);
    ASSERT_TEXT(cells.picked[1].text, "b");
    ASSERT_TEXT(cells.picked[2].text, "");
    const Text past_the_last = cells.picked[3].text;
    ASSERT(past_the_last.length == 0 && past_the_last.bytes == line.text.bytes + 10);
}

static void test_the_most_cells(void)
{
    Buffer commas = NEW_BUFFER;
    buffer_repeat(&commas, ",", MAX_LINE);
    const Line line = first_line_of(commas.text);
    const Cells cells = cells_of(&line, BY_COMMAS, NULL);
    ASSERT(cells.count == MAX_LINE + 1 && cells.filled == 0);
    buffer_free(&commas);
}

int main(void)
{
    test_splitting();
    test_wide_blanks_need_utf8();
    test_picking();
    test_the_most_cells();
    return expect_verdict();
}
