//! The parts of a solution, in the order that each depends on those before it.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    InputOutput,
    Scoring,
    Turning,
    Spreading,
    BetweenMoves,
    BetweenCases,
}

impl Stage {
    pub const ALL: [Self; 6] = [
        Self::InputOutput,
        Self::Scoring,
        Self::Turning,
        Self::Spreading,
        Self::BetweenMoves,
        Self::BetweenCases,
    ];

    pub const fn id(self) -> &'static str {
        match self {
            Self::InputOutput => "input-output",
            Self::Scoring => "scoring",
            Self::Turning => "turning",
            Self::Spreading => "spreading",
            Self::BetweenMoves => "between-moves",
            Self::BetweenCases => "between-cases",
        }
    }
}
