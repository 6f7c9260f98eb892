//! Days, weeks and months, in the time zone that the host chose.

use std::fmt;
use std::str::FromStr;

use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use jiff::{Timestamp, ToSpan};
use minefield_protocol::{ErrorCode, Refusal};

use crate::Millis;

#[derive(Clone, Debug)]
pub struct Calendar {
    name: String,
    zone: TimeZone,
}

impl Default for Calendar {
    fn default() -> Self {
        Self { name: "UTC".to_owned(), zone: TimeZone::UTC }
    }
}

impl FromStr for Calendar {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        // A compose file passes an unset variable as an empty one.
        if name.is_empty() {
            return Ok(Self::default());
        }
        let zone = fixed_offset(name).map(TimeZone::fixed).or_else(|| TimeZone::get(name).ok());
        let zone = zone.ok_or("give a name such as Europe/Berlin, or an offset such as UTC+8")?;
        Ok(Self { name: zone.iana_name().unwrap_or(name).to_owned(), zone })
    }
}

/// `UTC+8` or `UTC-03:30`, with east as plus.
fn fixed_offset(name: &str) -> Option<Offset> {
    let (sign, amount) = match name.strip_prefix("UTC")?.split_at_checked(1)? {
        ("+", amount) => (1, amount),
        ("-", amount) => (-1, amount),
        _ => return None,
    };
    let (hours, minutes) = amount.split_once(':').unwrap_or((amount, "0"));
    let hours = hours.parse::<u8>().ok().filter(|&hours| hours <= 14)?;
    let minutes = minutes.parse::<u8>().ok().filter(|&minutes| minutes < 60)?;
    Offset::from_seconds(sign * (i32::from(hours) * 60 + i32::from(minutes)) * 60).ok()
}

impl Calendar {
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn date_at(&self, moment: Millis) -> Date {
        self.zone.to_datetime(timestamp(moment)).date()
    }

    /// The first moment of the next day, which daylight saving may move off midnight.
    pub fn end_of(&self, date: Date) -> Millis {
        let midnight = days_after(date, 1).at(0, 0, 0, 0);
        self.zone.to_timestamp(midnight).unwrap_or(Timestamp::MAX).as_millisecond()
    }
}

/// It is written as in `2027-01`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Month(Date);

impl Month {
    pub fn of(date: Date) -> Self {
        Self(date.first_of_month())
    }

    pub fn last_day(self) -> Date {
        self.0.last_of_month()
    }

    pub fn next(self) -> Self {
        Self::of(days_after(self.last_day(), 1))
    }
}

impl fmt::Display for Month {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}", self.0.year(), self.0.month())
    }
}

impl FromStr for Month {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let refusal = |_| Refusal::new(ErrorCode::BadDate, "a month is written as in 2027-01");
        parse_date(&format!("{text}-01"), Date::MAX).map(Self).map_err(refusal)
    }
}

/// It displays by RFC 3339.
pub fn timestamp(moment: Millis) -> Timestamp {
    Timestamp::from_millisecond(moment).unwrap_or_default()
}

pub fn days_after(date: Date, days: i8) -> Date {
    date.saturating_add(days.days())
}

pub fn monday_of(date: Date) -> Date {
    days_after(date, -date.weekday().to_monday_zero_offset())
}

/// Reads `today`, or a date that isn't after it.
pub fn parse_date(text: &str, today: Date) -> Result<Date, Refusal> {
    if text == "today" {
        return Ok(today);
    }
    let fits = |(found, wanted): (u8, u8)| match wanted {
        b'-' => found == b'-',
        _ => found.is_ascii_digit(),
    };
    if text.len() != 10 || !text.bytes().zip(*b"0000-00-00").all(fits) {
        let message = format!("a date is written as {today}, or is the word today");
        return Err(Refusal::new(ErrorCode::BadDate, message));
    }
    match text.parse::<Date>() {
        Ok(date) if date <= today => Ok(date),
        Ok(date) => {
            let message = format!("{date} is in the future: here it is {today}");
            Err(Refusal::new(ErrorCode::FutureDate, message))
        }
        Err(_) => Err(Refusal::new(ErrorCode::BadDate, format!("the calendar has no {text}"))),
    }
}
