# For try: the notes on which rows of the table `judges` would fail a solution.
#
# A check returns $suits, or else prints its reason and returns $may_fail or $would_fail. Those of
# refusals.sh come first. Then untried.sh makes sure that the judge runs just the ladder's code, and
# only then does streams.sh run that code.

# All checks work on the row that this has read.
read_judge() {
    while read -r c_standard cxx_standard macro streams traits judge; do
        if [ "$language" = c ]; then version=$c_standard; else version=$cxx_standard; fi
        case $c_standard in '#'*) ;; *) return 0 ;; esac
    done
    return 1
}

# ---- One judge ----

# check_source STATE STANDARD COMMAND...
# STATE says whether ONLINE_JUDGE is defined or undefined. The student's own standard wins over the
# option in STANDARD, as it comes later. A solution that has failed the ladder is only compiled.
check_source() {
    if [ "$1" = defined ]; then setting="-DONLINE_JUDGE $2"; else setting="-UONLINE_JUDGE $2"; fi
    list_code "$setting" "$judge_words" >"$work/judge.code"

    check_source_is_taken "$setting" || return
    [ -z "$verdict" ] || return "$suits"
    check_same_lines "$setting" && check_same_environment "$1" || return

    shift 2
    check_streams "$@"
}

# As check_source, with no use for STANDARD.
check_command() {
    its_state=$1
    shift 2
    check_java_class "$@" && check_same_branch "$its_state" "$@" && check_streams "$@"
}

# Prints each state of ONLINE_JUDGE that the judge may have, with each standard that it may have.
# The last of those is the compiler's default.
list_settings() {
    if [ "$macro" = - ]; then states="defined undefined"; else states=$macro; fi

    for state in $states; do
        if [ "$version" != - ]; then echo "$state -std=$version" && continue; fi
        [ -z "$standard" ] || echo "$state $standard"
        echo "$state"
    done
}

# Sets $outcome and $reason for COMMAND. Where the table leaves the judge's setting open, the one
# that suits COMMAND best counts.
check_judge() {
    if [ -n "$source_file" ]; then check=check_source; else check=check_command; fi
    outcome=$((would_fail + 1))

    while [ $outcome != "$suits" ] && read -r state option; do
        its_reason=$($check "$state" "$option" "$@" </dev/null)
        its_outcome=$?
        if [ $its_outcome -lt $outcome ]; then outcome=$its_outcome && reason=$its_reason; fi
    done <<END
$(list_settings)
END
}

# ---- The notes ----

# Prints what the checks of COMMAND take the judge to do.
describe_judge() {
    if [ -z "$source_file" ] && [ -z "$(find_question "$@")" ]; then
        echo "as it is run here"
        return
    fi

    facts=
    [ -z "$source_file" ] || [ "$version" = - ] || $has_own_standard || facts=-std=$version
    if is_gcc_15; then facts="${facts:+$facts, }GCC 15"; fi
    [ "$macro" = - ] || facts="${facts:+$facts, }ONLINE_JUDGE $macro"
    echo "$facts"
}

note_outcome() {
    if [ $outcome = "$suits" ]; then
        [ "$streams" = standard ] || echo "note: it suits $judge."
        return
    fi

    facts=$(describe_judge "$@")
    if [ $outcome = "$would_fail" ]; then
        printf %s "$reason" | show "note: $judge would fail it${facts:+ ($facts)}"
    else
        printf '%s\n' "$reason" | show_whole "note: $judge may fail it${facts:+ ($facts)}"
    fi
}

# Gives a note for each judge that would fail COMMAND, or may. Fails, with a warning, if all would.
# A judge that wants files is asked only once a note on another has spoken of them.
note_judges() {
    [ -z "$source_file" ] || list_ladder_code >"$work/ladder.code"

    all_would_fail=true
    uses_files=false
    while read_judge; do
        [ "$streams" = standard ] || $uses_files || continue

        check_judge "$@"
        note_outcome "$@"
        [ $outcome = "$would_fail" ] || all_would_fail=false
        case $reason in *scholar.in* | *scholar.out*) uses_files=true ;; esac
    done <"$data/kit/judges"

    $all_would_fail || return 0
    echo "warning: it suits none of these judges."
    return 1
}

# For a solution that failed: if only the compiler's default could build it, says who refuses it.
note_refusals() {
    if [ -n "$source_file" ] && [ -z "$standard" ] && ! $has_own_standard; then note_judges; fi
}
