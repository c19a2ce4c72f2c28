#!/bin/sh
# Tests of ../try on source files. harness.sh says how to run one.
# shellcheck disable=SC2016 # the quoted commands are for other shells
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/harness.sh"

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

test_right() {
    has_sanitizers && lines=1 || lines=2
    run 0 try "$tests/solutions/classic.c"
    said '^All [0-9][0-9] classic cases pass\.$'
    [ "$(wc -l <said)" -eq "$lines" ] || fail "$lines line(s)"
}

# Writes mine.c: the sample solution, changed by the sed script in $1.
change_solution() {
    sed "$1" "$solution" >mine.c
    ! cmp -s "$solution" mine.c || fail "$1 to change the solution"
}
solution=$tests/solutions/classic.c

test_first_of_several_mistakes() {
    change_solution 's/_score > /_score >= /g; s/amount > top/amount >= top/'
    run 1 try mine.c
    said '^FAIL ..-academician-final-score-on-the-boundary: ' '^    academician-given-at-final-80$'
}

test_last_row_dropped() {
    change_solution 's/int i = 0/int i = 1/'
    run 1 try mine.c
    said '^FAIL 01-' '^    last-row-skipped$'
    never_said first-row-skipped scores-swapped '^hint'
}

test_name_of_twenty_letters() {
    shorten_ladder 35-name-of-twenty
    change_solution 's/char name\[21\]/char name[20]/'
    run 1 try mine.c
    said '^FAIL ..-name-of-twenty-letters' 'a name of 20 letters needs 21 bytes'
}

test_standard() {
    shorten_ladder
    echo "echo \"\$*\" >>'$work/calls'; exec '$real_cc' \"\$@\"" | write_script logged
    CC=$work/logged
    change_solution 's/^    int count = 0;/& if (!strdup("")) return 1;/; 1i\
#include <string.h>'
    run 0 try mine.c -DMINE
    said '^note: it does not compile with -std=c99' 'error: .*strdup' '^All .* pass\.$'
    head -n 1 calls | grep -q -e '-std=c99 .* mine.c -DMINE' || fail "the standard to come first"
    [ "$(grep -c -e -std= calls)" = 1 ] || fail "the other builds to use the default"
}

test_not_compiled() {
    echo 'no C' >mine.c
    run 2 try mine.c
    said 'mine.c does not compile'

    CC=no-such-compiler
    run 2 try mine.c
    said 'compiler no-such-compiler cannot be run'
    never_said 'does not compile'
}

# The project needs no C++ compiler, so this shows only how one is called.
test_cxx_names() {
    echo 'echo "$*"; exit 1' | write_script cxx
    cp cxx "my tests/my c++"
    for compiler in "$work/my tests/my c++" "./cxx -std=c++11"; do
        export CXX="$compiler"
        for source in mine.cpp mine.cc A.CPP b.Cxx; do
            : >$source
            run 2 try $source
            said "-O2 .* $source"
            case $compiler in
            *-std=*) never_said c++14 ;;
            *) said "-std=c++14 .*$source" ;;
            esac
        done
    done
}

test_cxx() {
    needs c++
    printf '%s\n' '#include <fstream>' 'int main() { std::ifstream in("data.txt"); }' >A.Cpp
    run 1 try A.Cpp
    said ': no output$' 'A.Cpp:2: opens "data.txt"'
}

test_empty_folder() {
    echo mine >out.txt
    write_source 'if (fopen("out.txt", "r") || !fopen("out.txt", "w")) return 1;'
    run 1 try mine.c
    expect_first_cases_passed
    [ "$(cat out.txt)" = mine ] || fail "out.txt to be untouched"
}

test_online_judge() {
    write_source '#ifndef ONLINE_JUDGE
        freopen("out.txt", "w", stdout);
        #endif'
    run 1 try mine.c
    expect_first_cases_passed
}

test_large_stack() {
    # shellcheck disable=SC3045 # every shell in use has these options
    (ulimit -S -s 262144) 2>/dev/null || skip "the stack cannot be raised"
    write_source 'volatile char big[20000000]; big[0] = 1; if (!big[0]) return 1;'
    run 1 try mine.c
    expect_first_cases_passed
    never_said 'found an error'
}

test_warnings() {
    write_source 'int unused, n; scanf("%d", &n);'
    run 1 try mine.c -D_FORTIFY_SOURCE=2
    said 'mine.c:4:.*warning: unused variable'
    never_said 'ignoring return value'
}

test_other_file_names() {
    write_source '/* fopen("comment.txt", "r"); */ fopen("scholar.in", "r");
        #define NAME "test"
        freopen(NAME ".txt", "w", stdout);
        #ifndef ONLINE_JUDGE
        fopen("local.txt", "r");
        #endif'
    run 1 try mine.c
    said ': no output$' '^    mine.c:6: opens "test.txt"$' 'scholar.in and scholar.out'
    never_said comment.txt local.txt 'opens "scholar' 'known mistakes'

    # This one prints the name, so it has found its input and output.
    write_source 'fopen("test.txt", "r"); puts("Ada\n0\n0"); return 0;'
    run 1 try mine.c
    said 'print the six values'
    never_said test.txt
}

test_findings_that_only_follow() {
    write_source 'int n; if (fscanf(fopen("in.txt", "r"), "%d", &n) < 0) return 1;'
    run 1 try mine.c
    said ': crash: ' 'opens "in.txt"'
    never_said 'found an error' 'six values'

    write_source 'fputs("Ada", fopen("scholar.out", "r")); return 0;'
    run 1 try mine.c
    said ': crash: ' 'Open that file with "w"'
    never_said 'found an error' 'six values'
}

test_finding_comes_first_and_alone() {
    needs_sanitizers
    change_solution 's/+= 8000/+= 800/; s/^    int count = 0;/& volatile int last = 2; \
        static char seen[2]; if (seen[last] == 99) count = 1;/'
    run 1 try mine.c
    said_in_order 'found an error' '^input:'
    never_said 'known mistakes' '^hint' 'before it is set'
}

# Skips the test unless CC can fill unset variables with garbage.
needs_garbage() {
    needs_sanitizers
    "$CC" -ftrivial-auto-var-init=pattern -c has.c 2>/dev/null || skip "$CC cannot fill variables"
}

# Luck cannot be tested. So the word LUCK in mine.c is $1, but nothing in a build with sanitizers.
build_luck_in() {
    needs_garbage
    replace_sanitizers 'exec "'"$real_cc"'" -DLUCK= "$@"'
    printf '%s\n' '#ifndef LUCK' "#define LUCK $1" '#endif' | cat - mine.c >lucky.c
    mv lucky.c mine.c
}

test_unset_variable() {
    change_solution 's/total = 0;/total LUCK;/'
    build_luck_in '= 0'
    shorten_ladder
    run 0 try mine.c
    said '^warning: a second build .* another result' 'set before it is read' 'pass, but see'
    [ "$(grep -c '^warning' said)" = 1 ] || fail "one warning"
}

test_finding_that_comes_from_an_unset_variable() {
    change_solution 's/+= 8000/+= 800/; s/int count = 0;/& char none[4] LUCK; fputs(none, stderr);/'
    build_luck_in '= ""'
    "$real_cc" -ftrivial-auto-var-init=zero -c has.c 2>/dev/null || skip "it cannot clear them"
    run 1 try mine.c
    said 'found an error' 'read before it is set' '^    academician-pays-wrong-amount$'
}

test_sanitizers_without_garbage() {
    needs_sanitizers
    replace_sanitizers 'case "$*" in *auto-var-init*) exit 1 ;; esac; exec "'"$real_cc"'" "$@"'
    write_source 'int *volatile nowhere = (int *)8; *nowhere = 1;'
    run 1 try mine.c
    said '^    mine.c:4: .* bad pointer'
    never_said '^note' 'before it is set'
}

test_finding_in_a_program_that_passes() {
    needs_sanitizers
    shorten_ladder count-of-one-hundred
    change_solution 's/total += amount;/& char seen[100] = ""; if (!seen[i + 1]) total += 0;/'
    line=$(grep -n seen mine.c | cut -d : -f 1)
    run 0 try mine.c
    said '^warning: .* case ..-count-of-one-hundred-students:$' "^    mine.c:$line: index 100 out"
    tail -n 1 said | grep -q '^All .* pass, but with undefined behaviour' || fail "a true last line"
    [ "$(wc -l <said)" -eq 3 ] || fail "three lines"
}

test_finding_in_a_library_call() {
    needs_sanitizers
    write_source 'static char name[1]; if (scanf("%*d %s", name) != 1) return 1;'
    mv mine.c "my tests/my first.c"
    run 1 try "my tests/my first.c"
    expect_first_cases_passed
    said 'error in case 01-' '^    my tests/my first.c:4: .* outside a global or static array'
    never_said Shadow '#0'
}

test_finding_at_a_crash() {
    needs_sanitizers
    write_source 'int *volatile nowhere = (int *)8; *nowhere = 1;'
    run 1 try mine.c
    said '^FAIL 01-.*: crash: killed by signal SEGV$' '^    mine.c:4: .* bad pointer'
}

test_leaks_do_not_count() {
    needs_sanitizers
    write_source 'void *volatile lost = malloc(9); lost = NULL; if (lost) return 1;'
    run 1 try mine.c
    expect_first_cases_passed
    never_said sanitizers
}

test_sanitizers_that_fail() {
    write_source ''
    for failure in 'exit 1' 'exec "'"$real_cc"'" -o "$program" mine.c' \
        'echo "echo ==1==ERROR: AddressSanitizer: SEGV on 0 >&2; exit 1" >"$program"
        chmod +x "$program"'; do
        replace_sanitizers "$failure"
        run 1 try mine.c
        expect_first_cases_passed
        [ "$(grep -c -i sanitizer said)" = 1 ] || fail "one line about sanitizers"
        said '^note: the sanitizers do not work here'
    done
}

test_sanitizers_that_fail_only_on_this_program() {
    needs_sanitizers
    replace_sanitizers 'exec "'"$real_cc"'" -DSANITIZED "$@"'

    write_source '#ifdef SANITIZED
        #error
        #endif'
    run 1 try mine.c
    expect_first_cases_passed
    said '^note: the build with sanitizers failed'

    write_source '#ifdef SANITIZED
        abort();
        #endif'
    run 1 try mine.c
    expect_first_cases_passed
    said '^note: the sanitizers could not finish case 01-'
    never_said 'found an error'
}

"test_$3"
