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

# compile_sources OPTIONS OWN [ARGUMENT]...
# As compile, with what every build of a solution has.
compile_sources() {
    options="-O2 $1 $forced_language"
    shift
    compile "$options" "$@" -lm
}

# As the first build does, with the arguments added. That build has given the warnings.
compile_again() {
    compile_sources "-DONLINE_JUDGE $standard" "$own_words" -w "$@"
}

# compile_instead FILE COMMAND...
# Runs COMMAND, which compiles, with FILE in place of the student's file and words.
compile_instead() (
    read_words "$compiler" "$1"
    shift
    "$@"
)

# The log named in $1 gets the warnings, but for the one that nearly every solution gets, for
# ignoring what scanf or freopen returns.
compile_solution() (
    LC_ALL=$own_locale

    # C99 lacks some functions, such as strdup. A call of one compiles, and may then crash.
    strictness=
    [ "$standard" != -std=c99 ] || strictness=-Werror=implicit-function-declaration

    compile_sources "-DONLINE_JUDGE $standard $strictness -Wall -Wno-unused-result" "$own_words" \
        -o "$work/solution" >"$work/$1.log" 2>&1
)

# Prints the option for the standard of the first judge.
first_standard() {
    grep -v '^#' "$data/kit/judges" | {
        read -r c cxx _
        if [ "$language" = c ]; then echo "-std=$c"; else echo "-std=$cxx"; fi
    }
}

# Builds the file in $1, with any further words, as $work/solution, or gives up. If the first
# judge's standard refuses it, the compiler's default is tried.
build_source() {
    [ -f "$1" ] || give_up "$1: no such file"
    sources=$(printf '%s\n' "$@")
    read_words "$compiler" "$@"
    printf %s "$unknown_words" | show "note: these words are left out, as they might write a file"
    $has_own_standard || standard=$(first_standard)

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

# list_code OPTIONS OWN
# Prints the student's code as the compiler sees it, so without comments, system headers and what
# #if leaves out. Each line begins with its file:line and a tab.
list_code() {
    compile_sources "$1" "$2" -w -E 2>/dev/null | awk '
        /^# [0-9]+ "/ {
            line = $2
            file = $0
            gsub(/^[^"]*"|"[^"]*$/, "", file)
            if ($0 ~ /" 1 3( 4)?$/)
                is_system[file] = 1
            next
        }

        # GCC breaks a line at each macro of the system, such as stdin. This joins it again.
        NF > 0 && !(file in is_system) {
            place = file ":" line
            printf "%s %s", place == last ? "" : (last == "" ? "" : "\n") place "\t", $0
            last = place
        }
        { line++ }
        END { print "" }'
}

# As list_code, for the build that climbs the ladder.
list_ladder_code() {
    list_code "-DONLINE_JUDGE $standard" "$own_words"
}

# Prints the first place with an optimize pragma or attribute in the code on standard input.
find_optimize() {
    awk -F '\t' '
        { gsub(/"[^"]*"/, "") }
        /\t *# *pragma[ \t]+GCC[ \t]+optimize/ ||
        /(__attribute(__)? *\( *\(([^;{]*,)?|gnu *::) *(__)?optimize(__)? *\(/ { print $1; exit }'
}
