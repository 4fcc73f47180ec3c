//! What ended a program that crashed, whichever system tells it.

use std::process::ExitStatus;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Crash {
    BadAddress,
    Arithmetic,
    StackOverflow,
    Aborted,
    SpoiltHeap,
    IllegalInstruction,
    /// A DLL that it needs is missing, or is not the one that it was built with.
    MissingLibrary,
    #[cfg_attr(not(unix), allow(dead_code))]
    Signal(i32),
    /// Windows' own code for it.
    Exception(u32),
}

impl Crash {
    /// `None` for a program that ended of its own accord.
    pub(crate) fn of(status: ExitStatus) -> Option<Self> {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Some(Self::of_signal(signal));
        }
        let code = status.code().filter(|_| cfg!(windows))?;
        Self::of_windows_status(code.cast_unsigned())
    }

    #[cfg(unix)]
    fn of_signal(signal: i32) -> Self {
        match signal {
            libc::SIGSEGV => Self::BadAddress,
            libc::SIGFPE => Self::Arithmetic,
            _ => Self::Signal(signal),
        }
    }

    /// The codes are those of `ntstatus.h`.
    fn of_windows_status(status: u32) -> Option<Self> {
        Some(match status {
            0xC000_0005 | 0xC000_0006 | 0xC000_008C => Self::BadAddress,
            0xC000_008D..=0xC000_0095 => Self::Arithmetic,
            0xC000_00FD => Self::StackOverflow,
            // `abort` exits with 3 in MinGW's usual C library, and fails fast in the newer one.
            3 | 0x4000_0015 | 0xC000_0409 => Self::Aborted,
            0xC000_0374 => Self::SpoiltHeap,
            0xC000_001D | 0xC000_0096 => Self::IllegalInstruction,
            0xC000_007B | 0xC000_0135 | 0xC000_0138 | 0xC000_0139 => Self::MissingLibrary,
            // Warnings, errors, and the uncaught exceptions of GCC, Visual C++ and .NET. The other
            // negative numbers are left to `return -1`.
            0x8000_0001..=0x8000_FFFF
            | 0xC000_0000..=0xC0FF_FFFF
            | 0x2047_4343
            | 0xE06D_7363
            | 0xE043_4352 => Self::Exception(status),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_status_is_a_crash_only_if_no_program_would_choose_it() {
        let crash = |status: i32| Crash::of_windows_status(status.cast_unsigned());
        assert_eq!(crash(-1_073_741_819), Some(Crash::BadAddress));
        assert_eq!(crash(-1_073_741_676), Some(Crash::Arithmetic));
        assert_eq!(crash(-1_073_741_571), Some(Crash::StackOverflow));
        assert_eq!(crash(-1_073_741_515), Some(Crash::MissingLibrary));
        assert_eq!(crash(-1_073_740_940), Some(Crash::SpoiltHeap));
        assert_eq!(crash(-1_073_740_791), Some(Crash::Aborted));
        assert_eq!(crash(-2_147_483_645), Some(Crash::Exception(0x8000_0003)));
        for chosen in [0, 1, 2, 255, 9009, -1, -1000] {
            assert_eq!(crash(chosen), None, "{chosen}");
        }
    }
}
