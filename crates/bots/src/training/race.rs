//! Training the race network, by TD(λ). It is small enough to need no threads and no checkpoint.

use bornes_rules::{Bot, Deck, Hand, MAX_PLAYERS, Move, PresetName, Rules};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use safetensors::Dtype;

use super::{adam, checkpoint::scatter, curriculum::pick};
use crate::{
    Level,
    expert::{
        best_move, candidates,
        clues::Clues,
        equity::Estimate,
        evaluator::{Evaluator, Situation},
        network::Network,
        race::{RaceInputs, RaceNetwork},
        weights_file,
    },
    weights::RACE,
};

const HANDS_A_STEP: usize = 16;
const PEAK_RATE: f32 = 0.003;
/// How much of a later turn's surprise is passed back to the turn before.
const LAMBDA: f32 = 0.6;
/// The share of moves made at random, since the coach must know what bad moves are worth.
const EXPLORATION: f64 = 0.03;

/// The weights file of a network trained from scratch. `progress` is called after each step.
pub fn train_race(steps: u64, seed: u64, mut progress: impl FnMut()) -> Vec<u8> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let [mut race, mut gradient, mut mean, mut square] = [(); 4].map(|()| RaceNetwork::zeroed());
    scatter(race.parameters_mut(), 0.1, &mut rng);
    // A single race uses nothing of the large network.
    let unused = Network::zeroed();
    for step in 0..steps {
        for _ in 0..HANDS_A_STEP {
            practise(&unused, &race, &mut gradient, &mut rng);
        }
        let rate = adam::rate([PEAK_RATE, 0.0], step, steps);
        let (weights, gradient) = (race.parameters_mut(), gradient.parameters_mut());
        adam::step(weights, gradient, mean.parameters_mut(), square.parameters_mut(), rate);
        progress();
    }
    let note = format!("bornes train --race --steps {steps} --seed {seed}");
    weights_file::write(&[(RACE, race.parameters())], Dtype::F16, note)
}

/// The Road trip, and now and then a variation on it.
fn rules(rng: &mut impl Rng) -> Rules {
    let seatings =
        [(2, false), (3, false), (4, false), (5, false), (6, false), (4, true), (6, true)];
    let (players, teams) = pick(seatings, [40, 20, 14, 10, 6, 7, 3], rng);
    let rules = PresetName::RoadTrip.rules(players).and_then(|rules| {
        let mut options = rules.options();
        options.teams = teams;
        let mut varies = |share: f64| rng.random_bool(share);
        let [trip, tow, head_start] = [0.15, 0.2, 0.15].map(&mut varies);
        [options.overshoot, options.rolling_start] = [0.1, 0.1].map(|share| !varies(share));
        [options.go_after_remedy, options.short_deck] = [0.08, 0.05].map(&mut varies);
        options.reshuffles = if varies(0.08) { 0 } else { options.reshuffles };
        options.trip = if trip { 25 * rng.random_range(4..=80) } else { options.trip };
        options.tow = if tow { rng.random_range(1..=9) } else { options.tow };
        if head_start {
            let (sides, most) = (Rules::new(options)?.sides(), options.trip / 50);
            options.head_start = (0..sides).map(|_| 25 * rng.random_range(0..most)).collect();
        }
        Rules::new(options)
    });
    rules.expect("the options are within their limits")
}

/// One of a seat's turns, or its deal.
struct Turn {
    inputs: RaceInputs,
    made: Estimate,
    /// The best move's estimate, which differs when the seat was exploring.
    best: Estimate,
}

/// Plays a hand, and adds what it teaches to `gradient`.
fn practise(
    unused: &Network,
    race: &RaceNetwork,
    gradient: &mut RaceNetwork,
    rng: &mut impl Rng,
) -> Option<()> {
    let (rules, mut clues) = (rules(rng), Clues::NONE);
    let deck = Deck::shuffled(&rules, rng);
    let mut hand = Hand::deal(rules, &deck, rng.random_range(0..rules.players), &[]).ok()?;
    let opening = hand.board().opening();
    // Against itself alone, it would not learn what plain players give away.
    let mut partner = |_| {
        pick([None, Some(Level::Medium), Some(Level::Hard)], [6, 1, 3], rng)
            .map(|level| level.bot(rng.random()))
    };
    let mut partners: [_; MAX_PLAYERS] = std::array::from_fn(&mut partner);
    let mut turns: [Vec<Turn>; MAX_PLAYERS] = Default::default();
    let mut evaluators: Vec<_> = (0..rules.players)
        .map(|seat| Evaluator::with_race(unused, Some(race), &opening, seat))
        .collect();
    while let Some(seat) = hand.turn() {
        let view = hand.view(Some(seat), &[]);
        let mv = match &mut partners[rules.side_of(seat)] {
            Some(partner) => partner.choose(&view),
            None => {
                let wild =
                    rng.random_bool(EXPLORATION).then(|| rng.random_range(0..view.legal().len()));
                let situation = Situation { board: view.board(), held: view.held(), clues: &clues };
                let (evaluator, mut best) = (&mut evaluators[seat], None::<(Move, Estimate)>);
                evaluator.evaluate(situation, candidates(&view), |mv, estimate, _| {
                    best = best_move(best.into_iter().chain([(mv, estimate)]));
                });
                let (chosen, best) = best?;
                let mv = wild.and_then(|place| view.legal().get(place)).unwrap_or(chosen);
                let mut made = None;
                evaluator.evaluate(
                    situation,
                    [mv].into_iter().collect(),
                    |_, estimate, forward| {
                        made = forward.map(|_| estimate);
                    },
                );
                turns[seat].extend(made.map(|made| Turn {
                    inputs: evaluator.race_inputs,
                    made,
                    best,
                }));
                mv
            }
        };
        clues.observe(hand.board(), seat, mv);
        hand.play_unchecked(mv);
    }
    for (seat, turns) in turns.iter().enumerate().take(rules.players) {
        let mut target = unused.equity.at_end(hand.board(), rules.side_of(seat));
        for Turn { inputs, made, best } in turns.iter().rev() {
            let error = *made - target;
            race.learn(gradient, inputs, error);
            target = *best - error * LAMBDA;
        }
    }
    Some(())
}
