/* Random rosters, saved in random mixtures of the accepted forms. */
#ifndef TESTS_ROSTER_H
#define TESTS_ROSTER_H

#include "buffer.h"
#include "random.h"

/* An input and its meaning. End by roster_free. */
typedef struct {
    Buffer input;
    Buffer students; /* what a Transcript of the input must hold */
    bool has_title;  /* which earns a warning */
} Roster;

/* Makes a valid roster. If `counted`, it is one case with a count. */
Roster roster_new(Random *random, bool counted);

/* Frees both buffers. */
void roster_free(Roster *roster);

#endif
