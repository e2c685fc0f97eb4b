//! Choosing rules: the same tiles and controls on the start page, the rules page, the score pad and
//! the lobby. They belong in a live form.

use bornes_client::{Control, Field, Group, Input, Lineup, RulesForm, Tile};
use bornes_rules::{PresetName, Setting};
use bornes_text::{Locale, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use crate::{
    Backend, Fields, Stored, Work, art,
    widgets::{explained, icon, tick},
};

pub struct RulesPicker {
    locale: Locale,
    form: RulesForm,
    tiles: Vec<Tile>,
    forecast: String,
}

/// What to keep, for [`Visit::remembered_rules`](crate::Visit::remembered_rules).
pub fn stored(form: &RulesForm) -> (Stored, String) {
    (Stored::Rules, Fields::from(form).to_string())
}

impl RulesPicker {
    /// `people` is how many of the seats are people's.
    pub async fn new<B: Backend>(
        backend: &B,
        locale: Locale,
        form: RulesForm,
        people: usize,
    ) -> Result<RulesPicker, B::Error> {
        let simulate = move || (form.tiles(locale, people), form.forecast(locale, people));
        let (tiles, forecast) = backend.compute(Work::Forecast, simulate).await?;
        Ok(RulesPicker { locale, form, tiles, forecast })
    }

    /// "About 12 minutes. Someone nearly always arrives."
    pub fn forecast(&self) -> Markup {
        html! { span #forecast .forecast { (icon(mdi::MdiTimerSand)) span { (self.forecast) } } }
    }

    pub fn forecast_text(&self) -> &str {
        &self.forecast
    }

    pub fn tiles(&self) -> Markup {
        html! {
            fieldset #presets .field {
                legend.visually-hidden { (t!(self.locale, "options-rules")) }
                @for (name, value) in self.form.hidden_fields() {
                    input type="hidden" name=(name) value=(value);
                }
                .tiles { @for each in &self.tiles { (tile(each)) } }
            }
        }
    }

    /// How many play, and whether in teams.
    pub fn seating(&self) -> Markup {
        html! { #seating .stack { (self.group(Group::Seating)) } }
    }

    /// A slider for each car. `names` has a name for each, or is empty.
    pub fn head_starts(&self, names: &[String], lineup: &Lineup) -> Markup {
        let controls = self.form.controls(self.locale, Group::HeadStarts, names);
        let given = controls.iter().any(|it| matches!(it.input, Input::Number { value: 1.., .. }));
        html! {
            details #head-starts .fold open[given] {
                summary { (Group::HeadStarts.title(self.locale)) }
                .stack.tight {
                    @if let Some(first) = controls.first() { p.hint { (first.about) } }
                    @for each in &controls { (head_start(self.locale, each, lineup)) }
                }
            }
        }
    }

    /// Every other option.
    pub fn options(&self) -> Markup {
        html! {
            details #options .fold open[self.form.preset().is_none()] {
                summary { (t!(self.locale, "options-all")) }
                .stack {
                    (self.group(Group::Options))
                    h3 { (Group::HouseRules.title(self.locale)) }
                    (self.group(Group::HouseRules))
                }
            }
        }
    }

    fn group(&self, group: Group) -> Markup {
        let controls = self.form.controls(self.locale, group, &[]);
        html! { @for each in &controls { (control(each)) } }
    }
}

fn tile(tile: &Tile) -> Markup {
    let picture = match tile.preset {
        PresetName::RoadTrip => mdi::MdiTowTruck,
        _ => mdi::MdiFlagCheckered,
    };
    let part = |name: &str| format!("preset-{}-{name}", tile.id);
    html! {
        label.tile id=(part("tile")) data-preset=(tile.id) data-featured[tile.featured] {
            input type="radio" name="preset" value=(tile.id) checked[tile.chosen]
                aria-labelledby=(part("name")) aria-describedby={ (part("time")) " " (part("about")) };
            @if tile.featured { span.tile-picture { (icon(picture)) } }
            b id=(part("name")) { (tile.name) }
            span.tile-time id=(part("time")) { (tile.duration) }
            span.hint id=(part("about")) {
                (tile.about)
                @if let Some(warning) = &tile.warning { " " strong { (warning) } }
            }
        }
    }
}

fn head_start(locale: Locale, control: &Control, lineup: &Lineup) -> Markup {
    let Control { field, name, label, shown, input, .. } = control;
    let (Field::HeadStart { side }, Input::Number { value, min, max, step }) = (field, input)
    else {
        return html! {};
    };
    html! {
        .head-start {
            label for=(name) { (art::car_icon(lineup.vehicle(*side))) bdi { (label) } }
            span aria-hidden="true" { b data-value-of=(name) { (value) } " " (locale.unit()) }
            input id=(name) name=(name) type="range" min=(min) max=(max) step=(step)
                value=(value) aria-valuetext=(shown)
                aria-label=(locale.labelled(&locale.setting(Setting::HeadStart), label));
        }
    }
}

/// Numbers are checked when they are sent, so that a refusal is in the page's language.
pub fn control(control: &Control) -> Markup {
    let Control { name, label, about, input, .. } = control;
    match input {
        Input::Switch(on) => tick(name, *on, label, about),
        Input::Number { value, step, .. } => html! {
            .field.number-field {
                label for=(name) { (label) }
                input id=(name) name=(name) type="number" inputmode="numeric" min="0" step=(step)
                    value=(value) aria-describedby={ (name) "-hint" };
                span.hint id={ (name) "-hint" } { (about) }
            }
        },
        Input::Choice(choices) if choices.iter().all(|it| it.about.is_empty()) => html! {
            fieldset.field {
                legend { (label) }
                .segments {
                    @for choice in choices {
                        label {
                            input type="radio" name=(name) value=(choice.id) checked[choice.chosen];
                            span { (choice.label) }
                        }
                    }
                }
            }
        },
        Input::Choice(choices) => html! {
            fieldset.field {
                legend { (label) span.hint { (about) } }
                @for choice in choices {
                    label.check {
                        input type="radio" name=(name) value=(choice.id) checked[choice.chosen];
                        (explained(&choice.label, &choice.about))
                    }
                }
            }
        },
    }
}
