//! What is one tap away from the table.

use bornes_client::Scene;
use bornes_text::{Locale, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::{company, screen::Screen};
use crate::{
    Preferences, rules_cards,
    widgets::{dialog, icon},
};

/// The settings that a browser keeps for itself, as `assets/table/settings.js` names them.
const SETTINGS: [&str; 7] =
    ["second-tap", "take-back", "counter", "tutor", "remarks", "sound", "shortcuts"];

/// Each shortcut's keys, and the id of what it does.
const SHORTCUTS: [(&[&str], &str); 17] = [
    (&["1", "…", "7"], "table-key-card"),
    (&["←", "→"], "table-key-arrows"),
    (&["D"], "table-key-discard"),
    (&["Z"], "table-take-back"),
    (&["C"], "move-coup"),
    (&["K"], "table-secret"),
    (&["N"], "table-key-next"),
    (&["H"], "table-hint"),
    (&["T"], "table-read"),
    (&["L"], "table-history"),
    (&["U"], "table-counter"),
    (&["S"], "table-scores"),
    (&["R"], "table-rules"),
    (&["E"], "table-react"),
    (&["M"], "table-sound"),
    (&["O"], "table-settings"),
    (&["?"], "table-keys"),
];

pub fn all(
    preferences: Preferences,
    scene: &Scene,
    screen: &Screen,
    private_link: Option<&str>,
) -> Markup {
    let locale = preferences.locale;
    let titled = |id, title: &str, content| dialog(locale, id, &t!(locale, title), content);
    html! {
        (titled("history-dialog", "table-history", history(locale, &screen.moves)))
        (titled("counter-dialog", "table-counter", html! {
            p.small.soft { (scene.counter_about()) }
            #counter { (screen.counter) }
        }))
        (titled("scores-dialog", "table-scores", html! { #scores .stack { (screen.scores) } }))
        (titled("rules-dialog", "table-rules", rules_cards::cards(locale, scene.view.rules())))
        (titled("settings-dialog", "table-settings", settings(preferences, screen, private_link)))
        (titled("keys-dialog", "table-keys", shortcuts(locale)))
        (titled("deal-dialog", "table-deal", html! { .stack data-fetched {} }))
        (titled("link-dialog", "table-move-seat", html! { .stack data-fetched {} }))
        (titled("claim-dialog", "table-link", html! { .stack data-fetched {} }))
        (titled("invite-dialog", "table-invite", html! { .stack data-fetched {} }))
        (titled("seat-dialog", "seat-ask", html! { #requestable .stack { (screen.requestable) } }))
        (titled("secrets-dialog", "table-secret", html! {
            p { (t!(locale, "table-secret.about")) }
            #secrets .stack.tight.private { (screen.secrets) }
        }))
        (titled("react-dialog", "table-react", company::emotes(locale)))
        dialog #confirm .dialog role="alertdialog" aria-labelledby="confirm-question" {
            form.dialog-body method="dialog" {
                p #confirm-question {}
                .row {
                    button.button.primary value="" { (t!(locale, "table-think-again")) }
                    button.button value="yes" { (t!(locale, "table-do-it")) }
                }
            }
        }
    }
}

fn history(locale: Locale, moves: &Markup) -> Markup {
    html! {
        .segments {
            @for (shown, label) in [("all", "table-all-moves"), ("discard", "discard-pile")] {
                button type="button" data-shows=(shown) aria-pressed=(shown == "all") {
                    (t!(locale, label))
                }
            }
        }
        p.small.soft { (t!(locale, "table-newest-first")) }
        ol #history .moves reversed { (moves) }
    }
}

fn settings(preferences: Preferences, screen: &Screen, private_link: Option<&str>) -> Markup {
    let locale = preferences.locale;
    html! {
        #company .stack { (screen.company) }
        @if let Some(address) = private_link {
            button.button type="button" data-opens="link-dialog" aria-haspopup="dialog"
                data-fetches=(address) data-posts {
                (icon(mdi::MdiCellphoneLink)) (t!(locale, "table-move-seat"))
            }
        }
        fieldset.field {
            legend { (t!(locale, "table-this-device")) }
            @for setting in SETTINGS {
                label.check {
                    input type="checkbox" data-setting=(setting);
                    span {
                        (t!(locale, format!("table-setting-{setting}")))
                        span.hint { (t!(locale, format!("table-setting-{setting}.about"))) }
                    }
                }
            }
            button.button type="button" data-opens="keys-dialog" aria-haspopup="dialog" {
                (t!(locale, "table-keys"))
            }
        }
        (preferences.controls())
    }
}

fn shortcuts(locale: Locale) -> Markup {
    html! {
        dl.shortcuts {
            @for (keys, job) in SHORTCUTS {
                dt { @for &key in keys { @if key == "…" { (key) } @else { kbd { (key) } } } }
                dd { (t!(locale, job)) }
            }
        }
        p.small.soft { (t!(locale, "table-keys-about")) }
    }
}
