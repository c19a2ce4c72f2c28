#include "items.h"

#include "plain.h"

#include <string.h>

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

static LinesResult take_line(Items *items, const Layout *header, Diagnostic *error)
{
    LinesResult result = LINES_GOT_ONE;
    do
        result = lines_next(&items->lines, &items->line, error);
    while (result == LINES_GOT_ONE && is_blank(items, header));
    return result;
}

static ItemKind one_row(const Items *items, Item *item)
{
    item->students = &items->row.student;
    item->count = 1;
    return ITEM_ROWS;
}

/* ---- Cells that hold line breaks ---- */

/* Joins lines to this one until its open quote closes. It gives up, as if the input had ended, at a
 * line that holds a student under `header`, which may be NULL. To keep time linear, it also gives
 * up at once on a line that a failed search has passed over. */
static LinesResult close_quotes(Items *items, Separator separator, const Layout *header,
                                Diagnostic *error)
{
    if (items->line.number > items->searched_from && items->line.number < items->searched_to)
        return LINES_ENDED;
    Line added;
    do {
        const LinesResult result = lines_join(&items->lines, &items->line, &added, error);
        if (result != LINES_GOT_ONE)
            return result;
        if (header && holds_student(&added, header, &items->cells))
            return LINES_ENDED;
    } while (keeps_quote_open(&added, separator, &items->cells));
    return LINES_GOT_ONE;
}

static void undo_joins(Items *items, const Bookmark *bookmark)
{
    const uint64_t reached = line_end(&items->line).line;
    lines_return(&items->lines, bookmark, &items->line);
    if (reached > items->searched_to) {
        items->searched_from = items->line.number;
        items->searched_to = reached;
    }
}

/* Returns ITEM_ROWS, or ITEM_FAILED, or ITEM_OTHER with a `fault`. Only a row takes in more lines.
 */
static ItemKind read_row(Items *items, const Layout *header, Dialect known, Fault *fault,
                         Item *item)
{
    if (row_parse(&items->row, &items->cells, &items->line, header, known, fault))
        return one_row(items, item);
    if (!header || fault->kind != FAULT_OPEN_QUOTE)
        return ITEM_OTHER;
    const Bookmark bookmark = lines_mark(&items->lines, &items->line);
    const LinesResult result = close_quotes(items, header->separator, NULL, &item->error);
    if (result == LINES_GOT_ONE &&
        row_parse(&items->row, &items->cells, &items->line, header, known, fault))
        return one_row(items, item);
    undo_joins(items, &bookmark);
    return result == LINES_FAILED ? ITEM_FAILED : ITEM_OTHER;
}

/* An open quote takes in more lines only if they make a header: a title may have one too. */
static bool read_header(Items *items, Header *header)
{
    const bool is_header = header_parse(header, &items->line, &items->cells);
    const Bookmark bookmark = lines_mark(&items->lines, &items->line);
    for (size_t i = 0; i < SEPARATOR_COUNT; i++) {
        const Separator separator = HEADER_SEPARATORS[i];
        Header joined;
        cells_split(&items->cells, &items->line, separator);
        if (items->cells.quotes != QUOTE_OPEN)
            continue;
        if (close_quotes(items, separator, is_header ? &header->layout : NULL, &joined.note) ==
                LINES_GOT_ONE &&
            header_parse(&joined, &items->line, &items->cells) &&
            joined.layout.separator == separator) {
            *header = joined;
            return true;
        }
        undo_joins(items, &bookmark);
    }
    return is_header;
}

/* ---- Rows that ignore line breaks, as scanf does ---- */

static void split_words(Items *items, size_t skipped)
{
    cells_split(&items->cells, &items->line, BY_BLANKS);
    items->words_left = items->cells.count - skipped;
}

static size_t word_column(const Items *items)
{
    return items->cells.count - items->words_left;
}

/* Reads the next six words as a row. */
static ItemKind read_words(Items *items, const Expect *expect, Item *item)
{
    const Cell first = cell_at(&items->cells, word_column(items));
    const Place start = line_place(&items->line, first.text.bytes);
    Fault fault = {.cells = items->cells.count, .line = excerpt_of(items->line.text)};
    for (size_t i = 0; i < ROW_FIELDS; i++, items->words_left--) {
        if (items->words_left == 0 && items->may_cross) {
            if (take_line(items, NULL, &item->error) == LINES_FAILED)
                return ITEM_FAILED;
            split_words(items, 0);
        }
        if (!row_feed(&items->row, i, &items->cells, word_column(items), expect->header,
                      expect->dialect, &fault)) {
            item->error = wrapped_error(&fault, start);
            return ITEM_BAD_WORDS;
        }
    }
    item->place = start;
    item->text = items->row.student.name;
    return one_row(items, item);
}

static ItemKind wrap_line(Items *items, const Expect *expect, Item *item)
{
    items->may_cross = expect->wrapping == WRAP_FREELY;
    split_words(items, 0);
    return read_words(items, expect, item);
}

static bool begins_with_count(Items *items, Item *item)
{
    cells_split(&items->cells, &items->line, BY_BLANKS);
    return value_count(cell_at(&items->cells, 0).text, &item->count);
}

/* "2026 Awards" and "4 YaoLin" differ only in what follows, so this tries a row and comes back. If
 * there is one, its words are left to be read. If not, the item's error says why. */
static bool has_row_after_count(Items *items, const Expect *expect, Item *item)
{
    const Bookmark bookmark = lines_pin(&items->lines, &items->line);
    Item row;
    items->may_cross = true;
    split_words(items, 1);
    const bool has_row = read_words(items, expect, &row) == ITEM_ROWS;
    lines_return(&items->lines, &bookmark, &items->line);
    split_words(items, 1);
    item->text = items->line.text;
    if (has_row) {
        item->place = line_place(&items->line, cell_at(&items->cells, 0).text.bytes);
    } else {
        items->words_left = 0;
        item->error = row.error;
    }
    return has_row;
}

/* ---- Lines ---- */

static bool may_wrap(const Expect *expect, const Fault *fault)
{
    const bool is_tab_row = fault->separator == BY_TABS && fault->cells == ROW_FIELDS;
    return expect->wrapping != WRAP_NEVER && expect->rows_due > 0 &&
           rows_may_wrap(expect->header) && !is_tab_row;
}

/* Sorts a line that is no row by itself. That attempt gave `failure` and `fault`. */
static ItemKind sort_non_row(Items *items, const Expect *expect, ItemKind failure,
                             const Fault *fault, Item *item)
{
    const bool wraps = may_wrap(expect, fault);
    const Text content = unpadded(&items->line, &items->cells);
    if (value_count(content, &item->count)) {
        item->place = line_place(&items->line, content.bytes);
        const ItemKind kind =
            wraps && !expect->count_may_come ? wrap_line(items, expect, item) : ITEM_COUNT;
        return kind == ITEM_BAD_WORDS ? ITEM_COUNT : kind;
    }
    const bool leads =
        !items->has_begun && rows_may_wrap(expect->header) && begins_with_count(items, item);
    if (leads && has_row_after_count(items, expect, item))
        return ITEM_COUNT;
    /* A header would be an error there, and looking for one is slow. */
    const bool is_between_rows =
        wraps && expect->wrapping == WRAP_FREELY && expect->dialect != DIALECT_UNKNOWN;
    item->header.kind = HEADER_NONE;
    if (!is_between_rows && read_header(items, &item->header))
        return ITEM_HEADER;
    const ItemKind kind = wraps ? wrap_line(items, expect, item) : failure;
    if (kind == ITEM_ROWS || kind == ITEM_FAILED)
        return kind;
    /* The words are to blame only if the line came closest to a row as words, but not as six. */
    if (item->header.kind == HEADER_ALMOST)
        item->error = item->header.note;
    else if (!(wraps || leads) || !is_by_words(fault->separator) || fault->cells == ROW_FIELDS)
        item->error = fault_error(fault, expect->header);
    return kind;
}

static ItemKind sort_line(Items *items, const Expect *expect, Item *item)
{
    Fault fault;
    item->place = (Place){items->line.number, 1};
    item->text = items->line.text;
    const ItemKind kind = read_row(items, expect->header, expect->dialect, &fault, item);
    items->after_lone_row = kind == ITEM_ROWS;
    return kind == ITEM_ROWS ? kind : sort_non_row(items, expect, kind, &fault, item);
}

/* Tries the line under the header that the title holds back, and tells it the result. */
static bool fits_held_header(Items *items, const Layout *held, Item *item)
{
    Fault fault;
    const ItemKind kind = read_row(items, held, DIALECT_UNKNOWN, &fault, item);
    if (kind == ITEM_ROWS)
        title_accept_row(&items->title, item, items->listener);
    else
        title_note_misfit(&items->title,
                          kind == ITEM_FAILED ? item->error : fault_error(&fault, held),
                          resembles_student(&items->line, held, &items->cells));
    return kind == ITEM_ROWS;
}

static void read_item(Items *items, const Expect *expect, const Layout *held, Item *item)
{
    if (items->words_left > 0) {
        item->kind = read_words(items, expect, item);
        return;
    }
    const LinesResult result = items->line_is_due
                                   ? LINES_GOT_ONE
                                   : take_line(items, held ? held : expect->header, &item->error);
    items->line_is_due = result == LINES_GOT_ONE && held && fits_held_header(items, held, item);
    if (result != LINES_GOT_ONE)
        item->kind = result == LINES_ENDED ? ITEM_END : ITEM_FAILED;
    else if (!items->line_is_due)
        item->kind = sort_line(items, expect, item);
}

static void read_past_title(Items *items, const Expect *expect, Item *item)
{
    do
        read_item(items, expect, title_held_layout(&items->title), item);
    while (!items->line_is_due && title_skips(&items->title, item, items->listener));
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
    item->kind = ITEM_ROWS;
    item->students = items->batch;
    item->count = count;
    items->misses = count > 0 ? 0 : items->misses;
    return count > 0;
}

/* Each kind of doubt about a row is told once for an input. */
static void warn_of_row(Items *items, const Layout *header)
{
    const size_t cells = items->cells.count;
    const char *quote = items->line.is_joined && !items->warned_of_quotes
                            ? find_swallowing_quote(&items->cells)
                            : NULL;
    if (quote) {
        notify(items->listener, quote_warning(line_place(&items->line, quote)));
        items->warned_of_quotes = true;
    }
    if (header && items->after_lone_row && !items->warned_of_width &&
        !matches_width(header, cells)) {
        notify(items->listener, width_warning(line_end(&items->line), cells, header));
        items->warned_of_width = true;
    }
    if (!items->warned_of_west && items->row.near_west.field != FIELD_NONE) {
        notify(items->listener, province_warning(&items->row.near_west));
        items->warned_of_west = true;
    }
}

void items_next(Items *items, const Expect *expect, Item *item)
{
    if (read_plain_rows(items, expect, item))
        return;
    if (title_is_settled(&items->title))
        read_item(items, expect, NULL, item);
    else
        read_past_title(items, expect, item);
    items->has_begun |= item->kind != ITEM_HEADER;
    if (item->kind == ITEM_ROWS)
        warn_of_row(items, expect->header);
}
