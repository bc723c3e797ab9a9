use std::process::ExitCode;

use day_beam::Room;
use day_beam::simulation::Light;

fn main() -> ExitCode {
    runner::Day::<Room>::new().with_views::<Light>().with_check().run()
}
