/* Random sheets with empty columns, as they are pasted from a spreadsheet. Each gives the students
 * that were written, and a value that is missing is never passed over in silence. */
#include "expect.h"
#include "reader/row.h"
#include "transcript.h"

#include <string.h>

enum { SHEETS = 5000, MAX_NOTES = 3, MAX_EMPTY = 2, MAX_ROWS = 5 };

/* It stands in place of a Field for an empty column. FIELD_NONE is a column of notes. */
enum { SPACER = FIELD_COUNT };

/* The form of a sheet, and what has been written of it. */
typedef struct {
    Random *random;
    Dialect dialect;
    int columns[ROW_FIELDS + MAX_NOTES + MAX_EMPTY];
    size_t width;
    bool is_trimmed; /* an editor took the tabs off the ends of its lines */
    const char *line_end;

    Buffer input;
    Buffer students;
    bool has_short_row;
} Sheet;

static void insert_column(Sheet *sheet, size_t at, int column)
{
    int *place = sheet->columns + at;
    memmove(place + 1, place, (sheet->width++ - at) * sizeof *place);
    *place = column;
}

static Sheet new_sheet(Random *random)
{
    Sheet sheet = {.random = random, .input = NEW_BUFFER, .students = NEW_BUFFER};
    sheet.dialect = one_in(random, 2) ? DIALECT_CLASSIC : DIALECT_PROVINCE;
    sheet.is_trimmed = one_in(random, 2);
    sheet.line_end = one_in(random, 2) ? "\n" : "\r\n";

    const bool is_in_order = one_in(random, 2);
    for (size_t i = 0; i < ROW_FIELDS; i++)
        insert_column(&sheet, is_in_order ? i : random_below(random, i + 1),
                      (int)layout_of(sheet.dialect)->fields[i]);

    for (unsigned left = random_below(random, MAX_NOTES + 1); left > 0; left--)
        insert_column(&sheet, random_below(random, sheet.width + 1), FIELD_NONE);
    for (unsigned left = 1 + random_below(random, MAX_EMPTY); left > 0; left--)
        insert_column(&sheet, 1 + random_below(random, sheet.width - 1), SPACER);
    return sheet;
}

/* Adds `line` and frees it. */
static void end_line(Sheet *sheet, Buffer *line)
{
    Text text = line->text;
    while (sheet->is_trimmed && text.length > 0 && text.bytes[text.length - 1] == '\t') {
        text.length--;
        sheet->has_short_row = true;
    }

    buffer_add(&sheet->input, text);
    buffer_printf(&sheet->input, "%s", sheet->line_end);
    buffer_free(line);
}

static void write_header(Sheet *sheet)
{
    static const char *const names[SPACER + 1] = {
        "notes", "name", "final", "review", "leader", "western", "papers", "province", "",
    };

    Buffer line = NEW_BUFFER;
    for (size_t i = 0; i < sheet->width; i++)
        buffer_printf(&line, "%s%s", i > 0 ? "\t" : "", names[sheet->columns[i]]);
    end_line(sheet, &line);
}

static void write_cell(Buffer *line, int column, const Student *student, Random *random)
{
    static const char *const notes[] = {
        "", "", "3", "late", "on leave", "room 12", "2 of 30", "\"late\ntwice\"", "\"a b\n\nc 1\"",
    };

    if (column == FIELD_NONE)
        buffer_printf(line, "%s", PICK(random, notes));
    else if (column == FIELD_NAME)
        buffer_add(line, student->name);
    else if (column == FIELD_FINAL || column == FIELD_CLASS)
        buffer_printf(line, "%g",
                      column == FIELD_FINAL ? student->final_score : student->class_score);
    else if (column == FIELD_PAPERS)
        buffer_printf(line, "%u", (unsigned)student->papers);
    else if (column == FIELD_LEADER)
        buffer_printf(line, student->leader ? "Y" : "N");
    else if (column == FIELD_WESTERN)
        buffer_printf(line, student->western ? "Y" : "N");
    else if (column == FIELD_PROVINCE)
        buffer_printf(line, student->western ? "west" : "east");
}

/* Leaves the cell of the field `missing` empty, unless that is FIELD_NONE. */
static void write_row(Sheet *sheet, Field missing)
{
    static const char *const names[] = {"Ada", "Li Lei", "Mary Ann Lee", "张三"};
    Random *random = sheet->random;

    Student student = {.dialect = sheet->dialect};
    student.name = text_of(PICK(random, names));
    student.final_score = random_below(random, 201) / 2.0;
    student.class_score = random_below(random, 101);
    student.papers = random_below(random, 11);
    student.leader = one_in(random, 2);
    student.western = one_in(random, 2);
    transcribe_student(&sheet->students, &student);

    Buffer line = NEW_BUFFER;
    for (size_t i = 0; i < sheet->width; i++) {
        buffer_repeat(&line, "\t", i > 0);
        if (missing == FIELD_NONE || sheet->columns[i] != (int)missing)
            write_cell(&line, sheet->columns[i], &student, random);
    }
    end_line(sheet, &line);
}

/* Writes a sheet in which one row lacks the field `missing`, and reads it by both paths. */
static Transcript write_and_read(Sheet *sheet, Field missing)
{
    const unsigned rows = 1 + random_below(sheet->random, MAX_ROWS);
    const unsigned faulty_row = random_below(sheet->random, rows);

    if (one_in(sheet->random, 4))
        buffer_printf(&sheet->input, "%u\n", rows);
    write_header(sheet);
    for (unsigned row = 0; row < rows; row++)
        write_row(sheet, row == faulty_row ? missing : FIELD_NONE);
    buffer_printf(&sheet->students, "-\n");

    Transcript fast = transcribe(sheet->input.text);
    Transcript general = transcribe_feed((Feed){.rest = sheet->input.text, .chunk = 1}, false);
    expect_about(sheet->input.text);
    ASSERT(transcripts_agree(&fast, &general));
    transcript_free(&general);
    return fast;
}

static void free_all(Sheet *sheet, Transcript *found)
{
    buffer_free(&sheet->input);
    buffer_free(&sheet->students);
    transcript_free(found);
}

static void test_a_whole_sheet_is_read(Random *random)
{
    Sheet sheet = new_sheet(random);
    Transcript found = write_and_read(&sheet, FIELD_NONE);

    ASSERT_TEXT(found.students.text, sheet.students.text.bytes);
    if (sheet.has_short_row)
        ASSERT(strstr(found.messages.text.bytes, "cells separated by tabs, but this row has"));
    else
        ASSERT_TEXT(found.messages.text, "");
    free_all(&sheet, &found);
}

static void test_a_missing_value_is_named(Random *random)
{
    Sheet sheet = new_sheet(random);
    const Field missing = PICK(random, layout_of(sheet.dialect)->fields);
    Transcript found = write_and_read(&sheet, missing);

    ASSERT(strstr(found.messages.text.bytes, field_name(missing)));
    free_all(&sheet, &found);
}

int main(void)
{
    Random random = {2005};
    for (int i = 0; i < SHEETS; i++) {
        test_a_whole_sheet_is_read(&random);
        test_a_missing_value_is_named(&random);
    }
    return expect_verdict();
}
