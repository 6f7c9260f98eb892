//! Managing webhooks. `docs/integrations.md` describes what they are sent.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::WebhookId;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum WebhookFormat {
    #[default]
    Json,
    Discord,
    Slack,
}

/// The language of messages to Discord and Slack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum WebhookLanguage {
    #[default]
    En,
    Zh,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub enum WebhookEvent {
    #[serde(rename = "daily.cleared")]
    DailyCleared,
    #[serde(rename = "daily.table")]
    DailyTable,
    #[serde(rename = "record.set")]
    RecordSet,
    #[serde(rename = "tournament.started")]
    TournamentStarted,
    #[serde(rename = "tournament.ended")]
    TournamentEnded,
    #[serde(rename = "season.champion")]
    SeasonChampion,
}

impl WebhookEvent {
    pub const ALL: [Self; 6] = [
        Self::DailyCleared,
        Self::DailyTable,
        Self::RecordSet,
        Self::TournamentStarted,
        Self::TournamentEnded,
        Self::SeasonChampion,
    ];
}

/// It has no `Debug`, because its `url` can be a secret.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WebhookRequest {
    /// An `http` or `https` URL of up to 2,000 bytes, at a public address.
    pub url: String,
    /// Default `json`.
    pub format: Option<WebhookFormat>,
    /// Default `en`.
    pub language: Option<WebhookLanguage>,
    /// All of them by default.
    #[schema(min_items = 1)]
    pub events: Option<Vec<WebhookEvent>>,
}

/// What is left out stays as it is.
#[derive(Clone, Debug, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct WebhookChange {
    /// Switching it off gives up the deliveries that are waiting.
    pub on: Option<bool>,
    pub language: Option<WebhookLanguage>,
    #[schema(min_items = 1)]
    pub events: Option<Vec<WebhookEvent>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum WebhookState {
    On,
    /// Someone switched it off.
    Off,
    /// The server switched it off, after a day in which nothing arrived.
    KeptFailing,
    /// The server switched it off, because the receiver said that the address is no more.
    Gone,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Webhook {
    pub id: WebhookId,
    /// Enough of its URL to recognise it by, and never enough to post to it.
    pub address: String,
    pub format: WebhookFormat,
    pub language: WebhookLanguage,
    pub events: Vec<WebhookEvent>,
    pub state: WebhookState,
    /// Whether its latest try failed.
    pub failing: bool,
    pub created_at_ms: i64,
}

#[derive(Clone, Serialize, Deserialize, TS, ToSchema)]
pub struct NewWebhook {
    #[serde(flatten)]
    pub webhook: Webhook,
    /// `whsec_…`, for checking signatures. It is shown only this once.
    pub secret: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct WebhookList {
    /// Oldest first.
    pub webhooks: Vec<Webhook>,
    /// How many there may be.
    pub most: u32,
    /// Whether messages link to the server, which takes `--public-url`.
    pub has_links: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DeliveryState {
    Waiting,
    Delivered,
    /// It won't be tried again.
    Failed,
}

/// Why a try got no reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum DeliveryFault {
    PrivateAddress,
    UnknownHost,
    NoConnection,
    TimedOut,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct Delivery {
    /// Its `webhook-id`.
    pub id: String,
    /// Null for a test.
    pub event: Option<WebhookEvent>,
    pub state: DeliveryState,
    pub created_at_ms: i64,
    pub tries: u32,
    pub tried_at_ms: Option<i64>,
    /// The HTTP status that answered the latest try.
    pub status: Option<u16>,
    pub fault: Option<DeliveryFault>,
    pub next_try_at_ms: Option<i64>,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS, ToSchema)]
pub struct DeliveryList {
    /// The latest 50, newest first.
    pub deliveries: Vec<Delivery>,
}
