/// Rendering is mostly small allocations on several threads, which this does far faster.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cluster_docs::run()
}
