use bornes_client::{PromptKind, Scene, StoryEvent, tell_step};
use bornes_rules::{Bot, Card, Dealer, Deck, Game, Move, PresetName, RandomBot};
use bornes_text::{Language, Locale, Names};

/// Road trip for two, from these top cards and after these moves.
fn game(top: &str, moves: &[&str]) -> Game {
    let mut game = Game::new(PresetName::RoadTrip.rules(2).unwrap());
    let top: Vec<Card> = top.split_whitespace().map(|card| card.parse().unwrap()).collect();
    game.deal(Deck::starting_with(game.rules(), &top).unwrap()).unwrap();
    moves.iter().for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
    game
}

fn seen<T>(game: &Game, seat: usize, look: impl FnOnce(Scene) -> T) -> T {
    let names = Names::new(game.rules(), ["Ada", "Bob"], Some(seat));
    let view = game.view(Some(seat)).unwrap();
    look(Scene {
        locale: Locale::default(),
        names: &names,
        view,
        turn: game.turn(),
        lineup: Default::default(),
    })
}

/// Ada gives Bob a Flat Tire, and each then discards in turn.
fn flat_tire(discards: usize) -> Game {
    let moves = [
        "play flat_tire 1",
        "discard 50",
        "discard 25",
        "discard 50",
        "discard 25",
        "discard 50",
        "discard 25",
    ];
    game("flat_tire 50  25 50  25 50  25 50  25 75  25 75  75 75 75 75", &moves[..=discards])
}

#[test]
fn a_stuck_car_shows_how_long_until_its_tow() {
    let label = |discards| seen(&flat_tire(discards), 0, |it| it.lane(1).tow.map(|tow| tow.label));
    assert_eq!(label(0).unwrap(), "Tow in 3 turns");
    assert_eq!(label(4).unwrap(), "Tow in 1 turn");
    assert_eq!(label(5).unwrap(), "Tow on its way");
    assert_eq!(label(6), None);
    let about = seen(&flat_tire(4), 1, |it| it.held_card(Card::Km75).about);
    assert!(about.ends_with("first. Or wait one more turn for the tow truck."), "{about}");
}

#[test]
fn a_tow_is_told_like_a_move_and_clears_the_battle_pile() {
    assert_eq!(seen(&flat_tire(5), 1, |it| it.lane(1).battle), Some(Card::FlatTire));
    seen(&flat_tire(6), 1, |scene| {
        let told: Vec<_> = scene.story(6).into_iter().map(|line| line.sentence).collect();
        assert_eq!(told[1..], ["The tow truck is here! You are back on the road."]);
        assert_eq!((scene.lane(1).battle, scene.own_last_move()), (None, Some(5)));
    });
}

#[test]
fn the_prompt_says_what_can_be_done_and_whose_turn_it_is() {
    let game = flat_tire(0);
    seen(&game, 1, |it| {
        assert_eq!((it.prompt().unwrap().kind, it.out_of_turn()), (PromptKind::Discard, None))
    });
    seen(&game, 0, |it| {
        assert_eq!(it.prompt().unwrap().kind, PromptKind::Wait);
        assert_eq!(it.out_of_turn().unwrap(), "Not yet: it is Bob’s turn.");
    });
}

#[test]
fn a_coup_fourre_is_a_question_for_its_holder_alone() {
    let game = game("flat_tire puncture_proof", &["play flat_tire 1"]);
    let question = seen(&game, 1, |it| it.question()).unwrap();
    assert_eq!(
        (question.safety, &*question.detail),
        (Some(Card::PunctureProof), "Ada gives you a Flat Tire.")
    );
    assert_eq!(seen(&game, 0, |it| it.question()), None);
}

#[test]
fn a_reshuffle_is_told_and_brings_played_cards_back_to_the_counter() {
    let mut game = game("", &[]);
    while game.view_of_turn().unwrap().reshuffles().is_empty() {
        let card = game.view_of_turn().unwrap().held().iter().next().unwrap();
        game.play(Move::Discard(card)).unwrap();
    }
    seen(&game, game.turn().unwrap(), |scene| {
        let last = scene.story(0).pop().unwrap();
        assert_eq!(last.event, StoryEvent::Reshuffle { pile: 93 });
        assert_eq!(last.sentence, "The played cards are shuffled into a new pile of 93.");
        assert_eq!(scene.counter().iter().map(|it| it.unseen).sum::<u8>(), 106 - 7);
        assert_eq!(scene.discards_top(), None);
    });
}

#[test]
fn the_story_only_grows_and_is_the_records_in_each_language() {
    for (seed, locale) in (0..).zip(Language::all().map(Locale::new)) {
        let rules = PresetName::RoadTrip.rules(5).unwrap();
        let (mut game, mut bot, names) =
            (Game::new(rules), RandomBot::seeded(seed), Names::unknown(&rules));
        game.deal(Dealer::seeded(seed).shuffle(&rules)).unwrap();
        let mut told = Vec::new();
        while let Some(view) = game.view_of_turn() {
            game.play(bot.choose(&view)).unwrap();
            let scene = Scene {
                locale,
                names: &names,
                view: game.view(None).unwrap(),
                turn: game.turn(),
                lineup: Default::default(),
            };
            told.extend(scene.story(told.len()).into_iter().map(|line| line.sentence));
        }
        let steps =
            game.record().steps().filter(|it| it.played.is_none_or(|it| it.mv() != Move::Pass));
        let recorded: Vec<_> = steps.flat_map(|step| tell_step(locale, &names, &step)).collect();
        assert!(told.len() > game.record().hands()[0].moves.len() + 5);
        assert_eq!(told, recorded);
    }
}
