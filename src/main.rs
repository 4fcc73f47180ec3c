//! The `jeux` command.

fn main() -> std::process::ExitCode {
    jeux::run(std::env::args_os())
}

/// The few functions that `f32` and `f64` take from the C library of mathematics. With them here,
/// that library is not loaded, which spares every launch its time and a third of a MiB. A function
/// missing from this list only brings the library back.
#[cfg(all(
    target_os = "linux",
    target_env = "gnu",
    not(target_feature = "crt-static")
))]
mod mathematics {
    macro_rules! supply {
        ($($name:ident($($argument:ident),+): $float:ty;)+) => {$(
            // SAFETY: the name, the signature and the meaning are those of the C function.
            #[unsafe(no_mangle)]
            extern "C" fn $name($($argument: $float),+) -> $float {
                libm::$name($($argument),+)
            }
        )+};
    }

    supply! {
        cosf(x): f32;
        exp(x): f64;
        hypotf(x, y): f32;
        log(x): f64;
        log10(x): f64;
        logf(x): f32;
        pow(x, y): f64;
        powf(x, y): f32;
        sinf(x): f32;
    }

    // SAFETY: as above, and the compiler that calls it gives it two places to write to.
    #[unsafe(no_mangle)]
    unsafe extern "C" fn sincosf(x: f32, sine: *mut f32, cosine: *mut f32) {
        unsafe { (*sine, *cosine) = libm::sincosf(x) };
    }
}
