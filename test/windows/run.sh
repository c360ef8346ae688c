#!/usr/bin/env bash
# Installs the packed project for Windows, and tests it under Wine with no network.
set -euo pipefail
cd "$(dirname "$0")/../.."

for program in wine micromamba unshare ip; do
  if ! command -v "$program" >/dev/null; then
    echo "These tests need Linux with $program. See \"Testing on Windows\" in docs/architecture.md." >&2
    exit 1
  fi
done

runtimes="$PWD/.cache/windows"
if [ ! -f "$runtimes/node.exe" ] || [ ! -f "$runtimes/python.exe" ]; then
  micromamba create --yes --quiet --prefix "$runtimes" --platform win-64 --channel conda-forge nodejs=20 python=3.11
fi

# It is outside the checkout, so that the package cannot lean on our node_modules.
folder="$(mktemp -d)"
trap 'rm -rf "$folder"' EXIT
archive="$(npm pack --silent --pack-destination "$folder")"
npm install --prefix "$folder/install" --os=win32 --cpu=x64 --ignore-scripts --no-audit --no-fund "$folder/$archive"

export WINEPREFIX="$folder/wine" WINEDEBUG=-all WINEDLLOVERRIDES="mscoree=;mshtml="
export WINEPATH="Z:${runtimes//\//\\}" HANGMAN_WINDOWS_INSTALL="$folder/install"
# Without a UTF-8 locale, Wine garbles the accents in file names.
export LC_ALL=C.UTF-8

isolation=(--net)
[ "$(id -u)" = 0 ] || isolation+=(--map-root-user)
unshare "${isolation[@]}" bash -euc '
  # On Windows, asyncio talks to itself over loopback.
  ip link set lo up
  # This ends only what runs in our own Wine prefix.
  trap "wineserver --kill || true; wineserver --wait" EXIT
  wineboot --init
  winecfg -v win10
  node_modules/.bin/vitest run --config test/windows/vitest.config.ts "$@"
' bash "$@"
