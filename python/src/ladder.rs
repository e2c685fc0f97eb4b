use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bornes_lab::{
    arena::{AnswerTimes, Entrant, Fault},
    ladder::Ladder,
};
use bornes_rules::View;
use pyo3::{prelude::*, types::PyString};

use crate::{
    convert::{self, to_python, value_error},
    game::Game,
    seeded_game::SeededGame,
};

/// Plays the ladder, and returns its report as a dict and as text. `bot` is a level, `cmd:COMMAND`,
/// or a function from a game to a move.
#[pyfunction]
#[pyo3(signature = (bot, name, rules, players, games))]
pub fn play_ladder<'py>(
    bot: &Bound<'py, PyAny>,
    name: &str,
    rules: &Bound<PyAny>,
    players: Option<i64>,
    games: i64,
) -> PyResult<(Bound<'py, PyAny>, String)> {
    let py = bot.py();
    let games = u32::try_from(games).ok().filter(|&games| games > 0);
    let games = games.ok_or_else(|| value_error("games must be from 1 to 2**32 - 1"))?;
    let ladder = Ladder::new(convert::rules(Some(rules), players)?, games.into());
    // What the bot raised, or Ctrl-C, is raised again as it was.
    let mut raised = None;
    let report = if let Ok(text) = bot.cast::<PyString>() {
        let entrant: Entrant = text.to_str()?.parse().map_err(value_error)?;
        let stop = AtomicBool::new(false);
        let watch_signals = || {
            if let Err(error) = Python::attach(|py| py.check_signals()) {
                raised = Some(error);
                stop.store(true, Relaxed);
            }
        };
        py.detach(|| ladder.play_entrant(&entrant, AnswerTimes::default(), &stop, watch_signals))
    } else {
        let (bot, mut decisions) = (bot.as_unbound(), 0);
        let choose = |game: &bornes_rules::Game, view: &View| {
            decisions += 1;
            let imagined = SeededGame::imagined(game, view.seat().unwrap_or(0), decisions);
            let answer = Python::attach(|py| {
                py.check_signals()?;
                let answer = bot.bind(py).call1((Game::from(imagined),))?;
                answer.extract::<String>().map_err(|_| {
                    pyo3::exceptions::PyTypeError::new_err(format!(
                        "the bot must return a move as a string, not {answer:?}"
                    ))
                })
            });
            match answer {
                Ok(text) => text.parse().map_err(Fault::Unreadable),
                Err(error) => {
                    raised = Some(error);
                    Err(Fault::Interrupted)
                }
            }
        };
        py.detach(|| ladder.play(name, choose, || {}))
    };
    if let Some(error) = raised {
        return Err(error);
    }
    let report = report.map_err(value_error)?;
    Ok((to_python(py, &report)?, report.to_string()))
}
