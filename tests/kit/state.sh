# For try: every variable that one of its files sets and another reads, but for those of common.sh.
# Only the file that is named sets it. Any other variable belongs to the one file that uses it.
# A test holds the kit to this.

# Constants
newline='
'
most_output=20480000 # the bytes that a solution may write to one file

# Set by try: where on the ladder the solution is.
dialect=classic # or province
cases=          # the folder of that dialect's ladder
case=           # the path of the *.in that is being run, or that failed
form=           # how $work/input differs from that file, in words; empty if it does not
passed=0        # how many cases of the ladder have passed

# Set by source.sh. All are empty if the student gave a command.
sources=  # the student's file and the words after it, one on each line
language= # c or c++
standard= # the options that chose the standard of the first build; empty if none did

# Set by stage.sh.
stage= # the folder in which the solution runs

# Set by run.sh, after each run.
output= # the file that holds what the run printed

# Set by verdict.sh, for $case. The last two hold only after a fault.
verdict= # the fault, in words; empty if there is none
got=     # what the solution printed, as judges see it
wanted=  # what it should have printed

# Set by sanitizers.sh.
finding=               # the last error that the sanitizers found; empty if there is none
has_memory_error=false # an error was in the use of memory, and so may have caused any output
