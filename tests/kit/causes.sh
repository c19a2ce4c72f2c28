# For try: the causes that are proved by runs in which one thing was changed. Each explains the
# whole failure of $case, so nothing else needs to be said. A program with an unset variable answers
# at random, so each run must go the same way repeatedly.

# Whether the solution may have missed its input or output: it failed at once, without the name.
may_use_other_files() {
    [ "$passed" = 0 ] && ! printf %s "$got" | grep -qF "${wanted%%"$newline"*}"
}

# Whether the input or the answer of COMMAND goes through other files. $other_files says where.
uses_other_files() {
    [ -n "$sources" ] && may_use_other_files || return
    other_files=$(list_ladder_code | list_used_files "$@")
    [ -n "$other_files" ]
}

ends_silently_with_old_output() {
    run_after ': >scholar.out' "$@" && [ ! -s "$output" ]
}

crashes() {
    ! run_in_stage probe "$@"
}

# Whether COMMAND, which crashed at once, ends well and silently if scholar.out is there already.
needs_old_output() {
    case $passed,$verdict in 0,crash*) ;; *) return 1 ;; esac
    repeatedly ends_silently_with_old_output "$@" && repeatedly crashes "$@"
}

# Makes the input the first case, but with $1 and then a student who wins nothing after the count.
# The case's own row keeps its line, so a fault in reading that row still shows.
set_input_behind() {
    JOINT=$1 awk 'NR == 2 { row = $0; $1 = "Zed"; $2 = $3 = 50; print 2 ENVIRON["JOINT"] $0 }
                  END { print row }' <"$case" | set_input
}

# Whether COMMAND, which failed at once, is right only if no line end follows the count. Some ways
# to read a number need a blank after it, and some ways to split a line must not have one in front.
# Java has both needs, but takes byte 31 for a blank only in the first.
trips_on_first_line_end() {
    case $passed,$verdict in 0,hang*) return 1 ;; 0,*) ;; *) return 1 ;; esac

    set_input_behind "$newline"
    is_wrong "$@" || return

    for joint in "" " " "$(printf '\37')"; do
        set_input_behind "$joint"
        repeatedly is_right "$@" || continue

        set_input_behind "$newline"
        repeatedly is_wrong "$@"
        return
    done
    return 1
}

# Whether COMMAND fails $case in its $form, and only so.
trips_on_form() {
    [ -n "$form" ] && repeatedly is_wrong "$@" || return
    set_input <"$case"
    repeatedly is_right "$@"
}

# Prints the cause of COMMAND's failure, if it is sure.
find_sure_cause() {
    if uses_other_files "$@"; then
        printf '%s\n' "$other_files" "Use standard input and output, or scholar.in and scholar.out."
    elif needs_old_output "$@"; then
        echo 'It crashes unless scholar.out is there already. Open that file with "w", not "r".'
    elif [ "$got" = "$wanted" ]; then
        : # the line ends did not spoil the answer
    elif trips_on_first_line_end "$@"; then
        echo "It reads its rows rightly only if no line end follows the count. Reading the count"
        echo "leaves its line end behind, so getline, fgets or nextLine then gets an empty line,"
        echo "and the last row is never read. Skip the rest of the count's line first."
    elif ! trips_on_form "$@"; then
        : # nothing is sure
    elif [ "$form" = " with CRLF line ends" ]; then
        echo "It passes this case with LF line ends, but the contest's files have CR and LF."
        echo "Reading one character, as getchar() does, skips only the CR."
    else
        echo "It passes this case with a line end after the last row, but some files lack it."
    fi
}
