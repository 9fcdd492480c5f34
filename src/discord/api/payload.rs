//! What a request that writes a message carries.

use serde_json::Value;
use serenity::builder::CreateAttachment;

/// The JSON body and the attachment of one request.
#[derive(Clone)]
pub struct Payload {
    pub body: Value,
    /// There is at most one file, since serenity would give a second file the same part name.
    pub file: Option<CreateAttachment>,
}

impl Payload {
    pub const fn bare(body: Value) -> Self {
        Self { body, file: None }
    }
}
