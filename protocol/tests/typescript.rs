//! The web client's types are generated from this crate, and committed.
//!
//! After changing a message, run `UPDATE_GENERATED=1 cargo test -p minefield-protocol`.

use std::collections::BTreeMap;

use minefield_protocol::*;
use ts_rs::{Config, TS, TypeVisitor};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../client-web/src/generated/protocol.ts");

/// Collects the declaration of a type and of all that it mentions.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let text = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
        if self.by_name.insert(T::ident(&self.config), text).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_committed_typescript_is_fresh() {
    // `JSON.parse` never gives a bigint.
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, by_name: BTreeMap::new() };
    all.visit::<ClientMessage>();
    all.visit::<ServerEvent>();
    all.visit::<Habits>();
    all.visit::<SoloBests>();
    all.visit::<SoloTrend>();
    all.visit::<GameSort>();
    all.visit::<Problem>();
    all.visit::<Refusal>();
    all.visit::<NameChoice>();
    all.visit::<NewPlayer>();
    all.visit::<KeptPlayer>();
    all.visit::<RecoveryStatus>();
    all.visit::<BegunSignIn>();
    all.visit::<FinishedSignIn>();
    all.visit::<Devices>();
    all.visit::<NewRoom>();
    all.visit::<LevelChoice>();
    all.visit::<RoomLink>();
    all.visit::<RoomCode>();
    all.visit::<CurrentCode>();
    all.visit::<RoomPage>();
    all.visit::<RoomRecord>();
    all.visit::<VisitedRoomPage>();
    all.visit::<Agenda>();
    all.visit::<ServerInfo>();
    all.visit::<GameRecord>();
    all.visit::<PointerUpload>();
    all.visit::<Challenge>();
    all.visit::<ExportFormat>();
    all.visit::<ImportedBoard>();
    all.visit::<ImportedGamePage>();
    all.visit::<Review>();
    all.visit::<Outlook>();
    all.visit::<PositionAnalysis>();
    all.visit::<PuzzleRequest>();
    all.visit::<PuzzleResult>();
    all.visit::<NextMistake>();
    all.visit::<Daily>();
    all.visit::<Histogram>();
    all.visit::<Leaderboard>();
    all.visit::<Ratings>();
    all.visit::<RunLeaderboard>();
    all.visit::<Achievements>();
    all.visit::<ClubList>();
    all.visit::<ClubInvite>();
    all.visit::<ClubOffer>();
    all.visit::<ClubOverview>();
    all.visit::<ClubTournamentPage>();
    all.visit::<League>();
    all.visit::<Champions>();
    all.visit::<GamePage>();
    all.visit::<PlayerData>();
    all.visit::<RecoveryCode>();
    all.visit::<PlayerWithRole>();
    all.visit::<AccountPage>();
    all.visit::<LiveFigures>();
    all.visit::<OpenRoomPage>();
    all.visit::<ModeratedResultPage>();
    all.visit::<Evidence>();
    all.visit::<WordLists>();
    all.visit::<ReportRequest>();
    all.visit::<ReportPage>();
    all.visit::<NewInvite>();
    all.visit::<InvitePage>();
    all.visit::<InviteOffer>();
    all.visit::<NewWebhook>();
    all.visit::<WebhookList>();
    all.visit::<DeliveryList>();
    all.visit::<AuditPage>();
    all.visit::<ServerSettings>();

    let declarations: Vec<_> = all.by_name.into_values().collect();
    let fresh = format!("// Generated from protocol/. Do not edit.\n\n{}", declarations.join("\n"));
    if std::env::var_os("UPDATE_GENERATED").is_some() {
        std::fs::write(PATH, &fresh).unwrap();
    }
    let committed = std::fs::read_to_string(PATH).unwrap();
    assert!(committed == fresh, "run UPDATE_GENERATED=1 cargo test -p minefield-protocol");
}
