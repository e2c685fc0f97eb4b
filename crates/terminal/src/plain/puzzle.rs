//! Puzzles, one after another.

use std::io;

use bornes_client::{Entrant, Scene};
use bornes_hub::Hub;
use bornes_practice::puzzles::{self, Puzzle, PuzzleId, Solution, Standing, Wanted};
use bornes_rules::Move;
use bornes_table::Action;
use bornes_text::t;

use super::{
    Plain, answers,
    phrase::Phrase,
    typed::{self, Query, Typed},
};
use crate::{Capabilities, local::Local, rules_text};

/// Asks `first`, and then those that are wanted, until the person leaves.
pub async fn puzzles(
    hub: &Hub,
    mut first: Option<PuzzleId>,
    wanted: Wanted,
    capabilities: Capabilities,
) -> io::Result<()> {
    let (locale, mut plain) = (capabilities.locale, Plain::new(capabilities));
    let local = Local { hub, locale };
    let (store, mut journal) = (local.store(), local.marked_journal(capabilities).await?);
    while let Some(id) = first.take().or_else(|| puzzles::next(&journal, wanted)) {
        let puzzle = local.localised(Puzzle::find(&store, &journal, &id).await)?;
        let puzzle = puzzle.ok_or_else(|| io::Error::other(t!(locale, "puzzle-unknown")))?;
        let names = puzzle.names();
        let scene = puzzle.scene(locale, &names, Entrant { is_computer: false, avatar: None });
        let Some(mv) = plain.pose(&puzzle, scene).await? else { return Ok(()) };
        let number = journal.attempts_at(&id).count();
        local.localised(puzzle.answer(&store, &mut journal, number, mv).await)?;

        let solution = Solution::of(&puzzle, mv, locale, &names);
        let evidence = solution.evidence.iter().map(|(caption, cards)| {
            format!(
                "{}.",
                locale.labelled(caption, &locale.list(cards.iter().map(|&it| locale.card(it))))
            )
        });
        let theme = locale.labelled(&t!(locale, "puzzle-theme"), &puzzle.theme.words(locale));
        let standing = format!("{theme}. {}.", Standing::of(&journal, wanted).words(locale));
        plain.say(
            [String::new(), solution.title].into_iter().chain(solution.sentences).chain(evidence),
        )?;
        plain.say([standing])?;
        if plain.interactive {
            plain.say([t!(locale, "terminal-puzzle-next")])?;
            if plain.input.next().await.is_none_or(|line| Phrase::of(&line).is_word("quit")) {
                return Ok(());
            }
        }
    }
    plain.say([t!(locale, "puzzle-none")])
}

impl Plain {
    /// The person's answer; none if they leave.
    async fn pose(&mut self, puzzle: &Puzzle, scene: Scene<'_>) -> io::Result<Option<Move>> {
        let Scene { locale, names, view, .. } = scene;
        let title = t!(
            locale,
            "terminal-puzzle",
            id = puzzle.id.to_string(),
            caption = puzzle.caption(locale)
        );
        let title = if puzzle.difficulty.is_some() { title } else { puzzle.caption(locale) };
        self.say(
            [String::new(), format!("{title}.")].into_iter().chain(puzzle.setting(locale, names)),
        )?;
        self.say(answers::last(scene).into_iter().chain(locale.describe_table(names, &view)))?;
        let numbered = (1..).zip(view.legal().iter());
        let moves: Vec<_> =
            numbered.map(|(at, mv)| format!("{at}. {}", locale.move_label(names, mv))).collect();
        self.say(moves.iter().cloned().chain([t!(locale, "terminal-puzzle-help")]))?;
        loop {
            self.say([puzzle.question(locale)])?;
            let Some(line) = self.input.next().await else { return Ok(None) };
            let lines = match typed::read(&line, locale, names, Some(view)) {
                Typed::Quit => return Ok(None),
                Typed::Number(number) => match view.legal().get(number.wrapping_sub(1)) {
                    Some(mv) => return Ok(Some(mv)),
                    None => vec![t!(locale, "terminal-no-such-number", count = moves.len())],
                },
                Typed::Action(Action::Move(mv)) => match locale.why_not_move(names, &view, mv) {
                    Some(why) => vec![why.to_string()],
                    None => return Ok(Some(mv)),
                },
                Typed::Query(Query::Table) => locale.describe_table(names, &view),
                Typed::Query(Query::Hand) => vec![locale.describe_held(&view)],
                Typed::Query(Query::Score) => puzzle.setting(locale, names),
                Typed::Query(Query::Last) => {
                    scene.story(0).into_iter().map(|it| it.sentence).collect()
                }
                Typed::Query(Query::Count) => {
                    scene.counter().into_iter().map(|it| it.sentence).collect()
                }
                Typed::Query(Query::Rules) => rules_text(locale, view.rules(), 78),
                Typed::Query(Query::Moves) | Typed::NoTarget(_) => moves.clone(),
                Typed::Unknown { nearest: Some(card) } => {
                    vec![t!(locale, "terminal-did-you-mean", card = locale.card(card))]
                }
                _ => vec![t!(locale, "terminal-puzzle-help")],
            };
            self.say(lines)?;
        }
    }
}
