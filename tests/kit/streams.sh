# For try: which judges suit the way that a solution reads and writes. The ladder offers both the
# standard streams and the contest's files, but a real judge offers only one pair.

# Prints which of the contest's files COMMAND needs on $case: in, out, both, or nothing. Each word
# rests on a run that gives the right answer with only one of the two inputs at hand.
find_needed_files() {
    cat "$case" >"$work/input"

    run_after 'rm scholar.in' "$@"
    holds_right_answer "$work/probe.out" && return
    if holds_right_answer "$stage/scholar.out"; then needed=out; else needed=; fi

    run_after 'exec </dev/null' "$@"
    if holds_right_answer "$stage/scholar.out"; then
        needed=both
    elif holds_right_answer "$work/probe.out"; then
        needed=in
    fi
    echo "$needed"
}

warn_of_mixture() {
    show "warning: $1" <<END
That scores nothing on any judge. The contest wants both files. Luogu, OpenJudge and Vijos
want neither: use standard input and output there.
END
}

# For a COMMAND that passes $case: says so if it needs a file. Fails if it suits no judge at all.
check_streams() {
    case $(find_needed_files "$@") in
    in) warn_of_mixture "it reads scholar.in, but writes standard output" && return 1 ;;
    out) warn_of_mixture "it writes scholar.out, but reads standard input" && return 1 ;;
    both)
        echo "That suits the contest. Luogu, OpenJudge and Vijos want standard input and output." |
            show "note: it reads scholar.in and writes scholar.out"
        ;;
    esac
}
