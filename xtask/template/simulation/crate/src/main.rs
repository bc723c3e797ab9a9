use day_NAME::Input;

fn main() -> std::process::ExitCode {
    runner::Day::<Input>::new().with_views::<common::Run<_>>().run()
}
