//! Packages: who sees which names, and whose rules and messages win.

use prithee_compiler::{Compiled, SourceFile, compile};

use crate::play::replies_in;

const WEATHER: &str = "private var wetness = 0\nvar is_raining = true
message weather_drip \"Water runs off {the item}.\"\nmessage weather_drip in spanish \"Gotea.\"
private function soak(item)\n  now wetness += 1\n  say message weather_drip(item: item)
function forecast() = \"Rain {wetness}.\"\ninstead jump when is_raining: soak(coat)\nthing coat";

fn with(story: &str, packages: &[(&str, &str)]) -> Compiled {
    let file = |name: String, text: &str| SourceFile { name, text: text.into() };
    let packages = packages.iter().map(|(name, text)| file(format!("tale/packages/{name}/main.story"), text));
    compile(&Vec::from_iter(
        [file("tale/tale.story".into(), &format!("room lane\n{story}"))].into_iter().chain(packages),
    ))
}

fn said(story: &str, packages: &[(&str, &str)], commands: &[&str]) -> Vec<String> {
    let Compiled { story, diagnostics } = with(story, packages);
    replies_in(&story.unwrap_or_else(|| panic!("{diagnostics:#?}")), commands)
}

fn errors(story: &str, packages: &[(&str, &str)]) -> Vec<String> {
    with(story, packages).diagnostics.into_iter().map(|it| it.message).collect()
}

#[test]
fn a_private_name_is_the_packages_alone() {
    let story = "use weather\nvar wetness = 7\ninstead wait: \"{wetness} {forecast}\"";
    assert_eq!(said(story, &[("weather", WEATHER)], &["jump", "wait"]), ["Water runs off the coat.", "7 Rain 1."]);
    assert_eq!(
        errors("use weather\non start: soak(coat)", &[("weather", WEATHER)]),
        ["`soak` is private to `weather`"]
    );
    let keys = with(story, &[("weather", WEATHER)]).story.unwrap().program.variables.into_iter().map(|it| it.key);
    assert_eq!(keys.filter(|key| key.contains("wetness")).collect::<Vec<_>>(), ["weather::wetness", "wetness"]);
}

#[test]
fn a_package_sees_only_what_it_uses() {
    let peek = [("peek", "on start: say gold")];
    assert_eq!(errors("use peek\nvar gold = 1", &peek), ["`gold` is the story's"]);
    let chain = [("weather", WEATHER), ("sky", "use weather")];
    let unused = "`forecast` is in the package `weather`, which is not used here";
    assert_eq!(errors("use sky\non start: say forecast", &chain), [unused]);
    assert_eq!(errors("use a", &[("a", "use b"), ("b", "use a")]), ["this makes the package `a` use itself"]);
}

#[test]
fn two_packages_namesakes_are_told_apart_by_package() {
    let both = [("weather", WEATHER), ("almanac", "function forecast() = \"Fine.\"")];
    assert_eq!(
        errors("use weather\nuse almanac\non start: say forecast", &both),
        ["both `weather` and `almanac` have a `forecast`"]
    );
    let story = "use weather\nuse almanac\ninstead wait: \"{almanac::forecast} {weather::forecast}\"";
    assert_eq!(said(story, &both, &["wait"]), ["Fine. Rain 0."]);
}

#[test]
fn the_story_has_the_last_word() {
    let packages = [("weather", WEATHER), ("gloom", "use weather\nreplace function forecast() = \"Alas. {original}\"")];
    let story = "use weather\nuse gloom\nreplace function forecast() = \"{original} So be it.\"
message weather_drip \"{original} Ugh.\"\ninstead wait: say forecast\ninstead jump when turn_count > 1: \"Mine.\"";
    let said = said(story, &packages, &["jump", "wait", "jump"]);
    assert_eq!(said, ["Water runs off the coat. Ugh.", "Alas. Rain 1. So be it.", "Mine."]);
}

#[test]
fn a_packages_message_follows_the_language() {
    assert_eq!(said("story \"A\"\n  language spanish\nuse weather", &[("weather", WEATHER)], &["jump"]), ["Gotea."]);
}

#[test]
fn a_story_starts_in_its_own_first_room() {
    assert_eq!(said("use limbo\ninstead wait: say here", &[("limbo", "room void")], &["wait"]), ["lane"]);
}

#[test]
fn the_bundled_packages_do_without_any_module_that_can_be_omitted() {
    let uses: String = prithee_library::PACKAGES.iter().map(|it| format!("use {}\n", it.name)).collect();
    for module in prithee_library::MODULES.iter().filter(|it| !it.is_required) {
        assert_eq!(errors(&format!("story \"A\"\n  omit {}\n{uses}", module.name), &[]), [""; 0], "{}", module.name);
    }
}

#[test]
fn a_name_from_a_package_that_comes_with_prithee_says_what_to_use() {
    for (name, package) in [("time_of_day", "clock"), ("player.cash", "money"), ("hour_of(3)", "clock")] {
        let diagnostics = crate::play::compiled(&format!("room hall\n  \"{{{name}}}\"")).diagnostics;
        let help = diagnostics[0].suggestion.as_deref().unwrap_or_default();
        assert!(help.starts_with(&format!("add `use {package}`")), "{name}: {help}");
    }
}

#[test]
fn two_packages_can_reword_the_message_of_a_third() {
    let reworder = |more| format!("use weather\nmessage weather_drip \"{{original}} {more}\"");
    let (gloom, cheer, story) = (reworder("Alas."), reworder("Hurrah."), "use gloom\nuse cheer");
    let packages = [("weather", WEATHER), ("gloom", &gloom), ("cheer", &cheer)];
    assert_eq!(said(story, &packages, &["jump"]), ["Water runs off the coat. Alas. Hurrah."]);

    let namesakes = [("weather", WEATHER), ("tap", "message weather_drip \"Plink.\"")];
    assert!(errors("use weather\nuse tap", &namesakes)[0].starts_with("another package has a message"));
}

#[test]
fn a_story_can_replace_the_clocks_status_note() {
    let story = "use clock\nreplace function status_note() = \"Monday, {original}\"\ninstead wait: say status_note";
    assert_eq!(said(story, &[], &["wait"]), ["Monday, 9:00 am"]);
}
