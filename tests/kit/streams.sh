# For try: whether a solution suits a judge's input and output. The ladder offers both the standard
# streams and the contest's files, and a real judge only one of the two.

# Prints how COMMAND answers $case with only one of the two inputs at hand: by the standard streams,
# by both files, with only one file (in or out), or not at all. The judge's own way is preferred.
find_streams() {
    set_input <"$case"
    way=none

    if run_after 'rm scholar.in' "$@"; then
        if holds_right_answer "$stage/scholar.out"; then way=out; fi
        if holds_right_answer "$work/probe.out"; then way=standard; fi
    fi
    if [ "$way" != "$streams" ] && run_after 'exec </dev/null' "$@"; then
        if holds_right_answer "$work/probe.out"; then way=in; fi
        if holds_right_answer "$stage/scholar.out"; then way=files; fi
    fi
    echo $way
}

advise_on_streams() {
    case $streams in
    files) echo "There it must read scholar.in and write scholar.out." ;;
    *) echo "There it must use standard input and output." ;;
    esac
}

# A check, as in judges.sh, of the COMMAND that has climbed the ladder.
check_streams() {
    case $(find_streams "$@") in
    "$streams") return "$suits" ;;
    standard) echo "It uses standard input and output." ;;
    files) echo "It reads scholar.in and writes scholar.out." ;;
    in) echo "It reads scholar.in, but writes standard output." ;;
    out) echo "It writes scholar.out, but reads standard input." ;;
    *)
        opened=$([ -z "$source_file" ] || list_used_files "$@" <"$work/ladder.code")
        printf '%s\n' "${opened:-With those streams it fails case $(basename "$case" .in).}"
        ;;
    esac

    advise_on_streams
    return "$would_fail"
}
