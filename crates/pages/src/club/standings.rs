//! Who has won what, the titles, and the latest games.

use bornes_client::games::ago;
use bornes_club::{Inside, MemberId, PastGame, Title, TitleKind};
use bornes_table::Name;
use bornes_text::{isolated, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::page::ClubPage;
use crate::{ReviewPart, widgets::icon};

/// How many games are in sight before the fold.
const FIRST_GAMES: usize = 4;

impl ClubPage<'_> {
    pub(super) fn standings(&self, inside: &Inside) -> Markup {
        let ClubPage { locale, club, .. } = *self;
        let racing = || club.members.iter().filter(|member| !member.left);
        html! {
            section #standings .panel.stack.tight {
                .heading {
                    h2 { (t!(locale, "club-standings")) }
                    span.soft { (t!(locale, "club-played", games = inside.played)) }
                }
                ul.ranking {
                    @for member in &club.members {
                        @let place = 1 + racing().filter(|other| other.tally.wins > member.tally.wins).count();
                        li.seat id={ "ranked-" (member.id) } data-free[member.left] {
                            @if !member.left {
                                span.milestone role="img" aria-label=(t!(locale, "club-place", place = place)) { (place) }
                            }
                            (self.picker(member).picture())
                            p.seat-name {
                                b { bdi { (member.label) } } " "
                                span.hint {
                                    (t!(locale, "games-won", wins = member.tally.wins, games = member.tally.games))
                                    @if club.you.contains(&member.id) { " · " (t!(locale, "club-you")) }
                                    @if member.id == club.founder { " · " (t!(locale, "club-founder")) }
                                    @if member.left { " · " (t!(locale, "club-left")) }
                                }
                            }
                            (self.member_controls(member))
                        }
                    }
                }
                (self.add_person())
            }
        }
    }

    pub(super) fn titles(&self, inside: &Inside) -> Markup {
        html! {
            section #titles .panel.stack.tight {
                h2 { (t!(self.locale, "club-titles")) }
                ul.titles { @for title in &inside.titles { (self.title(title)) } }
            }
        }
    }

    fn title(&self, Title { kind, members }: &Title) -> Markup {
        let locale = self.locale;
        let tally = members.first().and_then(|&id| self.club.member(id)).map(|it| it.tally);
        let tally = tally.unwrap_or_default();
        let (picture, id, feat) = match kind {
            TitleKind::Coups => {
                (mdi::MdiFencing, "club-coups", t!(locale, "club-coups.feat", coups = tally.coups))
            }
            TitleKind::Comeback => {
                let chances = (100.0 * tally.comeback.unwrap_or(0.0)).round().max(1.0) as u32;
                (
                    mdi::MdiRocketLaunch,
                    "club-comeback",
                    t!(locale, "club-comeback.feat", chances = chances),
                )
            }
            TitleKind::Unlucky => {
                (mdi::MdiWeatherPouring, "club-unlucky", t!(locale, "club-unlucky.feat"))
            }
            TitleKind::Distance => {
                (mdi::MdiRoadVariant, "club-distance", locale.distance(tally.km))
            }
        };
        html! {
            li data-won[!members.is_empty()] {
                span.medal { (icon(picture)) }
                p {
                    span.small { (t!(locale, id)) } " "
                    @if members.is_empty() {
                        span.hint { (t!(locale, "club-titles.open")) }
                    } @else {
                        b { (locale.list(members.iter().map(|&member| self.name(member)))) } " "
                        span.hint { (feat) }
                    }
                }
            }
        }
    }

    pub(super) fn latest_games(&self, inside: &Inside) -> Markup {
        let (first, earlier) = inside.games.split_at(inside.games.len().min(FIRST_GAMES));
        let list = |games: &[PastGame]| html! { ul.game-list { @for game in games { (self.past(game)) } } };
        html! {
            section #latest .panel {
                h2 { (t!(self.locale, "club-latest")) }
                (list(first))
                @if !earlier.is_empty() {
                    details.fold { summary { (t!(self.locale, "club-latest.earlier")) } (list(earlier)) }
                }
            }
        }
    }

    fn past(&self, game: &PastGame) -> Markup {
        let (locale, about) = (self.locale, format!("about-{}", game.table));
        let name = |(name, member): (&Name, &Option<MemberId>)| {
            isolated(
                member.and_then(|id| self.club.member(id)).map_or(name.as_str(), |it| &it.label),
            )
        };
        html! {
            li.game id={ "game-" (game.table) } {
                div id=(about) {
                    p.outline-sides {
                        @for (at, side) in game.sides.iter().enumerate() {
                            span {
                                (locale.list(side.names.iter().zip(&side.members).map(name))) " "
                                b { @if game.single_race { (locale.distance(side.result)) } @else { (side.result) } }
                                @if game.winner == Some(at) {
                                    span role="img" aria-label=(t!(locale, "games-winner")) { (icon(mdi::MdiCrown)) }
                                }
                            }
                            " "
                        }
                    }
                    p.hint { (ago(locale, self.now - game.at)) }
                }
                a.button href=(self.visit.links.to(&ReviewPart::Page.of(&game.table))) aria-describedby=(about) {
                    (t!(locale, "games-review"))
                }
            }
        }
    }
}
