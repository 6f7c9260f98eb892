//! Where the server can be reached, read from the machine's interfaces. Nothing is contacted.

use std::net::{IpAddr, SocketAddr};

/// The address for the person at this machine.
pub fn local_url(bound: SocketAddr) -> String {
    if bound.ip().is_unspecified() || bound.ip() == IpAddr::from([127, 0, 0, 1]) {
        format!("http://localhost:{}/", bound.port())
    } else {
        format!("http://{bound}/")
    }
}

/// The addresses for others on the network, likeliest first.
pub fn lan_urls(bound: SocketAddr) -> Vec<String> {
    let mut interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    interfaces.retain(|interface| {
        let ip = interface.ip();
        let is_served = ip == bound.ip() || (bound.ip().is_unspecified() && ip.is_ipv4());
        is_served && !interface.is_loopback() && !interface.is_link_local()
    });
    interfaces
        .sort_by_key(|interface| (is_virtual(&interface.name), !is_home_network(interface.ip())));
    let url = |interface: &if_addrs::Interface| {
        format!("http://{}/", SocketAddr::new(interface.ip(), bound.port()))
    };
    interfaces.iter().map(url).collect()
}

/// Bridges to containers and virtual machines, which a friend's phone can't reach.
fn is_virtual(interface: &str) -> bool {
    ["docker", "br-", "veth", "virbr", "vbox", "vmnet", "vEthernet"]
        .iter()
        .any(|prefix| interface.starts_with(prefix))
}

fn is_home_network(ip: IpAddr) -> bool {
    matches!(ip, IpAddr::V4(ip) if ip.is_private())
}
