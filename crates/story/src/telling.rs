//! The person and tense that a story is told in, which two of the library's variables hold.

use prithee_model::{Narration, Person, Tense};
use prithee_world::{Value, VariableId, World};

use crate::program::Program;

const PERSONS: [(&str, Person); 3] = [("first", Person::First), ("second", Person::Second), ("third", Person::Third)];
const TENSES: [(&str, Tense); 2] = [("present", Tense::Present), ("past", Tense::Past)];

#[derive(Clone, Copy, Debug)]
pub struct Telling {
    first: Narration,
    person: Option<VariableId>,
    tense: Option<VariableId>,
}

impl Telling {
    /// Starts the variables as the story's `narration` line says.
    pub(crate) fn of(program: &mut Program) -> Self {
        let first = program.narration;
        let [person, tense] = ["story_person", "story_tense"].map(|name| program.library_variable(name));
        for (id, word) in [person.zip(word_for(&PERSONS, first.person)), tense.zip(word_for(&TENSES, first.tense))]
            .into_iter()
            .flatten()
        {
            program.variables[id.index()].initial = Value::text(word);
        }
        Self { first, person, tense }
    }

    pub fn variables(&self) -> impl Iterator<Item = VariableId> + use<> {
        [self.person, self.tense].into_iter().flatten()
    }

    pub fn is_held_by(&self, id: VariableId) -> bool {
        [self.person, self.tense].contains(&Some(id))
    }

    #[inline]
    pub fn now(&self, world: &World) -> Narration {
        Narration {
            person: held(world, self.person, &PERSONS).unwrap_or(self.first.person),
            tense: held(world, self.tense, &TENSES).unwrap_or(self.first.tense),
        }
    }
}

fn word_for<T: PartialEq>(words: &[(&'static str, T)], value: T) -> Option<&'static str> {
    words.iter().find(|it| it.1 == value).map(|it| it.0)
}

#[inline]
fn held<T: Copy>(world: &World, id: Option<VariableId>, words: &[(&str, T)]) -> Option<T> {
    let Value::Text(word) = world.variable(id?)? else { return None };
    words.iter().find(|it| it.0 == word.as_str()).map(|it| it.1)
}
