//! What stands on the road and beside it.
//!
//! Each drawing is a nested `svg` that scales with its parent's height and stands at a share of
//! its width, so that placing it needs no style attribute.

use bornes_client::Vehicle;
use bornes_rules::{Car, Side};
use bornes_table::CarModel;
use maud::{Markup, html};

use super::faces::head;

/// A side's car, showing its trouble, with its nose at `km` on a road `target` long.
pub fn car(side: &Side, vehicle: Vehicle, target: u16) -> Markup {
    let held_up = side.car != Car::Rolling;
    let limit_at = match held_up {
        false => 12,
        // Near the finish there is room ahead for one sign only.
        true if side.km > target / 4 * 3 => -152,
        true => 46,
    };
    let drawing = html! {
        g.car data-car=(side.car) {
            g transform="translate(-120)" {
                @if !held_up { use.slipstream href="#slipstream" {} }
                g.chassis data-spot={ "car-" (vehicle.side) } { (numbered(vehicle, side.car)) }
                @if side.car == Car::Accident { use.smoke href="#smoke" {} }
            }
            @if held_up { use href={ "#sign-" (side.car) } x="12" {} }
            @if side.limited { use href="#sign-limit" x=(limit_at) {} }
        }
    };
    standing(side.km, target, 57, drawing)
}

/// A side's car alone, as a picture of its own.
pub fn car_icon(vehicle: Vehicle) -> Markup {
    html! { svg.car-icon viewBox="0 0 120 57" aria-hidden="true" { (numbered(vehicle, Car::Rolling)) } }
}

/// A side's car with its nose at `points` of `goal`.
pub fn car_at(vehicle: Vehicle, points: u32, goal: u32) -> Markup {
    standing(
        points,
        goal,
        57,
        html! { g transform="translate(-120)" { (numbered(vehicle, Car::Rolling)) } },
    )
}

/// Cars differ in shape and by the number on the door, as well as in colour.
fn numbered(Vehicle { side, model, paint, face }: Vehicle, car: Car) -> Markup {
    let paintwork =
        html! { use.paint href={ "#car-" (model.id()) } data-side=(side) data-paint=(paint) {} };
    let driver =
        html! { g.head transform={ "translate(" (window(model)) ") scale(.62)" } { (head(face)) } };
    let body = html! { (paintwork) (driver) };
    html! {
        @match car {
            Car::FlatTire => { g transform="rotate(4.5 27 46)" { (body) } use href="#flat-wheels" {} },
            Car::Accident => {
                g transform="rotate(-5 27 56)" { (body) use href="#wheels" {} }
                use href="#burst" transform="translate(116 32) scale(.72)" {}
            },
            _ => { (body) use href="#wheels" {} },
        }
        circle cx="59" cy="36" r="8" fill="#fffaf0" {}
        text x="59" y="41" font-size="14" font-weight="800" text-anchor="middle" fill="#141c36" {
            (side + 1)
        }
    }
}

/// Where the driver's head goes.
const fn window(model: CarModel) -> &'static str {
    match model {
        CarModel::Runabout => "53 1",
        CarModel::Saloon | CarModel::Estate => "51 4",
        CarModel::Van => "72 3",
        CarModel::Roadster | CarModel::Racer => "43 3",
    }
}

/// Facing right, with its hook at its left edge.
pub fn tow_truck() -> Markup {
    html! { svg.tow-truck viewBox="0 0 140 70" aria-hidden="true" { use href="#tow-truck" {} } }
}

/// A gauge whose needle has fallen into the red.
pub fn fuel_gauge() -> Markup {
    html! {
        svg.burst viewBox="-24 -28 48 48" aria-hidden="true" {
            use href="#gauge" {}
            path.needle d="M2 3-16-6 3-1z" fill="#141c36" {}
        }
    }
}

/// The milestone for `km` on a road `target` long.
pub fn milestone(km: u16, target: u16) -> Markup {
    let drawing = html! {
        use href="#milestone" y="40" {}
        text y="60" font-size="27" font-weight="800" text-anchor="middle" fill="#1b2a52"
            textLength=[(km >= 1000).then_some(50)] lengthAdjust="spacingAndGlyphs"
            letter-spacing="-1" { (km) }
    };
    standing(km, target, 80, drawing)
}

/// Hills, fields and a village, as wide as any screen.
pub fn countryside() -> Markup {
    let strips =
        html! { @for strip in -3..3 { use href="#countryside" x=(strip * 1200 + 600) {} } };
    standing(1, 2, 160, strips)
}

pub(super) fn standing<T: Into<f64>>(along: T, length: T, height: u16, drawing: Markup) -> Markup {
    let percent = (along.into() * 1000.0 / length.into()).round() / 10.0;
    html! {
        svg x={ (percent) "%" } viewBox={ "0 0 1 " (height) } preserveAspectRatio="xMinYMax"
            overflow="visible" { (drawing) }
    }
}
