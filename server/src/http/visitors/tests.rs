//! The limits that take more addresses or sockets to reach than a test can open.

use std::net::Ipv4Addr;

use super::*;

fn visitors() -> Arc<Visitors> {
    let config = Config::new(([127, 0, 0, 1], 0).into(), String::new());
    Arc::new(Visitors::new(&Config { clock: Clock::manual(0), ..config }))
}

fn nth(visitors: &Arc<Visitors>, n: usize) -> Visitor {
    visitors.at(Ipv4Addr::from_bits(n as u32).into())
}

#[test]
fn the_table_of_addresses_is_bounded_and_forgets_only_the_rested() {
    let visitors = visitors();
    let _socket = nth(&visitors, 0).hold(Holding::Socket).unwrap();
    let served = (0..2 * limits::ADDRESSES)
        .filter(|&n| nth(&visitors, n).spend(Budget::Requests).is_ok())
        .count();
    assert_eq!(served, limits::ADDRESSES + 2_000);
    assert_eq!(visitors.ledger().accounts.len(), limits::ADDRESSES + 1);

    nth(&visitors, 1).spend(Budget::Players).unwrap();
    visitors.clock.advance(20_000);
    nth(&visitors, 2).spend(Budget::Requests).unwrap();
    assert_eq!(visitors.ledger().accounts.len(), 3);
}

#[test]
fn new_players_and_rooms_are_limited_in_all() {
    let visitors = visitors();
    for budget in [Budget::Players, Budget::Rooms] {
        (0..10_000).for_each(|n| nth(&visitors, n).spend(budget).unwrap());
        let refusal = nth(&visitors, 10_000).spend(budget).unwrap_err();
        assert!(refusal.message.contains("on this server"), "{refusal}");
    }
}

#[test]
fn an_address_holds_only_so_many_and_gets_each_place_back() {
    let visitors = visitors();
    for (holding, most) in [(Holding::Socket, 1_000), (Holding::Connection, 2_000)] {
        let mut places: Vec<_> =
            (0..most).map(|_| nth(&visitors, 1).hold(holding).unwrap()).collect();
        assert_eq!(nth(&visitors, 1).hold(holding).err().unwrap().most, Some(most));
        assert!(nth(&visitors, 2).hold(holding).is_ok());
        places.pop();
        assert!(nth(&visitors, 1).hold(holding).is_ok());
    }
    assert_eq!(visitors.ledger().held, [0, 0]);
}

#[test]
fn without_rate_limits_one_address_can_be_a_whole_load_test() {
    let config = Config::new(([127, 0, 0, 1], 0).into(), String::new());
    let visitors = Arc::new(Visitors::new(&Config { rate_limits: false, ..config }));
    let visitor = nth(&visitors, 1);
    let arrive = |_| {
        visitor.spend(Budget::Players).and(visitor.spend(Budget::Joins)).unwrap();
        [Holding::Connection, Holding::Socket].map(|holding| visitor.hold(holding).unwrap())
    };
    let _places: Vec<_> = (0..15_000).map(arrive).collect();
    assert_eq!(visitors.sockets(), 15_000);
    assert!(visitors.ledger().accounts.is_empty());
}
