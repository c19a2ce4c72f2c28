# For try: code that a judge may run, though the ladder has not. Nothing can tell which files that
# code would write, so it is never run. Each check_ function is a check as in judges.sh. It says
# what the source shows, and how the student can try that code.

# Prints how to run this script with the arguments.
advise_to_try() {
    echo "It has not been run that way. To try it:"
    spell_command "$@"
}

# The place in $1 names ONLINE_JUDGE while the program runs.
tell_of_question() {
    printf '%s\n' "$1 names ONLINE_JUDGE, so it may take another branch there."
}

# ---- A source file ----

# Prints how to try the source as the judge builds it. The arguments are the judge's options.
# shellcheck disable=SC2046 # the list is meant to be split
advise_to_try_source() (
    for option; do
        shift
        case $option in
        -DONLINE_JUDGE | "$standard") ;; # the ladder has these anyway
        -std=*) $has_own_standard || set -- "$@" "$option" ;;
        *) set -- "$@" "$option" ;;
        esac
    done

    set -f
    IFS=$newline
    advise_to_try "$source_file" $(printf %s "$judge_words" | grep -vxF -e "$source_file") "$@"
    case $compiler in *" -"[DU]*) echo "For that, take your own macros out of CC or CXX." ;; esac
)

# The judge's options are in $1.
# shellcheck disable=SC2086 # they are meant to be split
check_same_lines() {
    added=$(list_lines_not_in "$work/ladder.code" <"$work/judge.code")
    dropped=$(list_lines_not_in "$work/judge.code" <"$work/ladder.code")

    if [ -n "$added" ]; then
        printf '%s\n' "${added%%"$tab"*} is the first line that is compiled differently there."
        printf '%s\n' "$added" | list_files | cut -f 3 | uniq
    elif [ -n "$dropped" ]; then
        printf '%s\n' "${dropped%%"$tab"*} is the first line that is left out there."
    else
        return "$suits"
    fi

    advise_to_try_source $1
    return "$may_fail"
}

# The source may ask the environment, which no option changes. $1 is the judge's ONLINE_JUDGE.
check_same_environment() {
    [ "$1" = undefined ] || return "$suits"
    asking=$(find_online_judge <"$work/judge.code")
    [ -n "$asking" ] || return "$suits"

    tell_of_question "$asking"
    echo "Compile it yourself, as a.out."
    advise_to_try env -u ONLINE_JUDGE ./a.out
    return "$may_fail"
}

# ---- A command ----

# Prints the first place in the file $1 that names ONLINE_JUDGE, and not just in a comment or as a
# folder. A file with a NUL is a compiled program, which has no lines.
find_question_in() {
    edit_output <"$1" | FILE=$1 awk '
        /<NUL>/ { is_compiled = 1 }
        /^[ \t]*(#|\/\/)/ { next }
        { gsub(/\/ONLINE_JUDGE|ONLINE_JUDGE\//, "") }
        /ONLINE_JUDGE/ {
            print ENVIRON["FILE"] (is_compiled ? "" : ":" NR)
            exit
        }'
}

# Prints the first place where COMMAND, or a file that it names, asks for ONLINE_JUDGE. Java's
# -DONLINE_JUDGE counts, as only a program that asks needs it.
find_question() {
    for word; do
        case $word in
        ONLINE_JUDGE | ONLINE_JUDGE=*) ;; # these only set or unset it
        *ONLINE_JUDGE*) [ -e "$word" ] || echo "The command" ;;
        esac
        if [ -f "$word" ] && grep -q ONLINE_JUDGE <"$word"; then find_question_in "$word"; fi
    done 2>/dev/null | head -n 1
}

# Prints how to try COMMAND without the variable, and without Java's property of that name.
advise_to_try_without() {
    for word; do
        shift
        case $word in -DONLINE_JUDGE*) ;; *) set -- "$@" "$word" ;; esac
    done
    advise_to_try env -u ONLINE_JUDGE "$@"
}

# check_same_branch STATE COMMAND...
# STATE is the judge's ONLINE_JUDGE. The ladder has defined it, unless COMMAND has unset it again.
# No judge sets Java's property without the variable.
check_same_branch() {
    theirs=$1
    shift
    ours=defined
    if [ "${1##*/} ${2-} ${3-}" = "env -u ONLINE_JUDGE" ]; then shift 3 && ours=undefined; fi
    case "$ours $*" in undefined*" -DONLINE_JUDGE"*) ours="only a property" ;; esac

    question=$(find_question "$@")
    [ -n "$question" ] && [ "$theirs" != "$ours" ] || return "$suits"

    tell_of_question "$question"
    if [ "$theirs" = defined ]; then advise_to_try "$@"; else advise_to_try_without "$@"; fi
    return "$may_fail"
}
