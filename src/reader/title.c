#include "title.h"

enum { MAX_TITLE_LINES = 10 };

static bool may_be_title(const Title *title, const Item *item)
{
    if (item->kind != ITEM_OTHER)
        return item->kind == ITEM_NEAR_HEADER;

    /* Below what is nearly a header, a line as wide as a row is likely to be a student. */
    return !title->has_near_header || item->cells < ROW_FIELDS;
}

static void add_line(Title *title, const Item *item)
{
    if (title->lines++ == 0) {
        title->place = item->place;
        title->start = quoted(item->text);
        title->error = item->error;
    }

    if (item->kind == ITEM_NEAR_HEADER && !title->has_near_header) {
        title->has_near_header = true;
        title->error = item->error;
    }
}

/* Whether the lines above `item` are a title. Above bare rows, one may be a mistyped student. Above
 * a count, what is nearly a header may give the columns another order. */
static bool confirms_title(const Title *title, const Item *item)
{
    return item->kind == ITEM_HEADER || (item->kind == ITEM_COUNT && !title->has_near_header);
}

static void refuse_title(const Title *title, Item *item)
{
    item->kind = ITEM_FAILED;
    item->error = title->error;
}

bool title_skips(Title *title, Item *item, Listener listener)
{
    if (title->is_over)
        return false;

    if (may_be_title(title, item) && title->lines < MAX_TITLE_LINES) {
        add_line(title, item);
        return true;
    }

    title->is_over = true;
    if (title->lines == 0 || item->kind == ITEM_FAILED)
        return false;

    if (may_be_title(title, item))
        diagnostic_append(&title->error, " (a title has %d lines at most)", MAX_TITLE_LINES);

    if (confirms_title(title, item))
        notify(listener, warning_at(title->place, "skipped %d line%s as a title, starting with %s",
                                    title->lines, title->lines == 1 ? "" : "s", title->start.text));
    else
        refuse_title(title, item);
    return false;
}
