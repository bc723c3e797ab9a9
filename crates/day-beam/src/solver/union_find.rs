//! Union-find: which items have been joined into one set.
//!
//! Each item's parent is an earlier item of its set. The first item, the root, is its own parent.
//!
//! ```text
//!   item      0 1 2 3 4
//!   parent    0 1 0 3 2        after joining 2 with 4, then 0 with 2
//!   set       0 1 0 2 0
//! ```

use std::hint::select_unpredictable;

pub struct UnionFind {
    parents: Vec<u32>,
}

impl UnionFind {
    /// Each item starts in a set of its own.
    pub fn new(items: usize) -> Self {
        Self { parents: (0..items as u32).collect() }
    }

    #[inline]
    pub fn join(&mut self, a: u32, b: u32) {
        let a = self.root(a);
        let b = self.root(b);
        self.parents[a.max(b) as usize] = a.min(b);
    }

    /// The root of `item`'s set. Path halving keeps later searches short.
    fn root(&mut self, mut item: u32) -> u32 {
        while self.parents[item as usize] != item {
            let grandparent = self.parents[self.parents[item as usize] as usize];
            self.parents[item as usize] = grandparent;
            item = grandparent;
        }
        item
    }

    /// Numbers the sets of the first `items` items. Returns each item's set, and how many sets
    /// there are. Sets are numbered in the order of their roots, so no item's set has a higher
    /// number than the item.
    pub fn into_sets(self, items: usize) -> (Vec<u32>, usize) {
        let mut sets = self.parents;
        sets.truncate(items);
        let mut count = 0;
        for item in 0..sets.len() {
            let parent = sets[item] as usize;
            sets[item] = select_unpredictable(parent == item, count, sets[parent]);
            count += u32::from(parent == item);
        }
        (sets, count as usize)
    }
}
