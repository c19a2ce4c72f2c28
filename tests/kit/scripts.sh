#!/bin/sh
# Tests of ../try and ../gaps, from a folder of no importance. Usage: sh scripts.sh SCHOLAR WRONG TEST
# shellcheck disable=SC2016 # the quoted commands are for other shells
# shellcheck disable=SC2030,SC2031 # each test has a PATH of its own
set -u
tests=$(dirname "$(dirname "$0")")
scholar=$1
wrong=$2
shell="sh"
PATH=$(dirname "$scholar"):$PATH
work=$(mktemp -d) || exit 1
trap 'rm -rf "$work"' EXIT
mkdir "$work/my tests" && cd "$work" || exit 1

# run STATUS SCRIPT ARGUMENT...
run() {
    wanted=$1
    script=$2
    shift 2
    $shell "$tests/$script" "$@" >said 2>&1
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
    run 1 try "$wrong" classic last-row-skipped
    said '^FAIL 01-' '^    last-row-skipped$' '^    scores-swapped$'
    ! grep -q flags-swapped said || fail "no mistake that passes this case"
    run 1 try sh -c 'printf "\357\273\277"; "$0"' "$scholar"
    said '^    <byte order mark>Ada$'
    run 1 try "$wrong" classic hundredth-row-lost
    said '^    \.\.\.$'
    [ "$(wc -l <said)" -lt 60 ] || fail "a long input to be cut"
    ;;
try-crash)
    run 1 try sh -c '"$0"; kill -s SEGV $$' "$scholar"
    said '^FAIL 01-.*: crash: killed by signal SEGV$'
    run 1 try sh -c '"$0"; printf "oops\033\n" >&2; exit 3' "$scholar"
    said ': crash: exit status 3$' '^    oops?$'
    run 1 try sh -c 'kill -s KILL $$'
    said ': crash: killed by signal KILL$'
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
    expect_hang() {
        run 1 try sh -c 'trap "" TERM; exec sleep 100'
        said ': hang: '
    }
    # BusyBox's timeout ends with another status than GNU's. The two wait side by side.
    busybox=$(command -v busybox) && ln -s "$busybox" "my tests/timeout"
    (cd "my tests" && PATH=$PWD:$PATH && shell="$busybox sh" && expect_hang) &
    expect_hang
    wait $!
    ;;
try-usage)
    run 2 try province
    run 2 try ./no-such-program
    said '^usage: ' 'no program called ./no-such-program'
    run 0 try --help
    said '^usage: ' 'java Main'
    echo '#!/no/such/interpreter' >mine
    run 2 try ./mine
    said 'cannot be run.*chmod'
    chmod +x mine
    run 2 try mine
    said 'write \./mine$'
    run 1 try ./mine
    said 'cannot be run; check the first line'
    ;;
try-files)
    echo mine >scholar.in && echo "mine too" >scholar.out
    run 0 try sh -c '"$0" scholar.in >scholar.out' "$scholar"
    # The answer to one case must not be taken for the next.
    run 1 try sh -c '[ -f "$1" ] || "$0" scholar.in >scholar.out; : >"$1"' "$scholar" "$work/ran"
    said '^FAIL 02-.*: no output$'
    [ "$(cat scholar.in scholar.out)" = "$(printf 'mine\nmine too')" ] || fail "my files untouched"
    ;;
try-paths)
    # As `java Main` does, this finds its parts from the folder that it runs in.
    echo 'exec ../real classic flags-swapped' >"my tests/.main"
    ln -s "$wrong" real && cd "my tests" && mkdir sh || exit 1
    run 1 try sh .main
    said '^FAIL ..-western-flag-is-not-the-leader-flag: '
    ;;
try-line-ends)
    run 1 try sh -c '! grep -q "$(printf "\r")" scholar.in && exec "$0"' "$scholar"
    said '^FAIL .* with CRLF line ends: ' 'getchar'
    run 1 try province sh -c 'while read -r line; do echo "$line"; done | "$0"' "$scholar"
    said '^FAIL .* without the last line end: '
    ;;
try-source)
    sed 's/final_score > 80/final_score >= 80/' "$tests/solutions/classic.c" >mine.c
    run 1 try mine.c
    said '^FAIL ..-academician-final-score-on-the-boundary: '
    echo 'no C' >mine.c
    run 2 try mine.c
    said 'mine.c does not compile'
    # The project needs no C++ compiler, so this shows only how one is called.
    : >mine.cpp && export CXX="echo my-c++"
    run 2 try mine.cpp
    said '^my-c++ -O2 .* mine.cpp'
    ;;
gaps-none)
    run 0 gaps "$tests/cases/classic"
    said '^These files expose \([0-9]*\) of \1 mistakes'
    run 0 gaps province "$tests/cases/province"
    ;;
gaps-some)
    mkdir -p "my tests/data/secret"
    cp "$tests"/cases/classic/01-*.in "my tests"
    printf '1\r\nAda 80 88 Y N 1' >"my tests/data/secret/crlf.in"
    case $CC in *" "*) ;; *) CC="$CC -O0" ;; esac
    run 1 gaps classic "my tests"
    said '^tie-goes-to-shorter-name: add .*/classic/..-tie-ignores-the-names.in$' \
        '^my tests/data/secret/crlf.in:1:2: .*CRLF'
    ! grep -q -e '^scores-swapped' -e '^academician-given-at-final-80' said ||
        fail "no mistake that a file exposes"
    ;;
gaps-bad-input)
    run 2 gaps "my tests"
    said 'no \*.in files'
    cp "$tests"/cases/classic/01-*.in "my tests"
    cp "$tests"/cases/province/01-*.in "my tests/other.in"
    printf '1\nAda 101 50 N N 11\n' >"my tests/high.in"
    run 2 gaps "my tests"
    said 'other.in: not a classic test file' 'high.in:2:5: error: final score' \
        'high.in: not a classic test file' '^excellence-pays-wrong-amount: add '
    ;;
gaps-unbuilt)
    cp -R "$tests" "$tests/../src" "$tests/../include" "my tests"
    tests="my tests/tests"
    PATH=${PATH#*:}
    run 2 gaps "$tests/cases/province"
    said 'this row is in the province dialect'
    ;;
*)
    echo "no such test: $3"
    exit 1
    ;;
esac
