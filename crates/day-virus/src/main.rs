use std::process::ExitCode;

use anyhow::Result;
use common::Point;
use day_virus::Map;
use day_virus::simulation::Outbreak;
use runner::Task;

#[derive(clap::Args)]
struct Flags {
    /// The carrier's first node, counted from 0,0 at the top left [default: the centre]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    start: Option<Point>,
}

impl runner::Flags<Map> for Flags {
    fn apply(&self, map: &mut Map, _: Task) -> Result<()> {
        self.start.map_or(Ok(()), |start| map.start_at(start))
    }
}

fn main() -> ExitCode {
    runner::Day::<Map, Flags>::new().with_views::<Outbreak>().with_check().run()
}
