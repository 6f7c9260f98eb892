//! How a server is set up.

use std::net::SocketAddr;
use std::time::Duration;

use minefield_game::calendar::Calendar;
use minefield_protocol::Access;

use crate::base::clock::Clock;
use crate::base::destinations::Destinations;
use crate::base::limits;
use crate::base::proxies::Proxies;
use crate::base::public_url::PublicUrl;
use crate::cluster::NatsConfig;
use crate::services::oidc::OidcConfig;

#[derive(Clone)]
pub struct Config {
    pub listen: SocketAddr,
    pub database_url: String,
    pub access: Access,
    /// Offers sign-in, under any access.
    pub oidc: Option<OidcConfig>,
    /// Makes this a node of a cluster.
    pub nats: Option<NatsConfig>,
    pub public_url: Option<PublicUrl>,
    /// Whether the machine's interfaces are those of the network, and not of a container.
    pub knows_lan: bool,
    pub trusted_proxies: Proxies,
    /// Other sites whose pages may play here.
    pub allowed_origins: Vec<PublicUrl>,
    /// Where webhooks may lead.
    pub webhook_allow: Destinations,
    /// How long a receiver may take to answer.
    pub webhook_wait: Duration,
    pub rate_limits: bool,
    pub max_sockets: usize,
    pub max_rooms: usize,
    pub clock: Clock,
    /// How long a request may take to send its headers, and then to be answered.
    pub header_wait: Duration,
    pub request_wait: Duration,
    /// Where days and weeks begin.
    pub calendar: Calendar,
    /// How long a socket may take to join, and then stay silent.
    pub join_wait: Duration,
    pub silence: Duration,
}

impl Config {
    pub fn new(listen: SocketAddr, database_url: String) -> Self {
        Self {
            listen,
            database_url,
            access: Access::Open,
            oidc: None,
            nats: None,
            public_url: None,
            knows_lan: true,
            trusted_proxies: Proxies::default(),
            allowed_origins: Vec::new(),
            webhook_allow: Destinations::default(),
            webhook_wait: limits::WEBHOOK_WAIT,
            rate_limits: true,
            max_sockets: limits::SOCKETS,
            max_rooms: limits::ROOMS,
            clock: Clock::default(),
            header_wait: limits::HEADER_WAIT,
            request_wait: limits::REQUEST_WAIT,
            calendar: Calendar::default(),
            join_wait: limits::JOIN_WAIT,
            silence: limits::SILENCE,
        }
    }
}
