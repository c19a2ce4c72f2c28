#include "items.h"

void items_init(Items *items, Lines *lines, Listener listener)
{
    *items = (Items){.lines = lines, .listener = listener};
}

static LinesResult take_line(Items *items, const Layout *header, Diagnostic *error)
{
    LinesResult result = LINES_GOT_ONE;
    do
        result = lines_next(items->lines, &items->line, error);
    while (result == LINES_GOT_ONE && is_blank_line(&items->line, header != NULL));
    return result;
}

static ItemKind one_row(const Items *items, Item *item)
{
    item->students = &items->row.student;
    item->count = 1;
    return ITEM_ROWS;
}

static bool holds_student(const Line *line, const Layout *header)
{
    const Cells cells = cells_of(line, header->separator, header->columns);
    Row row;
    Fault fault;
    return row_read(&row, &cells, header, header->dialect, &fault);
}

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
        const LinesResult result = lines_join(items->lines, &items->line, &added, error);
        if (result != LINES_GOT_ONE)
            return result;
        if (header && holds_student(&added, header))
            return LINES_ENDED;
    } while (ends_in_quotes(&added, separator, true));
    return LINES_GOT_ONE;
}

static void undo_joins(Items *items, const Bookmark *bookmark)
{
    const uint64_t reached = line_end(&items->line).line;
    lines_return(items->lines, bookmark, &items->line);
    if (reached > items->searched_to) {
        items->searched_from = items->line.number;
        items->searched_to = reached;
    }
}

/* Returns ITEM_ROWS, ITEM_FAILED, or ITEM_OTHER with a `fault`. Only a row keeps added lines. */
static ItemKind read_row(Items *items, const Layout *header, Dialect known, Fault *fault,
                         Item *item)
{
    if (row_parse(&items->row, &items->line, header, known, fault))
        return one_row(items, item);
    if (!header || fault->kind != FAULT_OPEN_QUOTE)
        return ITEM_OTHER;
    const Bookmark bookmark = lines_mark(items->lines, &items->line);
    const LinesResult result = close_quotes(items, header->separator, NULL, &item->error);
    if (result == LINES_GOT_ONE && row_parse(&items->row, &items->line, header, known, fault))
        return one_row(items, item);
    undo_joins(items, &bookmark);
    return result == LINES_FAILED ? ITEM_FAILED : ITEM_OTHER;
}

/* An open quote takes in more lines only if they make a header: a title may have one too. */
static HeaderKind read_header(Items *items, Header *header)
{
    const HeaderKind kind = header_parse(header, &items->line);
    const Layout *as_it_stands = kind >= HEADER_FAULTY ? &header->layout : NULL;
    const Bookmark bookmark = lines_mark(items->lines, &items->line);
    for (size_t i = 0; i < SEPARATOR_COUNT; i++) {
        const Separator separator = HEADER_SEPARATORS[i];
        Header joined;
        if (!ends_in_quotes(&items->line, separator, false))
            continue;
        if (close_quotes(items, separator, as_it_stands, &joined.note) == LINES_GOT_ONE &&
            header_parse(&joined, &items->line) >= HEADER_FAULTY &&
            joined.layout.separator == separator) {
            *header = joined;
            return joined.kind;
        }
        undo_joins(items, &bookmark);
    }
    return kind;
}

static void start_words(Items *items, bool may_cross)
{
    items->words = (Splitter){&items->line, BY_BLANKS, 0};
    items->word_count = 0;
    items->may_cross = may_cross;
}

/* Reads the next six words as a row, wherever the lines break, as scanf would. */
static ItemKind read_words(Items *items, const Expect *expect, Item *item)
{
    if (items->word_count == 0)
        items->word_count = cells_of(&items->line, BY_BLANKS, NULL).count;
    Fault fault = {.cells = items->word_count, .line = excerpt_of(items->line.text)};
    Place start = {0, 0};
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        Cell word;
        if (!splitter_next(&items->words, &word) && items->may_cross) {
            if (take_line(items, NULL, &item->error) == LINES_FAILED)
                return ITEM_FAILED;
            start_words(items, true);
            splitter_next(&items->words, &word);
        }
        start = i == 0 ? line_place(&items->line, word.text.bytes) : start;
        if (!row_feed(&items->row, i, &items->line, &word, expect->header, expect->dialect,
                      &fault)) {
            item->error = wrapped_error(&fault, start);
            return ITEM_BAD_WORDS;
        }
    }
    items->words_are_due = !holds_only(&items->line, items->words.at, "");
    item->place = start;
    item->text = items->row.student.name;
    return one_row(items, item);
}

static ItemKind wrap_line(Items *items, const Expect *expect, Item *item)
{
    start_words(items, expect->wrapping == WRAP_FREELY);
    return read_words(items, expect, item);
}

static Text take_first_word(Items *items)
{
    Cell word;
    start_words(items, true);
    splitter_next(&items->words, &word);
    return word.text;
}

/* "2026 Awards" and "4 YaoLin" differ only in what follows, so this tries a row and comes back. It
 * returns ITEM_COUNT with the row still to read, ITEM_BAD_WORDS, or ITEM_OTHER for no count. */
static ItemKind read_count_before_rows(Items *items, const Expect *expect, Item *item)
{
    if (!value_count(take_first_word(items), &item->count))
        return ITEM_OTHER;
    const Bookmark bookmark = lines_pin(items->lines, &items->line);
    items->words_are_due = read_words(items, expect, item) == ITEM_ROWS;
    lines_return(items->lines, &bookmark, &items->line);
    const Text count = take_first_word(items);
    item->place = line_place(&items->line, count.bytes);
    item->text = items->line.text;
    return items->words_are_due && value_count(count, &item->count) ? ITEM_COUNT : ITEM_BAD_WORDS;
}

static bool may_wrap(const Expect *expect, const Fault *fault)
{
    const bool is_tab_row = fault->separator == BY_TABS && fault->cells == ROW_FIELDS;
    return expect->wrapping != WRAP_NEVER && expect->rows_due > 0 &&
           rows_may_wrap(expect->header) && !is_tab_row;
}

/* Sorts a line that read_row refused with `failure` and `fault`. If it is nothing else either, the
 * error is that of the reading that came nearest: as a header, as wrapped words, or as a row. */
static ItemKind sort_non_row(Items *items, const Expect *expect, ItemKind failure,
                             const Fault *fault, Item *item)
{
    const bool wraps = may_wrap(expect, fault);
    const Text content = unpadded(&items->line);
    if (value_count(content, &item->count)) {
        item->place = line_place(&items->line, content.bytes);
        const ItemKind kind =
            wraps && !expect->count_may_come ? wrap_line(items, expect, item) : ITEM_COUNT;
        return kind == ITEM_BAD_WORDS ? ITEM_COUNT : kind;
    }
    const bool count_may_lead = !items->has_begun && rows_may_wrap(expect->header);
    const ItemKind lead = count_may_lead ? read_count_before_rows(items, expect, item) : ITEM_OTHER;
    if (lead == ITEM_COUNT)
        return lead;
    /* Between counted rows a header would be an error anyway, and looking for one is slow. */
    const bool is_between_rows =
        wraps && expect->wrapping == WRAP_FREELY && expect->dialect != DIALECT_UNKNOWN;
    const HeaderKind header = is_between_rows ? HEADER_NONE : read_header(items, &item->header);
    if (header >= HEADER_FAULTY)
        return ITEM_HEADER;
    const ItemKind kind = wraps ? wrap_line(items, expect, item) : failure;
    if (kind == ITEM_ROWS || kind == ITEM_FAILED)
        return kind;
    const bool looks_wrapped = is_by_words(fault->separator) && fault->cells != ROW_FIELDS;
    if (header == HEADER_ALMOST)
        item->error = item->header.note;
    else if (!looks_wrapped || (kind != ITEM_BAD_WORDS && lead != ITEM_BAD_WORDS))
        item->error = fault_error(fault, expect->header);
    return kind;
}

static ItemKind sort_line(Items *items, const Expect *expect, Item *item)
{
    Fault fault;
    item->place = (Place){items->line.number, 1};
    item->text = items->line.text;
    const ItemKind kind = read_row(items, expect->header, expect->dialect, &fault, item);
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
                          resembles_student(&items->line, held));
    return kind == ITEM_ROWS;
}

static void read_item(Items *items, const Expect *expect, const Layout *held, Item *item)
{
    if (items->words_are_due) {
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

/* The fast path carries on in the form of the last row that the general path read. */
static bool read_plain_rows(Items *items, const Expect *expect, Item *item)
{
    const Layout *layout = expect->header ? expect->header : layout_of(expect->dialect);
    const PlainForm form = {layout, items->row.separator, items->warned.of_west};
    const size_t most = expect->rows_due < MAX_BATCH ? (size_t)expect->rows_due : MAX_BATCH;
    size_t used = 0;
    const size_t count = plain_rows(lines_at_hand(items->lines), &used, form, items->batch, most);
    lines_skip(items->lines, used, count);
    item->kind = ITEM_ROWS;
    item->students = items->batch;
    item->count = count;
    return count > 0;
}

void items_next(Items *items, const Expect *expect, Item *item)
{
    if (items->after_lone_row && read_plain_rows(items, expect, item))
        return;
    if (title_is_settled(&items->title))
        read_item(items, expect, NULL, item);
    else
        read_past_title(items, expect, item);
    items->has_begun |= item->kind != ITEM_HEADER;
    items->after_lone_row = item->kind == ITEM_ROWS && items->row.separator != BY_NOTHING;
    if (item->kind == ITEM_ROWS)
        warn_of_row(&items->warned, items->listener, &items->row, &items->line, expect->header);
}
