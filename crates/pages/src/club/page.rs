use std::hash::{DefaultHasher, Hash, Hasher};

use bornes_club::{ClubState, Inside, MemberId};
use bornes_table::Millis;
use bornes_text::{Locale, isolated, t};
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::{PLAYERS, founding::CLUB_NAME};
use crate::{
    Route, TablePart, Visit,
    document::Page,
    lobby::invitation,
    widgets::{dialog, icon, icon_button, name_field, request_form},
};

pub struct ClubPage<'a> {
    pub visit: &'a Visit,
    pub locale: Locale,
    pub club: &'a ClubState,
    /// The next game's players, if the reader has chosen them.
    pub chosen: Option<Vec<MemberId>>,
    pub now: Millis,
    /// Where its forms are posted. A member's goes on working when the link is changed.
    pub address: String,
    pub link_is_new: bool,
}

pub fn id_list(ids: impl Iterator<Item = MemberId>) -> String {
    ids.map(|id| id.to_string()).collect::<Vec<_>>().join(",")
}

impl<'a> ClubPage<'a> {
    pub fn new(
        visit: &'a Visit,
        club: &'a ClubState,
        chosen: Option<Vec<MemberId>>,
        now: Millis,
    ) -> Self {
        let link = club.inside.as_ref().map_or(&club.link, |inside| &inside.id);
        let address = visit.links.to(&Route::Club(link.clone()));
        ClubPage { visit, locale: visit.locale(), club, chosen, now, address, link_is_new: false }
    }

    /// It changes when the page would, and each minute for "5 minutes ago".
    pub fn stamp(&self) -> String {
        let mut hasher = DefaultHasher::new();
        (serde_json::json!(self.club).to_string(), self.now / 60_000).hash(&mut hasher);
        format!("{:x}", hasher.finish())
    }

    /// A member's name, to go in a sentence.
    pub fn name(&self, member: MemberId) -> String {
        isolated(self.club.member(member).map_or("", |member| &member.label))
    }

    pub fn form(&self, verb: &str, content: Markup) -> Markup {
        request_form(&self.address, verb, content)
    }

    pub fn render(&self) -> Markup {
        let ClubPage { visit, locale, club, .. } = *self;
        // Some chats show a link's own title, and the club's name is not theirs to know.
        let tab =
            if club.inside.is_some() { club.name.to_string() } else { t!(locale, "table-preview") };
        let page = Page::new(visit, tab).invitation(visit).illustrated().style("css/lobby.css");
        let page = page.style("css/games.css").style("css/avatar.css").style("css/club.css");
        let mut again = format!("{}?shown={}", self.address, self.stamp());
        if let Some(chosen) = &self.chosen {
            again += &format!("&{PLAYERS}={}", id_list(chosen.iter().copied()));
        }
        let table = club.inside.as_ref().and_then(|inside| inside.table.as_ref());
        let own_table = table.filter(|open| open.seated).map(|it| TablePart::Page.of(&it.table));
        page.script("js/club.js").script("js/share.js").framed(html! {
            #club .club data-again=(again) data-table=[own_table.map(|it| visit.links.to(&it))] {
                header.club-title {
                    .heading {
                        h1 { bdi { (club.name) } }
                        @if club.is_founder() { (self.settings()) }
                    }
                    p #here .soft role="status" { (self.attendance()) }
                    p #connection .notice role="status" data-own-text data-lost=(t!(locale, "lobby-reconnecting")) {}
                }
                @match &club.inside {
                    Some(inside) => (self.for_members(inside)),
                    None => (self.door()),
                }
            }
        })
    }

    fn attendance(&self) -> String {
        let ClubPage { locale, club, .. } = *self;
        let mut members: Vec<_> = club.members.iter().filter(|member| !member.left).collect();
        members.sort_by_key(|member| member.id.0);
        let names = |only_here: bool| {
            let named = members.iter().filter(|member| member.here || !only_here);
            locale.list(named.map(|member| self.name(member.id)))
        };
        match club.inside {
            Some(_) => t!(locale, "club-here", names = names(true)),
            None => t!(locale, "club-members", names = names(false)),
        }
    }

    fn for_members(&self, inside: &Inside) -> Markup {
        let ClubPage { visit, locale, club, .. } = *self;
        let link = visit.shared(&Route::Club(club.link.clone()));
        html! {
            #club-main .stack {
                (self.requests(inside))
                (self.next_game(inside))
                (self.standings(inside))
            }
            #club-side .stack {
                (self.titles(inside))
                (self.latest_games(inside))
                section #invitation .panel.invitation {
                    h2 { (t!(locale, "club-invite")) }
                    @if self.link_is_new { p #new-link .notice tabindex="-1" data-focus { (t!(locale, "club-new-link.done")) } }
                    (invitation::ways(visit, &self.address, &link, Some(club.code.as_str())))
                }
            }
        }
    }

    fn settings(&self) -> Markup {
        let ClubPage { locale, club, .. } = *self;
        let title = t!(locale, "club-settings");
        html! {
            (icon_button(mdi::MdiCogOutline, &title, "club-settings"))
            (dialog(locale, "club-settings", &title, html! {
                (self.form("rename_club", html! {
                    .with-button {
                        (name_field(CLUB_NAME, &t!(locale, "club-name"), Some(&club.name), false))
                        button.button { (t!(locale, "lobby-rename")) }
                    }
                }))
                (self.form("new_link", html! {
                    input type="hidden" name="link" value=(club.link);
                    .stack.tight {
                        button.button { (icon(mdi::MdiLinkVariantOff)) (t!(locale, "club-new-link")) }
                        p.hint { (t!(locale, "club-new-link.about")) }
                    }
                }))
            }))
        }
    }
}
