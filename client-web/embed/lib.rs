//! The files of `dist/`, compiled in.

pub struct File {
    pub name: &'static str,
    pub bytes: &'static [u8],
    pub gzipped: &'static [u8],
}

/// Changes whenever any file does.
pub const BUILD: &str = env!("CLIENT_BUILD");

pub static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
