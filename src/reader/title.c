#include "title.h"

enum { MAX_TITLE_LINES = 10 };

bool title_is_settled(const Title *title)
{
    return title->is_settled;
}

const Layout *title_held_layout(const Title *title)
{
    return title->held.kind != HEADER_NONE ? &title->held.layout : NULL;
}

static bool has_stray_line(const Title *title)
{
    return title->lines > title->lines_above + 1;
}

/* Whether the input is already known to be bad if the held line is its header. */
static bool fails_as_header(const Title *title)
{
    return title->held.kind == HEADER_FAULTY || has_stray_line(title);
}

static void fail_item(Item *item, Diagnostic error)
{
    item->kind = ITEM_FAILED;
    item->error = error;
}

static void settle(Title *title, int lines, Item *item, Listener listener)
{
    title->is_settled = true;
    if (lines > MAX_TITLE_LINES)
        fail_item(item, error_at(title->place, "a title has %d lines at most", MAX_TITLE_LINES));
    else if (lines > 0)
        notify(listener, warning_at(title->place, "skipped %d line%s as a title, starting with %s",
                                    lines, lines == 1 ? "" : "s", title->start.text));
}

void title_accept_row(Title *title, Item *item, Listener listener)
{
    item->kind = ITEM_HEADER;
    item->header = title->held;
    if (fails_as_header(title))
        fail_item(item, title->error);
    else
        settle(title, title->lines_above, item, listener);
}

void title_note_misfit(Title *title, Diagnostic why, bool is_student)
{
    if (!fails_as_header(title))
        title->error = why;
    if (is_student && !title->has_student) {
        title->has_student = true;
        title->mistake = title->held.kind == HEADER_FAULTY ? title->error : why;
    }
}

/* Returns false, and leaves it as an error, if `item` is one line too many. */
static bool add_line(Title *title, Item *item)
{
    if (title->lines == 0) {
        title->place = item->place;
        title->start = quoted(item->text);
        title->error = item->error;
    }
    if (item->kind == ITEM_HEADER && title->lines <= MAX_TITLE_LINES) {
        title->held = item->header;
        title->error = item->header.note;
        title->lines_above = title->lines;
    } else if (title->lines >= MAX_TITLE_LINES) {
        fail_item(item, title->error);
    }
    title->lines++;
    return item->kind != ITEM_FAILED;
}

/* Whether `item` is an error, or the end, that needs no word from the title. */
static bool speaks_for_itself(const Title *title, const Item *item)
{
    if (item->kind == ITEM_FAILED || title->lines == 0)
        return true;
    const Layout *held = title_held_layout(title);
    return held && !fails_as_header(title) &&
           (item->kind == ITEM_END || (item->kind == ITEM_BAD_WORDS && rows_may_wrap(held)));
}

bool title_skips(Title *title, Item *item, Listener listener)
{
    const ItemKind kind = item->kind;
    const bool may_be_title =
        kind == ITEM_OTHER || (kind == ITEM_HEADER && item->header.may_be_title);
    if (kind == ITEM_HEADER && title->has_student && !title->has_count)
        fail_item(item, title->mistake);
    else if (may_be_title && !title->has_count)
        return add_line(title, item);
    else if (kind == ITEM_COUNT && title_held_layout(title) &&
             (title->held.reorders || !has_stray_line(title)))
        title->has_count = true; /* a count means the same either way, so the rows decide */
    else if (kind == ITEM_COUNT || kind == ITEM_HEADER ||
             (kind == ITEM_ROWS && (title->has_count || title->lines == 0)))
        settle(title, title->lines, item, listener);
    else if (!speaks_for_itself(title, item))
        fail_item(item, title->error); /* above bare rows, a "title" may be a mistyped student */
    return false;
}
