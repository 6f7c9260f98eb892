//! What a room's short code is made of, and how many wrong ones may be tried.

use std::net::IpAddr;

use minefield_protocol::{ErrorCode, Refusal};
use sha2::{Digest, Sha256};

use super::limits;

pub const LENGTH: usize = 6;
/// No two look alike, and with no vowel a code spells no word.
pub const ALPHABET: &[u8; 23] = b"2345679BCDFHJKMNPRTVWXY";

/// The code that someone typed, or `None` if no room could have it.
pub fn parse(typed: &str) -> Option<String> {
    let is_separator = |c: &char| c.is_whitespace() || matches!(c, '-' | '\u{2010}'..='\u{2015}');
    let read = |c: char| match c.to_ascii_uppercase() {
        'Z' => '2',
        'S' => '5',
        'G' => '6',
        '8' => 'B',
        'U' => 'V',
        other => other,
    };
    let code: String = typed.chars().filter(|c| !is_separator(c)).map(read).collect();
    (code.len() == LENGTH && code.bytes().all(|byte| ALPHABET.contains(&byte))).then_some(code)
}

/// Where wrong codes come from. It is stored, so it is too short to name an address.
#[derive(Clone, Copy)]
pub struct Source(pub i64);

impl Source {
    pub fn of(address: IpAddr) -> Self {
        let hash = match address {
            IpAddr::V4(ip) => Sha256::digest(ip.octets()),
            // Anyone can have a /48 for nothing, which would otherwise be 65,536 addresses.
            IpAddr::V6(ip) => Sha256::digest(&ip.octets()[..6]),
        };
        Self(i64::from(u32::from_be_bytes([0, hash[0], hash[1], hash[2]]) >> 4))
    }
}

/// The wrong codes that still count, as one source sees them.
#[derive(Clone, Copy)]
pub struct WrongCodes {
    pub own: i64,
    pub others: i64,
}

impl WrongCodes {
    /// A source may take only a fixed share of what the others have left of the server's limit. So
    /// guessers stop themselves first, and someone who has made no mistake is the last to be refused.
    pub fn check(self) -> Result<(), Refusal> {
        let (all, of_address) = (limits::ALL_WRONG_CODES, limits::WRONG_CODES_OF_ADDRESS);
        if self.own * (all / of_address) + self.others < all {
            return Ok(());
        }
        let (place, most) = match self.own >= of_address {
            true => ("from your address", of_address),
            false => ("on this server", all),
        };
        let minutes = limits::WRONG_CODE_COUNTS_MS / 60_000;
        let message = format!(
            "too many wrong codes {place}: the limit is {most} in {minutes} minutes, and a room's \
             link still works"
        );
        Err(Refusal::new(ErrorCode::RateLimited, message).with_most(most as usize))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_in_any_case_and_spacing_and_through_its_lookalikes() {
        for typed in ["KXRT5B", " kxr t5b\n", "K-X-R\u{2013}T\u{a0}5B", "kxrts8"] {
            assert_eq!(parse(typed).as_deref(), Some("KXRT5B"), "{typed}");
        }
        for typed in ["", "KXRT5", "KXRT5BB", "KXRT5O", "KXRT5\0", "KXR雷"] {
            assert_eq!(parse(typed), None, "{typed}");
        }
    }

    /// These are the figures of docs/limits.md.
    #[test]
    fn it_takes_hundreds_of_addresses_to_shut_out_a_guest() {
        let is_served = |own, others| WrongCodes { own, others }.check().is_ok();
        // What a newcomer may still get wrong, after each further guesser has taken all it can.
        let (mut spent, mut allowances) = (0, Vec::new());
        while allowances.last() != Some(&0) {
            let allowance = (0..).take_while(|&own| is_served(own, spent)).count();
            allowances.push(allowance);
            spent += allowance as i64;
        }
        assert_eq!(spent, limits::ALL_WRONG_CODES);
        assert_eq!([allowances[0], allowances[10], allowances[100]], [100, 85, 19]);
        assert_eq!(allowances.len() - 1, 310);
    }
}
