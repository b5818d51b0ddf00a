// No console window on Windows.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    kings_and_valleys::ui::main()
}
