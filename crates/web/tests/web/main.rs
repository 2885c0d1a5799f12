//! What goes into a page and its record. `../browser` plays the pages.

mod image;

use std::fs;

use base64::prelude::*;
use prithee_web::{Dressing, Publication};
use serde_json::Value;
use tempfile::TempDir;

const GIF: &str = "GIF89a";
const FONT: &str = "wOF2";

fn folder(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("main.story", "room hall\n")].iter().chain(files) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn face(files: &[(&str, &str)]) -> Result<Value, String> {
    let publication = Publication::read(folder(files).path(), &Dressing::default()).map_err(|it| it.to_string())?;
    let html = publication.html("");
    let contents = html.split_once("\"application/json\">").unwrap().1.split_once("</script>").unwrap().0;
    Ok(serde_json::from_str::<Value>(contents).unwrap()["face"].take())
}

fn styles(css: &str) -> Result<String, String> {
    let files = [
        ("Style.CSS", css),
        ("art/Old Map.gif", GIF),
        ("art/type.woff2", FONT),
        ("art/more.css", "\u{FEFF}b { mask: url('Old Map.gif') }"),
        ("loop.css", "@import 'Style.CSS';"),
        ("open.css", "b { /* } "),
    ];
    Ok(face(&files)?["stylesheet"].as_str().unwrap().to_owned())
}

fn address(kind: &str, content: &str) -> String {
    format!("data:{kind};base64,{}", BASE64_STANDARD.encode(content))
}

fn record(details: &str) -> Result<String, String> {
    let story = format!(
        "story \" The   Hall \"\n  ifid \"0A1B2C3D-0000\"\n  author \"A.  N.\tOther\"\n  {details}\nroom hall\n"
    );
    let publication = Publication::read(folder(&[("main.story", &story)]).path(), &Dressing::default()).unwrap();
    publication.record().map_err(|error| error.to_string())
}

#[test]
fn a_record_has_single_spaces() {
    let record = record("genre \" \"\n  blurb \"One.  Two. \\n\\n  Three.\"").unwrap();
    for element in ["<title>The Hall</title>", "<author>A. N. Other</author>", ">One. Two.<br/>Three.</description>"] {
        assert!(record.contains(element), "{record}");
    }
    assert!(!record.contains("genre"));
}

#[test]
fn a_record_takes_only_days_of_the_calendar() {
    for date in ["2031", "2031-12-31", "2032-02-29", "2000-02-29"] {
        assert!(record(&format!("published \"{date}\"")).unwrap().contains(&format!(">{date}</firstpublished>")));
    }
    for date in ["2031-02-31", "2031-02-29", "2100-02-29", "2031-04-31", "2031-00-01", "2031-07", "31"] {
        assert!(record(&format!("published \"{date}\"")).unwrap_err().contains(date));
    }
}

#[test]
fn a_cover_is_found_whatever_its_case_and_kind() {
    for name in ["Cover.PNG", "cover.gif", "COVER.Jpeg", "cover.gif.gif"] {
        assert_eq!(face(&[(name, GIF)]).unwrap()["cover"], address("image/gif", GIF), "{name}");
    }
}

#[test]
fn covers_and_stylesheets_that_are_left_out_are_named() {
    let unused = |files: &[(&str, &str)]| Dressing::default().unused(folder(files).path()).join("\n");
    assert!(unused(&[("cover.tiff", "")]).contains("cover.tiff is not in the page: a cover must be a PNG"));
    assert!(unused(&[("cover.png", GIF), ("cover.gif", GIF)]).contains("cover.gif is not in the page: the cover is"));
    assert!(unused(&[("styles.css", "")]).contains("styles.css is not in the page: only style.css"));
    assert!(unused(&[("style.css.txt", "")]).contains("style.css.txt is not in the page"));
    for name in ["images/cover.png", "Cover Art.jpg", "cover-1.png", "css/style.css", "style.scss"] {
        assert!(unused(&[(name, GIF)]).replace('\\', "/").contains(&format!("{name} is not in the page")), "{name}");
    }
    assert_eq!(unused(&[("discovery.png", GIF), ("_old/cover.png", GIF)]), "");
    assert_eq!(unused(&[("cover.png", GIF), ("art/cover.png", GIF), ("style.css", ""), ("style.scss", "")]), "");
    assert_eq!(unused(&[("cover.png", GIF), ("cover.psd", ""), ("style.css", "@import 'b.css';"), ("b.css", "")]), "");
}

#[test]
fn the_files_that_a_stylesheet_names_go_into_it() {
    let (gif, font) = (address("image/gif", GIF), address("font/woff2", FONT));
    let imported = format!("b {{ mask: url(\"{gif}\") }}");
    for (css, expected) in [
        ("a { mask: URL( art/old%20map.gif?v=2 ) }", format!("a {{ mask: url(\"{gif}\") }}")),
        (r#"a { mask: url("./art\\Old Map.gif#part") }"#, format!("a {{ mask: url(\"{gif}#part\") }}")),
        ("a { mask: image-set('art/Old Map.gif' 1x) }", format!("a {{ mask: image-set(url(\"{gif}\") 1x) }}")),
        (
            "@font-face { src: url(art/type.woff2) format('woff2') }",
            format!("@font-face {{ src: url(\"{font}\") format('woff2') }}"),
        ),
        ("/* secret */ a { /* é */ content: '/* b */' }", "/**/ a { /**/ content: '/* b */' }".into()),
        ("@import 'art/more.css'; a {}", format!("{imported} a {{}}")),
        (
            "@import url(art/more.css) layer(base) supports(display: grid) print;",
            format!("@media print {{\n@supports (display: grid) {{\n@layer base {{\n{imported}\n}}\n}}\n}}"),
        ),
    ] {
        assert_eq!(styles(css).unwrap(), expected);
    }
    let whole = "@namespace url(http://a.invalid); /*! url(a) */ a { content: 'url(b)'; mask: url(#c), url(data:,d) }";
    assert_eq!(styles(whole).unwrap(), whole);
}

#[test]
fn an_address_that_cannot_be_used_is_named_with_its_line() {
    for (css, fault) in [
        ("\r\n\ra { mask: url(gone.png) }", "line 3: cannot use “gone.png”: there is no file"),
        ("@import url(https://fonts.invalid/css);", "“https://fonts.invalid/css”: a page fetches nothing"),
        ("a { mask: url(//pictures.invalid/a.png) }", "a page fetches nothing"),
        ("a { mask: url(main.story) }", "it is neither a font nor a PNG"),
        ("@import 'main.story';", "only a .css file"),
        ("a { mask: url(art/Old Map.gif) }", "line 1: put the address in `url(…)` in quotes"),
        ("@import 'art/more.css'\na {}", "with its semicolon"),
        ("@import 'loop.css';", "loop.css: line 1: cannot use “Style.CSS”: it imports itself"),
        ("@import 'open.css';", "open.css: it ends inside"),
        (&"(".repeat(100_000), "nested too deeply"),
        (&"@import 'art/more.css';".repeat(600), "1000 files in all"),
    ] {
        let refusal = styles(css).unwrap_err();
        assert!(refusal.contains(fault), "{refusal}");
    }
}

#[test]
fn the_schema_of_the_pages_types_is_current() {
    prithee::protocol::schema::assert_current("crates/web/tests/types/schema.json", &prithee_web::schema::of_page());
}
