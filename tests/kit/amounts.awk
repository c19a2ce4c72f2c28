# For try: which awards explain a wrong amount for one student. No two sets of awards have the same
# sum, so an amount tells which ones were paid.
#   paid, due  the two amounts, which differ

# Sets won[i] for each award in `amount`. Returns whether they add up to all of it.
function split_into(amount, won,    i) {
    for (i = 1; i <= awards; i++) {
        won[i] = amount >= yuan[i]
        amount -= won[i] * yuan[i]
    }
    return amount == 0
}

# The names of the awards that are in `these` but not in `those`.
function names_of(these, those,    i, names) {
    for (i = 1; i <= awards; i++) {
        if (these[i] && !those[i])
            names = names (names == "" ? "" : " and ") award[i]
    }
    return names
}

function explain_extra(extra) {
    print "The difference points to " extra ", paid though not due."
    print "Check the condition. In C, C++ and Java, a ; just after if (...) pays everybody."
}

function explain_missing(missing) {
    print "The difference points to " missing ", due but not paid."
    print "Check the condition, and the values that it tests."
    if (paid > 0)
        print "Awards add up, so check also that each has its own if and +=, with no else."
}

function explain_swap(extra, missing) {
    print "That is as if it paid " extra " in place of " missing "."
    print "Check the amount and the condition of each."
}

function explain_odd_amount(all_due) {
    print "No awards add up to " paid ". Check the amounts you typed, and that sums start at 0."
    if (all_due != "")
        print "Begin with what is due here: " all_due "."
}

BEGIN {
    awards = split("academician may-fourth excellence western contribution", award)
    split("8000 4000 2000 1000 850", yuan)
    split("", none)

    split_into(due, is_due)
    is_a_sum = split_into(paid, is_paid)
    extra = names_of(is_paid, is_due)
    missing = names_of(is_due, is_paid)

    print "It pays " paid ", but " due " is due."
    if (!is_a_sum)
        explain_odd_amount(names_of(is_due, none))
    else if (missing == "")
        explain_extra(extra)
    else if (extra == "")
        explain_missing(missing)
    else
        explain_swap(extra, missing)
}
