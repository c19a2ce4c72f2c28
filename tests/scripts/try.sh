#!/bin/sh
# Tests of ../try on commands. harness.sh says how to run one.
# shellcheck disable=SC2016 # the quoted commands are for other shells
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/harness.sh"

test_right() {
    run 0 try "$wrong" classic none
    said '^All [0-9][0-9] classic cases pass'
    run 0 try province sh -c '"$0" | awk "{ print \$0 \" \\t\\r\" } END { print \"\" }"' "$scholar"
    said '^All [0-9][0-9] province cases pass'
}

test_wrong() {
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
}

test_crash() {
    run 1 try sh -c '"$0"; kill -s SEGV $$' "$scholar"
    said '^FAIL 01-.*: crash: killed by signal SEGV$'
    run 1 try sh -c '"$0"; printf "oops\033\n" >&2; exit 3' "$scholar"
    said ': crash: exit status 3$' '^    oops?$'
    run 1 try sh -c 'kill -s KILL $$'
    said ': crash: killed by signal KILL$'
}

test_silent() {
    run 1 try true
    said ': no output$'
}

test_endless() {
    run 1 try yes "$(printf %01000d 0)"
    said ': hang: the output never ends$'
}

test_hang() {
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
}

test_usage() {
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
}

test_files() {
    echo mine >scholar.in && echo "mine too" >scholar.out
    run 0 try sh -c '"$0" scholar.in >scholar.out' "$scholar"
    # The answer to one case must not be taken for the next.
    run 1 try sh -c '[ -f "$1" ] || "$0" scholar.in >scholar.out; : >"$1"' "$scholar" "$work/ran"
    said '^FAIL 02-.*: no output$'
    [ "$(cat scholar.in scholar.out)" = "$(printf 'mine\nmine too')" ] || fail "my files untouched"
}

test_paths() {
    # As `java Main` does, this finds its parts from the folder that it runs in.
    echo 'exec ../real classic flags-swapped' >"my tests/.main"
    ln -s "$wrong" real && cd "my tests" && mkdir sh || exit 1
    run 1 try sh .main
    said '^FAIL ..-western-flag-is-not-the-leader-flag: '
}

test_line_ends() {
    run 1 try sh -c '! grep -q "$(printf "\r")" scholar.in && exec "$0"' "$scholar"
    said '^FAIL .* with CRLF line ends: ' 'getchar'
    run 1 try province sh -c 'while read -r line; do echo "$line"; done | "$0"' "$scholar"
    said '^FAIL .* without the last line end: '
}

test_source() {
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
}

"test_$3"
