//! A few readable bars from many times.

use minefield_protocol::Histogram;

const MOST_BARS: i64 = 24;
const STEPS_S: [i64; 9] = [1, 2, 5, 10, 15, 30, 60, 120, 300];

/// `seconds` is how many times fall in each second that has any, in order.
pub fn from_seconds(seconds: &[(i64, u64)]) -> Histogram {
    // The slowest twentieth share the last bar, so that one very long time does not squash the rest.
    let mut left = (seconds.iter().map(|(_, count)| count).sum::<u64>() * 19).div_ceil(20);
    let last = seconds.iter().find(|(_, count)| {
        left = left.saturating_sub(*count);
        left == 0
    });
    let (Some(&(first, _)), Some(&(last, _))) = (seconds.first(), last) else {
        return Histogram { from_ms: 0, step_ms: 1_000, counts: Vec::new() };
    };
    let bars = |step: i64| last / step - first / step + 1;
    let step = STEPS_S.into_iter().find(|&step| bars(step) <= MOST_BARS).unwrap_or(300);
    let mut counts = vec![0; bars(step) as usize];
    for &(second, count) in seconds {
        counts[(second.min(last) / step - first / step) as usize] += count;
    }
    Histogram { from_ms: first / step * step * 1_000, step_ms: step * 1_000, counts }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stragglers_share_the_last_bar() {
        assert_eq!(
            from_seconds(&[(12, 10), (14, 5), (15, 3), (61, 1), (3_000, 1)]),
            Histogram {
                from_ms: 10_000,
                step_ms: 5_000,
                counts: vec![15, 3, 0, 0, 0, 0, 0, 0, 0, 0, 2]
            }
        );
    }
}
