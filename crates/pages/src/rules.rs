//! The rules page: the box's cards and the deck, for any options.

use bornes_client::RulesForm;
use bornes_rules::{Card, Kind, Rules};
use bornes_text::{Locale, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{
    Answer, Backend, Content, Fields, Route, Visit, art, document::Page, rules_cards::cards,
    rules_picker::RulesPicker, widgets::icon,
};

/// The rules that the query names, or else those that this browser chose last.
pub async fn show<B: Backend>(
    backend: &B,
    visit: &Visit,
    query: &Fields,
) -> Result<Answer, B::Error> {
    let form = match query.is_empty() {
        true => visit.remembered_rules(),
        false => query.rules(visit.locale())?,
    };
    page(backend, visit, form).await.map(Answer::page)
}

pub async fn change<B: Backend>(
    backend: &B,
    visit: &Visit,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let form = fields.rules(visit.locale())?;
    let html = page(backend, visit, form).await?.into_string();
    let address = Some(visit.links.with(&Route::Rules, Fields::from(&form)));
    Ok(Content::Page { html, address }.into())
}

async fn page<B: Backend>(backend: &B, visit: &Visit, form: RulesForm) -> Result<Markup, B::Error> {
    let (locale, rules, here) = (visit.locale(), form.rules(), visit.links.to(&Route::Rules));
    let picker = RulesPicker::new(backend, locale, form, rules.players).await?;
    let title = t!(locale, "site-nav-rules");
    let page = Page::new(visit, &title).section(Route::Rules).illustrated();
    Ok(page.style("css/picker.css").style("css/rules.css").script("js/forms.js").framed(html! {
        .stack {
            .heading {
                h1 { (title) }
                button.button.screen-only type="button" data-prints {
                    (icon(mdi::MdiPrinterOutline)) (t!(locale, "site-print"))
                }
            }
            form.panel.slim method="post" action=(here) data-live=(here) novalidate {
                details.fold {
                    summary { span role="status" { (locale.rules_summary(&rules)) } }
                    .stack.screen-only {
                        (picker.seating())
                        (picker.tiles())
                        p role="status" { (picker.forecast()) }
                        (picker.head_starts(&[], &Default::default()))
                        (picker.options())
                    }
                }
            }
            (cards(locale, &rules))
            (deck(locale, &rules))
        }
    }))
}

/// Every card, with how many there are and what it does.
fn deck(locale: Locale, rules: &Rules) -> Markup {
    let same_kind = |one: &Card, other: &Card| {
        std::mem::discriminant::<Kind>(&one.kind()) == std::mem::discriminant(&other.kind())
    };
    html! {
        section.box-card.deck-list {
            h2 { (t!(locale, "site-deck", cards = rules.cards().len())) }
            @for cards in Card::ALL.chunk_by(same_kind) {
                div {
                    h3 { (locale.kinds(cards[0].kind())) }
                    ul {
                        @for &card in cards {
                            li {
                                (art::card(card))
                                p {
                                    b { (locale.card(card)) } " × " (rules.cards().count(card)) " "
                                    span.visually-hidden { ". " } span.hint { (locale.effect(card, rules)) }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
