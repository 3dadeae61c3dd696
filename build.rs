//! Rebuilds the binary when a file is added to a folder that it embeds.

fn main() {
    println!("cargo::rerun-if-changed=migrations");
    println!("cargo::rerun-if-changed=static");
}
