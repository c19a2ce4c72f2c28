# For try: one run of a solution under a judge's limits.

seconds=5
stack_kib=262144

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

# Makes standard input that of the coming runs.
set_input() {
    cat >"$work/input"
}

# run_in_stage NAME COMMAND...
# Runs COMMAND on $work/input, and returns its status. It writes $work/NAME.out and $work/NAME.err,
# and sets $output to the file with the answer: NAME.out, or scholar.out if that was written.
run_in_stage() {
    run=$work/$1
    shift

    # A shell or timeout may add its own word of a crash. So only COMMAND gets NAME.err, as file 4.
    # If exec fails in the bash of macOS, that ends with status 1, unless it is told to go on.
    # shellcheck disable=SC2016 # it is for that shell
    set -- sh -c '${BASH:+shopt -s execfail}; exec "$@" 2>&4 4>&-; exit 126' sh "$@"
    if $has_timeout; then set -- timeout -s KILL $seconds "$@"; fi

    reset_stage
    (
        cd "$stage" || exit
        set_limits
        LC_ALL=$own_locale "$@" <"$work/input" >"$run.out" 4>"$run.err"
        exit # with this line here, it is this shell that sees a crash, and not the one outside
    ) 2>/dev/null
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

# Whether the command in the arguments, which makes a run, succeeds time after time. A run that hits
# a limit is not waited for again.
repeatedly() {
    runs=0
    while [ $((runs += 1)) -le $repeats ]; do
        "$@" || return
        ! hit_a_limit "$run_status" || break
    done
}

# Prints the signal that ended a run with the status in $1. Fails if none did.
signal_of() {
    [ "$1" -gt 128 ] && kill -l "$1" 2>/dev/null
}

# Whether a run that ended with the status in $1 may have been stopped by one of the limits. Most
# kinds of timeout report their KILL, but that of uutils ends with 124.
hit_a_limit() {
    case $1,$(signal_of "$1") in 124,* | *,KILL | *,XCPU | *,XFSZ) ;; *) return 1 ;; esac
}

# describe_limit STATUS STARTED
# Prints which limit stopped a run that began at the time STARTED. Fails if none did.
describe_limit() {
    hit_a_limit "$1" || return

    case $(signal_of "$1") in
    XFSZ) echo "the output never ends" && return ;;
    XCPU) ;;
    *) [ $(($(date +%s) - $2)) -ge $seconds ] || return ;;
    esac
    echo "no end after $seconds seconds"
}
