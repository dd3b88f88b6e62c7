//! Finds the strongest hand that lost in a file of deals, and lists the file's illegal lines.

use showdown::{Input, Job, Judge, Showdown};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: batches FILE")?;
    let mut worst_beat: Option<(u16, u64, Showdown)> = None;

    let report = Judge::new().for_each_batch(Job::Judge, Input::open(path)?, |batch| {
        for line in batch.illegal_lines() {
            eprintln!("line {}: {line}", line.number());
        }
        let outcomes = batch.outcomes();
        for seat in 0..batch.deals().seats() {
            for (deal, &value) in outcomes.values(seat).iter().enumerate() {
                let has_lost = !outcomes.winners()[deal].contains(seat);
                if has_lost && worst_beat.is_none_or(|(strongest, ..)| value > strongest) {
                    worst_beat = Some((value, batch.line(deal), outcomes.showdown(deal)));
                }
            }
        }
        Ok(())
    })?;

    let (_, line, showdown) = worst_beat.ok_or("no hand lost")?;
    println!("the worst beat of {} deals is on line {line}: {showdown}", report.legal);
    Ok(())
}
