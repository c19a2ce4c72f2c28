# For try: what the output of a solution points to, though it does not prove it. Each hint says what
# was seen in $case or in a further run. Then it says what to check.

hint() {
    printf '%s\n' "$@" | show hint
}

# ---- What was seen ----

# Whether $got is $wanted but for blanks and line breaks.
differs_only_in_layout() {
    [ "$(printf %s "$got" | tr -d ' \t\r\n')" = "$(printf %s "$wanted" | tr -d ' \t\n')" ]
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

# Whether $got has the right total under a wrong name and a wrong top amount.
has_only_right_total() {
    [ "$dialect" = classic ] && [ "${got%%"$newline"*}" != "${wanted%%"$newline"*}" ] || return
    case $got in *"$newline"*"$newline${wanted##*"$newline"}") ;; *) return 1 ;; esac
}

# Whether $got has the right name and top amount, and then a number, be it one like 1.585e+06.
has_only_wrong_total() {
    total=${got#"${wanted%"$newline"*}$newline"}
    [ "$dialect" = classic ] && [ "$total" != "$got" ] || return
    case ${total#-} in '' | [!0-9]* | *[!0-9.Ee+]*) return 1 ;; esac
}

# Whether COMMAND passes $case once its flags say y for Y. N is the control: a program that pays too
# much for a Y passes with any other letter.
wants_small_y() {
    sed 's/ Y/ y/g' <"$case" | set_input
    ! cmp -s "$case" "$work/input" && repeatedly is_right "$@" || return

    sed 's/ Y/ N/g' <"$case" | set_input
    repeatedly is_wrong "$@"
}

# Whether COMMAND paid nothing in the first case, and seems to lose its place in a row. A student
# who earns all five awards then gets nothing, or what the scores bring with one flag at most.
seems_to_misread() {
    [ "$passed" = 0 ] && pays_nobody "$got" || return
    cat "$cases"/*-all-five-awards-*.in | set_input
    run_in_stage probe "$@"

    seen=$(as_judged <"$output")
    case $(amount_paid "$seen") in 2000 | 6000 | 6850 | 7000) ;; *) pays_nobody "$seen" ;; esac
}

# Whether the crash is how Pascal, Python, Java or C++ refuses text that is no such value.
crashed_in_reading() {
    [ "$verdict" = "crash: exit status 106" ] || grep -Eq \
        -e 'EInOutError: Invalid input|what\(\): +sto' \
        -e 'invalid literal for int|could not convert string|values to unpack|EOFError' \
        -e 'InputMismatchException|NumberFormatException|NoSuchElementException' "$work/judged.err"
}

# Whether COMMAND is in Python or Java, to which the slips of C and Pascal mean nothing.
is_python_or_java() {
    case ${1##*/} in python* | pypy* | *.py | java) return 0 ;; esac
    grep -q -e '^Traceback' -e '^Exception in thread' "$work/judged.err"
}

# Prints each file:line where the compiler warned that a function ends without a value. Only the
# warning's tag is the same in every language. Before version 14, GCC also gives that tag to a
# return statement that does not fit its function, and then has that keyword in quotes.
list_bare_ends() {
    awk '/\[-Wreturn-type\]$/ && match($0, /:[0-9]+: /) && substr($0, RSTART) !~ /[^ W]return/ {
        place = substr($0, 1, RSTART - 1)
        if (!seen[place]++)
            print place
    }' <"$build_log"
}

# Such a case differs from an earlier one only in the length of its name.
is_about_long_name() {
    case ${case##*/} in *-name-of-*-letters*) ;; *) return 1 ;; esac
}

# ---- What is said of it ----

list_slips() {
    cat <<'END'
The usual slips are:
- %c with no space before it, as in "%s%d%d%c%c%d": it takes the blank, so write " %c";
- cin into a bool, which cannot read Y or N;
- scanf mixed with cin after sync_with_stdio(false);
- getline or fgets just after the count: it gets only the line end that is left there;
- Pascal's read or readln into a string, which takes the rest of the line.
END
}

# hint_at_reading SEEN COMMAND...
hint_at_reading() {
    {
        echo "$1"
        shift
        echo "Start with your reading: print the six values just after you read them."
        is_python_or_java "$@" || list_slips
        echo "If they are those of the input, check your loops, and where the amount is kept."
    } | show hint
}

# With one student, the amount tells which awards COMMAND paid.
hint_at_amount() {
    paid=$(amount_paid "$got")
    due=$(amount_paid "$wanted")
    [ "$(head -n 1 "$case")" = 1 ] && [ -n "$paid" ] && [ "$paid" != "$due" ] || return 0

    {
        awk -v paid="$paid" -v due="$due" -f "$data/kit/amounts.awk"
        if wants_small_y "$@"; then
            echo "It passes if the flags say y. A flag that says yes is a capital Y, not y."
        fi
    } | show hint
}

hint_at_total() {
    show hint <<'END'
The name and the top amount are right, but the total is not. So check how you add it up:
- that it starts at 0, and gets each student's whole amount just once;
- that its type is an integer that holds 1585000, and that it is printed as that type.
END
}

hint_at_winner() {
    show hint <<'END'
The total is right, but the name and the top amount are not. So check how you pick the winner:
- that rows which are filled from 1 are not sorted or searched from 0, or the other way round;
- that a sort's range takes in the last row, and that the comparison of std::sort
  is true or false, not a difference;
- that the top amount starts at 0, and that the larger amount wins.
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

# A void main ends with whatever status is left over. A signal or a hang has another cause.
hint_at_ending() {
    set -- "The answer is right, but the program must also end, with exit status 0."
    case ${source_file:+source},$verdict in
    "source,crash: exit status "*) set -- "$@" "Write int main, and end it with return 0." ;;
    esac
    hint "$@"
}

hint_at_nul() {
    show hint <<'END'
The output holds a NUL byte, shown as <NUL>. A screen hides it, and Luogu ignores one at a
line's end, but Vijos never does.
Check that you print a name only up to its end, and no char that was never set.
END
}

advise_on_sorting_a_tie() {
    cat <<'END'
Most sorts change the order of equal amounts, unless they compare row numbers too.
When the amounts are equal, compare the rows' numbers, so that the earlier row ranks higher.
In C++, std::stable_sort with > does that too.
END
}

hint_at_name() {
    first_letter=${wanted%"${wanted#?}"}
    case ${case##*/},$got in
    *-tie*,*)
        set -- "Check what your program does when students tie for the top amount." \
            "$(advise_on_sorting_a_tie)"
        ;;
    *,"$first_letter"*) set -- "Check how the name is read, copied and printed." ;;
    *)
        set -- "Check that the name is kept whenever the top amount is, and that you do not" \
            "count rows from 0 in one place and from 1 in another."
        ;;
    esac
    hint "The amounts are right, but the name is not." "$@"
}

advise_on_long_name() {
    read -r top_name <"${case%.in}.out"
    letters=${#top_name}
    cat <<END
It passes with shorter names. In C and C++, a name of $letters letters needs $((letters + 1)) bytes:
one more for the '\0' that ends it. Check the size of each array that holds a name,
and that a copy of the name takes that byte too.
END
}

hint_at_long_name() {
    advise_on_long_name | show hint
}

# Prints nothing if no return is missing. In C++ the sanitizers find one, but in C they do not.
advise_on_missing_return() {
    [ "$language" = c ] || return 0
    bare_ends=$(list_bare_ends)
    [ -n "$bare_ends" ] || return 0

    printf '%s\n' "$bare_ends" |
        sed 's/$/: the compiler warns that a function can reach its end without a value./'
    echo "If that value is used, it is garbage. Check that each way through it ends in a return."
}

hint_at_missing_return() {
    advise_on_missing_return | show hint
}

# ---- Which hint is given ----

# Prints the hints on how the output is written. They hold whether or not a mistake is named.
hint_at_form() {
    [ "$verdict" = "wrong answer" ] || return 0

    if printf '%s\n' "$got" | grep -q "$tab\$"; then
        hint "A line ends in a tab. Luogu ignores spaces there, but not a tab."
    elif differs_only_in_layout; then
        hint "The words are right, but the line breaks or spaces between them are not."
    elif is_about_long_name; then
        hint_at_long_name
    fi
    case $got in *"<NUL>"*) hint_at_nul ;; esac
}

# Prints the hint for the known mistake in $1, if its name does not say what to do.
hint_at_mistake() {
    case $1 in *shuffle*) advise_on_sorting_a_tie | show hint ;; esac
}

explain_wrong_answer() {
    if differs_only_in_layout || is_about_long_name; then
        : # hint_at_form has said it
    elif holds_answer; then
        hint "The right words are there, with extra text around them. Print the answer alone."
    elif may_do_anything; then
        : # the finding can cause any of the rest
    elif has_right_amounts; then
        hint_at_name
    elif has_only_right_total; then
        hint_at_winner
    elif has_only_wrong_total; then
        hint_at_total
    elif seems_to_misread "$@"; then
        hint_at_reading "It pays nothing here, and too little to one who earns every award." "$@"
    else
        hint_at_amount "$@"
    fi
}

explain_crash() {
    if is_about_long_name; then
        hint_at_long_name
    elif crashed_in_reading; then
        hint_at_reading "Its error says that the text it read was not what it asked for." "$@"
    fi
}

# Prints the hint that fits a failure of COMMAND for which no mistake is named, if one does.
hint_at_fault() {
    if [ "$got" = "$wanted" ]; then
        hint_at_ending
        return
    fi

    case $verdict in
    "wrong answer") explain_wrong_answer "$@" ;;
    crash*) explain_crash "$@" ;;
    "no output") [ "$passed" != 0 ] || may_do_anything || hint_at_output ;;
    esac
}
