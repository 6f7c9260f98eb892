//! Webhooks, and who they are for. `deliveries` has their queues.

use jiff::civil::Date;
use minefield_game::Millis;
use minefield_protocol::{
    AuditAction, ClubId, PlayerId, WebhookChange, WebhookEvent, WebhookFormat, WebhookId,
    WebhookLanguage, WebhookState,
};
use uuid::Uuid;

use super::database::Transaction;
use super::{Act, Result, Store, audit, deliveries, from_day, from_json, from_word, to_json, word};

/// It has no `Debug`, so that its URL and key can't reach a log.
#[derive(Clone)]
pub struct Hook {
    pub id: WebhookId,
    /// `None` for the whole server.
    pub club: Option<ClubId>,
    pub url: String,
    pub signing_key: Vec<u8>,
    pub format: WebhookFormat,
    pub language: WebhookLanguage,
    pub events: Vec<WebhookEvent>,
    pub state: WebhookState,
    pub created_at: Millis,
    pub succeeded_at: Millis,
    pub is_failing: bool,
}

impl Hook {
    /// What happened before it was made isn't its business, even if the feed is read late.
    pub fn wants(&self, event: WebhookEvent, at: Millis) -> bool {
        self.state == WebhookState::On && self.events.contains(&event) && self.created_at <= at
    }
}

row! {
    struct HookRow {
        id: Uuid,
        club: Option<Uuid>,
        url: String,
        signing_key: Vec<u8>,
        format: String,
        language: String,
        events: String,
        state: String,
        created_at: Millis,
        succeeded_at: Millis,
        is_failing: bool,
    }
}

/// The hooks that a pool or a connection finds by the rest of a query.
macro_rules! hooks {
    ($executor:expr, $rest:literal $(, $value:expr)*) => {{
        let sql = concat!(
            "SELECT id, club, url, signing_key, format, language, events, state, created_at,
                    succeeded_at, is_failing FROM webhooks ",
            $rest
        );
        let rows: Vec<HookRow> = fetch!($executor, sql $(, $value)*)?;
        rows.into_iter().map(HookRow::read).collect::<Result<Vec<Hook>>>()
    }};
}

impl HookRow {
    fn read(self) -> Result<Hook> {
        Ok(Hook {
            id: WebhookId(self.id),
            club: self.club.map(ClubId),
            url: self.url,
            signing_key: self.signing_key,
            format: from_word(&self.format)?,
            language: from_word(&self.language)?,
            events: from_json(&self.events)?,
            state: from_word(&self.state)?,
            created_at: self.created_at,
            succeeded_at: self.succeeded_at,
            is_failing: self.is_failing,
        })
    }
}

/// A club's hooks, and the server's too if the club is public.
pub(super) async fn hearing_of(transaction: &mut Transaction, club: ClubId) -> Result<Vec<Hook>> {
    hooks!(
        transaction.connection(),
        "WHERE club = $1 OR (club IS NULL AND (SELECT public FROM clubs WHERE clubs.id = $1))",
        club.0
    )
}

impl Store {
    pub async fn webhook(&self, id: WebhookId) -> Result<Option<Hook>> {
        Ok(hooks!(self.database.reader(), "WHERE id = $1", id.0)?.pop())
    }

    pub async fn webhooks_of(&self, club: Option<ClubId>) -> Result<Vec<Hook>> {
        let reader = self.database.reader();
        match club {
            Some(club) => hooks!(reader, "WHERE club = $1 ORDER BY created_at, id", club.0),
            None => hooks!(reader, "WHERE club IS NULL ORDER BY created_at, id"),
        }
    }

    /// Those of every club that `player` is in.
    pub async fn webhooks_around(&self, player: PlayerId) -> Result<Vec<Hook>> {
        hooks!(
            self.database.reader(),
            "WHERE club IN (SELECT m.club FROM club_members m WHERE player = $1) ORDER BY club",
            player.0
        )
    }

    pub async fn has_webhooks(&self) -> Result<bool> {
        let found: Vec<(Uuid,)> =
            fetch!(self.database.reader(), "SELECT id FROM webhooks LIMIT 1")?;
        Ok(!found.is_empty())
    }

    /// The earliest day whose table some hook has yet to be offered.
    pub async fn first_table_day(&self) -> Result<Option<Date>> {
        let sql = "SELECT table_day FROM webhooks ORDER BY table_day LIMIT 1";
        let mut rows: Vec<(String,)> = fetch!(self.database.reader(), sql)?;
        rows.pop().map(|(day,)| from_day(&day)).transpose()
    }

    pub async fn webhooks_at_table_day(&self, day: Date, most: i64) -> Result<Vec<Hook>> {
        hooks!(self.database.reader(), "WHERE table_day = $1 LIMIT $2", day.to_string(), most)
    }

    /// Gives `false` if its club, or the server, has `most` already.
    pub async fn add_webhook(
        &self,
        hook: &Hook,
        today: Date,
        most: u32,
        act: &Act,
    ) -> Result<bool> {
        let mut transaction = self.begin_on_hook(hook, act, AuditAction::AddWebhook).await?;
        let club = hook.club.map(|club| club.0);
        // This locks the club's row, so that two requests can't both take its last place.
        execute!(transaction, "UPDATE clubs SET name = name WHERE id = $1", club)?;
        let added = execute!(
            transaction,
            "INSERT INTO webhooks (id, club, url, signing_key, format, language, events, state,
                 created_at, table_day)
             SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10
             WHERE (SELECT count(*) FROM webhooks WHERE club = $2 OR (club IS NULL AND $2 IS NULL)) < $11",
            hook.id.0,
            club,
            &hook.url,
            &hook.signing_key,
            word(&hook.format),
            word(&hook.language),
            to_json(&hook.events),
            word(&hook.state),
            hook.created_at,
            today.to_string(),
            i64::from(most),
        )? == 1;
        if added {
            transaction.commit().await?;
        }
        Ok(added)
    }

    pub async fn change_webhook(&self, hook: &Hook, to: &WebhookChange, act: &Act) -> Result<()> {
        let mut transaction = self.begin_on_hook(hook, act, AuditAction::ChangeWebhook).await?;
        let sql =
            "UPDATE webhooks SET language = coalesce($2, language), events = coalesce($3, events)
                   WHERE id = $1";
        let (language, events) = (to.language.as_ref().map(word), to.events.as_ref().map(to_json));
        execute!(transaction, sql, hook.id.0, &language, &events)?;
        match to.on {
            Some(true) => {
                let sql = "UPDATE webhooks SET state = $2, is_failing = FALSE
                           WHERE id = $1 AND state <> $2";
                execute!(transaction, sql, hook.id.0, word(&WebhookState::On))?;
            }
            Some(false) => {
                deliveries::switch_off(&mut transaction, hook.id, WebhookState::Off).await?;
            }
            None => {}
        }
        Ok(transaction.commit().await?)
    }

    pub async fn delete_webhook(&self, hook: &Hook, act: &Act) -> Result<()> {
        let mut transaction = self.begin_on_hook(hook, act, AuditAction::DeleteWebhook).await?;
        execute!(transaction, "DELETE FROM webhooks WHERE id = $1", hook.id.0)?;
        Ok(transaction.commit().await?)
    }

    /// The server's own hooks take an admin's rights, so what is done to them is audited.
    async fn begin_on_hook(
        &self,
        hook: &Hook,
        act: &Act,
        action: AuditAction,
    ) -> Result<Transaction> {
        if hook.club.is_some() {
            return Ok(self.database.begin().await?);
        }
        let mut transaction = self.begin_locking_accounts().await?;
        audit::record(&mut transaction, act, action, None, Some(hook.id.to_string())).await?;
        Ok(transaction)
    }
}
