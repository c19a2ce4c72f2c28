# For try: the causes that are proved by runs in which one thing was changed. Each explains the
# whole failure of $case, so nothing else needs to be said. A program with an unset variable answers
# at random, so each run must go the same way repeatedly.

# Whether the solution may have missed its input or output: it failed at once, without the name.
may_use_other_files() {
    [ "$passed" = 0 ] && ! printf %s "$got" | grep -qF "${wanted%%"$newline"*}"
}

# Whether the input or the answer of COMMAND goes through other files. $other_files says where.
uses_other_files() {
    [ -n "$source_file" ] && may_use_other_files || return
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

count_lines() {
    printf '%s\n' "$1" | grep -c ''
}

passes_other_case() {
    run_in_stage probe "$@" && holds_answer_to "$other_case" "$output"
}

# Whether COMMAND, which failed at once, solves the other form of the task. $other_dialect is then
# its name. The control is for a program that reads both forms: it prints as many lines as are due,
# or else the right words.
solves_other_form() {
    [ "$passed" = 0 ] && [ "$(count_lines "$got")" != "$(count_lines "$wanted")" ] || return
    ! differs_only_in_layout || return

    if [ "$dialect" = classic ]; then other_dialect=province; else other_dialect=classic; fi
    other_cases=$data/cases/$other_dialect
    for other_case in "$other_cases"/01-*.in "$other_cases"/*-all-five-awards-*.in; do
        set_input <"$other_case"
        repeatedly passes_other_case "$@" || return
    done
}

# set_two_rows JOINT ORDER
# Makes the input a count of 2, JOINT, and two rows: the first case's own, and that of a student who
# wins nothing. ORDER says whether the case's own is first or last.
set_two_rows() {
    JOINT=$1 awk -v order="$2" '
        NR == 2 { own = $0; $1 = "Zed"; $2 = $3 = 50; other = $0 }
        END { print 2 ENVIRON["JOINT"] (order == "first" ? own "\n" other : other "\n" own) }
    ' <"$case" | set_input
}

prints_right_words() {
    run_in_stage probe "$@" && [ "$(words_of "$(as_judged <"$output")")" = "$(words_of "$wanted")" ]
}

# Whether COMMAND is right if $joint follows the count. With the winner last, a fault in reading a
# whole line still shows. The winner first is the control: a program that never reads the count, or
# reads its input again from the start, then prints the count as a part of the name.
is_right_with_joint() {
    set_two_rows "$joint" last
    repeatedly is_right "$@" || return

    set_two_rows "$joint" first
    repeatedly prints_right_words "$@"
}

# Whether COMMAND, which failed at once, is right only if no line end follows the count. Some ways
# to read a number need a blank after it, and some ways to split a line must not have one in front.
# Java has both needs, but takes byte 31 for a blank only in the first.
trips_on_first_line_end() {
    case $passed,$verdict in 0,hang*) return 1 ;; 0,*) ;; *) return 1 ;; esac

    set_two_rows "$newline" last
    is_wrong "$@" || return

    for joint in "" " " "$(printf '\37')"; do
        is_right_with_joint "$@" || continue

        set_two_rows "$newline" last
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
    elif solves_other_form "$@"; then
        echo "This case is in the $dialect form of the task."
        echo "Your program passes two cases of the other one, the $other_dialect form."
        echo "If that is your task, give this command:"
        printf '%s %s\n' "$(spell_script "$other_dialect")" "$typed"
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
