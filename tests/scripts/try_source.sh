#!/bin/sh
# Tests of ../try on source files. harness.sh says how to run one.
# shellcheck disable=SC2016 # the quoted commands are for other shells
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/harness.sh"
. "$(dirname "$0")/sources.sh"

test_right() {
    has_sanitizers && lines=1 || lines=2
    run 0 try "$tests/solutions/classic.c"
    said '^All [0-9][0-9] classic cases pass\.$'
    [ "$(wc -l <said)" -eq "$lines" ] || fail "$lines line(s)"
}

test_first_of_several_mistakes() {
    build_only_once
    change_solution 's/_score > /_score >= /g; s/amount > top/amount >= top/'
    run 1 try mine.c
    said '^FAIL ..-academician-final-score-on-the-boundary: ' '^    academician-given-at-final-80$'
}

test_last_row_dropped() {
    build_only_once
    change_solution 's/int i = 0/int i = 1/'
    run 1 try mine.c
    said '^FAIL 01-' '^    last-row-skipped$'
    never_said first-row-skipped scores-swapped '^hint'
}

# try_ending CODE
# Tries a program that prints the right answer, and then runs CODE.
try_ending() {
    write_source "puts(\"Ada\\n8000\\n8000\"); fflush(stdout); $1"
    run 1 try mine.c
    said 'The answer is right, but'
}

# The status of a void main is a matter of luck, so this one returns its own.
test_status_after_the_right_answer() {
    build_only_once

    try_ending 'return 14;'
    said ': crash: exit status 14$' '^    Write int main, and end it with return 0\.$'

    try_ending 'abort();'
    said ': crash: killed by signal ABRT$'
    never_said 'int main'

    try_ending 'for (;;) fprintf(stderr, "%9999d", 0);'
    said ': hang: '
    never_said 'int main'
}

# It pays too much for a Y, so it passes with any other letter there.
test_low_bar_is_not_blamed_on_y() {
    build_only_once
    change_solution '/student->western)/s/> 85/> 80/'
    run 1 try mine.c
    said '^FAIL 02-' 'points to western, paid though'
    never_said 'capital Y'
}

test_name_of_twenty_letters() {
    shorten_ladder 35-name-of-twenty
    change_solution 's/char name\[21\]/char name[20]/'
    run 1 try mine.c
    said '^FAIL ..-name-of-twenty-letters' 'a name of 20 letters needs 21 bytes'
}

test_other_form() {
    build_only_once
    cp "$tests/solutions/province.c" mine.c
    run 1 try mine.c -DLOCAL
    said '^FAIL 01-' "try'* province mine.c -DLOCAL\$"
}

test_standard() {
    echo "echo \"\$*\" >>'$work/calls'; exec '$real_cc' \"\$@\"" | write_script logged
    CC=$work/logged
    write_source 'char *(*volatile copy)(const char *) = strdup; if (!copy) return 1;'
    run 1 try mine.c -include string.h
    expect_first_cases_passed
    said '^note: Luogu would fail it (-std=c99' 'error: .*strdup'
    head -n 1 calls | grep -q -e '-std=c99 .* mine.c -include' || fail "the standard to come first"
    ! grep -e -fsanitize calls | grep -q -e -std= || fail "the other builds to use the default"
}

test_line_end_after_the_count() {
    build_only_once
    change_solution 's/const int fields = scanf(/char row[99]; fgets(row, sizeof row, stdin); \
        const int fields = sscanf(row, /; s/return fields == 6/return fields < 7/
        s/Student student;/Student student = {.name = ""};/'
    run 1 try mine.c
    said '^FAIL 01-' 'leaves its line end behind'
    never_said 'known mistakes' 'six values'
}

# Each of these is right if the count runs into the name of a student who does not win.
test_count_that_is_read_as_a_name() {
    build_only_once
    for slip in 's/scanf("%d", &count) != 1/(count = 2) == 0/' \
        's/scanf("%d", &count) != 1/& || !freopen("scholar.in", "r", stdin)/' \
        's/scanf("%d", &count) != 1/& || getchar() + getchar() < 0/'; do
        change_solution "$slip"
        run 1 try mine.c
        said '^FAIL 01-'
        never_said 'leaves its line end behind'
    done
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

test_compiler_behind_another_program() {
    build_only_once
    echo 'echo mine' | write_script mine
    CC="env -u NO_SUCH nice -n 10 '$CC' -MD -MF ./mine -o ./mine"
    change_solution 's/+= 8000/+= 800/'
    run 1 try mine.c
    said '^    academician-pays-wrong-amount$'
    never_said 'left out'
    [ "$(./mine)" = mine ] || fail "mine to be untouched"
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
    build_only_once
    echo mine >out.txt
    write_source 'if (fopen("out.txt", "r") || !fopen("out.txt", "w")) return 1;'
    run 1 try mine.c
    expect_first_cases_passed
    [ "$(cat out.txt)" = mine ] || fail "out.txt to be untouched"
}

test_online_judge() {
    build_only_once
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
    build_only_once
    write_source 'int unused, n; scanf("%d", &n);'
    run 1 try mine.c -D_FORTIFY_SOURCE=2
    said 'mine.c:4:.*warning: unused variable'
    never_said 'ignoring return value'
}

# Writes "no return.c", with $1 on its first line. It pays 800 in the first case.
write_with_function() {
    change_solution 's/+= 8000/+= 800/'
    printf '%s\n' "$1" | cat - mine.c >"no return.c"
}

test_function_that_ends_without_a_value() {
    build_only_once
    write_with_function 'int pay(int due) { if (due) return due; }'

    # Only the tag is left of the English words.
    write_script translated <<END
"$CC" "\$@" 2>"$work/english.\$\$"
status=\$?
sed 's/warning: [^[]*/警告：无值 /' <"$work/english.\$\$" >&2
exit \$status
END
    for CC in "$CC" "$work/translated"; do
        run 1 try "no return.c"
        said '^    no return.c:1: the compiler warns that a function can reach its end'
        said_in_order 'reach its end' 'known mistakes'
    done
}

test_each_bare_end_is_named_once() {
    build_only_once
    write_with_function 'int idle(void) { }
int pay(int due) { if (due) return due; } int repay(int due) { if (due) return due; }'
    run 1 try "no return.c"
    said '^    no return.c:1: the compiler warns' '^    no return.c:2: the compiler warns'
    [ "$(grep -c 'the compiler warns' said)" = 2 ] || fail "each line once"
}

test_return_that_does_not_fit_is_no_bare_end() {
    build_only_once
    write_with_function 'void nothing(void) { return 0; }'
    case $("$CC" --version) in *clang*) skip "$real_cc refuses it" ;; esac

    # From version 14 on, GCC needs that option to take it.
    run 1 try "no return.c" -fpermissive
    said "no return.c:1:.*return.* with a value"
    never_said 'reach its end'
}

test_other_file_names() {
    build_only_once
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

test_file_name_in_gbk() {
    build_only_once
    name=$(printf '\275\261\321\247.txt')
    write_source "freopen(\"$name\", \"w\", stdout);"

    export LC_ALL=C.UTF-8
    run 1 try mine.c
    LC_ALL=C
    said "mine.c:4: opens \"$name\""
}

test_files_that_carry_no_input_or_answer() {
    build_only_once
    slip='s/%d %c %c %d/%d%c%c%d/; s/return fields == 6/return fields > 0/'
    for opening in 'freopen("log.txt", "w", stderr);' 'fputs("x", fopen("log.txt", "w"));' \
        'if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin), freopen("o", "w", stdout);'; do
        change_solution "$slip; s/int count = 0;/& $opening/"
        run 1 try mine.c
        said 'print the six values'
        never_said 'opens "' 'Use standard'
    done
}

test_files_that_carry_the_input_or_answer() {
    build_only_once
    write_source 'freopen("log.txt", "w", stderr); freopen("data/in.txt",
        "r", stdin); freopen("out.txt", "w", stdout);'
    run 1 try mine.c
    said 'mine.c:4: opens "data/in.txt"' 'mine.c:5: opens "out.txt"'
    never_said log.txt

    write_source 'fputs("Ada\n8000\n8000\n", fopen("out.txt", "w")); return 0;'
    run 1 try mine.c
    said 'mine.c:4: opens "out.txt"'
}

test_no_build_writes_beside_the_source() {
    shorten_ladder 01-read
    mkdir mine && cp "$solution" mine/mine.c && cd mine && ln -s ../said said || exit 1
    set -- mine mine.d mine.i mine.o mine.su map
    for file; do echo mine >"$file"; done

    run 0 try mine.c -o mine -MMD -MF mine.d -save-temps=cwd
    never_said 'left out' 'would fail'
    run 0 try mine.c -omine -fstack-usage -Wl,-z,now,-Map,map -Xlinker -Map=map -Wp,-MD,mine.d
    said 'left out' '^    -Wp,-MD,mine.d$'

    # This one fails, so the known mistakes are built too.
    sed 's/+= 8000/+= 800/' "$solution" >mine.c
    CC="$CC --output=mine -MD -MF mine.d -Wl,-Map=map"
    run 1 try mine.c
    said academician-pays-wrong-amount

    [ "$(cat "$@" | uniq)" = mine ] || fail "these to be untouched: $*"
    [ "$(find . -type f | wc -l)" -eq $(($# + 1)) ] || fail "no new file"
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

"test_$3"
