//! Training the race network, by TD(λ). It is small enough to need no threads and no checkpoint.

use bornes_rules::{Board, PresetName, Rules};
use rand::{Rng, RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use safetensors::Dtype;

use super::{
    adam,
    checkpoint::scatter,
    curriculum::{add_head_starts, partners, pick},
    draw_luck::{WorthErrors, Worths},
    self_play::{Learner, Practice},
};
use crate::{
    expert::{
        equity::Estimate, evaluator::ForwardPass, network::Network, race::RaceNetwork, weights_file,
    },
    heuristic::Habits,
    weights::RACE,
};

const MOVES_A_STEP: usize = 800;
const RATES: [f32; 2] = [0.0014, 0.0];
const DECAY: f32 = 0.08;

/// The weights file of a network trained from scratch. `progress` is called after each step.
pub fn train_race(steps: u64, seed: u64, mut progress: impl FnMut()) -> Vec<u8> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let [mut race, mut gradient, mut mean, mut square] = [(); 4].map(|()| RaceNetwork::zeroed());
    scatter(race.parameters_mut(), 0.1, &mut rng);
    let mut worths: Box<Worths> = bytemuck::zeroed_box();
    let mut worth_errors: Box<WorthErrors> = bytemuck::zeroed_box();
    // A single race uses nothing of the large network.
    let unused = Network::zeroed();
    for step in 0..steps {
        let learner = RaceLearner { race: &race, gradient: &mut gradient };
        let mut practice = Practice::new(&unused, Some(&race), &worths, &mut worth_errors, learner);
        while practice.moves < MOVES_A_STEP {
            let rules = rules(&mut rng);
            // Against itself alone, it would not learn what plain players give away.
            let habits =
                pick([None, Some(Habits::MEDIUM), Some(Habits::HARD)], [1, 2, 7], &mut rng);
            let opening = Board::new(rules, rng.random_range(0..rules.players), &[]);
            practice.hand(&opening, partners(&rules, habits, &mut rng), &mut rng);
        }
        let rate = adam::rate(RATES, step, steps);
        let (weights, gradient) = (race.parameters_mut(), gradient.parameters_mut());
        adam::step(weights, gradient, mean.parameters_mut(), square.parameters_mut(), rate, DECAY);
        worths.learn(&mut worth_errors);
        progress();
    }
    let note = format!("bornes train --race --steps {steps} --seed {seed}");
    weights_file::write(&[(RACE, race.parameters())], Dtype::F16, note)
}

struct RaceLearner<'a> {
    race: &'a RaceNetwork,
    gradient: &'a mut RaceNetwork,
}

impl Learner for RaceLearner<'_> {
    fn add(&mut self, forward: &ForwardPass, error: Estimate, _: f32) {
        self.race.learn(self.gradient, &forward.race_inputs, error);
    }
}

/// The Road trip, and now and then a variation on it.
fn rules(rng: &mut impl Rng) -> Rules {
    let seatings =
        [(2, false), (3, false), (4, false), (5, false), (6, false), (4, true), (6, true)];
    let (players, teams) = pick(seatings, [32, 27, 13, 17, 5, 4, 2], rng);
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
            add_head_starts(&mut options, rng);
        }
        Rules::new(options)
    });
    rules.expect("the options are within their limits")
}
