# For try: turns a sanitizer's report into the student's file:line and the kind of error. An abort
# that GCC's C++ library has given a reason for is told by that reason.
# For an error of memory inside a sort of C++, it adds the line of the call and what to check.
#   SOURCES      in the environment: the student's source files, one on each line
#   VERDICT      the same: what the ordinary build got for this case, or empty if it passed
#   UNSAFE_SORT  the same: not empty if a broken comparison can lead a sort astray in this case

BEGIN {
    # The status is 0 if there is no report, or if the student's program may not be to blame.
    # Otherwise it is one of these. It is 1 or 2 only if awk fails.
    minor_error = 3       # one that does little harm, such as a signed overflow
    grave_error = 4       # one that can cause anything: an error of memory, or a missing return
    failed_check = 5      # the library has refused an index or the like, which is as grave
    broken_comparison = 6 # the library has refused a comparison
    stray_sort = 7        # any error inside an unsafe sort; nothing is printed for it

    source_count = split(ENVIRON["SOURCES"], sources, "\n")

    plain["stack-buffer-overflow"] = "a read or write outside a local array"
    plain["stack-buffer-underflow"] = plain["stack-buffer-overflow"]
    plain["dynamic-stack-buffer-overflow"] = plain["stack-buffer-overflow"]
    plain["global-buffer-overflow"] = "a read or write outside a global or static array"
    plain["heap-buffer-overflow"] = "a read or write outside allocated memory"
    plain["container-overflow"] = "an index or a range lies outside a vector, a string or the like"
    plain["heap-use-after-free"] = "a use of memory that was freed"
    plain["SEGV"] = "a read or write through a bad pointer or index"
    plain["stack-overflow"] = "the stack is full, from deep recursion or a huge local array"
    plain["ABRT"] = "an abort, as from a failed assert or an uncaught exception"
}

# The student's file:line if `text` names one, or else "". Reports give other folders than the
# command line does, so only the last part of a path counts.
function place_in(text,    i, name, at, rest) {
    text = " " text
    for (i = 1; i <= source_count; i++) {
        name = sources[i]
        sub(/.*\//, "", name)
        at = index(text, "/" name ":")
        if (at == 0)
            at = index(text, " " name ":")
        rest = substr(text, at + length(name) + 2)
        if (at > 0 && match(rest, /^[0-9]+/))
            return sources[i] ":" substr(rest, 1, RLENGTH)
    }
    return ""
}

# A sort that leaves its range fails in whatever code of the student's next copies or compares. A
# bad index in that code gives the same report, so the advice cannot say which of them is to blame.
function advise_on_sort(    inner_code) {
    inner_code = place == sort_call ? "the rest of that line" : place
    print "It happens inside the sort that " sort_call " calls."
    print "If " inner_code " is right, check the range that you give the sort,"
    print "and that the comparison is false for equal students: write >, not >=."
    print "It may never be true both ways round, as a.m > b.m || a.id < b.id is."
}

# Whether the library's reason is an index or a range. A singular iterator is one that has gone
# stale, wherever it points.
function is_out_of_range() {
    if (reason ~ /^attempt to (subscript|advance|retreat|dereference) /)
        return reason !~ / singular /
    return reason ~ /^Assertion '__(pos|n) <=? /
}

function tell_reason() {
    if (is_out_of_range())
        print place ": " plain["container-overflow"]
    else
        print place ": a check in the C++ library failed"
    print "The library says: " reason
}

# The library's reason comes before the report of its abort. It runs up to an empty line. A student
# may print "Error:" too, but not below the library's "In function:".
$0 == "" { is_in_reason = 0 }
is_in_reason { reason = reason $0 }
$0 == "In function:" { has_function = 1 }
has_function && sub(/^Error: /, "") {
    reason = $0
    is_in_reason = 1
}

# The library's assertions stand in its headers. A student's own opens its quote with another mark.
index($0, "/c++/") && match($0, /Assertion '.*' failed\.$/) { reason = substr($0, RSTART) }

kind == "" && match($0, /:[0-9]+: runtime error: /) {
    kind = substr($0, RSTART + RLENGTH)
    is_of_memory = kind ~ /out of bounds|pointer|address/
}

kind == "" && match($0, /==ERROR: AddressSanitizer: /) {
    kind = substr($0, RSTART + RLENGTH)
    sub(/(:| on | \().*/, "", kind)
    if (kind == "ABRT" && reason != "")
        kind = reason ~ /irreflexive/ ? "comparison" : "library"
    is_of_memory = kind !~ /^(ABRT|FPE|comparison)$/
}

# The calls that led to the error come first, the innermost on top. An empty line ends them.
kind != "" && $0 == "" { exit }
kind != "" && place == "" { place = place_in($0) }

# The student's first line after the library's sort is the one that calls it.
is_in_sort && sort_call == "" { sort_call = place_in($0) }
kind != "" && /[ :](stable_)?sort[<[]/ && place_in($0) == "" { is_in_sort = 1 }

END {
    if (sort_call != "" && ENVIRON["UNSAFE_SORT"] != "")
        exit stray_sort

    # The sanitizers use more stack, and can abort or crash of their own accord.
    needs_a_crash = kind == "stack-overflow" || kind == "ABRT"
    if (kind == "" || (needs_a_crash && ENVIRON["VERDICT"] !~ /^(crash|hang)/))
        exit
    if (place == "" && (needs_a_crash || kind == "SEGV"))
        exit

    if (place == "")
        place = sources[1]
    if (kind == "comparison") {
        print place ": the comparison is true of a student and that same student"
        print "Write > or <, not >= or <=."
        print "A tie must give false."
        print "Unlike in qsort, -1 counts as true."
        exit broken_comparison
    }

    if (kind == "library")
        tell_reason()
    else
        print place ": " ((kind in plain) ? plain[kind] " (" kind ")" : kind)
    if (is_of_memory && sort_call != "")
        advise_on_sort()

    if (kind == "library")
        exit failed_check
    if (is_of_memory || kind ~ /without returning a value/)
        exit grave_error
    exit minor_error
}
