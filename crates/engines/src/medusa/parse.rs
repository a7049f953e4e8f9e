//! From text to a [`Board`].
//!
//! The grid is the last N lines and exactly 2M numbers come before it. Reading from the front
//! accepts the same texts in one pass; only a failure is looked at again from the back.

use std::collections::VecDeque;
use std::ops::Range;

use super::grid::Grid;
use super::{Board, Cell};
use crate::input::{ErrorKind, Item, Lexeme, List, ParseError, Parsed, Reader, Token};

pub(super) fn board(text: &str) -> Result<Parsed<Board>, ParseError> {
    let mut reader = Reader::new(text);
    let [size, count] = sizes(&mut reader)?;
    let [(house, house_span), (park, park_span)] = house_and_park(&mut reader, size)?;

    let body = reader.clone();
    let or_miscount = |error| miscounted_warriors(body.clone(), size, count).unwrap_or(error);
    let warriors = warriors(&mut reader, size, count, house).map_err(or_miscount)?;
    let roads = grid(&mut reader, size).map_err(or_miscount)?;

    let board = Board { size, house, park, warriors, roads }.with_legal_ends();
    let span = |kind| if kind == ErrorKind::HouseOffRoad { house_span } else { park_span };
    reader.finish(board.map_err(|kind| kind.at(span(kind)))?)
}

fn sizes(reader: &mut Reader) -> Result<[usize; 2], ParseError> {
    let limits = [
        (Item::BoardSize, 2..=Board::MAX_SIZE as i64),
        (Item::WarriorCount, 0..=Board::MAX_WARRIORS as i64),
    ];
    let (first, mut sizes) = (reader.next_across_lines()?, [0; 2]);
    reader.line(first, (List::Sizes, 2), |index, token| {
        let (item, range) = limits[index].clone();
        sizes[index] = token.within(item, range)? as usize;
        Ok(())
    })?;
    Ok(sizes)
}

fn coordinate(token: &Token, size: usize) -> Result<usize, ParseError> {
    Ok(token.within(Item::Coordinate, 0..=size as i64 - 1)? as usize)
}

fn house_and_park(
    reader: &mut Reader,
    size: usize,
) -> Result<[(Cell, Range<usize>); 2], ParseError> {
    let (first, mut read) = (reader.next_across_lines()?, Vec::new());
    reader.line(first, (List::HouseAndPark, 4), |_, token| {
        read.push((coordinate(token, size)?, token.span.clone()));
        Ok(())
    })?;
    Ok([0, 2].map(|at| {
        let ((row, first), (col, last)) = (&read[at], &read[at + 1]);
        (Cell { row: *row, col: *col }, first.start..last.end)
    }))
}

fn warriors(
    reader: &mut Reader,
    size: usize,
    count: usize,
    house: Cell,
) -> Result<Vec<Cell>, ParseError> {
    let mut warriors = Vec::with_capacity(count.min(reader.rest().len() / 4));
    while warriors.len() < count {
        let first = reader.next_across_lines()?;
        let row = coordinate(&first, size)?;
        let second = reader.next_across_lines()?;
        let cell = Cell { row, col: coordinate(&second, size)? };
        if cell == house {
            return Err(ErrorKind::WarriorOnHouse.at(first.span.start..second.span.end));
        }
        warriors.push(cell);
    }
    if count > 0 {
        let after = reader.next()?;
        if !after.ends_line() {
            return Err(after.instead_of(Item::LineEnd));
        }
    }
    Ok(warriors)
}

fn grid(reader: &mut Reader, size: usize) -> Result<Grid, ParseError> {
    let (mut grid, mut cells) = (Grid::with_no_rows(size), vec![0; size]);
    for found in 0..size {
        if let Some(length) = regular_row(reader.rest().as_bytes(), &mut cells) {
            reader.skip(length);
        } else {
            let first = reader.next_across_lines()?;
            if first.lexeme == Lexeme::End {
                let kind = ErrorKind::WrongCount { list: List::GridRows, expected: size, found };
                return Err(kind.at(first.span));
            }
            any_row(reader, first, &mut cells)?;
        }
        grid.push_row(&cells);
    }
    Ok(grid.closed())
}

/// Reads a row of bare digits with one and the same byte between them, as nearly every row is, at
/// the speed of memory. Gives its length with its line ending.
fn regular_row(text: &[u8], cells: &mut [u8]) -> Option<usize> {
    let (row, after) = text.split_at_checked(2 * cells.len() - 1)?;
    let (pairs, &[last]) = row.as_chunks() else { return None };
    let separator @ (b' ' | b'\t' | b',' | b';') = row[1] else { return None };
    let padding = after.iter().take_while(|&&byte| byte == separator || byte == b'\r').count();
    if after.get(padding) != Some(&b'\n') {
        return None;
    }
    let mut stray_bits = u16::from(last ^ b'0');
    for (cell, pair) in cells.iter_mut().zip(pairs) {
        stray_bits |= u16::from_le_bytes(*pair) ^ u16::from_le_bytes([b'0', separator]);
        *cell = pair[0];
    }
    cells[pairs.len()] = last;
    (stray_bits <= 1).then_some(row.len() + padding + 1)
}

fn any_row(reader: &mut Reader, first: Token, cells: &mut [u8]) -> Result<(), ParseError> {
    let digits = reader.text_of(&first).as_bytes();
    let is_packed = digits.len() > 1
        && digits.iter().all(u8::is_ascii_digit)
        && reader.clone().next()?.ends_line();
    let expected = cells.len();
    if !is_packed {
        let take = |index: usize, token: &Token| {
            cells[index] = token.within(Item::GridCell, 0..=1)? as u8;
            Ok(())
        };
        return reader.line(first, (List::GridCells, expected), take).map(drop);
    }
    let found = digits.len();
    if found != expected {
        return Err(ErrorKind::WrongCount { list: List::GridCells, expected, found }.at(first.span));
    }
    if let Some(index) = digits.iter().position(|&digit| digit > b'1') {
        let at = first.span.start + index;
        return Err(ErrorKind::OutOfRange { item: Item::GridCell, min: 0, max: 1 }.at(at..at + 1));
    }
    cells.copy_from_slice(digits);
    reader.next().map(drop)
}

/// The better explanation of a failure, if the text ends in a grid of the right shape and the
/// wrong number of numbers stands before it.
fn miscounted_warriors(mut reader: Reader, size: usize, count: usize) -> Option<ParseError> {
    let (mut last_lines, mut found, mut span) = (VecDeque::new(), 0, None::<Range<usize>>);
    loop {
        let mut token = reader.next_across_lines().ok()?;
        let (mut line, mut numbers) = (token.span.clone(), 0);
        while let Lexeme::Number(_) = token.lexeme {
            (line.end, numbers) = (token.span.end, numbers + 1);
            token = reader.next().ok()?;
        }
        if !token.ends_line() {
            return None;
        } else if numbers == 0 {
            break;
        }
        last_lines.push_back((line, numbers));
        if last_lines.len() > size {
            let (line, numbers) = last_lines.pop_front()?;
            span = Some(span.map_or(line.start, |span| span.start)..line.end);
            found += numbers;
        }
    }
    let is_row = |(line, numbers): &(Range<usize>, usize)| {
        *numbers == size || (*numbers == 1 && line.len() == size)
    };
    let ends_in_grid = last_lines.len() == size && last_lines.iter().all(is_row);
    let kind = ErrorKind::WrongCount { list: List::Warriors, expected: 2 * count, found };
    (ends_in_grid && found != 2 * count).then(|| kind.at(span.unwrap_or(last_lines[0].0.clone())))
}
