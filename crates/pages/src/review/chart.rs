//! A side's chance of winning as one of its seats saw it, from the first deal to the last card.

use bornes_bots::coach::Review;
use bornes_text::t;
use maud::{Markup, html};

use super::context::ReviewContext;
use crate::widgets::percent;

/// It is a picture to tap. The slider and the list of turning points do the same for a keyboard.
pub(super) fn chart(review: &ReviewContext, report: &Review) -> Markup {
    let (locale, side, last) = (review.locale, review.side(), review.timeline().last().max(1));
    let depth = |chance: f32| format!("{:.0}", 100.0 * (1.0 - chance));
    let across = |step: usize| format!("{:.2}%", 100.0 * step as f32 / last as f32);
    // Seats that wait for their first turn have no chance yet, so the first one is drawn back.
    let chances = report.chances(review.seat);
    let first = chances.clone().next().map(|(_, chance)| (0, chance));
    let points = first.into_iter().chain(chances).map(|(step, it)| format!("{step},{}", depth(it)));
    let points = points.collect::<Vec<_>>().join(" ");
    let deals = report.moments.iter().enumerate().filter(|(_, moment)| moment.moves == 0);
    html! {
        svg #chart data-paint=(review.lineup().vehicle(side).paint) role="img" aria-label=(title(review, side)) {
            svg viewBox={ "0 0 " (last) " 100" } preserveAspectRatio="none" {
                polygon.area points={ "0,100 " (points) " " (last) ",100" } {}
                path.rule d={ "M0 50H" (last) @for (step, _) in deals.skip(1) { "M" (step) " 0V100" } } {}
                polyline.curve points=(points) {}
            }
            text.scale x="100%" dx="-4" y="50%" dy="-4" { (percent(locale, 0.5, 0)) }
            svg #cursor x=(across(review.step)) { line y2="100%" {} }
            @for (number, point) in (1..).zip(report.turning_points(review.seat)) {
                svg.marker x=(across(point.from)) y={ (depth(point.before)) "%" } {
                    circle r="11" data-marks=(point.from) {}
                    text dy=".35em" { (number) }
                }
            }
        }
    }
}

/// "Your chance of winning".
pub(super) fn title(ReviewContext { locale, names, .. }: &ReviewContext, side: usize) -> String {
    t!(locale, "review-chances", who = names.who_side(side), name = locale.side(names, side))
}
