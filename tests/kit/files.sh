# For try: the files that a solution opens. It hides when one of them is to blame for a failure.

# Prints the files in the listing on standard input, as files.awk does.
list_files() {
    awk -f "$data/kit/files.awk"
}

# Whether COMMAND leaves all of its standard input unread. This shell shares its place in that file.
ignores_standard_input() {
    {
        run_after 'exec <&3' "$@"
        unread=$(cat <&3)
    } 3<"$work/input"
    [ "$unread" = "$(cat "$work/input")" ]
}

# Whether the last run sent its answer to the file $name, which it opened for $use. After freopen,
# the answer is lost even where the file cannot be made.
took_the_answer() {
    [ ! -s "$output" ] || return

    case $use,$name in
    stdout,*[/\\]*) ;;
    stdout,*) [ -f "$stage/$name" ] ;;
    *) holds_right_answer "$stage/$name" ;;
    esac
}

# Prints each place in the listing on standard input that opens a file, other than the contest's
# two, through which the input or the answer of COMMAND goes.
list_used_files() {
    list_files | grep -v '^stderr' >"$work/opened" || return 0

    reads_elsewhere=false
    if repeatedly ignores_standard_input "$@" && ! grep -q '[/"]scholar\.in"$' "$work/opened"; then
        reads_elsewhere=true
    fi

    while IFS=$tab read -r use name where; do
        case $use,${name#./} in
        *,scholar.in | *,scholar.out) false ;;
        stdin,* | read,*) $reads_elsewhere ;;
        open,*) $reads_elsewhere || took_the_answer ;;
        *) took_the_answer ;;
        esac && printf '%s\n' "$where"
    done <"$work/opened"
}
