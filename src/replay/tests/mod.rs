mod findings;
mod formats;
