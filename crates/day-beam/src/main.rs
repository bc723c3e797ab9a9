use std::process::ExitCode;

use anyhow::{Result, ensure};
use day_beam::simulation::Light;
use day_beam::{Beam, Room, View};
use runner::Task;

#[derive(clap::Args)]
struct Flags {
    /// Where part 1's beam comes in: an edge tile and the heading inward [default: 0,0,right]
    #[arg(long, value_name = "X,Y,DIRECTION", allow_hyphen_values = true)]
    entry: Option<Beam>,

    /// In show, trace, render and play: draw only which tiles are energized
    #[arg(long)]
    energized: bool,
}

impl runner::Flags<Room> for Flags {
    fn apply(&self, room: &mut Room, task: Task) -> Result<()> {
        if let Some(entry) = self.entry {
            ensure!(task.part != Some(2), "--entry cannot apply: part 2 finds its own entry");
            room.enter_at(entry)?;
        }
        if self.energized {
            ensure!(
                task.draws,
                "--energized cannot apply: nothing is drawn; try `show --energized`"
            );
            room.view = View::Energized;
        }
        Ok(())
    }
}

fn main() -> ExitCode {
    runner::Day::<Room, Flags>::new().with_views::<Light>().with_check().run()
}
