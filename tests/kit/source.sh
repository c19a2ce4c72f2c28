# For try: how a C or C++ source file is compiled, and what the compiler sees in it.

# Whether $1 is named like a C or C++ file. If it is, this chooses its language and compiler.
is_source() {
    forced_language=
    case $1 in
    *.c) language=c ;;
    *.cc | *.cpp | *.cxx) language='c++' ;;
    *.C | *.[Cc][Cc] | *.[Cc][Pp][Pp] | *.[Cc][Xx][Xx] | *.[Cc]++)
        language='c++'
        forced_language=-xc++
        ;;
    *) return 1 ;;
    esac

    if [ $language = c ]; then compiler=${CC:-cc}; else compiler=${CXX:-c++}; fi
}

# Whether the student chose a standard, in CC or CXX or after the file's name.
has_own_standard() {
    case $compiler$newline$sources in
    *[" $newline"]-std=* | *[" $newline"]--std* | *[" $newline"]-ansi*) ;;
    *) return 1 ;;
    esac
}

# compile_sources OPTIONS [ARGUMENT]...
# OPTIONS is a list that comes before the student's words, so that those can undo it.
# shellcheck disable=SC2086 # both lists are meant to be split
compile_sources() (
    options=$1
    shift
    set -f && IFS=$newline
    set -- $sources "$@"
    unset IFS

    compile "$compiler" -O2 $options $forced_language "$@" -lm
)

# As the first build does, with the arguments added.
compile_again() {
    compile_sources "-DONLINE_JUDGE $standard" "$@"
}

# The log named in $1 gets the warnings, but for the one that nearly every solution gets, for
# ignoring what scanf or freopen returns.
compile_solution() {
    compile_sources "-DONLINE_JUDGE $standard -Wall -Wno-unused-result" -o "$work/solution" \
        >"$work/$1.log" 2>&1
}

# Prints the options for the standard of the first judge.
first_standard() {
    grep -v '^#' "$data/kit/judges" | {
        read -r c cxx _
        case $language in
        # C99 lacks some functions, such as strdup. A call of one compiles, and may then crash.
        c) echo "-std=$c -Werror=implicit-function-declaration" ;;
        *) echo "-std=$cxx" ;;
        esac
    }
}

# Builds the file in $1, with any further words, as $work/solution, or gives up. If the first
# judge's standard refuses it, the compiler's default is tried.
build_source() {
    [ -f "$1" ] || give_up "$1: no such file"
    sources=$(printf '%s\n' "$@")
    has_own_standard || standard=$(first_standard)

    compile_solution first
    compiler_status=$?
    if [ $compiler_status != 0 ] && [ -n "$standard" ]; then
        standard=
        compile_solution default && cat "$work/default.log" >&2 && return
    fi

    cat "$work/first.log" >&2
    case $compiler_status in
    0) ;;
    126 | 127) give_up "The compiler $compiler cannot be run. CC or CXX can name another." ;;
    *) give_up "$1 does not compile with $compiler" ;;
    esac
}

# Prints the student's code as the compiler sees it with the options in $1, so without comments and
# what #if leaves out. Each line begins with its file:line and a tab.
list_code() {
    compile_sources "$1" -E -o - 2>/dev/null | LC_ALL=C awk '
        /^# [0-9]+ "/ {
            line = $2
            is_system = $0 ~ /"( [12])? 3( 4)?$/
            file = $0
            gsub(/^[^"]*"|"[^"]*$/, "", file)
            next
        }
        !is_system { print file ":" line "\t" $0 }
        { line++ }'
}

# Prints each place in that code which opens a file other than the contest's two.
list_other_files() {
    list_code "$1" | LC_ALL=C awk -F '\t' '{
        rest = substr($0, length($1) + 2)
        gsub(/" *"/, "", rest) # strings side by side are one string
        while (match(rest, /(open|fstream[ \t]+[A-Za-z0-9_]+)[ \t]*[({][ \t]*"[^"]*"/)) {
            name = substr(rest, RSTART, RLENGTH)
            rest = substr(rest, RSTART + RLENGTH)
            sub(/^[^"]*/, "", name)
            if (name !~ /^"((\.\/)?scholar\.(in|out)|\/dev\/.*)"$/)
                print $1 ": opens " name
        }
    }'
}

# Prints the first place in that code with an optimize pragma or attribute.
find_optimize() {
    list_code "$1" | LC_ALL=C awk -F '\t' '
        { gsub(/"[^"]*"/, "") }
        /\t *# *pragma[ \t]+GCC[ \t]+optimize/ ||
        /(__attribute(__)? *\( *\(([^;{]*,)?|gnu *::) *(__)?optimize(__)? *\(/ { print $1; exit }'
}
