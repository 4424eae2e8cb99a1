//! `include_dir!` does not tell Cargo about new files, so the folder is watched here.

fn main() {
    println!("cargo::rerun-if-changed=puzzles");
}
