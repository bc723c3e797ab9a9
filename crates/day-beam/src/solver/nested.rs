//! Floods what entries share only once, however deeply it is nested.
//!
//! Give each component one *parent*: of those that it lights, the one with the longest path
//! onward. That makes a tree with the entries as its leaves, in which a child lights all that its
//! parent does. Walk the tree, flooding on the way to a child and undoing that on the way back.
//!
//! ```text
//!   entry    entry    entry          Flood c, then its entry: count, and undo the entry.
//!     |        |        |            Flood b on top of c, then its entry, and so on.
//!     a -----> b -----> c
//! ```
//!
//! A chain with a million entries along it is then flooded once, not a million times.

use super::canvas::Canvas;
use super::circuit::{Circuit, ComponentId, Link};
use super::contest::{Contender, Contest};
use super::ray::Place;

/// Settles all remaining contenders, as far as `budget` allows.
pub fn settle_from_dark(contest: &mut Contest, budget: &mut usize) {
    let contenders = contest.take_contenders();
    if !contenders.is_empty() && *budget > 0 {
        let lengths = contest.circuit.lengths.clone();
        settle(contest, Canvas::dark(contest.tiles), lengths, contenders, budget);
    } else {
        contest.contenders = contenders;
    }
}

/// Counts `contenders`, each of which lights all that is lit on `canvas`. Components that are lit
/// there have `lengths` of zero. Each tile visited uses up `budget`, and if that runs out the
/// contenders go back to the contest.
pub fn settle(
    contest: &mut Contest,
    canvas: Canvas,
    lengths: Vec<u32>,
    mut contenders: Vec<Contender>,
    budget: &mut usize,
) {
    let circuit = contest.circuit;
    let mut painter = Painter::on(canvas, circuit);

    // A good count to begin with rules out most of the others.
    let Some(favourite) = contenders.iter().max_by_key(|contender| contender.bound) else {
        return;
    };
    let before = painter.flood(favourite.component);
    contest.record(favourite.component, painter.canvas.lit());
    painter.undo(before);
    contenders.retain(|&contender| contest.could_win(contender));

    let tree = Tree::leading_to(&contenders, circuit, lengths);
    let mut path = Vec::new();
    let (mut component, mut counted) = (tree.first_child[0], 0);
    while painter.visits <= *budget {
        // Go down into `component`; or, if there is none, back up and on to the next sibling.
        if component != 0 {
            path.push((component, painter.flood(component) as u32));
            let child = tree.first_child[component as usize];
            if child == 0 {
                contest.record(component, painter.canvas.lit());
                counted += 1;
                contest.progress.report(counted, contenders.len() as u64);
            }
            component = child;
        } else if let Some((parent, before)) = path.pop() {
            painter.undo(before as usize);
            component = tree.next_sibling[parent as usize];
        } else {
            *budget -= painter.visits;
            return;
        }
    }
    *budget = 0;
    contest.contenders.append(&mut contenders);
}

/// Component 0 is the root, and also means that there is no child or sibling.
struct Tree {
    first_child: Vec<ComponentId>,
    next_sibling: Vec<ComponentId>,
}

impl Tree {
    fn leading_to(leaves: &[Contender], circuit: &Circuit, mut path_lengths: Vec<u32>) -> Self {
        let mut parents = vec![0; path_lengths.len()];
        for links in circuit.links.chunk_by(|a, b| a.from == b.from) {
            let longest = links.iter().max_by_key(|link| path_lengths[link.to as usize]);
            if let Some(&Link { from, to }) = longest
                && path_lengths[to as usize] > 0
            {
                parents[from as usize] = to;
                path_lengths[from as usize] += path_lengths[to as usize];
            }
        }
        drop(path_lengths);

        let mut tree =
            Self { first_child: vec![0; parents.len()], next_sibling: vec![0; parents.len()] };
        for leaf in leaves {
            let mut child = leaf.component;
            while child != 0 {
                let parent = parents[child as usize];
                let sibling = std::mem::replace(&mut tree.first_child[parent as usize], child);
                tree.next_sibling[child as usize] = sibling;
                // A parent that had a child before is in the tree already.
                child = if sibling == 0 { parent } else { 0 };
            }
        }
        tree
    }
}

/// A canvas whose floods can be undone.
struct Painter<'a> {
    canvas: Canvas,
    circuit: &'a Circuit,
    /// The places that it has lit, each at the count that the canvas had before it.
    history: Vec<Place>,
    visits: usize,
}

impl<'a> Painter<'a> {
    fn on(canvas: Canvas, circuit: &'a Circuit) -> Self {
        Self { history: vec![0; canvas.places()], canvas, circuit, visits: 0 }
    }

    /// Returns the count to undo to.
    fn flood(&mut self, component: ComponentId) -> usize {
        let (before, history, mut visits) = (self.canvas.lit(), &mut self.history[..], self.visits);
        // A place that was lit already does not raise the count, so the next one overwrites it.
        self.canvas.flood_with(self.circuit.sources[component as usize], |place, lit| {
            history[lit] = place;
            visits += 1;
        });
        self.visits = visits;
        before
    }

    fn undo(&mut self, before: usize) {
        self.canvas.darken(&self.history[before..self.canvas.lit()]);
    }
}
