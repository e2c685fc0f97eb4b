//! From a table's state to what its page shows.

use bornes_rules::Move;
use bornes_table::{Command, Origin, State, Status};
use bornes_text::{Names, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::{
    Results, Scene, Screen, Update,
    company::{self, json},
    held,
    screen::{Job, counter_tool, tool},
    sheet,
};
use crate::{art, pages::widgets::icon};

/// On a shared device nobody is "you", so that the lanes and the sentences hold still.
pub fn names(state: &State) -> Names {
    let seats = state.seats.iter().map(|seat| seat.name.as_ref().map_or("", |name| name.as_str()));
    let you = state.you.first().copied().filter(|_| state.you.len() == 1);
    Names::new(&state.rules, seats, you).isolated()
}

/// Where the game stands, with no parts yet.
pub fn position(state: &State) -> Update {
    let hand = state.hands.len() + usize::from(state.turn.is_some());
    Update { version: state.version, hand, pace: state.pace, ..Update::default() }
}

pub fn screen(scene: &Scene, state: &State) -> Screen {
    let over = state.status == Status::Over;
    let results =
        Results { sheets: &state.hands, totals: &state.totals, over, winner: state.winner };
    let mut screen = Screen {
        heading: heading(scene, state),
        tools: tools(scene, state),
        news: company::news(scene, state),
        company: company::settings(scene, state),
        ..Screen::of(scene, results, &company::marks(scene.words, state), None)
    };
    let shared = state.you.len() > 1;
    match state.turn {
        Some(turn) => {
            screen.prompt = prompt(scene, state);
            if shared {
                screen.cover = cover(scene, state, turn);
            }
        }
        None => {
            let footer = if over { after_game(scene, state) } else { between_hands(scene, state) };
            screen.stage = sheet::sheet(scene, results, footer);
            if shared {
                screen.held = html! {};
            }
        }
    }
    screen
}

fn heading(scene: &Scene, state: &State) -> Markup {
    let words = scene.words;
    let own = scene.names.you().map(|seat| state.totals[state.rules.side_of(seat)]);
    html! {
        b { (t!(words, "hand-number", number = position(state).hand)) } " "
        small {
            @match (state.rules.goal, own) {
                (0, _) => (words.distance(scene.view.board().target())),
                (goal, Some(total)) => { (total) " / " (goal) },
                (goal, None) => (words.points(goal)),
            }
        }
    }
}

fn tools(scene: &Scene, state: &State) -> Markup {
    let words = scene.words;
    html! {
        @if state.you.is_empty() {
            p.small.soft { (icon(mdi::MdiEyeOutline)) " " (t!(words, "table-watching")) }
        } @else {
            @if state.hints {
                (tool(mdi::MdiLightbulbOnOutline, &t!(words, "table-hint"), "h", Job::Does("hint")))
            }
            (counter_tool(words))
            @if state.people() > state.you.len() {
                (tool(mdi::MdiEmoticonOutline, &t!(words, "table-react"), "e", Job::Opens("react-dialog")))
            }
            @if state.awaiting_next {
                button #next .button.primary type="button" data-key="n"
                    data-command=(json(&Command::Next)) { (t!(words, "table-next-move")) }
            }
        }
    }
}

fn prompt(scene: &Scene, state: &State) -> Markup {
    let words = scene.words;
    let own = !scene.view.legal().is_empty();
    let clock = html! {
        @if let Some(left) = state.time_left {
            span.clock role="timer" data-left=(left)
                data-hurry=[own.then(|| t!(words, "table-hurry"))] {
                (icon(mdi::MdiTimerOutline))
                span.visually-hidden { (t!(words, "table-seconds-left")) }
                b { (left.div_ceil(1000)) }
            }
        }
    };
    let note = html! {
        @if state.time_left.is_some() { p.small { (clock) " " (t!(words, "table-chosen-for-you")) } }
    };
    company::hold_up(scene, state)
        .or_else(|| held::question(scene, note))
        .unwrap_or_else(|| html! { (held::prompt(scene)) (clock) })
}

/// The script lifts the cover for as long as its key stays the same.
fn cover(scene: &Scene, state: &State, turn: usize) -> Markup {
    // A coup fourré is called for people who share, so there is nothing to show them yet.
    let deciding = scene.view.legal().iter().next().is_some_and(|mv| mv != Move::Coup);
    let name = scene.words.player(scene.names, turn);
    let key = format!("cover-{}-{turn}", state.hands.len());
    html! {
        @if deciding && !state.seats[turn].stand_in {
            .cover data-cover=(key) {
                (art::back())
                p #cover-text { (t!(scene.words, "table-pass-device", name = &name)) }
                button.button.primary type="button" data-does="uncover" data-key="n" data-focus=(key)
                    aria-describedby="cover-text" { (t!(scene.words, "table-uncover")) }
            }
        } @else {
            .cover data-cover="between" { (art::back()) }
        }
    }
}

fn between_hands(scene: &Scene, state: &State) -> Markup {
    let Scene { words, names, .. } = *scene;
    let must_ready = state.view.as_ref().is_some_and(|view| view.must_ready);
    let awaited = (0..state.seats.len()).filter(|&seat| !state.seats[seat].ready);
    let awaited = words.list(awaited.map(|seat| words.player(names, seat)));
    html! {
        (look_back(scene, state))
        @if let Some(call) = company::hold_up(scene, state) { (call) }
        .row.onward {
            @if must_ready {
                button #ready .button.primary.large type="button" data-does="ready" data-key="n" {
                    (t!(words, "table-next-hand"))
                }
            } @else if !awaited.is_empty() {
                p data-say={ "awaiting-" (awaited) } { (t!(words, "table-waiting-for", names = &awaited)) }
            }
            @if state.may_deal && !must_ready {
                button #deal .button.primary type="button" data-command=(json(&Command::Deal))
                    data-say="may-deal" { (t!(words, "table-deal-anyway")) }
            }
        }
    }
}

fn after_game(scene: &Scene, state: &State) -> Markup {
    let words = scene.words;
    html! {
        (look_back(scene, state))
        .row.onward {
            @if let Some(table) = &state.rematch {
                a #rematch .button.primary.large href={ "/t/" (table) } data-key="n" data-say="rematch" {
                    (t!(words, "table-join-rematch"))
                }
            } @else if !state.you.is_empty() {
                button.button.primary.large type="button" data-does="rematch" data-key="n" {
                    (t!(words, "table-play-again"))
                }
            }
        }
    }
}

fn look_back(scene: &Scene, state: &State) -> Markup {
    let (words, hand, over) = (scene.words, state.hands.len(), state.status == Status::Over);
    let dared = over && matches!(state.origin, Origin::SameCards { .. });
    let review = if dared { "table-compare" } else { "table-review" };
    html! {
        .row.look-back {
            button.button.quiet type="button" data-opens="deal-dialog" aria-haspopup="dialog"
                data-fetches={ "/t/" (state.table) "/deals/" (hand) } {
                (icon(mdi::MdiCardsOutline)) (t!(words, "table-deal"))
            }
            a.button.quiet href={ "/games/" (state.table) @if !over { "?hand=" (hand) } } {
                (icon(mdi::MdiChartLine)) (t!(words, review))
            }
            @if over && state.people() == 1 && !state.you.is_empty() {
                a.button.quiet href={ "/games/" (state.table) "#same-cards" } {
                    (icon(mdi::MdiShareVariantOutline)) (t!(words, "table-same-cards"))
                }
            }
        }
    }
}
