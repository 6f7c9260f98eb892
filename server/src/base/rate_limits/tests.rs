//! The limits that take more addresses or sockets to reach than a test can open.

use std::net::Ipv4Addr;

use super::*;

fn address_limits() -> Arc<AddressLimits> {
    Arc::new(AddressLimits::new(&Clock::manual(0), true, limits::SOCKETS))
}

fn nth(address_limits: &Arc<AddressLimits>, n: usize) -> ClientAddress {
    address_limits.at(Ipv4Addr::from_bits(n as u32).into())
}

#[test]
fn the_table_of_addresses_is_bounded_and_forgets_only_the_rested() {
    let address_limits = address_limits();
    let _socket = nth(&address_limits, 0).hold(Holding::Socket).unwrap();
    let served = (0..2 * limits::ADDRESSES)
        .filter(|&n| nth(&address_limits, n).spend(Budget::Requests).is_ok())
        .count();
    assert_eq!(served, limits::ADDRESSES + 2_000);
    assert_eq!(address_limits.ledger().accounts.len(), limits::ADDRESSES + 1);

    (0..10).for_each(|_| nth(&address_limits, 1).spend(Budget::Players).unwrap());
    address_limits.clock.advance(20_000);
    nth(&address_limits, 2).spend(Budget::Requests).unwrap();
    assert_eq!(address_limits.ledger().accounts.len(), 3);
}

#[test]
fn new_players_and_rooms_are_limited_in_all() {
    let address_limits = address_limits();
    for budget in [Budget::Players, Budget::Rooms] {
        (0..10_000).for_each(|n| nth(&address_limits, n).spend(budget).unwrap());
        let refusal = nth(&address_limits, 10_000).spend(budget).unwrap_err();
        assert!(refusal.message.contains("on this server"), "{refusal}");
    }
}

#[test]
fn an_address_holds_only_so_many_and_gets_each_place_back() {
    let address_limits = address_limits();
    for (holding, most) in [(Holding::Socket, 1_000), (Holding::Connection, 2_000)] {
        let mut places: Vec<_> =
            (0..most).map(|_| nth(&address_limits, 1).hold(holding).unwrap()).collect();
        assert_eq!(nth(&address_limits, 1).hold(holding).err().unwrap().most, Some(most));
        assert!(nth(&address_limits, 2).hold(holding).is_ok());
        places.pop();
        assert!(nth(&address_limits, 1).hold(holding).is_ok());
    }
    assert_eq!(address_limits.ledger().held, [0, 0]);
}

#[test]
fn without_rate_limits_one_address_can_be_a_whole_load_test() {
    let address_limits = Arc::new(AddressLimits::new(&Clock::default(), false, limits::SOCKETS));
    let client = nth(&address_limits, 1);
    let arrive = |_| {
        client.spend(Budget::Players).and(client.spend(Budget::Joins)).unwrap();
        [Holding::Connection, Holding::Socket].map(|holding| client.hold(holding).unwrap())
    };
    let _places: Vec<_> = (0..15_000).map(arrive).collect();
    assert_eq!(address_limits.sockets(), 15_000);
    assert!(address_limits.ledger().accounts.is_empty());
}

#[test]
fn an_address_stores_a_gigabyte_a_day_however_it_goes_about_it() {
    let address_limits = address_limits();
    let address = nth(&address_limits, 1).address();
    let mut stored = 0_u64;
    for _ in 0..2 * 24 * 60 {
        for (budget, count) in
            [(Budget::Moves, 60_000), (Budget::Commands, 3_000), (Budget::Starts, 1_200)]
        {
            if address_limits.spend(address, budget, count).is_ok() {
                stored += u64::from(count * budget.stored_bytes());
            }
        }
        address_limits.clock.advance(60_000);
    }
    // Two days and the burst.
    assert!((2_900_000_000..=3_000_000_000).contains(&stored), "{stored}");
    assert!(nth(&address_limits, 2).spend(Budget::Commands).is_ok());
}

#[tokio::test]
async fn an_address_waits_behind_its_own_requests_and_nobody_elses() {
    use futures_util::FutureExt;
    let address_limits = address_limits();
    let turn = async |n| nth(&address_limits, n).wait_in(Queue::Analyses).await;
    let mut taken = vec![turn(1).await, turn(1).await];
    assert!(turn(1).now_or_never().is_none());
    assert!(turn(2).now_or_never().is_some());
    taken.pop();
    assert!(turn(1).now_or_never().is_some());
}
