# For try: what may be said of why a solution failed $case. Each hint rests on something that was
# seen in its output, $got, or in its source.

hint() {
    printf '%s\n' "$@" | show hint
}

# Whether $got is $wanted but for blanks and line breaks.
differs_only_in_layout() {
    [ "$(printf %s "$got" | LC_ALL=C tr -d ' \t\n')" = "$(printf %s "$wanted" | tr -d ' \t\n')" ]
}

# Prints the words and numbers of $1, one on each line.
words_of() {
    printf '%s\n' "$1" | LC_ALL=C tr -cs 'A-Za-z0-9-' '\n'
}

# Whether $got holds the words of $wanted in their order, and more.
holds_answer() {
    [ ${#got} -gt ${#wanted} ] && words_of "$got" | WORDS=$(words_of "$wanted") awk '
        BEGIN { count = split(ENVIRON["WORDS"], words, "\n") }
        found < count && $0 "" == words[found + 1] { found++ }
        END { exit found < count }'
}

# Prints each known mistake that gives $got in this case, and passes all those before it.
list_known_mistakes() {
    suspects=$(awk -v name="${case##*/[0-9][0-9]-}" '$2 ".in" == name { print $1 }' \
        "$data/kit/mistakes")
    [ -n "$suspects" ] && build_wrong_solution -O0 >/dev/null 2>&1 || return 0

    for mistake in $suspects; do
        its_output=$("$work/wrong" "$dialect" "$mistake" <"$case" | as_judged)
        [ "$its_output" != "$got" ] || echo "$mistake"
    done
}

explain_wrong_answer() {
    mistakes=$(list_known_mistakes)
    printf %s "$mistakes" | show "known mistakes that give this output"

    if differs_only_in_layout; then
        hint "The words are right, but the line breaks or spaces between them are not."
    elif [ -z "$mistakes" ] && holds_answer; then
        hint "The right words are there, with extra text around them. Print the answer alone."
    fi
}

# Whether the solution may have missed its input or output: it failed at once, without the name.
may_use_other_files() {
    [ "$passed" = 0 ] && ! printf %s "$got" | LC_ALL=C grep -qF "$(head -n 1 "${case%.in}.out")"
}

# Prints the hints that fit, if any. The arguments are the student's COMMAND.
give_hints() {
    other_files=
    if is_source "$1" && may_use_other_files; then other_files=$(list_other_files "$@"); fi

    if [ -n "$other_files" ]; then
        hint "$other_files" "Use standard input and output, or scholar.in and scholar.out."
    elif [ "$got" = "$wanted" ]; then
        hint "The answer is right, but the program must also end, with exit status 0."
    elif [ "$form" = " with CRLF line ends" ]; then
        hint "It passes this case with LF line ends, but the contest's files have CR and LF." \
            "Reading one character, as getchar() does, skips only the CR."
    elif [ -n "$form" ]; then
        hint "It passes this case with a line end after the last row, but some files lack it."
    elif [ "$verdict" = "wrong answer" ]; then
        explain_wrong_answer
    fi
}
