//! Finds where a program prints each part's answer, from a few of its runs.
//!
//! A place that follows the right answer from grid to grid is that part's. A part that no place
//! follows is either not answered or always wrong, and only the looks of the other numbers can tell
//! which: [`guess`] has the signs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use itertools::{Itertools, iproduct};

use super::judge::{Judge, Reading, Trial};
use super::output::{Number, Place};
use super::stop::Stop;

/// More numbers than this under one label are a log.
const FEW: usize = 4;

/// A number this large is seldom right by chance.
const LARGE: i128 = 100;

/// What one place holds in each run.
struct Column<'a> {
    place: Place,
    numbers: Vec<Option<&'a Number>>,
    is_in_log: bool,
}

/// A part's right answer in each run.
type Rights = Vec<i128>;

impl Column<'_> {
    fn values(&self) -> impl Iterator<Item = Option<i128>> {
        self.numbers.iter().map(|number| number.map(|number| number.value))
    }

    fn variety(&self) -> usize {
        self.values().flatten().unique().count()
    }

    fn first(&self) -> &Number {
        self.numbers.iter().flatten().next().expect("a place comes from some run")
    }

    fn is_named(&self, part: usize) -> bool {
        self.numbers.iter().flatten().all(|number| number.named_part == Some(part))
    }

    fn hits(&self, rights: &Rights) -> usize {
        self.values().zip(rights).filter(|&(value, &right)| value == Some(right)).count()
    }

    /// By how many powers of two it is off in each run.
    fn misses(&self, rights: &Rights) -> impl Iterator<Item = f64> {
        let scale = |value: i128| (value.unsigned_abs() as f64 + 2.0).log2();
        let miss =
            move |(value, &right)| Option::map_or(value, 64.0, |it| scale(it) - scale(right));
        self.values().zip(rights).map(miss).map(f64::abs)
    }

    fn is_near(&self, rights: &Rights) -> bool {
        self.misses(rights).all(|miss| miss <= 1.0)
    }

    fn distance(&self, rights: &Rights) -> u64 {
        (self.misses(rights).sum::<f64>() * 1e9) as u64
    }

    fn words(&self) -> Option<String> {
        Some(self.place.label.as_ref()?.chars().filter(|c| c.is_alphabetic()).collect())
    }
}

/// The runs that printed numbers, side by side.
struct Table<'a> {
    trials: Vec<&'a Trial>,
    columns: Vec<Column<'a>>,
    rights: BTreeMap<usize, Rights>,
}

impl<'a> Table<'a> {
    fn of(judge: &'a Judge) -> Self {
        let (trials, outputs): (Vec<_>, Vec<_>) =
            judge.trials.iter().filter_map(|trial| Some((&**trial, trial.output()?))).unzip();
        let places: BTreeSet<_> = outputs.iter().flat_map(|output| output.places()).collect();
        let column = |place| Column {
            numbers: outputs.iter().map(|output| output.at(&place)).collect(),
            is_in_log: outputs.iter().any(|output| output.crowd_at(&place) > FEW),
            place,
        };
        let columns = places.into_iter().map(column).filter(|it| !is_noise(it, &trials)).collect();
        let rights = |part| (part, trials.iter().map(|trial| trial.right[&part].value).collect());
        let rights = judge.questions.iter().map(|question| rights(question.part)).collect();
        Self { trials, columns, rights }
    }

    /// The places that are right most often, if that is more than chance.
    fn followers(&self, part: usize) -> Vec<&Column<'a>> {
        let rights = &self.rights[&part];
        let mut columns = self.columns.iter().filter(|column| column.variety() > 1).collect_vec();
        // A label that names another part is believed, unless it is plainly a slip.
        columns.retain(|it| {
            it.first().named_part.is_none_or(|named| named == part)
                || it.hits(rights) == rights.len()
        });
        // What the program calls its answer outranks a right number among its workings.
        let is_declared =
            |it: &&Column| it.is_named(part) && (it.hits(rights) > 0 || it.is_near(rights));
        if columns.iter().any(is_declared) {
            columns.retain(is_declared);
        }
        // On a small grid, a wrong answer to one part is often the right one to another.
        columns.retain(|it| it.is_named(part) || self.likeliest_part(it) == Some(part));
        let best = columns.into_iter().max_set_by_key(|column| column.hits(rights));
        if best.iter().any(|column| self.is_convincing(column, part)) { best } else { vec![] }
    }

    fn is_convincing(&self, column: &Column, part: usize) -> bool {
        // Where two parts have one answer, a hit does not tell which is meant.
        let is_telling = |run: usize, value| {
            self.rights.iter().all(|(&other, rights)| (rights[run] == value) == (other == part))
        };
        let telling = column.values().enumerate();
        let telling = telling.filter_map(|(run, value)| value.filter(|&it| is_telling(run, it)));
        let telling = telling.unique().collect_vec();
        let from = |least: i128| telling.iter().filter(|value| value.abs() >= least).count();
        if column.is_in_log {
            let is_mostly_right = 2 * column.hits(&self.rights[&part]) > self.trials.len();
            from(LARGE) >= 2 || (from(0) >= 2 && is_mostly_right)
        } else {
            from(10) >= 1 || from(0) >= 2
        }
    }

    fn likeliest_part(&self, column: &Column) -> Option<usize> {
        let fit = |rights| (column.hits(rights), Reverse(column.distance(rights)));
        self.rights.iter().max_by_key(|(_, rights)| fit(rights)).map(|(&part, _)| part)
    }

    /// Whether it is right only on a few small grids, as it could be by chance.
    fn is_slight(&self, column: &Column, part: usize) -> bool {
        let rights = &self.rights[&part];
        let is_large_hit =
            |(value, &right): (_, &i128)| value == Some(right) && right.abs() >= LARGE;
        !column.is_named(part)
            && 2 * column.hits(rights) <= rights.len()
            && !column.values().zip(rights).any(is_large_hit)
    }

    fn closest_part(&self, column: &Column) -> Option<usize> {
        self.rights.iter().min_by_key(|(_, rights)| column.distance(rights)).map(|(&part, _)| part)
    }
}

/// A number that differs between two runs on one grid, or that only tells the grid's size.
fn is_noise(column: &Column, trials: &[&Trial]) -> bool {
    let runs = || column.values().zip(trials).filter_map(|(value, it)| Some((value?, &it.board)));
    let is_unsteady = runs().any(|a| runs().any(|b| a.0 != b.0 && a.1 == b.1));
    let tells = |measure: fn(common::Size) -> usize| {
        runs().map(|(value, board)| value - measure(board.size()) as i128).all_equal()
    };
    let tells_size = tells(|size| size.width) || tells(|size| size.height);
    is_unsteady || (tells_size && column.variety() > 1)
}

/// Labelled places first, and of those the one printed first.
fn reading(columns: Vec<&Column>, is_guess: bool) -> Reading {
    let sorted =
        columns.into_iter().sorted_by_key(|it| (it.place.label.is_none(), it.first().order));
    Reading { places: sorted.map(|column| column.place.clone()).collect(), is_guess }
}

/// The parts whose right answers the program has printed in every run.
pub fn follow(judge: &Judge) -> BTreeMap<usize, Reading> {
    let table = Table::of(judge);
    let found = table.rights.keys().map(|&part| (part, table.followers(part)));
    let is_always_right = |(part, columns): &(usize, Vec<&Column>)| {
        columns.first().is_some_and(|it| it.hits(&table.rights[part]) == table.trials.len())
    };
    found.filter(is_always_right).map(|(part, it)| (part, reading(it, false))).collect()
}

#[derive(Default)]
pub struct Found {
    /// It may hold parts that were not asked about.
    pub readings: BTreeMap<usize, Reading>,
    /// A number that stands where this part's answer would, and may or may not be meant as that.
    pub unclear: Option<(usize, Number)>,
}

/// Reasons to take a number that is never right for a part's answer, strongest first.
#[derive(Clone, Copy)]
enum Sign {
    /// Its label names the part.
    Named,
    /// It is what a known mistake gives.
    Mistaken,
    /// It stays within a factor of two of the right answer.
    Near,
    /// The program must be answering something, and this comes last.
    Last,
    /// It is printed just as another part's answer is.
    Twin,
}

/// The parts that [`follow`] finds, and those that the program seems to get wrong at times or always.
pub fn guess(judge: &Judge) -> Result<Found, Stop> {
    let mut table = Table::of(judge);
    let asked = table.rights.keys().copied().collect_vec();
    // The answer to a part that is not asked must not be taken for a wrong one.
    for &question in judge.oracle.questions.iter().filter(|it| !asked.contains(&it.part)) {
        let right = |trial: &&Trial| {
            let right = judge.oracle.right(&trial.board, question, &judge.clock)?;
            Ok(right.ok().flatten().map(|right| right.value))
        };
        let rights: Result<Option<Rights>, Stop> = table.trials.iter().map(right).collect();
        table.rights.extend(rights?.map(|rights| (question.part, rights)));
    }
    let followers = table.rights.keys().map(|&part| (part, table.followers(part)));
    let taken = followers.filter(|(_, columns)| !columns.is_empty()).collect();
    let mut guesser = Guesser { judge, table: &table, taken };

    let slight = guesser.answers().filter(|&(part, column)| table.is_slight(column, part));
    let mut doubtful = slight.map(|(part, _)| part).collect_vec();
    guesser.reassign()?;
    // If no number depends on the grid, the program does not read it.
    if table.columns.iter().any(|column| column.variety() > 1) {
        for sign in [Sign::Named, Sign::Mistaken, Sign::Near, Sign::Last, Sign::Twin] {
            for &part in table.rights.keys().rev() {
                if let Some(column) = guesser.by(sign, part)? {
                    guesser.taken.insert(part, vec![column]);
                    doubtful.retain(|&other| other != part);
                    if !matches!(sign, Sign::Named | Sign::Mistaken) {
                        doubtful.push(part);
                    }
                }
            }
        }
    }
    let unclear = asked.iter().find_map(|&part| Some((part, guesser.unclear(part)?.clone())));
    let readings = guesser.taken.into_iter();
    let readings = readings.map(|(part, it)| (part, reading(it, doubtful.contains(&part))));
    Ok(Found { readings: readings.collect(), unclear })
}

struct Guesser<'a> {
    judge: &'a Judge,
    table: &'a Table<'a>,
    taken: BTreeMap<usize, Vec<&'a Column<'a>>>,
}

impl<'a> Guesser<'a> {
    /// Places that could hold the answer to `part`, in the order printed.
    fn candidates(&self, part: usize) -> Vec<&'a Column<'a>> {
        let is_example =
            |it: &Column| it.variety() == 1 && self.judge.oracle.stated.contains(&it.first().value);
        let columns = self.table.columns.iter().filter(|it| {
            let is_regular = !it.is_in_log && it.numbers.iter().all(Option::is_some);
            is_regular && it.place.label.is_some() && !is_example(it)
        });
        let columns = columns.filter(|_| !self.taken.contains_key(&part));
        columns.sorted_by_key(|column| column.first().order).collect()
    }

    fn answers(&self) -> impl Iterator<Item = (usize, &Column<'a>)> {
        self.taken.iter().flat_map(|(&part, columns)| columns.iter().map(move |&it| (part, it)))
    }

    fn is_in_order(&self, column: &Column, part: usize) -> bool {
        let order = column.first().order;
        self.answers().any(|(other, it)| it.first().order.cmp(&order) == other.cmp(&part))
    }

    fn by(&self, sign: Sign, part: usize) -> Result<Option<&'a Column<'a>>, Stop> {
        let (table, mut free) = (self.table, self.candidates(part));
        free.retain(|column| !self.answers().any(|(_, it)| it.values().eq(column.values())));
        let varying = || free.iter().copied().filter(|column| column.variety() > 1);
        let is_closest = |column: &&Column| table.closest_part(column) == Some(part);
        let is_twin = |a: &Column, b: &Column| a.words() == b.words();
        let rights = &table.rights[&part];
        Ok(match sign {
            Sign::Named => {
                let copies_too = self.candidates(part).into_iter().filter(|column| {
                    !self.answers().any(|(_, it)| it.first().order == column.first().order)
                });
                copies_too.filter(|it| it.is_named(part)).max_by_key(|it| it.variety() > 1)
            }
            Sign::Mistaken => {
                let runs = 0..table.trials.len();
                let telling = runs.filter(|&run| rights[run].abs() >= LARGE).take(2).collect_vec();
                self.mistaken(varying().collect(), part, &telling)?
            }
            Sign::Near => varying()
                .filter(|it| it.is_near(rights) && is_closest(it))
                .rfind(|it| self.taken.is_empty() || self.is_in_order(it, part)),
            Sign::Last if self.taken.is_empty() => {
                // Two small values could be a coarse clock's.
                let last = varying()
                    .rfind(|it| it.variety() > 2 || it.values().max() >= Some(Some(LARGE)));
                last.filter(|last| {
                    let is_second =
                        |it: &Column| is_twin(it, last) && !it.values().eq(last.values());
                    varying().any(is_second) || is_closest(last)
                })
            }
            Sign::Last => None,
            Sign::Twin => varying().find(|column| {
                self.is_in_order(column, part) && self.answers().any(|(_, it)| is_twin(it, column))
            }),
        })
    }

    /// One of `columns` that has some known mistake's answer in each of `runs`.
    fn mistaken(
        &self,
        columns: Vec<&'a Column<'a>>,
        part: usize,
        runs: &[usize],
    ) -> Result<Option<&'a Column<'a>>, Stop> {
        let Judge { oracle, clock, .. } = self.judge;
        for mistake in (0..oracle.mistakes.len()).filter(|_| !runs.is_empty()) {
            let mut columns = columns.clone();
            for &run in runs {
                if !columns.is_empty() {
                    let board = &self.table.trials[run].board;
                    let answer =
                        oracle.mistaken(mistake, board, self.judge.question(part), clock)?;
                    columns.retain(|it| answer.is_some() && it.values().nth(run) == Some(answer));
                }
            }
            if let Some(column) = columns.pop() {
                return Ok(Some(column));
            }
        }
        Ok(None)
    }

    /// A mistake in one part can often give the right answer to another.
    fn reassign(&mut self) -> Result<(), Stop> {
        let rights = &self.table.rights;
        let runs = (0..self.table.trials.len()).collect_vec();
        for (&from, &to) in iproduct!(rights.keys(), rights.keys()) {
            let mut columns = self.taken.get(&from).cloned().unwrap_or_default();
            columns.retain(|column| column.hits(&rights[&from]) < runs.len());
            if !self.taken.contains_key(&to)
                && let Some(column) = self.mistaken(columns, to, &runs)?
            {
                self.taken.remove(&from);
                self.taken.insert(to, vec![column]);
            }
        }
        Ok(())
    }

    /// A number under another part's very label, which never changes or only repeats that part.
    fn unclear(&self, part: usize) -> Option<&'a Number> {
        let shares_label =
            |column: &Column| self.answers().any(|(_, it)| it.place.label == column.place.label);
        let mut candidates = self.candidates(part).into_iter();
        let column = candidates.find(|it| shares_label(it) && self.is_in_order(it, part))?;
        column.numbers[0]
    }
}
