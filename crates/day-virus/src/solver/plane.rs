//! An endless plane, made of the pages that the carrier has been to.
//!
//! A page is filled in from the map when the carrier first steps onto it. Nothing is ever copied
//! to grow the plane, and memory follows the carrier's path, whatever its shape or the map's. The
//! carrier starts in the middle of a page, and on a real input it seldom leaves that one.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use anyhow::{Result, ensure};
use common::parse::grouped;
use common::{Direction, Grid, Point, Rect};

use super::block::{LONGEST_VISIT, Rules, Way};
use super::page::{self, Page, SIDE};
use crate::{Map, Node, Strain};

/// Where the carrier starts, in the plane's own coordinates.
const START: Point = Point::new(SIDE / 2, SIDE / 2);

#[derive(Clone, Copy, Debug)]
pub struct Carrier {
    pub at: Point,
    pub heading: Direction,
}

pub struct Plane<'a> {
    rules: &'static Rules,
    map: &'a Grid<Node>,
    map_corner: Point,
    /// Each page, by its top-left node.
    pages: HashMap<Point, Page>,
    memory_limit: usize,
    extent: Rect,
    carrier: Carrier,
    bursts: u64,
    infections: u64,
}

impl<'a> Plane<'a> {
    pub fn new(map: &'a Map, strain: Strain, memory_limit: usize) -> Result<Self> {
        let map_corner = START - map.start()?;
        Ok(Self {
            rules: Rules::of(strain),
            map: &map.nodes,
            map_corner,
            pages: HashMap::new(),
            memory_limit,
            extent: Rect::new(map_corner, map.nodes.size()),
            carrier: Carrier { at: START, heading: Direction::Up },
            bursts: 0,
            infections: 0,
        })
    }

    pub fn bursts(&self) -> u64 {
        self.bursts
    }

    pub fn infections(&self) -> u64 {
        self.infections
    }

    pub fn carrier(&self) -> Carrier {
        self.carrier
    }

    /// Every node outside this rectangle is clean.
    pub fn extent(&self) -> Rect {
        self.extent
    }

    pub fn node(&self, point: Point) -> Node {
        let corner = page_corner(point);
        match self.pages.get(&corner) {
            Some(page) => page.node(point - corner),
            None => self.map.get(point - self.map_corner).copied().unwrap_or(Node::Clean),
        }
    }

    /// Makes exactly `bursts` bursts, fewer than 2^31: by whole blocks while one cannot overshoot.
    pub fn run(&mut self, bursts: u64) -> Result<()> {
        let end = self.bursts + bursts;
        while self.bursts < end {
            let spare = (end - self.bursts).saturating_sub(LONGEST_VISIT);
            match Way::into_block(self.carrier.at, self.carrier.heading) {
                Some(way) if spare > 0 => self.cross_page(way, spare as u32)?,
                _ => self.burst()?,
            }
        }
        Ok(())
    }

    fn cross_page(&mut self, way: Way, bursts: u32) -> Result<()> {
        let (rules, at) = (self.rules, self.carrier.at);
        let corner = page_corner(at);
        let (at, way, tally) = self.page(corner)?.cross(rules, at - corner, way, bursts);
        self.carrier = Carrier { at: corner + at, heading: way.heading() };
        self.bursts += tally.bursts();
        self.infections += tally.infections();
        Ok(())
    }

    fn burst(&mut self) -> Result<()> {
        let (rules, Carrier { at, heading }) = (self.rules, self.carrier);
        let corner = page_corner(at);
        let page = self.page(corner)?;
        let (node, heading) = rules.burst(page.node(at - corner), heading);
        page.set(rules, at - corner, node);
        self.carrier = Carrier { at: at.step(heading), heading };
        self.bursts += 1;
        self.infections += u64::from(node == Node::Infected);
        Ok(())
    }

    fn page(&mut self, corner: Point) -> Result<&mut Page> {
        let has_room = (self.pages.len() + 1) * page::BYTES <= self.memory_limit;
        let slot = match self.pages.entry(corner) {
            Entry::Occupied(page) => return Ok(page.into_mut()),
            Entry::Vacant(slot) => slot,
        };
        ensure!(
            has_room,
            "the plane outgrows the limit of {0} MiB after {1} bursts; any count up to {1} would work",
            self.memory_limit >> 20,
            grouped(self.bursts),
        );

        let bounds = Rect::new(corner, Page::SIZE);
        self.extent = self.extent.union(bounds);
        let page = slot.insert(Page::clean(self.rules));
        for point in bounds.intersection(Rect::new(self.map_corner, self.map.size())).points() {
            page.set(self.rules, point - corner, self.map[point - self.map_corner]);
        }
        Ok(page)
    }
}

fn page_corner(point: Point) -> Point {
    point - Point::new(point.x.rem_euclid(SIDE), point.y.rem_euclid(SIDE))
}
