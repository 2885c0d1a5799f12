//! Knows the mistakes that come from other languages. All that is said of such a line becomes one error, whose help is
//! the line as it should be.

mod pattern;

use prithee_story::Program;
use prithee_syntax::{TokenKind, tokens};
use rustc_hash::{FxHashMap, FxHashSet};

const HABITS: &str = include_str!("habits.txt");
/// A longer line is no slip of this sort.
const LONGEST_LINE: usize = 300;
const MOST_SLIPS: usize = 6;

struct Habit {
    place: &'static str,
    mistake: &'static str,
    right: &'static str,
    message: &'static str,
}

/// What a story calls things, by which a right line can use its ids.
#[derive(Default)]
pub struct Glossary {
    actions: FxHashSet<String>,
    directions: FxHashSet<String>,
    /// Ids, by printed name in small letters.
    things: FxHashMap<String, String>,
}

pub struct Lesson {
    pub message: String,
    pub help: String,
}

pub struct Teacher {
    habits: Vec<Habit>,
    glossary: Glossary,
}

impl Teacher {
    pub fn new(program: &Program) -> Self {
        let entries = HABITS.split("\n\n").filter_map(|entry| {
            let mut lines = entry.lines();
            let (place, mistake) = lines.next().filter(|line| !line.starts_with('#'))?.split_once(": ")?;
            Some(Habit { place, mistake, right: lines.next()?, message: lines.next()? })
        });
        let id = |key: &str| key.split('#').next().unwrap_or(key).to_owned();
        let glossary = Glossary {
            actions: program.actions.iter().map(|it| it.key.to_string()).collect(),
            directions: program.directions.iter().map(|it| it.key.to_string()).collect(),
            things: program.things.iter().map(|it| (it.template.name.text.to_lowercase(), id(&it.key))).collect(),
        };
        Self { habits: entries.collect(), glossary }
    }

    /// What to say of a line that has an error, if it is a known mistake.
    pub fn lesson(&self, line: &str) -> Option<Lesson> {
        let place = if line.starts_with(char::is_whitespace) { "inner" } else { "top" };
        let line = Some(line.trim()).filter(|line| line.len() <= LONGEST_LINE)?;
        let comment = tokens(line).find(|token| token.kind == TokenKind::Comment);
        let code = comment.map_or(line, |comment| &line[..comment.span.range().start]);
        let mut right = code.trim_end().trim_end_matches(['.', ';', ':']).to_owned();
        let (mut message, mut remark) = (None, String::new());
        for round in 0..MOST_SLIPS {
            let is_tried = |it: &&Habit| it.place == "part" || round == 0 && [place, "any"].contains(&it.place);
            let Some((habit, mended)) =
                self.habits.iter().filter(is_tried).find_map(|it| Some((it, self.mend(it, &right)?)))
            else {
                break;
            };
            message = message.or(Some(habit.message));
            let (line, more) = mended.split_once(" -- ").map_or((&*mended, None), |(line, more)| (line, Some(more)));
            remark.extend(more.map(|more| format!(", {more}")));
            right = line.to_owned();
            // What has become a comment has no slips.
            if right.starts_with('#') {
                break;
            }
        }
        Some(Lesson { message: message?.to_owned(), help: format!("write `{right}`{remark}") })
    }

    fn mend(&self, habit: &Habit, line: &str) -> Option<String> {
        let (taken, mut right) = (pattern::fit(habit.mistake, line, &self.glossary)?, String::new());
        for (plain, hole) in pattern::pieces(habit.right) {
            right.push_str(plain);
            if let Some((name, form)) = hole {
                right.push_str(&self.glossary.put(taken.iter().find(|it| it.0 == name)?.1, form)?);
            }
        }
        // Letter case is ignored, so a pattern may fit a line that is right as far as it can tell.
        (right != line).then_some(right)
    }
}

impl Glossary {
    /// Some words in a form that the right line needs. None if they have no such form, so the mistake is another.
    fn put(&self, words: &str, form: &str) -> Option<String> {
        let lower = words.to_lowercase();
        let article = ["the ", "an ", "a ", "some "]
            .into_iter()
            .find(|it| lower.starts_with(it) && words.is_char_boundary(it.len()));
        let name = &words[article.map_or(0, str::len)..];
        Some(match form {
            "lower" => lower,
            "name" => name.to_owned(),
            "id" => {
                self.things.get(&name.to_lowercase()).cloned().unwrap_or_else(|| name.to_lowercase().replace(' ', "_"))
            }
            "verb" => self.action(&lower)?,
            "less" => {
                words.parse::<i64>().map_or_else(|_| format!("{words} - 1"), |it| it.saturating_sub(1).to_string())
            }
            "choices" => words.replace('|', "{or}"),
            "type" => [("int", "number"), ("str", "text"), ("bool", "truth"), ("float", "decimal")]
                .into_iter()
                .find(|it| it.0 == words)
                .map_or(words, |it| it.1)
                .to_owned(),
            _ => words.to_owned(),
        })
    }

    /// The action that "taking", "tak" or "dropp" is a form of.
    fn action(&self, word: &str) -> Option<String> {
        let stem = word.strip_suffix("ing").unwrap_or(word);
        let undoubled = stem.char_indices().next_back().map_or("", |(at, _)| &stem[..at]);
        let is_meant = self.actions.contains(&format!("{word}ing"));
        [word, &format!("{stem}e"), stem, undoubled]
            .into_iter()
            .find(|it| !is_meant && self.actions.contains(*it))
            .map(str::to_owned)
    }
}
