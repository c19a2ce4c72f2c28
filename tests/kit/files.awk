# For try: the files that a C or C++ program names. It reads what list_code prints. For each name it
# prints four fields with tabs between them:
#   stdin, stdout or stderr if freopen makes the file that stream; read, write or open if it is
#     opened otherwise; or else named
#   outside if the name may lead out of the folder in which the program runs, or else inside
#   the name
#   words for the student that say where it stands
#
#   OUTSIDE  in the environment: a pattern for a path that leads out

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

# What is done with a name that has this code before and after it.
function use_of(before, after) {
    if (before !~ /(open|fstream([ \t]+[A-Za-z0-9_]+)?)[ \t]*[({][ \t]*$/)
        return "named"

    sub(/;.*/, "", after)
    if (before ~ /freopen[ \t(]*$/ && match(after, /std(in|out|err)/))
        return substr(after, RSTART, RLENGTH)
    if (before ~ /ifstream[^;]*$/ || after ~ /^[ \t]*,[ \t]*"r/)
        return "read"
    if (before ~ /ofstream[^;]*$/ || after ~ /^[ \t]*,[ \t]*"[wa]/)
        return "write"
    return "open"
}

function note_name(name, use, where,    is_outside) {
    # A failed assert prints the path of its source.
    if (index(where, name ":") == 1)
        return

    gsub(/\/dev\//, "dev:", name)
    is_outside = name ~ ENVIRON["OUTSIDE"]
    if (is_outside || (use != "named" && name !~ /^dev:/))
        printf "%s\t%s\t%s\t%s: %s \"%s\"\n", use, is_outside ? "outside" : "inside", name, where,
            use == "named" ? "names" : "opens", name
}

# A call may run over lines, so the lines beside a string count too.
function scan_line(n,    before, rest, name) {
    before = code[n - 1]
    rest = code[n]
    while (match(rest, strings)) {
        before = before substr(rest, 1, RSTART - 1)
        name = substr(rest, RSTART + 1, RLENGTH - 2)
        rest = substr(rest, RSTART + RLENGTH)

        gsub(/"[ \t]*"|\t/, "", name)
        note_name(name, use_of(before, rest code[n + 1] code[n + 2]), place[n])
        before = ""
    }
}

END {
    for (n = 1; n <= NR; n++)
        scan_line(n)
}
