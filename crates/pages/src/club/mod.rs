//! A club's page, and making a club of a finished table.

mod founding;
mod members;
mod news;
mod next_game;
mod page;
mod standings;

use bornes_club::{ClubCommand, MemberId};
use bornes_table::{Avatar, ClubLink, Refusal};
pub use founding::{found, offer};
pub use news::banner;
use page::ClubPage;

use crate::{Answer, Backend, Content, Fields, Problem, Route, Visit, seating::Seating};

/// The field that lists the next game's players, once someone has chosen them.
const PLAYERS: &str = "players";

fn ids(list: &str) -> Vec<MemberId> {
    list.split(',').flat_map(str::parse).map(MemberId).collect()
}

/// The members whose boxes are ticked.
fn ticked(fields: &Fields) -> Vec<MemberId> {
    let offered = ids(fields.text("offered")).into_iter();
    offered.filter(|id| fields.has(&format!("plays{id}"))).collect()
}

/// The page asks again every few seconds, and is sent nothing while `shown` is still true.
pub async fn show<B: Backend>(
    backend: &B,
    visit: &Visit,
    link: &ClubLink,
    query: &Fields,
) -> Result<Answer, B::Error> {
    let chosen = query.has(PLAYERS).then(|| ids(query.text(PLAYERS)));
    let club = backend.club(link, chosen.as_deref()).await?;
    let page = ClubPage::new(visit, &club, chosen, backend.now());
    if page.stamp() == query.text("shown") {
        Ok(Content::Nothing.into())
    } else {
        render::<B>(&page)
    }
}

/// The address bar follows the link, since people pass it on from there.
fn render<B: Backend>(page: &ClubPage) -> Result<Answer, B::Error> {
    if !B::SEVERAL_DEVICES {
        return Err(Problem::NotFound.into());
    }
    let address = page.visit.links.to(&Route::Club(page.club.link.clone()));
    Ok(Content::Page { html: page.render().into_string(), address: Some(address) }.into())
}

/// Does what one of the page's forms asks. The club decides who may.
pub async fn act<B: Backend>(
    backend: &B,
    visit: &Visit,
    link: &ClubLink,
    fields: &Fields,
) -> Result<Answer, B::Error> {
    let mut visit = visit.clone();
    let (mut chosen, mut remember) = (None, Vec::new());
    let club = match fields.text("do") {
        "start" if fields.has("changed") => {
            backend.club(link, Some(chosen.insert(ticked(fields)))).await?
        }
        verb @ ("phones_in" | "phones_out") => {
            let club = backend.club(link, None).await?;
            visit.host = backend.let_phones_in(verb == "phones_in", fields.text("address")).await?;
            club
        }
        verb => {
            let command = command(&visit, fields)?;
            let club = backend.club_command(link, &command).await?;
            let table = club.inside.as_ref().and_then(|inside| inside.table.as_ref());
            match (command, table) {
                (ClubCommand::Start { .. }, Some(open)) => {
                    return Ok(Answer::go_to_table(&visit.links, &open.table));
                }
                (ClubCommand::Leave { .. }, _) if club.you.is_empty() => {
                    return Ok(Content::GoTo(visit.links.to(&Route::Start)).into());
                }
                (ClubCommand::Join { name, .. }, _) if verb == "join" => {
                    remember.push(Seating::remembered(&visit).with_own_name(name).stored());
                }
                _ => {}
            }
            club
        }
    };
    let page = ClubPage::new(&visit, &club, chosen, backend.now());
    let page = ClubPage { link_is_new: fields.text("do") == "new_link", ..page };
    Ok(Answer { remember, ..render::<B>(&page)? })
}

fn command(visit: &Visit, fields: &Fields) -> Result<ClubCommand, Problem> {
    let locale = visit.locale();
    let member = || fields.parsed("member").map(MemberId).ok_or(Refusal::NoSuchMember);
    Ok(match fields.text("do") {
        verb @ ("join" | "add") => ClubCommand::Join {
            name: fields.name(locale, verb)?,
            avatar: Seating::remembered(visit).own_avatar().filter(|_| verb == "join"),
        },
        "avatar" => {
            let member = member()?;
            let [car, driver] =
                ["car", "driver"].map(|part| fields.text(&format!("{part}{member}")));
            ClubCommand::Avatar {
                member,
                avatar: Avatar::from_ids(car, driver).ok_or(Refusal::NotNow)?,
            }
        }
        "ask" => ClubCommand::Ask { member: member()? },
        verb @ ("allow" | "refuse") => ClubCommand::Answer {
            request: fields.parsed("request").ok_or(Refusal::NotNow)?,
            allow: verb == "allow",
        },
        "rename" => {
            let member = member()?;
            ClubCommand::Rename { member, name: fields.name(locale, &format!("name{member}"))? }
        }
        "leave" => ClubCommand::Leave { member: member()? },
        "remove" => ClubCommand::Remove { member: member()? },
        "rename_club" => ClubCommand::RenameClub { name: founding::name(locale, fields)? },
        "new_link" => ClubCommand::NewLink { link: fields.text("link").to_owned() },
        "start" => ClubCommand::Start {
            members: ticked(fields),
            lobby: fields.has("lobby"),
            opened: fields.parsed("opened"),
        },
        _ => return Err(Refusal::NotNow.into()),
    })
}
