//! The address that players use, where the host has said what it is.

use std::fmt;
use std::str::FromStr;

use url::Url;

/// An `http` or `https` URL whose path ends in `/`.
#[derive(Clone, Debug)]
pub struct PublicUrl(Url);

impl PublicUrl {
    /// The sub-path, as in `/mines`, or nothing.
    pub(crate) fn prefix(&self) -> &str {
        self.0.path().trim_end_matches('/')
    }

    pub(crate) fn has_origin_of(&self, page: &Url) -> bool {
        self.0.origin() == page.origin()
    }

    /// Whether the whole host is ours and served over TLS.
    pub(crate) fn is_https_root(&self) -> bool {
        self.0.scheme() == "https" && self.prefix().is_empty()
    }
}

impl FromStr for PublicUrl {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let mut url = url.ok_or("give a whole URL, such as https://example.com/mines")?;
        if url.query().or(url.fragment()).is_some() || url.authority().contains('@') {
            return Err("give a scheme, a host and a path, with no user, ? or #".to_owned());
        }
        if let Some(taken @ ("api" | "assets" | "r")) = url.path().split('/').nth(1) {
            return Err(format!("the sub-path can't begin with /{taken}, which the game uses"));
        }
        url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
        Ok(Self(url))
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
