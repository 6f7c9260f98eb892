//! Everything that must be unguessable, drawn from the operating system.

use minefield_engine::Seed;
use minefield_protocol::{PlayerId, RoomId};
use sha2::{Digest, Sha256};

fn bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the operating system gives random bytes");
    bytes
}

pub fn seed() -> Seed {
    Seed(bytes())
}

pub fn player_id() -> PlayerId {
    PlayerId(uuid::Builder::from_random_bytes(bytes()).into_uuid())
}

/// 100 bits in Crockford's base 32, whose letters are hard to misread.
pub fn room_id() -> RoomId {
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    RoomId(bytes::<20>().iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect())
}

pub fn token() -> String {
    hex::encode(bytes::<32>())
}

/// What is stored of a token. It is 256 random bits, so it needs no salt or slow hash.
pub fn hash(token: &str) -> Vec<u8> {
    Sha256::digest(token).to_vec()
}
