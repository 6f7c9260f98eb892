//! Just enough of a `User-Agent` header for a player to tell their devices apart.

/// In each list the first match counts, because these headers also name what they descend from.
const BROWSERS: [(&str, &str); 9] = [
    ("MicroMessenger/", "WeChat"),
    ("Edg", "Edge"),
    ("OPR/", "Opera"),
    ("SamsungBrowser/", "Samsung Internet"),
    ("Firefox/", "Firefox"),
    ("FxiOS/", "Firefox"),
    ("Chrome/", "Chrome"),
    ("CriOS/", "Chrome"),
    ("Safari/", "Safari"),
];
const SYSTEMS: [(&str, &str); 7] = [
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Android", "Android"),
    ("CrOS", "ChromeOS"),
    ("Windows", "Windows"),
    ("Macintosh", "Mac"),
    ("Linux", "Linux"),
];

/// It holds only names from the lists above, and none of the header's own text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct UserAgent {
    pub browser: Option<String>,
    pub system: Option<String>,
}

impl UserAgent {
    pub fn read(header: &str) -> Self {
        let first_of = |names: &[(&str, &str)]| {
            names.iter().find(|(mark, _)| header.contains(mark)).map(|(_, name)| (*name).to_owned())
        };
        Self { browser: first_of(&BROWSERS), system: first_of(&SYSTEMS) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_browser_is_not_taken_for_those_that_it_also_names() {
        for (header, browser, system) in [
            ("(Windows NT 10.0) Chrome/131.0 Safari/537.36 Edg/131.0", "Edge", "Windows"),
            ("(Linux; Android 10; K) Chrome/131.0 Mobile Safari/537.36", "Chrome", "Android"),
            (
                "(iPhone; CPU iPhone OS 18_1 like Mac OS X) FxiOS/133 Safari/605",
                "Firefox",
                "iPhone",
            ),
            ("(Macintosh; Intel Mac OS X 10_15_7) Version/18.1 Safari/605.1.15", "Safari", "Mac"),
        ] {
            let read = UserAgent::read(header);
            assert_eq!([read.browser.unwrap(), read.system.unwrap()], [browser, system]);
        }
        assert_eq!(UserAgent::read("curl/8.5.0"), UserAgent::default());
    }
}
