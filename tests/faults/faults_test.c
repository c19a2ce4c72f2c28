/* Runs the whole program again and again, failing each open, read, write and allocation in turn. */
#include "buffer.h"
#include "expect.h"
#include "faults.h"

#include <errno.h>
#include <stdarg.h>
#include <string.h>

FILE *faulty_stdin;
FILE *faulty_stdout;
FILE *faulty_stderr;

static long calls_to_go; /* the call that brings this to 0 fails */
static long resources;   /* blocks and files that are not yet given back */

static size_t written; /* to standard output */
static bool output_is_broken;

static bool must_fail(void)
{
    if (--calls_to_go != 0)
        return false;
    errno = ERANGE;
    return true;
}

static void *counted(void *resource)
{
    resources += resource != NULL;
    return resource;
}

void *faulty_malloc(size_t size)
{
    return must_fail() ? NULL : counted(malloc(size));
}

void *faulty_calloc(size_t count, size_t size)
{
    return must_fail() ? NULL : counted(calloc(count, size));
}

void *faulty_realloc(void *memory, size_t size)
{
    if (!memory)
        return faulty_malloc(size);
    return must_fail() ? NULL : realloc(memory, size);
}

void faulty_free(void *memory)
{
    resources -= memory != NULL;
    free(memory);
}

FILE *faulty_fopen(const char *path, const char *mode)
{
    return must_fail() ? NULL : counted(fopen(path, mode));
}

int faulty_fclose(FILE *stream)
{
    resources--;
    return fclose(stream);
}

size_t faulty_fread(void *buffer, size_t size, size_t count, FILE *stream)
{
    ASSERT(!feof(stream)); /* a terminal would wait for a second Ctrl-D */
    if (!must_fail())
        return fread(buffer, size, count, stream);
    const size_t part = fread(buffer, size, count / 2, stream);
    clearerr(stream);
    return part;
}

/* As with a real stream, only a write that fills the buffer can fail, and then all later ones do.
 */
size_t faulty_fwrite(const void *buffer, size_t size, size_t count, FILE *stream)
{
    enum { BUFFER = 1 << 16 };
    if (stream != faulty_stdout)
        return fwrite(buffer, size, count, stream);
    output_is_broken = output_is_broken || (written % BUFFER + count >= BUFFER && must_fail());
    written += count;
    return output_is_broken ? 0 : fwrite(buffer, size, count, stream);
}

int faulty_fprintf(FILE *stream, const char *format, ...)
{
    char text[1000];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return (int)faulty_fwrite(text, 1, strlen(text), stream);
}

int faulty_fflush(FILE *stream)
{
    output_is_broken = output_is_broken || (stream == faulty_stdout && must_fail());
    return faulty_ferror(stream) ? EOF : fflush(stream);
}

int faulty_ferror(FILE *stream)
{
    return stream == faulty_stdout && output_is_broken;
}

typedef struct {
    int status;
    Buffer output;
    Buffer errors;
} Outcome;

static Outcome run_program(char *argument, Text input, long failing_call)
{
    char *arguments[] = {"scholar", argument, NULL};
    faulty_stdin = scratch_stream();
    faulty_stdout = scratch_stream();
    faulty_stderr = scratch_stream();
    fwrite(input.bytes, 1, input.length, faulty_stdin);
    rewind(faulty_stdin);
    calls_to_go = failing_call;
    written = 0;
    output_is_broken = false;
    const int status = faulty_main(2, arguments);
    ASSERT(resources == 0);
    fclose(faulty_stdin);
    return (Outcome){status, buffer_of_stream(faulty_stdout), buffer_of_stream(faulty_stderr)};
}

static void outcome_free(Outcome *outcome)
{
    buffer_free(&outcome->output);
    buffer_free(&outcome->errors);
}

static void fail_each_call(char *argument, Text input)
{
    expect_about(text_of(argument));
    Outcome whole = run_program(argument, input, 0);
    const long calls = -calls_to_go;
    ASSERT(whole.status == 0 && whole.errors.text.length == 0 && calls > 0);
    for (long call = 1; call <= calls; call++) {
        Outcome part = run_program(argument, input, call);
        const Text errors = part.errors.text;
        ASSERT(part.status == 2);
        ASSERT(text_starts_with(errors, "scholar: ") &&
               strcspn(errors.bytes, "\n") == errors.length - 1);
        /* What it wrote is true: the start of the right output, never a summary of a part. */
        ASSERT(text_starts_with(whole.output.text, part.output.text.bytes));
        outcome_free(&part);
    }
    outcome_free(&whole);
}

/* Its first case spans several buffers, and only its last row has the top amount. */
static Buffer long_roster(void)
{
    Buffer roster = NEW_BUFFER;
    buffer_printf(&roster, "4001\n");
    buffer_repeat(&roster, "Student-with-a-name-long-enough-to-fill-buffers 91 0 0 east N\n", 4000);
    buffer_printf(&roster, "Last 99 99 1 west Y\n");
    return roster;
}

int main(int argc, char **argv)
{
    if (!ASSERT(argc == 2))
        return expect_verdict();
    Buffer one_case = long_roster();
    Buffer uncounted = NEW_BUFFER;
    Buffer two_cases = NEW_BUFFER;
    buffer_add_utf16(&uncounted, text_after(one_case.text, strlen("4001\n")), false);
    buffer_printf(&two_cases, "1\nFirst 91 0 N N 0\n");
    buffer_add(&two_cases, one_case.text);

    fail_each_call("--help", text_of(""));
    fail_each_call(argv[1], text_of(""));
    fail_each_call("--check", one_case.text);
    fail_each_call("--summary", uncounted.text);
    fail_each_call("--ties", two_cases.text);
    fail_each_call("--list", two_cases.text);
    fail_each_call("--explain", text_of("A 91 0 N N 0\n"));

    buffer_free(&one_case);
    buffer_free(&uncounted);
    buffer_free(&two_cases);
    return expect_verdict();
}
