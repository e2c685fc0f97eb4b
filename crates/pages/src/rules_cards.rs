//! The box's rules card and scoring card, true to the options in force.

use bornes_rules::{Card, EXTENDED_TRIP, Rules};
use bornes_text::{Locale, RulesCard, ScoringCard, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{art, widgets::icon};

/// Both cards, for a page that has the art's sprite and `css/rules.css`.
pub fn cards(locale: Locale, rules: &Rules) -> Markup {
    let RulesCard { title, sections, hazards } = locale.rules_card(rules);
    let kinds = [hazards[0].hazard, hazards[0].remedy, hazards[0].safety].map(Card::kind);
    html! {
        .box-cards {
            section.box-card.how-to-play {
                h2 { (title) }
                @for section in sections {
                    div {
                        .vignette { (vignette(section.id, rules)) }
                        h3 { (section.heading) }
                        @for paragraph in section.paragraphs { p { (paragraph) } }
                    }
                }
            }
            .stack {
                section.box-card {
                    h2 { (t!(locale, "site-answers")) }
                    table.answers {
                        thead { tr { @for kind in kinds { th scope="col" { (locale.kind(kind)) } } } }
                        tbody {
                            @for row in hazards {
                                tr {
                                    @for card in [row.hazard, row.remedy, row.safety] {
                                        td { (art::card(card)) span { (locale.card(card)) } }
                                    }
                                }
                            }
                        }
                    }
                }
                (scoring(locale.scoring_card(rules)))
            }
        }
    }
}

/// The picture beside a section of the rules.
fn vignette(section: &str, rules: &Rules) -> Markup {
    let pair = |one, other| html! { (art::card(one)) (art::card(other)) };
    let stone = |km: u16| html! { span.milestone aria-hidden="true" { (km) } };
    match section {
        "turn" => html! { (art::back()) (art::back()) },
        "driving" => pair(Card::Go, Card::Km100),
        "hazards" => pair(Card::FlatTire, Card::SpareTire),
        "safeties" => pair(Card::RightOfWay, Card::DrivingAce),
        "coup" => pair(Card::OutOfGas, Card::ExtraTank),
        "house" => html! { span.tile-picture { (icon(mdi::MdiTowTruck)) } },
        "extension" => stone(EXTENDED_TRIP),
        _ => stone(rules.trip),
    }
}

fn scoring(ScoringCard { title, rows, notes }: ScoringCard) -> Markup {
    html! {
        section.box-card {
            h2 { (title) }
            @if !rows.is_empty() {
                table.scoring {
                    @for row in rows {
                        tr {
                            th scope="row" { (row.name) span.visually-hidden { ". " } span.hint { (row.when) } }
                            td { (row.points) }
                        }
                    }
                }
            }
            div { @for note in notes { p { (note) } } }
        }
    }
}
