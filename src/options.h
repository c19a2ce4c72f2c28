/* The command line. */
#ifndef SCHOLAR_OPTIONS_H
#define SCHOLAR_OPTIONS_H

#include "scholar/diagnostic.h"
#include "scholar/report.h"

/* What the user asked for. */
typedef enum { ACTION_REPORT, ACTION_CHECK, ACTION_HELP, ACTION_VERSION } Action;

/* A command line, parsed. */
typedef struct {
    Action action;
    ReportKind report;
    Dialect dialect; /* the one that --check=DIALECT names, or DIALECT_UNKNOWN */
    bool ignore_count;
    bool fatal_warnings;
    char **files; /* in the order given; there may be none */
    size_t file_count;
} Options;

/* What --help prints. */
extern const char HELP[];

/* Parses main's arguments. It moves the operands to the front of `argv`, which `options->files`
 * then views. Returns false and sets `error` on bad usage. */
bool options_parse(Options *options, int argc, char **argv, Diagnostic *error);

#endif
