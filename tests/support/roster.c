#include "roster.h"

#include "transcript.h"

enum { FIELDS = 6, MAX_COLUMNS = FIELDS + 1 };

/* The form of one case, and where it is written. */
typedef struct {
    Random *random;
    Buffer *out;
    Dialect dialect;
    char separator; /* ' ' for blanks */
    bool has_header;
    bool wraps;
    Field columns[MAX_COLUMNS];
    size_t width;
} Writer;

static void end_line(Writer *writer)
{
    static const char *const endings[] = {"\n", "\r\n", "\r"};
    static const char *const empty_rows[] = {"", " ", ",,,", "\t", ";;", "\"\",\"\""};
    buffer_printf(writer->out, "%s", PICK(writer->random, endings));
    while (one_in(writer->random, 8))
        buffer_printf(writer->out, "%s\n", PICK(writer->random, empty_rows));
    if (one_in(writer->random, 12))
        buffer_printf(writer->out, "\xEF\xBB\xBF");
}

static void separate(Writer *writer)
{
    static const char *const blanks[] = {" ", " ", "   ", "\xC2\xA0", "\xE3\x80\x80"};
    static const char *const padding[] = {"", "", "", " ", "\xC2\xA0"};
    if (writer->wraps && one_in(writer->random, 3))
        end_line(writer);
    else if (writer->separator == ' ')
        buffer_printf(writer->out, "%s", PICK(writer->random, blanks));
    else
        buffer_printf(writer->out, "%c%s", writer->separator, PICK(writer->random, padding));
}

static void write_cell(Writer *writer, const char *text, bool needs_quotes)
{
    const bool quote = writer->separator != ' ' && (needs_quotes || one_in(writer->random, 4));
    buffer_repeat(writer->out, "\"", quote);
    for (; *text != '\0'; text++)
        buffer_printf(writer->out, quote && *text == '"' ? "\"%c" : "%c", *text);
    buffer_repeat(writer->out, "\"", quote);
}

static void write_number(Writer *writer, double value)
{
    static const char *const formats[] = {"%g", "%g", "%g", "%.2f", "%+g", "%e", "%06.2f"};
    char text[32];
    snprintf(text, sizeof text, PICK(writer->random, formats), value);
    const bool decimal_comma = one_in(writer->random, 4);
    for (char *at = text; decimal_comma && *at != '\0'; at++) {
        if (*at == '.')
            *at = ',';
    }
    write_cell(writer, text, decimal_comma && writer->separator == ',');
}

static void write_flag(Writer *writer, bool flag)
{
    static const char *const pairs[][2] = {
        {"0", "1"}, {"N", "Y"}, {"n", "y"}, {"No", "yes"}, {"FALSE", "True"}, {"否", "是"},
    };
    const unsigned pair =
        writer->has_header ? random_below(writer->random, 6) : 1 + random_below(writer->random, 5);
    write_cell(writer, pairs[pair][flag], false);
}

static void write_field(Writer *writer, const Student *student, Field field)
{
    if (field == FIELD_NAME)
        write_cell(writer, student->name.bytes, student->name.bytes[0] == 'Q');
    else if (field == FIELD_FINAL || field == FIELD_CLASS)
        write_number(writer, field == FIELD_FINAL ? student->final_score : student->class_score);
    else if (field == FIELD_PAPERS)
        write_number(writer, student->papers);
    else if (field == FIELD_LEADER || field == FIELD_WESTERN)
        write_flag(writer, field == FIELD_LEADER ? student->leader : student->western);
    else
        write_cell(writer, field == FIELD_PROVINCE && student->western ? "west" : "east", false);
}

static Student random_student(Writer *writer)
{
    /* A name that starts with Q needs quotes in a cell. Only cells can hold the last two. */
    static const char *const names[] = {"A",       "YaoLin",   "李𠮷",        "O\"Neil",
                                        "Zoë-100", "Mary Ann", "Qi, \"Xin\";"};
    Random *random = writer->random;
    Student student = {.dialect = writer->dialect};
    student.name = text_of(names[random_below(random, writer->separator == ' ' ? 5 : 7)]);
    student.final_score = random_below(random, 401) / 4.0;
    student.class_score = random_below(random, 101);
    student.papers = random_below(random, 12);
    student.leader = one_in(random, 2);
    student.western = one_in(random, 2);
    return student;
}

static void write_header(Writer *writer)
{
    static const char *const names[FIELD_COUNT][3] = {
        [FIELD_NONE] = {"id", "Note", "备注"},
        [FIELD_NAME] = {"name", "Student_Name", "姓名"},
        [FIELD_FINAL] = {"final", "AVG", "期末平均成绩"},
        [FIELD_CLASS] = {"review", "class-score", "班级评议成绩"},
        [FIELD_LEADER] = {"leader", "CadreFlag", "学生干部"},
        [FIELD_WESTERN] = {"western", "West", "西部"},
        [FIELD_PAPERS] = {"papers", "NumPapers", "论文数"},
        [FIELD_PROVINCE] = {"province", "Province", "PROVINCE"},
    };
    writer->width += one_in(writer->random, 2);
    for (size_t i = writer->width - 1; i > 0; i--) {
        const size_t other = random_below(writer->random, i + 1);
        const Field swapped = writer->columns[i];
        writer->columns[i] = writer->columns[other];
        writer->columns[other] = swapped;
    }
    for (size_t i = 0; i < writer->width; i++) {
        if (i > 0)
            separate(writer);
        write_cell(writer, PICK(writer->random, names[writer->columns[i]]), false);
    }
    end_line(writer);
}

static Writer random_writer(Random *random, Buffer *out, bool counted)
{
    static const char separators[] = {' ', ' ', '\t', ',', ';'};
    const bool classic = one_in(random, 2);
    Writer writer = {
        .random = random,
        .out = out,
        .dialect = classic ? DIALECT_CLASSIC : DIALECT_PROVINCE,
        .columns = {FIELD_NAME, FIELD_FINAL, FIELD_CLASS, classic ? FIELD_LEADER : FIELD_PAPERS,
                    classic ? FIELD_WESTERN : FIELD_PROVINCE,
                    classic ? FIELD_PAPERS : FIELD_LEADER},
        .width = FIELDS,
    };
    writer.separator = PICK(random, separators);
    writer.has_header = one_in(random, 2);
    writer.wraps = counted && !writer.has_header && writer.separator == ' ' && one_in(random, 2);
    return writer;
}

static void write_row(Writer *writer, Buffer *students)
{
    const Student student = random_student(writer);
    transcribe_student(students, &student);
    for (size_t i = 0; i < writer->width; i++) {
        if (i > 0)
            separate(writer);
        write_field(writer, &student, writer->columns[i]);
    }
}

static void write_case(Writer *writer, Buffer *students, bool counted, bool is_first_count)
{
    const unsigned rows = 1 + random_below(writer->random, 5);
    if (counted) {
        buffer_printf(writer->out, rows == 2 ? "two" : "%u", rows);
        (writer->wraps && is_first_count ? separate : end_line)(writer);
    }
    if (writer->has_header)
        write_header(writer);
    for (unsigned row = 1; row <= rows; row++) {
        write_row(writer, students);
        (writer->wraps && row < rows ? separate : end_line)(writer);
    }
    buffer_printf(students, "-\n");
}

Roster roster_new(Random *random, bool counted)
{
    Roster roster = {NEW_BUFFER, NEW_BUFFER, false};
    const unsigned cases = counted ? 1 : 1 + random_below(random, 3);
    const bool announced = !counted && one_in(random, 3);
    counted = counted || announced || cases > 1 || one_in(random, 2);
    roster.has_title = counted && one_in(random, 5);
    Buffer text = NEW_BUFFER;
    buffer_repeat(&text, "2026 Awards\n", roster.has_title);
    if (announced)
        buffer_printf(&text, "%u\n", cases);
    for (unsigned i = 0; i < cases; i++) {
        Writer writer = random_writer(random, &text, counted);
        write_case(&writer, &roster.students, counted, i == 0 && !announced);
    }
    buffer_repeat(&text, "\x1A", one_in(random, 5));
    if (one_in(random, 3))
        buffer_add_utf16(&roster.input, text.text, one_in(random, 2));
    else
        buffer_add(&roster.input, text.text);
    buffer_free(&text);
    return roster;
}

void roster_free(Roster *roster)
{
    buffer_free(&roster->input);
    buffer_free(&roster->students);
}
