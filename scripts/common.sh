# shellcheck shell=bash
# What the scripts share: the Debian packages that each job needs, and the build.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

build_packages=(
  g++ cmake ninja-build libcli11-dev libfmt-dev nlohmann-json3-dev libminizip-dev zlib1g-dev
  libyaml-cpp-dev libcmark-dev libpugixml-dev libseccomp-dev libutf8proc-dev libgumbo-dev libre2-dev
  gettext libjs-codemirror dpkg-dev
)
test_packages=(
  "${build_packages[@]}" libgtest-dev libgmock-dev libbenchmark-dev python3 git chromium firefox-esr
  fonts-liberation fonts-noto-cjk libjs-katex libjs-mathjax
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

# Downloads and unpacks these packages into the current folder, from the archives that apt already uses.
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
  (cd apt && "${apt[@]}" source --download-only "$@")
  for package in "$@"; do
    # apt has checked the files against the archive's signed list.
    dpkg-source -q --no-check --no-copy --extract apt/"$package"_*.dsc "$package"
  done
  rm -r apt
}

# Prints the folder of cpp-httplib's source, which is fetched the first time.
provide_httplib() (
  set -e
  local cache=${XDG_CACHE_HOME:-$HOME/.cache}/prunery-build
  mkdir -p "$cache"
  exec 9>"$cache/lock"
  flock 9
  if [[ ! -d $cache/cpp-httplib ]]; then
    rm -rf "$cache/fetching"
    mkdir "$cache/fetching"
    cd "$cache/fetching" || return
    fetch_source_packages cpp-httplib >&2
    mv cpp-httplib ..
  fi
  echo "$cache/cpp-httplib"
)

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
