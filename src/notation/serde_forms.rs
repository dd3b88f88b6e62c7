//! The `serde` feature. Cards and hands are the text that they display as. A high value is its
//! number, and each other ranking adds its own multiple of 8,192, so that no value loses its ranking.

use serde::de::{Error, Unexpected};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::game::{Hand, Value};
use crate::poker::{Card, Cards};

macro_rules! as_text {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    )*};
}
as_text!(Card, Cards, Hand);

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u16(self.0)
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = u16::deserialize(deserializer)?;
        let unexpected = Unexpected::Unsigned(number.into());
        Self::from_bits(number).ok_or_else(|| {
            D::Error::invalid_value(unexpected, &"a hand's value, such as 1 to 7462")
        })
    }
}
