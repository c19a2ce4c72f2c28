#!/bin/sh
# Tests of what ../try reads from a wrong amount. harness.sh says how to run one.
# shellcheck disable=SC2016 # the quoted commands are for other shells
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/harness.sh"
use_built_wrong

# A right solution whose output is then changed by the sed script in $1.
run_changing_output() {
    run 1 try sh -c '"$0" | sed "$1"' "$scholar" "$1"
}

test_mistyped_amount() {
    run_changing_output 's/850$/580/'
    said '^FAIL ..-contribution-award' 'It pays 580, but 850 is due' 'is due here: contribution\.$'
    never_said 'known mistakes' 'six values'
}

test_mistyped_amount_before_another_mistake() {
    shorten_ladder 01-read tie-goes-to-the-earlier
    run 1 try sh -c '"$0" classic academician-pays-wrong-amount | sed s/850$/580/' "$wrong"
    said '^    academician-pays-wrong-amount$'
}

test_award_too_many() {
    run 1 try printf 'Ada\n8850\n8850\n'
    said 'It pays 8850, but 8000 is due' 'points to contribution, paid though' 'a ; just after if'
    never_said 'six values'

    run 1 try province printf 'Ada\n11000\n'
    said 'points to excellence and western, paid though'
}

test_award_missing() {
    run 1 try sh -c 'tr Y N | "$0"' "$scholar"
    said 'It pays 0, but 850 is due' 'points to contribution, due but' 'capital Y'
    never_said 'six values' 'no else'

    shorten_ladder
    run 1 try printf 'Ada\n12000\n12000\n'
    said 'points to excellence and western and contribution, due but' 'no else'
}

test_flags_that_have_worked_are_not_blamed() {
    shorten_ladder contribution-award-for-a-leader
    run 1 try sh -c '"$0" | sed s/15850/15000/' "$scholar"
    said 'points to contribution, due but'
    never_said 'capital Y'
}

test_one_award_for_another() {
    run_changing_output 's/8000/4000/'
    said 'as if it paid may-fourth in place of academician'
}

test_several_students_give_no_such_hint() {
    shorten_ladder
    run_changing_output 's/2000/2850/'
    said '^FAIL ..-second-row'
    never_said 'It pays'
}

# Both pay nothing in the first case. Only the second loses the flags too.
test_reading_is_blamed_only_with_reason() {
    run 1 try sh -c 'sed "2s/[0-9]*$/0/" | "$0"' "$scholar"
    said 'points to academician, due but'
    never_said 'six values' 'capital Y'

    run 1 try sh -c 'sed "2s/. . 1$/N N 0/" | "$0"' "$scholar"
    said 'print the six values' 'line end that is left'
    never_said 'points to'
}

test_only_the_total_is_right() {
    run 1 try printf '\n0\n8000\n'
    said 'The total is right' 'filled from 1 are not sorted' 'range takes in the last row' \
        'true or false, not a difference'
    never_said 'six values'
}

test_only_the_total_is_wrong() {
    for total in 16000 -5 1.585e+06 1.585E6; do
        run 1 try printf 'Ada\n8000\n%s\n' $total
        said 'The name and the top amount are right, but the total is not'
    done

    for word in sum e; do
        run 1 try printf 'Ada\n8000\n%s\n' $word
        never_said 'total is not'
    done
}

"test_$3"
