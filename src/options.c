#include "options.h"

#include <string.h>

const char HELP[] =
    "Usage: scholar [OPTION]... [FILE]...\n"
    "Work out each student's scholarships and report who got most.\n"
    "With no FILE, or when FILE is -, read standard input.\n"
    "\n"
    "  -s, --summary       top name, top amount, total (default for classic rows)\n"
    "  -t, --ties          all top names, top amount (default for province rows)\n"
    "  -l, --list          a line per student: name, amount, awards, between tabs\n"
    "  -e, --explain       the comparisons that decided each student's awards\n"
    "  -c, --check         hold a test file to the task's statement, byte for byte\n"
    "  --check=DIALECT     the same, and insist on classic or on province\n"
    "  -i, --ignore-count  skip counts and read all rows as one case\n"
    "  --fatal-warnings    exit with status 1 after a warning, such as of a title\n"
    "  -h, --help          show this help\n"
    "  -V, --version       show the version\n"
    "\n"
    "A roster is the number of students, then a row for each in one of two layouts:\n"
    "  classic   name final class leader western papers    Ada 92 81 N Y 1\n"
    "  province  name final class papers province leader   Ada 92.5 81 1 west N\n"
    "Tables saved as CSV, with or without a header, work too.\n"
    "\n"
    "Example: printf '1\\nAda 92 81 N Y 1\\n' | scholar\n"
    "Exit status: 0 success, 1 bad input, 2 bad usage or a failed read or write.\n";

/* An option, and what it asks for. */
typedef struct {
    const char *name;
    char letter;
    bool ignore_count;
    bool fatal_warnings;
    Action action;
    ReportKind report;
    Dialect dialect;
} Option;

static const Option OPTIONS[] = {
    {"--summary", 's', .report = REPORT_SUMMARY},
    {"--ties", 't', .report = REPORT_TIES},
    {"--list", 'l', .report = REPORT_LIST},
    {"--explain", 'e', .report = REPORT_EXPLAIN},
    {"--check", 'c', .action = ACTION_CHECK},
    {"--check=classic", .action = ACTION_CHECK, .dialect = DIALECT_CLASSIC},
    {"--check=province", .action = ACTION_CHECK, .dialect = DIALECT_PROVINCE},
    {"--ignore-count", 'i', .ignore_count = true},
    {"--fatal-warnings", .fatal_warnings = true},
    {"--help", 'h', .action = ACTION_HELP},
    {"--version", 'V', .action = ACTION_VERSION},
};

typedef struct {
    Options *options;
    const Option *mode; /* the option that chose the action or the report, or NULL */
    Diagnostic *error;
} Parser;

static bool asks_for_text(Action action)
{
    return action == ACTION_HELP || action == ACTION_VERSION;
}

static bool conflict(Parser *parser, const char *one, const char *other)
{
    *parser->error = failure("%s cannot be used with %s (try --help)", one, other);
    return false;
}

/* Takes an option that chooses the action or the report. Most of these exclude one another. */
static bool choose_mode(Parser *parser, const Option *option)
{
    const Option *earlier = parser->mode;
    const bool both_check =
        earlier && earlier->action == ACTION_CHECK && option->action == ACTION_CHECK;
    if (both_check && option->dialect == DIALECT_UNKNOWN)
        return true; /* a bare --check adds nothing to an earlier one */

    const bool adds_dialect = both_check && earlier->dialect == DIALECT_UNKNOWN;
    const bool may_follow =
        !earlier || earlier == option || adds_dialect || asks_for_text(option->action);
    if (!may_follow)
        return conflict(parser, earlier->name, option->name);

    parser->mode = option;
    parser->options->action = option->action;
    parser->options->report = option->report;
    parser->options->dialect = option->dialect;
    return true;
}

static bool apply_option(Parser *parser, const Option *option)
{
    if (option->ignore_count)
        parser->options->ignore_count = true;
    else if (option->fatal_warnings)
        parser->options->fatal_warnings = true;
    else
        return choose_mode(parser, option);
    return true;
}

/* `spelling` is "--name" or "-x". */
static bool take_option(Parser *parser, const char *spelling)
{
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (strcmp(spelling, OPTIONS[i].name) == 0 || spelling[1] == OPTIONS[i].letter)
            return apply_option(parser, &OPTIONS[i]);
    }

    const Quoted found = quoted(text_of(spelling));
    const bool names_dialect = text_starts_with(text_of(spelling), "--check=");
    *parser->error = failure("unknown option %s (try %s)", found.text,
                             names_dialect ? "--check=classic or --check=province" : "--help");
    return false;
}

/* `argument` is "--name", or letters such as "-li". */
static bool take_options(Parser *parser, const char *argument)
{
    if (argument[1] == '-')
        return take_option(parser, argument);

    for (size_t at = 1; argument[at] != '\0' && !asks_for_text(parser->options->action); at++) {
        const char spelling[] = {'-', argument[at], '\0'};
        if (!take_option(parser, spelling))
            return false;
    }
    return true;
}

bool options_parse(Options *options, int argc, char **argv, Diagnostic *error)
{
    Parser parser = {options, NULL, error};
    bool options_ended = false;
    *options = (Options){.files = argv};

    /* Whatever follows --help or --version is not looked at. */
    for (int i = 1; i < argc && !asks_for_text(options->action); i++) {
        const bool is_file = options_ended || argv[i][0] != '-' || strcmp(argv[i], "-") == 0;
        if (is_file)
            options->files[options->file_count++] = argv[i];
        else if (strcmp(argv[i], "--") == 0)
            options_ended = true;
        else if (!take_options(&parser, argv[i]))
            return false;
    }

    if (options->action == ACTION_CHECK && options->ignore_count)
        return conflict(&parser, "--check", "--ignore-count");
    return true;
}
