//! Counting finished games, and the titles that follow.

use bornes_table::{Millis, Name, TableId};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    Club, FinishedGame, LATEST_GAMES, MemberId, Tally,
    next_game::{Usual, UsualSeat},
};

/// Less bad luck than this, in wins, is nothing to complain of.
const BAD_LUCK: f64 = 0.05;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PastGame {
    pub table: TableId,
    /// When it ended, in milliseconds since 1970.
    #[schema(value_type = i64)]
    pub at: Millis,
    /// Whether results are distances, and not points.
    pub single_race: bool,
    pub sides: Vec<PastSide>,
    pub winner: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct PastSide {
    /// A name for each seat. A member goes by the name that they have now.
    pub names: Vec<Name>,
    /// For each seat, its member; null for a guest or a computer.
    pub members: Vec<Option<MemberId>>,
    pub result: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum TitleKind {
    /// The most coups fourrés.
    Coups,
    /// The win from the lowest chance.
    Comeback,
    /// The most wins lost to the cards.
    Unlucky,
    /// The furthest driven.
    Distance,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub struct Title {
    pub kind: TitleKind,
    /// Several if they are level, and none until someone earns it.
    pub members: Vec<MemberId>,
}

impl TitleKind {
    const ALL: [TitleKind; 4] = [Self::Coups, Self::Comeback, Self::Unlucky, Self::Distance];

    /// How strong a claim to the title this is, if it is one.
    fn claim(self, tally: &Tally) -> Option<f64> {
        match self {
            Self::Coups => (tally.coups > 0).then_some(tally.coups.into()),
            Self::Comeback => tally.comeback.map(|chance| -chance),
            Self::Unlucky => (tally.luck <= -BAD_LUCK).then_some(-tally.luck),
            Self::Distance => (tally.km > 0).then_some(tally.km.into()),
        }
    }
}

impl Club {
    /// Adds a game to the standings, and takes its rules and seating as the usual ones.
    pub fn count(&mut self, game: &FinishedGame) {
        if self.listed(&game.table).is_some() {
            return;
        }
        let (rules, seated) = (game.rules, self.members_at(game));
        for (seat, id) in seated.iter().enumerate() {
            let Some(member) = id.and_then(|id| self.member_mut(id).ok()) else { continue };
            let side = rules.side_of(seat);
            let (tally, outcome) = (&mut member.tally, &game.sides[side]);
            tally.games += 1;
            tally.coups += game.seats[seat].coups;
            tally.km += outcome.km;
            tally.luck += outcome.luck;
            if game.winner == Some(side) {
                tally.wins += 1;
                // It is a comeback from half an equal share or less.
                if outcome.lowest_chance <= 0.5 / rules.sides() as f64 {
                    tally.comeback = Some(outcome.lowest_chance.min(tally.comeback.unwrap_or(1.0)));
                }
            }
            member.avatar = game.seats[seat].avatar.unwrap_or(member.avatar);
            member.head_start = rules.head_start.of(side);
        }
        let usual_seat = |(seat, member): (usize, &Option<MemberId>)| {
            member.map(UsualSeat::Member).or(game.seats[seat].level.map(UsualSeat::Computer))
        };
        let seats = seated.iter().enumerate().filter_map(usual_seat).collect();
        self.usual = Usual { rules, settings: game.settings, seats };
        let side = |side: usize| PastSide {
            names: rules.seats_of(side).map(|seat| game.seats[seat].name.clone()).collect(),
            members: rules.seats_of(side).map(|seat| seated[seat]).collect(),
            result: game.sides[side].result,
        };
        let past = PastGame {
            table: game.table.clone(),
            at: game.at,
            single_race: rules.is_single_race(),
            sides: (0..rules.sides()).map(side).collect(),
            winner: game.winner,
        };
        self.latest.insert(0, past);
        self.latest.truncate(LATEST_GAMES);
        self.played += 1;
    }

    /// The member in each seat. People who share a device are told apart by their names.
    fn members_at(&self, game: &FinishedGame) -> Vec<Option<MemberId>> {
        let mut seated = vec![None; game.seats.len()];
        for by_name in [true, false] {
            for (at, seat) in game.seats.iter().enumerate() {
                let users =
                    || self.members.iter().filter(|it| seat.devices.iter().any(|&d| it.uses(d)));
                let found = users()
                    .filter(|member| !seated.contains(&Some(member.id)))
                    .find(|it| if by_name { it.name == seat.name } else { users().count() == 1 });
                seated[at] = seated[at].or(found.map(|member| member.id));
            }
        }
        seated
    }

    pub(crate) fn titles(&self) -> Vec<Title> {
        let title = |kind: TitleKind| {
            let members = self.members.iter().filter(|member| !member.has_left());
            let claims = members.filter_map(|member| Some((member.id, kind.claim(&member.tally)?)));
            let best = claims.clone().map(|(_, claim)| claim).fold(f64::MIN, f64::max);
            Title { kind, members: claims.filter(|it| it.1 == best).map(|it| it.0).collect() }
        };
        TitleKind::ALL.map(title).into()
    }
}
