# For try: a build of a source file in which sanitizers watch for undefined behaviour.

is_sanitizing=false

checking=                # the option for the C++ library's checks, while the build has them
finding=                 # the last error that was found, but for a broken comparison
can_cause_anything=false # an error such as one of memory was found
sound_case=              # the last case in which the build did just what the first one did

# This fills each local variable with negative garbage until it is set.
filling=-ftrivial-auto-var-init=pattern

# compile_sanitized PROGRAM [OPTION]...
compile_sanitized() {
    compile_again -g -fsanitize=address,undefined -fno-sanitize-recover=all \
        ${checking:+"$checking"} -o "$@"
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

# Builds the source for seek_finding, or says in one line that it cannot. The library's checks bring
# in more of its names, and one may clash with a name of the student's.
build_for_findings() {
    if compile_sanitized "$work/sanitized" ${filling:+"$filling"}; then
        is_sanitizing=true
    elif [ -n "$checking" ]; then
        build_without_checks
    else
        echo "note: the build with sanitizers failed, so undefined behaviour is not looked for."
        is_sanitizing=false
    fi
}

build_without_checks() {
    checking=
    build_for_findings
}

# Makes that build for the first time, if the sanitizers work here.
build_sanitized() {
    export ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allocator_may_return_null=1:allow_addr2line=1
    export UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1

    # Clang's library tells the sanitizers when a vector grows, but compiled code does not.
    ! links_compiled_code || ASAN_OPTIONS=$ASAN_OPTIONS:detect_container_overflow=0

    if sanitizers_work; then
        checking=$(option_for_checks)
        build_for_findings
    else
        echo "note: the sanitizers do not work here, so undefined behaviour is not looked for."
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

# Warns of the error that has just been reported in the case called $1, if it is news.
note_error() {
    found=$(read_report)
    [ "$found" != "$finding" ] || return 0

    # A name that has run past its array may well end in padding, which is never set.
    if is_about_long_name || ! comes_from_unset_variable; then
        origin=
        [ "$outcome" = minor-error ] || can_cause_anything=true
    elif ! control_paid_nobody; then
        origin="It comes from a variable or local array that is read before it is set."
    elif [ "$verdict" = "wrong answer" ]; then
        return # the amount is the fault, and the output shows it
    else
        origin="It only follows from paying nobody, so that no winner is set. Mend the amount."
    fi

    finding=$found
    printf '%s\n%s' "$finding" "$origin" | keep_finding "$1"
}

# Whether an error that was found can cause any output in $case. An unsafe sort can, unless that
# build has run the case with no error and to the same answer.
may_do_anything() {
    $can_cause_anything || { has_unsafe_sort && [ "$case" != "$sound_case" ]; }
}

has_found_an_error() {
    [ -n "$finding" ] || has_broken_comparison
}

# Whether the sanitizers are to blame for the run that went as $1 says.
was_cut_short() {
    [ "$1" = slow ] || { [ "$1" = died ] && grep -q -e Sanitizer -e ASan "$work/second.err"; }
}

# Warns of a run with no report, in the case called $1. Where a sort is unsafe, a difference between
# builds only follows from its comparison.
note_other_run() {
    if [ -z "$verdict" ] && was_cut_short "$outcome"; then
        echo "note: the sanitizers could not finish case $1, so they are not used further."
        is_sanitizing=false
    elif ! has_unsafe_sort; then
        note_difference "$1" "$outcome"
    fi
}

# Warns of the $outcome of the case called $1.
note_run() {
    case $outcome in
    same) sound_case=$case ;;
    minor-error | grave-error | failed-check) note_error "$1" ;;
    broken-comparison | stray-sort) ;; # note_comparison has told the cause
    *) note_other_run "$1" ;;
    esac
}

# Whether the library's checks may have caused $outcome, or hidden an error behind it. They compare
# a student with itself, as no judge's build does, and end the run at a broken comparison. They
# did not cause a hang that the first build has too.
needs_run_without_checks() {
    [ -n "$checking" ] || return
    case $outcome,$verdict in same,* | failed-check,* | slow,hang*) return 1 ;; esac
}

# Runs that build on $work/input, which holds the case called $1. The first finding is kept, and one
# at a crash.
seek_finding() {
    $is_sanitizing || return 0
    case $verdict in crash*) ;; *) [ -z "$finding" ] || return 0 ;; esac

    outcome=$(run_second "$work/sanitized")
    [ "$outcome" != broken-comparison ] || note_comparison "$1"

    if needs_run_without_checks; then
        build_without_checks
        seek_finding "$1"
    else
        note_run "$1"
    fi
}
