//! Everything that must be unguessable, drawn from the operating system.

use minefield_engine::Seed;
use minefield_protocol::{DeviceId, PlayerId, RoomId};
use sha2::{Digest, Sha256};

use super::codes;

fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

pub fn seed() -> Seed {
    Seed(bytes())
}

pub fn uuid() -> uuid::Uuid {
    uuid::Builder::from_random_bytes(bytes()).into_uuid()
}

pub fn player_id() -> PlayerId {
    PlayerId(uuid())
}

/// See [`PlayerId::is_bot`].
pub fn bot_account_id() -> PlayerId {
    PlayerId(uuid::Builder::from_custom_bytes(bytes()).into_uuid())
}

/// 100 bits in Crockford's base 32, whose letters are hard to misread.
fn readable() -> String {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    bytes::<20>().iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
}

pub fn room_id() -> RoomId {
    RoomId(readable())
}

pub fn room_code() -> String {
    // So many bits that no character is measurably likelier than another.
    let draw = |_| u64::from_le_bytes(bytes()) % codes::ALPHABET.len() as u64;
    (0..codes::LENGTH).map(draw).map(|index| char::from(codes::ALPHABET[index as usize])).collect()
}

/// In groups of five, for copying by hand.
pub fn recovery_code() -> String {
    let code = readable().to_ascii_uppercase();
    [0, 5, 10, 15].map(|start| &code[start..start + 5]).join("-")
}

pub fn invite_code() -> String {
    readable()
}

/// What is stored of a recovery code or an invite's code, however it was typed.
pub fn recovery_hash(typed: &str) -> Vec<u8> {
    let plain: String = typed.chars().filter(|c| c.is_alphanumeric()).collect();
    hash(&plain.to_ascii_lowercase().replace('o', "0").replace(['i', 'l'], "1"))
}

pub fn token() -> String {
    hex::encode(bytes::<32>())
}

/// A token's public name: the start of its hash.
pub fn device_id(token_hash: &[u8]) -> DeviceId {
    DeviceId(hex::encode(token_hash.get(..8).unwrap_or(token_hash)))
}

/// What is stored of a token. It is 256 random bits, so it needs no salt or slow hash.
pub fn hash(token: &str) -> Vec<u8> {
    Sha256::digest(token).to_vec()
}
