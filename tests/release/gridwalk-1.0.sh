#!/usr/bin/env bash
# What the manual of release 1.0 promises of gridwalk's command line. Lines may be added here, but never
# changed. The second argument lists the extensions that this build leaves out.
# shellcheck source=tests/release/expect.sh disable=SC2016
source "$(dirname "$0")/expect.sh"

expect 0 'gridwalk 1.*/' 'gridwalk --version'
expect 0 '*Usage*' 'gridwalk --help'

text() {
    expect "${3:-0}" "$1" "rm -f out.txt; $2 --export out.txt; code=\$?; cat out.txt; exit \$code"
}
text 'RR/' 'gridwalk 1 3 1 1'
text 'IMPOSSIBLE/' 'gridwalk 3 3 1 2'
text 'IMPOSSIBLE/' 'gridwalk 1 2 1 1 --loop'
text 'YES/RR/' 'gridwalk --problem route 1 3 1 1 1 3'
text '1 1/2 1/' 'gridwalk --problem king 2 1 2 1'
text 'DR/' 'echo 2 2 2 1 3 4 | gridwalk --problem coaster'
text 'LU/' 'printf ".#\n..\n" | gridwalk --problem floor - --start 2,2 --end 1,1'
text 'RR/' 'echo S.E | gridwalk --problem floor'
text 'U/' 'echo 2 1 3 1 1 2 1 2 1 > in; gridwalk in --case 2'
text 'R/' 'gridwalk 1 3 1 1 --step 1 --text moves'
text '1 2/1 1/' 'gridwalk 1 2 1 2 --text cells'
text '3 2/# 1/' 'printf "..\n#S\n" | gridwalk --problem floor --text grid'
text 'DR/' 'echo DRL > answer; gridwalk 2 2 1 1 --answer answer'
text 'DR/' 'echo "{\"format\": \"gridwalk\", \"version\": 1, \"step\": 0, \"problem\": {\"kind\": \"floor\",
    \"rows\": 2, \"columns\": 2, \"floor\": [\".#\", \"..\"], \"start\": [1, 1]}}" > a.gridwalk; gridwalk a.gridwalk'

for format in 'png ?PNG' 'pdf %PDF' 'svg <?xm' 'gif GIF8'; do
    read -r extension opening <<<"$format"
    if [[ ${2:-} != *$extension* ]]; then
        expect 0 "$opening" "gridwalk 5 5 3 2 --export a.$extension && head -c 4 a.$extension | tr '\211' '?'"
    fi
done
expect 0 '' 'gridwalk 4 6 3 2 --export a.png --cell-size 50 && gridwalk 4 6 3 2 --export b.png --cell-size 50.9 &&
    gridwalk 4 6 3 2 --export c.png --cell-size 50 --no-numbers && cmp a.png b.png && ! cmp -s a.png c.png'

for usage in '4 6 0 2 --export a.png' '4 6 3 2 --export a.bmp' '4 6 3 2 --export a.png --step 24' \
    '4 6 3 2 --export a.png --case 2' '4 6 3 2 --export a.png --cell-size 1001' '--problem queen'; do
    expect 2 '' "gridwalk $usage"
done
expect 1 '' 'gridwalk absent --export a.png'
expect 1 '' 'gridwalk 4 6 3 2 --export absent/a.png'
