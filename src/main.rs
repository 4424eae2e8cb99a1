//! The `keypar` command.

fn main() -> std::process::ExitCode {
    keypar::run()
}
