# What try and gaps share. They set $here, their own folder, and $data, the one above the kit.
#   $scholar     the program, or empty if it is neither built nor installed
#   $work        a new folder, which is removed at the end
#   $newline     an LF
#   $own_locale  what LC_ALL was, for the user's own program and compiler

# A name or an output may be in any encoding, so our tools take all text as bytes. A compiler then
# speaks English too, in which its errors can be picked out.
# shellcheck disable=SC2034 # gaps has no use for it
own_locale=${LC_ALL-}
export LC_ALL=C

newline='
'

# Copies standard input with each control character but tab and LF as a question mark.
printable() {
    tr '\0-\10\13-\37\177' '?'
}

# Ends the script with the message in $1, for trouble that is no verdict.
give_up() {
    printf '%s\n' "$1" | printable >&2
    exit 2
}

is_program() {
    case $1 in
    */*) [ -f "$1" ] && [ -x "$1" ] ;;
    *) command -v "$1" >/dev/null ;;
    esac
}

# Builds the kit's wrong solution as $work/wrong. $1 is the option that says how far to optimise.
build_wrong_solution() {
    cat "$data"/kit/wrong*.c >"$work/wrong.c" # one file compiles in less time than five
    compile_ours "$1" -I"$data/kit" -o "$work/wrong" "$work/wrong.c"
}

scholar=$(PATH=$here:$here/../build:$PATH command -v scholar)
work=$(mktemp -d) && work=$(CDPATH='' cd "$work" && pwd -P) || exit 2
trap 'rm -rf "$work"' EXIT
trap 'exit 2' HUP INT PIPE TERM
