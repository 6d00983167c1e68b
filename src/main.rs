fn main() -> std::process::ExitCode {
    cluster_docs::run()
}
