#!/bin/sh
# Tests of the folder in which ../try runs a command. harness.sh says how to run one.
# shellcheck disable=SC2016 # the quoted commands are for other shells
# shellcheck source-path=SCRIPTDIR
. "$(dirname "$0")/harness.sh"
use_built_wrong

# Each argument must be a file that still says "mine".
expect_untouched() {
    for file; do
        [ "$(cat "$file")" = mine ] || fail "$file to be untouched"
    done
}

# A command that passes only the first cases, to keep a test short.
answer='printf "Ada\n8000\n8000\n"; '

test_contest_files() {
    echo mine >scholar.in && echo mine >scholar.out
    shorten_ladder 01-read 02-western
    run 0 try sh -c '"$0" scholar.in >scholar.out' "$scholar"
    said '^note: Luogu would fail it' 'It reads scholar.in and writes scholar.out' \
        '^note: it suits the contest' '^All .* pass\.$'

    # The answer to one case must not be taken for the next.
    run 1 try sh -c '[ -f "$1" ] || "$0" scholar.in >scholar.out; : >"$1"' "$scholar" "$work/ran"
    said '^FAIL 02-.*: no output$'
    expect_untouched scholar.in scholar.out
}

test_one_contest_file() {
    shorten_ladder
    run 0 try "$scholar" scholar.in
    said 'It reads scholar.in, but writes standard output' 'suits none' 'pass, but see the warning'
    run 0 try sh -c '"$0" >scholar.out' "$scholar"
    said 'It writes scholar.out, but reads standard input' 'suits none' 'pass, but see the warning'

    # This one suits every judge.
    run 0 try sh -c '[ ! -f scholar.in ] || exec <scholar.in >scholar.out; "$0"' "$scholar"
    never_said warning note
}

test_writes() {
    mkdir -p data/deep && ln -s data/target linked
    set -- out.txt .hidden "my tests/a b" data/deep/out data/target linked
    for file; do echo mine >"$file"; done

    run 1 try sh -c 'for file; do [ -s "$file" ] && echo lost >"$file" || exit; done
        : >new && : >data/new && '"$answer" sh "$@"
    expect_first_cases_passed
    expect_untouched "$@"
    if [ -e new ] || [ -e data/new ]; then fail "no new file"; fi
}

test_large_things_are_links() {
    dd if=/dev/null of=large bs=1024 seek=4097 2>/dev/null
    echo mine >out.txt
    (cd "my tests" && awk 'BEGIN { while (n++ < 500) print n }' | xargs touch)

    run 1 try sh -c '[ -L large ] && [ -L "my tests" ] && echo lost >out.txt || exit; '"$answer"
    expect_first_cases_passed
    expect_untouched out.txt
}

test_relative_paths() {
    # As `java Main` does, this finds its parts from the folder that it runs in.
    echo 'exec ../real classic flags-swapped' >"my tests/.main"
    ln -s "$wrong" real && cd "my tests" && mkdir sh || exit 1
    run 1 try sh .main
    said '^FAIL ..-western-flag-is-not-the-leader-flag: '
}

test_linked_program() {
    mkdir .home && echo "$answer" >.home/part
    echo '. "$(dirname "$(readlink -f "$0")")/part"' | write_script .home/program
    ln -s .home/program program
    run 1 try ./program
    expect_first_cases_passed
}

test_temporary_folder_inside() {
    export TMPDIR="$work/my tests"
    run 1 try sh -c '[ -z "$(find "my tests" -name root)" ] || exit; '"$answer"
    expect_first_cases_passed
}

# As in Git Bash, ln copies and ulimit fails.
test_git_bash() {
    mkdir bin && PATH=$work/bin:$PATH
    echo "echo \"\$*\" >>'$work/linked'; shift; cp -R \"\$@\"" | write_script bin/ln
    echo 'exec sh -c '\''ulimit() { echo no limit >&2; return 1; }; . "$0"'\'' "$@"' |
        write_script bin/git-bash
    shell=git-bash

    echo '[ ! -e ../linked ] && . ./part && echo lost >out.txt' >main
    cd "my tests" && echo mine >out.txt && echo "$answer" >part || exit 1
    run 1 try sh ../main
    expect_first_cases_passed
    never_said 'no limit'
    expect_untouched out.txt
    [ "$(wc -l <../linked)" -eq 1 ] || fail "ln to be tried only once"
}

"test_$3"
