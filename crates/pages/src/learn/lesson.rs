//! The guided hand: an arranged deck, and the moves that are played on it.

use bornes_rules::{Card, Deck, Game, Hazard, Move, Preset, Rules};

use Card::*;

pub const LEARNER: usize = 0;
pub const TEACHER: usize = 1;

const TRIP: u16 = 400;

/// The six cards of the learner, and of the teacher.
const DEALT: [[Card; 6]; 2] =
    [[Go, Km75, Km100, Km200, Gasoline, Repairs], [Go, Km50, Km75, Km100, FlatTire, SpeedLimit]];

pub struct Step {
    /// The cards that are drawn before the move.
    draws: &'static [Card],
    pub mv: Move,
    /// The end of the id of what the learner is told; empty on the teacher's turn.
    pub advice: &'static str,
}

const fn step(draws: &'static [Card], mv: Move, advice: &'static str) -> Step {
    Step { draws, mv, advice }
}

const fn attack(hazard: Hazard, side: u8) -> Move {
    Move::Attack { hazard, side }
}

pub const STEPS: [Step; 21] = [
    step(&[Gasoline], Move::Play(Go), "go"),
    step(&[Km25], Move::Play(Go), ""),
    step(&[Km100], Move::Play(Km100), "distance"),
    step(&[Go], attack(Hazard::FlatTire, 0), ""),
    step(&[SpareTire], Move::Play(SpareTire), "remedy"),
    step(&[Accident], Move::Play(Km75), ""),
    step(&[Go], Move::Play(Go), "restart"),
    step(&[Repairs], attack(Hazard::SpeedLimit, 0), ""),
    step(&[Km50], Move::Play(Km50), "limit"),
    step(&[Gasoline], Move::Play(Km50), ""),
    step(&[Go], Move::Discard(Gasoline), "discard"),
    step(&[SpareTire], Move::Play(Km100), ""),
    step(&[EndOfLimit], Move::Play(EndOfLimit), "end-of-limit"),
    step(&[Km25], Move::Play(Km25), ""),
    step(&[Stop], attack(Hazard::Stop, 1), "hazard"),
    step(&[Km75], Move::Play(Go), ""),
    step(&[ExtraTank], Move::Play(ExtraTank), "safety"),
    step(&[DrivingAce], Move::Play(Km200), "keep"),
    step(&[Km50], attack(Hazard::Accident, 0), ""),
    step(&[], Move::Coup, "coup"),
    step(&[Km100, Km50], Move::Play(Km50), "finish"),
];

/// The game after this many steps; none past the end of the lesson.
pub fn after(steps: usize) -> Option<Game> {
    let mut options = Preset::Classic.rules(2).ok()?.options();
    options.trip = TRIP;
    let rules = Rules::new(options).ok()?;
    let dealt = DEALT[0].into_iter().zip(DEALT[1]).flat_map(<[Card; 2]>::from);
    let top: Vec<_> = dealt.chain(STEPS.iter().flat_map(|step| step.draws).copied()).collect();
    let mut game = Game::new(rules);
    game.deal(Deck::starting_with(&rules, &top).ok()?).ok()?;
    STEPS.get(..steps)?.iter().try_for_each(|step| game.play(step.mv)).ok()?;
    Some(game)
}

#[cfg(test)]
mod tests {
    use bornes_rules::Line;

    use super::*;

    #[test]
    fn the_learner_is_advised_on_each_of_their_turns_and_wins_with_a_coup_fourre() {
        for (made, step) in STEPS.iter().enumerate() {
            let learner_to_move = after(made).unwrap().turn() == Some(LEARNER);
            assert_eq!(learner_to_move, !step.advice.is_empty(), "step {made}");
        }
        let sheet = after(STEPS.len()).unwrap().sheets()[0];
        assert_eq!((sheet.finisher(), sheet[LEARNER][Line::Coups]), (Some(LEARNER), 300));
    }

    #[test]
    fn the_learner_is_told_to_discard_only_when_nothing_can_be_played() {
        let made = STEPS.iter().position(|step| step.advice == "discard").unwrap();
        let legal = after(made).unwrap().view_of_turn().unwrap().legal();
        assert!(legal.iter().all(|mv| matches!(mv, Move::Discard(_))));
    }
}
