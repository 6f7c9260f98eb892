//! `minefield invite`.

use anyhow::anyhow;
use minefield_protocol::ServerRole;

use super::database::DatabaseArg;
use super::moderate::ReasonArg;
use crate::base::limits;
use crate::base::public_url::PublicUrl;
use crate::store::Store;

#[derive(clap::Args)]
pub struct Args {
    /// Make whoever opens it an admin. They keep their player, if they have one
    #[arg(long)]
    admin: bool,

    /// The address that the link begins with [default: that of the server which started last]
    #[arg(long, env = "MINEFIELD_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,

    #[command(flatten)]
    reason: ReasonArg,

    #[command(flatten)]
    database: DatabaseArg,
}

#[tokio::main(flavor = "current_thread")]
pub async fn run(Args { admin, public_url, reason, database }: Args) -> anyhow::Result<()> {
    // A compose file passes an unset variable as an empty one.
    let given = public_url.filter(|url| !url.trim().is_empty()).map(|url| url.parse::<PublicUrl>());
    let given = given.transpose().map_err(|cause| anyhow!("--public-url: {cause}"))?;
    let (role, act) = (if admin { ServerRole::Admin } else { ServerRole::Member }, reason.act()?);

    let store = Store::open(&database.url()).await?;
    let served_at = store.site_url().await;
    let invite = store.create_invite(role, 1, limits::USUAL_INVITE_HOURS, &act).await;
    store.close().await;
    let (served_at, code) = (served_at?, invite?.code);
    if served_at.is_none() {
        eprintln!(
            "note: no server has started on this database. If yours is running, give its \
             --database-url, or the link won't work"
        );
    }
    let root = given.map(|url| url.to_string()).or(served_at);
    println!("{}invite#{code}", root.as_deref().unwrap_or("http://localhost:8080/"));
    Ok(())
}
