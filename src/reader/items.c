#include "items.h"

#include "plain.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_TITLE_LINES = 10 };

void items_init(Items *items, Source source, Listener listener)
{
    memset(items, 0, offsetof(Items, row));
    items->listener = listener;
    lines_init(&items->lines, source);
}

/* Under a header, the rules that a table is drawn with count as blank. */
static bool is_blank(const Line *line, const Layout *header)
{
    if (header && line_holds_only(line, 0, "-=+|:"))
        return true;
    return line_holds_only(line, 0, ",;\"") &&
           (line_holds_only(line, 0, ",;") || unpadded(line).length == 0);
}

/* Moves to the next line that is not blank. */
static LinesResult next_line(Items *items, const Layout *header, Diagnostic *error)
{
    LinesResult result = LINES_GOT_ONE;
    do
        result = lines_next(&items->lines, &items->line, error);
    while (result == LINES_GOT_ONE && is_blank(&items->line, header));
    return result;
}

/* Joins further lines to this one for as long as its last cell lacks a closing quote. */
static LinesResult close_quotes(Items *items, Separator separator, Diagnostic *error)
{
    LinesResult result = LINES_GOT_ONE;
    Splitter closed = splitter_of(&items->line, separator);
    Cell cell;
    for (Splitter next = closed; result == LINES_GOT_ONE && cell_next(&next, &cell);
         next = closed) {
        if (cell.quoting == CELL_OPEN)
            result = lines_join(&items->lines, &items->line, error);
        else
            closed = next;
    }
    return result;
}

/* All that a look ahead has to put back. */
typedef struct {
    Bookmark bookmark;
    Line line;
    Fault fault;
} WayBack;

static WayBack look_ahead(Items *items)
{
    return (WayBack){lines_peek(&items->lines), items->line, items->fault};
}

static void come_back(Items *items, const WayBack *way_back)
{
    lines_return(&items->lines, way_back->bookmark);
    items->line = way_back->line;
    items->fault = way_back->fault;
}

static ItemKind one_row(const Items *items, Item *item)
{
    item->students = &items->row.student;
    item->count = 1;
    return ITEM_ROWS;
}

/* ---- Rows that ignore line breaks, as scanf does ---- */

static void next_word(Items *items)
{
    items->has_word = cell_next(&items->words, &items->word);
    items->word_count += items->has_word;
}

static void first_word(Items *items)
{
    items->words = splitter_of(&items->line, BY_BLANKS);
    items->word_count = 0;
    next_word(items);
}

/* A row that fails and has no line to itself may be short, long or mistyped, so the error gives
 * both facts: how many `fields` its first line has, and the `fault`. */
static Diagnostic wrapped_error(Place start, size_t fields, const Fault *fault)
{
    const Diagnostic cause = fault_error(fault, NULL);
    if (fields == ROW_FIELDS)
        return cause;
    Diagnostic error = width_error(start, fields, NULL);
    diagnostic_append(&error, " (%s", cause.text);
    if (fault->length > 0)
        diagnostic_append(&error, " on line %" PRIu64 ", column %d", fault->place.line,
                          (int)fault->place.column);
    diagnostic_append(&error, ")");
    error.garbled = cause.garbled;
    return error;
}

/* Reads the next six words as a row. */
static ItemKind read_words(Items *items, Dialect dialect, Item *item)
{
    const Place start = line_place(&items->line, items->word.text.bytes);
    size_t fields = 0;
    Fault fault;
    for (size_t i = 0; i < ROW_FIELDS; i++, next_word(items)) {
        if (!items->has_word && items->may_cross) {
            fields = fields > 0 ? fields : items->word_count;
            if (next_line(items, NULL, &item->error) == LINES_FAILED)
                return ITEM_FAILED;
            first_word(items);
        }
        if (!row_feed(&items->row, &items->line, &items->word, i, dialect, &fault)) {
            while (items->has_word)
                next_word(items);
            item->error = wrapped_error(start, fields > 0 ? fields : items->word_count, &fault);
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
    return kind == HEADER_FAULTY ? ITEM_FAILED : ITEM_OTHER;
}

static ItemKind wrap_line(Items *items, const Expect *expect, Item *item)
{
    items->may_cross = expect->wrapping == WRAP_FREELY;
    first_word(items);
    const ItemKind kind = read_words(items, expect->dialect, item);
    if (kind == ITEM_BAD_WORDS && !looks_wrapped(items, item))
        refuse_line(items, expect, item);
    return kind;
}

/* An open quote takes in further lines only if they make a header: a title may have one too. */
static bool read_header(Items *items, Header *header)
{
    const bool is_header = header_parse(header, &items->line);
    const WayBack way_back = look_ahead(items);
    Header joined = {.open = header->open};
    while (joined.open != BY_NOTHING &&
           close_quotes(items, joined.open, &joined.note) == LINES_GOT_ONE) {
        if (header_parse(&joined, &items->line) && joined.open == BY_NOTHING) {
            lines_stay(&items->lines, way_back.bookmark);
            *header = joined;
            return true;
        }
    }
    come_back(items, &way_back);
    return is_header;
}

static ItemKind sort_non_row(Items *items, const Expect *expect, Item *item)
{
    const bool is_tab_row = items->fault.separator == BY_TABS && items->fault.cells == ROW_FIELDS;
    const bool wraps = expect->wrapping != WRAP_NEVER && !is_tab_row;
    const Text content = unpadded(&items->line);
    item->header.kind = HEADER_NONE;
    if (value_count(content, &item->count)) {
        item->place = line_place(&items->line, content.bytes);
        const ItemKind kind =
            wraps && !expect->count_may_come ? wrap_line(items, expect, item) : ITEM_COUNT;
        return kind == ITEM_BAD_WORDS ? ITEM_COUNT : kind;
    }
    if ((!wraps || expect->header_may_come) && read_header(items, &item->header))
        return item->header.kind == HEADER_FAULTY ? refuse_line(items, expect, item) : ITEM_HEADER;
    return wraps ? wrap_line(items, expect, item) : refuse_line(items, expect, item);
}

static ItemKind sort_line(Items *items, const Expect *expect, Item *item)
{
    const Layout *header = expect->header;
    item->place = (Place){items->line.number, 1};
    item->text = items->line.text;
    bool is_row = row_parse(&items->row, &items->line, header, expect->dialect, &items->fault);
    if (!is_row && header && items->fault.kind == FAULT_OPEN_QUOTE) {
        if (close_quotes(items, header->separator, &item->error) == LINES_FAILED)
            return ITEM_FAILED;
        is_row = row_parse(&items->row, &items->line, header, expect->dialect, &items->fault);
    }
    items->after_lone_row = is_row;
    return is_row ? one_row(items, item) : sort_non_row(items, expect, item);
}

static ItemKind read_line(Items *items, const Expect *expect, Item *item)
{
    const LinesResult result = next_line(items, expect->header, &item->error);
    if (result != LINES_GOT_ONE)
        return result == LINES_ENDED ? ITEM_END : ITEM_FAILED;
    return sort_line(items, expect, item);
}

/* ---- The top of an input ---- */

/* "2026 Awards" and "4 YaoLin" differ only in what follows, so this tries a row and comes back. */
static bool is_count_with_rows(Items *items, Item *item)
{
    first_word(items);
    if (!value_count(items->word.text, &item->count))
        return false;
    const WayBack way_back = look_ahead(items);
    Item row;
    items->may_cross = true;
    next_word(items);
    const ItemKind kind = read_words(items, DIALECT_UNKNOWN, &row);
    come_back(items, &way_back);
    first_word(items);
    item->place = line_place(&items->line, items->word.text.bytes);
    next_word(items);
    if (kind != ITEM_ROWS && looks_wrapped(items, item))
        item->error = row.error;
    return kind == ITEM_ROWS;
}

/* Whether what follows is a roster without `header`, but has no row under it. Release 1.0 reads
 * such a file, with the line as its title. */
static bool is_only_a_title(Items *items, const Layout *header)
{
    const Expect under_header = {.header = header};
    const Expect after_count = {.wrapping = WRAP_FREELY};
    const WayBack way_back = look_ahead(items);
    Item item;
    ItemKind kind = read_line(items, &under_header, &item);
    while (kind == ITEM_OTHER && !is_count_with_rows(items, &item))
        kind = read_line(items, &under_header, &item);
    bool is_title = kind == ITEM_OTHER;
    while (kind == ITEM_COUNT)
        kind = read_line(items, &under_header, &item);
    if (kind == ITEM_OTHER && !is_title)
        is_title = sort_line(items, &after_count, &item) == ITEM_ROWS;
    come_back(items, &way_back);
    return is_title || (kind == ITEM_HEADER && !item.header.may_be_title);
}

static ItemKind read_top_line(Items *items, const Expect *expect, Item *item)
{
    ItemKind kind = read_line(items, expect, item);
    if (kind == ITEM_HEADER && item->header.may_be_title &&
        is_only_a_title(items, &item->header.layout))
        kind = refuse_line(items, expect, item);
    items->after_lone_row = kind == ITEM_ROWS;
    items->has_word = kind == ITEM_OTHER && is_count_with_rows(items, item);
    return items->has_word ? ITEM_COUNT : kind;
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

/* After a row with a line to itself, each further plain row only needs counting. */
static bool read_plain_rows(Items *items, const Expect *expect, Item *item)
{
    if (!items->after_lone_row || (expect->header && !is_plain_layout(expect->header)))
        return false;
    const PlainForm form = {expect->dialect, items->row.separator};
    const size_t most = expect->rows_due < MAX_BATCH ? (size_t)expect->rows_due : MAX_BATCH;
    size_t used = 0;
    const size_t count = plain_rows(lines_at_hand(&items->lines), &used, form, items->batch, most);
    lines_skip(&items->lines, used, count);
    item->students = items->batch;
    item->count = count;
    return count > 0;
}

/* Each kind of doubt is told once an input. */
static void warn_of_row(Items *items, const Layout *header)
{
    const Row *row = &items->row;
    if (header && row->cells < header->whole_row && !items->warned_of_short_row) {
        const Place end =
            line_place(&items->line, items->line.text.bytes + items->line.text.length);
        const Diagnostic width = width_error(end, row->cells, header);
        notify(items->listener,
               warning_at(end, "%s; if one was lost, the rest are misread", width.text));
        items->warned_of_short_row = true;
    }
    if (row->near_west.field != FIELD_NONE && !items->warned_of_west) {
        const Quoted found = quoted((Text){row->near_west.found, row->near_west.length});
        notify(items->listener,
               warning_at(row->near_west.place, "province %s is not western; only \"west\" is",
                          found.text));
        items->warned_of_west = true;
    }
}

ItemKind items_next(Items *items, const Expect *expect, Item *item)
{
    if (read_plain_rows(items, expect, item))
        return ITEM_ROWS;
    const ItemKind kind = !items->past_title ? read_past_title(items, expect, item)
                          : items->has_word  ? read_words(items, expect->dialect, item)
                                             : read_line(items, expect, item);
    if (kind == ITEM_ROWS)
        warn_of_row(items, expect->header);
    return kind;
}
