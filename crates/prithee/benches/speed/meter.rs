//! CPU time and memory, as the system accounts for them.

use anyhow::Result;

/// What has been used so far.
pub struct Usage {
    /// User and system time together.
    pub seconds: f64,
    /// The most that was ever resident.
    pub megabytes: f64,
}

pub enum Whose {
    Own,
    /// The child processes that have ended.
    Children,
}

#[cfg(unix)]
pub fn usage(whose: Whose) -> Result<Usage> {
    use nix::sys::resource::{UsageWho, getrusage};
    use nix::sys::time::TimeValLike;

    let used = getrusage(match whose {
        Whose::Own => UsageWho::RUSAGE_SELF,
        Whose::Children => UsageWho::RUSAGE_CHILDREN,
    })?;
    let unit = if cfg!(target_vendor = "apple") { 1.0 } else { 1024.0 };
    Ok(Usage {
        seconds: (used.user_time() + used.system_time()).num_microseconds() as f64 / 1e6,
        megabytes: used.max_rss() as f64 * unit / 1e6,
    })
}

#[cfg(not(unix))]
pub fn usage(_: Whose) -> Result<Usage> {
    anyhow::bail!("the benchmark needs getrusage, which only Unix has")
}

/// The CPU seconds that this process spends on the work.
pub fn seconds(work: impl FnOnce()) -> Result<f64> {
    let before = usage(Whose::Own)?.seconds;
    work();
    Ok(usage(Whose::Own)?.seconds - before)
}

/// The middle one of three measurements.
pub fn median(mut measure: impl FnMut() -> Result<f64>) -> Result<f64> {
    let mut three = [measure()?, measure()?, measure()?];
    three.sort_by(f64::total_cmp);
    Ok(three[1])
}

/// Of seven pairs of measurements, the one with the middle ratio. The two take turns, as the machine's speed drifts.
pub fn median_pair(mut one: impl FnMut() -> Result<f64>, mut other: impl FnMut() -> Result<f64>) -> Result<[f64; 2]> {
    let mut pairs = (0..7).map(|_| Ok([one()?, other()?])).collect::<Result<Vec<_>>>()?;
    pairs.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
    Ok(pairs[pairs.len() / 2])
}
