//! Picking a car and a driver, in a live form. Its styles are in `avatar.css`.

use bornes_client::{Face, Vehicle};
use bornes_table::{Avatar, CarModel, Driver};
use bornes_text::{Locale, t};
use maud::{Markup, html};

use crate::{Fields, art, widgets};

/// One person's picker.
#[derive(Clone, Copy)]
pub struct AvatarPicker {
    pub locale: Locale,
    pub seat: usize,
    pub side: usize,
    pub avatar: Avatar,
}

/// What a form's picker for a seat says, if that is what was changed.
pub fn picked(fields: &Fields, seat: usize) -> Option<Avatar> {
    let [car, driver] = [format!("car{seat}"), format!("driver{seat}")];
    let changed = fields.text("changed");
    Avatar::from_ids(fields.text(&car), fields.text(&driver))
        .filter(|_| changed == car || changed == driver)
}

impl AvatarPicker {
    /// The chosen car, with its driver.
    pub fn picture(self) -> Markup {
        art::car_icon(self.vehicle(self.avatar.car))
    }

    /// Opens the dialog.
    pub fn button(self, label: &str) -> Markup {
        html! {
            button.button.avatar-button type="button" data-opens={ "avatar-" (self.seat) } aria-haspopup="dialog" {
                (self.picture()) (label)
            }
        }
    }

    pub fn dialog(self) -> Markup {
        let AvatarPicker { locale, seat, avatar, .. } = self;
        let choice = |group: &str, id: &str, chosen: bool, picture: Markup| {
            html! {
                label {
                    input type="radio" name={ (group) (seat) } value=(id) checked[chosen];
                    span { (picture) (t!(locale, format!("avatar-{group}.{id}"))) }
                }
            }
        };
        let content = html! {
            fieldset.field {
                legend { (t!(locale, "avatar-car")) }
                .avatar-choices {
                    @for car in CarModel::ALL {
                        (choice("car", car.id(), car == avatar.car, art::car_icon(self.vehicle(car))))
                    }
                }
            }
            fieldset.field {
                legend { (t!(locale, "avatar-driver")) }
                .avatar-choices.faces data-paint=(avatar.car as usize) {
                    @for driver in Driver::ALL {
                        (choice("driver", driver.id(), driver == avatar.driver, art::portrait(Face::Person(driver))))
                    }
                }
            }
            button.button.primary { (t!(locale, "avatar-done")) }
        };
        widgets::dialog(locale, &format!("avatar-{seat}"), &t!(locale, "avatar-title"), content)
    }

    fn vehicle(self, model: CarModel) -> Vehicle {
        Vehicle {
            side: self.side,
            model,
            paint: model as usize,
            face: Face::Person(self.avatar.driver),
        }
    }
}
