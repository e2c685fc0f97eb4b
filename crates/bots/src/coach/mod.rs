//! Hints, verdicts on single moves, and reviews of whole games, all from the expert's network.

mod compare;
pub mod corrections;
mod estimates;
mod facts;
mod grade;
mod play_out;
mod reason;
mod review;
mod reviewer;
mod verdict;

use bornes_rules::{PresetName, Rules};
pub use estimates::{Estimates, Gap, RawChance};
pub use grade::{Grade, Slips, slip};
pub use play_out::{PlayOut, play_both};
pub use reason::Reason;
pub use review::{Cause, Decision, Moment, Review, SeatReview, SideReview, TurningPoint};
pub use reviewer::{review, review_last_hand};
pub use verdict::{Advice, RatedMove, Verdict, hint, judge, solve};

/// Whether the chances are only rough under these rules: they are corrected for the presets.
pub fn is_rough(rules: &Rules) -> bool {
    PresetName::of(rules).is_none()
}
