# For try: one run of a solution under a judge's limits, and the verdict on it.

seconds=5
stack_kib=262144
most_output=20480000 # bytes

# A limit that the system will not set is left as it is.
# shellcheck disable=SC3045 # every shell in use has these options
set_limits() {
    ulimit -f $((most_output / 512))
    ulimit -S -s $stack_kib || ulimit -S -s "$(ulimit -H -s)"
} 2>/dev/null

# run_in_stage NAME COMMAND...
# Runs COMMAND on $work/input, and returns its status. It writes $work/NAME.out and $work/NAME.err.
run_in_stage() {
    run=$work/$1
    shift
    if command -v timeout >/dev/null; then set -- timeout -s KILL $seconds "$@"; fi

    reset_stage
    (
        cd "$stage" || exit
        set_limits
        "$@" <"$work/input" >"$run.out"
        exit # with this line here, a shell's own word of a crash goes to NAME.err too
    ) 2>"$run.err"
}

# Copies standard input as judges see it, without CRs and without blanks at the ends of lines.
# They ignore empty lines at the end too, which $(...) drops.
as_judged() (
    export LC_ALL=C
    head -c $most_output | tr -d '\r' | tr '\0' '?' | sed 's/[[:blank:]]*$//'
)

# Prints the verdict on a run that the signal in $1 ended, and that began at $started.
verdict_on_signal() {
    if [ "$1" = XFSZ ]; then
        echo "hang: the output never ends"
    elif [ "$1" = KILL ] && [ $(($(date +%s) - started)) -ge $seconds ]; then
        echo "hang: no end after $seconds seconds"
    else
        echo "crash: killed by signal $1"
    fi
}

# judge ANSWER COMMAND...
# Sets $verdict to COMMAND's fault, or to nothing if it has none. After a fault, $got is its output
# and $wanted is the text of the file ANSWER.
judge() {
    answer=$1
    shift

    started=$(date +%s)
    run_in_stage judged "$@"
    status=$?

    # Nearly every run gives the answer byte for byte, which is quick to see.
    verdict=
    if [ -s "$stage/scholar.out" ]; then output=$stage/scholar.out; else output=$work/judged.out; fi
    if [ $status = 0 ] && cmp -s "$output" "$answer"; then return; fi

    got=$(as_judged <"$output")
    wanted=$(cat "$answer")
    if [ $status -gt 128 ] && signal=$(kill -l $status 2>/dev/null); then
        verdict=$(verdict_on_signal "$signal")
    elif [ -z "$got" ] && { [ $status = 126 ] || [ $status = 127 ]; }; then
        verdict="it cannot be run; check the first line of a script, or compile a program again"
    elif [ $status != 0 ]; then
        verdict="crash: exit status $status"
    elif [ -z "$got" ]; then
        verdict="no output"
    elif [ "$got" != "$wanted" ]; then
        verdict="wrong answer"
    fi
}
