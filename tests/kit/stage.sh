# For try: the folder in which a solution runs, so that it does not write over the student's files.
# Either of the two stage_ functions chooses it, as $stage. The manual says what is protected.

large_file=8192  # in blocks of 512 bytes; a larger file is not copied
many_entries=500 # if there are more under the current folder, its subfolders are not copied

# For a source file: an empty folder, as on a judge.
stage_nothing() {
    stage=$work/stage
    stage_is_bare=true
    mkdir "$stage" || exit 2
}

# For the command in the arguments: a copy of the current folder. It lies under $work/root where the
# real one lies under /, among links to all that is not copied. So relative paths work.
stage_current_folder() {
    current=$(pwd -P)
    current=${current%/}
    stage=$work/root$current
    stage_is_bare=false
    mkdir -p "$stage" || exit 2

    # Any errors are about what cannot be read, or what is in the stage already.
    {
        if can_link; then has_links=true; else has_links=false; fi
        if is_small_tree; then copies_subfolders=true; else copies_subfolders=false; fi

        copy_folder "$current"
        if $has_links; then
            link_folders_above
            keep_linked "$1"
        else
            copy_named_paths "$@"
        fi
    } 2>/dev/null
}

# Git Bash's ln makes a deep copy in place of a link.
can_link() {
    : >"$work/file" && ln -s "$work/file" "$work/link" && [ -L "$work/link" ]
}

# Counting stops early, as the current folder may be a whole disk.
is_small_tree() {
    count=$(find . -name '.?*' -prune -o ! -name . -print | head -n $((many_entries + 1)) | wc -l)
    [ "$count" -le $many_entries ]
}

# Copies the real folder in $1. The round brackets give each call variables of its own.
copy_folder() (
    mkdir -p "$work/root$1"
    find -L "$1/." ! -name . -prune -type f ! -size +$large_file \
        -exec sh -c 'cp -p "$@" "$0"' "$work/root$1" {} +

    if $copies_subfolders; then copy_subfolders "$1"; fi
    if $has_links; then link_the_rest "$1"; fi
)

# $work may lie inside the current folder, and a copy of it would never end.
copy_subfolders() {
    for inner in "$1"/*; do
        if [ -d "$inner" ] && [ ! -L "$inner" ] && [ "$inner" != "$work" ]; then
            copy_folder "$inner"
        fi
    done
}

# Links each entry of the real folder in $1 that its counterpart lacks.
link_the_rest() {
    find "$1/." ! -name . -prune -exec sh -c 'ln -s "$@" "$0"' "$work/root$1" {} +
}

link_folders_above() {
    above=$current
    while [ -n "$above" ]; do
        above=${above%/*}
        link_the_rest "$above"
    done
}

# If the program in $1 is a link, its copy becomes one again: it may look for its parts at home.
keep_linked() {
    if [ -L "./$1" ] && [ ! -L "$stage/$1" ]; then ln -sf "$current/$1" "$stage/$1"; fi
}

# Without links, only those other paths can be made to work that the command names.
copy_named_paths() {
    for path; do
        if [ -e "./$path" ] && [ ! -e "$stage/$path" ]; then
            mkdir -p "$(dirname "$stage/$path")" && cp -RLp "./$path" "$stage/$path"
        fi
    done
}

# Readies the stage for a run, with $work/input as scholar.in and no scholar.out.
reset_stage() {
    if $stage_is_bare; then
        rm -rf "${stage:?}"/* "$stage"/.[!.]*
    else
        rm -rf "$stage/scholar.in" "$stage/scholar.out"
    fi
    cat "$work/input" >"$stage/scholar.in" || exit 2
}
