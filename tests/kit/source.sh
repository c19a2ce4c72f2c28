# For try: how a C or C++ source file is compiled. A SOURCE is such a file's name, then any other
# files and options for the compiler.

# Whether $1 is named like a C or C++ file. If it is, this chooses its compiler.
is_source() {
    compiler=${CXX:-c++}
    language=
    case $1 in
    *.c) compiler=${CC:-cc} ;;
    *.cc | *.cpp | *.cxx) ;;
    *.C | *.[Cc][Cc] | *.[Cc][Pp][Pp] | *.[Cc][Xx][Xx] | *.[Cc]++) language=-xc++ ;;
    *) return 1 ;;
    esac
}

# Runs that compiler on the arguments, with the flags that judges use.
compile_as_judge() {
    compile "$compiler" -O2 -DONLINE_JUDGE ${language:+"$language"} "$@" -lm
}

# Builds SOURCE as $work/solution, or gives up. The compiler's warnings show, but for the one that
# nearly every solution gets, for ignoring what scanf or freopen returns.
build_source() {
    [ -f "$1" ] || give_up "$1: no such file"

    compile_as_judge -Wall -Wno-unused-result "$@" -o "$work/solution"
    case $? in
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
