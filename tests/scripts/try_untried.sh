#!/bin/sh
# Tests of the code that only a judge would run. harness.sh says how to run one.
# shellcheck disable=SC2016 # the quoted commands are for other shells
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/harness.sh"
. "$(dirname "$0")/sources.sh"
. "$(dirname "$0")/notes.sh"

# Prints the code in $1 for a judge without ONLINE_JUDGE alone. In main, it begins on line 6.
locally() {
    printf '%s\n' '#ifndef ONLINE_JUDGE' "$1" '#endif'
}

test_source_is_never_run_that_way() {
    export MARK="$work/ran"
    try_with mine.c '' "$(locally 'fopen(getenv("MARK"), "w");')"
    expect_notes_on 'Vijos?'
    said 'mine.c:6 is the first line that is compiled differently' ' mine.c -UONLINE_JUDGE$'
    [ ! -e ran ] || fail "the judge's build not to be run"

    follow_advice 0
    [ -e ran ] || fail "the advice to run that line"
    expect_notes_on 'Luogu?'
    said 'mine.c:6 is the first line that is left out' ' mine.c$'
}

test_source_that_asks_the_environment() {
    export MARK="$work/ran"
    try_with mine.c '' 'if (!getenv("ONLINE_JUDGE")) fopen(getenv("MARK"), "w");'
    expect_notes_on 'Vijos?'
    said 'mine.c:5 names ONLINE_JUDGE' ' env -u ONLINE_JUDGE ./a.out$'

    "$real_cc" -o a.out mine.c
    run 0 try ./a.out
    said '^    ./a.out names ONLINE_JUDGE'
    [ ! -e ran ] || fail "no run without ONLINE_JUDGE"

    follow_advice 0
    [ -e ran ] || fail "the advice to take that branch"
}

test_script_is_never_run_that_way() {
    export MARK="$work/ran"
    write_script "my script" <<'END'
# ONLINE_JUDGE is set by Luogu.
[ "${ONLINE_JUDGE-}" = luogu ] || : >"$MARK"
exec scholar
END
    run 0 try "./my script"
    expect_notes_on 'Vijos?'
    said 'ONLINE_JUDGE undefined' './my script:3 names ONLINE_JUDGE'
    [ ! -e ran ] || fail "no run without ONLINE_JUDGE"

    follow_advice 0
    [ -e ran ] || fail "the advice to take that branch"
    expect_notes_on 'Luogu?'
    never_said 'env -u'
}

test_comments_do_not_ask() {
    printf '%s\n' '# ONLINE_JUDGE' '    // ONLINE_JUDGE' >mine.js
    run 0 try sh -c 'exec scholar' mine.js
    expect_notes_on
}

test_folders_do_not_ask() {
    mkdir ONLINE_JUDGE
    try_with ONLINE_JUDGE/mine.c '' 'fputs(__FILE__, stderr);'
    expect_notes_on

    "$real_cc" -o ONLINE_JUDGE/a.out ONLINE_JUDGE/mine.c
    run 0 try ONLINE_JUDGE/a.out
    expect_notes_on
}

test_long_command_is_given_whole() {
    run 0 try sh -c '[ -n "$ONLINE_JUDGE" ] && exec "$0" # '"it's $(printf %0200d 0)" "$scholar"
    said 'The command names ONLINE_JUDGE'
    follow_advice 1
    said '^FAIL .*: crash: exit status 1$'
}

test_property_of_java() {
    mkdir bin && echo 'exec scholar' | write_script bin/java
    PATH=$work/bin:$PATH
    echo 'class Main { String judge = System.getProperty("ONLINE_JUDGE"); }' >Main.java

    run 0 try java -DONLINE_JUDGE Main.java
    said ' env -u ONLINE_JUDGE java Main.java$'

    run 0 try java -DONLINE_JUDGE Main
    expect_notes_on 'Vijos?'
    said 'The command names ONLINE_JUDGE' ' env -u ONLINE_JUDGE java Main$'

    run 0 try env -u ONLINE_JUDGE java -DONLINE_JUDGE Main
    expect_notes_on 'Luogu?' 'Vijos?' 'OpenJudge?'
}

test_files_that_those_lines_open() {
    try_with mine.c '' "$(locally 'freopen("in.txt", "r", stdin);
        freopen("../log.txt", "w", stderr);')
        (void)fopen(\"always.txt\", \"r\");"
    expect_notes_on 'Vijos?'
    said 'mine.c:6: opens "in.txt"' 'mine.c:7: opens "../log.txt"'
    never_said always.txt
}

test_contest_files() {
    files='freopen("scholar.in", "r", stdin); freopen("scholar.out", "w", stdout);'
    try_with mine.c '' "$(locally "$files")"
    expect_notes_on 'Vijos?' 'the contest?'
    never_said suits

    follow_advice 0
    expect_notes_on 'Luogu?' Vijos 'OpenJudge?'
    said '^note: it suits the contest'
}

test_what_is_no_difference() {
    try_with mine.c "#ifdef ONLINE_JUDGE
        #define NDEBUG
        #else
        #include <time.h>
        #define debug(x) puts(x)
        #endif
        #include <assert.h>" "int n = 1; assert((n > 0) &&
        (stdin != NULL)); (void)n;
        $(locally 'assert(1 < 2);')"
    expect_notes_on

    try_with mine.c '#include <ctype.h>' 'printf("%.0d", !tolower(65));' -O0
    expect_notes_on
    try_with mine.c '' 'printf("%.0d", 0);' -g3 -D_FORTIFY_SOURCE=2
    expect_notes_on
}

# With this macro, glibc has clang turn printf into another call. This stand-in does so everywhere.
test_fortified_header() {
    mkdir system && printf '%s\n' '#if _FORTIFY_SOURCE' '#define rand() (0 * rand())' '#endif' \
        >system/fortified.h
    try_with mine.c '#include <fortified.h>' '(void)rand();' -isystem system -D_FORTIFY_SOURCE=2
    expect_notes_on
}

# Each run of this compiler is on another day, and at another time.
test_time_of_the_build() {
    write_script slow <<END
SOURCE_DATE_EPOCH=\$((\$\$ * 86401)) exec "$CC" "\$@"
END
    CC=$work/slow
    try_with mine.c '' 'fputs(__DATE__ __TIME__, stderr);'
    expect_notes_on
}

test_assert_that_a_judge_leaves_out() {
    try_with mine.c '#ifndef LOCAL
        #define NDEBUG
        #endif
        #include <assert.h>' 'assert(scanf(" ") == 0);' -DLOCAL
    expect_notes_on 'Luogu?' 'Vijos?' 'OpenJudge?'
    said 'mine.c:8 is the first line that is compiled differently'
}

test_what_is_a_difference() {
    try_with mine.c '#ifdef ONLINE_JUDGE
        #define debug(x)
        #else
        #define debug(x) puts(x)
        #endif' 'debug("here");'
    said 'mine.c:9 is the first line'

    try_with mine.c '#include <assert.h>' "$(locally 'assert(freopen("in.txt", "r", stdin));')"
    said 'opens "in.txt"'
}

test_own_macros() {
    set -- mine.c '' '#ifndef LOCAL
        puts("wrong");
        #endif'
    try_with "$@" -D LOCAL -std=c11 -lm
    expect_notes_on 'Luogu?' 'Vijos?' 'OpenJudge?'
    said ' mine.c -std=c11 -lm$'
    follow_advice 1

    CC="'$CC' -DLOCAL"
    try_with "$@"
    said 'take your own macros out of CC'
}

test_another_standard() {
    needs c++
    try_with mine.cpp '#include <cassert>' 'assert(!feof(stdin));
        #if __cplusplus < 201402L
        puts("wrong");
        #endif'
    expect_notes_on 'Vijos?'
    said ' mine.cpp -UONLINE_JUDGE -std=c++11$'
}

test_own_standard_stays_in_the_advice() {
    try_with mine.c '' "$(locally 'puts("wrong");')" -std=c11
    said ' mine.c -std=c11 -UONLINE_JUDGE$'
}

# Clang writes such a name in octal, and this stand-in has any compiler do so.
test_name_in_chinese() {
    write_script like-clang <<END
case "\$*" in *" -E"*) ;; *) exec "$CC" "\$@" ;; esac
"$CC" "\$@" | sed '/^# /s/奖/\\\\345\\\\245\\\\226/'
END
    CC=$work/like-clang
    try_with 奖.c '' "$(locally 'freopen("in.txt", "r", stdin);')"
    said '^    奖.c:6: opens "in.txt"'
}

# Between them, these runs use each *.awk file of the kit.
expect_each_awk_program_to_work() {
    try_with mine.c '' ''
    expect_notes_on
    never_said awk

    test_name_in_chinese
    test_files_that_those_lines_open
    test_script_is_never_run_that_way
    test_folders_do_not_ask
    test_what_is_no_difference
    test_assert_that_a_judge_leaves_out

    CC=$real_cc
    write_source 'int *volatile nowhere = (int *)8; *nowhere = 1;'
    run 1 try mine.c
    never_said awk
    if has_sanitizers; then said 'bad pointer'; fi

    run 1 try printf 'Ada\n12000\n12000\n'
    said 'points to excellence and western and contribution'
    never_said awk
}

test_busybox() {
    use_busybox
    expect_each_awk_program_to_work
}

test_awk_of_macos() {
    use_awk_of_macos
    expect_each_awk_program_to_work
}

"test_$3"
