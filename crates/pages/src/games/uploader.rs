//! Which player of a record is the one who uploads it.

use bornes_rules::{Record, RecordedSeat};
use bornes_table::Name;
use bornes_text::{Locale, Names, t};
use maud::{Markup, html};

use crate::Fields;

/// What the uploader has said so far, for the records of one file in order.
pub struct Answers<'a> {
    /// A seat or `none` for each question, each followed by a comma. None from a program, which
    /// cannot be asked.
    given: Option<&'a str>,
    used: usize,
    /// The name that the uploader goes by, which saves asking again.
    pub own_name: Option<Name>,
    /// The sets of players that the uploader is not among.
    strangers: Vec<&'a [RecordedSeat]>,
}

/// The seats that a person may have had.
fn open_seats(record: &Record) -> Vec<usize> {
    let is_open = |&seat: &usize| record.seats().get(seat).is_none_or(|it| it.level().is_none());
    (0..record.rules().players).filter(is_open).collect()
}

impl<'a> Answers<'a> {
    pub fn read(query: &'a Fields, own_name: Option<&Name>) -> Answers<'a> {
        let given = query.has("players").then(|| query.text("players"));
        Answers { given, used: 0, own_name: own_name.cloned(), strangers: Vec::new() }
    }

    /// The uploader's seat, if they had one; none at all if they must be asked.
    pub fn seat(&mut self, record: &'a Record) -> Option<Option<usize>> {
        let name = |seat: usize| record.seats().get(seat)?.name().parse::<Name>().ok();
        let (open, own) = (open_seats(record), self.own_name.as_ref());
        let fits =
            |&seat: &usize| own.map_or(open.len() == 1, |own| name(seat).as_ref() == Some(own));
        if let [seat] = open.iter().copied().filter(fits).collect::<Vec<_>>()[..] {
            return Some(Some(seat));
        } else if open.is_empty() || self.strangers.contains(&record.seats()) {
            return Some(None);
        }
        let Some(given) = self.given else { return Some(None) };
        let answer = given.split_terminator(',').nth(self.used)?;
        self.used += 1;
        let seat = answer.parse().ok().filter(|seat| open.contains(seat));
        match seat {
            Some(seat) => self.own_name = name(seat).or(self.own_name.take()),
            None => self.strangers.push(record.seats()),
        }
        Some(seat)
    }

    /// The question about the record that has this number, of so many.
    pub fn question(&self, locale: Locale, record: &Record, number: usize, games: usize) -> Markup {
        let (game, rules, names) =
            (record.game(), record.rules(), Names::recorded(record).isolated());
        let given = self.given.unwrap_or_default();
        // Numbered players are told apart by how they did.
        let notes = |seat: usize| {
            let side = rules.side_of(seat);
            let notes = [
                (!rules.is_single_race()).then(|| locale.points(game.totals()[side])),
                (game.winner() == Some(side)).then(|| t!(locale, "games-winner")),
                (rules.left_of(record.dealer()) == seat).then(|| t!(locale, "games-which.first")),
            ];
            notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
        };
        html! {
            section #which .panel.stack.tight role="group" aria-labelledby="which-title" tabindex="-1" {
                h2 #which-title { (t!(locale, "games-which")) }
                p.hint {
                    @if games > 1 { (t!(locale, "games-which.number", number = number, games = games)) " · " }
                    (locale.rules_summary(rules))
                }
                .players {
                    @for seat in open_seats(record) {
                        button.button type="button" data-players={ (given) (seat) "," } {
                            (locale.player(&names, seat)) " " span.hint { (notes(seat)) }
                        }
                    }
                    button.button.quiet type="button" data-players={ (given) "none," } { (t!(locale, "games-which.none")) }
                }
            }
        }
    }
}
