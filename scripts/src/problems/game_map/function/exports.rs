// Follows game-map's main.rs in the WebAssembly build. JavaScript makes a map, adds its cells one
// row at a time, and asks for the answer.

/// A map in the making, and the row that JavaScript is filling in.
pub struct Draft {
    map: Map,
    row: Vec<u8>,
}

#[no_mangle]
pub extern "C" fn new_draft(cols: usize) -> Box<Draft> {
    Box::new(Draft { map: Map::new(cols), row: vec![0; cols] })
}

#[no_mangle]
pub extern "C" fn row_address(draft: &mut Draft) -> *mut u8 {
    draft.row.as_mut_ptr()
}

#[no_mangle]
pub extern "C" fn add_row(draft: &mut Draft) {
    let row: Vec<_> = draft.row.iter().map(|&cell| if cell == 0 { WALL } else { OPEN }).collect();
    draft.map.push_row(&row);
}

/// Frees the draft.
#[no_mangle]
pub extern "C" fn solve_draft(draft: Box<Draft>) -> i32 {
    solve(draft.map).map_or(-1, |cells| cells as i32)
}
