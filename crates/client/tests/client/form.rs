use std::collections::BTreeMap;

use bornes_client::{Field, FormError, Group, RulesForm};
use bornes_rules::{PresetName, Setting};
use bornes_text::{Language, Locale};

const PLAYERS: Field = Field::Setting(Setting::Players);

fn parsed(query: &str) -> BTreeMap<String, String> {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    pairs.map(|(name, value)| (name.to_owned(), value.to_owned())).collect()
}

fn read(query: &str) -> Result<RulesForm, FormError> {
    RulesForm::read(Locale::default(), &parsed(query))
}

/// The form that a page posts when one field is changed. An empty value clears a tick.
fn posted(form: RulesForm, name: &str, value: &str) -> RulesForm {
    let mut fields = form.fields();
    fields.extend(parsed(&format!("{name}={value}&changed={name}")));
    fields.retain(|_, value| !value.is_empty());
    RulesForm::read(Locale::default(), &fields).unwrap()
}

fn preset(preset: PresetName, players: usize) -> RulesForm {
    RulesForm::of_preset(preset, players).unwrap()
}

#[test]
fn every_preset_reads_back_for_every_number_of_players() {
    for (&name, players) in PresetName::ALL.iter().flat_map(|it| (2..=6).map(move |n| (it, n))) {
        let form = read(&format!("preset={name}&players={players}")).unwrap();
        assert_eq!((form.rules(), form.preset()), (name.rules(players).unwrap(), Some(name)));
        assert_eq!(RulesForm::read(Locale::default(), &form.fields()), Ok(form));
    }
}

#[test]
fn parker_stays_parker_on_the_way_from_three_to_five_players() {
    let three = preset(PresetName::Parker, 3);
    let (stepped, sent) = (three.stepped(PLAYERS, 1), posted(three, "players", "4"));
    assert_eq!(stepped.rules(), PresetName::Classic.rules(4).unwrap());
    assert_eq!(stepped.stepped(PLAYERS, 1), preset(PresetName::Parker, 5));
    assert_eq!(posted(sent, "players", "5"), preset(PresetName::Parker, 5));
}

#[test]
fn changed_options_survive_a_change_of_players() {
    let six = posted(posted(RulesForm::default(), "trip", "550"), "players", "6");
    assert_eq!((six.rules().trip, six.rules().teams, six.preset()), (550, true, None));
}

#[test]
fn road_trip_is_proposed_for_three_cars_or_more_until_someone_chooses() {
    let (mut stepped, mut sent) = (RulesForm::default(), RulesForm::default());
    // Four play as two teams, and so in two cars.
    for (players, wanted) in [(3, "road_trip"), (4, "classic"), (5, "road_trip"), (6, "road_trip")]
    {
        stepped = stepped.stepped(PLAYERS, 1);
        sent = posted(sent, "players", &players.to_string());
        assert_eq!((stepped.preset().unwrap().id(), sent), (wanted, stepped), "{players}");
    }
    let four = RulesForm::default().for_players(4).unwrap();
    assert_eq!(posted(four, "teams", "").preset(), Some(PresetName::RoadTrip));
    let chosen = posted(RulesForm::default(), "preset", "classic");
    assert_eq!(chosen.for_players(5).unwrap(), preset(PresetName::Classic, 5));
}

#[test]
fn four_friends_are_proposed_a_car_each_unless_rules_were_chosen() {
    let friends =
        |form: RulesForm, players| form.for_players(players).unwrap().for_friends().rules();
    assert_eq!(friends(RulesForm::default(), 4), PresetName::RoadTrip.rules(4).unwrap());
    assert_eq!(friends(RulesForm::default(), 2), PresetName::Classic.rules(2).unwrap());
    assert!(friends(preset(PresetName::Classic, 2), 4).teams);
}

#[test]
fn a_game_under_the_default_rules_is_not_a_choice() {
    let after = |name: PresetName| RulesForm::default().after_game(name.rules(5).unwrap()).preset();
    assert_eq!(after(PresetName::Classic), Some(PresetName::RoadTrip));
    assert_eq!(after(PresetName::Bsd), Some(PresetName::Bsd));
}

#[test]
fn teams_come_back_after_road_trip_unless_they_were_turned_off() {
    let (teams, road_trip) = (preset(PresetName::Classic, 4), preset(PresetName::RoadTrip, 4));
    assert_eq!(posted(teams, "preset", "road_trip"), road_trip);
    assert_eq!(posted(road_trip, "preset", "classic"), teams);
    assert_eq!(road_trip.with_preset(PresetName::Classic), teams);
    let alone = posted(teams, "teams", "");
    assert!(!posted(alone, "preset", "bsd").rules().teams);
    assert!(!alone.with_preset(PresetName::Bsd).rules().teams);
}

#[test]
fn a_head_start_goes_with_any_preset_and_is_cut_to_fit_a_shorter_trip() {
    let ahead = posted(preset(PresetName::RoadTrip, 3), "head_start1", "800");
    assert_eq!(ahead.preset(), Some(PresetName::RoadTrip));
    assert!(ahead.rules().head_start.iter().eq([0, 800, 0]));
    assert!(posted(ahead, "preset", "bsd").rules().head_start.iter().eq([0, 675, 0]));
    assert!(posted(ahead, "players", "2").rules().head_start.iter().eq([0, 800]));
    let stepped = |by| ahead.stepped(Field::HeadStart { side: 0 }, by).rules().head_start.of(0);
    assert_eq!((stepped(1), stepped(-1)), (25, 0));
}

#[test]
fn a_number_out_of_range_is_refused_at_its_field() {
    for (query, field) in [
        ("trip=1010&goal=0", "trip"),
        ("trip=-25&goal=0", "trip"),
        ("trip=99999999999&goal=0", "trip"),
        ("trip=700&goal=499", "goal"),
        ("trip=700&goal=", "goal"),
        ("trip=700&goal=0&tow=10", "tow"),
        ("trip=700&goal=0&head_start1=700", "head_start1"),
        ("trip=700&goal=0&head_start0=30", "head_start0"),
    ] {
        assert_eq!(read(query).unwrap_err().field.as_deref(), Some(field), "{query}");
    }
}

#[test]
fn the_fields_that_the_first_release_remembered_keep_opening() {
    let rules = read("extension=wager&goal=3000&players=4&short_deck=on&trip=600").unwrap().rules();
    assert_eq!((rules.players, rules.teams, rules.trip, rules.goal), (4, false, 600, 3000));
    assert!(rules.short_deck && rules.can_extend() && !rules.go_after_remedy);
}

#[test]
fn every_option_has_a_control_that_changes_it_and_reads_back() {
    let form = preset(PresetName::Classic, 4);
    for locale in Language::all().map(Locale::new) {
        let controls = Group::ALL.map(|group| form.controls(locale, group, &[])).concat();
        let changed = |setting: &Setting| {
            let mut stepped = controls.iter().map(|it| form.stepped(it.field, 1));
            stepped.find(|it| setting.get(&it.rules()) != setting.get(&form.rules()))
        };
        for setting in Setting::ALL {
            let form = changed(setting).unwrap_or_else(|| panic!("{setting}"));
            assert_eq!(RulesForm::read(locale, &form.fields()), Ok(form), "{setting}");
        }
    }
}

#[test]
fn every_form_tells_of_a_trip_that_is_too_long() {
    let forecast = |name, players| preset(name, players).forecast(Locale::default(), 1);
    let hopeless = forecast(PresetName::Classic, 5);
    assert!(hopeless.contains("nearly always run out before anyone arrives"), "{hopeless}");
    assert!(hopeless.ends_with("Often a car never moves at all."), "{hopeless}");
    let race = forecast(PresetName::RoadTrip, 5);
    assert!(
        race.starts_with("About ") && race.ends_with("minutes. Someone nearly always arrives.")
    );
}

#[test]
fn there_is_a_tile_for_each_preset_and_one_is_chosen() {
    let tiles = preset(PresetName::Family, 2).tiles(Locale::default(), 2);
    let ids = |keep: fn(&bornes_client::Tile) -> bool| {
        tiles.iter().filter(|it| keep(it)).map(|it| it.id).collect::<Vec<_>>()
    };
    assert_eq!(tiles.len(), PresetName::ALL.len());
    assert_eq!(ids(|it| it.featured), ["road_trip", "classic"]);
    assert_eq!(ids(|it| it.chosen), ["family"]);
}
