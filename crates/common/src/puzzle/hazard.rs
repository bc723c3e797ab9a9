/// Something in an input that makes some programs crash or hang: a ring that a beam goes round for
/// ever, say, or a path too long for a recursion. `check` uses it to explain such a failure.
///
/// A day lists only the hazards that an input has, and `check` names the first that fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hazard {
    /// A short name, such as `plane-too-small`.
    pub name: &'static str,
    /// What to look for in a program.
    pub look_for: String,
    /// The hazard fits only if the exit status or the error message, in lower case, holds one of
    /// these. [`Self::HANG`] matches a run that never ended.
    pub signs: &'static [&'static str],
    /// How much the input needs of something that programs have a limited amount of, such as stack.
    /// The hazard then fits only if the program fails on the inputs that need the most.
    /// It is `None` for a hazard that is simply there, like a ring.
    pub demand: Option<u64>,
}

impl Hazard {
    /// The sign of a run that timed out, or that printed without end.
    pub const HANG: &str = "the run never ended";
}
