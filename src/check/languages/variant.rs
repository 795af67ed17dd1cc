//! One version of a program, ready to be built.

/// The learner's text with changes, or a harness that runs it, and what more the compiler is told.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Variant {
    pub text: String,
    pub profile: Profile,
    /// They go to the compiler after its usual ones, and may name the `files`.
    pub flags: String,
    /// Names and texts, to be put beside it.
    pub files: Vec<(String, String)>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Profile {
    #[default]
    Judges,
    /// Unoptimised, since a copy takes longer to build than to run.
    Quick,
    /// The same with the sanitizers.
    Sanitized,
}

impl Variant {
    pub fn of(text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    pub fn with_profile(self, profile: Profile) -> Self {
        Self { profile, ..self }
    }

    pub fn with_flags(mut self, flags: &str) -> Self {
        self.flags = format!("{} {flags}", self.flags);
        self
    }

    pub fn with_file(mut self, name: impl Into<String>, text: impl Into<String>) -> Self {
        self.files.push((name.into(), text.into()));
        self
    }

    /// With the other's flags and files too, and the later of the two profiles.
    pub fn beside(mut self, other: &Self) -> Self {
        self.profile = self.profile.max(other.profile);
        self.files.extend(other.files.iter().cloned());
        self.with_flags(&other.flags)
    }
}
