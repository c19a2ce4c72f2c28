# For try: a second build of a source file, in which the compiler's sanitizers watch for undefined
# behaviour. What they find is a warning. It never changes a verdict.

is_sanitizing=false
finding=
has_differed=false     # it has given another answer than the ordinary build
has_memory_error=false # a finding has another cause than a variable that was never set

# This fills each local variable with garbage until it is set.
garbage=-ftrivial-auto-var-init=pattern

# compile_sanitized PROGRAM SOURCE
# It does not optimise, since that can remove the faulty code or blur its line.
compile_sanitized() {
    program=$1
    shift
    compile_as_judge "$@" -O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
        ${garbage:+"$garbage"} -o "$program" >/dev/null 2>&1
}

# run_sanitized PROGRAM
run_sanitized() {
    run_in_stage sanitized env \
        ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allocator_may_return_null=1:allow_addr2line=1 \
        UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1 "$1"
}

# Prints what the sanitizers found in that run, if anything. $1 is the ordinary build's verdict.
read_report() {
    LC_ALL=C SOURCES=$sources VERDICT=$1 awk -f "$data/kit/finding.awk" "$work/sanitized.err"
}

# Whether the sanitizers find an error that is known to be there. Some compilers ignore their flags,
# and on some systems they fail at the start of any program.
sanitizers_work() {
    echo 'int main(int n, char **v) { char a[1] = "", *p = a; return p[n]; }' >"$work/probe.c"
    if ! compile_sanitized "$work/probe" "$work/probe.c"; then
        garbage= # older compilers lack that option
        compile_sanitized "$work/probe" "$work/probe.c" || return
    fi

    : >"$work/input"
    run_sanitized "$work/probe"
    read_report "" | grep -q stack-buffer-overflow
}

# Builds SOURCE for seek_finding, or says in one line that it cannot.
build_sanitized() {
    sources=$(printf '%s\n' "$@")
    if ! sanitizers_work; then
        echo "note: the sanitizers do not work here, so undefined behaviour is not looked for."
    elif ! compile_sanitized "$work/sanitized" "$@"; then
        echo "note: the build with sanitizers failed, so undefined behaviour is not looked for."
    else
        is_sanitizing=true
    fi
}

# Whether the run that ended with the status in $1 was too slow, or the sanitizers failed in it.
was_cut_short() {
    hit_a_limit "$1" || grep -q -e Sanitizer -e ASan "$work/sanitized.err"
}

# Keeps standard input as a warning with the title in $1. That of a failed case is kept apart.
keep_warning() {
    show "warning: $1" >>"$work/findings${verdict:+.last}"
}

# Whether the sanitized run printed what the ordinary one did. A crash has no output to compare.
gave_same_answer() {
    case $verdict in
    '') holds_right_answer "$output" ;;
    "wrong answer") is_same_answer "$(as_judged <"$output")" "$got" "$wanted" ;;
    esac
}

# Warns once that the two builds differ, as they do in the case called $1.
note_difference() {
    ! $has_differed || return 0
    has_differed=true

    keep_warning "a second build of your program gives another result in case $1" <<END
A result that depends on the build can be wrong on a judge. Check that each variable and
local array is set before it is read: unlike a global one, it does not start at 0.
END
}

# Whether the error just found is gone in a build that starts each unset variable at 0. A compiler
# that has only the option for garbage leaves them as they are.
comes_from_garbage() (
    [ -n "$garbage" ] || exit
    set -f && IFS=$newline
    # shellcheck disable=SC2086 # it has a word on each line
    set -- $sources
    set +f && unset IFS

    for garbage in -ftrivial-auto-var-init=zero ""; do
        compile_sanitized "$work/control" "$@" && break
    done
    run_sanitized "$work/control"
)

# note_finding CASE FINDING
note_finding() {
    finding=$2
    if comes_from_garbage; then
        origin="It comes from a variable or local array that is read before it is set."
    else
        origin=
        has_memory_error=true
    fi
    printf '%s\n%s' "$finding" "$origin" | keep_warning "the sanitizers found an error in case $1"
}

# Runs that build on $work/input, which holds the case called $1 that has just got its $verdict.
# The first finding is kept, and one at a crash.
seek_finding() {
    $is_sanitizing || return 0
    case $verdict in crash*) ;; *) [ -z "$finding" ] || return 0 ;; esac

    run_sanitized "$work/sanitized"
    sanitized_status=$?
    if [ $sanitized_status = 0 ]; then
        $has_differed || gave_same_answer || note_difference "$1"
        return
    fi

    found=$(read_report "$verdict")
    if [ -n "$found" ]; then
        [ "$found" = "$finding" ] || note_finding "$1" "$found"
    elif [ -z "$verdict" ] && was_cut_short $sanitized_status; then
        echo "note: the sanitizers could not finish case $1, so they are not used further."
        is_sanitizing=false
    elif [ -z "$verdict" ]; then
        note_difference "$1"
    fi
}

# For a failure whose cause is known: drops what was found in that case, as it only follows.
forget_last_finding() {
    rm -f "$work/findings.last"
}

# Prints the warnings, if there are any.
show_findings() {
    cat "$work/findings" "$work/findings.last" 2>/dev/null
}
