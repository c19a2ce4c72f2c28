#include "title.h"

#include "lost.h"

#include <string.h>

static bool may_be_title(const Title *title, const Item *item)
{
    if (item->kind != ITEM_OTHER)
        return item->kind == ITEM_NEAR_HEADER;

    /* Below what is nearly a header, a line as wide as a row is likely to be a student. */
    return !title->has_near_header || item->cells < ROW_FIELDS;
}

static void add_line(Title *title, const Item *item, const Line *line)
{
    const bool is_first_near_header = item->kind == ITEM_NEAR_HEADER && !title->has_near_header;
    if (title->count == 0 || is_first_near_header)
        title->error = item->error;
    title->has_near_header |= is_first_near_header;

    Line *kept = &title->lines[title->count];
    *kept = *line;
    kept->text.bytes = memcpy(title->texts[title->count], line->text.bytes, line->text.length);
    title->count++;
}

/* Whether the lines above `item` are a title. Above bare rows, one may be a mistyped student. Above
 * a count, what is nearly a header may give the columns another order. */
static bool confirms_title(const Title *title, const Item *item)
{
    return item->kind == ITEM_HEADER || (item->kind == ITEM_COUNT && !title->has_near_header);
}

/* Takes the first `item` that is not skipped, and makes it an error if the lines are no title. */
static TitleStage stop_skipping(const Title *title, Item *item)
{
    if (title->count == 0 || item->kind == ITEM_FAILED)
        return TITLE_OVER;
    if (confirms_title(title, item))
        return TITLE_CONFIRMED;

    item->error = title->error;
    if (may_be_title(title, item))
        diagnostic_append(&item->error, " (a title has %d lines at most)", MAX_TITLE_LINES);
    item->kind = ITEM_FAILED;
    return TITLE_OVER;
}

/* The first line of `title` that holds a student under `header`, or NULL. */
static const Line *first_student(const Title *title, const Layouts *header)
{
    for (int i = 0; i < title->count; i++) {
        if (holds_student(&title->lines[i], header))
            return &title->lines[i];
    }
    return NULL;
}

static Diagnostic student_error(const Line *line)
{
    const Quoted found = quoted(line->text);
    return error_at(line_place(line, line->text.bytes),
                    "a student's row stands above the header: %s; "
                    "move the header to the top, or delete this line",
                    found.text);
}

static Diagnostic title_warning(const Title *title)
{
    const Line *first = &title->lines[0];
    const Quoted start = quoted(first->text);
    return warning_at(line_place(first, first->text.bytes),
                      "skipped %d line%s as a title, starting with %s", title->count,
                      title->count == 1 ? "" : "s", start.text);
}

/* Takes the first `item` below the title and its counts. `sort` puts students above a header. */
static void close_title(Title *title, Item *item, Listener listener)
{
    title->stage = TITLE_OVER;

    const bool is_header = item->kind == ITEM_HEADER;
    const Line *student = is_header ? first_student(title, &item->header.layouts) : NULL;
    if (student) {
        item->kind = ITEM_FAILED;
        item->error = student_error(student);
    } else {
        notify(listener, title_warning(title));
    }
}

bool title_skips(Title *title, Item *item, const Line *line, Listener listener)
{
    if (title->stage == TITLE_OPEN) {
        if (may_be_title(title, item) && title->count < MAX_TITLE_LINES) {
            add_line(title, item, line);
            return true;
        }
        title->stage = stop_skipping(title, item);
    }

    if (title->stage == TITLE_CONFIRMED && item->kind != ITEM_COUNT)
        close_title(title, item, listener);
    return false;
}
