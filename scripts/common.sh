# shellcheck shell=bash
# What the scripts share: the Debian packages that each job needs, and the build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
  g++ cmake ninja-build libcli11-dev libfmt-dev nlohmann-json3-dev libminizip-dev zlib1g-dev
  libyaml-cpp-dev libcmark-dev libpugixml-dev libseccomp-dev libutf8proc-dev libgumbo-dev libre2-dev
  gettext
)
test_packages=(
  "${build_packages[@]}" libgtest-dev libgmock-dev libbenchmark-dev python3 git chromium firefox-esr
  fonts-liberation fonts-noto-cjk
  default-jdk-headless fp-compiler golang-go time ccache
)
lint_packages=(
  "${test_packages[@]}" clang-19 clang-format-19 clang-tidy-19 shellcheck flake8 mypy
)
export build_packages test_packages lint_packages

# Installs those that are missing. Where it cannot, it says so and goes on: the programs may be there
# under other names, and CMake says what it does not find.
install_packages() {
  if ! command -v apt-get >/dev/null; then
    echo "This system has no apt. On Debian, this job needs: $*" >&2
    return 0
  fi
  local installed package missing=() as_root=()
  installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $installed$'\n' == *"installed $package"$'\n'* &&
      $installed$'\n' != *"-installed $package"$'\n'* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing ${missing[*]}"
  if ! "${as_root[@]}" true; then
    echo "You have no right to install. Ask for: apt-get install ${missing[*]}" >&2
    return 0
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

# What the page's test and lint need. Debian's npm would clash with a Node.js from elsewhere.
install_node_modules() {
  command -v npm >/dev/null || install_packages nodejs npm
  local folder=$root/tests/page
  [[ $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] ||
    (cd "$folder" && npm ci --no-audit --no-fund --ignore-scripts)
}

# configure FOLDER [CMAKE_OPTION...]
configure() {
  if ! command -v cmake >/dev/null; then
    echo "CMake is missing: install version 3.22 or later." >&2
    return 1
  fi
  local generator=()
  if command -v ninja >/dev/null && [[ ! -f $1/Makefile ]]; then generator=(-G Ninja); fi
  # With these settings, clones in different folders share what they have compiled.
  local cache="env;CCACHE_BASEDIR=$root;CCACHE_NOHASHDIR=1"
  cache+=";CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime;ccache"
  command -v ccache >/dev/null || cache=
  cmake -S "$root" -B "$1" "${generator[@]}" -DCMAKE_{C,CXX}_COMPILER_LAUNCHER="$cache" \
    --no-warn-unused-cli --log-level=WARNING "${@:2}"
}
