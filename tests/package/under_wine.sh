#!/usr/bin/env bash
# Tests a build of make-windows under Wine, on a display: under_wine.sh FOLDER [PART...]
set -euo pipefail
root=$(cd "$(dirname "$(readlink -f "$0")")/../.." && pwd)
# shellcheck source=resources/scripts/setup.sh
source "$root/resources/scripts/setup.sh"
# shellcheck source=resources/packaging/windows/libraries.sh
source "$root/resources/packaging/windows/libraries.sh"

folder=$(readlink -f "$1")
scratch=$(mktemp -d)
unpacked="$scratch/격자 걷기"
# Wine is to fetch no .NET and no browser, put nothing in this system's menus, and debug no crash.
export WINEPREFIX=$scratch/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' LC_ALL=C.UTF-8
trap 'wineserver -k; wineserver -w; rm -rf "$scratch"' EXIT

# check WHAT COMMAND...
check() {
    "${@:2}" || fail "Under Wine, it is not so that $1."
    say "ok: $1"
}

soon() {
    for _ in {1..300}; do
        "$@" &>/dev/null && return
        sleep 0.2
    done
    return 1
}

absent() {
    ! "$@" &>/dev/null
}

# The test programs, unlike the package, find their libraries in the cache.
with_libraries() {
    mkdir -p "$scratch/fonts"
    cp -n /usr/share/fonts/{opentype/inter/Inter-*,truetype/dejavu/DejaVuSans*,truetype/nanum/NanumBarunGothic*} "$scratch/fonts"
    # Wine passes on a variable of Qt's only under this prefix.
    WINEPATH="Z:$runtime;Z:$prefix/bin" WINEQT_PLUGIN_PATH="Z:$prefix/plugins" WINEQT_QPA_FONTDIR="Z:$scratch/fonts" \
        WINEQT_ENABLE_REGEXP_JIT=0 "$@"
}

test_core() {
    with_libraries wine "$folder/tests/bin/core_tests.exe" --gtest_brief=1
}

test_trial() {
    with_libraries wine "$folder/tests/bin/trial_tests.exe" --gtest_brief=1
}

test_window() {
    local in_unix_shell='BothPrograms|NoExportReplacesAFile|WhatIsNoRegularFile|HoweverLittleMemory|TheTaskAndTheLimits'
    local with_compiler='PastedSourceIsCompiled|AnOpenedFileIsReadAgain|WhatAnEarlierReleaseRemembered'
    with_libraries run_tests "$folder/tests/app" --exclude-regex "$in_unix_shell|$with_compiler"
}

# These tests are shell scripts, so they run here and reach the zip's programs through Wine.
test_commands() {
    bash "$root/tests/release/gridwalk-cli-1.0.sh" "$scratch/bin"
    bash "$root/tests/release/gridwalk-1.0.sh" "$scratch/bin"
    local version
    version=$(gridwalk-cli --version)
    g++ -std=c++20 "$root"/tests/cli/*.cpp -o "$scratch/cli_tests" -lgmock -lgtest -lgtest_main \
        -DGRIDWALK_BIN="\"$scratch/bin\"" -DGRIDWALK_VERSION="\"${version#* }\"" -DGRIDWALK_SANITIZED=0
    # Wine cannot start under a cap on memory, nor tell which file a Unix shell gave as standard input. The
    # other test left out expects Unix's devices and errors.
    "$scratch/cli_tests" --gtest_brief=1 \
        --gtest_filter='-CappedCli.*:Cli.AReportReplacesNothingThatIsRead:Cli.FailedReadingOrWritingIsExitOne'
}

# in_console COMMAND prints what a console shows of it.
in_console() {
    script --quiet --command "wine cmd /c '$1'" /dev/null </dev/null | sed 's/\x1b\[[0-9]*C/ /g; s/\x1b\[[0-9;?]*[A-Za-z]//g'
}

test_zip() {
    check "the zip is under 25 MB" test "$(stat -c %s "$folder"/gridwalk-*-windows.zip)" -lt 25000000
    printf '14 14 1 1\r\n' >'큰 입력.txt'
    check "the loops on 14 × 14 are counted" \
        grep -qw 56126499620491437281263608 <(gridwalk-cli count robot '큰 입력.txt' --loop --time-limit 900 | tr -d ,)
    check "an argument may hold any letter" \
        test "$(printf '□□■' | gridwalk-cli count floor --legend □=free,■=blocked)" = 1
    for extension in png pdf svg gif txt html; do
        gridwalk 4 6 3 2 --export "내 경로.$extension"
        check "a .$extension file is exported under a Korean name" test -s "내 경로.$extension"
    done
    cd "$unpacked"/*/
    check "--help reaches the console" grep -q Usage: <(in_console 'gridwalk.exe --help')
    check "a failed export tells the console" grep -q 없음 <(in_console 'gridwalk.exe 없음.txt --export a.png')
    wine start gridwalk.exe "$scratch/work/큰 입력.txt"
    echo 2 2 1 1 >"$scratch/work/in"
    echo RDL >"$scratch/work/out"
    check "a report does not replace standard input" grep -q 'would replace' \
        <(cd "$scratch/work" && WINEPATH="Z:$OLDPWD" wine cmd /c 'gridwalk-cli check robot in - in out <out' 2>&1)
    check "the window opens" soon xdotool search --onlyvisible --name Gridwalk
    wine taskkill /f /im gridwalk.exe >/dev/null
}

test_installer() {
    local home=$WINEPREFIX/drive_c/users/${USER:-$(id -un)}
    local installed=$home/AppData/Local/Programs/Gridwalk
    local entry="$home/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Gridwalk.lnk"
    wine "$folder"/gridwalk-*-windows.exe /S
    check "the installer holds what the zip does" \
        diff <(cd "$unpacked"/*/ && find . | sort) <(cd "$installed" && find . -not -name uninstall.exe | sort)
    check "the Start menu has an entry" test -f "$entry"
    cp "$root/tests/app/samples/v3-walls.gridwalk" "$installed/내 평면도.gridwalk"
    # Windows adds the user's file types to the computer's, and Wine does not.
    for key in .gridwalk Gridwalk.Case; do
        wine reg copy "HKCU\\Software\\Classes\\$key" "HKCR\\$key" /s /f >/dev/null
    done
    wine start /unix "$installed/내 평면도.gridwalk"
    check "a .gridwalk file opens with it" soon xdotool search --onlyvisible --name '내 평면도'
    check "the installer refuses while it is open" absent wine "$folder"/gridwalk-*-windows.exe /S
    wine taskkill /f /im gridwalk.exe >/dev/null
    soon absent xdotool search --onlyvisible --name '내 평면도'
    wine "$installed/uninstall.exe" /S
    check "the uninstaller takes itself off the list" \
        soon absent wine reg query 'HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Gridwalk'
    check "the file type goes" absent wine reg query 'HKCU\Software\Classes\.gridwalk'
    check "the Start menu's entry goes" test ! -e "$entry"
    check "the user's file stays, and no other" test "$(ls -A "$installed")" = '내 평면도.gridwalk'
}

mkdir "$WINEPREFIX" "$scratch/bin" "$scratch/work"
wineserver --persistent
wine wineboot --init &>/dev/null
wine winecfg -v win10 &>/dev/null
# This keeps Wine's desktop alive. Else each test would start one, which holds the test's output open.
wine start /min notepad &>/dev/null
unzip -q "$folder"/gridwalk-*-windows.zip -d "$unpacked"
for program in gridwalk gridwalk-cli; do
    printf '#!/usr/bin/env bash\nexec wine %q "$@"\n' "$unpacked"/*/$program.exe >"$scratch/bin/$program"
    chmod +x "$scratch/bin/$program"
done
PATH=$scratch/bin:$PATH

parts=("${@:2}")
((${#parts[@]} > 0)) || parts=(zip installer commands core window trial)
for part in "${parts[@]}"; do
    cd "$scratch/work"
    "test_$part"
done
say "All passed under Wine."
