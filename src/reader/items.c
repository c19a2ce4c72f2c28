#include "items.h"

#include "plain.h"

#include <string.h>

enum { MAX_TITLE_LINES = 10 };

void items_init(Items *items, Source source, Listener listener)
{
    memset(items, 0, offsetof(Items, row));
    items->listener = listener;
    lines_init(&items->lines, source);
}

/* Under a header, the rules that a table is drawn with count as blank. */
static bool is_blank(Items *items, const Layout *header)
{
    const Line *line = &items->line;
    if (header && line_holds_only(line, 0, "-=+|:"))
        return true;
    return line_holds_only(line, 0, ",;\"") &&
           (line_holds_only(line, 0, ",;") || unpadded(line, &items->cells).length == 0);
}

/* Joins further lines to this one for as long as its last cell lacks a closing quote. */
static LinesResult close_quotes(Items *items, Separator separator, Diagnostic *error)
{
    Line *line = &items->line;
    LinesResult result = LINES_GOT_ONE;
    for (bool is_open = true; is_open && result == LINES_GOT_ONE;) {
        const size_t seen = line->text.length;
        result = lines_join(&items->lines, line, error);
        if (result == LINES_GOT_ONE &&
            memchr(line->text.bytes + seen, '"', line->text.length - seen)) {
            cells_split(&items->cells, line, separator);
            is_open = items->cells.quotes == QUOTE_OPEN;
        }
    }
    return result;
}

static ItemKind one_row(const Items *items, Item *item)
{
    item->students = &items->row.student;
    item->count = 1;
    return ITEM_ROWS;
}

/* ---- Rows that ignore line breaks, as scanf does ---- */

static void split_words(Items *items)
{
    cells_split(&items->cells, &items->line, BY_BLANKS);
    items->words_left = items->cells.count;
}

static size_t word_column(const Items *items)
{
    return items->cells.count - items->words_left;
}

/* Moves on to the words of the next line that is not blank. At the end of input there are none. */
static LinesResult cross_line(Items *items, Diagnostic *error)
{
    LinesResult result = LINES_GOT_ONE;
    do
        result = lines_next(&items->lines, &items->line, error);
    while (result == LINES_GOT_ONE && is_blank(items, NULL));
    if (result != LINES_FAILED)
        split_words(items);
    return result;
}

/* Reads the next six words as a row. */
static ItemKind read_words(Items *items, Dialect dialect, Item *item)
{
    const Cell first = cell_at(&items->cells, word_column(items));
    const Place start = line_place(&items->line, first.text.bytes);
    Fault fault = {.cells = items->cells.count, .line = excerpt_of(items->line.text)};
    for (size_t i = 0; i < ROW_FIELDS; i++, items->words_left--) {
        if (items->words_left == 0 && items->may_cross &&
            cross_line(items, &item->error) == LINES_FAILED)
            return ITEM_FAILED;
        if (!row_feed(&items->row, i, &items->cells, word_column(items), dialect, &fault)) {
            item->error = wrapped_error(&fault, start);
            return ITEM_BAD_WORDS;
        }
    }
    item->place = start;
    item->text = items->row.student.name;
    return one_row(items, item);
}

/* Whether the line that is no row came closest to one as words, but not as six of them. Any other
 * has only itself to blame, whatever came of wrapping it. */
static bool looks_wrapped(const Items *items, const Item *item)
{
    return items->fault.separator == BY_BLANKS && items->fault.cells != ROW_FIELDS &&
           item->header.kind == HEADER_NONE;
}

/* ---- Lines ---- */

static ItemKind refuse_line(const Items *items, const Expect *expect, Item *item)
{
    const HeaderKind kind = item->header.kind;
    const bool blames_names = kind == HEADER_FAULTY || kind == HEADER_ALMOST;
    item->error = blames_names ? item->header.note : fault_error(&items->fault, expect->header);
    return ITEM_OTHER;
}

static ItemKind wrap_line(Items *items, const Expect *expect, Item *item)
{
    items->may_cross = expect->wrapping == WRAP_FREELY;
    split_words(items);
    const ItemKind kind = read_words(items, expect->dialect, item);
    if (kind == ITEM_BAD_WORDS && !looks_wrapped(items, item))
        refuse_line(items, expect, item);
    return kind;
}

/* An open quote takes in further lines only if they make a header: a title may have one too. */
static bool read_header(Items *items, Header *header)
{
    const bool is_header = header_parse(header, &items->line, &items->cells);
    if (header->open == BY_NOTHING)
        return is_header;
    const Bookmark bookmark = lines_peek(&items->lines, &items->line);
    for (Header joined = *header;
         joined.open != BY_NOTHING &&
         close_quotes(items, joined.open, &joined.note) == LINES_GOT_ONE;) {
        if (header_parse(&joined, &items->line, &items->cells) && joined.open == BY_NOTHING) {
            lines_stay(&items->lines, &bookmark);
            *header = joined;
            return true;
        }
    }
    lines_return(&items->lines, &bookmark, &items->line);
    return is_header;
}

static bool parse_row(Items *items, const Expect *expect)
{
    return row_parse(&items->row, &items->cells, &items->line, expect->header, expect->dialect,
                     &items->fault);
}

static ItemKind sort_non_row(Items *items, const Expect *expect, Item *item)
{
    if (expect->header && items->fault.kind == FAULT_OPEN_QUOTE) {
        if (close_quotes(items, expect->header->separator, &item->error) == LINES_FAILED)
            return ITEM_FAILED;
        if (parse_row(items, expect))
            return one_row(items, item);
    }
    const bool is_tab_row = items->fault.separator == BY_TABS && items->fault.cells == ROW_FIELDS;
    const bool wraps =
        expect->wrapping != WRAP_NEVER && expect->rows_due > 0 && !expect->header && !is_tab_row;
    const Text content = unpadded(&items->line, &items->cells);
    item->header.kind = HEADER_NONE;
    if (value_count(content, &item->count)) {
        item->place = line_place(&items->line, content.bytes);
        const ItemKind kind =
            wraps && !expect->count_may_come ? wrap_line(items, expect, item) : ITEM_COUNT;
        return kind == ITEM_BAD_WORDS ? ITEM_COUNT : kind;
    }
    /* A header would be an error there, and looking for one is slow. */
    const bool wraps_between_rows =
        wraps && expect->wrapping == WRAP_FREELY && expect->dialect != DIALECT_UNKNOWN;
    if (!wraps_between_rows && read_header(items, &item->header))
        return ITEM_HEADER;
    return wraps ? wrap_line(items, expect, item) : refuse_line(items, expect, item);
}

static inline ItemKind read_line(Items *items, const Expect *expect, Item *item)
{
    do {
        const LinesResult result = lines_next(&items->lines, &items->line, &item->error);
        if (result != LINES_GOT_ONE)
            return result == LINES_ENDED ? ITEM_END : ITEM_FAILED;
        items->after_lone_row = parse_row(items, expect);
        item->place = (Place){items->line.number, 1};
        item->text = items->line.text;
        if (items->after_lone_row)
            return one_row(items, item);
    } while (is_blank(items, expect->header));
    return sort_non_row(items, expect, item);
}

/* ---- The top of an input ---- */

/* "2026 Awards" and "4 YaoLin" differ only in what follows, so this tries a row and comes back. */
static bool is_count_with_rows(Items *items, Item *item)
{
    cells_split(&items->cells, &items->line, BY_BLANKS);
    const Text first = cell_at(&items->cells, 0).text;
    if (!value_count(first, &item->count))
        return false;
    const Bookmark bookmark = lines_peek(&items->lines, &items->line);
    Item row;
    items->words_left = items->cells.count - 1;
    items->may_cross = true;
    const bool has_row = read_words(items, DIALECT_UNKNOWN, &row) == ITEM_ROWS;
    lines_return(&items->lines, &bookmark, &items->line);
    item->place = line_place(&items->line, first.bytes);
    if (!has_row && looks_wrapped(items, item))
        item->error = row.error;
    return has_row;
}

/* Whether what follows is a roster without `header`, but none under it. Release 1.0 reads such a
 * file, with the line as its title. */
static bool is_only_a_title(Items *items, const Header *header)
{
    const Expect under_header = {.header = &header->layout};
    const Expect after_count = {.rows_due = 1, .wrapping = WRAP_FREELY};
    const Bookmark bookmark = lines_peek(&items->lines, &items->line);
    Item item;
    ItemKind kind = read_line(items, &under_header, &item);
    const bool has_subtitle = kind == ITEM_OTHER && !header->reorders;
    while (kind == ITEM_OTHER && !is_count_with_rows(items, &item))
        kind = read_line(items, &under_header, &item);
    bool is_title = kind == ITEM_OTHER || (kind == ITEM_COUNT && has_subtitle);
    while (kind == ITEM_COUNT)
        kind = read_line(items, &under_header, &item);
    if (kind == ITEM_OTHER && !is_title)
        is_title =
            parse_row(items, &after_count) || sort_non_row(items, &after_count, &item) == ITEM_ROWS;
    lines_return(&items->lines, &bookmark, &items->line);
    return is_title || kind == ITEM_HEADER;
}

static ItemKind read_top_line(Items *items, const Expect *expect, Item *item)
{
    ItemKind kind = read_line(items, expect, item);
    if (kind == ITEM_HEADER && item->header.may_be_title) {
        const ItemKind as_title = refuse_line(items, expect, item);
        kind = is_only_a_title(items, &item->header) ? as_title : kind;
    }
    const bool has_rows = kind == ITEM_OTHER && is_count_with_rows(items, item);
    if (has_rows)
        split_words(items);
    items->words_left = has_rows ? items->words_left - 1 : 0;
    items->after_lone_row = kind == ITEM_ROWS;
    return has_rows ? ITEM_COUNT : kind;
}

static ItemKind read_past_title(Items *items, const Expect *expect, Item *item)
{
    items->past_title = true;
    ItemKind kind = read_top_line(items, expect, item);
    if (kind != ITEM_OTHER)
        return kind;
    const Place place = {items->line.number, 1};
    const Quoted title = quoted(items->line.text);
    const Diagnostic first_error = item->error;
    int lines = 0;
    for (; kind == ITEM_OTHER && lines < MAX_TITLE_LINES; lines++)
        kind = read_top_line(items, expect, item);
    if (kind == ITEM_COUNT || kind == ITEM_HEADER) {
        notify(items->listener, warning_at(place, "skipped %d line%s as a title, starting with %s",
                                           lines, lines == 1 ? "" : "s", title.text));
    } else if (kind != ITEM_FAILED) {
        item->error = first_error; /* above bare rows, the "title" may be a mistyped student */
        kind = ITEM_FAILED;
    }
    return kind;
}

/* ---- Items ---- */

/* After a row with a line to itself, each further plain row only needs counting. Tries that find
 * none come ever more rarely, so that rows of another form do not each pay for one. */
static bool read_plain_rows(Items *items, const Expect *expect, Item *item)
{
    const unsigned misses = items->misses++;
    const bool is_power_of_two = (misses & (misses - 1)) == 0;
    if (!is_power_of_two || !items->after_lone_row ||
        (expect->header && !is_plain_layout(expect->header)))
        return false;
    const PlainForm form = {expect->dialect, items->cells.separator};
    const size_t most = expect->rows_due < MAX_BATCH ? (size_t)expect->rows_due : MAX_BATCH;
    size_t used = 0;
    const size_t count = plain_rows(lines_at_hand(&items->lines), &used, form, items->batch, most);
    lines_skip(&items->lines, used, count);
    item->students = items->batch;
    item->count = count;
    items->misses = count > 0 ? 0 : items->misses;
    return count > 0;
}

/* Each kind of doubt about a row is told once for an input. */
static void warn_of_row(Items *items, const Layout *header)
{
    const size_t cells = items->cells.count;
    if (header && !items->warned_of_width && !matches_width(header, cells)) {
        notify(items->listener, width_warning(line_end(&items->line), cells, header));
        items->warned_of_width = true;
    }
    if (!items->warned_of_west && items->row.near_west.field != FIELD_NONE) {
        notify(items->listener, province_warning(&items->row.near_west));
        items->warned_of_west = true;
    }
}

ItemKind items_next(Items *items, const Expect *expect, Item *item)
{
    if (read_plain_rows(items, expect, item))
        return ITEM_ROWS;
    const ItemKind kind = !items->past_title      ? read_past_title(items, expect, item)
                          : items->words_left > 0 ? read_words(items, expect->dialect, item)
                                                  : read_line(items, expect, item);
    if (kind == ITEM_ROWS)
        warn_of_row(items, expect->header);
    return kind;
}
