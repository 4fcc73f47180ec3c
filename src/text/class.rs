//! What can be wrong with the hand-ins of a class.

use super::Text;
use crate::grading::class::omission::{self, Omission, Reason};
use crate::grading::class::{MOST_STUDENTS, NoClass};
use crate::session::visible;

impl Text {
    pub(crate) fn no_class(&self, reason: &NoClass) -> String {
        match reason {
            NoClass::NotAZip => self.class_not_a_zip().to_string(),
            NoClass::Unreadable(cause) => self.reason_for_omission(*cause),
            NoClass::Empty => self.class_empty().to_string(),
            NoClass::TooManyStudents => self.class_too_many_students(MOST_STUDENTS).to_string(),
        }
    }

    pub(crate) fn omission_of_file(&self, omission: &Omission) -> String {
        let cause = self.reason_for_omission(omission.cause);
        self.in_file(&*visible(&omission.file), cause).to_string()
    }

    fn reason_for_omission(&self, cause: Reason) -> String {
        match cause {
            Reason::TooLarge => self.class_too_large(omission::MOST_MEBIBYTES),
            Reason::TooManyEntries => self.class_too_many_entries(omission::MOST_ENTRIES),
            Reason::TooManyArchives => self.class_too_many_archives(omission::MOST_NESTED_ARCHIVES),
            Reason::TooDeep => self.class_too_deep(omission::MOST_NESTED_FOLDERS),
            Reason::Damaged => self.class_damaged(),
            Reason::Encrypted => self.class_encrypted(),
            Reason::OddCompression => self.class_odd_compression(),
            Reason::OddFormat(format) => self.class_odd_format(format),
            Reason::NotAFile => self.class_not_a_file(),
            Reason::Unreadable(error) => return self.system_error(error),
        }
        .to_string()
    }
}
