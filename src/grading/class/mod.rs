//! The hand-ins of a class, as students and their computers make them: whose each one is, and its
//! files in a scratch folder.

mod destination;
mod format;
mod moodle;
mod names;
pub(crate) mod omission;
mod roll;
mod tree;
mod unpack;

#[cfg(test)]
mod tests;

pub(super) use self::format::is_archive;
pub(crate) use self::roll::{
    MANIFEST, MOST_STUDENTS, NoClass, Platform, Student, name_files, students,
};
pub(crate) use self::unpack::{unpack, unpack_folder};
