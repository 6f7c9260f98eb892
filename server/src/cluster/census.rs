//! Putting one question to all the other nodes.

use futures_util::{StreamExt, future};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::{Cluster, wire};
use crate::base::limits;

impl Cluster {
    /// The answers that come in time, of which there are at most `expected`.
    pub async fn ask_others<A: DeserializeOwned>(
        &self,
        question: &impl Serialize,
        expected: usize,
    ) -> Vec<A> {
        let mut answers = Vec::new();
        let asking = async {
            let inbox = self.nats.new_inbox();
            let messages = self.nats.subscribe(inbox.clone()).await?;
            self.nats.publish_with_reply(wire::TO_ALL, inbox, wire::encode(question)).await?;
            let readable =
                messages.filter_map(|it| future::ready(serde_json::from_slice(&it.payload).ok()));
            let mut readable = readable.take(expected);
            while let Some(answer) = readable.next().await {
                answers.push(answer);
            }
            anyhow::Ok(())
        };
        // Whatever went wrong, the caller sees it in the answers that are missing.
        let _ = timeout(limits::CENSUS_WAIT, asking).await;
        answers
    }

    pub async fn answer_others<Q: DeserializeOwned, A: Serialize>(
        &self,
        answer: impl Fn(Q) -> A,
    ) -> anyhow::Result<()> {
        let mut messages = self.nats.subscribe(wire::TO_ALL).await?;
        while let Some(message) = messages.next().await {
            // A node with no lease isn't expected, and its answer would take another's place.
            let reply = message.reply.filter(|_| self.term().is_some());
            let question = serde_json::from_slice(&message.payload).ok();
            let Some((reply, question)) = reply.zip(question) else { continue };
            let answer = wire::encode(&answer(question));
            // If it isn't sent, the asker counts this node as silent.
            let _ = timeout(limits::CENSUS_WAIT, self.nats.publish(reply, answer)).await;
        }
        Ok(())
    }
}
