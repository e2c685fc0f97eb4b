//! Someone's rating and habits, in lines.

use std::io;

use bornes_hub::Hub;
use bornes_practice::{
    Journal,
    progress::{Progress, is_pending, mark_next},
    rating::Rating,
};
use bornes_text::t;

use crate::{Capabilities, local::Local, plain::print};

impl Local<'_> {
    /// The journal, once the coach has marked every game that counts.
    pub async fn marked_journal(&self, capabilities: Capabilities) -> io::Result<Journal> {
        let mut journal = self.localised(Journal::read(&self.store()).await)?;
        print(capabilities, is_pending(&journal).then(|| t!(self.locale, "games-trend.pending")))?;
        while is_pending(&journal) {
            self.localised(mark_next(&self.store(), &mut journal).await)?;
        }
        Ok(journal)
    }
}

pub async fn progress(hub: &Hub, capabilities: Capabilities) -> io::Result<()> {
    let locale = capabilities.locale;
    let journal = Local { hub, locale }.marked_journal(capabilities).await?;
    let (progress, title) = (Progress::of(&journal), t!(locale, "rating"));
    let mut lines = match progress.rating {
        Some(rating) => vec![
            format!(
                "{}. {}",
                locale.labelled(&title, &rating.points.to_string()),
                rating.doubt(locale)
            ),
            format!("{}.", Rating::landmarks(locale)),
            rating.likeness(locale),
        ],
        None => vec![locale.labelled(&title, &t!(locale, "rating.too-soon"))],
    };
    lines.extend([t!(locale, "rating.about"), String::new(), t!(locale, "habits")]);
    lines.extend(progress.habits.mended.iter().map(|habit| habit.words(locale, true)));
    lines.extend(progress.no_habit(locale));
    for finding in &progress.habits.costly {
        lines.push(finding.words(locale));
        lines.extend(
            finding.examples.iter().map(|it| format!("  {}", progress.example(locale, it))),
        );
        let command = format!("bornes puzzle --theme {}", finding.habit.theme().id());
        lines.push(format!("  {}", locale.labelled(&t!(locale, "puzzles"), &command)));
    }
    let trend = match &progress.trend {
        Ok(trend) => trend.direction.sentence(locale),
        Err(games) => t!(locale, "games-trend.too-soon", games = *games),
    };
    lines.extend([String::new(), format!("{} {trend}", t!(locale, "games-trend"))]);
    print(capabilities, lines)
}
