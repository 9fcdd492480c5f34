//! The application's own emoji, and the refusal of any that it does not have.

use serde_json::{Value, json};

use super::cast::new_id;
use super::message::list;
use super::refusal::Refusal;
use super::rest::Outcome;
use super::world::World;

const LARGEST_IMAGE: usize = 256 * 1024;

impl World {
    pub(super) fn upload_emoji(&mut self, body: &Value) -> Outcome {
        let (name, image) = (body["name"].as_str().unwrap(), body["image"].as_str().unwrap());
        let is_free = self.emoji.iter().all(|it| it["name"] != name);
        Refusal::Invalid("emoji name").unless(is_free && (2..=32).contains(&name.len()))?;
        Refusal::Invalid("emoji image")
            .unless(image.starts_with("data:image/png;base64,") && image.len() <= LARGEST_IMAGE)?;
        self.emoji.push(json!({ "id": new_id().to_string(), "name": name }));
        Ok(self.emoji.last().cloned())
    }

    /// Only a control's emoji are checked. In text, an unknown one is shown as its name.
    pub(super) fn check_emoji(&self, body: &Value) -> Result<(), Refusal> {
        let rows = list(&body.get("data").unwrap_or(body)["components"]);
        let controls = rows.iter().flat_map(|row| list(&row["components"]));
        let mut used =
            controls.flat_map(|it| list(&it["options"])).filter_map(|it| it.get("emoji"));
        Refusal::UnknownEmoji.unless(used.all(|it| self.emoji.contains(it)))
    }
}
