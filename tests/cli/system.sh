#!/bin/sh
# Tests that need pipes, devices or limits. Usage, in files/: sh ../system.sh PROGRAM TEST
# shellcheck disable=SC2016,SC2317 # commands are quoted here, and run by eval
set -u
scholar=$1
skipped=77

# Runs the command in $2 and compares its output, messages and status with $1.
expect() {
    found=$(eval "$2" 2>&1; echo "status $?")
    [ "$found" = "$(printf '%b' "$1")" ] && return
    printf '%s\ngave:\n%s\n' "$2" "$found"
    exit 1
}

# The writer's own complaint about a closed pipe is no part of any test.
forever() { yes "$1" 2>/dev/null; }

in_64_mib() (
    # shellcheck disable=SC3045 # where -v is missing, the tests that use it are skipped
    ulimit -v 65536 && exec "$scholar" "$@"
)

# Sanitizers need more address space than that to start.
need_memory_limit() { in_64_mib --version >/dev/null 2>&1 || exit $skipped; }

cannot_write='scholar: cannot write the output:'
case $2 in
help)
    expect 'status 0' '"$scholar" --help >/dev/null'
    expect '2\nstatus 0' '"$scholar" -h | grep -c "name final class"'
    expect 'status 0' '"$scholar" -h | awk "length > 80 || NR > 23"'
    ;;
folder)
    expect 'scholar: .: Is a directory\nstatus 2' '"$scholar" .'
    ;;
full-disk)
    [ -w /dev/full ] || exit $skipped
    full="$cannot_write No space left on device\nstatus 2"
    expect "$full" '"$scholar" --help >/dev/full'
    expect "$full" '"$scholar" sample.in no.in >/dev/full'
    expect "$full" 'forever "A 0 0 N N 0" | "$scholar" --list >/dev/full'
    ;;
closed-output)
    expect "$cannot_write Bad file descriptor\nstatus 2" '"$scholar" sample.in >&-'
    ;;
closed-pipe)
    trap '' PIPE
    cases='forever "$(cat sample.in)"'
    expect "$cannot_write Broken pipe\nended 2\nstatus 0" \
        "$cases"' | { "$scholar"; echo "ended $?" >&2; } | head -n 1 >/dev/null'
    ;;
endless-garbage)
    expect 'status 1' 'forever garbage | "$scholar" 2>/dev/null'
    expect 'status 1' 'forever garbage | "$scholar" --check 2>/dev/null'
    expect 'status 1' '"$scholar" /dev/zero 2>/dev/null'
    ;;
message-order)
    expect "$(cat second-case-bad.out second-case-bad.err)\nstatus 1" '"$scholar" <second-case-bad.in'
    ;;
explain-answers)
    # Each row is sent only once the one before is answered, so a program that waits gets no end.
    work=$(mktemp -d) && trap 'rm -r "$work"' EXIT && mkfifo "$work/answers"
    converse() {
        exec 3<"$work/answers"
        for row in '3\nA 91 0 N N 0\n' 'B 0 0 N N 0\r' 'C 81 0\r\nN N 1\r\n'; do
            printf '%b' "$row"
            for line in name 1 2 3 4 5; do
                read -r answer <&3
                [ $line != name ] || echo "$answer" >&2
            done
        done
    }
    expect 'A 2000\nB 0\nC 8000\nstatus 0' 'converse | "$scholar" --explain >"$work/answers"'
    ;;
many-rows)
    need_memory_limit
    expect 'A\n15850\n79250000000\nstatus 0' 'forever "A 99 99 Y Y 1" | head -n 5000000 | in_64_mib'
    ;;
many-ties)
    need_memory_limit
    expect 'scholar: out of memory\nstatus 2' \
        'forever "$(printf %0200d 0) 0 0 0 east N" | in_64_mib - sample.in'
    ;;
small-stack)
    # Numbers with a sign or an exponent take the most stack.
    run_on_all() {
        echo 'A +9e1 -1 2.0 west N' | "$scholar" "$option" ./*.in - 2>&1
        echo "status $?"
    }
    for option in -s -t -l -e -c --check=classic --check=province -i --fatal-warnings -h -V; do
        # shellcheck disable=SC3045 # dash, bash and BusyBox all have -s
        [ "$(ulimit -s 128 && run_on_all)" = "$(run_on_all)" ] && continue
        echo "$option needs more than 128 KiB of stack"
        exit 1
    done
    ;;
*)
    echo "no such test: $2"
    exit 1
    ;;
esac
