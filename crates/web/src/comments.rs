//! Takes the words out of the comments in a pack's file, which are the author's own business.

pub fn without_comments(name: &str, text: &str) -> String {
    if name.ends_with(".toml") {
        return toml(text);
    }
    // In messages and lists of words, a comment is a whole line.
    text.split_inclusive('\n').map(|line| if line.starts_with('#') { "#\n" } else { line }).collect()
}

/// What opens a string, and what may close it. A pack may have a word processor's quotes.
const QUOTES: [(&str, &[&str]); 8] = [
    ("\"\"\"", &["\"\"\""]),
    ("'''", &["'''"]),
    ("\"", &["\"", "\n"]),
    ("'", &["'", "\n"]),
    ("“", CURLY),
    ("”", CURLY),
    ("„", CURLY),
    ("«", &["»", "\n"]),
];
const CURLY: &[&str] = &["“", "”", "\"", "\n"];

fn toml(mut rest: &str) -> String {
    let (mut kept, mut open) = (String::new(), None::<(&str, &[&str])>);
    while let Some(letter) = rest.chars().next() {
        let mut length = letter.len_utf8();
        match open {
            None if letter == '#' => {
                kept.push('#');
                rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
                continue;
            }
            None => {
                open = QUOTES.into_iter().find(|(opener, _)| rest.starts_with(opener));
                length = open.map_or(length, |(opener, _)| opener.len());
            }
            Some((opener, _)) if letter == '\\' && !opener.starts_with('\'') => {
                length += rest[1..].chars().next().map_or(0, char::len_utf8);
            }
            Some((_, closers)) => {
                if let Some(closer) = closers.iter().find(|closer| rest.starts_with(**closer)) {
                    (open, length) = (None, closer.len());
                }
            }
        }
        kept.push_str(&rest[..length]);
        rest = &rest[length..];
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::without_comments;

    #[test]
    fn only_comments_go() {
        for (name, text, kept) in [
            ("p/a.ftl", "### x\na = b # c\n", "#\na = b # c\n"),
            (
                "p/a.toml",
                "# x's\na = \"\\\"#\" # x\nb = '\\' # x\nc = “#” #x",
                "#\na = \"\\\"#\" #\nb = '\\' #\nc = “#” #",
            ),
            ("p/a.toml", "a = \"\"\"\n# b\n\"\"\" # x\n", "a = \"\"\"\n# b\n\"\"\" #\n"),
        ] {
            assert_eq!(without_comments(name, text), kept);
        }
    }
}
