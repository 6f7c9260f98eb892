//! Where a webhook may lead. Anyone can make a club and name a URL, so without this check they could
//! have the server post to whatever only it can reach.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::str::FromStr;

use ipnet::{Ipv4Net, Ipv6Net};

use super::proxies::Proxies;

const fn v4(a: u8, b: u8, c: u8, prefix: u8) -> Ipv4Net {
    Ipv4Net::new_assert(Ipv4Addr::new(a, b, c, 0), prefix)
}

const fn v6(a: u16, b: u16, prefix: u8) -> Ipv6Net {
    Ipv6Net::new_assert(Ipv6Addr::new(a, b, 0, 0, 0, 0, 0, 0), prefix)
}

const SPECIAL_V4: [Ipv4Net; 15] = [
    v4(0, 0, 0, 8),       // This host
    v4(10, 0, 0, 8),      // Private
    v4(100, 64, 0, 10),   // Shared by a carrier, or a VPN
    v4(127, 0, 0, 8),     // Loopback
    v4(169, 254, 0, 16),  // Link-local, where clouds serve credentials
    v4(172, 16, 0, 12),   // Private
    v4(192, 0, 0, 24),    // Protocol assignments
    v4(192, 0, 2, 24),    // Documentation
    v4(192, 88, 99, 24),  // 6to4 relays
    v4(192, 168, 0, 16),  // Private
    v4(198, 18, 0, 15),   // Benchmarks
    v4(198, 51, 100, 24), // Documentation
    v4(203, 0, 113, 24),  // Documentation
    v4(224, 0, 0, 3),     // Multicast, reserved and broadcast
    // Azure's host agent, which looks public and is reachable only from within.
    Ipv4Net::new_assert(Ipv4Addr::new(168, 63, 129, 16), 32),
];

const GLOBAL_V6: Ipv6Net = v6(0x2000, 0, 3);
/// The ranges within [`GLOBAL_V6`] that aren't ordinary hosts.
const SPECIAL_V6: [Ipv6Net; 4] = [
    v6(0x2001, 0, 23),     // Protocol assignments, with Teredo's tunnels to IPv4
    v6(0x2001, 0xdb8, 32), // Documentation
    v6(0x2002, 0, 16),     // 6to4's tunnels to IPv4
    v6(0x3fff, 0, 20),     // Documentation
];
/// How a network with only IPv6 reaches the IPv4 address in the last 32 bits.
const NAT64: Ipv6Net = v6(0x64, 0xff9b, 96);

fn is_public(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => !SPECIAL_V4.iter().any(|range| range.contains(&ip)),
        IpAddr::V6(ip) if NAT64.contains(&ip) => {
            is_public(Ipv4Addr::from_bits(ip.to_bits() as u32).into())
        }
        IpAddr::V6(ip) => {
            GLOBAL_V6.contains(&ip) && !SPECIAL_V6.iter().any(|range| range.contains(&ip))
        }
    }
}

/// The public addresses, and those that the host has listed.
#[derive(Clone, Debug, Default)]
pub struct Destinations(Proxies);

impl FromStr for Destinations {
    type Err = String;

    fn from_str(list: &str) -> Result<Self, String> {
        list.parse().map(Self)
    }
}

impl Destinations {
    pub fn include(&self, ip: IpAddr) -> bool {
        is_public(ip) || self.0.include(ip)
    }
}
