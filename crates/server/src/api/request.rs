//! Reading what a request says: its table, its caller and its body.

use axum::{
    extract::{FromRequestParts, Path},
    http::{HeaderMap, request::Parts},
};
use bornes_table::{DeviceId, Refusal, State, TableId};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{ApiError, App, bearer::bearer_token, browser};

/// The table in the path, and who is asking about it.
pub(super) struct Call {
    pub app: App,
    pub table: TableId,
    pub player: Option<DeviceId>,
    has_token: bool,
}

impl FromRequestParts<App> for Call {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Call, ApiError> {
        let Path(id) =
            Path::<String>::from_request_parts(parts, app).await.or(Err(ApiError::UnknownTable))?;
        let has_token = bearer_token(&parts.headers).is_some();
        let player = caller(app, &parts.headers).await?;
        Ok(Call { app: app.clone(), table: id.parse()?, player, has_token })
    }
}

/// Who is asking: from the bearer token, or else from a page's cookie.
pub(super) async fn caller(app: &App, headers: &HeaderMap) -> Result<Option<DeviceId>, ApiError> {
    Ok(match (bearer_token(headers), browser::token(headers)) {
        (Some(token), _) => Some(token.device()),
        (None, Some(cookie)) => Some(app.hub.device_of(&cookie).await?),
        (None, None) => None,
    })
}

impl Call {
    /// The same call, made by nobody.
    pub fn anonymous(self) -> Call {
        Call { player: None, has_token: false, ..self }
    }

    pub async fn state(&self) -> Result<State, ApiError> {
        let state = self.app.hub.state(&self.table, self.player).await?;
        if self.has_token && !state.knows_caller() {
            Err(Refusal::NotSeated.into())
        } else {
            Ok(state)
        }
    }

    /// The caller and what they sent. An unknown table comes first, then a wrong token, and only
    /// then a bad body.
    pub async fn seated_with<T: DeserializeOwned>(
        &self,
        body: &[u8],
    ) -> Result<(DeviceId, T), ApiError> {
        match (self.player, read_json(body)) {
            (Some(player), Ok(sent)) => Ok((player, sent)),
            (_, sent) => {
                let seated = !self.state().await?.you.is_empty();
                Err(sent.err().filter(|_| seated).unwrap_or(Refusal::NotSeated.into()))
            }
        }
    }
}

/// Reads a JSON object. Text that is not one is unreadable; a field that is wrong is a bad value.
pub(super) fn read_json<T: DeserializeOwned>(body: &[u8]) -> Result<T, ApiError> {
    let body = body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body);
    match serde_json::from_slice(body) {
        Ok(object @ Value::Object(_)) => {
            serde_path_to_error::deserialize(object).map_err(|error| {
                let cause: String = error.to_string().chars().take(200).collect();
                ApiError::BadValue(cause.trim_end_matches('.').to_owned())
            })
        }
        Ok(_) => Err(ApiError::Unreadable("it must be a JSON object".into())),
        Err(error) => Err(ApiError::Unreadable(format!("it is not JSON: {error}"))),
    }
}
