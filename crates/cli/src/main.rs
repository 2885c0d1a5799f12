//! The `prithee` program.

fn main() -> std::process::ExitCode {
    prithee_cli::run(&std::env::args_os().collect::<Vec<_>>())
}
