//! How someone did with the deals.

use std::{fmt, str::FromStr};

use bornes_rules::{Line, Rules, Sheet};
use bornes_table::{Name, State, Status, TableId};

/// The player's and their best opponent's: points, or in a single race the distance.
pub type Score = [u32; 2];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub table: TableId,
    pub name: Name,
    /// None until the game is over.
    pub won: Option<bool>,
    pub hands: usize,
    /// The game's, and then each hand's. A link of the first release has only the game's, and not
    /// even that for a race.
    pub scores: Vec<Score>,
}

fn score(side: usize, figures: &[u32]) -> Option<Score> {
    let others = figures.iter().enumerate().filter(|&(other, _)| other != side);
    Some([*figures.get(side)?, others.map(|(_, &figure)| figure).max()?])
}

impl Attempt {
    /// The game of a table's one person.
    pub fn of(state: &State) -> Option<Attempt> {
        let seat = state.seats.iter().position(|seat| seat.level.is_none())?;
        let (side, race) = (state.rules.side_of(seat), state.rules.is_single_race());
        let of_hand = |sheet: &Sheet| {
            let rows = sheet.iter().map(|row| if race { row[Line::Distance] } else { row.total() });
            score(side, &rows.collect::<Vec<_>>())
        };
        let whole =
            if race { state.hands.last().and_then(of_hand) } else { score(side, &state.totals) };
        Some(Attempt {
            table: state.table.clone(),
            name: state.seats[seat].name.clone()?,
            won: (state.status == Status::Over).then_some(state.winner == Some(side)),
            hands: state.hands.len(),
            scores: whole.into_iter().chain(state.hands.iter().filter_map(of_hand)).collect(),
        })
    }

    pub fn begun(table: TableId, name: Name) -> Attempt {
        Attempt { table, name, won: None, hands: 0, scores: Vec::new() }
    }

    /// A finished game of which only the totals are known.
    pub fn outlined(
        table: TableId,
        name: Name,
        rules: &Rules,
        seat: usize,
        totals: &[u32],
        winner: Option<usize>,
        hands: usize,
    ) -> Attempt {
        let side = rules.side_of(seat);
        let scores = Vec::from_iter(score(side, totals).filter(|_| !rules.is_single_race()));
        Attempt { table, name, won: Some(winner == Some(side)), hands, scores }
    }

    /// A win beats a loss; then the wider lead, or the narrower defeat, is the better.
    pub fn merit(&self) -> (Option<bool>, Option<i64>) {
        let lead = |&[own, other]: &Score| i64::from(own) - i64::from(other);
        (self.won, self.scores.first().filter(|_| self.won.is_some()).map(lead))
    }
}

/// It is kept, and carried in links, so this is a stored format.
impl fmt::Display for Attempt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let outcome = self.won.map_or("begun", |won| if won { "won" } else { "lost" });
        let scores: Vec<_> = self.scores.iter().flatten().map(u32::to_string).collect();
        write!(f, "{}_{outcome}_{}_{}_{}", self.table, self.hands, scores.join("-"), self.name)
    }
}

impl FromStr for Attempt {
    type Err = ();

    fn from_str(text: &str) -> Result<Attempt, ()> {
        let [table, outcome, hands, scores, name] = text.splitn(5, '_').collect::<Vec<_>>()[..]
        else {
            return Err(());
        };
        let figures = scores.split_terminator('-').map(|figure| figure.parse().or(Err(())));
        Ok(Attempt {
            table: table.parse().or(Err(()))?,
            name: name.parse().or(Err(()))?,
            won: (outcome != "begun").then_some(outcome == "won"),
            hands: hands.parse().or(Err(()))?,
            scores: figures.collect::<Result<Vec<u32>, ()>>()?.as_chunks().0.to_vec(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn attempt(result: &str) -> Attempt {
        format!("aaaaaaaaaaaaaaaa_{result}_A_nn").parse().unwrap()
    }

    #[test]
    fn a_win_beats_a_loss_and_then_the_margin_decides() {
        let results = [
            "won_4_5000-1000",
            "won_4_6000-4000",
            "lost_1_850-1000",
            "lost_1_0-1000",
            "begun_2_900-0",
        ];
        assert!(results.map(|it| attempt(it).merit()).is_sorted_by(|better, worse| better > worse));
    }

    #[test]
    fn an_attempt_reads_back_as_it_was_written() {
        for attempt in ["won_2_30-3-10-1-20-2", "begun_0_"].map(attempt) {
            assert_eq!(attempt.to_string().parse(), Ok(attempt));
        }
    }
}
