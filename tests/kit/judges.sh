# For try: on which rows of the table `judges` a solution would fail. The ladder builds it in one
# way, and offers both the standard streams and the contest's files. A real judge does neither.
#
# Each check_ function prints why the judge would fail the solution, and then fails.

# What GCC 15 refuses in C. Clang counts a lost const among these, but GCC does not.
gcc_15="-Werror=implicit-function-declaration -Werror=implicit-int -Werror=int-conversion
-Werror=incompatible-pointer-types -Wno-incompatible-pointer-types-discards-qualifiers"

# It also refuses this. An older GCC has no option that does not refuse a function's bare end too.
return_mismatch="warning: 'return' with [a-z]* value"

# Some compilers refuse these of their own accord, which says nothing of another judge's.
lenient_c="-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion
-Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch"
lenient_cxx=-Wno-register

# The functions below work on the row that this has read.
read_judge() {
    while read -r c_standard cxx_standard macro streams also judge; do
        if [ "$language" = c ]; then version=$c_standard; else version=$cxx_standard; fi
        case $c_standard in '#'*) ;; *) return 0 ;; esac
    done
    return 1
}

# Whether the judge has the trait in $1.
has_trait() {
    case ,$also, in *,"$1",*) ;; *) return 1 ;; esac
}

is_gcc_15() {
    [ "$language" = c ] && has_trait gcc-15
}

# Fails a check that could not be made, so that its note claims less.
leave_unsure() {
    : >"$work/unsure"
    return 1
}

# ---- Input and output ----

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

# Runs COMMAND with the judge's streams. If it is built from a source, its code is in judge.code.
check_streams() {
    way=$(find_streams "$@")
    case $way in files | in | out) : >"$work/uses-files" ;; esac

    case $way in
    "$streams") return ;;
    standard) echo "It uses standard input and output." ;;
    files) echo "It reads scholar.in and writes scholar.out." ;;
    in) echo "It reads scholar.in, but writes standard output." ;;
    out) echo "It writes scholar.out, but reads standard input." ;;
    *)
        opened=$([ -z "$sources" ] || list_used_files "$@" <"$work/judge.code")
        printf '%s\n' "${opened:-That way it fails case $(basename "$case" .in).}"
        [ -n "$opened" ] || return 1
        ;;
    esac

    advise_on_streams
    return 1
}

# ---- A source file ----

check_optimize() {
    has_trait no-optimize || return 0
    place=$(find_optimize <"$work/judge.code")
    [ -n "$place" ] || return 0

    echo "$place: an optimize pragma or attribute does not compile there. Delete it."
    return 1
}

# Builds the source with the options in $1, and none of the student's own, as $work/as-judge.
check_compiles() {
    if [ "$1" = "-DONLINE_JUDGE $standard" ] && [ -z "$own_words" ] && ! is_gcc_15; then
        cp "$work/solution" "$work/as-judge"
        return
    fi

    if [ "$language" = c ]; then rules=$lenient_c; else rules=$lenient_cxx; fi
    if is_gcc_15; then rules=$gcc_15; fi

    compile_sources "$1 $rules" "" -o "$work/as-judge" >"$work/judge.log" 2>&1 &&
        ! { is_gcc_15 && grep -q "$return_mismatch" "$work/judge.log"; } && return

    echo "It does not compile:"
    grep -e 'error:' -e 'undefined ref' -e "$return_mismatch" "$work/judge.log" |
        sed 's|^[^:]*/||; s/ \[-W.*//; s/: warning: /: error: /; q'
    return 1
}

# Whether the judge's build can do only what the ladder's build has done.
is_like_ladder_build() {
    cmp -s "$work/ladder.code" "$work/judge.code" || return
    [ -n "${ONLINE_JUDGE-}" ] || ! grep -q ONLINE_JUDGE "$work/judge.code"
}

# Whether the judge's build alone moves its input or output to one of the $outside files, and does
# not first look whether that is there.
surely_loses_a_stream() {
    ! printf '%s\n' "$outside" | grep -Eq '^(read|open|named)' || return
    grep -vxFf "$work/ladder.code" "$work/judge.code" | list_outside_files | grep -Eq '^std(in|out)'
}

# The student never asked for the judge's build, so it must not run if it could write over a file.
check_harmless() {
    outside=$(list_outside_files <"$work/judge.code") || return 0
    list_ladder_code >"$work/ladder.code"
    ! is_like_ladder_build || return 0

    # A log on standard error does no harm on a judge, so it gets no note.
    if printf '%s\n' "$outside" | grep -v '^stderr' | cut -f 4 | grep .; then
        advise_on_streams
        ! surely_loses_a_stream || return 1
        echo "That build is not run here, as it could write over a file of yours."
    fi
    leave_unsure
}

# The options are in $1. The build is run only if the solution has passed the ladder.
check_build() {
    list_code "$1" "" >"$work/judge.code"
    check_optimize && check_compiles "$1" || return
    [ -n "$verdict" ] || { check_harmless && check_streams "$work/as-judge"; }
}

# The option for the macro is in $1. The student's own standard comes later, and so wins. Where
# nothing is known of the judge's, only a source that fails by the default too is sure to fail.
check_source() {
    if [ "$version" != - ]; then
        check_build "$1 -std=$version"
    else
        check_build "$1 $standard" || check_build "$1 " >/dev/null
    fi
}

# ---- A command ----

check_java_class() {
    has_trait class-main && runs_other_class "$@" || return 0

    echo "There it is compiled as Main.java. Call its class Main, and put it in no package."
    return 1
}

# As for a source, a path outside the stage rules out a run that the student never asked for.
check_command() {
    check_java_class "$@" || return

    if [ -z "${ONLINE_JUDGE-}" ] && list_asking_scripts "$@" | holds_outside_path; then
        echo "It asks for ONLINE_JUDGE, which is not set there, and it names a path."
        echo "It is not run that way here, as it could write over a file of yours."
        leave_unsure
    else
        check_streams "$@"
    fi
}

# ---- The notes ----

# check_where STATE COMMAND...
# STATE says whether ONLINE_JUDGE is defined or undefined, as a macro and in the environment.
check_where() (
    if [ "$1" = defined ]; then switch=-D; else switch=-U && unset ONLINE_JUDGE; fi
    shift

    if [ -n "$sources" ]; then check_source "${switch}ONLINE_JUDGE"; else check_command "$@"; fi
)

# Where nothing is known of ONLINE_JUDGE, only a solution that fails either way is sure to fail.
check_judge() {
    case $macro in
    -) check_where defined "$@" || check_where undefined "$@" >/dev/null ;;
    *) check_where "$macro" "$@" ;;
    esac
}

# Prints what the check takes the judge to do.
describe_judge() {
    setting=
    [ -z "$sources" ] || [ "$version" = - ] || $has_own_standard || setting=-std=$version
    if is_gcc_15; then setting="${setting:+$setting, }GCC 15"; fi
    [ "$macro" = - ] || setting="${setting:+$setting, }ONLINE_JUDGE $macro"
    echo "$setting"
}

# Gives a note if the judge would fail COMMAND, or may. Fails if it would.
note_judge() {
    setting=$(describe_judge)

    # A command runs without ONLINE_JUDGE only if we can read the script that asks for it.
    if [ -z "$sources" ] && [ -z "$(list_asking_scripts "$@")" ]; then
        macro=defined
        setting="as it is run here"
    fi

    rm -f "$work/unsure"
    if reason=$(check_judge "$@"); then
        [ "$streams" = standard ] || echo "note: it suits $judge."
        return
    fi

    if [ -f "$work/unsure" ]; then verb=may; else verb=would; fi
    printf %s "$reason" | show "note: $judge $verb fail it${setting:+ ($setting)}"
    [ $verb = may ]
}

# Gives a note for each judge that would fail COMMAND. Fails, with a warning, if all would. A judge
# that wants files is asked only about a solution that has shown that it uses them.
note_judges() {
    suits_one=false
    while read_judge; do
        [ "$streams" = standard ] || [ -f "$work/uses-files" ] || continue
        if note_judge "$@" </dev/null; then suits_one=true; fi
    done <"$data/kit/judges"

    $suits_one && return
    echo "warning: it suits none of these judges."
    return 1
}

# For a solution that failed: if only the compiler's default could build it, says who refuses it.
note_refusals() {
    if [ -n "$sources" ] && [ -z "$standard" ] && ! $has_own_standard; then note_judges; fi
}
