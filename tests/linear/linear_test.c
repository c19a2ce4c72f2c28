/* Inputs that tempt the reader to go over the same text again and again. It counts bytes and not
 * seconds, so a busy machine cannot change the result. */
#include "expect.h"
#include "reader/cells.h"
#include "transcript.h"

enum { REPEATS = 1000 };

/* How many bytes the two functions below have gone over. */
static size_t bytes_seen;

/* joins.c calls this in place of lines_join. */
LinesResult counted_lines_join(Lines *lines, Line *line, Line *added, Diagnostic *error)
{
    const LinesResult result = lines_join(lines, line, added, error);
    if (result == LINES_GOT_ONE)
        bytes_seen += added->text.length;
    return result;
}

/* wrapped.c calls this in place of cells_of. */
Cells counted_cells_of(const Line *line, Separator separator, const size_t *columns)
{
    bytes_seen += line->text.length;
    return cells_of(line, separator, columns);
}

/* The input is a count, and then `piece` that many times. */
static void expect_few_passes(const char *piece)
{
    Buffer input = NEW_BUFFER;
    buffer_printf(&input, "%d\n", REPEATS);
    buffer_repeat(&input, piece, REPEATS);
    expect_about(input.text);

    bytes_seen = 0;
    Transcript found = transcribe(input.text);
    ASSERT(found.good);

    /* The lower bound shows that the input does reach the code that is counted. */
    ASSERT(bytes_seen > input.text.length / 2);
    ASSERT(bytes_seen < input.text.length * 3);

    transcript_free(&found);
    buffer_free(&input);
}

int main(void)
{
    /* Each case may begin with a header whose quote no later line closes. */
    expect_few_passes("1\nA\",\"B 91 0\nN N 0\n");

    /* All rows begin in one line, which an error about any of them would describe. */
    expect_few_passes("A 91 0 N N 0 ");

    return expect_verdict();
}
