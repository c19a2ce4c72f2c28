#include "lost.h"

#include <string.h>

static bool fills_layout(const Line *line, const Layout *layout)
{
    const Cells cells = cells_despite_quotes(line, layout->separator, layout->columns);
    return count_valid(&cells, layout) >= ROW_FIELDS - 1;
}

bool holds_student(const Line *line, const Layouts *header)
{
    return fills_layout(line, &header->own) ||
           (header->has_spacers && fills_layout(line, &header->spaced));
}

/* The one line of `joined` that begins at the offset `start`. */
static Line line_within(const Line *joined, size_t start)
{
    const char *bytes = joined->text.bytes;
    size_t end = start;
    while (end < joined->text.length && !is_among(bytes[end], "\r\n"))
        end++;

    return (Line){.text = {bytes + start, end - start}, .is_utf8 = joined->is_utf8};
}

/* Sets `fault` at the quote that is open where the line at the offset `start` begins. */
static void blame_quote(const Line *joined, Separator separator, size_t start, Fault *fault)
{
    Line above = *joined;
    above.text.length = start;

    const Text open_cell = cells_of(&above, separator, NULL).last.text;
    *fault = (Fault){.kind = FAULT_STRAY_QUOTE, .found = spot_of(joined, open_cell)};
}

/* One of the lines may hold the row's own student, beside the quote that opens or closes a note.
 * Any other student is a swallowed one. */
bool swallows_student(const Line *joined, Separator separator, const Layouts *header, Fault *fault)
{
    bool has_own_student = false;

    size_t start = 0;
    while (start < joined->text.length) {
        const Line line = line_within(joined, start);
        if (holds_student(&line, header)) {
            if (has_own_student || !memchr(line.text.bytes, '"', line.text.length)) {
                blame_quote(joined, separator, start, fault);
                return true;
            }
            has_own_student = true;
        }
        start += line.text.length + 1;
    }
    return false;
}
