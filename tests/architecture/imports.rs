//! Which file imports which, seen through re-exports.

use std::collections::{BTreeMap, BTreeSet};

use crate::source::Source;

/// A chain of files that leads back to its first, if there is one.
pub fn find_cycle(sources: &[Source]) -> Option<Vec<String>> {
    cycle_in(&sources.iter().map(|source| (source.name(), imported_by(source, sources))).collect())
}

/// A chain of the modules directly under `app` that leads back to its first, if there is one.
pub fn find_service_cycle(sources: &[Source]) -> Option<Vec<String>> {
    let service_of =
        |file: &String| Some(file.strip_prefix("app::")?.split("::").next()?.to_owned());
    let mut imports = BTreeMap::<_, BTreeSet<_>>::new();
    for source in sources {
        let Some(own) = service_of(&source.name()) else { continue };
        let files = imported_by(source, sources);
        let others = files.iter().filter_map(service_of).filter(|other| *other != own);
        imports.entry(own.clone()).or_default().extend(others);
    }
    cycle_in(&imports)
}

fn cycle_in(imports: &BTreeMap<String, BTreeSet<String>>) -> Option<Vec<String>> {
    let mut cleared = BTreeSet::new();
    imports.keys().find_map(|file| cycle_from(&mut vec![file.clone()], imports, &mut cleared))
}

fn cycle_from(
    chain: &mut Vec<String>,
    imports: &BTreeMap<String, BTreeSet<String>>,
    cleared: &mut BTreeSet<String>,
) -> Option<Vec<String>> {
    let (file, earlier) = chain.split_last()?;
    if let Some(start) = earlier.iter().position(|other| other == file) {
        return Some(chain[start..].to_vec());
    }
    if !cleared.insert(file.clone()) {
        return None;
    }
    imports[file].iter().find_map(|next| {
        chain.push(next.clone());
        cycle_from(chain, imports, cleared).or_else(|| chain.pop().and(None))
    })
}

fn imported_by(source: &Source, sources: &[Source]) -> BTreeSet<String> {
    let paths = source.paths.iter().filter(|path| !path.is_in_tests);
    let files = paths.filter_map(|path| defining_file(&expand(&path.segments, source), sources));
    files.filter(|file| *file != source.name()).collect()
}

/// Makes a path absolute if it starts with a module that the file imported or declared.
fn expand(segments: &[String], source: &Source) -> Vec<String> {
    let [first, _, ..] = segments else { return segments.to_vec() };
    let mut imports = source.paths.iter().filter_map(|path| path.in_crate());
    let start = match imports.find(|import| import.last() == Some(first)) {
        _ if first == "crate" => return segments.to_vec(),
        Some(import) => import.to_vec(),
        None => [&source.module[..], &segments[..1]].concat(),
    };
    [&["crate".into()], &start[..], &segments[1..]].concat()
}

/// `None` for a path that leaves the crate, or that names only a folder of modules.
fn defining_file(path: &[String], sources: &[Source]) -> Option<String> {
    let path = path.strip_prefix(&["crate".to_owned()])?;
    let within = sources.iter().filter(|source| path.starts_with(&source.module));
    let file = within.max_by_key(|source| source.module.len())?;
    let is_below_file = |module: &[String]| module.len() > file.module.len();
    let Some(item) = path.get(file.module.len()) else {
        let has_children =
            |other: &Source| other.module.starts_with(&file.module) && is_below_file(&other.module);
        return (!sources.iter().any(has_children)).then(|| file.name());
    };
    let re_export = file.paths.iter().find(|export| match &export.segments[..] {
        [child, .., name] if name == item => {
            let module = [&file.module[..], std::slice::from_ref(child)].concat();
            sources.iter().any(|source| source.module == module)
        }
        _ => false,
    });
    match re_export {
        Some(export) => defining_file(
            &[&["crate".into()], &file.module[..], &export.segments].concat(),
            sources,
        ),
        None => Some(file.name()),
    }
}
