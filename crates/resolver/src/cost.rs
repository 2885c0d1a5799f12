//! How far a binding is from the words that were typed. The cheapest wins.

/// One way in which a binding departs from a whole, sensible command in the story's own words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Liberty {
    /// No thing's whole name was typed for some slot.
    PartOfName,
    /// A typed word leads up to a slot that is empty: "put apple in".
    Dangling,
    /// The player must be asked, though a word of the pattern is in one option's name: "pull down lever".
    NeedlessQuestion,
    /// The action does not expect these things.
    Senseless,
    /// A word is read as part of a name, though another pattern has it.
    NotInPattern,
    /// A word could not be in a noun phrase where it stands.
    Stray,
    /// The verb is a rare one for its action, and the whole line could be a name: "oil lamp".
    RareVerb,
    /// A slot is empty, and nothing typed points to it: "put apple".
    Implied,
    /// Senseless, and cut in two where no word parts it: "give red ball" gives no ball to something red.
    SenselessCut,
    /// Several words with no verb, which are not a whole name.
    BareWords,

    /// A compound split or joined, a name turned round, or a word in the other number.
    OtherForm,
    /// IN for ON, or ON for IN.
    OtherPreposition,
    /// A measure, a side, "my", swearing or the like is passed over.
    IdleWord,
    /// "Big" for the "large" of a name.
    OtherModifier,
    /// A later command leaves out the thing that the last one was about.
    ItLeftOut,
    /// An adjective is passed over.
    Adjective,
    /// A landmark, a reason or a purpose is passed over.
    Aside,
    Synonym,
    NearWord,
    NarrowerWord,
    BroaderWord,
    /// Words before the verb are passed over.
    LeadIn,
    /// The word is in the thing's description.
    Described,
    /// The word is for a thing of the same sort.
    AlikeWord,
    /// The line may mean something else, so the player is asked first.
    Doubt,
}

impl Liberty {
    pub const ALL: [Self; 25] = {
        use Liberty::*;
        [
            PartOfName,
            Dangling,
            NeedlessQuestion,
            Senseless,
            NotInPattern,
            Stray,
            RareVerb,
            Implied,
            SenselessCut,
            BareWords,
            OtherForm,
            OtherPreposition,
            IdleWord,
            OtherModifier,
            ItLeftOut,
            Adjective,
            Aside,
            Synonym,
            NearWord,
            NarrowerWord,
            BroaderWord,
            LeadIn,
            Described,
            AlikeWord,
            Doubt,
        ]
    };

    /// A pattern's word outweighs sense, but not sense and a whole name together: "take off switch" is about the off
    /// switch only if that is its name and no switch can be taken off.
    pub fn cost(self) -> u32 {
        match self {
            Self::IdleWord | Self::OtherModifier => 1,
            Self::OtherForm | Self::OtherPreposition | Self::ItLeftOut => 2,
            Self::PartOfName | Self::Adjective => 3,
            Self::Dangling | Self::NeedlessQuestion | Self::Aside | Self::Synonym => 4,
            Self::Senseless | Self::NearWord => 5,
            Self::NotInPattern | Self::Stray | Self::NarrowerWord => 6,
            Self::RareVerb | Self::BroaderWord => 7,
            Self::LeadIn => 8,
            Self::Implied => 10,
            Self::Described => 12,
            Self::AlikeWord => 14,
            Self::SenselessCut | Self::Doubt => 16,
            Self::BareWords => 20,
        }
    }

    /// Whether only a loose reading takes it.
    pub fn is_loose(self) -> bool {
        self as usize >= Self::OtherForm as usize
    }
}

/// The liberties that a binding takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    total: u32,
    counts: [u8; Liberty::ALL.len()],
}

impl Cost {
    pub fn total(self) -> u32 {
        self.total
    }

    /// Each liberty, and how many times it is taken.
    pub fn terms(self) -> impl Iterator<Item = (Liberty, u32)> {
        Liberty::ALL.into_iter().zip(self.counts.map(u32::from)).filter(|&(_, count)| count > 0)
    }

    pub(crate) fn has(self, liberty: Liberty) -> bool {
        self.counts[liberty as usize] > 0
    }

    pub(crate) fn is_loose(self) -> bool {
        self.terms().any(|(liberty, _)| liberty.is_loose())
    }

    pub(crate) fn with(self, liberty: Liberty) -> Self {
        self.times(liberty, 1)
    }

    pub(crate) fn with_if(self, liberty: Liberty, is_taken: bool) -> Self {
        self.times(liberty, is_taken.into())
    }

    pub(crate) fn times(mut self, liberty: Liberty, times: usize) -> Self {
        let count = &mut self.counts[liberty as usize];
        let added = u8::try_from(times).unwrap_or(u8::MAX).min(u8::MAX - *count);
        *count += added;
        self.total += liberty.cost() * u32::from(added);
        self
    }
}

impl From<Liberty> for Cost {
    fn from(liberty: Liberty) -> Self {
        Self::default().with(liberty)
    }
}

impl std::ops::Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        other.terms().fold(self, |sum, (liberty, count)| sum.times(liberty, count as usize))
    }
}
