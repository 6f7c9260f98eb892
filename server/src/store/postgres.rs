//! Connections to Postgres, with a limit on every wait.
//!
//! In a failover, connections can fall silent without closing. The pool is deadpool's, because
//! sqlx's own pings each returned connection with no timeout, and so would keep those for ever.

use std::io;
use std::time::Duration;

use deadpool::managed::{self, Metrics, Object, PoolError, RecycleError, RecycleResult};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, Connection, PgConnection, Row};
use tokio::time::{Instant, sleep, timeout, timeout_at};

use crate::base::limits;
use crate::base::limits::DATABASE_WAIT;

/// Far longer than any statement needs, and short enough to serve again within 30 s of a failover.
const STATEMENT_WAIT: Duration = Duration::from_secs(15);
/// An idle connection that is slower than this is replaced, in time to renew a node's lease.
const IDLE_CHECK_WAIT: Duration = Duration::from_secs(1);
/// Replacing connections now and then frees what Postgres has cached for them.
const CONNECTION_LIFE: Duration = Duration::from_secs(30 * 60);
const CONNECT_PAUSE: Duration = Duration::from_millis(100);
/// Trying stops this long before the wait ends, so that the error is the cause and not a timeout.
const LAST_TRY: Duration = Duration::from_secs(1);

/// Opens connections, and checks each before it is used again.
#[derive(Clone)]
pub struct Connector(PgConnectOptions);

impl Connector {
    pub fn new(url: &str) -> sqlx::Result<Self> {
        // PgBouncer refuses this setting, and it has no effect on values sent in binary.
        Ok(Self(url.parse::<PgConnectOptions>()?.extra_float_digits(None)))
    }

    /// Waits a few seconds for a server that is starting.
    pub async fn connect(&self) -> io::Result<PgConnection> {
        let give_up_at = Instant::now() + DATABASE_WAIT;
        let cause = loop {
            match timeout_at(give_up_at, self.0.connect()).await {
                Ok(Ok(connection)) => return Ok(connection),
                Ok(Err(error)) if may_pass(&error) && Instant::now() + LAST_TRY < give_up_at => {
                    sleep(CONNECT_PAUSE).await;
                }
                Ok(Err(sqlx::Error::Io(error))) => break error.to_string(),
                Ok(Err(error)) => break error.to_string(),
                Err(_) => break no_answer_in(DATABASE_WAIT),
            }
        };
        Err(io::Error::other(format!("can't connect to Postgres at {}: {cause}", self.address())))
    }

    fn address(&self) -> String {
        match self.0.get_socket() {
            Some(folder) => folder.display().to_string(),
            None => format!("{}:{}", self.0.get_host(), self.0.get_port()),
        }
    }
}

fn may_pass(error: &sqlx::Error) -> bool {
    const TOO_MANY_CONNECTIONS: &str = "53300";
    const STARTING_UP: &str = "57P03";
    match error {
        sqlx::Error::Io(error) => error.kind() == io::ErrorKind::ConnectionRefused,
        sqlx::Error::Database(error) => {
            matches!(error.code().as_deref(), Some(TOO_MANY_CONNECTIONS | STARTING_UP))
        }
        _ => false,
    }
}

impl managed::Manager for Connector {
    type Type = PgConnection;
    type Error = sqlx::Error;

    async fn create(&self) -> sqlx::Result<PgConnection> {
        Ok(self.connect().await?)
    }

    /// A read-only connection serves only once, as it may stay so after writes have come back.
    async fn recycle(
        &self,
        connection: &mut PgConnection,
        metrics: &Metrics,
    ) -> RecycleResult<sqlx::Error> {
        let asking = sqlx::raw_sql("SHOW transaction_read_only").fetch_one(connection);
        let is_writable = within(IDLE_CHECK_WAIT, asking).await?.try_get::<&str, _>(0)? == "off";
        match is_writable && metrics.age() < CONNECTION_LIFE {
            true => Ok(()),
            false => Err(RecycleError::message("it is read-only or old")),
        }
    }
}

#[derive(Clone)]
pub struct Pool(managed::Pool<Connector>);

impl Pool {
    /// Opens connections as they are needed.
    pub fn new(connector: Connector, size: usize) -> Self {
        let pool = managed::Pool::builder(connector).max_size(size).build();
        Self(pool.expect("only deadpool's own timeouts can fail this, and none is set"))
    }

    pub fn connector(&self) -> Connector {
        self.0.manager().clone()
    }

    async fn borrow(&self) -> sqlx::Result<Borrowed> {
        let cause = match timeout(DATABASE_WAIT, self.0.get()).await {
            Ok(Ok(connection)) => {
                return Ok(Borrowed { connection: Some(connection), in_transaction: false });
            }
            Ok(Err(PoolError::Backend(error))) => return Err(error),
            Ok(Err(_)) => return Err(sqlx::Error::PoolClosed),
            Err(_) => no_answer_in(DATABASE_WAIT),
        };
        let address = self.0.manager().address();
        Err(io::Error::other(format!("no connection to Postgres at {address}: {cause}")).into())
    }

    pub async fn begin(&self) -> sqlx::Result<Transaction> {
        // A process that is paused in a transaction must not hold its locks past its lease.
        const _: () = assert!(limits::LEASE.as_millis() == 3_000, "change the timeout too");
        let begin = "BEGIN; SET LOCAL idle_in_transaction_session_timeout = '3s'";
        let mut borrowed = self.borrow().await?;
        borrowed.in_transaction = true;
        in_time(sqlx::raw_sql(begin).execute(borrowed.connection())).await?;
        Ok(Transaction(borrowed))
    }

    pub async fn close(&self) {
        let idle = self.0.retain(|_, _| false).removed;
        self.0.close();
        // It is only a courtesy, which keeps warnings out of Postgres's log.
        futures_util::future::join_all(idle.into_iter().map(Connection::close)).await;
    }
}

/// A connection that goes back to its pool when dropped, but only if it answers.
pub struct Borrowed {
    /// `None` only while this is dropped.
    connection: Option<Object<Connector>>,
    in_transaction: bool,
}

impl Borrowed {
    fn connection(&mut self) -> &mut PgConnection {
        self.connection.as_mut().expect("only dropping takes it")
    }
}

impl Drop for Borrowed {
    fn drop(&mut self) {
        let Some(connection) = self.connection.take() else { return };
        match tokio::runtime::Handle::try_current() {
            Ok(runtime) => drop(runtime.spawn(give_back(connection, self.in_transaction))),
            Err(_) => drop(Object::take(connection)),
        }
    }
}

/// A statement whose caller has gone may still be running, and keeps its place in the pool meanwhile.
async fn give_back(mut connection: Object<Connector>, in_transaction: bool) {
    let settling = async {
        match in_transaction {
            true => sqlx::raw_sql("ROLLBACK").execute(&mut *connection).await.map(drop),
            false => connection.ping().await,
        }
    };
    if let Err(error) = within(DATABASE_WAIT, settling).await {
        tracing::warn!(%error, "closing a connection to Postgres");
        drop(Object::take(connection));
    }
}

/// Rolls back if it is dropped.
pub struct Transaction(Borrowed);

impl Transaction {
    pub fn target(&mut self) -> Target<'_> {
        Target::Transaction(self.0.connection())
    }

    pub async fn commit(mut self) -> sqlx::Result<()> {
        in_time(sqlx::raw_sql("COMMIT").execute(self.0.connection())).await?;
        self.0.in_transaction = false;
        Ok(())
    }
}

/// Where a statement runs.
pub enum Target<'a> {
    Pool(&'a Pool),
    Transaction(&'a mut PgConnection),
}

impl<'a> Target<'a> {
    /// A connection that comes from the pool is kept in `borrowed`.
    pub async fn connection(
        self,
        borrowed: &'a mut Option<Borrowed>,
    ) -> sqlx::Result<&'a mut PgConnection> {
        Ok(match self {
            Self::Pool(pool) => borrowed.insert(pool.borrow().await?).connection(),
            Self::Transaction(connection) => connection,
        })
    }
}

/// Runs one statement, and fails if Postgres doesn't answer it.
pub async fn in_time<T>(statement: impl Future<Output = sqlx::Result<T>>) -> sqlx::Result<T> {
    within(STATEMENT_WAIT, statement).await
}

pub async fn within<T>(
    wait: Duration,
    work: impl Future<Output = sqlx::Result<T>>,
) -> sqlx::Result<T> {
    let timed_out = |_| io::Error::new(io::ErrorKind::TimedOut, no_answer_in(wait));
    timeout(wait, work).await.map_err(timed_out)?
}

fn no_answer_in(wait: Duration) -> String {
    format!("no answer in {} s", wait.as_secs())
}
