# For try: whether a command can be run, what to type if it cannot, and what it runs.

# Prints how to run the Java source in $1, if it has a package line. Its class must then lie in the
# package's folder, and be called by its full name.
advise_on_package() {
    package=$(awk '$1 == "package" { sub(/;.*/, "", $2); print $2; exit }' <"$1")
    [ -n "$package" ] || return

    cat <<END
Compile it with "javac -d . $1", then give the command "$java $package.$stem".
Judges run a class that has no package, so delete that line before you submit.
END
}

# Prints how to run the file in $1. Its language counts before its mode, because every file on a
# Windows disk is marked executable. The options are those of Luogu.
advise_on() {
    folder=$(dirname "$1")
    stem=$(basename "${1%.*}")
    java=java
    [ -z "$(find_question_in "$1" 2>/dev/null)" ] || java="java -DONLINE_JUDGE"
    if [ "$folder" = . ]; then class=$stem; else class="-cp $folder $stem"; fi

    case $(printf %s "$1" | tr '[:upper:]' '[:lower:]') in
    *.java)
        advice=$(advise_on_package "$1") ||
            advice="Compile it with \"javac $1\", then give the command \"$java $class\"."
        ;;
    *.class) advice="Give the command \"$java $class\"." ;;
    *.jar) advice="Give the command \"$java -jar $1\"." ;;
    *.pas | *.pp)
        advice="Compile it with \"fpc -dONLINE_JUDGE $1\", then give the command \"$folder/$stem\".
For Vijos, compile it without that option and try it again."
        ;;
    *.py) advice="Give the command \"python3 $1\"." ;;
    *)
        advice="Compile it, or put its interpreter first. If it is a program, use chmod +x."
        [ ! -x "$1" ] || advice="It is not on your PATH. To run the one in this folder, write ./$1"
        ;;
    esac
    printf '%s\n' "$advice"
}

# Whether COMMAND is java, and runs a class that is not just Main.
runs_other_class() {
    case ${1##*/} in java | java.exe) shift ;; *) return 1 ;; esac

    is_value=false
    for word; do
        case $is_value,$word in
        true,* | *,--*=*) is_value=false ;;
        *,-jar | *,-m | *,--module | *,@* | *,Main) return 1 ;;
        *,-cp | *,-classpath | *,--class-path | *,-p | *,--module-path | *,--source | *,--add-*)
            is_value=true
            ;;
        *,-*) ;;
        *.java)
            ! grep -Eqs 'class[[:space:]]+Main([^A-Za-z0-9_]|$)' "$word"
            return
            ;;
        *) return 0 ;;
        esac
    done
    return 1
}

# Gives up if COMMAND is a compiler with a source file, which would only build the solution.
refuse_compiler() {
    tool=$(basename "$1" .exe)
    tool=${tool%-[0-9]*} # as in gcc-12
    shift

    for word; do
        case ${tool##*-},$word in
        cc,* | c++,* | gcc,* | g++,* | clang,* | clang++,*)
            is_source "$word" || continue
            advice="Give just the file, and any options after it: $(spell_command "$word")"
            ;;
        javac,*.java | fpc,*.pas | fpc,*.pp) advice=$(advise_on "$word") ;;
        *) continue ;;
        esac
        give_up "$tool compiles a program, but does not run it. $advice"
    done
}

# require_program NAME USAGE
# Gives up unless NAME is a program.
require_program() {
    is_program "$1" && return
    [ ! -f "$1" ] || give_up "$1 cannot be run. $(advise_on "$1")"
    give_up "$2
There is no program called $1."
}
