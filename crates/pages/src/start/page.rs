use bornes_client::{Group, RulesForm};
use bornes_club::ClubRef;
use bornes_rules::{Car, Card, Rules, Side};
use bornes_table::{Listed, Millis};
use bornes_text::{Locale, t};
use icondata_core::Icon;
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{
    Host, Route, TablePart, Visit, art,
    document::Page,
    games,
    rules_picker::{RulesPicker, control},
    seating::Seating,
    widgets::{dialog, explained, form_key, icon, name_field},
};

/// How many seats a new lobby is proposed with.
pub const PARTY: usize = 4;

const FAN: [Card; 5] = [Card::Go, Card::FlatTire, Card::Km200, Card::DrivingAce, Card::Km100];

pub struct StartPage<'a> {
    pub visit: &'a Visit,
    pub rules: Rules,
    pub picker: RulesPicker,
    pub seating: &'a Seating,
    /// The latest first.
    pub unfinished: Vec<Listed>,
    pub clubs: Vec<ClubRef>,
    pub now: Millis,
}

impl StartPage<'_> {
    pub fn render(&self) -> Markup {
        let (visit, locale) = (self.visit, self.visit.locale());
        let page = Page::new(visit, t!(locale, "start-title")).illustrated();
        let page = page.style("css/picker.css").style("css/start.css").style("css/games.css");
        let page = page.style("css/avatar.css");
        let friends = match &visit.host {
            Host::Server { .. } => self.friends(),
            Host::Browser { server, .. } => elsewhere(locale, server.as_deref()),
        };
        page.script("js/forms.js").framed(html! {
            .start {
                (poster(locale, self.seating, &self.rules))
                .stack {
                    (self.resume())
                    @for club in &self.clubs {
                        a.way.own-club href=(visit.links.to(&Route::Club(club.link.clone()))) {
                            (icon(mdi::MdiTrophy)) (explained(club.name.as_str(), &t!(locale, "club-yours")))
                        }
                    }
                    (self.play())
                }
                .ways {
                    button.way type="button" data-opens="friends" aria-haspopup="dialog" {
                        @let label = if visit.host.shares_tables() { "start-friends" } else { "start-friends-here" };
                        (way(locale, mdi::MdiAccountGroup, label))
                    }
                    @if visit.host.shares_tables() {
                        button.way.joins type="button" data-opens="join" aria-haspopup="dialog" {
                            (way(locale, mdi::MdiSignDirection, "start-join"))
                        }
                    }
                    a.way.daily href=(visit.links.to(&Route::Daily)) { (way(locale, mdi::MdiCalendarStar, "daily")) }
                    a.way.daily href=(visit.links.to(&Route::Puzzles)) { (way(locale, mdi::MdiPuzzle, "puzzles")) }
                    a.way href=(visit.links.to(&Route::Learn)) { (way(locale, mdi::MdiSchool, "start-learn")) }
                }
            }
            (dialog(locale, "friends", &t!(locale, "start-friends"), friends))
            @if visit.host.shares_tables() { (dialog(locale, "join", &t!(locale, "start-join"), join(visit))) }
        })
    }

    fn resume(&self) -> Markup {
        let (locale, links) = (self.visit.locale(), &self.visit.links);
        html! {
            @if let Some((latest, others)) = self.unfinished.split_first() {
                section #resume .panel.resume {
                    h2 { (t!(locale, "start-resume")) }
                    (games::outline(locale, latest, self.now))
                    a.button href=(links.to(&TablePart::Page.of(&latest.table))) {
                        (icon(mdi::MdiPlay)) (t!(locale, "games-resume"))
                    }
                    @if !others.is_empty() {
                        a.small href=(links.to(&Route::Games)) { (t!(locale, "start-more-games", games = others.len())) }
                    }
                }
            }
        }
    }

    fn play(&self) -> Markup {
        let Self { visit, rules, picker, seating, .. } = self;
        let (locale, links) = (visit.locale(), &visit.links);
        html! {
            form #play .panel.play method="post" action=(links.to(&Route::Play))
                data-live=(links.to(&Route::Start)) novalidate {
                (form_key(visit))
                button.button.primary.deal { (icon(mdi::MdiCardsPlaying)) (t!(locale, "start-play")) }
                p.play-summary role="status" {
                    (explained(&seating.summary(locale, rules), &locale.rules_summary(rules))) " "
                    (picker.forecast())
                }
                (picker.tiles())
                details #choices .fold {
                    summary { (icon(mdi::MdiTuneVariant)) (t!(locale, "start-choices")) }
                    .stack {
                        (picker.seating())
                        (seating.controls(locale, rules))
                        (picker.head_starts(&seating.car_names(locale, rules), &seating.lineup(rules)))
                        (picker.options())
                        // The same again, since the summary has scrolled out of sight by now.
                        p.hint aria-hidden="true" { b { (locale.rules_name(rules)) } " · " (picker.forecast_text()) }
                        button #play-too .button.primary.large { (t!(locale, "start-play-so")) }
                    }
                }
                (seating.avatar_dialogs(locale, rules))
            }
        }
    }

    fn friends(&self) -> Markup {
        let locale = self.visit.locale();
        let party = RulesForm::default().for_players(PARTY).unwrap_or_default();
        html! {
            form.stack method="post" action=(self.visit.links.to(&Route::Friends)) novalidate {
                (form_key(self.visit))
                (name_field("host", &t!(locale, "site-your-name"), self.seating.own_name(), true))
                @if let Some(players) = party.controls(locale, Group::Seating, &[]).first() {
                    (control(players))
                }
                p.hint { (t!(locale, "start-friends-next")) }
                button.button.primary.large { (t!(locale, "start-friends-open")) }
            }
        }
    }
}

/// Friends on their own phones need a server.
fn elsewhere(locale: Locale, server: Option<&str>) -> Markup {
    html! {
        p { (t!(locale, "start-no-server.one-screen")) }
        button.button type="button" data-closes data-opens="choices" { (t!(locale, "start-no-server.seats")) }
        p { (t!(locale, "start-no-server")) }
        @match server {
            Some(server) => a.button.primary.large href=(server) { (t!(locale, "start-no-server.go")) },
            None => p { (t!(locale, "start-no-server.run")) },
        }
    }
}

fn poster(locale: Locale, seating: &Seating, rules: &Rules) -> Markup {
    let lineup = seating.lineup(rules);
    let car = |km, car| {
        let mut side = Side::default();
        (side.km, side.car) = (km, car);
        side
    };
    html! {
        header.poster {
            h1 { "Bornes" }
            p { (t!(locale, "start-tagline")) }
            .poster-fan { @for card in FAN { (art::card(card)) } }
            svg.poster-land aria-hidden="true" { (art::countryside()) }
            .poster-road aria-hidden="true" {
                svg.poster-stone { (art::milestone(1000, 1000)) }
                svg.poster-car { (art::car(&car(300, Car::FlatTire), lineup.vehicle(1), 1000)) }
                svg.poster-car { (art::car(&car(850, Car::Rolling), lineup.vehicle(0), 1000)) }
            }
            button.button.poster-choice type="button" data-opens="avatar-0" aria-haspopup="dialog"
                data-paint=(lineup.vehicle(0).paint) {
                (art::portrait(lineup.face(0))) (t!(locale, "avatar-choose"))
            }
        }
    }
}

fn way(locale: Locale, picture: Icon, id: &str) -> Markup {
    html! { (icon(picture)) (explained(&t!(locale, id), &t!(locale, format!("{id}.about")))) }
}

fn join(visit: &Visit) -> Markup {
    let locale = visit.locale();
    html! {
        form.stack method="post" action=(visit.links.to(&Route::Join)) novalidate {
            label.field {
                span.label { (t!(locale, "start-code")) }
                input.code-input type="text" name="code" autofocus autocomplete="off"
                    autocapitalize="characters" spellcheck="false" enterkeyhint="go";
            }
            button.button.primary.large { (t!(locale, "start-code-go")) }
        }
    }
}
