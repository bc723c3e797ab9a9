/// Something that an input demands of a program, and that makes it crash or hang if it has too
/// little: stack for a long recursion, say, or room on a plane of fixed size.
///
/// `check` names a hazard when the grids that a program fails on are those that demand the most.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hazard {
    /// A short name, such as `plane-too-small`.
    pub name: &'static str,
    /// How much this input demands. 0 means that the hazard is not there.
    pub demand: u64,
    /// What to look for in a program.
    pub look_for: String,
}
