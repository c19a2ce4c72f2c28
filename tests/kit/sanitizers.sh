# For try: a build of a source file in which sanitizers watch for undefined behaviour.

is_sanitizing=false

# This fills each local variable with negative garbage until it is set.
filling=-ftrivial-auto-var-init=pattern

# compile_sanitized PROGRAM [OPTION]...
# It does not optimise, since that can remove the faulty code or blur its line.
compile_sanitized() {
    compile_again -O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -o "$@" \
        >/dev/null 2>&1
}

# Builds a program that has a known error, with the options in the arguments.
compile_probe() {
    echo 'int main(int n, char **v) { char a[1] = "", *p = a; return p[n]; }' >"$work/probe.c"
    compile_instead "$work/probe.c" compile_sanitized "$work/probe" "$@"
}

# Whether the sanitizers find that error. Some compilers ignore their flags, and on some systems
# they fail at the start of any program.
sanitizers_work() {
    if ! compile_probe "$filling"; then
        filling= # older compilers lack that option
        compile_probe || return
    fi

    # To look up the lines of a report takes most of its time, and they are not needed here.
    set_input </dev/null
    (ASAN_OPTIONS=$ASAN_OPTIONS:symbolize=0 run_second "$work/probe") >/dev/null 2>&1
    read_report | grep -q stack-buffer-overflow
}

# Builds the source for seek_finding, or says in one line that it cannot.
build_sanitized() {
    export ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allocator_may_return_null=1:allow_addr2line=1
    export UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1

    if ! sanitizers_work; then
        echo "note: the sanitizers do not work here, so undefined behaviour is not looked for."
    elif ! compile_sanitized "$work/sanitized" ${filling:+"$filling"}; then
        echo "note: the build with sanitizers failed, so undefined behaviour is not looked for."
    else
        is_sanitizing=true
    fi
}

# Whether the error just found is gone in a build that starts each unset variable at 0. Clang before
# 16 wants a second option for that.
comes_from_unset_variable() {
    [ -n "$filling" ] || return
    set -- "$work/control" -ftrivial-auto-var-init=zero
    consent=-enable-trivial-auto-var-init-zero-knowing-it-will-be-removed-from-clang
    compile_sanitized "$@" || compile_sanitized "$@" $consent || return

    case $(run_second "$work/control") in same | other) ;; *) return 1 ;; esac
}

# Whether that build wrongly paid nobody. The winner's name or index is then never set.
control_paid_nobody() {
    [ -n "$verdict" ] && ! pays_nobody "$wanted" &&
        pays_nobody "$(cat "$work/second.out" "$stage/scholar.out" 2>/dev/null | as_judged)"
}

# Warns of what the sanitizers have just reported in the case called $1, if it is news.
note_finding() {
    if found=$(read_report); then can_cause_anything=false; else can_cause_anything=true; fi
    [ "$found" != "$finding" ] || return 0

    # A name that has run past its array may well end in padding, which is never set.
    if is_about_long_name || ! comes_from_unset_variable; then
        origin=
        if $can_cause_anything; then may_do_anything=true; fi
    elif ! control_paid_nobody; then
        origin="It comes from a variable or local array that is read before it is set."
    elif [ "$verdict" = "wrong answer" ]; then
        return # the amount is the fault, and the output shows it
    else
        origin="It only follows from paying nobody, so that no winner is set. Mend the amount."
    fi

    finding=$found
    printf '%s\n%s' "$finding" "$origin" | keep_warning "the sanitizers found an error in case $1"
}

# Whether the sanitizers are to blame for the run that went as $1 says.
was_cut_short() {
    [ "$1" = slow ] || { [ "$1" = died ] && grep -q -e Sanitizer -e ASan "$work/second.err"; }
}

# Runs that build on $work/input, which holds the case called $1. The first finding is kept, and one
# at a crash.
seek_finding() {
    $is_sanitizing || return 0
    case $verdict in crash*) ;; *) [ -z "$finding" ] || return 0 ;; esac

    outcome=$(run_second "$work/sanitized")
    if [ "$outcome" = reported ]; then
        note_finding "$1"
    elif [ -z "$verdict" ] && was_cut_short "$outcome"; then
        echo "note: the sanitizers could not finish case $1, so they are not used further."
        is_sanitizing=false
    else
        note_difference "$1" "$outcome"
    fi
}
