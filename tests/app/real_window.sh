#!/usr/bin/env bash
# Pastes and paints a floor in the real program on a real X server, clicks in a second one, kills both, and goes on
# painting after a restart.
set -euo pipefail

program=$1
home=$(mktemp -d)
trap 'kill -9 "${pid:-}" "${first:-}" 2>/dev/null || true; rm -rf "$home"' EXIT
export XDG_CONFIG_HOME=$home XDG_DATA_HOME=$home XDG_RUNTIME_DIR=$home QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8
data=$home/gridwalk/gridwalk

start() {
    "$program" "$@" &
    pid=$!
    window=$(xdotool search --sync --onlyvisible --all --limit 1 --pid "$pid" --name Gridwalk)
    xdotool windowfocus --sync "$window"
    sleep 1
}

# Waits until the kept copy holds this row of the floor.
expect_row() {
    for _ in $(seq 300); do
        grep -qF "\"$1\"" "$data"/unsaved-*.gridwalk 2>/dev/null && return
        sleep 0.1
    done
    echo "No row $1 in:" && cat "$data"/*.gridwalk && exit 1
}

printf '#.....\n......\n.S....\n......\n' | xclip -selection clipboard >/dev/null 2>&1
start 2 2 1 1
xdotool key ctrl+v
until grep -qsF '"#....."' "$data/last.gridwalk"; do sleep 0.1; done
xdotool key --delay 80 b Right Return
expect_row '..#...'
first=$pid
touch "$home/before"
start
xdotool key --delay 80 Tab v Up Return
until [[ $data/last.gridwalk -nt $home/before ]]; do sleep 0.1; done
kill -9 "$first" "$pid"
wait "$first" "$pid" 2>/dev/null || true

start
xdotool key --delay 80 b Right Right Right Return
expect_row '..#.#.'
