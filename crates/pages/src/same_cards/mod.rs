//! "Same cards, your turn": a friend plays the deals of a finished solo game.

mod attempt;
mod challenge;

pub use attempt::comparison;
use attempt::{Attempt, in_sentence};
use bornes_client::games::levels;
use bornes_rules::Record;
use bornes_table::{Command, Refusal, State, TableId};
use bornes_text::{Locale, t};
use challenge::Challenge;
pub use challenge::challenger;
use maud::{Markup, html};

use crate::{
    Answer, Backend, Content, Fields, Problem, ReviewPart, Route, Visit, art,
    document::Page,
    seating::Seating,
    widgets::{name_field, share_link},
};

/// The panel from which a game is passed on, if it can be.
pub fn offer(visit: &Visit, state: &State, record: &Record) -> Markup {
    let Some(challenge) = Challenge::of(state, record) else { return html! {} };
    let locale = visit.locale();
    let link = match visit.host.shares_tables() {
        true => visit.shared(&ReviewPart::SameCards.of(&state.table)),
        false => format!(
            "{}{}",
            visit.host.origin(),
            visit.links.with(&Route::Challenge, challenge.write())
        ),
    };
    html! {
        section #same-cards .panel.stack.tight {
            h2 { (t!(locale, "same-title")) }
            p { (t!(locale, "same-offer")) }
            @if state.you.contains(&challenge.seat) {
                @let signing = visit.links.to(&ReviewPart::Sign.of(&state.table));
                form method="post" action=(signing) data-live=(signing) data-redraws novalidate {
                    (name_field("signature", &t!(locale, "same-signature"), Some(&challenge.name), false))
                }
            }
            (share_link(locale, "challenge", &t!(locale, "same-link"), &link))
        }
    }
}

async fn kept<B: Backend>(backend: &B, id: &TableId) -> Result<Challenge, B::Error> {
    let state = backend.state(id).await?;
    let record = backend.record(id).await?;
    Ok(Challenge::of(&state, &record).ok_or(Problem::NotFound)?)
}

fn carried(locale: Locale, query: &Fields) -> Result<Challenge, Problem> {
    Challenge::read(query).ok_or_else(|| Problem::new(t!(locale, "same-damaged")))
}

pub async fn show<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
) -> Result<Answer, B::Error> {
    Ok(page(visit, &kept(backend, id).await?, &ReviewPart::SameCards.of(id)))
}

pub fn show_carried(visit: &Visit, query: &Fields) -> Result<Answer, Problem> {
    Ok(page(visit, &carried(visit.locale(), query)?, &Route::Challenge))
}

fn page(visit: &Visit, challenge: &Challenge, action: &Route) -> Answer {
    let (locale, rules) = (visit.locale(), challenge.rules());
    let Challenge { seat, totals, winner, hands, .. } = challenge;
    let name = in_sentence(locale, rules, &challenge.name);
    let levels = locale.list(levels(&challenge.seats).into_iter().map(|level| locale.level(level)));
    let result = Attempt::of(rules, rules.side_of(*seat), totals, *winner, *hands);
    let title = t!(locale, "same-title");
    let page = Page::new(visit, &title).illustrated().style("css/same-cards.css");
    Answer::page(page.script("js/forms.js").framed(html! {
        form.panel.stack.challenge method="post" action=(visit.links.to(action)) novalidate {
            @if *action == Route::Challenge { input type="hidden" name="challenge" value=(challenge.write()); }
            (crate::widgets::form_key(visit))
            .challenge-cards { @for _ in 0..5 { (art::back()) } }
            h1 { (title) }
            p { (t!(locale, "same-invitation", name = &name, levels = levels)) }
            (result.card(locale, &name))
            p.hint { (locale.rules_summary(rules)) }
            (name_field("name", &t!(locale, "site-your-name"), Seating::remembered(visit).own_name(), false))
            button.button.primary.large { (t!(locale, "same-play")) }
            p.hint { (t!(locale, "same-trust")) }
        }
    }))
}

pub async fn play<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let challenge = kept(backend, id).await?;
    take_up(backend, visit, challenge, fields).await
}

pub async fn play_carried<B: Backend>(
    backend: &B,
    visit: &Visit,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let challenge = carried(visit.locale(), &Fields::read(fields.text("challenge")))?;
    take_up(backend, visit, challenge, fields).await
}

async fn take_up<B: Backend>(
    backend: &B,
    visit: &Visit,
    challenge: Challenge,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let name = fields.name(visit.locale(), "name")?;
    let seating = Seating::remembered(visit).with_own_name(name);
    let guest = seating.own_guest(visit.locale(), backend.device(), challenge.seat)?;
    let table = backend.create(challenge.setup(), vec![guest]).await?;
    Ok(Answer::go_to_table(&visit.links, &table).remembering(seating.stored()))
}

/// Changes the name that a game's challenge bears.
pub async fn sign<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let name = fields.name(visit.locale(), "signature")?;
    let state = backend.state(id).await?;
    let seat = *state.you.first().ok_or(Problem::Refused(Refusal::NotSeated))?;
    backend.command(id, Command::Rename { seat, name: name.clone() }).await?;
    Ok(Answer::from(Content::Nothing)
        .remembering(Seating::remembered(visit).with_own_name(name).stored()))
}
