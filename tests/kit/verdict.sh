# For try: the verdict on a run. It hides which outputs count as the same.

# Copies standard input as Luogu sees it, without the spaces and CRs at the ends of lines. It
# ignores empty lines at the end too, which $(...) drops. A NUL stays, as Vijos never ignores one.
as_judged() {
    edit_output -e "s/[ $carriage_return]*\$//"
}

# holds_answer_to CASE FILE
holds_answer_to() {
    [ -f "$2" ] || return
    cmp -s "$2" "${1%.in}.out" || [ "$(as_judged <"$2")" = "$(cat "${1%.in}.out")" ]
}

# Whether the file in $1 holds the answer to $case.
holds_right_answer() {
    holds_answer_to "$case" "$1"
}

# Whether COMMAND gives the answer to $case on the input as it now is.
is_right() {
    run_in_stage probe "$@" && holds_right_answer "$output"
}

is_wrong() {
    ! is_right "$@"
}

# Prints the words and numbers of $1, one on each line.
words_of() {
    printf '%s\n' "$1" | tr -cs 'A-Za-z0-9-' '\n' | grep .
}

# is_same_answer ONE OTHER RIGHT
# Whether two outputs say the same, on a case whose answer is RIGHT. A program that wrongly gives
# nobody anything prints whatever name and top amount it began with, such as "" and 0 or -1. So
# there these do not count.
is_same_answer() {
    [ "$1" != "$2" ] || return 0
    lacks_top_amount "$1" && lacks_top_amount "$2" && ! lacks_top_amount "$3" || return

    one=${1#*"$newline"}$newline
    other=${2#*"$newline"}$newline
    [ "${one#*"$newline"}" = "${other#*"$newline"}" ]
}

# Whether the second line of the output in $1, the top amount, is 0 or -1.
lacks_top_amount() {
    case $1 in *"$newline"*) ;; *) return 1 ;; esac
    case ${1#*"$newline"}$newline in 0"$newline"* | -1"$newline"*) ;; *) return 1 ;; esac
}

# Whether the output in $1 has a top amount of 0 or -1, and no total but 0.
pays_nobody() {
    lacks_top_amount "$1" && case ${1##*"$newline"} in 0 | -1) ;; *) return 1 ;; esac
}

# Prints the amount in the output in $1, if that is laid out as an answer for one student.
amount_paid() {
    amounts=${1#*"$newline"}
    top=${amounts%%"$newline"*}
    case $top in '' | 0?* | *[!0-9]*) return ;; esac
    case $dialect,$amounts in "classic,$top$newline$top" | "province,$top") echo "$top" ;; esac
}

# Sets $verdict to COMMAND's fault on $work/input, which holds $case, or to nothing if it has none.
# After a fault, it sets $got and $wanted too. COMMAND's standard error is in judged.err.
judge() {
    started=$(date +%s)
    run_in_stage judged "$@"
    status=$?

    # Nearly every run gives the answer byte for byte, which is quick to see.
    verdict=
    if [ $status = 0 ] && cmp -s "$output" "${case%.in}.out"; then return; fi

    got=$(as_judged <"$output")
    wanted=$(cat "${case%.in}.out")
    if limit=$(describe_limit $status "$started"); then
        verdict="hang: $limit"
    elif signal=$(signal_of $status); then
        verdict="crash: killed by signal $signal"
    elif [ -z "$got" ] && { [ $status = 126 ] || [ $status = 127 ]; }; then
        verdict="it cannot be run; check the first line of a script, or compile a program again"
    elif [ $status != 0 ]; then
        verdict="crash: exit status $status"
    elif [ -z "$got" ]; then
        verdict="no output"
    elif [ "$got" != "$wanted" ]; then
        verdict="wrong answer"
    fi
}
