use std::ops::RangeInclusive;

/// Seeded random numbers, by SplitMix64.
///
/// It is written out here because a seed must give the same input on every platform and in every
/// release, which the random-number crates do not promise.
#[derive(Clone, Debug)]
pub struct Rng(u64);

impl Rng {
    /// A generator that starts from `seed`.
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    /// A number from `0..limit`. It panics if there is none, as do `within` and `pick`.
    #[inline]
    pub fn below(&mut self, limit: u64) -> u64 {
        assert!(limit > 0, "there is nothing to choose from");
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((u128::from(bits ^ (bits >> 31)) * u128::from(limit)) >> 64) as u64
    }

    /// A number from `range`.
    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        let first = *range.start();
        first + self.below(range.count() as u64) as usize
    }

    /// True, `chance` times in a hundred.
    #[inline]
    pub fn percent(&mut self, chance: u64) -> bool {
        self.below(100) < chance
    }

    /// One of `choices`.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize]
    }
}
