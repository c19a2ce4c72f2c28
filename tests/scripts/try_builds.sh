#!/bin/sh
# Tests of the further builds that ../try makes. harness.sh says how to run one.
# shellcheck disable=SC2016 # the quoted commands are for other shells
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/harness.sh"
. "$(dirname "$0")/sources.sh"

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
    expect_warnings 1
    never_said 'without a value'
}

test_missing_return_comes_before_unset_variables() {
    change_solution 's/total = 0;/total LUCK;/; s/^int main/int idle(void) { } &/'
    build_luck_in '= 0'
    line=$(grep -n idle mine.c | cut -d : -f 1)
    shorten_ladder
    run 0 try mine.c
    said_in_order '^warning: a second build' "^    mine.c:$line: .* without a value"
    said_in_order 'ends in a return' 'set before it is read'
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

# A read past an array gets what the build has put there. SHIFT stands for that.
test_builds_are_not_compared_after_an_error_of_memory() {
    needs_sanitizers
    shorten_ladder
    shift_build_on_garbage "$real_cc"
    CC=$work/shifting
    change_solution 's/total += amount;/& static char seen[1]; \
        if (seen[count] == 99 || SHIFT) total++;/'
    run 0 try mine.c
    said 'found an error'
    never_said 'second build' 'is set'
}

# Luck cannot be tested. So the first build has the return, and pays what a known mistake does, or
# nothing, as after a fault in reading. The builds that do not optimise lack it.
test_missing_return_comes_alone() {
    needs_cxx_sanitizers
    change_solution 's/+= \([0-9][0-9]*\);/+= pay(\1);/'

    for paid in 'due == 8000 ? 800 : due' 'due * 0'; do
        cat - mine.c >mine.cpp <<END
static int pay(int due) {
#ifdef __OPTIMIZE__
    return $paid;
#endif
}
END
        run 1 try mine.cpp
        said '^FAIL 01-.*: wrong answer$' '^    mine.cpp:1: .* without returning a value'
        never_said 'known mistakes' '^hint' 'second build'
    done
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

test_builds_are_compared_after_a_wrong_answer() {
    change_solution 's/+= 8000/+= 8001/; s/total = 0;/total LUCK;/'
    build_luck_in '= 0'
    run 1 try mine.c
    said '^FAIL 01-' '^warning: a second build .* in case 01-'
}

test_unset_top_amount() {
    needs_build_on_garbage
    shorten_ladder
    replace_sanitizers 'exit 1'

    # Only an optimised build is lucky.
    change_solution 's/int top = -1;/int top;\
#ifdef __OPTIMIZE__\
top = -1;\
#endif\
/'
    run 0 try mine.c
    said '^warning: a second build' 'such as the top amount' 'pass, but see'

    change_solution 's/int top = -1;/int top;/; s/if (amount > top)/if (i == 0 || amount > top)/'
    run 0 try mine.c
    never_said 'second build'
}

# The build on garbage pays where the first pays nobody, as it may after a read that failed.
test_garbage_is_not_run_when_nobody_is_paid() {
    replace_sanitizers 'exit 1'
    write_source '#ifdef __OPTIMIZE__
        puts("\n0\n0"); return 0;
        #endif'
    run 1 try mine.c
    said '^FAIL 01-'
    never_said 'second build'
}

test_long_name_in_padding() {
    needs_garbage
    shorten_ladder 35-name-of-twenty

    # The flag overwrites the end of the name, which then runs on into the padding after it.
    change_solution 's/char name\[21\];/char name[20], flag;/; s/%20s/%s/
        s/return fields == 6;/student->flag = leader; &/'
    run 1 try mine.c
    said '^FAIL 35-' 'needs 21 bytes'
    never_said 'before it is' 'second build'
}

test_finding_at_a_long_name() {
    change_solution 's/^    printf(/char copy[24] LUCK; int at; \
        for (at = 0; at < 20; at++) copy[at] = best.name[at]; fputs(copy, stderr); &/'
    build_luck_in '= ""'
    shorten_ladder 35-name-of-twenty
    run 0 try mine.c
    said 'found an error in case 35-'
    never_said 'before it is set'
}

test_long_name_that_passes_by_luck() {
    change_solution 's/^    printf(.*/if (best.name[1] == 98 \&\& LUCK + 0 == 0) top++; &/'
    build_luck_in 1
    shorten_ladder 35-name-of-twenty
    run 0 try mine.c
    said '^warning: a second build .* case 35-' 'needs 21 bytes'
    never_said 'before it is'
}

# Clang before 16 starts variables at 0 only if it gets a second option.
test_compiler_that_wants_consent() {
    change_solution 's/+= 8000/+= 800/; s/int count = 0;/& char none[4] LUCK; fputs(none, stderr);/'
    build_luck_in '= ""'
    "$real_cc" -ftrivial-auto-var-init=zero -c has.c 2>/dev/null || skip "it cannot clear them"
    write_script old-clang <<END
case "\$*" in *=zero*knowing-it-will-be-removed*) ;; *=zero*) exit 1 ;; esac
for word; do shift; case \$word in *knowing-it*) ;; *) set -- "\$@" "\$word" ;; esac; done
exec "$CC" "\$@"
END
    CC=$work/old-clang
    run 1 try mine.c
    said 'read before it is set'
}

test_overflow_is_no_error_of_memory() {
    needs_sanitizers
    change_solution 's/+= 8000/+= 800/; s/total += amount;/& volatile int z = ~0U >> 1; z += 1;/'
    run 1 try mine.c
    said 'signed integer overflow' '^    academician-pays-wrong-amount$'
}

test_what_is_unset_when_nobody_is_paid() {
    unpaid='int best LUCK; static char names[1][1]; printf("%s\n0\n0\n", names[best]); exit(0);'
    write_source "$unpaid"
    build_luck_in '= 0'
    run 1 try mine.c
    said '^hint'
    never_said '^warning: [at]'

    CC=$real_cc
    write_source "$unpaid"
    build_luck_in '= (exit(3), 0)'
    run 1 try mine.c
    said ': crash: ' 'only follows from paying nobody'
}

# Two runs in three die at their start, without a word.
test_sanitizers_that_die_now_and_then() {
    needs_sanitizers
    shorten_ladder
    write_script flaky <<END
printf x >>"$work/runs"
[ \$((\$(wc -c <"$work/runs") % 3)) = 0 ] || kill -s SEGV \$\$
exec "\$0.real"
END
    replace_sanitizers '"'"$real_cc"'" "$@" && mv "$program" "$program.real" &&
        cp "'"$work"'/flaky" "$program"'
    run 0 try "$solution"
    never_said warning note
}

test_temporary_folder_with_an_equals_sign() {
    needs_sanitizers
    mkdir a=b && export TMPDIR="$work/a=b"
    write_source 'int *volatile nowhere = (int *)8; *nowhere = 1;'
    run 1 try mine.c
    said 'bad pointer'
}

"test_$3"
