//! Requests to the provider, bounded in time and size.

use std::io;

use futures_util::future::BoxFuture;
use openidconnect::{AsyncHttpClient, HttpRequest, HttpResponse};

use crate::base::limits;

pub struct Transport(reqwest::Client);

impl Transport {
    pub fn new() -> reqwest::Result<Self> {
        reqwest::Client::builder()
            // A redirect could carry the client's secret to another host.
            .redirect(reqwest::redirect::Policy::none())
            .timeout(limits::PROVIDER_WAIT)
            .user_agent(concat!("Minefield/", env!("CARGO_PKG_VERSION")))
            .build()
            .map(Self)
    }

    pub async fn get(&self, url: &str) -> io::Result<HttpResponse> {
        self.send(self.0.get(url).build()).await
    }

    async fn send(&self, request: reqwest::Result<reqwest::Request>) -> io::Result<HttpResponse> {
        let mut response = self.0.execute(request.map_err(explain)?).await.map_err(explain)?;
        let mut reply = HttpResponse::default();
        *reply.status_mut() = response.status();
        *reply.headers_mut() = response.headers().clone();
        while let Some(chunk) = response.chunk().await.map_err(explain)? {
            reply.body_mut().extend_from_slice(&chunk);
            if reply.body().len() > limits::PROVIDER_REPLY_BYTES {
                let most = limits::PROVIDER_REPLY_BYTES;
                return Err(io::Error::other(format!("its reply has more than {most} bytes")));
            }
        }
        Ok(reply)
    }
}

impl<'c> AsyncHttpClient<'c> for Transport {
    type Error = io::Error;
    type Future = BoxFuture<'c, io::Result<HttpResponse>>;

    fn call(&'c self, request: HttpRequest) -> Self::Future {
        Box::pin(self.send(request.try_into()))
    }
}

/// The innermost cause is the useful one, such as a refused connection or an unknown certificate.
fn explain(error: reqwest::Error) -> io::Error {
    io::Error::other(anyhow::Error::new(error).root_cause().to_string())
}
