use std::process::ExitCode;

use day_virus::Map;
use day_virus::simulation::Outbreak;

fn main() -> ExitCode {
    runner::Day::<Map>::new().with_views::<Outbreak>().with_check().run()
}
