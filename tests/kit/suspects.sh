# For try: which of the mistakes in the table `mistakes` a solution has. A suspect is one that first
# fails $case, and gives the solution's output there. Witnesses must then bear it out: the later
# cases of the ladder, and those in witnesses/, which tell apart what the ladder cannot.

# Nearly any bug gives the same zeros in the first case. So unless the solution paid something
# there, a suspect must also give its output in all of these, which have one row or several.
first_witnesses="may-fourth-award academician-is-paid-once-for-several-papers all-five-awards-add-up
second-row-is-read-and-becomes-the-winner winner-in-the-first-row winner-beats-all-earlier-rows
tie-goes-to-the-earlier-student tie-prints-both-names-in-order-on-one-line"

# answer_with MISTAKE CASE
# It runs hundreds of times, so it saves a process by taking the place of its caller, a $(...).
answer_with() {
    exec "$work/wrong" "$dialect" "$1" <"$2"
}

# Sets $suspects, and $required to the names of the cases in which they must match the solution.
find_suspects() {
    suspects=
    required=
    case $passed,$(amount_paid "$got") in 0, | 0,0) is_vague=true ;; *) is_vague=false ;; esac
    if $is_vague; then required=$first_witnesses; fi

    while read -r mistake words witness; do
        [ "$words.in" = "${case##*/[0-9][0-9]-}" ] || continue
        [ -x "$work/wrong" ] || build_wrong_solution -O0 </dev/null >/dev/null 2>&1 || return

        if is_same_answer "$(answer_with "$mistake" "$case")" "$got" "$wanted"; then
            suspects="$suspects $mistake"
            required="$required $witness"
        fi
    done <"$data/kit/mistakes"
    [ -n "$suspects" ]
}

is_required() {
    for words in $required; do
        [ "$words.in" != "${witness##*/[0-9][0-9]-}" ] || return 0
    done
    return 1
}

# Whether a suspect fails $witness. Where none does, the solution's output tells nothing about them.
tests_a_suspect() {
    for mistake in $suspects; do
        [ "$(answer_with "$mistake" "$witness")" = "$right" ] || return 0
    done
    return 1
}

# Whether $witness should be heard. If so, $right is its answer.
is_worth_hearing() {
    ! $is_vague || is_required || return
    right=$(answer_with none "$witness")
    is_required || tests_a_suspect
}

# Runs COMMAND on $witness, and prints a line for each suspect that gives another output. That one
# is cleared if the solution is right, or the witness is required. Otherwise the solution may have
# a second mistake, so it is only doubted. Fails if the run hit a limit.
hear_witness() {
    set_input <"$witness"
    run_in_stage probe "$@"
    witness_status=$?
    seen=$(as_judged <"$output")

    if [ "$seen" = "$right" ] || is_required; then sign=cleared; else sign=doubted; fi
    for mistake in $suspects; do
        its=$(answer_with "$mistake" "$witness")
        is_same_answer "$its" "$seen" "$right" || echo "$mistake $sign"
    done
    ! hit_a_limit $witness_status
}

# Hears the witnesses for COMMAND. One hang is enough to wait for.
hear_witnesses() {
    is_later=false
    for witness in "$cases"/*.in "$data/kit/witnesses/$dialect"/*.in; do
        if $is_later && is_worth_hearing; then hear_witness "$@" || return; fi
        [ "$witness" != "$case" ] || is_later=true
    done
}

# Prints the mistake that COMMAND has: of the suspects that are not cleared, the one that is least
# doubted. If that leaves none, or several, it prints nothing.
name_known_mistake() {
    find_suspects || return 0

    hear_witnesses "$@" | awk -v list="$suspects" '
        $2 == "cleared" { is_cleared[$1] = 1 }
        { doubts[$1]++ }

        END {
            fewest = NR + 1
            for (i = split(list, suspects); i > 0; i--) {
                suspect = suspects[i]
                if (is_cleared[suspect] || doubts[suspect] + 0 > fewest)
                    continue
                culprit = doubts[suspect] + 0 < fewest ? suspect : ""
                fewest = doubts[suspect] + 0
            }
            printf "%s", culprit
        }'
}
