//! Puts the browser engine in the program: its source, which `prithee build-engine` compiles, and in a release archive
//! the engine itself. So neither needs the folder that the program was built from.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// `web`, and all of ours that it depends on.
const CRATES: &str = "web client prithee files engine compiler runtime library syntax lexicon story world language resolver parser model";
const UNNEEDED: [&str; 6] = ["tests", "target", "Cargo.lock", "Cargo.toml.orig", "LICENSE-APACHE", "LICENSE-MIT"];
/// The client's crate shares its folder with the JavaScript package, of which it needs only these parts.
const CLIENT: (&str, [&str; 3]) = ("bindings/js", ["Cargo.toml", "embed", "src/client"]);
const WORKSPACE: &str = "[workspace]\nresolver = \"3\"\nmembers = [\"crates/web\"]\n\n";
/// Names an engine to build in.
const BUILT_IN: &str = "PRITHEE_BUILT_IN_ENGINE";

/// Each file's path in the engine's workspace, and its path now.
type Files = Vec<(String, PathBuf)>;

fn main() -> io::Result<()> {
    let [own, out] = ["CARGO_MANIFEST_DIR", "OUT_DIR"].map(|name| PathBuf::from(env::var_os(name).unwrap_or_default()));
    let files = engine_source(&own, &out)?;
    let mut hasher = DefaultHasher::new();
    for (name, path) in &files {
        (name, fs::read(path)?).hash(&mut hasher);
    }
    println!("cargo::rustc-env=ENGINE_FINGERPRINT={:016x}", hasher.finish());

    println!("cargo::rerun-if-env-changed={BUILT_IN}");
    let engine = env::var_os(BUILT_IN).map(|path| fs::read(watched(path.into()))).transpose()?;
    let needed = files.iter().filter(|_| engine.is_none());
    let entries: String = needed.map(|(name, path)| format!("({name:?}, include_bytes!({path:?})),\n")).collect();
    fs::write(out.join("engine_source.rs"), format!("&[\n{entries}]\n"))?;
    fs::write(out.join("engine.wasm"), engine.unwrap_or_default())?;
    widen_stack();
    Ok(())
}

/// In a checkout the other crates are beside this one, and so are their packages wherever Cargo unpacks them. If they
/// are not there, the program is built without them.
fn engine_source(own: &Path, out: &Path) -> io::Result<Files> {
    let is_checkout = fs::read_to_string(watched(own.join("Cargo.toml")))?.contains("version.workspace");
    let root = if is_checkout { own.join("..").join("..") } else { own.to_owned() };
    let mut manifest = WORKSPACE.to_owned();
    if is_checkout {
        let whole = fs::read_to_string(watched(root.join("Cargo.toml")))?;
        manifest += &whole[whole.find("[workspace.package]").unwrap_or_default()..];
    } else {
        manifest += "[patch.crates-io]\n";
    }
    let mut files = vec![("Cargo.toml".to_owned(), out.join("workspace.toml"))];
    let lock = Some(root.join("Cargo.lock")).filter(|lock| lock.is_file());
    files.extend(lock.map(|lock| ("Cargo.lock".to_owned(), watched(lock))));
    for name in CRATES.split(' ') {
        let package = if name == "prithee" { name.to_owned() } else { format!("prithee-{name}") };
        let versioned = format!("{package}-{}", env!("CARGO_PKG_VERSION"));
        let home = if name == "client" { CLIENT.0.to_owned() } else { format!("crates/{name}") };
        let places = if is_checkout {
            vec![root.join(&home)]
        } else {
            vec![own.with_file_name(versioned), own.with_file_name(&package)]
        };
        let Some(folder) = places.into_iter().find(|it| it.is_dir()) else {
            println!("cargo::warning=`prithee build-engine` will not work, as {package} is not beside prithee-cli");
            return Ok(Vec::new());
        };
        let parts = match name {
            "client" => CLIENT.1.map(|part| (part.to_owned(), folder.join(part))).into(),
            _ => entries(&folder)?,
        };
        for (entry, path) in parts.into_iter().filter(|(entry, _)| !UNNEEDED.contains(&entry.as_str())) {
            gather(format!("{home}/{entry}"), watched(path), &mut files)?;
        }
        if !is_checkout && name != "web" {
            manifest += &format!("{package}.path = \"{home}\"\n");
        }
    }
    fs::write(&files[0].1, manifest)?;
    Ok(files)
}

fn gather(name: String, path: PathBuf, files: &mut Files) -> io::Result<()> {
    if path.is_dir() {
        return entries(&path)?
            .into_iter()
            .try_for_each(|(entry, path)| gather(format!("{name}/{entry}"), path, files));
    }
    files.push((name, path));
    Ok(())
}

/// In order of name, without hidden files.
fn entries(folder: &Path) -> io::Result<Files> {
    let named = |entry: fs::DirEntry| (entry.file_name().to_string_lossy().into_owned(), entry.path());
    let mut entries = folder.read_dir()?.map(|entry| entry.map(named)).collect::<io::Result<Files>>()?;
    entries.retain(|(name, _)| !name.starts_with('.'));
    entries.sort();
    Ok(entries)
}

fn watched(path: PathBuf) -> PathBuf {
    println!("cargo::rerun-if-changed={}", path.display());
    path
}

/// Windows gives a program an eighth of the stack that other systems do.
fn widen_stack() {
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|name| name == "msvc");
        println!("cargo::rustc-link-arg-bins={}{}", if is_msvc { "/STACK:" } else { "-Wl,--stack," }, 8 << 20);
    }
}
