# For try: a second build of a source file, in which the compiler's sanitizers watch for undefined
# behaviour. What they find is a warning. It never changes a verdict.

is_sanitizing=false
finding=

# compile_sanitized PROGRAM SOURCE
# It does not optimise, since that can remove the faulty code or blur its line.
compile_sanitized() {
    program=$1
    shift
    compile_as_judge "$@" -O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
        -o "$program" >/dev/null 2>&1
}

# run_sanitized PROGRAM
run_sanitized() (
    export ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allocator_may_return_null=1:allow_addr2line=1
    export UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1
    run_in_stage sanitized "$1"
)

# Prints what the sanitizers found in that run, if anything. $1 is the ordinary build's verdict.
read_report() {
    LC_ALL=C SOURCES=$sources VERDICT=$1 awk -f "$data/kit/finding.awk" "$work/sanitized.err"
}

# Whether the sanitizers find an error that is known to be there. Some compilers ignore their flags,
# and on some systems they fail at the start of any program.
sanitizers_work() {
    echo 'int main(int n, char **v) { char a[1] = "", *p = a; return p[n]; }' >"$work/probe.c"
    compile_sanitized "$work/probe" "$work/probe.c" || return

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
    [ "$1" = 137 ] || grep -q -e Sanitizer -e ASan "$work/sanitized.err"
}

# seek_finding CASE VERDICT
# Runs that build on $work/input, which holds CASE. The first finding is kept, and one at a crash.
seek_finding() {
    $is_sanitizing || return 0
    case $2 in crash*) ;; *) [ -z "$finding" ] || return 0 ;; esac

    run_sanitized "$work/sanitized" && return
    sanitized_status=$?
    found=$(read_report "$2")

    if [ -n "$found" ] && [ "$found" != "$finding" ]; then
        finding=$found
        printf '%s\n' "$found" | show "warning: the sanitizers found an error in case $1" \
            >>"$work/findings"
    elif [ -z "$2" ] && was_cut_short $sanitized_status; then
        echo "note: the sanitizers could not finish case $1, so they are not used further."
        is_sanitizing=false
    fi
}

# Prints what was found. Fails if that is nothing.
show_findings() {
    [ -n "$finding" ] && cat "$work/findings"
}
