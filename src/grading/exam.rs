//! Asks a program about every position, and scores its answers.

/// What a whole class shares, such as the positions and their values.
// STUB
pub(crate) struct Exam;

// STUB
#[derive(Debug, Clone)]
pub(crate) struct Graded {
    /// From 0 to 1.
    pub score: f64,
    pub is_exact: bool,
    /// Out of 20.
    pub mark: f64,
}
