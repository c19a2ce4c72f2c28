# For try: how a C or C++ source file is compiled.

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

# compile_sources OPTIONS WORDS [ARGUMENT]...
# As compile, with what every build of a solution has.
compile_sources() {
    options="-O2 $1 $forced_language"
    shift
    compile "$options" "$@" -lm
}

# As the first build does, with the arguments added. That build has given the warnings. This one
# does not optimise, since that can remove the faulty code or blur its line. From GCC 15 on, -O0
# alone would turn on the C++ library's assertions.
compile_again() {
    compile_sources "-DONLINE_JUDGE $standard" "$ladder_words" -w -O0 -D_GLIBCXX_NO_ASSERTIONS \
        "$@" >/dev/null 2>&1
}

# compile_instead FILE COMMAND...
# Runs COMMAND, which compiles, with FILE in place of the student's file and words.
compile_instead() (
    read_words "$compiler" "$1"
    shift
    "$@"
)

# $build_log gets the warnings, but for the one that nearly every solution gets, for
# ignoring what scanf or freopen returns.
compile_solution() (
    LC_ALL=$own_locale

    # C99 lacks some functions, such as strdup. A call of one compiles, and may then crash.
    strictness=
    [ "$standard" != -std=c99 ] || strictness=-Werror=implicit-function-declaration

    compile_sources "-DONLINE_JUDGE $standard $strictness -Wall -Wno-unused-result" \
        "$ladder_words" -o "$work/solution" >"$build_log" 2>&1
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
    source_file=$1
    read_words "$compiler" "$@"
    printf %s "$unknown_words" | show "note: these words are left out, as they might write a file"
    $has_own_standard || standard=$(first_standard)

    build_log=$work/first.log
    compile_solution
    compiler_status=$?
    if [ $compiler_status != 0 ] && [ -n "$standard" ]; then
        standard=
        build_log=$work/default.log
        compile_solution && cat "$build_log" >&2 && return
    fi

    cat "$work/first.log" >&2
    case $compiler_status in
    0) ;;
    126 | 127) give_up "The compiler $compiler cannot be run. CC or CXX can name another." ;;
    *) give_up "$1 does not compile with $compiler" ;;
    esac
}
