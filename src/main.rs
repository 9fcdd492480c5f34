//! The `machi` binary.

use mimalloc::MiMalloc;

/// glibc's allocator keeps the freed buffers of pictures, once for each thread that has read one.
#[global_allocator]
static ALLOCATOR: MiMalloc = MiMalloc;

fn main() -> std::process::ExitCode {
    // With any delay, memory is given back only by a later call, which an idle bot never makes.
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    machi::main()
}
