//! How far a binding is from the words that were typed. The cheapest wins.

macro_rules! liberties {
    ($($(#[$doc:meta])* $name:ident = $cost:literal,)*) => {
        /// One way in which a binding departs from a whole, sensible command in the story's own words.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Liberty {
            $($(#[$doc])* $name,)*
        }

        impl Liberty {
            const ALL: [Self; [$($cost),*].len()] = [$(Self::$name),*];

            pub fn cost(self) -> u32 {
                match self {
                    $(Self::$name => $cost,)*
                }
            }
        }
    };
}

// A pattern's word outweighs sense, but not sense and a whole name together: "take off switch" is about the off switch
// only if that is its name and no switch can be taken off.
liberties! {
    /// No thing's whole name was typed for some slot.
    PartOfName = 3,
    /// A typed word leads up to a slot that is empty: "put apple in".
    Dangling = 4,
    /// The player must be asked, though a word of the pattern is in one option's name: "pull down lever".
    NeedlessQuestion = 4,
    /// The action does not expect these things.
    Senseless = 5,
    /// A word is read as part of a name, though another pattern has it.
    NotInPattern = 6,
    /// A word could not be in a noun phrase where it stands.
    Stray = 6,
    /// The verb is a rare one for its action, and the whole line could be a name: "oil lamp".
    RareVerb = 7,
    /// A slot is empty, and nothing typed points to it: "put apple".
    Implied = 10,
    /// Senseless, and cut in two where no word parts it: "give red ball" gives no ball to something red.
    SenselessCut = 16,
    /// Several words with no verb, which are not a whole name.
    BareWords = 20,

    /// A compound split or joined, a name turned round, or a word in the other number.
    OtherForm = 2,
    /// IN for ON, or ON for IN.
    OtherPreposition = 2,
    /// A measure, a side, "my", swearing or the like is passed over.
    IdleWord = 1,
    /// "Big" for the "large" of a name.
    OtherModifier = 1,
    /// A later command leaves out the thing that the last one was about.
    ItLeftOut = 2,
    /// An adjective is passed over.
    Adjective = 3,
    /// A landmark, a reason or a purpose is passed over.
    Aside = 4,
    Synonym = 4,
    NearWord = 5,
    NarrowerWord = 6,
    BroaderWord = 7,
    /// Words before the verb are passed over.
    LeadIn = 8,
    /// The word is in the thing's description.
    Described = 12,
    /// The word is for a thing of the same sort.
    AlikeWord = 14,
    /// The line may mean something else, so the player is asked first.
    Doubt = 16,
}

impl Liberty {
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
