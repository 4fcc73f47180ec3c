//! The `jeux` command.

fn main() -> std::process::ExitCode {
    jeux::run(std::env::args_os())
}
