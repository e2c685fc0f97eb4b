fn main() {
    // A new language is a new file, which the embedding macro alone would not notice.
    println!("cargo::rerun-if-changed=locales");
}
