# For try and gaps: which words of a command line a compiler is given. It gets only those that are
# known to write no file, since every output of a build belongs in $work.

# read_words COMPILER [WORD]...
# COMPILER is a path, which may hold spaces, or else a command with its options. This sorts those
# options and the WORDs into the lists that state.sh describes.
read_words() {
    compiler_words=
    ladder_words=
    judge_words=
    other_sources=
    unknown_words=
    has_own_standard=false

    has_source=true # so that a file in COMPILER is not taken for the student's own
    read_compiler "$1"
    shift

    has_source=false
    sort_words "$@"
}

read_compiler() {
    command -v "$1" >/dev/null || eval "set -- $1"

    left=$(count_compiler_words "$@")
    while [ $((left -= 1)) -ge 0 ]; do
        compiler_words=$compiler_words$1$newline
        shift
    done
    sort_words "$@"
}

# Prints how many of the arguments come before the compiler's options. Another program may run the
# compiler, and have options of its own, as in nice -n 10 gcc.
count_compiler_words() {
    count=0
    before=0
    previous=
    for word; do
        if [ "$word" = "${word#[-@]}" ] && ! takes_next_word "$previous"; then
            if [ $count = $before ] || is_program "$word"; then count=$((before + 1)); fi
        fi
        before=$((before + 1))
        previous=$word
    done
    echo $count
}

sort_words() {
    while [ $# -gt 0 ]; do
        option=$1
        entry=$1$newline
        shift
        if [ $# -gt 0 ] && takes_next_word "$option"; then
            entry=$entry$1$newline
            shift
        fi
        sort_entry
    done
}

takes_next_word() {
    case $1 in
    -[ouxBDILUlz] | -M[FJQT] | -X* | -mllvm | --output | --std | --param | --sysroot) ;;
    -include | -imacros | -isystem | -iquote | -idirafter | -isysroot) ;;
    -arch | -target | -framework | -aux-info | -dumpdir | -dumpbase) ;;
    *) return 1 ;;
    esac
}

share_with_judges() {
    ladder_words=$ladder_words$entry
    judge_words=$judge_words$entry
}

# A judge takes only the first file.
add_source() {
    if $has_source; then
        ladder_words=$ladder_words$entry
        other_sources=$other_sources$entry
    else
        share_with_judges
        has_source=true
    fi
}

# Adds $entry, which begins with $option, to its lists. The first pattern that fits decides.
# shellcheck disable=SC2034 # gaps has no use for the standard
sort_entry() {
    case $option in
    # These say what to write, and where.
    -o* | --output* | -[cES] | -M* | -save-temps* | --save-temps*) ;;

    -std=* | --std* | -ansi)
        share_with_judges
        has_own_standard=true
        ;;

    # These may write a file, though they look like the harmless ones below.
    -W[ap],* | -Wl,*,-* | -gsplit* | -mllvm | -fsyntax-only | -f*coverage* | -f*dump* | -f*file* | \
        -f*info* | -f*module* | -f*output* | -f*report* | -f*save* | -ftime-trace* | -f*usage*)
        unknown_words=$unknown_words$entry
        ;;

    # A header is found by its #include. Alone, it would be compiled to a file.
    [!-@]*.h | [!-@]*.hh | [!-@]*.hpp) ;;

    [!-@]*) add_source ;;

    # Paths, libraries, and the kind of machine.
    -[xBILl]* | -isystem* | -iquote* | -idirafter* | -isysroot* | --sysroot* | -pthread | \
        -stdlib=* | -framework | -Wl,-rpath[,=]* | -arch | -target | --target=*)
        share_with_judges
        ;;

    # Macros, warnings, and how to make the code.
    -[DUOfgmz]* | -W[!l]* | -Wl[!,]* | -[Wsw] | -include | -imacros | -pedantic* | -pipe | \
        -static* | -no-pie | --param* | -Wl,-z,* | -Wl,--stack* | -Wl,-stack_size*)
        ladder_words=$ladder_words$entry
        ;;

    *) unknown_words=$unknown_words$entry ;;
    esac
}

# compile OPTIONS WORDS [ARGUMENT]...
# Runs the compiler with OPTIONS, which have blanks between them, a list of WORDS and the arguments,
# in that order. A later word can undo an earlier one.
# shellcheck disable=SC2086 # the lists are meant to be split
compile() (
    set -f
    command_line=$compiler_words$(printf '%s\n' $1)$newline$2
    shift 2

    IFS=$newline
    set -- $command_line "$@"
    "$@"
)

# Runs CC with the arguments, for a program of our own.
compile_ours() (
    read_words "${CC:-cc}"
    compile "" "$ladder_words" -std=c99 -w "$@"
)
