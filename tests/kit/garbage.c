/* Linked with -Wl,--wrap=main, this starts a solution on a stack that is full of 0x7F bytes. An int
 * that was never set is then huge. A constructor would not do, since the C library writes over the
 * stack between that and main. It is built without optimisation, as C or as C++. */
#include <stddef.h>

enum { FILLED_BYTES = 512 * 1024, GAP_BYTES = 256 };

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
#ifdef __cplusplus
extern "C" {
#endif
int __real_main(int argc, char **argv, char **environment);
int __wrap_main(int argc, char **argv, char **environment);
#ifdef __cplusplus
}
#endif
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void fill_stack(void)
{
    volatile char bytes[FILLED_BYTES];
    size_t at;
    for (at = 0; at < sizeof bytes; at++)
        bytes[at] = 0x7F;
}

/* The gap puts main's variables below the place where fill_stack kept its counter. */
static int call_main(int argc, char **argv, char **environment)
{
    volatile char gap[GAP_BYTES] = {0};
    return __real_main(argc, argv, environment) + gap[0];
}

int __wrap_main(int argc, char **argv, char **environment)
{
    fill_stack();
    return call_main(argc, argv, environment);
}
