//! One line of the report.

use crate::table::{self, or_dash};
use crate::workspace::DayCrate;

/// How long one piece of work takes, in seconds.
#[derive(Default)]
pub struct Timing {
    pub work: String,
    /// `None` if the part is unsolved.
    pub solver: Option<f64>,
    pub baseline: Option<f64>,
    /// The tiles or steps in the work.
    pub units: Option<f64>,
}

impl Timing {
    pub const HEADINGS: [&str; 6] =
        ["day", "work", ">baseline", ">solver", ">ratio", ">ns a tile or step"];

    pub fn cells(self, day: &DayCrate) -> [String; 6] {
        let ratio = self.baseline.zip(self.solver).map(|(baseline, solver)| baseline / solver);
        let each = self.solver.zip(self.units).map(|(solver, units)| solver * 1e9 / units);
        [
            day.name.clone(),
            self.work,
            or_dash(self.baseline.map(table::time)),
            self.solver.map_or("unsolved".into(), table::time),
            or_dash(ratio.map(|ratio| format!("{ratio:.1}x"))),
            or_dash(each.map(|each| format!("{each:.2}"))),
        ]
    }
}
