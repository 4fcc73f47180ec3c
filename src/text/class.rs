//! What can be wrong with the hand-ins of a class.

use super::Text;
use crate::grading::class::flaw::{self, Cause, Flaw};
use crate::grading::class::{MOST_STUDENTS, NoClass};
use crate::session::visible;

impl Text {
    pub(crate) fn no_class(&self, reason: &NoClass) -> String {
        match reason {
            NoClass::NotAZip => self.class_not_a_zip().to_string(),
            NoClass::Unreadable(cause) => self.cause_of_flaw(*cause),
            NoClass::Empty => self.class_empty().to_string(),
            NoClass::TooManyStudents => self.class_too_many_students(MOST_STUDENTS).to_string(),
        }
    }

    pub(crate) fn flaw_of_file(&self, flaw: &Flaw) -> String {
        let cause = self.cause_of_flaw(flaw.cause);
        self.in_file(&*visible(&flaw.file), cause).to_string()
    }

    fn cause_of_flaw(&self, cause: Cause) -> String {
        match cause {
            Cause::TooLarge => self.class_too_large(flaw::MOST_MEBIBYTES),
            Cause::TooManyEntries => self.class_too_many_entries(flaw::MOST_ENTRIES),
            Cause::TooManyArchives => self.class_too_many_archives(flaw::MOST_NESTED_ARCHIVES),
            Cause::TooDeep => self.class_too_deep(flaw::MOST_NESTED_FOLDERS),
            Cause::Damaged => self.class_damaged(),
            Cause::Encrypted => self.class_encrypted(),
            Cause::OddCompression => self.class_odd_compression(),
            Cause::OddFormat(format) => self.class_odd_format(format),
            Cause::NotAFile => self.class_not_a_file(),
            Cause::Unreadable(error) => return self.system_error(error),
        }
        .to_string()
    }
}
