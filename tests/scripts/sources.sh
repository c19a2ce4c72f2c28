# What the tests of ../try on source files share. It needs harness.sh.

# Writes mine.c, whose line 4 is $1. It passes only the first cases, to keep a test short.
write_source() {
    printf '%s\n' '#include <stdio.h>' '#include <stdlib.h>' 'int main(void) {' "$1" \
        'puts("Ada\n8000\n8000"); return 0; }' >mine.c
}

# Whether CC has sanitizers that work, found without the code under test.
has_sanitizers() {
    echo 'int main(int n, char **v) { int a[1] = {0}; return a[n]; }' >has.c
    "$CC" -fsanitize=address,undefined -o has has.c 2>/dev/null &&
        ./has 2>&1 | grep -q 'runtime error'
}

needs_sanitizers() {
    has_sanitizers || skip "$CC has no sanitizers that work"
}

# Skips the test unless c++ has sanitizers that work, and has try use that compiler.
needs_cxx_sanitizers() {
    needs c++
    export CXX=c++
    CC=c++ && needs_sanitizers
    CC=$real_cc
}

needs_build_on_garbage() {
    echo 'int main(void) { return 0; }' >has.c
    "$CC" has.c "$tests/kit/garbage.c" -Wl,--wrap=main -o has 2>/dev/null || skip "main cannot wrap"
}

# Writes the script "shifting", which runs the compiler in $1. It defines SHIFT as 1 in the build on
# garbage, and as 0 in the others.
shift_build_on_garbage() {
    write_script shifting <<END
case "\$*" in *--wrap*) set -- -DSHIFT=1 "\$@" ;; *) set -- -DSHIFT=0 "\$@" ;; esac
exec "$1" "\$@"
END
}

# Makes CC a compiler that runs the shell code in $1 where it is asked for sanitizers. That code
# finds the name of the program to write in $program.
replace_sanitizers() {
    write_script "my tests/my cc" <<END
for word; do [ "\$last" = -o ] && program=\$word; last=\$word; done
case "\$*" in *-fsanitize*) $1 ;; *) exec "$real_cc" "\$@" ;; esac
END
    CC="$work/my tests/my cc"
}
real_cc=$CC

# Writes mine.c: the sample solution, changed by the sed script in $1.
change_solution() {
    sed "$1" "$solution" >mine.c
    ! cmp -s "$solution" mine.c || fail "$1 to change the solution"
}
solution=$tests/solutions/classic.c

# Makes CC a compiler that refuses the builds with sanitizers and on garbage, to keep a test short.
build_only_once() {
    write_script "my tests/plain cc" <<END
case "\$*" in *-fsanitize* | *--wrap*) exit 1 ;; esac
exec "$real_cc" "\$@"
END
    CC="$work/my tests/plain cc"
}
