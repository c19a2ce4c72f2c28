# For try: turns what the preprocessor prints into the listing that code.sh describes.

# The file in a line marker. Clang writes each byte past ASCII there as \ and three octal digits.
function file_in(marker,    name, code) {
    sub(/^[^"]*"/, "", marker)
    sub(/"[^"]*$/, "", marker)

    while (match(marker, /\\([0-7][0-7][0-7]|.)/)) {
        code = substr(marker, RSTART + 1, RLENGTH - 1)
        if (RLENGTH == 4)
            code = sprintf("%c", substr(code, 1, 1) * 64 + substr(code, 2, 1) * 8 + substr(code, 3))
        name = name substr(marker, 1, RSTART - 1) code
        marker = substr(marker, RSTART + RLENGTH)
    }
    return name marker
}

# GCC breaks a line at each macro of the system, such as stdin. This joins it again.
function add(place, text) {
    if (place != last_place)
        printf "%s%s\t", (last_place == "" ? "" : "\n"), place
    printf " %s", text
    last_place = place
}

# After the file's name, a 1 says that the file begins here, and a 3 that it is the system's. The
# kit's own header stands in for one of those.
/^# [0-9]+ "/ {
    line = $2
    file = file_in($0)
    if ($0 ~ /" 1 3( 4)?$/ || file ~ /\/kit\/headers\/assert\.h$/)
        is_system[file] = 1
    else if ($0 ~ /" 1$/ && file !~ /^</)
        add(file ":0", "")
    next
}

# With -g3, GCC prints the definition of each macro too, but only its uses are code.
NF > 0 && !(file in is_system) && !/^#(define|undef) / { add(file ":" line, $0) }

{ line++ }

END { print "" }
