# shellcheck shell=bash
# Runs Windows programs on Linux. It is sourced after tools.sh.

# start_wine FOLDER: makes a new Windows in this folder, for `wine` to use from now on.
start_wine() {
  need wine wine wine64
  need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
  # Without the overrides, wine offers to download .NET and a browser, and its debugger writes
  # on the stdout of a program that crashes.
  export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
  unset DISPLAY WAYLAND_DISPLAY
  mkdir -p "$WINEPREFIX"
  wine wineboot --init >/dev/null 2>&1 || fail "wine could not start"

  # Rust takes its random numbers from a library of Windows 10, which old versions of wine lack.
  local library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
  [[ -e $library ]] || x86_64-w64-mingw32-gcc -shared -o "$library" -x c - -ladvapi32 <<'C'
#include <windows.h>
#include <ntsecapi.h>
BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) { return RtlGenRandom(bytes, length); }
C
}

# Ends every program of that Windows.
stop_wine() {
  [[ -z ${WINEPREFIX-} ]] || wineserver --kill 2>/dev/null || true
}
