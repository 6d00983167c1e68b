//! Cargo notices a change to an embedded file by itself, but not a new one.

fn main() {
    for folder in ["templates", "static", "src/source/starter", "src/source/starter-locales"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
