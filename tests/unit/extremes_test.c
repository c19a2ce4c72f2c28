/* Random sheets with students called Max and Min. The reader keeps only a few numbers. It must stop
 * just where a slow search that keeps every row does, by both paths. */
#include "expect.h"
#include "transcript.h"

#include <string.h>

enum { SHEETS = 5000, MOST_ROWS = 200, NUMBERS = 3 };

/* `sign` is 1 if the name may label the highest values, -1 for the lowest, and 0 for neither. */
typedef struct {
    const char *name;
    int sign;
} Label;

typedef struct {
    Label label;
    int numbers[NUMBERS]; /* the final score, the class score and the papers */
} Entry;

/* Few values make many ties. A province score may be below 0. */
static Entry random_entry(Random *random, unsigned values)
{
    static const Label labels[] = {{"Max", 1}, {"Top score", 1}, {"min", -1}, {"Maxine", 0}};

    Entry entry = {.label = one_in(random, 3) ? PICK(random, labels) : (Label){"Ada", 0}};
    for (size_t i = 0; i < NUMBERS; i++)
        entry.numbers[i] = (int)random_below(random, values);
    entry.numbers[0]--;
    return entry;
}

/* Whether number `which` of `suspect` is the extreme of the other entries, as its name says. */
static bool has_extreme(const Entry *entries, size_t count, const Entry *suspect, size_t which)
{
    bool is_shared = false;
    for (const Entry *other = entries; other < entries + count; other++) {
        const int lead = other->numbers[which] - suspect->numbers[which];
        if (lead * suspect->label.sign > 0)
            return false;
        is_shared |= other != suspect && lead == 0;
    }
    return is_shared;
}

static bool is_extreme_row(const Entry *entries, size_t count, const Entry *suspect)
{
    bool is_extreme = count >= 3 && suspect->label.sign != 0;
    for (size_t which = 0; which < NUMBERS; which++)
        is_extreme = is_extreme && has_extreme(entries, count, suspect, which);
    return is_extreme;
}

/* Whether any entry is a row of extremes. If `messages` is about one, this sets `*is_blamed`. */
static bool find_extreme_row(const Entry *entries, size_t count, Text messages, bool *is_blamed)
{
    bool is_found = false;
    for (size_t i = 0; i < count; i++) {
        if (!is_extreme_row(entries, count, &entries[i]))
            continue;

        Buffer start = NEW_BUFFER;
        buffer_printf(&start, "%d:1: the scores and papers of \"%s\" are exactly the %s",
                      (int)i + 2, entries[i].label.name,
                      entries[i].label.sign > 0 ? "highest" : "lowest");
        *is_blamed |= text_starts_with(messages, start.text.bytes);
        is_found = true;
        buffer_free(&start);
    }
    return is_found;
}

static Transcript read_by_both_paths(const Entry *entries, size_t count, Buffer *input)
{
    buffer_printf(input, "name,final,review,papers,province,leader\n");
    for (const Entry *entry = entries; entry < entries + count; entry++)
        buffer_printf(input, "%s,%d,%d,%d,east,N\n", entry->label.name, entry->numbers[0],
                      entry->numbers[1], entry->numbers[2]);
    expect_about(input->text);

    Transcript fast = transcribe(input->text);
    Transcript general = transcribe_feed((Feed){.rest = input->text, .chunk = 1}, false);
    ASSERT(transcripts_agree(&fast, &general));
    transcript_free(&general);
    return fast;
}

static size_t count_lines(const char *text)
{
    size_t lines = 0;
    for (; (text = strchr(text, '\n')); text++)
        lines++;
    return lines;
}

/* Returns whether the sheet must be refused. */
static bool test_a_sheet(Random *random)
{
    Entry entries[MOST_ROWS];
    const size_t count = 1 + random_below(random, one_in(random, 20) ? MOST_ROWS : 12);
    const unsigned values = 1 + random_below(random, 5);
    for (size_t i = 0; i < count; i++)
        entries[i] = random_entry(random, values);

    Buffer input = NEW_BUFFER;
    Transcript found = read_by_both_paths(entries, count, &input);

    size_t students = 0;
    bool is_blamed = false;
    while (students < count &&
           !find_extreme_row(entries, students + 1, found.messages.text, &is_blamed))
        students++;

    /* The transcript of a whole case has one more line, for its end. */
    const bool is_whole = students == count;
    ASSERT(found.good == is_whole);
    ASSERT(is_blamed != is_whole);
    ASSERT(count_lines(found.students.text.bytes) == students + is_whole);

    transcript_free(&found);
    buffer_free(&input);
    return !is_whole;
}

int main(void)
{
    Random random = {2005};
    int refused = 0;
    for (int i = 0; i < SHEETS; i++)
        refused += test_a_sheet(&random);

    ASSERT(refused > SHEETS / 10 && refused < SHEETS - SHEETS / 10);
    return expect_verdict();
}
