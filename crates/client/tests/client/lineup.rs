use std::collections::BTreeSet;

use bornes_client::{Entrant, Face, Lineup};
use bornes_rules::{Preset, Rules};
use bornes_table::{CarModel, Driver};

/// Each seat is an avatar, `-` for a person who chose none, or `computer`.
fn lineup(teams: bool, seats: &[&str]) -> Lineup {
    let mut options = Preset::Classic.rules(seats.len()).unwrap().options();
    options.teams = teams;
    Lineup::new(&Rules::new(options).unwrap(), |seat| Entrant {
        is_computer: seats[seat] == "computer",
        avatar: seats[seat].parse().ok(),
    })
}

#[test]
fn a_computer_gives_up_its_car_to_the_person_who_chose_it() {
    let lineup = lineup(false, &["saloon.cat", "computer", "computer"]);
    let models = [0, 1, 2].map(|side| lineup.vehicle(side).model);
    assert_eq!(models, [CarModel::Saloon, CarModel::Runabout, CarModel::Van]);
    assert_eq!([lineup.face(0), lineup.face(1)], [Face::Person(Driver::Cat), Face::Computer(1)]);
}

#[test]
fn nobody_is_given_a_driver_that_another_chose() {
    let lineup = lineup(false, &["van.rabbit", "-", "-"]);
    let drivers = [Driver::Rabbit, Driver::Cat, Driver::Fox];
    assert_eq!([0, 1, 2].map(|seat| lineup.face(seat)), drivers.map(Face::Person));
}

#[test]
fn a_team_drives_the_car_of_its_first_member_who_chose_one() {
    let lineup = lineup(true, &["computer", "van.fox", "racer.frog", "estate.cap"]);
    let cars = [0, 1].map(|side| (lineup.vehicle(side).model, lineup.vehicle(side).face));
    let (frog, fox) = (Face::Person(Driver::Frog), Face::Person(Driver::Fox));
    assert_eq!(cars, [(CarModel::Racer, frog), (CarModel::Van, fox)]);
}

#[test]
fn whatever_six_people_choose_each_has_their_shape_and_a_colour_of_their_own() {
    let choices = ["-", "runabout.fox", "van.fox", "racer.fox"];
    for number in 0..choices.len().pow(6) {
        let seats = [0, 1, 2, 3, 4, 5].map(|seat| choices[(number >> (2 * seat)) % 4]);
        let lineup = lineup(false, &seats);
        let cars = [0, 1, 2, 3, 4, 5].map(|side| lineup.vehicle(side));
        assert_eq!(BTreeSet::from(cars.map(|car| car.paint)).len(), 6, "{seats:?}");
        for (car, choice) in cars.iter().zip(seats) {
            let alike = cars.iter().filter(|other| other.model == car.model).count();
            let as_wished =
                if choice == "-" { alike == 1 } else { choice.starts_with(car.model.id()) };
            assert!(as_wished, "{seats:?}");
        }
    }
}
