#!/usr/bin/env bash
# Builds prunery.exe and tests it under wine, with an old MinGW as the student's compiler.
# Arguments name the only Python tests to run: `tests/windows/check.sh test_mingw`.
set -euo pipefail
# shellcheck source=scripts/windows.sh
source "$(dirname "$0")/../../scripts/windows.sh"

if ! command -v micromamba >/dev/null; then
  echo "micromamba is missing. It installs the student's compiler from conda-forge." >&2
  exit 1
fi
install_packages wine wine64 googletest python3

export PRUNERY_EXE=$windows_build/prunery.exe
export PRUNERY=$windows_build/prunery-under-wine.sh PYTHONPATH=$root/tests/cli:$root/tests/windows
export STUDENT_MINGW=$windows_build/student/Library/mingw-w64
# Without the overrides, wine offers downloads, and a crash waits for a debugger.
export WINEPREFIX=$windows_build/wine WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml=;winedbg.exe,winebrowser.exe,winemenubuilder.exe=d'
unset DISPLAY WAYLAND_DISPLAY WINEPATH

install_students_compiler() {
  [[ -f $STUDENT_MINGW/bin/g++.exe ]] ||
    micromamba create --quiet --yes --prefix "$windows_build/student" --platform win-64 \
      --override-channels --channel conda-forge m2w64-gcc
}

# The server stays, since starting it takes seconds. It serves only this WINEPREFIX.
start_wine() {
  mkdir -p "$WINEPREFIX"
  wineserver --kill || true
  wineserver --wait
  wineserver --persistent
  wineboot --init
} </dev/null >"$windows_build/wine.log" 2>&1

run_tests() {
  python3 -B "$root/tests/windows/run_under_wine.py" "$@"
}

configure_for_windows -DPRUNERY_TESTS=ON -DPRUNERY_WERROR=ON
# It stands in for the tool, so that the command-line tests need not know of wine.
cat >"$PRUNERY" <<'END'
#!/bin/sh
exec wine "$PRUNERY_EXE" "$@"
END
chmod +x "$PRUNERY"
trap 'wineserver --kill || true' EXIT
(install_students_compiler && start_wine) &
preparation=$!
build_for_windows prunery_tool solvers_test
"$root/scripts/package" windows
wait "$preparation" || { cat "$windows_build/wine.log" >&2 && exit 1; }
echo "Built after $SECONDS s"

cd "$root"
if (($#)); then
  run_tests --verbose "$@"
  exit
fi
{
  wine "$windows_build/tests/windows/solvers_test.exe" --gtest_brief=1
  run_tests test_shared test_console
} </dev/null &
without_compiler=$!
run_tests test_mingw test_window
wait "$without_compiler"
run_tests test_endings  # Alone, since it looks for what any run leaves behind.
