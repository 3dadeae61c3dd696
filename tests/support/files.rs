use std::fs;
use std::path::Path;

/// The path from the project's root and the text of each file in a folder, at any depth.
pub fn files_in(folder: &str) -> Vec<(String, String)> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    if path.is_file() {
        return vec![(folder.to_owned(), fs::read_to_string(path).unwrap())];
    }
    let names = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().file_name().into_string());
    // A file manager may leave hidden files of its own.
    let names = names.flatten().filter(|name| !name.starts_with('.'));
    names.flat_map(|name| files_in(&format!("{folder}/{name}"))).collect()
}
