#!/bin/sh
# Tests of ../try and ../gaps, from a folder of no importance. Usage: sh scripts.sh SCHOLAR WRONG TEST
# shellcheck disable=SC2016 # the quoted commands are for other shells
set -u
tests=$(dirname "$0")/..
scholar=$1
wrong=$2
PATH=$(dirname "$scholar"):$PATH
work=$(mktemp -d) || exit 1
trap 'rm -rf "$work"' EXIT
mkdir "$work/my tests" && cd "$work" || exit 1

# run STATUS SCRIPT ARGUMENT...
run() {
    wanted=$1
    script=$2
    shift 2
    sh "$tests/$script" "$@" >said 2>&1
    [ $? = "$wanted" ] || fail "status $wanted"
}

# Each argument must match a line of what was said.
said() {
    for pattern; do
        grep -q -e "$pattern" said || fail "a line like $pattern"
    done
}

fail() {
    echo "expected $1, after:"
    cat said
    exit 1
}

case $3 in
try-right)
    run 0 try "$wrong" classic none
    said '^All [0-9][0-9] classic cases pass'
    run 0 try province sh -c '"$0" | awk "{ print \$0 \" \\t\\r\" } END { print \"\" }"' "$scholar"
    said '^All [0-9][0-9] province cases pass'
    ;;
try-wrong)
    run 1 try classic "$wrong" classic flags-swapped
    said '^FAIL ..-western-flag-is-not-the-leader-flag: wrong answer$' '^    Ada 83 88 N Y 1$' \
        '^expected:$' '^    8000$' '^got:$' '^    8850$' 'contribution 0: .* is not leader'
    run 1 try "$wrong" classic hundredth-row-lost
    said '^    \.\.\.$'
    [ "$(wc -l <said)" -lt 60 ] || fail "a long input to be cut"
    ;;
try-crash)
    run 1 try sh -c '"$0"; kill -s SEGV $$' "$scholar"
    said '^FAIL 01-.*: crash: killed by signal SEGV$'
    run 1 try sh -c '"$0"; printf "oops\033\n" >&2; exit 3' "$scholar"
    said ': crash: exit status 3$' '^    oops?$'
    ;;
try-silent)
    run 1 try true
    said ': no output$'
    ;;
try-endless)
    run 1 try yes "$(printf %01000d 0)"
    said ': hang: the output never ends$'
    ;;
try-hang)
    command -v timeout || exit 77
    run 1 try sleep 100
    said ': hang: '
    ;;
try-usage)
    run 2 try province
    run 2 try ./no-such-program
    said '^usage: '
    ;;
gaps-none)
    run 0 gaps "$tests/cases/classic"
    said '^These files expose \([0-9]*\) of \1 mistakes'
    run 0 gaps province "$tests/cases/province"
    ;;
gaps-some)
    cp "$tests"/cases/classic/*.in "my tests" && rm "my tests"/*-tie-ignores-the-names.in
    run 1 gaps classic "my tests"
    said '^tie-goes-to-shorter-name: add .*/classic/..-tie-ignores-the-names.in$'
    ! grep -q academician said || fail "no mistake that a file exposes"
    ;;
gaps-bad-input)
    run 2 gaps "my tests"
    said 'no \*.in files'
    run 2 gaps "$tests/cases/province"
    said 'not a classic test file'
    ;;
*)
    echo "no such test: $3"
    exit 1
    ;;
esac
