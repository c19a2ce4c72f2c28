#include "scholar/reader.h"

#include "cases.h"

#include <stdlib.h>

struct Reader {
    Step last_step;
    Cases cases;
};

Reader *reader_new(Source source, Listener listener, ReaderOptions options)
{
    Reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->cases.sorter.lines.bytes.source = source;
        reader->cases.listener = listener;
        reader->cases.ignore_count = options.ignore_count;
    }
    return reader;
}

ReadEvent reader_next(Reader *reader, Student *student)
{
    Cases *cases = &reader->cases;
    while (reader->last_step != STEP_END && reader->last_step != STEP_ERROR) {
        reader->last_step = cases_step(cases);
        if (reader->last_step == STEP_STUDENT) {
            *student = cases->sorter.row.student;
            return READ_STUDENT;
        }
        if (reader->last_step == STEP_CASE_END)
            return READ_CASE_END;
        if (reader->last_step == STEP_ERROR)
            cases->listener.hear(cases->listener.context, &cases->error);
    }
    return reader->last_step == STEP_END ? READ_END : READ_ERROR;
}

void reader_free(Reader *reader)
{
    free(reader);
}
