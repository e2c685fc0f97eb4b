//! Joining a club, coming back to it, and what can be done about a member.

use bornes_club::{Inside, MemberState};
use bornes_text::t;
use icondata_mdi as mdi;
use maud::{Markup, html};

use super::page::ClubPage;
use crate::{
    avatar_picker::AvatarPicker,
    seating::Seating,
    widgets::{dialog, icon, icon_button, name_field},
};

impl ClubPage<'_> {
    /// For someone who has the link, and is no member on this device.
    pub(super) fn door(&self) -> Markup {
        let ClubPage { visit, locale, club, .. } = *self;
        let own_name = Seating::remembered(visit).own_name().cloned();
        html! {
            #door .stack {
                p #admission .notice role="status" {
                    @if let Some(asked) = club.admission {
                        @let name = self.name(asked.member);
                        @if asked.refused {
                            (t!(locale, "club-asked.refused", name = name))
                        } @else {
                            (t!(locale, "club-asked", name = name, number = asked.request))
                        }
                    }
                }
                section #newcomer .panel.stack.tight {
                    h2 { (t!(locale, "club-join")) }
                    (self.form("join", html! {
                        .with-button {
                            (name_field("join", &t!(locale, "site-your-name"), own_name.as_ref(), false))
                            button.button.primary { (t!(locale, "club-join.confirm")) }
                        }
                    }))
                }
                section #returning .panel.stack.tight {
                    h2 { (t!(locale, "club-return")) }
                    p.hint { (t!(locale, "club-return.about")) }
                    (self.form("ask", html! {
                        .row {
                            @for member in &club.members {
                                button.button name="member" value=(member.id) {
                                    (t!(locale, "club-return.as", name = self.name(member.id)))
                                }
                            }
                        }
                    }))
                }
            }
        }
    }

    /// The devices that ask to be let in.
    pub(super) fn requests(&self, inside: &Inside) -> Markup {
        let locale = self.locale;
        html! {
            #requests .stack.tight aria-live="polite" {
                @for asked in &inside.requests {
                    @let name = self.name(asked.member);
                    form.notice.stack.tight id={ "request-" (asked.request) } method="post" action=(self.address) {
                        input type="hidden" name="request" value=(asked.request);
                        p { (t!(locale, "club-request", name = name.clone(), number = asked.request)) }
                        .row {
                            button.button.primary name="do" value="allow" { (t!(locale, "club-request.allow", name = name)) }
                            button.button name="do" value="refuse" { (t!(locale, "club-request.refuse")) }
                        }
                    }
                }
            }
        }
    }

    pub(super) fn picker(&self, member: &MemberState) -> AvatarPicker {
        let (seat, avatar) = (member.id.0 as usize, member.avatar);
        AvatarPicker { locale: self.locale, seat, side: avatar.car as usize, avatar }
    }

    /// The button and dialog that change a member, if the reader may.
    pub(super) fn member_controls(&self, member: &MemberState) -> Markup {
        let ClubPage { locale, club, .. } = *self;
        let is_own = club.you.contains(&member.id);
        if !is_own && !club.is_founder() {
            return html! {};
        }
        let (id, name) = (format!("member-{}", member.id), self.name(member.id));
        let title = t!(locale, "club-change", name = name.clone());
        let who = html! { input type="hidden" name="member" value=(member.id); };
        let picker = self.picker(member);
        let is_last = club.members.iter().all(|other| other.left || other.id == member.id);
        let (verb, about) = match is_own {
            true if is_last => ("leave", "club-leave.last"),
            true => ("leave", "club-leave.about"),
            false => ("remove", "club-remove.about"),
        };
        html! {
            (icon_button(mdi::MdiPencilOutline, &title, &id))
            (dialog(locale, &id, &title, html! {
                (self.form("rename", html! {
                    (who)
                    .with-button {
                        (name_field(&format!("name{}", member.id), &t!(locale, "site-name"), Some(&member.name), false))
                        button.button { (t!(locale, "lobby-rename")) }
                    }
                }))
                (self.form("avatar", html! {
                    (who)
                    (picker.button(&t!(locale, "avatar-title")))
                    (picker.dialog())
                }))
                details.fold {
                    summary { (t!(locale, format!("club-{verb}"))) }
                    (self.form(verb, html! {
                        (who)
                        .stack.tight {
                            p { (t!(locale, about, name = name.clone())) }
                            button.button.danger { (t!(locale, format!("club-{verb}.confirm"), name = name)) }
                        }
                    }))
                }
            }))
        }
    }

    /// For a child with no phone of their own.
    pub(super) fn add_person(&self) -> Markup {
        let locale = self.locale;
        let add = t!(locale, "lobby-add");
        html! {
            div #add-person {
                button.button.quiet type="button" data-opens="add" aria-haspopup="dialog" { (icon(mdi::MdiAccountPlusOutline)) (add) }
                (dialog(locale, "add", &add, self.form("add", html! {
                    .stack {
                        p { (t!(locale, "lobby-add.about")) }
                        (name_field("add", &t!(locale, "site-name"), None, true))
                        button.button.primary { (t!(locale, "club-add")) }
                    }
                })))
            }
        }
    }
}
