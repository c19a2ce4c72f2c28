#include "title.h"

enum { MAX_TITLE_LINES = 10 };

#define TITLE_LIMIT "a title has %d lines at most"

bool title_is_settled(const Title *title)
{
    return title->state == TITLE_SETTLED;
}

const Layouts *title_held_header(const Title *title)
{
    const bool is_holding = title->state == TITLE_HOLDING || title->state == TITLE_COUNTED;
    return is_holding ? &title->held.layouts : NULL;
}

/* Whether a line has been skipped below the held header. */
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

/* Ends the title, which had so many `lines`. `item` is what follows it. */
static void settle(Title *title, int lines, Item *item, Listener listener)
{
    title->state = TITLE_SETTLED;

    if (lines > MAX_TITLE_LINES)
        fail_item(item, error_at(title->place, TITLE_LIMIT, MAX_TITLE_LINES));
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

static bool may_be_skipped(const Item *item)
{
    return item->kind == ITEM_OTHER || (item->kind == ITEM_HEADER && item->header.may_be_title);
}

/* Takes `item` as one more line of the title. If it is one too many, this makes it an error and
 * returns false. */
static bool add_line(Title *title, Item *item)
{
    /* A header may stand below the longest title, so it gets one line more. */
    const bool is_held = item->kind == ITEM_HEADER;
    if (title->lines >= MAX_TITLE_LINES + (is_held ? 1 : 0)) {
        fail_item(item, title->error);
        diagnostic_append(&item->error, " (" TITLE_LIMIT ")", MAX_TITLE_LINES);
        return false;
    }

    if (title->state == TITLE_UNSEEN) {
        title->state = TITLE_SKIPPING;
        title->place = item->place;
        title->start = quoted(item->text);
        title->error = item->error;
    }

    if (is_held) {
        title->state = TITLE_HOLDING;
        title->held = item->header;
        title->error = item->header.error;
        title->lines_above = title->lines;
    }

    title->lines++;
    return true;
}

/* For an `item` that shows the lines above it to be no title: makes it the error of those lines. */
static void refuse_title(const Title *title, Item *item)
{
    if (item->kind == ITEM_FAILED)
        return; /* it has an error of its own */

    /* If nothing is wrong with the held header, the trouble is in what follows it. */
    const Layouts *held = title_held_header(title);
    const bool has_good_header = held && !fails_as_header(title);
    const bool is_bad_wrapped_row = item->kind == ITEM_BAD_WORDS && rows_may_wrap(held);
    if (has_good_header && (item->kind == ITEM_END || is_bad_wrapped_row))
        return;

    fail_item(item, title->error);
}

/* Each of the next three functions is a state's answer to an item that is not skipped. */

static void end_skipping(Title *title, Item *item, Listener listener)
{
    /* Above bare rows, a "title" may be a mistyped student. */
    if (item->kind == ITEM_COUNT || item->kind == ITEM_HEADER)
        settle(title, title->lines, item, listener);
    else
        refuse_title(title, item);
}

static void end_holding(Title *title, Item *item, Listener listener)
{
    /* A count suits a header as well as a title. But if the held line keeps a dialect's order, a
     * stray line below it shows that it is a title. */
    const bool is_still_open = title->held.reorders || !has_stray_line(title);
    if (item->kind == ITEM_COUNT && is_still_open)
        title->state = TITLE_COUNTED;
    else
        end_skipping(title, item, listener);
}

static void end_counted(Title *title, Item *item, Listener listener)
{
    /* Rows that come here read only without the held header. A second count decides nothing. */
    if (item->kind == ITEM_ROWS || item->kind == ITEM_HEADER)
        settle(title, title->lines, item, listener);
    else if (item->kind != ITEM_COUNT)
        refuse_title(title, item);
}

bool title_skips(Title *title, Item *item, Listener listener)
{
    /* A second header would make a title of the first, and the student between them be lost. */
    const bool would_lose_student =
        title->state == TITLE_HOLDING && title->has_student && item->kind == ITEM_HEADER;
    if (would_lose_student) {
        fail_item(item, title->mistake);
        return false;
    }

    if (title->state != TITLE_COUNTED && may_be_skipped(item))
        return add_line(title, item);

    switch (title->state) {
    case TITLE_SKIPPING:
        end_skipping(title, item, listener);
        break;
    case TITLE_HOLDING:
        end_holding(title, item, listener);
        break;
    case TITLE_COUNTED:
        end_counted(title, item, listener);
        break;
    default: /* the input has no title */
        title->state = TITLE_SETTLED;
        break;
    }
    return false;
}
