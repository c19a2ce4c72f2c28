# What the tests of ../try's notes on the judges share. It needs harness.sh and sources.sh.

# try_with FILE TOP START [WORD]...
# Tries a FILE that passes, with TOP above main and START at the start of it. Its ladder is the
# shortest, so that it can tell the two answers apart by the count.
try_with() {
    cat >"$1" <<END
#include <stdio.h>
#include <stdlib.h>
$2
int main(void) {
$3
    puts(getchar() == '2' ? "Ben\n2000\n2000" : "Ada\n15850\n15850");
    return 0;
}
END
    file=$1
    shift 3
    run 0 try "$file" "$@"
}

# The arguments are the notes, in order, and there may be no other. Each is the name of a judge that
# would fail the solution, or the name and a ? for one that may.
expect_notes_on() {
    notes=$(sed -n -e 's/^note: \(.*\) would fail it.*/\1/p' \
        -e 's/^note: \(.*\) may fail it.*/\1?/p' said)
    [ "$notes" = "$(printf '%s\n' "$@")" ] || fail "notes on just these: $*"
}

# Runs the command that the first note gives. It must end with the status in $1.
follow_advice() {
    advice=$(sed -n '/To try it:$/{n;p;q;}' said)
    [ -n "$advice" ] || fail "a command to try"
    eval "$shell $advice" >said 2>&1
    [ $? = "$1" ] || fail "status $1 from $advice"
}

shorten_ladder second-row
build_only_once
