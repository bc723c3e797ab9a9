//! Packs the page and its compiled days into one HTML file. `cargo xtask web` runs it from the
//! workspace root, and so can you, to see a change to the page without compiling the days again:
//!
//! ```sh
//! cargo run -p pack --features tool -- MODULE.wasm NOTICES.txt PAGE.html [DAY README.md]...
//! ```
//!
//! It reads the compiled days, their licence notices and each day's rules, and writes `PAGE.html`.
//! `cargo xtask web` leaves the first two under `target/web-build`.

mod rules;

use std::io::Write;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use itertools::Itertools;
use serde_json::{Map, Value, json};
use wasm_bindgen_cli_support::Bindgen;

const USAGE: &str = "usage: pack MODULE.wasm NOTICES.txt PAGE.html [DAY README.md]...";

fn main() -> Result<()> {
    let arguments = env::args().skip(1).collect_vec();
    let [module, notices, page, days @ ..] = &arguments[..] else { bail!(USAGE) };
    ensure!(days.len() % 2 == 0, USAGE);

    let mut bindings = Bindgen::new()
        .input_path(module)
        .no_modules(true)?
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    let mut wasm = GzEncoder::new(Vec::new(), Compression::best());
    wasm.write_all(&bindings.wasm_mut().emit_wasm())?;

    // A day need not have a README.
    let rules_in = |readme: &str| rules::html(&read(readme).unwrap_or_default());
    let rules = days.iter().tuples().map(|(day, readme)| (day, rules_in(readme)));
    let payload = json!({
        "wasm": BASE64_STANDARD.encode(wasm.finish()?),
        "worker": format!("{}\n{}", bindings.js(), read("crates/web/worker/worker.js")?),
        "rules": Value::from_iter(rules),
    });
    let html = read("crates/web/page/index.html")?
        .replace("{{notices}}", &html_text(&read(notices)?))
        .replace("/* STYLE */", &read("crates/web/page/style.css")?)
        .replace("/* EARLY */", &read("crates/web/page/early.js")?)
        .replace("{{imports}}", &script_text(&import_map()?))
        .replace("{{payload}}", &script_text(&payload));
    if let Some(folder) = Path::new(page).parent() {
        fs::create_dir_all(folder)?;
    }
    fs::write(page, html).with_context(|| format!("cannot write {page}"))
}

fn read(path: &str) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {path}"))
}

/// An import map with each of the page's modules as a `data:` URL, so that no bundler is needed.
/// A relative import cannot start from such a URL, so `./x.js` is rewritten as `page/x.js`.
fn import_map() -> Result<Value> {
    let mut imports = Map::new();
    for file in fs::read_dir("crates/web/page")? {
        let name = file?.file_name().to_string_lossy().into_owned();
        let is_module = name.ends_with(".js") && !name.starts_with('.') && name != "early.js";
        if !is_module {
            continue;
        }
        let path = format!("page/{name}");
        let code = read(&format!("crates/web/{path}"))?.replace("from \"./", "from \"page/");
        let code = BASE64_STANDARD.encode(format!("{code}//# sourceURL={path}"));
        imports.insert(path, format!("data:text/javascript;base64,{code}").into());
    }
    Ok(json!({ "imports": imports }))
}

/// Escapes `text` for HTML. `{` is escaped too, so that no text can be taken for a placeholder.
fn html_text(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('{', "&#123;")
}

/// JSON with every `<` escaped, so that it cannot close the `<script>` element that holds it.
fn script_text(value: &Value) -> String {
    value.to_string().replace('<', "\\u003c")
}
