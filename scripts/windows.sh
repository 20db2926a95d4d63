# shellcheck shell=bash
# The cross-build for Windows, which scripts/package and tests/windows/check.sh share.

# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

windows_build=$root/build-windows
windows_packages=(
  g++-mingw-w64-x86-64-posix libz-mingw-w64-dev cmake ninja-build gettext dpkg-dev
  libcli11-dev libfmt-dev nlohmann-json3-dev libjs-codemirror unicode-data make perl python3
)
# Debian has these built for Linux only.
source_packages=(minizip yaml-cpp cmark pugixml utf8proc gumbo-parser re2)

# What cmake/WindowsLibraries.cmake builds from.
provide_libraries() (
  local folder=$windows_build/libraries
  [[ ! -f $folder/complete ]] || return 0
  rm -rf "$folder"
  mkdir -p "$folder/include"
  cd "$folder" || return
  fetch_source_packages "${source_packages[@]}"
  # Debian's source of re2 lacks its generated tables.
  make --silent -C re2 REBUILD_TABLES=1 re2/perl_groups.cc re2/unicode_casefold.cc re2/unicode_groups.cc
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
