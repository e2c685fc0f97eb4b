//! A score pad for the boxed game. The browser alone keeps it.

mod entry;
mod pad;
mod sheet;

use bornes_client::RulesForm;
use bornes_rules::MAX_HANDS;
use bornes_table::Name;
use bornes_text::{Locale, t};
use maud::{Markup, html};
use pad::Pad;

use crate::{
    Answer, Backend, Fields, Route, Visit, document::Page, rules_picker::RulesPicker,
    widgets::dialog,
};

pub async fn show<B: Backend>(backend: &B, visit: &Visit) -> Result<Answer, B::Error> {
    page(backend, visit, &Pad::new(chosen(visit.remembered_rules())), false).await
}

pub async fn change<B: Backend>(
    backend: &B,
    visit: &Visit,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let mut pad = Pad::read(visit.locale(), fields)?;
    match fields.text("do") {
        "save" => pad.save(visit.locale())?,
        "cancel" => pad.correct(None),
        "remove" => pad.remove(),
        "clear" => pad = Pad { typed_names: pad.typed_names, ..Pad::new(pad.form) },
        _ if fields.has("correct") => pad.correct(fields.parsed("correct")),
        _ => {}
    }
    page(backend, visit, &pad, true).await
}

/// The pad scores the box that is on the table, so it proposes no other rules when people join.
fn chosen(form: RulesForm) -> RulesForm {
    form.preset().map_or(form, |preset| form.with_preset(preset))
}

/// Until the pad is `loaded` from the browser's storage, nothing can be typed over it.
async fn page<B: Backend>(
    backend: &B,
    visit: &Visit,
    pad: &Pad,
    loaded: bool,
) -> Result<Answer, B::Error> {
    let (locale, here) = (visit.locale(), visit.links.to(&Route::ScorePad));
    let picker = RulesPicker::new(backend, locale, pad.form, pad.rules.players).await?;
    let (title, clear) = (t!(locale, "site-nav-score-pad"), t!(locale, "pad-clear"));
    let open = pad.correcting.is_some() || (pad.winner().is_none() && pad.hands.len() < MAX_HANDS);
    let page =
        Page::new(visit, &title).section(Route::ScorePad).illustrated().style("css/picker.css");
    Ok(Answer::page(page.style("css/score-pad.css").script("js/score-pad.js").framed(html! {
        #unloaded .notice.stack.tight hidden {
            p { (t!(locale, "pad-unloaded")) }
            .row {
                button #retry .button.primary type="button" { (t!(locale, "pad-unloaded.retry")) }
                button #set-aside .button type="button" { (t!(locale, "pad-unloaded.set-aside")) }
            }
        }
        form #pad method="post" action=(here) data-live=(here) novalidate { fieldset #pad-fields .stack disabled[!loaded] {
            // Enter presses a form's first button, and must not score a hand that is half typed.
            button hidden disabled {}
            input type="hidden" name="hands" value=(pad.stored_hands());
            .heading {
                div { h1 { (title) } p.soft { (t!(locale, "pad-about")) } }
                @if !pad.hands.is_empty() {
                    button.button type="button" data-opens="clear" { (clear) }
                }
            }
            (setup(locale, pad, &picker))
            #pad-body .pad-body {
                @if !pad.hands.is_empty() { (sheet::sheet(locale, pad)) }
                @if open { (entry::form(locale, pad)) }
            }
            (dialog(locale, "clear", &clear, html! {
                p { (t!(locale, "pad-clear-warning")) }
                .row {
                    button.button.primary name="do" value="clear" { (t!(locale, "pad-clear-confirm")) }
                    button.button type="button" data-closes { (t!(locale, "site-cancel")) }
                }
            }))
        } }
    })))
}

/// Names and rules. The seating is fixed once a hand is on the pad.
fn setup(locale: Locale, pad: &Pad, picker: &RulesPicker) -> Markup {
    let rules = &pad.rules;
    html! {
        #setup .panel.slim {
            details.fold {
                summary {
                    span { (t!(locale, "pad-setup")) " " span.hint { (locale.rules_summary(rules)) } }
                }
                .stack {
                    @if pad.hands.is_empty() {
                        (picker.seating())
                    } @else {
                        input type="hidden" name="players" value=(rules.players);
                        @if rules.teams { input type="hidden" name="teams" value="on"; }
                    }
                    #names .columns {
                        @for (side, name) in pad.typed_names.iter().enumerate() {
                            label.field {
                                span.label { (pad.default_name(locale, side)) }
                                input type="text" name={ "name" (side) } value=(name) dir="auto"
                                    maxlength=(Name::MAX_CHARS) autocomplete="off" data-draft
                                    placeholder=(t!(locale, "site-name"));
                            }
                        }
                    }
                    (picker.tiles())
                    (picker.head_starts(&pad.names(locale), &Default::default()))
                    (picker.options())
                }
            }
        }
    }
}
