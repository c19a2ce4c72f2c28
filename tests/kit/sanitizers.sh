# For try: a build of a source file in which sanitizers watch for undefined behaviour.

is_sanitizing=false

finding=                    # the last error that was found, but for a broken comparison
can_cause_anything=false    # an error such as one of memory was found
has_broken_comparison=false # a comparison was found that is true of equal students

# GCC's std::sort can leave its range only if that is longer than this.
longest_safe_sort=16

# The option for the checks of the C++ library, while the build has them.
checking=

# This fills each local variable with negative garbage until it is set.
filling=-ftrivial-auto-var-init=pattern

# compile_sanitized PROGRAM [OPTION]...
# It does not optimise, since that can remove the faulty code or blur its line.
compile_sanitized() {
    compile_again -O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all \
        ${checking:+"$checking"} -o "$@" >/dev/null 2>&1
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

# The library's checks bring in more of its names, and one may clash with a name of the student's.
compile_for_findings() {
    compile_sanitized "$work/sanitized" ${filling:+"$filling"} && return
    [ -n "$checking" ] || return

    checking=
    compile_sanitized "$work/sanitized" ${filling:+"$filling"}
}

# Builds the source for seek_finding, or says in one line that it cannot.
build_sanitized() {
    export ASAN_OPTIONS=detect_leaks=0:handle_abort=1:allocator_may_return_null=1:allow_addr2line=1
    export UBSAN_OPTIONS=print_stacktrace=1:allow_addr2line=1
    checking=$(option_for_checks)

    if ! sanitizers_work; then
        echo "note: the sanitizers do not work here, so undefined behaviour is not looked for."
    elif ! compile_for_findings; then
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

# Keeps standard input as the warning of an error in the case called $1.
keep_finding() {
    keep_warning "the sanitizers found an error in case $1"
}

# Warns of the error in $found, from the case called $1, if it is news. $harm is its kind.
note_error() {
    [ "$found" != "$finding" ] || return 0

    # A name that has run past its array may well end in padding, which is never set.
    if is_about_long_name || ! comes_from_unset_variable; then
        origin=
        [ "$harm" = 0 ] || can_cause_anything=true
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

# The same for a broken comparison. The library ends each run there, and so hides any later error.
# That case and the next ones are therefore run without its checks.
note_comparison() {
    ! $has_broken_comparison || return 0
    has_broken_comparison=true
    printf '%s\n' "$found" | keep_finding "$1"

    checking=
    compile_for_findings && seek_finding "$1"
}

# Warns of what the sanitizers have just reported in the case called $1.
note_finding() {
    found=$(read_report)
    harm=$?
    if [ $harm = 3 ]; then note_comparison "$1"; else note_error "$1"; fi
}

# Whether a broken comparison can lead a sort astray in $case.
has_unsafe_sort() {
    $has_broken_comparison && [ "$(head -n 1 "$case")" -gt $longest_safe_sort ]
}

# Whether an error that was found can cause any output in $case.
may_do_anything() {
    $can_cause_anything || has_unsafe_sort
}

has_found_an_error() {
    [ -n "$finding" ] || $has_broken_comparison
}

# Whether the sanitizers are to blame for the run that went as $1 says.
was_cut_short() {
    [ "$1" = slow ] || { [ "$1" = died ] && grep -q -e Sanitizer -e ASan "$work/second.err"; }
}

# Runs that build on $work/input, which holds the case called $1. The first finding is kept, and one
# at a crash. What an unsafe sort does only follows from its comparison.
seek_finding() {
    $is_sanitizing && ! has_unsafe_sort || return 0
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
