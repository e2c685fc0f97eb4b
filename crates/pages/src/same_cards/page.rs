//! A challenge's own page, and what a review shows of it.

use bornes_client::games::levels;
use bornes_table::State;
use bornes_text::t;
use maud::{Markup, html};

use super::{
    contest::Contest,
    standings::{in_sentence, standings},
};
use crate::{
    Answer, Fields, ReviewPart, Route, TablePart, Visit, art,
    document::Page,
    seating::Seating,
    widgets::{form_key, name_field, share_link},
};

/// With no server to keep the deals and the results, the link carries them.
fn share(visit: &Visit, contest: &Contest) -> Markup {
    let (locale, has_server) = (visit.locale(), visit.host.shares_tables());
    let page = ReviewPart::SameCards.of(&contest.challenge.table);
    let link = match has_server {
        true => visit.shared(&page),
        false => format!(
            "{}{}",
            visit.host.origin(),
            visit.links.with(&Route::Challenge, contest.link())
        ),
    };
    html! {
        (visit.host.warning(locale))
        @if !has_server && contest.attempts.len() > 1 { p { (t!(locale, "same-send-back")) } }
        (share_link(locale, "challenge", &t!(locale, "same-link"), &link))
    }
}

/// Nothing until someone has taken the challenge up.
pub fn comparison(visit: &Visit, contest: &Contest) -> Markup {
    let (locale, page) = (visit.locale(), ReviewPart::SameCards.of(&contest.challenge.table));
    html! {
        @if contest.attempts.len() > 1 {
            section #comparison .panel.stack.tight {
                h2 { (t!(locale, "games-origin-same-cards")) }
                (standings(locale, contest))
                a.button href=(visit.links.to(&page)) { (t!(locale, "same-page")) }
            }
        }
    }
}

/// Nothing unless this is the sender's own game.
pub fn offer(visit: &Visit, state: &State, contest: &Contest) -> Markup {
    let (locale, challenge) = (visit.locale(), &contest.challenge);
    html! {
        @if challenge.table == state.table {
            section #same-cards .panel.stack.tight {
                h2 { (t!(locale, "same-title")) }
                p { (t!(locale, "same-offer")) }
                @if state.you.contains(&challenge.seat) {
                    @let signing = visit.links.to(&ReviewPart::Sign.of(&state.table));
                    form method="post" action=(signing) data-live=(signing) data-redraws novalidate {
                        (name_field("signature", &t!(locale, "same-signature"), Some(&challenge.sender.name), false))
                    }
                }
                (share(visit, contest))
            }
        }
    }
}

/// `carried` is the link's query, if that is where the challenge came from.
pub fn page(visit: &Visit, contest: &Contest, carried: Option<&Fields>) -> Answer {
    let (locale, challenge) = (visit.locale(), &contest.challenge);
    let rules = challenge.rules();
    let title = match contest.own {
        Some(_) => t!(locale, "games-origin-same-cards"),
        None => t!(locale, "same-title"),
    };
    let sender = in_sentence(locale, rules, &challenge.sender.name);
    let levels = locale.list(levels(&challenge.seats).into_iter().map(|level| locale.level(level)));
    let introduction = match contest.own {
        Some(0) => t!(locale, "same-sent"),
        Some(_) => t!(locale, "same-counted"),
        None => t!(locale, "same-invitation", name = sender, levels = levels),
    };
    let action = carried.map_or(ReviewPart::SameCards.of(&challenge.table), |_| Route::Challenge);
    let page = Page::new(visit, &title).illustrated().style("css/same-cards.css");
    Answer::page(page.script("js/forms.js").script("js/share.js").framed(html! {
        .panel.stack.challenge {
            .challenge-cards { @for _ in 0..5 { (art::back()) } }
            h1 { (title) }
            p { (introduction) }
            section #comparison .stack.tight aria-label=(t!(locale, "same-standings")) { (standings(locale, contest)) }
            @if contest.own == Some(0) && contest.attempts.len() == 1 { p { (t!(locale, "same-nobody")) } }
            p.hint { (locale.rules_summary(rules)) }
            @if let Some(table) = &contest.to_resume {
                a.button.primary.large href=(visit.links.to(&TablePart::Page.of(table))) { (t!(locale, "same-resume")) }
            } @else {
                @if contest.own.is_some() { (share(visit, contest)) }
                form.stack method="post" action=(visit.links.to(&action)) novalidate {
                    (form_key(visit))
                    @if let Some(link) = carried { input type="hidden" name="challenge" value=(link); }
                    @if let Some(own) = contest.own {
                        input type="hidden" name="name" value=(contest.attempts[own].name);
                    } @else {
                        (name_field("name", &t!(locale, "site-your-name"), Seating::remembered(visit).own_name(), false))
                    }
                    @if contest.is_open() {
                        button.button.primary.large { (t!(locale, "same-play")) }
                        p.hint { (t!(locale, "same-trust")) }
                    } @else {
                        button.button { (t!(locale, "same-again")) }
                    }
                }
            }
        }
    }))
}
