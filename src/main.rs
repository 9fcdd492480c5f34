//! The `machi` binary.

fn main() -> std::process::ExitCode {
    machi::main()
}
