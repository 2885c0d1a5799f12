//! `publish` without a browser. `crates/web/tests/browser` plays what it writes.

use crate::sandbox::{Sandbox, assert_has};

fn refusal(sandbox: &Sandbox, flags: &[&str]) -> String {
    let outcome =
        sandbox.run_with(&[("PRITHEE_ENGINE", "engine.wasm")], &[&["publish", "hall.story"], flags].concat(), "");
    assert_eq!(outcome.code, 1);
    assert!(!sandbox.path("index.html").exists());
    outcome.err
}

#[cfg(unix)]
#[test]
fn a_missing_or_stale_engine_installs_nothing_unasked() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::new();
    sandbox.write("rustup", "#!/bin/sh\necho > installed\n");
    std::fs::set_permissions(sandbox.path("rustup"), PermissionsExt::from_mode(0o755)).unwrap();
    let folder = sandbox.path("").display().to_string();
    let bare = [("PRITHEE_ENGINE", "engine.wasm"), ("PATH", &folder), ("XDG_CACHE_HOME", &folder), ("HOME", &folder)];
    for command in [&["publish", "hall.story"][..], &["build-engine"], &["publish", "hall.story"]] {
        assert_has(&sandbox.run_with(&bare, command, "").err, "nothing was installed; run `rustup target add");
        assert!(!sandbox.path("installed").exists() && !sandbox.path("index.html").exists());
        sandbox.write("engine.wasm", b"\0asm\x01\0\0\0");
    }
    sandbox.run_with(&bare, &["build-engine", "--install"], "");
    assert!(sandbox.path("installed").exists());
}

#[test]
fn bad_files_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("latin.css", b"/* \xE9 */");
    assert_has(&refusal(&sandbox, &["--stylesheet", "latin.css"]), "latin.css: a stylesheet must be saved as UTF-8");
    assert_has(&refusal(&sandbox, &["--cover", "hall.story"]), "hall.story: a cover must be");
    assert_has(&refusal(&sandbox, &["--cover", "absent.png"]), "cannot use absent.png");
    assert_has(&refusal(&sandbox, &["-o", "hall.story"]), "end it in .html");
    assert_has(&refusal(&sandbox, &["-o", "latin.css"]), "end it in .html");
    sandbox.write("hall.story", "room hall\n  north to nowhere\n");
    assert_has(&refusal(&sandbox, &[]), "hall.story:2");
}

#[test]
fn a_record_needs_sound_details() {
    let sandbox = Sandbox::new();
    let ifid = "ifid \"0A1B2C3D-0000-4000-8000-123456789ABC\"";
    for (details, fault) in [
        (String::new(), "needs `ifid"),
        (ifid.into(), "needs `author"),
        (format!("{ifid}\n  author \"Anon\"\n  published \"2031-13-01\""), "`published` must be"),
    ] {
        sandbox.write("hall.story", format!("story \"Hall\"\n  {details}\nroom hall\n"));
        assert_has(&refusal(&sandbox, &["--ifiction"]), fault);
    }
}

#[test]
fn a_picture_must_be_one_and_within_the_storys_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("outside.svg", "<svg/>");
    sandbox.write("tale/notes.png", "my notes");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../outside.svg", sandbox.path("tale/linked.svg")).unwrap();
    let linked = cfg!(unix).then_some(("linked.svg", "only files within"));
    let cases = [
        ("absent.png", "there is no such file"),
        ("notes.png", "it is neither"),
        ("../outside.svg", "only files within"),
    ];
    for (name, reason) in cases.into_iter().chain(linked) {
        sandbox.write("tale/main.story", format!("room hall\n  instead wait: picture(\"{name}\", \"It.\")\n"));
        let [published, checked] = ["publish", "check"].map(|command| sandbox.run(&[command, "tale"], ""));
        assert_eq!((published.code, checked.code), (1, 0));
        [published, checked]
            .iter()
            .for_each(|it| assert_has(&it.err, &format!("main.story:2: cannot use {name}: {reason}")));
    }
}
