//! Has a release build for Linux linked so that it starts sooner and in less memory. Each wish is
//! tried on an empty program first, and left out if the linker refuses it.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// Linux maps code 64 KB at a time, so the menu's functions cost far less side by side.
const CODE_ORDER: &str = "assets/code-order.ld";
/// The unwinder, as part of the program: one shared library fewer to load.
const STATIC_UNWINDER: &str = "-Wl,--push-state,--whole-archive,-l:libgcc_eh.a,--pop-state";

fn main() {
    println!("cargo::rerun-if-changed={CODE_ORDER}");
    if variable("CARGO_CFG_TARGET_OS") != "linux" || variable("PROFILE") != "release" {
        return;
    }
    let order = Path::new(&variable("CARGO_MANIFEST_DIR")).join(CODE_ORDER);
    let mut wishes = vec![format!("-T{}", order.display())];
    let is_static = variable("CARGO_CFG_TARGET_FEATURE").contains("crt-static");
    if variable("CARGO_CFG_TARGET_ENV") == "gnu" && !is_static {
        wishes.push(STATIC_UNWINDER.to_owned());
    }
    for argument in wishes.iter().filter(|argument| links_with(argument)) {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

/// With the compiler, the linker and the flags that the real program will have.
fn links_with(argument: &str) -> bool {
    let folder = PathBuf::from(variable("OUT_DIR"));
    let source = folder.join("empty.rs");
    let flags = variable("CARGO_ENCODED_RUSTFLAGS");
    let linker = env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}"));
    let mut rustc = Command::new(variable("RUSTC"));
    rustc
        .arg(&source)
        .args(["--target", &variable("TARGET"), "--out-dir"])
        .arg(&folder)
        .args(linker)
        .args(flags.split('\x1f').filter(|flag| !flag.is_empty()))
        .arg(format!("-Clink-arg={argument}"));
    fs::write(&source, "fn main() {}").is_ok()
        && rustc.output().is_ok_and(|output| output.status.success())
}
