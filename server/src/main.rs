/// A move's buffers are made on one thread and freed on another, which it does cheaply, and it
/// gives freed memory back to the system.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    minefield::cli::run()
}
