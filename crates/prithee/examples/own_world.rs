//! A game with its own structs and rules, which uses only Prithee's parser: `cargo run --example own_world`

use prithee::parser::{Action, Command, Fit, Grammar, GrammarError, Id, Parser, Slot, Step, Thing, World};

const PLAYER: Id = 0;
const STUDIO: Id = 1;

struct Item {
    colour: String,
    shape: &'static str,
    holder: Id,
}

/// An item's id is its position, counted on from the player and the studio.
struct Studio {
    items: Vec<Item>,
}

impl World for Studio {
    fn player(&self) -> Id {
        PLAYER
    }

    fn scope(&self) -> Vec<Id> {
        (2..).take(self.items.len()).collect()
    }

    fn describe(&self, thing: Id) -> Thing {
        match thing {
            PLAYER => Thing::new("").within(STUDIO),
            STUDIO => Thing::new("studio"),
            _ => {
                let Item { colour, shape, holder } = &self.items[thing as usize - 2];
                Thing::new(format!("{colour} {shape}")).within(*holder)
            }
        }
    }

    fn fit(&self, action: &str, _slot: &str, thing: Id) -> Fit {
        let is_held = thing > STUDIO && self.items[thing as usize - 2].holder == PLAYER;
        match (action, is_held) {
            ("take", true) | ("drop", false) => Fit::Absurd,
            _ => Fit::Possible,
        }
    }
}

impl Studio {
    fn new() -> Self {
        let item = |(colour, shape): (&str, _)| Item { colour: colour.into(), shape, holder: STUDIO };
        Self { items: [("red", "vase"), ("blue", "vase"), ("white", "teapot")].map(item).into() }
    }

    /// The game's own rules, for one item of a command.
    fn perform(&mut self, command: &Command, thing: Id) -> Result<String, String> {
        let item = thing.checked_sub(2).map(|at| &mut self.items[at as usize]).ok_or("That is no pottery.")?;
        let name = format!("{} {}", item.colour, item.shape);
        match (command.action(), item.holder) {
            ("take", STUDIO) => item.holder = PLAYER,
            ("drop", PLAYER) => item.holder = STUDIO,
            ("glaze", _) => item.colour = command.text("colour").unwrap_or_default().into(),
            (verb, _) => return Err(format!("You cannot {verb} the {name}.")),
        }
        Ok(format!("You {} the {name}.", command.action()))
    }

    fn play(&mut self, parser: &mut Parser, line: &str) -> Vec<String> {
        let mut said = Vec::new();
        parser.input(line);
        while let Some(step) = parser.step(self) {
            match step {
                Step::Say(remark) => said.push(remark.text),
                Step::Ask(query) => said.push(query.message),
                Step::Do(command) => said.extend(command.things("item").iter().map(|&thing| {
                    self.perform(&command, thing).inspect_err(|_| parser.stop()).unwrap_or_else(|refusal| refusal)
                })),
                _ => {}
            }
        }
        said
    }
}

fn grammar() -> Result<Grammar, GrammarError> {
    let glaze = Action::new("glaze").slot("item", Slot::Thing).slot("colour", Slot::Text);
    Grammar::english()
        .action(Action::standard("take").slot("item", Slot::Thing))?
        .action(Action::standard("drop").slot("item", Slot::Thing))?
        .action(glaze.pattern("glaze|paint <item> in <colour>"))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut studio, mut parser) = (Studio::new(), Parser::new(grammar()?));
    println!("You can take, drop or glaze two vases and a teapot.");
    for line in std::io::stdin().lines() {
        println!("{}", studio.play(&mut parser, &line?).join("\n"));
    }
    Ok(())
}

#[test]
fn it_asks_repairs_and_learns_new_words() {
    let (mut studio, mut parser) = (Studio::new(), Parser::new(grammar().unwrap()));
    let mut play = |line| studio.play(&mut parser, line).join(" ");
    assert_eq!(play("pick up vase then glaze it in green"), "Which do you mean, the red vase or the blue vase?");
    assert_eq!(play("blue"), "You take the blue vase. You glaze the blue vase.");
    assert_eq!(play("drop green vsae"), "(reading “vsae” as “vase”) You drop the green vase.");
    assert_eq!(play("take all but the vases"), "You take the white teapot.");
}
