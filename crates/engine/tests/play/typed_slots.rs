//! Slots that take a decimal, an amount or a named value.

use prithee_engine::Game;

use crate::support::{hall, say, start, story};

const ACTIONS: &str = r#"
unit money "$0.00", "0 dollars", "1 dollar"
  also "0 cents", "1 cent" = 0.01
unit weight "0 g"
  "0 kg" = 1000
unit duration "0 minutes", "1 minute"
  "0 hours", "1 hour" = 60
unit time
  clock "am", "pm", "noon", "midnight" by duration
action linger
  grammar "linger <span: duration>"
  report "[{span}]"
action preheat
  grammar "set <item> to <load: weight>"
  report "[{load}]"
values heat
  cold
  warm "warm", "tepid"
  red_hot
action tender
  grammar "tender <sum: money>", "tender <sum: money> to <payee>"
  slot payee: optional
  report "[{sum}]"
action barter
  grammar "tender <item>"
  report "[{item}]"
action weigh
  grammar "measure <load: weight>"
  report "[{load}]"
action book
  grammar "book <hour: time>"
  report "[{hour}]"
action scale
  grammar "zoom <factor: decimal>"
  report "[{factor * 2}]"
action bring
  grammar "temper <item> <level: heat>"
  report "[{item} {level}]"
instead bring pot, cold: "[iced]"
action note
  grammar "log <words: text>"
  report "[text {words}]"
action log_sum
  grammar "log <sum: money>"
  report "[money {sum}]"
action log_level
  grammar "log <level: heat>"
  report "[heat {level}]"
"#;

fn check(game: &Game, cases: &[(&str, &str)]) {
    let reply = |line: &str| {
        let mut game = game.fork();
        line.split(" > ").map(|line| say(&mut game, line)).last().unwrap()
    };
    let wrong: Vec<_> =
        cases.iter().map(|&(line, wanted)| (line, reply(line), wanted)).filter(|it| it.1 != it.2).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn kitchen() -> Game {
    hall("thing pan \"iron pan\"\nthing pot\nthing bob is person", ACTIONS)
}

#[test]
fn words_become_values() {
    check(
        &kitchen(),
        &[
            ("tender $1.25", "[$1.25]"),
            ("tender $.50 to bob", "[$0.50]"),
            ("TENDER 1,200 Dollars", "[$1200.00]"),
            ("tender two dollars and fifty cents", "[$2.50]"),
            ("tender a dollar please", "[$1.00]"),
            ("tender twenty-five", "[$25.00]"),
            ("tender -$3", "[-$3.00]"),
            ("tender $1.25. tender 2.5, then measure 2.5kg.", "[$1.25]\n\n[$2.50]\n\n[2.5 kg]"),
            ("tender $2 and measure 1 kg 5 g", "[$2.00]\n\n[1.005 kg]"),
            ("measure 30", "[30 g]"),
            ("book 9:30 pm", "[9:30 pm]"),
            ("book 9:30 p.m.", "[9:30 pm]"),
            ("book nine pm", "[9:00 pm]"),
            ("book Noon", "[12:00 pm]"),
            ("linger an hour and 30 minutes", "[1 hour 30 minutes]"),
            ("zoom .25", "[0.5]"),
            ("zoom minus 1.5", "[-3]"),
            ("zoom three", "[6]"),
            ("temper the iron pan tepid", "[iron pan warm]"),
            ("temper pan red hot", "[iron pan red hot]"),
            ("temper pot cold", "[iced]"),
            ("measure > 2.5 kg", "[2.5 kg]"),
            ("temper iron pan > red-hot", "[iron pan red hot]"),
            ("tender $4 > again", "[$4.00]"),
        ],
    );
}

#[test]
fn other_words_go_to_another_pattern_or_are_told_what_would_do() {
    check(
        &kitchen(),
        &[
            ("tender the pot", "[pot]"),
            ("log $3", "[money $3.00]"),
            ("log warm", "[heat warm]"),
            ("temper pot hot", "[pot red hot]"),
            ("set pot to 3 oz", "I can't read “3 oz” as an amount. Try something like 5 g or 5 kg."),
            ("log fine day", "[text fine day]"),
            ("measure lots", "I can't read “lots” as an amount. Try something like 5 g or 5 kg."),
            ("measure $3", "I can't read “$3” as an amount. Try something like 5 g or 5 kg."),
            ("book 25:00", "I can't read “25:00” as a time. Try something like 9:30 pm."),
            ("zoom 1.2.3", "I need a number there, such as 2.5, and can't read “1.2.3” as one."),
            ("temper iron pan purple", "“purple” isn't one of the choices. Try cold, warm, or red hot."),
            ("measure > lots", "I can't read “lots” as an amount. Try something like 5 g or 5 kg."),
        ],
    );
}

#[test]
fn a_language_has_its_own_decimal_mark_and_number_words() {
    for (language, two) in [("spanish", "dos"), ("german", "zwei")] {
        let source = format!("story \"T\"\n  language {language}\nroom hall\n  thing pot\n{ACTIONS}");
        check(
            &start(&story(&source)),
            &[
                ("measure 2,5 kg", "[2,5 kg]"),
                ("measure 2.5 kg", "[2,5 kg]"),
                ("measure 1.250 g", "[1,25 kg]"),
                (&format!("measure {two} kg"), "[2 kg]"),
                ("zoom 0,125", "[0,25]"),
                ("zoom 1.000,25", "[2000,5]"),
            ],
        );
    }
}

#[test]
fn a_time_can_be_said_in_words() {
    check(
        &hall("thing pot", ACTIONS),
        &[
            ("book half past seven", "[7:30 am]"),
            ("book half-past 7 pm", "[7:30 pm]"),
            ("book seven o'clock", "[7:00 am]"),
            ("book a quarter to one pm", "[12:45 pm]"),
            ("book quarter past noon", "[12:15 pm]"),
            ("book ten to midnight", "[11:50 pm]"),
            ("book twenty-five minutes past nine", "[9:25 am]"),
            ("book seven ten", "[7:10 am]"),
            ("book nine forty five pm", "[9:45 pm]"),
            ("book half past 7:15", "I can't read “half past 7:15” as a time. Try something like 9:30 pm."),
        ],
    );
    let spoken = [
        ("spanish", &["las siete y media", "siete menos cuarto", "siete y veinte", "siete menos diez"]),
        ("german", &["halb acht", "Viertel vor sieben", "sieben Uhr zwanzig", "zehn vor sieben"]),
    ];
    for (language, times) in spoken {
        let game = start(&story(&format!("story \"T\"\n  language {language}\nroom hall\n  thing pot\n{ACTIONS}")));
        for (time, meant) in times.iter().zip(["[7:30 am]", "[6:45 am]", "[7:20 am]", "[6:50 am]"]) {
            check(&game, &[(&format!("book {time}"), meant)]);
        }
    }
}

#[test]
fn what_is_left_over_is_printed_by_a_smaller_line_unless_the_lines_are_decimal() {
    let miles = "unit length \"0 yd\"\n  \"0.# miles\" = 1760\ninstead sing: \"{2640 yd}, {-(61 minutes)}\"";
    check(
        &hall("thing pot", &format!("{ACTIONS}\n{miles}")),
        &[
            ("linger 100 minutes", "[1 hour 40 minutes]"),
            ("linger 121 minutes", "[2 hours 1 minute]"),
            ("linger 120 minutes", "[2 hours]"),
            ("measure 1250 g", "[1.25 kg]"),
            ("sing", "1.5 miles, -1 hour 1 minute"),
        ],
    );
}
