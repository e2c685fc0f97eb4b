//! Many games against built-in players, stepped together. The Gymnasium environments wrap it.

use bornes_bots::{
    Level,
    encoding::{ACTIONS, OBSERVATION, write_mask, write_over_zeros},
};
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::{exceptions::PyRuntimeError, prelude::*, types::PyDict};
use rayon::{ThreadPool, ThreadPoolBuilder, prelude::*};

use crate::{
    arrays::{observation_dict, require_numpy},
    bot::level,
    convert::{self, index, value_error},
    episode::{Episode, LEARNER, Setup},
    game::Game,
};

/// More would take gigabytes, and a failed allocation cannot be made a Python error.
const MAX_GAMES: usize = 1 << 18;

/// Fewer games than this are not worth waking a thread for.
const GAMES_PER_TASK: usize = 32;

/// Games in which seat 0 plays against built-in players.
#[pyclass(module = "bornes._native")]
pub struct Batch {
    setup: Setup,
    episodes: Vec<Episode>,
    /// None when the caller's thread does all the work.
    pool: Option<ThreadPool>,
}

type Row<'py, T> = Bound<'py, PyArray1<T>>;
type Stepped<'py> = (Bound<'py, PyDict>, Row<'py, f32>, Row<'py, bool>, Row<'py, bool>);

impl Batch {
    fn expect_one_each(&self, name: &str, found: usize) -> PyResult<()> {
        let games = self.episodes.len();
        let wrong = || value_error(format!("there are {found} {name} for {games} games"));
        (found == games).then_some(()).ok_or_else(wrong)
    }

    /// Does something to each game, and observes it, without the GIL.
    fn each<'py>(
        &mut self,
        py: Python<'py>,
        act: impl Fn(&Setup, usize, &mut Episode) + Sync,
    ) -> PyResult<Bound<'py, PyDict>> {
        let Batch { setup, episodes, pool } = self;
        let count = episodes.len();
        let (mut rows, mut masks) = (Vec::with_capacity(count), vec![[0; ACTIONS]; count]);
        let one = |number, episode: &mut Episode, row: &mut _, mask: &mut _| {
            act(setup, number, episode);
            let view = episode.game.view(Some(LEARNER));
            write_over_zeros(&view, row);
            if !episode.forfeited {
                write_mask(&view, mask);
            }
        };
        py.detach(|| match pool {
            None => {
                episodes.iter().for_each(Episode::prefetch);
                for (number, (episode, mask)) in episodes.iter_mut().zip(&mut masks).enumerate() {
                    // A row that has just been zeroed is in the nearest cache.
                    one(number, episode, rows.push_mut([0.0; OBSERVATION]), mask);
                }
            }
            Some(pool) => pool.install(|| {
                rows = vec![[0.0; OBSERVATION]; count];
                let games = episodes.par_iter_mut().zip(&mut rows).zip(&mut masks).enumerate();
                let games = games.with_min_len(games_per_task(setup));
                games.for_each(|(number, ((episode, row), mask))| one(number, episode, row, mask));
            }),
        });
        observation_dict(
            PyArray1::from_vec(py, rows.into_flattened()).reshape([count, OBSERVATION])?,
            PyArray1::from_vec(py, masks.into_flattened()).reshape([count, ACTIONS])?,
        )
    }
}

fn games_per_task(setup: &Setup) -> usize {
    if setup.opponent == Level::Expert { 1 } else { GAMES_PER_TASK }
}

#[pymethods]
impl Batch {
    #[new]
    #[pyo3(signature = (n, opponent, rules, players, reward, threads))]
    fn new(
        py: Python,
        n: i64,
        opponent: &str,
        rules: &Bound<PyAny>,
        players: Option<i64>,
        reward: &str,
        threads: Option<i64>,
    ) -> PyResult<Batch> {
        require_numpy(py)?;
        let within = |name: &str, number: i64, most: usize| {
            let fitting = usize::try_from(number).ok().filter(|count| (1..=most).contains(count));
            fitting.ok_or_else(|| value_error(format!("{name} must be 1 to {most}, not {number}")))
        };
        let points = match reward {
            "win" => false,
            "points" => true,
            _ => {
                return Err(value_error(format!(
                    "reward is \"win\" or \"points\", not {reward:?}"
                )));
            }
        };
        let setup = Setup {
            rules: convert::rules(Some(rules), players)?,
            opponent: level(opponent)?,
            points,
        };
        let count = within("n", n, MAX_GAMES)?;
        let threads = match threads {
            Some(threads) => within("threads", threads, 1024)?,
            None => std::thread::available_parallelism()?.get(),
        };
        let threads = threads.min(count / games_per_task(&setup));
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads).build());
        let pool = pool.transpose().map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
        let episodes =
            py.detach(|| (0..count).map(|_| Episode::seeded(&setup, rand::random())).collect());
        Ok(Batch { setup, episodes, pool })
    }

    /// Starts every game anew, each from its seed or else from its own sequence.
    fn reset<'py>(
        &mut self,
        py: Python<'py>,
        seeds: Vec<Option<Bound<PyAny>>>,
    ) -> PyResult<Bound<'py, PyDict>> {
        self.expect_one_each("seeds", seeds.len())?;
        let seed =
            |seed: &Option<_>| seed.as_ref().map(|it| convert::natural("seed", it)).transpose();
        let seeds = seeds.iter().map(seed).collect::<PyResult<Vec<_>>>()?;
        self.each(py, |setup, number, episode| match seeds[number] {
            Some(seed) => *episode = Episode::seeded(setup, seed),
            None => episode.restart(setup),
        })
    }

    /// Observations, rewards, which games ended, and which of them by an illegal action. A game
    /// that had ended starts anew, whatever its action.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<i64>,
    ) -> PyResult<Stepped<'py>> {
        let actions = actions.as_array();
        self.expect_one_each("actions", actions.len())?;
        let checked = |(&action, episode): (&i64, &Episode)| match episode.is_over() {
            true => Ok(0),
            false => index("action", action, ACTIONS),
        };
        let actions =
            actions.iter().zip(&self.episodes).map(checked).collect::<PyResult<Vec<_>>>()?;
        let observations = self.each(py, |setup, number, it| it.step(setup, actions[number]))?;
        let episodes = self.episodes.iter();
        Ok((
            observations,
            PyArray1::from_iter(py, episodes.clone().map(|episode| episode.reward)),
            PyArray1::from_iter(py, episodes.clone().map(Episode::is_over)),
            PyArray1::from_iter(py, episodes.map(|episode| episode.forfeited)),
        ))
    }

    /// A copy of one of the games.
    fn game(&self, number: i64) -> PyResult<Game> {
        Ok(self.episodes[index("number", number, self.episodes.len())?].game.clone().into())
    }
}
