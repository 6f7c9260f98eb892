//! A TCP proxy in front of Postgres whose connections can fall silent, as they do in a failover:
//! they stay open and carry nothing, while new ones work.

use std::sync::{Arc, Mutex};

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio_util::task::AbortOnDropHandle;
use url::Url;

/// When a connection falls silent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Silence {
    Never,
    Now,
    /// Its next query is lost.
    InQuery,
    /// Its next query is answered, and whatever it sends after that is lost.
    AfterQuery,
    /// What `AfterQuery` becomes once that query has passed.
    AtNextMessage,
}

type Link = Arc<Mutex<Silence>>;

pub struct Proxy {
    /// The same database, through the proxy.
    pub url: String,
    links: Arc<Mutex<Vec<Link>>>,
    _accepting: AbortOnDropHandle<()>,
}

impl Proxy {
    pub async fn start(database_url: &str) -> Self {
        let mut url = Url::parse(database_url).unwrap();
        let postgres = url.socket_addrs(|| Some(5432)).unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port())).unwrap();
        url.set_query(Some("sslmode=disable"));

        let links = Arc::<Mutex<Vec<Link>>>::default();
        let open_links = links.clone();
        let accepting = tokio::spawn(async move {
            loop {
                let (client, _) = listener.accept().await.unwrap();
                let server = TcpStream::connect(&*postgres).await.unwrap();
                let link = Arc::new(Mutex::new(Silence::Never));
                open_links.lock().unwrap().push(link.clone());
                let open_links = open_links.clone();
                tokio::spawn(async move {
                    // A reset ends a connection as a close does.
                    let _ = carry(client, server, &link).await;
                    open_links.lock().unwrap().retain(|other| !Arc::ptr_eq(other, &link));
                });
            }
        });
        Self { url: url.into(), links, _accepting: AbortOnDropHandle::new(accepting) }
    }

    /// Applies to the connections that are open now.
    pub fn silence(&self, when: Silence) {
        self.links.lock().unwrap().iter().for_each(|link| *link.lock().unwrap() = when);
    }

    pub fn count(&self, state: Silence) -> usize {
        self.links.lock().unwrap().iter().filter(|link| *link.lock().unwrap() == state).count()
    }
}

async fn carry(mut client: TcpStream, mut server: TcpStream, link: &Link) -> std::io::Result<()> {
    /// The first byte of the message that runs a prepared statement.
    const BIND: u8 = b'B';
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    loop {
        let mut bytes = Vec::with_capacity(64 * 1024);
        let mut reply = Vec::with_capacity(64 * 1024);
        let (receiver, bytes) = tokio::select! {
            read = client.read_buf(&mut bytes) => {
                read?;
                let mut state = link.lock().unwrap();
                *state = match (*state, bytes.first()) {
                    (Silence::InQuery, Some(&BIND)) | (Silence::AtNextMessage, _) => Silence::Now,
                    (Silence::AfterQuery, Some(&BIND)) => Silence::AtNextMessage,
                    (unchanged, _) => unchanged,
                };
                (&mut server, bytes)
            }
            read = server.read_buf(&mut reply) => (&mut client, read.map(|_| reply)?),
        };
        if *link.lock().unwrap() == Silence::Now {
            return std::future::pending().await;
        }
        if bytes.is_empty() {
            return Ok(());
        }
        receiver.write_all(&bytes).await?;
    }
}
