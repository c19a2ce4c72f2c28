# For try: the files that a solution names in its code. It hides when one of them is to blame for a
# failure, and when a run could write over one.

# A full path, or one that goes up. A / after a word or a bracket is in a relative path, or divides.
outside_path='(^|%s|[^]A-Za-z0-9_./!)])/[A-Za-z_.]|[.][.][/\\]|(^|[^A-Za-z0-9])[A-Za-z]:[\\][\\]'
tab=$(printf '\t')

# Prints the files in the code on standard input, as files.awk does.
list_files() {
    OUTSIDE=$outside_path awk -f "$data/kit/files.awk"
}

# ---- Whether a file is to blame ----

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

# Prints each place in the code on standard input that opens a file, other than the contest's two,
# through which the input or the answer of COMMAND goes.
list_used_files() {
    list_files | grep -v -e '^named' -e '^stderr' >"$work/opened" || return 0

    reads_elsewhere=false
    if repeatedly ignores_standard_input "$@" && ! grep -q '[/"]scholar\.in"$' "$work/opened"; then
        reads_elsewhere=true
    fi

    while IFS=$tab read -r use _ name where; do
        case $use,${name#./} in
        *,scholar.in | *,scholar.out) false ;;
        stdin,* | read,*) $reads_elsewhere ;;
        open,*) $reads_elsewhere || took_the_answer ;;
        *) took_the_answer ;;
        esac && printf '%s\n' "$where"
    done <"$work/opened"
}

# ---- Whether a run is harmless ----

# Prints the files that lie outside the stage, of those in the code on standard input.
list_outside_files() {
    list_files | grep "^[a-z]*${tab}outside"
}

# Prints each word of COMMAND that holds ONLINE_JUDGE, and each file that it names which does.
list_asking_scripts() {
    for word; do
        case $word in *ONLINE_JUDGE*) printf '%s\n' "$word" ;; esac
        if [ -f "$word" ] && grep -q ONLINE_JUDGE <"$word"; then edit_output <"$word"; fi
    done 2>/dev/null
}

# Whether the text on standard input holds a path that lies outside the stage.
holds_outside_path() {
    sed -e '1{/^#!/d;}' -e 's|/dev/||g' | grep -Eq "$outside_path"
}
