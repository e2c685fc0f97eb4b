use bornes_bots::{
    Level::{self, *},
    coach::{self, Review},
};
use bornes_rules::{Game, Move, Preset, Rules};

use crate::{arranged, classic, decisions, every_table, game, play_on, redealt};

fn review(rules: Rules, levels: &[Level], seed: u64) -> Review {
    coach::review(game(rules, levels, seed).record())
}

#[test]
fn a_verdict_does_not_change_when_unseen_cards_are_rearranged() {
    let (mut seen, mut compared) = (0, 0);
    decisions(4, |game| {
        seen += 1;
        let rare =
            seen % 97 == 0 || (game.rules().players == 2 && game.hand().unwrap().pile().len() == 2);
        let Some(other) = rare.then(|| redealt(game)).flatten() else { return };
        let mv = game.hand().unwrap().legal().iter().last().unwrap();
        let [one, other] = [game.clone(), other].map(|mut game| {
            game.play(mv).unwrap();
            coach::review_last_hand(game.record()).decisions.pop().unwrap()
        });
        assert_eq!(one, other);
        compared += 1;
    });
    assert!(compared > 50, "{compared}");
}

#[test]
fn luck_averages_zero_whoever_plays() {
    for (players, levels) in [(2, [Expert, Easy]), (3, [Easy, Hard])] {
        let rules = classic(players, |options| (options.trip, options.goal) = (300, 0));
        let lucks: Vec<_> =
            (0..300).map(|seed| review(rules, &levels, seed).sides[0].luck).collect();
        let mean = lucks.iter().sum::<f64>() / 300.0;
        let spread = (lucks.iter().map(|luck| luck * luck).sum::<f64>() / 300.0).sqrt();
        assert!(spread > 0.15 && mean.abs() < 3.0 * spread / 300f64.sqrt(), "{mean} ± {spread}");
    }
}

#[test]
fn luck_comes_from_the_cards_and_not_from_the_result() {
    let top = "right_of_way repairs extra_tank repairs 200 repairs 200 gasoline accident gasoline 100 gasoline";
    let dealt = coach::review(arranged(classic(2, |_| ()), top, &[]).record());
    assert!(dealt.decisions.is_empty() && dealt.sides[0].luck > 0.1, "{dealt:?}");
}

#[test]
fn average_loss_ranks_the_levels() {
    let losses = Level::OFFERED.map(|level| {
        let loss = |seed| {
            review(Preset::Bsd.rules(2).unwrap(), &[level, Hard], seed).sides[0].average_loss()
        };
        (0..20).map(loss).sum::<f64>()
    });
    assert!(losses.is_sorted_by(|weaker, stronger| weaker > stronger), "{losses:?}");
}

/// The first position in a game from which one card would win it, and that card's discard.
fn blunder(game: &Game) -> Option<(Game, Move)> {
    let mut found = None;
    game.record().replay(|game| {
        let wins = |mv: &Move| {
            let mut after = game.clone();
            after.play(*mv).is_ok()
                && after.winner() == Some(0)
                && mv.card().is_some_and(|card| card.km() > 0)
        };
        let view = game
            .view_of_turn()
            .filter(|view| view.seat() == Some(0) && view.board().draw_pile() > 3);
        let card = view.and_then(|view| view.legal().iter().find(wins)?.card());
        found = found.take().or(card.map(|card| (game.clone(), Move::Discard(card))));
    });
    found
}

#[test]
fn discarding_the_card_that_wins_the_game_tops_the_list() {
    let games = (0..30).map(|seed| game(classic(2, |_| ()), &[Medium], seed));
    let blunders: Vec<_> = games.filter_map(|game| blunder(&game)).collect();
    assert!(blunders.len() > 4);
    for (mut game, discard) in blunders {
        let hand = game.sheets().len();
        let index = game.record().hands()[hand].moves.len();
        game.play(discard).unwrap();
        let review = coach::review(play_on(game, &[Medium], 1).record());
        let worst = review.mistakes(0)[0];
        assert_eq!((worst.hand, worst.index), (hand, index));
        assert_eq!(worst.verdict.win(worst.verdict.best), 1.0);
        assert!(worst.verdict.is_costly());
    }
}

#[test]
fn the_expert_makes_no_mistakes_and_the_hint_is_its_move() {
    let played = game(Preset::Parker.rules(2).unwrap(), &[Expert], 5);
    let review = coach::review(played.record());
    assert!(review.mistakes(0).is_empty() && review.sides[0].loss < 1e-3);
    played.record().replay(|game| {
        let Some(view) = game.view_of_turn() else { return };
        assert_eq!(coach::hint(&view).unwrap().best, Expert.bot(0).choose(&view));
        assert_eq!(coach::hint(&game.view(None).unwrap()), None);
    });
}

#[test]
fn the_chances_add_up_at_every_moment_and_end_on_the_winner() {
    for rules in every_table() {
        let (game, mut positions) = (game(rules, &[Hard, Easy], 6), 0);
        let review = coach::review(game.record());
        game.record().replay(|_| positions += 1);
        assert_eq!(review.moments.len(), positions);
        let whole = |chances: &[f32]| (chances.iter().sum::<f32>() - 1.0).abs() < 1e-4;
        assert!(review.moments.iter().all(|moment| whole(&moment.chances)), "{rules:?}");
        let winner = game.winner().unwrap();
        assert_eq!(review.moments[positions - 1].chances[winner], 1.0);
        assert!(
            review.turning_points(winner).is_sorted() && review.turning_points(winner).len() <= 5
        );
        assert!(review.sides.iter().map(|side| side.luck).sum::<f64>().abs() < 1e-6);
        assert_eq!(review.rough, Preset::of(&rules).is_none());
    }
}
