/* How users' text is quoted, and how messages are printed. */
#include "buffer.h"
#include "expect.h"
#include "scholar/diagnostic.h"

#include <errno.h>

static void test_quoting(void)
{
    static const struct {
        Text text;
        const char *quote;
    } examples[] = {
        {BYTES(""), "\"\""},
        {BYTES("%s%n"), "\"%s%n\""},
        {BYTES("a\0\t\x1B\x7F"), "\"a\\x00\\x09\\x1B\\x7F\""},
        {BYTES("é李𠮷£한\xF4\x8F\xBF\xBF\xE0\xA4\x85"), "\"é李𠮷£한\xF4\x8F\xBF\xBF\xE0\xA4\x85\""},
        {BYTES("\xF0\x90\x80\x80\xE0\xA0\x80\xED\x9F\xBF"),
         "\"\xF0\x90\x80\x80\xE0\xA0\x80\xED\x9F\xBF\""},
        {BYTES("\xF0\x8F\xBF\xBF\xE0\x9F\xBF\xC1\xBF"),
         "\"\\xF0\\x8F\\xBF\\xBF\\xE0\\x9F\\xBF\\xC1\\xBF\""},
        {BYTES("\xC2\x80\xC2\xA0\xC2\xA1"), "\"\\u0080\\u00a0\xC2\xA1\""},
        {BYTES("\xC2\x9B"), "\"\\u009b\""}, /* a control past ASCII */
        {BYTES("1\xE2\x80\x8B\xE2\x80\x8F\xEF\xBB\xBF\xC2\xAD"),
         "\"1\\u200b\\u200f\\ufeff\\u00ad\""},
        {BYTES("\xC0\xEE"), "\"\\xC0\\xEE\""},                   /* GBK */
        {BYTES("\xE6\x9D"), "\"\\xE6\\x9D\""},                   /* cut short */
        {BYTES("\xE6\x9D!"), "\"\\xE6\\x9D!\""},                 /* interrupted */
        {BYTES("\xE0\x80\x80"), "\"\\xE0\\x80\\x80\""},          /* overlong */
        {BYTES("\xF0\x80\x80\x80"), "\"\\xF0\\x80\\x80\\x80\""}, /* overlong */
        {BYTES("\xED\xA0\x80"), "\"\\xED\\xA0\\x80\""},          /* a surrogate */
        {BYTES("\xF4\x90\x80\x80"), "\"\\xF4\\x90\\x80\\x80\""}, /* past Unicode */
        {BYTES("\xF5\x80\x80\x80"), "\"\\xF5\\x80\\x80\\x80\""},
        {BYTES("李李李李李李李李李李李李李李李李李李李李李李"),
         "\"李李李李李李李李李李李李李李李李李李李李李...\""},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const Quoted quote = quoted(examples[i].text);
        ASSERT_TEXT(text_of(quote.text), examples[i].quote);
    }
}

static void test_the_edges_of_what_is_invisible(void)
{
    static const char *const invisible[] = {"\u00AD", "\u061C", "\u180E", "\u2000",
                                            "\u200F", "\u2028", "\u202F", "\u205F",
                                            "\u206F", "\uFE00", "\uFE0F", "\uFEFF"};
    static const char *const visible[] = {
        "\u00AC", "\u00AE", "\u061B", "\u061D", "\u180D", "\u180F", "\u1FFF", "\u2010",
        "\u2027", "\u2030", "\u205E", "\u2070", "\uFDFF", "\uFE10", "\uFEFE", "\uFF00"};
    for (size_t i = 0; i < COUNT_OF(invisible); i++)
        ASSERT(is_invisible(text_of(invisible[i])));
    for (size_t i = 0; i < COUNT_OF(visible); i++)
        ASSERT(!is_invisible(text_of(visible[i])));
}

static void test_cutting(void)
{
    ASSERT_TEXT(text_cut(text_of("ab𠮷c"), 5), "ab");
    ASSERT_TEXT(text_cut(text_of("ab𠮷c"), 6), "ab𠮷");
    ASSERT(text_cut(text_of("a\x80\x80\x80\x80\x80\x80\x80"), 6).length == 3);
}

static void expect_printed(const char *file, Diagnostic diagnostic, const char *line)
{
    FILE *stream = scratch_stream();
    diagnostic_print(stream, file, &diagnostic);
    Buffer printed = buffer_of_stream(stream);
    ASSERT_TEXT(printed.text, line);
    buffer_free(&printed);
}

static void test_printing(void)
{
    const Place place = {UINT64_C(5000000000), 11};
    expect_printed("a.in", error_at(place, "no %d", 7), "a.in:5000000000:11: error: no 7\n");
    expect_printed("a.in", (Diagnostic){SEVERITY_ERROR, {2, 1}, true, "no"},
                   "a.in:2:1: error: no (this is not UTF-8 text; save the file as UTF-8)\n");
    expect_printed("a.in", warning_at(place, "hm"), "a.in:5000000000:11: warning: hm\n");
    expect_printed("%s\n\x1B", failure("gone"), "scholar: %s\\x0A\\x1B: gone\n");
    expect_printed(NULL, allocation_failure(), "scholar: out of memory\n");
    errno = 0;
    expect_printed(NULL, write_failure(), "scholar: cannot write the output: write failed\n");
}

int main(void)
{
    test_quoting();
    test_the_edges_of_what_is_invisible();
    test_cutting();
    test_printing();
    return expect_verdict();
}
