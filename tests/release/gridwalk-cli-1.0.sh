#!/usr/bin/env bash
# What the manual of release 1.0 promises of gridwalk-cli. Lines may be added here, but never changed.
# shellcheck source=tests/release/expect.sh disable=SC2016
source "$(dirname "$0")/expect.sh"

expect 0 'gridwalk-cli 1.*/' 'gridwalk-cli --version'
for command in '' solve explain check generate; do
    expect 0 '*Usage: gridwalk-cli*' "gridwalk-cli $command --help"
done

# solve: each of these has one right answer.
expect 0 'RRR//IMPOSSIBLE/' 'printf "3\n1 4 1 1\n1 1 1 1\n3 3 1 2\n" | gridwalk-cli solve robot'
expect 0 'IMPOSSIBLE/' 'echo 1 2 1 1 | gridwalk-cli solve robot - --loop'
expect 0 'YES/RR/NO/' 'echo 2 1 3 1 1 1 3 2 2 1 1 2 2 | gridwalk-cli solve route'
expect 0 'DR/' 'echo 2 2 2 1 3 4 > in; gridwalk-cli solve coaster in'
expect 0 '1 1/2 1/' 'echo 2 1 2 1 | gridwalk-cli solve king'
expect 0 'IMPOSSIBLE/' 'echo 1 5 1 3 | gridwalk-cli solve king'
expect 0 'DR/' 'printf "S#\n..\n" | gridwalk-cli solve floor'
expect 0 'DR/' 'printf " sx\n .e\n" | gridwalk-cli solve floor'
expect 0 'LU/' 'printf "S#\n..\n" | gridwalk-cli solve floor --start 2,2 --time-limit 2.5'
expect 0 '2 2/LU/' 'printf ".#\n..\n" | gridwalk-cli solve floor --end 1,1'
expect 0 '[RD][RD][LU][LU]/' 'printf "S.#\n..#\n" | gridwalk-cli solve floor --loop'
expect 0 'DR/' 'printf "type octile\nheight 2\nwidth 3\nmap\nG@T\nS.W\n" | gridwalk-cli solve floor --start 1,1'
expect 4 'UNDECIDED/' 'gridwalk-cli solve floor "$examples/floor-warehouse.txt" --time-limit 0'

# Forms that are read the same.
for text in '1\r\n1 3 1 1\r\n' '1\r1 3 1 1' '\n1 3 1 1\n\n' '\xef\xbb\xbf1,3;1\t1' '1\xc2\xa03 1 1' \
    '"1" 3.0 1 1' 'R,C,r,c\n1,3,1,1' '예제 입력 1\n1\n1 3 1 1'; do
    expect 0 'RR/' "printf '$text' | gridwalk-cli solve robot"
done
for encoding in UTF-16LE UTF-16BE; do
    expect 0 'RR/' "printf '\xef\xbb\xbfInput 😀\n1 3 1 1\n' | iconv -f UTF-8 -t $encoding | gridwalk-cli solve robot"
    expect 2 '' "printf 'Input 😀\n1 3 1 1\n' | iconv -f UTF-8 -t $encoding | gridwalk-cli solve robot"
done
expect 0 'DRURD/' 'printf "9,9,9\n9,9,9\n" | gridwalk-cli solve coaster'

# Limits, bad input and bad usage print no answer.
expect 0 '10000/' 'echo 1 10000 1 1 | gridwalk-cli solve robot | wc -c'
expect 0 'R/' 'echo 1 2 0 1000000000 | gridwalk-cli solve coaster'
for refused in 'robot 1 10001 1 1' 'route 1 10001 1 1 1 2' 'king 10001 1 2 1' 'coaster 4097 1 1' \
    'coaster 1 1 1000000001' 'robot 1000001 1 1 1 1' 'robot 2 2 2 1 1 3 3 0 2' 'king 2 2 1 1' \
    'robot 1.000 1 1 1' 'floor S?' 'floor' 'queen 1 1'; do
    expect 2 '' "set -f; set -- $refused; echo \"\${*:2}\" | gridwalk-cli solve \$1"
done
expect 2 '' 'printf "%02049d" 0 | tr 0 . | gridwalk-cli solve floor'
expect 2 '' 'echo 2 2 2 2 | gridwalk-cli solve king --loop'
expect 2 '' 'echo 2 2 1 1 | gridwalk-cli solve robot --start 1,1'
expect 2 '' 'echo S.E | gridwalk-cli solve floor --loop'
expect 2 '' 'gridwalk-cli'
expect 1 '' 'gridwalk-cli solve robot absent'
expect 1 '' 'echo 2 2 1 1 | gridwalk-cli solve robot >/dev/full'

# explain
reasons() {
    expect "${3:-0}" "$1" "$2 | grep -E '^(verdict|reason):'"
}
no='verdict: IMPOSSIBLE/reason:'
reasons 'verdict: solved/' 'echo 4 6 3 2 | gridwalk-cli explain robot'
reasons 'verdict: solved/' 'gridwalk-cli explain coaster "$examples/coaster-trap.txt"'
reasons "$no colour/" 'echo 3 3 1 2 | gridwalk-cli explain robot'
reasons "$no colour/" 'echo 3 3 1 1 | gridwalk-cli explain robot --loop'
reasons "$no colour/reason: cut/" 'echo 1 3 1 2 | gridwalk-cli explain robot'
reasons "$no cut/" 'echo 1 5 1 3 | gridwalk-cli explain robot'
reasons "$no narrow/" 'echo 2 4 1 2 2 2 | gridwalk-cli explain route'
reasons "$no narrow/" 'echo 3 8 2 3 1 7 | gridwalk-cli explain route'
reasons "$no same-cell/" 'echo 2 2 1 1 1 1 | gridwalk-cli explain route'
reasons "$no cut/" 'echo 1 5 1 3 | gridwalk-cli explain king'
reasons "$no colour/" 'echo .S. | gridwalk-cli explain floor'
reasons "$no same-cell/" 'echo ..# | gridwalk-cli explain floor --start 1,1 --end 1,1'
for key in colour cut dead-ends disconnected region search; do
    reasons "$no $key/" "gridwalk-cli explain floor \"\$examples/floor-$key.txt\""
done
reasons 'verdict: UNDECIDED/' 'gridwalk-cli explain floor "$examples/floor-warehouse.txt" --time-limit 0' 4

# check: judged EXIT_CODE PREFIX PROBLEM INPUT OUTPUT [OPTIONS]
judged() {
    expect "$1" "$2 *" "printf '$4' > in; printf '$5' | gridwalk-cli check $3 in - ${6:-} 2>&1"
}
judged 0 ok robot '2 2 1 1' DRU absent-answer
judged 0 ok robot '2 2 1 1' DRUL --loop
judged 0 ok route '2 2 1 1 2 2' NO
judged 0 ok king '2 2 1 2' '1 1\n2 2\n2 1\n1 2'
judged 0 ok coaster '2 2 2 1 3 4' DR
judged 0 ok floor '.#\n..' LU '--start 2,2 --end 1,1'
for moves in DD DU DR IMPOSSIBLE; do
    judged 1 'wrong answer' robot '2 2 1 1' $moves
done
judged 1 'wrong answer' robot '2 2 1 1' DRU --loop
judged 1 'wrong answer' coaster '2 2 2 1 3 4' RD
judged 1 'wrong answer' king '1 3 1 3' '1 1\n1 3\n1 2'
judged 1 'wrong answer' floor 'S#\n..' RD
judged 1 'wrong answer' floor 'S#\n..' UNDECIDED
for moves in dru 'DR?' '' 'DRU DRU'; do
    judged 2 'wrong output format' robot '2 2 1 1' "$moves"
done
judged 2 'wrong output format' route '1 2 1 1 1 2' 'Yes R'
judged 3 FAIL robot '2 2 0 1' DRU
expect 0 '' 'echo DRU > out; echo 2 2 1 1 | gridwalk-cli check robot - out'
expect 2 '' 'echo 2 2 1 1 | gridwalk-cli check robot - absent'

# generate: a seed keeps its input.
expect 0 '3 3/746 203 370/134 836 298/665 967 752/' 'gridwalk-cli generate coaster --seed 3 --max-side 4'
expect 2 '' 'gridwalk-cli generate robot --max-side 1'
expect 0 '' 'gridwalk-cli generate route > in && gridwalk-cli solve route in | gridwalk-cli check route in -'
expect 0 '2244000185 5509/' 'for seed in {1..8}; do gridwalk-cli generate robot --seed $seed; done | cksum'
expect 0 '1308771121 7767/' 'for seed in {1..8}; do gridwalk-cli generate route --seed $seed; done | cksum'
expect 0 '237994454 3914702/' 'for seed in {1..8}; do gridwalk-cli generate coaster --seed $seed; done | cksum'
expect 0 '2565203924 85/' 'for seed in {1..8}; do gridwalk-cli generate king --seed $seed; done | cksum'
expect 0 '3265393728 569/' 'for seed in {1..8}; do gridwalk-cli generate floor --seed $seed; done | cksum'
