//! Which car each side drives, and who is at its wheel.

use std::array;

use bornes_rules::{MAX_PLAYERS, Rules};
use bornes_table::{Avatar, CarModel, Driver, State};

/// Who is in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    Person(Driver),
    /// The character who plays in this seat.
    Computer(usize),
}

/// A side's car.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vehicle {
    /// The number on its door is one more.
    pub side: usize,
    pub model: CarModel,
    /// Its colour, as the place in [`CarModel::ALL`] of the model that usually has it.
    pub paint: usize,
    pub face: Face,
}

/// No two cars have the same colour, and two have the same shape or driver only if both were chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    vehicles: [Vehicle; MAX_PLAYERS],
    faces: [Face; MAX_PLAYERS],
}

/// What a [`Lineup`] needs to know of a seat.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub is_computer: bool,
    pub avatar: Option<Avatar>,
}

impl Lineup {
    /// A team drives the car of its first member who chose one.
    pub fn new(rules: &Rules, entrant: impl Fn(usize) -> Entrant) -> Lineup {
        let mut lineup = Lineup::default();
        let mut chosen = [None; MAX_PLAYERS];
        for seat in (0..rules.players).rev() {
            let Entrant { is_computer, avatar } = entrant(seat);
            if is_computer {
                lineup.faces[seat] = Face::Computer(seat);
            } else if let Some(Avatar { car, driver }) = avatar {
                lineup.faces[seat] = Face::Person(driver);
                chosen[rules.side_of(seat)] = Some((seat, car));
            }
        }
        for seat in (0..rules.players).filter(|&seat| entrant(seat).avatar.is_none()) {
            let faces = &mut lineup.faces[..rules.players];
            if faces.iter().filter(|&&face| face == faces[seat]).count() > 1 {
                let free = Driver::ALL.map(Face::Person).into_iter().find(|it| !faces.contains(it));
                faces[seat] = free.unwrap_or(faces[seat]);
            }
        }
        let paints = paints(&chosen.map(|choice| choice.map(|(_, car)| car))[..rules.sides()]);
        for (side, paint) in paints.into_iter().enumerate() {
            let Some(paint) = paint else { break };
            let (seat, model) = chosen[side].unwrap_or((side, CarModel::ALL[paint]));
            lineup.vehicles[side] = Vehicle { side, model, paint, face: lineup.faces[seat] };
        }
        lineup
    }

    pub fn at(state: &State) -> Lineup {
        Lineup::new(&state.rules, |seat| Entrant {
            is_computer: state.seats[seat].level.is_some(),
            avatar: state.seats[seat].avatar,
        })
    }

    pub const fn vehicle(&self, side: usize) -> Vehicle {
        self.vehicles[side]
    }

    pub const fn face(&self, seat: usize) -> Face {
        self.faces[seat]
    }

    /// Puts another face in a seat, in a game without teams.
    pub const fn cast(&mut self, seat: usize, face: Face) {
        self.faces[seat] = face;
        self.vehicles[seat].face = face;
    }

    /// What someone who has chosen nothing is given in a seat.
    pub fn given(&self, rules: &Rules, seat: usize) -> Avatar {
        let driver = match self.face(seat) {
            Face::Person(driver) => driver,
            Face::Computer(_) => Driver::ALL[seat],
        };
        Avatar { car: self.vehicle(rules.side_of(seat)).model, driver }
    }
}

/// People who have chosen nothing.
impl Default for Lineup {
    fn default() -> Lineup {
        let faces = array::from_fn(|seat| Face::Person(Driver::ALL[seat]));
        let usual = |side: usize| Vehicle {
            side,
            model: CarModel::ALL[side],
            paint: side,
            face: faces[side],
        };
        Lineup { vehicles: array::from_fn(usual), faces }
    }
}

/// Chosen cars get their own colours first, then the others their side's, and the rest what is left.
fn paints(chosen: &[Option<CarModel>]) -> [Option<usize>; MAX_PLAYERS] {
    let sides = 0..chosen.len();
    let own = sides.clone().filter_map(|side| Some((side, chosen[side]? as usize)));
    let usual = sides.clone().filter(|&side| chosen[side].is_none()).map(|side| (side, side));
    let any = sides.flat_map(|side| (0..MAX_PLAYERS).map(move |paint| (side, paint)));
    let mut paints = [None; MAX_PLAYERS];
    for (side, paint) in own.chain(usual).chain(any) {
        if paints[side].is_none() && !paints.contains(&Some(paint)) {
            paints[side] = Some(paint);
        }
    }
    paints
}
