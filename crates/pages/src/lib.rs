//! The pages' HTML, art, styles and scripts. Internal to Bornes: no stable interface.
//!
//! [`answer()`] is the whole site. A shell turns what a browser asks for into an [`Ask`], lends its
//! tables through a [`Backend`], and delivers the [`Answer`]. The scripts only animate and send
//! choices, all through `assets/js/transport.js`.

mod answer;
mod art;
pub mod assets;
mod avatar_picker;
mod backend;
mod club;
mod daily;
mod document;
mod error;
mod fields;
mod games;
mod host;
mod learn;
mod links;
mod lobby;
mod preferences;
mod problem;
mod puzzles;
mod qr;
mod rematches;
mod review;
mod route;
mod rules;
mod rules_cards;
mod rules_picker;
mod same_cards;
mod score_pad;
mod seat_requests;
mod seating;
mod site;
mod start;
mod stored;
mod table;
mod visit;
mod widgets;

pub use answer::{Answer, Content};
pub use backend::{Backend, Work};
pub use document::manifest;
pub use error::{error_page, refused_form_page};
pub use fields::Fields;
pub use host::{Host, Phones};
pub use links::Links;
pub use lobby::lobby_news;
pub use preferences::Preferences;
pub use problem::Problem;
pub use route::{ReviewPart, Route, TablePart};
pub use site::{Ask, answer};
pub use stored::Stored;
pub use table::TableFeed;
pub use visit::Visit;
