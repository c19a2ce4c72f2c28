#!/bin/sh
# Tests of what ../try says of each judge. harness.sh says how to run one.
# shellcheck disable=SC2016 # the quoted commands are for other shells
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/harness.sh"
. "$(dirname "$0")/sources.sh"

# try_with FILE TOP START [WORD]...
# Tries a FILE that passes, with TOP above main and START at the start of it. Its ladder is the
# shortest, so that it can tell the two answers apart by the count.
try_with() {
    cat >"$1" <<END
#include <stdio.h>
#include <stdlib.h>
$2
int main(void) {
$3
    puts(getchar() == '2' ? "Ben\n2000\n2000" : "Ada\n15850\n15850");
    return 0;
}
END
    file=$1
    shift 3
    run 0 try "$file" "$@"
}

# The arguments are the judges that must each have one note, and no other may have any.
expect_notes_on() {
    [ "$(sed -n 's/^note: \(.*\) would fail it.*/\1/p' said)" = "$(printf '%s\n' "$@")" ] ||
        fail "notes on just these: $*"
}

shorten_ladder second-row
build_only_once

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

test_gcc_15() {
    try_with mine.c 'struct S { int n; } s[2]; int by_n(struct S *a, struct S *b) { return 0; }' \
        'qsort(s, 2, sizeof *s, by_n);'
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
    try_with mine.c '' '#ifdef LOCAL
        fputs("debug", stderr);
        #else
        if (getenv("NO_SUCH")) scanf(" ");
        #endif' -UONLINE_JUDGE -Werror -D_FORTIFY_SOURCE=2
    expect_notes_on

    # The student's option mends what a judge would still fail.
    try_with mine.c '' '#ifndef ONLINE_JUDGE
        puts("debug");
        #endif' -DONLINE_JUDGE
    expect_notes_on Vijos

    local_files='#ifdef LOCAL
        freopen("scholar.in", "r", stdin);
        #endif'
    try_with mine.c '' "$local_files" -D LOCAL
    expect_notes_on

    CC="'$CC' -DLOCAL"
    try_with mine.c '' "$local_files"
    expect_notes_on
}

test_judges_get_sources_paths_and_the_standard() {
    mkdir parts && echo 'int helper(void);' >parts/helper.h
    echo 'int helper(void) { return 0; }' >helper.c
    try_with mine.c '#include "helper.h"' 'helper(); _Static_assert(1, "");
        #ifndef ONLINE_JUDGE
        puts("debug");
        #endif' helper.c -I parts -std=c11
    expect_notes_on Vijos
    never_said c99 'not compile'
}

# Nothing is known of OpenJudge's standard for C, so its compiler may well declare strdup.
test_unknown_standard() {
    try_with mine.c '#include <string.h>' 'char *(*volatile copy)(const char *) = strdup;
        (void)copy;' -D_GNU_SOURCE
    expect_notes_on Luogu Vijos
}

test_no_judge_writes_by_a_full_path() {
    echo mine >out.txt
    try_with mine.c '' "#ifndef ONLINE_JUDGE
        freopen(\"$work/out.txt\", \"w\", stdout);
        #endif"
    expect_notes_on Vijos
    said 'mine.c:6: opens ".*out.txt"'

    try_with mine.c "const char *path = \"$work/out.txt\";" '#ifndef ONLINE_JUDGE
        freopen(path, "w", stdout);
        #endif'
    said '^note: Vijos may fail it' 'mine.c:3: names ".*out.txt"' 'is not run here'

    try_with mine.c '' "if (!getenv(\"ONLINE_JUDGE\")) freopen(\"$work/out.txt\", \"w\", stdout);"
    said '^note: Vijos may fail it'

    try_with mine.c '' "#ifndef ONLINE_JUDGE
        freopen(\"$work/out.txt\", \"w\", stderr);
        #endif"
    never_said Vijos
    [ "$(cat out.txt)" = mine ] || fail "out.txt to be untouched"
}

test_files_that_a_judge_does_without() {
    try_with mine.c '' '#ifndef ONLINE_JUDGE
        if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);
        #endif'
    never_said Vijos

    try_with mine.c '' '#ifndef ONLINE_JUDGE
        if (fopen("/no/in.txt", "r")) freopen("/no/in.txt", "r", stdin);
        #endif'
    expect_notes_on

    try_with mine.c '' '#ifndef ONLINE_JUDGE
        freopen("log.txt", "w", stderr); puts("debug");
        #endif'
    expect_notes_on Vijos
    never_said log.txt
}

test_online_judge_in_the_environment() {
    run 0 try sh -c '[ "$ONLINE_JUDGE" = luogu ] && exec "$0"' "$scholar"
    expect_notes_on Vijos
    said 'ONLINE_JUDGE undefined'

    echo mine >out.txt
    echo "[ -n \"\$ONLINE_JUDGE\" ] || exec >'$work/out.txt'; exec scholar" | write_script mine
    run 0 try ./mine
    said '^note: Vijos may fail it'
    [ "$(cat out.txt)" = mine ] || fail "out.txt to be untouched"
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
    for words in Main '-cp out -DONLINE_JUDGE Main' '-jar prize.jar' Named.java; do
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

test_local_file() {
    try_with mine.c '' '#ifndef ONLINE_JUDGE
        freopen("in.txt", "r", stdin);
        #endif'
    expect_notes_on Vijos
    said 'mine.c:6: opens "in.txt"'
}

test_local_output() {
    try_with mine.c '' '#ifndef ONLINE_JUDGE
        puts("debug");
        #endif'
    expect_notes_on Vijos
    said 'it fails case ..-second-row'
}

test_contest_files() {
    files='freopen("scholar.in", "r", stdin); freopen("scholar.out", "w", stdout);'
    try_with mine.c '' "#ifdef ONLINE_JUDGE
        $files
        #endif"
    expect_notes_on Luogu "the contest"
    never_said suits

    try_with mine.c '' "#ifndef ONLINE_JUDGE
        $files
        #endif"
    expect_notes_on Vijos
    said '^note: it suits the contest'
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
    try_with mine.c '' 'int *lost = (long *)0; (void)lost;'
    said '^    mine.c:5:.*error: '
}

"test_$3"
