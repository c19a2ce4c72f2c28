# For try: whether the sanitized build may have the checks of GCC's C++ library. Their macro has
# the library check each index, range and comparison, but it can change the student's program too.

# Whether the macro in $1 leaves the student's code as it is. An #ifdef may ask for it.
keeps_code() {
    [ "$(list_ladder_code)" = "$(list_ladder_code "$1")" ]
}

# Whether the build takes in compiled code: an object file, or any library but that for maths.
links_compiled_code() {
    {
        printf %s "$other_sources" | while read -r file; do is_source "$file" || echo object; done
        printf %s "$ladder_words" | grep -e '^-l' | grep -vx -e -lm
    } | grep -q .
}

# Prints the option that turns the checks on, if it is safe. It gives a vector another layout, which
# code that was compiled without it would misread.
option_for_checks() {
    set -- -D_GLIBCXX_DEBUG
    if [ "$language" = c++ ] && ! links_compiled_code && keeps_code "$1"; then echo "$1"; fi
}
