#!/bin/sh
# Tests of the known mistakes that ../try names. harness.sh says how to run one.
# shellcheck disable=SC2016 # the quoted commands are for other shells
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/harness.sh"
use_built_wrong

# The wrong solution as most students would write it, starting from best = 0 with a strict >. It
# prints no name when it gives nobody anything.
from_zero='set -- "$("$0" "$@")"; case $1 in *"
0" | *"
0
"*) printf "\n%s\n" "${1#*
}" ;; *) printf "%s\n" "$1" ;; esac'

# list_names DIALECT [OTHER]
# Prints each mistake of DIALECT whose case OTHER lacks, and what try names for it in that style.
# To climb the ladder each time would take minutes, so this starts at the case that it fails.
# shellcheck disable=SC2034 # the variables are for the kit
list_names() (
    here=$tests
    data=$tests
    for part in common state words show stage run verdict suspects; do
        # shellcheck source=/dev/null
        . "$data/kit/$part.sh"
    done
    dialect=$1
    other_dialect=${2-none}
    cases=$data/cases/$dialect
    build_wrong_solution -O0
    stage_nothing
    has_timeout=false # these runs all end, and it would add a process to each

    grep '^[a-z]' "$data/kit/mistakes" | while read -r made words _; do
        set -- "$cases"/[0-9][0-9]-"$words".in "$data/cases/$other_dialect"/[0-9][0-9]-"$words".in
        if [ ! -f "$1" ] || [ -f "$2" ]; then continue; fi
        case=$1
        case $case in */01-*) passed=0 ;; *) passed=1 ;; esac

        set -- sh -c "$from_zero" "$work/wrong" "$dialect" "$made"
        set_input <"$case"
        judge "$@"
        echo "$made $(name_known_mistake "$@")"
    done
)

# What was said must be at least $1 lines, each with a mistake and then its own name.
expect_each_named() {
    [ "$(wc -l <said)" -ge "$1" ] || fail "$1 mistakes to be tried"
    awk '$1 != $2 || NF != 2 { exit 1 }' said || fail "each mistake, and then its name"
}

test_each_classic_one_is_named() {
    list_names classic >said
    expect_each_named 84
}

test_each_further_province_one_is_named() {
    list_names province classic >said
    expect_each_named 33
}

# A right solution that first changes its input by the awk program in $1.
run_misreading() {
    run 1 try sh -c 'awk "NR > 1 { $1 } { print }" | "$0"' "$scholar" "$1"
}

# Each of these gives a known mistake's output in the first case that it fails.
test_lookalikes_are_not_named() {
    run_misreading '$6 = 0'
    said '^FAIL 01-' 'points to academician'
    never_said 'known mistakes'

    run_misreading '$4 = "N"'
    said '^FAIL ..-contribution-award-for-a-leader'
    never_said 'known mistakes'

    run_misreading 'if ($2 > 90) $2 = 90'
    said '^FAIL ..-excellence-award'
    never_said 'known mistakes'

    run_misreading 'if ($2 == 83 && $5 == "Y") $2 = 88'
    said '^FAIL ..-western-needs-a-high-final-score'
    never_said 'known mistakes'
}

# expect_order_to_fail DIALECT WORDS KEY
# The case with WORDS in its name must fail a solution that puts the students in the order of KEY.
# That is an awk expression for a number. Equal keys keep their order.
expect_order_to_fail() {
    input=$(printf %s "$tests/cases/$1"/*-"$2".in)
    sed 1d "$input" | awk "{ print $3, NR, \$0 }" | sort -k1,1n -k2,2n | cut -d ' ' -f 3- >sorted

    { echo "the order by $3" && cat sorted; } >said
    [ "$(wc -l <sorted)" -eq "$(head -n 1 "$input")" ] || fail "every student"
    ! "$scholar" sorted | cmp -s - "${input%.in}.out" || fail "another answer"
}

test_province_ties_go_by_no_field() {
    for key in 'length($1)' '$2' '$3' '$4' '($5 == "west")' '($6 == "Y")' '($2 + $3)'; do
        expect_order_to_fail province ties-keep-input-order "$key"
        expect_order_to_fail province ties-keep-input-order "-$key"
    done
}

# As text, 10 comes before 2 and 3.
test_tie_does_not_go_by_the_row_as_text() {
    for row in NR '(NR - 1)'; do
        expect_order_to_fail classic tie-among-many-keeps-input-order "substr($row, 1, 1)"
    done
}

test_thousands_do_not_decide() {
    for dialect in classic province; do
        input=$(printf %s "$tests/cases/$dialect"/*-winner-beats-all-earlier-rows.in)
        "$scholar" --list "$input" |
            awk 'int($2 / 1000) > top { top = int($2 / 1000); name = $1 } END { print name }' >said
        said '^Ada$'
        [ "$(head -n 1 "${input%.in}.out")" = Ben ] || fail "another winner"
    done
}

# expect_advice_on_sorting DIALECT MISTAKE
expect_advice_on_sorting() {
    run 1 try "$1" "$wrong" "$1" "$2"
    said_in_order "^    $2\$" "When the amounts are equal, compare the rows' numbers"
    said 'std::stable_sort with >'
}

test_sort_that_shuffles_a_tie_gets_advice() {
    shorten_ladder -tie-
    expect_advice_on_sorting classic sort-shuffles-tie-above-a-lower-row
    expect_advice_on_sorting classic tie-shuffled-by-unstable-sort
    expect_advice_on_sorting province sort-shuffles-tie-of-five

    run 1 try "$wrong" classic tie-goes-to-the-last
    said '^    tie-goes-to-the-last$'
    never_said '^hint'
}

# Without their witnesses, nothing tells the two kinds of short apart.
test_none_is_named_on_a_tie() {
    shorten_ladder total-past-the-range-of-short
    run 1 try "$wrong" classic total-overflows-short
    said '^    total-overflows-short$'

    for witness in "$tests"/kit/witnesses/classic/*; do
        cp "$tests"/cases/classic/*-second-row-*.in "$witness"
    done
    run 1 try "$wrong" classic total-overflows-short
    never_said 'known mistakes'
}

# A run that is killed stands for one that hangs.
test_no_witness_is_heard_after_a_hang() {
    shorten_ladder 01-read 02-western 03-contribution
    run 1 try sh -c 'grep -q "Ada 83 50 N N 1" scholar.in || { echo >>"$0"; kill -s KILL $$; }
        printf "Ada\n800\n800\n"' "$work/hangs"
    [ "$(wc -l <hangs)" -eq 1 ] || fail "one hang"
}

# This one is right with a row in front, but whether a line end follows the count is no matter.
test_first_row_is_not_taken_for_a_line_end() {
    run 1 try "$wrong" classic first-row-skipped
    said '^    first-row-skipped$'
    never_said 'line end'
}

test_no_cause_is_made_up() {
    run 1 try printf 'Ada\n80000\n8000\n'
    never_said 'known mistakes' '^hint'
}

test_without_a_compiler() {
    export CC=no-such-compiler
    run 1 try "$wrong" classic last-row-skipped
    never_said 'known mistakes' no-such-compiler
}

"test_$3"
