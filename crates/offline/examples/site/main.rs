//! Writes the static site: `site MODULE.wasm CRATES_DIR DIR [SERVER]`, and prints the folder of
//! its release's files. `scripts/site` runs it.

mod split;

use std::{collections::BTreeMap, env, fs, path::Path};

use anyhow::{Context, bail};
use bornes_pages::{Links, assets};
use bornes_text::{Language, Locale, t};
use maud::{DOCTYPE, html};
use serde_json::json;
use sha2::{Digest, Sha256};
use wasm_bindgen_cli_support::Bindgen;

type Files = BTreeMap<String, Vec<u8>>;

/// The transport takes the place of the pages' own, which talks to a server.
const SCRIPTS: [(&str, &str); 8] = [
    ("assets/js/transport.js", include_str!("../../scripts/transport.js")),
    ("assets/js/worker-link.js", include_str!("../../scripts/worker-link.js")),
    ("assets/js/notice.js", include_str!("../../scripts/notice.js")),
    ("assets/js/boot.js", include_str!("../../scripts/boot.js")),
    ("assets/js/install.js", include_str!("../../scripts/install.js")),
    ("assets/js/worker.js", include_str!("../../scripts/worker.js")),
    ("assets/js/later.js", include_str!("../../scripts/later.js")),
    ("assets/css/boot.css", include_str!("../../scripts/boot.css")),
];
const SERVICE_WORKER: &str = include_str!("../../scripts/service-worker.js");
const MODULES: [&str; 2] = ["assets/js/core_bg.wasm", "assets/js/later.wasm"];
/// wasm-bindgen's script has no way of its own to give a module more imports.
const ADD_IMPORTS: &str = "export function addImports(more) {
    const own = __wbg_get_imports;
    __wbg_get_imports = () => ({ ...own(), ...more });
}";

fn main() -> anyhow::Result<()> {
    let args: Vec<String> = env::args().skip(1).collect();
    let [module, crates, folder, server @ ..] = &args[..] else { bail!("too few arguments") };
    let server = server.first().map(String::as_str);
    // Each is named for its contents, so that no cache can mix two releases.
    let named = |folder: &str, name: &str, kind: &str| {
        let bytes = fs::read(format!("{crates}/{folder}/{name}.{kind}"))?;
        anyhow::Ok((format!("{name}-{}.{kind}", fingerprint([&bytes])), bytes))
    };
    let weights = [
        named("bots/weights", "expert", "safetensors")?,
        named("bots/weights", "race", "safetensors")?,
        named("practice/data", "puzzles", "jsonl")?,
    ];
    let weights_names = weights.each_ref().map(|(name, _)| name.as_str());
    let release = release_files(module)?;
    let version = fingerprint(release.values());

    let mut files: Files =
        release.into_iter().map(|(path, bytes)| (format!("{version}/{path}"), bytes)).collect();
    let links = Links::query("./", &format!("{version}/assets/"));
    files.insert(
        "manifest.webmanifest".into(),
        bornes_pages::manifest(Locale::default(), &links).into(),
    );
    files.insert("index.html".into(), index(&version, &weights_names.join(" "), server).into());
    let kept = json!({
        "version": fingerprint(files.values()),
        "files": files.keys().collect::<Vec<_>>(),
        "weights": weights_names,
    });
    files.insert(
        "service-worker.js".into(),
        format!("const RELEASE = {kept};\n{SERVICE_WORKER}").into(),
    );
    files.extend(weights);

    for (path, bytes) in files {
        let path = Path::new(folder).join(path);
        fs::create_dir_all(path.parent().context("a file is in a folder")?)?;
        fs::write(&path, bytes).with_context(|| format!("cannot write {}", path.display()))?;
    }
    println!("{version}");
    Ok(())
}

fn fingerprint<'a>(files: impl IntoIterator<Item = &'a Vec<u8>>) -> String {
    let hash = files.into_iter().fold(Sha256::new(), |hash, file| hash.chain_update(file));
    hex::encode(&hash.finalize()[..5])
}

fn release_files(module: &str) -> anyhow::Result<Files> {
    // The names stay for the split, and for `scripts/site`, which sorts the functions by them.
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("core");
    bindgen.web(true)?.omit_default_module_path(true);
    let mut output = bindgen.remove_producers_section(true).generate_output()?;

    let asset = |path: &str| Some((format!("assets/{path}"), assets::get(path)?.into_owned()));
    // That picture is for chats, which are only ever given a server's links.
    let names = assets::names().filter(|path| path != "icons/preview.png");
    let mut files: Files = names.filter_map(|path| asset(&path)).collect();
    files.extend(SCRIPTS.map(|(path, text)| (path.to_owned(), text.into())));
    files.insert("assets/js/core.js".into(), format!("{}\n{ADD_IMPORTS}", output.js()).into());
    let halves = split::split(&output.wasm_mut().emit_wasm())?;
    files.extend(MODULES.map(String::from).into_iter().zip(halves));
    Ok(files)
}

/// What is seen until the core has drawn a page, or if it cannot.
fn index(version: &str, weights: &str, server: Option<&str>) -> String {
    let asset = |path: &str| format!("{version}/assets/{path}");
    let in_each_language = |say: fn(Locale) -> String| {
        html! { @for language in Language::all() { p lang=(language.code()) { (say(Locale::new(language))) } } }
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" data-weights=(weights) data-server=[server] {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover";
                title { "Bornes" }
                meta name="description" content=(t!(Locale::default(), "site-description"));
                link rel="icon" href=(asset("icons/favicon.svg"));
                link rel="apple-touch-icon" href=(asset("icons/home-192.png"));
                link rel="manifest" href="manifest.webmanifest";
                link #boot-style rel="stylesheet" href=(asset("css/boot.css"));
                script type="module" src=(asset("js/boot.js")) {}
            }
            body {
                main #boot {
                    img src=(asset("icons/favicon.svg")) alt="" width="96" height="96";
                    h1 { "Bornes" }
                    noscript { (in_each_language(|locale| t!(locale, "site-needs-script"))) }
                    #failed role="alert" hidden { (in_each_language(|locale| t!(locale, "offline-cannot-start"))) }
                }
            }
        }
    };
    page.into_string()
}
