//! On Windows, a file is refused for a moment while an antivirus looks at it, or another copy of
//! the program replaces it.

use std::io::{self, ErrorKind};
use std::time::Duration;

use crate::system::SystemError;

const PAUSE: Duration = Duration::from_millis(10);
const MOST_RETRIES: u32 = 100;

pub(super) fn patiently<T>(attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    retrying(attempt, if cfg!(windows) { MOST_RETRIES } else { 0 })
}

fn retrying<T>(mut attempt: impl FnMut() -> io::Result<T>, retries: u32) -> io::Result<T> {
    let may_pass = |error: &io::Error| {
        error.kind() == ErrorKind::PermissionDenied || SystemError::from(error).is_in_use()
    };
    for _ in 0..retries {
        match attempt() {
            Err(error) if may_pass(&error) => std::thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    attempt()
}

#[cfg(test)]
mod tests {
    use std::io::ErrorKind::{self, NotFound, PermissionDenied};

    fn outcome(errors: &[ErrorKind]) -> Result<(), ErrorKind> {
        let mut errors = errors.iter();
        let attempt = || errors.next().map_or(Ok(()), |&kind| Err(kind.into()));
        super::retrying(attempt, 2).map_err(|error| error.kind())
    }

    #[test]
    fn only_a_refusal_is_tried_again_and_not_for_ever() {
        assert_eq!(outcome(&[PermissionDenied; 2]), Ok(()));
        assert_eq!(outcome(&[PermissionDenied; 3]), Err(PermissionDenied));
        assert_eq!(outcome(&[NotFound]), Err(NotFound));
    }
}
