# shellcheck shell=bash
# Installs what the scripts need. It is sourced from the top of the project.

# Where the tools that the system lacks are put.
tools=${JEUX_TOOLS:-$PWD/target/tools}
# The Rust that conda-forge supplies when rustup cannot.
conda_rust_version=1.96.0

fail() {
  echo "${0##*/}: $*" >&2
  exit 1
}

# need PROGRAM PACKAGE...: installs these Debian packages unless the program is there.
need() {
  local program=$1 as_root=(env DEBIAN_FRONTEND=noninteractive)
  shift
  command -v "$program" >/dev/null && return
  command -v apt-get >/dev/null || fail "$program is needed. On Debian it comes with: $*"
  ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
  "${as_root[@]}" apt-get update
  "${as_root[@]}" apt-get install --yes --no-install-recommends "$@"
}

# from_conda FOLDER ARGUMENT...: installs packages of conda-forge in $tools/FOLDER, once.
from_conda() {
  local folder=$tools/$1 installer
  shift
  [[ $(cat "$folder/.complete" 2>/dev/null) == "$*" ]] && return
  installer=$(command -v micromamba || command -v mamba || command -v conda) ||
    fail "micromamba, mamba or conda is needed, to install: $*"
  rm -rf "$folder"
  "$installer" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" ||
    fail "conda-forge could not supply: $*"
  echo "$*" >"$folder/.complete"
}

# has_targets TARGET...: whether cargo can build for them, after asking rustup for those missing.
has_targets() {
  local target
  for target; do
    [[ -d $(rustc --print target-libdir --target "$target") ]] && continue
    rustup target add "$target" || return
    [[ -d $(rustc --print target-libdir --target "$target") ]] || return
  done
}

# use_conda_rust FOLDER COMPONENT...: from now on, cargo is conda-forge's.
use_conda_rust() {
  local folder=$1
  shift
  from_conda "$folder" "rust=$conda_rust_version" "${@/%/=$conda_rust_version}"
  export PATH=$tools/$folder/bin:$PATH
}
