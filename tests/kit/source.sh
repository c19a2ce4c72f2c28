# For try: how a C or C++ source file is compiled. A SOURCE is such a file's name, then any other
# files and options for the compiler.

# Whether $1 is named like a C or C++ file. If it is, this chooses its compiler and standard.
is_source() {
    compiler=${CXX:-c++}
    standard=-std=c++14
    language=
    case $1 in
    *.c)
        compiler=${CC:-cc}
        # C99 lacks some functions, such as strdup. A call of one compiles, and may then crash.
        standard="-std=c99 -Werror=implicit-function-declaration"
        ;;
    *.cc | *.cpp | *.cxx) ;;
    *.C | *.[Cc][Cc] | *.[Cc][Pp][Pp] | *.[Cc][Xx][Xx] | *.[Cc]++) language=-xc++ ;;
    *) return 1 ;;
    esac

    # A standard in CC or CXX is the student's own choice, which a later option would undo.
    case $compiler in *" -std="*) standard= ;; esac
}

# Runs that compiler on the arguments, with the flags that judges use.
compile_as_judge() {
    # shellcheck disable=SC2086 # the standard is up to two options
    compile "$compiler" -O2 -DONLINE_JUDGE $standard ${language:+"$language"} "$@" -lm
}

# compile_solution LOG SOURCE
# LOG gets the compiler's warnings, but for the one that nearly every solution gets, for ignoring
# what scanf or freopen returns.
compile_solution() {
    log=$1
    shift
    compile_as_judge -Wall -Wno-unused-result "$@" -o "$work/solution" >"$log" 2>&1
}

# For a SOURCE that the judges' standard refuses: builds it by the compiler's default, and says so.
build_by_default() {
    refusing=$standard
    standard=
    [ -n "$refusing" ] && compile_solution "$work/default.log" "$@" || return

    cat "$work/default.log" >&2
    {
        grep -e error -e undefined "$work/standard.log" | sed 's/ \[-W.*//; q'
        echo "The compiler's default is used here. On a judge it may not compile, or may crash."
    } | show "note: it does not compile with ${refusing%% *}, which judges use"
}

# Builds SOURCE as $work/solution, or gives up.
build_source() {
    [ -f "$1" ] || give_up "$1: no such file"

    compile_solution "$work/standard.log" "$@"
    compiler_status=$?
    if [ $compiler_status != 0 ] && build_by_default "$@"; then return; fi

    cat "$work/standard.log" >&2
    case $compiler_status in
    0) ;;
    126 | 127) give_up "The compiler $compiler cannot be run. CC or CXX can name another." ;;
    *) give_up "$1 does not compile with $compiler" ;;
    esac
}

# Prints a line for each place where SOURCE opens a file other than the contest's two. It reads the
# preprocessor's output, so comments and code under #ifndef ONLINE_JUDGE do not count.
list_other_files() {
    compile_as_judge -E "$@" -o - 2>/dev/null | LC_ALL=C awk '
        /^# [0-9]+ "/ {
            line = $2 - 1
            file = $0
            gsub(/^[^"]*"|"[^"]*$/, "", file)
            next
        }
        {
            line++
            rest = $0
            gsub(/" *"/, "", rest) # strings side by side are one string
            while (match(rest, /(open|fstream[ \t]+[A-Za-z0-9_]+)[ \t]*[({][ \t]*"[^"]*"/)) {
                name = substr(rest, RSTART, RLENGTH)
                rest = substr(rest, RSTART + RLENGTH)
                sub(/^[^"]*/, "", name)
                if (name !~ /^"((\.\/)?scholar\.(in|out)|\/dev\/.*)"$/)
                    print file ":" line ": opens " name
            }
        }'
}
