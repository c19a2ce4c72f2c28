#include "scholar/reader.h"

#include "cases.h"
#include "plain.h"

#include <stdlib.h>

enum { BATCH = 64 };

struct Reader {
    size_t next; /* batch[next, count) has been read but not yet handed out */
    size_t count;
    Student batch[BATCH];
    bool general_path_only;
    Step last_step;
    Cases cases;
};

Reader *reader_new(Source source, Listener listener, ReaderOptions options)
{
    Reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->general_path_only = options.general_path_only;
        reader->cases.sorter.lines.bytes.source = source;
        reader->cases.listener = listener;
        reader->cases.ignore_count = options.ignore_count;
    }
    return reader;
}

/* Whether the last step took a row that stood alone on its line, in its dialect's own columns, and
 * nothing (such as a Ctrl-Z) forbids more. Each further plain row then only needs counting. */
static bool may_take_plain_rows(const Reader *reader)
{
    const Cases *cases = &reader->cases;
    const bool after_row = reader->last_step == STEP_STUDENT && cases->sorter.kind == LINE_ROW &&
                           !cases->wrap.has_word;
    const bool usual_columns = !cases->current.has_header || cases->current.header.is_usual;
    return after_row && usual_columns && cases->sorter.lines.cursor.ctrl_z.line == 0 &&
           !reader->general_path_only;
}

static size_t take_plain_rows(Cases *cases, Student *batch)
{
    Case *current = &cases->current;
    Lines *lines = &cases->sorter.lines;
    const uint64_t due = current->count.value > 0 ? current->count.value - current->rows : BATCH;
    const PlainForm form = {current->dialect, cases->sorter.separator};
    const size_t count = plain_rows((Text){lines->buffer, lines->end}, &lines->cursor.start, form,
                                    batch, due < BATCH ? (size_t)due : BATCH);
    lines->cursor.number += count;
    current->rows += count;
    return count;
}

static ReadEvent take_general_path(Reader *reader, const Student **student)
{
    Cases *cases = &reader->cases;
    *student = &cases->sorter.row.student;
    while (reader->last_step != STEP_END && reader->last_step != STEP_ERROR) {
        reader->last_step = cases_step(cases);
        if (reader->last_step == STEP_STUDENT)
            return READ_STUDENT;
        if (reader->last_step == STEP_CASE_END)
            return READ_CASE_END;
        if (reader->last_step == STEP_ERROR)
            notify(cases->listener, cases->error);
    }
    return reader->last_step == STEP_END ? READ_END : READ_ERROR;
}

static ReadEvent read_on(Reader *reader, const Student **student)
{
    reader->next = 0;
    reader->count =
        may_take_plain_rows(reader) ? take_plain_rows(&reader->cases, reader->batch) : 0;
    if (reader->count == 0)
        return take_general_path(reader, student);
    *student = &reader->batch[reader->next++];
    return READ_STUDENT;
}

ReadEvent reader_next(Reader *reader, const Student **student)
{
    if (reader->next == reader->count)
        return read_on(reader, student);
    *student = &reader->batch[reader->next++];
    return READ_STUDENT;
}

void reader_free(Reader *reader)
{
    free(reader);
}
