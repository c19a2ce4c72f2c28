# For try: every variable and every file in $work that one of its files sets and another reads, but
# for those of common.sh. Only the file that is named sets it. Any other belongs to the one file
# that uses it. Tests hold the kit to this.

# Set by state.sh: constants.
carriage_return=$(printf '\r')
most_output=20480000 # the bytes that a solution may write to one file
repeats=12           # how many runs in a row must agree before they show anything
tab=$(printf '\t')

# Set by state.sh: the statuses of a check for a judge, from best to worst.
suits=0
may_fail=1
would_fail=2

# Set by try: what it was given, and where on the ladder the solution is.
dialect=classic # or province
typed=          # the words after the dialect, as the student would type them again
cases=          # the folder of that dialect's ladder
case=           # the path of the *.in that is being run, or that failed
form=           # how the input differs from that file, in words; empty if it does not
passed=0        # how many cases of the ladder have passed

# Set by words.sh. Each list has a word on each line.
compiler_words=        # the command that runs the compiler
ladder_words=          # what the builds that climb the ladder get
judge_words=           # those that a judge gets too: one source, a standard, paths and libraries
other_sources=         # those that are further files
unknown_words=         # what no build gets, since it might write a file
has_own_standard=false # one of the words chooses the standard

# Set by source.sh. $source_file is empty if the student gave a command.
#   $work/solution  the first build
source_file= # the student's file
language=    # c or c++
compiler=    # what CC or CXX says
build_log=   # the file that holds the compiler's warnings on the first build
standard=    # the option that we chose for the standard of the first build; empty if we chose none

# Set by stage.sh.
stage= # the folder in which the solution runs

# Set by run.sh.
#   $work/input       what each run reads. Any experiment may change it, by set_input.
#   $work/judged.err  the standard error of the last run that got a verdict
#   $work/probe.out   the standard output of the last experiment
#   $work/second.out  the same, of the last run of a further build
#   $work/second.err  the standard error of that run
output= # the file that holds what the last run printed

# Set by verdict.sh, for $case. The last two hold only after a fault.
verdict= # the fault, in words; empty if there is none
got=     # what the solution printed, as judges see it
wanted=  # what it should have printed

# Set by judges.sh, for the judge that is being checked.
#   $work/judge.code   what list_code prints for its build
#   $work/ladder.code  the same for the ladder's build, with which it is compared
streams= # its input and output: standard or files
traits=  # what else is known of it, with commas between
