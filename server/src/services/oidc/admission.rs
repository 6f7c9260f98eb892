//! Which accounts may sign in: those of some email domains, or in some groups.

use serde_json::Value;

use crate::base::text::fold_case;

/// What the provider says of an account.
pub struct Claims {
    pub subject: String,
    /// The ID token's, then the user info's. Providers differ in what they put where.
    pub sources: [Value; 2],
}

impl Claims {
    pub fn text(&self, name: &str) -> Option<&str> {
        self.sources.iter().find_map(|source| source[name].as_str())
    }
}

/// An empty list narrows nothing. An account must pass both lists.
#[derive(Clone, Debug, Default)]
pub struct Admission {
    domains: Vec<String>,
    groups: Vec<String>,
    groups_claim: String,
}

impl Admission {
    /// Takes the lists as a host types them. An error names the flag.
    pub fn new(domains: &str, groups: &str, groups_claim: &str) -> Result<Self, String> {
        let is_comma = |c: char| matches!(c, ',' | ';' | '\n' | '，' | '；' | '、');
        let domains = split("--oidc-email-domains", domains, |c| is_comma(c) || c.is_whitespace())?;
        let domains = domains.into_iter().map(read_domain).collect::<Result<_, _>>()?;
        // A group's name may hold spaces.
        let groups =
            split("--oidc-groups", groups, is_comma)?.into_iter().map(fold_group).collect();
        let groups_claim =
            Some(groups_claim.trim()).filter(|it| !it.is_empty()).unwrap_or("groups");
        Ok(Self { domains, groups, groups_claim: groups_claim.to_owned() })
    }

    pub fn is_narrowed(&self) -> bool {
        !self.domains.is_empty() || !self.groups.is_empty()
    }

    pub(super) fn needed_groups_claim(&self) -> Option<&str> {
        (!self.groups.is_empty()).then_some(&self.groups_claim)
    }

    /// An error says what is lacking. It is logged, so it doesn't say whose account that is.
    pub(super) fn check(&self, claims: &Claims, is_google: bool) -> Result<(), String> {
        self.check_email(claims, is_google)?;
        self.check_groups(claims)
    }

    fn check_email(&self, claims: &Claims, is_google: bool) -> Result<(), String> {
        if self.domains.is_empty() {
            return Ok(());
        }
        let is_listed = |source: &&Value| {
            let domain = domain_of(source).unwrap_or_default();
            self.domains.iter().any(|listed| listed.eq_ignore_ascii_case(domain))
        };
        // An address counts only as verified by the source that gave it.
        let listed: Vec<&Value> = claims.sources.iter().filter(is_listed).collect();
        let cause = if listed.iter().any(|source| is_verified(source, is_google)) {
            return Ok(());
        } else if !listed.is_empty() {
            "the provider doesn't say that this account's email address is verified"
        } else if claims.text("email").is_some() {
            "this account's email address isn't in a domain that this server lets in"
        } else {
            "the provider gives no email address for this account"
        };
        Err(cause.to_owned())
    }

    fn check_groups(&self, claims: &Claims) -> Result<(), String> {
        let Some(name) = self.needed_groups_claim() else { return Ok(()) };
        let found: Vec<&Value> =
            claims.sources.iter().filter_map(|it| claim_at(it, name)).collect();
        if found.is_empty() {
            return Err(format!("the provider gives no `{name}` claim for this account"));
        }
        // A single group may come without a list around it.
        let held = found
            .into_iter()
            .flat_map(|claim| claim.as_array().map_or(std::slice::from_ref(claim), Vec::as_slice));
        if held.filter_map(Value::as_str).any(|group| self.groups.contains(&fold_group(group))) {
            return Ok(());
        }
        Err(format!("this account's `{name}` claim has no group that this server lets in"))
    }
}

fn domain_of(source: &Value) -> Option<&str> {
    Some(source["email"].as_str()?.rsplit_once('@')?.1)
}

fn is_verified(source: &Value, is_google: bool) -> bool {
    let is_true = |name: &str| match &source[name] {
        Value::String(text) => text == "1" || text.eq_ignore_ascii_case("true"),
        other => *other == true,
    };
    // Anyone who once had an address can keep a personal Google account under it. Only an account
    // that an organisation manages has `hd`.
    if is_google && !source["hd"].is_string() && domain_of(source) != Some("gmail.com") {
        return false;
    }
    // Microsoft has no `email_verified`. Its own claim says that the domain's owner is verified.
    is_true("email_verified") || is_true("xms_edov")
}

/// A name with dots is a claim of its own, as a URL is, or else a path such as `realm_access.roles`.
fn claim_at<'a>(source: &'a Value, name: &str) -> Option<&'a Value> {
    source.get(name).or_else(|| name.split('.').try_fold(source, |value, part| value.get(part)))
}

/// Keycloak gives a group as its path, with a slash in front.
fn fold_group(name: &str) -> String {
    fold_case(name.strip_prefix('/').unwrap_or(name))
}

/// A list of only separators is refused, since taking it as empty would let everyone in.
fn split<'a>(
    flag: &str,
    list: &'a str,
    is_separator: impl Fn(char) -> bool,
) -> Result<Vec<&'a str>, String> {
    let items: Vec<&str> =
        list.split(is_separator).map(str::trim).filter(|it| !it.is_empty()).collect();
    if items.is_empty() && !list.trim().is_empty() {
        return Err(format!("{flag} names nothing: leave it out to let every account in"));
    }
    Ok(items)
}

fn read_domain(typed: &str) -> Result<String, String> {
    let domain = typed.strip_prefix('@').unwrap_or(typed).to_lowercase();
    let is_label = |it: &str| !it.is_empty() && it.chars().all(|c| c.is_alphanumeric() || c == '-');
    if domain.contains('.') && domain.split('.').all(is_label) {
        return Ok(domain);
    }
    Err(format!(
        "--oidc-email-domains: {typed} isn't a domain such as example.com. List each subdomain in full"
    ))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn check(admission: &Admission, id_token: Value, user_info: Value) -> Result<(), String> {
        admission.check(&Claims { subject: "1".into(), sources: [id_token, user_info] }, false)
    }

    fn verified(email: &str) -> Value {
        json!({"email": email, "email_verified": true})
    }

    #[test]
    fn an_address_must_be_verified_and_in_exactly_a_listed_domain() {
        let admission = Admission::new(" @Example.com；b.org c.org,\n", "", "").unwrap();
        for email in ["ada@EXAMPLE.com", "a@b.org", "\"a@x\"@c.org"] {
            assert_eq!(check(&admission, json!({}), verified(email)), Ok(()), "{email}");
        }
        for email in
            ["a@notexample.com", "a@x.example.com", "a@example.com.x", "a@b.org@x", "b.org"]
        {
            let cause = check(&admission, verified(email), Value::Null).unwrap_err();
            assert!(cause.contains("isn't in a domain"), "{email}: {cause}");
        }
        let unverified = json!({"email": "a@b.org", "email_verified": false});
        for claims in [unverified, json!({"email": "a@b.org"})] {
            let cause = check(&admission, claims, verified("a@other.org")).unwrap_err();
            assert!(cause.contains("verified"), "{cause}");
        }
        assert!(check(&admission, json!({}), Value::Null).unwrap_err().contains("no email"));
    }

    #[test]
    fn microsoft_and_google_vouch_for_an_address_in_their_own_ways() {
        let admission = Admission::new("b.org,gmail.com", "", "").unwrap();
        for (owner_verified, passes) in
            [(json!(true), true), (json!("1"), true), (json!("0"), false)]
        {
            let claims = json!({"email": "a@b.org", "xms_edov": owner_verified});
            assert_eq!(check(&admission, claims, Value::Null).is_ok(), passes);
        }
        let by_google = |claims| {
            admission.check(&Claims { subject: "1".into(), sources: [claims, Value::Null] }, true)
        };
        assert!(by_google(verified("a@b.org")).is_err());
        assert!(by_google(verified("a@gmail.com")).is_ok());
        assert!(
            by_google(json!({"email": "a@b.org", "email_verified": true, "hd": "b.org"})).is_ok()
        );
    }

    #[test]
    fn a_group_is_found_in_each_shape_that_providers_give() {
        let listed = "Chess club, /staff/games";
        for (claim, claims) in [
            ("", json!({"groups": [7, "x", "chess Club"]})),
            ("", json!({"groups": "/Chess club"})),
            ("", json!({"groups": ["/staff/games"]})),
            ("realm_access.roles", json!({"realm_access": {"roles": ["Chess club"]}})),
            ("https://a.example/groups", json!({"https://a.example/groups": ["Chess club"]})),
        ] {
            let admission = Admission::new("", listed, claim).unwrap();
            assert_eq!(check(&admission, json!({}), claims), Ok(()), "{claim}");
        }
        let admission = Admission::new("", listed, "").unwrap();
        let others = json!({"groups": ["Chess", "/staff", "games", "/old/Chess club"]});
        assert!(check(&admission, others, Value::Null).unwrap_err().contains("no group"));
        assert!(
            check(&admission, json!({}), Value::Null).unwrap_err().contains("no `groups` claim")
        );
    }

    #[test]
    fn an_account_must_pass_both_lists() {
        let admission = Admission::new("b.org", "staff", "").unwrap();
        let in_group = json!({"groups": ["staff"]});
        assert!(check(&admission, verified("a@b.org"), Value::Null).is_err());
        assert!(check(&admission, in_group.clone(), Value::Null).is_err());
        assert!(check(&admission, verified("a@b.org"), in_group).is_ok());
    }
}
