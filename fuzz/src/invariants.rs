//! What must hold whatever is typed. Each function panics with what did not.

use std::collections::BTreeMap;

use prithee::{Event, Game, Query, QuerySource, Thing, Turn};

type Things = BTreeMap<String, Thing>;

/// What must hold of any reply, in any story and from any save.
pub(crate) fn check_reply(turn: Turn<'_>) {
    let text = turn.text();
    assert_eq!(turn.runs().iter().map(|run| run.text).collect::<String>(), text, "the runs are not the text");
    for shown in [text, turn.spoken(), turn.status().room].into_iter().chain(turn.option_lines()) {
        assert!(!shown.contains(|letter: char| letter.is_control() && letter != '\n'), "an escape in {shown:?}");
    }
    for event in turn.events() {
        if let Event::Rejected { line, span, .. } = event {
            assert!(span.position + span.length <= line.chars().count(), "{span:?} is outside {line:?}");
        }
    }
}

/// Plays a line in a sound story, and gives its events.
pub(crate) fn play_checked(game: &mut Game, line: &str) -> Vec<Event> {
    let (before, turns) = (game.things(), game.last_turn().status().turns);
    let turn = game.input(line);
    check_reply(turn);
    let (text, events): (_, Vec<_>) = (turn.text(), turn.events().collect());
    assert!(!text.trim().is_empty() || turn.is_quit(), "no reply to {line:?}");
    assert!(!events.iter().any(|event| matches!(event, Event::Fault { .. })), "a fault: {text}");

    let after = game.things();
    let may_act = |event: &Event| {
        use Event::{Action, QueryCancelled, QueryInterrupted, QueryResponse};
        matches!(event, Action { .. } | QueryResponse { .. } | QueryCancelled { .. } | QueryInterrupted { .. })
    };
    if !events.iter().any(may_act) {
        assert!(before == after && turns == game.last_turn().status().turns, "no action, yet a change: {text}");
    }
    check_world(&after);
    game.query().into_iter().for_each(|query| check_no_secret_is_offered(query, &after));
    events
}

fn check_world(things: &Things) {
    let is = |thing: &Thing, wanted: &str| thing.traits.iter().any(|own| own == wanted);
    for (id, thing) in things {
        let holders = std::iter::successors(Some(thing), |inner| Some(&things[inner.holder.as_ref()?]));
        let chain: Vec<_> = holders.take(things.len() + 1).collect();
        assert!(chain.len() <= things.len(), "`{id}` is inside itself");
        assert!(id != "player" || is(chain[chain.len() - 1], "room"), "the player is nowhere");
        assert!(!is(thing, "worn") || chain.get(1).is_some_and(|it| is(it, "person")), "no one wears the worn `{id}`");
        assert!(!(is(thing, "open") && is(thing, "locked")), "`{id}` is open and locked");
    }
}

fn check_no_secret_is_offered(query: &Query, things: &Things) {
    for candidate in query.candidates.iter().filter(|_| query.source == QuerySource::Disambiguation) {
        assert!(!things[&candidate.id].traits.iter().any(|own| own == "hidden"), "`{}` is hidden", candidate.id);
    }
}

/// The tokens and the white space between them are the line.
pub(crate) fn check_parse(game: &Game, line: &str) {
    let Ok(parsed) = game.parse(line) else { return };
    let mut rest: Vec<char> = line.chars().collect();
    for token in parsed["commands"][0]["tokens"].as_array().into_iter().flatten() {
        let [position, length] = ["position", "length"].map(|field| token[field].as_u64().expect("a span") as usize);
        let covered = &mut rest[position..position + length];
        assert_eq!(token["word"], covered.iter().collect::<String>(), "a token of {line:?} is misplaced");
        covered.fill(' ');
    }
    assert!(rest.iter().all(|letter| letter.is_whitespace()), "part of {line:?} is in no token");
}

/// Each option of the active query is picked by choosing it, and by typing its number or its label.
pub(crate) fn check_options(game: &Game) {
    let Some(query) = game.query() else { return };
    for (index, label) in query.options.iter().enumerate() {
        let picks = |turn: Turn<'_>| {
            turn.events().any(|event| matches!(event, Event::QueryResponse { selected, .. } if selected == [index]))
        };
        assert!(game.fork().choose(query.id, index).is_ok_and(picks), "{label:?} cannot be chosen");
        let number = query.numbered.then(|| (index + 1).to_string());
        let is_typed = number.iter().chain([label]).any(|typed| picks(game.fork().input(typed)));
        assert!(is_typed, "{label:?} cannot be typed among {:?}", query.options);
    }
}

/// A game restored from this one's save is the same game.
pub(crate) fn check_save(game: &Game, mut blank: Game, next_line: &str) {
    let save = game.save();
    check_reply(blank.restore(&save).expect("a game's own save is whole"));
    assert_eq!(blank.save(), save, "a restored game saves differently");
    // Forks have no undo history, which is all that a save leaves out. A restored game has just shown its query.
    let events = |game: &Game| {
        let is_compared = |event: &Event| !matches!(event, Event::Query { .. });
        let mut fork = game.fork();
        (fork.input(next_line).events().filter(is_compared).collect::<Vec<_>>(), fork.save())
    };
    assert_eq!(events(&blank), events(game), "after a restore, {next_line:?} does something else");
}

/// A line that takes a turn and leaves no question is taken back whole by UNDO.
pub(crate) fn check_undo(game: &Game, line: &str) {
    let (mut fork, turns) = (game.fork(), game.last_turn().status().turns);
    let is_about_the_game =
        |event| matches!(event, Event::Action { action, .. } if ["undo", "restart"].contains(&&*action));
    let is_plain = !fork.input(line).events().any(is_about_the_game);
    if is_plain && game.query().is_none() && fork.query().is_none() && fork.last_turn().status().turns > turns {
        fork.input("undo");
        assert_eq!(world_of(&fork), world_of(game), "UNDO left some of {line:?}");
    }
}

pub(crate) fn world_of(game: &Game) -> serde_json::Value {
    serde_json::from_str::<serde_json::Value>(&game.save()).expect("a save is JSON")["game"]["world"].take()
}
