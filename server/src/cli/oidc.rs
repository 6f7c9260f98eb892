//! The flags that offer sign-in with an OpenID Connect provider.

use anyhow::{anyhow, ensure};

use crate::services::oidc::{Admission, OidcConfig};

#[derive(clap::Args)]
#[command(next_help_heading = "Sign-in")]
pub struct OidcArgs {
    /// Offer sign-in with this OpenID Connect provider, such as https://accounts.google.com
    #[arg(long, env = "MINEFIELD_OIDC_ISSUER", value_name = "URL")]
    oidc_issuer: Option<String>,

    /// The id that the provider has given this server
    #[arg(long, env = "MINEFIELD_OIDC_CLIENT_ID", value_name = "ID")]
    oidc_client_id: Option<String>,

    /// The secret that goes with that id
    #[arg(long, env = "MINEFIELD_OIDC_CLIENT_SECRET", value_name = "SECRET")]
    #[arg(hide_env_values = true, allow_hyphen_values = true)]
    oidc_client_secret: Option<String>,

    /// Let only verified addresses in these domains sign in, such as example.com,example.org
    #[arg(long, env = "MINEFIELD_OIDC_EMAIL_DOMAINS", value_name = "LIST")]
    oidc_email_domains: Option<String>,

    /// Let only those in one of these groups sign in, such as staff,students
    #[arg(long, env = "MINEFIELD_OIDC_GROUPS", value_name = "LIST")]
    oidc_groups: Option<String>,

    /// The claim that lists an account's groups, such as roles [default: groups]
    #[arg(long, env = "MINEFIELD_OIDC_GROUPS_CLAIM", value_name = "NAME")]
    oidc_groups_claim: Option<String>,
}

impl OidcArgs {
    /// A compose file passes an unset variable as an empty one, so those count as not given.
    pub fn config(self) -> anyhow::Result<Option<OidcConfig>> {
        let flags = [
            ("--oidc-issuer", self.oidc_issuer),
            ("--oidc-client-id", self.oidc_client_id),
            ("--oidc-client-secret", self.oidc_client_secret),
            ("--oidc-email-domains", self.oidc_email_domains),
            ("--oidc-groups", self.oidc_groups),
            ("--oidc-groups-claim", self.oidc_groups_claim),
        ]
        .map(|(flag, value)| (flag, value.unwrap_or_default().trim().to_owned()));
        let Some((given, _)) = flags.iter().find(|(_, value)| !value.is_empty()) else {
            return Ok(None);
        };
        for (needed, value) in &flags[..3] {
            ensure!(!value.is_empty(), "{given} also needs {needed}");
        }
        let [issuer, id, secret, domains, groups, claim] = flags.map(|(_, value)| value);
        ensure!(
            claim.is_empty() || !groups.is_empty(),
            "--oidc-groups-claim also needs --oidc-groups"
        );
        let mut config = OidcConfig::new(&issuer, &id, &secret)
            .map_err(|cause| anyhow!("--oidc-issuer: {cause}"))?;
        config.admission = Admission::new(&domains, &groups, &claim).map_err(anyhow::Error::msg)?;
        Ok(Some(config))
    }
}
