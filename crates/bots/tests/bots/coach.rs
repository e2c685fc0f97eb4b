use bornes_bots::{
    Level::{self, *},
    coach::{self, Cause, Grade, PlayOut, Review},
};
use bornes_rules::{Game, Move, Preset, PresetName, Rules};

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
            coach::review_last_hand(game.record()).decisions.pop().unwrap().verdict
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
            let seat = review(Preset::Bsd.rules(2).unwrap(), &[level, Hard], seed).seats[0];
            seat.loss / seat.decisions as f64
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

fn assert_adds_up(review: &Review, rules: &Rules) {
    let near = |one: f64, other: f64| (one - other).abs() < 1e-4;
    for (side, it) in review.sides.iter().enumerate() {
        assert!(near(it.end, it.start + it.luck - it.loss + it.gain), "{it:?}");
        assert!(near(it.loss, rules.seats_of(side).map(|seat| review.seats[seat].loss).sum()));
    }
    let sum = |of: fn(&coach::SideReview) -> f64| review.sides.iter().map(of).sum::<f64>();
    assert!(near(sum(|it| it.start), 1.0) && near(sum(|it| it.end), 1.0), "{rules:?}");
    assert!(near(sum(|it| it.luck), 0.0) && near(sum(|it| it.gain), sum(|it| it.loss)));
}

#[test]
fn the_figures_add_up_to_the_result_and_a_position_has_one_chance() {
    for rules in every_table() {
        let (game, mut positions) = (game(rules, &[Hard, Easy], 6), 0);
        let review = coach::review(game.record());
        game.record().replay(|_| positions += 1);
        assert_eq!(review.moments.len(), positions);
        assert_adds_up(&review, &rules);
        assert_adds_up(&coach::review(&game.record().up_to(0, Some(9))), &rules);
        for it in &review.decisions {
            let moment =
                review.moments.iter().find(|at| (at.hand, at.moves) == (it.hand, it.index));
            let chances: Vec<_> = moment.unwrap().chances.into_iter().flatten().collect();
            assert_eq!(chances, [it.verdict.options.iter().map(|it| it.win).fold(0.0, f32::max)]);
        }
        let winner = game.winner().unwrap();
        assert_eq!(review.sides[winner].end, 1.0);
        assert_eq!(review.chances(winner).last(), Some((positions - 1, 1.0)));
        let points = review.turning_points(winner);
        assert!(points.is_sorted_by_key(|it| it.from) && points.len() <= 5);
        assert_eq!(review.rough, PresetName::of(&rules).is_none());
    }
}

#[test]
fn a_head_start_is_in_the_start_and_not_in_the_luck() {
    let rules = crate::road_trip(2, |it| it.head_start = [600, 0].into_iter().collect());
    assert!(review(rules, &[Medium], 1).sides[0].start > 0.7);
}

#[test]
fn the_winner_and_the_loser_are_told_one_story_and_easy_is_seldom_praised() {
    let mut praised = 0;
    for seed in 0..60 {
        let Review { sides, seats, .. } = review(classic(2, |_| ()), &[Easy, Hard], seed);
        assert_eq!(sides[0].cause(), sides[1].cause());
        let (winner, loser) = if sides[0].end == 1.0 { (0, 1) } else { (1, 0) };
        if sides[winner].was_lucky() == Some(false) {
            assert_eq!(sides[winner].cause(), Cause::Choices);
            assert!(seats[winner].grade >= seats[loser].grade, "{sides:?} {seats:?}");
        }
        praised += usize::from(seats[0].grade >= Grade::Good);
    }
    assert!(praised <= 9, "{praised}");
}

#[test]
fn nobody_is_said_to_have_missed_many_chances_with_no_mistake_to_show() {
    let (rules, mut poor) = (bornes_rules::PresetName::RoadTrip.rules(5).unwrap(), 0);
    for seed in 0..12 {
        let review = review(rules, &[Easy, Random], seed);
        for seat in (0..5).filter(|&seat| review.seats[seat].grade == Grade::Poor) {
            assert!(!review.mistakes(seat).is_empty(), "{:?}", review.seats[seat]);
            poor += 1;
        }
    }
    assert!(poor > 0);
}

#[test]
fn a_partner_earns_nobody_else_a_grade() {
    let rules = classic(4, |_| ());
    let (mut game, mut dealer) = (Game::new(rules), bornes_rules::Dealer::seeded(1));
    let mut bots = [Random, Hard, Expert, Hard].map(|level| level.bot(1));
    while !game.is_over() {
        match game.turn() {
            Some(seat) => game.play(bots[seat].choose(&game.view_of_turn().unwrap())).unwrap(),
            None => game.deal(dealer.shuffle(&rules)).unwrap(),
        }
    }
    let review = coach::review(game.record());
    assert_eq!([review.seats[0].grade, review.seats[2].grade], [Grade::Poor, Grade::Superb]);
    assert!(review.mistakes(0).len() == 5 && review.mistakes(2).is_empty());
}

#[test]
fn a_stand_ins_moves_are_not_held_against_the_player() {
    let rules = classic(2, |_| ());
    let (mut game, mut random) = (Game::new(rules), Random.bot(1));
    game.deal(bornes_rules::Dealer::seeded(2).shuffle(&rules)).unwrap();
    while let Some(view) = game.view_of_turn() {
        match view.seat() == Some(0) && view.history().len() >= 20 {
            true => game.play_for(random.choose(&view)).unwrap(),
            false => game.play(coach::hint(&view).unwrap().best).unwrap(),
        }
    }
    let review = coach::review(&game.record().to_string().parse().unwrap());
    assert!(review.seats[0].loss > 0.03 && review.seats[0].stand_in > 5, "{:?}", review.seats);
    assert!(review.seats[0].grade == Grade::Superb && review.mistakes(0).is_empty());
    assert_adds_up(&review, &rules);
}

#[test]
fn playing_out_finds_a_real_difference_and_owes_nothing_to_unseen_cards() {
    let rules = classic(2, |it| (it.trip, it.goal) = (300, 0));
    let top = "go go 100 25 100 25 100 25 repairs 25 repairs 50 repairs 50 gasoline";
    let game = arranged(rules, top, &["play go", "play go"]);
    let moves = ["play 100", "discard 100"].map(|mv| mv.parse().unwrap());
    let found = PlayOut::of(&game.view_of_turn().unwrap(), moves).unwrap();
    assert!(found.lead > 0.05 && found.lead > 3.0 * found.variance.sqrt(), "{found:?}");
    assert_eq!(PlayOut::of(&redealt(&game).unwrap().view_of_turn().unwrap(), moves), Some(found));
    assert_eq!(PlayOut::of(&game.view_of_turn().unwrap(), [moves[0], Move::Coup]), None);
}

#[test]
fn listed_mistakes_are_played_out_and_the_figures_still_add_up() {
    let rules = classic(2, |it| (it.trip, it.goal) = (400, 0));
    let game = game(rules, &[Random, Hard], 3);
    let (quick, mut deep) = (coach::review(game.record()), coach::review(game.record()));
    while deep.play_out_next(game.record(), 0) {}
    assert!(deep.mistakes(0).iter().all(|it| !it.verdict.is_doubtful()));
    assert_ne!(deep.sides[0].loss, quick.sides[0].loss);
    assert_eq!((&deep.moments, deep.seats[1]), (&quick.moments, quick.seats[1]));
    assert_adds_up(&deep, &rules);
}
