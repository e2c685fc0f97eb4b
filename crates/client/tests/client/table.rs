use bornes_client::{Cover, NoHint, OfferKind, TableModel, names_at, turn_clocks};
use bornes_rules::Preset;
use bornes_table::{
    Command, Draft, Guest, Moment, Occupant, Presence, Reactions, Setup, Start, State, Token,
};
use bornes_text::Locale;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// A table for people, each given as a name and a device, as one of the devices sees it.
fn state(seats: usize, start: Start, people: &[(&str, &str)], viewer: &str) -> State {
    let device = |name| Token::presented(name).device();
    let guest = |&(name, own): &(&str, _)| Guest {
        device: device(own),
        name: name.parse().unwrap(),
        seat: None,
        avatar: None,
    };
    let guests: Vec<_> = people.iter().map(guest).collect();
    let setup = Setup {
        start,
        ..Setup::new(Preset::Classic.rules(seats).unwrap(), vec![Occupant::Human; seats])
    };
    let (mut rng, mut presence) = (ChaCha8Rng::seed_from_u64(1), Presence::new(0));
    guests.iter().for_each(|guest| presence.connect(guest.device));
    let mut draft = Draft::create(setup, &guests, 0, &mut rng).unwrap();
    assert!(draft.settle(&presence, &mut rng).unwrap().is_none());
    draft.table().state(
        Some(device(viewer)),
        Moment { now: 0, presence: &presence },
        &Reactions::default(),
    )
}

fn seen<T>(state: &State, look: impl FnOnce(TableModel) -> T) -> T {
    look(TableModel { locale: Locale::default(), state, names: &names_at(state) })
}

const APART: [(&str, &str); 2] = [("Ada", "phone"), ("Bob", "laptop")];

#[test]
fn on_a_shared_device_nobody_is_you() {
    let shared = state(2, Start::Full, &[("Ada", "tablet"), ("Bob", "tablet")], "tablet");
    assert_eq!(seen(&shared, |it| it.waiting()), "Ada is playing.");
    assert!(matches!(seen(&shared, |it| it.cover()), Some(Cover::Pass { seat: 0, .. })));
    let own = state(2, Start::Full, &APART, "phone");
    assert_eq!(seen(&own, |it| (it.waiting(), it.cover())), ("Your turn.".into(), None));
}

#[test]
fn a_hint_needs_a_seat_and_in_company_the_hosts_leave() {
    let mut seated = state(2, Start::Full, &APART, "phone");
    assert_eq!(seen(&seated, |it| it.may_hint()), Err(NoHint::Forbidden));
    seated.hints = true;
    assert_eq!(seen(&seated, |it| it.may_hint()), Ok(()));
    let watching = state(2, Start::Full, &APART, "window");
    assert_eq!(seen(&watching, |it| it.may_hint()), Err(NoHint::NotSeated));
}

#[test]
fn only_the_host_is_offered_the_start() {
    let offered = |viewer| {
        seen(&state(3, Start::Host, &APART, viewer), |it| it.offer(OfferKind::Start).is_some())
    };
    assert_eq!(["phone", "laptop", "window"].map(offered), [true, false, false]);
    let attendance = seen(&state(3, Start::Host, &APART, "phone"), |it| it.attendance());
    assert_eq!(attendance, "At the table: Ada and Bob. One seat is free.");
}

#[test]
fn a_stand_in_is_offered_only_for_someone_who_holds_up_the_table() {
    let (mut for_ada, mut for_bob) =
        (state(2, Start::Full, &APART, "phone"), state(2, Start::Full, &APART, "laptop"));
    (for_ada.seats[1].replaceable, for_bob.seats[0].replaceable) = (true, true);
    assert_eq!(seen(&for_ada, |it| it.hold_up()), None);
    assert_eq!(seen(&for_ada, |it| it.seat_offer(1)).unwrap().kind, OfferKind::StandIn);
    assert_eq!(seen(&for_bob, |it| it.hold_up()).unwrap().offer.unwrap().kind, OfferKind::StandIn);
}

#[test]
fn someone_who_leaves_is_news_once() {
    let before = state(2, Start::Full, &APART, "phone");
    let mut after = before.clone();
    after.seats[1].present = false;
    assert_eq!(seen(&after, |it| it.news_since(&before)), ["Bob is away."]);
    assert!(seen(&after, |it| it.news_since(&after)).is_empty());
}

#[test]
fn everyone_is_told_when_hints_are_allowed() {
    let before = state(2, Start::Full, &APART, "laptop");
    let after = State { hints: true, ..before.clone() };
    assert_eq!(seen(&after, |it| it.news_since(&before)), ["Turn clock: No limit. Hints allowed."]);
}

#[test]
fn on_a_shared_device_a_break_leaves_the_others_their_turn_and_is_ended_by_name() {
    let mut shared = state(2, Start::Full, &[("Ada", "tablet"), ("Bob", "tablet")], "tablet");
    assert_eq!(seen(&shared, |it| it.seat_offer(1)).unwrap().kind, OfferKind::Break);
    shared.seats[1].stand_in = true;
    assert_eq!(seen(&shared, |it| it.hold_up()), None);
    let back = seen(&shared, |it| it.seat_offer(1)).unwrap();
    assert_eq!((&*back.label, back.command), ("Bob is back", Command::Return { seat: Some(1) }));
}

#[test]
fn a_clock_that_a_program_set_is_offered_among_the_usual_ones() {
    assert!(turn_clocks(30).eq([0, 15, 30, 60, 120]));
    assert!(turn_clocks(45).eq([0, 15, 30, 45, 60, 120]));
}
