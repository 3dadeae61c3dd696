//! The paths that each file of `src/` names, in imports, code and macros alike.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

use crate::files::files_in;

pub struct Source {
    /// Such as `["rules", "grid"]`. It is empty for the crate's root.
    pub module: Vec<String>,
    pub paths: Vec<Path>,
}

pub struct Path {
    /// One that began with `self` or `super` begins with `crate` here.
    pub segments: Vec<String>,
    pub is_in_tests: bool,
}

impl Path {
    /// The segments after `crate`, if the path is into this crate.
    pub fn in_crate(&self) -> Option<&[String]> {
        self.segments.split_first().filter(|(root, _)| *root == "crate").map(|(_, rest)| rest)
    }
}

impl Source {
    /// `file` is relative to `src/`.
    pub fn parse(file: &str, code: &str) -> Self {
        let names = file.trim_end_matches(".rs").split('/');
        let module: Vec<String> =
            names.filter(|name| !["mod", "lib", "main"].contains(name)).map(Into::into).collect();
        let mut paths = Vec::new();
        collect(code.parse().unwrap(), &module, &[], &mut paths);
        Self { module, paths }
    }

    pub fn name(&self) -> String {
        self.module.join("::")
    }
}

pub fn sources() -> Vec<Source> {
    files_in("src").iter().map(|(file, code)| Source::parse(&file["src/".len()..], code)).collect()
}

/// `prefix` is what stood before the braces, within an import such as `a::{b, c}`.
fn collect(code: TokenStream, module: &[String], prefix: &[String], paths: &mut Vec<Path>) {
    let (mut segments, mut colons, mut last_word) = (Vec::new(), 0, String::new());
    for token in code {
        match token {
            TokenTree::Punct(sign) if sign.as_char() == ':' => {
                colons += 1;
                continue;
            }
            TokenTree::Ident(name) if colons == 2 => segments.push(name.to_string()),
            TokenTree::Group(list) if colons == 2 && list.delimiter() == Delimiter::Brace => {
                collect(list.stream(), module, &std::mem::take(&mut segments), paths);
            }
            token => {
                let ended = std::mem::take(&mut segments);
                match token {
                    TokenTree::Ident(name) => segments = [prefix, &[name.to_string()]].concat(),
                    TokenTree::Group(body) if last_word == "mod" => {
                        collect(body.stream(), &[module, &ended].concat(), &[], paths);
                    }
                    TokenTree::Group(group) => collect(group.stream(), module, &[], paths),
                    _ => {}
                }
                last_word = ended.concat();
                paths.extend(absolute(&ended, module));
            }
        }
        colons = 0;
    }
    paths.extend(absolute(&segments, module));
}

fn absolute(segments: &[String], module: &[String]) -> Option<Path> {
    let supers = segments.iter().take_while(|&name| name == "super").count();
    let mut segments = match segments {
        [] => return None,
        [root, _, ..] if root == "self" || root == "super" => {
            [&["crate".into()], &module[..module.len() - supers], &segments[supers..]].concat()
        }
        _ => segments.to_vec(),
    };
    segments.retain(|name| name != "self");
    Some(Path { segments, is_in_tests: module.iter().any(|name| name == "tests") })
}
