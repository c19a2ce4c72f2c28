#include "transcript.h"

#include <stdlib.h>
#include <string.h>

static size_t read_feed(void *context, char *buffer, size_t size, const char **why)
{
    Feed *feed = context;
    if (feed->ended)
        abort();
    size_t count = size < feed->rest.length ? size : feed->rest.length;
    if (feed->chunk > 0 && count > feed->chunk)
        count = feed->chunk;
    memcpy(buffer, feed->rest.bytes, count);
    feed->rest = text_after(feed->rest, count);
    feed->ended = count == 0;
    if (feed->ended && feed->fails)
        *why = "the disk broke";
    return count;
}

Source source_of_feed(Feed *feed)
{
    return (Source){read_feed, feed};
}

Line first_line_of(Text text)
{
    static Lines lines;
    static Feed feed;
    Line line;
    Diagnostic error;
    feed = (Feed){.rest = text};
    lines_init(&lines, source_of_feed(&feed));
    if (lines_next(&lines, &line, &error) == LINES_FAILED)
        abort();
    return line;
}

static void write_down(void *messages, const Diagnostic *diagnostic)
{
    const Place place = diagnostic->place;
    if (diagnostic->severity != SEVERITY_FAILURE)
        buffer_printf(messages, "%lu:%lu: ", (unsigned long)place.line,
                      (unsigned long)place.column);
    buffer_printf(messages, "%s%s%s\n", diagnostic->severity == SEVERITY_WARNING ? "warning: " : "",
                  diagnostic->text, diagnostic->garbled ? " [garbled]" : "");
}

Listener listener_into(Buffer *messages)
{
    return (Listener){write_down, messages};
}

void transcribe_student(Buffer *students, const Student *student)
{
    buffer_add(students, student->name);
    buffer_printf(students, "|%.17g|%.17g|%d|%d|%lu|%c\n", student->final_score,
                  student->class_score, student->leader, student->western,
                  (unsigned long)student->papers, student->dialect == DIALECT_CLASSIC ? 'c' : 'p');
}

Transcript transcribe_feed(Feed feed, bool ignore_count)
{
    Transcript transcript = {NEW_BUFFER, NEW_BUFFER, false};
    Reader *reader =
        reader_new(source_of_feed(&feed), listener_into(&transcript.messages), ignore_count);
    const Student *student = NULL;
    ReadEvent event = READ_STUDENT;
    while (event == READ_STUDENT || event == READ_CASE_END) {
        event = reader_next(reader, &student);
        if (event == READ_STUDENT)
            transcribe_student(&transcript.students, student);
        else if (event == READ_CASE_END)
            buffer_printf(&transcript.students, "-\n");
    }
    if (reader_next(reader, &student) != event) /* the last event must stick */
        abort();
    transcript.good = event == READ_END;
    reader_free(reader);
    return transcript;
}

Transcript transcribe(Text input)
{
    return transcribe_feed((Feed){.rest = input}, false);
}

bool transcripts_agree(const Transcript *one, const Transcript *other)
{
    return one->good == other->good && text_is(one->students.text, other->students.text.bytes) &&
           text_is(one->messages.text, other->messages.text.bytes);
}

void transcript_free(Transcript *transcript)
{
    buffer_free(&transcript->students);
    buffer_free(&transcript->messages);
}
