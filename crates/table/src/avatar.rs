//! The car and the driver that someone picks. The ids are stored: add to them, and change none.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// How a person is drawn. As text, it is the two ids: `van.fox`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Avatar {
    pub car: CarModel,
    pub driver: Driver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum CarModel {
    Runabout,
    Saloon,
    Van,
    Roadster,
    Estate,
    Racer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Driver {
    Fox,
    Cat,
    Rabbit,
    Frog,
    Duck,
    Bear,
    Pigtails,
    Cap,
    Curls,
    Helmet,
}

impl CarModel {
    pub const ALL: [CarModel; 6] =
        [Self::Runabout, Self::Saloon, Self::Van, Self::Roadster, Self::Estate, Self::Racer];

    pub const fn id(self) -> &'static str {
        ["runabout", "saloon", "van", "roadster", "estate", "racer"][self as usize]
    }
}

impl Driver {
    pub const ALL: [Driver; 10] = {
        use Driver::*;
        [Fox, Cat, Rabbit, Frog, Duck, Bear, Pigtails, Cap, Curls, Helmet]
    };

    pub const fn id(self) -> &'static str {
        ["fox", "cat", "rabbit", "frog", "duck", "bear", "pigtails", "cap", "curls", "helmet"]
            [self as usize]
    }
}

impl Avatar {
    pub fn from_ids(car: &str, driver: &str) -> Option<Avatar> {
        Some(Avatar {
            car: CarModel::ALL.into_iter().find(|it| it.id() == car)?,
            driver: Driver::ALL.into_iter().find(|it| it.id() == driver)?,
        })
    }
}

impl fmt::Display for Avatar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.car.id(), self.driver.id())
    }
}

impl FromStr for Avatar {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Avatar, Self::Err> {
        let read = text.split_once('.').and_then(|(car, driver)| Avatar::from_ids(car, driver));
        read.ok_or("An avatar is a car and a driver, such as van.fox.")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn text_and_json_have_the_same_ids() {
        for (car, driver) in CarModel::ALL.into_iter().cycle().zip(Driver::ALL) {
            let avatar = Avatar { car, driver };
            assert_eq!(json!(avatar), json!({"car": car.id(), "driver": driver.id()}));
            assert_eq!(avatar.to_string().parse(), Ok(avatar));
        }
    }
}
