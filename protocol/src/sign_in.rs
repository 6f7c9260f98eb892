//! Signing in with an OpenID Connect provider, and a player's devices.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{DeviceId, NewPlayer};

#[derive(Clone, Debug, Default, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct SignInRequest {
    /// The address of the site's home page. It is used only if the server has no public URL, and
    /// then only if it is at the request's `Origin`.
    pub site: Option<String>,
    /// Has the provider ask who is there, even if it remembers someone.
    pub afresh: Option<bool>,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct BegunSignIn {
    /// The provider's page, to send the browser to.
    pub url: String,
    /// Where the provider will send it back to.
    pub redirect_uri: String,
    /// What the provider will send back with the code.
    pub state: String,
    /// Keep it in the browser, and out of every URL. The code is useless without it.
    pub secret: String,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
#[ts(optional_fields)]
pub struct SignInAnswer {
    /// From the reply that began this sign-in.
    pub secret: String,
    /// From the provider.
    pub state: String,
    /// From the provider.
    pub code: String,
    /// As it was given at the beginning.
    pub site: Option<String>,
    /// For a new player, if none of the provider's names for them can be used.
    pub name: String,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct FinishedSignIn {
    /// The account's player. If that is the caller, the token is the one that they sent.
    pub player: NewPlayer,
    /// The caller, if they are another player, whom no sign-in can bring back. Their token still
    /// works, so ask before replacing it.
    pub left_behind: Option<LeftBehind>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct LeftBehind {
    pub name: String,
    /// Their finished games.
    pub games: i64,
}

/// A player's account at a provider.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct LinkedAccount {
    pub issuer: String,
    /// The provider's id for the account.
    pub subject: String,
    /// Its email address, or else its user name.
    pub label: String,
    pub linked_at_ms: i64,
}

/// Whatever holds one of a player's tokens.
#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Device {
    pub id: DeviceId,
    /// Whether it made this request.
    pub current: bool,
    /// Such as `Firefox`; null if it isn't known.
    pub browser: Option<String>,
    /// Such as `Android`; null if it isn't known.
    pub system: Option<String>,
    pub created_at_ms: i64,
    /// To within an hour.
    pub used_at_ms: i64,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Devices {
    /// The caller's first, then the most recently used.
    pub devices: Vec<Device>,
}
