//! The limits on one address or player, and on all of them together.

mod budget;
mod limiter;

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::Duration;

use minefield_protocol::{ErrorCode, PlayerId, Refusal};
use parking_lot::{Mutex, MutexGuard};
use quick_cache::sync::Cache;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub use self::budget::Budget;
pub use self::limiter::RateLimiter;
use super::clock::Clock;
use super::limits;

const SWEEP_EVERY: Duration = Duration::from_secs(10);
/// Stands for every address that found the table full.
const OVERFLOW: IpAddr = IpAddr::V6(Ipv6Addr::from_bits(u128::MAX));

/// What an address may have served only so many of at once. The rest wait their turn.
#[derive(Clone, Copy)]
pub enum Queue {
    Reads,
    Analyses,
    Uploads,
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
    /// Each with the moment at which it will be whole again.
    limiters: Vec<(Budget, RateLimiter, Duration)>,
    held: [usize; 2],
    queues: [Option<Arc<Semaphore>>; 3],
    /// This address tried too many bad links. Its joins are refused until the limit refills.
    owes_for_link: bool,
}

impl Account {
    fn spend(&mut self, budget: Budget, count: u32, clock: &Clock) -> Result<(), Refusal> {
        let known = self.limiters.iter().position(|(kind, ..)| *kind == budget);
        let index = known.unwrap_or_else(|| {
            self.limiters.push((budget, RateLimiter::new(budget.rate(), clock), Duration::ZERO));
            self.limiters.len() - 1
        });
        let (_, limiter, whole_at) = &mut self.limiters[index];
        limiter.pass_many(count)?;
        *whole_at = clock.monotonic().max(*whole_at) + budget.rate().interval() * count;
        match budget.stored_bytes() {
            0 => Ok(()),
            bytes => self.spend(Budget::Storage, count.saturating_mul(bytes), clock),
        }
    }

    /// Whether all its budgets are full and it holds nothing, so that it can be forgotten.
    fn is_at_rest(&self, now: Duration) -> bool {
        self.held == [0; 2]
            && self.limiters.iter().all(|&(.., whole_at)| whole_at <= now)
            && self.queues.iter().flatten().all(|queue| Arc::strong_count(queue) == 1)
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
            self.accounts.retain(|_, account| !account.is_at_rest(now));
        }
        let fits = self.accounts.len() < limits::ADDRESSES || self.accounts.contains_key(&key);
        let key = if fits { key } else { OVERFLOW };
        (key, self.accounts.entry(key).or_default())
    }
}

pub struct AddressLimits {
    ledger: Mutex<Ledger>,
    clock: Clock,
    rate_limits: bool,
    max_sockets: usize,
    all_players: RateLimiter,
    all_rooms: RateLimiter,
    learners: Cache<PlayerId, Arc<RateLimiter>>,
    uploads: Arc<Semaphore>,
    warnings: RateLimiter,
}

impl AddressLimits {
    pub fn new(clock: &Clock, rate_limits: bool, max_sockets: usize) -> Self {
        Self {
            ledger: Mutex::default(),
            clock: clock.clone(),
            rate_limits,
            max_sockets,
            all_players: RateLimiter::new(&limits::ALL_PLAYERS_RATE, clock),
            all_rooms: RateLimiter::new(&limits::ALL_ROOMS_RATE, clock),
            learners: Cache::new(limits::LEARNERS),
            uploads: Semaphore::new(limits::UPLOADS).into(),
            warnings: RateLimiter::new(&limits::WARNING_RATE, clock),
        }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock()
    }

    pub fn at(self: &Arc<Self>, ip: IpAddr) -> ClientAddress {
        let key = match ip.to_canonical() {
            // One household has a whole /64 to choose from.
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        };
        ClientAddress { address_limits: self.clone(), key: self.rate_limits.then_some(key) }
    }

    /// A trusted proxy carries many clients, so only the server's totals apply to it.
    pub fn proxy(self: &Arc<Self>) -> ClientAddress {
        ClientAddress { address_limits: self.clone(), key: None }
    }

    /// For a room, which knows only a [`ClientAddress::address`], perhaps from another node.
    pub fn spend(
        self: &Arc<Self>,
        address: Option<IpAddr>,
        budget: Budget,
        count: u32,
    ) -> Result<(), Refusal> {
        let client = address.map_or_else(|| self.proxy(), |address| self.at(address));
        client.with_account(|account, clock| account.spend(budget, count, clock))
    }

    /// Kept for each player, so that one pupil can't use up what a classroom's address may ask.
    pub fn spend_on_learning(&self, player: PlayerId) -> Result<(), Refusal> {
        if !self.rate_limits {
            return Ok(());
        }
        let fresh = || Ok(Arc::new(RateLimiter::new(&limits::LEARNING_RATE, &self.clock)));
        self.learners.get_or_insert_with::<_, Refusal>(&player, fresh)?.pass()
    }

    pub fn sockets(&self) -> usize {
        self.ledger().held[Holding::Socket as usize]
    }

    /// Whether to log something that strangers can cause at will.
    pub fn may_warn(&self) -> bool {
        self.warnings.pass().is_ok()
    }
}

/// The address that a request comes from, as far as limits go.
#[derive(Clone)]
pub struct ClientAddress {
    address_limits: Arc<AddressLimits>,
    /// None if no per-address limit applies.
    key: Option<IpAddr>,
}

impl ClientAddress {
    pub fn address(&self) -> Option<IpAddr> {
        self.key
    }

    fn with_account(
        &self,
        check: impl FnOnce(&mut Account, &Clock) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let clock = &self.address_limits.clock;
        self.key.map_or(Ok(()), |key| {
            check(self.address_limits.ledger().account(key, clock.monotonic()).1, clock)
        })
    }

    pub fn spend(&self, budget: Budget) -> Result<(), Refusal> {
        self.with_account(|account, clock| {
            account.spend(budget, 1, clock)?;
            match budget {
                Budget::Players => self.address_limits.all_players.pass(),
                Budget::Rooms => self.address_limits.all_rooms.pass(),
                _ => Ok(()),
            }
        })
    }

    /// Past the limit even a valid link is refused, or guessing could go on by the different replies.
    pub fn check_may_try_link(&self) -> Result<(), Refusal> {
        self.with_account(|account, clock| {
            if account.owes_for_link {
                account.spend(Budget::WrongLinks, 1, clock)?;
                account.owes_for_link = false;
            }
            Ok(())
        })
    }

    pub fn count_wrong_link(&self) -> Result<(), Refusal> {
        self.with_account(|account, clock| {
            account
                .spend(Budget::WrongLinks, 1, clock)
                .inspect_err(|_| account.owes_for_link = true)
        })
    }

    /// Waits for this address's turn, which lasts until the result is dropped.
    pub async fn wait_in(&self, queue: Queue) -> Option<OwnedSemaphorePermit> {
        let at_once = match queue {
            Queue::Reads => limits::READS_OF_ADDRESS,
            Queue::Analyses => limits::ANALYSES_OF_ADDRESS,
            Queue::Uploads => limits::UPLOADS_OF_ADDRESS,
        };
        let turns = {
            let mut ledger = self.address_limits.ledger();
            let (_, account) = ledger.account(self.key?, self.address_limits.clock.monotonic());
            account.queues[queue as usize]
                .get_or_insert_with(|| Semaphore::new(at_once).into())
                .clone()
        };
        turns.acquire_owned().await.ok()
    }

    /// Waits for this address's turn, and then for one of the server's.
    pub async fn wait_to_upload(&self) -> [Option<OwnedSemaphorePermit>; 2] {
        let own = self.wait_in(Queue::Uploads).await;
        [own, self.address_limits.uploads.clone().acquire_owned().await.ok()]
    }

    pub fn hold(&self, holding: Holding) -> Result<Place, Refusal> {
        let AddressLimits { max_sockets, clock, .. } = &*self.address_limits;
        let (what, most) = holding.limit();
        let mut ledger = self.address_limits.ledger();
        if ledger.held[holding as usize] >= *max_sockets {
            let message = format!("the server is full: it takes {max_sockets} {what} at once");
            return Err(Refusal::new(ErrorCode::ServerFull, message).with_most(*max_sockets));
        }
        let mut holder = self.clone();
        if let Some((key, account)) = self.key.map(|key| ledger.account(key, clock.monotonic())) {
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

/// One connection or socket, which counts until this is dropped.
pub struct Place {
    holder: ClientAddress,
    holding: Holding,
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut ledger = self.holder.address_limits.ledger();
        ledger.held[self.holding as usize] -= 1;
        if let Some(account) = self.holder.key.and_then(|key| ledger.accounts.get_mut(&key)) {
            account.held[self.holding as usize] -= 1;
        }
    }
}

#[cfg(test)]
mod tests;
