//! The game that is under way, and the one that a tap would start.

use bornes_club::{Inside, NextGameState};
use bornes_rules::MAX_PLAYERS;
use bornes_table::{Occupant, Status};
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::page::{ClubPage, id_list};
use crate::{TablePart, widgets::icon};

impl ClubPage<'_> {
    pub(super) fn next_game(&self, inside: &Inside) -> Markup {
        let ClubPage { visit, locale, club, .. } = *self;
        let mut offered: Vec<_> = club.members.iter().filter(|member| !member.left).collect();
        // In an order that a win does not change under someone's thumb.
        offered.sort_by_key(|member| member.id.0);
        let players = self.chosen.as_ref().or(inside.next.as_ref().map(|next| &next.members));
        let players = players.map_or(&[][..], Vec::as_slice);
        html! {
            @if let Some(open) = &inside.table {
                section #open-table .panel.heading.under-way {
                    h2 { (t!(locale, if open.status == Status::Waiting { "club-open.waiting" } else { "club-open" })) }
                    a.button.primary href=(visit.links.to(&TablePart::Page.of(&open.table))) {
                        (icon(mdi::MdiPlay)) (t!(locale, "club-open.go"))
                    }
                }
            }
            form #next-game .panel.stack method="post" action=(self.address) data-live=(self.address) novalidate {
                input type="hidden" name="do" value="start";
                input type="hidden" name="opened" value=(inside.opened);
                input type="hidden" name="offered" value=(id_list(offered.iter().map(|it| it.id)));
                fieldset.field {
                    legend { h2 { (t!(locale, "club-who-plays")) } }
                    .players {
                        @for member in offered {
                            label.check id={ "plays-" (member.id) } data-here[member.here] {
                                input type="checkbox" name={ "plays" (member.id) } checked[players.contains(&member.id)];
                                span {
                                    b { bdi { (member.label) } } " "
                                    span.hint {
                                        (t!(locale, if member.here { "club-who-plays.here" } else { "club-who-plays.away" }))
                                        @if member.head_start > 0 {
                                            " · " (t!(locale, "club-head-start", distance = locale.distance(member.head_start)))
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
                p role="status" {
                    @match &inside.next {
                        Some(next) => (self.outline(next)),
                        None if players.len() > MAX_PLAYERS => (t!(locale, "refusal-too_many_players")),
                        None => (t!(locale, "club-who-plays.nobody")),
                    }
                }
                .stack.tight {
                    button #start .button.large.primary[inside.table.is_none()] disabled[inside.next.is_none()] {
                        (t!(locale, if inside.table.is_some() { "club-start.another" } else { "club-start" }))
                    }
                    button.button.quiet name="lobby" value="on" disabled[inside.next.is_none()] {
                        (icon(mdi::MdiTuneVariant)) (t!(locale, "club-start.lobby"))
                    }
                }
            }
        }
    }

    fn outline(&self, next: &NextGameState) -> Markup {
        let computers = next.seats.iter().filter(|&&seat| seat != Occupant::Human).count();
        html! {
            b { (self.locale.rules_summary(&next.rules)) } " "
            span.hint { (t!(self.locale, "club-as-usual", computers = computers)) }
        }
    }
}
