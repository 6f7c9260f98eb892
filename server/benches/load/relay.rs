//! The baseline: it reads a move and writes 80 bytes to each member of its room, and does nothing
//! else. What it costs is the kernel's floor under any server.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use anyhow::ensure;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use tokio::task::{LocalSet, spawn_local};
use tokio_tungstenite::tungstenite::Message;

const FRAME_BYTES: usize = 80;

type Members = Rc<RefCell<Vec<Rc<TcpStream>>>>;

pub async fn serve() -> anyhow::Result<()> {
    let socket = TcpSocket::new_v4()?;
    socket.bind(([127, 0, 0, 1], 0).into())?;
    let listener = socket.listen(4096)?;
    println!("Local: http://localhost:{}/", listener.local_addr()?.port());
    let rooms: Rc<RefCell<HashMap<String, Members>>> = Rc::default();
    let accept = async {
        loop {
            let (stream, _) = listener.accept().await?;
            spawn_local(member(stream, rooms.clone()));
        }
    };
    LocalSet::new().run_until(accept).await
}

/// A member's token is the name of their room.
async fn member(
    stream: TcpStream,
    rooms: Rc<RefCell<HashMap<String, Members>>>,
) -> anyhow::Result<()> {
    stream.set_nodelay(true)?;
    let mut socket = tokio_tungstenite::accept_async(stream).await?;
    let join: Value = serde_json::from_slice(
        &socket.next().await.transpose()?.map(Message::into_data).unwrap_or_default(),
    )?;
    let members = rooms.borrow_mut().entry(join["token"].to_string()).or_default().clone();
    let seat = members.borrow().len();
    socket.send(Message::text(json!({"ev": "welcome", "seat": seat}).to_string())).await?;
    socket.send(Message::text(json!({"ev": "sync"}).to_string())).await?;
    let stream = Rc::new(socket.into_inner());
    members.borrow_mut().push(stream.clone());

    let (mut buffer, mut unread, mut moves) = ([0; 1024], 0_usize, 0);
    loop {
        // Saying "would block" after a short read spares the read that would only confirm it.
        let mut count = None;
        stream.readable().await?;
        let _ = stream.try_io(tokio::io::Interest::READABLE, || {
            count = stream.try_read(&mut buffer).ok();
            if count == Some(buffer.len()) {
                Ok(())
            } else {
                Err(std::io::ErrorKind::WouldBlock.into())
            }
        });
        ensure!(count != Some(0), "the member has gone");
        // Every move is a frame of one length, and ids count up, so nothing needs parsing.
        unread += count.unwrap_or(0);
        while let Some(rest) = unread.checked_sub(crate::player::RELAY_MOVE_BYTES + 6) {
            (unread, moves) = (rest, moves + 1);
            let event = format!(r#"{{"ev":"cells","by":{seat},"id":{moves}}}"#);
            let mut frame = [b' '; FRAME_BYTES];
            frame[..2].copy_from_slice(&[0x81, FRAME_BYTES as u8 - 2]);
            frame[2..][..event.len()].copy_from_slice(event.as_bytes());
            for member in members.borrow().iter() {
                ensure!(member.try_write(&frame)? == FRAME_BYTES, "a member isn't reading");
            }
        }
    }
}
