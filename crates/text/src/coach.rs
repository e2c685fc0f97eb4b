//! What the coach says.

use bornes_bots::coach::{Advice, Cause, Reason, SeatReview, SideReview, Verdict};
use bornes_rules::{Card, Move, Safety};

use crate::{Args, Locale, Names, t};

impl Locale {
    /// A move's label, with no exclamation mark, to go in a sentence.
    pub fn move_words(&self, names: &Names, mv: Move) -> String {
        self.move_label(names, mv).trim_end_matches(['!', '\u{a0}', '\u{202f}']).to_owned()
    }

    /// A hint in full: "Discard 25 km. Keep the Spare Tire: two Flat Tires are still out."
    pub fn advice(&self, names: &Names, advice: &Advice) -> String {
        let best = self.move_words(names, advice.best);
        t!(self, "coach-advice", best = best, reason = self.reason(names, advice.reason))
    }

    /// What a move cost: "It costs 4 chances in 100 of winning the game."
    pub fn cost(&self, verdict: &Verdict) -> String {
        t!(self, "coach-cost", chances = in_a_hundred(verdict.loss.into()))
    }

    /// A mistake in full: the move, its cost, the better move and why.
    pub fn mistake(&self, names: &Names, verdict: &Verdict) -> String {
        let better = self.advice(names, &Advice { best: verdict.best, reason: verdict.reason });
        let chosen = self.move_label(names, verdict.chosen);
        t!(self, "coach-mistake", chosen = chosen, cost = self.cost(verdict), better = better)
    }

    /// Whether the cards or the choices decided a side's game, in one sentence. Until the game is
    /// won, it tells only of the cards.
    pub fn luck_or_skill(
        &self,
        names: &Names,
        side: usize,
        review: &SideReview,
        winner: Option<usize>,
    ) -> String {
        let name = self.side_as_object(names, side);
        let cause = match review.cause() {
            Cause::LuckDespiteChoices => "despite",
            Cause::Luck => "luck",
            Cause::Both => "both",
            Cause::Choices => "choices",
        };
        let luck = review.was_lucky().map_or("even", |lucky| if lucky { "good" } else { "bad" });
        match winner {
            Some(winner) if winner == side => t!(self, "coach-won", cause = cause, name = name),
            Some(_) => t!(self, "coach-lost", cause = cause, name = name),
            None => t!(self, "coach-luck", luck = luck, name = name),
        }
    }

    /// "You played well." A stand-in's moves are mentioned, and not judged.
    pub fn grade(&self, names: &Names, seat: usize, review: &SeatReview) -> String {
        let (who, name) = (names.who(seat), self.seat(names, seat));
        let grade = if review.decisions == 0 { "none" } else { review.grade.id() };
        let own = t!(self, "coach-grade", who = who, name = name, grade = grade);
        match review.stand_in {
            0 => own,
            count => format!("{own} {}", t!(self, "coach-stand-in", count = count)),
        }
    }

    /// A side's figures in a hundred, rounded so that they still add up.
    pub fn review_figures(&self, review: &SideReview) -> String {
        let [start, loss, gain, end] =
            [review.start, review.loss, review.gain, review.end].map(in_a_hundred);
        let [luck, loss, gain] = [end - start + loss - gain, -loss, gain].map(signed);
        t!(self, "coach-figures", start = start, luck = luck, loss = loss, gain = gain, end = end)
    }

    /// The warning for rules that the expert was not trained on.
    pub fn rough_chances(&self) -> String {
        t!(self, "coach-rough")
    }

    /// One sentence, addressed to whoever had the decision.
    pub fn reason(&self, names: &Names, reason: Reason) -> String {
        let (id, Subject { card, other, count, km, side }) = parts(reason);
        let mut args = Args::new();
        if let Some(card) = card {
            args.set("card", self.the_card(card));
            args.set("id", card.id());
        }
        if let Some(other) = other {
            args.set("other", self.the_card(other));
        }
        if let Some(side) = side {
            args.set("who", names.who_side(side));
            args.set("name", self.side(names, side));
            args.set("target", self.side_as_object(names, side));
        }
        args.set("count", count);
        args.set("km", km);
        self.say(&format!("reason-{id}"), args)
    }
}

fn in_a_hundred(chance: f64) -> i64 {
    (100.0 * chance).round() as i64
}

fn signed(chances: i64) -> String {
    match chances {
        0 => "0".into(),
        chances => format!("{chances:+}").replace('-', "−"),
    }
}

/// What a reason's sentence speaks of.
#[derive(Default)]
struct Subject {
    card: Option<Card>,
    other: Option<Card>,
    count: u32,
    km: u16,
    side: Option<usize>,
}

fn parts(reason: Reason) -> (&'static str, Subject) {
    let nothing = Subject::default;
    let card = |card: Card| Subject { card: Some(card), ..nothing() };
    let safety = |safety: Safety| card(safety.card());
    let cards = |first: Card, other: Card| Subject { other: Some(other), ..card(first) };
    let km = |km: u16| Subject { km, ..nothing() };
    let side = |side: usize| Subject { side: Some(side), ..nothing() };
    match reason {
        Reason::WinsGame => ("wins-game", nothing()),
        Reason::ReachesTarget => ("reaches-target", nothing()),
        Reason::PassesTarget => ("passes-target", nothing()),
        Reason::CoupFourre => ("coup", nothing()),
        Reason::Extend { left } => ("extend", km(left)),
        Reason::TakeTheTrip => ("take-the-trip", nothing()),
        Reason::SafetyBeforeFinish(it) => ("safety-before-finish", safety(it)),
        Reason::SafetyRescues(it) => ("safety-rescues", safety(it)),
        Reason::NoCoupLeft(it) => ("no-coup-left", safety(it)),
        Reason::SafetyBeforeEnd(it) => ("safety-before-end", safety(it)),
        Reason::SafetyProtects(it) => ("safety-protects", safety(it)),
        Reason::GetRolling => ("get-rolling", nothing()),
        Reason::Cures(hazard) => ("cures", card(hazard.card())),
        Reason::ExactRoute { left } => ("exact-route", km(left)),
        Reason::EnoughToFinish { left } => ("enough-to-finish", km(left)),
        Reason::SafeTrip => ("safe-trip", nothing()),
        Reason::EndsShutOut => ("ends-shut-out", nothing()),
        Reason::Furthest { km: driven } => ("furthest", km(driven)),
        Reason::Closer { left } => ("closer", km(left)),
        Reason::ScarceRemedy { hazard, remedies } => {
            ("scarce-remedy", Subject { count: remedies.into(), ..card(hazard.remedy()) })
        }
        Reason::NearFinish { side: it, left } => ("near-finish", Subject { km: left, ..side(it) }),
        Reason::Leader { side: it } => ("leader", side(it)),
        Reason::Slows { side: it } => ("slows", Subject { km: Card::Km50.km(), ..side(it) }),
        Reason::Stops { side: it } => ("stops", side(it)),
        Reason::Useless(it) => ("useless", card(it)),
        Reason::Covered(it, by) => ("covered", cards(it, by.card())),
        Reason::Spare(it) => ("spare", card(it)),
        Reason::Shortest(it) => ("shortest", card(it)),
        Reason::LeastUseful(it) => ("least-useful", card(it)),
        Reason::KeepRemedy { hazard, hazards } => {
            ("keep-remedy", Subject { count: hazards.into(), ..card(hazard.remedy()) })
        }
        Reason::KeepGo => ("keep-go", nothing()),
        Reason::KeepForCoup { safety: it, hazards } => {
            ("keep-for-coup", Subject { count: hazards.into(), ..safety(it) })
        }
        Reason::KeepForFinish(it) => ("keep-for-finish", card(it)),
        Reason::LieLow => ("lie-low", nothing()),
        Reason::TowIsNext => ("tow-is-next", nothing()),
        Reason::RisksCoup(it) => ("risks-coup", cards(it.safety().card(), it.card())),
        Reason::LeavesGap { left } => ("leaves-gap", km(left)),
        Reason::WaitForEmptyPile { cards } => {
            ("wait-for-empty-pile", Subject { count: cards.into(), ..nothing() })
        }
        Reason::Further { km: more } => ("further", km(more)),
        Reason::NearerFinish { side: it, left } => {
            ("nearer-finish", Subject { km: left, ..side(it) })
        }
        Reason::HarderToFix(it, other) => ("harder-to-fix", cards(it, other)),
        Reason::WastesSafety(it) => ("wastes-safety", card(it)),
        Reason::Longer(it, other) => ("longer", cards(it, other)),
        Reason::KeepUnderLimit(it, other) => ("keep-under-limit", cards(it, other)),
        Reason::TooLong(it) => ("too-long", card(it)),
        Reason::KeepDistance { card: it, left } => {
            ("keep-distance", Subject { km: left, ..card(it) })
        }
        Reason::KeepLongest(it) => ("keep-longest", card(it)),
        Reason::KeepHazard(it) => ("keep-hazard", card(it)),
        Reason::KeepStopper(it) => ("keep-stopper", card(it)),
        Reason::KeepUnanswerable(it, other) => ("keep-unanswerable", cards(it, other)),
        Reason::KeepNeeded(it) => ("keep-needed", card(it)),
        Reason::MoreThreats(it, other) => ("more-threats", cards(it, other)),
        Reason::Close => ("close", nothing()),
        Reason::PlayedOut { deals } => ("played-out", Subject { count: deals, ..nothing() }),
        Reason::Searched => ("searched", nothing()),
        Reason::Unexplained => ("unexplained", nothing()),
    }
}
