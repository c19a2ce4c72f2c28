# For try: a comparison that the C++ library has proved to be broken, as it is true of equal
# students. This hides in which cases that can lead a sort out of its range.

is_proved_broken=false

# GCC's std::sort can leave its range only if that is longer than this.
longest_safe_sort=16

# Warns of the comparison that has just been reported in the case called $1. A student who turns the
# library's checks on has them in every build, so it may be reported again.
note_comparison() {
    $is_proved_broken || read_report | keep_finding "$1"
    is_proved_broken=true
}

has_broken_comparison() {
    $is_proved_broken
}

# Whether a broken comparison can lead a sort astray in $case.
has_unsafe_sort() {
    $is_proved_broken && [ "$(head -n 1 "$case")" -gt $longest_safe_sort ]
}
