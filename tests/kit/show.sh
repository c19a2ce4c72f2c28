# For try: text as a student sees it in a report.

# Prints standard input, if there is any, under the title in $1. What is invisible is made to show.
# Long text keeps its start and its end, and so does a long line: the last row often decides.
show() {
    head -c "$most_output" | printable |
        LC_ALL=C sed -e "s/$(printf '\357\273\277')/<byte order mark>/g" \
            -e "s/^$(printf '\377\376')/<byte order mark>/" |
        LC_ALL=C awk -v title="$1" '
            function shortened(line) {
                if (length(line) <= 123)
                    return line
                return substr(line, 1, 80) "..." substr(line, length(line) - 39)
            }

            BEGIN { first = 6; last = 12 } # --explain has six lines for a student
            NR == 1 { print title ":" }
            NR <= first { print "    " shortened($0) }
            { kept[NR % last] = $0 }

            END {
                from = first + 1
                if (NR > first + last) {
                    print "    ..."
                    from = NR - last + 1
                }
                for (i = from; i <= NR; i++)
                    print "    " shortened(kept[i % last])
            }'
}
