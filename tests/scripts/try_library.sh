#!/bin/sh
# Tests of what ../try finds in the use of the C++ library. harness.sh says how to run one.
# shellcheck disable=SC2016 # the quoted commands are for other shells
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/harness.sh"
. "$(dirname "$0")/sources.sh"

has_library_of_gcc() {
    echo '#include <algorithm>' | c++ -xc++ -E -dM - | grep -q __GLIBCXX__
}

needs_library_of_gcc() {
    needs_cxx_sanitizers
    has_library_of_gcc || skip "c++ has another library than GCC's"
}

# Writes like-15.h, which does what GCC's library does by itself from version 15 on.
write_like_gcc_15() {
    printf '%s\n' '#if !defined __OPTIMIZE__ && !defined _GLIBCXX_NO_ASSERTIONS' \
        '#define _GLIBCXX_ASSERTIONS 1' '#endif' >like-15.h
}

# ---- Errors inside a sort ----

# try_sort COMPARISON [CALL]
# Tries a program that has 30 equal students. COMPARISON is on line 5, and CALL on line 6.
try_sort() {
    cat >mine.cpp <<END
#include <algorithm>
struct Student { int amount; };
int main() {
    Student *all = new Student[30]();
    auto before = [=](const Student &a, const Student &b) -> bool { $1; };
    ${2:-std::sort(all, all + 30, before)};
}
END
    run 1 try mine.cpp
}

expect_both_lines() {
    said '^    mine.cpp:5: .* outside allocated memory' 'inside the sort that mine.cpp:6 calls' \
        'If mine.cpp:5 is right, check the range' 'false for equal students' \
        'never be true both ways round, as a.m > b.m || a.id < b.id is'
}

test_finding_in_a_sort() {
    needs_cxx_sanitizers

    for sort in sort stable_sort; do
        try_sort 'return all[30].amount + a.amount > b.amount' "std::$sort(all, all + 30, before)"
        expect_both_lines
    done
}

test_finding_on_the_line_of_a_sort() {
    needs_cxx_sanitizers
    try_sort 'return a.amount > b.amount' \
        'std::sort(all, all + 31, [](Student a, Student b) { return a.amount > b.amount; })'
    said '^    mine.cpp:6: .* outside allocated memory' \
        'If the rest of that line is right, check the range'
}

test_findings_that_are_no_fault_of_the_sort() {
    needs_cxx_sanitizers

    try_sort 'volatile int most = 2147483647; return a.amount > b.amount + (most + 1) / most'
    said '^    mine.cpp:5: signed integer overflow'
    never_said 'the sort'

    try_sort 'union { char byte; bool flag; } bad = {2}; return a.amount + bad.flag < b.amount'
    said '^    mine.cpp:5: load of value 2'
    never_said 'the sort'

    try_sort 'if (a.amount > b.amount) return true'
    said '^    mine.cpp:5: .* without returning a value'
    never_said 'the sort'
}

test_sort_that_a_helper_calls() {
    needs_cxx_sanitizers
    try_sort 'return all[30].amount + a.amount > b.amount' \
        'auto rank = [=] { std::sort(all, all + 30, before); };
        rank()'
    expect_both_lines
}

test_own_template_called_sort() {
    needs_cxx_sanitizers
    printf '%s\n' 'template <class T> int sort(T *all) { return all[30]; }' \
        'int main() { return sort(new int[30]()); }' >mine.cpp
    run 1 try mine.cpp
    said '^    mine.cpp:1: .* outside allocated memory'
    never_said 'the sort'
}

# ---- A broken comparison ----

# write_sorter [SED SCRIPT]
# Writes mine.cpp, changed by the script. It has >= where no two students are equal, so that only
# the library can tell. It sorts on line 16.
write_sorter() {
    sed "${1-}" >mine.cpp <<'END'
#include <algorithm>
#include <cstdio>
#include <vector>
struct Student { char name[21]; int amount, row; };
bool before(Student a, Student b) { return a.amount * 200 - a.row >= b.amount * 200 - b.row; }
int main() {
    int count = 0, total = 0, f, c, p;
    char l, w;
    std::vector<Student> all;
    scanf("%d", &count);
    for (Student s = {}; scanf("%s %d %d %c %c %d", s.name, &f, &c, &l, &w, &p) == 6; s.row++) {
        s.amount = 8000 * (f > 80 && p > 0) + 4000 * (f > 85 && c > 80) + 2000 * (f > 90);
        total += s.amount += 1000 * (f > 85 && w == 'Y') + 850 * (c > 80 && l == 'Y');
        all.push_back(s);
    }
    std::stable_sort(all.begin(), all.end(), before);
    printf("%s\n%d\n%d\n", all[0].name, all[0].amount, total);
}
END
}

expect_broken_comparison() {
    said '^    mine.cpp:16: the comparison is true of a student and that same student$' \
        '^    Write > or <, not >= or <=\.$' '^    A tie must give false\.$' \
        '^    Unlike in qsort, -1 counts as true\.$'
}

test_comparison_in_a_program_that_passes() {
    needs_library_of_gcc
    shorten_ladder
    write_sorter
    run 0 try mine.cpp
    expect_broken_comparison
    expect_warnings 1
    said 'pass, but with undefined behaviour'
}

# try_long_case STATUS CODE [WORD]...
# Tries that program up to a case of 30 students, in which it runs CODE on line 17.
try_long_case() {
    wanted_status=$1
    write_sorter "s/printf(/if (count == 30) { $2; } &/"
    shift 2
    run "$wanted_status" try mine.cpp "$@"
    expect_broken_comparison
}

test_comparison_hides_no_error_in_a_long_case() {
    needs_library_of_gcc
    shorten_ladder count-of-thirty
    try_long_case 0 'static int seen[30]; volatile int past = seen[count]; (void)past'
    said 'error in case ..-count-of-thirty' '^    mine.cpp:17: index 30 out of bounds'
    expect_warnings 2
}

test_comparison_is_not_blamed_for_another_crash() {
    needs_library_of_gcc
    shorten_ladder count-of-thirty
    try_long_case 1 'int *volatile nowhere = (int *)8; *nowhere = 1'
    said '^FAIL ..-count-of-thirty-students: crash' '^    mine.cpp:17: .* bad pointer'
}

# Luck cannot be tested. So the first build spoils the name, and only the others sort 30 equal
# students. That sort leaves its range, or its comparison makes another kind of error.
test_error_inside_an_unsafe_sort_is_left_out() {
    needs_library_of_gcc
    shorten_ladder count-of-thirty

    for comparison in 'return before(a, b)' 'return a.row + 2147483647 + 1 < 0' 'throw 1'; do
        cat >harm.h <<END
#ifdef __OPTIMIZE__
#define HARM all[0].name[0] = 63
#else
#define HARM std::vector<Student> equal(30); \\
    std::sort(equal.begin(), equal.end(), [](Student a, Student b) -> bool { $comparison; })
#endif
END
        try_long_case 1 HARM -include harm.h
        expect_warnings 1
        said '^FAIL ..-count-of-thirty-students: wrong answer'
        never_said '^hint' 'known mistakes'
    done
}

test_difference_beside_an_unsafe_sort_is_left_out() {
    needs_library_of_gcc
    shorten_ladder count-of-thirty
    printf '%s\n' '#ifdef __OPTIMIZE__' '#define MARK 63' '#else' '#define MARK 33' '#endif' >mark.h
    try_long_case 1 'all[0].name[0] = MARK' -include mark.h
    expect_warnings 1
    never_said '^hint' 'known mistakes'
}

# A sort may stray into the unused part of a local array, which no sanitizer sees. Only the build on
# garbage need be harmed by that. SHIFT stands for the harm.
test_garbage_is_not_blamed_beside_an_unsafe_sort() {
    needs_library_of_gcc
    needs_build_on_garbage
    shorten_ladder count-of-thirty
    shift_build_on_garbage c++
    CXX=$work/shifting

    try_long_case 0 'total += SHIFT'
    expect_warnings 1

    write_strict_sorter '' 's/printf(/if (count == 30) total += SHIFT; &/'
    run 0 try mine.cpp
    said '^warning: a second build .* case ..-count-of-thirty'
}

test_comparison_that_did_no_harm_holds_back_no_hint() {
    needs_library_of_gcc
    shorten_ladder count-of-thirty
    try_long_case 1 'total++'
    said '^FAIL ..-count-of-thirty' 'the total is not'
}

test_comparison_holds_back_nothing_in_a_short_case_after_a_long_one() {
    needs_library_of_gcc
    shorten_ladder count-of-thirty tie-goes-to-the-earlier
    write_sorter 's/- \(.\.row\)/+ \1/g'
    run 1 try mine.cpp
    expect_broken_comparison
    said '^FAIL ..-tie-goes-to-the-earlier' 'known mistakes'
}

test_comparison_hides_no_error_of_memory() {
    needs_library_of_gcc
    write_sorter 's/printf(.*/volatile int past = all.data()[1].amount; (void)past;/'
    run 1 try mine.cpp
    expect_broken_comparison
    said ': no output$' '^    mine.cpp:17: '
    never_said '^hint'
}

test_checks_that_the_student_turns_on() {
    needs_library_of_gcc
    write_sorter
    run 1 try mine.cpp -D_GLIBCXX_DEBUG
    expect_broken_comparison
    expect_warnings 1
}

# ---- What only the checks cause ----

# write_strict_sorter START [SED SCRIPT]
# As write_sorter, but the comparison is right for two students, and begins with START.
write_strict_sorter() {
    write_sorter "/^bool before/ { s/>=/>/; s/return/$1 &/; }
        ${2-}"
}

test_comparison_with_no_return_for_one_student() {
    needs_library_of_gcc
    write_strict_sorter 'if (a.row != b.row)' 's/850/580/'
    run 1 try mine.cpp
    said 'It pays 580, but 850 is due'
    expect_warnings 0
}

test_comparison_that_refuses_one_student() {
    needs_library_of_gcc
    shorten_ladder

    for refusal in 'assert(a.row != b.row);' 'if (a.row == b.row) puts("the same");' \
        'while (a.row == b.row) puts("the same, again and again");'; do
        write_strict_sorter "$refusal" '/<cstdio>/ { p; s/cstdio/cassert/; }
            s/printf(/static int seen[2]; volatile int past = seen[count]; (void)past; &/'
        run 0 try mine.cpp
        said '^    mine.cpp:18: index 2 out of bounds'
        expect_warnings 1
        never_said 'could not finish'
    done
}

# Endless output stands for any hang, as it reaches its limit soonest.
test_hang_is_not_built_again() {
    needs_library_of_gcc
    write_script cxx <<END
case "\$*" in *mine.cpp*-fsanitize* | *-fsanitize*mine.cpp*) echo >>"$work/builds" ;; esac
exec c++ "\$@"
END
    CXX=$work/cxx

    write_misuse 'for (;;) printf("%9999d", 0);'
    run 1 try mine.cpp
    said '^FAIL 01-.*: hang: '
    [ "$(wc -l <builds)" -eq 1 ] || fail "one build with sanitizers"
}

test_second_run_has_no_assertions() {
    needs_library_of_gcc
    write_like_gcc_15
    write_sorter 's/printf(.*/volatile int past = all[1].amount; (void)past;/'
    run 1 try mine.cpp -include like-15.h
    expect_broken_comparison
    said '^    mine.cpp:17: '
    never_said 'The library says'
}

# ---- The library's other checks ----

# Writes mine.cpp, whose line 6 is $1. It prints nothing.
write_misuse() {
    cat >mine.cpp <<END
#include <cassert>
#include <cstdio>
#include <string>
#include <vector>
int main() { std::vector<int> all(1); all.reserve(9); std::string name = "A";
    $1
}
END
}

out_of_range='^    mine.cpp:6: an index or a range lies outside a vector, a string or the like'

test_index_past_the_size_of_a_vector() {
    needs_cxx_sanitizers
    write_misuse 'all[4] = 1;'
    run 1 try mine.cpp
    said ': no output$' "$out_of_range"
    never_said '^hint'

    has_library_of_gcc || return 0
    said '^    The library says: attempt to subscript .* index 4, but container only holds 1 '
}

test_other_indexes_and_ranges() {
    needs_library_of_gcc
    for misuse in 'name[5] = 0;' 'auto past = all.begin() + 2; (void)past;' '*all.end() = 1;'; do
        write_misuse "$misuse"
        run 1 try mine.cpp
        said "$out_of_range"
    done
}

test_other_checks_are_told_in_the_words_of_the_library() {
    needs_library_of_gcc

    write_misuse 'auto stale = all.begin(); all.insert(stale, 1); *stale = 1;'
    run 1 try mine.cpp
    said '^    mine.cpp:6: a check in the C++ library failed' 'says: .* a singular iterator\.$'
    never_said 'lies outside' '^hint'

    write_misuse 'name.clear(); volatile char first = name.front(); (void)first;'
    run 1 try mine.cpp
    said '^    mine.cpp:6: a check in' "says: Assertion '!empty()' failed\.$"
}

test_own_assert_is_not_the_librarys() {
    needs_cxx_sanitizers
    write_misuse 'fputs("Error: attempt to subscript it\n\n", stderr); assert(all.empty());'
    run 1 try mine.cpp
    said '^    mine.cpp:6: an abort, as from a failed assert'
    never_said 'library'
}

test_program_that_the_checks_do_not_compile() {
    needs_cxx_sanitizers
    write_misuse 'all.data()[9] = 1;
#ifdef _GLIBCXX_DEBUG
#error
#endif'
    run 1 try mine.cpp
    said '^    mine.cpp:6: '
    never_said '^note'
}

# ---- Where the checks are not used ----

# Writes guard.h, whose guard() writes over the file called mine if the checks are on.
write_guard() {
    echo precious >mine
    cat >guard.h <<END
#include <cstdio>
inline void guard() {
#ifdef _GLIBCXX_DEBUG
    freopen("$work/mine", "w", stdout);
#endif
}
END
}

# try_guarded [WORD]...
try_guarded() {
    run 1 try mine.cpp "$@"
    expect_first_cases_passed
    expect_warnings 0
    [ "$(cat mine)" = precious ] || fail "the file to be left alone"
}

test_code_that_asks_for_the_checks_is_not_run() {
    needs_cxx_sanitizers
    write_guard
    main='int main() { guard(); puts("Ada\n8000\n8000"); }'

    printf '%s\n' "$main" | cat guard.h - >mine.cpp
    try_guarded
    try_guarded -U_GLIBCXX_DEBUG

    printf '%s\n' '#include "guard.h"' "$main" >mine.cpp
    try_guarded
}

# With GCC's checks, main would misread the vector that is returned. With clang's, it would not know
# that the one in the roster has grown.
test_compiled_code_gets_no_checks() {
    needs_cxx_sanitizers
    needs ar
    cat >roster.h <<'END'
#include <vector>
struct Roster { std::vector<int> all; };
void fill(Roster &roster);
std::vector<int> totals();
END
    cat >fill.cpp <<'END'
#include "roster.h"
void fill(Roster &roster) { roster.all.assign(1, 8000); }
std::vector<int> totals() { return std::vector<int>(1, 8000); }
END
    cat >mine.cpp <<'END'
#include "roster.h"
#include <cstdio>
int main() {
    Roster roster = {};
    fill(roster);
    const std::vector<int> sums = totals();
    printf("Ada\n%d\n%d\n", roster.all[0], sums[0]);
}
END
    c++ -c fill.cpp && ar rc libfill.a fill.o || exit 1

    run 1 try mine.cpp fill.o
    expect_first_cases_passed
    expect_warnings 0

    run 1 try mine.cpp -L. -lfill
    expect_first_cases_passed
    expect_warnings 0
}

test_further_source_keeps_the_checks() {
    needs_library_of_gcc
    write_misuse 'all[4] = 1;'
    echo 'int spare;' >spare.cpp
    run 1 try mine.cpp spare.cpp -lm
    said "$out_of_range"
}

test_garbage_is_not_blamed_for_an_index() {
    needs_library_of_gcc
    echo 'case "$*" in *-fsanitize*) exit 1 ;; esac; exec c++ "$@"' | write_script cxx
    CXX=$work/cxx
    write_like_gcc_15

    write_misuse 'all[4] = 1; puts("Ada\n8000\n8000");'
    run 1 try mine.cpp -include like-15.h
    expect_first_cases_passed
    never_said 'second build'
}

"test_$3"
