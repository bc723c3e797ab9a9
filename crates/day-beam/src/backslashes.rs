//! Recognises a room whose `\` mirrors were damaged on the way here, which leaves uneven rows.

use itertools::Itertools;

/// What happened to the backslashes of `text`, if that explains why its rows differ in width.
pub fn damage_in(text: &str) -> Option<&'static str> {
    let rows = text.lines().map(|line| line.split_whitespace().join(""));
    let rows = rows.filter(|row| !row.is_empty()).collect_vec();
    let rows_by_width = rows.iter().counts_by(String::len);
    if rows_by_width.len() < 2 || rows.iter().any(|row| row.contains(|c| !r"./\|-".contains(c))) {
        return None;
    }
    // Where a true `\\` stood there are now four, so halving every pair restores each row.
    if rows.iter().map(|row| row.len() - row.matches(r"\\").count()).all_equal() {
        return Some(r"; if it was pasted from a string literal, change each \\ back to \");
    }
    // Markdown spares a few backslashes, but it leaves many rows short. A slip leaves only one.
    let odd_rows = rows.len() - rows_by_width.values().max()?;
    (odd_rows > 1 || !text.contains('\\')).then_some(
        "; backslashes seem to be missing, as after a paste through chat or a shell, so save the \
         original file instead",
    )
}
