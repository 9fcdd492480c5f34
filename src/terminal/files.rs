//! Stands in for attachments: a line that ends in `< PATH` comes with that file.

use std::fs::File;
use std::io::Read;

use crate::handler::{Attachment, Download, Errand, Fetch, Resume, Unfetched};

/// Splits a line into its command and the file named by a trailing ` < PATH`, if any.
pub fn split_off(line: String) -> (String, Option<Attachment>) {
    if let Some((command, path)) = line.rsplit_once(" < ") {
        return (command.to_owned(), Some(attachment(path)));
    }
    if let Some(path) = line.strip_prefix("< ") {
        return (String::new(), Some(attachment(path)));
    }
    (line, None)
}

fn attachment(path: &str) -> Attachment {
    Attachment { url: path.trim().trim_matches(['"', '\'']).to_owned(), size: 0 }
}

/// Whether a file that is sent alone is a game's log. Any other is read as a picture.
pub fn could_be_log(file: &Attachment) -> bool {
    const SIGNATURE_BYTES: u64 = 16;
    let mut signature = Vec::new();
    let read =
        File::open(&file.url).and_then(|it| it.take(SIGNATURE_BYTES).read_to_end(&mut signature));
    read.is_ok() && image::guess_format(&signature).is_err()
}

pub fn run(errand: Errand) -> Resume {
    let file = errand.fetch.as_ref().map(read);
    errand.run(file)
}

fn read(Fetch { url, most_bytes, .. }: &Fetch) -> Download {
    let mut bytes = Vec::new();
    let read =
        File::open(url).and_then(|it| it.take(*most_bytes as u64 + 1).read_to_end(&mut bytes));
    match read {
        Ok(length) if length > *most_bytes => Err(Unfetched::TooLarge),
        Ok(_) => Ok(bytes),
        Err(_) => Err(Unfetched::Failed),
    }
}
