# What the tests in this folder share. Each function test_NAME in the other files is a test, and
# runs in a new folder of no importance. Usage: sh FILE SCHOLAR WRONG NAME
set -u
tests=$(dirname "$(dirname "$0")")
scholar=$1
wrong=$2
shell="sh"
PATH=$(dirname "$scholar"):$PATH
work=$(mktemp -d) || exit 1
trap 'rm -rf "$work"' EXIT
mkdir "$work/my tests" && cd "$work" || exit 1

# run STATUS SCRIPT ARGUMENT...
run() {
    wanted=$1
    script=$2
    shift 2
    $shell "$tests/$script" "$@" >said 2>&1
    [ $? = "$wanted" ] || fail "status $wanted"
}

# Each argument must match a line of what was said.
said() {
    for pattern; do
        grep -q -e "$pattern" said || fail "a line like $pattern"
    done
}

# No argument may match a line of what was said.
never_said() {
    for pattern; do
        ! grep -q -e "$pattern" said || fail "no line like $pattern"
    done
}

# Exactly $1 warnings must have been given.
expect_warnings() {
    [ "$(grep -c '^warning' said)" = "$1" ] || fail "$1 warning(s)"
}

# For try on a solution that always gives the first case's answer.
expect_first_cases_passed() {
    said '^FAIL 0[2-9]-.*: wrong answer$'
}

# Has the scripts climb a ladder of only the classic cases that match the patterns in the arguments,
# and the two that try needs for line ends. That keeps a test short. The other ladder stays whole.
shorten_ladder() {
    mkdir -p .short/cases/classic && cp -R "$tests/try" "$tests/kit" .short || exit 1
    cp -R "$tests/cases/province" .short/cases || exit 1
    for pattern in all-five-awards second-row "$@"; do
        cp "$tests"/cases/classic/*"$pattern"* .short/cases/classic || exit 1
    done
    tests=$work/.short
}

# The first pattern must match an earlier line of what was said than the second does.
said_in_order() {
    sed -n "/$1/,\$p" said | grep -q -e "$2" || fail "$1, and then $2"
}

fail() {
    echo "expected $1, after:"
    cat said
    exit 1
}

# CTest lists a test that ends here as skipped.
skip() {
    echo "skipped: $1"
    exit 77
}

# Skips the test unless each argument names a program.
needs() {
    for tool; do
        command -v "$tool" >/dev/null || skip "there is no $tool"
    done
}

# Has the scripts run by BusyBox's shell, with BusyBox's tools.
use_busybox() {
    needs busybox
    mkdir "$work/.busybox"
    for tool in awk cmp cp find grep head ln sed timeout tr; do
        ln -s "$(command -v busybox)" "$work/.busybox/$tool"
    done
    PATH=$work/.busybox:$PATH
    shell="busybox sh"
}

# Has the scripts use the awk that macOS has, which Debian calls original-awk.
use_awk_of_macos() {
    needs original-awk
    mkdir "$work/.macos" && ln -s "$(command -v original-awk)" "$work/.macos/awk"
    PATH=$work/.macos:$PATH
}

# Makes standard input a shell script with the path in $1.
write_script() {
    { echo '#!/bin/sh' && cat; } >"$1" && chmod +x "$1"
}

# Makes CC a compiler that only copies the wrong solution, which try would otherwise build in each
# run that fails. That keeps a test short.
use_built_wrong() {
    write_script "$work/.cc" <<END
while [ "\$1" != -o ]; do shift; done
cp "$wrong" "\$2"
END
    export CC="$work/.cc"
}
