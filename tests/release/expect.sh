# shellcheck shell=bash
# What the tests of a release's commands share. The first argument is the folder of the programs.

PATH=$1:$PATH
examples=$(cd "$(dirname "${BASH_SOURCE[0]}")/../../resources/examples" && pwd)
scratch=$(mktemp -d)
export examples LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY QT_QPA_PLATFORM LANGUAGE
cd "$scratch" || exit 1
broken=0
trap 'rm -rf "$scratch"; exit $((broken > 0))' EXIT

# expect EXIT_CODE OUTPUT COMMAND: in OUTPUT, a slash ends a line and * stands for any text.
expect() {
    local code=0 output
    bash -o pipefail -c "$3" </dev/null >.output 2>.errors || code=$?
    output=$(tr '\n' / <.output)
    # shellcheck disable=SC2053
    if [[ $code != "$1" || $output != $2 ]]; then
        printf '%s\n  promised: %s %s\n  found:    %s %s\n' "$3" "$1" "$2" "$code" "$output"
        cat .errors
        broken=$((broken + 1))
    fi
}
