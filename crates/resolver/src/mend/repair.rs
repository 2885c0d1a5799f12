//! Tries likely edits until the command resolves, and judges whether the best can be trusted.

use prithee_model::Orderable;
use prithee_parser::{Line, Problem, Role};

use super::edit::{Edit, Targets, Trust};
use crate::choose::{FailedReading, Loose, PhraseFailure, Resolution};
use crate::command::CommandChain;
use crate::context::Resolver;
use crate::cost::Liberty;
use crate::outcome::Correction;

const MOST_SLIPS: usize = 3;
/// The most mended lines that are tried for one command.
const MOST_TRIES: usize = 120;
/// A faulty phrase that is longer than this is not treated as a typo.
pub(super) const LONGEST_FAULT: usize = 12;
/// Two repairs closer than this in cost are too close to call.
const MARGIN: u32 = 2;
/// What it costs a repair to end in a command that makes no sense, or that lacks a noun.
const POOR_RESULT: u32 = 4;

/// A mended command, and what it comes to.
#[derive(Clone, Debug)]
pub(crate) struct Repair {
    pub command: CommandChain,
    pub corrections: Vec<Correction>,
    pub attempt: Resolution,
    pub is_sure: bool,
    /// It mends a misspelling into a command, so no loose reading could be better.
    pub is_plain: bool,
    pub loose: Option<Box<Loose>>,
    /// A condition that was put on the command, and that it leaves out.
    pub proviso: Option<String>,
}

impl Repair {
    pub fn sure(command: CommandChain, corrections: Vec<Correction>, attempt: Resolution) -> Self {
        Self { command, corrections, attempt, is_sure: true, is_plain: true, loose: None, proviso: None }
    }

    /// A loose reading of a command, in which these slips have been mended.
    pub fn loose(command: &CommandChain, mut corrections: Vec<Correction>, loose: Loose) -> Self {
        // An open question's answer brings the reading back, and it is told of then.
        let is_settled = matches!(loose.attempt, Resolution::Act(_));
        corrections.extend(loose.corrections.iter().filter(|_| is_settled).cloned());
        let command = CommandChain { is_confirmed: command.is_confirmed || !loose.is_sure, ..command.clone() };
        let (attempt, is_sure) = (loose.attempt.clone(), loose.is_sure);
        Self { command, corrections, attempt, is_sure, is_plain: false, loose: Some(Box::new(loose)), proviso: None }
    }

    /// With what was changed on the way to the command that this mends.
    pub fn after(mut self, earlier: Vec<Correction>) -> Self {
        self.corrections.splice(..0, earlier);
        self
    }

    /// Only the player can say whether a condition holds.
    pub fn regardless_of(self, proviso: &str) -> Self {
        Self { is_sure: false, proviso: Some(proviso.into()), ..self }
    }

    /// Its loose reading, if that is of the line as it was typed.
    pub fn loose_reading_of(&self, typed: &CommandChain) -> Option<&Loose> {
        self.loose.as_deref().filter(|_| self.command.line == typed.line)
    }
}

#[derive(Clone, Debug)]
struct Trial {
    command: CommandChain,
    corrections: Vec<Correction>,
    cost: u32,
    trust: Trust,
}

struct Mender<'a> {
    resolver: &'a Resolver<'a>,
    targets: Targets,
    tries_left: usize,
    found: Vec<(Trial, Resolution)>,
}

impl Resolver<'_> {
    pub(crate) fn repair(&self, line: &Line, command: &CommandChain, fault: &FailedReading) -> Option<Repair> {
        if !self.settings.repairs || !is_mendable(fault) {
            return None;
        }
        let targets = self.targets(command.addressee.unwrap_or(self.scene.player()));
        let mut mender = Mender { resolver: self, targets, tries_left: MOST_TRIES, found: Vec::new() };
        mender.explore(
            line,
            fault,
            &Trial { command: command.clone(), corrections: Vec::new(), cost: 0, trust: Trust::Always },
        );
        mender.found.order_by_key(|(trial, _)| (trial.cost, trial.trust));
        let mut found = mender.found.into_iter();
        let (best, attempt) = found.next()?;
        let meaning =
            |attempt: &Resolution| attempt.plan_so_far().map(|plan| (plan.action, plan.actor, plan.arguments.clone()));
        let has_rival = found.any(|(other, result)| {
            other.cost < best.cost + MARGIN && other.trust <= best.trust && meaning(&result) != meaning(&attempt)
        });
        let action = attempt.plan_so_far().map(|plan| self.scene.action(plan.action));
        let is_trusted = match best.trust {
            Trust::Always => true,
            Trust::UnlessRisky => action.is_none_or(|action| !action.is_risky),
            Trust::ForAGlance => action.is_some_and(|action| action.is_glance),
            Trust::Never => false,
        };
        let is_worth_asking = attempt.plan().is_some();
        let is_sure = is_trusted && !has_rival;
        (is_sure || is_worth_asking).then_some(Repair {
            command: best.command,
            corrections: best.corrections,
            is_plain: is_sure
                && best.trust <= Trust::UnlessRisky
                && !matches!(attempt, Resolution::Fail(_) | Resolution::Missing(_)),
            attempt,
            is_sure,
            loose: None,
            proviso: None,
        })
    }
}

impl Mender<'_> {
    fn explore(&mut self, line: &Line, fault: &FailedReading, so_far: &Trial) {
        let resolver = self.resolver;
        let mut unfinished = Vec::new();
        for edit in resolver.edits(line, fault.miss.terms.clone(), &self.targets) {
            let Some(left) = self.tries_left.checked_sub(1) else { break };
            self.tries_left = left;
            let (start, trust) = (line.byte(edit.terms.start), edit.trust);
            let mut trial = apply(so_far, line, edit);
            let attempt = resolver.resolve_from_text(&trial.command);
            trial.cost += match &attempt {
                // In "take cup and hat", the hat is absent, and is no slip for the verb of a later command.
                _ if trust != Trust::Always && attempt.plan_so_far().is_some_and(|plan| plan.next <= start) => continue,
                // The words now make a command, though it cannot be carried out: "tak all" in an empty room.
                Resolution::Fail(fault) if is_understood(fault) => POOR_RESULT,
                Resolution::Fail(fault) => {
                    unfinished.extend(is_mendable(fault).then(|| (trial, fault.clone())));
                    continue;
                }
                Resolution::Empty | Resolution::Oops { .. } => continue,
                Resolution::Again { .. } => 0,
                Resolution::Act(plan) if resolver.makes_sense(plan, None) => 0,
                Resolution::Which { which, plan } if resolver.makes_sense(plan, Some(which)) => 0,
                _ => POOR_RESULT,
            };
            self.found.push((trial, attempt));
        }
        if !self.found.is_empty() || so_far.corrections.len() + 1 == MOST_SLIPS {
            return;
        }
        // Several slips in one command are believed only if each could be by itself.
        unfinished.retain(|(trial, _)| trial.trust < Trust::ForAGlance);
        for (trial, fault) in unfinished.iter().take(4) {
            self.explore(&resolver.line(&trial.command), fault, trial);
        }
        // "Exmine the couch".
        for (trial, fault) in unfinished.iter().take(2).filter(|(trial, _)| trial.trust == Trust::Always) {
            let attempt = Resolution::Fail(fault.clone());
            let loose = self
                .found
                .is_empty()
                .then(|| resolver.loosely(&resolver.line(&trial.command), &trial.command, &attempt));
            // To split a word and pass over half of it is no repair.
            let is_split = trial.corrections.iter().any(|it| it.meant.contains(' '));
            let is_fair = |it: &Loose| !it.cost.has(Liberty::Aside) && (!is_split || it.passed_over.is_empty());
            if let Some(loose) = loose.flatten().filter(|it| it.is_sure && is_fair(it)) {
                let Repair { corrections, attempt, .. } =
                    Repair::loose(&trial.command, trial.corrections.clone(), loose);
                self.found.push((Trial { corrections, ..trial.clone() }, attempt));
            }
        }
        // In "exmine clock" or "x teh clock", with no clock here, the trouble worth telling of is the clock.
        let is_past = |(trial, later): &(Trial, Box<FailedReading>)| {
            let is_in_verb = fault.reading.is_none() && later.miss.terms.start >= fault.miss.terms.end;
            let is_in_article = || {
                let (mended, start) = (resolver.line(&trial.command), fault.miss.terms.start);
                mended.terms.len() == line.terms.len()
                    && line.terms.get(start).is_some_and(|term| term.is_unknown())
                    && mended.is(start, &[Role::Article, Role::IndefiniteArticle])
            };
            trial.trust == Trust::Always
                && later.miss.trouble == PhraseFailure::Absent
                && (is_in_verb || is_in_article())
        };
        if self.found.is_empty() {
            self.found.extend(
                unfinished.into_iter().take(1).find(is_past).map(|(trial, later)| (trial, Resolution::Fail(later))),
            );
        }
    }
}

fn apply(so_far: &Trial, line: &Line, edit: Edit) -> Trial {
    let (cost, trust) = (so_far.cost + edit.cost, so_far.trust.max(edit.trust));
    let (command, correction) = edit.apply(&so_far.command, line);
    let corrections = so_far.corrections.iter().cloned().chain([correction]).collect();
    Trial { command, corrections, cost, trust }
}

fn is_mendable(fault: &FailedReading) -> bool {
    let is_about_words = matches!(
        fault.miss.trouble,
        PhraseFailure::Absent | PhraseFailure::Parse(Problem::UnknownWord | Problem::NoVerb | Problem::Misplaced)
    );
    is_about_words && fault.miss.terms.len() <= LONGEST_FAULT
}

fn is_understood(fault: &FailedReading) -> bool {
    matches!(
        fault.miss.trouble,
        PhraseFailure::Nothing | PhraseFailure::NoReferent | PhraseFailure::Gone(_) | PhraseFailure::TooFew(_)
    )
}
