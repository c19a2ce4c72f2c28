/* Items as cases. This file hides what counts mean, and where a header may stand. */
#include "scholar/reader.h"

#include "fault.h"
#include "items.h"

#include <inttypes.h>
#include <stdlib.h>

#define WAY_OUT " (--ignore-count reads the rows as they are)"

/* A count of students or of cases, and how many of them have come. */
typedef struct {
    uint64_t promised; /* 0 if there was no count */
    uint64_t found;
    Place place;
} Tally;

/* The case being read. */
typedef struct {
    Tally rows;
    Separator separator; /* that of its last row */
    Layouts header;      /* it is in use only if `expect` points to it */
    Expect expect;
} Case;

/* What an item leads to: an event for the caller, or STEP_ON to the next item without one. */
typedef enum {
    STEP_STUDENT = READ_STUDENT,
    STEP_CASE_END = READ_CASE_END,
    STEP_END = READ_END,
    STEP_ERROR = READ_ERROR,
    STEP_ON
} Step;

struct Reader {
    Listener listener;
    bool ignore_count;
    Step last_step;
    const Student *next; /* the students from here up to `end` are yet to be handed out */
    const Student *end;
    Tally cases;
    Case current;
    Item item;
    bool item_is_due;  /* `item` has ended a case, and must be taken once more for the next one */
    uint64_t odd_line; /* the first line under a header since the last row that was no row, or 0 */
    Items items;
    Lines lines;
};

Reader *reader_new(Source source, Listener listener, bool ignore_count)
{
    Reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->listener = listener;
        reader->ignore_count = ignore_count;
        lines_init(&reader->lines, source);
        items_init(&reader->items, &reader->lines, listener);
    }
    return reader;
}

void reader_free(Reader *reader)
{
    free(reader);
}

static bool is_full(Tally tally)
{
    return tally.promised > 0 && tally.found == tally.promised;
}

/* A sheet may end in a total, or in rows that hold only their number and so pass for counts. */
static void note_odd_line(Reader *reader)
{
    const Item *item = &reader->item;
    const bool is_odd = item->kind == ITEM_COUNT || item->kind == ITEM_OTHER;

    if (item->kind == ITEM_ROWS)
        reader->odd_line = 0;
    else if (is_odd && reader->current.expect.header && reader->odd_line == 0)
        reader->odd_line = item->place.line;
}

static ItemKind take_item(Reader *reader)
{
    Case *current = &reader->current;
    const Tally *rows = &current->rows;
    current->expect.rows_due = rows->promised > 0 ? rows->promised - rows->found : UINT64_MAX;

    if (!reader->item_is_due)
        items_next(&reader->items, &current->expect, &reader->item);
    reader->item_is_due = false;

    note_odd_line(reader);
    return reader->item.kind;
}

static Step refuse(const Reader *reader, Diagnostic error)
{
    notify(reader->listener, error);
    return STEP_ERROR;
}

/* Refuses the input for an `error` about a count, which an odd line may have caused. */
static Step refuse_counting(const Reader *reader, Diagnostic error)
{
    if (reader->odd_line > 0)
        diagnostic_append(&error, "; delete line %" PRIu64 " if it is no student and no count",
                          reader->odd_line);
    return refuse(reader, error);
}

/* Refuses a count that is not met. If `tally` is full, the current item is one too many. */
static Step refuse_count(const Reader *reader, const Tally *tally)
{
    const bool of_rows = tally == &reader->current.rows;
    Diagnostic error = error_at(is_full(*tally) ? reader->item.place : tally->place,
                                "the count says %" PRIu64 " %s%s, but ", tally->promised,
                                of_rows ? "student" : "case", tally->promised == 1 ? "" : "s");

    if (is_full(*tally)) {
        const Quoted found = quoted(reader->item.text);
        diagnostic_append(&error, "more follows: %s", found.text);
        error.garbled = reader->item.kind == ITEM_OTHER && reader->item.error.garbled;
    } else {
        diagnostic_append(&error, "%" PRIu64 " follow%s", tally->found,
                          tally->found == 1 ? "s" : "");
    }

    if (of_rows)
        diagnostic_append(&error, WAY_OUT);
    return refuse_counting(reader, error);
}

static Step refuse_empty(const Reader *reader, Place place)
{
    return refuse_counting(reader, error_at(place, "no students: a roster needs at least one"));
}

/* Only a count, or the end of input, shows that a case is whole. */
static Step finish_case(Reader *reader)
{
    reader->current = (Case){.rows.found = 0};
    reader->cases.found++;
    reader->item_is_due = true;
    return STEP_CASE_END;
}

static Step on_end(Reader *reader)
{
    const Tally *rows = &reader->current.rows;
    if (rows->found < rows->promised)
        return refuse_count(reader, rows);
    if (rows->found > 0)
        return finish_case(reader);

    /* No case is open. */
    if (reader->cases.found == 0)
        return refuse_empty(reader, (Place){1, 1});
    if (reader->cases.found < reader->cases.promised)
        return refuse_count(reader, &reader->cases);
    return STEP_END;
}

/* Refuses the current item, which is not the one kind that may come here. An item that failed keeps
 * its own error, and any other gets `error`. */
static Step refuse_sequel(const Reader *reader, Diagnostic error)
{
    return refuse(reader, reader->item.kind == ITEM_FAILED ? reader->item.error : error);
}

static Step on_zero_count(Reader *reader)
{
    const Place place = reader->item.place;
    if (reader->cases.found == 0)
        return refuse_empty(reader, place);

    if (take_item(reader) == ITEM_END)
        return on_end(reader);
    return refuse_sequel(reader, error_at(place, "a count of 0 marks the end, but more follows"));
}

static Step begin_case(Reader *reader)
{
    const Item *item = &reader->item;
    if (item->count == 0)
        return on_zero_count(reader);
    if (item->count > MAX_COUNT)
        return refuse(reader,
                      error_at(item->place, "the count is past the limit of %" PRIu64, MAX_COUNT));
    if (is_full(reader->cases))
        return refuse_count(reader, &reader->cases);

    reader->current.rows = (Tally){.promised = item->count, .place = item->place};
    reader->current.expect.wrapping = WRAP_FREELY;

    /* The input's first count may be the number of cases, and then a second one comes next. */
    const bool is_first_count = reader->cases.found == 0 && reader->cases.promised == 0;
    reader->current.expect.count_may_come = is_first_count;
    return STEP_ON;
}

static Step on_count(Reader *reader)
{
    Case *current = &reader->current;
    if (reader->ignore_count) {
        /* With no count to check against, a short row could take the next count for its papers. */
        current->expect.wrapping = WRAP_WITHIN_LINE;
        current->expect.count_may_come = true;
        return STEP_ON;
    }

    if (is_full(current->rows))
        return finish_case(reader);

    const bool follows_count = current->rows.promised > 0;
    if (follows_count && !current->expect.count_may_come)
        return refuse_count(reader, &current->rows);
    if (current->rows.found > 0)
        return refuse_counting(
            reader,
            error_at(reader->item.place, "a count cannot follow rows that had none" WAY_OUT));

    /* Of two counts in a row, the first is the number of cases. */
    if (follows_count)
        reader->cases = current->rows;
    return begin_case(reader);
}

/* Where the rows above had no header, --ignore-count is no way out, as they may be in this header's
 * order. They are after `sort`, but after `cat` they may come from another file. */
static Diagnostic misplaced_header(const Case *current, Place place)
{
    if (!current->expect.header)
        return error_at(place,
                        "this header stands below rows that had none; "
                        "move it to the top if it is theirs, or else give them their own");
    return error_at(place, "a case has one header at most, above its first row" WAY_OUT);
}

static void use_header(Reader *reader, const Header *header)
{
    reader->current.header = header->layouts;
    reader->current.expect.header = &reader->current.header;
}

/* A header after a full case belongs to the next case, whose count must stand under it. */
static Step on_header_of_next_case(Reader *reader)
{
    const Header header = reader->item.header;
    const Place place = reader->item.place;

    items_next(&reader->items, &(Expect){.header = &header.layouts}, &reader->item);
    if (reader->item.kind != ITEM_COUNT)
        return refuse_sequel(reader, misplaced_header(&reader->current, place));

    const Step step = finish_case(reader);
    use_header(reader, &header);
    return step;
}

/* Whether `header` may stand here, in a case that is not full. */
static bool allows_header(const Reader *reader, const Header *header)
{
    const Case *current = &reader->current;
    if (current->expect.header)
        return reader->ignore_count;
    if (current->rows.found == 0)
        return true;

    /* The rows above have been read in their dialect's order. */
    return reader->ignore_count && !may_reorder_row(&header->layouts, current->separator);
}

static Step on_header(Reader *reader)
{
    const Case *current = &reader->current;
    const Header *header = &reader->item.header;
    if (header->kind == HEADER_FAULTY)
        return refuse(reader, header->error);
    if (is_full(current->rows))
        return on_header_of_next_case(reader);
    if (!allows_header(reader, header))
        return refuse(reader, misplaced_header(current, reader->item.place));

    use_header(reader, header);
    return STEP_ON;
}

static Step on_rows(Reader *reader)
{
    Case *current = &reader->current;
    const Item *item = &reader->item;
    const Dialect dialect = item->students[0].dialect;
    if (is_full(current->rows))
        return refuse_count(reader, &current->rows);
    if (current->rows.found > 0 && dialect != current->expect.dialect)
        return refuse(reader, dialect_error(item->place, dialect));

    current->expect.dialect = dialect;
    current->expect.count_may_come = reader->ignore_count;
    current->rows.found += item->count;
    current->separator = item->separator;

    reader->next = item->students;
    reader->end = item->students + item->count;
    return STEP_STUDENT;
}

/* Below a full case, what matters is that there is a line at all, not what is wrong with it. */
static Step on_other_line(const Reader *reader)
{
    if (is_full(reader->current.rows))
        return refuse_count(reader, &reader->current.rows);
    return refuse(reader, reader->item.error);
}

static Step take_step(Reader *reader)
{
    switch (take_item(reader)) {
    case ITEM_ROWS:
        return on_rows(reader);
    case ITEM_COUNT:
        return on_count(reader);
    case ITEM_HEADER:
        return on_header(reader);
    case ITEM_END:
        return on_end(reader);
    case ITEM_OTHER:
        return on_other_line(reader);
    default:
        return refuse(reader, reader->item.error);
    }
}

/* Takes items until there is something to tell the caller. The end and an error are told again. */
static ReadEvent next_event(Reader *reader)
{
    const bool is_over = reader->last_step == STEP_END || reader->last_step == STEP_ERROR;
    if (is_over)
        return (ReadEvent)reader->last_step;

    do
        reader->last_step = take_step(reader);
    while (reader->last_step == STEP_ON);
    return (ReadEvent)reader->last_step;
}

ReadEvent reader_next(Reader *reader, const Student **student)
{
    const bool has_student_at_hand = reader->next != reader->end;
    if (!has_student_at_hand) {
        const ReadEvent event = next_event(reader);
        if (event != READ_STUDENT)
            return event;
    }

    *student = reader->next++;
    return READ_STUDENT;
}
