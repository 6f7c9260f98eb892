//! The ways to play. Each is a folder that knows nothing of the others, and a line in the table here.

use minefield_protocol::{Mode, Refusal, SettingsRequest};
use serde::{Deserialize, Serialize};

use crate::mode::ModeRules;

/// Every match here is exhaustive, so a `Mode` with no line doesn't compile.
macro_rules! modes {
    ($($mode:ident => $rules:ty,)*) => {
        /// The rules of any mode.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(tag = "mode", rename_all = "snake_case")]
        pub enum AnyRules {
            $($mode($rules),)*
        }

        impl AnyRules {
            pub fn new(request: &SettingsRequest) -> Result<Self, Refusal> {
                match request.mode {
                    $(Mode::$mode => <$rules>::new(request).map(Self::$mode),)*
                }
            }

            pub fn mode(&self) -> Mode {
                match self {
                    $(Self::$mode(_) => Mode::$mode,)*
                }
            }

            pub fn as_dyn(&self) -> &(dyn ModeRules + 'static) {
                match self {
                    $(Self::$mode(rules) => rules,)*
                }
            }
        }
    };
}

pub mod coop;
pub mod daily;
pub mod hunt;
pub mod pairs;
pub mod race;

modes! {
    Coop => coop::CoopRules,
    Race => race::RaceRules,
    Daily => daily::DailyRules,
    Pairs => pairs::PairsRules,
    Hunt => hunt::HuntRules,
}
