//! `minefield health`: a container's health check, in an image that has no curl.

use std::io::{Read, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, TcpStream};
use std::time::Duration;

use anyhow::{Context, ensure};

use super::serve::DEFAULT_LISTEN;
use crate::base::limits;

/// Long enough for the server to say that its database doesn't answer.
const WAIT: Duration = limits::DATABASE_WAIT.saturating_add(Duration::from_secs(2));

#[derive(clap::Args)]
pub struct Args {
    /// The address and port that the server listens on
    #[arg(long, env = "MINEFIELD_LISTEN", value_name = "ADDR", default_value = DEFAULT_LISTEN)]
    listen: SocketAddr,
}

pub fn run(Args { listen: mut address }: Args) -> anyhow::Result<()> {
    match address.ip() {
        IpAddr::V4(Ipv4Addr::UNSPECIFIED) => address.set_ip(Ipv4Addr::LOCALHOST.into()),
        IpAddr::V6(Ipv6Addr::UNSPECIFIED) => address.set_ip(Ipv6Addr::LOCALHOST.into()),
        _ => {}
    }
    let reply = ask(address).with_context(|| format!("no server answers at {address}"))?;
    let (head, body) = reply.split_once("\r\n\r\n").unwrap_or_default();
    ensure!(head.split(' ').nth(1) == Some("200"), "the server isn't ready: {body}");
    Ok(())
}

fn ask(address: SocketAddr) -> std::io::Result<String> {
    let mut stream = TcpStream::connect_timeout(&address, WAIT)?;
    stream.set_read_timeout(Some(WAIT))?;
    stream.write_all(b"GET /readyz HTTP/1.0\r\n\r\n")?;
    let mut reply = Vec::new();
    match stream.take(4_096).read_to_end(&mut reply) {
        // A full server answers without reading, so its reply is followed by a reset.
        Err(error) if reply.is_empty() => Err(error),
        _ => Ok(String::from_utf8_lossy(&reply).into_owned()),
    }
}
