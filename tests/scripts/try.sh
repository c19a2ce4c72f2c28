#!/bin/sh
# Tests of ../try on commands. harness.sh says how to run one.
# shellcheck disable=SC2016 # the quoted commands are for other shells
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/harness.sh"
use_built_wrong

test_right() {
    run 0 try "$wrong" classic none
    said '^All [0-9][0-9] classic cases pass'
    run 0 try province sh -c '"$0" | awk "{ print \$0 \"  \\r\" } END { print \"\" }"' "$scholar"
    said '^All [0-9][0-9] province cases pass'
}

test_wrong() {
    run 1 try classic "$wrong" classic flags-swapped
    said '^FAIL ..-western-flag-is-not-the-leader-flag: wrong answer$' '^    Ada 83 88 N Y 1$' \
        '^expected:$' '^    8000$' '^got:$' '^    8850$' 'contribution 0: .* is not leader'
    run 1 try sh -c 'printf "\357\273\277"; "$0"' "$scholar"
    said '^    <byte order mark>Ada$'
}

test_layout() {
    for format in 'Ada 8000 8000' 'Ada\n\n8000\n\n8000\n' ' Ada\n8000\n8000\n'; do
        run 1 try printf "$format"
        said 'The words are right, but the line breaks'
        never_said 'known mistakes' 'extra text'
    done
}

test_extra_text() {
    for format in 'n? Ada\n8000\n8000\n' 'name:Ada\ntop=8000\ntotal=8000\n'; do
        run 1 try printf "$format"
        said 'extra text around them'
        never_said 'known mistakes' 'line breaks'
    done
    for format in 'n? Ada\n8000\n0\n' 'Ada\n-8000\n8000\n' 'Ada\n08000\n8000\n'; do
        run 1 try printf "$format"
        never_said '^hint'
    done
}

test_nul() {
    run 1 try printf 'Ada\0\1\n8000\n8000\n'
    said '^    Ada<NUL>?$' 'holds a NUL byte' 'Vijos never'
    run 1 try printf 'Ada\1\n8000\n8000\n'
    never_said NUL
}

test_reading() {
    run 1 try printf '\n0\n0\n'
    said 'print the six values' '%s%d%d%c%c%d' 'cin into a bool' sync_with_stdio readln
    never_said 'known mistakes'

    run 1 try sh -c 'exit 106'
    said 'print the six values' readln
    run 1 try sh -c 'echo "EInOutError: Invalid input" >&2; exit 217'
    said 'print the six values'
    run 1 try sh -c 'echo "EInOutError: File not found" >&2; exit 217'
    never_said '^hint'
    run 1 try sh -c 'read -r count && echo "out of memory" >&2; exit 1'
    never_said '^hint'
}

test_traceback() {
    set -- sh -c 'printf "Traceback (most recent call last):\n%s\n" "$0" >&2; exit 1'
    run 1 try "$@" "ValueError: invalid literal for int() with base 10: 'N'"
    said 'print the six values'
    never_said %c cin Pascal
    run 1 try "$@" "NameError: name 'totl' is not defined"
    never_said '^hint'
}

test_tab_at_a_line_end() {
    run 1 try printf 'Ada\t\n8000\n8000\n'
    said '^FAIL 01-' 'ends in a tab'
}

test_cr_inside_a_line() {
    run 1 try printf '\rAda\n8000\n8000\n'
    said '^FAIL 01-' '^    <CR>Ada$' 'The words are right'
    run 1 try printf 'Ada\r \r\n8000\n8000\n'
    expect_first_cases_passed
}

test_long_name_at_a_crash() {
    shorten_ladder 35-name-of-twenty
    run 1 try sh -c '! grep -q "[a-z]\{19\}" scholar.in && exec "$0"' "$scholar"
    said '^FAIL 35-.*: crash: ' 'needs 21 bytes'
}

test_name() {
    run 1 try printf '\n8000\n8000\n'
    said 'The amounts are right, but the name is not' 'from 0 in one place'
    run 1 try printf 'A\n8000\n8000\n'
    said 'how the name is read'
    never_said 'from 0' 'six values'

    shorten_ladder tie-goes-to-the-earlier
    run 1 try sh -c '"$0" --ties | grep -q " " && printf "Cy\n2000\n4000\n" || "$0" scholar.in' \
        "$scholar"
    said 'when students tie' "compare the rows' numbers" 'std::stable_sort with >'
}

test_long_case() {
    shorten_ladder count-of-one-hundred
    run 1 try "$wrong" classic hundredth-row-lost
    said '^    100$' '^    \.\.\.$' '^    Banogo 95 50 N N 0$' 'excellence 2000: final score 95'
    [ "$(wc -l <said)" -lt 60 ] || fail "a long input to be cut"
    cmp "$(sed -n 's/^the whole input is in //p' said)" "$tests"/cases/classic/59-*.in ||
        fail "the path of the case"

    run 1 try printf 'start%0200dend' 0
    said '^    start0*\.\.\.0*end$'
    never_said 'the whole'

    run 1 try printf '%079d李%050d四%038d' 0 0 0
    said '^    0*\.\.\.0*$'
}

test_crash() {
    run 1 try sh -c '"$0"; kill -s SEGV $$' "$scholar"
    said '^FAIL 01-.*: crash: killed by signal SEGV$'
    never_said 'known mistakes'
    run 1 try sh -c '"$0"; printf "oops\033\n" >&2; exit 3' "$scholar"
    said ': crash: exit status 3$' '^    oops?$' 'The answer is right, but'
    never_said 'int main'
    run 1 try sh -c 'kill -s KILL $$'
    said ': crash: killed by signal KILL$'
}

# Each shell has its own words for a crash, and those of bash quote a line of the kit.
test_crash_is_not_reported_by_the_shell() {
    for shell in sh bash; do
        needs $shell
        run 1 try sh -c 'kill -s SEGV $$'
        said ': crash: killed by signal SEGV$'
        never_said 'standard error' 'Segmentation'
    done
}

test_program_keeps_its_locale() {
    for locale in '' POSIX; do
        export LC_ALL="$locale"
        run 1 try sh -c 'echo "[$LC_ALL]"'
        said "^    \[$locale]\$"
    done
}

test_silent() {
    run 1 try true
    said ': no output$' 'fclose(stdout)' 'opened with "w", not "r"'
    never_said 'known mistakes' 'six values'
}

test_endless() {
    run 1 try yes "$(printf %01000d 0)"
    said ': hang: the output never ends$'
}

expect_hang() {
    run 1 try sh -c 'trap "" TERM; exec sleep 100'
    said ': hang: no end after 5 seconds$'
    never_said 'known mistakes'
}

test_hang() {
    needs timeout
    expect_hang
}

# Has the scripts wait for one second only.
shorten_wait() {
    shorten_ladder
    sed 's/^seconds=5$/seconds=1/' "$tests/kit/run.sh" >run && mv run "$tests/kit/run.sh"
}

test_hang_in_uutils() {
    needs timeout
    shorten_wait
    mkdir .bin
    echo "'$(command -v timeout)' \"\$@\"; exit 124" | write_script .bin/timeout
    PATH=$work/.bin:$PATH

    run 1 try sleep 100
    said ': hang: no end after 1 seconds$'
}

test_status_124_is_no_hang() {
    run 1 try sh -c 'exit 124'
    said ': crash: exit status 124$'
}

test_hang_without_timeout() {
    shorten_wait
    mkdir .bin
    for tool in awk cat cmp cp date dirname find grep head ln mkdir mktemp rm sed sh tr wc; do
        ln -s "$(command -v $tool)" .bin
    done

    shell="env PATH=$work/.bin sh"
    run 1 try sh -c 'while :; do :; done'
    said ': hang: no end after 1 seconds$'
}

# BusyBox's timeout ends with another status than GNU's.
test_hang_in_busybox() {
    use_busybox
    expect_hang
}

test_busybox() {
    use_busybox
    run 1 try sh -c 'printf "n?\001\033\177 "; "$0"' "$scholar"
    said '^    n???? Ada$' 'extra text around them'
    run 1 try printf '%079d李%050d四%038d' 0 0 0
    said '^    0*\.\.\.0*$'
    run 1 try "$wrong" classic scores-swapped
    said '^    scores-swapped$'
}

test_usage() {
    run 2 try province
    run 2 try ./no-such-program
    said '^usage: ' 'no program called ./no-such-program'
    run 0 try --help
    said '^usage: ' 'java Main'
    echo '#!/no/such/interpreter' >mine
    run 2 try ./mine
    said 'cannot be run.*chmod'
    chmod +x mine
    run 2 try mine
    said 'write \./mine$'
    run 1 try ./mine
    said 'cannot be run; check the first line'
}

# In the bash of macOS, an exec that fails has status 1. This stand-in for sh has any bash do so.
test_exec_in_an_old_bash() {
    needs bash
    cat >.old-exec <<'END'
exec() {
    if shopt -q execfail; then ending=return; else ending=exit; fi
    shopt -s execfail
    builtin exec "$@"
    $ending 1
}
END
    mkdir .bin && echo "BASH_ENV='$work/.old-exec' exec bash \"\$@\"" | write_script .bin/sh
    shell=$(command -v sh)
    PATH=$work/.bin:$PATH

    echo '#!/no/such/interpreter' >mine && chmod +x mine
    run 1 try ./mine
    said 'cannot be run; check the first line'
}

test_advice() {
    mkdir in && touch Main.java in/Main.class Main.jar a.PAS a.py a.go "$(printf 'a\033')"
    chmod +x Main.java
    run 2 try Main.java
    said '"javac Main.java", then .* "java Main"'
    printf '// package no;\r\npackage my.school ;\r\n' >in/Main.java
    run 2 try in/Main.java
    said '"javac -d \. in/Main.java", then .* "java my.school.Main"' 'delete that line'
    echo 'System.getProperty("ONLINE_JUDGE")' >Asks.java
    run 2 try Asks.java
    said '"java -DONLINE_JUDGE Asks"'
    run 2 try in/Main.class
    said '"java -cp in Main"'
    run 2 try Main.jar
    said '"java -jar Main.jar"'
    run 2 try a.PAS
    said '"fpc -dONLINE_JUDGE a.PAS", then .* "\./a"' '^For Vijos, compile it without that option'
    run 2 try a.py
    said '"python3 a.py"'
    run 2 try a.go
    never_said python
    run 2 try "$(printf 'a\033')"
    said '^a? cannot be run'
}

test_compiler_is_no_solution() {
    mkdir bin && PATH=$work/bin:$PATH
    for tool in gcc g++-12 x86_64-w64-mingw32-clang.exe javac; do
        echo ": >'$work/ran'" | write_script bin/$tool
    done
    : >Main.java

    run 2 try gcc mine.c
    said '^gcc compiles .* Give just the file.*/try.* mine.c$'
    run 2 try province bin/g++-12 -O2 "it's mine.cpp" -o mine
    said "province 'it'.''s mine.cpp'\$"
    run 2 try x86_64-w64-mingw32-clang.exe mine.c
    run 2 try javac Main.java
    said '"java Main"'
    [ ! -e ran ] || fail "no compiler to be run"

    # A program that runs a source is a solution, and so is one with a compiler's name.
    run 1 try true mine.c
    run 1 try gcc
}

test_line_ends() {
    shorten_ladder
    run 1 try sh -c 'while read -r line; do echo "$line"; done | "$0"' "$scholar"
    said '^FAIL .* without the last line end: ' 'some files lack it'

    run 1 try sh -c '! grep -q "$(printf "\r")" scholar.in && exec "$0"' "$scholar"
    said '^FAIL .* with CRLF line ends: ' 'getchar'
}

# Tries a command that, like one with an unset variable, is right or wrong whatever its input.
# It is right if the condition in $1 holds for RUN, the number of its run.
run_by_luck() {
    rm -f runs
    write_script lucky <<END
echo >>"$work/runs"
RUN=\$(wc -l <"$work/runs")
[ \$(($1)) = 1 ] || exec echo wrong
"$scholar" || printf 'Ada\\n15850\\n15850\\n'
END
    run 1 try ./lucky
}

test_luck_proves_no_cause() {
    shorten_ladder

    run_by_luck 'RUN == 3'
    never_said 'line end'
    run_by_luck 'RUN > 2 && RUN != 15'
    never_said 'line end'

    run_by_luck 'RUN != 3'
    said '^FAIL .* with CRLF'
    never_said getchar
}

test_line_end_after_the_count_in_java() {
    needs java javac
    cat >Main.java <<'END'
public class Main {
    public static void main(String[] arguments) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        String name = "";
        for (int left = in.nextInt(); left > 0; left--) {
            String[] row = in.nextLine().split(" ");
            if (Integer.parseInt(row[1]) > 80)
                name = row[0];
        }
        System.out.println(name + "\n8000\n8000");
    }
}
END
    javac Main.java || skip "javac does not work"
    run 1 try java Main
    said 'leaves its line end behind'
}

# As Java's nextInt and split do, this needs a blank after the count, and no space before the name.
test_line_end_after_a_count_that_needs_a_blank() {
    run 1 try sh -c 'head -n 1 | grep -q "^2[$(printf "\t\37")][AZ]" && printf "Ada\n8000\n8000\n"'
    said 'leaves its line end behind'
}

# Writes a solution called $1 that reads only rows like the pattern in $2. For any other it prints
# the text in $3.
write_one_form() {
    write_script "$1" <<END
if grep -q '$2' scholar.in; then scholar; else printf '$3'; fi
END
}
classic_row=' [YN] [YN] [0-9]'
province_row=' [a-zA-Z]* [YN]$'

test_solution_of_the_other_form() {
    write_one_form "my tests/it's" "$province_row" 'Ada\n0\n'
    long=$(printf %0130d 0)
    run 1 try "my tests/it's" "$long"
    said 'in the classic form' 'the province form' "try'* province 'my tests/it'.''s' $long\$"
    never_said 'known mistakes' 'six values'

    write_one_form mine "$classic_row" '\n0\n0\n'
    run 1 try province ./mine
    said 'in the province form' 'the classic form' "try'* \./mine\$"
}

test_other_form_needs_proof() {
    # It reads both forms, and has a fault in one.
    for answer in 'Ada\n800\n800\n' 'Ada 8000 8000\n'; do
        write_one_form mine "$province_row" "$answer"
        run 1 try ./mine
        never_said 'province'
    done

    # It passes only the other form's first case.
    run 1 try printf 'Ada\n8000\n'
    never_said 'province'
}

test_closed_pipe() {
    mkdir temporary
    TMPDIR=$work/temporary sh "$tests/try" true 2>said | true
    rmdir temporary || fail "no folder to be left"
}

# Prints the variables that the shell file in $1 sets.
variables_set_in() {
    grep -v '^ *#' "$1" | grep -oE '(^|[ ;(])[a-z_0-9]+=|(for|read -r)( [a-z_0-9]+)+' |
        tr -cs 'a-z_0-9' '\n'
}

test_shared_variables_have_one_home() {
    { variables_set_in "$tests/kit/state.sh" && variables_set_in "$tests/kit/common.sh"; } >shared
    printf '%s\n' data here >>shared

    for file in "$tests/try" "$tests"/kit/*.sh; do
        variables_set_in "$file" | cat shared - >known
        grep -v '^ *#' "$file" | grep -oE '\$\{?#?[a-z][a-z_0-9]*' | tr -d '${#' |
            grep -vxFf known | sed "s|^|${file##*/}: |"
    done >said
    [ ! -s said ] || fail "each of these to be in state.sh"
}

# Prints the file that state.sh gives for each variable, and then that variable.
list_setters() {
    awk '/^# Set by / { file = $4; sub(/[.:,]$/, "", file) }
         /^[a-z_]+=/ { sub(/=.*/, ""); print file, $0 }' "$tests/kit/state.sh"
}

test_shared_variables_have_one_setter() {
    list_setters >setters
    grep -qx 'verdict.sh verdict' setters || fail "state.sh to be understood"

    for file in "$tests/try" "$tests"/kit/*.sh; do
        [ "${file##*/}" != state.sh ] || continue
        variables_set_in "$file" | awk -v file="${file##*/}" '
            NR == FNR { setter[$2] = $1; next }
            $0 in setter && setter[$0] != file { print file ": " $0 }' setters -
    done >said
    [ ! -s said ] || fail "only the file that state.sh names to set each of these"
}

test_no_two_functions_share_a_name() {
    cat "$tests/try" "$tests"/kit/*.sh | grep -o '^[a-z_0-9]*()' | sort >names
    grep -qx 'judge()' names || fail "the kit to be understood"

    uniq -d names >said
    [ ! -s said ] || fail "each of these to be defined once"
}

# Prints the files in $work that the shell code on standard input names.
work_files_in() {
    grep -oE '\$work"?/[a-z][a-z.-]*[a-z]' | tr -d '"' | sort -u
}

test_shared_files_are_listed() {
    cat "$tests/kit/state.sh" "$tests/kit/common.sh" | work_files_in >listed
    for file in "$tests/try" "$tests"/kit/*.sh; do
        grep -v '^ *#' "$file" | work_files_in
    done | sort | uniq -d | grep -vxFf listed >said
    [ ! -s said ] || fail "each of these to be in state.sh"

    grep -l '> *"$work/input"' "$tests/try" "$tests"/kit/*.sh >said
    [ "$(cat said)" = "$tests/kit/run.sh" ] || fail "only run.sh to write the input"
}

"test_$3"
