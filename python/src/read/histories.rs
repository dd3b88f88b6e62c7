//! `showdown.histories`: a row for each player of each hand.

use std::path::PathBuf;
use std::sync::Arc;

use arrow_array::builder::{
    BooleanBuilder, Float64Builder, Int64Builder, StringBuilder, TimestampSecondBuilder,
};
use arrow_array::{ArrayRef, RecordBatch};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;
use showdown::{
    Amount, Audit, Card, HistoryFiles, HistoryRecord, HistoryReport, Judge, PlayedHand, Player,
};

use super::capsule;
use super::run::Link;
use super::stream::{Callbacks, Stream};

/// About how many rows make a record batch.
const BATCH_ROWS: usize = 8192;

/// A stream of the hands at `paths`, each with its name for the results. `threads` is 0 for all
/// cores. If it `needs_a_hand`, it fails without one.
#[pyfunction]
pub fn stream_histories(
    py: Python<'_>,
    paths: Vec<(PathBuf, PathBuf)>,
    threads: usize,
    needs_a_hand: bool,
) -> PyResult<Bound<'_, PyCapsule>> {
    let work = move |link: Link| {
        let (mut files, mut rows) = (HistoryFiles::new(), Rows::default());
        for (path, name) in paths {
            files.add_as(path, &name).map_err(|cause| format!("{}: {cause}", name.display()))?;
        }
        let judge = Judge::new().threads(threads).cancel_with(link.cancel);
        let report = judge.for_each_hand(files, |record| {
            rows.add(record);
            if rows.len < BATCH_ROWS { Ok(()) } else { link.outbox.send(rows.finish()) }
        });
        let report = report.map_err(|cause| cause.to_string())?;
        link.outbox.send(rows.finish()).map_err(|cause| cause.to_string())?;
        match (report.hands(), warning_of(&report)) {
            (0, warning) if needs_a_hand => Err(format!(
                "{}; histories reads {}",
                warning.unwrap_or("no file".into()),
                HistoryReport::SOURCES
            )),
            (_, warning) => Ok(Vec::from_iter(warning)),
        }
    };
    capsule(
        py,
        Stream::new(Rows::default().finish().schema(), Box::new(work), Callbacks::default()),
    )
}

fn warning_of(report: &HistoryReport) -> Option<String> {
    let (first, others) = report.skipped.split_first()?;
    Some(match others.len() {
        0 => format!("skipped {first}"),
        others => format!("skipped {first}; {others} more like it"),
    })
}

/// Defines [`Rows`] from each column's name, its builder, and whether it can be null.
macro_rules! columns {
    ($($name:ident: $builder:ty, $is_nullable:literal;)*) => {
        /// The columns of the command's `csv`.
        #[derive(Default)]
        struct Rows {
            len: usize,
            text: String,
            $($name: $builder,)*
        }

        impl Rows {
            /// Takes the rows so far.
            fn finish(&mut self) -> RecordBatch {
                self.len = 0;
                let columns = [$((stringify!($name), Arc::new(self.$name.finish()) as ArrayRef, $is_nullable)),*];
                RecordBatch::try_from_iter_with_nullable(columns).expect("the columns have one length")
            }
        }
    };
}

columns! {
    path: StringBuilder, false;
    line: Int64Builder, false;
    hand: StringBuilder, true;
    time: TimestampSecondBuilder, true;
    game: StringBuilder, true;
    hi_lo: BooleanBuilder, true;
    big_blind: Float64Builder, true;
    currency: StringBuilder, true;
    board: StringBuilder, true;
    pot: Float64Builder, true;
    rake: Float64Builder, true;
    check: StringBuilder, true;
    showdown: BooleanBuilder, true;
    all_in: BooleanBuilder, true;
    player: StringBuilder, true;
    hero: BooleanBuilder, true;
    cards: StringBuilder, true;
    folded: BooleanBuilder, true;
    bet: Float64Builder, true;
    won: Float64Builder, true;
    net: Float64Builder, true;
    expected_net: Float64Builder, true;
    error: StringBuilder, true;
}

impl Rows {
    fn add(&mut self, record: HistoryRecord) {
        let Ok((hand, audit)) = record.outcome else { return self.add_row(record, None) };
        for (player, &expected_net) in hand.players().iter().zip(audit.expected_nets()) {
            self.add_row(record, Some((player, expected_net)));
        }
    }

    fn add_row(&mut self, record: HistoryRecord, player: Option<(&Player, Amount)>) {
        self.len += 1;
        self.path.append_value(record.path);
        self.line.append_value(record.line.cast_signed());
        self.error.append_option(record.outcome.err().map(ToString::to_string));
        self.add_hand(record.outcome.ok().unzip());
        self.expected_net.append_option(player.map(|(_, expected_net)| expected_net.to_f64()));
        let player = player.map(|(player, _)| player);
        self.player.append_option(player.map(Player::name));
        self.hero.append_option(player.map(|it| it.is_hero));
        self.cards.append_option(player.map(|it| spelled(it.cards, &mut self.text)));
        self.folded.append_option(player.map(|it| it.folded));
        self.bet.append_option(player.map(|it| it.bet.to_f64()));
        self.won.append_option(player.map(|it| it.won.to_f64()));
        self.net.append_option(player.map(|it| it.net.to_f64()));
    }

    fn add_hand(&mut self, (hand, audit): (Option<&PlayedHand>, Option<&Audit>)) {
        self.hand.append_option(hand.map(PlayedHand::number));
        self.time.append_option(hand.and_then(PlayedHand::time).map(|time| time.timestamp()));
        self.game.append_option(hand.map(PlayedHand::game_name));
        self.hi_lo.append_option(hand.map(PlayedHand::is_hi_lo));
        self.big_blind.append_option(hand.map(|it| it.big_blind().to_f64()));
        self.currency.append_option(hand.map(PlayedHand::currency));
        self.board
            .append_option(hand.map(|it| spelled(it.board().iter().copied(), &mut self.text)));
        self.pot.append_option(hand.map(|it| it.pot().to_f64()));
        self.rake.append_option(hand.map(|it| it.rake().to_f64()));
        self.showdown.append_option(hand.map(PlayedHand::has_showdown));
        self.check.append_option(audit.map(|it| it.check.name()));
        self.all_in.append_option(audit.map(|it| it.is_all_in));
    }
}

/// Writes `cards` into `text`, with spaces between them.
fn spelled(cards: impl IntoIterator<Item = Card>, text: &mut String) -> &str {
    use std::fmt::Write;
    text.clear();
    cards.into_iter().for_each(|card| _ = write!(text, " {card}"));
    text.trim_start()
}
