//! The `cogwheel` command.

fn main() -> std::process::ExitCode {
    cogwheel::run_command()
}
