use std::io;

use bornes_hub::HubError;
use bornes_table::{ErrorBody, ErrorCode, Refusal};
use bornes_text::{Locale, printable, t};

/// Why a table did not do as it was asked.
#[derive(Clone, Debug)]
pub enum ClientError {
    Refused(ErrorBody),
    Unreachable {
        server: String,
        cause: String,
    },
    /// The answer is not one that Bornes gives.
    NotBornes,
    /// A proxy wants a password, or another one.
    Password,
}

impl From<Refusal> for ClientError {
    fn from(refusal: Refusal) -> ClientError {
        HubError::from(refusal).into()
    }
}

impl From<HubError> for ClientError {
    fn from(error: HubError) -> ClientError {
        ClientError::Refused(ErrorBody { error: error.code(), message: error.to_string() })
    }
}

impl ClientError {
    /// Whether it is a refusal with this code.
    pub fn is(&self, code: ErrorCode) -> bool {
        matches!(self, Self::Refused(body) if body.error == code)
    }

    /// Whether asking a server again may work.
    pub fn is_temporary(&self) -> bool {
        matches!(self, Self::Unreachable { .. })
            || matches!(self, Self::Refused(body) if body.error.is_temporary())
    }

    pub fn sentence(&self, locale: Locale) -> String {
        printable(&match self {
            Self::Refused(ErrorBody { error: ErrorCode::Unknown, message }) => {
                message.chars().take(200).collect()
            }
            Self::Refused(body) => body.error.sentence(locale),
            Self::Unreachable { server, cause } => {
                t!(locale, "terminal-unreachable", server = server, cause = cause)
            }
            Self::Password => t!(locale, "terminal-password"),
            Self::NotBornes => t!(locale, "terminal-foreign"),
        })
    }

    pub fn into_error(self, locale: Locale) -> io::Error {
        io::Error::other(self.sentence(locale))
    }
}
