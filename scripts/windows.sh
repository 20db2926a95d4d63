# shellcheck shell=bash
# The cross-build for Windows, which scripts/package and tests/windows/check.sh share.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

windows_build=$root/build-windows
windows_packages=(
  g++-mingw-w64-x86-64-posix libz-mingw-w64-dev cmake ninja-build gettext dpkg-dev
  libcli11-dev libfmt-dev nlohmann-json3-dev
)
# Debian has these built for Linux only.
source_packages=(minizip yaml-cpp cmark pugixml utf8proc gumbo-parser re2)

# Downloads and unpacks them into the current folder, from the archives that apt already uses.
# The system's own settings of apt stay as they are.
fetch_source_packages() {
  local file package
  mkdir -p apt/{sources,lists/partial,cache}
  for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
    [[ -f $file ]] || continue
    sed -E '/^deb-src/d; s/^deb /deb-src /; s/^Types:.*/Types: deb-src/' "$file" \
      >"apt/sources/${file##*/}"
  done
  local apt=(apt-get -qq -o Dir::Etc::SourceList=/dev/null -o "Dir::Etc::SourceParts=$PWD/apt/sources"
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt/cache")
  # Another maker's archive may have no sources. If Debian's are missing, the next step fails.
  "${apt[@]}" update || echo "Going on with the lists of sources that did arrive." >&2
  (cd apt && "${apt[@]}" source --download-only "${source_packages[@]}")
  for package in "${source_packages[@]}"; do
    # apt has checked the files against the archive's signed list.
    dpkg-source -q --no-check --no-copy --extract apt/"$package"_*.dsc "$package"
  done
  rm -r apt
}

# What cmake/WindowsLibraries.cmake builds from.
provide_libraries() (
  local folder=$windows_build/libraries
  [[ ! -f $folder/complete ]] || return 0
  rm -rf "$folder"
  mkdir -p "$folder/include"
  cd "$folder" || return
  fetch_source_packages
  # Linked one by one, since the rest of /usr/include is for Linux.
  ln -s /usr/include/{CLI,fmt,nlohmann} include/
  ln -s /usr/src/googletest googletest
  touch complete
)

# configure_for_windows [CMAKE_OPTION...]
configure_for_windows() {
  install_packages "${windows_packages[@]}"
  provide_libraries
  configure "$windows_build" -DCMAKE_TOOLCHAIN_FILE="$root/cmake/WindowsToolchain.cmake" "$@"
}

# build_for_windows TARGET...
build_for_windows() {
  cmake --build "$windows_build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" --target "$@"
}
