#include "roster.h"

#include "transcript.h"

enum { FIELDS = 6, MAX_COLUMNS = FIELDS + 1 };

/* The form of one case, and where it is written. */
typedef struct {
    Random *random;
    Buffer *out;
    Dialect dialect;
    char separator; /* ' ' for blanks */
    bool may_quote;
    bool in_gbk;
    bool has_header;
    bool under_header;
    bool wraps;
    bool in_digits[FIELD_COUNT]; /* which flags are 1 and 0 */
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
    if (writer->under_header && one_in(writer->random, 8))
        buffer_printf(writer->out, "|:--|==+ --:|\n");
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
        buffer_printf(writer->out, "%s",
                      blanks[random_below(writer->random, writer->in_gbk ? 3 : 5)]);
    else
        buffer_printf(writer->out, "%s%c%s", one_in(writer->random, 4) ? " " : "",
                      writer->separator,
                      padding[random_below(writer->random, writer->in_gbk ? 4 : 5)]);
}

static void write_cell(Writer *writer, const char *text, bool needs_quotes)
{
    const bool quote = writer->may_quote && (needs_quotes || one_in(writer->random, 4));
    buffer_repeat(writer->out, "\"", quote);
    buffer_repeat(writer->out, " ", quote && one_in(writer->random, 4));
    for (; *text != '\0'; text++)
        buffer_printf(writer->out, quote && *text == '"' ? "\"%c" : "%c", *text);
    buffer_repeat(writer->out, " ", quote && one_in(writer->random, 4));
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

static void write_flag(Writer *writer, Field field, bool flag)
{
    /* The last pair needs a header. */
    static const char *const pairs[][2] = {
        {"N", "Y"}, {"n", "y"}, {"No", "yes"}, {"FALSE", "True"}, {"否", "是"}, {"f", "t"},
    };
    static const char *const in_gbk[] = {"\xB7\xF1", "\xCA\xC7"};
    static const char *const digits[] = {"0", "1"};

    const unsigned pair = random_below(writer->random, COUNT_OF(pairs) - !writer->has_header);
    const char *word = writer->in_gbk ? in_gbk[flag] : pairs[pair][flag];
    write_cell(writer, writer->in_digits[field] ? digits[flag] : word, false);
}

static void write_field(Writer *writer, const Student *student, Field field)
{
    if (field == FIELD_NAME)
        write_cell(writer, student->name.bytes,
                   student->name.bytes[0] == 'Q' || writer->separator == ' ');
    else if (field == FIELD_FINAL || field == FIELD_CLASS)
        write_number(writer, field == FIELD_FINAL ? student->final_score : student->class_score);
    else if (field == FIELD_PAPERS)
        write_number(writer, student->papers);
    else if (field == FIELD_LEADER || field == FIELD_WESTERN)
        write_flag(writer, field, field == FIELD_LEADER ? student->leader : student->western);
    else if (field == FIELD_NONE && writer->may_quote)
        write_cell(writer, "a note,\r\n\n2\r\"in\" lines", true);
    else
        write_cell(writer, field == FIELD_PROVINCE && student->western ? "west" : "east", false);
}

static Student random_student(Writer *writer)
{
    /* A name that starts with Q needs quotes in a cell. Bare words cannot hold the last two. */
    static const char *const names[] = {"A",       "YaoLin",   "李𠮷",        "O\"Neil",
                                        "Zoë-100", "Mary Ann", "Qi, \"Xin\";"};
    Random *random = writer->random;
    Student student = {.dialect = writer->dialect};
    student.name = text_of(names[random_below(random, writer->may_quote ? 7 : 5)]);
    student.final_score = random_below(random, 401) / 4.0;
    student.class_score = random_below(random, 101);
    student.papers = random_below(random, 12);
    student.leader = one_in(random, 2);
    student.western = one_in(random, 2);
    return student;
}

static void write_header(Writer *writer)
{
    /* Three listed names, two usual ones of which one needs quotes, and one in GBK. */
    static const char *const names[FIELD_COUNT][6] = {
        [FIELD_NONE] = {"id", "Note", "备注", "x", "a\nnote", "\xB1\xB8\xD7\xA2"},
        [FIELD_NAME] = {"name", "Student_Name", "姓名", "学生姓名", "Full\nname",
                        "\xD0\xD5\xC3\xFB"},
        [FIELD_FINAL] = {"final", "AVG", "期末平均成绩", "期末成绩", "Final (%)",
                         "\xC6\xDA\xC4\xA9\xB3\xC9\xBC\xA8"},
        [FIELD_CLASS] = {"review", "class-score", "班级评议成绩", "评议成绩", "Peer\r\nreview",
                         "\xB0\xE0\xBC\xB6\xC6\xC0\xD2\xE9\xB3\xC9\xBC\xA8"},
        [FIELD_LEADER] = {"leader", "CadreFlag", "学生干部", "是否班干部", "Is leader",
                          "\xCA\xC7\xB7\xF1\xB0\xE0\xB8\xC9\xB2\xBF"},
        [FIELD_WESTERN] = {"western", "West", "西部", "Western?", "Is western", "\xCE\xF7\xB2\xBF"},
        [FIELD_PAPERS] = {"papers", "NumPapers", "论文数", "论文篇数", "Published papers",
                          "\xC2\xDB\xCE\xC4\xCA\xFD"},
        [FIELD_PROVINCE] = {"province", "Province", "PROVINCE", "省份", "Home province",
                            "\xCA\xA1\xB7\xDD"},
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
        const unsigned choice =
            writer->in_gbk ? 5 : random_below(writer->random, writer->may_quote ? 5 : 4);
        write_cell(writer, names[writer->columns[i]][choice],
                   choice == 4 || writer->separator == ' ');
    }
    writer->under_header = true;
    end_line(writer);
}

static Writer random_writer(Random *random, Buffer *out, bool counted, bool in_gbk)
{
    static const char separators[] = {' ', ' ', '\t', ',', ';', '|'};
    const bool classic = one_in(random, 2);
    Writer writer = {
        .random = random,
        .out = out,
        .dialect = classic ? DIALECT_CLASSIC : DIALECT_PROVINCE,
        .columns = {FIELD_NAME, FIELD_FINAL, FIELD_CLASS, classic ? FIELD_LEADER : FIELD_PAPERS,
                    classic ? FIELD_WESTERN : FIELD_PROVINCE,
                    classic ? FIELD_PAPERS : FIELD_LEADER},
        .width = FIELDS,
        .in_gbk = in_gbk,
    };
    writer.separator = PICK(random, separators);
    writer.has_header = writer.separator == '|' || one_in(random, 2);
    writer.may_quote = writer.separator != ' ' || (writer.has_header && one_in(random, 2));
    writer.wraps = counted && !writer.has_header && writer.separator == ' ' && one_in(random, 2);
    writer.in_digits[FIELD_LEADER] = writer.has_header && one_in(random, 3);
    writer.in_digits[FIELD_WESTERN] = writer.has_header && one_in(random, 3);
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
    if (writer->has_header && one_in(writer->random, 2))
        write_header(writer);
    if (counted) {
        buffer_printf(writer->out, rows == 2 ? "two" : "%u", rows);
        (writer->wraps && is_first_count ? separate : end_line)(writer);
    }
    if (writer->has_header && !writer->under_header)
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
    const bool in_gbk = one_in(random, 5);
    Buffer text = NEW_BUFFER;
    buffer_repeat(&text, "2026 Awards\n", roster.has_title);
    if (announced)
        buffer_printf(&text, "%u\n", cases);
    for (unsigned i = 0; i < cases; i++) {
        Writer writer = random_writer(random, &text, counted, in_gbk);
        write_case(&writer, &roster.students, counted, i == 0 && !announced);
    }
    buffer_repeat(&text, "\x1A", one_in(random, 5));
    if (!in_gbk && one_in(random, 3))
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
