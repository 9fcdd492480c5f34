mod findings;
mod formats;
mod oddities;
