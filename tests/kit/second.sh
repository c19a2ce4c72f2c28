# For try: what the further builds of a source file share. Each runs the case that has just got its
# $verdict. What they show is a warning, and never changes a verdict.

has_differed=false

# Whether the run printed what the first build did. A crash has no output to compare. A difference
# is told only once, so after that none is looked for.
gave_same_answer() {
    ! $has_differed || return 0

    case $verdict in
    '') holds_right_answer "$output" ;;
    "wrong answer") is_same_answer "$(as_judged <"$output")" "$got" "$wanted" ;;
    esac
}

# Prints what the sanitizers found in the last run, if anything.
read_report() {
    SOURCES=$(printf '%s\n%s' "$source_file" "$other_sources") VERDICT=$verdict \
        UNSAFE_SORT=$(has_unsafe_sort && echo yes) \
        awk -f "$data/kit/finding.awk" <"$work/second.err"
}

# Prints what ended the last run, which failed. finding.awk says what each name means.
name_ending() {
    read_report >/dev/null
    case $? in
    3) echo minor-error ;;
    4) echo grave-error ;;
    5) echo failed-check ;;
    6) echo broken-comparison ;;
    7) echo stray-sort ;;
    *) echo died ;;
    esac
}

# Runs the program in $1 once, and prints how it went: same, other, slow, or what name_ending says.
run_second_once() {
    if run_in_stage second "$1"; then
        if gave_same_answer; then echo same; else echo other; fi
    elif hit_a_limit $?; then
        echo slow
    else
        name_ending
    fi
}

# As run_second_once, but it prints other or died only if that repeats. On some systems a sanitized
# program dies at its start, as often as one time in three.
run_second() {
    left=$repeats
    while result=$(run_second_once "$1") && [ $((left -= 1)) -gt 0 ]; do
        case $result in other | died) ;; *) break ;; esac
    done
    echo "$result"
}

# Keeps standard input as a warning with the title in $1. That of a failed case is kept apart.
keep_warning() {
    show "warning: $1" >>"$work/warnings${verdict:+.last}"
}

# Keeps standard input as the warning of an error in the case called $1.
keep_finding() {
    keep_warning "the sanitizers found an error in case $1"
}

advise_on_unset_variable() {
    cat <<'END'
Check that each variable and local array is set before it is read,
such as the top amount. Unlike a global one, it does not start at 0,
and a read that fails does not set it.
END
}

# note_difference CASE RESULT
# Warns once if RESULT, from run_second, differs from what the first build did in CASE. After a
# failure a build may well die, of an index that is not set because nobody was paid.
note_difference() {
    case $has_differed,$2,$verdict in false,other,* | false,died,) ;; *) return 0 ;; esac
    has_differed=true

    # If only a long name differs, the variables are set. After a failure, a hint says the rest.
    if is_about_long_name; then
        [ -z "$verdict" ] || return 0
        advice=$(advise_on_long_name)
    else
        advice=$(advise_on_missing_return && advise_on_unset_variable)
    fi

    printf '%s\n' "A result that depends on the build can be wrong on a judge." "$advice" |
        keep_warning "a second build of your program gives another result in case $1"
}

# For a failure whose cause is known: drops the warnings of that case, as they only follow from it.
forget_last_warnings() {
    rm -f "$work/warnings.last"
}

# Prints the warnings. Fails if there are none.
show_warnings() {
    cat "$work"/warnings* 2>/dev/null
}
