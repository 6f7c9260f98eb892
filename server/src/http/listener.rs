//! Accepting connections. axum's own loop has no limit on their number or on slow headers.

mod descriptors;

use std::io::{self, Write};
use std::net::SocketAddr;
use std::pin::pin;
use std::time::Duration;

use axum::extract::ConnectInfo;
use axum::{Router, middleware};
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use minefield_protocol::{ErrorCode, Refusal};
use tokio::net::{TcpListener, TcpSocket, TcpStream};
use tokio::time::{sleep, timeout};

use self::descriptors::{Spare, took_reserved};
use super::problem::ApiError;
use super::{App, guard, router};
use crate::base::limits;
use crate::base::metrics::METRICS;
use crate::base::rate_limits::{Holding, Place};

/// After a restart every client comes back at once. The system may allow less.
const BACKLOG: u32 = 8_192;
/// If freeing the spare descriptor didn't help, accepting would fail again at once.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

pub fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let another process take the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// Serves until the server stops.
pub async fn serve(listener: TcpListener, app: App) {
    // Outside the router, because it may change the path that is routed.
    let guard = middleware::from_fn_with_state(app.clone(), guard::guard);
    let routes = Router::new().fallback_service(router(app.clone())).layer(guard);
    let mut spare = Spare::new();
    while let Some(accepted) = app.hub.stopping.run_until_cancelled(listener.accept()).await {
        let (stream, peer) = match accepted {
            Ok(accepted) => accepted,
            Err(error) if error.kind() == io::ErrorKind::ConnectionAborted => continue,
            Err(error) => {
                if app.address_limits.may_warn() {
                    tracing::warn!(%error, "couldn't accept a connection");
                }
                if !spare.free() {
                    sleep(ACCEPT_PAUSE).await;
                }
                continue;
            }
        };
        if !spare.restore() || took_reserved(&stream) {
            if app.address_limits.may_warn() {
                tracing::warn!("out of open files, so newcomers are refused: raise `ulimit -n`");
            }
            let message = "the server is full: it can't open any more connections";
            drop(turn_away(stream, Refusal::new(ErrorCode::ServerFull, message)));
            spare.restore();
            continue;
        }
        let (client, header_wait) = if app.config.trusted_proxies.include(peer.ip()) {
            (app.address_limits.proxy(), limits::PROXY_HEADER_WAIT)
        } else {
            (app.address_limits.at(peer.ip()), app.config.header_wait)
        };
        match client.hold(Holding::Connection) {
            Ok(place) => {
                let connection = Connection { stream, peer, header_wait, _place: place };
                app.hub.tasks.spawn(connection.serve(app.clone(), routes.clone()));
            }
            Err(refusal) => drop(turn_away(stream, refusal)),
        }
    }
}

struct Connection {
    stream: TcpStream,
    peer: SocketAddr,
    header_wait: Duration,
    _place: Place,
}

impl Connection {
    /// Ends when the connection does, or when it becomes a WebSocket.
    async fn serve(self, app: App, routes: Router) {
        // A move is a few bytes, and must not wait for more.
        let _ = self.stream.set_nodelay(true);
        let routes = TowerToHyperService::new(routes);
        let service = service_fn(|mut request| {
            request.extensions_mut().insert(ConnectInfo(self.peer));
            routes.call(request)
        });
        let mut serving = pin!(
            http1::Builder::new()
                .timer(TokioTimer::new())
                .header_read_timeout(self.header_wait)
                .max_header_size(limits::HEADER_BYTES)
                .max_buf_size(limits::HEADER_BYTES)
                .serve_connection(TokioIo::new(self.stream), service)
                .with_upgrades()
        );
        tokio::select! {
            _ = &mut serving => return,
            _ = timeout(limits::CONNECTION_LIFE, app.hub.stopping.cancelled()) => {}
        }
        serving.as_mut().graceful_shutdown();
        let _ = timeout(app.config.request_wait, serving).await;
    }
}

/// Answers without reading or waiting, so that a refused connection costs nothing to keep.
fn turn_away(stream: TcpStream, refusal: Refusal) -> io::Result<()> {
    METRICS.count_refusal(refusal.code);
    let (status, problem) = ApiError(refusal).into_problem();
    let body = serde_json::to_string(&problem)?;
    let reply = format!(
        "HTTP/1.1 {status}\r\ncontent-type: application/problem+json\r\ncontent-length: {}\r\n\
         retry-after: {}\r\nconnection: close\r\n\r\n{body}",
        body.len(),
        limits::RETRY_AFTER_SECONDS,
    );
    stream.into_std()?.write_all(reply.as_bytes())
}
