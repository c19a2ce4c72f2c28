#include "scholar/source.h"

#include "scholar/diagnostic.h"

#include <errno.h>

static size_t read_stream(void *context, char *buffer, size_t size, const char **why)
{
    FILE *stream = context;
    /* A terminal can be read again after Ctrl-D, and would wait for a second one. */
    if (feof(stream))
        return 0;

    errno = 0;
    const size_t count = fread(buffer, 1, size, stream);
    const bool has_failed = count < size && !feof(stream);
    if (has_failed)
        *why = errno_reason("read failed");
    return count;
}

/* This never waits for more than the reader needs. ISO C cannot ask how much has arrived, and fgets
 * would not know where a line of UTF-16 ends. */
static size_t read_byte(void *context, char *buffer, size_t size, const char **why)
{
    (void)size;
    return read_stream(context, buffer, 1, why);
}

Source source_of_stream(FILE *stream, bool promptly)
{
    return (Source){promptly ? read_byte : read_stream, stream};
}
