//! Reviews that have been computed. A finished game never changes, so neither does its review.

use axum::body::Bytes;
use minefield_protocol::{GameId, Seat};
use quick_cache::Weighter;
use quick_cache::sync::Cache;

use super::analysis::failed;
use super::problem::ApiResult;
use crate::base::limits;

type Key = (GameId, Option<Seat>);

#[derive(Clone)]
struct BySize;

impl Weighter<Key, Bytes> for BySize {
    fn weight(&self, _: &Key, json: &Bytes) -> u64 {
        const BOOKKEEPING_BYTES: u64 = 200;
        json.len() as u64 + BOOKKEEPING_BYTES
    }
}

#[derive(Clone)]
pub struct ReviewCache(std::sync::Arc<Cache<Key, Bytes, BySize>>);

impl Default for ReviewCache {
    fn default() -> Self {
        // So low a guess at the number of items keeps the cache in one shard, which any review fits.
        Self(Cache::with_weighter(32, limits::CACHED_REVIEW_BYTES, BySize).into())
    }
}

impl ReviewCache {
    /// Requests for a review that is being computed wait for that one.
    pub async fn get_or_compute(
        &self,
        key: Key,
        compute: impl Future<Output = ApiResult<Bytes>> + Send + 'static,
    ) -> ApiResult<Bytes> {
        let cache = self.0.clone();
        // In its own task, so that the result is kept even if this request goes away.
        let task = tokio::spawn(async move { cache.get_or_insert_async(&key, compute).await });
        task.await.map_err(|_| failed())?
    }
}
