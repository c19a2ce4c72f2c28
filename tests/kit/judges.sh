# For try: on which rows of the table `judges` a solution would fail. The ladder builds it in one
# way, and offers both the standard streams and the contest's files. A real judge does neither.

# What GCC 15 refuses in C. Clang counts a lost const among these, but GCC does not.
gcc_15="-Werror=implicit-function-declaration -Werror=implicit-int -Werror=int-conversion
-Werror=incompatible-pointer-types -Wno-incompatible-pointer-types-discards-qualifiers"

# The functions below work on the row that this has read.
read_judge() {
    while read -r c_standard cxx_standard macro streams also judge; do
        case $c_standard in '#'*) ;; *) return 0 ;; esac
    done
    return 1
}

# Sets $judge_options to the judge's options, but for its macro, and $setting to the same in words.
choose_options() {
    if [ "$language" = c ]; then version=$c_standard; else version=$cxx_standard; fi
    judge_options=$standard
    setting=

    if [ "$version" != - ] && ! has_own_standard; then
        judge_options=-std=$version
        setting=-std=$version
    fi
    case $language,$also in c,*gcc-15*)
        judge_options="$judge_options $gcc_15"
        setting="${setting:+$setting, }GCC 15"
        ;;
    esac
    [ "$macro" = - ] || setting="${setting:+$setting, }ONLINE_JUDGE $macro"
}

# Builds the source with the options in $1 as $work/as-judge. Prints why it cannot, and then fails.
build_as_judge() {
    case $also in *no-optimize*) place=$(find_optimize "$1") ;; *) place= ;; esac
    if [ -n "$place" ]; then
        echo "$place: an optimize pragma or attribute does not compile there. Delete it."
        return 1
    fi

    if [ "$1" = "-DONLINE_JUDGE $standard" ]; then
        cp "$work/solution" "$work/as-judge"
        return
    fi

    # Some compilers refuse these of their own accord, which says nothing of the judge's.
    case $language in
    c) lenience=-Wno-error=implicit-function-declaration ;;
    *) lenience=-Wno-register ;;
    esac

    # The error's line can be picked out only in English.
    (LC_ALL=C compile_sources "$lenience $1" -o "$work/as-judge") >"$work/judge.log" 2>&1 && return

    echo "It does not compile:"
    LC_ALL=C grep -e 'error:' -e 'undefined ref' "$work/judge.log" |
        LC_ALL=C sed 's|^[^:]*/||; s/ \[-W.*//; q'
    return 1
}

# Prints how COMMAND answers $case with only one of the two inputs at hand: by the standard streams,
# by both files, with only one file (in or out), or not at all. The judge's own way is preferred.
find_streams() {
    cat "$case" >"$work/input"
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

# check_streams OPTIONS COMMAND...
# Prints why COMMAND, which OPTIONS built, fails with the judge's streams, and then fails.
check_streams() {
    built_with=$1
    shift
    way=$(find_streams "$@")
    case $way in files | in | out) : >"$work/uses-files" ;; esac

    case $way in
    "$streams") return ;;
    standard) echo "It uses standard input and output." ;;
    files) echo "It reads scholar.in and writes scholar.out." ;;
    in) echo "It reads scholar.in, but writes standard output." ;;
    out) echo "It writes scholar.out, but reads standard input." ;;
    *)
        opened=$([ -z "$sources" ] || list_other_files "$built_with")
        printf '%s\n' "${opened:-That way it fails case $(basename "$case" .in).}"
        [ -n "$opened" ] || return 1
        ;;
    esac

    case $streams in
    files) echo "There it must read scholar.in and write scholar.out." ;;
    *) echo "There it must use standard input and output." ;;
    esac
    return 1
}

# Prints why the source fails with the option for the macro in $1, and then fails. It is run only if
# it has passed the ladder.
check_build() {
    build_as_judge "$1 $judge_options" || return
    [ -n "$verdict" ] || check_streams "$1 $judge_options" "$work/as-judge"
}

# Where nothing is known of the macro, only a source that fails either way is sure to fail.
check_source() {
    case $macro in
    defined) check_build -DONLINE_JUDGE ;;
    undefined) check_build -UONLINE_JUDGE ;;
    *) check_build -DONLINE_JUDGE || check_build -UONLINE_JUDGE >/dev/null ;;
    esac
}

# Gives a note if the judge would fail COMMAND, and then fails.
note_judge() {
    if [ -n "$sources" ]; then
        choose_options
        reason=$(check_source) && return
    else
        setting="as it is run here"
        reason=$(check_streams "" "$@") && return
    fi

    printf '%s\n' "$reason" | show "note: $judge would fail it${setting:+ ($setting)}"
    return 1
}

# Gives a note for each judge that would fail COMMAND. Fails, with a warning, if all would. A judge
# that wants files is asked only about a solution that has shown that it uses them.
note_judges() {
    suits_one=false
    while read_judge; do
        [ "$streams" = standard ] || [ -f "$work/uses-files" ] || continue
        note_judge "$@" </dev/null || continue

        suits_one=true
        [ "$streams" = standard ] || echo "note: it suits $judge."
    done <"$data/kit/judges"

    $suits_one && return
    echo "warning: it suits none of these judges."
    return 1
}

# For a solution that failed: if only the compiler's default could build it, says who refuses it.
note_refusals() {
    if [ -n "$sources" ] && [ -z "$standard" ] && ! has_own_standard; then note_judges; fi
}
