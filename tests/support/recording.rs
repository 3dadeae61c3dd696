//! Files to upload.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

pub fn zip_of(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// What comes before a file in a multipart body whose boundary is `b`.
pub fn file_head(name: &str) -> Vec<u8> {
    format!("--b\r\nContent-Disposition: form-data; name=\"file\"; filename=\"{name}\"\r\n\r\n")
        .into()
}

/// A game on 8 by 8 as Minesweeper Arbiter saves it, with a click every so many `hundredths`.
pub fn arbiter_file(hundredths: u16, is_won: bool) -> Vec<u8> {
    let mines = (1..=8).map(|col| [4, col]).chain([[5, 1], [5, 8]]).collect::<Vec<[u8; 2]>>();
    let mut file =
        [&[52, 0, 0, 0, 0, 3], mines.as_flattened(), b"\x7f\x09[0|18.10.2022.20:15:35:1|B2T1.00]"]
            .concat();
    let clicks = [[1, 1], [1, 1], if is_won { [8, 1] } else { [4, 4] }];
    for (count, [row, col]) in (0..).zip(clicks) {
        let [seconds, rest] = [count * hundredths / 100 + 1, count * hundredths % 100]
            .map(|part| part.to_be_bytes()[1]);
        // A move, a press and a release.
        file.extend(
            [1, 3, 5]
                .map(|kind| [kind, 0, seconds, 16 * col - 8, rest, 0, 0, 16 * row - 8])
                .as_flattened(),
        );
    }
    [&file, &[0; 8][..], b"cs=0123456789abcdef\rAnn Lee"].concat()
}
