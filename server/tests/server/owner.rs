//! A room's owner, and the player who stands in as host while they are away.

use reqwest::Method;
use serde_json::{Value, json};

use crate::harness::{Backend, Client, TestServer};
use crate::people::leave;

fn roles(room: &Value) -> (Option<u64>, Option<u64>) {
    (room["owner"].as_u64(), room["host"].as_u64())
}

/// The host in `seat` goes, and stays away until someone else is the host.
async fn step_out(server: &TestServer, host: Client, seat: usize, witness: &mut Client) {
    leave(host, seat, witness).await;
    server.advance(5_000);
    witness.until_room(|room| room["host"] != seat).await;
}

on_both_databases!(a_stand_in_cannot_touch_the_owner_who_is_host_again_on_returning);
async fn a_stand_in_cannot_touch_the_owner_who_is_host_again_on_returning(backend: Backend) {
    let server = TestServer::on(backend).await;
    let (room, [owner, friend, other], [mut ada, mut ben, cy]) =
        server.table(json!({"mode": "coop"})).await;
    ada.tell(json!({"op": "chat", "text": "back in a moment"})).await;
    step_out(&server, ada, 0, &mut ben).await;
    for message in [
        json!({"op": "kick", "player": owner.id}),
        json!({"op": "hand_over", "player": other.id}),
        json!({"op": "hand_over", "player": friend.id}),
        json!({"op": "mute", "player": owner.id, "muted": true}),
        json!({"op": "rename_player", "player": owner.id, "name": "Gone"}),
        json!({"op": "delete_message", "n": 1}),
    ] {
        assert_eq!(ben.refusal(message).await, "not_allowed");
    }
    assert_eq!(roles(&ben.room), (Some(0), Some(1)));
    // A finished game opens a new segment, which must remember the owner too.
    ben.start().await;
    ben.tell(json!({"op": "end"})).await;
    ben.tell(json!({"op": "lock", "locked": true})).await;

    drop((ben, cy));
    let server = server.restart().await;
    let mut ben = server.play(&room, &friend).await;
    let peeking = server.join(&room.watch_id, json!({"token": owner.token})).await;
    assert_eq!(roles(&peeking.room), (Some(0), Some(1)), "the watch link can't host");
    let mut ada = server.play(&room, &owner).await;
    assert_eq!(roles(&ada.events[0]["room"]), (Some(0), Some(0)));
    assert_eq!(ben.refusal(json!({"op": "start"})).await, "not_host");
    assert_eq!(ben.room["host"], 0);
    ada.start().await;
}

#[tokio::test]
async fn a_stand_in_who_leaves_is_replaced_and_gains_nothing_by_returning() {
    let server = TestServer::start().await;
    let (room, players, [ada, ben, mut cy]) = server.table(json!({"mode": "coop"})).await;
    step_out(&server, ada, 0, &mut cy).await;
    step_out(&server, ben, 1, &mut cy).await;
    assert_eq!(roles(&server.play(&room, &players[1]).await.room), (Some(0), Some(2)));
    let watching = server.join(&room.id, json!({"token": players[0].token, "watch": true})).await;
    assert_eq!(roles(&watching.room), (Some(0), Some(0)));
}

#[tokio::test]
async fn a_person_stands_in_before_a_bot_account_that_came_earlier() {
    let server = TestServer::start().await;
    let (room, _, [ada]) = server.table(json!({"mode": "race"})).await;
    let _bot = server.play(&room, &server.bot_account("Tin").await).await;
    let mut ben = server.play(&room, &server.player("Ben").await).await;
    step_out(&server, ada, 0, &mut ben).await;
    assert_eq!(roles(&ben.room), (Some(0), Some(2)));
}

#[tokio::test]
async fn whoever_is_handed_the_room_owns_it() {
    let server = TestServer::start().await;
    let (room, [_, heir], [mut ada, ben]) = server.table(json!({"mode": "coop"})).await;
    ada.tell(json!({"op": "hand_over", "player": heir.id})).await;
    assert_eq!(roles(&ada.room), (Some(1), Some(1)));
    step_out(&server, ben, 1, &mut ada).await;
    assert_eq!(ada.refusal(json!({"op": "kick", "player": heir.id})).await, "not_allowed");
    assert_eq!(roles(&server.play(&room, &heir).await.room), (Some(1), Some(1)));
}

#[tokio::test]
async fn the_room_of_an_owner_who_has_deleted_themselves_goes_to_its_host() {
    let server = TestServer::start().await;
    let (_, [owner, _], [ada, mut ben]) = server.table(json!({"mode": "coop"})).await;
    step_out(&server, ada, 0, &mut ben).await;
    server.send(server.request(Method::DELETE, "/api/v1/players/me", Some(&owner))).await;
    ben.until_room(|room| room["owner"] == 1).await;
}
