# For try: text as a student sees it in a report.

# Copies standard input through sed with the arguments, and with each NUL as <NUL>. Neither sed nor
# the shell can hold a NUL, so it is first made byte 1. A real byte 1 becomes byte 2, which shows in
# the same way.
byte_1=$(printf '\1')
edit_output() {
    head -c "$most_output" | tr '\0\1' '\1\2' | sed -e "s/$byte_1/<NUL>/g" "$@"
}

# Prints the arguments as a student would type them.
spell_words() {
    spelled=
    for word; do
        case $word in
        '' | *[!A-Za-z0-9_./:=+,@-]*) word=\'$(printf '%s\n' "$word" | sed "s/'/'\\\\''/g")\' ;;
        esac
        spelled="$spelled $word"
    done
    printf '%s\n' "${spelled# }"
}

# Prints how a command line begins that runs this script for the dialect in $1.
spell_script() {
    if [ "$1" = classic ]; then spell_words "$0"; else spell_words "$0" "$1"; fi
}

# Prints the command line that gives the arguments to this script.
spell_command() {
    printf '%s %s\n' "$(spell_script "$dialect")" "$(spell_words "$@")"
}

# Prints standard input under the title in $1. It may hold a command to copy, so none of it is cut.
show_whole() {
    echo "$1:"
    sed 's/^/    /' | printable
}

utf8_mark=$(printf '\357\273\277')
utf16_mark=$(printf '\377\376')

# show TITLE [FILE]
# Prints standard input, if there is any, under TITLE. What is invisible is made to show.
# Long text keeps its start and its end, and so does a long line: the last row often decides.
# After such a cut, it names the FILE that holds the whole text.
show() {
    edit_output -e "s/$utf8_mark/<byte order mark>/g" -e "s/^$utf16_mark/<byte order mark>/" \
        -e "s/$carriage_return/<CR>/g" |
        FILE=${2-} awk -v title="$1" '
            function shortened(line) {
                if (length(line) <= 123)
                    return line
                is_cut = 1
                head = substr(line, 1, 80)
                tail = substr(line, length(line) - 39)

                # No part of a UTF-8 character may stay at the cut.
                sub(lead_byte other_bytes "$", "", head)
                sub("^" other_bytes, "", tail)
                return head "..." tail
            }

            BEGIN {
                first = 6 # --explain has six lines for a student
                last = 12
                lead_byte = "[\300-\377]"
                other_bytes = "[\200-\277]*"
            }
            NR == 1 { print title ":" }
            NR <= first { print "    " shortened($0) }
            { kept[NR % last] = $0 }

            END {
                from = first + 1
                if (NR > first + last) {
                    print "    ..."
                    is_cut = 1
                    from = NR - last + 1
                }
                for (i = from; i <= NR; i++)
                    print "    " shortened(kept[i % last])
                if (is_cut && ENVIRON["FILE"] != "")
                    print "the whole " title " is in " ENVIRON["FILE"]
            }' | printable
}
