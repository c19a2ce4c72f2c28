# For try: the few causes that explain a whole failure of $case. Where one is found, nothing else
# needs to be said.

# Whether the solution may have missed its input or output: it failed at once, without the name.
may_use_other_files() {
    [ "$passed" = 0 ] && ! printf %s "$got" | LC_ALL=C grep -qF "${wanted%%"$newline"*}"
}

# Whether COMMAND, which crashed at once, ends well and silently if scholar.out is there already.
needs_old_output() {
    case $passed,$verdict in 0,crash*) ;; *) return 1 ;; esac
    run_after ': >scholar.out' "$@" && [ ! -s "$output" ]
}

# Prints the cause of COMMAND's failure, if it is sure. $other_files lists any files to blame.
find_sure_cause() {
    if [ -n "$other_files" ]; then
        printf '%s\n' "$other_files" "Use standard input and output, or scholar.in and scholar.out."
    elif needs_old_output "$@"; then
        echo 'It crashes unless scholar.out is there already. Open that file with "w", not "r".'
    elif [ "$got" = "$wanted" ]; then
        : # the line ends did not spoil the answer
    elif [ "$form" = " with CRLF line ends" ]; then
        echo "It passes this case with LF line ends, but the contest's files have CR and LF."
        echo "Reading one character, as getchar() does, skips only the CR."
    elif [ -n "$form" ]; then
        echo "It passes this case with a line end after the last row, but some files lack it."
    fi
}
