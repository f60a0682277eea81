# shellcheck shell=bash
# Builds Gridwalk's libraries for Windows from Debian's source packages, once, into a cache.

: "${root:?}"
cache=${XDG_CACHE_HOME:-$HOME/.cache}/gridwalk/windows
prefix=$cache/prefix
# What the package holds besides the two programs.
runtime=$cache/runtime
cross=(-G Ninja --toolchain "$root/resources/packaging/windows/toolchain.cmake" -DCMAKE_FIND_ROOT_PATH="$prefix"
    -DQT_HOST_PATH=/usr -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(g++ -print-multiarch)/cmake")

# A source package, and the release of Debian to take it from if not this system's. A new library needs a place
# here and a function build_NAME. qt6-base must be this system's, whose tools it is built with.
libraries=(qt6-base qt6-svg/trixie gmp cadical cgif/trixie yaml-cpp)

# Each build_NAME is given the source's folder and one to build in.

build_qt6-base() {
    # Debian's source lacks the header that tabletevent needs. Gridwalk uses none of the others.
    local unused=(tabletevent pkg_config network sql dbus xml concurrent vulkan direct2d1_1
        style_windowsvista graphicsview mdiarea wizard lcdnumber dial toolbox
        columnview datawidgetmapper undoview splashscreen commandlinkbutton fontdialog fontcombobox
        printpreviewwidget printpreviewdialog textodfwriter textmarkdownwriter jalalicalendar hijricalendar
        islamiccivilcalendar transposeproxymodel concatenatetablesproxymodel itemmodeltester tuiotouch)
    local options=("${unused[@]/#/-DFEATURE_}")
    build_with_cmake "$1" "$2" "${options[@]/%/=OFF}" -DINPUT_opengl=no -DCMAKE_BUILD_TYPE=MinSizeRel \
        -DFEATURE_optimize_size=ON -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF \
        -DCMAKE_PROJECT_QtBase_INCLUDE="$root/resources/packaging/windows/quicker_qt.cmake"
}

build_gmp() (
    # Debian has taken the manual out, but not out of the configure script.
    autoreconf --warnings=none --install "$1"
    cd "$2"
    "$1/configure" --host=x86_64-w64-mingw32 --prefix="$prefix" --enable-shared --disable-static \
        CC=x86_64-w64-mingw32-gcc-posix CC_FOR_BUILD=gcc
    make -j "$jobs" install
)

build_qt6-svg() { build_by_our_rules qt6-svg "$@"; }
build_cadical() { build_by_our_rules cadical "$@"; }
build_cgif() { build_by_our_rules cgif "$@"; }
build_yaml-cpp() { build_by_our_rules yaml-cpp "$@"; }
build_googletest() { build_with_cmake "$1" "$2" -DCMAKE_BUILD_TYPE=None; }

build_by_our_rules() {
    build_with_cmake "$root/resources/packaging/windows/libraries" "$3" -DNAME="$1" -DSOURCE="$2" \
        -DCMAKE_BUILD_TYPE=Release
}

# build_with_cmake SOURCE FOLDER OPTION...
build_with_cmake() {
    cmake -S "$1" -B "$2" "${cross[@]}" -DCMAKE_INSTALL_PREFIX="$prefix" "${@:3}"
    build "$2"
    cmake --install "$2" --prefix "$prefix"
}

# apt-get with lists of its own, of sources from where this system takes its packages.
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# fetch_source NAME[/RELEASE]
fetch_source() (
    local name=${1%/*} system address release
    # shellcheck source=/dev/null
    system=$(source /etc/os-release && echo "$VERSION_CODENAME")
    release=$([[ $1 == */* ]] && echo "${1#*/}" || echo "$system")
    # shellcheck disable=SC2016
    address=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' "Codename: $system" | sed -n 1p)
    [[ -n $address ]] || fail "The sources come from Debian, and apt lists none of its archives. Run apt-get update."
    rm -rf "$cache/download"
    mkdir -p "$cache"/{apt/lists/partial,download,sources}
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $address $release main" \
        >"$cache/apt/sources.list"
    cd "$cache/download"
    private_apt update
    private_apt source --only-source "$name"
    mv ./*/ "$cache/sources/$name"
)

# build_once NAME SOURCE builds again only if the function build_NAME has changed.
build_once() {
    local recipe stamp=$cache/built/$1
    recipe=$(declare -f "build_$1")
    if [[ ! -f $stamp || $(<"$stamp") != "$recipe" ]]; then
        say "Building $1 for Windows, into $cache"
        mkdir -p "$cache/build/$1" "$cache/built"
        "build_$1" "$2" "$cache/build/$1" </dev/null >&2
        printf '%s\n' "$recipe" >"$stamp"
        rm -rf "${cache:?}/build/$1"
    fi
}

build_libraries() {
    local library name
    for library in "${libraries[@]}"; do
        name=${library%/*}
        [[ -d $cache/sources/$name ]] || fetch_source "$library" </dev/null >&2
        build_once "$name" "$cache/sources/$name"
    done
    # utfcpp is only headers and suits any system, but the rest of /usr/include must stay out of sight.
    cp -rp /usr/include/utf8cpp "$prefix/include"
}

# add_licences SOURCE_PACKAGE VERSION FILE...
add_licences() {
    mkdir -p "$runtime/licences/$1"
    printf '  %s %s\r\n' "$1" "$2" >>"$runtime/licences/README.txt"
    # Files of one name are told apart by their folders.
    local file
    for file in "${@:3}"; do
        sed 's/\r*$/\r/' "$file" >"$runtime/licences/$1/$(basename "$(dirname "$file")")-$(basename "$file" .txt).txt"
    done
}

gather_runtime() {
    local file library source package notices
    rm -rf "$runtime"
    mkdir -p "$runtime"/{platforms,imageformats,translations,licences}
    cp "$prefix"/bin/*.dll "$runtime"
    rm "$runtime/Qt6Test.dll"
    for file in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
        cp "$(x86_64-w64-mingw32-g++-posix -print-file-name=$file.dll)" "$runtime"
    done
    for file in platforms/qwindows imageformats/{qgif,qjpeg}; do
        cp "$prefix/plugins/$file.dll" "$runtime/$file.dll"
    done
    find "$runtime" -name '*.dll' -exec x86_64-w64-mingw32-strip {} +
    cp /usr/share/qt6/translations/qtbase_ko.qm "$runtime/translations"

    printf '%s\r\n' "Gridwalk for Windows holds the libraries below, each under the terms in its folder. Their source" \
        "is that of Debian's source package of the same name and version. Qt and GMP are DLLs, which you" \
        "may replace." "" >"$runtime/licences/README.txt"
    for library in "${libraries[@]%/*}"; do
        source=$cache/sources/$library
        mapfile -t notices < <(find "$source" -type f \( -path "$source/LICENSES/*" -o -path "$source/debian/copyright" \
            -o -iname 'licen[cs]e' -o -iname '*licen[cs]e*.txt' -o -name 'COPYING*' -o -name FTL.TXT \) \
            -not -path "$source/tests/*" -not -path "$source/examples/*")
        add_licences "$library" "$(dpkg-parsechangelog -l "$source/debian/changelog" -S Version)" "${notices[@]}"
    done
    for package in libutfcpp-dev qt6-translations-l10n gcc-mingw-w64-base mingw-w64-common; do
        # shellcheck disable=SC2046
        add_licences $(dpkg-query --show --showformat='${source:Package} ${source:Version}' $package) \
            /usr/share/doc/$package/copyright
    done
}
