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
    if (count < size && !feof(stream))
        *why = errno_reason("read failed");
    return count;
}

/* ISO C cannot ask for what has arrived, and only the reader knows where a UTF-16 line ends. */
static size_t read_byte(void *context, char *buffer, size_t size, const char **why)
{
    (void)size;
    return read_stream(context, buffer, 1, why);
}

Source source_of_stream(FILE *stream, bool promptly)
{
    return (Source){promptly ? read_byte : read_stream, stream};
}
