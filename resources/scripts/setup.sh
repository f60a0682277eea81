# shellcheck shell=bash
# What app/run, tests/run and .ci/run share. They set `root` to the checkout and source this file.
# Installing and building leave standard input and output alone: both belong to the program run next.

: "${root:?}"
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}

say() {
    printf '%s\n' "$*" >&2
}

fail() {
    say "$@"
    exit 1
}

has() {
    command -v "$1" >/dev/null
}

# Prints "package purpose" for each package of the groups given.
packages_of() {
    local group rest
    while read -r group rest; do
        if [[ " $* " == *" $group "* ]]; then
            printf '  %s\n' "$rest"
        fi
    done <"$root/resources/scripts/packages.txt"
}

is_installed() {
    [[ $(dpkg-query --show --showformat='${db:Status-Status} ' "$1" 2>/dev/null) =~ (^| )installed ]]
}

install_with_apt() {
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    if ((EUID == 0)); then
        say "Installing with apt-get: $*"
    elif has sudo; then
        say "Installing with sudo apt-get: $*"
        as_root=(sudo "${as_root[@]}")
    else
        fail "Packages are missing and there is no sudo. As root, run: apt-get update && apt-get install $*"
    fi
    # One unreachable source fails the update, though the packages may well come from another.
    "${as_root[@]}" apt-get update -qq || say "The package lists could not all be updated. Trying those at hand."
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=120 "$@" ||
        fail "The packages could not be installed. Gridwalk needs Qt 6.4, so Debian 12, Ubuntu 24.04 or later."
} </dev/null >&2

# install_packages GROUP...
install_packages() {
    if ! has apt-get || ! has dpkg-query; then
        # The list is for whoever has no build yet. A build that lacks something says so itself.
        if [[ ! -x $root/build/bin/gridwalk || $* != window ]]; then
            say "This is not Debian or Ubuntu, so nothing is installed for you. Install your system's form of:"
            packages_of "$@" >&2
        fi
        has cmake || fail "CMake was not found."
        return
    fi
    local package missing=()
    while read -r package _; do
        is_installed "$package" || missing+=("$package")
    done < <(packages_of "$@")
    if ((${#missing[@]} > 0)); then
        install_with_apt "${missing[@]}"
        # An earlier build did not find these, and would go on without them.
        if [[ -f $root/build/CMakeCache.txt ]]; then
            touch "$root/build/CMakeCache.txt"
        fi
    fi
}

# configure PRESET CMAKE_OPTION...
configure() {
    local preset=$1 folder=$root/build log
    [[ $preset == release ]] || folder+=-$preset
    shift
    # CMake looks for presets only at the top, which holds no more files than it must.
    ln -sfn resources/cmake/CMakePresets.json "$root/CMakePresets.json"
    # A folder keeps the generator it was made with.
    if [[ ! -f $folder/CMakeCache.txt && -z ${CMAKE_GENERATOR:-} ]] && has ninja; then
        set -- -G Ninja "$@"
    fi
    log=$(cmake -S "$root" --preset "$preset" "$@" 2>&1 </dev/null) || fail "$log"
    # When a folder's compiler changes, CMake starts again and forgets the rest of the preset.
    if [[ $log == *"require your cache to be deleted"* ]]; then
        configure "$preset" "$@"
        return
    fi
    sed -n '/features have been disabled/,/^-- Configuring/{/^ \* /s/^ \* /Left out: /p;}' <<<"$log" >&2
}

# build FOLDER [--target TARGET...]
build() {
    cmake --build "$@" --parallel "$jobs" </dev/null >&2
}

# run_tests FOLDER CTEST_ARGUMENT...
run_tests() {
    ctest --output-on-failure --no-tests=error --parallel "$jobs" --test-dir "$@"
}
