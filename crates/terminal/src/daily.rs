//! The daily deal: the race, and then its result and the calendar in lines.

use std::io;

use bornes_hub::Hub;
use bornes_practice::{
    Day, GameStore, Journal, Today,
    daily::{self, Calendar, ClubResults, DailyResult, DayStatus, Streak},
};
use bornes_table::Status;
use bornes_text::{Locale, t};

use crate::{Capabilities, frontend::Frontend, local::Local, plain::print};

pub struct DailyOptions {
    /// None is today.
    pub day: Option<Day>,
    /// Whether to race even if the first try is over.
    pub again: bool,
    pub calendar_only: bool,
}

pub async fn daily(hub: &Hub, options: DailyOptions, capabilities: Capabilities) -> io::Result<()> {
    let (locale, local) = (capabilities.locale, Local { hub, locale: capabilities.locale });
    let (store, utc_offset) = (local.store(), chrono::Local::now().offset().local_minus_utc() / 60);
    let today = Today::at(store.now(), utc_offset as i16);
    let (day, mut journal) =
        (options.day.unwrap_or(today.day), local.localised(Journal::open(&store).await)?);
    let title = locale.labelled(&t!(locale, "daily"), &day.in_words(locale));
    let races = match DayStatus::of(&journal, day, today.day) {
        _ if options.calendar_only => false,
        DayStatus::Future => return Err(io::Error::other(t!(locale, "daily-future"))),
        DayStatus::Open | DayStatus::Begun => true,
        _ => options.again,
    };
    if races {
        print(
            capabilities,
            capabilities.plain.then(|| format!("{title}. {}", t!(locale, "daily-first-try"))),
        )?;
        let table = local.localised(daily::play(&store, day, today, local.guest()?).await)?;
        let mut frontend = Frontend::open(capabilities)?;
        let (_, status) = local.sit(&mut frontend, &table, capabilities.plain).await?;
        frontend.close((status != Status::Over).then(|| t!(locale, "terminal-daily-saved")));
        if status != Status::Over {
            return Ok(());
        }
        journal = local.localised(Journal::open(&store).await)?;
    }
    let (streak, mut lines) = (Streak::of(&journal, today), Vec::new());
    if !options.calendar_only {
        lines.extend([String::new(), title]);
        match journal.results.get(&day) {
            Some(result) => {
                let clubs = local.localised(daily::club_results(&store, &journal, day).await)?;
                lines.extend(outcome(locale, result, &clubs));
                lines.extend([
                    String::new(),
                    format!(
                        "{}. {}",
                        t!(locale, "daily-share"),
                        DailyResult::key(locale, capabilities.ascii || capabilities.plain)
                    ),
                ]);
                lines.extend(result.shared(
                    locale,
                    streak,
                    capabilities.ascii || capabilities.plain,
                ));
            }
            None => lines.push(t!(locale, "daily-given-up")),
        }
        lines.push(String::new());
    }
    let calendar = Calendar::of(&journal, day, today.day);
    lines.push(day.month_in_words(locale));
    lines.extend(if capabilities.plain {
        listed(locale, &calendar)
    } else {
        grid(locale, &calendar)
    });
    lines.extend(
        [format!("{}.", streak.current_words(locale))].into_iter().chain(streak.best_words(locale)),
    );
    lines.push(t!(locale, "terminal-daily-more"));
    print(capabilities, lines)
}

fn outcome(locale: Locale, result: &DailyResult, clubs: &[ClubResults]) -> Vec<String> {
    let mut lines = vec![
        result.verdict(locale),
        locale.labelled(&t!(locale, "daily-you"), &result.own.words(locale)),
        locale.labelled(&t!(locale, "daily-expert"), &result.expert.words(locale)),
        format!("{} {}.", result.praise(locale), result.figures(locale)),
    ];
    for club in clubs {
        lines.extend([String::new(), club.name.to_string()]);
        lines.extend(club.members.iter().map(|(label, result)| {
            format!(
                "  {}. {}.",
                locale.labelled(label, &result.figures(locale)),
                result.own.words(locale)
            )
        }));
    }
    lines
}

const MARKS: [(DayStatus, char); 4] = [
    (DayStatus::Played, '*'),
    (DayStatus::Late, '+'),
    (DayStatus::Begun, '>'),
    (DayStatus::GivenUp, 'x'),
];

fn days_with(calendar: &Calendar, status: DayStatus) -> Vec<String> {
    let days = calendar.weeks.iter().flatten().flatten().filter(|(_, it)| *it == status);
    days.map(|(day, _)| day.of_month().to_string()).collect()
}

/// A grid means little to a screen reader.
fn listed(locale: Locale, calendar: &Calendar) -> Vec<String> {
    let line = |status: DayStatus| {
        let days = Some(days_with(calendar, status)).filter(|days| !days.is_empty())?;
        Some(format!("{}.", locale.labelled(&status.words(locale), &locale.list(days))))
    };
    MARKS.map(|(status, _)| status).into_iter().chain([DayStatus::Open]).filter_map(line).collect()
}

fn grid(locale: Locale, calendar: &Calendar) -> Vec<String> {
    let cell = |cell: &Option<(Day, DayStatus)>| match cell {
        Some((day, status)) => {
            let mark = MARKS.iter().find(|(it, _)| it == status).map_or(' ', |&(_, mark)| mark);
            format!("{:>3}{mark}", day.of_month())
        }
        None => " ".repeat(4),
    };
    let heads = Calendar::weekdays(locale).map(|name| format!(" {name:.2} ")).concat();
    let key = MARKS.iter().filter(|(status, _)| !days_with(calendar, *status).is_empty());
    let weeks = calendar.weeks.iter().map(|week| week.iter().map(cell).collect());
    [heads]
        .into_iter()
        .chain(weeks)
        .chain(key.map(|(it, mark)| format!("{mark} {}", it.words(locale))))
        .collect()
}
