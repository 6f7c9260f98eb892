//! One WebSocket: it joins a room, then carries messages in and events out until either end stops.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade, close_code};
use axum::response::Response;
use futures_util::StreamExt;
use futures_util::stream::SplitStream;
use minefield_protocol::{
    BadMessage, ClientMessage, ErrorCode, Join, Refusal, RoomId, ServerEvent,
};
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};
use tokio_tungstenite::tungstenite;

use super::App;
use super::access::admits_strangers;
use super::extract::{Path, authenticate, find_room};
use super::problem::{ApiError, ApiResult, unavailable};
use super::throttle::Throttle;
use crate::base::access::{visitor_rule, way_in};
use crate::base::data::SocketId;
use crate::base::rate_limits::{Budget, ClientAddress, Holding};
use crate::base::{entropy, limits};
use crate::delivery::{Frame, SendQueue, SocketSender, encode};
use crate::room::{Inbox, Input, JoinRequest};
use crate::runtime::device_sockets::Listed;
use crate::services;
use crate::services::replay_access::DailyAccess;

/// A silent socket is pinged this many times, evenly spaced, before it is given up.
const PINGS: u32 = 4;
/// How long a closing socket gets to take its reason.
const CLOSE_WAIT: Duration = Duration::from_secs(1);

/// Open a room's WebSocket
///
/// The first message is `join`.
#[utoipa::path(get, path = "/rooms/{id}/ws", tag = "rooms", operation_id = "open_socket",
    params(("id" = String, Path, description = "The room's `id`, or its `watch_id`")),
    responses((status = SWITCHING_PROTOCOLS, description = "The socket is open")))]
pub async fn upgrade(
    State(app): State<App>,
    client: ClientAddress,
    Path(link): Path<RoomId>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> ApiResult<Response> {
    let upgrade =
        upgrade.map_err(|rejection| ApiError::new(ErrorCode::BadMessage, rejection.body_text()))?;
    let upgrade = upgrade
        .read_buffer_size(256)
        .write_buffer_size(1024)
        .max_write_buffer_size(limits::SEND_QUEUE_BYTES + 8192)
        .max_frame_size(limits::FRAME_BYTES)
        .max_message_size(limits::FRAME_BYTES);
    // A graceful shutdown doesn't wait for upgraded sockets by itself.
    let tasks = app.hub.tasks.clone();
    Ok(upgrade.on_upgrade(move |socket| tasks.track_future(serve(app, client, link, socket))))
}

/// Why a socket ends.
enum End {
    /// The client has gone, so there is nobody to tell.
    Gone,
    Because(Refusal),
}

impl From<Refusal> for End {
    fn from(reason: Refusal) -> Self {
        Self::Because(reason)
    }
}

impl From<ApiError> for End {
    fn from(ApiError(reason): ApiError) -> Self {
        Self::Because(reason)
    }
}

async fn serve(app: App, client: ClientAddress, link: RoomId, socket: WebSocket) {
    let throttle =
        app.config.rate_limits.then(|| Box::new(Throttle::new(client.clone(), &app.hub.clock)));
    let id = SocketId::next();
    let (sink, stream) = socket.split();
    let mut connection = Connection {
        stream,
        queue: Arc::new(SendQueue::new(Some(sink), app.hub.flushers.of(id))),
        throttle,
        silence: app.config.silence,
    };

    let restarting =
        || End::Because(Refusal::new(ErrorCode::Restarting, "the server is restarting"));

    // Refused here and not before the upgrade, as a browser shows a page no failed handshake.
    let place = client.spend(Budget::Joins).and_then(|()| client.hold(Holding::Socket));
    let joined = match &place {
        Ok(_) => {
            // Boxed, so that a socket doesn't carry the join's large future for life.
            let joining = Box::pin(connection.join(&app, &client, link, id));
            app.hub.stopping.run_until_cancelled(joining).await
        }
        Err(refusal) => Some(Err(refusal.clone().into())),
    };
    let end = match joined.unwrap_or_else(|| Err(restarting())) {
        Ok((inbox, _listed)) => {
            let Err(end) = app
                .hub
                .stopping
                .run_until_cancelled(connection.relay(id, &inbox))
                .await
                .unwrap_or(Err(End::Gone));
            // If the room has stopped, it has nothing to forget.
            let _ = inbox.send(Input::Leave(id)).await;
            if app.hub.stopping.is_cancelled() { restarting() } else { end }
        }
        Err(end) => end,
    };
    drop(place);
    let _ = timeout(CLOSE_WAIT, Box::pin(connection.close(end))).await;
    connection.queue.detach();
}

struct Connection {
    stream: SplitStream<WebSocket>,
    queue: Arc<SendQueue>,
    throttle: Option<Box<Throttle>>,
    silence: Duration,
}

impl Connection {
    async fn join<'a>(
        &mut self,
        app: &'a App,
        client: &ClientAddress,
        link: RoomId,
        id: SocketId,
    ) -> Result<(Inbox, Option<Listed<'a>>), End> {
        let too_late = |_| Refusal::new(ErrorCode::JoinFirst, "no join came in time");
        let mut join =
            timeout(app.config.join_wait, self.read_join()).await.map_err(too_late)??;
        let address = find_room(app, client, &link).await?;
        let by_watch_link = address.id != link;
        let incognito = join.token.take_if(|_| join.incognito == Some(true));
        let sign_in = match join.token.take() {
            Some(token) => Some(authenticate(app, &token).await?),
            None if by_watch_link || join.watch == Some(true) => None,
            None => {
                Err(Refusal::new(ErrorCode::BadToken, "give a token to play, or \"watch\":true"))?
            }
        };
        if sign_in.is_none() && !admits_strangers(app, visitor_rule(by_watch_link)).await? {
            return Err(way_in(app.config.access).into());
        }
        let sender = SocketSender::Local(self.queue.clone());
        let member = services::clubs::incognito_member(&app.hub, address.key, incognito);
        let member = member.await.map_err(ApiError::from)?;
        let holder = sign_in.as_ref().or(member.as_ref());
        let device = holder.map(|it| entropy::device_id(&it.token_hash));
        let listed = device.map(|device| app.hub.device_sockets.add(device, id, sender.clone()));
        let (token_holder, last_change) = holder.map(|it| (it.player.id, it.last_change)).unzip();
        let player = sign_in.map(|it| it.player);
        let viewer = player.as_ref().map(|player| player.id);
        let admitted = services::clubs::check_room(&app.hub.store, address.key, token_holder);
        admitted.await.map_err(ApiError::from)??;
        let daily = services::replay_access::daily_access(
            &app.hub.store,
            address.key,
            viewer,
            app.hub.clock.now(),
        );
        let DailyAccess { knows_layout, closed_at } = daily.await.map_err(ApiError::from)?;
        app.hub.check_space(&address, app.config.max_rooms)?;
        let inbox = app.hub.inbox(&address);
        let request = JoinRequest {
            socket: id,
            sender,
            player,
            token_holder,
            by_watch_link,
            knows_layout,
            closed_at,
            last_change,
            address: client.address(),
            join,
        };
        inbox.send(Input::Join(Box::new(request))).await.map_err(|_| unavailable())?;
        Ok((inbox, listed))
    }

    /// Anything else that comes first gets its error, and the wait goes on.
    async fn read_join(&mut self) -> Result<Join, End> {
        loop {
            let received = self.stream.next().await;
            match self.read(received)? {
                Some(ClientMessage::Join(join)) => return Ok(join),
                Some(message) => {
                    let refusal =
                        Refusal::new(ErrorCode::JoinFirst, "the first message must be a join");
                    self.refuse(BadMessage { id: message.move_id(), refusal })?;
                }
                None => {}
            }
        }
    }

    async fn relay(
        &mut self,
        id: SocketId,
        inbox: &Inbox,
    ) -> Result<std::convert::Infallible, End> {
        let period = self.silence / (PINGS + 1);
        let mut checks = interval_at(Instant::now() + period, period);
        checks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let mut silent_checks = 0;
        let queue = self.queue.clone();
        let (mut closed, mut room_stopped) = (pin!(queue.closed()), pin!(inbox.closed()));
        loop {
            tokio::select! {
                biased;
                reason = &mut closed => {
                    // A slow reader gets time to reach the reason.
                    let _ = Box::pin(timeout(self.silence, queue.unblocked())).await;
                    return Err(reason.into());
                }
                received = self.stream.next() => {
                    silent_checks = 0;
                    if let Some(message) = self.read(received)? {
                        inbox.send(Input::Message(id, message)).await.map_err(|_| unavailable())?;
                    }
                }
                _ = checks.tick() => {
                    silent_checks += 1;
                    if queue.blocked_for() > self.silence {
                        return Err(End::Gone);
                    } else if silent_checks > PINGS {
                        return Err(Refusal::new(ErrorCode::TimedOut, "nothing came from you for too long").into());
                    } else if silent_checks > 1 {
                        queue.send(Message::Ping(Default::default()));
                    }
                }
                () = &mut room_stopped => return Err(unavailable().into()),
            }
        }
    }

    /// Gives the message to pass on, if what was received is one and is within its rate.
    fn read(
        &self,
        received: Option<Result<Message, axum::Error>>,
    ) -> Result<Option<ClientMessage>, End> {
        let parsed = match received.ok_or(End::Gone)?.map_err(why_unreadable)? {
            Message::Text(text) => ClientMessage::parse(&text),
            Message::Binary(_) => {
                let refusal =
                    Refusal::new(ErrorCode::BadMessage, "send text frames, not binary ones");
                Err(BadMessage { id: None, refusal })
            }
            Message::Ping(_) | Message::Pong(_) => return self.count_waste().map(|()| None),
            Message::Close(_) => return Err(End::Gone),
        };
        let admitted = parsed.and_then(|message| {
            match self.throttle.as_ref().map(|throttle| throttle.admit(&message)) {
                Some(Err(refusal)) => Err(BadMessage { id: message.move_id(), refusal }),
                _ => Ok(message),
            }
        });
        admitted.map(Some).or_else(|bad| self.refuse(bad).map(|()| None))
    }

    /// These refusals say nothing about the room, so they needn't wait for any commit.
    fn refuse(&self, BadMessage { id, refusal }: BadMessage) -> Result<(), End> {
        self.queue.send(Message::Text(encode(&ServerEvent::Error { id, refusal })));
        self.count_waste()
    }

    fn count_waste(&self) -> Result<(), End> {
        self.throttle.as_ref().map_or(Ok(()), |throttle| Ok(throttle.count_refusal()?))
    }

    async fn close(&mut self, end: End) {
        if let End::Because(refusal) = end {
            let code = match refusal.code {
                ErrorCode::TooLarge => close_code::SIZE,
                ErrorCode::Restarting => close_code::RESTART,
                ErrorCode::TimedOut
                | ErrorCode::TooSlow
                | ErrorCode::ServerFull
                | ErrorCode::Unavailable => close_code::AGAIN,
                _ => close_code::POLICY,
            };
            let reason = Frame::from(serde_json::json!(refusal.code).as_str().unwrap_or_default());
            tracing::debug!(%reason, "closing a socket");
            self.queue.finish(refusal, CloseFrame { code, reason });
            if code == close_code::SIZE {
                // The rest of the frame can't be read, and closing over unread bytes would reset
                // the connection, perhaps before the client has the reason.
                std::future::pending::<()>().await;
            }
        }
        // Reading on completes the closing handshake, whichever side began it.
        while let Some(Ok(_)) = self.stream.next().await {}
    }
}

fn why_unreadable(error: axum::Error) -> End {
    match error.into_inner().downcast_ref() {
        Some(tungstenite::Error::Capacity(_)) => {
            let message = format!("a message has at most {} bytes", limits::FRAME_BYTES);
            Refusal::new(ErrorCode::TooLarge, message).with_most(limits::FRAME_BYTES).into()
        }
        Some(tungstenite::Error::Utf8(_)) => {
            Refusal::new(ErrorCode::BadMessage, "a text frame must be UTF-8").into()
        }
        _ => End::Gone,
    }
}
