#!/bin/sh
# Tests of ../gaps. harness.sh says how to run one.
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/harness.sh"

test_none() {
    run 0 gaps "$tests/cases/classic"
    said '^These files expose \([0-9]*\) of \1 mistakes'
    run 0 gaps province "$tests/cases/province"
}

test_some() {
    mkdir -p "my tests/data/secret"
    cp "$tests"/cases/classic/01-*.in "my tests"
    printf '1\r\nAda 80 88 Y N 1' >"my tests/data/secret/crlf.in"
    case $CC in *" "*) ;; *) CC="$CC -O0" ;; esac
    run 1 gaps classic "my tests"
    said '^tie-goes-to-shorter-name: add .*/classic/..-tie-ignores-the-names.in$' \
        '^my tests/data/secret/crlf.in:1:2: .*CRLF'
    never_said '^scores-swapped' '^academician-given-at-final-80'
}

# In the ties that are left, no student has a lower amount.
test_ties_without_lower_rows() {
    cp "$tests"/cases/classic/*.in "my tests"
    rm "my tests"/*-tie-*-lower-row*.in "my tests"/*-tie-among-m*.in
    run 1 gaps "my tests"
    said '^sort-shuffles-tie-above-a-lower-row: add .*/classic/..-tie-above-a-lower-row.in$'
    [ "$(grep -c ': add ' said)" = 5 ] || fail "a gap for each sort by hand"
}

# Prints a province roster from the seed in $1: up to 150 students, with up to six amounts.
random_roster() {
    awk -v seed="$1" 'BEGIN {
        srand(seed)
        print count = 1 + int(rand() * 150)
        for (row = 1; row <= count; row++)
            print "S" row, 79 + 4 * int(rand() * (1 + seed % 4)), 81, int(rand() * 2), "east N"
    }'
}

test_model_of_std_sort() {
    needs c++
    cat >real.cpp <<'END'
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
#ifndef __GLIBCXX__
#error
#endif
struct Student { std::string name, awards; int amount; };
bool before(const Student &a, const Student &b) { return a.amount > b.amount; }
int main() {
    std::vector<Student> all;
    for (Student s; std::cin >> s.name >> s.amount >> s.awards;) all.push_back(s);
    std::sort(all.begin(), all.end(), before);
    for (size_t i = 0; i < all.size() && all[i].amount == all[0].amount; i++)
        std::cout << (i > 0 ? " " : "") << all[i].name;
    std::cout << "\n" << all[0].amount << "\n";
}
END
    c++ -o real real.cpp 2>said || skip "c++ does not have the library of GCC"

    seed=0
    while [ $((seed += 1)) -le 100 ]; do
        random_roster $seed >said
        "$scholar" --list <said | ./real >wanted
        "$wrong" province tie-shuffled-by-unstable-sort <said | cmp - wanted || fail "its order"
    done
}

test_bad_input() {
    run 2 gaps "my tests"
    said 'no \*.in files'
    cp "$tests"/cases/classic/01-*.in "my tests"
    cp "$tests"/cases/province/01-*.in "my tests/other.in"
    printf '1\nAda 101 50 N N 11\n' >"my tests/high.in"
    run 2 gaps "my tests"
    said 'other.in: not a classic test file' 'high.in:2:5: error: final score' \
        'high.in: not a classic test file' '^excellence-pays-wrong-amount: add '
}

test_what_is_left_out() {
    cp "$tests"/cases/classic/01-*.in "my tests/A.IN"
    ln -s .. "my tests/up" && ln -s nowhere "my tests/gone.in"
    cp "$tests"/cases/classic/01-*.in "$tests"/cases/classic/01-*.out "my tests"

    run 1 gaps "my tests"
    said '^my tests/A.IN: .* lower case' '^my tests/up: a link to a folder' \
        '^my tests/gone.in: a link to nothing'
    [ "$(grep -c 'left out' said)" = 3 ] || fail "three things to be left out"
}

test_unreadable_folder() {
    mkdir "my tests/closed" && chmod 0 "my tests/closed"
    if [ -r "my tests/closed" ]; then # root can read anything, unless it gives that right up
        shell="setpriv --bounding-set=-dac_override,-dac_read_search sh"
        $shell -c '[ ! -r "my tests/closed" ]' 2>/dev/null || skip "every folder can be read"
    fi

    run 2 gaps "my tests"
    rmdir "my tests/closed"
    said '^my tests/closed: it cannot be read'
}

test_unbuilt() {
    cp -R "$tests" "$tests/../src" "$tests/../include" "my tests"
    tests="my tests/tests"
    PATH=${PATH#*:}
    run 2 gaps "$tests/cases/province"
    said 'this row is in the province dialect'
}

"test_$3"
