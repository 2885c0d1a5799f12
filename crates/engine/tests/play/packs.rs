//! The packs that ship, and packs that come with a story.

use std::collections::BTreeSet;
use std::sync::Arc;

use prithee_compiler::{Diagnostic, Severity};
use prithee_language::{ENGINE_MESSAGES, Language, Pack};
use prithee_model::{Narration, Noun, ThingId};
use prithee_parser::{Clause, Layer, Meaning, Source, Vocabulary};
use proptest::collection::vec;
use proptest::sample::select;

use crate::support::{compile_with_pack, for_all, pack_files, plainest_line, say, signals, start, story, sweep};

const FRENCH: &str = "story \"Essai\"\n  language french\nroom salle\n  thing lampe\n";

/// The id of each message and term in some of a pack's files, with its text.
fn entries(pack: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<(String, String)> {
    let mut entries: Vec<(String, String)> = Vec::new();
    for (_, text) in pack_files(pack).iter().filter(|(path, _)| path.ends_with(".ftl") && is_wanted(path)) {
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            match line.split_once(" =").filter(|(id, _)| !id.contains([' ', '}'])) {
                Some((id, text)) => entries.push((id.into(), text.into())),
                None => entries.last_mut().into_iter().for_each(|(_, text)| text.push_str(line)),
            }
        }
    }
    entries
}

/// The arguments that a message reads, through any terms that it uses.
fn arguments(id: &str, entries: &[(String, String)]) -> BTreeSet<String> {
    let text = &entries.iter().find(|(own, _)| own == id).unwrap().1;
    let after = |mark: &'static str| {
        text.split(mark)
            .skip(1)
            .filter_map(|rest| rest.split(|it: char| !it.is_alphanumeric() && !"_-".contains(it)).next())
    };
    after("$").map(String::from).chain(after("{ -").flat_map(|term| arguments(&format!("-{term}"), entries))).collect()
}

#[test]
fn no_pack_lacks_a_message_or_a_pattern() {
    for name in Language::BUILT_IN {
        assert_eq!(Language::built_in(name).unwrap().lacks(), [], "{name}");
    }
}

#[test]
fn the_list_of_the_engines_messages_agrees_with_the_english_pack() {
    let own =
        entries("english", |path| ["/parser.ftl", "/engine.ftl", "/saves.ftl"].iter().any(|it| path.ends_with(it)));
    for (id, _) in own.iter().filter(|(id, _)| !id.starts_with('-')) {
        assert!(ENGINE_MESSAGES.iter().any(|(listed, _)| listed == id), "`{id}` is not listed");
    }
    let all = entries("english", |_| true);
    for (id, listed) in ENGINE_MESSAGES {
        assert!(Language::english().has_message(id), "the pack has no `{id}`");
        let unlisted = |name: &String| listed.iter().all(|(own, _)| own != name);
        assert_eq!(arguments(id, &all).into_iter().find(unlisted), None, "in `{id}`");
    }
}

#[test]
fn every_translated_pattern_reads_as_its_own_action() {
    for name in ["spanish", "german"] {
        let game = start(&story(&format!("story \"T\"\n  language {name}\nroom hall\n  thing zork\n  thing grue\n")));
        let story = game.story();
        for (index, action) in story.program.actions.iter().enumerate() {
            for pattern in story.language.patterns(&action.key) {
                let typed = plainest_line(pattern, |slot| match slot {
                    "way" => "n".into(),
                    "limit" | "length" | "hours" | "seconds" => "7".into(),
                    "item" => "zork".into(),
                    _ => "grue".into(),
                });
                let Clause::Readings { readings, .. } = game.parser().clause(&game.parser().line(&typed), 0) else {
                    panic!("`{typed}` is no command");
                };
                assert!(readings.iter().any(|it| it.pattern.is_some_and(|it| it.0.index() == index)), "{typed}");
            }
        }
    }
}

#[test]
fn every_translated_action_gives_a_clean_reply() {
    let worlds = [
        ("spanish", ["la caja roja", "el guardia", "los guantes"]),
        ("german", ["die rote Kiste", "der Junge", "die alten Schuhe"]),
    ];
    for (language, [one, two, three]) in worlds {
        let game = start(&story(&format!(
            "story \"T\"\n  language {language}\nroom a\n  north to b\n  thing one \"{one}\" is container, openable\n  thing two \"{two}\" is person\n  thing three \"{three}\" is wearable\nroom b\n"
        )));
        for (line, turn) in sweep(&game, &[one, two, three]) {
            let text = turn.text.to_string();
            let is_untidy =
                |line: &str| line.contains("  ") || line.contains(" .") || line.starts_with(char::is_lowercase);
            let is_clean = !text.contains('_') && !text.lines().filter(|line| line.len() > 1).any(is_untidy);
            assert!(is_clean && !signals(&turn).contains(&"fault"), "> {line}\n{text}");
        }
    }
}

#[test]
fn a_renamed_thing_keeps_its_gender_in_a_save() {
    let source =
        "story \"T\"\n  language german\nroom a\n  thing ding\nafter jump: rename ding to \"das kleine Boot\"\n";
    let (mut game, mut other) = (start(&story(source)), start(&story(source)));
    game.input("spring");
    other.restore(&game.save()).unwrap();
    assert_eq!(say(&mut other, "nimm das Boot"), "Du nimmst das kleine Boot.");
}

#[test]
fn tokens_rebuild_any_line_of_joined_words() {
    let pieces = [
        "dá",
        "da\u{301}",
        "se",
        "lo",
        "cóge",
        "la",
        "al",
        "auf",
        "heben",
        "zurück",
        "gehen",
        "im",
        "İ",
        "ß",
        "e",
        " ",
        " ",
        ",",
        "«",
    ];
    for language in ["spanish", "german"] {
        let game = start(&story(&format!(
            "story \"T\"\n  language {language}\nroom a\n  thing bola\n  thing ana is person\n"
        )));
        for_all(150, vec(select(pieces.to_vec()), 0..10), |pieces| {
            let (typed, mut end) = (pieces.concat(), 0);
            for token in game.parser().line(&typed).tokens {
                assert!(typed[end..token.bytes.start].trim().is_empty());
                assert_eq!(token.span.position, typed[..token.bytes.start].chars().count());
                assert_eq!(token.span.length, typed[token.bytes.clone()].chars().count());
                end = token.bytes.end;
            }
            assert!(typed[end..].trim().is_empty() && !signals(&game.fork().input(&typed)).contains(&"fault"));
        });
    }
}

#[test]
fn any_name_can_be_printed_in_any_form() {
    let pieces = [
        "der", "die", "el", "las", "rote", "Große", "viejo", "Bär", "agua", "de", "/", "/B", ",", "-", "(", "İ", "ß",
        " ", " ", " ",
    ];
    for language in ["spanish", "german"].map(|name| Language::built_in(name).unwrap()) {
        for_all(400, vec(select(pieces.to_vec()), 0..8), |pieces| {
            let name = Arc::new(language.name(&pieces.concat()));
            assert_eq!(language.name(name.written()), *name);
            Vocabulary::default().define_names(&*language, &[&name], &Source::new(Layer::World, "it"), Meaning::Plain);
            for (word, count) in language.prose_words().zip([1, 2].into_iter().cycle()) {
                let mut writer = language.writer(Narration::default());
                writer.arg(&Noun { count, ..Noun::new(ThingId::at(0), name.clone()) }.into(), language.form(word));
            }
        });
    }
}

/// The least that a pack can be, with some files added or replaced.
fn french(files: &[(&str, &str)]) -> Vec<(String, String)> {
    let forms = "tag = \"fr\"\nplayer = \"vous\"\n[[form]]\nwords = [\"le\"]\narticle = { feminine = \"la\", other = \"le\" }\n[names]\nusual_gender = \"masculine\"\ngender_endings = { feminine = [\"e\"] }\n";
    let least = [("forms.toml", forms)].into_iter().filter(|(path, _)| files.iter().all(|(own, _)| own != path));
    least.chain(files.iter().copied()).map(|(path, text)| (path.into(), text.into())).collect()
}

#[test]
fn a_pack_in_progress_plays_and_is_told_what_it_lacks() {
    let files = [
        ("library/a.toml", "[patterns]\ntake = [\"prendre <item>\"]\n"),
        ("messages/a.ftl", "take_done = Vous prenez { LE($item) }.\n"),
    ];
    let compiled = compile_with_pack(FRENCH, "french", french(&files));
    let [Diagnostic { code: "incomplete-pack", severity: Severity::Warning, line: 2, message, .. }] =
        &compiled.diagnostics[..]
    else {
        panic!("{:?}", compiled.diagnostics);
    };
    let lacks = |id| message.split([' ', ',', ';']).any(|word| word == id);
    assert!(["drop", "north", "closed", "drop_done", "never_mind"].into_iter().all(lacks), "{message}");
    assert!(!lacks("take") && !lacks("take_done"), "{message}");
    let mut game = start(&Arc::new(compiled.story.unwrap()));
    assert_eq!(say(&mut game, "prendre lampe"), "Vous prenez la lampe.");
    assert_eq!(say(&mut game, "drop lampe"), "You drop the lampe.");
}

#[test]
fn a_folder_with_a_shipped_packs_name_replaces_its_files() {
    let file = |(path, text): (String, String)| {
        path.ends_with("things.ftl").then(|| (path, text.replace("\"coger\"", "\"tomar\"")))
    };
    let compiled = compile_with_pack(
        &FRENCH.replace("french", "spanish"),
        "spanish",
        pack_files("spanish").into_iter().filter_map(file),
    );
    assert_eq!(say(&mut start(&Arc::new(compiled.story.unwrap())), "coge lampe"), "Tomas el lampe.");
}

#[test]
fn a_bad_pack_gives_an_error_with_its_file_and_line() {
    let deep = format!("\n\na = {}", "{".repeat(100_000));
    let head = "tag = \"fr\"\nplayer = \"vous\"\n[[form]]\n";
    let (ending, case) = (format!("{head}bare = {{ other = \"x\" }}\n"), format!("{head}case = 2\n"));
    let doubling = (0..40).map(|at| format!("m{at} = {{ m{0} }}{{ m{0} }}\n", at + 1)).collect::<String>() + "m40 = x";
    let rules = format!("[inflections]\nverb = [{}]", "\"a>b\",".repeat(201));
    let letter = format!("[letters]\na = \"{}\"", "b".repeat(17));
    let string = format!("[patterns]\nwait = [\"{}\"]", "a".repeat(1001));
    let forms = format!("[patterns]\nwait = [\"{}({})\"]", "a|b ".repeat(12), "c ".repeat(250));
    let faults = [
        ("forms.toml", "tag = \"fr\"\nplayer = \n", 2, ""),
        ("forms.toml", &ending, 4, "has no `x`"),
        ("forms.toml", &case, 4, "[[case]]"),
        ("grammar.toml", "\n[rolls]\n", 2, "rolls"),
        ("grammar.toml", "[inflections]\n\nverb = [\"er\"]\n", 3, "needs a `>`"),
        ("library/a.toml", "[patterns]\nwait = [\"attendre\"]\ntake = [\"prendre <chose>\"]\n", 3, "<chose>"),
        ("library/a.toml", "[patterns]\ntake = [\"(prendre <item>\"]\n", 2, "never closed"),
        ("messages/a.ftl", "a = b\nc = { d\n", 2, ""),
        ("messages/a.ftl", "a = b\nc = { LES($item) }\n", 2, "LES"),
        ("messages/a.ftl", "a = b\na = c\n", 2, "twice"),
        ("messages/a.ftl", "a = b\nc = { -d }\n", 2, "-d"),
        ("messages/a.ftl", &deep, 3, "brackets"),
        ("messages/a.ftl", "a = b\nc = { d }\nd = { $x ->\n *[other] { c }\n }\n", 2, "refers to itself"),
        ("messages/a.ftl", &doubling, 1, "64 references"),
        ("grammar.toml", &rules, 2, "200 items"),
        ("grammar.toml", &letter, 2, "16 bytes"),
        ("library/a.toml", &string, 2, "1000 bytes"),
        ("library/a.toml", &forms, 2, "1000000 words"),
    ];
    for (path, text, line, reason) in faults {
        let compiled = compile_with_pack(FRENCH, "french", french(&[(path, text)]));
        let [error] = &compiled.diagnostics[..] else { panic!("{path}: {:?}", compiled.diagnostics) };
        assert_eq!((error.code, &*error.file), ("bad-pack", &*format!("tale/french/{path}")), "{error}");
        assert!((line..=line + u32::from(reason.is_empty())).contains(&error.line), "{error}");
        assert!(error.message.contains(reason) && compiled.story.is_none(), "{error}");
    }
}

#[test]
fn a_pack_that_feeds_on_its_own_output_comes_to_an_end() {
    let sounds = format!("[letters]\nq = \"\"\n[spelling]\nletters = [{}]", "[\"a\", \"aaaa\"],".repeat(100));
    let files = [
        ("messages/a.ftl", "word_nothing = { -x }{ -x }\n-x = { $x }\ntake_done = { -x }{ -x(x: 1) }\n"),
        ("grammar.toml", &sounds),
    ];
    let mut game = start(&Arc::new(compile_with_pack(FRENCH, "french", french(&files)).story.unwrap()));
    assert!(["take lampe", "x lampa", "x q zzz"].iter().all(|line| say(&mut game, line).len() < 10_000));
}

#[test]
fn a_pack_reads_the_same_however_it_was_saved() {
    fn curly(text: &str) -> String {
        let has_own = |line: &str| line.contains(['“', '”', '„', '\\']) || line.starts_with('#');
        let quote = |(at, part): (usize, &str)| if at % 2 == 1 { format!("“{part}”") } else { part.into() };
        let line =
            |line: &str| if has_own(line) { line.into() } else { line.split('"').enumerate().map(quote).collect() };
        text.split_inclusive('\n').map(line).collect::<Vec<String>>().concat()
    }
    let savings: [fn(&str) -> String; 5] = [
        |text| format!("\u{FEFF}{}", text.replace('\n', " \t\r\n").trim_end()),
        |text| text.replace('\n', "\r"),
        |text| text.replace(' ', "\u{A0}").replace("\n\u{A0}", "\n\t"),
        |text| text.replace('á', "a\u{301}").replace('ñ', "n\u{303}").replace('ü', "u\u{308}"),
        curly,
    ];
    for (path, text) in Language::BUILT_IN.iter().flat_map(|name| pack_files(name)) {
        for saved in savings.iter().filter(|_| path != "words.txt").map(|saving| saving(&text)) {
            let mut pack = Pack::default();
            pack.insert(&path, &saved);
            let tidied = pack.files().next().unwrap().1;
            assert_eq!(tidied.lines().count(), text.lines().count(), "{path}");
            tidied.lines().zip(text.lines()).for_each(|(own, plain)| assert_eq!(own, plain, "{path}"));
        }
    }
}

#[test]
fn a_pack_whose_articles_have_genders_is_told_that_its_nouns_have_none() {
    let forms = "tag = \"fr\"\nplayer = \"vous\"\n[[form]]\nwords = [\"le\"]\narticle = { feminine = \"la\", other = \"le\" }\n";
    let is_told = |files: &[(&str, &str)]| {
        compile_with_pack(FRENCH, "french", french(files)).diagnostics[0].message.contains("usual_gender")
    };
    assert!(is_told(&[("forms.toml", forms)]) && !is_told(&[]));
}

#[test]
fn english_stands_in_for_a_bundled_package_in_another_language() {
    let uses = ["bulk", "clock", "history", "layers", "liquids", "money", "postures"].map(|it| format!("use {it}\n"));
    let source = format!("{FRENCH}  player\n    cash = $2\n{}message money_none \"Rien.\"\n", uses.concat());
    let compiled = compile_with_pack(&source, "french", french(&[]));
    let warning = compiled.diagnostics.iter().find(|it| it.message.contains("money_funds"));
    assert!(warning.is_some_and(|it| !it.message.contains("money_none")), "{:?}", compiled.diagnostics);
    assert_eq!(say(&mut start(&Arc::new(compiled.story.unwrap())), "money"), "You have $2.00.");
}
