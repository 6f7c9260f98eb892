fn main() {
    // `migrate!` can't tell Cargo about a file that didn't exist at the last build.
    println!("cargo::rerun-if-changed=sqlite");
    println!("cargo::rerun-if-changed=postgres");
}
