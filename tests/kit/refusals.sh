# For try: whether a judge would refuse a solution before it runs it. Each check_ function is a
# check as in judges.sh. A build that is made here is never run.

# What GCC 15 refuses in C. Clang counts a lost const among these, but GCC does not.
gcc_15="-Werror=implicit-function-declaration -Werror=implicit-int -Werror=int-conversion
-Werror=incompatible-pointer-types -Wno-incompatible-pointer-types-discards-qualifiers"

# It also refuses this. An older GCC has no option that does not refuse a function's bare end too.
return_mismatch="warning: 'return' with [a-z]* value"

# Some compilers refuse these of their own accord, which says nothing of another judge's.
lenient_c="-Wno-implicit-function-declaration -Wno-implicit-int -Wno-int-conversion
-Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch"
lenient_cxx=-Wno-register

# Whether the judge has the trait in $1.
has_trait() {
    case ,$traits, in *,"$1",*) ;; *) return 1 ;; esac
}

is_gcc_15() {
    [ "$language" = c ] && has_trait gcc-15
}

# Whether the judge builds the source with the options in $1, and with the files in $2 beside it.
judge_builds() {
    if [ "$language" = c ]; then rules=$lenient_c; else rules=$lenient_cxx; fi
    if is_gcc_15; then rules=$gcc_15; fi

    compile_sources "$1 $rules" "$2$judge_words" -o "$work/as-judge" >"$work/judge.log" 2>&1 &&
        ! { is_gcc_15 && grep -q "$return_mismatch" "$work/judge.log"; }
}

# Whether the source itself names the header in $1, and does not first ask whether that is there.
requires_header() {
    mentions=$(grep -F -e "${1##*/}" <"$source_file") || return
    case $mentions in *__has_include*) return 1 ;; esac
}

# Prints the student's other files that the source needs, with the options in $1.
list_needed_files() {
    list_headers <"$work/judge.code" | while read -r header; do
        if requires_header "$header"; then printf '%s\n' "$header"; fi
    done

    if [ -n "$other_sources" ] && ! judge_builds "$1" "" && judge_builds "$1" "$other_sources"; then
        printf %s "$other_sources"
    fi
}

check_one_file() {
    needed=$(list_needed_files "$1")
    [ -n "$needed" ] || return "$suits"

    printf '%s\n' "$needed" | sed 's/^/It needs /; s/$/./'
    echo "A judge takes only one file, so put all of your code into one."
    return "$would_fail"
}

check_optimize() {
    has_trait no-optimize || return "$suits"
    place=$(find_optimize <"$work/judge.code")
    [ -n "$place" ] || return "$suits"

    printf '%s\n' "$place: an optimize pragma or attribute does not compile there. Delete it."
    return "$would_fail"
}

# Whether the first build has shown already that the options in $1 compile the source.
is_first_build() {
    [ "$1" = "-DONLINE_JUDGE $standard" ] && [ "$judge_words" = "$ladder_words" ] && ! is_gcc_15
}

check_compiles() {
    if is_first_build "$1" || judge_builds "$1" ""; then return "$suits"; fi

    echo "It does not compile:"
    grep -e 'error:' -e 'undefined ref' -e "$return_mismatch" "$work/judge.log" |
        sed 's|^[^:]*/||; s/ \[-W.*//; s/: warning: /: error: /; q'
    return "$would_fail"
}

# The judge's options are in $1.
check_source_is_taken() {
    check_one_file "$1" && check_optimize && check_compiles "$1"
}

check_java_class() {
    has_trait class-main && runs_other_class "$@" || return "$suits"

    echo "There it is compiled as Main.java. Call its class Main, and put it in no package."
    return "$would_fail"
}
