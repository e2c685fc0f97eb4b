//! The links of a table in play: its invitation, and the private ones that carry a seat.

use bornes_table::{ErrorCode, State, TableId, Token};
use bornes_text::t;
use maud::html;
use serde::Deserialize;

use crate::{
    Answer, Backend, Content, Problem, TablePart, Visit, qr::qr_code, widgets::share_link,
};

pub fn invitation(visit: &Visit, state: &State) -> Answer {
    let (locale, link) = (visit.locale(), visit.shared(&TablePart::Page.of(&state.table)));
    Answer::fragment(html! {
        p { (t!(locale, "table-invite.about")) }
        (visit.host.warning(locale))
        (qr_code(&link, &t!(locale, "lobby-qr")))
        @if let Some(code) = &state.code {
            p.table-code {
                span.hint { (t!(locale, "lobby-code", address = visit.host.name())) }
                b translate="no" { (code.as_str()) }
            }
        }
        (share_link(locale, "table-link", &t!(locale, "lobby-link"), &link))
    })
}

pub async fn private_link<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
) -> Result<Answer, B::Error> {
    let (locale, secret) = (visit.locale(), backend.invite(id).await?);
    if !B::SEVERAL_DEVICES {
        return Err(Problem::NotFound.into());
    }
    let link = format!("{}#seat={}", visit.shared(&TablePart::Page.of(id)), secret.reveal());
    let label = t!(locale, "table-link");
    Ok(Answer::fragment(html! {
        p { (t!(locale, "table-link-about")) }
        (visit.host.warning(locale))
        (qr_code(&link, &label))
        (share_link(locale, "private-link", &label, &link))
    }))
}

/// `body` is JSON: `{"secret": "…"}`.
fn secret_in(body: &[u8]) -> Token {
    #[derive(Default, Deserialize)]
    struct Claim {
        secret: String,
    }
    let Claim { secret } = serde_json::from_slice(body).unwrap_or_default();
    Token::presented(&secret)
}

/// The question to ask before a private link is used. A device that has its seats already is told
/// where they are now played.
pub async fn link_offer<B: Backend>(
    backend: &B,
    visit: &Visit,
    id: &TableId,
    body: &[u8],
) -> Result<Answer, B::Error> {
    let (locale, secret) = (visit.locale(), secret_in(body));
    let seats = match backend.linked_seats(id, &secret).await {
        Err(error) if B::code(&error) == ErrorCode::UsedLink => {
            return Ok(Answer::fragment(html! { p { (ErrorCode::UsedLink.sentence(locale)) } }));
        }
        seats => seats?,
    };
    if seats.is_empty() {
        return Ok(Answer::go_to_table(&visit.links, &backend.claim(id, &secret).await?));
    }
    let state = backend.state(id).await?;
    let names = state.names(None).isolated();
    let list = |seats: &[usize]| locale.list(seats.iter().map(|&seat| locale.player(&names, seat)));
    let is_seated = !state.you.is_empty();
    Ok(Answer::fragment(html! {
        p { (t!(locale, "seat-link", count = seats.len(), names = list(&seats))) }
        @if is_seated { p.notice { (t!(locale, "seat-link.seated", names = list(&state.you))) } }
        button #take-seat .button.primary[!is_seated] type="button" {
            (t!(locale, if is_seated { "seat-link.share" } else { "seat-link.take" }, names = list(&seats)))
        }
        button.button.primary[is_seated] type="button" data-closes { (t!(locale, "site-cancel")) }
    }))
}

pub async fn claim<B: Backend>(backend: &B, id: &TableId, body: &[u8]) -> Result<Answer, B::Error> {
    backend.claim(id, &secret_in(body)).await?;
    Ok(Content::Nothing.into())
}
