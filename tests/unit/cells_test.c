/* Lines to cells: blanks, separators, trimming and quotes. */
#include "buffer.h"
#include "expect.h"
#include "reader/cells.h"

static Line line_of(const char *text)
{
    return (Line){.text = text_of(text), .number = 1, .has_wide_blanks = true};
}

/* Each cell comes out as its column and its text, in [] if bare, <> if quoted, ?? if open, !! if
 * misquoted. */
static void expect_cells(Line line, Separator separator, const char *wanted)
{
    Buffer found = NEW_BUFFER;
    Splitter splitter = splitter_of(&line, separator);
    for (Cell cell; cell_next(&splitter, &cell);)
        buffer_printf(&found, "%d%c%.*s%c", (int)line_place(&line, cell.text.bytes).column,
                      "[<?!"[cell.quoting], (int)cell.text.length, cell.text.bytes,
                      "]>?!"[cell.quoting]);
    expect_about(line.text);
    ASSERT_TEXT(found.text, wanted);
    buffer_free(&found);
}

static void test_splitting(void)
{
    expect_cells(line_of(" x \t\"y\" "), BY_BLANKS, "2[x]5[\"y\"]");
    expect_cells(line_of("x\xC2\xA0y\xE3\x80\x80李"), BY_BLANKS, "1[x]4[y]8[李]");
    expect_cells(line_of(" x y ,,\xC2\xA0李\xE3\x80\x80,"), BY_COMMAS, "2[x y]7[]10[李]17[]");
    expect_cells(line_of("x\t\t y"), BY_TABS, "1[x]3[]5[y]");
    expect_cells(line_of(" \"x;y\" ;\"\"\"\";\"\";z\"z"), BY_SEMICOLONS,
                 "3<x;y>10<\"\">15<>17[z\"z]");
    expect_cells(line_of("\" x \"\t\"y\""), BY_TABS, "3<x>8<y>");
    expect_cells(line_of("x,\"y,z"), BY_COMMAS, "1[x]3?\"y,z?");
    expect_cells(line_of("\"x\"y,z"), BY_COMMAS, "1!\"x\"y,z!");
    expect_cells(line_of("\"x\"\""), BY_COMMAS, "1?\"x\"\"?");
    expect_cells(line_of("| x |\"y|z\"|"), BY_BARS, "1[]3[x]7<y|z>12[]");
    expect_cells(line_of(" \"x y\"  \"\" z\" "), BY_QUOTED_BLANKS, "3<x y>10<>12[z\"]");
    expect_cells(line_of("\"x\"y z"), BY_QUOTED_BLANKS, "1!\"x\"y z!");
}

static void test_wide_blanks_need_utf8(void)
{
    Line gbk = line_of("\xC0\xEE\xC2\xA0 x");
    gbk.has_wide_blanks = false;
    expect_cells(gbk, BY_BLANKS, "1[\xC0\xEE\xC2\xA0]6[x]");
    gbk.text = text_of("x \xB0\xA1,y");
    expect_cells(gbk, BY_COMMAS, "1[x \xB0\xA1]6[y]");
}

static void test_picking(void)
{
    static const size_t columns[ROW_FIELDS] = {1, 2, 3, 4, 8, 9};
    const Line line = line_of("a,b,,d,e,,");
    Split split;
    split_line(&split, &line, BY_COMMAS, columns);
    ASSERT(split.filled == 5 && split.count == 7);
    ASSERT_TEXT(split.picked[0].text, "b");
    ASSERT_TEXT(split.picked[1].text, "");
    ASSERT(split.last.text.bytes == line.text.bytes + 7 && split.last.quoting == CELL_BARE);
    ASSERT(split.picked[5].text.length == 0 && split.picked[5].text.bytes == line.text.bytes + 10);
}

int main(void)
{
    test_splitting();
    test_wide_blanks_need_utf8();
    test_picking();
    return expect_verdict();
}
