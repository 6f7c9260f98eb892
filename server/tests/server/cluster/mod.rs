//! Three real processes on one Postgres and one NATS.

mod challenges;
mod connecting;
mod failover;
mod hunt_and_run;
mod moderation;
mod play;
mod sign_in;
mod tournament;
mod webhooks;

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tokio::process::Command;

use crate::harness::nats::Nats;
use crate::harness::{Api, BINARY, Backend, Client, Database, Player, Room, ServerProcess};

struct Cluster {
    nodes: Vec<ServerProcess>,
    nats: Nats,
    database: Database,
}

impl Cluster {
    /// The nodes start at the same moment on an empty database, as compose starts them.
    async fn start() -> Self {
        let (nats, database) = tokio::join!(Nats::start(&[]), Database::create(Backend::Postgres));
        let mut cluster = Self { nodes: Vec::new(), nats, database };
        cluster.nodes = futures_util::future::join_all((0..3).map(|_| cluster.new_node())).await;
        cluster
    }

    async fn new_node(&self) -> ServerProcess {
        let mut command = Command::new(BINARY);
        command.args(["--no-rate-limits", "--nats-url", &self.nats.url()]);
        command.args(["--webhook-allow", crate::webhooks::LOOPBACK]);
        ServerProcess::spawn(&mut command, &self.database.url).await
    }

    fn api(&self, node: usize) -> &Api {
        &self.nodes[node].api
    }

    fn signal(&self, node: usize, signal: Signal) {
        let pid = Pid::from_raw(self.nodes[node].child.id().unwrap() as i32).unwrap();
        kill_process(pid, signal).unwrap();
    }

    /// A room that node 0 owns, with seat `n` connected to node `n`.
    async fn table(&self, settings: Value) -> (Room, [Player; 3], [Client; 3]) {
        let (room, [ada], [first]) = self.api(0).table(settings).await;
        let (ben, cy) = (self.api(2).player("Ben").await, self.api(1).player("Cy").await);
        let clients =
            [first, self.api(1).play(&room, &ben).await, self.api(2).play(&room, &cy).await];
        (room, [ada, ben, cy], clients)
    }
}
