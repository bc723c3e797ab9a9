fn main() -> std::process::ExitCode {
    runner::Day::<day_NAME::Input>::new().with_rules().run()
}
