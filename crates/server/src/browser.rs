//! What a browser's headers say: its cookies, its language, and the address that it used.

use std::net::IpAddr;

use axum::http::{
    HeaderMap, HeaderName,
    header::{ACCEPT_LANGUAGE, COOKIE, HOST},
    uri::Authority,
};
use bornes_pages::{Host, Phones, Preferences};
use bornes_table::Token;
use bornes_text::Language;
use cookie::{Cookie, SameSite, time::Duration};

pub(crate) const TOKEN_COOKIE: &str = "player";
const COOKIE_PREFIX: &str = "bornes_";
/// The longest that browsers keep a cookie.
const COOKIE_LIFE: Duration = Duration::days(400);

fn header(headers: &HeaderMap, name: HeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}

/// A cookie of ours, named without its prefix.
pub(crate) fn cookie(headers: &HeaderMap, name: &str) -> Option<String> {
    let lines = headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
    let mut cookies = lines.flat_map(Cookie::split_parse).flatten();
    let found = cookies.find(|cookie| cookie.name().strip_prefix(COOKIE_PREFIX) == Some(name))?;
    Some(found.value().to_owned())
}

/// The token in a request's cookie, if it has the form of one of ours.
pub(crate) fn token(headers: &HeaderMap) -> Option<Token> {
    cookie(headers, TOKEN_COOKIE)
        .map(|value| Token::presented(&value))
        .filter(Token::is_well_formed)
}

/// The value must hold only what a cookie may.
pub(crate) fn lasting_cookie(name: &str, value: &str) -> Cookie<'static> {
    let cookie = Cookie::build((format!("{COOKIE_PREFIX}{name}"), value.to_owned()));
    cookie.path("/").max_age(COOKIE_LIFE).same_site(SameSite::Lax).http_only(true).build()
}

pub(crate) fn language(headers: &HeaderMap) -> Language {
    let wishes =
        accept_language::parse_with_quality(header(headers, ACCEPT_LANGUAGE).unwrap_or(""));
    let mut wanted = wishes.iter().filter(|(_, quality)| *quality > 0.0);
    wanted.find_map(|(tag, _)| Language::from_code(tag)).unwrap_or_default()
}

pub(crate) fn preferences(headers: &HeaderMap) -> Preferences {
    Preferences::read(language(headers), |stored| cookie(headers, stored.key()))
}

/// Where others can reach the server: at `known`, or failing that where this browser did.
pub(crate) fn host(known: Option<String>, phones: Option<Phones>, headers: &HeaderMap) -> Host {
    let browsed = || {
        // A false header could only spoil its own sender's link.
        let secure = header(headers, HeaderName::from_static("x-forwarded-proto")) == Some("https");
        let scheme = if secure { "https" } else { "http" };
        format!("{scheme}://{}", header(headers, HOST).unwrap_or("localhost"))
    };
    let origin = known.unwrap_or_else(browsed);
    Host::Server { only_here: is_this_computer(&origin), origin, phones }
}

/// Whether a request from this computer was also made on it, and not passed on by a proxy or sent
/// by a site whose name leads here.
pub(crate) fn is_direct(headers: &HeaderMap) -> bool {
    let forwarded = ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-real-ip"];
    !forwarded.into_iter().any(|name| headers.contains_key(name))
        && header(headers, HOST).is_some_and(|host| is_this_computer(&format!("http://{host}")))
}

fn is_this_computer(origin: &str) -> bool {
    let authority = origin.split_once("://").and_then(|(_, rest)| rest.parse::<Authority>().ok());
    authority.is_some_and(|authority| {
        let host = authority.host().trim_matches(['[', ']']);
        let local = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified();
        host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(local)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sent(name: HeaderName, value: &str) -> HeaderMap {
        HeaderMap::from_iter([(name, value.parse().unwrap())])
    }

    #[test]
    fn only_loopback_addresses_are_of_no_use_to_others() {
        let local = ["http://127.0.0.1:80", "http://localhost", "http://[::1]:1000"];
        assert!(local.into_iter().all(is_this_computer));
        assert!(
            !["http://192.168.1.20:1000", "https://example.org"].into_iter().any(is_this_computer)
        );
    }

    #[test]
    fn the_language_is_the_most_wanted_one_that_bornes_speaks() {
        for (accepted, code) in [
            ("fr-CA,fr;q=0.9,en;q=0.8", "fr"),
            ("de, en;q=0.5, FR;q=0.7", "fr"),
            ("fr;q=0, de", "en"),
            ("en, fr", "en"),
            ("fr;q=NaN, ;;,=, *", "en"),
            ("", "en"),
        ] {
            assert_eq!(language(&sent(ACCEPT_LANGUAGE, accepted)).code(), code, "{accepted}");
        }
    }

    #[test]
    fn the_cookies_of_the_first_release_are_read_whole() {
        let seats = "name0=L%C3%A9a+B.&seat0=human&seat1=hard";
        let headers = sent(COOKIE, &format!("other; bornes_language=fr; bornes_seats_v1={seats}"));
        assert_eq!(cookie(&headers, "seats_v1").as_deref(), Some(seats));
        assert_eq!(preferences(&headers).locale.language.code(), "fr");
    }
}
