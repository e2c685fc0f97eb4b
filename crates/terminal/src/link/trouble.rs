use std::io;

use bornes_table::{ErrorBody, Refusal};
use bornes_text::{Words, printable, t};

/// Why a table did not do as it was asked.
#[derive(Clone, Debug)]
pub enum Trouble {
    Refused(ErrorBody),
    Unreachable {
        server: String,
        cause: String,
    },
    /// The answer is not one that Bornes gives.
    Foreign,
}

impl From<Refusal> for Trouble {
    fn from(refusal: Refusal) -> Trouble {
        Trouble::Refused(ErrorBody::from(&refusal))
    }
}

impl Trouble {
    /// Whether it is a refusal with this code.
    pub fn is(&self, code: &str) -> bool {
        matches!(self, Self::Refused(body) if body.error == code)
    }

    /// Whether asking a server again may work.
    pub fn may_pass(&self) -> bool {
        matches!(self, Self::Unreachable { .. })
            || ["too_many", "too_slow", "busy", "store"].iter().any(|code| self.is(code))
    }

    pub fn sentence(&self, words: Words) -> String {
        printable(&match self {
            Self::Refused(ErrorBody { error, message }) => match format!("refusal-{error}") {
                id if words.knows(&id) => t!(words, id),
                _ => message.chars().take(200).collect(),
            },
            Self::Unreachable { server, cause } => {
                t!(words, "terminal-unreachable", server = server, cause = cause)
            }
            Self::Foreign => t!(words, "terminal-foreign"),
        })
    }

    pub fn into_error(self, words: Words) -> io::Error {
        io::Error::other(self.sentence(words))
    }
}
