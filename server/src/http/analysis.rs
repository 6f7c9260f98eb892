//! Running what anyone may ask for and what takes long: replays, reviews, files and downloads.

use axum::body::Bytes;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use minefield_protocol::{ErrorCode, Refusal};
use tokio::runtime::Handle;
use tokio::time::{Instant, timeout_at};

use super::App;
use super::problem::{ApiError, ApiResult};
use crate::base::limits;
use crate::base::rate_limits::{Budget, ClientAddress, Queue};
use crate::runtime::workers::Lane;

/// A request's right to the analysis lane.
#[derive(Clone)]
pub struct Analysis {
    app: App,
    client: ClientAddress,
}

impl FromRequestParts<App> for Analysis {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        Self::charged_to(app, ClientAddress::from_request_parts(parts, app).await?)
    }
}

impl Analysis {
    pub fn charged_to(app: &App, client: ClientAddress) -> ApiResult<Self> {
        client.spend(Budget::Analysis)?;
        Ok(Self { app: app.clone(), client })
    }

    /// Runs all of `job` on a worker thread, its reading of the database included, or refuses it if
    /// its turn doesn't come soon.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl Future<Output = ApiResult<T>> + Send + 'static,
    ) -> ApiResult<T> {
        let (hub, give_up_at) = (&self.app.hub, Instant::now() + limits::ANALYSIS_WAIT);
        let turn = timeout_at(give_up_at, self.client.wait_in(Queue::Analyses)).await;
        let turn = turn.map_err(|_| {
            let most = limits::ANALYSES_OF_ADDRESS;
            let message = format!("your address has {most} reviews or files being made: try again");
            Refusal::new(ErrorCode::RateLimited, message).with_most(most)
        })?;
        let thread = timeout_at(give_up_at, hub.workers.reserve_analysis_thread()).await;
        let busy = "the server is busy with other reviews and files: try again";
        let thread = thread.map_err(|_| Refusal::new(ErrorCode::ServerFull, busy))?;

        let (runtime, job) =
            (Handle::current(), hub.stopping.clone().run_until_cancelled_owned(job));
        let outcome = hub.workers.run(Lane::Analysis, move || {
            // Held here, as the job runs on even if its request has gone.
            let _reserved = (turn, thread);
            runtime.block_on(job)
        });
        outcome.await.ok().flatten().unwrap_or_else(|| Err(failed()))
    }
}

pub fn failed() -> ApiError {
    ApiError::new(ErrorCode::Unavailable, "the server failed at this: try again")
}

pub fn to_json(value: &impl serde::Serialize) -> Bytes {
    serde_json::to_vec(value).expect("replies have string keys only").into()
}
