/* Random sheets of known students, with spacers, lookalike columns and notes. A whole sheet gives
 * just those students. One that lacks a value or a column, has a row with a cell too few or too
 * many, or has stray quotes, is refused. */
#include "expect.h"
#include "reader/row.h"
#include "transcript.h"

#include <string.h>

enum { SHEETS = 3000, MAX_NOTES = 2, MAX_LOOKALIKES = 2, MAX_EMPTY = 2, MAX_ROWS = 5 };

/* A column holds a Field, or one of these. A lookalike of a field is LOOKALIKE + that field. */
enum { NOTES = FIELD_NONE, SPACER = FIELD_COUNT, LOOKALIKE = SPACER + 1 };

/* The form of a sheet, its flaw, and what has been written of it. */
typedef struct {
    Random *random;
    Dialect dialect;
    int columns[ROW_FIELDS + MAX_NOTES + MAX_LOOKALIKES + MAX_EMPTY + 1];
    size_t width;
    const char *separator;
    bool is_closed;  /* each line ends in a separator */
    bool is_trimmed; /* an editor took the tabs off the ends of its lines */
    const char *line_end;

    Field missing;        /* the field that is empty in one row, or FIELD_NONE */
    bool has_ditto_marks; /* two rows have a lone quote in one column of notes */
    enum { NO_SHIFT, LOST_CELL, GAINED_CELL } shift; /* what happens to one row */

    Buffer input;
    Buffer students;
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
    sheet.separator = one_in(random, 4) ? "," : "\t";
    sheet.is_closed = one_in(random, 4);
    sheet.is_trimmed = one_in(random, 2);
    sheet.line_end = one_in(random, 2) ? "\n" : "\r\n";

    const bool is_in_order = one_in(random, 2);
    for (size_t i = 0; i < ROW_FIELDS; i++)
        insert_column(&sheet, is_in_order ? i : random_below(random, i + 1),
                      (int)layout_of(sheet.dialect)->fields[i]);

    for (unsigned left = random_below(random, MAX_NOTES + 1); left > 0; left--)
        insert_column(&sheet, random_below(random, sheet.width + 1), NOTES);
    for (unsigned left = random_below(random, MAX_LOOKALIKES + 1); left > 0; left--) {
        const Field field = PICK(random, layout_of(sheet.dialect)->fields);
        insert_column(&sheet, random_below(random, sheet.width + 1), LOOKALIKE + (int)field);
    }
    for (unsigned left = random_below(random, MAX_EMPTY + 1); left > 0; left--)
        insert_column(&sheet, 1 + random_below(random, sheet.width - 1), SPACER);
    return sheet;
}

/* Whether only notes stand right of the last column that is used. */
static bool may_stop_short(const Sheet *sheet)
{
    size_t end = sheet->width;
    while (sheet->columns[end - 1] == NOTES || sheet->columns[end - 1] == SPACER)
        end--;
    return sheet->columns[end - 1] < LOOKALIKE;
}

/* Adds `line` and frees it. */
static void end_line(Sheet *sheet, Buffer *line)
{
    buffer_repeat(line, sheet->separator, sheet->is_closed);

    const bool is_trimmed = sheet->is_trimmed && may_stop_short(sheet);
    Text text = line->text;
    while (is_trimmed && text.length > 0 && text.bytes[text.length - 1] == '\t')
        text.length--;

    buffer_add(&sheet->input, text);
    buffer_printf(&sheet->input, "%s", sheet->line_end);
    buffer_free(line);
}

static const char *name_of(int column, Random *random)
{
    static const char *const known[SPACER + 1][3] = {
        [NOTES] = {"notes", "Remark", "备注"},
        [FIELD_NAME] = {"name", "姓名", "Full name"},
        [FIELD_FINAL] = {"final", "平均分", "Final exam score"},
        [FIELD_CLASS] = {"review", "班级评议", "Review score"},
        [FIELD_LEADER] = {"leader", "是否班干部", "Leader (Y/N)"},
        [FIELD_WESTERN] = {"western", "西部", "From the west"},
        [FIELD_PAPERS] = {"papers", "论文数（篇）", "Papers published"},
        [FIELD_PROVINCE] = {"province", "省份", "Home province"},
        [SPACER] = {"", "", ""},
    };
    static const char *const lookalikes[FIELD_COUNT][3] = {
        [FIELD_NAME] = {"Username", "家长姓名", "Name of tutor"},
        [FIELD_FINAL] = {"Class average", "期末排名", "Final rank"},
        [FIELD_CLASS] = {"Reviewers", "评议人数", "Class no"},
        [FIELD_LEADER] = {"Non-leader", "非干部", "Leader agrees"},
        [FIELD_WESTERN] = {"Non-western", "非西部", "West campus"},
        [FIELD_PAPERS] = {"Newspapers", "毕业论文成绩", "Paper score"},
        [FIELD_PROVINCE] = {"Non-province", "省级奖励", "Province visited"},
    };

    return column >= LOOKALIKE ? PICK(random, lookalikes[column - LOOKALIKE])
                               : PICK(random, known[column]);
}

static void write_header(Sheet *sheet)
{
    Buffer line = NEW_BUFFER;
    for (size_t i = 0; i < sheet->width; i++) {
        buffer_repeat(&line, sheet->separator, i > 0);
        buffer_printf(&line, "%s", name_of(sheet->columns[i], sheet->random));
    }
    end_line(sheet, &line);
}

static void write_value(Buffer *line, int column, const Student *student)
{
    if (column == FIELD_NAME)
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
        buffer_printf(line, student->western ? "West" : "east");
}

static Student random_student(const Sheet *sheet)
{
    static const char *const names[] = {"Ada", "Li Lei", "Mary Ann Lee", "Team 95", "张三"};
    Random *random = sheet->random;

    Student student = {.dialect = sheet->dialect};
    student.name = text_of(PICK(random, names));
    student.final_score = random_below(random, 201) / 2.0;
    student.class_score = random_below(random, 101);
    student.papers = random_below(random, 11);
    student.leader = one_in(random, 2);
    student.western = one_in(random, 2);
    return student;
}

static const char *random_note(const Sheet *sheet)
{
    static const char *const notes[] = {"", "", "3", "late", "on leave", "room 12", "2 of 30"};
    static const char *const quoted_notes[] = {"\"late\ntwice\"", "\"a b\n\nc 1\"",
                                               "\"a, b, c, d, e, f,\ng, h, i, j, k, 6\""};

    /* Between two stray quotes, a third would be misplaced, and that is another error. */
    const bool is_quoted = !sheet->has_ditto_marks && one_in(sheet->random, 4);
    return is_quoted ? PICK(sheet->random, quoted_notes) : PICK(sheet->random, notes);
}

/* The first column that holds `column`. There must be one. */
static size_t place_of(const Sheet *sheet, int column)
{
    size_t place = 0;
    while (sheet->columns[place] != column)
        place++;
    return place;
}

/* A lookalike holds the value of another student, which would pass if it were read. */
static void write_row(Sheet *sheet, bool is_flawed)
{
    const Student student = random_student(sheet);
    const Student other = random_student(sheet);
    transcribe_student(&sheet->students, &student);

    const size_t shift_at = is_flawed ? random_below(sheet->random, sheet->width) : SIZE_MAX;

    Buffer line = NEW_BUFFER;
    for (size_t i = 0, written = 0; i < sheet->width; i++) {
        if (i == shift_at && sheet->shift == LOST_CELL)
            continue;

        const int column = sheet->columns[i];
        buffer_repeat(&line, sheet->separator, written++ > 0);
        if (i == shift_at && sheet->shift == GAINED_CELL)
            buffer_printf(&line, "1%s", sheet->separator);

        if (is_flawed && sheet->has_ditto_marks && i == place_of(sheet, NOTES))
            buffer_printf(&line, "\"");
        else if (column == NOTES)
            buffer_printf(&line, "%s", random_note(sheet));
        else if (column >= LOOKALIKE)
            write_value(&line, column - LOOKALIKE, &other);
        else if (!is_flawed || column != (int)sheet->missing)
            write_value(&line, column, &student);
    }
    end_line(sheet, &line);
}

/* Writes the sheet, and reads it by both paths. */
static Transcript write_and_read(Sheet *sheet)
{
    const unsigned rows = 2 + random_below(sheet->random, MAX_ROWS - 1);
    const unsigned flawed_row = random_below(sheet->random, rows - sheet->has_ditto_marks);

    if (one_in(sheet->random, 4))
        buffer_printf(&sheet->input, "%u\n", rows);
    write_header(sheet);
    for (unsigned row = 0; row < rows; row++)
        write_row(sheet, row == flawed_row || (sheet->has_ditto_marks && row == rows - 1));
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
    Transcript found = write_and_read(&sheet);

    ASSERT(found.good);
    ASSERT_TEXT(found.students.text, sheet.students.text.bytes);
    ASSERT_TEXT(found.messages.text, "");
    free_all(&sheet, &found);
}

static void expect_refusal(Sheet *sheet, const char *cause)
{
    Transcript found = write_and_read(sheet);
    ASSERT(!found.good);
    ASSERT(strstr(found.messages.text.bytes, cause));
    free_all(sheet, &found);
}

static void test_a_missing_value_is_refused(Random *random)
{
    Sheet sheet = new_sheet(random);
    sheet.missing = PICK(random, layout_of(sheet.dialect)->fields);
    expect_refusal(&sheet, field_name(sheet.missing));
}

static void test_a_lookalike_is_not_read(Random *random)
{
    Sheet sheet = new_sheet(random);
    const Field field = PICK(random, layout_of(sheet.dialect)->fields);
    sheet.columns[place_of(&sheet, (int)field)] += LOOKALIKE;
    expect_refusal(&sheet, "may be something else");
}

static void test_ditto_marks_are_refused(Random *random)
{
    Sheet sheet = new_sheet(random);
    insert_column(&sheet, random_below(random, sheet.width + 1), NOTES);
    sheet.has_ditto_marks = true;
    expect_refusal(&sheet, "swallows a student");
}

static void test_a_shifted_row_is_refused(Random *random)
{
    static const char *const separators[] = {",", ";", "|"};
    Sheet sheet = new_sheet(random);
    sheet.separator = PICK(random, separators);
    sheet.shift = one_in(random, 2) ? LOST_CELL : GAINED_CELL;

    /* A row that is one cell short of a last column of notes may just have left its note out. */
    if (sheet.shift == LOST_CELL && sheet.columns[sheet.width - 1] == NOTES)
        insert_column(&sheet, sheet.width - 1, LOOKALIKE + FIELD_PAPERS);
    expect_refusal(&sheet, "give it a cell for each column");
}

int main(void)
{
    Random random = {2005};
    for (int i = 0; i < SHEETS; i++) {
        test_a_whole_sheet_is_read(&random);
        test_a_missing_value_is_refused(&random);
        test_a_lookalike_is_not_read(&random);
        test_ditto_marks_are_refused(&random);
        test_a_shifted_row_is_refused(&random);
    }
    return expect_verdict();
}
