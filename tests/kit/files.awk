# For try: the files that a C or C++ program opens. It reads what list_code prints. For each name it
# prints three fields with tabs between them:
#   stdin, stdout or stderr if freopen makes the file that stream; or else read, write or open
#   the name
#   words for the student that say where it stands

BEGIN {
    FS = "\t"
    string = "\"([^\"\\\\]|\\\\.)*\""
    strings = string "([ \t]*" string ")*" # side by side, they are one string
}

{
    place[NR] = $1
    code[NR] = substr($0, length($1) + 2)
    gsub(/'\\?"'/, "", code[NR]) # a quote as a character begins no string
}

# What is done with a name that has this code before and after it; "" if it is not opened.
function use_of(before, after) {
    if (before !~ /(open|fstream([ \t]+[A-Za-z0-9_]+)?)[ \t]*[({][ \t]*$/)
        return ""

    sub(/;.*/, "", after)
    if (before ~ /freopen[ \t(]*$/ && match(after, /std(in|out|err)/))
        return substr(after, RSTART, RLENGTH)
    if (before ~ /ifstream[^;]*$/ || after ~ /^[ \t]*,[ \t]*"r/)
        return "read"
    if (before ~ /ofstream[^;]*$/ || after ~ /^[ \t]*,[ \t]*"[wa]/)
        return "write"
    return "open"
}

# A call may run over lines, so the lines beside a string count too.
function scan_line(n,    before, rest, name, use) {
    before = code[n - 1]
    rest = code[n]
    while (match(rest, strings)) {
        before = before substr(rest, 1, RSTART - 1)
        name = substr(rest, RSTART + 1, RLENGTH - 2)
        rest = substr(rest, RSTART + RLENGTH)

        gsub(/"[ \t]*"|\t/, "", name)
        use = use_of(before, rest code[n + 1] code[n + 2])
        if (use != "" && name !~ /^\/dev\//)
            printf "%s\t%s\t%s: opens \"%s\"\n", use, name, place[n], name
        before = ""
    }
}

END {
    for (n = 1; n <= NR; n++)
        scan_line(n)
}
