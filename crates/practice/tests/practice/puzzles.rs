use bornes_bots::{
    Level,
    coach::{self, PlayOut, Reason},
};
use bornes_practice::{
    Journal, Note,
    puzzles::{self, Attempt, Difficulty, Proof, Puzzle, Solution, Theme, Wanted, shipped},
};
use bornes_text::{Language, Locale};

#[test]
fn there_are_300_on_every_theme_and_the_obvious_move_is_often_wrong() {
    assert!(shipped().len() >= 300);
    for theme in Theme::ALL {
        assert!(shipped().iter().filter(|it| it.theme == theme).count() >= 20, "{theme:?}");
    }
    for (at, puzzle) in shipped().iter().enumerate() {
        assert!(
            shipped()[..at].iter().all(|other| other.id != puzzle.id && other.view != puzzle.view)
        );
    }
    let missed =
        shipped().iter().filter(|it| Level::Medium.bot(0).choose(&it.view.view()) != it.best);
    assert!(missed.count() * 2 >= shipped().len());
}

#[test]
fn every_answer_to_every_puzzle_is_explained_with_cards() {
    for (puzzle, language) in
        shipped().iter().zip(Language::all().collect::<Vec<_>>().into_iter().cycle())
    {
        let view = puzzle.view.view();
        assert!(
            view.legal().contains(puzzle.best)
                && Reason::between(&view, puzzle.best, puzzle.trap).is_some()
        );
        for answer in view.legal().iter() {
            let solution = Solution::of(puzzle, answer, Locale::new(language), &puzzle.names());
            assert_eq!(solution.right, answer == puzzle.best);
            assert!(!solution.evidence.is_empty(), "{}", puzzle.id);
        }
    }
}

#[test]
fn the_solved_ones_solve_again_and_the_others_win_on_fresh_deals() {
    let (solved, played_out): (Vec<_>, Vec<_>) =
        shipped().iter().partition(|it| it.proof == Proof::Solved);
    for puzzle in solved {
        let mut moves = coach::solve(&puzzle.view.view()).unwrap();
        moves.sort_by(|a, b| b.win.total_cmp(&a.win));
        assert!(moves[0].mv == puzzle.best && moves[0].win > moves[1].win, "{}", puzzle.id);
    }
    let lead =
        |it: &&Puzzle| PlayOut::until(&it.view.view(), [it.best, it.trap], 3, |it| it.deals == 100);
    let leads: Vec<_> = played_out.iter().step_by(12).map(|it| lead(it).unwrap().lead).collect();
    assert!(leads.iter().filter(|&&lead| lead > 0.0).count() * 10 >= leads.len() * 9, "{leads:?}");
}

/// The puzzles that someone is given if they answer so, and then one more.
fn given(wanted: Wanted, answers: &[bool]) -> Vec<&'static Puzzle> {
    let (mut notes, mut given) = (Vec::new(), Vec::new());
    for (at, &right) in (0..).zip(answers.iter().chain(&[true])) {
        let journal = Journal::of(Vec::new(), notes.clone());
        let id = puzzles::next(&journal, wanted).unwrap();
        let puzzle = shipped().iter().find(|it| it.id == id).unwrap();
        let number = journal.attempts_at(&id).count();
        notes.push(Note::Answered(Attempt { puzzle: id, number, mv: puzzle.best, right, at }));
        given.push(puzzle);
    }
    given
}

#[test]
fn the_next_one_suits_how_you_have_done() {
    use Difficulty::{Easy, Hard, Medium};
    let run = given(Wanted::default(), &[true, true, true, true, true, true, false, false]);
    let difficulties: Vec<_> = run.iter().filter_map(|it| it.difficulty).collect();
    assert_eq!(difficulties, [Easy, Easy, Easy, Medium, Medium, Medium, Hard, Medium, Easy]);
    assert!(run.windows(2).all(|pair| pair[0].theme != pair[1].theme));
    let finishes = given(Wanted { theme: Some(Theme::Finish), ..Wanted::default() }, &[true; 5]);
    assert!(finishes.iter().all(|it| it.theme == Theme::Finish));
}

#[test]
fn one_that_was_missed_comes_back_later_and_one_that_was_solved_does_not() {
    let mut answers = [true; 30];
    answers[0] = false;
    let run = given(Wanted::default(), &answers);
    let places =
        |puzzle: &Puzzle| (0..run.len()).filter(|&at| run[at].id == puzzle.id).collect::<Vec<_>>();
    assert_eq!(places(run[0]), [0, 13]);
    assert_eq!(places(run[1]), [1]);
}
