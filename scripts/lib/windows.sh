# shellcheck shell=bash
# Builds jeux.exe on Linux, with MinGW. It is sourced after tools.sh.

windows_target=x86_64-pc-windows-gnu

# build_for_windows PROFILE: sets $exe to the program that it has built.
build_for_windows() {
  local profile=$1 folder=${CARGO_TARGET_DIR:-$PWD/target}
  need x86_64-w64-mingw32-gcc gcc-mingw-w64-x86-64-win32
  if has_targets "$windows_target"; then
    cargo build --locked --profile "$profile" --target "$windows_target"
  else
    echo "rustup cannot add $windows_target, so its standard library is built from source." >&2
    folder+=/platforms
    (build_with_own_library --profile "$profile" --target-dir "$folder")
  fi
  # shellcheck disable=SC2034
  exe=$folder/$windows_target/${profile/#dev/debug}/jeux.exe
}

build_with_own_library() {
  use_conda_rust rust-for-windows rust-src
  export RUSTC_BOOTSTRAP=1
  local sources libraries object
  sources=$(rustc --print sysroot)/lib/rustlib/src/rust/library
  libraries=$(rustc --print target-libdir --target "$windows_target")
  mkdir -p "$libraries"
  # The linker wants these two, and cargo does not make them.
  for object in rsbegin rsend; do
    rustc --target "$windows_target" --emit obj -o "$libraries/$object.o" "$sources/rtstartup/$object.rs"
  done
  cargo build --locked -Zbuild-std=std,panic_abort --target "$windows_target" "$@"
}
