# For try: what may be said of why a solution failed $case. Each hint says what was seen, in its
# output, $got, or in a further run. Then it says what to check.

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

# Whether $got ends in the lines of $wanted that follow the name.
has_right_amounts() {
    [ "$got" != "${got%"$newline${wanted#*"$newline"}"}" ]
}

# Whether the first case failed without its top amount, so that the row may not have been read.
may_have_misread() {
    amounts=${wanted#*"$newline"}
    [ "$passed" = 0 ] && ! words_of "$got" | grep -qx "${amounts%%"$newline"*}"
}

# Whether COMMAND ends with the same message when it has no input, as one that cannot start does.
fails_without_input() {
    [ -s "$work/judged.err" ] || return
    run_after ': >scholar.in; exec <scholar.in' "$@"
    cmp -s "$work/probe.err" "$work/judged.err"
}

# Such a case differs from an earlier one only in the length of its name.
is_about_long_name() {
    case ${case##*/} in *-name-of-*-letters*) ;; *) return 1 ;; esac
}

hint_at_reading() {
    show hint <<'END'
It fails with one ordinary student. Start with your reading: print the six values just
after you read them, and compare them with the input. The usual slips are:
- %c with no space before it, as in "%s%d%d%c%c%d": it takes the blank, so write " %c";
- cin into a bool, which cannot read Y or N;
- scanf mixed with cin after sync_with_stdio(false);
- Pascal's read or readln into a string, which takes the rest of the line.
If the values are right, check your loops and the academician award.
END
}

hint_at_output() {
    show hint <<'END'
Nothing reached standard output or scholar.out. Check:
- that the program gets as far as printing, and does not stop because its reading failed;
- that it flushes: after sync_with_stdio(false), fclose(stdout) loses what cout holds;
- that an output file is called scholar.out, and is opened with "w", not "r".
END
}

hint_at_nul() {
    show hint <<'END'
The output holds a NUL byte, shown as <NUL>. A screen hides it, but a judge does not.
Check that you print a name only up to its end, and no char that was never set.
END
}

hint_at_name() {
    first_letter=${wanted%"${wanted#?}"}
    case ${case##*/},$got in
    *-tie*,*) set -- "Check what your program does when students tie for the top amount." ;;
    *,"$first_letter"*) set -- "Check how the name is read, copied and printed." ;;
    *)
        set -- "Check that the name is kept whenever the top amount is, and that you do not" \
            "count rows from 0 in one place and from 1 in another."
        ;;
    esac
    hint "The amounts are right, but the name is not." "$@"
}

hint_at_long_name() {
    top_name=${wanted%%"$newline"*}
    letters=${#top_name}
    show hint <<END
It passes with shorter names. In C and C++, a name of $letters letters needs $((letters + 1)) bytes:
one more for the '\0' that ends it. Check the size of each array that holds a name.
END
}

# For a wrong answer that no known mistake gives.
describe_wrong_answer() {
    if holds_answer; then
        hint "The right words are there, with extra text around them. Print the answer alone."
    elif $has_memory_error; then
        : # that can cause any of the rest
    elif has_right_amounts; then
        hint_at_name
    elif may_have_misread; then
        hint_at_reading
    fi
}

# Memory that was overwritten can look like any mistake, so none is named then.
explain_wrong_answer() {
    mistake=
    $has_memory_error || mistake=$(name_known_mistake "$@")
    printf %s "$mistake" | show "of the known mistakes, your program behaves like this one"

    if differs_only_in_layout; then
        hint "The words are right, but the line breaks or spaces between them are not."
    elif is_about_long_name; then
        hint_at_long_name
    elif [ -z "$mistake" ]; then
        describe_wrong_answer
    fi

    case $got in *"<NUL>"*) hint_at_nul ;; esac
}

explain_crash() {
    if is_about_long_name; then
        hint_at_long_name
    elif ! $has_memory_error && may_have_misread && ! fails_without_input "$@"; then
        hint_at_reading
    fi
}

# Prints the hints that fit a failure of COMMAND with no sure cause, if any.
give_hints() {
    if [ "$got" = "$wanted" ]; then
        hint "The answer is right, but the program must also end, with exit status 0."
        return
    fi

    case $verdict in
    "wrong answer") explain_wrong_answer "$@" ;;
    crash*) explain_crash "$@" ;;
    "no output") [ "$passed" != 0 ] || hint_at_output ;;
    esac
}
