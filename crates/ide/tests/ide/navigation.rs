//! Hover, definitions, references and the outline, in a story that has errors.

use serde_json::{Value, json};

use crate::editor::Editor;

const STORY: &str = "story \"A\"
# Whether it is too much to lift.
condition heavy(load) = load.weight > 5
room hall
  north to
  thing north \"north 🧭\"
  thing théière is container
    var weight = 2
    after take when this is heavy
      let spare = holder_of(item)
      \"🕯️ {the spare} {the théière} {weight}\"
      try go north
      move north to hall
      now nonsense = 1
  thing ann is person
    topic rain
      \"Wet.\"
every turn when rain is discussed: \"Drip.\"
replace take.not_fixed
values heat: cold, warm
private record debt(owed: number)
table fares(place, price)
  hall, 2
unit length \"0 m\"
function fee(gap: length, level: heat) = fares[hall].price + debt(1).owed if level > cold else 0
";

/// The line of the definition, with the name itself in brackets.
fn definition(editor: &mut Editor, name: &str, near: &str) -> String {
    let found = &editor.ask("definition", name, near, json!({})).unwrap()[0];
    let uri = found["uri"].as_str().expect(near);
    editor.texts.entry(uri.into()).or_insert_with(|| std::fs::read_to_string(&uri["file://".len()..]).unwrap());
    let (text, at) = (&editor.texts[uri], editor.bytes(uri, &found["range"]));
    format!("{}[{}]", text[..at.start].rsplit('\n').next().unwrap().trim_start(), &text[at])
}

#[test]
fn each_sort_of_name_leads_to_its_declaration() {
    let mut editor = Editor::with(STORY);
    for (near, wanted) in [
        ("{the thé^ière}", "thing [théière]"),
        ("{the spare^}", "let [spare]"),
        ("{^weight}", "var [weight]"),
        ("load.^weight", "var [weight]"),
        ("= ^load", "condition heavy([load]"),
        ("is ^heavy", "condition [heavy]"),
        ("move ^north", "thing [north]"),
        ("when ^rain", "topic [rain]"),
        ("go ^north", "direction [north]"),
        ("after ^take", "action [take]"),
        ("(^item)", "slot [item]"),
        ("take.^not_fixed", "check named [not_fixed]"),
        ("gap: ^length", "unit [length]"),
        ("level: ^heat", "values [heat]"),
        ("> ^cold", "values heat: [cold]"),
        ("^fares[", "table [fares]"),
        ("].^price", "table fares(place, [price]"),
        ("^debt(1)", "private record [debt]"),
        (").^owed", "private record debt([owed]"),
    ] {
        assert_eq!(definition(&mut editor, "a.story", near), wanted);
    }
}

#[test]
fn definitions_go_on_within_the_library() {
    let mut editor = Editor::with(STORY);
    definition(&mut editor, "a.story", "after ^take");
    let (uri, text) = editor.texts.clone().into_iter().find(|(uri, _)| uri.ends_with("carrying.story")).unwrap();
    editor.open(&uri, &text);
    assert_eq!(definition(&mut editor, &uri, "is ^portable"), "condition [portable]");
}

#[test]
fn hovering_shows_the_type_the_declaration_and_its_comment() {
    let mut editor = Editor::with(STORY);
    for (near, wanted) in [
        ("is ^heavy", "heavy(load: thing) gives truth\n# Whether it is too much to lift.\ncondition heavy(load) ="),
        ("^holder_of", "what holds it directly"),
        ("{^weight}", "property weight: number"),
        ("> ^cold", "value cold: heat"),
        ("].^price", "field price: number"),
        ("^debt(1)", "record debt(owed: number)"),
        ("after ^take", "of library/carrying.story"),
    ] {
        let hover = editor.ask("hover", "a.story", near, json!({})).unwrap();
        assert!(hover["contents"]["value"].as_str().unwrap().contains(wanted), "{hover}");
    }
    assert_eq!(editor.ask("hover", "a.story", "\"Dr^ip", json!({})), Ok(Value::Null));
}

#[test]
fn references_leave_out_the_declaration_when_asked() {
    let mut editor = Editor::with(STORY);
    for (include, count) in [(true, 3), (false, 2)] {
        let found =
            editor.ask("references", "a.story", "var ^weight", json!({ "context": { "includeDeclaration": include } }));
        assert_eq!(found.unwrap().as_array().unwrap().len(), count);
    }
}

#[test]
fn the_outline_nests_as_the_source_does() {
    fn sketch(symbols: &Value) -> String {
        let one = |it: &Value| {
            format!("{}:{}{}", it["name"].as_str().unwrap(), it["range"]["end"]["line"], sketch(&it["children"]))
        };
        let all: Vec<_> = symbols.as_array().unwrap().iter().map(one).collect();
        if all.is_empty() { String::new() } else { format!("({})", all.join(", ")) }
    }
    let symbols = Editor::with(STORY).ask("documentSymbol", "a.story", "^story", json!({})).unwrap();
    assert_eq!(
        sketch(&symbols),
        "(\"A\":0, heavy:2, hall:16(north:5, théière:13(weight:7, after take when this is heavy:13), ann:16(rain:16)), \
         every turn when rain is discussed:17, take.not_fixed:18, heat:19(cold:19, warm:19), debt:20(owed:20), \
         fares:22(place:21, price:21), length:23, fee:24)"
    );
}
