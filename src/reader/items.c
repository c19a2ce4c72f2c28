#include "items.h"

#include "fault.h"

/* A try_ function is one attempt to read what comes next. It returns the kind of item that it
 * found. For ITEM_BAD_WORDS and ITEM_FAILED it sets an `error` of its own. */

void items_init(Items *items, Lines *lines, Listener listener)
{
    items->lines = lines;
    items->listener = listener;
    items->joiner = joiner_of(lines, &items->line);
}

/* ---- Rows ---- */

/* Makes `item` the row that was just read. */
static ItemKind one_row(const Items *items, Item *item)
{
    item->students = &items->row.student;
    item->count = 1;
    item->separator = items->row.separator;
    return ITEM_ROWS;
}

/* Tries the current line as a row. Returns ITEM_ROWS, or else ITEM_FAILED or ITEM_OTHER with the
 * `misfit` that makes the line no row. */
static ItemKind try_row(Items *items, const Expect *expect, Misfit *misfit, Diagnostic *error)
{
    if (row_from_line(&items->row, &items->line, expect->header, expect->dialect, misfit))
        return ITEM_ROWS;

    const bool may_run_on = expect->header && misfit->fault.kind == FAULT_OPEN_QUOTE;
    return may_run_on ? join_row(&items->joiner, &items->row, expect->header, misfit, error)
                      : ITEM_OTHER;
}

/* Tries the next six words as a row, and makes `item` that row. Returns ITEM_ROWS,
 * ITEM_BAD_WORDS or ITEM_FAILED. */
static ItemKind try_words(Items *items, const Expect *expect, Item *item, Diagnostic *error)
{
    const Layout *header = expect->header ? &expect->header->own : NULL;
    Place start;
    const ItemKind kind =
        walk_row(&items->walk, &items->row, header, expect->dialect, &start, error);
    if (kind != ITEM_ROWS)
        return kind;

    items->words_are_due = walk_has_words(&items->walk);
    item->place = start;
    item->text = items->row.student.name;
    return one_row(items, item);
}

/* Tries a wrapped row that begins where the current line does. */
static ItemKind try_wrapped_row(Items *items, const Expect *expect, Item *item, Diagnostic *error)
{
    walk_start(&items->walk, items->lines, &items->line, expect->wrapping == WRAP_FREELY);
    return try_words(items, expect, item, error);
}

/* Whether a line that is no row, and has this `shape`, may begin a wrapped one. */
static bool may_wrap(const Expect *expect, const Shape *shape)
{
    const bool case_allows_it =
        expect->wrapping != WRAP_NEVER && expect->rows_due > 0 && rows_may_wrap(expect->header);
    const bool is_tab_row =
        shape->separator == BY_TABS && (expect->header || shape->cells == ROW_FIELDS);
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
    walk_start(&items->walk, items->lines, &items->line, true);
    return walk_word(&items->walk);
}

/* The input's first count may have rows after it on its line. Returns ITEM_COUNT with those rows
 * still to be read, ITEM_BAD_WORDS if no row follows the count, or ITEM_OTHER for no such count. */
static ItemKind try_count_before_rows(Items *items, const Expect *expect, Item *item,
                                      Diagnostic *error)
{
    /* A 0 there is the index that pandas prints before the first row. */
    const bool may_lead = !items->has_begun && rows_may_wrap(expect->header);
    uint64_t count = 0;
    if (!may_lead || !value_count(take_first_word(items), &count) || count == 0)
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

/* For a line that is nothing valid: the error of the reading that came nearest. */
static Diagnostic nearest_error(const Misfit *misfit, const Attempt *as_words)
{
    const bool looks_wrapped = is_by_words(misfit->shape.separator) && !misfit->shape.fits;
    return looks_wrapped && as_words->kind == ITEM_BAD_WORDS ? as_words->error
                                                             : misfit_error(misfit);
}

/* Below a header or a row, a line that is nearly a header is more likely to be a bad row. */
static bool is_near_header(const Expect *expect, const Header *as_header)
{
    return as_header->kind == HEADER_NEAR && !expect->header && expect->dialect == DIALECT_UNKNOWN;
}

/* Whether to look for a header in a line that is no row, and has this `shape`. That is slow, so
 * between counted rows, where a header is an error anyway, the line must be as wide as one. */
static bool may_be_header(const Expect *expect, const Shape *shape, bool wraps)
{
    const bool is_between_rows =
        wraps && expect->wrapping == WRAP_FREELY && expect->dialect != DIALECT_UNKNOWN;
    if (!is_between_rows)
        return true;

    /* More than six words may be several rows. */
    return is_by_words(shape->separator) ? shape->fits : shape->cells >= ROW_FIELDS;
}

/* Tries the other readings of a line that is no row. `as_row` and `misfit` come from try_row. */
static ItemKind classify_non_row(Items *items, const Expect *expect, const Attempt *as_row,
                                 const Misfit *misfit, Item *item)
{
    const bool wraps = may_wrap(expect, &misfit->shape);

    /* A lone number */
    const Text content = unpadded(&items->line);
    if (value_count(content, &item->count))
        return read_lone_number(items, expect, content, wraps, item);

    /* A count before rows */
    Attempt as_count;
    as_count.kind = try_count_before_rows(items, expect, item, &as_count.error);
    if (as_count.kind == ITEM_COUNT)
        return ITEM_COUNT;

    /* A header */
    item->header.kind = HEADER_NONE;
    if (may_be_header(expect, &misfit->shape, wraps) &&
        counts_as_header(join_header(&items->joiner, &item->header)))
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
    if (is_near_header(expect, &item->header)) {
        item->error = item->header.error;
        return ITEM_NEAR_HEADER;
    }

    item->cells = misfit->shape.cells;
    item->error = nearest_error(misfit, wraps ? &as_words : &as_count);
    return last->kind;
}

static ItemKind classify_line(Items *items, const Expect *expect, Item *item)
{
    item->place = (Place){items->line.number, 1};
    item->text = items->line.text;

    Misfit misfit;
    Attempt as_row;
    as_row.kind = try_row(items, expect, &misfit, &as_row.error);
    if (as_row.kind == ITEM_ROWS)
        return one_row(items, item);
    return classify_non_row(items, expect, &as_row, &misfit, item);
}

static ItemKind read_item(Items *items, const Expect *expect, Item *item)
{
    if (items->words_are_due)
        return try_words(items, expect, item, &item->error);

    const LinesResult result =
        next_filled_line(items->lines, &items->line, expect->header != NULL, &item->error);
    if (result != LINES_GOT_ONE)
        return result == LINES_ENDED ? ITEM_END : ITEM_FAILED;
    return classify_line(items, expect, item);
}

/* The fast path carries on in the form of the last row that the general path read. Returns whether
 * it read any rows. */
static bool read_plain_rows(Items *items, const Expect *expect, Item *item)
{
    const Layout *layout = items->row.header ? items->row.header : layout_of(expect->dialect);
    const PlainForm form = {layout, items->row.separator, items->warned_of_west,
                            digit_flags(&items->row)};
    const size_t most = expect->rows_due < MAX_BATCH ? (size_t)expect->rows_due : MAX_BATCH;

    size_t used = 0;
    const size_t count = plain_rows(lines_at_hand(items->lines), &used, form, items->batch, most);

    item->kind = ITEM_ROWS;
    item->place = lines_skip(items->lines, used, count);
    item->students = items->batch;
    item->count = count;
    item->separator = form.separator;
    return count > 0;
}

/* A header begins new columns, and each row under it must keep to their kind of flags. */
static void check_flags(Items *items, const Expect *expect, Item *item)
{
    if (item->kind == ITEM_HEADER)
        items->flags = (FlagColumns){0};

    const bool is_sheet_row = item->kind == ITEM_ROWS && expect->header;
    if (is_sheet_row && !flags_agree(&items->flags, &items->row, item->place.line, &item->error))
        item->kind = ITEM_FAILED;
}

/* The general path. */
static void read_any_item(Items *items, const Expect *expect, Item *item)
{
    do
        item->kind = read_item(items, expect, item);
    while (title_skips(&items->title, item, &items->line, items->listener));
    check_flags(items, expect, item);

    const bool is_row = item->kind == ITEM_ROWS;
    items->has_begun |= item->kind != ITEM_HEADER;
    items->may_be_plain = is_row && items->row.separator != BY_NOTHING;

    if (is_row && items->row.near_west.text.length > 0 && !items->warned_of_west) {
        notify(items->listener, near_west_warning(&items->row.near_west));
        items->warned_of_west = true;
    }
}

static void refuse_extremes(const Items *items, Item *item)
{
    item->kind = ITEM_FAILED;
    item->error = extremes_error(&items->extremes);
}

/* Cuts a sheet's rows off at one that shows a row of extremes. If some are left, they go first and
 * the next item is the error, just as if they had come one by one. */
static void check_extremes(Items *items, const Expect *expect, Item *item)
{
    if (item->kind == ITEM_HEADER)
        extremes_start(&items->extremes);
    if (item->kind != ITEM_ROWS || !expect->header)
        return;

    item->count = extremes_take(&items->extremes, item->students, (size_t)item->count, item->place);
    if (item->count == 0)
        refuse_extremes(items, item);
}

void items_next(Items *items, const Expect *expect, Item *item)
{
    if (extremes_found(&items->extremes)) {
        refuse_extremes(items, item);
        return;
    }

    const bool has_plain_rows = items->may_be_plain && read_plain_rows(items, expect, item);
    if (!has_plain_rows)
        read_any_item(items, expect, item);
    check_extremes(items, expect, item);
}
