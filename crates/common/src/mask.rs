use std::iter;

/// A bit set with one bit for each cell of a slice, for code that looks at 64 cells at once.
#[derive(Clone, Debug)]
pub struct Mask(Vec<u64>);

impl Mask {
    /// Sets the bit of each cell that passes `test`, which should be simple enough to vectorise.
    pub fn of<T: Copy>(cells: &[T], test: impl Fn(T) -> bool) -> Self {
        let (whole, rest) = cells.as_chunks::<64>();
        let mut words = Vec::with_capacity(whole.len() + 2);
        words.extend(whole.iter().map(|cells| word_of(cells, &test)));
        words.push(word_of(rest, &test));
        // The extra word lets `word` always read two.
        words.push(0);
        Self(words)
    }

    /// The bits of `count` cells, with cell `first` in the lowest bit. `count` is from 1 to 64.
    #[inline]
    pub fn word(&self, first: usize, count: usize) -> u64 {
        let high = u128::from(self.0[first / 64 + 1]);
        let low = u128::from(self.0[first / 64]);
        let from_first = ((high << 64 | low) >> (first % 64)) as u64;
        from_first & (u64::MAX >> (64 - count))
    }

    /// The number of consecutive set bits that start at `first`.
    #[inline]
    pub fn run_from(&self, first: usize) -> usize {
        let mut run = 0;
        while self.word(first + run, 64) == u64::MAX {
            run += 64;
        }
        run + self.word(first + run, 64).trailing_ones() as usize
    }

    /// The number of set bits.
    pub fn count(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The set bits in `first..first + count`, in order, as offsets from `first`.
    #[inline]
    pub fn ones_in(&self, first: usize, count: usize) -> impl Iterator<Item = usize> {
        let mut word = 0;
        let mut next = 0;
        iter::from_fn(move || {
            while word == 0 {
                if next >= count {
                    return None;
                }
                word = self.word(first + next, (count - next).min(64));
                next += 64;
            }
            let bit = word.trailing_zeros() as usize;
            word &= word - 1;
            Some(next - 64 + bit)
        })
    }
}

/// One bit for each of up to 64 `cells`, the first in the lowest.
#[inline]
fn word_of<T: Copy>(cells: &[T], test: impl Fn(T) -> bool) -> u64 {
    /// Multiplying by this packs eight bytes, each 0 or 1, into the bits of the top byte.
    const PACKER: u64 = 0x0102_0408_1020_4080;

    let mut flags = [0; 64];
    for (flag, &cell) in iter::zip(&mut flags, cells) {
        *flag = u8::from(test(cell));
    }
    let (eights, _) = flags.as_chunks::<8>();
    let mut word = 0;
    for &eight in eights.iter().rev() {
        let packed = u64::from_le_bytes(eight).wrapping_mul(PACKER) >> 56;
        word = word << 8 | packed;
    }
    word
}
