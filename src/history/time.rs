//! When a hand was played.

use std::fmt;

use time::{Date, PrimitiveDateTime};

/// A date and time in whatever zone a history was written in. It displays as `2025-08-09T10:14:18`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time(PrimitiveDateTime);

impl Time {
    /// There is none unless the calendar and the clock have these numbers.
    pub(super) fn new(year: u16, [month, day, hour, minute, second]: [u8; 5]) -> Option<Self> {
        let date = Date::from_calendar_date(year.into(), month.try_into().ok()?, day).ok()?;
        date.with_hms(hour, minute, second).ok().map(Self)
    }

    /// The seconds since the start of 1970 in the same zone.
    pub fn timestamp(self) -> i64 {
        self.0.assume_utc().unix_timestamp()
    }
}

impl fmt::Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let ((year, month, day), (hour, minute, second)) =
            (self.0.to_calendar_date(), self.0.as_hms());
        write!(out, "{year:04}-{:02}-{day:02}T{hour:02}:{minute:02}:{second:02}", u8::from(month))
    }
}
