mod findings;
mod formats;
mod mjai;
mod oddities;
mod scores;
