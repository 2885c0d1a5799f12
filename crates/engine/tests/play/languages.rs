//! What the pack format can say: small French and Russian packs, and Fluent's own features.

use std::fs::{read_dir, read_to_string};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use prithee_compiler::{Diagnostic, Severity};
use prithee_engine::Game;
use prithee_language::{Language, Pack};
use prithee_model::{Message, Narration};
use proptest::collection::vec;
use proptest::sample::select;

use crate::support::{compile_with_pack, for_all, pack_files, say, signals, start};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/play/languages")
}

/// The story of this name, with the pack in the folder beside it.
fn game(name: &str) -> Game {
    let root = folder().join(name);
    let paths = ["", "library", "messages"].into_iter().flat_map(|inner| read_dir(root.join(inner)).unwrap());
    let files = paths
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.is_file())
        .map(|path| (path.strip_prefix(&root).unwrap().to_str().unwrap().to_owned(), read_to_string(path).unwrap()));
    let compiled = compile_with_pack(&read_to_string(root.with_extension("story")).unwrap(), name, files);
    start(&Arc::new(compiled.story.unwrap_or_else(|| panic!("{:?}", compiled.diagnostics))))
}

/// Each `> line` must get the reply under it, if there is one.
fn replay(name: &str) {
    let (mut game, transcript) =
        (game(name), read_to_string(folder().join(name).with_extension("transcript")).unwrap());
    for step in format!("\n{transcript}").split("\n> ").skip(1) {
        let (line, wanted) = step.split_once('\n').unwrap_or((step, ""));
        let reply = say(&mut game, line).replace("\n\n", "\n");
        assert!(wanted.is_empty() || reply == wanted.trim_end(), "> {line}\n{reply}");
    }
}

#[test]
fn french() {
    replay("french");
}

#[test]
fn russian() {
    replay("russian");
}

#[test]
fn english_stands_in_without_changing_a_name() {
    assert!(say(&mut game("french"), "look").contains("an épée rouillée"));
}

#[test]
fn tokens_rebuild_any_line_of_elided_words() {
    let (game, pieces) = (game("french"), ["l", "L", "d", "qu", "'", "’", "ʼ", "épée", "prends ", "dessous", " ", "-"]);
    for_all(200, vec(select(pieces.to_vec()), 0..10), |pieces| {
        let (typed, mut end) = (pieces.concat(), 0);
        for token in game.parser().line(&typed).tokens {
            assert!(typed[end..token.bytes.start].trim().is_empty());
            assert_eq!(token.span.length, typed[token.bytes.clone()].chars().count());
            end = token.bytes.end;
        }
        assert!(typed[end..].trim().is_empty() && !signals(&game.fork().input(&typed)).contains(&"fault"));
        let language = &game.story().language;
        assert_eq!(language.name(language.name(&typed).written()), language.name(&typed));
    });
}

/// The message `m` for each number as `$n`, with spaces between.
fn worded(tag: &str, messages: &str, numbers: &[i64]) -> String {
    let mut pack = Pack::default();
    pack.insert("forms.toml", &format!("tag = \"{tag}\"\nplayer = \"you\"\n"));
    pack.insert("messages/a.ftl", messages);
    let language = Language::load(&pack).unwrap();
    let word = |&number: &i64| {
        let mut writer = language.writer(Narration::default());
        writer.message(&Message::new("m").with("n", number));
        writer.finish().to_string()
    };
    numbers.iter().map(word).collect::<Vec<_>>().join(" ")
}

fn choice(on: &str, keys: &[&str]) -> String {
    let variants: String = keys.iter().map(|key| format!("  [{key}] {key}\n")).collect();
    format!("m = {{ {on} ->\n{variants} *[other] other\n}}\n")
}

#[test]
fn numbers_choose_by_cldr_categories() {
    let (numbers, all) = ([0, 1, 2, 5, 11, 21, 22, 103, -21], choice("$n", &["one", "two", "few", "many"]));
    for (tag, wanted) in [
        ("en-GB", "other one other other other other other other other"),
        ("fr", "one one other other other other other other other"),
        ("pt-BR", "one one other other other other other other other"),
        ("pt-PT", "other one other other other other other other other"),
        ("ru", "many one few many many one few few one"),
        ("pl", "many one few many many many few few many"),
        ("lt", "other one few few other one few few one"),
        ("ar", "other one two few many many many few many"),
        ("ja", "other one other other other other other other other"),
        ("x-unheard-of", "other one other other other other other other other"),
    ] {
        assert_eq!(worded(tag, &all, &numbers), wanted, "{tag}");
    }
    assert_eq!(worded("ru", &all, &[i64::MIN, i64::MAX]), "many many");
    assert_eq!(worded("fr", &choice("$n", &["one", "zero", "2.0"]), &[0, 1, 2]), "zero one 2.0");
    let ordinal = choice("NUMBER($n, type: \"ordinal\")", &["one", "two", "few"]);
    assert_eq!(worded("en", &ordinal, &[1, 2, 3, 11, 22]), "one two few other two");
}

#[test]
fn terms_take_arguments_and_have_attributes() {
    let terms = "-t = { $case ->\n [gen] g\n *[nom] n\n}\n .kind = { $case ->\n [gen] hard\n *[nom] soft\n }\n\
                 -outer = { $case }{ -t }\n-n = { $n }\nplain = p\n .title = { $n }!\nbare =\n .only = o\n";
    let cases = [
        ("m = { -t }{ -t(case: \"gen\") }{ -t }".to_owned(), "ngn"),
        ("m = { -outer(case: \"gen\") }".into(), "genn"),
        ("m = { -n }{ -n(n: 3) }{ $n }".into(), "737"),
        ("m = { plain }{ plain.title }{ bare.only }".into(), "p7!o"),
        (choice("-t.kind", &["hard", "soft"]), "soft"),
        (choice("-t.kind(case: \"gen\")", &["hard", "soft"]), "hard"),
    ];
    for (message, wanted) in cases {
        assert_eq!(worded("en", &format!("{terms}{message}"), &[7]), wanted, "{message}");
    }
}

fn errors(story: &str, messages: &str) -> Vec<Diagnostic> {
    let forms = "tag = \"fr\"\nplayer = \"vous\"\n[[form]]\nwords = [\"le\"]\n";
    let files = [("forms.toml", forms), ("messages/a.ftl", messages)].map(|(path, text)| (path.into(), text.into()));
    let compiled = compile_with_pack(&format!("story \"T\"\n  language french\nroom a\n{story}"), "french", files);
    let errors: Vec<_> = compiled.diagnostics.into_iter().filter(|it| it.severity == Severity::Error).collect();
    assert_eq!(compiled.story.is_none(), !errors.is_empty());
    errors
}

#[test]
fn a_misspelt_name_in_a_message_is_an_error() {
    let faults = [
        ("take_done = Pris : { LE($itme) }.", 1, "no `$itme`"),
        ("take_done = { $holder }", 1, "`$item`"),
        ("a = b\ntake_done = { $item ->\n [plural] a\n *[other] { VERB($acter, \"x\") }\n}", 4, "no `$acter`"),
        ("too_few = { $cuont ->\n *[other] a\n}", 1, "`$count`"),
        ("never_mind = { $actor }", 1, "no variables"),
        ("-t = { $itme }\ntake_done = { -t }\ndrop_done = { -t }", 1, "no `$itme`"),
        ("helper = { $itme }\ntake_done = { helper }", 1, "no `$itme`"),
        ("-t = a\n .b = { $itme }\ntake_done = { -t.b ->\n *[a] a\n}", 2, "no `$itme`"),
        ("implicit_drop = { $tool }", 1, "no `$tool`"),
        ("implicit = { $comand }", 1, "`$command`"),
        ("missing_give_item = { $recipeint }", 1, "`$recipient`"),
        ("own = { $colour }", 1, "`$color`"),
        ("-t = { $case }\ntake_done = { -t(csae: \"a\") }", 2, "no `$csae`"),
        ("-t = a\ntake_done = { -t(\"a\") }", 2, "by name"),
        ("-t = a\ntake_done = { -t.gender ->\n *[a] a\n}", 2, "no `-t.gender`"),
        ("a = b\n .c = { a.c }", 2, "refers to itself"),
        ("take_done = { LE($item, jion: \"or\") }", 1, "`jion`"),
    ];
    for (messages, line, reason) in faults {
        let story = if messages.starts_with("own") { "after jump: message own(color: 1)\n" } else { "" };
        let [error] = &errors(story, messages)[..] else { panic!("{messages}: {:?}", errors(story, messages)) };
        assert_eq!((error.code, &*error.file, error.line), ("bad-pack", "tale/french/messages/a.ftl", line), "{error}");
        assert!(error.message.contains(reason), "{error}");
    }
}

#[test]
fn a_message_may_read_all_that_it_is_sent() {
    let messages = "unlock_already = { $actor }{ $tool }\nimplicit_unlock = { $done }{ $tool }\n\
                    missing_give_item = { $recipient }{ $verb }{ $object }\n-t = { $case }\n\
                    take_done = { -t }{ -t(case: \"a\") }";
    assert!(errors("", messages).is_empty(), "{:?}", errors("", messages));
    for name in Language::BUILT_IN {
        let story = format!("story \"T\"\n  language {name}\nroom a\n");
        let compiled = compile_with_pack(&story, name, pack_files(name));
        assert!(compiled.diagnostics.is_empty(), "{:#?}", compiled.diagnostics);
    }
}
