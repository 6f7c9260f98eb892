//! The limits on one address, and on all of them together.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use minefield_protocol::{ErrorCode, Refusal};

use super::App;
use super::gate::Gate;
use super::problem::{ApiError, ApiResult, unavailable};
use crate::Config;
use crate::clock::Clock;
use crate::limits::{self, Rate};

const SWEEP_EVERY: Duration = Duration::from_secs(10);
/// Stands for every address that found the table full.
const OVERFLOW: IpAddr = IpAddr::V6(Ipv6Addr::from_bits(u128::MAX));

/// What an address may do only so often.
#[derive(Clone, Copy, PartialEq)]
pub enum Budget {
    Requests,
    Players,
    Rooms,
    Joins,
    WrongLinks,
    Recovery,
    Analysis,
}

impl Budget {
    fn rate(self) -> &'static Rate {
        match self {
            Self::Requests => &limits::REQUEST_RATE,
            Self::Players => &limits::PLAYER_RATE,
            Self::Rooms => &limits::ROOM_RATE,
            Self::Joins => &limits::JOIN_RATE,
            Self::WrongLinks => &limits::WRONG_LINK_RATE,
            Self::Recovery => &limits::RECOVERY_RATE,
            Self::Analysis => &limits::ANALYSIS_RATE,
        }
    }
}

/// What an address may have only so many of.
#[derive(Clone, Copy)]
pub enum Holding {
    Connection,
    Socket,
}

impl Holding {
    fn limit(self) -> (&'static str, usize) {
        match self {
            Self::Connection => ("connections", limits::CONNECTIONS_OF_ADDRESS),
            Self::Socket => ("sockets", limits::SOCKETS_OF_ADDRESS),
        }
    }
}

#[derive(Default)]
struct Account {
    gates: Vec<(Budget, Gate)>,
    held: [usize; 2],
    /// Its last wrong link was past the limit, and must be paid for before it tries another.
    owes_for_link: bool,
    /// When all its budgets will be whole again, so that forgetting it gives nothing away.
    rested_at: Duration,
}

impl Account {
    fn spend(&mut self, budget: Budget, clock: &Clock) -> Result<(), Refusal> {
        let rate = budget.rate();
        self.rested_at = self.rested_at.max(clock.steady() + rate.interval() * rate.burst);
        let known = self.gates.iter().position(|(kind, _)| *kind == budget);
        let index = known.unwrap_or_else(|| {
            self.gates.push((budget, Gate::new(rate, clock)));
            self.gates.len() - 1
        });
        self.gates[index].1.pass()
    }
}

#[derive(Default)]
struct Ledger {
    accounts: HashMap<IpAddr, Account>,
    held: [usize; 2],
    swept_at: Duration,
}

impl Ledger {
    /// The account for an address, and the key that it is under.
    fn account(&mut self, key: IpAddr, now: Duration) -> (IpAddr, &mut Account) {
        if now >= self.swept_at + SWEEP_EVERY {
            self.swept_at = now;
            self.accounts.retain(|_, account| account.held != [0; 2] || account.rested_at > now);
        }
        let fits = self.accounts.len() < limits::ADDRESSES || self.accounts.contains_key(&key);
        let key = if fits { key } else { OVERFLOW };
        (key, self.accounts.entry(key).or_default())
    }
}

pub struct Visitors {
    ledger: Mutex<Ledger>,
    clock: Clock,
    rate_limits: bool,
    max_sockets: usize,
    all_players: Gate,
    all_rooms: Gate,
    warnings: Gate,
}

impl Visitors {
    pub fn new(config: &Config) -> Self {
        Self {
            ledger: Mutex::default(),
            clock: config.clock.clone(),
            rate_limits: config.rate_limits,
            max_sockets: config.max_sockets,
            all_players: Gate::new(&limits::ALL_PLAYERS_RATE, &config.clock),
            all_rooms: Gate::new(&limits::ALL_ROOMS_RATE, &config.clock),
            warnings: Gate::new(&limits::WARNING_RATE, &config.clock),
        }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn at(self: &Arc<Self>, ip: IpAddr) -> Visitor {
        let key = match ip.to_canonical() {
            // One household has a whole /64 to choose from.
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        };
        Visitor { visitors: self.clone(), key: self.rate_limits.then_some(key) }
    }

    /// A trusted proxy speaks for many, so only the totals apply to it.
    pub(super) fn proxy(self: &Arc<Self>) -> Visitor {
        Visitor { visitors: self.clone(), key: None }
    }

    pub(super) fn sockets(&self) -> usize {
        self.ledger().held[Holding::Socket as usize]
    }

    /// Whether to log something that strangers can cause at will.
    pub(super) fn may_warn(&self) -> bool {
        self.warnings.pass().is_ok()
    }
}

/// The address that a request comes from, as far as limits go.
#[derive(Clone)]
pub struct Visitor {
    visitors: Arc<Visitors>,
    /// None if no per-address limit applies.
    key: Option<IpAddr>,
}

impl Visitor {
    fn with_account(
        &self,
        check: impl FnOnce(&mut Account, &Clock) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let clock = &self.visitors.clock;
        self.key.map_or(Ok(()), |key| {
            check(self.visitors.ledger().account(key, clock.steady()).1, clock)
        })
    }

    pub fn spend(&self, budget: Budget) -> Result<(), Refusal> {
        self.with_account(|account, clock| {
            account.spend(budget, clock)?;
            match budget {
                Budget::Players => self.visitors.all_players.pass(),
                Budget::Rooms => self.visitors.all_rooms.pass(),
                _ => Ok(()),
            }
        })
    }

    /// Past the limit even a right link is refused, or the answer would still tell them apart.
    pub fn check_may_try_link(&self) -> Result<(), Refusal> {
        self.with_account(|account, clock| {
            if account.owes_for_link {
                account.spend(Budget::WrongLinks, clock)?;
                account.owes_for_link = false;
            }
            Ok(())
        })
    }

    pub fn count_wrong_link(&self) -> Result<(), Refusal> {
        self.with_account(|account, clock| {
            account.spend(Budget::WrongLinks, clock).inspect_err(|_| account.owes_for_link = true)
        })
    }

    pub fn hold(&self, holding: Holding) -> Result<Place, Refusal> {
        let Visitors { max_sockets, clock, .. } = &*self.visitors;
        let (what, most) = holding.limit();
        let mut ledger = self.visitors.ledger();
        if ledger.held[holding as usize] >= *max_sockets {
            let message = format!("the server is full: it takes {max_sockets} {what} at once");
            return Err(Refusal::new(ErrorCode::ServerFull, message).with_most(*max_sockets));
        }
        let mut holder = self.clone();
        if let Some((key, account)) = self.key.map(|key| ledger.account(key, clock.steady())) {
            if account.held[holding as usize] >= most {
                let message = format!("too many {what} from your address: the limit is {most}");
                return Err(Refusal::new(ErrorCode::RateLimited, message).with_most(most));
            }
            account.held[holding as usize] += 1;
            holder.key = Some(key);
        }
        ledger.held[holding as usize] += 1;
        Ok(Place { holder, holding })
    }
}

impl FromRequestParts<App> for Visitor {
    type Rejection = ApiError;

    /// The guard has put it there.
    async fn from_request_parts(parts: &mut Parts, _: &App) -> ApiResult<Self> {
        parts.extensions.get().cloned().ok_or_else(|| unavailable().into())
    }
}

/// One connection or socket, which counts until this is dropped.
pub struct Place {
    holder: Visitor,
    holding: Holding,
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut ledger = self.holder.visitors.ledger();
        ledger.held[self.holding as usize] -= 1;
        if let Some(account) = self.holder.key.and_then(|key| ledger.accounts.get_mut(&key)) {
            account.held[self.holding as usize] -= 1;
        }
    }
}

#[cfg(test)]
mod tests;
