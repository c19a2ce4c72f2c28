#!/bin/sh
# Tests of why ../try says that a judge would fail a solution. harness.sh says how to run one.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/harness.sh"
. "$(dirname "$0")/sources.sh"
. "$(dirname "$0")/notes.sh"

test_optimize() {
    try_with mine.c '#pragma GCC optimize("O2")' ''
    expect_notes_on Luogu
    said 'mine.c:3: an optimize pragma'

    try_with mine.c '__attribute__((noinline, optimize("O2")))' ''
    expect_notes_on Luogu

    try_with mine.c '/* #pragma GCC optimize(2) */ static void optimize(int n) { (void)n; }' \
        'optimize(1); (void)"__attribute__((optimize(2)))";'
    expect_notes_on
}

# A new compiler refuses unlike pointers in the first build too. Only that build gets this option.
allow_pointers=-Wno-error=incompatible-pointer-types

test_gcc_15() {
    try_with mine.c 'struct S { int n; } s[2]; int by_n(struct S *a, struct S *b) { return 0; }' \
        'qsort(s, 2, sizeof *s, by_n);' $allow_pointers
    expect_notes_on Luogu
    said 'GCC 15' 'mine.c:5:.*error: .*incompatible'

    try_with mine.c 'const char *word = "a";' 'char *same = word; (void)same;'
    expect_notes_on
}

test_gcc_15_and_return() {
    case $("$CC" --version) in *clang* | *" 1"[4-9].*) skip "$real_cc refuses these itself" ;; esac

    try_with mine.c '' 'if (feof(stdin)) return;'
    expect_notes_on Luogu
    said "mine.c:5:.*error: 'return' with no value"

    try_with mine.c 'void nothing(void) { return 0; }' ''
    expect_notes_on Luogu

    try_with mine.c 'int nothing(void) { }' ''
    expect_notes_on
}

# Makes CC and CXX a compiler that, as clang does, refuses what the option in $1 forbids if it gets
# the one in $3, but not that in $2.
imitate_clang() {
    write_script like-clang <<END
case "\$*" in *-fsanitize* | *--wrap*) exit 1 ;; *"$2"*) ;; *"$3"*) set -- "\$@" $1 ;; esac
case "\$*" in *.cpp*) exec c++ "\$@" ;; *) exec "$real_cc" "\$@" ;; esac
END
    export CC="$work/like-clang" CXX="$work/like-clang"
}

test_lost_const_in_clang() {
    imitate_clang -Werror=discarded-qualifiers -Wno-incompatible-pointer-types-discards-qualifiers \
        -Werror=incompatible-pointer-types
    try_with mine.c 'const char *word = "a";' 'char *same = word; (void)same;'
    expect_notes_on
}

test_undeclared_function_in_clang() {
    imitate_clang -Werror=implicit-function-declaration -Wno-implicit-function-declaration -std=c99
    try_with mine.c '#include <string.h>' 'if (feof(stdin)) strdup("a");' -D_GNU_SOURCE
    expect_notes_on Luogu
}

test_register_in_clang() {
    needs c++
    imitate_clang -Werror=register -Wno-register -std=c++17
    try_with mine.cpp '' 'register int fast = 0; (void)fast;'
    expect_notes_on
}

test_judges_do_not_get_own_options() {
    try_with mine.c '' 'if (getenv("NO_SUCH")) scanf(" ");' -UONLINE_JUDGE -Werror
    expect_notes_on

    try_with mine.c '' '(void)ANSWER;' -D ANSWER=42
    expect_notes_on Luogu Vijos OpenJudge
    said 'error: .*ANSWER' 'suits none'
}

test_judges_get_paths_and_the_standard() {
    mkdir -p shim/bits && echo '#include <string.h>' >shim/bits/stdc++.h
    try_with mine.c '#include <bits/stdc++.h>
        #if __STDC_VERSION__ < 201112L
        #error
        #endif' '' -I shim -std=c11
    expect_notes_on
}

test_a_judge_takes_one_file() {
    mkdir parts && echo '#define NOTHING 0' >parts/helper.h
    try_with mine.c '#include "helper.h"' '' -I parts parts/helper.h
    expect_notes_on Luogu Vijos OpenJudge
    said 'It needs parts/helper.h' 'takes only one file'

    echo 'int helper(void) { return 0; }' >helper.c
    try_with mine.c 'int helper(void);' 'helper();' helper.c
    expect_notes_on Luogu Vijos OpenJudge
    said 'It needs helper.c'

    try_with mine.c '#ifndef ONLINE_JUDGE
        #include "parts/helper.h"
        #endif' ''
    expect_notes_on Vijos
}

test_files_that_a_judge_does_without() {
    echo '#define NOTHING 0' >debug.h
    try_with mine.c '#if __has_include("debug.h")
        #include "debug.h"
        #endif' ''
    expect_notes_on

    echo 'int helper(void) { return 0; }' >helper.c
    try_with mine.c '' '' helper.c
    never_said 'It needs' 'would fail'
}

# Nothing is known of OpenJudge's standard for C, so its compiler may well declare strdup.
test_unknown_standard() {
    try_with mine.c '#include <string.h>' 'char *(*volatile copy)(const char *) = strdup;
        (void)copy;' -D_GNU_SOURCE
    expect_notes_on Luogu Vijos
}

test_java_class() {
    mkdir bin && echo 'exec scholar' | write_script bin/java
    PATH=$work/bin:$PATH
    echo 'class Main {}' >Named.java && echo 'class Mainly {}' >Main.java

    for words in Prize '-cp Main Prize' '--class-path=. -Xss9m my.Main' Main.java; do
        # shellcheck disable=SC2086 # the words are meant to be split
        run 0 try java $words
        expect_notes_on Luogu Vijos
        said 'Call its class Main'
    done
    for words in Main '-cp out -DLOCAL Main' '-jar prize.jar' Named.java; do
        # shellcheck disable=SC2086
        run 0 try java $words
        expect_notes_on
    done
}

test_cxx_standards() {
    needs c++
    write_script cxx <<'END'
case "$*" in *-fsanitize* | *--wrap*) exit 1 ;; esac
exec c++ "$@"
END
    export CXX="$work/cxx"

    set -- mine.cpp '#include <array>
        using namespace std; int size; auto one() { return 1; }' 'size = one();'
    try_with "$@"
    expect_notes_on Vijos OpenJudge
    said 'Vijos .*-std=c++11' 'OpenJudge .*-std=c++17' 'error: .*size.* is ambiguous'

    try_with "$@" -std=c++14
    expect_notes_on
}

# It passes only while it has both inputs.
test_neither_input_is_enough() {
    try_with mine.c '' 'if (!fopen("scholar.in", "r")) return 1;'
    expect_notes_on Luogu Vijos OpenJudge
    said 'it fails case ..-second-row'
}

test_contest_files() {
    try_with mine.c '' 'freopen("scholar.in", "r", stdin); freopen("scholar.out", "w", stdout);'
    expect_notes_on Luogu Vijos OpenJudge
    said 'It reads scholar.in and writes scholar.out' '^note: it suits the contest'
}

test_compiler_in_another_language() {
    write_script translated <<END
"$CC" "\$@" 2>"$work/english.\$\$"
status=\$?
if [ "\${LC_ALL-}" = C ]; then cat; else sed 's/error:/错误：/'; fi <"$work/english.\$\$" >&2
exit \$status
END
    CC=$work/translated
    unset LC_ALL
    try_with mine.c '' 'int *lost = (long *)0; (void)lost;' $allow_pointers
    said '^    mine.c:5:.*error: '
}

"test_$3"
