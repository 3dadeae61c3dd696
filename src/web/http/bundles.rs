//! Joins the style sheets into one file, and each page's JavaScript modules into one file, as the server starts.
//!
//! A first visit then needs a few requests and not dozens, with no build step.

use std::fmt::Write;

/// The folders of `static/css` that make up the site's style sheet. Each is a cascade layer that overrides those before.
const LAYERS: [&str; 3] = ["base", "components", "pages"];

/// Text files by their path under `static/`, in alphabetical order.
pub type Sources = std::collections::BTreeMap<String, String>;

/// Returns the name and the text of every joined file: `css/site.css`, a sheet for each theme, and a script for each page.
pub fn all(sources: &Sources) -> Vec<(String, String)> {
    let within = |folder: String| {
        sources.iter().filter_map(move |(path, text)| Some((path.strip_prefix(&folder)?, text)))
    };
    let mut site = String::new();
    for layer in LAYERS {
        let sheets: String = within(format!("css/{layer}/")).map(|(_, text)| &**text).collect();
        _ = writeln!(site, "@layer {layer} {{\n{sheets}}}");
    }
    let themes =
        within("css/themes/".into()).map(|(name, text)| (format!("css/{name}"), text.clone()));
    let scripts = within("js/pages/".into()).map(|(name, _)| {
        let mut script = Script::default();
        script.add(&format!("js/pages/{name}"), sources);
        (format!("js/{name}"), script.text)
    });
    [("css/site.css".into(), site)].into_iter().chain(themes).chain(scripts).collect()
}

/// JavaScript modules that have been joined, each inside a function so that its names stay its own.
///
/// Modules may use only `import { a, b } from "./path.js";` and `export` before a declaration, at the start of a line
/// and with no cycles. Any other form is a syntax error in the browser, so the browser tests fail.
#[derive(Default)]
struct Script {
    text: String,
    /// The paths of the modules so far. The exports of the module at index `n` are in the constant `module{n}`.
    paths: Vec<String>,
}

impl Script {
    /// Adds the module at `path`, after those that it imports. Returns its index.
    fn add(&mut self, path: &str, sources: &Sources) -> usize {
        if let Some(index) = self.paths.iter().position(|known| known == path) {
            return index;
        }
        let (mut body, mut exports) = (String::new(), Vec::new());
        for line in sources.get(path).map_or("", String::as_str).lines() {
            if let Some((names, file)) = line.split_once(" from \"").filter(|_| ends_import(line)) {
                let index = self.add(&resolve(path, file.trim_end_matches("\";")), sources);
                _ = writeln!(body, "{} = module{index};", names.replace("import {", "const {"));
            } else if let Some(declaration) = line.strip_prefix("export ") {
                exports.extend(declared_name(declaration));
                _ = writeln!(body, "{declaration}");
            } else {
                _ = writeln!(body, "{}", if line == "import {" { "const {" } else { line });
            }
        }
        let (index, exports) = (self.paths.len(), exports.join(", "));
        _ = writeln!(
            self.text,
            "// {path}\nconst module{index} = (() => {{\n{body}return {{ {exports} }};\n}})();"
        );
        self.paths.push(path.into());
        index
    }
}

/// Whether `line` is a whole `import` statement, or the last line of one that the formatter has wrapped.
fn ends_import(line: &str) -> bool {
    line.starts_with("import {") || line.starts_with("} from ")
}

/// Returns the name in a JavaScript declaration such as `async function post(…`.
fn declared_name(declaration: &str) -> Option<&str> {
    let mut words = declaration.split([' ', '(']);
    words.find(|word| !["async", "function", "class", "const"].contains(word))
}

/// Returns the path of the file that the module at `importer` names with the `relative` path.
fn resolve(importer: &str, relative: &str) -> String {
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop(),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_module_comes_once_and_before_those_that_import_it() {
        let sources = [
            ("js/a.js", "export async function a() {}\nexport const b = 1;"),
            ("js/c.js", "import {\n  a,\n} from \"./a.js\";\nexport class C {}"),
            ("js/pages/p.js", "import { C } from \"../c.js\";\nimport { b } from \"../a.js\";"),
        ];
        let (name, script) =
            all(&sources.map(|(path, text)| (path.into(), text.into())).into()).pop().unwrap();
        assert_eq!(name, "js/p.js");
        assert_eq!(
            script.replace('\n', " "),
            "// js/a.js const module0 = (() => { async function a() {} const b = 1; return { a, b }; })(); \
             // js/c.js const module1 = (() => { const {   a, } = module0; class C {} return { C }; })(); \
             // js/pages/p.js const module2 = (() => { const { C } = module1; const { b } = module0; return {  }; })(); "
        );
    }
}
