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
        'optimize(1);'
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
