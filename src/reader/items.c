#include "items.h"

/* A try_ function is one attempt to read what comes next. It returns the kind of item that it
 * found. For ITEM_BAD_WORDS and ITEM_FAILED it sets an `error` of its own. */

void items_init(Items *items, Lines *lines, Listener listener)
{
    *items = (Items){.lines = lines, .listener = listener};
}

/* Takes the next line that is not blank. */
static LinesResult take_line(Items *items, const Layouts *header, Diagnostic *error)
{
    LinesResult result = LINES_GOT_ONE;
    do
        result = lines_next(items->lines, &items->line, error);
    while (result == LINES_GOT_ONE && is_blank_line(&items->line, header != NULL));
    return result;
}

/* Makes `item` the row that was just read. */
static ItemKind one_row(const Items *items, Item *item)
{
    item->students = &items->row.student;
    item->count = 1;
    return ITEM_ROWS;
}

/* ---- Rows and headers, whose quoted cells may run over lines ---- */

/* Each separator has its own search, since a quote that is open by one may be closed by another. */
static Search *search_by(Items *items, Separator separator)
{
    size_t i = 0;
    while (HEADER_SEPARATORS[i] != separator)
        i++;
    return &items->searches[i];
}

/* Joins lines to the current one until its open quote closes. If there is a `header`, it gives up
 * at a line that holds a student under that. Giving up returns LINES_ENDED. */
static LinesResult close_quotes(Items *items, Separator separator, const Layouts *header,
                                Diagnostic *error)
{
    /* To search the same lines again and again would take more than linear time. */
    const Search *search = search_by(items, separator);
    const bool was_searched = items->line.number > search->from && items->line.number < search->to;
    if (was_searched)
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

/* Gives back the lines that close_quotes joined, and notes how far it searched. */
static void undo_joins(Items *items, Separator separator, const Bookmark *bookmark)
{
    const uint64_t reached = line_end(&items->line).line;
    lines_return(items->lines, bookmark, &items->line);

    Search *search = search_by(items, separator);
    if (reached > search->to)
        *search = (Search){items->line.number, reached};
}

/* For a line that is no row because of `fault`, an open quote: tries it as a row with the lines
 * that the quote takes in. If they close the quote but make no row, `fault` becomes theirs. Returns
 * ITEM_ROWS, ITEM_FAILED or ITEM_OTHER. */
static ItemKind try_joined_row(Items *items, const Layouts *header, Fault *fault, Diagnostic *error)
{
    const Separator separator = fault->separator;
    const Bookmark bookmark = lines_mark(items->lines, &items->line);

    const LinesResult result = close_quotes(items, separator, NULL, error);
    if (result == LINES_GOT_ONE && !swallows_student(&items->line, separator, header, fault) &&
        row_from_line(&items->row, &items->line, header, header->own.dialect, fault))
        return ITEM_ROWS;

    undo_joins(items, separator, &bookmark);
    return result == LINES_FAILED ? ITEM_FAILED : ITEM_OTHER;
}

/* Tries the current line as a row. Returns ITEM_ROWS, or else ITEM_FAILED or ITEM_OTHER with the
 * `fault` that makes the line no row. */
static ItemKind try_row(Items *items, const Layouts *header, Dialect known, Fault *fault,
                        Diagnostic *error)
{
    if (row_from_line(&items->row, &items->line, header, known, fault))
        return ITEM_ROWS;

    const bool may_run_on = header && fault->kind == FAULT_OPEN_QUOTE;
    return may_run_on ? try_joined_row(items, header, fault, error) : ITEM_OTHER;
}

/* Tries the current line as the start of a header that a quote keeps open over lines. `header` is
 * what that line is alone. Returns whether it was replaced by a longer one. */
static bool extend_header(Items *items, Separator separator, Header *header)
{
    if (!ends_in_quotes(&items->line, separator, false))
        return false;

    const Layouts *as_it_stands = counts_as_header(header->kind) ? &header->layouts : NULL;
    const Bookmark bookmark = lines_mark(items->lines, &items->line);
    Diagnostic unused;
    const bool closes = close_quotes(items, separator, as_it_stands, &unused) == LINES_GOT_ONE;

    /* A title may have an open quote too, and take the real header into its one or two cells. */
    Header joined;
    const bool makes_header = closes && header_parse(&joined, &items->line) != HEADER_NONE &&
                              joined.layouts.own.separator == separator &&
                              joined.layouts.own.width > 2;
    if (makes_header)
        *header = joined;
    else
        undo_joins(items, separator, &bookmark);
    return makes_header;
}

static HeaderKind read_header(Items *items, Header *header)
{
    const HeaderKind kind = header_parse(header, &items->line);

    /* A usable header of cells keeps its separator. Read by blanks, the closing quote in "x " would
     * seem to open a cell, and take in the rows below. */
    const Separator own = header->layouts.own.separator;
    if (kind == HEADER_USABLE && !is_by_words(own)) {
        extend_header(items, own, header);
        return header->kind;
    }

    for (size_t i = 0; i < SEPARATOR_COUNT; i++) {
        if (extend_header(items, HEADER_SEPARATORS[i], header))
            break;
    }
    return header->kind;
}

/* ---- Wrapped rows, which have no line to themselves ---- */

static void start_words(Items *items, bool may_cross)
{
    items->words = (Splitter){&items->line, BY_BLANKS, 0};
    items->word_count = 0;
    items->may_cross = may_cross;
}

/* Takes the next word, which is empty if there is none. Returns false if no line could be read. */
static bool take_word(Items *items, Cell *word, Diagnostic *error)
{
    if (splitter_next(&items->words, word) || !items->may_cross)
        return true;

    if (take_line(items, NULL, error) == LINES_FAILED)
        return false;

    start_words(items, true);
    splitter_next(&items->words, word);
    return true;
}

/* Tries the next six words as a row, and makes `item` that row. Returns ITEM_ROWS,
 * ITEM_BAD_WORDS or ITEM_FAILED. */
static ItemKind try_words(Items *items, const Expect *expect, Item *item, Diagnostic *error)
{
    /* An error tells of the line where the row began, which may be gone by then. */
    if (items->word_count == 0)
        items->word_count = cells_of(&items->line, BY_BLANKS, NULL).count;
    Fault fault = {.cells = items->word_count, .line = excerpt_of(items->line.text)};

    const Layout *header = expect->header ? &expect->header->own : NULL;
    Draft draft = draft_start(&items->row, header, expect->dialect);
    Place start = {0, 0};
    for (size_t i = 0; i < ROW_FIELDS; i++) {
        Cell word;
        if (!take_word(items, &word, error))
            return ITEM_FAILED;

        if (i == 0)
            start = line_place(&items->line, word.text.bytes);
        if (!draft_add(&draft, &items->line, &word, &fault)) {
            fault.header = header;
            *error = wrapped_error(&fault, start);
            return ITEM_BAD_WORDS;
        }
    }

    items->words_are_due = !holds_only(&items->line, items->words.at, "");
    item->place = start;
    item->text = items->row.student.name;
    return one_row(items, item);
}

/* Tries a wrapped row that begins where the current line does. */
static ItemKind try_wrapped_row(Items *items, const Expect *expect, Item *item, Diagnostic *error)
{
    start_words(items, expect->wrapping == WRAP_FREELY);
    return try_words(items, expect, item, error);
}

/* Whether the line that is no row because of `fault` may begin a wrapped one. */
static bool may_wrap(const Expect *expect, const Fault *fault)
{
    const bool case_allows_it =
        expect->wrapping != WRAP_NEVER && expect->rows_due > 0 && rows_may_wrap(expect->header);
    const bool is_tab_row =
        fault->separator == BY_TABS && (expect->header || fault->cells == ROW_FIELDS);
    return case_allows_it && !is_tab_row;
}

/* ---- Counts ---- */

/* For a line that holds only a `number`. Where no count may come, it is tried as a name. */
static ItemKind read_lone_number(Items *items, const Expect *expect, Text number, bool wraps,
                                 Item *item)
{
    item->place = line_place(&items->line, number.bytes);
    if (!wraps || expect->count_may_come)
        return ITEM_COUNT;

    const ItemKind as_name = try_wrapped_row(items, expect, item, &item->error);
    return as_name == ITEM_BAD_WORDS ? ITEM_COUNT : as_name;
}

static Text take_first_word(Items *items)
{
    Cell word;
    start_words(items, true);
    splitter_next(&items->words, &word);
    return word.text;
}

/* The input's first count may have rows after it on its line. Returns ITEM_COUNT with those rows
 * still to be read, ITEM_BAD_WORDS if no row follows the count, or ITEM_OTHER for no such count. */
static ItemKind try_count_before_rows(Items *items, const Expect *expect, Item *item,
                                      Diagnostic *error)
{
    const bool may_lead = !items->has_begun && rows_may_wrap(expect->header);
    uint64_t count = 0;
    if (!may_lead || !value_count(take_first_word(items), &count))
        return ITEM_OTHER;

    /* "2026 Awards" and "4 YaoLin" differ only in what follows, so try a row and come back. */
    const Bookmark bookmark = lines_pin(items->lines, &items->line);
    const bool row_follows = try_words(items, expect, item, error) == ITEM_ROWS;
    lines_return(items->lines, &bookmark, &items->line);

    const Text first_word = take_first_word(items);
    items->words_are_due = row_follows;
    item->count = count;
    item->place = line_place(&items->line, first_word.bytes);
    item->text = items->line.text;
    return row_follows ? ITEM_COUNT : ITEM_BAD_WORDS;
}

/* ---- What a line is ---- */

/* How an attempt ended. It is filled in place: to return so large a struct slows wrapped rows. */
typedef struct {
    ItemKind kind;
    Diagnostic error;
} Attempt;

/* For a line that is nothing valid: the error of the reading that came nearest. `fault` is why it
 * is no row. */
static Diagnostic nearest_error(const Fault *fault, const Attempt *as_words)
{
    const bool looks_wrapped = is_by_words(fault->separator) && fault->cells != ROW_FIELDS;
    return looks_wrapped && as_words->kind == ITEM_BAD_WORDS ? as_words->error : fault_error(fault);
}

/* Tries the other readings of a line that is no row. `as_row` and `fault` come from try_row. */
static ItemKind classify_non_row(Items *items, const Expect *expect, const Attempt *as_row,
                                 const Fault *fault, Item *item)
{
    const bool wraps = may_wrap(expect, fault);

    /* A lone number */
    const Text content = unpadded(&items->line);
    if (value_count(content, &item->count))
        return read_lone_number(items, expect, content, wraps, item);

    /* A count before rows */
    Attempt as_count;
    as_count.kind = try_count_before_rows(items, expect, item, &as_count.error);
    if (as_count.kind == ITEM_COUNT)
        return ITEM_COUNT;

    /* A header. Between counted rows one would be an error anyway, and looking for it is slow. */
    const bool is_between_rows =
        wraps && expect->wrapping == WRAP_FREELY && expect->dialect != DIALECT_UNKNOWN;
    item->header.kind = HEADER_NONE;
    if (!is_between_rows && counts_as_header(read_header(items, &item->header)))
        return ITEM_HEADER;

    /* Wrapped words */
    Attempt as_words;
    as_words.kind = wraps ? try_wrapped_row(items, expect, item, &as_words.error) : ITEM_OTHER;
    if (as_words.kind == ITEM_ROWS)
        return ITEM_ROWS;

    const Attempt *last = wraps ? &as_words : as_row;
    if (last->kind == ITEM_FAILED) {
        item->error = last->error;
        return ITEM_FAILED;
    }

    const bool header_may_come = !expect->header && expect->dialect == DIALECT_UNKNOWN;
    if (header_may_come && item->header.kind == HEADER_NEAR) {
        item->error = item->header.error;
        return ITEM_NEAR_HEADER;
    }

    item->cells = fault->cells;
    item->error = nearest_error(fault, wraps ? &as_words : &as_count);
    return last->kind;
}

static ItemKind classify_line(Items *items, const Expect *expect, Item *item)
{
    item->place = (Place){items->line.number, 1};
    item->text = items->line.text;

    Fault fault;
    Attempt as_row;
    as_row.kind = try_row(items, expect->header, expect->dialect, &fault, &as_row.error);
    if (as_row.kind == ITEM_ROWS)
        return one_row(items, item);
    return classify_non_row(items, expect, &as_row, &fault, item);
}

/* The general path. */
static ItemKind read_item(Items *items, const Expect *expect, Item *item)
{
    if (items->words_are_due)
        return try_words(items, expect, item, &item->error);

    const LinesResult result = take_line(items, expect->header, &item->error);
    if (result != LINES_GOT_ONE)
        return result == LINES_ENDED ? ITEM_END : ITEM_FAILED;
    return classify_line(items, expect, item);
}

/* The fast path carries on in the form of the last row that the general path read. Returns whether
 * it read any rows. */
static bool read_plain_rows(Items *items, const Expect *expect, Item *item)
{
    const Layout *layout = items->row.header ? items->row.header : layout_of(expect->dialect);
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
    if (items->may_be_plain && read_plain_rows(items, expect, item))
        return;

    do
        item->kind = read_item(items, expect, item);
    while (title_skips(&items->title, item, items->listener));

    const bool is_row = item->kind == ITEM_ROWS;
    items->has_begun |= item->kind != ITEM_HEADER;
    items->may_be_plain = is_row && items->row.separator != BY_NOTHING;
    if (is_row)
        warn_of_row(&items->warned, items->listener, &items->row, &items->line);
}
