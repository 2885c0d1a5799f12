//! Small stories made at random, each with the lines that its rules could answer to.

use fastrand::Rng;

pub struct RandomStory {
    pub source: String,
    pub lines: Vec<&'static str>,
    /// It has a timer, so that the count of turns is a part of its state.
    pub is_timed: bool,
}

/// What a story is made from.
pub struct Stock {
    setting: &'static str,
    triggers: &'static [Piece],
    conditions: &'static [&'static str],
    effects: &'static [&'static str],
}

pub const PLAIN: Stock = Stock { setting: "", triggers: &TRIGGERS, conditions: &CONDITIONS, effects: &EFFECTS };

/// It keeps its state in tables, maps, amounts, named values, functions and actions.
pub const DATA: Stock = Stock {
    setting: "values heat: cold, warm, hot
unit money \"$0.00\"
table fares(place, price, remark)
  hall, 0, \"{if a}Yes{else}No{end}\"
  yard, 1, \"No\"
var tally = [hall: 0]
var level = cold
var purse = $1
var depth = 0.0
condition holds_a() = a
condition holds_b() = b
var test = holds_a
function set_a()
  now a = true
function set_b()
  now b = true
var job = set_a
action nudge
  do: now b = true
action budge
  do: now a = not a
var deed = action budge
action bid
  grammar \"bid <sum: money>\"
action gauge
  grammar \"gauge <size: decimal>\"
action temper
  grammar \"temper <wanted: heat>\"
",
    triggers: &[
        ("before listen when", &["listen"]),
        ("before smell when", &["smell"]),
        ("after go when", &[]),
        ("every turn when", &[]),
        ("instead bid when sum > $2 and sum < $2.50 and", &["bid $2.10"]),
        ("instead bid when sum * 3 = $7.11 and", &["bid $2.37"]),
        ("instead gauge when size in 0.2 to 0.3 and", &["gauge 0.25"]),
        ("instead temper hot when", &["temper hot"]),
        ("instead temper when wanted = level and", &["temper cold", "temper warm", "temper hot"]),
        ("instead chant when words in [\"owl\": 1] and", &["chant owl"]),
    ],
    conditions: &[
        "true",
        "true",
        "true",
        "b",
        "test()",
        "not test()",
        "fares[hall].price = 1",
        "fares[hall].remark = \"Yes\"",
        "sum(fares.price) = 0",
        "count(tally) > 1",
        "level > cold",
        "purse < $0.50",
        "depth > 0.5",
        "deed is nudge",
    ],
    effects: &[
        "now a = not a",
        "job()",
        "now job = set_b",
        "now test = holds_b",
        "try deed",
        "now deed = action nudge",
        "now fares[hall].price = 1",
        "for fare in fares: now fare.price = 0",
        "now tally[here] = 1",
        "now level = next_of(level)",
        "if purse > 0: now purse -= $0.40",
        "if depth < 1: now depth += 0.4",
        "ask riddle",
        "lose \"Lost.\"",
    ],
};

/// Some source, and the lines that bear on it.
type Piece = (&'static str, &'static [&'static str]);

const LINES: [&str; 13] = [
    "carry gem to yard",
    "go and get gem",
    "n",
    "s",
    "d",
    "z",
    "go to hall",
    "go to yard",
    "go back",
    "take gem",
    "drop gem",
    "look",
    "cancel",
];
const SETTING: &str = "story \"Random\"
  omit dealings, devices, eating, gestures, handling, liquids, locks, pastimes, shifting, tinkering, violence
kind book is thing
var a = false
var b = false
var n = 0
room hall
  north to yard
  down to pit one_way
  thing atlas is book, fixed
  thing bell is fixed
room pit
room yard
  thing ann \"Ann\" is person
action twirl
  grammar \"twirl <turns: number>\"
action chant
  grammar \"chant <words: text>\"
";
const TRIGGERS: [Piece; 13] = [
    ("before listen when", &["listen"]),
    ("after go when", &[]),
    (
        "instead touch atlas or bell when",
        &["touch bell", "touch atlas", "touch bell and atlas", "touch atlas and bell"],
    ),
    ("instead touch yard when", &["touch yard"]),
    ("instead tell ann, any book when", &["tell ann about atlas"]),
    ("before ask ann when subject = bell and", &["ask ann about bell"]),
    ("before any bell when", &["x bell", "where is bell", "go to bell"]),
    ("before any when doing go_back and", &[]),
    ("before wait by ann when", &["ann, wait"]),
    ("instead twirl when turns > 7 and turns < 9 and", &["twirl 8"]),
    ("instead twirl when turns * turns = 144 and", &["twirl 12"]),
    ("instead chant when contains(words, \"red\") and contains(words, \"fox\") and", &["chant the red fox"]),
    ("every turn when", &[]),
];
const CONDITIONS: [&str; 12] = [
    "true",
    "true",
    "a",
    "not a",
    "b",
    "a and not b",
    "n = 2",
    "n > 0",
    "player in yard",
    "player in pit",
    "gem in player",
    "yard is visited",
];
const EFFECTS: [&str; 14] = [
    "now a = true",
    "now a = not a",
    "now b = a",
    "now b = true",
    "now n = min(n + 1, 2)",
    "now n = 0",
    "move player to hall",
    "move gem to player",
    "remove gem",
    "ask riddle",
    "ask riddle",
    "start fuse in 1",
    "lose \"Lost.\"",
    "if b: refuse \"No.\"",
];
const QUESTIONS: [Piece; 7] = [
    ("yes_no \"?\"\n  on no", &["yes", "no"]),
    ("yes_no \"?\"\n  timeout 5\n  insistent\n  on timeout", &["yes", "{timer}"]),
    ("yes_no \"?\"\n  on interrupt", &["yes"]),
    ("yes_no \"?\"\n  on cancel", &["yes"]),
    ("numeric \"?\"\n  on answer\n    if answer = 30 + n", &["30", "31", "32"]),
    ("numeric \"?\"\n  range 1 to 5\n  on answer\n    if answer * 2 = 8", &["4", "1"]),
    ("free_text \"?\"\n  on answer\n    if contains(answer, \"owl\") and contains(answer, \"elm\")", &["owl in elm"]),
];

impl RandomStory {
    pub fn new(seed: u64, stock: &Stock) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut story = Self { source: [SETTING, stock.setting].concat(), lines: LINES.into(), is_timed: false };
        story.source += if random.u8(..3) == 0 { "thing gem\n  starts_in hall\n" } else { "thing gem is fixed\n" };
        let ending = ["win \"Won.\""];
        let winner = random.usize(..4);
        let mut effect = |random: &mut Rng, place: usize| {
            let effect = random.choice(if place == winner { &ending[..] } else { stock.effects }).unwrap();
            story.is_timed |= effect.contains("fuse");
            *effect
        };
        let (mut source, mut lines) = (String::new(), Vec::new());
        for place in [0, 1, 2, 4] {
            let (trigger, typed) = *random.choice(stock.triggers).unwrap();
            source +=
                &format!("{trigger} {}: {}\n", random.choice(stock.conditions).unwrap(), effect(&mut random, place));
            lines.extend(typed);
        }
        let (question, answers) = random.choice(QUESTIONS).unwrap();
        source += &format!(
            "question riddle: {question}: {}\ntimer fuse: {}\n",
            effect(&mut random, 3),
            effect(&mut random, 5)
        );
        story.source += &source;
        story.lines.extend(lines.into_iter().chain(answers));
        story
    }
}
