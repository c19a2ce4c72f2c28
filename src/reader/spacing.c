#include "spacing.h"

#include "fields.h"

/* The blanks from `start` to `end` lie either between two words or at an edge of the line. */
static void check_gap(Listener listener, const Line *line, size_t start, size_t end)
{
    const Text gap = {line->text.bytes + start, end - start};
    const bool is_edge = start == 0 || end == line->text.length;
    if (text_is(gap, is_edge ? "" : " "))
        return;
    const char *expected = !is_edge     ? "one space between fields"
                           : start == 0 ? "no blank at the start of the line"
                                        : "no blank at the end of the line";
    const Quoted found = quoted(gap);
    notify(listener,
           error_at(line_place(line, start), "expected %s, found %s", expected, found.text));
}

static void check_gaps(Listener listener, const Line *line)
{
    Splitter splitter = splitter_of(line, BY_BLANKS);
    size_t start = 0;
    for (Cell word; splitter_next(&splitter, &word); start = splitter.offset)
        check_gap(listener, line, start, splitter.offset - word.text.length);
    if (start == 0)
        notify(listener, error_at(line_place(line, 0), "expected no blank line"));
    else
        check_gap(listener, line, start, line->text.length);
}

void spacing_check_text(Spacing *spacing, const Line *line, Encoding encoding)
{
    if (line->had_byte_order_mark && !spacing->told_of_mark) {
        spacing->told_of_mark = true;
        notify(spacing->listener,
               error_at(line_place(line, 0), "expected no byte order mark, found that of %s",
                        encoding == ENCODING_8_BIT ? "UTF-8" : "UTF-16"));
    }
    check_gaps(spacing->listener, line);
}

void spacing_check_ending(Spacing *spacing, const Line *line)
{
    const Place end = line_place(line, line->text.length);
    if (line->ending == ENDING_NONE) {
        notify(spacing->listener,
               error_at(end, "expected LF after the last line, found the end of input"));
    } else if (line->ending != ENDING_LF && !spacing->told_of_cr) {
        spacing->told_of_cr = true;
        notify(spacing->listener, error_at(end, "expected lines to end in LF, found %s",
                                           line->ending == ENDING_CRLF ? "CRLF" : "CR"));
    }
}
