//! Works out what each function may change, and finds the calls that are made where that is forbidden.

use prithee_story::{FunctionId, Location};
use prithee_world::ProseId;
use rustc_hash::FxHashMap;

/// How much code does beyond working out a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    #[default]
    None,
    /// It uses `first` or `refuse`, which can be taken back unseen.
    Prepares,
    Changes,
}

/// The most that some code may do.
#[derive(Clone, Copy)]
pub struct Limit {
    pub effect: Effect,
    /// What the code is, for a diagnostic: "a check".
    pub place: &'static str,
}

impl Limit {
    pub const FREE: Self = Self { effect: Effect::Changes, place: "" };

    pub const fn pure(place: &'static str) -> Self {
        Self { effect: Effect::None, place }
    }
}

/// The statement or call that gives a function its effect.
#[derive(Clone, Copy)]
pub struct Cause {
    pub effect: Effect,
    pub at: Location,
}

pub struct LimitedCall {
    pub callee: FunctionId,
    pub at: Location,
    pub limit: Limit,
}

#[derive(Default)]
pub struct Purity {
    causes: FxHashMap<FunctionId, Cause>,
    callers: FxHashMap<FunctionId, Vec<FunctionId>>,
    limited_calls: Vec<LimitedCall>,
    /// The functions that assigned prose calls.
    pub deferred_calls: Vec<(ProseId, FunctionId)>,
}

impl Purity {
    /// Notes what a function does, and says whether that is more than was known.
    pub fn raise(&mut self, function: FunctionId, cause: Cause) -> bool {
        let is_more = cause.effect > self.causes.get(&function).map_or(Effect::None, |known| known.effect);
        if is_more {
            self.causes.insert(function, cause);
        }
        is_more
    }

    pub fn call(&mut self, caller: Option<FunctionId>, call: LimitedCall) {
        if call.limit.effect < Effect::Changes {
            self.limited_calls.push(call);
        } else {
            self.callers.entry(call.callee).or_default().extend(caller);
        }
    }

    /// Gives each function the effects of those that it calls.
    pub fn spread(&mut self) {
        let callers = std::mem::take(&mut self.callers);
        let mut pending: Vec<FunctionId> = self.causes.keys().copied().collect();
        pending.sort_unstable();
        while let Some(callee) = pending.pop() {
            let cause = self.causes[&callee];
            pending.extend(callers.get(&callee).into_iter().flatten().filter(|&&caller| self.raise(caller, cause)));
        }
    }

    /// The assigned prose that calls a function which changes something.
    pub fn changing_prose(&self) -> impl Iterator<Item = ProseId> {
        self.deferred_calls.iter().filter(|(_, callee)| self.causes.contains_key(callee)).map(|&(prose, _)| prose)
    }

    /// Each call that may do more than its place allows, with the reason.
    pub fn violations(self) -> Vec<(LimitedCall, Cause)> {
        let cause =
            |call: &LimitedCall| self.causes.get(&call.callee).filter(|it| it.effect > call.limit.effect).copied();
        self.limited_calls.into_iter().filter_map(|call| cause(&call).map(|cause| (call, cause))).collect()
    }
}
