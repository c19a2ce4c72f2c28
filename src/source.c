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

Source source_of_stream(FILE *stream)
{
    return (Source){read_stream, stream};
}
