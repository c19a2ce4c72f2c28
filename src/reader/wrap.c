#include "wrap.h"

#include <string.h>

static void next_word_of_line(Wrap *wrap)
{
    wrap->has_word = splitter_next(&wrap->rest, &wrap->word);
}

static void enter_line(Wrap *wrap, const Line *line)
{
    wrap->rest = splitter_of(line, BY_BLANKS);
    next_word_of_line(wrap);
}

void wrap_from_start(Wrap *wrap, const Line *line, const Diagnostic *suspicion)
{
    Split split;
    split_line(&split, line, BY_BLANKS);
    const bool several_whole_rows = split.count > ROW_FIELDS && split.count % ROW_FIELDS == 0;
    wrap->has_suspicion = !several_whole_rows;
    wrap->suspicion = *suspicion;
    wrap->at_line_start = true;
    enter_line(wrap, line);
}

void wrap_after_count(Wrap *wrap, const Line *line)
{
    wrap->has_suspicion = false;
    enter_line(wrap, line);
    next_word_of_line(wrap);
}

/* Moves to the next line once this one has no word left. At the end of input `word` stays as the
 * last line left it: empty, and placed after the last word. */
static bool find_word(Wrap *wrap, Sorter *sorter, Diagnostic *error)
{
    if (wrap->has_word)
        return true;
    if (!sorter_next(sorter, NULL, error))
        return false;
    if (sorter->kind != LINE_END)
        enter_line(wrap, &sorter->line);
    return true;
}

static bool gather_words(Wrap *wrap, Sorter *sorter, Cell *cells, Diagnostic *error)
{
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        if (!find_word(wrap, sorter, error))
            return false;
        cells[i] = wrap->word;
        cells[i].text.bytes = memcpy(wrap->kept[i], wrap->word.text.bytes, wrap->word.text.length);
        if (wrap->has_word)
            next_word_of_line(wrap);
    }
    return true;
}

bool wrap_next_row(Wrap *wrap, Sorter *sorter, Dialect dialect, Diagnostic *error)
{
    const uint64_t first_line = sorter->line.number;
    Cell cells[ROW_FIELDS];
    if (!gather_words(wrap, sorter, cells, error))
        return false;
    if (!row_read_either(&sorter->row, cells)) {
        /* Running into a line that is a row by itself shows that this one had a word too many. */
        const bool line_is_to_blame = wrap->at_line_start || sorter->kind == LINE_ROW;
        *error = wrap->has_suspicion && line_is_to_blame
                     ? wrap->suspicion
                     : row_error(cells, layout_for(cells, dialect));
        return false;
    }
    wrap->at_line_start = false;
    wrap->has_suspicion &= sorter->line.number == first_line;
    return true;
}
