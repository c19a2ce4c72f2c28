/* The reader run on bytes in memory, with all that it says written down. */
#ifndef TESTS_TRANSCRIPT_H
#define TESTS_TRANSCRIPT_H

#include "buffer.h"
#include "reader/lines.h"
#include "scholar/reader.h"

/* Bytes to serve, and how. */
typedef struct {
    Text rest;
    size_t chunk; /* the most to give at a time, or 0 for no limit; 1 starves the fast path */
    bool fails;   /* fail where the end would be */
    bool ended;
} Feed;

/* A source that uses up `feed`. It aborts if it is read after its end, as a terminal would hang. */
Source source_of_feed(Feed *feed);

/* The first line of `text`, which is empty if there is none. It lasts until the next call. */
Line first_line_of(Text text);

/* A listener that adds a line to `messages` for each diagnostic, as "LINE:COLUMN: TEXT". A warning
 * has "warning: " before its text and a garbled error " [garbled]" after; a failure has no place.
 */
Listener listener_into(Buffer *messages);

/* What one input gave. End by transcript_free. */
typedef struct {
    Buffer students; /* a line for each as transcribe_student has it, and "-" for a case's end */
    Buffer messages;
    bool good; /* it ended in READ_END */
} Transcript;

/* Adds "NAME|FINAL|CLASS|LEADER|WESTERN|PAPERS|DIALECT", with 0 and 1 for flags and c or p. */
void transcribe_student(Buffer *students, const Student *student);

/* Reads `feed` to its end or first error. */
Transcript transcribe_feed(Feed feed, bool ignore_count);

/* Reads `input` with the default options. */
Transcript transcribe(Text input);

/* Whether two transcripts agree in everything. */
bool transcripts_agree(const Transcript *one, const Transcript *other);

/* Frees both buffers. */
void transcript_free(Transcript *transcript);

#endif
