//! One version of a program, ready to be built.

/// The learner's text with changes, or a harness that runs it, and what more the compiler is told.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    pub text: String,
    /// They go to the compiler after its usual ones, and may name the `files`.
    pub flags: String,
    /// Names and texts, to be put beside it.
    pub files: Vec<(String, String)>,
}

impl Variant {
    pub fn of(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn with_flags(mut self, flags: &str) -> Self {
        self.flags = format!("{} {flags}", self.flags);
        self
    }

    pub fn with_file(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.files.push((name.into(), text.into()));
        self
    }

    /// With the other's flags and files too.
    pub fn beside(mut self, other: &Self) -> Self {
        self.files.extend(other.files.iter().cloned());
        self.with_flags(&other.flags)
    }
}
