fn main() -> std::process::ExitCode {
    kings_and_valleys::cli::main()
}
