# For try: a C or C++ program as the compiler sees it, so without comments, system headers and what
# #if leaves out. In such a listing, each line begins with its file:line and a tab. Each header of
# the student's also has an empty line 0.

# list_code OPTIONS WORDS
# The system writes some of its macros, such as assert, tolower and __TIME__, in several ways. That
# is no difference in the student's code, so each listing gets the same way. Our assert.h needs -I,
# since musl-gcc puts its own headers before any -isystem.
list_code() {
    compile_sources "$1" "$2" -I"$data/kit/headers" -O2 -U_FORTIFY_SOURCE \
        -D__DATE__=__DATE__ -D__TIME__=__TIME__ -w -E 2>/dev/null | awk -f "$data/kit/code.awk"
}

# list_ladder_code [WORD]
# As list_code, for the build that climbs the ladder. WORD comes after the student's own words.
list_ladder_code() {
    list_code "-DONLINE_JUDGE $standard" "$ladder_words${1-}"
}

# The functions below read a listing on standard input.

# Prints each header of the student's. A copy of bits/stdc++.h only stands in for GCC's own.
list_headers() {
    awk -F '\t' 'sub(/:0$/, "", $1) && $1 !~ /bits\/stdc[+][+][.]h$/ && !seen[$1]++ { print $1 }'
}

# Prints the lines that the listing in the file $1 lacks. An assert without a call does not count.
list_lines_not_in() {
    LISTING=$1 awk '
        # Each call gets a brace, so that the asserts with none inside are those without a call.
        function without_idle_asserts(line) {
            gsub(/([A-Za-z0-9_)>]|\]) *\(/, "&{", line)
            gsub(/ *ASSERT_(ON|OFF) *[{][^{}]*[}] *;?/, "", line)
            return line
        }

        BEGIN {
            while ((getline line <ENVIRON["LISTING"]) > 0)
                is_there[without_idle_asserts(line)] = 1
        }
        { code = without_idle_asserts($0) }
        !(code in is_there) && code !~ /^[^\t]*\t[ \t]*$/'
}

# Prints the first place with a string that names ONLINE_JUDGE. The path of a file does not end so.
find_online_judge() {
    awk -F '\t' '/ONLINE_JUDGE["=]/ { print $1; exit }'
}

# Prints the first place with an optimize pragma or attribute.
find_optimize() {
    awk -F '\t' '
        { gsub(/"[^"]*"/, "") }
        /\t *# *pragma[ \t]+GCC[ \t]+optimize/ ||
        /(__attribute(__)? *\( *\(([^;{]*,)?|gnu *::) *(__)?optimize(__)? *\(/ { print $1; exit }'
}
