//! Explains what a reading costs.

use prithee_resolver::{Cost, Liberty};

/// The total, and then each liberty with its share. A reading that costs nothing gets no lines.
pub(super) fn cost_lines(cost: Cost) -> Vec<String> {
    let line = |(liberty, count): (Liberty, u32)| {
        let times = if count > 1 { format!(", {count} times") } else { String::new() };
        format!("  {:>2}  {}{times}", liberty.cost() * count, describe(liberty))
    };
    let total = (cost.total() > 0).then(|| format!("it costs {}", cost.total()));
    total.into_iter().chain(cost.terms().map(line)).collect()
}

fn describe(liberty: Liberty) -> &'static str {
    match liberty {
        Liberty::PartOfName => "no whole name is typed",
        Liberty::Dangling => "the last slot is empty",
        Liberty::NeedlessQuestion => "it asks, though a word of the pattern would tell the things apart",
        Liberty::Senseless => "the action does not expect these things",
        Liberty::NotInPattern => "another pattern accounts for a word more",
        Liberty::Stray => "a word is out of place in a name",
        Liberty::RareVerb => "the verb is a rare one, and the line could be a name",
        Liberty::Implied => "a slot is empty, and no word points to it",
        Liberty::SenselessCut => "the action does not expect these things, and no word parts them",
        Liberty::BareWords => "there is no verb, and no whole name",
        Liberty::OtherForm => "a word is split, joined, moved or in the other number",
        Liberty::OtherPreposition => "IN and ON are exchanged",
        Liberty::IdleWord => "an idle word is passed over",
        Liberty::OtherModifier => "a describing word stands for one of the name's",
        Liberty::ItLeftOut => "the thing last acted on fills an empty slot",
        Liberty::Adjective => "a describing word is passed over",
        Liberty::Aside => "a landmark, reason or purpose is passed over",
        Liberty::Synonym => "a synonym stands for the name",
        Liberty::NearWord => "a near word stands for the name",
        Liberty::NarrowerWord => "a narrower word stands for the name",
        Liberty::BroaderWord => "a broader word stands for the name",
        Liberty::LeadIn => "words before the verb are passed over",
        Liberty::Described => "the word is only in the thing's description",
        Liberty::AlikeWord => "the word is for another thing of the same sort",
        Liberty::Doubt => "it may not be what was meant, so the player is asked",
    }
}
