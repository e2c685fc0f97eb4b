use std::{fmt, str::FromStr};

use base64::{Engine, engine::general_purpose::STANDARD};
use bornes_client::{Invitation, NoInvitation, TableLink};
use bornes_table::TableId;
use url::{Host, Url};

/// A table's link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Address {
    pub(crate) server: ServerUrl,
    pub(crate) table: TableId,
}

/// What comes before `/t/` in a link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServerUrl {
    pub(crate) base: String,
    /// The `Authorization` that a proxy is sent, if the address had a name and a password.
    pub(crate) credentials: Option<String>,
}

impl FromStr for ServerUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<ServerUrl, &'static str> {
        let text = text.trim();
        let url = match text.contains("://") {
            true => Url::parse(text),
            false => Url::parse(&format!("http://{text}")).and_then(|url| match url.host() {
                // A public name is reached securely unless the link says otherwise.
                Some(Host::Domain(name))
                    if url.port().is_none() && name.contains('.') && !name.ends_with(".local") =>
                {
                    Url::parse(&format!("https://{text}"))
                }
                _ => Ok(url),
            }),
        };
        let url = url.or(Err("a server's address looks like https://bornes.example.org"))?;
        if !matches!(url.scheme(), "http" | "https") {
            return Err("a server's address starts with http:// or https://");
        }
        let prefix = url.path().trim_end_matches('/');
        let login = format!("{}:{}", url.username(), url.password().unwrap_or_default());
        let login: Vec<u8> = percent_encoding::percent_decode_str(&login).collect();
        Ok(ServerUrl {
            base: format!("{}{prefix}", url.origin().ascii_serialization()),
            credentials: (login != b":").then(|| format!("Basic {}", STANDARD.encode(login))),
        })
    }
}

const SHAPE: &str = "a table's link looks like https://bornes.example.org/t/ID";

/// Reads a link as it is pasted or typed: with or without its scheme, and among other words.
impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Address, &'static str> {
        let TableLink { server: text, table, seat_key } = match Invitation::find(text) {
            Ok(Invitation::Link(link)) if !link.server.is_empty() => link,
            Err(NoInvitation::DamagedLink) => {
                return Err("there is no such table: its link may be cut short");
            }
            _ => return Err(SHAPE),
        };
        if seat_key.is_some() {
            return Err("that is a private link, which moves a seat to another browser");
        }
        Ok(Address { server: text.parse()?, table })
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/t/{}", self.server.base, self.table)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_is_read_as_people_paste_it() {
        for (typed, server) in [
            ("http://localhost:8106/t/ID", "http://localhost:8106"),
            (" <HTTPS://Bornes.Example.org/t/ID/?from=mail#top> ", "https://bornes.example.org"),
            ("192.168.1.20:8106/t/ID.", "http://192.168.1.20:8106"),
            ("Join us: http://host:81/t/ID?fbclid=1 at 8.", "http://host:81"),
            ("bornes.example.org/t/ID", "https://bornes.example.org"),
            ("http://[::1]:80/games/api/tables/ID", "http://[::1]/games"),
        ] {
            let address: Address = typed.replace("ID", "abcdefgh23456789").parse().unwrap();
            assert_eq!(address.to_string(), format!("{server}/t/abcdefgh23456789"));
        }
    }

    #[test]
    fn anything_else_is_refused() {
        for typed in [
            "",
            "BCDFHK",
            "http://host/",
            "http://host/t/abc",
            "ftp://host/t/abcdefgh23456789",
            "host/t/abcdefgh23456789#seat=0a",
        ] {
            assert!(typed.parse::<Address>().is_err(), "{typed}");
        }
    }
}
