# For try: one run of a solution under a judge's limits, and the verdict on it.

seconds=5
stack_kib=262144
most_output=20480000 # bytes
newline='
'

# macOS has no timeout. There a limit on processor time ends an endless loop, though not a sleep.
if command -v timeout >/dev/null; then has_timeout=true; else has_timeout=false; fi

# A limit that the system will not set is left as it is.
# shellcheck disable=SC3045 # every shell in use has these options
set_limits() {
    ulimit -f $((most_output / 512))
    ulimit -S -s $stack_kib || ulimit -S -s "$(ulimit -H -s)"

    # The soft limit sends XCPU, and the hard one ends a program that ignores that.
    $has_timeout || { ulimit -t $((seconds + 1)) && ulimit -S -t $seconds; }
} 2>/dev/null

# run_in_stage NAME COMMAND...
# Runs COMMAND on $work/input, and returns its status. It writes $work/NAME.out and $work/NAME.err,
# and sets $output to the file with the answer: NAME.out, or scholar.out if that was written.
run_in_stage() {
    run=$work/$1
    shift
    if $has_timeout; then set -- timeout -s KILL $seconds "$@"; fi

    reset_stage
    (
        cd "$stage" || exit
        set_limits
        "$@" <"$work/input" >"$run.out"
        exit # with this line here, a shell's own word of a crash goes to NAME.err too
    ) 2>"$run.err"
    run_status=$?

    if [ -s "$stage/scholar.out" ]; then output=$stage/scholar.out; else output=$run.out; fi
    return $run_status
}

# run_after SETUP COMMAND...
# A run called probe, in which the shell code in SETUP first changes the stage or the streams.
run_after() {
    setup=$1
    shift
    run_in_stage probe sh -c "$setup"'; exec "$@"' sh "$@"
}

# Whether a run that ended with the status in $1 was stopped by one of the limits.
hit_a_limit() {
    [ "$1" -gt 128 ] || return
    case $(kill -l "$1" 2>/dev/null) in KILL | XCPU | XFSZ) ;; *) return 1 ;; esac
}

# Copies standard input as judges see it, without CRs and without blanks at the ends of lines.
# They ignore empty lines at the end too, which $(...) drops.
as_judged() (
    export LC_ALL=C
    head -c $most_output | tr -d '\r' | name_nuls | sed 's/[[:blank:]]*$//'
)

# Whether the file in $1 holds the answer to the case that was judged last.
holds_right_answer() {
    [ -f "$1" ] || return
    cmp -s "$1" "$answer" || [ "$(as_judged <"$1")" = "$(cat "$answer")" ]
}

# is_same_answer ONE OTHER RIGHT
# Whether two outputs say the same, on a case whose answer is RIGHT. A program that wrongly gives
# nobody anything prints whatever name and top amount it began with, such as "" and 0 or -1. So
# there these do not count.
is_same_answer() {
    [ "$1" != "$2" ] || return 0
    pays_nothing "$1" && pays_nothing "$2" && ! pays_nothing "$3" || return

    one=${1#*"$newline"}$newline
    other=${2#*"$newline"}$newline
    [ "${one#*"$newline"}" = "${other#*"$newline"}" ]
}

# Whether the second line of the output in $1, the top amount, is 0 or -1.
pays_nothing() {
    case $1 in *"$newline"*) ;; *) return 1 ;; esac
    case ${1#*"$newline"}$newline in 0"$newline"* | -1"$newline"*) ;; *) return 1 ;; esac
}

# Prints the verdict on a run that the signal in $1 ended, and that began at $started.
verdict_on_signal() {
    elapsed=$(($(date +%s) - started))
    if [ "$1" = XFSZ ]; then
        echo "hang: the output never ends"
    elif [ "$1" = XCPU ] || { [ "$1" = KILL ] && [ $elapsed -ge $seconds ]; }; then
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
