//! Signing in with an OpenID Connect provider, by the code flow.
//!
//! The server keeps nothing between the two halves of a sign-in. The browser that begins one holds
//! a secret, from which its state, nonce and PKCE verifier are derived. So any node can finish it,
//! no other browser can, and a stranger who begins many uses no storage.

mod admission;
mod arrival;
mod provider;
mod transport;

use minefield_protocol::{ErrorCode, Refusal};
use url::Url;

pub use self::admission::Admission;
pub use self::arrival::{Visitor, arrive};
pub use self::provider::Provider;

#[derive(Clone)]
pub struct OidcConfig {
    /// With no slash at its end.
    issuer: String,
    client_id: String,
    client_secret: String,
    pub admission: Admission,
}

impl OidcConfig {
    /// The issuer may have a slash at its end or not, or be the address of its discovery document.
    pub fn new(issuer: &str, client_id: &str, client_secret: &str) -> Result<Self, String> {
        let url = Url::parse(issuer.trim()).ok().filter(|url| {
            matches!(url.scheme(), "http" | "https")
                && url.query().or(url.fragment()).is_none()
                && !url.authority().contains('@')
        });
        let url = url
            .ok_or("give a whole URL with no user, ? or #, such as https://accounts.google.com")?;
        let issuer = url.as_str().trim_end_matches('/').trim_end_matches(provider::DISCOVERY_PATH);
        Ok(Self {
            issuer: issuer.trim_end_matches('/').to_owned(),
            client_id: client_id.trim().to_owned(),
            client_secret: client_secret.trim().to_owned(),
            admission: Admission::default(),
        })
    }

    pub fn issuer(&self) -> &str {
        &self.issuer
    }

    /// What players know the provider by.
    pub fn host(&self) -> &str {
        self.issuer.split('/').nth(2).unwrap_or_default()
    }

    fn is_google(&self) -> bool {
        self.issuer == "https://accounts.google.com"
    }
}

/// Why a sign-in went wrong. The text goes to the log and the visitor, so it holds no code or token.
#[derive(Clone, Debug)]
pub enum Fault {
    /// The provider can't be reached, or isn't set up as the flags say.
    Unavailable(String),
    /// Its answer can't be trusted, or isn't for this browser.
    Failed(String),
    /// The account is real, and isn't among those that the host lets in.
    Refused(String),
}

impl From<Fault> for Refusal {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Unavailable(cause) => Self::new(ErrorCode::SignInUnavailable, cause),
            Fault::Failed(cause) => Self::new(ErrorCode::SignInFailed, cause),
            Fault::Refused(cause) => Self::new(ErrorCode::SignInRefused, cause),
        }
    }
}

/// The page to which the provider sends people back. `site` ends in a slash.
pub fn redirect_uri(site: &str) -> String {
    format!("{site}sign-in")
}
