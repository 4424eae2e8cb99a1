//! The shape of a board, whatever it was written in.

pub(super) type Rows = [[i64; 4]; 4];

pub(super) fn four_by_four<R: ExactSizeIterator<Item = i64>>(
    rows: impl ExactSizeIterator<Item = R>,
) -> Result<Rows, String> {
    if rows.len() != 4 {
        return Err(format!(
            "the board has {} row{}, not 4",
            rows.len(),
            if rows.len() == 1 { "" } else { "s" }
        ));
    }
    let mut board = [[0; 4]; 4];
    for (index, row) in rows.enumerate() {
        if row.len() != 4 {
            return Err(format!(
                "row {index} of the board (counting from 0) has {} numbers, not 4",
                row.len()
            ));
        }
        board[index].iter_mut().zip(row).for_each(|(cell, number)| *cell = number);
    }
    Ok(board)
}
