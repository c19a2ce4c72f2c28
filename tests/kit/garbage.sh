# For try: a build of a source file in which unset variables are large and positive. The sanitized
# build makes them negative, and an unset top amount does no harm then.

# Where the linker cannot wrap main, as on macOS, there is no such build.
build_on_garbage() {
    compile_again "$data/kit/garbage.c" -Wl,--wrap=main -o "$work/on-garbage"
}

# Runs that build on $work/input, which holds the case called $1. It is used until it differs, or
# is too slow.
run_on_garbage() {
    [ -f "$work/on-garbage" ] || return 0

    # After an error of memory or an unsafe sort, builds may differ though every variable is set.
    ! may_do_anything && ! has_unsafe_sort || return 0

    # Where nobody was paid, what is unset is a result of that, or of a read that failed.
    case $verdict in '') ;; "wrong answer") ! pays_nobody "$got" || return 0 ;; *) return 0 ;; esac

    outcome=$(run_second "$work/on-garbage")
    note_difference "$1" "$outcome"
    [ "$outcome" = same ] || rm "$work/on-garbage"
}
