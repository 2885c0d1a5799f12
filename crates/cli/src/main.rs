//! The `prithee` program.

/// Compiling and playing make many small allocations.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    prithee_cli::run(&std::env::args_os().collect::<Vec<_>>())
}
