#include "wrapped.h"

#include "fault.h"

static void start_line(Walk *walk)
{
    walk->words = (Splitter){walk->line, BY_BLANKS, 0};
    walk->has_shape = false;
}

void walk_start(Walk *walk, Lines *lines, Line *line, bool may_cross)
{
    walk->lines = lines;
    walk->line = line;
    walk->may_cross = may_cross;
    start_line(walk);
}

Text walk_word(Walk *walk)
{
    Cell word;
    splitter_next(&walk->words, &word);
    return word.text;
}

/* Takes the next word, which is empty if there is none. Returns false if no line could be read. */
static bool take_word(Walk *walk, Cell *word, Diagnostic *error)
{
    if (splitter_next(&walk->words, word) || !walk->may_cross)
        return true;

    if (next_filled_line(walk->lines, walk->line, false, error) == LINES_FAILED)
        return false;

    start_line(walk);
    splitter_next(&walk->words, word);
    return true;
}

/* An error tells of the line where the row began, which may be gone by then. Many rows may begin in
 * one line, so it is measured only once. */
static void measure_line(Walk *walk, const Layout *header)
{
    if (walk->has_shape)
        return;

    const Cells words = cells_of(walk->line, BY_BLANKS, NULL);
    walk->shape = shape_of(&words, header);
    walk->has_shape = true;
}

ItemKind walk_row(Walk *walk, Row *row, const Layout *header, Dialect known, Place *start,
                  Diagnostic *error)
{
    measure_line(walk, header);

    Fault fault;
    Draft draft = draft_start(row, header, known);
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        Cell word;
        if (!take_word(walk, &word, error))
            return ITEM_FAILED;

        if (i == 0)
            *start = line_place(walk->line, word.text.bytes);
        if (!draft_add(&draft, walk->line, &word, &fault)) {
            *error = wrapped_error(&(Misfit){fault, walk->shape}, *start);
            return ITEM_BAD_WORDS;
        }
    }
    return ITEM_ROWS;
}

bool walk_has_words(const Walk *walk)
{
    return !holds_only(walk->line, walk->words.at, "");
}
