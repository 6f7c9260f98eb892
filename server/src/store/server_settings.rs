//! The settings that are kept in the database, so that a change reaches every node at once.

use minefield_protocol::{Announcement, AuditAction, ServerSettings, WordLists};

use super::database::Transaction;
use super::{Act, Result, Store, audit, from_json, to_json};

const ROOM_LINKS_INVITE: &str = "room_links_invite";
const ANALYSIS_BOARD: &str = "analysis_board";
const SERVER_NAME: &str = "server_name";
const NOTICE: &str = "notice";
const WORD_LISTS: &str = "word_lists";
const SITE_URL: &str = "site_url";

/// A new value for one of the settings that admins choose.
pub enum Setting {
    RoomLinksInvite(bool),
    AnalysisBoard(bool),
    ServerName(Option<String>),
    Notice(Option<String>),
    Words(WordLists),
}

impl Store {
    pub async fn server_settings(&self) -> Result<ServerSettings> {
        let room_links_invite = self.setting(ROOM_LINKS_INVITE).await?.as_deref() == Some("true");
        let analysis_board = self.setting(ANALYSIS_BOARD).await?.as_deref() != Some("false");
        Ok(ServerSettings { room_links_invite, analysis_board })
    }

    pub(super) async fn announcement(&self) -> Result<Announcement> {
        let given = |text: Option<String>| text.filter(|text| !text.is_empty());
        Ok(Announcement {
            server_name: given(self.setting(SERVER_NAME).await?),
            notice: given(self.setting(NOTICE).await?),
            takes_reports: self.has_admin().await?,
        })
    }

    pub async fn word_lists(&self) -> Result<WordLists> {
        let lists = self.setting(WORD_LISTS).await?;
        lists.map_or(Ok(WordLists::default()), |json| from_json(&json))
    }

    /// All or none, each with its own entry in the audit log.
    pub async fn change_settings(&self, changes: Vec<Setting>, act: &Act) -> Result<()> {
        let mut transaction = self.begin_locking_accounts().await?;
        for change in changes {
            let (name, value, action, detail) = match change {
                Setting::RoomLinksInvite(allowed) => {
                    let action = if allowed {
                        AuditAction::AllowRoomLinks
                    } else {
                        AuditAction::RefuseRoomLinks
                    };
                    (ROOM_LINKS_INVITE, Some(allowed.to_string()), action, None)
                }
                Setting::AnalysisBoard(is_open) => {
                    let action = if is_open {
                        AuditAction::OpenAnalysisBoard
                    } else {
                        AuditAction::CloseAnalysisBoard
                    };
                    (ANALYSIS_BOARD, Some(is_open.to_string()), action, None)
                }
                Setting::ServerName(name) => {
                    (SERVER_NAME, name.clone(), AuditAction::SetServerName, name)
                }
                Setting::Notice(text) => (NOTICE, text.clone(), AuditAction::SetNotice, text),
                Setting::Words(lists) => {
                    let count = lists.blocked.len().to_string();
                    (WORD_LISTS, Some(to_json(&lists)), AuditAction::SetBlockedWords, Some(count))
                }
            };
            put(&mut transaction, name, &value.unwrap_or_default()).await?;
            audit::record(&mut transaction, act, action, None, detail).await?;
        }
        Ok(transaction.commit().await?)
    }

    /// The address of the server that started last, for links that the command line prints.
    pub async fn site_url(&self) -> Result<Option<String>> {
        self.setting(SITE_URL).await
    }

    pub async fn set_site_url(&self, url: &str) -> Result<()> {
        let mut transaction = self.database.begin().await?;
        put(&mut transaction, SITE_URL, url).await?;
        Ok(transaction.commit().await?)
    }

    async fn setting(&self, name: &str) -> Result<Option<String>> {
        let sql = "SELECT value FROM server_settings WHERE name = $1";
        let mut rows: Vec<(String,)> = fetch!(self.database.reader(), sql, name)?;
        Ok(rows.pop().map(|(value,)| value))
    }
}

async fn put(transaction: &mut Transaction, name: &str, value: &str) -> sqlx::Result<()> {
    let sql = "INSERT INTO server_settings (name, value) VALUES ($1, $2)
               ON CONFLICT (name) DO UPDATE SET value = $2";
    execute!(transaction, sql, name, value).map(drop)
}
