fn main() {
    // The packs are embedded as a folder, so a new file in it must trigger a rebuild.
    println!("cargo::rerun-if-changed=packs");
}
