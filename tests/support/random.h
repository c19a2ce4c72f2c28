/* Seeded random numbers that are the same on every machine, unlike those of rand. */
#ifndef TESTS_RANDOM_H
#define TESTS_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/* A 64-bit linear congruential generator. Any state is a good seed. */
typedef struct {
    uint64_t state;
} Random;

/* A number from 0 to `bound` - 1. */
static inline unsigned random_below(Random *random, uint64_t bound)
{
    random->state = random->state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (unsigned)((random->state >> 32) * bound >> 32);
}

/* True once in so many `times`. */
static inline bool one_in(Random *random, unsigned times)
{
    return random_below(random, times) == 0;
}

/* A random element of `array`. */
#define PICK(random, array) ((array)[random_below(random, sizeof(array) / sizeof((array)[0]))])

#endif
