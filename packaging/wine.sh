#!/usr/bin/env bash
# Runs a Windows program on Linux: `packaging/wine.sh PROGRAM [ARGUMENT...]`.
# The first use makes a wine prefix and a Windows Python in build/wine.
set -euo pipefail

home=${AGENTTESTER_WINE:-$(cd "$(dirname "$0")/.." && pwd)/build/wine}
export WINEPREFIX=$home/prefix WINEDEBUG=${WINEDEBUG:--all} LANG=C.UTF-8
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
export WINEPATH=Z:$home/python/Library/bin

# Stands in for a system library that Windows has and wine 8 lacks. It never ships.
stand_in() {
    x86_64-w64-mingw32-gcc -shared -xc - -ladvapi32 -o "$WINEPREFIX/drive_c/windows/system32/$1"
}

if [[ ! -e $home/prepared ]]; then
    mkdir -p "$home"
    CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$home/python" \
        --platform win-64 --override-channels --channel conda-forge python=3.11
    rm -rf "$home/python/lib" # A twin of Lib, which holds only pip.
    wineboot --init
    winecfg -v win10
    # Qt links to ICU's converters, though AgentTester decodes text in Python.
    printf 'void *%s(void) { return 0; }\n' \
        ucnv_{open,close,reset,get{MaxCharSize,Name,StandardName,AvailableName},countAvailable} \
        ucnv_{{to,from}{Unicode,UCountPending},cb{To,From}UWriteUChars} \
        ucnv_{get,set}{To,From}UCallBack UCNV_{TO,FROM}_U_CALLBACK_SUBSTITUTE | stand_in icuuc.dll
    # Libraries written in Rust get their random numbers here.
    stand_in bcryptprimitives.dll <<'C'
char SystemFunction036(void *, unsigned);
int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count) != 0; }
C
    wineserver --wait
    # NumPy needs functions that only Microsoft's C runtime has.
    cp "$home/python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32"
    touch "$home/prepared"
fi

WINEDLLOVERRIDES+=';ucrtbase=native'

# Under wine, Python cannot start unless its output is a pipe.
wine "$@" 2>&1 | cat
