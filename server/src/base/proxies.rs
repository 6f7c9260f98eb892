//! Who is really asking, when a reverse proxy passes the request on.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::HeaderMap;
use ipnet::IpNet;

pub const FORWARDED_FOR: &str = "x-forwarded-for";

/// The addresses whose forwarded headers count.
#[derive(Clone, Debug, Default)]
pub struct Proxies(Vec<IpNet>);

impl FromStr for Proxies {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        let parse = |item: &str| {
            let range = item.parse().or_else(|_| item.parse::<IpAddr>().map(IpNet::from));
            range
                .map_err(|_| format!("{item} is neither an IP address nor a range like 10.0.0.0/8"))
        };
        let items = list.split(',').map(str::trim).filter(|item| !item.is_empty());
        items.map(parse).collect::<Result<_, _>>().map(Self)
    }
}

impl Proxies {
    pub(crate) fn include(&self, ip: IpAddr) -> bool {
        self.0.iter().any(|range| range.contains(&ip.to_canonical()))
    }

    /// Each proxy appends the address that it saw, so the list is read from its end, and only as
    /// far as trusted proxies wrote it. Anything before that is the client's own claim.
    pub(crate) fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all(FORWARDED_FOR).into_iter().rev();
        let hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
        let mut client = peer;
        for hop in hops {
            match parse_hop(hop) {
                Some(earlier) if self.include(client) => client = earlier,
                _ => break,
            }
        }
        client
    }
}

/// Some proxies add the port.
fn parse_hop(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().ok().or_else(|| Some(hop.parse::<SocketAddr>().ok()?.ip()))
}
