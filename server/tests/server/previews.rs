//! What links show in a chat, and which pages other sites may frame.

use minefield::Access;
use reqwest::Method;
use serde_json::json;

use crate::harness::{Api, Backend, TestServer, drawn, minefield, text};
use crate::secrecy::LAYOUTS;

on_both_databases!(each_kind_of_link_has_its_own_title_and_picture);

impl Api {
    /// An Open Graph property of a page, as it stands in the HTML.
    pub async fn preview(&self, page: &str, property: &str) -> String {
        let html = self.get(&format!("/{page}"), None).await.text;
        let (_, rest) = html.split_once(&format!("\"og:{property}\" content=\"")).unwrap();
        rest.split_once('"').unwrap().0.to_owned()
    }

    /// The file that the page names, fetched as a chat service would.
    pub async fn picture(&self, page: &str) -> Vec<u8> {
        let url = self.preview(page, "image").await;
        assert!(url.contains("/api/v1/picture"), "{page} has no picture of its own");
        let reply = self.http.get(url).send().await.unwrap().error_for_status().unwrap();
        assert_eq!(reply.headers()["content-type"], "image/png");
        let file = reply.bytes().await.unwrap().to_vec();
        let mut reader = png::Decoder::new(std::io::Cursor::new(&file)).read_info().unwrap();
        let frame = reader.next_frame(&mut vec![0; 1200 * 630]).unwrap();
        assert_eq!((frame.width, frame.height), (1200, 630));
        file
    }
}

async fn each_kind_of_link_has_its_own_title_and_picture(backend: Backend) {
    let server = TestServer::on(backend).await;
    let ada = server.player("Ada").await;
    let game = server.win_alone(&ada, json!({}), 12_345).await;
    let daily = server.clear_daily(&ada, 20_000).await.game_id();
    let plan = json!({"mode": "race", "name": "Hall", "rows": 100, "cols": 100, "mines": 2000,
        "tournament": {"name": "Friday", "rounds": [{}, {}]}});
    let room = server.post("/api/v1/rooms", Some(&ada), plan).await.json;
    let mut pictures = Vec::new();
    for (page, title) in [
        (format!("g/{game}"), "Ada cleared Beginner in 12.345 s"),
        (format!("g/{daily}"), "Ada cleared the Beginner daily of 2027-01-15 in 20.000 s"),
        (format!("t/{}", text(&room["tournament"])), "Friday"),
        (format!("p/{}", ada.id), "Ada on Minefield"),
        (format!("R/{}).", text(&room["id"]).to_uppercase()), "Join Hall on Minefield"),
    ] {
        assert_eq!(server.preview(&page, "title").await, title);
        let picture = server.picture(&page).await;
        assert!(!pictures.contains(&picture), "{page}");
        pictures.push(picture);
    }
    assert_eq!(server.preview("invite", "title").await, "An invite to Minefield");
    server.picture("invite").await;
    assert_eq!(server.preview("daily", "title").await, "The Minefield daily of 2027-01-15");
    assert!(server.preview("daily/2027-01-15", "description").await.ends_with("1 clear."));
    let watching = server.get(&format!("/r/{}", text(&room["watch_id"])), None).await.text;
    assert!(watching.contains("Watch Hall") && !watching.contains(&text(&room["id"])));
    for page in ["daily/2027-01-16", "g/nothing", "r/nosuchroom", &format!("t/{game}")] {
        assert!(server.preview(page, "image").await.ends_with("icon-512.png"), "{page}");
        assert_eq!(server.get(&format!("/api/v1/picture?page={page}"), None).await.status, 404);
    }
}

#[tokio::test]
async fn a_name_stays_text_and_goes_with_a_ban() {
    let server = TestServer::start().await;
    let rude = server.bot_account("\"><b>&%DESCRIPTION%").await;
    let game = format!("g/{}", server.win_alone(&rude, json!({}), 9_000).await);
    let profile = format!("p/{}", rude.id);
    let escaped = "&#34;&#62;&#60;b&#62;&#38;&#37;DESCRIPTION&#37; [bot] on Minefield";
    assert_eq!(server.preview(&profile, "title").await, escaped);
    minefield(&server.database.url, &["moderate", "ban", &rude.id]).await.unwrap();
    assert_eq!(server.preview(&profile, "title").await, "Minefield");
    assert_eq!(server.preview(&game, "title").await, "A player cleared Beginner in 9.000 s");
}

#[tokio::test]
async fn a_dailys_picture_has_no_board_until_its_day_is_published() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let page = format!("g/{}", server.clear_daily(&ada, 9_000).await.game_id());
    let date_alone = server.picture("daily").await;
    assert_eq!(server.picture(&page).await, date_alone);
    // Not even for someone who may see the board, as their link is the same as everyone's.
    let own = server.request(Method::GET, &format!("/api/v1/picture?page={page}"), Some(&ada));
    assert_eq!(own.send().await.unwrap().bytes().await.unwrap(), date_alone);
    server.advance(24 * 3_600_000);
    assert_ne!(server.picture(&page).await, date_alone);
}

#[tokio::test]
async fn a_layout_that_can_be_played_again_is_in_no_picture() {
    let server = TestServer::start().await;
    let mut pictures = Vec::new();
    for layout in LAYOUTS {
        let (room, _, [mut ada]) = server.table(drawn("coop", &layout)).await;
        ada.start().await;
        ada.play("reveal", 0, 3).await;
        let lost = format!("g/{}", text(&ada.expect("over").await["game"]));
        let between_games = server.picture(&lost).await;
        ada.start().await;
        let room = format!("r/{}", room.watch_id);
        pictures.push([between_games, server.picture(&lost).await, server.picture(&room).await]);
    }
    assert!(pictures[0] == pictures[1]);
}

#[tokio::test]
async fn only_embeds_can_be_framed_and_a_private_server_shows_and_frames_nothing() {
    let mut server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let game = server.win_alone(&ada, json!({}), 9_000).await;
    let room = server.room(&ada, json!({"mode": "coop", "name": "Ada's"})).await;
    let can_be_framed = async |api: &Api, page: &str| {
        let headers = api.get(&format!("/{page}"), None).await.headers;
        let policy = headers["content-security-policy"].to_str().unwrap();
        assert!(policy.contains("default-src 'none'"));
        let is_denied = headers.contains_key("x-frame-options");
        assert_eq!(policy.contains("frame-ancestors 'none'"), is_denied);
        !is_denied
    };
    let pages = [format!("g/{game}"), format!("p/{}", ada.id), format!("r/{}", room.id)];
    for page in pages.iter().map(String::as_str).chain(["", "admin", "embed", "api/v1/server"]) {
        assert!(!can_be_framed(&server, page).await, "{page}");
    }
    assert!(can_be_framed(&server, "embed/leaderboards").await);

    server.config.access = Access::Invite;
    let server = server.restart().await;
    assert!(!can_be_framed(&server, "embed/leaderboards").await);
    for page in pages {
        assert!(!server.get(&format!("/{page}"), None).await.text.contains("Ada"), "{page}");
        assert_eq!(server.get(&format!("/api/v1/picture?page={page}"), None).await.status, 401);
    }
}

#[tokio::test]
async fn a_club_shows_strangers_only_what_it_has_made_public() {
    let server = TestServer::start().await;
    let ada = server.player("Ada").await;
    let club = server.club(&ada, &[]).await;
    let page = format!("c/{}", club.id);
    assert_eq!(server.preview(&page, "title").await, "Join a club on Minefield");
    club.set_public(&server, &ada, true).await;
    assert_eq!(server.preview(&page, "title").await, "Join Sappers on Minefield");
    server.picture(&page).await;

    let plan = json!({"mode": "race", "name": "Hall",
        "tournament": {"name": "Friday", "rounds": [{}]}});
    let room = club.room(&server, &ada, plan, true).await;
    let record = format!("/api/v1/rooms/{}", room.watch_id);
    assert_eq!(server.get(&record, None).await.json["code"], "members_only");
    let tournament = text(&server.get(&record, Some(&ada)).await.json["tournament"]);
    for page in [format!("r/{}", room.id), format!("t/{tournament}")] {
        let html = server.get(&format!("/{page}"), None).await.text;
        assert!(!html.contains("Hall") && !html.contains("Friday"), "{page}");
    }
}
