//! What stays on the table page while its parts change.

use bornes_client::Scene;
use bornes_text::{Locale, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::{
    board, dialogs,
    screen::Screen,
    tools::{Job, tool},
};
use crate::{Route, Visit, art, document::Page, widgets::icon};

const STYLES: [&str; 7] = [
    "css/rules.css",
    "table/layout.css",
    "table/hand.css",
    "table/question.css",
    "table/sheet.css",
    "table/dialogs.css",
    "table/flourish.css",
];

/// Who is reading, which the script and the styles find in `data-role`.
#[derive(Clone, Copy)]
pub enum Role {
    Learner,
    /// The one person at the table.
    Alone,
    /// One of several people, each on their own device.
    InCompany,
    /// Several people on this device.
    Shared,
    Spectator,
}

impl Role {
    pub const fn id(self) -> &'static str {
        match self {
            Self::Learner => "learner",
            Self::Alone => "alone",
            Self::InCompany => "in-company",
            Self::Shared => "shared",
            Self::Spectator => "spectator",
        }
    }
}

/// What tells a real table's page from the lesson's.
pub struct Frame {
    pub title: String,
    /// The module that drives it.
    pub script: &'static str,
    pub role: Role,
    /// `#links`, which has the addresses that the script needs.
    pub links: Markup,
    /// Where to ask for a link to another device.
    pub private_link: Option<String>,
}

pub fn page(visit: &Visit, frame: Frame, scene: &Scene, screen: &Screen) -> Markup {
    let (locale, Frame { title, script, role, links, private_link }) = (visit.locale(), frame);
    let rules = scene.view.rules();
    let tow = (rules.tow > 0).then(|| t!(locale, "table-about-tow", tow = rules.tow));
    let page = Page::new(visit, &title).illustrated().script(script);
    let page = if matches!(role, Role::Learner) { page } else { page.invitation(visit) };
    board::STYLES.into_iter().chain(STYLES).fold(page, Page::style).bare(html! {
        main #table .table data-version=(screen.version) data-hand=(screen.hand) data-pace=(screen.pace) data-role=(role.id())
            data-covered[!screen.cover.0.is_empty()] data-sides=(rules.sides()) data-about-tow=[tow] data-turn-icon=(visit.links.asset("icons/your-turn.svg"))
            data-reconnecting=(t!(locale, "table-reconnecting"))
            data-reconnected=(t!(locale, "table-reconnected")) {
            h1.visually-hidden { (title) }
            (bar(visit, screen))
            #banner { (screen.banner) }
            #road { (screen.road) }
            .stock.in-play {
                #draw { (screen.draw) }
                button #discards .stock-pile type="button" data-opens="history-dialog"
                    data-shows="discard" aria-haspopup="dialog" { (screen.discards) }
            }
            .recent.in-play {
                #recent { (screen.recent) }
                button type="button" data-opens="history-dialog" data-shows="all" data-key="l"
                    aria-haspopup="dialog" aria-label=(t!(locale, "table-history"))
                    title=(t!(locale, "table-history")) { (icon(mdi::MdiHistory)) }
            }
            .talk.in-play tabindex="-1" {
                #prompt tabindex="-1" { (screen.prompt) }
                #tip aria-hidden="true" hidden {}
            }
            .hand.in-play {
                // In a toolbar, screen readers hand the arrows and the single keys to the page.
                #held role="toolbar" aria-label=(t!(locale, "table-your-cards"))
                    hidden[!screen.cover.0.is_empty()] { (screen.held) }
                #cover { (screen.cover) }
            }
            (actions(locale, screen))
            #stage { (screen.stage) }
            p #toast aria-hidden="true" hidden {}
            #voice .visually-hidden role="log" {}
            #news hidden { (screen.news) }
            #spoken hidden { (screen.spoken) }
        }
        (links)
        (art::journeys(rules))
        (flourishes(locale))
        (dialogs::all(visit.preferences, scene, screen, private_link.as_deref()))
    })
}

fn bar(visit: &Visit, screen: &Screen) -> Markup {
    let (locale, links) = (visit.locale(), &visit.links);
    html! {
        nav.bar aria-label=(t!(locale, "table-menu")) {
            a.icon-button href=(links.to(&Route::Start)) aria-label=(t!(locale, "site-home")) title=(t!(locale, "site-home")) {
                img src=(links.asset("icons/favicon.svg")) alt="" width="28" height="28";
            }
            button #heading type="button" data-opens="scores-dialog" data-key="s"
                aria-haspopup="dialog" title=(t!(locale, "table-scores")) { (screen.heading) }
            (tool(mdi::MdiAccountVoice, &t!(locale, "table-read"), "t", Job::Does("read")))
            (tool(mdi::MdiHelpCircleOutline, &t!(locale, "table-rules"), "r", Job::Opens("rules-dialog")))
            button #sound .icon-button type="button" data-does="mute" data-key="m" aria-pressed="true"
                aria-label=(t!(locale, "table-sound")) title=(t!(locale, "table-sound")) {
                (icon(mdi::MdiVolumeHigh)) (icon(mdi::MdiVolumeOff))
            }
            (tool(mdi::MdiCogOutline, &t!(locale, "table-settings"), "o", Job::Opens("settings-dialog")))
        }
    }
}

fn actions(locale: Locale, screen: &Screen) -> Markup {
    html! {
        .actions.in-play {
            #tools { (screen.tools) }
            button #take-back .button type="button" data-does="takeBack" data-key="z" hidden
                data-done=(t!(locale, "table-take-back.done")) {
                (icon(mdi::MdiUndoVariant)) (t!(locale, "table-take-back"))
            }
            button #discard .button type="button" data-does="discard" data-key="d" hidden
                data-prompt=(t!(locale, "table-choose-discard")) data-how=(t!(locale, "table-how-to-discard")) {
                (icon(mdi::MdiTrayArrowDown)) (t!(locale, "table-discard"))
            }
            button #play .button.primary type="button" data-does="play" hidden
                data-prompt=(t!(locale, "table-tap-again")) { (t!(locale, "table-play")) }
        }
    }
}

/// The big moments, which the script plays over the table.
fn flourishes(locale: Locale) -> Markup {
    html! {
        #effects aria-hidden="true" {}
        template #coup-flourish {
            .flourish.coup {
                .rays {}
                .duel { (icon(mdi::MdiFencing)) }
                strong { (t!(locale, "move-coup")) }
                p {}
            }
        }
        template #tow-flourish { (art::tow_truck()) }
        template #reshuffle-flourish { (art::back()) }
        template #burst-flourish { svg.burst viewBox="-24 -24 48 48" { use href="#burst" {} } }
        template #gauge-flourish { (art::fuel_gauge()) }
        template #finish-flourish {
            .flourish.finish { strong { (t!(locale, "table-finish")) } }
        }
    }
}
