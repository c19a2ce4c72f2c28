# For try: the causes that are proved, by the source or by a run in which one thing was changed.
# Each explains the whole failure of $case, so nothing else needs to be said.

# Whether the solution may have missed its input or output: it failed at once, without the name.
may_use_other_files() {
    [ "$passed" = 0 ] && ! printf %s "$got" | LC_ALL=C grep -qF "${wanted%%"$newline"*}"
}

# Whether the source opens other files. If it does, $other_files says where.
opens_other_files() {
    [ -n "$sources" ] && may_use_other_files || return
    other_files=$(list_other_files "-DONLINE_JUDGE $standard")
    [ -n "$other_files" ]
}

# Whether COMMAND, which crashed at once, ends well and silently if scholar.out is there already.
needs_old_output() {
    case $passed,$verdict in 0,crash*) ;; *) return 1 ;; esac
    run_after ': >scholar.out' "$@" && [ ! -s "$output" ]
}

# passes_behind JOINT COMMAND...
# Whether COMMAND passes the first case if JOINT, and then a student who wins nothing, follow the
# count. The case's own row keeps its line, so a fault in reading that row still shows.
passes_behind() {
    JOINT=$1 awk 'NR == 2 { row = $0; $1 = "Zed"; $2 = $3 = 50; print 2 ENVIRON["JOINT"] $0 }
                  END { print row }' <"$case" >"$work/input"
    shift
    run_in_stage probe "$@" && holds_right_answer "$output"
}

# Whether COMMAND, which failed at once, is right only if no line end follows the count. Some ways
# to read a number need a space after it, and some ways to split a line must not have one in front.
trips_on_first_line_end() {
    case $passed,$verdict in 0,hang*) return 1 ;; 0,*) ;; *) return 1 ;; esac
    { passes_behind "" "$@" || passes_behind " " "$@"; } && ! passes_behind "$newline" "$@"
}

# Prints the cause of COMMAND's failure, if it is sure.
find_sure_cause() {
    if opens_other_files; then
        printf '%s\n' "$other_files" "Use standard input and output, or scholar.in and scholar.out."
    elif needs_old_output "$@"; then
        echo 'It crashes unless scholar.out is there already. Open that file with "w", not "r".'
    elif [ "$got" = "$wanted" ]; then
        : # the line ends did not spoil the answer
    elif trips_on_first_line_end "$@"; then
        echo "It reads its rows rightly only if no line end follows the count. Reading the count"
        echo "leaves its line end behind, so getline, fgets or nextLine then gets an empty line,"
        echo "and the last row is never read. Skip the rest of the count's line first."
    elif [ "$form" = " with CRLF line ends" ]; then
        echo "It passes this case with LF line ends, but the contest's files have CR and LF."
        echo "Reading one character, as getchar() does, skips only the CR."
    elif [ -n "$form" ]; then
        echo "It passes this case with a line end after the last row, but some files lack it."
    fi
}
